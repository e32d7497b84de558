// A crimson carpet, with flowers in a golden trellis.
#include "studio.inc"

// Dyes Shape into the pile; higher layers cover lower ones.
#macro Dye(Shape, Colour, Layer)
  object { Shape scale <1, 1, 0.0001 * Layer> Cloth(Colour) no_shadow }
#end

#macro Petals(Count, Reach, Width)
  union {
    #for (I, 1, Count)
      cylinder { -z, z, 1 scale <Width, Reach * 0.38, 1> translate y * Reach * 0.62 rotate z * 360 * I / Count }
    #end
  }
#end

#macro Diamond(Reach)
  Star(4, Reach, Reach / sqrt(2))
#end

#declare Thread = Ochre * 0.6;

Shoot_Tile(union {
  object { Backing(0) Cloth(Crimson * 0.5) }
  union {
    Dye(Diamond(0.5), Thread, 1)
    Dye(Diamond(0.48), Indigo * 0.5, 2)
    Dye(Diamond(0.42), Thread, 3)
    Dye(Diamond(0.4), Crimson * 0.75, 4)
    #for (I, 0, 23)
      #local Fleck = object {
        Diamond(0.017) translate <0.075, -0.075, 0> * mod(I, 6) + y * 0.45 rotate z * 90 * div(I, 6)
      }
      Dye(Fleck, Thread, 5)
    #end
    Dye(Petals(4, 0.33, 0.06), Crimson * 0.4, 5)
    Dye(Star(8, 0.2, 0.14), Thread, 6)
    Dye(Star(8, 0.178, 0.122), Indigo * 0.6, 7)
    Dye(Petals(8, 0.11, 0.022), Thread, 8)
    Dye(Diamond(0.035), Crimson, 9)
    translate <0.5, 0.5, 0>
  }
  Dye(Petals(4, 0.36, 0.07), Crimson * 0.8, 1)
  Dye(object { Petals(4, 0.24, 0.05) rotate z * 45 }, Crimson * 0.8, 2)
  Dye(Petals(8, 0.12, 0.022), Thread, 3)
  Dye(Diamond(0.04), Indigo * 0.6, 4)
})
