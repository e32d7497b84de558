// The lens, the fog bell and the tower's stores. They are seen from close by, so they have more pixels.
#include "lighthouse/parts/daylight.inc"
#declare Density = 300;

// Ground glass whose colour depends on which way each prism faces.
#macro Prisms(Lit)
  texture {
    pigment {
      slope <0.15, 0.55, -1>
      #if (Lit)
        color_map {
          [0.5 rgb Srgb(150, 84, 28)] [0.7 rgb Srgb(248, 190, 90)] [0.84 rgb Srgb(255, 238, 184)] [0.95 rgb 1]
        }
      #else
        color_map { [0.5 rgb Srgb(14, 28, 34)] [0.8 rgb Srgb(44, 88, 92)] [0.94 rgb Srgb(104, 156, 152)]
                    [1 rgb Srgb(200, 228, 222)] }
      #end
    }
    finish { emission (Lit ? 1 : 0.55) diffuse (Lit ? 0 : 0.4) specular 0.7 roughness 0.006 }
  }
#end

// A beehive of prisms round a belt of six bull's-eyes.
#macro Lens(Lit, Turn)
  union {
    object {
      Turned(array[8] { <44, 0>, <44, 6>, <34, 10>, <24, 18>, <20, 48>, <28, 56>, <30, 62>, <46, 68> })
      Worn(Sea_Green * 0.5, 0.4)
    }
    Hoop(7, 43, 2.2) Hoop(19, 24, 2) Hoop(48, 21, 2)
    cylinder { y * 68, y * 76, 52 }
    union {
      #for (Tooth, 0, 355, 7.5) box { <50, 69, -1.6>, <54, 74, 1.6> rotate y * Tooth } #end
      union {
        #for (I, 0, 4) Hoop(80 + 6.5 * I, 42 + 13 * sin(I * 0.36), 4) #end
        #for (I, 0, 9) Hoop(181 + 57 * sin(I * 0.135), 55 * cos(I * 0.145), 3.8) #end
        cylinder { y * 78, y * 180, 43 }
        Ellipsoid(y * 180, <52, 55, 52>)
        #for (Panel, 0, 300, 60)
          union {
            object { Ellipsoid(0, <9, 9, 5>) #if (Lit) Glow(<1, 1, 1>) #end }
            #for (Radius, 11.5, 46, 5.4) Ring(z * Radius * 0.04, Radius, 3.3) #end
            clipped_by { box { <-29, -33, -9>, <29, 33, 9> } }
            translate <0, 144, -51> rotate y * Panel
          }
        #end
        Prisms(Lit)
      }
      #for (Rib, 30, 330, 60)
        union {
          Taper(<0, 76, -46>, <0, 92, -60>, <0, 111, -60>, 1.7, 1.7)
          cylinder { <0, 111, -60>, <0, 178, -60>, 2 }
          Taper(<0, 178, -60>, <0, 228, -57>, <0, 239, -14>, 1.7, 1.7)
          rotate y * Rib
        }
      #end
      rotate y * Turn
    }
    Hoop(111, 58, 2.4) Hoop(177, 58, 2.4)
    Turned(array[4] { <19, 235>, <17, 241>, <6, 245>, <2, 251> })
    texture { Bright_Brass } Placed(0)
  }
#end

#macro Draw_lens() Prop(1, 170, 350)
  Lens(false, 0)
#end

#macro Draw_lens_lit() Prop(4, 170, 350)
  Lens(true, 60 * Phase)
#end

#macro Draw_bell() Prop(4, 240, 290)
  #local Swings = array[4] { 0, 22, 6, -22 }
  union {
    #for (Side, -1, 1, 2)
      Board(<76 * Side - 7, 0, -7>, <76 * Side + 7, 186, 7>, Mahogany * 0.8, y)
      Board(<76 * Side - 10, 0, -36>, <76 * Side + 10, 12, 36>, Mahogany * 0.8, z)
      union { Board(<-4, -24, -4>, <4, 24, 4>, Mahogany * 0.8, y) rotate z * 45 * Side translate <56 * Side, 168, 0> }
      sphere { <76 * Side, 190, -9>, 2.6 texture { Black_Iron } }
    #end
    Board(<-92, 182, -9>, <92, 198, 9>, Mahogany * 0.9, x)
    union {
      sor {
        9, <50, -104>, <46, -98>, <39, -86>, <30, -66>, <26, -42>, <24, -28>, <18, -19>, <3, -15>, <0, -14>
        texture { Bright_Brass }
      }
      Hoop(-97, 45, 2.4) Hoop(-84, 38, 1.2) Hoop(-40, 26, 1.1) Hoop(-33, 25, 1.1)
      union { Ring(-8 * y, 8, 3) box { <-5, -2, -11>, <5, 10, 11> } texture { Black_Iron } }
      texture { Bright_Brass } rotate z * Swings[Frame] translate y * 178
    }
    Placed(0)
  }
#end

#macro Oil_Can(Paint)
  union {
    object { Turned(array[5] { <15, 0>, <15, 34>, <5, 46>, <4, 52>, <5.5, 53> }) texture { Paint } }
    Hoop(1.5, 15, 1) Hoop(34, 15, 1)
    Taper(<5, 47, 0>, <30, 48, 0>, <15, 20, 0>, 1.1, 1.1)
    cone { <-11, 30, 0>, 2.8, <-26, 50, 0>, 1 }
    texture { Bright_Brass }
  }
#end

#macro Draw_oil_cans() Prop(1, 150, 100)
  union {
    object { Oil_Can(Worn(Madder, 0.4)) scale 1.2 translate <-20, 0, 10> }
    object { Oil_Can(Worn(Sea_Green, 0.4)) rotate y * 150 translate <24, 0, 4> }
    object { Oil_Can(Bright_Brass) scale 0.65 rotate y * 20 translate <0, 0, -20> }
    Placed(0)
  }
#end

#macro Draw_barrel() Prop(1, 100, 135)
  union {
    #local Bulge = function(y) { 33 - pow(y - 45, 2) / 300 }
    #for (Stave, 0, 19)
      #local Grid = array[2][10];
      #for (J, 0, 9) #for (I, 0, 1)
        #local Grid[I][J] = vrotate(<Bulge(10 * J), 10 * J, 0>, y * (18 * Stave + 16.8 * I));
      #end #end
      object { Surface(Grid) Timber(Deal * Between(0.55, 0.8), y) }
    #end
    cylinder { 0, y * 86, 25.5 Timber(Deal * 0.6, x) }
    cylinder { y * 20, y * 70, 30 pigment { rgb Soot } }
    #local Hoops = array[4] { 4, 24, 61, 81 }
    #for (I, 0, 3)
      cone {
        y * Hoops[I], Bulge(Hoops[I]) + 0.6, y * (Hoops[I] + 5), Bulge(Hoops[I] + 5) + 0.6 open texture { Black_Iron }
      }
    #end
    Placed(0)
  }
#end

#macro Crate(Size)
  union {
    box { <-1, 0, -1> * (Size / 2 - 1), <Size / 2 - 1, Size - 1, Size / 2 - 1> pigment { rgb Soot } }
    #for (I, 0, 3)
      #local Low = Size * I / 4;
      Board(<-Size / 2, Low, -Size / 2>, <Size / 2, Low + Size / 4 - 0.8, Size / 2>, Deal * Between(0.75, 1.1), x)
    #end
    #for (X, -1, 1, 2) #for (Z, -1, 1, 2)
      #local Corner = <X, 0, Z> * (Size / 2 - 2.5);
      Board(Corner - <4, 0, 4>, Corner + <4, Size, 4>, Deal * 0.6, y)
    #end #end
    object { Ring(<0, Size / 2, -Size / 2>, Size / 7, 0.9) pigment { rgb Tar * 2 } }
  }
#end

#macro Draw_crates() Prop(1, 200, 170)
  union {
    object { Crate(64) rotate y * 20 translate x * -32 }
    object { Crate(50) rotate y * -18 translate <38, 0, -6> }
    object { Crate(46) rotate y * -28 translate <-24, 64, 0> }
    Placed(0)
  }
#end

#macro Draw_wall_lamp() Prop(1, 70, 110)
  union {
    Turned(array[6] { <0.5, 0>, <2.5, 3>, <9, 7>, <10, 12>, <4, 16>, <5, 19> })
    object { Ellipsoid(y * 28, <7.5, 11, 7.5>) Lit_Glass(1) }
    Turned(array[4] { <17, 39>, <6, 46>, <3, 50>, <0.8, 52> })
    #for (Side, -1, 1, 2) Taper(<9 * Side, 10, 0>, <22 * Side, 24, 0>, <12 * Side, 42, 0>, 0.9, 0.9) #end
    #for (Link, 0, 5) object { Ring(0, 2, 0.7) rotate y * 60 * mod(Link, 2) translate y * (54 + 3.4 * Link) } #end
    cone { y * 72, 2, y * 75, 7 }
    texture { Bright_Brass } Placed(0)
  }
#end

#macro Draw_telescope() Prop(1, 160, 220)
  union {
    #for (Turn, 25, 265, 120)
      union {
        cone { x * 42, 1.5, <4, 120, 0>, 2.6 Timber(Mahogany * 1.3, y) }
        cylinder { y * 58, <23, 60, 0>, 0.7 }
        rotate y * Turn
      }
    #end
    Turned(array[4] { <7, 116>, <7, 122>, <2.5, 124>, <2.5, 134> })
    union {
      Turned(array[8] { <2, -56>, <2, -42>, <3.2, -41>, <3.2, -24>, <4.6, -23>, <5, 40>, <6, 41>, <6, 54> })
      cylinder { -y * 14, y * 24, 5.3 Worn(Mahogany * 0.6, 0.2) }
      rotate z * 76 translate y * 137
    }
    texture { Bright_Brass } Placed(-15)
  }
#end
