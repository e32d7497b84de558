// Panoramas.
#include "heavens.inc"

#declare Aspect = 288 / 2048;

#macro Draw_sky_fire() Picture(1, 2048, 288)
  Flat_Camera(1, 1)
  Burning_Sky()
#end

#macro Draw_sky_night() Picture(1, 2048, 288)
  #local Colours = color_map {
    [0.05 rgb Srgb(10, 8, 24)] [0.3 rgb Srgb(40, 28, 78)] [0.55 rgb Srgb(104, 62, 138)] [0.85 rgb Srgb(130, 200, 190)]
  }
  Flat_Camera(1, 1)
  Sky(Colours, Srgb(214, 236, 226), Srgb(40, 34, 74), Srgb(12, 12, 26))
#end
