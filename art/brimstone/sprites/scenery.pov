// Lamps, barrels and what lies about.

#macro Draw_brazier() Prop(6, 90, 190) Brazier(Fire_Colours, Ember) #end
#macro Draw_brazier_purple() Prop(6, 90, 190) Brazier(Witch_Colours, Witchlight) #end

#macro Draw_torch() Prop(6, 60, 200)
  union {
    cylinder { 0, y * 0.55, 0.012 }
    cone { 0, 0.07, y * 0.06, 0.012 }
    #for (Y, 0.1, 0.51, 0.2) object { Hoop(Y, 0.014, 0.008) texture { Brass } } #end
    texture { Gunmetal }
  }
  object { Fire_Bowl(0.05, Fire_Colours, Ember) translate y * 0.57 }
  object { Blaze(0.14, 0.27, Fire_Colours) translate <0, 0.56, -0.025> }
#end

#macro Draw_lantern() Prop(4, 60, 110)
  Chain(y * 0.27, y * 0.33, y * 0.4, 5, 0.01)
  cone {
    y * 0.05, 0.048, y * 0.19, 0.066
    pigment { spherical color_map { [0 rgb Ember * 0.7] [0.4 rgb Amber] [0.7 rgb 1] }
              scale 0.085 + 0.008 * sin(2 * pi * Phase) translate <0, 0.11, -0.05> }
    finish { emission 1 diffuse 0 }
  }
  union {
    cone { y * 0.19, 0.085, y * 0.27, 0.012 }
    cone { y * 0.05, 0.058, 0, 0.004 }
    #for (I, 0, 5)
      union { cylinder { <0.05, 0.05, 0>, <0.068, 0.19, 0>, 0.006 } Claw(<0.07, 0.19, 0>, <0.11, 0.19, 0>,
          <0.1, 0.235, 0>, 0.008)
              rotate y * 60 * I }
    #end
    texture { Iron }
  }
#end

#macro Draw_candles() Prop(4, 80, 90)
  object { Human_Skull texture { Bone } scale 0.06 rotate y * 15 translate y * 0.06 }
  object { Candle(0.08, Phase) scale 1.2 translate y * 0.11 }
  #for (I, 0, 4)
    union {
      Candle(0.04 + 0.025 * mod(I * 2, 3), Phase + I * 0.3)
      object { Ellipsoid(0, <0.028, 0.008, 0.028>) Glaze(Ivory * 0.8) }
      scale 1.2 translate <(mod(I, 2) * 2 - 1) * (0.07 + 0.015 * I), 0, 0.05 * mod(I, 3) - 0.06>
    }
  #end
  Firelight(<0, 0.2, -0.15>, Ember, 0.15)
#end

// A keg of brimstone.
#macro Staves(Broken)
  union {
    #for (I, 0, 15)
      #local Top = (Broken ? Between(0.06, 0.17) : 0.42);
      object {
        Taper(<0.105, 0, 0>, <0.105 + Top / 6, Top / 2, 0>, <0.105 + 0.04 * Broken, Top, 0>,
            0.027, 0.027 - 0.015 * Broken)
        Wood((Broken ? Soot * 4 : Crimson * Between(0.7, 1.1)), y) rotate y * 22.5 * I
      }
    #end
    #for (Y, 0.05, 0.38 - 0.3 * Broken, 0.32)
      cylinder { y * (Y - 0.018), y * (Y + 0.018), 0.152 texture { Gunmetal } }
    #end
  }
#end

#macro Draw_barrel() Prop(1, 90, 120)
  Staves(false)
  #for (I, 1, 30)
    #local Out = sqrt(I / 30);
    sphere { vrotate(x * 0.085 * Out, y * 137 * I) + y * (0.465 - 0.035 * Out), 0.022 Jewel(Sulphur) }
  #end
  object { Sigil(0.11) scale 0.085 translate <0, 0.21, -0.17> Glow(Sulphur) }
#end

#macro Draw_barrel_burst() Prop(1, 90, 60)
  Staves(true)
  object { Ellipsoid(y * 0.07, <0.11, 0.02, 0.11>) Mottle(Soot, Ember, 0.04, 0) }
#end

#macro Draw_bones() Prop(1, 130, 80) Bone_Heap(0.19, 0.1, 7) #end

#macro Draw_stake() Prop(1, 70, 210)
  cone { 0, 0.02, y * 0.85, 0.004 Wood(Tarwood, y) }
  #for (I, 0, 2)
    object {
      Human_Skull texture { Bone } scale 0.062 rotate <0, 30 - 30 * I, 14 * cos(I * 3)> translate y * (0.42 + 0.14 * I)
    }
  #end
  union { cone { y * 0.15, 0.015, y * 0.4, 0.02 } Ellipsoid(0, <0.1, 0.01, 0.08>) texture { Gore } }
#end

#macro Draw_cage() Prop(1, 80, 180)
  Chain(y * 0.55, y * 0.62, y * 0.7, 6, 0.012)
  union {
    #for (I, 0, 7)
      union { cylinder { x * 0.13, <0.13, 0.38, 0>, 0.006 } Taper(<0.13, 0.38, 0>, <0.13, 0.53, 0>,
          y * 0.55, 0.006, 0.006)
              rotate y * 45 * (I + 0.5) }
    #end
    Hoop(0.2, 0.13, 0.008) Hoop(0.39, 0.13, 0.008)
    cylinder { 0, y * 0.02, 0.14 }
    texture { Rust }
  }
  object {
    Hanged_Bones() clipped_by { box { <-0.18, 0.2, -1>, <0.18, 1, 1> } } scale 0.65 rotate z * 5 translate y * -0.11
  }
#end

#macro Draw_tombstone() Prop(1, 90, 120)
  union {
    object { Lancet(0.26, 0.44, -0.03, 0.03) Stone(Blue_Slate * 1.1) }
    object { Bevel_Box(<-0.17, 0, -0.06>, <0.17, 0.06, 0.06>, 0.015) Stone(Mix(Blue_Slate, Moss, 0.3) * 0.7) }
    object { Human_Skull Stone(Blue_Slate * 1.6) scale 0.055 translate <0, 0.3, -0.025> }
    #for (I, 0, 7)
      object {
        Rune(I) scale 0.045 translate <0.05 * (mod(I, 4) - 1.5), 0.19 - 0.07 * div(I, 4), -0.03> texture { Void }
      }
    #end
    rotate <0, 20, 4>
  }
#end

#macro Draw_stalagmite() Prop(1, 110, 160)
  #for (I, 0, 6)
    #local Foot_X = 0.03 * I * (mod(I, 2) * 2 - 1);
    #for (Layer, 0, 11)
      sphere {
        0, (0.075 - 0.005 * I) * (1.05 - Layer / 12) * Between(0.85, 1.1) scale <1, 1.2 + Layer / 4, 1>
        translate <Foot_X + Between(-0.005, 0.005), Layer / 12 * (0.62 - 0.075 * I), -0.02 * mod(I, 3)>
        Mottle(Basalt * 0.6, Mix(Basalt, Clay, 0.35) * 1.3, 0.05, 0.1) clipped_by { plane { -y, 0 } }
      }
    #end
  #end
#end

#macro Draw_crates() Prop(1, 130, 140)
  #local Places = array[3] { <-0.13, 0, 0>, <0.14, 0, 0.03>, <-0.02, 0.24, 0> }
  #for (I, 0, 2)
    union {
      #for (Side, 0, 3)
        union {
          #for (Plank, 0, 3)
            object { Bevel_Box(<-0.115, 0, -0.115>, <0.115, 0.06, 0>, 0.004) Wood(Tarwood * Between(0.9, 1.3), x)
                translate y * 0.06 * Plank }
          #end
          object { Bevel_Box(<-0.125, 0, -0.125>, <-0.09, 0.24, -0.09>, 0.004) Wood(Oak * 0.8, y) }
          object { Bevel_Box(<-0.14, -0.017, -0.123>, <0.14, 0.017, 0>, 0.004) Wood(Oak * 0.8, x) rotate z * 45
              translate y * 0.12 }
          rotate y * 90 * Side
        }
      #end
      rotate y * (25 - 22 * I) translate Places[I]
    }
  #end
#end

// The landmarks, one for each level.

#macro Plinth(Half, Height, Colour)
  union {
    Bevel_Box(<-Half, 0, -Half * 0.7>, <Half, Height * 0.3, Half * 0.7>, 0.015)
    Bevel_Box(<-Half * 0.85, 0, -Half * 0.55>, <Half * 0.85, Height, Half * 0.55>, 0.01)
    Bevel_Box(<-Half * 0.95, Height * 0.8, -Half * 0.65>, <Half * 0.95, Height, Half * 0.65>, 0.012)
    Stone(Colour)
  }
#end

#macro Bough(From, Way, Radius, Forks)
  #local To = From + Way;
  Taper(From, From + Way / 2 + <Between(-0.3, 0.3), Between(-0.2, 0.2), 0> * vlength(Way), To, Radius, Radius * 0.66)
  #if (Forks = 4 | (Forks = 3 & abs(To.x) > 0.45))
    union {
      Chain(0, y * -0.1, y * -0.22, 8, 0.009)
      union { object { Human_Skull texture { Bone } } Eyes(Ember, 0.18) scale 0.055 translate y * -0.26 }
      translate To
    }
  #end
  #for (Side, -1, (Forks ? 1 : -2), 2)
    Bough(To, vrotate(Way, <0, Between(-30, 30), Side * Between(22, 48)>) * Between(0.62, 0.82),
        Radius * 0.64, Forks - 1)
  #end
#end

#macro Draw_landmark_tree() Prop(1, 420, 420)
  union {
    Bough(0, y * 0.58, 0.11, 6)
    #for (I, 0, 6)
      object { Claw(<0.03, 0.3, 0>, <0.08, 0, 0>, <0.36, 0.01, 0>, 0.065) rotate y * 51 * I }
    #end
    pigment { wrinkles color_map { [0.25 rgb Soot * 4] [0.75 rgb Ash * 0.95] } scale <0.025, 0.14, 0.025> }
    normal { wrinkles 0.8 scale <0.025, 0.14, 0.025> }
  }
  union { object { Human_Skull Stone(Ash * 0.5) } Eyes(Ember, 0.17) scale 0.11 translate <0, 0.42, -0.06> }
#end

#macro Draw_landmark_fountain() Prop(4, 200, 230)
  union {
    #for (I, 0, 9)
      union {
        Bevel_Box(<-0.125, 0, -0.39>, <0.125, 0.17, -0.32>, 0.012) Bevel_Box(<-0.135, 0.16, -0.41>, <0.135, 0.2, -0.32>,
            0.01)
        object { Human_Skull scale 0.055 translate <0, 0.09, -0.39> texture { Bone } }
        rotate y * 36 * I
      }
    #end
    cone { y * 0.15, 0.1, y * 0.42, 0.05 }
    object { Ellipsoid(y * 0.48, <0.21, 0.09, 0.21>) clipped_by { plane { y, 0.48 } } }
    Hoop(0.48, 0.21, 0.015)
    cylinder { y * 0.4, y * 0.7, 0.045 }
    Stone(Blue_Slate * 1.2)
  }
  union { object { Horned_Skull texture { Bone } } Eyes(Ruby, 0.15) scale 0.11 translate y * 0.74 }
  union {
    cylinder { 0, y * 0.185, 0.33 }
    cylinder { y * 0.47, y * 0.49, 0.2 }
    Taper(<0, 0.67, -0.06>, <0, 0.64, -0.13>, <0, 0.48, -0.14>, 0.018, 0.012)
    #for (I, 0, 4)
      #for (Drop, 0, 15, 0.34)
        #local T = Drop / 16;
        sphere {
          <0.215 + 0.08 * sqrt(T), 0.5 - 0.33 * pow(T, 1.3), 0>, 0.011 + 0.003 * sin((Drop / 4 - Phase) * 2 * pi + I)
          rotate y * (45 * I + 4)
        }
      #end
    #end
    pigment { rgb Blood * 1.2 } finish { emission 0.25 specular 0.6 roughness 0.02 }
  }
#end

#macro Draw_landmark_organ() Prop(4, 220, 250)
  Plinth(0.42, 0.2, Tarwood * 0.6)
  box { <-0.38, 0.2, 0>, <0.38, 0.44, 0.1> Wood(Tarwood * 0.7, x) }
  #for (I, -7, 7)
    #local Top = 0.95 - 0.1 * abs(I) + 0.17 * max(0, abs(I) - 4);
    union {
      cylinder { y * 0.45, y * Top, 0.024 }
      cone { y * 0.37, 0.008, y * 0.45, 0.024 }
      Hoop(Top - 0.02, 0.023, 0.005)
      box { <-0.011, 0.46, -0.026>, <0.011, 0.485, 0> Glow(Bile * (0.5 + 0.4 * sin(I + 2 * pi * Phase))) }
      texture { Brass } translate <0.05 * I, 0, -0.02>
    }
  #end
  #for (I, 0, 39)
    #local At = <0.028 * (mod(I, 20) - 9.5), 0.21 + 0.055 * div(I, 20), -0.2 + 0.07 * div(I, 20)>;
    box { At - <0.012, 0, 0.04>, At + <0.012, 0.025, 0.04> Glaze(Ivory) }
    #if (mod(mod(I, 7), 4)) box { At + <0.007, 0, -0.02>, At + <0.021, 0.04, 0.04> texture { Void } } #end
  #end
  union { object { Horned_Skull texture { Bone } } Eyes(Bile, 0.15) scale 0.085 translate <0, 0.66, -0.08> }
  #for (Side, -1, 1, 2)
    object { Candle(0.08, Phase + Side / 4) scale 1.6 translate <0.35 * Side, 0.2, -0.2> no_reflection }
  #end
#end

#macro Draw_landmark_crucible() Prop(6, 200, 240)
  Plinth(0.36, 0.1, Basalt)
  object { Fire_Bowl(0.26, Fire_Colours, Ember) scale <1, 0.75, 1> translate y * 0.44 }
  union {
    object { Horned_Skull texture { Gunmetal scale 10 } }
    Eyes(Sulphur, 0.17)
    object { Taper(<0, -0.65, -0.5>, <0, -0.7, -1.2>, <0, -1.5, -1.2>,
        0.17, 0.12 + 0.02 * sin(2 * pi * Phase)) Jewel(Ember * 2) }
    scale 0.15 translate <0, 0.33, -0.22>
  }
  object { Ellipsoid(<0, 0.1, -0.25>, <0.17, 0.02, 0.17>) Jewel(Ember * 2) }
  #for (Side, -1, 1, 2)
    object {
      Taper(<0.17 * Side, 0.36, 0>, <0.38 * Side, 0.3, 0>, <0.27 * Side, 0.1, -0.05>, 0.04, 0.03) texture { Rust }
    }
  #end
  Firelight(<0, 0.2, -0.6>, Ember * 2, 0.3)
#end

#macro Draw_landmark_rift() Prop(6, 220, 250)
  Plinth(0.4, 0.11, Amethyst * 0.7)
  #local Turn = 2 * pi * Phase;
  #local Far = function(x, y) { sqrt(x * x + y * y) }
  #local Whirl = function(x, y, z) {
    (Far(x, y) < 1) * max(0.03, 0.3 + 0.22 * sin(3 * atan2(y, x + 0.0001) + 11 * Far(x, y) + Turn)
                                + 0.5 * (Rough(5 * x, 5 * y, 1) - 0.5) + 0.9 * max(0, 1 - 3 * Far(x, y)) - 0.15 *
                                    Far(x, y))
  }
  union {
    object { Card(Whirl, Witch_Colours) scale 0.31 }
    #for (I, 0, 13)
      union {
        object { Bevel_Box(<-0.075, 0.29, -0.04>, <0.075, 0.38, 0.04>, 0.012) Stone(Basalt * Between(0.8, 1.3)) }
        object { Rune(I) scale 0.06 translate <0, 0.335, -0.04> Glow(Witchlight * (0.7 + 0.4 * sin(Turn + I))) }
        #if (abs(I - 7) > 2) cone { y * 0.37, 0.03, y * 0.47, 0 texture { Bone } } #end
        rotate z * 360 * I / 14
      }
    #end
    object { Horned_Skull texture { Gold } scale 0.075 translate <0, 0.35, -0.07> }
    translate y * 0.47
  }
#end
