// A plastered ceiling on joists and a heavy beam.
#include "studio.inc"

Shoot_Tile(union {
  #for (I, 0, 2)
    union {
      object { Bevel_Box(<-0.05, -0.4, 0.01>, <0.05, 0.4, 0.1>, 0.016) Wood(Mix(Walnut, Oak, Between(0, 0.3)), y) }
      box { <0.05, -0.4, 0.08>, <0.29, 0.4, 0.1> Plaster(Mix(Limestone, Ochre, 0.15) * 0.75) }
      translate x * (I + 0.5) / 3
    }
  #end
  object { Bevel_Box(<0.47, 0.395, -0.03>, <1.53, 0.605, 0.1>, 0.024) Wood(Walnut, x) }
  union {
    object { Bevel_Box(<-0.04, -0.112, -0.036>, <0.04, 0.112, 0.1>, 0.008) }
    sphere { <0, -0.055, -0.034>, 0.015 }
    sphere { <0, 0.055, -0.034>, 0.015 }
    texture { Iron }
    translate <0.5, 0.5, 0>
  }
})
