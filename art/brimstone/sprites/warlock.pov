// The warlock, who throws fire: antlers, a staff and a ragged robe, with a skull for a face.
#include "biped.inc"

#declare Hip_Height = 0.95;
#declare Shoulder = <0.25, 0.48, 0>;
#declare Upper_Arm = 0.3;
#declare Forearm = 0.3;
#declare Stoop = 5;

#declare Robe = Mottle(Srgb(24, 30, 66), Srgb(66, 88, 156), 0.16, 0)
#declare Trim = Mottle(Ochre * 0.5, Ochre, 0.05, 0.3)

#macro Hood()
  union {
    difference {
      merge { Ellipsoid(y * 0.1, <1.1, 1.3, 1.1>) cone { <0, 0.4, 0.3>, 0.9, <0, -1, 1.7>, 0.1 } }
      object { Ellipsoid(<0, -0.05, -0.8>, <0.8, 1.05, 1.1>) texture { Void } }
    }
    #for (Side, -1, 1, 2)
      union {
        Claw(<0.6, 0.8, 0>, <2, 1, 0>, <1.7, 2.35, 0>, 0.22)
        Claw(<1.1, 1, 0>, <1, 1.6, -0.3>, <0.6, 2.1, -0.5>, 0.16)
        Claw(<1.6, 1.3, 0>, <2.3, 1.3, 0.3>, <2.6, 1.9, 0.5>, 0.15)
        scale <Side, 1, 1> texture { Bone }
      }
    #end
    torus { 1, 0.09 rotate x * 90 scale <0.8, 1.05, 1> translate <0, -0.03, -0.76> texture { Trim } }
    union {
      Skull(25 * Gape, 1.5) Eyes((Dead ? Soot : Ember * 1.5), 0.16) texture { Bone } scale 0.82 translate z * -0.38
    }
  }
#end

#macro Skirt()
  #local Sway = cos(radians(Step));
  #for (Fold, 0, 17)
    #local Out = vrotate(-z, y * 20 * Fold);
    #local Hem = Out * (0.33 + 0.05 * mod(Fold, 2)) * <1, 1, (Dead ? 0.4 : 1)>
                 + <0.04 * sin(radians(Step)), 0.06 + 0.04 * mod(Fold, 3) / 2, 0.05 + 0.15 * Sway * Out.x>;
    #local Waist = Out * 0.09 + y * (Hip_Height - Crouch + 0.05);
    union {
      Taper(Waist, Mix(Waist, Hem, 0.5) - Out * 0.02, Hem, 0.06, 0.085)
      cylinder { Mix(Waist, Hem, 0.88), Mix(Waist, Hem, 0.93), 0.087 texture { Trim } }
      #if (Fold = 0) Cloth(Crimson) translate z * -0.03 #end
    }
  #end
  cone { y * 0.05, 0.25, y * (Hip_Height - Crouch), 0.1 scale <1, 1, 0.5> }
#end

#macro Body()
  union {
    union {
      Ellipsoid(y * 0.28, <0.21, 0.33, 0.16>)
      object { Hood() scale 0.175 At_Neck(<0, 0.63, -0.07>) }
      #for (Side, -1, 1, 2)
        Limb(Shoulder * <Side, 1, 1>, 0.08, Elbow(Side), 0.08)
        union {
          #for (Rag, 0, 6)
            cone { <0, 0.1, 0.09>, 0.045, <0, -0.1 - 0.04 * mod(Rag, 3), 0.17>, 0 rotate y * (25 * Rag - 75) }
          #end
          cone { y * Forearm, 0.08, y * 0.02, 0.135 }
          object { Hoop(0.02, 0.125, 0.018) texture { Trim } }
          object { Talons(Side, 0.07) texture { Bone } }
          At_Wrist(Side)
        }
        union {
          Ellipsoid(0, <0.17, 0.075, 0.14>)
          Claw(x * 0.08, x * 0.22, <0.25, 0.2, 0>, 0.05)
          rotate z * -15 translate <0.25, 0.54, 0> scale <Side, 1, 1> texture { Brass }
        }
        Limb(<0.12 * Side, 0.5, -0.1>, 0.04, <0.03 * Side, 0.05, -0.13>, 0.035)
      #end
      object { Sigil(0.14) scale 0.08 translate <0, 0.33, -0.19> texture { Gold } }
      object { Hoop(0.06, 0.15, 0.03) texture { Trim } }
      #for (Rag, 0, 15)
        cone {
          <0, 0.5, 0.1>, 0.08, <0, 0.12 + 0.06 * mod(Rag, 3), 0.24>, 0 rotate y * (19 * Rag - 142) Cloth(Crimson * 0.7)
        }
      #end
      union {
        Taper(y * -0.85, x * 0.05, y * 0.45, 0.018, 0.028)
        union {
          object { Sigil(0.13) scale 0.11 } sphere { y * 0.025, 0.03 Glow(Ember) } texture { Gold } translate y * 0.55
        }
        Mottle(Tarwood * 0.5, Tarwood * 1.3, 0.1, 0.1)
        translate Wrist(-1) + <0, -0.03, -0.07>
      }
      #if (Holds_Fire)
        #local Size = (Frame = 4 ? 0.11 : 0.14);
        union {
          sphere { 0, Size }
          #for (I, 0, 24)
            #local Out = vrotate(x * Size, <0, 137 * I, 47 * I>);
            cone { Out * 0.6, Size * 0.4, Out * 1.5 + y * Size * 0.7, 0 }
          #end
          pigment { slope -z color_map { [0.5 rgb Ember * 0.7] [0.8 rgb Ember] [0.92 rgb Sulphur] [1 rgb 1] } }
          finish { emission 1 diffuse 0 }
          translate y * -0.15 At_Wrist(1)
        }
      #end
      Upper_Body()
    }
    Skirt()
    texture { Robe }
  }
#end

#macro Draw_warlock() Figure(8, 184, 170)
  #declare Holds_Fire = (Frame = 4 | Frame = 5);
  Show_Living()
#end

#macro Draw_warlock_death() Strip(6, 184, 170)
  #declare Holds_Fire = false;
  Show_Dying(1.75)
#end
