// Capitals drawn with a round pen, for signs and the logo.

// A letter is strokes between the points of a grid, each point two digits: x from 0 to 4, and y from 0 to 6.
#macro Strokes(Letter)
  #local Drawn = array[15] {
    "A0004264440 0242", "B000636453303 3342413000", "C4536160501103041", "E46060040 0333", "F460600 0333",
        "H0006 4046 0343",
    "I2026 1030 1636", "L060040", "M0006224640", "N00064046", "O100105163645413010", "S453616050413334241301001",
    "T0646 2620", "U060110304146", "Y062346 2320"
  }
  #local Found = "";
  #for (I, 0, 14)
    #if (asc(Drawn[I]) = asc(Letter)) #local Found = substr(Drawn[I], 2, strlen(Drawn[I]) - 1); #end
  #end
  Found
#end

// Words stand on the origin, centred, with Pitch from letter to letter and a Pen that is a share of the Height.
#macro Lettering(Words, Height, Pitch, Pen)
  union {
    #for (Place, 1, strlen(Words))
      #local Path = Strokes(substr(Words, Place, 1));
      #local Is_Down = false;
      #local I = 1;
      #while (I < strlen(Path))
        #if (asc(substr(Path, I, 1)) = asc(" "))
          #local Is_Down = false;
          #local I = I + 1;
        #end
        #local Point = <val(substr(Path, I, 1)) - 2, val(substr(Path, I + 1, 1)), 0> * Height / 6
                       + x * Pitch * (Place - (strlen(Words) + 1) / 2);
        sphere { Point, Pen * Height }
        #if (Is_Down) cylinder { Last_Point, Point, Pen * Height } #end
        #local Last_Point = Point;
        #local Is_Down = true;
        #local I = I + 2;
      #end
    #end
  }
#end
