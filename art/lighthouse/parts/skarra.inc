// The island as the screens show it, in metres: a stack of basalt columns with turf on top, the tower and the house.
// The sea is at y = 0, and the tower stands over the origin.
#include "lighthouse/parts/modelling.inc"

#declare Plateau = 15;
#declare Gallery = 27;
#declare Lamp_Height = Plateau + Gallery + 3.2;

// 0 at the water's edge, and 1 where the turf begins.
#declare Inland = function(x, z) {
  max(3.3 * (1 - sqrt(pow((x - 22) / 47, 2) + pow(z / 30, 2))) + 1.1 * (Noise(x / 7, 2, z / 11) - 0.5),
      0.42 - sqrt(pow(x + 33, 2) + pow(z + 6, 2)) / 11, 0.22 - sqrt(pow(x + 18, 2) + pow(z + 30, 2)) / 22,
      0.17 - sqrt(pow(x + 46, 2) + pow(z + 2, 2)) / 20)
}
#declare Land_Height = function(x, z) {
  Plateau * (0.42 * Clamp(Inland(x, z) / 0.75) + 0.46 * Ease((Inland(x, z) - 0.62) * 5)
      + 0.12 * Clamp(Inland(x, z) - 0.7))
  * (1 - 0.2 * Ease((x - 6) / 16))
}

#macro Basalt_Column(X, Top, Z, Radius)
  prism {
    -40, 0, 7 #for (I, 0, 6) , <cos(mod(I, 6) * pi / 3), sin(mod(I, 6) * pi / 3)> * Radius #end
    rotate y * Between(-12, 12)
    pigment {
      wrinkles color_map { [0.25 rgb 0.09] [0.75 rgb Between(0.14, 0.3)] } scale Radius * <1, 1.6, 1> Elsewhere()
    }
    normal { wrinkles 0.45 scale Radius * 0.7 }
    finish { specular 0.2 roughness 0.04 ambient 0 }
    translate <X, Top, Z>
  }
#end

#macro Island()
  #for (I, -40, 56)
    #for (J, -26, 8)
      #local X = I * 1.3;
      #local Z = (J + mod(I + 40, 2) / 2) * 1.5;
      #if (Inland(X, Z) > 0 & Inland(X, Z) < 1.15)
        Basalt_Column(X, Land_Height(X, Z) + Between(-0.6, 0.4) - 3 * pow(Noise(X / 3, 5, Z / 3), 3), Z,
            Between(0.8, 1.15))
      #end
    #end
  #end
  height_field {
    function 200, 120 {
      (Inland(100 * x - 26, 30 - 60 * y) > 0.85)
      * (Land_Height(100 * x - 26, 30 - 60 * y) + 0.9 * Noise(40 * x, 24 * y, 0)) / 20
    }
    smooth water_level 0.45 scale <100, 20, 60> translate <-26, 0, -30>
    Mottle(Srgb(70, 92, 76), Srgb(112, 128, 100), 3, 0)
  }
#end

// Glass is the lantern's texture.
#macro Tower(Glass)
  union {
    union {
      cone { -2 * y, 5, y * 5, 4.2 } cone { y * 5, 4.2, y * Gallery, 3.1 }
      texture {
        pigment {
          gradient y scale Gallery + 1
          color_map {
            #for (Band, 0, 4)
              #for (Edge, 0, 1) [(Band + Edge) / 5.2 rgb (mod(Band, 2) ? Madder * 0.9 : Chalk)] #end
            #end
          }
        }
        normal { wrinkles 0.12 scale <1.4, 0.5, 1.4> }
      }
    }
    cone { y * (Gallery - 1.6), 3.15, y * (Gallery - 0.3), 4.2 }
    cylinder { y * (Gallery - 0.3), y * Gallery, 4.5 }
    cylinder { y * Gallery, y * (Gallery + 1.5), 2.7 }
    union {
      Hoop(1.3, 4.35, 0.08) Hoop(0.7, 4.35, 0.05) Hoop(4.9, 2.6, 0.2)
      #for (Turn, 0, 359, 30)
        cylinder { <4.35, 0, 0>, <4.35, 1.3, 0>, 0.07 rotate y * Turn }
        #for (Lean, -30, 30, 60)
          cylinder { <2.6, 1.5, 0>, vrotate(<2.6, 4.9, 0>, y * Lean), 0.055 rotate y * Turn }
        #end
      #end
      Ellipsoid(y * 3.1, <1, 1.6, 1>)
      translate y * Gallery pigment { rgb Tar }
    }
    cylinder { y * (Gallery + 1.5), y * (Gallery + 4.9), 2.5 open hollow texture { Glass } no_shadow }
    union {
      intersection { Ellipsoid(<0, 0, 0>, <2.75, 2.4, 2.75>) plane { -y, 0 } }
      sphere { y * 2.8, 0.55 } cone { y * 3, 0.12, y * 5.2, 0.04 }
      translate y * (Gallery + 4.9) Worn(Sea_Green, 0.5)
    }
    #for (Y, 7.6, 24, 5.35)
      box { <-0.4, 0, -0.1>, <0.4, 1.5, 1> translate <0, Y, 0.05 * Y - 4.45> rotate y * 20 pigment { rgb Tar * 0.5 } }
    #end
    pigment { rgb Chalk } translate y * Plateau
  }
#end

#macro House()
  union {
    prism { -7, 7, 6, <0, -3>, <6.6, -3>, <9.2, 0>, <6.6, 3>, <0, 3>, <0, -3> rotate z * 90 }
    #for (Side, -1, 1, 2)
      box {
        <-7.2, 0, 0>, <7.2, 0.25, 4.5> rotate x * 41 rotate y * (90 + 90 * Side) translate y * 9.25 Worn(Navy, 0.3)
      }
      box { <-0.6, 8, -0.7>, <0.6, 11, 0.7> translate x * 6.3 * Side }
      cylinder { y * 11, y * 11.8, 0.25 translate x * 6.3 * Side }
    #end
    #for (X, -4.4, 4.4, 4.4)
      box {
        <X - 0.7, 3.7, -3.05>, <X + 0.7, 5.7, -3> #if (X < 0) Glow(Lamplight * <1.3, 1, 0.6>) #else
        pigment { rgb Tar } #end
      }
    #end
    box { <-4.48, 3.7, -3.1>, <-4.32, 5.7, -3> pigment { rgb Tar } }
    box { <-5.1, 4.62, -3.1>, <-3.7, 4.78, -3> pigment { rgb Tar } }
    light_source { <-4.4, 4.7, -4.6> rgb Lamplight * <0.8, 0.55, 0.25> fade_distance 1.5 fade_power 3 }
    pigment { rgb Chalk } rotate y * -16 translate <16, Plateau - 4, -8>
  }
#end

#macro Skarra(Glass)
  union { Island() Tower(Glass) House() }
#end
