// A pointed window of stained glass: a sun over green hills.
#include "studio.inc"
#include "masonry.inc"

#declare Half = 0.21;   // of the opening's width
#declare Sill = 0.2;
#declare Spring = 0.58; // where the arch begins
#declare Radius = 0.3;
#declare Sun_Centre = <0, 0.56, 0>;

#macro Opening(Inset)
  merge {
    box { <Inset - Half, Sill + Inset, -1>, <Half - Inset, Spring, 1> }
    intersection {
      cylinder { -z, z, Radius - Inset translate <Radius - Half, Spring, 0> }
      cylinder { -z, z, Radius - Inset translate <Half - Radius, Spring, 0> }
      plane { -y, 0.001 - Spring }
    }
  }
#end

// Panes from Dark to Light, leaded together.
#macro Panes(Dark, Light, Size)
  pigment {
    crackle
    pigment_map {
      [0.07 rgb Dark * 0.1]
      [0.07 crackle solid color_map { [0.1 rgb Dark] [0.9 rgb Light] }]
    }
    scale Size
  }
  finish { emission 1 diffuse 0 }
#end

// Cuts Shape from a sheet of glass; higher layers cover lower ones.
#macro Glass(Shape, Layer)
  box { <-0.3, 0, 0>, <0.3, 1, 0.0001> translate -z * (0.04 + Layer * 0.0003) clipped_by { Shape } }
#end

#macro Disc(Centre, Size)
  cylinder { Centre - z, Centre + z, Size }
#end

#macro Hill(Centre, Size, Layer, Light)
  object { Glass(Disc(Centre, Size + 0.009), Layer) Glow(Soot) }
  object { Glass(Disc(Centre, Size), Layer + 1) Panes(Pine, Light, 0.07) }
#end

#declare Picture = union {
  object { Glass(Opening(0), 2) Panes(Mix(Indigo, Azure, 0.25), Azure * 1.2, 0.065) }
  object { Glass(object { Star(12, 0.195, 0.09) translate Sun_Centre }, 3) Glow(Soot) }
  object { Glass(object { Star(12, 0.168, 0.078) translate Sun_Centre }, 4) Glow(Amber * <1, 0.75, 0.5>) }
  object { Glass(Disc(Sun_Centre, 0.074), 5) Glow(Soot) }
  object { Glass(Disc(Sun_Centre, 0.066), 6) Glow(Mix(Amber, Ivory, 0.45) * 1.2) }
  Hill(<0.13, 0.14, 0>, 0.22, 7, Emerald)
  Hill(<-0.13, 0.1, 0>, 0.23, 9, Moss * 2.2)
  clipped_by { Opening(0.042) }
}

#macro Dressed_Stone(Low, High)
  object { Bevel_Box(Low, High, 0.009) Stone(Limestone * Between(0.75, 1)) }
#end

#declare Surround = union {
  #for (Side, -1, 1, 2)
    union {
      #for (I, 0, 3)
        Dressed_Stone(<Half, Sill + 0.095 * I, -0.06>, <Half + 0.07 + 0.035 * mod(I + 1, 2), Sill + 0.095 * (I + 1), 0>)
      #end
      #for (I, 0, 3)
        object {
          Dressed_Stone(<Radius, -0.05, -0.06 - I * 0.001>, <Radius + 0.075, 0.05, 0>)
          rotate z * (8.5 + 17 * I) translate <Half - Radius, Spring, 0>
        }
      #end
      scale <Side, 1, 1>
    }
  #end
  Dressed_Stone(<-0.04, 0.85, -0.075>, <0.04, 0.965, 0>)
  Dressed_Stone(<-0.34, Sill - 0.06, -0.085>, <0.34, Sill, 0>)
}

Shoot_Wall(union {
  object { Stone_Wall }
  union {
    object { Glass(Opening(-0.01), 0) Panes(Crimson, Ruby, 0.055) }
    object { Glass(Opening(0.034), 1) Glow(Soot) }
    object { Picture }
    object { Surround }
    translate x / 2
  }
})
