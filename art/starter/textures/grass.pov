// A lawn with a few daisies.
#include "studio.inc"

Shoot_Tile(union {
  object { Backing(0) Cloth(Mix(Pine, Moss, 0.5) * 1.6) }
  #for (Tuft, 1, 900)
    #local Root = <rand(Dice), rand(Dice), 0>;
    // Sampled round a ring in each direction, the patches of colour wrap.
    #local Sunny = Noise(sin(2 * pi * Root.x), sin(2 * pi * Root.y), cos(2 * pi * Root.x) + cos(2 * pi * Root.y + 1));
    #local Colour = Mix(Pine, Moss, (0.25 + 0.4 * Sunny + Between(0, 0.5))) * 1.3;
    #for (Blade, 1, 7)
      cone {
        Root, 0.0055, Root + vrotate(<Between(0.025, 0.06), 0, -Between(0.006, 0.016)>, z * Between(0, 360)), 0.0015
        pigment { rgb Colour * Between(0.8, 1.2) }
      }
    #end
  #end
  #for (Daisy, 1, 7)
    union {
      sphere { -0.003 * z, 0.006 pigment { rgb Amber } }
      #for (Petal, 1, 5)
        sphere { vrotate(x * 0.009, z * 72 * Petal), 0.005 pigment { rgb Ivory } }
      #end
      translate <rand(Dice), rand(Dice), -0.02>
    }
  #end
})
