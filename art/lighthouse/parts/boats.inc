// A clinker-built rowing boat, whole or wrecked, and the mail steamer. The boat is 400 cm long, with its bow at -z.
#include "lighthouse/parts/modelling.inc"

// Length runs from 0 at the stem to 1 at the transom, and Girth from 0 at the keel to 1 at the gunwale.
#macro Hull_Point(Side, Length, Girth)
  #local Beam = 2 + 72 * pow(sin(pi * 0.82 * Length), 0.75);
  #local Sheer = 56 + 62 * pow(Length - 0.6, 2);
  <Side * Beam * sin(Girth * pi / 2), Sheer * (0.25 * Girth + 0.75 * (1 - cos(Girth * pi / 2))),
   400 * Length - 200 + 42 * pow(1 - Girth, 2.5) * pow(1 - Length, 4)>
#end

// One of seven planks, whose lower edge laps over the one below.
#macro Strake(Side, Number, From, To)
  #local Grid = array[17][3];
  #for (I, 0, 16)
    #local Length = From + (To - From) * pow(I / 16, 1.3);
    #for (J, 0, 2)
      #local Grid[I][J] = Hull_Point(Side, Length, (Number + J / 2) / 7) + <Side, -0.9, 0> * (2 - J) * 1.2;
    #end
  #end
  Surface(Grid)
#end

// A timber that follows the hull between two places, each <length, girth>.
#macro Hull_Timber(Side, From, To, Radius, Inset)
  #for (I, 0, 12)
    #local Place = From + (To - From) * I / 12;
    #local Here = Hull_Point(Side, Place.x, Place.y) * <1 - Inset, 1, 1> + y * Inset * 60 * (1 - Place.y);
    sphere { Here, Radius }
    #if (I > 0) cylinder { There, Here, Radius } #end
    #local There = Here;
  #end
#end

#macro Oar()
  union {
    cylinder { 0, z * 200, 2.4 }
    Ellipsoid(z * 225, <7, 1.5, 48>)
    Timber(Deal * 1.3, z)
  }
#end

#macro Rowing_Boat()
  union {
    #for (Side, -1, 1, 2)
      #for (Number, 0, 6)
        #local Colour = (Number = 6 ? Sea_Green : (Number < 3 ? Madder * 0.7 : Chalk * 0.9));
        object { Strake(Side, Number, 0, 1) Timber(Colour, z) }
        object { Strake(Side, Number, 0.02, 1) scale <0.95, 0.96, 0.995> translate y * 2.5 Timber(Deal * 0.8, z) }
        triangle {
          Hull_Point(Side, 1, Number / 7), Hull_Point(Side, 1, (Number + 1) / 7), <0, 66, 200> Timber(Mahogany, x)
        }
      #end
      Hull_Timber(Side, <0, 1>, <1, 1>, 3, 0)
      #for (Length, 0.1, 0.95, 0.085) Hull_Timber(Side, <Length, 0>, <Length, 0.97>, 1.7, 0.08) #end
      cylinder { 0, y * 12, 1.5 translate Hull_Point(Side, 0.6, 1) }
      object { Oar() rotate <3, 180 - 3 * Side, 0> translate <38 * Side, 66, 130> }
    #end
    Hull_Timber(0, <0, 0>, <0, 1.08>, 4, 0)
    #for (Length, 0.25, 0.95, 0.23)
      #local Edge = Hull_Point(1, Length, 0.85);
      Board(<-Edge.x + 3, Edge.y, Edge.z - 12>, Edge + <-3, 3, 12>, Deal, x)
    #end
    Timber(Mahogany * 1.3, z)
  }
#end

#macro Wrecked_Boat()
  union {
    #local Left = array[7] { 0.9, 0.8, 0.5, 0.36, 0.3, 0.36, 0.33 }
    #for (Side, -1, 1, 2)
      #for (Number, 0, 6)
        object {
          Strake(Side, Number, 0, Left[Number] * Between(0.9, 1.1))
          Timber((Number > 3 ? Srgb(74, 104, 112) : Driftwood * 0.5), z)
        }
      #end
      Hull_Timber(Side, <0, 1>, <0.45 - 0.08 * Side, 1>, 2.6, 0)
      #for (Length, 0.12, 0.97, 0.085)
        Hull_Timber(Side, <Length, 0>, <Length, (Length > 0.4 ? Between(0.75, 1.15) : 1)>, 2.6, 0.07)
      #end
      #for (I, 0, 6)
        #local Top = Hull_Point(Side, 0.37 + 0.085 * I, Between(0.7, 0.95));
        object { Frond(Top, Top - y * 15, Top - y * Between(20, 40), 4) Wet_Kelp() }
      #end
    #end
    Hull_Timber(0, <0, 0>, <0, 1.15>, 4, 0)
    Hull_Timber(0, <0, 0>, <1, 0>, 4, 0)
    Timber(Driftwood * 0.7, y)
  }
#end

// Broadside, in metres: 90 long, with her bow at -x and her waterline at y = 0.
#macro Steamer()
  union {
    #local Grid = array[25][2];
    #for (I, 0, 24)
      #local T = I / 12 - 1;
      #local Beam = -6 * sqrt(1 - pow(abs(T), 3));
      #local Grid[I][0] = <T * (T > 0 ? 41 : 44), 0, Beam>;
      #local Grid[I][1] = <T * 45, 6 + T * T * (T > 0 ? 1 : 2.2), Beam>;
      #if (I > 0) cylinder { Grid[I - 1][1], Grid[I][1], 0.16 Worn(Chalk * 0.6, 0) } #end
    #end
    object { Surface(Grid) pigment { rgb Srgb(34, 40, 50) } }
    box { <-22, 5, -5>, <26, 8.6, 5> }
    box { <-19, 8.6, -4>, <16, 11.2, 4> }
    box { <-19.5, 11.2, -3>, <-14, 13.6, 3> }
    box { <-23, 8.5, -5.6>, <27, 8.8, 5.6> }
    #for (X, -8, 22, 7.5) Ellipsoid(<X, (X < 16 ? 12 : 9.6), -4>, <2.6, 0.7, 1>) #end
    union {
      #for (X, -36, 36, 2)
        sphere { <X, 4.6, -6.2>, 0.36 }
        #if (abs(X) < 30 & rand(Dice) < 0.7) sphere { <X, 2.8, -6.2>, 0.32 } #end
      #end
      #for (X, -20.5, 24, 2.2) box { <X, 6.8, -5.1>, <X + 1, 7.9, -5> } #end
      #for (X, -17.5, 14, 2.6) box { <X, 9.6, -4.1>, <X + 1, 10.5, -4> } #end
      sphere { <-28.6, 21, -1>, 0.5 }
      sphere { <32.5, 23, -1>, 0.5 }
      Glow(Lamplight)
    }
    sphere { <-17, 12.4, -3.2>, 0.5 Glow(Ruby) }
    #for (X, -6, 6, 12)
      cylinder { <X, 11, 0>, <X + 0.7, 18, 0>, 1.8 pigment { rgb Madder } }
      cylinder { <X + 0.7, 18, 0>, <X + 0.9, 20, 0>, 1.85 pigment { rgb Tar } }
    #end
    union {
      #for (X, -30, 31, 61)
        cone { <X, 6, 0>, 0.35, <X + 1.8, 26, 0>, 0.16 }
        #for (Foot, -13, 13, 26) cylinder { <X + 1.6, 24, 0>, <X + Foot, 7.5, 0>, 0.08 } #end
      #end
      pigment { rgb Tar * 2 }
    }
    pigment { rgb Srgb(120, 132, 148) }
  }
#end
