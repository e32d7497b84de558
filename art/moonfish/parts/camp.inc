// What the marine brought and built, on fish.inc and landscape.inc. All stands on the origin, in tiles, and faces -z.
#include "lettering.inc"

#macro Lantern(At, Size)
  union {
    sphere { 0, 1 scale <0.62, 0.85, 0.62> Jewel(Lamplight * 1.7) no_shadow }
    union {
      cone { y * 0.65, 0.8, y * 1.15, 0.25 } cylinder { y * -0.95, y * -0.65, 0.66 } Ring(y * 1.35, 0.28, 0.07)
      #for (Bar, 0, 3) cylinder { <0.64, -0.7, 0>, <0.64, 0.7, 0>, 0.06 rotate y * (90 * Bar + 45) } #end
      texture { Carbon }
    }
    scale Size translate At
  }
#end

#macro Crate(Size, Colour)
  union {
    object { Bevel_Box(<-0.5, 0, -0.5>, <0.5, 1, 0.5>, 0.05) }
    union {
      #for (Band, -0.36, 0.36, 0.72) Bevel_Box(<Band - 0.05, -0.01, -0.53>, <Band + 0.05, 1.03, 0.53>, 0.02) #end
      box { <-0.51, 0.74, -0.51>, <0.51, 0.78, 0.51> }
      texture { Carbon }
    }
    box { <-0.18, 0.3, -0.51>, <0.18, 0.55, 0> Paint(Amber * 0.8) }
    Paint(Colour) scale Size
  }
#end

#macro Hanging_Fish(Number, At, Length)
  object { Species(Number) translate x * 0.5 rotate z * -90 scale Length translate At }
#end

#macro Dome_Tent()
  union {
    #local Cloth_Shell = intersection {
      #for (Gore, 0, 3) cylinder { -z * 2, z * 2, 1 rotate y * (22.5 + 45 * Gore) } #end
      bounded_by { sphere { 0, 1.1 } }
    }
    union {
      object { Cloth_Shell scale <0.72, 0.78, 0.6> }
      difference { sphere { 0, 1 scale <0.33, 0.58, 0.75> translate z * -0.2 } plane { z, -0.68 } }
      clipped_by { plane { -y, 0 } }
      pigment { gradient y color_map { [0.12 rgb Dusk * 0.6] [0.12 rgb Signal] [0.56 rgb Signal] [0.56 rgb Enamel] } }
      normal { wrinkles 0.35 scale <0.25, 0.07, 0.25> } finish { emission 0.08 }
    }
    disc {
      0, z, 1 clipped_by { plane { -y, 0 } }
      pigment {
        spherical color_map { [0 rgb Signal * 0.3] [0.5 rgb Lamplight * 0.8] [1 rgb Lamplight * 1.5] } translate y * 0.2
      }
      finish { emission 1 diffuse 0 } scale <0.2, 0.41, 1> translate z * -0.685
    }
    object { Ring(0, 1, 0.1) clipped_by { plane { -y, 0 } } scale <0.225, 0.43, 0.3> translate z * -0.69 Paint(Enamel) }
    object { Ellipsoid(<-0.04, 0.03, -0.69>, <0.13, 0.045, 0.02>) Cloth(Olive * 0.5) }
    #for (Pole, 0, 3)
      torus {
        1.075, 0.014 rotate x * 90 rotate y * 45 * Pole scale <0.72, 0.735, 0.6> clipped_by { plane { -y, 0 } }
        texture { Carbon }
      }
    #end
    #for (Side, -1, 1, 2)
      cylinder { <0.55 * Side, 0.5, -0.2>, <0.95 * Side, 0.02, -0.3>, 0.005 Cloth(Ivory) }
      cylinder { <0.93 * Side, 0, -0.3>, <0.97 * Side, 0.08, -0.3>, 0.01 texture { Chrome } }
    #end
    cylinder { <0.2, 0.7, 0>, <0.22, 1.02, 0>, 0.006 texture { Chrome } }
    sphere { <0.22, 1.02, 0>, 0.018 Glow(Ruby) }
  }
#end

#macro Lamp_Post()
  union {
    cylinder { y * 0.1, y * 0.8, 0.013 }
    Taper(y * 0.8, <0, 0.98, 0>, <0.13, 0.92, 0>, 0.013, 0.008)
    #for (Leg, 0, 2) cylinder { y * 0.22, vrotate(x * 0.14, y * (120 * Leg + 25)), 0.01 } #end
    object { Bevel_Box(<-0.04, 0.24, -0.04>, <0.04, 0.38, 0.03>, 0.01) Paint(Signal) }
    Lantern(<0.13, 0.81, 0>, 0.068)
    texture { Chrome }
  }
#end

// A drying rack over a trough of ice, with Stock from 0 to 2.
#macro Fish_Store(Stock)
  union {
    #for (Side, -1, 1, 2)
      cylinder { <0.52 * Side, 0, -0.16>, <0.45 * Side, 0.84, 0.04>, 0.018 }
      cylinder { <0.56 * Side, 0, 0.16>, <0.42 * Side, 0.84, -0.04>, 0.018 }
    #end
    cylinder { <-0.54, 0.76, -0.03>, <0.54, 0.76, -0.03>, 0.016 Paint(Signal) }
    difference {
      object { Bevel_Box(<-0.43, 0, -0.28>, <0.43, 0.22, 0.1>, 0.02) } box { <-0.4, 0.16, -0.25>, <0.4, 1, 0.07> }
      Paint(Srgb(60, 130, 170))
    }
    box { <-0.44, 0.185, -0.29>, <0.44, 0.21, -0.26> Paint(Enamel) }
    object { Lettering("CATCH", 0.085, 0.09, 0.08) translate <0, 0.05, -0.282> Glow(Foam * 0.8) }
    #for (Ice, 1, 30) Rock(<Between(-0.37, 0.37), 0.205, Between(-0.2, 0)>, 0.04, Foam * 1.3) #end
    #local Kinds = array[5] { 1, 0, 5, 3, 1 }
    #local Lengths = array[5] { 0.32, 0.26, 0.42, 0.4, 0.28 }
    #for (Hook, 0, 4)
      #local At = <0.165 * (Hook - 2), 0.69, -0.05>;
      cylinder { At, At + y * 0.07, 0.004 Cloth(Ivory) } Ring(At - y * 0.012, 0.013, 0.004)
      #if (Stock > mod(Hook + 1, 2)) Hanging_Fish(Kinds[Hook], At, Lengths[Hook]) #end
    #end
    #if (Stock = 2)
      #for (Lying, 0, 2)
        object { Species(2 * Lying) scale 0.26 rotate z * (14 - 16 * Lying) translate <0.24 * (Lying - 1), 0.27, -0.2> }
      #end
    #end
    texture { Chrome }
  }
#end

// The ship's quartermaster robot, behind a counter.
#macro Buy_Station(Blink)
  union {
    object { Bevel_Box(<-0.42, 0, -0.22>, <0.42, 0.33, 0.2>, 0.025) Paint(Olive) }
    object { Bevel_Box(<-0.46, 0.32, -0.28>, <0.46, 0.355, 0.2>, 0.01) Wood(Oak, x) }
    box {
      <-0.39, 0.02, -0.225>, <0.39, 0.07, 0>
      pigment { gradient x + y color_map { [0.5 rgb Amber * 0.7] [0.5 rgb Soot] } scale 0.08 }
    }
    box { <-0.33, 0.11, -0.228>, <0.33, 0.27, 0> Glow(Abyss * 0.5) }
    object { Lettering("BUY SELL", 0.08, 0.077, 0.08) translate <0, 0.148, -0.23> Glow(Mix(Lamplight, Foam, Blink)) }
    box { <-0.41, 0.3, 0.17>, <0.41, 0.86, 0.2> Paint(Dusk * 0.5) }
    #for (Side, -1, 1, 2)
      cylinder { <0.43 * Side, 0.3, -0.22>, <0.43 * Side, 0.82, -0.22>, 0.013 texture { Chrome } }
      box { <0.2 * Side, 0.55, 0.05>, <0.41 * Side, 0.565, 0.17> Wood(Oak, x) }
      #for (Jar, 0, 2)
        cylinder {
          0, y * 0.075, 0.024 Jewel(Mix((Side < 0 ? Venom : Teal), Amber, Jar / 2))
          translate <(0.24 + 0.063 * Jar) * Side, 0.565, 0.08>
        }
      #end
      Taper(<0.11 * Side, 0.49, 0>, <0.26 * Side, 0.4, -0.05>, <0.19 * Side, 0.385 + 0.12 * Blink * (Side > 0), -0.17>,
          0.022, 0.016)
      sphere { <0.19 * Side, 0.385 + 0.12 * Blink * (Side > 0), -0.17>, 0.03 Paint(Signal) }
      object { Ellipsoid(<0.045 * Side, 0.645, -0.094>, <0.02, 0.026 - 0.015 * Blink, 0.006>) Glow(Teal * 2) }
    #end
    object { Ellipsoid(y * 0.43, <0.125, 0.12, 0.09>) Paint(Signal) }
    object { Bevel_Box(<-0.115, 0.555, -0.09>, <0.115, 0.715, 0.08>, 0.028) Paint(Enamel) }
    box { <-0.088, 0.582, -0.092>, <0.088, 0.688, 0> Glow(Abyss * 0.3) }
    object { Taper(<-0.035, 0.607, -0.094>, <0, 0.585, -0.094>, <0.035, 0.607, -0.094>, 0.005, 0.005) Glow(Teal * 2) }
    #for (Stripe, -4, 4)
      union {
        box { <-0.056, 0, 0>, <0.056, 0.01, 0.5> rotate x * -16 } cylinder { 0, z * 0.01, 0.056 scale <1, 0.7, 1> }
        translate <0.112 * Stripe, 0.82, -0.3> pigment { rgb (mod(Stripe, 2) ? Enamel : Signal) }
            finish { emission 0.15 }
      }
    #end
    object { Perch() scale 0.46 translate <0, 1.06, 0> }
    Lantern(<-0.52, 0.7, -0.25>, 0.045) Lantern(<0.52, 0.7, -0.25>, 0.045)
    object { Crate(<0.12, 0.07, 0.1>, Crimson) translate <-0.33, 0.355, -0.15> }
    texture { Chrome }
  }
#end

#macro Flag(Phase)
  union {
    cylinder { 0, y * 1.05, 0.01 } sphere { y * 1.06, 0.02 Alloy(Amber) } cylinder { y * 1.02, <0.46, 1.02, 0>, 0.006 }
    #local Emblem = function {
      min((pow((x - 0.2) / 0.12, 2) + pow((y - 0.87) / 0.066, 2) < 1 & pow(x - 0.13, 2) + pow(y - 0.885, 2) > 0.0002)
        + (x < 0.38 & abs(y - 0.87) < x - 0.3), 0.9)
    }
    union {
      #for (Strip, 0, 22)
        #local Near = <0.02 * Strip, 0, 0.002 * Strip * sin(0.6 * Strip - 2 * pi * Phase)>;
        #local Far = <0.02 * Strip + 0.02, 0, 0.002 * (Strip + 1) * sin(0.6 * Strip + 0.6 - 2 * pi * Phase)>;
        triangle { Near + y * 1.02, Far + y * 1.02, Far + y * (0.72 + Far.z / 3) }
        triangle { Near + y * 1.02, Near + y * (0.72 + Near.z / 3), Far + y * (0.72 + Far.z / 3) }
      #end
      pigment { function { Emblem(x, y, z) } color_map { [0.5 rgb Signal] [0.5 rgb 1] } } finish { emission 0.15 }
    }
    #for (Stone_Number, 0, 4) Rock(vrotate(<0.055, 0.025, 0>, y * 72 * Stone_Number), 0.05, Silver) #end
    texture { Chrome }
  }
#end

#macro Reeds(Number, Tall, Colour, Phase)
  union {
    #for (Stalk, 1, Number)
      #local Root = <Between(-0.09, 0.09), 0, Between(-0.06, 0.06)>;
      #local Tip = Root * 2.2 + <Between(-0.04, 0.04) + 0.012 * sin(2 * pi * Phase + Stalk), Tall * Between(0.5, 1), 0>;
      Taper(Root, Root + y * Tip.y * 0.6, Tip, 0.008, 0.004)
      object { Ellipsoid(0, <0.014, 0.042, 0.014>) Jewel(Colour) rotate z * -70 * Tip.x translate Tip }
      Claw(Root, Root * 1.5 + y * Tall * 0.6, <Root.x * 2.4 + Between(-0.1, 0.1), Tall * Between(0.25, 0.55), Root.z>,
          0.011)
    #end
    pigment {
      gradient y color_map { [0 rgb Abyss] [1 rgb Mix(Teal, Silver, 0.5)] } scale Tall * 1.2 translate y * -0.02
    }
    finish { emission 0.2 }
  }
#end

#macro Crystal_Cluster(Tall, Colour)
  union {
    #for (Shard, 0, 8)
      object {
        Crystal(Tall * (1 - 0.075 * Shard), Colour) rotate z * (5 + 5.5 * Shard) translate x * -0.02 * Shard * Tall
        rotate y * 137.5 * Shard
      }
      Rock(vrotate(<0.22, 0.03, 0> * Tall, y * 40 * Shard), Tall * Between(0.08, 0.14), Silver * 0.7)
    #end
  }
#end

#macro Hull_Paint(Scorch)
  texture {
    pigment {
      gradient y color_map { [0.4 rgb Dusk] [0.4 rgb Signal] [0.47 rgb Signal] [0.47 rgb Enamel] } scale 2 translate -y
    }
    finish { specular 0.3 roughness 0.03 }
  }
  texture {
    pigment { brick rgbt <0, 0, 0, 0.35>, rgbt 1 brick_size <0.44, 0.25, 3.1> mortar 0.012 translate <0.1, 0.07, 1.5> }
  }
  texture {
    pigment { wrinkles color_map { [0.45 rgb Soot transmit 1] [0.7 rgb Soot * 0.5 transmit 1 - Scorch] }
      scale <0.9, 0.45, 0.5> }
  }
#end

// The dropship, four units long with its nose to -x. Broken, it has lost a wing and shows its ribs.
#macro Ship(Broken)
  union {
    difference {
      intersection {
        object { Bevel_Box(<-2.1, -0.48, -0.5>, <1.5, 0.48, 0.5>, 0.22) }
        plane { <-0.55, 1, 0>, 0.92 } plane { <-0.3, -1, 0>, 0.82 } plane { <-0.3, 0, 1>, 0.8 }
            plane { <-0.3, 0, -1>, 0.8 }
      }
      #if (Broken)
        #for (Bite, 0, 2)
          object {
            Boulders[Bite] scale 0.38 - 0.05 * Bite translate <0.1 + 0.27 * Bite, 0.08 + 0.16 * Bite, -0.45>
            texture { Rubber }
          }
        #end
      #end
      Hull_Paint(0.3 + 0.62 * Broken)
    }
    #for (Rib, 0, 3) cylinder { <-0.1 + 0.21 * Rib, -0.26, -0.46>, <-0.1 + 0.21 * Rib, 0.26, -0.46>, 0.02 } #end
    #if (Broken) Billow(<0.15, 0, -0.3>, 0.3, 0.75) #end
    union {
      object { Ellipsoid(0, <0.6, 0.25, 0.34>) Jewel(Azure * (0.8 - 0.5 * Broken)) }
      #for (Frame_Bar, -1, 1)
        torus { 1 - 0.11 * abs(Frame_Bar), 0.055 rotate z * 90 scale <0.3, 0.25, 0.34> translate x * 0.27 * Frame_Bar }
      #end
      rotate z * 22 translate <-1.3, 0.26, 0>
    }
    object { Lettering("LUNA", 0.17, 0.17, 0.08) translate <-0.58, 0.02, -0.505> pigment { rgb Soot } }
    #for (Side, -1, 1, 2)
      #local Reach = (Broken & Side < 0 ? 0.85 : 1.7);
      prism {
        -0.04, 0.04, 5, <-0.5, 0.4>, <0.7, Reach>, <1.25, Reach>, <1.1, 0.4>, <-0.5, 0.4> rotate x * 8
        translate y * -0.2 scale <1, 1, Side> Hull_Paint(0.5)
      }
      prism {
        -0.03, 0.03, 5, <0.6, 0>, <1.4, 0.85>, <1.75, 0.85>, <1.45, 0>, <0.6, 0>
        pigment { gradient z color_map { [0.5 rgb Enamel * 0.85] [0.5 rgb Signal] } } rotate x * (-90 + 18 * Side)
            translate <0, 0.42, 0.2 * Side>
      }
      union {
        cylinder { x * 0.8, x * 1.6, 0.27 Hull_Paint(0.8) } sphere { x * 0.8, 0.22 }
        cone { x * 1.6, 0.19, x * 2, 0.3 open }
        #for (Band, 0.85, 1.6, 0.36) torus { 0.27, 0.025 rotate z * 90 translate x * Band } #end
        translate <0, 0.04, 0.62 * Side>
      }
    #end
    cylinder { <-0.4, 0.45, 0>, <-0.3 - 0.25 * Broken, 0.95, 0>, 0.012 }
    object { Bevel_Box(<-0.6, 0.45, -0.16>, <-0.1, 0.57, 0.16>, 0.04) Paint(Dusk) }
    texture { Carbon }
  }
#end

// The ship where it came down, nose first in a bank of dust.
#macro Wreck()
  union {
    object { Ship(1) rotate <-10, -16, 13> translate y * 0.62 }
    blob {
      threshold 0.5
      #for (Heap, 0, 11)
        Lump(<0.3 * Heap - 1.75, 0, -0.35 - 0.2 * mod(Heap, 2)>, <0.42, 0.06 + 0.3 * exp(-pow(Heap - 1, 2) / 9), 0.34>)
      #end
      Moon_Rock(Silver, 0.12)
    }
    #for (Rubble, 1, 60)
      Rock(<Between(-2.2, 1.9), 0.03, Between(-1.1, -0.5)>, 0.03 + 0.17 * pow(rand(Dice), 4), Silver)
    #end
    Rock(<0.9, 0.15, 0>, <0.6, 0.45, 0.5>, Silver)
    object { Crate(0.3, Olive) rotate <0, 25, 9> translate <1.6, 0, -0.8> }
    clipped_by { plane { -y, 0 } }
  }
#end
