// The panorama. The picture's x is the bearing, in radians from the east.
#include "lighthouse/parts/masonry.inc"
#include "lighthouse/parts/night.inc"

#declare Moon_Bearing = radians(292);
#declare Coast_Bearing = radians(100);

#macro Draw_sky() Picture(1, 4096, 704)
  #local Top = 2 * pi * 704 / 4096;
  Flat_Camera(2 * pi, Top)
  #local Coast = function(x) { Ease(3 - 3.6 * abs(x - Coast_Bearing)) * (0.04 + 0.06 * Billows(x * 5, 0, 1)) }
  #local View = function(x, y) {
    select(y - 0.08, select(y - Coast(x), 0.2 - 0.06 * Ease(y / 0.035), Night(x - Moon_Bearing, y)),
        Night(x - Moon_Bearing, y))
  }
  plane {
    z, 1 hollow finish { emission 1 diffuse 0 ambient 0 }
    pigment { function { 0.999 * Clamp(View(x, y)) } color_map { Night_Colours } }
  }
  #for (I, 1, 2600)
    #local X = Between(0, 2 * pi);
    #local Y = Between(0, Top - 0.02);
    #local Size = pow(rand(Dice), 5);
    #local Seen = Starlight(X - Moon_Bearing, Y) * (0.14 + 0.86 * Size);
    #if (Seen > 0.06)
      sphere { <X, Y, 0>, 0.0009 + 0.0008 * Size Glow(Mix(Mist, Srgb(226, 234, 255), Seen)) }
    #end
  #end
#end
