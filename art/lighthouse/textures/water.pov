// Water is painted, not lit. Each wave fits the tile a whole number of times and moves on by one length in a loop.
#include "lighthouse/parts/masonry.inc"

#declare Turn = 2 * pi * Frame / 8;
#declare Wave = function(x, y, Across, Up, Start) { sin(2 * pi * (Across * x + Up * y) + Start - Turn) }
// They run every way, so that the sea shows no grain from any side.
#declare Waves = function(x, y) {
  (0.5 * Wave(x, y, 1, 2, 0) + 0.6 * Wave(x, y, -3, 1, 2) + 0.7 * Wave(x, y, 4, 1, 5) + 0.8 * Wave(x, y, -1, 4, 1)
   + 0.8 * Wave(x, y, 3, 5, 4) + 0.8 * Wave(x, y, -5, 4, 3) + 0.7 * Wave(x, y, 7, -1, 0.5) + 0.7 * Wave(x, y, 1, 8, 2.5)
   + 0.5 * Wave(x, y, -8, -6, 6) + 0.5 * Wave(x, y, 7, -9, 1)) / 4.5
}
#declare Swell = function(x, y) { Waves(x + 0.14 * Drift(x, y, 4, 4, 1), y + 0.14 * Drift(x, y, 5, 4, 7)) }

#declare Sea_Colours = color_map {
  [0 rgb Srgb(58, 88, 90)] [0.4 rgb Srgb(68, 102, 104)] [0.65 rgb Srgb(82, 118, 118)] [0.82 rgb Srgb(108, 142, 140)]
}

#macro Water(Level, Colours, Depth)
  plane {
    z, Depth hollow pigment { function { 0.999 * Clamp(Level(x, y)) } color_map { Colours } }
    finish { emission 1 diffuse 0 ambient 0 }
  }
#end

// Its crests are sharp, and its troughs broad.
#macro Sea()
  Flat_Camera(1, 1)
  #local Level = function(x, y) { 0.92 - 0.9 * sqrt(abs(Swell(x, y) - 0.25) + 0.015) }
  Water(Level, Sea_Colours, 0)
#end

// Thin lines that sway in a circle, as foam does, or light on a pool's bed.
#declare Net = function(x, y, Size) {
  1 - 9 * abs(Drift(x + 0.016 * Wave(x, y, 0, 2, 0), y + 0.022 * Wave(x, y, 1, 1, 1.5), Size, Size * 1.2, Size))
}

#macro Draw_sea() Tile(8)
  Sea()
#end

#macro Draw_surf() Tile(8)
  Sea()
  #local Foam = function(x, y) {
    max(Net(x, y, 5), 0.8 * Net(x, y, 11), 0) * (0.75 + 0.5 * Swell(x, y)) + 0.7 * Drift(x, y, 30, 30, 2) + 0.05
  }
  #local Colours = color_map {
    [0.1 rgb Srgb(110, 170, 170) transmit 0.95] [0.5 rgb Srgb(150, 196, 198) transmit 0.7]
    [0.9 rgb Srgb(212, 228, 226) transmit 0.35]
  }
  Water(Foam, Colours, -1)
#end

#macro Draw_pool() Tile(8)
  Flat_Camera(1, 1)
  #local Level = function(x, y) {
    0.25 + 0.14 * Swell(x, y) + 0.4 * pow(max(0, Net(x, y, 4)), 2) + 0.2 * pow(max(0, Net(x, y, 7)), 2)
  }
  #local Colours = color_map { [0 rgb Srgb(18, 66, 64)] [0.4 rgb Srgb(34, 104, 90)] [1 rgb Srgb(96, 190, 152)] }
  Water(Level, Colours, 0)
#end
