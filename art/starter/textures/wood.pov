// Oak panelling: linenfold above the rail, raised diamonds below.
#include "studio.inc"

#declare Frame = Walnut * 0.8;

#macro Rail(Bottom, Top, Depth)
  object { Bevel_Box(<0, Bottom, -Depth>, <1, Top, 0.05>, 0.001) Wood(Frame, x) translate x * 0.165 }
  cylinder { <0, Bottom, 0.006 - Depth>, <1, Bottom, 0.006 - Depth>, 0.01 Wood(Oak * 0.65, x) }
  cylinder { <0, Top, 0.006 - Depth>, <1, Top, 0.006 - Depth>, 0.01 Wood(Oak * 0.65, x) }
#end

#macro Bay()
  union {
    object { Bevel_Box(<0.132, 0, -0.014>, <0.201, 1, 0.05>, 0.01) Wood(Frame, y) }
    union {
      object { Bevel_Box(<-0.112, 0.43, -0.008>, <0.112, 0.84, 0.05>, 0.016) }
      #for (Fold, -2, 2)
        #local Reach = 0.15 - 0.018 * mod(abs(Fold), 2);
        object { Limb(-y * Reach, 0.017, y * Reach, 0.017) translate <0.034 * Fold, 0.635, -0.004> }
      #end
      Wood(Oak * Between(0.9, 1.1), y)
    }
    union {
      object { Bevel_Box(<-0.112, 0.125, -0.008>, <0.112, 0.315, 0.05>, 0.016) }
      object { Bevel_Box(<-0.042, -0.042, -0.024>, <0.042, 0.042, 0.05>, 0.018) rotate z * 45 translate y * 0.22 }
      Wood(Oak * Between(0.7, 0.9), y)
    }
    sphere { <1 / 6, 0.372, -0.028>, 0.013 texture { Brass } }
  }
#end

Shoot_Wall(union {
  object { Backing(0.012) Wood(Walnut * 0.6, y) }
  #for (I, 0, 2)
    object { Bay() translate x * (I + 0.5) / 3 }
  #end
  Rail(0.01, 0.095, 0.024)
  Rail(0.345, 0.4, 0.028)
  Rail(0.875, 0.99, 0.022)
  #for (I, 0, 15)
    object { Bevel_Box(<0.012, 0.91, -0.038>, <0.05, 0.96, 0>, 0.005) Wood(Oak * 0.9, y) translate x * I / 16 }
  #end
})
