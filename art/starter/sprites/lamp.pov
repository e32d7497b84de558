// A brass brazier on three curled legs.
#include "studio.inc"

Shoot_Sprite()

union {
  #for (Leg, 0, 2)
    sphere_sweep {
      b_spline 9,
      <0.1, 0.07, 0>, 0.008, <0.14, 0.06, 0>, 0.009, <0.15, 0, 0>, 0.012, <0.09, 0, 0>, 0.016, <0.07, 0.12, 0>, 0.016,
      <0, 0.18, 0>, 0.012, <0.02, 0.33, 0>, 0.011, <0.12, 0.38, 0>, 0.011, <0.12, 0.5, 0>, 0.012
      rotate y * (120 * Leg - 90)
    }
  #end
  cylinder { y * 0.09, y * 0.4, 0.012 }
  #for (Bar, 0, 9)
    object { Limb(<0.115, 0.45, 0>, 0.008, <0.135, 0.515, 0>, 0.004) rotate y * 36 * Bar texture { Iron } }
  #end
  texture { Brass }
}

union {
  object { Ellipsoid(y * 0.46, <0.12, 0.085, 0.12>) clipped_by { plane { y, 0.46 } } }
  Hoop(0.46, 0.12, 0.011)
  Ellipsoid(y * 0.24, <0.036, 0.028, 0.036>)
  sphere { y * 0.085, 0.02 }
  texture { Brass }
}

#for (Coal, 0, 13)
  sphere { <0.085, 0.475, 0>, 0.022 rotate y * 26 * Coal Glow(Mix(Crimson * 0.4, <1, 0.25, 0.02>, rand(Dice))) }
#end

#for (Side, -1, 1, 2)
  object { Flame(0.09, 0.17, Phase + 0.3 * Side) rotate z * -8 * Side translate <0.062 * Side, 0.465, 0.01> }
#end
object { Flame(0.16, 0.3, Phase) translate y * 0.45 }
object { Flame(0.07, 0.13, Phase + 0.5) translate <0.025, 0.465, -0.02> }
light_source { <0, 0.55, -0.25> rgb <0.8, 0.4, 0.1> shadowless }
