// The push wall: plain stone, but for a small sun carved into one block.
#include "studio.inc"
#include "masonry.inc"

#declare Mark = union {
  difference {
    cylinder { -0.004 * z, 0.04 * z, 0.074 }
    object { Star(8, 0.068, 0.03) scale <1, 1, 0.006> translate -0.002 * z Stone(Sandstone * 0.4) }
  }
  sphere { 0.012 * z, 0.024 }
  Stone(Sandstone * 0.9)
  translate <65 / 128, 77.5 / 128, -0.031>
}

Shoot_Wall(union { object { Stone_Wall } object { Mark } })
