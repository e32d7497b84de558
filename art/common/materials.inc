// The materials, and the noise and chance that vary them.

#declare Noise = function { pattern { bozo } } // smooth, from 0 to 1
#declare Clamp = function(Value) { min(1, max(0, Value)) }

#declare Dice = seed(1);
#macro Between(Low, High)
  (Low + (High - Low) * rand(Dice))
#end

// Shifts a pattern, so that no two pieces are cut from the same spot.
#macro Elsewhere()
  translate <rand(Dice), rand(Dice), rand(Dice)> * 40
#end

#macro Stone(Colour)
  texture {
    pigment {
      average
      pigment_map {
        [3 wrinkles color_map { [0.2 rgb Colour * <0.5, 0.48, 0.45>] [0.5 rgb Colour]
                                [0.8 rgb Colour * 1.3] } scale 0.1]
        [2 granite color_map { [0 rgb Colour * 1.3] [0.4 rgb Colour * 0.9] [0.8 rgb Colour * 0.2] } scale 0.16]
      }
    }
    normal { granite 0.12 scale 0.2 }
    Elsewhere()
  }
#end

// Grain is x or y: the way that the fibres run.
#macro Wood(Colour, Grain)
  texture {
    pigment {
      average
      pigment_map {
        [1 wood color_map { [0 rgb Colour * 1.2] [0.6 rgb Colour] [1 rgb Colour * 0.35] }
           turbulence 0.35 rotate x * 86 scale <0.028, 0.2, 0.028> translate <Between(-0.1, 0.1), 0, 0.1>]
        [1 wrinkles color_map { [0.2 rgb Colour * 0.35] [0.8 rgb Colour * 1.45] } scale <0.02, 0.4, 0.02> Elsewhere()]
      }
    }
    finish { specular 0.08 roughness 0.05 }
    rotate z * 90 * Grain.x
  }
#end

#macro Plaster(Colour)
  texture {
    pigment { wrinkles color_map { [0.2 rgb Colour * 0.82] [0.8 rgb Colour * 1.08] } scale 0.2 }
    normal { wrinkles 0.2 scale 0.06 }
    Elsewhere()
  }
#end

#macro Cloth(Colour)
  texture { pigment { bozo color_map { [0 rgb Colour * 0.72] [1 rgb Colour * 1.22] } scale 0.006 } }
#end

#macro Glaze(Colour)
  texture { pigment { rgb Colour } finish { specular 0.4 roughness 0.02 } }
#end

#macro Glow(Colour)
  texture { pigment { rgb Colour } finish { emission 1 diffuse 0 ambient 0 } }
#end

#macro Metal(Colour, Polish)
  texture {
    pigment { wrinkles color_map { [0.2 rgb Colour * 0.7] [0.7 rgb Colour] } scale 0.04 }
    normal { bumps 0.08 scale 0.02 }
    finish {
      diffuse 0.8 - 0.6 * Polish brilliance 1.6
      specular 0.35 + Polish roughness 0.035 metallic 0.7
      reflection { Polish metallic }
    }
  }
#end

#declare Iron = Metal(Srgb(84, 80, 80), 0.25)
#declare Steel = Metal(Srgb(158, 166, 182), 0.7)
#declare Brass = Metal(Srgb(204, 150, 72), 0.4)
#declare Gold = Metal(Srgb(246, 188, 66), 0.55)
