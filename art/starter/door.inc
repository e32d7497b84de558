// A sliding door of planks, framed and strapped with metal.

#macro Stud(X, Y)
  sphere { <X, Y, -0.018>, 0.013 }
#end

// A band across the door, with a pair of scrolls towards each end.
#macro Strap(Height)
  object { Bevel_Box(<0, Height - 0.032, -0.018>, <1, Height + 0.032, 0.02>, 0.008) }
  #for (I, 0, 5)
    Stud(0.125 + 0.15 * I, Height)
  #end
  #for (Side, -1, 1, 2)
    #for (Flip, -1, 1, 2)
      sphere_sweep {
        linear_spline 21
        #for (I, 0, 20)
          , <0, 0.072, 0> + vrotate(-y * (0.056 - 0.0021 * I), z * 23 * I) - x * (I = 0 ? 0.1 : 0), 0.011
        #end
        translate <0.27, 0, -0.004> scale <Side, Flip, 1> translate <0.5, Height, 0>
      }
    #end
  #end
#end

#macro Door(Timber, Fittings)
  union {
    object { Backing(0.02) Cloth(Soot) }
    #for (I, 0, 5)
      object {
        Bevel_Box(<-0.074, -0.1, 0>, <0.074, 1.1, 0.05>, 0.007)
        Wood(Timber * Between(0.7, 1.1), y)
        clipped_by { box { <-1, 0, -1>, 1 } }
        translate x * (0.125 + 0.15 * I)
      }
    #end
    union {
      #for (Side, 0, 1)
        object { Bevel_Box(<0, 0, -0.022>, <0.05, 1, 0.02>, 0.008) translate x * 0.95 * Side }
        object { Bevel_Box(<0, 0, -0.02>, <1, 0.04, 0.02>, 0.008) translate y * 0.96 * Side }
        #for (I, 0, 7)
          Stud(0.025 + 0.95 * Side, (I + 0.5) / 8)
        #end
      #end
      texture { Iron }
    }
    union { Strap(0.21) Strap(0.79) texture { Fittings } }
  }
#end
