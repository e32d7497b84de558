// What the player collects.
#include "arms.inc"

#macro Draw_health_small() Prop(1, 60, 60)
  object { Ellipsoid(y * 0.055, <0.058, 0.055, 0.058>) Jewel(Ruby) }
  cone { y * 0.09, 0.026, y * 0.15, 0.016 Jewel(Ash) }
  cylinder { y * 0.15, y * 0.18, 0.015 Cloth(Oak) }
  union { Hoop(0.148, 0.018, 0.006) Hoop(0.102, 0.03, 0.006) texture { Gold } }
  union {
    box { <-0.03, 0.05, -0.06>, <0.03, 0.068, 0> } box { <-0.009, 0.029, -0.061>, <0.009, 0.089, 0> } Glow(Ivory)
  }
#end

#macro Chest(Half, Height, Timber, Fittings)
  union {
    #for (I, 0, 2)
      object {
        Bevel_Box(<-Half, I * Height / 3, -Half * 0.6>, <Half, (I + 1) * Height / 3, Half * 0.6>, 0.004) Wood(Timber, x)
      }
    #end
    #for (Side, -1, 1, 2)
      union {
        Bevel_Box(<-0.013, 0, -Half * 0.63>, <0.013, Height + 0.004, Half * 0.63>, 0.003)
        Rivets(<0, 0, -Half * 0.63>, <0, Height, -Half * 0.63>, 3, 0.006)
        translate x * (Half - 0.01) * Side texture { Fittings }
      }
    #end
  }
#end

#macro Draw_health_large() Prop(1, 90, 80)
  union {
    Chest(0.14, 0.14, Ivory * 0.9, Brass)
    union { box { <-0.05, 0.054, -0.09>, <0.05, 0.086, 0> } box { <-0.016, 0.02, -0.091>,
        <0.016, 0.12, 0> } Jewel(Emerald * 0.6) }
    #for (I, -1, 1)
      union {
        sphere { y * 0.16, 0.04 Jewel(Ruby) }
        cylinder { y * 0.19, y * 0.23, 0.012 Jewel(Ash) }
        cylinder { y * 0.23, y * 0.245, 0.014 texture { Gold } }
        translate x * 0.083 * I
      }
    #end
    rotate y * 18
  }
#end

#macro Draw_armour() Prop(1, 90, 80) Cuirass() #end

#macro Draw_ammo_bolts() Prop(1, 60, 60)
  #for (I, -1, 1)
    union {
      cylinder { y * 0.03, y * 0.1, 0.019 Jewel(Holy * 1.3) }
      cone { y * 0.11, 0.021, y * 0.155, 0.002 texture { Steel } }
      Hoop(0.105, 0.018, 0.006)
      cylinder { 0, y * 0.035, 0.023 }
      texture { Gold } translate x * 0.047 * I
    }
  #end
#end

#macro Draw_ammo_shells() Prop(1, 70, 60)
  union {
    Chest(0.1, 0.06, Oak * 0.8, Iron)
    #for (I, 0, 7)
      object {
        Shell() rotate x * 180 scale 0.017 translate <0.042 * (mod(I, 4) - 1.5), 0.135, 0.05 * div(I, 4) - 0.03>
      }
    #end
    rotate y * 15
  }
#end

#macro Draw_ammo_rockets() Prop(1, 70, 80)
  Chest(0.1, 0.07, Moss * 0.5, Iron)
  #for (Side, -1, 1, 2)
    object { Rocket() rotate x * -90 scale 0.012 translate <0.045 * Side, 0.13, 0> }
  #end
#end

// It turns as it floats.
#macro Key(Colour)
  union {
    union { object { Horned_Skull } Eyes(<1, 1, 1>, 0.13) scale 0.045 translate y * 0.19 }
    cylinder { 0, y * 0.16, 0.012 }
    Hoop(0.125, 0.014, 0.008)
    box { <0, 0.005, -0.006>, <0.055, 0.026, 0.006> }
    box { <0, 0.044, -0.006>, <0.045, 0.065, 0.006> }
    pigment { rgb Colour } finish { emission 0.2 specular 0.8 roughness 0.02 }
    rotate y * 35 * sin(2 * pi * Phase)
  }
#end

#macro Draw_key_red() Prop(4, 50, 76) Key(Key_Red) #end
#macro Draw_key_blue() Prop(4, 50, 76) Key(Key_Blue) #end
#macro Draw_key_yellow() Prop(4, 50, 76) Key(Key_Yellow) #end

#macro Coins(Radius, Height, Number)
  union {
    cone { 0, Radius * 0.9, y * Height * 0.85, 0 }
    #for (I, 1, Number)
      #local Out = sqrt(rand(Dice));
      cylinder {
        0, y * 0.005, 0.016 rotate <Between(-60, 10), 0, Between(-30, 30)>
        translate vrotate(x * Radius * Out, y * 137.5 * I) + y * (Height * (1 - Out) + 0.008)
      }
    #end
    texture { Gold } finish { emission 0.08 }
  }
#end

#macro Draw_treasure_coins() Prop(1, 70, 60)
  Coins(0.13, 0.08, 110)
  sphere { <0.04, 0.06, -0.05>, 0.017 Jewel(Ruby) }
  sphere { <-0.06, 0.04, -0.07>, 0.015 Jewel(Emerald) }
#end

#macro Draw_treasure_idol() Prop(1, 70, 76)
  union {
    object { Horned_Skull scale 0.06 translate y * 0.135 }
    cone { 0, 0.06, y * 0.035, 0.02 }
    cylinder { 0, y * 0.1, 0.016 }
    Hoop(0.05, 0.018, 0.009)
    texture { Gold } finish { emission 0.1 }
  }
  object { Eyes(Emerald * 1.5, 0.17) scale 0.06 translate y * 0.135 }
#end

#macro Draw_treasure_chest() Prop(1, 110, 100)
  union {
    Chest(0.16, 0.13, Walnut, Gold)
    object { Coins(0.14, 0.075, 130) scale <1, 1, 0.6> translate y * 0.125 }
    object { Chest(0.16, 0.04, Crimson * 0.7, Gold) rotate x * 75 translate <0, 0.21, 0.11> }
    object { Human_Skull texture { Gold } scale 0.035 translate <0, 0.08, -0.1> }
    sphere { <0.06, 0.18, -0.03>, 0.02 Jewel(Azure) }
    sphere { <-0.05, 0.18, -0.04>, 0.018 Jewel(Ruby) }
    rotate y * 16
  }
#end

#macro Draw_pickup_cleaver() Prop(1, 110, 60)
  object { Cleaver() rotate z * -80 scale 0.008 translate <-0.15, 0.04, 0> }
#end
#macro Draw_pickup_pistol() Prop(1, 80, 60)
  object { Pistol(0.6) rotate y * 90 scale 0.01 translate <-0.09, 0.07, 0> }
#end
#macro Draw_pickup_shotgun() Prop(1, 150, 60)
  object { Shotgun(0, false) rotate <-4, 90, 0> scale <0.0075, 0.009, 0.009> translate <-0.11, 0.08, 0> }
#end
#macro Draw_pickup_launcher() Prop(1, 130, 70)
  object { Launcher(0.5) rotate y * 105 scale 0.009 translate <-0.16, 0.14, 0> }
#end
