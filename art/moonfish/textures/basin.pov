// The basin's scarps, banks and bridges.
#include "landscape.inc"

// A face of rock that tiles upwards too. It has little contrast, or its repeats would show from afar.
#macro Rock_Face(Colour)
  #local Crease = function(Value) { abs(2 * Value - 1) }
  #local Face = height_field {
    function 160, 160 {
      0.4 + 0.085 * Crease(Wrapped(x, y, 4, 2)) + 0.05 * Crease(Wrapped(x, y, 8, 6)) + 0.02 * Wrapped(x, y, 23, 19)
      + 0.006 * Noise(60 * x, 60 * y, 0)
    }
    translate y * -0.5 rotate x * -90 scale <1.002, 1.002, 1> pigment { rgb Colour } finish { ambient 0.14
        diffuse 0.75 }
  }
  Repeat(Face)
#end

#macro Draw_scarps() Surface(6, 128, 128) Rock_Face(Daylight(Frame / 5) * 0.85) #end

// The water stands 0.55 below the top of the picture.
#macro Draw_bank() Surface(1, 128, 128)
  Rock_Face(Daylight(0.45))
  plane {
    z, -0.3 hollow no_shadow
    pigment {
      function { 0.99 * Clamp(y + 0.05 * (Wrapped(x, y, 7, 3) - 0.5)) }
      color_map {
        [0 rgb Abyss transmit 0.2] [0.43 rgb Teal * 0.2 transmit 0.25] [0.455 rgb Foam transmit 0.25]
        [0.485 rgb Teal * 0.2 transmit 0.45] [0.7 rgb Abyss transmit 1]
      }
    }
    finish { emission 1 diffuse 0 ambient 0 }
  }
#end

// The edge of a bridge's deck, whatever its height.
#macro Draw_girder() Surface(1, 128, 128)
  object { Backing(0.02) Paint(Signal * 0.55) }
  #for (I, 0, 8)
    box { <I / 8 - 0.012, -1, -0.01>, <I / 8 + 0.012, 2, 0.03> Paint(Signal * 0.9) }
  #end
#end

#macro Draw_pier() Surface(1, 128, 128)
  object { Backing(0.02) Paint(Enamel * 0.7) }
  #for (Band, 0.1, 0.6, 0.5)
    cylinder { <-1, Band, 0.02>, <2, Band, 0.02>, 0.035 texture { Carbon } }
  #end
#end

#macro Draw_walkway() Surface(1, 128, 128)
  object { Backing(0.012) Paint(Dusk * 0.6) }
  #for (Slat, 0, 7)
    object {
      Bevel_Box(<0.004, Slat / 8 + 0.005, 0>, <0.996, Slat / 8 + 0.12, 0.04>, 0.005)
      Paint(Srgb(104, 116, 138) * Between(0.75, 1.1))
    }
    #for (Bolt, 0.06, 0.95, 0.44)
      sphere { <Bolt, Slat / 8 + 0.0625, 0.003>, 0.012 texture { Carbon } }
    #end
  #end
#end

#macro Railing(Length)
  union {
    cylinder { <-1, 0.28, 0>, <Length + 1, 0.28, 0>, 0.022 Paint(Enamel) }
    #for (Post, 0, Length, 0.5)
      cylinder { <Post, 0, 0>, <Post, 0.28, 0>, 0.02 }
      cylinder { <Post, 0, 0>, <Post + 0.25, 0.28, 0>, 0.012 }
      cylinder { <Post + 0.5, 0, 0>, <Post + 0.25, 0.28, 0>, 0.012 }
    #end
    Paint(Signal) no_shadow
  }
#end

#macro Draw_railing() Surface(1, 128, 128) Railing(1) #end

// The arch from which a deck of six tiles hangs.
#macro Draw_bow() Surface(1, 768, 128)
  #local Arch = function(x) { 0.93 * (1 - pow((x - 3) / 2.96, 2)) }
  union {
    #for (X, 0, 5.9, 0.125)
      cylinder { <X, Arch(X), 0>, <X + 0.125, Arch(X + 0.125), 0>, 0.055 }
      sphere { <X, Arch(X), 0>, 0.055 }
    #end
    Paint(Signal * 1.2)
  }
  #for (X, 0.5, 5.5, 0.5)
    cylinder { <X, 0, 0.05>, <X, Arch(X), 0.05>, 0.011 Paint(Enamel) no_shadow }
    sphere { <X, Arch(X), -0.06>, 0.026 Glow(Lamplight * 2) }
  #end
  cylinder { <0.3, 0.2, 0>, <5.7, 0.2, 0>, 0.011 Paint(Enamel) }
#end
