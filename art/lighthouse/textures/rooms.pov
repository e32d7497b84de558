// The keeper's house, inside.
#include "lighthouse/parts/masonry.inc"
#include "lighthouse/parts/joinery.inc"

#declare Paper = Srgb(198, 194, 168);
#declare Dado = Srgb(112, 124, 112);
#declare Old_White = Srgb(220, 212, 192);
#declare Madder = Srgb(120, 60, 54);
#declare Delft = Srgb(64, 96, 156);

#macro Sprig(X, Y, Lean)
  union {
    union {
      cylinder { -0.036 * y, 0.02 * y, 0.003 }
      #for (Leaf, 0, 2)
        object {
          Ellipsoid(<0, 0.019, 0>, <0.007, 0.016, 0.004>) rotate z * (mod(Leaf, 2) ? 55 : -55)
          translate y * (0.012 * Leaf - 0.03)
        }
      #end
      Matt(Mix(Paper, Srgb(92, 120, 92), 0.62))
    }
    sphere { 0.026 * y, 0.012 Matt(Mix(Paper, Srgb(170, 84, 78), 0.7)) }
    scale <1, 1, 0.02> rotate z * Lean translate <X, Y, 0>
  }
#end

#macro Plain_Paper()
  Shoot_Calm(union {
    object { Backing(0) Matt(Paper) }
    #for (I, 0, 5)
      object { Patch(I / 6 - 0.012, 0, I / 6 + 0.012, 1, 0.0001) Matt(Paper * <0.86, 0.89, 0.88>) }
      #for (J, 0, 3) Sprig((I + 0.5) / 6, (J + 0.25 + mod(I, 2) / 2) / 4, 28 * mod(I, 2) - 14) #end
    #end
  })
#end

#macro Wallpaper()
  Plain_Paper()
  object { Patch(-1, -1, 2, 0.31, 0.004) Enamel(Dado) }
  #for (I, 0, 2) Panel(I / 3 + 0.045, 0.1, (I + 1) / 3 - 0.045, 0.255, 0.004, Dado) #end
  union { Slab(-1, 0.295, 2, 0.322, 0.018) Slab(-1, -1, 2, 0.058, 0.016) Enamel(Dado * 0.85) }
  union { Slab(-1, 0.955, 2, 2, 0.012) Slab(-1, 0.98, 2, 2, 0.022) Enamel(Old_White) }
#end

#macro Draw_wallpaper() Tile(1)
  Wallpaper()
#end

#macro Draw_inside_window() Tile(1)
  Wallpaper()
  Sash(0.18, 0.38, 0.82, 3, 4, Moonlit, Old_White)
  object { Patch(0.32, 0.38, 0.68, 0.52, 0.026) Panes(Srgb(24, 40, 58), Srgb(110, 140, 170)) }
  Window_Sill(0.25, 0.365, Old_White)
  #for (Side, -1, 1, 2)
    object { Curtain(0.5 - 0.28 * Side, Side, 0.17, 0.25, 0.88, 0.07) Matt(Madder) }
    object { Ellipsoid(<0.5 - 0.248 * Side, 0.47, -0.08>, <0.058, 0.011, 0.03>) Matt(Buff) }
    sphere { <0.5 + 0.33 * Side, 0.885, -0.09>, 0.02 texture { Bright_Brass } }
  #end
  cylinder { <0.17, 0.885, -0.09>, <0.83, 0.885, -0.09>, 0.011 texture { Bright_Brass } }
#end

#macro Draw_inside_door() Tile(1)
  Wallpaper()
  Panelled_Door(Old_White)
  object { Surround(0.266, -0.2, 0.734, 0.864, 0.04, 0.042) Enamel(Old_White * 0.85) }
  object { Surround(0.23, -0.2, 0.77, 0.9, 0.016, 0.052) Enamel(Old_White) }
#end

#macro Plate(X, Y, Radius, Rise)
  object {
    Round_Plate(<0, 0, 0>, Radius, Rise)
    pigment {
      onion scale <Radius * 1.01, Radius * 1.01, 99>
      color_map { [0.25 rgb Delft] [0.4 rgb Chalk] [0.62 rgb Chalk] [0.68 rgb Delft] [0.84 rgb Delft] [0.9 rgb Chalk] }
    }
    translate <X, Y, 0>
  }
#end

#macro Jug(X, Y, Height, Rise, Paint)
  union {
    Ellipsoid(<0, 0.38, 0>, <0.36, 0.4, 0.3>) cone { 0.5 * y, 0.2, y, 0.26 } Ring(<0.36, 0.6, 0>, 0.2, 0.06)
    scale Height translate <X, Y, -Rise> texture { Paint }
  }
#end

#macro Draw_hearth() Tile(4)
  Wallpaper()
  #local Lead = Srgb(62, 60, 62);
  object {
    Patch(0.15, 0, 0.85, 0.62, 0.02) pigment {
      brick rgb Tar, rgb Burnt_Clay * 0.5 brick_size <0.1, 0.045, 1> mortar 0.008 translate 0.3 * z
    }
  }
  union {
    Slab(0.07, -0.1, 0.17, 0.6, 0.07) Slab(0.83, -0.1, 0.93, 0.6, 0.07) Slab(0.07, 0.58, 0.93, 0.68, 0.074)
    Weathered(Buff * 0.7)
  }
  object { Slab(0.04, 0.68, 0.96, 0.712, 0.11) Timber(Mahogany, x) }
  #for (Left, 0.17, 0.7, 0.47)
    object { Slab(Left, -0.1, Left + 0.19, 0.34, 0.05) Enamel(Lead) }
    Panel(Left + 0.035, 0.07, Left + 0.155, 0.28, 0.05, Lead * 1.2)
    sphere { <Left + 0.095, 0.19, -0.065>, 0.014 texture { Bright_Brass } }
  #end
  union {
    Slab(0.17, 0.33, 0.83, 0.362, 0.07) Slab(0.36, -0.1, 0.64, 0.06, 0.05) Slab(0.62, 0.36, 0.71, 0.6, 0.04)
    #for (Y, 0.09, 0.17, 0.035) cylinder { <0.36, Y, -0.07>, <0.64, Y, -0.07>, 0.007 } #end
    Enamel(Lead)
  }
  cylinder { <0.17, 0.335, -0.085>, <0.83, 0.335, -0.085>, 0.007 texture { Bright_Brass } }
  object {
    Patch(0.36, 0.06, 0.64, 0.33, 0.025)
    pigment { gradient y color_map { [0.08 rgb Ember * 0.8] [0.32 rgb Blood * 0.2] } } finish { emission 1 diffuse 0 }
  }
  object { Blaze(0.27, 0.32, Fire_Colours) translate <0.5, 0.05, -0.04> }
  #for (I, 0, 7) sphere { <0.385 + I * 0.033, Between(0.065, 0.09), -0.04>, 0.02 Glow(Ember * Between(0.1, 0.9)) } #end
  Firelight(<0.5, 0.2, -0.2>, Ember * (2.4 + 0.3 * sin(2 * pi * Phase)), 0.16)
  union {
    Ellipsoid(<0, 0.04, 0>, <0.06, 0.048, 0.03>) Ring(<0, 0.085, 0>, 0.038, 0.006) cone {
      <0.04, 0.03, 0>, 0.014, <0.095, 0.08, 0>, 0.007
    }
    translate <0.33, 0.36, -0.05> Enamel(Srgb(204, 116, 66))
  }
  Plate(0.5, 0.785, 0.072, 0.03)
  Jug(0.31, 0.712, 0.09, 0.05, Enamel(Chalk))
  object { Slab(0.66, 0.712, 0.73, 0.79, 0.06) Enamel(Madder) }
  #for (X, 0.14, 0.9, 0.72)
    union {
      cone { 0, 0.026, 0.025 * y, 0.008 } cylinder { 0, 0.08 * y, 0.008 } sphere { 0.075 * y, 0.014 }
      translate <X, 0.712, -0.05> texture { Bright_Brass }
    }
    cylinder { <X, 0.79, -0.05>, <X, 0.86, -0.05>, 0.008 Matt(Chalk) }
  #end
#end

// The back, sides and cornice of a piece that fills the wall.
#macro Carcass(Colour)
  object { Patch(0.08, 0, 0.92, 0.9, 0.02) Timber(Colour * 0.5, y) }
  union { Slab(0.07, -0.1, 0.105, 0.9, 0.07) Slab(0.895, -0.1, 0.93, 0.9, 0.07) Timber(Colour, y) }
  union {
    Slab(0.07, 0.875, 0.93, 0.92, 0.074) Slab(0.05, 0.91, 0.95, 0.94, 0.088) Slab(0.06, -0.1, 0.94, 0.05, 0.09)
    Timber(Colour, x)
  }
#end

#macro Draw_dresser() Tile(1)
  Wallpaper()
  Carcass(Deal * 0.8)
  object { Slab(0.07, 0, 0.93, 0.35, 0.08) Timber(Deal * 0.8, y) }
  object { Slab(0.05, 0.345, 0.95, 0.375, 0.1) Timber(Deal * 1.1, x) }
  #for (I, 0, 2)
    #local X = 0.225 + 0.275 * I;
    Panel(X - 0.1, 0.08, X + 0.1, 0.22, 0.08, Deal * 0.75)
    object { Slab(X - 0.115, 0.258, X + 0.115, 0.322, 0.089) Timber(Deal * 0.9, x) }
    sphere { <X, 0.29, -0.095>, 0.013 texture { Bright_Brass } }
  #end
  #for (Y, 0.54, 0.8, 0.175)
    object { Slab(0.1, Y - 0.02, 0.9, Y, 0.06) Timber(Deal, x) }
    #for (X, 0.19, 0.82, 0.155) Plate(X, Y + 0.064, 0.064, 0.035) #end
  #end
  Jug(0.2, 0.375, 0.12, 0.05, Enamel(Chalk)) Jug(0.34, 0.375, 0.08, 0.05, Enamel(Delft))
  Jug(0.78, 0.375, 0.11, 0.05, Bright_Brass)
  object { Ellipsoid(<0.56, 0.4, -0.04>, <0.075, 0.045, 0.03>) Matt(Ochre * 0.6) }
#end

#macro Draw_bookshelf() Tile(1)
  Wallpaper()
  Carcass(Mahogany)
  #local Bindings = array[5] { 0.9 * Madder, 0.6 * Board_Green, 0.2 * Delft + 0.02, 0.8 * Buff, 0.6 * Deal }
  #for (Y, 0.06, 0.8, 0.205)
    object { Slab(0.1, Y - 0.024, 0.9, Y, 0.066) Timber(Mahogany * 1.2, x) }
    #local X = 0.11;
    #while (X < 0.82)
      #local Pick = int(5 * rand(Dice));
      #local Binding = Bindings[Pick];
      #local Tall = Between(0.11, 0.165);
      #local Thick = Between(0.028, 0.044);
      #for (Volume, 0, Between(0, 4))
        #if (X + Thick < 0.895)
          union {
            cylinder { 0, y * Tall, 0.48 Matt(Binding * Between(0.8, 1.2)) }
            cylinder { y * Tall * 0.72, y * Tall * 0.8, 0.49 Matt(Mix(Binding, Ochre, 0.6)) }
            scale <Thick, 1, 0.02> translate <X + Thick / 2, Y, -0.048>
          }
        #end
        #local X = X + Thick;
      #end
      #if (rand(Dice) < 0.2) #local X = X + 0.05; #end
    #end
  #end
#end

#macro Dial(X, Y, Radius, Rise, Hands)
  union {
    object { Ring(<0, 0, -Rise>, Radius, 0.008) texture { Bright_Brass } }
    object { Round_Plate(<0, 0, 0>, Radius, Rise) Matt(Ivory) }
    union {
      #for (Hour, 0, 11)
        object { Patch(-0.003, Radius * 0.64, 0.003, Radius * 0.82, Rise + 0.002) rotate z * 30 * Hour }
      #end
      object { Patch(-0.004, 0, 0.004, Radius * 0.72, Rise + 0.003) rotate z * Hands.x }
      object { Patch(-0.005, 0, 0.005, Radius * 0.48, Rise + 0.003) rotate z * Hands.y }
      Matt(Tar)
    }
    translate <X, Y, 0>
  }
#end

#macro Draw_chart() Tile(1)
  Wallpaper()
  #local Land = function(x, y) {
    max(0.27 - x + 0.3 * (y - 0.65), 0.03 - sqrt(pow(x - 0.47, 2) + pow(y - 0.7, 2)))
    + 0.13 * (Noise(x * 14, y * 14, 3) - 0.5) + 0.04 * (Noise(x * 40, y * 40, 3) - 0.5)
  }
  object {
    Patch(0.13, 0.45, 0.65, 0.84, 0.01)
    pigment {
      function { Clamp(0.5 + 4 * Land(x, y)) * 0.999 }
      color_map {
        [0.3 rgb Ivory] [0.33 rgb Srgb(176, 200, 196)] [0.47 rgb Srgb(150, 184, 188)] [0.48 rgb Mahogany]
        [0.51 rgb Mahogany] [0.53 rgb Buff]
      }
    }
  }
  union {
    #for (X, 0.26, 0.6, 0.13)
      Patch(X, 0.45, X + 0.003, 0.84, 0.0102) Patch(0.13, X + 0.29, 0.65, X + 0.293, 0.0102)
    #end
    object { Star(4, 0.055, 0.014) scale <1, 1, 0.001> translate <0.56, 0.54, -0.011> }
    Matt(Mahogany * 1.6)
  }
  #for (I, 0, 6) object { Round_Plate(<0.3 + 0.022 * I, 0.52 + 0.003 * I * I, 0>, 0.005, 0.012) Matt(Beacon_Red) } #end
  object { Surround(0.13, 0.45, 0.65, 0.84, 0.024, 0.024) Enamel(Mahogany * 0.7) }
  union {
    Round_Plate(<0.82, 0.55, 0>, 0.085, 0.02) Slab(0.79, 0.44, 0.85, 0.82, 0.019)
    Round_Plate(<0.82, 0.82, 0>, 0.04, 0.02) Enamel(Mahogany)
  }
  object { Patch(0.808, 0.66, 0.832, 0.8, 0.021) Matt(Ivory) }
  Dial(0.82, 0.55, 0.06, 0.026, <70, 70>)
#end

#macro Draw_clock() Tile(1)
  Wallpaper()
  union {
    Slab(0.405, 0.1, 0.595, 0.66, 0.06) Slab(0.375, -0.1, 0.625, 0.2, 0.075) Slab(0.375, 0.64, 0.625, 0.87, 0.075)
    Round_Plate(<0.5, 0.84, 0>, 0.1, 0.07)
    Timber(Mahogany, y)
  }
  union {
    Slab(0.36, -0.1, 0.64, 0.035, 0.088) Slab(0.365, 0.19, 0.635, 0.215, 0.085) Slab(0.36, 0.625, 0.64, 0.65, 0.088)
    Slab(0.355, 0.86, 0.645, 0.882, 0.088)
    Enamel(Mahogany * 1.4)
  }
  Panel(0.42, 0.065, 0.58, 0.16, 0.075, Mahogany)
  object { Surround(0.448, 0.26, 0.552, 0.585, 0.012, 0.07) Enamel(Mahogany * 1.5) }
  object { Patch(0.448, 0.26, 0.552, 0.585, 0.062) Matt(Tar) }
  union {
    Slab(0.495, 0.34, 0.505, 0.585, 0.066) Ellipsoid(<0.5, 0.33, -0.064>, <0.036, 0.036, 0.012>)
    sphere { <0.375, 0.9, -0.07>, 0.016 } sphere { <0.625, 0.9, -0.07>, 0.016 } sphere { <0.5, 0.91, -0.07>, 0.016 }
    texture { Bright_Brass }
  }
  Dial(0.5, 0.755, 0.088, 0.08, <60, 5>)
#end

#macro Draw_floorboards() Tile(1)
  Shoot_Calm(union { Laid_Boards(10, Srgb(136, 112, 88)) })
#end

#macro Draw_stair_side() Tile(1)
  Shoot_Calm(union { Laid_Boards(8, Mix(Deal, Mahogany, 0.6)) rotate z * 90 translate x })
#end

#macro Draw_beams() Tile(1)
  Shoot_Calm(union {
    #for (X, 0, 0.9, 1 / 8)
      object { Patch(X, 0, X + 1 / 8, 1, 0) Matt(Srgb(186, 184, 172) * (Between(0.9, 1) + 0.1 * mod(8 * X, 2))) }
    #end
    #for (Y, 0.25, 1, 0.5) object { Slab(-0.01, Y - 0.05, 1.01, Y + 0.05, 0.04) Timber(Srgb(84, 64, 50), x) } #end
  })
#end

// The pattern has no border, so that a rug may be any number of tiles.
#macro Draw_rug() Tile(1)
  Even_Light()
  #local Stitch = function(x) { abs(floor(Part(2 * x) * 32) - 15.5) / 32 }
  #local Navy = Srgb(62, 68, 82);
  #local Wool = Srgb(164, 144, 114);
  plane {
    z, 0 hollow
    pigment {
      function { Stitch(x) + Stitch(y) + 0.001 }
      color_map {
        [0.08 rgb Wool] [0.08 rgb Madder] [0.14 rgb Madder] [0.14 rgb Navy] [0.27 rgb Navy] [0.27 rgb Wool]
        [0.3 rgb Wool]
        [0.3 rgb Madder] [0.48 rgb Madder] [0.48 rgb Madder * 0.6] [0.55 rgb Madder * 0.6] [0.55 rgb Madder]
        [0.8 rgb Madder]
        [0.8 rgb Wool * 0.7] [0.83 rgb Wool * 0.7] [0.83 rgb Navy]
      }
    }
  }
  #local Worn = function(x, y) { 0.3 + 0.6 * Drift(x, y, 5, 5, 2) + 0.5 * Drift(x, y, 8, 64, 5) }
  Wash(<0.7, 0.7, 0.7>, Worn)
#end
