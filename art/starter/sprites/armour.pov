// A suit of plate armour on a plinth, its hands resting on a sword.
#include "studio.inc"

Shoot_Sprite()

union {
  object { Bevel_Box(<-0.15, 0, -0.1>, <0.15, 0.025, 0.1>, 0.006) }
  object { Bevel_Box(<-0.135, 0.02, -0.09>, <0.135, 0.055, 0.09>, 0.008) }
  Wood(Walnut, x)
}

#declare Ankle = <0.062, 0.085, 0>;
#declare Knee = <0.056, 0.22, -0.008>;
#declare Hip = <0.044, 0.37, 0>;
#declare Shoulder = <0.105, 0.595, 0>;
#declare Elbow = <0.135, 0.485, -0.01>;
#declare Wrist = <0.04, 0.445, -0.085>;

#declare Leg = union {
  #for (Lame, 0, 2)
    Ellipsoid(Ankle + <0.007, -0.005, -0.022> * Lame - y * 0.012, <0.027, 0.022 - 0.003 * Lame, 0.03>)
  #end
  Limb(Ankle, 0.019, Mix(Ankle, Knee, 0.62), 0.031)
  Limb(Mix(Ankle, Knee, 0.62), 0.031, Knee, 0.024)
  Limb(Knee + y * 0.02, 0.03, Hip, 0.043)
  Ellipsoid(Knee - z * 0.014, <0.03, 0.025, 0.028>)
  object { Hoop(-0.02, 0.027, 0.005) translate Knee texture { Brass } }
  object { Ellipsoid(Knee + x * 0.029, <0.014, 0.022, 0.008>) texture { Brass } }
}

#declare Arm = union {
  #for (Lame, 0, 2)
    union {
      object { Ellipsoid(0, <1, 0.85, 1>) clipped_by { plane { -y, 0.2 } } }
      object { Hoop(-0.2, 0.98, 0.09) texture { Brass } }
      scale 0.053 - 0.007 * Lame rotate z * -24 translate Shoulder + <0.009, -0.024, 0> * Lame
    }
  #end
  Limb(Shoulder, 0.028, Elbow, 0.024)
  Ellipsoid(Elbow + x * 0.004, 0.031)
  Limb(Elbow, 0.026, Wrist, 0.018)
  cone { Mix(Elbow, Wrist, 0.6), 0.03, Wrist, 0.018 }
  Ellipsoid(Wrist + <-0.02, -0.004, -0.012>, <0.025, 0.021, 0.02>)
}

#declare Trunk = union {
  intersection { // two halves that meet in a keel
    Ellipsoid(<0.03, 0.56, 0>, <0.118, 0.085, 0.072>)
    Ellipsoid(<-0.03, 0.56, 0>, <0.118, 0.085, 0.072>)
  }
  union {
    cone { y * 0.44, 0.06, y * 0.52, 0.08 }
    #for (Lame, 0, 3)
      cone { y * (0.44 - 0.026 * Lame), 0.06 + 0.008 * Lame, y * (0.412 - 0.026 * Lame), 0.076 + 0.008 * Lame }
    #end
    object { Hoop(0.334, 0.1, 0.005) texture { Brass } }
    object { Hoop(0.44, 0.062, 0.009) Cloth(Crimson) }
    scale <1, 1, 0.72>
  }
  cone { y * 0.62, 0.058, y * 0.66, 0.032 }
  object { Star(4, 0.036, 0.014) scale <1, 1, 0.006> translate <0, 0.565, -0.068> texture { Gold } }
}

#declare Helmet = union {
  difference {
    merge {
      Ellipsoid(y * 0.012, <0.048, 0.052, 0.052>)
      intersection {
        cone { -y * 0.048, 0.055, y * 0.018, 0.066 translate x * 0.016 }
        cone { -y * 0.048, 0.055, y * 0.018, 0.066 translate -x * 0.016 }
      }
    }
    union {
      box { <-0.04, -0.002, -1>, <0.04, 0.012, -0.02> }
      #for (Vent, -1.5, 1.5)
        box { <-0.003, -0.036, -1>, <0.003, -0.016, -0.02> translate x * 0.0156 * Vent }
      #end
      Glow(Soot * 0.5)
    }
  }
  object { Hoop(0.02, 0.049, 0.005) scale <1, 1, 1.25> texture { Brass } }
  #for (Feather, 0, 40)
    object {
      Limb(y * 0.06, 0.006, <Between(-0.032, 0.032), Between(0.085, 0.125), Between(-0.02, 0.03)>, 0.01)
      Cloth(Mix(Crimson, Ruby, 0.4))
    }
  #end
  translate y * 0.695
}

#declare Sword = union {
  prism { -0.5, 0.5, 5, <-1, 0>, <0, 0.5>, <1, 0>, <0, -0.5>, <-1, 0> scale <0.016, 0.28, 0.016> translate y * 0.24 }
  cone { y * 0.1, 0.014, y * 0.05, 0 }
  union {
    Limb(y * 0.385, 0.01, <0.06, 0.375, 0>, 0.007)
    Limb(y * 0.385, 0.01, <-0.06, 0.375, 0>, 0.007)
    sphere { y * 0.472, 0.015 }
    texture { Gold }
  }
  cylinder { y * 0.385, y * 0.47, 0.009 Cloth(Walnut) }
  translate -z * 0.1
}

// The cloak sets the steel off against any wall.
cone { y * 0.13, 0.135, y * 0.6, 0.1 scale <1, 1, 0.15> translate z * 0.06 Cloth(Crimson * 0.9) }

union {
  #for (Side, -1, 1, 2)
    object { Leg scale <Side, 1, 1> }
    object { Arm scale <Side, 1, 1> }
  #end
  object { Trunk }
  object { Helmet }
  object { Sword }
  texture { Steel }
}
