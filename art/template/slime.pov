// A one-eyed slime in eight frames: two of walking, two of biting, a wince, and three of melting.
#include "studio.inc"

Shoot_Sprite()

#declare Frame = int(Phase * 8 + 0.5);
#declare Talls = array[8] { 1, 0.88, 1.18, 0.95, 0.8, 0.62, 0.36, 0.16 }
#declare Mouths = array[8] { 0.025, 0.035, 0.085, 0.12, 0.015, 0.06, 0.03, 0.01 }
#declare Tall = Talls[Frame];
#declare Mouth = Mouths[Frame];
#declare Jelly = Mix(Mix(Emerald, Moss, 0.45), Ruby, (Frame = 4) * 0.6);

union {
  difference {
    blob {
      threshold 0.4
      sphere { y * 0.2, 0.42, 1 }
      sphere { y * 0.36, 0.27, 0.8 }
      #for (Lobe, 0, 6)
        sphere { vrotate(<0.22, 0.03, 0>, y * (51 * Lobe + 25 * Frame)), 0.15, 1 }
      #end
      Glaze(Jelly)
    }
    object { Ellipsoid(<0, 0.19, -0.26>, <0.15, Mouth, 0.13>) Stone(Crimson * 0.3) }
    plane { y, 0 Glaze(Jelly) }
  }
  #for (Side, -1, 1, 2)
    cone { <0.065 * Side, 0.19 + Mouth, -0.245>, 0.022, <0.06 * Side, 0.13 + Mouth, -0.27>, 0 Glaze(Ivory) }
  #end
  #if (Frame < 6)
    #declare Lid = (Frame < 4 ? 1 : 0.35);
    object { Ellipsoid(<0, 0.38, -0.18>, <0.085, 0.08 * Lid, 0.075>) Glaze(Ivory) }
    object { Ellipsoid(<0, 0.38, -0.24>, <0.042, 0.045 * Lid, 0.025>) Glaze(Amber) }
    object { Ellipsoid(<0, 0.38, -0.258>, <0.014, 0.036 * Lid, 0.012>) Glaze(Soot) }
  #end
  scale <pow(Tall, -0.22), Tall, 1>
}
