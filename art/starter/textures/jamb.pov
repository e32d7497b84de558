// The side of a doorway: dressed stone, and an iron-lined slot for the door.
#include "studio.inc"
#include "masonry.inc"

Shoot_Wall(union {
  object { Mortar_Bed }
  #for (Side, 0, 1)
    #for (Row, 0, 4)
      #local Joint = 0.15 + 0.1 * mod(Row + Side, 2);
      union {
        object { Hewn_Block(0, 0, Joint, 0.2, 0.016) Stone(Sandstone * Between(0.8, 1.15)) }
        object { Hewn_Block(Joint, 0, 0.4 - Joint, 0.2, 0.016) Stone(Sandstone * Between(0.8, 1.15)) }
        translate <0.6 * Side, 0.2 * Row, 0>
      }
    #end
    union {
      object { Bevel_Box(<-0.032, 0, -0.036>, <0.032, 1, 0.02>, 0.008) }
      #for (I, 0, 7)
        sphere { <0, (I + 0.5) / 8, -0.034>, 0.013 }
      #end
      texture { Iron }
      translate x * (0.422 + 0.156 * Side)
    }
  #end
  box { <0.45, 0, -0.008>, <0.55, 1, 0> Cloth(Soot) }
})
