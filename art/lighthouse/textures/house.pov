// The keeper's house, from outside.
#include "lighthouse/parts/masonry.inc"
#include "lighthouse/parts/joinery.inc"

// Rubble under many coats of lime.
#macro Limewash()
  Even_Light()
  Repeated(blob {
    threshold 0.5
    sphere { 0, 1, 0.01 }
    #for (I, 0, 47)
      sphere {
        0, 1, 1 scale <Between(0.13, 0.19), Between(0.09, 0.12), Between(0.014, 0.024)> rotate z * Between(-12, 12)
        translate <(mod(I, 6) + mod(div(I, 6), 2) / 2 + Between(-0.2, 0.2)) / 6, (div(I, 6) + Between(-0.2, 0.2)) / 8,
            0.005>
      }
    #end
    Matt(Chalk) normal { wrinkles 0.12 scale 0.04 }
  })
  plane { z, 0 hollow Matt(Chalk * 0.97) normal { wrinkles 0.12 scale 0.04 } }
  Rain_Marks(0.35)
#end

#macro House_Window(Glass, Curtains)
  Limewash()
  Sash(0.165, 0.36, 0.78, 3, 4, Glass, Chalk)
  #for (Side, -1, 1, 2)
    object { Curtain(0.5 - 0.16 * Side, Side, 0.1, 0.36, 0.78, 0.013) Glow(Curtains) }
  #end
  object { Surround(0.315, 0.34, 0.685, 0.8, 0.012, 0.044) Enamel(Board_Green) }
  Dressings(0.197, 0.33, 0.812, 5, Buff)
  Window_Sill(0.29, 0.335, Buff)
#end

#macro Draw_limewash() Tile(1)
  Limewash()
#end

#macro Draw_house_window() Tile(1)
  House_Window(Lamplit, Srgb(204, 104, 48))
#end

#macro Draw_house_window_dark() Tile(1)
  House_Window(Unlit_Glass, Srgb(84, 88, 100))
#end

#macro Draw_house_door() Tile(1)
  Limewash()
  Panelled_Door(Board_Green)
  Dressings(0.23, 0, 0.86, 7, Buff)
  object { Ring(<0.5, 0.58, -0.045>, 0.022, 0.006) texture { Bright_Brass } }
  object { Slab(0.25, -0.02, 0.75, 0.025, 0.07) Matt(Whinstone) }
#end

#macro Draw_slates() Tile(1)
  Shoot_Calm(union {
    object { Backing(0.03) Matt(Tar) }
    #for (I, 0, 63)
      object {
        Bevel_Box(<-0.06, 0, 0>, <0.06, 0.17, 0.01>, 0.004) rotate <6, 0, Between(-1.2, 1.2)>
        translate <(mod(I, 8) + mod(div(I, 8), 2) / 2) / 8, div(I, 8) / 8 + Between(-0.004, 0.004), 0>
        Weathered(Mix(Srgb(106, 116, 126), Srgb(134, 138, 142), rand(Dice)))
      }
    #end
  })
#end

#macro Draw_chimney() Tile(1)
  Shoot_Calm(union { Bond(8, 4, 0.012, Mix(Buff, Whinstone, 0.8) * 0.8, Mix(Buff, Whinstone, 0.5), Whinstone * 0.5) })
  Rain_Marks(1.2)
#end
