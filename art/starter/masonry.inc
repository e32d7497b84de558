// The castle's stonework. Every stone wall starts from the same blocks, so that any two can stand side by side.

#declare Mortar_Bed = object { Backing(-0.004) Stone(Mortar) }

#macro Castle_Stone()
  Stone(Mix(Slate, Sandstone, Between(0.35, 1.05)) * Between(0.78, 1.1))
#end

// Each row: a course's height, then where its four joints fall, in 128ths of a tile. A repeated joint leaves three.
#declare Courses = array[6][5] {
  {26, 10, 56, 94, 94}, {20, 0, 30, 72, 104}, {19, 16, 48, 86, 116},
  {25, 2, 42, 88, 88}, {18, 22, 58, 80, 112}, {20, 6, 40, 94, 94}
}

#declare Stone_Wall = union {
  object { Mortar_Bed }
  #local Bottom = 0;
  #for (Row, 0, 5)
    #for (Joint, 1, 4)
      #local Left = Courses[Row][Joint];
      #local Right = Courses[Row][mod(Joint, 4) + 1] + (Joint = 4 ? 128 : 0);
      #if (Right > Left)
        object {
          Hewn_Block(Left / 128, Bottom / 128, (Right - Left) / 128, Courses[Row][0] / 128, 0.022)
          Castle_Stone()
        }
      #end
    #end
    #local Bottom = Bottom + Courses[Row][0];
  #end
}
