// The land of the starter's dusk, by day and by night. x is the bearing, from 0 to 1, and y rises from the horizon.
#include "heavens.inc"

#declare Depth = 1;

// Each layer of paint covers those before it.
#macro Layer(Paint)
  #declare Depth = Depth - 0.01;
  plane { z, Depth pigment { Paint } finish { Unlit } hollow }
#end

#macro Air(Low, Middle, High)
  Flat_Camera(1, 1)
  Layer(pigment { gradient y color_map { [0.03 rgb Low] [0.22 rgb Middle] [0.7 rgb High] } })
#end

// The more Clear, the fewer. They are lit from above.
#macro Clouds(Clear, Shade, Light)
  #local Cover = function(x, y) { Ragged(x, 15 * sqrt(y + 0.03), 3.2) - 0.8 * pow(y - 0.22, 2) }
  #local Paint = pigment {
    function { 0.999 * Clamp(0.65 + 4 * (Cover(x, y) - Cover(x, y + 0.012))) }
    color_map { [0 rgb Shade] [1 rgb Light] }
  }
  #local None = pigment { rgb Light transmit 1 }
  Layer(pigment { function { Clamp(Cover(x, y)) } pigment_map { [Clear None] [Clear + 0.08 Paint] } })
#end

#macro Hills(Height, Size, Peak, Mist)
  #local Crest = function(x) { Height * (1.15 - 1.9 * abs(Ragged(x, Size, Size) - 0.5)) }
  #local Rock = pigment {
    function { 0.999 * Clamp(y / Height + 0.7 * (Ragged(x + y / 9, y * 30, 16) - 0.5)) }
    color_map { [0.3 rgb Mist] [0.95 rgb Peak] }
  }
  #local None = pigment { rgb Peak transmit 1 }
  Layer(pigment { function { 0.9 * (y > Crest(x)) } pigment_map { [0.5 Rock] [0.5 None] } })
#end

#macro Draw_day() Picture(1, 2048, 512)
  Air(Srgb(208, 230, 246), Srgb(136, 188, 238), Srgb(70, 130, 214))
  Clouds(0.54, Srgb(184, 202, 228), Srgb(255, 255, 252))
  Hills(0.105, 4.4, Srgb(132, 160, 198), Srgb(176, 202, 224))
  Hills(0.065, 3.4, Srgb(98, 140, 150), Srgb(140, 176, 180))
  Hills(0.035, 2.6, Srgb(72, 112, 76), Srgb(90, 126, 80))
#end

#macro Draw_night() Picture(1, 1024, 256)
  Air(Srgb(58, 78, 122), Srgb(26, 36, 78), Srgb(10, 12, 34))
  #for (I, 1, 700)
    disc {
      0, z, Between(0.001, 0.0026) scale <0.25, 1, 1>
      translate <Between(0.002, 0.998), Between(0.1, 0.97), 0.985> Glow(Ivory * Between(0.3, 0.9))
    }
  #end
  disc { 0, z, 0.036 scale <0.25, 1, 1> translate <0.06, 0.24, 0.984> Glow(Srgb(236, 240, 226)) }
  Clouds(0.6, Srgb(30, 38, 72), Srgb(74, 88, 128))
  Hills(0.105, 4.4, Srgb(30, 40, 74), Srgb(44, 60, 98))
  Hills(0.065, 3.4, Srgb(18, 26, 50), Srgb(30, 42, 70))
  Hills(0.035, 2.6, Srgb(10, 16, 26), Srgb(14, 22, 32))
#end
