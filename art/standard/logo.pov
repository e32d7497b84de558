// The logo's castle, in front of a fan of rays.
#include "studio.inc"

Flat_Camera(1.2, 1)
background { rgbt <0, 0, 0, 1> }
Light_Rig()

#declare Ashlar = texture {
  pigment { brick rgb Sandstone * 0.6, rgb Limestone * 1.15 brick_size <0.1, 0.0536, 1> mortar 0.012 translate z / 2 }
}

#macro Arch(X, Bottom, Top, Half)
  union {
    box { <X - Half, Bottom, -0.2>, <X + Half, Top, -0.19> }
    cylinder { <X, Top, -0.2>, <X, Top, -0.19>, Half }
    no_shadow
  }
#end

#macro Tower(X, Radius, Height)
  union {
    cylinder { 0, y * Height, Radius }
    cone { y * (Height - 0.06), Radius, y * Height, Radius + 0.022 }
    texture { Ashlar }
    translate x * X
  }
  cone { <X, Height, 0>, Radius + 0.035, <X, Height + 2.4 * Radius, 0>, 0 Glaze(Mix(Crimson, Ruby, 0.4)) }
  object { Arch(X, Height - 0.16, Height - 0.11, 0.018) Glow(Soot) }
#end

union {
  Tower(0, 0.105, 0.56)
  Tower(-0.27, 0.08, 0.38)
  Tower(0.27, 0.08, 0.38)
  union {
    box { <-0.22, 0, -0.13>, <0.22, 0.24, 0> }
    #for (Merlon, -1.5, 1.5)
      box { <-0.03, 0.24, -0.13>, <0.03, 0.29, -0.11> translate x * 0.107 * Merlon }
    #end
    texture { Ashlar }
  }
  object { Arch(0, 0, 0.1, 0.075) translate z * 0.02 Glow(Soot) }
  object { Arch(0, 0, 0.1, 0.055) Glow(Amber) }

  #for (Ray, -4, 4)
    triangle {
      0, <-0.062, 1, 0>, <0.062, 1, 0>
      pigment { gradient y color_map { [0.45 rgb Amber] [1 rgb Srgb(240, 110, 40)] } }
      finish { emission 1 diffuse 0 }
      rotate z * 21 * Ray scale <0.57, 0.72, 1> translate <0, 0.14, 1>
    }
  #end
  translate <0.6, 0.06, 0>
}
