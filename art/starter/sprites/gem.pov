// A cut emerald that turns by two facets in a cycle, and glints.
#include "studio.inc"

Shoot_Sprite()

#declare Facets = 10;

// A point of the stone, Turn facets round its axis.
#macro Corner(Turn, Radius, Height)
  vrotate(<Radius, Height, 0>, y * (Turn + 2 * Phase) * 360 / Facets)
#end

#macro Facet(A, B, C, Colour)
  triangle { A, B, C pigment { rgb Colour } finish { emission 0.35 diffuse 0.65 specular 0.5 roughness 0.03 } }
#end

// Light and dark facets alternate, as if lit from within.
#for (I, 0, Facets - 1)
  #declare Girdle = Corner(I, 0.108, 0.13);
  #declare Next_Girdle = Corner(I + 1, 0.108, 0.13);
  #declare Table = Corner(I + 0.5, 0.066, 0.185);
  #declare Next_Table = Corner(I + 1.5, 0.066, 0.185);
  Facet(Girdle, Next_Girdle, <0, 0, 0>, Emerald * (mod(I, 2) ? 0.85 : 0.3))
  Facet(Girdle, Next_Girdle, Table, Emerald * (mod(I, 2) ? 0.45 : 0.8))
  Facet(Table, Next_Table, Next_Girdle, Mix(Emerald, Ivory, 0.3) * 1.2)
  Facet(Table, Next_Table, y * 0.185, Mix(Emerald, Ivory, 0.5))
#end

#declare Glint = 0.034 + 0.026 * sin(2 * pi * Phase);
object { Star(4, Glint, Glint * 0.22) scale <1, 1, 0.001> translate <-0.045, 0.16, -0.12> Glow(<1, 1, 1>) no_shadow }
