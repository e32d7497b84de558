// Old brick on a stone plinth.
#include "studio.inc"
#include "masonry.inc"

#declare Plinth = 18 / 128;
#declare Course = 11 / 128;

Shoot_Wall(union {
  object { Backing(-0.005) Stone(Sandstone * 0.6) }
  #for (I, 0, 2)
    object { Hewn_Block(I / 3 + 0.1, 0, 1 / 3, Plinth, 0.024) Castle_Stone() }
  #end
  #for (Row, 0, 9)
    #for (I, 0, 4)
      object {
        Hewn_Block((I + mod(Row, 2) / 2) / 5 + Between(0.04, 0.046), Plinth + Row * Course,
                   0.194, Course - 0.005, 0.012)
        Stone(Mix(Burnt_Clay, Clay, Between(0.1, 1)) * <1, Between(1, 1.25), 1.1> * Between(0.8, 1.1))
      }
    #end
  #end
})
