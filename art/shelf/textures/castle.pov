// What the starter's castle lacks, in the same stone and timber.
#undef Courses // Brimstone's
#declare Dice = seed(1); // as in the starter's scenes, so that the stones are the same
#include "starter/masonry.inc"
#include "starter/door.inc"

#macro Locked_Door(Timber, Fittings, Plate)
  Shoot_Wall(union {
    Door(Timber, Fittings)
    union {
      object { Plate scale <1, 1, 0.012> }
      Ring(-0.014 * z, 0.115, 0.013)
      Ellipsoid(-0.01 * z, <0.11, 0.11, 0.028>)
      union {
        cylinder { <0, 0.026, -0.039>, <0, 0.026, 0>, 0.03 }
        prism { 0, 0.039, 4, <0, 0.05>, <0.029, -0.066>, <-0.029, -0.066>, <0, 0.05> rotate x * -90 }
        Glow(Soot)
      }
      texture { Fittings }
      translate <0.5, 0.5, 0>
    }
  })
#end

#macro Draw_silver_door() Tile(1)
  Locked_Door(Mix(Walnut, Indigo, 0.7), Metal(Srgb(214, 224, 240), 0.35), Star(4, 0.22, 0.14))
#end

#macro Draw_red_door() Tile(1)
  Locked_Door(Walnut * 0.45, Glaze(Mix(Crimson, Ruby, 0.55)), Star(6, 0.2, 0.135))
#end

#macro Draw_switch() Tile(2)
  #local Knob = <0, (Frame ? -0.15 : 0.15), -0.16>;
  Shoot_Wall(union {
    object { Stone_Wall }
    union {
      object { Bevel_Box(<-0.14, -0.23, -0.055>, <0.14, 0.3, 0>, 0.012) texture { Brass } }
      object { Bevel_Box(<-0.118, -0.208, -0.06>, <0.118, 0.278, 0>, 0.006) texture { Iron } }
      box { <-0.024, -0.14, -0.061>, <0.024, 0.14, 0> Glow(Soot * 0.5) }
      cylinder { <-0.06, 0, -0.06>, <0.06, 0, -0.06>, 0.03 texture { Brass } }
      cylinder { -0.06 * z, Knob, 0.016 texture { Steel } }
      object { Limb(Knob - x * 0.06, 0.026, Knob + x * 0.06, 0.026) Wood(Oak * 1.3, x) }
      sphere { <0, 0.228, -0.055>, 0.034 Glow(Mix(Ruby, Bile, Frame)) }
      translate <0.5, 0.45, 0>
    }
  })
#end

// Steps up to the daylight, through an arch.
#macro Draw_exit() Tile(1)
  #local Spring = 0.58;
  Shoot_Wall(union {
    object { Stone_Wall }
    union {
      union {
        box { <-0.26, 0, -0.045>, <0.26, Spring, 0> }
        cylinder { <0, Spring, -0.0449>, y * Spring, 0.26 }
        pigment { gradient y color_map { [0.25 rgb Srgb(255, 250, 214)] [0.85 rgb Srgb(140, 200, 250)] } }
        finish { emission 1 diffuse 0 ambient 0 }
      }
      #for (Step, 0, 3)
        #local Top = 0.29 - 0.05 * Step - 0.008 * Step * Step;
        box { <-0.26, 0, -0.047 - 0.002 * Step>, <0.26, Top, 0> Glow(Ivory * (1 - 0.14 * Step)) }
        box { <-0.26, 0, -0.048 - 0.002 * Step>, <0.26, Top - 0.018, 0> Glow(Sandstone * (1.1 - 0.24 * Step)) }
      #end
      prism {
        0, 0.05, 8, <0, 0.74>, <0.135, 0.58>, <0.055, 0.58>, <0.055, 0.39>, <-0.055, 0.39>, <-0.055, 0.58>,
        <-0.135, 0.58>, <0, 0.74> rotate x * -90 Glow(Srgb(36, 160, 88))
      }
      #for (Side, -1, 1, 2)
        #for (I, 0, 4)
          object {
            Bevel_Box(<0.25, Spring * I / 5, -0.08>, <0.34 + 0.04 * mod(I + 1, 2), Spring * (I + 1) / 5, 0>, 0.009)
            Stone(Limestone * Between(0.75, 1)) scale <Side, 1, 1>
          }
        #end
      #end
      #for (I, 0, 8)
        object {
          Bevel_Box(<0.25, -0.055, -0.08 - 0.002 * mod(I + 1, 2)>, <(I = 4 ? 0.385 : 0.35), 0.055, 0>, 0.009)
          Stone(Limestone * Between(0.75, 1)) rotate z * (10 + 20 * I) translate y * Spring
        }
      #end
      translate x / 2
    }
  })
#end

// An opening in the wall, with a frame and no glass.
#macro Draw_window() Tile(1)
  #local Opening = box { <0.22, 0.3, -1>, <0.78, 0.82, 1> }
  Flat_Camera(1, 1)
  Light_Rig()
  union {
    #for (Across, -1, 1)
      object { Stone_Wall translate x * Across }
    #end
    clipped_by { object { Opening inverse } }
  }
  #for (Side, -1, 1)
    #local Half = (Side ? 0.026 : 0.012);
    object { Bevel_Box(<-Half, 0.3, -0.06>, <Half, 0.82, 0>, 0.005) Wood(Walnut, y) translate x * (0.5 + 0.27 * Side) }
    object { Bevel_Box(<0.22, -Half, -0.058>, <0.78, Half, 0>, 0.005) Wood(Walnut, x) translate y * (0.56 + 0.25 * Side) }
  #end
  object { Bevel_Box(<0.15, 0.23, -0.09>, <0.85, 0.29, 0>, 0.01) Stone(Limestone) }
  object { Bevel_Box(<0.15, 0.83, -0.07>, <0.85, 0.93, 0>, 0.01) Stone(Limestone * 0.9) }
#end

// A portcullis.
#macro Draw_gate() Tile(1)
  Shoot_Tile(union {
    #for (I, 0, 5)
      #local X = (I + 0.5) / 6;
      object { Bevel_Box(<X - 0.022, 0.07, 0>, <X + 0.022, 1, 0.03>, 0.007) }
      cone { <X, 0.075, 0.015>, 0.028, <X, 0.004, 0.015>, 0.003 }
      #for (Row, 0, 3)
        sphere { <X, 0.17 + 0.25 * Row, -0.012>, 0.015 texture { Brass } }
      #end
    #end
    #for (Row, 0, 3)
      object { Bevel_Box(<0, -0.026, -0.014>, <1, 0.026, 0.01>, 0.006) translate y * (0.17 + 0.25 * Row) }
    #end
    Metal(Srgb(112, 108, 110), 0.2)
  })
#end

#macro Draw_railing() Tile(1)
  Shoot_Tile(union {
    object { Bevel_Box(<0, 0.36, -0.03>, <1, 0.41, 0.03>, 0.008) Wood(Oak, x) }
    object { Bevel_Box(<0, 0.02, -0.02>, <1, 0.06, 0.02>, 0.006) Wood(Oak * 0.8, x) }
    object { Bevel_Box(<-0.035, 0, -0.035>, <0.035, 0.44, 0.035>, 0.008) Wood(Oak * 0.8, y) }
    sphere { y * 0.465, 0.033 Wood(Oak, y) }
    #for (I, 1, 6)
      union {
        cylinder { y * 0.05, y * 0.37, 0.012 }
        Ellipsoid(y * 0.16, <0.025, 0.06, 0.025>)
        Hoop(0.27, 0.013, 0.008)
        Wood(Oak * 1.1, y) translate x * I / 7
      }
    #end
  })
#end

// It goes once round a column.
#macro Draw_pillar() Tile(1)
  Shoot_Tile(union {
    #for (I, 0, 11)
      cylinder { 0, y, 0.044 scale <1, 1, 0.5> translate x * (I + 0.5) / 12 }
    #end
    #for (End, 0, 1)
      box { <0, -0.06, -0.05>, <1, 0.06, 0> translate y * End }
      cylinder { -0.03 * z, x - 0.03 * z, 0.022 translate y * (End ? 0.92 : 0.08) }
    #end
    Stone(Limestone * 1.05)
  })
#end

#macro Draw_marble() Tile(1)
  Shoot_Tile(union {
    object { Backing(0.004) Stone(Mortar) }
    #for (I, 0, 3)
      #local Colour = (mod(I + div(I, 2), 2) ? Mix(Pine, Slate, 0.25) * 0.6 : Ivory * 0.78);
      object {
        Bevel_Box(<0.003, 0.003, 0>, <0.497, 0.497, 0.05>, 0.005)
        pigment {
          marble turbulence 0.9 scale 0.3 rotate z * Between(0, 180) Elsewhere()
          color_map { [0 rgb Mix(Colour, Slate, 0.6)] [0.12 rgb Colour * 0.92] [1 rgb Colour * 1.05] }
        }
        translate <mod(I, 2), div(I, 2), 0> / 2
      }
    #end
  })
#end
