// The fish. Each is about one unit long, centred on the origin with its nose to -x, and bends by Sway, from -1 to 1.

#declare Sway = 0;
#declare Wriggle = 0; // how far an eel's body waves up and down

#macro Flex(P)
  (P + <0, Wriggle * sin(P.x * 11 + Sway), Sway * 0.1 * (P.x + 0.55) * sin((P.x + 0.5) * (2.6 + 90 * Wriggle) - 0.6)>)
#end

// From the nose at -0.5 to the root of the tail at End. Girths are half heights at five even stops behind the nose.
#macro Fish_Body(End, Girths, Thickness)
  #local Outline = spline {
    natural_spline 0, <0.003, 0>, 0.05, <Girths[0] * 0.47, 0>
    #for (I, 0, 4) , (I + 1) / 5, <Girths[I], 0> #end
  }
  mesh2 {
    #for (Normals, 0, 1)
      #if (Normals) normal_vectors #else vertex_vectors #end {
        31 * 12
        #for (I, 0, 30)
          #local T = pow(I / 30, 1.3);
          #local Girth = Outline(T).x;
          #local Slope = (Outline(T + 0.01).x - Girth) / 0.01 / (End + 0.5);
          #local Spine = Flex(x * (T * (End + 0.5) - 0.5));
          #for (J, 0, 11)
            #local Out = vrotate(y, x * 30 * J);
            , #if (Normals) <-Slope, Out.y, Out.z / Thickness> #else Spine + Out * <1, 1, Thickness> * Girth #end
          #end
        #end
      }
    #end
    face_indices {
      30 * 24
      #for (I, 0, 359)
        #local Next = 12 * div(I, 12) + mod(I + 1, 12);
        , <I, Next, I + 12>, <Next, Next + 12, I + 12>
      #end
    }
  }
#end

// Scales of a Size, from a dark Back to a pale Belly. Marks, a function, says where Marking shows instead.
#macro Scales(Back, Flank, Belly, Girth, Size, Marks, Marking)
  #local Rim = function(x, y) { mod(9 + x / Size + 0.55 * pow(sin(pi * y / Size), 2) + 40, 1) }
  #local Coat = pigment {
    function { 0.99 * Clamp(0.5 - 0.5 * (y - Wriggle * sin(x * 11 + Sway)) / Girth) }
    color_map { [0.08 rgb Back] [0.45 rgb Flank] [0.85 rgb Belly] }
  }
  texture {
    pigment { function { 0.99 * Clamp(Marks(x, y, z)) } pigment_map { [0.3 Coat] [0.7 rgb Marking] } }
    finish { emission 0.12 specular 0.55 roughness 0.025 }
  }
  texture {
    pigment {
      function { 0.99 * Rim(x, y) * Clamp((x + 0.27) * 20) }
      color_map { [0.55 rgb Back * 0.3 transmit 1] [1 rgb Back * 0.3 transmit 0.5] }
    }
  }
#end

// Rays from the line First-Last to the curve From-Bend-To, with a web between that reaches Web of the way.
#macro Fin(First, Last, From, Bend, To, Rays, Web, Colour)
  union {
    #for (I, 0, Rays)
      #local Root = Flex(Mix(First, Last, I / Rays));
      #local Tip = Flex(Curve(From, Bend, To, I / Rays));
      cone { Root, 0.007, Tip, 0.003 pigment { rgb Colour * 0.45 } finish { emission 0.2 } }
      #if (I > 0)
        #local Notch = Mix((Root + Last_Root) / 2, (Tip + Last_Tip) / 2, Web);
        triangle { Last_Root, Root, Notch } triangle { Root, Tip, Notch } triangle { Last_Root, Last_Tip, Notch }
      #end
      #local Last_Root = Root;
      #local Last_Tip = Tip;
    #end
    pigment { rgb Colour } finish { emission 0.4 diffuse 0.55 }
  }
#end

#macro Tail(At, Length, Spread, Fork, Colour)
  Fin(<At, 0.025, 0>, <At, -0.025, 0>, <At + Length, Spread, 0>, x * (At + Length * (1 - Fork)),
      <At + Length, -Spread, 0>, 10, 0.94, Colour)
#end

// Eyes, gills, a mouth and breast fins, on a head that is Depth from the middle to the cheek at the Eye.
#macro Fish_Face(Eye, Size, Iris, Girth, Depth, Colour)
  #for (Side, -1, 1, 2)
    #local At = Flex(Eye * <1, 1, Side>);
    sphere { At, Size pigment { rgb Iris } finish { emission 0.35 } }
    sphere { At + <-0.12, 0, 0.5 * Side> * Size, Size * 0.68 Glaze(0.004) }
    sphere { At + <-0.34, 0.28, 1.04 * Side> * Size, Size * 0.17 Glow(1) }
    #local Gill = Eye.x + 0.09;
    object {
      Taper(Flex(<Gill, Girth * 0.55, Depth * 0.78 * Side>), Flex(<Gill + 0.06, 0, Depth * 1.25 * Side>),
        Flex(<Gill - 0.02, -Girth * 0.65, Depth * 0.66 * Side>), 0.004, 0.004) pigment { rgb Colour * 0.12 }
    }
    object {
      Taper(Flex(<-0.5, -0.004, 0>), Flex(<-0.48, -0.01, Eye.z * 0.85 * Side>),
        Flex(<Eye.x - 0.02, -Girth * 0.22, Eye.z * 1.05 * Side>), 0.005, 0.004) pigment { rgb 0.02 }
    }
    #local Root = <Gill + 0.05, -Girth * 0.3, Depth * Side>;
    Fin(Root + y * 0.015, Root - y * 0.015, Root + <0.15, 0.01, 0.08 * Side>, Root + <0.14, -0.06, 0.1 * Side>,
        Root + <0.06, -0.08, 0.05 * Side>, 5, 0.92, Colour)
  #end
#end

#macro Sprat() // slim and silver
  #local Girths = array[5] { 0.075, 0.098, 0.088, 0.056, 0.024 }
  #local Stripe = function { 1.3 - abs(y - 0.015) * 60 }
  #local Fins = Srgb(170, 200, 240);
  union {
    object { Fish_Body(0.32, Girths, 0.6) Scales(Srgb(50, 80, 150), Silver * 1.7, <1, 1, 1>, 0.1, 0.03, Stripe, Azure) }
    Tail(0.3, 0.21, 0.14, 1.25, Fins)
    Fin(<-0.12, 0.09, 0>, <0.05, 0.07, 0>, <-0.02, 0.21, 0>, <0.02, 0.13, 0>, <0.1, 0.1, 0>, 6, 0.93, Fins)
    Fin(<0.08, -0.06, 0>, <0.2, -0.04, 0>, <0.15, -0.14, 0>, <0.17, -0.09, 0>, <0.23, -0.06, 0>, 5, 0.93, Fins)
    Fish_Face(<-0.4, 0.015, 0.022>, 0.027, Ivory, 0.08, 0.05, Fins)
  }
#end

#macro Perch() // deep, barred and spiny
  #local Girths = array[5] { 0.135, 0.19, 0.17, 0.1, 0.04 }
  #local Bars = function { (sin(x * 48 + 2 * Noise(x * 9, y * 9, 0)) * 0.7 + y * 4) * (x > -0.26) }
  union {
    object {
      Fish_Body(0.32, Girths, 0.48)
      Scales(Srgb(150, 70, 16), Srgb(255, 150, 30), Ivory, 0.19, 0.04, Bars, Srgb(84, 36, 24))
    }
    Tail(0.3, 0.2, 0.15, 0.5, Ruby)
    Fin(<-0.27, 0.14, 0>, <0.04, 0.14, 0>, <-0.25, 0.28, 0>, <-0.06, 0.42, 0>, <0.1, 0.22, 0>, 8, 0.68, Ruby)
    Fin(<0.07, 0.12, 0>, <0.22, 0.06, 0>, <0.14, 0.24, 0>, <0.26, 0.23, 0>, <0.28, 0.11, 0>, 6, 0.95, Ruby)
    Fin(<0.06, -0.12, 0>, <0.2, -0.07, 0>, <0.14, -0.25, 0>, <0.24, -0.22, 0>, <0.26, -0.11, 0>, 5, 0.93, Ruby)
    Fin(<-0.2, -0.17, 0>, <-0.13, -0.17, 0>, <-0.13, -0.29, 0>, <-0.06, -0.27, 0>, <-0.05, -0.21, 0>, 4, 0.9, Ruby)
    Fish_Face(<-0.385, 0.035, 0.036>, 0.032, Amber, 0.15, 0.078, Ruby)
  }
#end

#macro Puffer() // a small, cratered moon with spines
  #local Girths = array[5] { 0.225, 0.29, 0.265, 0.15, 0.035 }
  #local Spots = function { (Noise(x * 20, y * 20, z * 20) - 0.56) * 9 * (y > -0.06) }
  union {
    object {
      Fish_Body(0.28, Girths, 0.9)
      Scales(Srgb(190, 170, 30), Srgb(255, 232, 80), <1, 1, 0.9>, 0.28, 0.014, Spots, Srgb(130, 96, 30))
    }
    #for (I, 0, 69)
      #local Along_Body = -0.62 + 1.45 * I / 69;
      #local Out = vrotate(<Along_Body, sqrt(1 - Along_Body * Along_Body), 0>, x * 137.5 * I) * <1, 0.95, 0.86>;
      cone { Flex(Out * 0.27 - x * 0.15), 0.017, Flex(Out * 0.38 - x * 0.13), 0.001 Glaze(Ivory) }
    #end
    Tail(0.26, 0.17, 0.11, -0.5, Signal)
    Fish_Face(<-0.385, 0.08, 0.125>, 0.062, <1, 1, 1>, 0.2, 0.245, Signal)
    torus { 0.028, 0.017 rotate z * 90 translate <-0.495, -0.005, 0> Glaze(Signal) }
  }
#end

#macro Eel() // a long, waving ribbon
  #declare Wriggle = 0.055;
  #local Girths = array[5] { 0.046, 0.046, 0.042, 0.03, 0.004 }
  #local Plain = function { 0 }
  union {
    object {
      Fish_Body(0.55, Girths, 0.75) Scales(Violet * 0.35, Violet, Srgb(240, 190, 255), 0.045, 0.022, Plain, Violet)
    }
    Fin(<-0.38, 0.03, 0>, <0.54, 0, 0>, <-0.36, 0.09, 0>, <0.2, 0.15, 0>, <0.58, 0.02, 0>, 36, 0.92, Venom)
    Fin(<-0.1, -0.03, 0>, <0.54, 0, 0>, <-0.08, -0.06, 0>, <0.3, -0.1, 0>, <0.58, -0.01, 0>, 24, 0.92, Venom)
    #for (I, 0, 13)
      #for (Side, -1, 1, 2)
        sphere { Flex(<-0.3 + 0.055 * I, 0, (0.033 - 0.0001 * I * I) * Side>), 0.008 Glow(Foam) }
      #end
    #end
    #for (Crest, 0, 2)
      object {
        Claw(Flex(<-0.43, 0.03, 0>), <-0.46 + 0.03 * Crest, 0.2, 0>, <-0.33 + 0.04 * Crest, 0.22 - 0.035 * Crest, 0>,
          0.007) Glow(Venom)
      }
    #end
    Fish_Face(<-0.44, 0.012, 0.014>, 0.017, Amber, 0.04, 0.032, Venom)
  }
  #declare Wriggle = 0;
#end

#macro Angler() // all jaws, behind a lantern
  #local Girths = array[5] { 0.2, 0.225, 0.17, 0.085, 0.035 }
  #local Warts = function { (Noise(x * 45, y * 45, z * 45) - 0.62) * 7 }
  #local Fins = Srgb(226, 84, 70);
  union {
    object {
      Fish_Body(0.3, Girths, 0.75)
          Scales(Srgb(60, 22, 44), Srgb(150, 46, 62), Srgb(220, 130, 110), 0.22, 0.02, Warts, Fins * 1.3)
      clipped_by { intersection { plane { <0.3, 1, 0>, -0.095 } plane { <0.55, -1, 0>, -0.095 } inverse } }
    }
    object { Ellipsoid(<-0.26, -0.02, 0>, <0.11, 0.14, 0.13>) pigment { rgb Crimson * 0.12 } }
    #for (Tooth, -5, 5)
      #local Round = <-cos(Tooth * 0.27), 0, sin(Tooth * 0.27)>;
      #local Upper = <-0.28, -0.012, 0> + Round * <0.2, 0, 0.155> - y * Round.x * 0.06;
      #local Lower = <-0.26, -0.04, 0> + Round * <0.25, 0, 0.155> + y * Round.x * 0.11;
      cone { Upper, 0.011, Upper - y * (0.045 + 0.025 * mod(Tooth + 6, 2)), 0 Glaze(1.2) }
      cone { Lower, 0.012, Lower + <-0.015, 0.06 + 0.04 * mod(Tooth + 5, 2), 0>, 0 Glaze(1.2) }
      object { Limb(Lower, 0.02, <-0.3, -0.15, 0>, 0.05) Glaze(Srgb(190, 90, 90)) }
    #end
    object { Taper(<-0.3, 0.19, 0>, <-0.36, 0.45, 0>, <-0.52, 0.3, 0>, 0.013, 0.006) Glaze(Fins) }
    sphere { <-0.53, 0.27, 0>, 0.045 Jewel(Lamplight * 1.8) }
    Tail(0.28, 0.17, 0.13, -0.5, Fins)
    Fin(<-0.16, 0.2, 0>, <0.14, 0.07, 0>, <-0.11, 0.33, 0>, <0.1, 0.3, 0>, <0.22, 0.15, 0>, 6, 0.5, Fins)
    Fin(<0.02, -0.13, 0>, <0.15, -0.07, 0>, <0.08, -0.24, 0>, <0.18, -0.22, 0>, <0.22, -0.12, 0>, 4, 0.7, Fins)
    #for (Side, -1, 1, 2)
      sphere { <-0.33, 0.115, 0.11 * Side>, 0.036 Glow(Foam) }
      sphere { <-0.338, 0.117, 0.135 * Side>, 0.017 Glaze(0) }
      Fin(<-0.14, -0.02, 0.16 * Side>, <-0.14, -0.06, 0.16 * Side>, <0, 0.03, 0.24 * Side>, <0.05, -0.06, 0.27 * Side>,
          <-0.04, -0.14, 0.22 * Side>, 5, 0.8, Fins)
    #end
  }
#end

#macro Sailfin() // a bill, a sail and a crescent tail
  #local Girths = array[5] { 0.075, 0.095, 0.082, 0.05, 0.016 }
  #local Bars = function { (sin(x * 90) - 0.35) * (x > -0.27) * (abs(y - 0.01) < 0.045) * 1.4 }
  #local Fins = Srgb(196, 196, 255);
  union {
    object {
      Fish_Body(0.4, Girths, 0.6) Scales(Srgb(30, 40, 150), Srgb(130, 170, 255), <1, 1, 1>, 0.085, 0.022, Bars, Foam)
    }
    cone { <-0.46, 0.005, 0>, 0.02, <-0.76, 0.012, 0>, 0.004 Glaze(Silver * 1.5) }
    Tail(0.385, 0.15, 0.21, 1.7, Fins)
    Fin(<-0.33, 0.06, 0>, <0.2, 0.04, 0>, <-0.33, 0.3, 0>, <0, 0.48, 0>, <0.25, 0.09, 0>, 18, 0.9, Fins)
    #for (I, 1, 22)
      sphere { Flex(<-0.32 + 0.019 * I, 0.14 + 0.13 * mod(I * 0.382, 1), 0>), 0.007 Glow(Foam) }
    #end
    Fin(<-0.26, -0.08, 0>, <-0.22, -0.08, 0>, <-0.06, -0.22, 0>, <-0.12, -0.16, 0>, <-0.16, -0.11, 0>, 2, 0.9, Fins)
    Fish_Face(<-0.39, 0.018, 0.024>, 0.02, Foam, 0.08, 0.05, Fins)
    translate x * 0.1 scale 0.85
  }
#end

#macro Moonfish() // the legend: a golden full moon between the horns of a crescent
  #local Girths = array[5] { 0.2, 0.275, 0.262, 0.165, 0.035 }
  #local Pearls = function { (sin(x * 62 + 2 * sin(y * 31)) * sin(y * 62) - 0.45) * 3.5 * (x > -0.24) }
  #local Fins = Srgb(255, 110, 90);
  union {
    object {
      Fish_Body(0.22, Girths, 0.38)
      Scales(Srgb(236, 130, 20), Srgb(255, 214, 90), <1, 0.97, 0.85>, 0.27, 0.045, Pearls, <1.3, 1.3, 1.2>)
    }
    #for (Side, -1, 1, 2)
      #local Flip = <1, Side, 1>;
      Fin(<-0.26, 0.23, 0> * Flip, <0.14, 0.08, 0> * Flip, <0.06, 0.45, 0> * Flip, <-0.06, 0.3, 0> * Flip,
          <0.22, 0.14, 0> * Flip, 12, 0.94, Fins)
      object {
        Claw(Flex(<-0.29, 0.21, 0> * Flip), Flex(<-0.12, 0.5, 0> * Flip), Flex(<0.32, 0.42, 0> * Flip), 0.024)
        pigment { rgb Amber } finish { emission 0.4 specular 0.6 }
      }
      object {
        Claw(Flex(<0.2, 0.02, 0> * Flip), Flex(<0.36, 0.28, 0> * Flip), Flex(<0.6, 0.2, 0> * Flip), 0.012) Glow(Amber)
      }
      object {
        Claw(<-0.48, -0.02, 0.02 * Side>, <-0.62, -0.1, 0.1 * Side>, <-0.45, -0.3 + 0.04 * Side, 0.12 * Side>, 0.007)
        Glow(Ivory)
      }
    #end
    Tail(0.2, 0.27, 0.2, 0.9, Fins)
    Fish_Face(<-0.39, 0.05, 0.05>, 0.038, Teal * 1.6, 0.22, 0.092, Fins)
  }
#end

#declare Species_Count = 7;
#macro Species(Number)
  #switch (Number)
    #case (0) Sprat() #break
    #case (1) Perch() #break
    #case (2) Puffer() #break
    #case (3) Eel() #break
    #case (4) Angler() #break
    #case (5) Sailfin() #break
    #else Moonfish()
  #end
#end
