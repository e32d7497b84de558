// A dark door with gold straps and a great gold lock.
#include "studio.inc"
#include "door.inc"

#declare Lock = union {
  object { Star(12, 0.17, 0.13) scale <1, 1, 0.012> }
  Ring(-0.014 * z, 0.115, 0.013)
  Ellipsoid(-0.01 * z, <0.11, 0.11, 0.028>)
  union {
    cylinder { <0, 0.026, -0.039>, <0, 0.026, 0>, 0.03 }
    prism { 0, 0.039, 4, <0, 0.05>, <0.029, -0.066>, <-0.029, -0.066>, <0, 0.05> rotate x * -90 }
    Glow(Soot)
  }
  texture { Gold }
  translate <0.5, 0.5, 0>
}

Shoot_Wall(union { Door(Mix(Walnut, Crimson, 0.2) * 0.85, Gold) object { Lock } })
