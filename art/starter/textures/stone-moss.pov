// Damp stone: moss creeps up from the ground, and ivy hangs from the top.
#include "studio.inc"
#include "masonry.inc"

#declare Moss_Tufts = union {
  #for (I, 1, 18000)
    #local X = rand(Dice);
    #local Y = rand(Dice);
    #local Normal = <0, 0, 0>;
    #local Spot = trace(Stone_Wall, <X, Y, -1>, z, Normal);
    // Moss likes the foot of the wall, the joints and the ledges, and keeps off the tile's sides.
    #local Damp = Noise(X * 6, Y * 6, 4) - 0.6 * Y + 14 * (Spot.z + 0.02) + 0.2 * Normal.y - 0.4 * pow(2 * X - 1, 6);
    #if (Damp > Between(0.28, 0.42))
      sphere { Spot + z * 0.003, Between(0.005, 0.009) pigment { rgb Mix(Pine, Moss, 0.3 + Damp) * Between(0.75, 1) } }
    #end
  #end
}

#macro Ivy(Root, Leaves)
  #local Last = <Root, 0.99, -0.04>;
  #for (I, 1, Leaves)
    #local Next = Last + <Between(-0.02, 0.02), -0.034, 0>;
    cylinder { Last, Next, 0.004 pigment { rgb Walnut * 0.6 } }
    object {
      Star(5, 1, 0.62)
      scale <1, 1.1, 0.02> * (0.04 - 0.018 * I / Leaves)
      rotate <Between(0, 40), Between(-35, 35), Between(150, 210)>
      translate Next + <mod(I, 2) * 0.04 - 0.02, 0, -Between(0.005, 0.025)>
      Glaze(Mix(Pine, Moss, Between(0, 0.9)) * 1.5)
    }
    #local Last = Next;
  #end
#end

Shoot_Wall(union {
  object { Stone_Wall }
  object { Moss_Tufts }
  Ivy(0.14, 6) Ivy(0.22, 14) Ivy(0.3, 9) Ivy(0.4, 3) Ivy(0.62, 4) Ivy(0.72, 17) Ivy(0.8, 8)
})
