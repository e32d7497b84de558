// A ribbed vault, painted night blue with gold stars.
#include "studio.inc"

#macro Rib(Length, Pieces)
  union {
    #for (I, 0, Pieces - 1)
      #local From = Length * I / Pieces + 0.0005;
      #local To = Length * (I + 1) / Pieces - 0.0005;
      union {
        object { Bevel_Box(<From, -0.04, -0.012>, <To, 0.04, 0.1>, 0.008) }
        cylinder { <From, 0, -0.012>, <To, 0, -0.012>, 0.018 }
        Stone(Sandstone * Between(0.5, 0.68))
      }
    #end
  }
#end

#macro Gilt_Star(X, Y, Size)
  object { Star(4, Size, Size * 0.36) scale <1, 1, 0.003> translate <X, Y, 0.02> Cloth(Amber * 0.9) }
#end

Shoot_Tile(union {
  object { Backing(0.022) Plaster(Indigo * 0.85) }
  Rib(1, 6)
  object { Rib(1, 6) rotate z * 90 }
  cylinder { -0.036 * z, z, 0.075 Stone(Sandstone * 0.7) }
  sphere { -0.024 * z, 0.036 texture { Gold } }
  union {
    #for (Quarter, 0, 3)
      union {
        object { Rib(sqrt(0.5), 4) scale <1, 0.8, 1> rotate z * 45 translate z * 0.002 }
        Gilt_Star(0, 0.24, 0.045)
        Gilt_Star(-0.2, 0.375, 0.032)
        Gilt_Star(0.2, 0.375, 0.032)
        Gilt_Star(0, 0.39, 0.022)
        rotate z * 90 * Quarter
      }
    #end
    cylinder { -0.032 * z, z, 0.1 Stone(Sandstone * 0.7) }
    #for (Petal, 1, 8)
      object { Ellipsoid(<0, 0.052, -0.032>, <0.022, 0.036, 0.018>) rotate z * 45 * Petal texture { Gold } }
    #end
    sphere { -0.04 * z, 0.024 Glaze(Crimson) }
    translate <0.5, 0.5, 0>
  }
})
