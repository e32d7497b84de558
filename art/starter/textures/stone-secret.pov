// The push wall: plain stone, but for a small sun carved into one block.
#include "studio.inc"
#include "masonry.inc"

#declare Mark = difference {
  cylinder { -0.004 * z, 0.04 * z, 0.076 }
  difference {
    object { Star(8, 0.07, 0.038) scale <1, 1, 0.005> }
    sphere { 0.006 * z, 0.021 }
    Stone(Sandstone * 0.3)
  }
  Stone(Sandstone * 0.85)
  translate <65 / 128, 77.5 / 128, -0.032>
}

Shoot_Wall(union { object { Stone_Wall } object { Mark } })
