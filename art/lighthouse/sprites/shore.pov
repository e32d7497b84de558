// What stands out of doors, and on the sea.
#include "lighthouse/parts/daylight.inc"
#include "lighthouse/parts/boats.inc"

#declare Granite = texture {
  pigment {
    wrinkles scale 30
    color_map { [0.2 rgb Srgb(96, 100, 104)] [0.58 rgb Srgb(158, 160, 156)] [0.66 rgb Srgb(160, 162, 146)]
                [0.72 rgb Srgb(184, 172, 108)] }
  }
  normal { wrinkles 0.25 scale 9 }
}

#macro Draw_boat() Figure(1, 350, 150)
  #local Model = object { Rowing_Boat() translate -y * 9 }
  #for (Direction, 0, 7)
    #local Lift = 11 + 29 * pow(cos(Direction * pi / 4), 2);
    object {
      Model rotate y * 45 * Direction rotate x * -12 translate y * Lift scale Centimetre * 2 / 0.72
      translate Column_At(Direction)
    }
  #end
#end

#macro Draw_steamer() Strip(1, 520, 150)
  object { Steamer() scale 2 / 27 }
#end

#macro Draw_memorial() Prop(1, 120, 220)
  union {
    Bevel_Box(<-52, 0, -30>, <52, 16, 30>, 2)
    Bevel_Box(<-39, 16, -20>, <39, 72, 20>, 3)
    prism { -8, 8, 5, <-15, 72>, <15, 72>, <10, 226>, <-10, 226>, <-15, 72> rotate x * -90 }
    Bevel_Box(<-41, 172, -8.2>, <41, 193, 8.2>, 1.5)
    difference { cylinder { -5 * z, 5 * z, 33 } cylinder { -6 * z, 6 * z, 24 } translate y * 182.5 }
    sphere { <0, 182.5, -6>, 7 }
    #for (Y, 84, 164, 11) object { Ring(<0, Y, -8>, 7.5, 1.7) } #end
    #for (Arm, 0, 2) object { Ring(<25, 0, -8>, 5.5, 1.6) rotate z * 90 * Arm translate y * 182.5 } #end
    union {
      object { Capitals("DAVID") scale 10 translate <0, 57, -20> }
      object { Capitals("CRANE") scale 10 translate <0, 43, -20> }
      #for (Line, 0, 1)
        #for (X, -27 + 5 * Line, 24 - 5 * Line, 4)
          #if (rand(Dice) < 0.82) box { <X, 34 - 7.5 * Line, -20.3>, <X + 2.4, 37.5 - 7.5 * Line, -19> } #end
        #end
      #end
      pigment { rgb Tar }
    }
    texture { Granite } Placed(10)
  }
#end

#macro Draw_lamp_post() Prop(1, 60, 250)
  union {
    union {
      Turned(array[9] { <14, 0>, <13, 8>, <9, 12>, <8, 55>, <10, 58>, <5, 66>, <3.4, 190>, <6, 194>, <3, 202> })
      cylinder { <-22, 186, 0>, <22, 186, 0>, 1.6 }
      Turned(array[4] { <5, 258>, <4, 264>, <6, 265>, <0.5, 274> })
      #for (Turn, 45, 315, 90)
        union {
          Taper(y * 196, <12, 200, 0>, <12, 211, 0>, 1.3, 1.3)
          cylinder { <12, 210, 0>, <22, 245, 0>, 1.3 }
          rotate y * Turn
        }
      #end
      intersection {
        #for (Turn, 0, 270, 90) plane { <1, 1, 0>, 0 translate y * 263 rotate y * Turn } #end
        box { <-19, 244, -19>, <19, 260, 19> }
      }
      box { <-9.5, 208, -9.5>, <9.5, 211, 9.5> }
      Worn(Sea_Green * 0.35, 0.3) rotate y * 20
    }
    polygon {
      5, <-11, 211>, <11, 211>, <19, 245>, <-19, 245>, <-11, 211>
      pigment {
        spherical scale <20, 26, 20> translate y * 227
        color_map { [0 rgb Srgb(214, 130, 50)] [0.5 rgb Lamplight] [0.8 rgb <1, 0.97, 0.8>] }
      }
      finish { emission 1 diffuse 0 }
    }
    Placed(0)
  }
#end

#macro Draw_signpost() Prop(1, 130, 180)
  union {
    Board(<-5, 0, -5>, <5, 180, 5>, Driftwood, y)
    cone { y * 180, 8, y * 189, 0 Timber(Driftwood, y) }
    #for (Side, -1, 1, 2)
      union {
        prism { 0, 2, 6, <-8, -8>, <58, -8>, <70, 0>, <58, 8>, <-8, 8>, <-8, -8> rotate x * -90 Timber(Chalk, x) }
        #for (X, 6, 50, 5.5) box { <X, -3, -2.3>, <X + Between(2, 3.8), 3, -2> pigment { rgb Tar * 2 } } #end
        scale <Side, 1, 1> rotate z * (2 - Side) translate <0, 153 + 11 * Side, -5>
      }
    #end
    rotate z * -2 Placed(12)
  }
#end

#macro Creel()
  union {
    Board(<-34, 0, -22>, <34, 3, 22>, Driftwood * 0.7, x)
    union {
      #for (X, -32, 32, 8)
        torus { 21, (mod(X, 32) ? 0.5 : 1.5) rotate z * 90 translate x * X }
      #end
      #for (Turn, -80, 80, 16) cylinder { <-33, 21, 0>, <33, 21, 0>, (mod(Turn, 48) ? 0.45 : 1.1) rotate x * Turn } #end
      #for (Turn, -75, 75, 25) cylinder { <22, 8, 0>, <32, 21, 0>, 0.5 rotate x * Turn } #end
      scale <1, 1.7, 1> clipped_by { plane { -y, 0 } } Worn(Hemp * 0.7, 0)
    }
    Ellipsoid(y * 6, <12, 6, 9>)
    texture { Granite }
  }
#end

#macro Draw_lobster_pots() Prop(1, 150, 110)
  union {
    object { Creel() rotate y * 25 translate x * -36 }
    object { Creel() rotate y * -40 translate <38, 0, 4> }
    object { Creel() rotate <0, 15, 3> translate y * 37 }
    sphere { <4, 11, -32>, 11 Worn(Madder * 1.5, 0.3) }
    Placed(0)
  }
#end

#macro Net_Point(Across, Down)
  <Across * (82 - 12 * Down) + 4 * sin(Across * 9) * Down,
   150 - 14 * abs(sin(Across * pi)) - Down * (112 + 14 * sin(Across * 4 + 1)), 9 * sin(Across * 11) * Down - 5>
#end

#macro Draw_nets() Prop(1, 170, 160)
  union {
    #for (Side, -1, 1, 2) cone { x * 92 * Side, 4.5, <86 * Side, 168, 0>, 3.4 Timber(Driftwood, y) } #end
    cylinder { <-98, 153, 0>, <98, 155, 0>, 2.8 Timber(Driftwood, x) }
    #for (I, 0, 27)
      #for (J, 0, 19)
        #local Slant = mod(I + J, 2);
        cylinder { Net_Point((I + Slant) / 14 - 1, J / 20), Net_Point((I + 1 - Slant) / 14 - 1, (J + 1) / 20), 0.62 }
      #end
      #if (mod(I, 4) = 2)
        object { Ellipsoid(Net_Point(I / 14 - 1, 1), <5, 3.6, 4>) Worn(Hemp * 1.2, 0) }
        object { Ellipsoid(Net_Point(I / 14 - 1, 0), <4, 3, 4>) Worn(Hemp * 1.2, 0) }
      #end
    #end
    Worn(Srgb(140, 104, 74), 0) Placed(0)
  }
#end

#macro Line_At(X)
  <X, 168 + X * X / 1300, 0>
#end

#macro Hung_Sheet(Left, Width, Drop, Colour)
  #local Grid = array[25][13];
  #for (I, 0, 24)
    #for (J, 0, 12)
      #local X = Left + Width * I / 24;
      #local Down = J / 12;
      #local Gust = sin(X / 34 - 2 * pi * Phase + 2.5 * Down);
      #local Grid[I][J] = Line_At(X) + <Down * Down * (13 + 6 * Gust), Down * (4 * Gust - Drop),
                                        sqrt(Down) * (9 * Gust + 3.5 * sin(X / 5.5 - 3 * Down + Gust))>;
    #end
  #end
  object { Surface(Grid) pigment { rgb Colour } finish { emission 0.12 } }
  #for (Peg, 0.03, 1, 0.47) cylinder { -4 * y, 5 * y, 1.1 translate Line_At(Left + Width * Peg) - z Worn(Deal, 0) } #end
#end

#macro Draw_washing() Prop(4, 270, 180)
  union {
    #for (Side, -1, 1, 2) cone { x * 158 * Side, 4.5, <153 * Side, 194, 0>, 3.4 Timber(Driftwood, y) } #end
    #for (X, -154, 140, 14) cylinder { Line_At(X), Line_At(X + 14), 0.8 Worn(Hemp, 0) } #end
    Hung_Sheet(-136, 108, 118, Chalk * 0.85)
    Hung_Sheet(-14, 40, 62, Srgb(150, 172, 190))
    Hung_Sheet(40, 88, 104, Chalk * 0.85)
    Placed(0)
  }
#end

#macro Draw_gull() Prop(2, 70, 50)
  union {
    #local Head = <-14 + 2 * Frame, 36 + Frame, 0>;
    blob {
      threshold 0.5
      Muscle(<-15, 23, 0>, <17, 18, 0>, 8) Lump(<-9, 22, 0>, 7.5) Sinew(<-11, 25, 0>, Head, 3.8)
          Lump(Head, <5.2, 4.4, 4.2>)
    }
    cone { <10, 19, 0>, 4, <25, 20, 0>, 1 }
    object { Ellipsoid(0, <16, 6, 9>) rotate z * -9 translate <5, 23, 0> Worn(Srgb(150, 162, 174), 0) }
    cone { <15, 22, -4>, 3.4, <32, 22, -1>, 0.5 pigment { rgb Tar } }
    union {
      cone { -4 * x, 1.6, <-11.5, -1, 0>, 0.7 pigment { rgb Ochre } }
      #for (Side, -1, 1, 2) sphere { <-2, 1, 3.7 * Side>, 0.9 pigment { rgb 0 } } #end
      rotate y * -140 * Frame translate Head
    }
    #for (X, -4, 1, 5)
      union { cylinder { x * X, <X + 1, 15, 0>, 0.8 } Ellipsoid(<X - 2, 0.7, 0>, <3.6, 0.8, 2>) Worn(Clay * 1.5, 0) }
    #end
    pigment { rgb Chalk } Placed(0)
  }
#end

#macro Grass(Blades, Spread, Tall, Green, Dry)
  #for (Blade, 1, Blades)
    #local Root = vrotate(x * Spread * rand(Dice), y * 137 * Blade);
    #local Tip = Root * 2.2 + <Between(0, 0.4), Between(0.45, 1), 0> * Tall;
    object { Taper(Root, <Root.x * 1.2, Tip.y * 0.8, Root.z>, Tip, 0.9, 0.35) Worn(Mix(Green, Dry, rand(Dice)), 0) }
  #end
#end

#macro Draw_tuft() Prop(1, 100, 70)
  union { Grass(70, 16, 62, Srgb(78, 112, 84), Srgb(176, 176, 130)) Placed(0) }
#end

#macro Draw_thrift() Prop(1, 70, 50)
  union {
    object { Ellipsoid(0, <22, 8, 16>) clipped_by { plane { -y, 0 } } Worn(Pine, 0) }
    Grass(70, 14, 14, Pine, Srgb(110, 140, 96))
    #for (Bloom, 1, 22)
      #local Root = vrotate(x * 4 * sqrt(Bloom), y * 137 * Bloom);
      #local Top = Root * 1.5 + y * Between(18, 34);
      cylinder { Root, Top, 0.5 Worn(Moss, 0) }
      object { Ellipsoid(Top, <3, 2.4, 3>) Worn(Mix(Srgb(222, 128, 164), Srgb(246, 200, 212), rand(Dice)), 0) }
    #end
    Placed(0)
  }
#end

#macro Rock(Size)
  intersection {
    sphere { 0, 1.1 }
    #for (Cut, 0, 39)
      plane { vrotate(vrotate(y, x * degrees(acos(1 - Cut / 22))), y * 137 * Cut), Between(0.8, 1) }
    #end
    plane { -y, 0.4 }
    translate y * 0.4 scale Size
  }
#end

#macro Draw_boulder() Prop(1, 160, 110)
  union {
    Rock(<68, 66, 50>)
    object { Rock(<28, 24, 24>) translate <58, 0, -26> }
    object { Rock(<15, 11, 14>) translate <-62, 0, -30> }
    texture { Granite } Placed(0)
  }
#end

#macro Rope_Turn(Height, Radius)
  #for (Turn, 0, 359, 200 / Radius)
    sphere { 0, 1 scale <2.1, 1.3, 3> rotate x * 35 translate <Radius, Height, 0> rotate y * Turn }
  #end
#end

#macro Draw_bollard() Prop(1, 60, 70)
  union {
    object { Turned(array[4] { <21, 0>, <20, 4>, <14, 7>, <12, 48> }) texture { Black_Iron } }
    object { Ellipsoid(y * 50, <19, 9, 19>) texture { Black_Iron } }
    #for (Y, 18, 27, 4.5) Rope_Turn(Y, 15.5) #end
    Taper(<8, 20, -15>, <24, 2, -20>, <32, 2, -8>, 2, 2)
    Worn(Hemp, 0) Placed(0)
  }
#end

#macro Draw_bench() Prop(1, 150, 100)
  union {
    #for (Z, -20, 10, 14) Board(<-75, 42, Z>, <75, 46, Z + 12>, Driftwood, x) #end
    #for (Y, 56, 80, 16) Board(<-75, Y, 18>, <75, Y + 12, 21>, Driftwood, x) #end
    #for (X, -66, 66, 132)
      Board(<X - 3, 0, -20>, <X + 3, 62, -14>, Sea_Green * 0.7, y)
      Board(<X - 3, 0, 21>, <X + 3, 88, 27>, Sea_Green * 0.7, y)
      Board(<X - 4, 62, -23>, <X + 4, 66, 24>, Sea_Green * 0.7, z)
    #end
    Placed(14)
  }
#end

// Each fork leans further from the wind.
#macro Bough(From, Way, Length, Radius, Forks)
  #local To = From + vnormalize(Way) * Length;
  #local Kink = <Between(-1, 1), Between(-1, 1), 0> * Length * 0.22;
  Taper(From, (From + To) / 2 + Kink, To, Radius, Radius * 0.72)
  #if (Forks > 0)
    #for (Fork, -1, 1, (mod(Forks, 2) ? 2 : 1))
      #local Onward = vrotate(vnormalize(Way), z * (Fork * 38 + Between(-14, 14))) + <0.42, 0.08, Between(-0.3, 0.3)>;
      Bough(To, Onward, Length * Between(0.66, 0.86), max(0.7, Radius * 0.62), Forks - 1)
    #end
  #end
#end

#macro Draw_thorn() Prop(1, 500, 330)
  union {
    cone { -8 * x, 24, <-8, 26, 0>, 13 }
    #for (Twist, 0, 240, 120)
      #local Aside = vrotate(x * 8, y * Twist);
      Taper(<-8, 12, 0> + Aside, <-22, 45, 0> - Aside * 2, <10, 76, 0> + Aside * 0.6, 11, 10)
    #end
    Bough(<10, 76, 0>, <0.4, 1, 0>, 68, 13.5, 6)
    #for (Root, -1, 1, 2) Taper(<-8, 25, 0>, <-8 + 16 * Root, 5, 0>, <-8 + 40 * Root, 1, -12>, 12, 3) #end
    Timber(Srgb(92, 88, 78), y) Placed(0)
  }
#end

#macro Draw_coil() Prop(1, 80, 50)
  union {
    #for (Layer, 0, 4)
      union { Rope_Turn(2 + 4.2 * Layer, 28) Rope_Turn(2 + 4.2 * Layer, 23.5) translate x * Between(-2, 2) }
    #end
    Taper(<10, 22, -24>, <24, 20, -38>, <42, 2, -20>, 2, 2)
    Worn(Hemp, 0) Placed(0)
  }
#end
