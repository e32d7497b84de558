// The imp: green, wiry and crouched, with a bat's ears and a barbed tail.
#include "biped.inc"

#declare Hip_Height = 0.8;
#declare Hip_Width = 0.15;
#declare Shoulder = <0.33, 0.64, 0>;
#declare Upper_Arm = 0.42;
#declare Forearm = 0.42;
#declare Stoop = 24;
#declare Stride = 0.36;

#declare Hide = Mottle(Srgb(40, 84, 30), Srgb(116, 170, 56), 0.17, 0.2)

#macro Head()
  union {
    Fiend_Head(0.05, Srgb(255, 130, 20))
    #for (Side, -1, 1, 2)
      union {
        Claw(<0.6, 0.45, 0>, <1.2, 0.9, 0>, <2.15, 1.25, 0.3>, 0.14)
        Claw(<0.6, -0.1, 0>, <1.5, 0, 0>, <2.15, 1.25, 0.3>, 0.1)
        union {
          triangle { <0.6, 0.45, 0>, <0.6, -0.1, 0>, <1.44, 0.28, 0.08> }
          triangle { <0.6, 0.45, 0>, <2.15, 1.25, 0.3>, <1.44, 0.28, 0.08> }
          Mottle(Oxblood * 0.6, Clay * 0.7, 0.5, 0)
        }
        Horn(<0.33, 0.75, -0.25>, <0.5, 1.2, -0.4>, <0.38, 1.5, -0.1>, 0.16, Ivory)
        scale <Side, 1, 1>
      }
    #end
    texture { Hide scale 3 }
  }
#end

#macro Body()
  union {
    union {
      blob { threshold 0.5 Trunk_Flesh(0.18) Arm_Flesh(-1, 0.078) Arm_Flesh(1, 0.078) }
      object { Head() scale 0.285 At_Neck(<0, 0.9, -0.12>) }
      #for (Side, -1, 1, 2)
        object { Talons(Side, 0.11) At_Wrist(Side) }
        object { Claw(Elbow(Side), Elbow(Side) + <0.05 * Side, 0, 0.1>, Elbow(Side) + <0.12 * Side, 0.1, 0.16>, 0.04)
            Glaze(Ivory) }
      #end
      #for (I, 0, 5)
        cone { <0, 0.66 - I * 0.11, 0.13>, 0.05, <0, 0.76 - I * 0.12, 0.38 - I * 0.025>, 0 Glaze(Ochre * 0.7) }
      #end
      Upper_Body()
    }
    blob { threshold 0.5 Leg_Flesh(0.115) }
    #for (Side, -1, 1, 2)
      #for (Toe, -1, 1)
        union {
          Limb(y * 0.07, 0.045, <0.08 * Toe, 0.04, -0.13>, 0.033)
          cone { <0.08 * Toe, 0.04, -0.13>, 0.03, <0.13 * Toe, 0, -0.25>, 0 Glaze(Ivory) }
          translate Foot(Side)
        }
      #end
    #end
    #local Tip = <0.5 * cos(radians(Step + 40)), (Dead ? 0 : 1), (Dead ? 0 : 0.8)>;
    Taper(<0, Hip_Height - Crouch, 0.08>, <0, 0.2, Tip.z>, Tip, 0.06, 0.02)
    cone { Tip, 0.075, Tip + y * 0.22, 0 Glaze(Ochre * 0.7) }
    texture { Hide }
  }
#end
