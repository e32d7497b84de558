// A corked flask of red cordial.
#include "studio.inc"

Shoot_Sprite()

#declare Level = 0.105;
#declare Flask = merge {
  sphere { y * 0.072, 0.074 }
  cylinder { y * 0.12, y * 0.195, 0.022 }
  Hoop(0.195, 0.023, 0.008)
}

// Sprites are opaque, so the glass is painted: the cordial glows where it is deepest.
object {
  Flask
  clipped_by { plane { y, Level } }
  pigment {
    spherical color_map { [0 rgb Crimson * 0.5] [0.5 rgb Ruby * 0.8] [0.9 rgb <1, 0.25, 0.15>] }
    scale <0.09, 0.08, 9> translate <0.018, 0.05, 0>
  }
  finish { emission 0.5 diffuse 0.4 specular 1 roughness 0.01 reflection 0.06 }
}
object {
  Flask
  clipped_by { plane { -y, -Level } }
  pigment { rgb Srgb(132, 170, 186) }
  finish { emission 0.15 diffuse 0.4 specular 1 roughness 0.01 reflection { 0.15, 0.8 } }
}
object { Hoop(Level, 0.064, 0.004) Glow(<1, 0.3, 0.3>) }
object { Hoop(0.155, 0.023, 0.007) texture { Gold } }
cone { y * 0.19, 0.017, y * 0.235, 0.022 Stone(Oak * 1.3) }
#for (Bubble, 1, 4)
  sphere { <Between(-0.035, 0.04), 0.02 + 0.017 * Bubble, -0.075>, 0.005 Glow(<1, 0.55, 0.5>) no_shadow }
#end
