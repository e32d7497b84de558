// An oak ladder against the castle's wall. It goes on from one tile to the next above.
#include "studio.inc"
#include "masonry.inc"

Shoot_Wall(union {
  object { Stone_Wall }
  #for (Side, -1, 1, 2)
    object { Bevel_Box(<-0.022, -0.2, -0.085>, <0.022, 1.2, -0.03>, 0.006) Wood(Oak, y) translate x * (0.5 + 0.19 * Side) }
  #end
  #for (Rung, 0, 5)
    cylinder { <0.29, (Rung + 0.5) / 6, -0.06>, <0.71, (Rung + 0.5) / 6, -0.06>, 0.016 Wood(Oak * 1.2, x) }
  #end
})
