// The basin's crags, and what lies in and round the Halibut.
#include "fish.inc"
#include "landscape.inc"
#include "camp.inc"

// A heap of Number rocks, Wide and Tall, that leans by Lean.
#macro Heap(Number, Wide, Tall, Lean)
  union {
    #for (I, 1, Number)
      #local Up = pow(rand(Dice), 1.5);
      #local Room = Wide / 2 * (1 - Up);
      #local Size = Wide * Between(0.1, 0.2) * (1 - 0.55 * Up);
      Rock(<Between(-0.75, 0.75) * Room + Lean * Up, 0.8 * Tall * Up, Between(-0.6, 0.2) * Room>,
          Size * <1, 0.6 + Tall / Wide, 1>, Daylight(0.7))
    #end
    #for (I, 1, Number / 2)
      Rock(<Between(-0.48, 0.48) * Wide, 0.01, Between(-0.4, -0.2) * Wide>, Wide * Between(0.012, 0.05), Daylight(0.7))
    #end
    clipped_by { plane { -y, 0 } }
  }
#end

#macro Draw_crag() Sunlit(1, 260, 260, 100) Heap(70, 2.2, 2.2, 0.15) #end
#macro Draw_outcrop() Sunlit(1, 300, 150, 110) #declare Dice = seed(5); Heap(44, 2.4, 0.9, -0.3) #end
#macro Draw_block() Sunlit(1, 180, 130, 150)
  #declare Dice = seed(9);
  union {
    Rock(y * 0.24, <0.42, 0.5, 0.4>, Daylight(0.75)) Rock(<0.36, 0.05, -0.15>, 0.2, Daylight(0.7))
    Heap(12, 1, 0.1, 0) clipped_by { plane { -y, 0 } }
  }
#end

// Her nose, which broke off and ploughed on.
#macro Draw_nose() Standing(1, 440, 300, 90)
  union {
    union {
      difference {
        union { cylinder { x * -1.5, 0, 1 } sphere { 0, 1 scale <2.1, 1, 1> clipped_by { plane { -x, 0 } } } }
        cylinder { x * -2, x * -0.3, 0.93 texture { Rubber } }
        #for (Bite, 0, 8)
          object { Boulders[mod(Bite, 4)] scale Between(0.35, 0.6) translate vrotate(<-1.5, 1, 0>, x * 40 * Bite) }
        #end
        Hull_Paint(0.7)
      }
      #for (Rib, 0, 9)
        cylinder { vrotate(<-1.7 + 0.15 * mod(Rib, 3), 0.95, 0>, x * 36 * Rib), vrotate(<-0.8, 0.95, 0>, x * 36 * Rib), 0.03 Paint(Signal * 0.6) }
      #end
      torus { 1, 0.06 rotate z * 90 translate x * -0.4 texture { Carbon } }
      #for (Pane, 0, 2)
        intersection {
          sphere { 0, 1.015 scale <2.1, 1, 1> } box { <0.3 + 0.42 * Pane, 0.26, -2>, <0.66 + 0.42 * Pane,
              0.66, 2> } Jewel(Azure * 0.5)
        }
      #end
      rotate <0, -22, -17> translate y * 0.78
    }
    #for (Rubble, 1, 60)
      #local X = Between(-1.6, 2);
      Rock(<X, 0.03, Between(-1.2, -0.5)>, 0.05 + (0.22 + 0.08 * X) * pow(rand(Dice), 2), Daylight(0.65))
    #end
    clipped_by { plane { -y, 0 } }
  }
#end

#macro Draw_console() Standing(1, 140, 160, 200)
  object { Bevel_Box(<-0.24, 0, -0.1>, <0.24, 0.34, 0.15>, 0.03) Paint(Dusk * 1.4) }
  object { Bevel_Box(<-0.29, 0.33, -0.16>, <0.29, 0.38, 0.15>, 0.015) Paint(Signal) }
  object { Bevel_Box(<-0.24, 0.39, 0>, <0.24, 0.68, 0.12>, 0.025) texture { Carbon } }
  box { <-0.2, 0.42, -0.004>, <0.2, 0.65, 0> Glow(Abyss * 0.6) }
  #for (Row, 0, 4)
    box { <-0.17, 0.61 - 0.04 * Row, -0.008>, <Between(-0.02, 0.17), 0.625 - 0.04 * Row, 0> Glow(Lamplight) }
  #end
  #for (Key, 0, 4) sphere { <0.08 * Key - 0.16, 0.26, -0.1>, 0.02 Glow((mod(Key, 2) ? Teal : Signal)) } #end
#end
