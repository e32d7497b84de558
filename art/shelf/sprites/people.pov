// People who stand and face the player. They share one body, which is 0.76 tall, and differ in what they wear.

#declare Head = <0, 0.69, 0>;
#declare Leather = Srgb(104, 66, 40);

#macro Matte(Colour)
  texture { pigment { wrinkles color_map { [0.2 rgb Colour * 0.8] [0.8 rgb Colour * 1.1] } scale <0.02, 0.08, 0.02> } }
#end

#macro Face(Skin, Hair)
  union {
    blob {
      threshold 0.5
      Lump(0, <0.054, 0.062, 0.055>)
      Lump(<0, -0.028, -0.012>, <0.038, 0.034, 0.038>)
      Sinew(-0.04 * y, -0.09 * y, 0.022)
    }
    Ellipsoid(<0, -0.008, -0.058>, <0.009, 0.012, 0.011>)
    #for (Side, -1, 1, 2)
      Ellipsoid(<0.055 * Side, -0.002, 0>, <0.008, 0.015, 0.01>)
      object { Ellipsoid(<0.022 * Side, 0.01, -0.049>, <0.012, 0.009, 0.006>) Glow(Ivory) }
      object { Ellipsoid(<0.021 * Side, 0.01, -0.054>, <0.006, 0.008, 0.004>) Glow(Soot) }
      object { Limb(<0.012 * Side, 0.027, -0.051>, 0.0035, <0.034 * Side, 0.025, -0.043>, 0.003) Matte(Hair) }
    #end
    object { Taper(<-0.017, -0.027, -0.052>, <0, -0.038, -0.06>, <0.017, -0.027, -0.052>, 0.003, 0.003) Matte(Crimson * 0.6) }
    object { Ellipsoid(<0, 0.018, 0.014>, <0.061, 0.056, 0.058>) Matte(Hair) }
    pigment { rgb Skin } finish { emission 0.1 }
    rotate x * 10 translate Head
  }
#end

#macro Legs(Colour)
  #for (Side, -1, 1, 2)
    object { Taper(<0.032 * Side, 0.32, 0>, <0.05 * Side, 0.22, -0.01>, <0.05 * Side, 0.1, 0>, 0.038, 0.026) Matte(Colour) }
    union {
      cone { <0.05 * Side, 0.02, 0>, 0.026, <0.05 * Side, 0.15, 0>, 0.034 }
      Ellipsoid(<0.057 * Side, 0.018, -0.02>, <0.031, 0.024, 0.052>)
      Glaze(Leather * 0.6)
    }
  #end
#end

#macro Trunk(Girth, Colour)
  blob {
    threshold 0.5
    Lump(<0, 0.53, 0>, <0.075, 0.075, 0.052>)
    Lump(<0, 0.43, 0>, <Girth, 0.08, Girth * 0.8>)
    Sinew(<-0.07, 0.575, 0>, <0.07, 0.575, 0>, 0.028)
    Matte(Colour)
  }
#end

// Pleated cloth from the waist down to Hem.
#macro Skirt(Waist, Hem, Width, Colour)
  union {
    cone { y * 0.43, Waist, y * Hem, Width }
    #for (I, 0, 15)
      cone { <Waist - 0.012, 0.43, 0>, 0.008, <Width - 0.012, Hem - 0.003, 0>, 0.022 rotate y * (22.5 * I + Between(-5, 5)) }
    #end
    scale <1, 1, 0.75> Matte(Colour)
  }
#end

#macro Belt(Girth, Colour)
  cylinder { y * 0.41, y * 0.436, Girth scale <1, 1, 0.85> Matte(Colour) }
  object { Bevel_Box(<-0.015, 0.408, -0.006>, <0.015, 0.438, 0>, 0.003) translate -z * Girth * 0.85 texture { Gold } }
#end

// Elbow and Hand are given as for the arm on the right of the picture.
#macro Arm(Side, Elbow, Hand, Cuff, Colour, Skin)
  union {
    object { Limb(<0.085, 0.57, 0>, 0.031, Elbow, 0.027) }
    cone { Elbow, 0.027, Mix(Elbow, Hand, 0.82), Cuff }
    object { Ellipsoid(Hand, <0.02, 0.023, 0.02>) pigment { rgb Skin } }
    Matte(Colour) scale <Side, 1, 1>
  }
#end

#macro Beard(Length, Colour)
  union {
    #for (I, -4, 4)
      Taper(<0.011 * I, -0.04 + 0.0015 * I * I, -0.052 + 0.0016 * I * I>, <0.012 * I, -0.07, -0.075>,
          <0.003 * I, -Length + 0.006 * abs(I), -0.068>, 0.012, 0.005)
    #end
    #for (Side, -1, 1, 2)
      Taper(<0.004 * Side, -0.014, -0.064>, <0.022 * Side, -0.016, -0.064>, <0.032 * Side, -0.034, -0.058>, 0.006, 0.004)
    #end
    Matte(Colour) translate Head
  }
#end

#macro Draw_hero() Prop(1, 100, 200)
  #local Skin = Srgb(214, 158, 116);
  #local Tunic = Indigo * 2.2;
  Face(Skin, Walnut * 0.7) Trunk(0.06, Tunic) Skirt(0.064, 0.3, 0.088, Tunic) Belt(0.071, Leather) Legs(Sandstone * 0.6)
  Arm(1, <0.155, 0.48, 0.01>, <0.085, 0.42, -0.03>, 0.021, Tunic, Skin)
  Arm(-1, <0.115, 0.47, 0>, <0.125, 0.365, -0.02>, 0.021, Tunic, Skin)
  object { Limb(<-0.06, 0.595, -0.03>, 0.009, <0, 0.51, -0.058>, 0.009) Matte(Leather) }
  object { Limb(<0, 0.51, -0.058>, 0.009, <0.055, 0.44, -0.04>, 0.009) Matte(Leather) }
  object { Hoop(0.612, 0.034, 0.014) Matte(Crimson) }
  cone { y * 0.2, 0.15, y * 0.6, 0.09 scale <1, 1, 0.2> translate z * 0.06 Matte(Crimson) }
#end

#macro Draw_gardener() Prop(1, 100, 200)
  #local Skin = Srgb(226, 168, 130);
  #local Dress = Srgb(70, 130, 150);
  #local Hair = Srgb(170, 80, 36);
  Face(Skin, Hair) Trunk(0.055, Dress) Skirt(0.058, 0.07, 0.125, Dress) Legs(Dress)
  object { Taper(Head + <0.048, -0.01, 0>, <0.075, 0.62, -0.04>, <0.05, 0.52, -0.062>, 0.017, 0.008) Matte(Hair) }
  union { // an apron
    cone { y * 0.43, 0.064, y * 0.16, 0.124 scale <1, 1, 0.82> clipped_by { box { <-0.07, 0, -1>, <0.07, 1, 0> } } }
    cylinder { y * 0.415, y * 0.435, 0.066 scale <1, 1, 0.85> }
    Matte(Ivory * 0.9)
  }
  Arm(1, <0.125, 0.47, 0>, <0.14, 0.375, -0.03>, 0.021, Dress, Skin)
  Arm(-1, <0.125, 0.48, -0.01>, <0.16, 0.52, -0.07>, 0.021, Dress, Skin)
  union { // a straw hat
    cone { 0, 0.115, y * 0.016, 0.05 }
    Ellipsoid(y * 0.012, <0.054, 0.04, 0.054>)
    object { Hoop(0.02, 0.052, 0.007) Matte(Crimson) }
    Cloth(Ochre) rotate x * 28 translate Head + <0, 0.046, 0.005>
  }
  union { // a rake
    cylinder { 0, y * 0.72, 0.007 Wood(Oak, y) }
    cylinder { <-0.045, 0.72, 0>, <0.045, 0.72, 0>, 0.006 }
    #for (I, -2, 2)
      cone { <0.021 * I, 0.72, 0>, 0.005, <0.021 * I, 0.765, 0>, 0.003 }
    #end
    texture { Steel } translate <-0.168, 0.015, -0.07>
  }
  union { // a basket of flowers
    cone { 0, 0.035, y * 0.06, 0.052 Cloth(Oak) }
    object { Ring(0, 0.046, 0.004) scale <1, 1.5, 1> translate y * 0.06 Cloth(Oak) }
    #for (I, 0, 13)
      sphere { <Between(-0.04, 0.04), Between(0.062, 0.08), Between(-0.04, 0)>, 0.011 Matte(Mix(Amber, Ruby, mod(I, 2))) }
    #end
    translate <0.145, 0.245, -0.06>
  }
#end

#macro Draw_guard() Prop(1, 100, 230)
  #local Skin = Srgb(160, 106, 72);
  #local Mail = Srgb(140, 146, 160);
  Face(Skin, Soot) Trunk(0.066, Crimson * 1.3) Skirt(0.068, 0.26, 0.095, Crimson * 1.3) Belt(0.077, Leather) Legs(Mail * 0.7)
  object { Star(4, 0.042, 0.016) scale <1, 1, 0.008> translate <0, 0.52, -0.058> texture { Gold } }
  Arm(1, <0.125, 0.47, 0>, <0.12, 0.39, -0.04>, 0.023, Mail, Skin)
  Arm(-1, <0.13, 0.47, -0.01>, <0.165, 0.5, -0.07>, 0.023, Mail, Skin)
  union {
    #for (Side, -1, 1, 2)
      Ellipsoid(<0.09 * Side, 0.58, 0>, <0.044, 0.034, 0.044>)
    #end
    Hoop(0.612, 0.032, 0.014)
    union {
      object { Ellipsoid(0, <0.064, 0.062, 0.066>) clipped_by { plane { -y, 0 } } }
      cone { -0.006 * y, 0.088, y * 0.012, 0.06 }
      sphere { y * 0.066, 0.009 texture { Gold } }
      rotate x * 20 translate Head + <0, 0.034, 0.004>
    }
    Ellipsoid(<-0.172, 0.9, -0.07>, <0.017, 0.06, 0.006>)
    texture { Steel }
  }
  cylinder { <-0.172, 0.015, -0.07>, <-0.172, 0.86, -0.07>, 0.007 Wood(Oak, y) }
  union { // a shield
    object { Ellipsoid(0, <0.085, 0.085, 0.018>) Glaze(Indigo * 1.8) }
    Ring(0, 0.085, 0.007)
    sphere { -0.01 * z, 0.022 }
    texture { Brass } rotate y * -25 translate <0.125, 0.37, -0.095>
  }
#end

#macro Draw_merchant() Prop(1, 100, 200)
  #local Skin = Srgb(206, 148, 104);
  #local Coat = Srgb(206, 134, 44);
  Face(Skin, Soot * 2) Beard(0.085, Soot * 3) Trunk(0.088, Coat) Skirt(0.088, 0.22, 0.112, Coat) Belt(0.098, Plum) Legs(Plum)
  #for (I, 0, 3)
    sphere { <0, 0.465 + 0.03 * I, -0.074 + 0.005 * I>, 0.007 texture { Gold } }
  #end
  Arm(1, <0.135, 0.48, -0.01>, <0.185, 0.52, -0.06>, 0.028, Plum * 1.6, Skin)
  Arm(-1, <0.165, 0.48, 0.01>, <0.105, 0.42, -0.04>, 0.028, Plum * 1.6, Skin)
  union { // a purse
    Ellipsoid(0, <0.033, 0.036, 0.03>)
    cone { y * 0.025, 0.008, y * 0.075, 0.014 }
    Matte(Leather * 1.4) translate <0.187, 0.455, -0.07>
  }
  union { // a cap, with a feather
    object { Ellipsoid(0, <0.076, 0.03, 0.07>) Matte(Plum * 1.6) }
    object { Taper(<-0.045, 0, -0.05>, <-0.07, 0.06, -0.04>, <-0.115, 0.06, -0.02>, 0.011, 0.004) Matte(Ivory) }
    rotate <20, 0, -10> translate Head + y * 0.056
  }
#end

#macro Draw_wizard() Prop(1, 100, 230)
  #local Skin = Srgb(232, 184, 150);
  #local Robe = Srgb(84, 70, 170);
  Face(Skin, Ivory) Beard(0.2, Ivory) Trunk(0.062, Robe) Skirt(0.066, 0.025, 0.125, Robe) Belt(0.073, Ochre)
  Arm(1, <0.13, 0.47, 0>, <0.07, 0.44, -0.075>, 0.04, Robe, Skin)
  Arm(-1, <0.125, 0.48, -0.01>, <0.168, 0.53, -0.07>, 0.04, Robe, Skin)
  #for (I, 0, 4)
    object {
      Star(4, 0.018, 0.007) scale <1, 1, 0.004>
      translate <0.034 * (I - 2), 0.12 + 0.045 * mod(I * 3, 5), -0.11> Glow(Amber * 0.8)
    }
  #end
  union {
    cone { 0, 0.11, y * 0.014, 0.05 }
    cone { 0, 0.06, y * 0.08, 0.033 }
    Taper(y * 0.075, y * 0.17, <0.05, 0.175, 0>, 0.034, 0.005)
    object { Hoop(0.02, 0.052, 0.008) Matte(Ochre) }
    Matte(Robe) rotate x * 24 translate Head + <0, 0.044, 0.005>
  }
  object { Taper(<-0.165, 0.02, -0.07>, <-0.19, 0.5, -0.07>, <-0.165, 0.76, -0.07>, 0.007, 0.011) Wood(Oak, y) }
  sphere { <-0.165, 0.785, -0.07>, 0.026 Jewel(Holy) }
#end
