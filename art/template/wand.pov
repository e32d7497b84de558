// A wand in the player's hand, in three frames: at rest, flaring, and fading.
#include "studio.inc"

Shoot_Sprite()

#declare Frame = int(Phase * 3 + 0.5);
#declare Flares = array[3] { 0, 1, 0.55 }
#declare Flare = Flares[Frame];

union {
  union {
    Limb(y * 0.05, 0.032, y * 0.56, 0.018)
    Wood(Walnut, y)
  }
  union { Hoop(0.33, 0.026, 0.009) Hoop(0.53, 0.022, 0.009) Hoop(0.56, 0.028, 0.009) texture { Gold } }
  union {
    cone { y * 0.56, 0.015, y * 0.62, 0.045 }
    cone { y * 0.62, 0.045, y * 0.71, 0 }
    Glaze(Azure * (1.2 + Flare))
  }
  #if (Flare > 0)
    sphere { <0, 0.64, -0.05>, 0.05 * Flare Glow(<0.9, 1, 1>) no_shadow }
    #for (Ray, 0, 7)
      cone {
        0, 0.03 * Flare, y * Flare * (0.16 - 0.05 * mod(Ray, 2)), 0
        rotate z * 45 * Ray translate <0, 0.64, -0.03> Glow(<0.3, 0.7, 1>) no_shadow
      }
    #end
  #end
  union {
    object { Ellipsoid(<0.045, 0.17, -0.02>, <0.075, 0.1, 0.06>) }
    #for (Finger, 0, 3)
      Limb(<0.03, 0.115 + 0.042 * Finger, -0.03>, 0.026, <-0.035, 0.11 + 0.042 * Finger, -0.025>, 0.023)
    #end
    Limb(<0.06, 0.18, -0.07>, 0.033, <0.005, 0.27, -0.055>, 0.023)
    Cloth(Oak * 1.2)
  }
  cone { <0.06, 0.11, -0.03>, 0.075, <0.14, -0.3, -0.03>, 0.13 Cloth(Indigo * 1.6) }
  rotate z * (12 + 5 * Flare) translate <0.05, -0.12 - 0.03 * Flare, 0>
}
