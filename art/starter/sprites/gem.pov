// A cut emerald that turns by one facet in a cycle, and glints.
#include "studio.inc"

Shoot_Sprite()

#declare Facets = 8;
#declare Girdle = 0.12;

#macro Facet(Slope, Turn, Colour)
  plane {
    vrotate(-z, x * Slope), 0
    translate <0, Girdle, -0.095>
    rotate y * (Turn + Phase) * 360 / Facets
    pigment { rgb Colour }
    finish { emission 0.22 specular 0.7 roughness 0.04 reflection 0.12 }
  }
#end

intersection {
  plane { y, Girdle + 0.055 pigment { rgb Mix(Emerald, Ivory, 0.4) } }
  #for (I, 0, Facets - 1)
    Facet(38, I, Emerald)
    Facet(42, I + 0.5, Mix(Emerald, Ivory, 0.15))
    Facet(-38, I, Emerald * 0.9)
  #end
  bounded_by { sphere { y * 0.1, 0.15 } }
}

#declare Glint = 0.034 + 0.026 * sin(2 * pi * Phase);
object { Star(4, Glint, Glint * 0.22) scale <1, 1, 0.001> translate <-0.045, 0.16, -0.12> Glow(<1, 1, 1>) no_shadow }
