// Oak floorboards, nailed at their ends.
#include "studio.inc"

#declare Ends = array[6] { 0.1, 0.62, 0.3, 0.85, 0.45, 0.72 }

Shoot_Tile(union {
  object { Backing(0.012) Cloth(Soot) }
  #for (I, 0, 5)
    union {
      object { Bevel_Box(<-0.081, 0.002, 0>, <0.081, 0.998, 0.05>, 0.005) Wood(Mix(Walnut, Oak, Between(0.1, 1)), y) }
      #for (Nail, 0, 3)
        sphere { <mod(Nail, 2) * 0.08 - 0.04, 0.035 + div(Nail, 2) * 0.93, 0.003>, 0.009 texture { Iron } }
      #end
      translate <(I + 0.5) / 6, Ends[I], 0>
    }
  #end
})
