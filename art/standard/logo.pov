// The logo's castle, in front of a fan of rays.
#include "studio.inc"

Flat_Camera(1.2, 1)
background { rgbt <0, 0, 0, 1> }
Light_Rig()

#declare Ashlar = texture {
  pigment { brick rgb Slate * 0.4, rgb Slate * 1.1 brick_size <0.1, 0.0536, 1> mortar 0.012 translate z / 2 }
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

  disc {
    0, z, 0.56
    pigment {
      radial frequency 15 rotate x * 90 rotate z * 12
      pigment_map {
        [0.5 onion color_map { [0.3 rgb Ivory] [0.9 rgb Amber] } scale 0.6]
        [0.5 onion color_map { [0.3 rgb Amber] [0.9 rgb Srgb(226, 96, 30)] } scale 0.6]
      }
    }
    finish { emission 1 diffuse 0 }
    translate <0, 0.18, 1>
    clipped_by { plane { -y, 0 } }
  }
  translate <0.6, 0.06, 0>
}
