// A boarded ceiling on joists and a heavy beam.
#include "studio.inc"

Shoot_Tile(union {
  object { Backing(0.06) Cloth(Soot) }
  #for (I, 0, 7)
    object {
      Bevel_Box(<0.002, 0.001, 0.045>, <0.998, 0.124, 0.1>, 0.004)
      Wood(Oak * Between(0.65, 0.95), x)
      translate <1 / 6 + mod(I, 3) / 3, I / 8, 0>
    }
  #end
  #for (I, 0, 2)
    object { Bevel_Box(<-0.045, 0, 0.01>, <0.045, 1, 0.1>, 0.012) Wood(Walnut, y) translate <(I + 0.5) / 3, 0.5, 0> }
  #end
  object { Bevel_Box(<-0.005, -0.1, -0.03>, <1.005, 0.1, 0.1>, 0.022) Wood(Walnut * 0.9, x) translate <0.5, 0.5, 0> }
  union {
    object { Bevel_Box(<-0.035, -0.106, -0.036>, <0.035, 0.106, 0.1>, 0.008) }
    sphere { <0, -0.055, -0.034>, 0.014 }
    sphere { <0, 0.055, -0.034>, 0.014 }
    texture { Iron }
    translate <0.5, 0.5, 0>
  }
})
