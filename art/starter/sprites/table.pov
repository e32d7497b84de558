// A table laid with a candle, a jug and a bowl of fruit.
#include "studio.inc"

Shoot_Sprite()

#declare Top = 0.28;

object { Bevel_Box(<-0.31, Top - 0.032, -0.17>, <0.31, Top, 0.17>, 0.007) Wood(Walnut * 1.2, x) }
union {
  box { <-0.26, Top - 0.07, -0.13>, <0.26, Top - 0.03, 0.13> }
  box { <-0.25, 0.05, -0.13>, <0.25, 0.072, -0.11> }
  Wood(Walnut * 0.7, x)
}
#for (Corner, 0, 3)
  union {
    cylinder { 0, y * (Top - 0.03), 0.015 }
    Ellipsoid(y * 0.014, <0.027, 0.016, 0.027>)
    box { <-0.022, 0.04, -0.022>, <0.022, 0.08, 0.022> }
    Ellipsoid(y * 0.15, <0.031, 0.045, 0.031>)
    Hoop(0.095, 0.017, 0.007)
    box { <-0.024, 0.2, -0.024>, <0.024, Top - 0.03, 0.024> }
    Wood(Walnut * 0.7, y)
    translate <mod(Corner, 2) * 0.5 - 0.25, 0, div(Corner, 2) * 0.24 - 0.12>
  }
#end

// The runner hangs over the front edge in a point.
#macro Runner(Inset, Colour)
  prism {
    -0.175, 0.175 + Inset / 20, 6,
    <Inset - 0.12, 0.003>, <0.12 - Inset, 0.003>, <0.12 - Inset, Inset / 2 - 0.09>, <0, Inset - 0.145>,
    <Inset - 0.12, Inset / 2 - 0.09>, <Inset - 0.12, 0.003>
    rotate x * -90 translate y * (Top + Inset / 20)
    Cloth(Colour)
  }
#end
Runner(0, Ochre)
Runner(0.014, Crimson)
object { Star(4, 0.036, 0.014) scale <1, 1, 0.001> translate <0, Top - 0.06, -0.177> Cloth(Ochre) }

union {
  union {
    cone { 0, 0.035, y * 0.02, 0.008 }
    cylinder { 0, y * 0.06, 0.008 }
    cone { y * 0.05, 0.008, y * 0.065, 0.025 }
    texture { Gold }
  }
  object { Candle(0.075, 0) translate y * 0.065 }
  translate <-0.2, Top, 0>
}

union {
  Ellipsoid(y * 0.046, <0.043, 0.05, 0.043>)
  cone { y * 0.08, 0.02, y * 0.125, 0.028 }
  Ring(<0.042, 0.078, 0>, 0.026, 0.006)
  Glaze(Mix(Indigo, Azure, 0.35))
  translate <0.19, Top, 0>
}

union {
  object { Ellipsoid(y * 0.045, <0.085, 0.045, 0.085>) clipped_by { plane { y, 0.04 } } Glaze(Ivory * 1.3) }
  sphere { <-0.045, 0.052, -0.02>, 0.024 Glaze(Ruby * 0.7) }
  sphere { <0, 0.05, -0.045>, 0.024 Glaze(Moss * 2) }
  sphere { <0.045, 0.052, -0.01>, 0.024 Glaze(Ruby * 0.7) }
  sphere { <-0.008, 0.08, 0>, 0.024 Glaze(Amber) }
  translate y * Top
}
