// Ironwork and a banister, which are seen through.
#include "lighthouse/parts/masonry.inc"

#macro Padlock()
  object { Ring(<0.5, 0.53, -0.04>, 0.06, 0.014) Enamel(Srgb(176, 180, 186)) }
  object { Bevel_Box(<0.375, 0.38, -0.07>, <0.625, 0.53, -0.02>, 0.016) texture { Bright_Brass } }
  #for (X, 0.422, 0.58, 0.052)
    object { Patch(X - 0.023, 0.408, X + 0.023, 0.502, 0.071) Matt(Tar) }
    cylinder { <X - 0.016, 0.455, -0.05>, <X + 0.016, 0.455, -0.05>, 0.044 Enamel(Chalk) }
    object { Patch(X - 0.006, 0.44, X + 0.006, 0.47, 0.096) Matt(Tar) }
  #end
#end

#macro Draw_gate() Tile(1)
  Shoot_Calm(union {
    union {
      #for (X, 1 / 16, 1, 1 / 8)
        cylinder { <X, 0, 0>, <X, 0.92, 0>, 0.014 }
        cone { <X, 0.92, 0>, 0.028, <X, 1, 0>, 0.002 }
        sphere { <X, 0.912, 0>, 0.022 }
        Ring(<X + 1 / 16, 0.78, 0>, 0.043, 0.009)
      #end
      #local Rails = array[4] { 0.07, 0.455, 0.715, 0.845 }
      #for (I, 0, 3) Slab(-0.1, Rails[I] - 0.016, 1.1, Rails[I] + 0.016, 0.02) #end
      Slab(-0.025, 0, 0.025, 1, 0.025)
      Enamel(Srgb(78, 78, 82))
    }
    Padlock()
    clipped_by { box { <-1, 0, -1>, <2, 1, 1> } }
  })
#end

#macro Draw_railing() Tile(1)
  Even_Light()
  union {
    cylinder { <-1, 0.342, 0>, <2, 0.342, 0>, 0.016 }
    cylinder { <-1, 0.04, 0>, <2, 0.04, 0>, 0.009 }
    #for (X, 0, 1, 0.5)
      cylinder { <X, 0, 0>, <X, 0.34, 0>, 0.016 }
      sphere { <X, 0.19, 0>, 0.024 }
      cone { <X, 0, 0>, 0.03, <X, 0.05, 0>, 0.016 }
      Ring(<X + 0.25, 0.19, 0>, 0.055, 0.008)
      #for (Corner, 0, 3)
        #local Way = <0.25 * (mod(Corner, 2) * 2 - 1), 0.15 * (div(Corner, 2) * 2 - 1), 0>;
        cylinder { vnormalize(Way) * 0.055, Way, 0.008 translate <X + 0.25, 0.19, 0> }
      #end
    #end
    Enamel(Chalk) finish { ambient 0.2 }
  }
#end

#macro Draw_glazing() Tile(1)
  Even_Light()
  union {
    #for (X, -1, 2, 0.5)
      cylinder { <X, 0, 0>, <X + 0.5, 1, 0>, 0.011 }
      cylinder { <X, 0, 0>, <X - 0.5, 1, 0>, 0.011 }
    #end
    Slab(-1, -0.1, 2, 0.03, 0.02) Slab(-1, 0.97, 2, 1.1, 0.02)
    Enamel(Srgb(66, 76, 76))
  }
  #for (X, 0.25, 1, 0.5) sphere { <X, 0.5, 0>, 0.022 texture { Bright_Brass } } #end
#end
