// A gold chalice set with stones.
#include "studio.inc"

Shoot_Sprite()

union {
  Hoop(0.007, 0.056, 0.007)
  cone { y * 0.008, 0.056, y * 0.03, 0.022 }
  cone { y * 0.03, 0.022, y * 0.06, 0.01 }
  cylinder { y * 0.05, y * 0.12, 0.011 }
  Ellipsoid(y * 0.08, <0.024, 0.015, 0.024>)
  object { Ellipsoid(y * 0.215, <0.074, 0.105, 0.074>) clipped_by { plane { y, 0.225 } } }
  Hoop(0.225, 0.074, 0.006)
  Hoop(0.155, 0.06, 0.004)
  texture { Gold }
}
cylinder { y * 0.21, y * 0.218, 0.071 Glaze(Crimson * 0.6) }
#for (I, -1, 1)
  object { Ellipsoid(<0, 0.188, -0.07>, <0.014, 0.017, 0.01>) rotate y * 44 * I Glaze((I ? Azure : Ruby)) }
#end
