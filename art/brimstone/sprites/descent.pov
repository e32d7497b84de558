// The seals, and the lightning that stands over them and the rift.

#macro Draw_rift_seal() Strip(4, 64, 64)
  union {
    cylinder { 0, z * 0.1, 1.25 pigment { rgb Amethyst * 0.12 } }
    object { Ring(0, 1.25, 0.09) texture { Gold } }
    union {
      Rune_Circle(12, 0.26) object { Sigil(0.07) scale 0.72 }
      Glow(Witchlight + 0.25 + 0.25 * sin(2 * pi * Phase))
    }
    #for (I, 0, 7) cone { y * 1.3, 0.12, y * 1.7, 0 texture { Gold } rotate z * 45 * (I + Phase) } #end
    scale 0.58 translate y
  }
#end

// A crooked tear that tapers to both ends. Its course stays, and its edges crawl.
#macro Draw_rift_tear() Strip(4, 72, 256)
  #local Course = function(y) { 0.7 * (Noise(y * 4, 1, 7) - 0.5) + 0.35 * (Noise(y * 13, 5, 2) - 0.5) }
  #local Tear = function(x, y, z) {
    max(0, (1 - y * y) * (0.7 - 0.35 * y) * (0.55 + 0.9 * Noise(x * 5, y * 16, 3 * Phase))
           - 1.7 * abs(x - Course(y))) * 1.5
  }
  object { Card(Tear, Witch_Colours) scale <72 / 256, 1, 1> translate y }
#end
