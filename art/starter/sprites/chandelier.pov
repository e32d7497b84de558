// A brass chandelier. Its chain ends at the ceiling, one tile up.
#include "studio.inc"

Shoot_Sprite()

union {
  cone { y * 0.975, 0.018, y * 0.995, 0.05 }
  #for (Link, 0, 3)
    torus { 0.012, 0.005 rotate x * 90 scale <1, 1.4, 1> rotate y * 90 * Link translate y * (0.965 - 0.026 * Link) }
  #end
  cylinder { y * 0.7, y * 0.88, 0.013 }
  Ellipsoid(y * 0.865, <0.026, 0.014, 0.026>)
  Ellipsoid(y * 0.81, <0.022, 0.034, 0.022>)
  sphere { y * 0.725, 0.04 }
  cone { y * 0.69, 0.016, y * 0.655, 0.003 }
  texture { Gold }
}

#for (Arm, 0, 5)
  union {
    sphere_sweep {
      b_spline 7,
      <-0.04, 0.7, 0>, 0.011, <0.02, 0.75, 0>, 0.011, <0.08, 0.79, 0>, 0.011, <0.11, 0.68, 0>, 0.011,
      <0.23, 0.68, 0>, 0.011, <0.22, 0.76, 0>, 0.011, <0.22, 0.82, 0>, 0.011
    }
    cone { <0.22, 0.75, 0>, 0.01, <0.22, 0.77, 0>, 0.03 }
    texture { Gold }
    rotate y * (60 * Arm + 15)
  }
  object { Candle(0.07, Arm / 6) translate vrotate(<0.22, 0.77, 0>, y * (60 * Arm + 15)) }
#end
