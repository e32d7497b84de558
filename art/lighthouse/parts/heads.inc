// A human head, with the origin between its eyes. The face is raised from an oval in relief, and then painted.
// Features() says whose it is. Detail is 1 for a portrait and less for a sprite.
#include "lighthouse/parts/modelling.inc"

#ifndef (Detail) #declare Detail = 0.5; #end
#ifndef (Gaze) #declare Gaze = 0; #end // how far the irises lie to the right

// Jaw and Nose are about 1, and the others run from 0 to 1. Worry lifts the inner ends of the brows.
#macro Features(Age_, Jaw_, Nose_, Gaunt_, Lids_, Smile_, Worry_)
  #declare Age = Age_;
  #declare Jaw = Jaw_;
  #declare Nose = Nose_;
  #declare Gaunt = Gaunt_;
  #declare Lids = Lids_;
  #declare Smile = Smile_;
  #declare Worry = Worry_;
#end

// At each height: half the width, and how far the head reaches forwards and backwards.
#declare Head_Outline = spline {
  natural_spline
  -11.6, <0.2, 6.6, -6>, -11.2, <2, 7.9, -3.5>, -10.4, <3.3, 8.6, -1>, -9, <4.8, 8.9, 1.5>, -7, <5.9, 9.1, 4>,
  -4.5, <6.6, 9.1, 6.5>, -2, <7.1, 9, 8.5>, 0, <7.2, 8.9, 9.4>, 3, <7.3, 9.1, 9.9>, 6, <7, 8.5, 9.4>, 8.5,
      <5.8, 6.8, 7.8>,
  10.2, <3.6, 4, 5.2>, 11, <0.1, 0, 0.5>
}

// 1 at <X, Y> and at its mirror image, and fading away from there.
#declare Spot = function(x, y, At_X, At_Y, Half_X, Half_Y) {
  exp(-pow((abs(x) - At_X) / Half_X, 2) - pow((y - At_Y) / Half_Y, 2))
}
// 0 on the crease from the nose to the corner of the mouth.
#declare Off_Crease = function(x, y) { abs(x) - 2.1 - 0.62 * (-3.7 - y) + 0.075 * pow(y + 3.7, 2) }

// Declares Head_Grid, which is in rows from the chin up.
#macro Sculpt()
  #local Relief = function(x, y) {
    Nose * (0.4 + 1.85 * Clamp((0.7 - y) / 4)) * Ease((y + 5) / 1.7) * Ease((2.8 - y) / 2)
      * exp(-pow(abs(x) / (0.8 + 0.3 * Ease(-y / 3.5)), 2.4))
    + Nose * 0.85 * Spot(x, y, 1.35, -3.9, 0.55, 0.65)
    - (1.05 + 0.5 * Gaunt) * Spot(x, y, 2.8, 0.1, 1.8, 1.35) + 0.7 * Spot(x, y, 3.2, 0, 1.3, 0.8)
    + 0.35 * Jaw * Spot(x, y, 3, 1.9, 2.5, 0.8) + 0.25 * Age * Spot(x, y, 3.2, -1.1, 1.2, 0.35)
    + (0.45 + 0.3 * Smile) * Spot(x, y, 4, -3, 1.7, 1.6) - 1.1 * Gaunt * Spot(x, y, 4.6, -6, 1.4, 1.9)
    + 0.5 * Spot(x, y, 0, -6.8, 2.6, 2) + 0.3 * Spot(x, y, 0.4, -6.4, 1.5, 0.4) + 0.42 * Spot(x, y, 0, -7.3, 1.6, 0.45)
    - 0.25 * Spot(x, y, 0, -6.85, 2.6, 0.2) - 0.25 * Spot(x, y, 0, -8.4, 1.8, 0.55) + 0.55 * Spot(x, y, 0, -9.9, 2, 1.1)
    - (0.04 + 0.2 * Age) * Spot(Off_Crease(x, y), y, 0, -5.6, 0.4, 1.9)
  }
  #local Rows = int(90 * Detail);
  #local Columns = int(76 * Detail);
  #declare Head_Grid = array[Rows + 1][Columns + 1];
  #for (I, 0, Rows)
    #local Y = -11.6 + 22.6 * I / Rows;
    #local Size = Head_Outline(Y) * <1 + (Jaw - 1) * Ease((-2 - Y) / 6), 1, 1>;
    #for (J, 0, Columns)
      #local T = 2 * J / Columns - 1;
      #local Turn = pi * T * (0.33 + 0.67 * T * T);
      #local X = Size.x * sin(Turn);
      #local Depth = cos(Turn) / pow(abs(cos(Turn)) + 1e-6, 0.15) * (Size.y + Size.z) / 2;
      #declare Head_Grid[I][J] = <X, Y, (Size.z - Size.y) / 2 - Depth - Relief(X, Y) * Clamp(3 * cos(Turn))>;
    #end
  #end
#end

// Paints the face where Mask is 1.
#macro Dab(Colour, Mask)
  #declare Face_Paint = pigment {
    function { 0.999 * Clamp(Mask(x, y, z)) * Ease(-z / 3) } pigment_map { [0 Face_Paint] [1 rgb Colour] }
  }
#end

#macro Paint_Skin(Skin, Flush)
  #declare Face_Paint = pigment { wrinkles color_map { [0.2 rgb Skin * (0.97 - 0.12 * Age)] [0.8 rgb Skin
      * 1.05] } scale 1.5 }
  #local Cheeks = function { 0.6 * Spot(x, y, 4.2, -3.4, 2, 1.8) + 0.5 * Spot(x, y, 0, -3.3, 1.3, 1.3) }
  #local Sockets = function { (0.4 + 0.5 * Gaunt) * Spot(x, y, 2.7, -0.1, 1.9, 1.45) }
  #local Creases = function {
    0.5 * Spot(x, y + 0.22 * pow(abs(x) - 3.1, 2), 3.1, 0.75 + 0.45 * Lids, 1.5, 0.16)
    + 0.5 * Age * Spot(x, y - 0.25 * pow(abs(x) - 3.1, 2), 3.1, -1.45, 1.3, 0.2)
    + 0.45 * Age * Spot(Off_Crease(x, y), y, 0, -5.6, 0.25, 1.9)
    + 0.34 * Age * Spot(x, y, 0, 4.6, 4.5, 1.7) * pow(sin(2.7 * y + 0.35 * Worry * abs(x) + 0.6 * sin(x)), 6)
    + 0.5 * Age * Worry * Spot(x, y, 0.55, 2.1, 0.2, 0.9)
    + 0.5 * Age * Spot(x, y, 5.3, -0.3, 0.6, 1) * pow(sin(7 * y / (abs(x) - 3)), 2)
    + 0.8 * Spot(x, y, 0.95, -4.4, 0.4, 0.2)
  }
  #local Lips = function {
    0.85 * Ease(3 * (1 - pow(x / 2.35, 2)) - abs(y + 6.92 - 0.06 * Smile * x * x) * (3 + 1.2 * Age))
  }
  #local Mouth = function { Spot(x, y - (0.09 * Smile - 0.02) * x * x, 0, -6.85, 9, 0.15) * Ease((2.7 - abs(x)) * 2) }
  Dab(Flush, Cheeks) Dab(Skin * <0.42, 0.33, 0.36>, Sockets) Dab(Skin * <0.25, 0.16, 0.14>, Creases)
  Dab(Flush * <0.8, 0.66, 0.75>, Lips) Dab(Flush * 0.1, Mouth)
#end

#macro Paint_Eyes(Iris, Brow, Bushy)
  #local Almond = function(x) { 1 - pow((abs(x) - 3.15) / 1.52, 2) }
  #local Upper = function(x) { (0.3 + 0.42 * Lids) * Almond(x) - 0.06 * Worry * (abs(x) - 3.15) }
  #local Open = function { Clamp(9 * min(Upper(x) - y, y + (0.46 - 0.12 * Smile) * Almond(x))) }
  #local Pupil_At = function(x, y) { sqrt(pow(abs(x - Gaze) - 3.12, 2) + pow(y - 0.12, 2)) }
  #local Irises = function { Open(x, y, z) * Clamp(9 * (0.76 - Pupil_At(x, y))) }
  #local Darks = function {
    Open(x, y, z) * Clamp(9 * (0.42 - Pupil_At(x, y)))
    + 1.1 * exp(-pow((y - Upper(x) - 0.04) / 0.17, 2)) * Ease(2.5 * Almond(x) + 1)
  }
  #local Glint = function { 1.3 * Open(x, y, z) * Spot(x - Gaze + 0.27, y, 3.12, 0.18, 0.16, 0.16) }
  #local Brows = function {
    1.1 * Spot(0, y + 0.1 * pow(abs(x) - 3.4, 2) + Worry * 0.24 * (abs(x) - 3.4), 0, 1.85, 1, Bushy
        * (1.4 - 0.13 * abs(x)))
    * Ease((abs(x) - 0.8) * 1.2) * Ease((5.7 - abs(x)) * 1.2)
  }
  Dab(Chalk * 0.7, Open) Dab(Iris, Irises) Dab(Soot, Darks) Dab(<1.5, 1.5, 1.5>, Glint) Dab(Brow, Brows)
#end

#macro Bare_Head(Ears)
  Sculpt()
  union {
    Surface(Head_Grid)
    #for (Side, -1, 1, 2)
      union {
        Ellipsoid(0, <0.5, 2.3, 1.4>)
        torus { 1, 0.24 rotate z * 90 scale <1.6, 2, 1.3> translate x * 0.4 }
        rotate <12, -32, -8> translate <7.3, -1.5, 0.8> scale <Side, 1, 1> pigment { rgb Ears }
      }
    #end
    pigment { Face_Paint } finish { diffuse 0.85 brilliance 0.9 specular 0.07 roughness 0.06 }
  }
#end

#macro Strand(From, Bend, To, Radius, Colour)
  #local Early = From * 0.45 + Bend * 0.44 + To * 0.11;
  #local Late = From * 0.11 + Bend * 0.44 + To * 0.45;
  union {
    cone { From, Radius, Early, Radius } cone { Early, Radius, Late, Radius * 0.8 } cone { Late, Radius * 0.8, To,
        Radius * 0.25 }
    pigment { rgb Colour } finish { brilliance 0.6 diffuse 0.7 ambient 0.1 }
  }
#end

// Colours the skin that a beard grows from, so that none shows through it.
#macro Paint_Stubble(Colour)
  #local Jowls = function { 0.9 * Ease(0.125 * x * x - 7.6 - y) * Ease((2 - y) / 3) + Spot(x, y, 1, -5.7, 1.7, 0.5) }
  Dab(Colour, Jowls)
#end

// Grows on the head that was made last.
#macro Beard(Length, Dark, Light)
  #local Rows = dimension_size(Head_Grid, 1);
  #local Columns = dimension_size(Head_Grid, 2);
  #for (Hair, 1, 2600 * Detail)
    #local Root = Head_Grid[rand(Dice) * Rows * 0.54][Columns * (0.1 + 0.8 * rand(Dice))];
    #local X = abs(Root.x);
    #local Colour = Dark + (Light - Dark) * Clamp(rand(Dice) * 0.7 + 0.6 - X / 9);
    #if (Root.y < -8.1 + 0.115 * X * X + 0.3 * Clamp(X - 6) * X & (X > 2.6 | Root.y < -8.1))
      #local Long = Length * (0.6 + 0.4 * rand(Dice)) * (1 - X / 12);
      #local Out = vnormalize(Root * <1, 0, 1>);
      #local Wisp = <rand(Dice) - 0.5 - Root.x / 20, -1, rand(Dice) / 2 - 0.45>;
      Strand(Root, Root + Out * (0.5 + Long * 0.2) - y * Long * 0.4, Root + Out * 0.5 + Wisp * Long * <0.6, 1, 1>,
          0.13 / Detail, Colour)
    #elseif (X < 2.5 & Root.y > -5.9 & Root.y < -5.1)
      Strand(Root, Root + <Root.x * 0.3, -0.1, -0.8>, Root + <Root.x * 0.6, -0.9 - X * 0.45, X * 0.1 - 0.5>,
          0.19 / Detail, Colour)
    #end
  #end
#end

// The point of the scalp that lies in a direction from the middle of the skull, raised by Lift.
#macro Scalp(Way, Lift)
  (<0, 2.4, 0.4> + vnormalize(Way) * (<7.6, 8.9, 9.9> + Lift))
#end

// What would show between the strands. It leaves the face and the ears bare.
#macro Hair_Cap(Colour)
  object {
    Ellipsoid(<0, 2.4, 0.3>, <7.9, 9.1, 10.2>) clipped_by { plane { <0, -1, -0.72>, -0.9 } } pigment { rgb Colour }
  }
#end

// Locks that fall from the crown, down to the hairline. None grows above Top, where a hat would be.
#macro Short_Hair(Length, Top, Dark, Light)
  Hair_Cap(Dark)
  #for (Hair, 1, 1500 * Detail)
    #local Way = vrotate(vrotate(y, x * degrees(acos(1 - 1.7 * rand(Dice)))), y * 360 * rand(Dice));
    #if (Way.y + 0.68 * Way.z > -0.02 & Way.y < Top)
      #local Sway = <Noise(Way.x * 4, Way.y * 4, Way.z * 4), 0.5, Noise(Way.x * 4, Way.y * 4, 9 + Way.z * 4)> - 0.5;
      #local Fall = (vnormalize(Way - <0.3, 1, 0.35>) + Sway * 4.5 - <0.8, 0, 0>) * Length / 9;
      #local Lift = Length * (0.1 + 0.15 * rand(Dice) + 0.9 * abs(Sway.x));
      Strand(Scalp(Way, 0), Scalp(Way + Fall / 2, Lift * 1.4), Scalp(Way + Fall, Lift * 0.7), 0.2 / Detail,
          Dark + (Light - Dark) * Clamp(0.2 + 0.5 * rand(Dice) + Sway.z))
    #end
  #end
#end

// Swept up loosely from the hairline all round, and pinned in a bun. A few strands have come down.
#macro Pinned_Hair(Dark, Light)
  Hair_Cap(Dark)
  #local Top = vnormalize(<0, 1, 0.55>);
  #for (Hair, 1, 760 * Detail)
    #local Turn = 360 * rand(Dice) - 180;
    #local Root = vrotate(vrotate(-z, x * (28 - 74 * Ease((abs(Turn) - 8) / 125) + 4 * rand(Dice))), y * Turn);
    #local Lock = Noise(Turn / 9, 0, 0);
    #local Lift = 0.2 + 1.1 * Lock + 0.6 * rand(Dice);
    #local Aside = x * -0.45 * Turn / (abs(Turn) + 3) * Clamp(1.3 - abs(Turn) / 70) * -Root.z;
    union {
      #for (I, 0, 8)
        #local S = I / 8;
        #local Here = Scalp(Root * (1 - S) + Top * S + Aside * sin(S * pi), Lift * sin(3 * pow(S, 0.6)) + 0.15);
        #if (I > 0) cylinder { There, Here, 0.14 / Detail } #end
        #local There = Here;
      #end
      pigment { rgb Mix(Dark, Light, Clamp(0.4 * rand(Dice) + Lock - 0.3 + 0.4 * exp(-pow((abs(Turn) - 45) / 20, 2)))) }
      finish { brilliance 0.8 diffuse 0.8 ambient 0.06 }
    }
  #end
  #local Bun = Scalp(Top, 1.6);
  sphere { Bun, 3.6 pigment { rgb Dark } }
  #for (Twist, 1, 30)
    torus {
      3.6, 0.45 rotate <Between(0, 50), 0, Between(-50, 10)> translate Bun pigment { rgb Mix(Dark, Light, rand(Dice)) }
    }
  #end
  #for (Wisp, 0, 5)
    #local Mirror = <2 * mod(Wisp, 2) - 1, 1, 1>;
    Strand(<6.4, 4, -4.5> * Mirror, <Between(7.6, 9), 0, -4> * Mirror, <Between(7, 8), Between(-6, -2), -3> * Mirror,
        0.13, Light * 0.7)
  #end
#end
