// The logo, and the card on which a catch is shown.
#include "fish.inc"
#include "lettering.inc"

// Its two Os are the full Moon and a float.
#macro Draw_logo() Reel(1, 480, 140)
  Look(480, 140, 2.6, 0.42, 0)
  #local Letters = union {
    object { Lettering("M", 1.3, 1, 0.11) scale <1.2, 1, 1> translate <-3.5, -0.1, 0> }
    object { Lettering("NF", 1, 1.08, 0.135) translate x * 0.36 }
    object { Lettering("ISH", 1, 0.98, 0.135) translate x * 2.68 }
  }
  union {
    object {
      Letters
      pigment {
        gradient y color_map { [0.1 rgb Teal] [0.42 rgb Foam] [0.46 rgb Silver * 1.3] [0.9 rgb 1] } scale 1.7
        translate y * -0.3
      }
      finish { emission 0.35 diffuse 0.6 specular 0.8 }
    }
    #for (Way, 0, 11) object { Letters translate vrotate(x * 0.06, z * 30 * Way) + <0.02, -0.03, 0.5> Glow(Abyss) } #end
  }
  difference {
    sphere { 0, 1 }
    #for (Pit, 0, 10)
      sphere {
        vrotate(vrotate(z * -1.26, x * 22 * sqrt(Pit + 0.5)), z * 137.5 * Pit), 0.28 + 0.11 * pow(rand(Dice), 2)
        pigment { rgb Srgb(190, 184, 170) }
      }
    #end
    pigment { rgb Srgb(255, 246, 214) } finish { emission 0.3 } scale 0.56 translate <-2.24, 0.5, 0>
  }
  union {
    sphere {
      0, 0.53 pigment { gradient y color_map { [0.5 rgb 1] [0.5 rgb Ruby] } scale 1.1 translate y * -0.55 }
      finish { emission 0.25 specular 0.7 }
    }
    cylinder { 0, y * 0.95, 0.05 Glaze(Ivory) } sphere { y, 0.11 Jewel(Amber * 1.6) }
    rotate z * -14 translate <-1.16, 0.5, -0.2>
  }
  union {
    Taper(<-1.3, 0, 0>, <-1.4, -0.7, 0>, <0.2, -0.45, 0>, 0.018, 0.018)
        Taper(<0.2, -0.45, 0>, <1.2, -0.3, 0>, <2.2, -0.5, 0>, 0.018, 0.018)
    Glow(Foam)
  }
  object { Sprat() scale 1.6 translate <2.98, -0.5, -1> }
#end

#macro Draw_card() Reel(1, 320, 280)
  Look(320, 280, 2.8, 0, 0)
  object { Bevel_Box(<-1.59, -1.39, 0>, <1.59, 1.39, 0.5>, 0.07) Alloy(Dusk) }
  object { Bevel_Box(<-1.5, -0.68, -0.03>, <1.5, 1.3, 0.2>, 0.025) Alloy(Amber * 0.8) }
  box {
    <-1.46, -0.64, -0.04>, <1.46, 1.26, 0>
    pigment {
      function { Clamp(0.72 - 0.42 * sqrt(x * x + 2 * pow(y - 0.3, 2)) + 0.05 * sin(14 * atan2(y - 0.3, x))) }
      color_map { [0 rgb Abyss * 0.4] [0.8 rgb Srgb(10, 112, 134)] }
    }
    finish { emission 1 diffuse 0 }
  }
  box { <-1.48, -1.28, -0.01>, <1.48, -0.74, 0> Glow(Abyss * 0.3) }
#end
