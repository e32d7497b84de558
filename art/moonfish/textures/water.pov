// The rivers: a net of light over a slow swell, in eight frames that loop.
#include "landscape.inc"

#macro Water(Dark, Body, Light, Net, Clarity)
  plane {
    z, -0.2 hollow no_shadow
    pigment {
      function {
        0.99 * Clamp(0.27 + 0.045 * Swell(y, x, -Phase) + Net * Caustic(x, y, Phase) + 0.35 * Net
            * Caustic(2 * y, 2 * x, -Phase))
      }
      color_map {
        [0 rgb Dark transmit Clarity] [0.4 rgb Body transmit Clarity] [0.7 rgb Mix(Body, Light, 0.35)] [1 rgb Light]
      }
    }
    finish { emission 1 diffuse 0 ambient 0 }
  }
#end

// Specks of living light that swell and fade.
#macro Motes(Number, Colour)
  #for (I, 1, Number)
    #local Turn = 2 * pi * (Phase + rand(Dice));
    sphere {
      <Between(0.04, 0.96) + 0.012 * cos(Turn), Between(0.04, 0.96), -0.3>, 0.0065 + 0.006 * sin(Turn) Glow(Colour)
      no_shadow
    }
  #end
#end

#macro Draw_water_shallow() Surface(8, 128, 128)
  object { Backing(0) pigment { rgb Teal * 0.6 } }
  #for (I, 1, 60)
    object {
      Ellipsoid(0, <1.3, 1, 0.6> * Between(0.012, 0.035)) rotate z * 77 * I
      translate <Between(0.04, 0.96), Between(0.04, 0.96), 0> pigment { rgb Mix(Teal, Silver, 0.6) * Between(0.3, 1.4) }
    }
  #end
  Water(Srgb(10, 110, 132), Srgb(22, 162, 170), Foam, 0.55, 0.35)
#end

#macro Draw_water_river() Surface(8, 128, 128)
  Water(Srgb(4, 80, 112), Srgb(10, 140, 156), Srgb(130, 246, 230), 0.55, 0)
#end
#macro Draw_water_deep() Surface(8, 128, 128)
  Water(Srgb(4, 56, 96), Srgb(8, 108, 142), Srgb(80, 210, 220), 0.5, 0) Motes(7, Teal)
#end
#macro Draw_water_glowing() Surface(8, 128, 128)
  Water(Srgb(6, 130, 140), Srgb(36, 214, 180), Srgb(240, 255, 214), 0.7, 0) Motes(22, 1)
#end

// Falling water, whose streaks move down by one tile in each loop.
#macro Draw_waterfall() Surface(6, 64, 64)
  plane {
    z, 0 hollow
    pigment {
      function {
        0.99 * Clamp(0.7 * Wrapped(2 * x, mod(2 * y + Phase, 1), 11, 2) + 0.3 * Wrapped(2 * x, mod(2 * y + Phase, 1), 23, 5))
      }
      color_map { [0.25 rgb Srgb(10, 130, 150)] [0.5 rgb Srgb(60, 220, 200)] [0.7 rgb Foam] [0.85 rgb 1] }
    }
    finish { emission 1 diffuse 0 ambient 0 }
  }
#end
