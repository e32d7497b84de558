// The HUD's icons and the menus' cursor. A frame is two units tall.
#include "arms.inc"

// Health, armour, bolts, shells, rockets, the red, blue and yellow keys, score, kills and secrets.
#macro Draw_icons() Strip(11, 32, 32)
  #local Keys = array[3] { Key_Red, Key_Blue, Key_Yellow }
  union {
    #switch (Frame)
      #case (0)
        blob {
          threshold 0.5
          #for (Side, -1, 1, 2)
            Lump(<0.42 * Side, 0.36, 0>, <0.46, 0.46, 0.4>)
            Muscle(<0.5 * Side, 0.2, 0>, y * -0.82, 0.26)
          #end
          pigment { rgb Ruby } finish { specular 0.8 roughness 0.02 }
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
      #case (8) union { cylinder { 0, z, 0.88 Glaze(Ochre * 0.5) } object { Sigil(0.13) scale 0.8 Glaze(Amber) } } #break
      #case (9) object { Human_Skull texture { Bone } scale 0.92 } #break
      #else object { Cut_Gem(1.2) Glaze(Witchlight) }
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
