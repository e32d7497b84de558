// The gold key, upright, with a ruby in its bow.
#include "studio.inc"

Shoot_Sprite()

union {
  Limb(y * 0.012, 0.012, y * 0.17, 0.013)
  Hoop(0.155, 0.015, 0.008)
  Hoop(0.125, 0.013, 0.006)
  #for (Lobe, 0, 3)
    Ring(y * 0.228 + vrotate(y * 0.036, z * 90 * Lobe), 0.025, 0.0095)
  #end
  object { Bevel_Box(<0, 0.018, -0.008>, <0.034, 0.088, 0.008>, 0.004) }
  object { Bevel_Box(<0, 0.018, -0.009>, <0.062, 0.042, 0.009>, 0.005) }
  object { Bevel_Box(<0, 0.064, -0.009>, <0.062, 0.088, 0.009>, 0.005) }
  texture { Gold }
}
sphere { <0, 0.228, -0.008>, 0.02 Glaze(Ruby) }
