// The rift's cliffs, what the miners built on them, and what fell in. All of these tile upwards.

// A length of a prism of basalt, chipped at both ends.
#macro Prism(Half, Length)
  intersection {
    box { <-Half, -0.05, -1>, <Half, Length + 0.05, 0.1> }
    plane { vnormalize(<-Between(0.7, 1.3), Between(-0.06, 0.06), -1>), Half * 0.5 }
    plane { vnormalize(<Between(0.7, 1.3), Between(-0.06, 0.06), -1>), Half * 0.55 }
    plane { vnormalize(<Between(-0.3, 0.3), Between(-0.05, 0.05), -1>), Half * Between(0.35, 0.55) }
    plane { vnormalize(<Between(-0.5, 0.5), -1, -0.9>), 0.01 }
    plane { vnormalize(<Between(-0.5, 0.5), 1, -1.2>), 0.01 translate y * Length }
    Stone(Mix(Basalt, Blue_Slate, 0.25) * Between(0.8, 1.35)) normal { wrinkles 0.5 scale 0.09 }
  }
#end

#macro Prisms()
  #local Edges = array[4] { 0, 0.4, 0.67, 1 }
  union {
    object { Backing(0.07) Stone(Soot) }
    #for (I, 0, 2)
      #local Half = (Edges[I + 1] - Edges[I]) / 2;
      #local Break = Between(0.3, 0.7);
      union {
        Prism(Half, Break)
        object { Prism(Half, 1 - Break) translate y * Break }
        translate <Edges[I] + Half, I * 0.37 - 0.4, 0>
      }
    #end
  }
#end

#macro Draw_basalt() Tile(1)
  Shoot_Tile(Prisms())
#end

#macro Draw_basalt_veined() Tile(1)
  Shoot_Tile(Prisms())
  #local Vein = function(x, y, z) {
    1.15 - abs(x - 0.52 + 0.16 * Wrapped(x, y, 3, 5) + 0.08 * Wrapped(x, y, 9, 21))
           / (0.01 + 0.08 * Wrapped(x, y, 2, 6))
  }
  plane {
    z, -0.5 hollow no_shadow
    pigment {
      function { 0.99 * Clamp(0.5 + Vein(x, y, 0) / 2.3) }
      color_map { [0 rgb Blood * 0.05 transmit 0.4] [0.55 rgb Blood transmit 0.3] [0.75 rgb Ember] [1 rgb Sulphur] }
    }
    finish { emission 1 diffuse 0 ambient 0 }
  }
#end

// Each frame is the last one moved down, which costs the file next to nothing.
#macro Draw_firefall() Tile(8)
  #local Streaks = function(x, y) { 0.8 * Wrapped(x, y, 7, 1.5) + 0.7 * Wrapped(x, y, 22, 3) - 0.22 }
  Flat_Camera(1, 1)
  plane {
    z, 0 hollow
    pigment {
      function { 0.99 * Clamp(Streaks(x, mod(y + Phase, 1))) }
      color_map { [0.15 rgb Blood * 0.7] [0.4 rgb Srgb(218, 62, 10)] [0.62 rgb Srgb(255, 146, 24)] [0.9 rgb Sulphur] }
    }
    finish { emission 1 diffuse 0 ambient 0 }
  }
#end

#macro Timber(Left, Bottom, Right, Top, Depth, Grain)
  object { Bevel_Box(<Left, Bottom, -Depth>, <Right, Top, 0.02>, 0.006) Wood(Oak * Between(0.55, 0.75), Grain) }
#end

#macro Draw_trestle() Tile(1)
  Shoot_Tile(union {
    Timber(-0.05, 0, 0.05, 1, 0.06, y)
    Timber(0, 0.91, 1, 1, 0.04, x)
    #for (Side, -1, 1, 2)
      object { Timber(-0.65, -0.028, 0.65, 0.028, 0.02 + 0.01 * Side, x) rotate z * 43 * Side translate <0.5, 0.46, 0> }
    #end
    sphere { <0.5, 0.46, -0.03>, 0.018 texture { Iron } }
  })
#end

#macro Draw_shaft_ladder() Tile(1)
  Shoot_Tile(union {
    object { Backing(0.03) pigment { rgb Soot * 2.5 } }
    #for (X, 0.22, 0.73, 0.5) Timber(X, -0.01, X + 0.06, 1.01, 0.04, y) #end
    #for (I, 0, 5) Timber(0.17, I / 6, 0.83, I / 6 + 0.04, 0.06, x) #end
  })
#end

// A bay of the abbey's cloister, with the sky in its arch.
#macro Draw_cloister_arch() Tile(1)
  Shoot_Tile(union {
    union {
      object { Backing(-0.004) Stone(Soot * 2) }
      Courses(0, 1, 6, 3, 0.012, Blue_Slate * 0.6, Blue_Slate, 0)
      clipped_by { object { Lancet(0.56, 0.76, -2, 2) translate <0.5, 0.1, 0> inverse } }
    }
    object { Lancet_Frame(0.56, 0.76, Ash * 1.5) translate <0.5, 0.1, -0.02> }
  })
#end

#macro Draw_purple_ashlar() Tile(1)
  Shoot_Tile(union {
    object { Backing(-0.004) Stone(Soot * 1.5) }
    Courses(0, 1, 3, 2, 0.02, Amethyst * 0.7, Amethyst * 1.25, 0)
  })
#end

#macro Draw_fluted_shaft() Tile(1)
  Shoot_Tile(union {
    object { Backing(0) Cloth(Soot) }
    #for (I, 0.5, 8) cylinder { <I / 8, 0, 0.015>, <I / 8, 1, 0.015>, 0.058 Plaster(Ash * 1.1) } #end
    box { <0, 0, -0.045>, <1, 0.015, 0> Stone(Ash * 0.5) }
  })
#end
