// Dusk over mountains, all the way round. x is the bearing, from 0 to 1, and y rises from the horizon.
// A player who looks level sees only the lowest quarter, so that is where the sunset is.
#include "studio.inc"

Flat_Camera(1, 1)

// Noise taken from the side of a cylinder, so that it wraps.
#declare Round = function(x, y, Size) { Noise(Size * cos(2 * pi * x), y, Size * sin(2 * pi * x)) }
#declare Rough = function(x, y, Size) {
  (Round(x, y, Size) + Round(x, 2.1 * y + 9, 2.1 * Size) / 2 + Round(x, 4.3 * y, 4.7 * Size) / 4
   + Round(x, 8.9 * y, 11 * Size) / 8 + Round(x, 17 * y, 23 * Size) / 16) / 1.94
}
#declare Sun_X = 0.03;
#declare Sun_Y = 0.1;
#declare Sunward = function(x) { pow(0.5 + 0.5 * cos(2 * pi * (x - Sun_X)), 1.5) }
#declare From_Sun = function(x, y) { sqrt(pow(4 * sin(pi * (x - Sun_X)) / pi, 2) + pow(y - Sun_Y, 2)) }
#declare Cloud = function(x, y) {
  Rough(x, 26 * sqrt(y + 0.03) + 3, 2.4) - 0.9 * pow(y - 0.2, 2) - 3 * max(0, 0.07 - From_Sun(x, y))
}

// Each layer of paint covers those before it.
#declare Depth = 1;
#macro Layer(Paint)
  #declare Depth = Depth - 0.01;
  plane { z, Depth pigment { Paint } finish { emission 1 diffuse 0 ambient 0 } hollow }
#end

#declare Clear = pigment { rgb Srgb(150, 96, 124) transmit 1 } // tinted, since a cloud fades into it

Layer(pigment {
  function { 0.999 * Clamp(2.1 * y + 0.26 * (1 - Sunward(x)) * (1 - y)) }
  color_map {
    [0.08 rgb Srgb(255, 222, 140)] [0.22 rgb Srgb(252, 170, 104)] [0.38 rgb Srgb(212, 124, 122)]
    [0.56 rgb Srgb(118, 92, 146)] [0.72 rgb Srgb(62, 64, 122)] [0.85 rgb Srgb(38, 46, 96)]
  }
})

#for (I, 1, 260)
  #declare Up = Between(0.26, 0.97);
  disc { 0, z, Between(0.0012, 0.003) scale <0.25, 1, 1> translate <Between(0.002, 0.998), Up, 0.985> Glow(Ivory * 0.7) }
#end

// The sun and its halo.
Layer(pigment {
  function { 0.999 * Clamp(4.5 * From_Sun(x, y)) }
  color_map {
    [0.085 rgb <1, 0.98, 0.8>] [0.1 rgbt <1, 0.8, 0.35, 0.15>] [0.35 rgbt <1, 0.6, 0.2, 0.7>] [1 rgbt <1, 0.5, 0.2, 1>]
  }
})

// A cloud is lit where it thickens upwards: on its underside.
#declare Cloud_Paint = pigment {
  function { 0.999 * Clamp(0.42 + 3.2 * (Cloud(x, y + 0.006) - Cloud(x, y)) + 0.3 * Sunward(x) - 1.1 * y) }
  color_map {
    [0 rgb Srgb(72, 62, 108)] [0.3 rgb Srgb(132, 88, 126)] [0.6 rgb Srgb(240, 136, 116)] [1 rgb Srgb(255, 220, 156)]
  }
}
Layer(pigment { function { Clamp(Cloud(x, y)) } pigment_map { [0 Clear] [0.5 Clear] [0.62 Cloud_Paint] } })

// A range of mountains, pale with mist at its foot and lower under the sun.
#macro Range(Height, Size, Peak, Mist)
  #local Crest = function(x) {
    Height * (1 - 0.4 * pow(Sunward(x), 9)) * (1.15 - 1.9 * abs(Rough(x, Size, Size) - 0.5))
  }
  #local Rock = pigment {
    function { 0.999 * Clamp(y / Height + 0.7 * (Rough(x + y / 9, y * 30, 16) - 0.5)) }
    color_map { [0.3 rgb Mist] [0.95 rgb Peak] }
  }
  Layer(pigment { function { 0.9 * (y > Crest(x)) } pigment_map { [0.5 Rock] [0.5 Clear] } })
#end

Range(0.105, 4.4, Srgb(128, 90, 132), Srgb(206, 132, 130))
Range(0.075, 3.4, Srgb(78, 62, 106), Srgb(142, 94, 120))
Range(0.045, 2.6, Srgb(40, 42, 70), Srgb(72, 58, 90))
