// The HUD's icons and the menus' cursor. A frame is two units tall.
#include "arms.inc"

// Health, armour, bolts, shells, rockets, the red, blue and yellow keys, score, kills and secrets.
#macro Draw_icons() Strip(11, 32, 32)
  #local Keys = array[3] { Key_Red, Key_Blue, Key_Yellow }
  union {
    #switch (Frame)
      #case (0)
        merge {
          #for (Side, -1, 1, 2) Limb(<0.42 * Side, 0.36, 0>, 0.52, y * -0.8, 0.06) #end
          scale <1, 1, 0.6> Glaze(Ruby * 0.8)
        }
      #break
      #case (1) object { Cuirass() translate y * -0.135 scale 6.4 } #break
      #case (2)
        #for (Side, -1, 1, 2)
          union {
            cylinder { y * -0.6, y * 0.3, 0.28 Jewel(Holy * 1.3) }
            cone { y * 0.3, 0.32, y * 0.95, 0 Worn(Silver) }
            cylinder { y * -0.9, y * -0.5, 0.34 Worn(Gold) }
            translate x * 0.4 * Side
          }
        #end
      #break
      #case (3)
        #for (Side, -1, 1, 2) object { Shell() scale 0.28 translate <0.4 * Side, -0.9, 0> } #end
      #break
      #case (4) object { Rocket() rotate <-90, 0, -40> scale 0.095 } #break
      #range (5, 7)
        object { Horned_Skull Glaze(Keys[Frame - 5]) scale 0.62 translate y * -0.15 }
      #break
      #case (8) union { cylinder { 0, z, 0.88 Glaze(Ochre * 0.5) } object { Sigil(0.13) scale 0.8
          Glaze(Amber) } } #break
      #case (9) object { Human_Skull texture { Bone } scale 0.92 } #break
      #else
        union {
          object { Ellipsoid(0, <0.92, 0.5, 0.3>) Glaze(Ivory) }
          torus { 1, 0.12 rotate x * 90 scale <0.88, 0.52, 1> Glaze(Ochre) }
          object { Ellipsoid(z * -0.3, <0.4, 0.44, 0.1>) Glow(Witchlight * 0.5) }
          object { Ellipsoid(z * -0.4, <0.12, 0.36, 0.1>) texture { Void } }
        }
    #end
    translate y
  }
#end

#macro Draw_cursor() Strip(2, 32, 32)
  union {
    object { Horned_Skull texture { Bone } }
    Eyes((Frame ? Sulphur : Key_Red), 0.19)
    scale 0.64 translate y * 0.8
  }
#end
