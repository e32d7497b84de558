// The sky, once round: 6.4 units wide and one tall. A player who looks level sees the lower half.
#include "landscape.inc"

#macro Draw_sky() Panorama(1, 4096, 640)
  camera { orthographic location <3.2, 0.5, -9> right x * 6.4 up y }
  Sun(<-1, 0.42, -0.3>, <1, 0.98, 0.96> * 1.05)
  light_source { <10, 20, -40> rgb <0.03, 0.05, 0.09> parallel point_at 0 shadowless }
  #local Band = function(x, y) { y - 0.42 - 0.3 * sin(2 * pi * x / 6.4 + 2.2) }
  #local Dust = function(x, y, Size) { Ridged(Size * cos(2 * pi * x / 6.4), Size * y, Size * sin(2 * pi * x / 6.4)) }
  plane {
    z, 8 hollow no_shadow
    pigment {
      function {
        select(abs(Band(x, y)) - 0.26,
               Clamp(exp(-pow(Band(x, y) * 8, 2))
                   * (1 - 0.55 * Dust(x, y, 7) * (0.6 + 0.6 * exp(-pow(Band(x, y) * 30, 2))))), 0)
      }
      color_map { Galaxy_Colours }
    }
    finish { emission 1 diffuse 0 ambient 0 }
  }
  object { Stars(4200, 6.4, 1, 1 / 640) translate z * 7 }
  object { Earth(<-1, 0.4, -0.6>) scale 0.125 translate <0.3, 0.3, 5> }
  #local Hills = height_field {
    function 1600, 70 {
      Clamp(0.5 * pow(sin(pi * (1 - y) * 0.8), 1.3) * (0.2 + Noise(2 * cos(2 * pi * x), 3, 2 * sin(2 * pi * x)))
            * pow(Ridged(6 * cos(2 * pi * x), 2.6 * y, 6 * sin(2 * pi * x)) / 1.3, 1.5))
    }
    smooth scale <6.4, 0.2, 0.5> Moon_Rock(Silver * 0.85, 0.02) rotate x * -4 translate y * -0.004
  }
  #for (Turn, -1, 0)
    object { Hills translate x * 6.4 * Turn }
  #end
#end

// The basin's is black, and has the far rim in it: ridge behind ridge, lowest under the Earth and darkest in the north.
#macro Draw_sky_rim() Panorama(1, 3072, 480)
  background { rgb 0 }
  camera { orthographic location <3.2, 0.5, -9> right x * 6.4 up y }
  Sun(<-1, 0.3, -0.1>, <0.96, 0.98, 1.06> * 2.1)
  light_source { <10, 20, -40> rgb <0.05, 0.06, 0.085> parallel point_at 0 shadowless }
  object { Stars(3000, 6.4, 1, 0.62 / 480) translate z * 7 }
  object { Earth(<-1, 0.4, -0.6>) scale 0.125 translate <0.2, 0.335, 5> }
  #local Round = function(x, y, Size) { Ridged(Size * cos(2 * pi * x), 0.7 * Size * y, Size * sin(2 * pi * x)) }
  #local Rim = height_field {
    function 1800, 170 {
      Clamp((0.74 - 0.13 * cos(2 * pi * x)) * sin(pi * (1 - y) * 0.62)
            * (0.42 + 0.3 * Noise(2.5 * cos(2 * pi * x), 3, 2.5 * sin(2 * pi * x)) + 0.24 * Round(x, y, 5)))
    }
    smooth scale <6.4, 0.3, 0.7> translate y * -0.004
    pigment { function { 0.5 + 0.49 * sin(2 * pi * x / 6.4) } color_map { [0 rgb Daylight(0.4)] [1 rgb Daylight(0.75)] } }
  }
  #for (Turn, -1, 0)
    object { Rim translate x * 6.4 * Turn }
  #end
#end
