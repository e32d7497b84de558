// An oak door with an iron ring.
#include "studio.inc"
#include "door.inc"

#declare Handle = union {
  object { Star(8, 0.1, 0.072) scale <1, 1, 0.008> texture { Iron } }
  sphere { -0.016 * z, 0.03 }
  Ring(-0.008 * z, 0.056, 0.005)
  Ring(<0, -0.07, -0.03>, 0.07, 0.014)
  texture { Brass }
  translate <0.5, 0.54, 0>
}

Shoot_Wall(union { Door(Oak, Iron) object { Handle } })
