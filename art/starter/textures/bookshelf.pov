// Four shelves of leather-bound books, with a few other things among them.
#include "studio.inc"

#declare Leathers = array[8] { Crimson, Crimson * 0.6, Pine, Indigo * 1.2, Oak, Walnut, Ochre * 0.65, Plum * 0.8 }

#macro Leather()
  (Mix(Leathers[int(Between(0, 7.99))], Walnut, 0.2) * Between(0.8, 1.3))
#end

#declare Label = box { <-0.011, 0, -1>, <0.011, 1, 1> }

#macro Book(Width, Height, Colour)
  #local Radius = Width / 2 - 0.001;
  union {
    cylinder { 0, y * Height, Radius Stone(Colour) }
    cylinder { y * 0.018, y * 0.026, Radius + 0.0006 Cloth(Ochre) }
    cylinder { y * (Height - 0.024), y * (Height - 0.016), Radius + 0.0006 Cloth(Ochre) }
    #if (Width > 0.038)
      cylinder { y * Height * 0.52, y * Height * 0.7, Radius + 0.0006 Cloth(Ivory * 0.55) clipped_by { Label } }
    #end
    scale <1, 1, 0.6>
    translate <Width / 2, 0, 0.016>
  }
#end

// Fills a stretch of shelf with sets of volumes.
#macro Books(From, To, Shelf)
  #local X = From;
  #while (X < To - 0.03)
    #local Colour = Leather();
    #local Width = Between(0.03, 0.05);
    #local Height = Between(0.12, 0.175);
    #for (Volume, 1, Between(1, 3.4))
      #if (X + Width < To + 0.01)
        object { Book(Width, Height, Colour) translate <X, Shelf, Between(0, 0.01)> }
        #local X = X + Width;
      #end
    #end
  #end
#end

#macro Pile(X, Shelf)
  #for (I, 0, 2)
    object {
      Book(0.036, 0.17 - 0.015 * I, Leather())
      rotate z * -90 translate <X + 0.01 * I, Shelf + 0.036 * (I + 1), 0>
    }
  #end
#end

#macro Scroll(X, Y)
  union { Ring(<X, Y, 0.012>, 0.02, 0.006) Ring(<X, Y, 0.008>, 0.006, 0.005) Cloth(Ivory * 0.8) }
#end

#declare Shelves = array[4] { 0.08, 0.295, 0.51, 0.725 }

Shoot_Wall(union {
  object { Backing(0.09) Wood(Walnut * 0.5, y) }
  object { Bevel_Box(<-0.05, 0, -0.016>, <0.05, 1, 0.1>, 0.012) Wood(Mix(Walnut, Oak, 0.4), y) }
  #for (Flute, -1, 1)
    cylinder { <0.022 * Flute, 0.1, -0.013>, <0.022 * Flute, 0.9, -0.013>, 0.009 Wood(Oak * 0.8, y) }
  #end
  object { Bevel_Box(<0, 0.925, -0.024>, <1, 1, 0.1>, 0.01) Wood(Oak * 0.7, x) }
  object { Bevel_Box(<0, 0, -0.024>, <1, 0.056, 0.1>, 0.01) Wood(Oak * 0.7, x) }
  #for (I, 0, 3)
    object { Bevel_Box(<0, Shelves[I] - 0.03, -0.006>, <1, Shelves[I], 0.1>, 0.006) Wood(Oak * 0.9, x) }
  #end

  Books(0.055, 0.945, Shelves[0])

  Books(0.055, 0.3, Shelves[1])
  Pile(0.32, Shelves[1])
  Books(0.52, 0.945, Shelves[1])

  Books(0.055, 0.6, Shelves[2])
  object { Book(0.04, 0.16, Crimson) rotate z * 20 translate <0.655, Shelves[2], 0> }
  #for (Row, 0, 2)
    #for (I, 0, 2 - Row)
      Scroll(0.77 + 0.054 * I + 0.027 * Row, Shelves[2] + 0.026 + 0.046 * Row)
    #end
  #end

  union {
    sphere { y * 0.046, 0.048 }
    cone { y * 0.08, 0.014, y * 0.135, 0.02 }
    Glaze(Azure * 0.5)
    translate <0.15, Shelves[3], 0.03>
  }
  Books(0.24, 0.945, Shelves[3])
})
