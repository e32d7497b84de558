// An orange tree in a clay pot.
#include "studio.inc"

Shoot_Sprite()

union {
  cone { 0, 0.075, y * 0.02, 0.07 }
  cone { y * 0.02, 0.068, y * 0.16, 0.105 }
  Hoop(0.16, 0.102, 0.016)
  Hoop(0.11, 0.089, 0.007)
  Hoop(0.012, 0.07, 0.012)
  Stone(Clay * 1.15)
}
cylinder { y * 0.16, y * 0.168, 0.095 Stone(Walnut * 0.4) }

#declare Crown = <0, 0.53, 0>;
#declare Fork = <-0.008, 0.36, 0>;

union {
  Limb(y * 0.16, 0.02, <0.012, 0.26, 0>, 0.015)
  Limb(<0.012, 0.26, 0>, 0.015, Fork, 0.014)
  Limb(Fork, 0.012, Crown - x * 0.1, 0.007)
  Limb(Fork, 0.012, Crown + x * 0.11, 0.007)
  Stone(Walnut)
}

#macro Any_Way()
  vnormalize(<Between(-1, 1), Between(-1, 1), Between(-1, 1)>)
#end

sphere { Crown, 0.11 Cloth(Pine * 0.4) }
#for (Leaf, 1, 520)
  #declare Way = Any_Way();
  object {
    Ellipsoid(0, <0.013, 0.029, 0.003>)
    rotate <Between(0, 60), Between(-40, 40), Between(-70, 70)>
    translate Crown + Way * <1.08, 0.92, 1> * Between(0.11, 0.175)
    pigment { rgb Mix(Pine, Moss * 1.5, Between(0.1, 0.6) + 0.25 * Way.y) * 1.3 }
  }
#end
#for (Fruit, 1, 9)
  sphere {
    Crown + vrotate(vrotate(-z * 0.175, x * 21 * sqrt(Fruit)), z * 137.5 * Fruit), 0.02
    Glaze(Srgb(255, 146, 30))
  }
#end
