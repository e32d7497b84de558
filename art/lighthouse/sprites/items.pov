// What the player carries.
#include "lighthouse/parts/daylight.inc"

// Along y, with its lens at y = 12.
#macro Electric_Torch()
  union {
    cylinder { -y * 10, y * 6, 2.1 Worn(Srgb(96, 48, 38), 0.3) }
    Turned(array[4] { <1.6, -12>, <2.3, -11.5>, <2.3, -9>, <2.1, -8.8> })
    Turned(array[6] { <2.1, 3>, <2.3, 3.2>, <2.3, 7.5>, <3.5, 10>, <3.7, 10.2>, <3.7, 12> })
    Hoop(7.3, 2.3, 0.2) Hoop(10.3, 3.6, 0.25) Hoop(11.9, 3.6, 0.25) Hoop(3.3, 2.25, 0.2)
    Bevel_Box(<-0.6, 1, -2.7>, <0.6, 5.5, 0>, 0.2)
    sphere { <0, 4.2, -2.7>, 0.55 }
    object { Ellipsoid(y * 12, <3.3, 2.2, 3.3>) Lit_Glass(1.2) }
    texture { Bright_Brass }
  }
#end

// Ends a model that is Size centimetres across, and makes it fill the frame.
#macro As_Icon(Size, Angle)
  rotate z * Angle scale 2 / Size translate y
#end

#macro Draw_item_torch() Strip(1, 48, 48)
  object { Electric_Torch() rotate x * -22 As_Icon(23, -45) }
#end

#macro Draw_item_key() Strip(1, 48, 48)
  union {
    object { Ring(0, 2.6, 0.65) scale <1.2, 1, 1> translate y * 6 }
    Limb(y * 3.4, 0.7, -y * 9, 0.6)
    Hoop(2.6, 0.7, 0.4) Hoop(-3.6, 0.6, 0.3)
    difference { Bevel_Box(<0, -8.2, -0.4>, <3.8, -4.6, 0.4>, 0.2) box { <2, -6.9, -1>, <4, -5.9, 1> } }
    texture { Bright_Brass } rotate y * 15 As_Icon(17, 45)
  }
#end

#macro Draw_item_clapper() Strip(1, 48, 48)
  union {
    Ring(y * 19, 3.4, 1.4)
    cone { y * 16, 1.6, -y * 8, 2.6 }
    sphere { -y * 11, 6.6 }
    cone { -y * 15, 2.2, -y * 23, 3 }
    Worn(Srgb(134, 132, 132), 0.6) As_Icon(40, -45)
  }
#end

#macro Handwriting(Left, Right, Top, Bottom)
  #for (Y, Top, Bottom, -2.4)
    #local X = Left;
    #while (X < Right - 2)
      #local End = min(Right, X + Between(2, 4.5));
      box { <X, Y, -0.1>, <End, Y + 0.6, 0> pigment { rgb Navy } }
      #local X = End + 0.9;
    #end
  #end
#end

#macro Draw_item_page() Strip(1, 48, 48)
  union {
    box {
      <-8.5, -11, 0>, <8.5, 11, 0.001>
      pigment {
        function { Clamp(0.62 + (y - x) / 22 + 0.3 * Noise(x / 2.4, y / 2.4, 0) - 0.15) * 0.99 }
        color_map { [0.16 rgbt 1] [0.16 rgb Soot] [0.24 rgb Walnut] [0.42 rgb Ochre * 0.8] [0.6 rgb Ivory] }
      }
    }
    Handwriting(-6.5, 6.5, 7.6, 0) Handwriting(-6.5, 1.5, -2, -7)
    As_Icon(26, 10)
  }
#end

#macro Draw_item_notebook() Strip(1, 48, 48)
  union {
    object { Bevel_Box(<-7.5, -10, -1.5>, <7.5, 10, -1>, 0.2) Worn(Madder, 0.2) }
    cylinder { <-7.3, -10, 0>, <-7.3, 10, 0>, 1.6 Worn(Madder * 0.5, 0.2) }
    box { <-7, -9.6, -1>, <7.2, 9.6, 1.5> pigment { rgb Ivory } finish { emission 0.3 } }
    box { <-4, 2, -1.6>, <3.4, 6.6, 0> pigment { rgb Ivory } }
    box { <-2.8, 4, -1.7>, <2.2, 4.6, 0> pigment { rgb Navy } }
    box { <4.6, -10.1, -1.7>, <5.6, 10.1, 0> pigment { rgb Tar } }
    union {
      cylinder { <-2, -8, -3>, <9, 3, -3>, 0.7 Glaze(Ochre) }
      cone { <-2, -8, -3>, 0.7, <-4, -10, -3>, 0.1 Worn(Ivory, 0) }
    }
    rotate y * 22 As_Icon(25, 10)
  }
#end

// The hand is modelled round the torch, whose switch is at -z, and the two are then pointed into the picture.
#macro Draw_torch_hand() Overlay(1, 200, 150)
  camera { location 0 direction z * 1.7 right x * 4 / 3 up y aperture 0.001 blur_samples 4 focal_point z * 40 }
  Sun(<-0.6, 0.8, -0.3>, <0.85, 0.88, 1> * 0.8)
  Sun(<-0.8, 0.3, 1>, Lamplight * 1.2)
  Sun(<0.5, 0.1, -1>, <0.6, 0.7, 1> * 0.2)
  Mirrored_Room()
  union {
    Electric_Torch()
    union {
      blob {
        threshold 0.5
        Lump(<3.4, -5, 0.4>, <2, 5, 3.6>) Muscle(<3, -10, -1>, <0.6, -3, -2.8>, 2)
            Sinew(<3.6, -8, 0>, <5.5, -15, 0.5>, 2.9)
        Sinew(<1, -4.5, -3>, <-0.3, -1, -3.5>, 1.2) Sinew(<-0.3, -1, -3.5>, <-0.3, 1.6, -3.7>, 1.05)
      }
      #for (Finger, 0, 3)
        #local Y = 0.8 - 2.2 * Finger;
        Taper(<3.6, Y - 1.8, 0>, <3.6, Y + 0.6, 3.8>, <-0.6, Y, 3.1>, 1.35, 1.15)
        Taper(<-0.6, Y, 3.1>, <-3.9, Y - 0.4, 2.2>, <-2.8, Y - 0.8, -1>, 1.2, 1.05)
      #end
      pigment { // knitted
        function { 0.5 + 0.49 * sin(9 * y + 2.5 * abs(sin(3 * (x - z)))) }
        color_map { [0 rgb Srgb(92, 94, 88)] [1 rgb Srgb(122, 122, 112)] }
      }
    }
    union {
      cone { <5, -13, 0.4>, 4, <9, -32, 4>, 5.4 }
      object { Limb(<5, -13.4, 0.4>, 4.1, <5.8, -16, 0.6>, 4.4) }
      Mottle(Navy * 0.6, Navy, 2, 0)
    }
    rotate y * 12 rotate x * 62 rotate y * -27 translate <-1, -3, 37>
  }
#end
