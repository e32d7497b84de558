// What Lighthouse's people and things are made of. They are modelled in centimetres, and face -z.
#ifndef (Centimetre)
#declare Centimetre = 1 / 250;

#declare Chalk = Srgb(232, 228, 214);
#declare Tar = Srgb(40, 40, 44);
#declare Navy = Srgb(50, 62, 94);
#declare Sea_Green = Srgb(66, 112, 100);
#declare Madder = Srgb(132, 50, 44);
#declare Driftwood = Srgb(150, 134, 112);
#declare Deal = Srgb(168, 126, 82);
#declare Mahogany = Srgb(112, 66, 44);
#declare Hemp = Srgb(178, 152, 108);
#declare Lamplight = Srgb(255, 206, 116);
#declare Phosphor = Srgb(130, 255, 190);

#declare Ease = function(x) { Clamp(x) * Clamp(x) * (3 - 2 * Clamp(x)) }

// Streaked along Grain, which is x, y or z.
#macro Timber(Colour, Grain)
  texture {
    pigment { wrinkles color_map { [0.2 rgb Colour * 0.6] [0.75 rgb Colour * 1.15] } scale 4 + 50 * Grain Elsewhere() }
    finish { specular 0.08 roughness 0.05 }
  }
#end

#macro Worn(Colour, Shine)
  texture {
    pigment { wrinkles color_map { [0.2 rgb Colour * 0.75] [0.7 rgb Colour * 1.08] } scale 14 }
    finish { specular Shine roughness 0.03 }
  }
#end

#declare Bright_Brass = Metal(Srgb(222, 174, 92), 0.35)
#declare Bright_Brass = texture { Bright_Brass scale 500 }
#declare Black_Iron = Worn(Srgb(58, 60, 64), 0.3)

// A smooth sheet through a grid of points.
#macro Surface(Grid)
  #local U = dimension_size(Grid, 1) - 1;
  #local V = dimension_size(Grid, 2) - 1;
  #local Row = V + 1;
  mesh2 {
    vertex_vectors { (U + 1) * Row #for (I, 0, U) #for (J, 0, V) , Grid[I][J] #end #end }
    normal_vectors {
      (U + 1) * Row
      #for (I, 0, U)
        #local Before = max(I - 1, 0);
        #local After = min(I + 1, U);
        #for (J, 0, V)
          , vnormalize(vcross(Grid[After][J] - Grid[Before][J], Grid[I][min(J + 1, V)] - Grid[I][max(J - 1, 0)]) + 1e-7)
        #end
      #end
    }
    face_indices {
      2 * U * V
      #for (I, 0, U - 1)
        #for (K, I * Row, I * Row + V - 1) , <0, Row, 1> + K, <1, Row, Row + 1> + K #end
      #end
    }
  }
#end

// Turned round the y axis. Outline is an array of <radius, height>.
#macro Turned(Outline)
  union {
    #for (I, 1, dimension_size(Outline, 1) - 1)
      cone { y * Outline[I - 1].y, Outline[I - 1].x, y * Outline[I].y, Outline[I].x }
    #end
  }
#end

#macro Board(Low, High, Colour, Grain)
  object { Bevel_Box(Low, High, 0.4) Timber(Colour, Grain) }
#end

// A ribbon of weed that hangs from From and ends at To.
#macro Frond(From, Bend, To, Width)
  #local Grid = array[13][3];
  #local Twist = Between(0, 360);
  #local Ripple = Between(0, 6);
  #for (I, 0, 12)
    #local T = I / 12;
    #local Middle = From * (1 - T) * (1 - T) + Bend * 2 * T * (1 - T) + To * T * T;
    #local Aside = vrotate(x, y * (Twist + 110 * T)) * Width * (0.1 + sin(pi * pow(T, 0.7)));
    #local Wave = vcross(Aside, y) * 0.45 * sin(I * 1.7 + Ripple);
    #local Grid[I][0] = Middle - Aside + Wave;
    #local Grid[I][1] = Middle + Wave * 0.4;
    #local Grid[I][2] = Middle + Aside - Wave;
  #end
  Surface(Grid)
#end

#macro Wet_Kelp()
  #local Colour = Mix(Srgb(22, 50, 44), Srgb(70, 98, 56), pow(rand(Dice), 2));
  texture { pigment { rgb Colour } finish { specular 0.5 roughness 0.015 } }
#end

// Capitals one unit tall, centred on x = 0. A letter is a stroke through points, each a digit across and a digit up.
#macro Capitals(Words)
  #local Letters = "ADENRVWCI";
  #local Strokes = array[9] {
    "002840331333", "00082846422000", "48080434040040", "00084048", "000838474534042440", "082048", "0810253048",
    "4738180602103041", "2028"
  }
  union {
    #for (I, 1, strlen(Words))
      #local Which = 0;
      #while (strcmp(substr(Letters, Which + 1, 1), substr(Words, I, 1))) #local Which = Which + 1; #end
      #local Path = Strokes[Which];
      #for (J, 1, strlen(Path) - 1, 2)
        #local Here = <val(substr(Path, J, 1)) / 6 + I - 0.83 - strlen(Words) / 2, val(substr(Path, J + 1, 1)) / 8, 0>;
        sphere { Here, 0.075 }
        #if (J > 1) cylinder { There, Here, 0.075 } #end
        #local There = Here;
      #end
    #end
  }
#end

// Glass with a flame behind it. Heat is about 1.
#macro Lit_Glass(Heat)
  texture {
    pigment {
      slope -z
      color_map { [0.6 rgb Srgb(214, 120, 40) * Heat] [0.88 rgb Lamplight * Heat] [1 rgb Srgb(255, 248, 216) * Heat] }
    }
    finish { emission 1 diffuse 0 }
  }
#end

// A hurricane lantern, 40 tall to the top of its handle.
#macro Storm_Lantern(Heat)
  union {
    Turned(array[5] { <8, 0>, <8, 4>, <6, 6>, <4, 6.5>, <4.5, 9> })
    Turned(array[5] { <5.5, 21>, <3.2, 24>, <3.2, 27>, <4.6, 27.5>, <1, 30> })
    #for (Side, -1, 1, 2)
      Taper(<7 * Side, 4, 0>, <12 * Side, 26, 0>, <3 * Side, 26, 0>, 0.9, 0.9)
      Taper(<8 * Side, 22, 0>, <9 * Side, 40, 0>, y * 40, 0.45, 0.45)
    #end
    Hoop(13, 5.8, 0.3)
    object { Ellipsoid(y * 14.5, <5.8, 8, 5.8>) Lit_Glass(Heat) no_shadow }
    Worn(Srgb(110, 92, 62), 0.5)
  }
#end
#end
