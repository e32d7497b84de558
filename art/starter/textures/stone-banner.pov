// A crimson banner with the castle's emblem, hanging on stone.
#include "studio.inc"
#include "masonry.inc"
#include "emblem.inc"

// The banner's outline, drawn in by Inset.
#macro Outline(Inset)
  #local Half = 0.235 - Inset;
  #local Shoulder = 0.25 + 0.6 * Inset;
  prism {
    -1, 1, 6,
    <-Half, 1>, <Half, 1>, <Half, Shoulder>, <0, 0.11 + 1.2 * Inset>, <-Half, Shoulder>, <-Half, 1>
    rotate x * -90
  }
#end

#declare Embroidery = union {
  difference { Outline(0.018) object { Outline(0.038) scale <1, 1, 2> } }
  object { Emblem scale 0.27 translate y * 0.36 }
  object { Star(4, 0.05, 0.018) translate y * 0.755 }
  object { Star(4, 0.04, 0.015) translate y * 0.27 }
}

#declare Banner = height_field {
  function 128, 128 { 0.5 + 0.4 * sin(x * 23 + 2.5 * Noise(x * 3, y * 2, 0)) * (0.35 + 0.65 * y) }
  smooth
  rotate x * -90 scale <0.5, 0.88, 0.026> translate <-0.25, 0, -0.05>
  clipped_by { Outline(0) }
  texture { object { Embroidery Cloth(Crimson) Cloth(Ochre) } }
}

#declare Pole = union {
  cylinder { <-0.3, 0, 0>, <0.3, 0, 0>, 0.013 }
  sphere { -0.31 * x, 0.024 }
  sphere { 0.31 * x, 0.024 }
  #for (I, -2, 2)
    cylinder { -0.024 * x, 0.024 * x, 0.021 translate x * 0.105 * I Cloth(Crimson) }
  #end
  texture { Brass }
  translate <0, 0.89, -0.065>
}

Shoot_Wall(union {
  object { Stone_Wall }
  union {
    object { Banner }
    object { Pole }
    object { Limb(<0, 0.11, -0.065>, 0.008, <0, 0.07, -0.065>, 0.015) Cloth(Ochre) }
    translate x / 2
  }
})
