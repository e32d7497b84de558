// A lift's platform: boards in a riveted brass frame, with a boss in the middle.
#include "studio.inc"

Shoot_Tile(union {
  object { Backing(0.012) Cloth(Soot) }
  #for (I, 0, 7)
    object { Bevel_Box(<0.002, I / 8 + 0.002, 0>, <0.998, (I + 1) / 8 - 0.002, 0.05>, 0.005) Wood(Oak * Between(0.9, 1.3), x) }
  #end
  #for (Side, 0, 3)
    union {
      object { Bevel_Box(<-0.495, 0.41, -0.02>, <0.495, 0.495, 0.05>, 0.008) texture { Brass } }
      #for (Rivet, -2, 2)
        sphere { <Rivet * 0.2, 0.452, -0.018>, 0.016 texture { Iron } }
      #end
      rotate z * 90 * Side
      translate <0.5, 0.5, 0>
    }
  #end
  torus { 0.16, 0.022 rotate x * 90 translate <0.5, 0.5, 0> texture { Brass } }
})
