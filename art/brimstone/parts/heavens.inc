// Skies. x is the bearing, from 0 to 1, and y rises from the horizon; a level look sees the lower half.

// Noise taken from the side of a cylinder, so that it wraps.
#declare Round = function(x, y, Size) { Noise(Size * cos(2 * pi * x), y, Size * sin(2 * pi * x)) }
#declare Ragged = function(x, y, Size) {
  (Round(x, y, Size) + Round(x, 2.1 * y + 9, 2.1 * Size) / 2 + Round(x, 4.3 * y, 4.7 * Size) / 4
   + Round(x, 8.9 * y, 11 * Size) / 8 + Round(x, 17 * y, 23 * Size) / 16) / 1.94
}
#declare Cloud = function(x, y) { Ragged(x, 11 * sqrt(y + 0.03), 3) }
#declare Aspect = 0.25; // the height of the unit square as shown, over its width
#declare Unlit = finish { emission 1 diffuse 0 ambient 0 }

#macro Crags(Depth, Height, Size, Peak, Mist)
  #local Crest = function(x) { Height * (1.15 - 3 * abs(Ragged(x, Size, Size) - 0.5)) }
  #local Rock = pigment {
    function { 0.999 * Clamp(y / Height + 0.9 * (Ragged(x + y / 30, y * 14, 18) - 0.5)) }
    color_map { [0.1 rgb Mist] [0.8 rgb Peak] }
  }
  plane {
    z, Depth hollow finish { Unlit }
    pigment { function { 0.9 * (y > Crest(x)) } pigment_map { [0.5 Rock] [0.5 rgbt 1] } }
  }
#end

// A ruined tower with lit windows.
#macro Spire(X, Height, Colour)
  union {
    #for (I, -2, 2)
      #local Top = Height * (1 - 0.22 * abs(I)) * Between(0.85, 1);
      union {
        box { <-0.016, 0, 0>, <0.016, Top, 0.001> }
        triangle { <-0.021, Top, 0>, <0.021, Top, 0>, <0, Top + 0.09, 0> }
        box { <-0.003, Top - 0.04, -0.001>, <0.003, Top - 0.02, 0> Glow(Ember) }
        translate x * 0.03 * I
      }
    #end
    Glow(Colour) scale <Aspect, 1, 1> translate <X, 0, 0.55>
  }
#end

// Clouds are lit where they thicken upwards, and darken to one colour overhead.
#macro Sky(Colours, Moon, Far, Near)
  plane {
    z, 1 hollow finish { Unlit }
    pigment {
      function {
        0.999 * Clamp((1 - y) * (1.02 - 0.55 * y - 1.1 * max(0, Cloud(x, y) - 0.36)
                                 + 2.6 * (Cloud(x, y + 0.008) - Cloud(x, y))))
      }
      color_map { Colours }
    }
  }
  disc {
    0, z, 1 finish { Unlit }
    pigment { wrinkles color_map { [0.3 rgb Moon * 0.5] [0.6 rgb Moon] } scale 0.7 }
    scale <0.07 * Aspect, 0.07, 1> translate <0.06, 0.36, 0.9>
  }
  Crags(0.7, 0.25, 5, Far, Mix(Far, Moon, 0.25))
  #for (X, 0.15, 0.9, 0.33)
    Spire(X, Between(0.22, 0.3), Near)
  #end
  Crags(0.5, 0.14, 3.4, Near, Mix(Near, Far, 0.8))
#end

#macro Burning_Sky()
  #local Colours = color_map {
    [0.05 rgb Srgb(30, 10, 14)] [0.3 rgb Srgb(104, 20, 20)] [0.52 rgb Srgb(204, 62, 20)] [0.78 rgb Srgb(255, 176, 60)]
  }
  Sky(Colours, Srgb(255, 200, 110), Srgb(88, 24, 22), Srgb(28, 12, 14))
#end
