// Worn flagstones of several sizes.
#include "studio.inc"

// Left, bottom, width and height, in sixths of a tile. Those that overhang fill the gaps on the far side.
#declare Flags = array[8][4] {
  {0, 0, 3, 2}, {3, -1, 2, 2}, {5, -1, 1, 3}, {3, 1, 2, 3}, {1, 2, 2, 2}, {5, 2, 2, 2}, {0, 4, 3, 2}, {3, 4, 3, 1}
}

Shoot_Tile(union {
  object { Backing(-0.004) Stone(Mortar * 0.8) }
  #for (I, 0, 7)
    object {
      Hewn_Block(Flags[I][0] / 6, Flags[I][1] / 6, Flags[I][2] / 6, Flags[I][3] / 6, 0.022)
      Stone(Mix(Slate, Sandstone, Between(0.4, 0.9)) * Between(0.5, 0.72))
    }
  #end
})
