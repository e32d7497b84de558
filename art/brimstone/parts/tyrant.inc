// The tyrant. At first he is armoured and carries an axe; Unbound, he is winged, and cracked with fire.
#include "biped.inc"

#declare Hip_Height = 0.8;
#declare Hip_Width = 0.18;
#declare Shoulder = <0.45, 0.6, 0>;
#declare Upper_Arm = 0.35;
#declare Forearm = 0.33;
#declare Stoop = 6;
#declare Stride = 0.25;

#declare Armour = Metal(Srgb(98, 100, 120), 0.3)
#declare Grey_Hide = Mottle(Srgb(84, 66, 84), Srgb(176, 150, 156), 0.2, 0.15)
#declare Core = Glow(Sulphur)
#declare Crack = Glow(Ember * 0.8)
#declare Crust = Mottle(Srgb(40, 28, 30), Srgb(100, 66, 60), 1, 0.25)
#declare Molten_Hide = texture {
  crackle turbulence 0.3
  texture_map { [0.005 Core] [0.025 Crack] [0.055 Crust] }
  scale 0.25
}

#macro Head()
  union {
    Fiend_Head(0.22, (Unbound ? <1, 1, 0.8> : Bile))
    #for (Side, -1, 1, 2)
      Horn(<0.5 * Side, 0.6, 0>, <1.9 * Side, 0.9, 0>, <1.1 * Side, 2.3, -0.2>, 0.33, Ivory)
      Horn(<0.6 * Side, 0.25, 0>, <2 * Side, 0, -0.1>, <1.1 * Side, -0.8, -0.9>, 0.25, Ivory)
    #end
    #for (I, -2, 2)
      cone {
        <0, 0.6, -0.62>, 0.17, <0, 1.75 - 0.2 * abs(I), -0.75>, 0 rotate y * 28 * I
        #if (Unbound) Glow(Mix(Sulphur, Ember, abs(I) / 2)) #else texture { Gold } #end
      }
    #end
    #if (Unbound) Mottle(Crimson * 0.6, Clay * 1.1, 0.6, 0.2) #else texture { Grey_Hide scale 4 } #end
  }
#end

#macro Axe()
  union {
    cylinder { z * 0.25, z * -0.62, 0.026 texture { Iron } }
    cone { z * -0.62, 0.04, z * -0.76, 0 texture { Gold } }
    difference {
      Ellipsoid(0, <0.035, 0.3, 0.25>)
      cylinder { <-1, 0, 0.22>, <1, 0, 0.22>, 0.16 }
      cylinder { <-1, 0, -0.22>, <1, 0, -0.22>, 0.16 }
      texture { Steel } finish { emission 0.15 }
      translate z * -0.48
    }
    sphere { z * -0.48, 0.055 Jewel(Bile) }
    rotate z * 55 rotate x * 25
  }
#end

#macro Plate(Side)
  #for (I, 0, 2)
    union {
      object { Ellipsoid(0, <0.23, 0.17, 0.22>) clipped_by { plane { -y, 0 } } texture { Armour } }
      object { Hoop(0, 0.222, 0.016) texture { Gold } }
      #if (I = 0)
        #for (Spike, -1, 1) cone { y * 0.13, 0.05, y * 0.36, 0 rotate x * 38 * Spike Glaze(Ivory) } #end
      #end
      scale 1 - 0.12 * I rotate z * -(22 + 13 * I) translate Shoulder + <0.045 * I, 0.02 - 0.075 * I, 0>
          scale <Side, 1, 1>
    }
  #end
  union { cone { y * 0.02, 0.1, y * 0.25, 0.14 texture { Armour } } Hoop(0.25, 0.135, 0.016) Hoop(0.02, 0.1, 0.016)
          texture { Gold } At_Wrist(Side) }
  #for (I, 0, 2)
    union {
      object { Bevel_Box(<0, 0, 0>, <0.36, 0.15, 0.25>, 0.025) texture { Armour } }
      cylinder { 0, x * 0.35, 0.013 texture { Gold } }
      rotate <-8, -24, 14> scale <Side * (1 - 0.13 * I), 1, 1> translate <0, 0.44 - 0.12 * I, -0.41 + 0.035 * I>
    }
  #end
  #for (I, 0, 1)
    union {
      cone { y * 0.22, 0.235, y * 0.1, 0.29 texture { Armour } } Hoop(0.1, 0.285, 0.012) texture { Gold }
      scale <1, 1, 0.9> * (1 + 0.07 * Side * I + 0.07 * I) translate y * -(0.1 * I + 0.05 * (Side + 1) * I)
    }
  #end
#end

#macro Body()
  union {
    union {
      blob { threshold 0.5 Trunk_Flesh(0.27) Arm_Flesh(-1, 0.13) Arm_Flesh(1, 0.13) }
      object { Head() scale 0.2 At_Neck(<0, 0.8, -0.2>) }
      #for (Side, -1, 1, 2)
        object { Talons(Side, (Unbound ? 0.125 : 0.09)) At_Wrist(Side) }
        #if (Unbound)
          #local Ribs = array[3] { <1.15, 0.55, 0>, <0.95, 0.05, 0>, <0.55, -0.05, 0> }
          object {
            Wing(<0.1, 0.45, 0>, <0.72, 1.04, 0>, Ribs, Srgb(168, 40, 24)) Mottle(Soot * 2, Basalt, 0.1, 0.2)
            rotate y * (Dead ? 0 : -18 - 10 * sin(radians(Step))) translate z * (Dead ? 0.1 : 0.22) scale <Side, 1, 1>
          }
        #else
          Plate(Side)
        #end
      #end
      #if (Unbound)
        sphere { <0, 0.42, -0.24>, 0.085 Jewel(Sulphur * 1.5) }
      #else
        object { Axe() translate y * -0.08 At_Wrist(1) }
        union { object { Human_Skull } Eyes(Bile, 0.15) texture { Gold } scale 0.11 translate <0, 0.42, -0.41> }
        #for (Fold, -4, 4)
          object {
            Taper(<0.06 * Fold, 0.68, 0.2>, <0.08 * Fold, 0.4, 0.4>,
                  <0.11 * Fold, -0.5 + 0.05 * mod(Fold, 2), (Dead ? 0.1 : 0.42 + 0.05 * sin(Fold * 2 + radians(Step)))>,
                      0.05, 0.07)
            Mottle(Plum * 0.5, Plum * 1.3, 0.2, 0)
          }
        #end
      #end
      Upper_Body()
    }
    blob { threshold 0.5 Leg_Flesh(0.17) }
    #if (!Unbound)
      #for (Side, -1, 1, 2)
        object { Limb(Knee(Side), 0.125, Hock(Side), 0.1) texture { Armour } }
        cone { Knee(Side), 0.09, Knee(Side) + <0, 0.08, -0.24>, 0 texture { Gold } }
      #end
    #end
    Hooves(0.125)
    #if (Unbound) texture { Molten_Hide } #else texture { Grey_Hide } #end
  }
#end
