// The keepers' furniture and keepsakes. They are seen from close by, so they have more pixels.
#include "lighthouse/parts/daylight.inc"
#declare Density = 300;

#declare China = Glaze(Chalk)
#declare Willow_Blue = Srgb(70, 100, 160);

#macro Turned_Leg(At, Tall, Colour)
  object {
    Turned(array[9] { <1.8, 0>, <2.6, 0.06>, <1.8, 0.1>, <3.6, 0.6>, <2, 0.68>, <3.6, 0.73>, <2.2, 0.78>, <3.4, 0.8>,
        <3.4, 1> })
    scale <1, Tall, 1> translate At Timber(Colour, y)
  }
#end

#macro Four_Legs(X, Z, Tall, Colour)
  #for (Across, -1, 1, 2) #for (Back, -1, 1, 2) Turned_Leg(<X * Across, 0, Z * Back>, Tall, Colour) #end #end
#end

// Seen from higher than other things, as a table is by somebody who stands at it.
#macro From_Above(Angle)
  rotate y * Angle rotate x * -10 translate y * 6 scale Centimetre
#end

#macro Place_Setting()
  union {
    cone { 0, 9, y * 1.6, 13 }
    object { Hoop(1.6, 11, 1) Glaze(Willow_Blue) }
    cone { <17, 0, 12>, 2.8, <17, 7, 12>, 4.2 }
    object { Hoop(5.5, 3.8, 0.6) translate <17, 0, 12> Glaze(Willow_Blue) }
    #for (Side, -1, 1, 2) cylinder { <16.5 * Side, 0.6, -10>, <16.5 * Side, 0.6, 6>, 0.8 Glaze(<0.5, 0.5, 0.5>) } #end
    texture { China }
  }
#end

#macro Draw_table() Prop(1, 220, 170)
  union {
    Four_Legs(64, 34, 72, Mahogany)
    Board(<-66, 61, -36>, <66, 72, 36>, Mahogany * 0.8, x)
    Board(<-76, 72, -44>, <76, 76, 44>, Deal * 0.8, x)
    box { <-20, 56, -44.6>, <20, 76.3, 44.6> Worn(Madder, 0) }
    object { Place_Setting() translate <0, 76.4, -27> }
    #for (Side, -1, 1, 2) object { Place_Setting() rotate y * 90 * Side translate <-56 * Side, 76, 0> } #end
    union { // the teapot
      Ellipsoid(y * 7, <9, 7.5, 9>) sphere { y * 15.5, 1.6 } Ring(<10, 8, 0>, 4.5, 0.9)
      Taper(<-7, 5, 0>, <-13, 6, 0>, <-15, 13, 0>, 1.8, 0.9)
      Glaze(Mahogany * 0.7) translate <-14, 76, 18>
    }
    object { Ellipsoid(<20, 80, 20>, <13, 7, 9>) Worn(Ochre * 0.7, 0) }
    From_Above(0)
  }
#end

#macro Draw_chair() Prop(1, 90, 150)
  union {
    Four_Legs(18, 17, 44, Deal * 0.6)
    superellipsoid { <0.5, 0.5> scale <23, 2.2, 22> translate y * 45 }
    cylinder { <-18, 18, -17>, <18, 18, -17>, 1.2 }
    #for (I, -3, 3) cylinder { <6 * I, 45, 18>, <7 * I, 93, 25>, (abs(I) = 3 ? 1.9 : 1) } #end
    superellipsoid { <0.4, 0.4> scale <25, 5, 1.8> translate <0, 94, 25> }
    Timber(Deal * 0.7, x) Placed(28)
  }
#end

// Lies on y = 0, with lines of writing.
#macro Written_Page(Wide, Long)
  union {
    box { <-Wide / 2, 0, -Long / 2>, <Wide / 2, 0.4, Long / 2> pigment { rgb Ivory } finish { emission 0.1 } }
    #for (Z, -0.32, 0.38, 0.115)
      #local X = -0.38;
      #while (X < 0.25)
        #local Word = Between(0.1, 0.22);
        box { <X * Wide, 0, Z * Long>, <(X + Word) * Wide, 0.45, (Z + 0.03) * Long> pigment { rgb Navy * 2 } }
        #local X = X + Word + 0.05;
      #end
    #end
  }
#end

#macro Draw_desk() Prop(1, 190, 180)
  union {
    Four_Legs(54, 24, 62, Mahogany)
    Board(<-58, 58, -28>, <58, 76, 28>, Mahogany, x)
    Board(<-62, 76, -31>, <62, 79, 31>, Mahogany * 1.3, x)
    Board(<-60, 79, 16>, <60, 102, 30>, Mahogany, x)
    #for (X, -56, 40, 19) box { <X, 85, 15.8>, <X + 16.5, 99, 17> pigment { rgb Soot } } #end
    #for (X, -27, 27, 54)
      Board(<X - 24, 61, -29.5>, <X + 24, 73, -27>, Mahogany * 1.4, x)
      sphere { <X, 67, -31>, 2 texture { Bright_Brass } }
    #end
    union {
      box { <-27, -2.5, -18>, <27, -0.5, 18> Worn(Madder * 0.7, 0) }
      #for (Side, -1, 1, 2) object { Written_Page(24, 33) rotate z * 4 * Side translate <12.4 * Side, 0.6, 0> } #end
      rotate x * -24 translate <-6, 89, -10>
    }
    cone { <40, 79, -6>, 4.5, <40, 86, -6>, 2.4 Glaze(Navy * 0.4) }
    cone { <40, 85, -6>, 0.7, <47, 104, -6>, 0.5 Worn(Chalk, 0) }
    Board(<-52, 102, 17>, <-24, 106, 30>, Sea_Green, x)
    Board(<-49, 106, 17>, <-26, 109, 30>, Madder, x)
    From_Above(8)
  }
#end

// A mattress along x with a pillow at its left end, under a cover that hangs down in front.
#macro Bedding(Height, Cover)
  superellipsoid { <0.25, 0.4> scale <92, 9, 41> translate y * (Height - 9) Worn(Chalk, 0) }
  superellipsoid {
    <0.5, 0.9> scale <17, 30, 7> rotate x * 90 rotate z * -18 translate <-72, Height + 7, 0> Worn(Chalk, 0)
  }
  #local Grid = array[37][17];
  #for (I, 0, 36)
    #for (J, 0, 16)
      #local Over = max(0, 7 - J);
      #local Grid[I][J] = <-48 + 3.9 * I, Height + 1 + 3 * Noise(I / 5, J / 3, 0) - 0.55 * Over * min(Over + 1, 8),
                           (Over ? -39 - 4 * sqrt(Over) + 0.35 * Over * sin(I * 0.9) : -39 + 9 * (J - 7))>;
    #end
  #end
  object { Surface(Grid) texture { Cover } }
#end

#macro Draw_bed() Prop(1, 280, 190)
  #local Quilt = texture {
    pigment {
      cells scale 17 translate y * 8
      color_map { [0.3 rgb Madder] [0.3 rgb Chalk * 0.7] [0.6 rgb Chalk * 0.7] [0.6 rgb Navy * 2.4] [0.8 rgb Navy * 2.4]
                  [0.8 rgb Sea_Green] }
    }
  }
  union {
    Bedding(58, Quilt)
    #for (Side, -1, 1, 2)
      #local Top = 98 - 14 * Side;
      #for (Z, -42, 42, 14)
        cylinder { <96 * Side, (abs(Z) = 42 ? 0 : 36), Z>, <96 * Side, Top - 6, Z>, (abs(Z) = 42 ? 2.2 : 1.1) }
        #if (abs(Z) = 42) sphere { <96 * Side, Top - 2, Z>, 4.2 texture { Bright_Brass } } #end
      #end
      cylinder { <96 * Side, Top - 8, -42>, <96 * Side, Top - 8, 42>, 1.6 texture { Bright_Brass } }
    #end
    box { <-96, 35, -42>, <96, 40, 42> }
    texture { Black_Iron } translate y * 6 Placed(24)
  }
#end

#macro Draw_bunk() Prop(1, 280, 250)
  #local Blanket = texture {
    pigment {
      gradient x scale 105
      color_map { [0.66 rgb Blue_Slate] [0.66 rgb Madder] [0.73 rgb Madder] [0.73 rgb Blue_Slate] }
    }
  }
  union {
    #for (Level, 50, 130, 80)
      Bedding(Level, Blanket)
      Board(<-96, Level - 26, -43>, <96, Level - 12, 43>, Deal * 0.6, x)
      #for (X, -96, 96, 192) Board(<X - 2, Level - 20, -42>, <X + 2, Level + 20, 42>, Deal * 0.7, z) #end
    #end
    #for (X, -96, 96, 192) #for (Z, -43, 43, 86) Board(<X - 4, 0, Z - 4>, <X + 4, 160, Z + 4>, Deal * 0.6, y) #end #end
    Placed(18)
  }
#end

#macro Draw_sea_chest() Prop(1, 140, 100)
  union {
    #for (Y, 4, 32, 14) Board(<-45, Y, -23>, <45, Y + 13.6, 23>, Sea_Green * 0.8, x) #end
    Board(<-47, 0, -25>, <47, 6, 25>, Tar * 1.6, x)
    superellipsoid { <0.15, 0.5> scale <47, 6, 26> translate y * 50 Timber(Mahogany * 1.2, x) }
    #for (X, -32, 32, 64) Bevel_Box(<X - 2.5, 0, -26.3>, <X + 2.5, 56.5, 26.3>, 1) #end
    object { Bevel_Box(<-5, 35, -26.5>, <5, 49, -22>, 1) texture { Bright_Brass } }
    sphere { <0, 40, -26>, 1.5 }
    torus { 7, 1.6 rotate z * 90 translate <47, 28, 0> Worn(Hemp, 0) }
    texture { Black_Iron } Placed(22)
  }
#end

#macro Draw_toy_boat() Prop(1, 70, 80)
  union {
    intersection { Ellipsoid(y * 12, <22, 10, 7>) plane { y, 12 } Glaze(Madder * 1.4) }
    intersection { Ellipsoid(y * 12, <22.4, 10, 7.4>) box { <-30, 10.2, -9>, <30, 12.2, 9> } Glaze(Chalk) }
    #for (X, -9, 9, 18) Board(<X - 1.5, 0, -6>, <X + 1.5, 5, 6>, Deal, z) #end
    cylinder { <-5, 12, 0>, <-5, 52, 0>, 0.7 Worn(Deal, 0) }
    cylinder { <-5, 15, 0>, <20, 16, -3>, 0.6 Worn(Deal, 0) }
    polygon { 5, <-4, 16>, <19, 17>, <10, 48>, <-4, 41>, <-4, 16> Worn(Ivory, 0) }
    triangle { <-6.5, 46, 0>, <-6.5, 15, -3>, <-23, 14, 0> Worn(Ivory * 0.85, 0) }
    triangle { <-5, 52, 0>, <-5, 48, 0>, <3, 51, 0> Worn(Madder * 1.6, 0) }
    Placed(8)
  }
#end

#macro Small_Table()
  union {
    cylinder { y * 68, y * 71, 25 }
    Turned(array[7] { <4, 16>, <5, 26>, <2.4, 34>, <4.4, 44>, <2.2, 54>, <3, 64>, <7, 68> })
    #for (Turn, 30, 270, 120) object { Taper(y * 22, <15, 20, 0>, <22, 1.5, 0>, 2.6, 1.6) rotate y * Turn } #end
    cylinder { y * 71, y * 71.3, 17 Worn(Chalk, 0) }
    Timber(Mahogany * 1.2, y)
  }
#end

// Davy beside the Wren.
#macro Sepia_Boy()
  union {
    object { Ellipsoid(<4, 14, 0.1>, <7.5, 5, 0.1>) clipped_by { plane { y, 13.5 } } pigment { rgb Walnut } }
    object { Ellipsoid(<-5.6, 23.6, -0.1>, <2, 2.3, 0.1>) pigment { rgb Ivory } }
    Ellipsoid(<-5.9, 24.6, 0>, <2.3, 2.2, 0.1>)
    Ellipsoid(<-5, 16.5, 0>, <3.6, 5.2, 0.1>)
    #for (X, -6.4, -3.5, 2.8) Ellipsoid(<X, 10, 0>, <1.3, 6, 0.1>) #end
    pigment { rgb Walnut * 0.3 } translate -z * 1.3
  }
#end

#macro Draw_photograph() Prop(1, 70, 145)
  union {
    Small_Table()
    union {
      object { Bevel_Box(<-15, 0, -1>, <15, 33, 1>, 0.5) texture { Bright_Brass } }
      box { <-12, 3, -1.1>, <12, 30, 0> pigment { rgb Sandstone * 0.8 } }
      Sepia_Boy()
      rotate x * 12 translate y * 71
    }
    Placed(10)
  }
#end

#macro Draw_oil_lamp() Prop(1, 70, 170)
  union {
    Small_Table()
    union {
      Turned(array[8] { <8, 0>, <6, 2.5>, <2, 5>, <2, 13>, <7, 16>, <7.5, 20>, <3, 23>, <4.5, 27> })
      sphere { y * 35, 10 Lit_Glass(1) }
      cylinder { y * 43, y * 52, 2.6 Lit_Glass(0.8) }
      texture { Bright_Brass } translate y * 71
    }
    Placed(0)
  }
#end

#macro Draw_candle() Prop(4, 40, 60)
  union {
    union {
      Turned(array[6] { <8, 0>, <9, 1.6>, <2, 2>, <1.6, 7>, <3, 8>, <3.6, 10> })
      Ring(<9.5, 4, 0>, 2.6, 0.6)
      texture { Bright_Brass }
    }
    cylinder { y * 10, y * 25, 2 pigment { rgb Ivory } finish { emission 0.3 } }
    object { Flame(5.5, 11, Phase) translate y * 25 }
    Placed(0)
  }
#end

#macro Draw_note() Prop(1, 70, 90)
  union {
    cylinder { y * 42, y * 46, 20 Timber(Deal * 0.6, x) }
    #for (Turn, 30, 270, 120)
      union { cone { x * 21, 1.7, <11, 42, 0>, 2.4 } cylinder { y * 17, <17, 17, 0>, 1.1 } rotate y * Turn }
    #end
    object { Written_Page(23, 30) rotate y * 14 rotate x * -26 translate y * 53.5 }
    Timber(Deal * 0.6, y) From_Above(0)
  }
#end
