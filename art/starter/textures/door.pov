// An oak door with an iron ring.
#include "studio.inc"
#include "door.inc"

#declare Handle = union {
  object { Star(8, 0.1, 0.072) scale <1, 1, 0.008> texture { Iron } }
  sphere { -0.012 * z, 0.026 }
  Ring(<0, -0.06, -0.026>, 0.06, 0.015)
  texture { Brass }
  translate <0.5, 0.53, 0>
}

Shoot_Wall(union { Door(Oak, Iron) object { Handle } })
