// Tobit, Agnes, Elias and Davy, standing on the origin. Look turns a head: degrees up, to the left, and on one side.
#include "lighthouse/parts/heads.inc"
#include "lighthouse/parts/bodies.inc"

// Heads are a little larger than life, so that a face can be read in a sprite.
#macro On_Neck(Eye_Level, Look)
  translate <0, 7, -1> scale 1.08 rotate z * Look.z rotate x * Look.x rotate y * Look.y translate Eye_Level
      - <0, 7.5, -1>
#end

#macro Neck(Eye_Level, Radius, Skin)
  cone { <0, Eye_Level.y - 24, 1>, Radius * 1.15, Eye_Level + <0, -5, 1.5>, Radius pigment { rgb Skin * 0.8 } }
#end

#macro Collar(At, Radius, Tall)
  torus { Radius, 1.5 scale <1, Tall / 3, 1.05> rotate x * -16 translate At }
#end

#declare Tobit_Skin = Srgb(208, 152, 120);
#declare Oilskin = texture {
  pigment { wrinkles color_map { [0.2 rgb Srgb(128, 100, 52)] [0.6 rgb Srgb(186, 148, 68)] } scale <16, 34, 16> }
  normal { wrinkles 0.45 scale <7, 16, 7> }
  finish { specular 0.16 roughness 0.025 }
}

#macro Tobit_Head()
  #local Flush = Srgb(200, 108, 92);
  Features(1, 1.05, 1.2, 0.15, 0.35, 0.8, 0.25)
  Paint_Skin(Tobit_Skin, Flush)
  Paint_Eyes(Srgb(64, 98, 124), Chalk * 0.9, 0.45)
  Paint_Stubble(Chalk * 0.6)
  union {
    Bare_Head(Mix(Tobit_Skin, Flush, 0.4))
    Beard(7.5, Chalk * 0.6, Chalk * 1.15)
    Short_Hair(3.5, 0.25, Chalk * 0.5, Chalk)
    union { // a sou'wester, turned up in front and long behind
      #local Brim = array[41][5];
      #for (I, 0, 40)
        #for (J, 0, 4)
          #local Behind = (1 + cos(I * pi / 20)) / 2;
          #local Out = J * (0.9 + 1.3 * Behind);
          #local Rise = Out * (0.45 - 1.15 * sqrt(Behind)) + 0.1 * J * sin(I * 0.94);
          #local Brim[I][J] = vrotate(<0, Rise, 8.4 + Out>, y * 9 * I) * <1, 1, 1.2>;
        #end
        #if (I > 0) cylinder { Brim[I - 1][4], Brim[I][4], 0.3 } #end
      #end
      Surface(Brim)
      object { Ellipsoid(0, <8.6, 8.6, 10.3>) clipped_by { plane { -y, 0 } } }
      #for (Seam, 0, 120, 60)
        torus { 8.55, 0.22 rotate <90, Seam + 30, 0> scale <1, 1, 1.2> clipped_by { plane { -y, 0 } } }
      #end
      texture { Oilskin } rotate <10, 0, -3> translate <0, 4.3, 0.4>
    }
  }
#end

#macro Tobit(Look)
  #local Eye_Level = <0, 160, -4>;
  #local Coat = spline {
    natural_spline
    56, <25, 18, 18>, 85, <22, 17, 16>, 105, <20.5, 17.5, 13.5>, 125, <20.5, 15, 14>, 138, <20.5, 11.5, 13>, 144,
        <16, 9, 10.5>
    149, <7, 7.5, 7>
  }
  union {
    Legs(4, 86, Wool(Navy * 0.8), true)
    object { Garment(Coat, 56, 149, 4.5, 0.6, 0) texture { Oilskin } }
    object { Collar(<0, 149, 0.5>, 9.5, 7) texture { Oilskin } }
    object { Collar(<0, 148, -2>, 7, 6) Wool(Navy) }
    #for (Y, 72, 132, 15) sphere { <2, Y, -Coat(Y).y - 0.8>, 1.5 Glaze(Tar) } #end
    #for (Y, 58, 136, 3)
      cylinder { <-1, Y, -Coat(Y).y - 0.3>, <-1, Y + 3, -Coat(Y + 3).y - 0.3>, 0.7 Worn(Walnut, 0) }
    #end
    #for (Side, -1, 1, 2)
      box { <-6, -2, -1>, <6, 2, 1> rotate y * -38 * Side translate <14 * Side, 90, -14> texture { Oilskin } }
    #end
    Arm(1, <19, 137, 0>, <27, 110, 5>, <24, 88, -6>, <7, 6.5, 5.2>, Oilskin, Tobit_Skin, 30)
    Arm(-1, <19, 137, 0>, <27, 112, -6>, <31, 122, -27>, <7, 6.5, 5.2>, Oilskin, Tobit_Skin, 55)
    object { Storm_Lantern(1.1) translate <-31, 85, -35> }
    Neck(Eye_Level, 5.6, Tobit_Skin)
    object { Tobit_Head() On_Neck(Eye_Level, Look) }
  }
#end

#declare Agnes_Skin = Srgb(224, 180, 154);

#macro Agnes_Head()
  #local Flush = Srgb(210, 134, 120);
  Features(0.62, 0.83, 0.74, 0.12, 0.9, 0.5, 0.55)
  Paint_Skin(Agnes_Skin, Flush)
  Paint_Eyes(Srgb(84, 78, 56), Srgb(124, 106, 96), 0.19)
  union { Bare_Head(Agnes_Skin * 0.8) Pinned_Hair(Srgb(58, 52, 54), Srgb(176, 174, 176)) scale <0.97, 0.91, 0.95> }
#end

// Over the shoulders, open at the throat, and hanging to a point before and behind.
#macro Shawl(Colour)
  #local Drape = spline {
    natural_spline
    0, <6.2, 143, 6.5>, 0.15, <13.5, 138.6, 9>, 0.3, <20, 134, 11.6>, 0.5, <23, 123, 14.6>, 0.75, <23.5, 110, 15>, 1,
        <22, 94, 14>
  }
  #local Grid = array[65][21];
  #for (I, 0, 64)
    #local X = sin(I * pi / 32);
    #local Z = cos(I * pi / 32);
    #local Start = 0.42 * pow(max(0, 1 - abs(I - 32) / 9), 1.2);
    #local End = 1 - 0.36 * pow(abs(X), 0.8) - 0.12 * (Z < 0);
    #for (J, 0, 20)
      #local Size = Drape(Mix(Start, End, J / 20));
      #local Fold = 1 + 0.055 * sin(J * 1.1 + 3 * Noise(X * 2, Z * 2, J / 8));
      #local Grid[I][J] = <X * Size.x * Fold, Size.y, Z * Size.z * Fold>;
    #end
    cone { Grid[I][20], 0.9, Grid[I][20] - y * 5, 0.4 Wool(Colour * 1.5) }
    #if (I > 0) cylinder { Grid[I - 1][17], Grid[I][17], 0.55 Wool(Hemp * 0.8) } #end
  #end
  object { Surface(Grid) Wool(Colour) }
#end

#macro Agnes(Look)
  #local Eye_Level = <0, 155, -1.5>;
  #local Dress = Wool(Srgb(58, 62, 72))
  #local Skirt = spline {
    natural_spline 2, <29, 23, 27>, 40, <25, 19, 22>, 80, <20, 14.5, 17>, 95, <16, 12, 13>, 104, <12, 9, 9>
  }
  #local Bodice = spline {
    natural_spline 100, <12.5, 9.5, 9>, 120, <15, 12.5, 9>, 133, <16, 9, 8>, 138, <11, 6.8, 6>, 142, <5, 6, 4>
  }
  union {
    object { Garment(Skirt, 2, 104, 6, 1, 0) texture { Dress } }
    object { // an apron
      Garment(Skirt, 28, 103, 4.7, 1, 0) clipped_by { plane { <0, -0.07, 1>, -13.5 } } translate -z
          * 1.5 Wool(Chalk * 0.72)
    }
    object { Garment(Bodice, 100, 142, 0.4, 0.2, 0) texture { Dress } }
    Shawl(Srgb(116, 56, 52))
    cone { <0, 140, -0.3>, 5.6, <0, 144.2, -0.6>, 4.7 texture { Dress } }
    object { Collar(<0, 144.4, -0.4>, 3.6, 1.6) Wool(Chalk) }
    object { Ellipsoid(<0, 139.5, -7>, <0.8, 1, 0.8>) Glaze(Ivory) }
    object { Ring(<0, 139.5, -7>, 1, 0.25) texture { Bright_Brass } }
    #for (Side, -1, 1, 2)
      Arm(Side, <15, 130, 0>, <19.5, 107, -1>, <8, 98 + Side, -15 - Side>, <4.6, 4.6, 3.2>, Dress, Agnes_Skin, 20)
    #end
    Neck(Eye_Level, 4.1, Agnes_Skin)
    object { Agnes_Head() On_Neck(Eye_Level, Look) }
  }
#end

#declare Elias_Skin = Srgb(204, 164, 138);
#declare Serge = Wool(Navy)

#macro Elias_Head()
  #local Flush = Srgb(184, 128, 112);
  Features(0.85, 1, 1.1, 0.8, 0.55, -0.5, 1.5)
  Paint_Skin(Elias_Skin, Flush)
  Paint_Eyes(Srgb(70, 76, 84), Srgb(62, 56, 54), 0.38)
  Paint_Stubble(Srgb(92, 86, 82))
  union {
    Bare_Head(Elias_Skin * 0.8)
    Beard(2.6, Srgb(62, 56, 54), Srgb(150, 146, 142))
    Short_Hair(2.2, 0.25, Srgb(62, 56, 54), Srgb(150, 146, 142))
    union { // the Board's cap
      cylinder { 0, y * 3.2, 8.2 scale <1, 1, 1.2> Wool(Tar) }
      cone { y * 3.2, 8.2, y * 5.6, 9.6 scale <1, 1, 1.17> }
      Ellipsoid(y * 5.8, <9.8, 2.2, 11.4>)
      object { Ellipsoid(0, <7.6, 0.4, 7.4>) rotate x * -14 translate <0, 0.4, -7> Glaze(Tar * 0.6) }
      union {
        torus { 8.3, 0.25 scale <1, 1, 1.2> translate y * 1 }
        cone { <0, 2.2, -10.3>, 0.75, <0, 4.6, -10.9>, 0.4 }
        #for (Side, -1, 1, 2) Taper(<0, 2, -10.2>, <2.2 * Side, 2, -10>, <2 * Side, 4, -10.4>, 0.3, 0.25) #end
        Glaze(Ochre * 0.7)
      }
      texture { Serge } rotate x * 8 translate <0, 4.4, 0.4>
    }
  }
#end

// From the hem of his coat upwards, without his arms.
#macro Elias_Trunk(Hem, Look)
  #local Eye_Level = <0, 165, -3>;
  #local Coat = spline {
    natural_spline
    74, <20.5, 14.5, 15>, 92, <19, 13.5, 13.5>, 110, <17.5, 13, 11.5>, 130, <19, 13, 12.5>, 143, <20, 9.5, 11>, 148,
        <15, 7.5, 9>
    153, <6, 6.5, 6>
  }
  object { Garment(Coat, Hem, 153, 1.6, 0.3, 0) texture { Serge } }
  object { Collar(<0, 152, 0.8>, 7.2, 4.5) texture { Serge } }
  object { Collar(<0, 152, -1.2>, 5.2, 4.5) Wool(Chalk * 0.6) }
  object { Ellipsoid(<0, 144, -6.4>, <4.6, 10, 4.6>) Wool(Chalk * 0.6) }
  object { Taper(<0, 149.5, -9.8>, <0, 145, -11.5>, <0.5, 137, -11>, 1, 1.3) Wool(Tar) }
  #for (Side, -1, 1, 2)
    triangle { <4.6 * Side, 151, -8.6>, <12 * Side, 142, -10>, <-Side, 130, -14.2> Wool(Navy * 1.5) }
    #for (Y, 98, 128, 10) sphere { <6 * Side, Y, -Coat(Y).y + 0.1>, 1.35 Glaze(Ochre) } #end
  #end
  Neck(Eye_Level, 5, Elias_Skin)
  object { Elias_Head() On_Neck(Eye_Level, Look) }
#end

#macro Elias(Step, Look)
  union {
    Legs(Step, 90, Wool(Navy * 0.7), false)
    union {
      Elias_Trunk(76, Look)
      Swinging_Arms(Step, <18, 141.5, 0>, <6.2, 5.6, 4.4>, Serge, Elias_Skin)
      Carried(Step, 90, 4)
    }
  }
#end

#macro Elias_Sitting()
  union {
    #local Slump = transform { translate -y * 90 rotate x * -20 translate <0, 10, 24> }
    union { Elias_Trunk(86, <-4, 0, 4>) transform Slump }
    object { Ellipsoid(<0, 9, 24>, <21, 10, 17>) texture { Serge } }
    #for (Side, -1, 1, 2)
      #local Foot = <15 * Side, 8.5, -30 + 3 * Side>;
      object { Sleeve(<9 * Side, 11, 20>, <16 * Side, 48, -12>, Foot + y * 2, <9, 7.2, 6>, 1.6) Wool(Navy * 0.7) }
      Boot(Foot, Side, 0)
      Arm(Side, <18, 58, 6>, <27, 48, -13>, <9, 47 + 2 * Side, -27>, <6.2, 5.6, 4.4>, Serge, Elias_Skin, 24)
    #end
  }
#end

#declare Davy_Skin = Srgb(208, 212, 204);
#declare Gansey_Blue = Srgb(62, 100, 122);

#macro Davy_Head()
  #local Flush = Srgb(196, 170, 170);
  Features(0, 0.92, 0.76, 0.05, 1, 0.8, 0.8)
  Paint_Skin(Davy_Skin, Flush)
  Paint_Eyes(Srgb(44, 100, 92), Srgb(84, 80, 62), 0.3)
  union { Bare_Head(Davy_Skin * 0.9) Short_Hair(4.2, 1, Srgb(50, 44, 42), Srgb(136, 118, 98)) scale <1, 0.93, 1> }
#end

#macro Davy(Step, Look)
  #local Eye_Level = <0, 158, -1.5>;
  #local Jersey = spline {
    natural_spline
    82, <17.8, 13.5, 13>, 90, <17.8, 12.5, 12.5>, 105, <15.5, 11, 10>, 124, <16.5, 11.5, 10.5>, 136, <17.5, 8.5, 9>,
        141, <12.5, 6.5, 7>
    145, <5.5, 5.5, 5.5>
  }
  union {
    Legs(Step, 86, Wool(Srgb(98, 112, 110)), true)
    union {
      object { Garment(Jersey, 82, 145, 1, 0.3, 0) Gansey(Gansey_Blue, Chalk * 0.85, 128) }
      object { Collar(<0, 144.5, 0>, 5.2, 4) Wool(Gansey_Blue) }
      Swinging_Arms(Step, <16, 134.5, 0>, <5.4, 5, 3.5>, Wool(Gansey_Blue), Davy_Skin)
      Neck(Eye_Level, 4.6, Davy_Skin)
      object { Davy_Head() On_Neck(Eye_Level, Look) }
      Carried(Step, 86, 1)
    }
  }
#end
