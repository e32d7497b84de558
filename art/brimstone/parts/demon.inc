// The demon: a red brute, all shoulders and horns, on a goat's legs.
#include "biped.inc"

#declare Hip_Height = 0.86;
#declare Hip_Width = 0.17;
#declare Shoulder = <0.45, 0.62, 0>;
#declare Upper_Arm = 0.38;
#declare Forearm = 0.36;
#declare Stoop = 16;
#declare Stride = 0.3;

#declare Hide = Mottle(Srgb(112, 20, 16), Srgb(204, 58, 36), 0.2, 0.16)
#declare Pelt = texture {
  pigment { bozo color_map { [0.2 rgb Srgb(44, 26, 22)] [0.9 rgb Srgb(118, 68, 44)] } scale <0.02, 0.1, 0.02> }
  normal { bumps 0.7 scale <0.02, 0.1, 0.02> }
}

#macro Head()
  union {
    Fiend_Head(0.1, Sulphur)
    #for (Side, -1, 1, 2)
      Horn(<0.5 * Side, 0.55, 0>, <2.3 * Side, 0.4, 0>, <1.55 * Side, 1.6, -0.7>, 0.33, Ivory)
    #end
    texture { Hide scale 4 }
  }
#end

#macro Body()
  union {
    union {
      blob { threshold 0.5 Trunk_Flesh(0.25) Arm_Flesh(-1, 0.125) Arm_Flesh(1, 0.125) }
      object { Head() scale 0.215 At_Neck(<0, 0.8, -0.17>) }
      #for (Side, -1, 1, 2)
        object { Talons(Side, 0.115) At_Wrist(Side) }
        union {
          cylinder { y * 0.01, y * 0.12, 0.095 }
          #for (I, 0, 5) cone { <0.09, 0.065, 0>, 0.028, <0.15, 0.065, 0>, 0 rotate y * 60 * I } #end
          texture { Steel } At_Wrist(Side)
        }
        Horn(<0.5 * Side, 0.72, 0>, <0.66 * Side, 0.78, 0>, <0.68 * Side, 0.94, 0.04>, 0.055, Ivory)
      #end
      #for (I, 0, 4)
        Horn(<0, 0.75 - I * 0.14, 0.2>, <0, 0.78 - I * 0.14, 0.36>, <0, 0.9 - I * 0.16, 0.46 - I * 0.03>, 0.055, Ivory)
      #end
      union { torus { 0.215, 0.035 scale <1.08, 1.6, 0.95> texture { Iron } }
              object { Human_Skull texture { Bone } scale 0.085 translate z * -0.23 } translate y * 0.08 }
      texture { Hide }
      Upper_Body()
    }
    blob { threshold 0.5 Leg_Flesh(0.165) texture { Pelt } }
    #local Fur = seed(2);
    #for (Tuft, 0, 119)
      #local Side = mod(Tuft, 2) * 2 - 1;
      #local Out = vrotate(x, y * 360 * rand(Fur));
      #local Root = (Tuft < 80 ? Mix(<Hip_Width * Side, Hip_Height - Crouch, 0>, Knee(Side),
          0.2 + 0.6 * rand(Fur)) + Out * 0.12
                               : Mix(Hock(Side), Foot(Side), 0.4 * rand(Fur)) + Out * 0.04);
      cone { Root, 0.04, Root + Out * 0.06 - y * 0.14, 0.004 texture { Pelt } }
    #end
    Hooves(0.11)
  }
#end
