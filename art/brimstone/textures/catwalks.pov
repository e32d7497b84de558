// The foundry: sooty brick, ironwork and the melt. What goes on a wall tiles upwards too.

#declare Boilerplate = texture {
  pigment {
    wrinkles color_map { [0.22 rgb Srgb(98, 64, 46)] [0.36 rgb Srgb(66, 64, 70)] [0.75 rgb Srgb(88, 90, 102)] }
    scale <0.2, 0.45, 0.2>
  }
  finish { specular 0.25 roughness 0.04 brilliance 1.4 }
}

// A flat bar between two points of the picture, Front before it.
#macro Strap(From, To, Width, Front)
  object {
    Bevel_Box(<-Width / 2, 0, -Front>, <Width / 2, vlength(To - From), 0>, Width / 6)
    rotate z * -degrees(atan2((To - From).x, (To - From).y)) translate From
  }
#end

#macro Draw_foundry_brick() Tile(1)
  Shoot_Tile(union {
    object { Backing(-0.004) Stone(Soot * 2) }
    Courses(0, 1, 6, 3, 0.014, Mix(Basalt, Oxblood, 0.15) * 0.7, Mix(Ash, Oxblood, 0.4) * 0.75, 0)
  })
#end

#macro Draw_foundry_plate() Tile(1)
  Shoot_Tile(union {
    object { Backing(0.01) texture { Void } }
    #for (Row, 0, 1)
      union {
        object { Bevel_Box(<0.004, 0.004, -0.01>, <0.996, 0.496, 0.02>, 0.01) texture { Boilerplate Elsewhere() } }
        #for (Y, 0.05, 0.46, 0.4) Rivets(<0, Y, -0.008>, <1, Y, -0.008>, 8, 0.019) #end
        #for (X, 0.0625, 0.94, 0.875) Rivets(<X, 0.1, -0.008>, <X, 0.4, -0.008>, 2, 0.019) #end
        texture { Gunmetal } translate <Row, Row, 0> / 2
      }
    #end
  })
#end

// A grating in a frame, through which the melt glimmers.
#macro Draw_foundry_deck() Tile(1)
  Shoot_Tile(union {
    object { Backing(0.03) Glow(Ember * 0.07) }
    #for (I, 0, 15)
      Strap(<I / 16, 0, 0>, <I / 16, 1, 0>, 0.031, 0.008)
      Strap(<0, I / 16, 0>, <1, I / 16, 0>, 0.031, 0.007)
    #end
    Strap(<0, 0, 0>, y, 0.17, 0.03) Strap(<0, 0, 0>, x, 0.17, 0.028)
    #for (Side, -0.045, 0.05, 0.09)
      Rivets(<Side, 0, -0.026>, <Side, 1, -0.026>, 5, 0.017) Rivets(<0, Side, -0.026>, <1, Side, -0.026>, 5, 0.017)
    #end
    Metal(Srgb(104, 102, 108), 0.15)
  })
#end

// Four girders, each as deep as a floor is thick.
#macro Draw_foundry_girder() Tile(1)
  Shoot_Tile(union {
    object { Backing(0) Cloth(Soot * 2) }
    #for (Y, 0, 0.76, 0.25)
      #for (Edge, 0.022, 0.23, 0.206) Strap(<-0.1, Y + Edge, 0>, <1.1, Y + Edge, 0>, 0.042, 0.03) #end
      #for (I, 0, 3)
        Strap(<I / 4, Y + 0.25 * mod(I, 2), 0>, <(I + 1) / 4, Y + 0.25 * mod(I + 1, 2), 0>, 0.04, 0.015)
      #end
    #end
    texture { pigment { rgb Srgb(122, 118, 122) } finish { specular 0.3 } }
  })
#end

#macro Draw_foundry_lattice() Tile(1)
  Shoot_Tile(union {
    Strap(<0, 0, 0>, y, 0.13, 0.03) Strap(<0, 0, 0>, x, 0.13, 0.028)
    Strap(<0, 0, 0>, x + y, 0.06, 0.015) Strap(x, y, 0.06, 0.02)
    cylinder { <0.5, 0.5, -0.03>, <0.5, 0.5, 0>, 0.09 }
    sphere { <0.5, 0.5, -0.025>, 0.03 }
    texture { Iron }
  })
#end

// Only its lowest 0.3 is used.
#macro Draw_foundry_rail() Tile(1)
  Shoot_Tile(union {
    cylinder { y * 0.28, <1, 0.28, 0>, 0.014 }
    cylinder { y * 0.15, <1, 0.15, 0>, 0.008 }
    #for (X, 0, 0.5, 0.5)
      cylinder { <X, 0.002, 0>, <X, 0.28, 0>, 0.012 }
      cone { <X, 0.002, 0>, 0.03, <X, 0.04, 0>, 0.012 }
      sphere { <X, 0.278, 0>, 0.021 }
      sphere { <X, 0.15, 0>, 0.018 }
    #end
    texture { Gunmetal }
  })
#end

// The side of a hammer or a lift, with a warning along its lower edge.
#macro Draw_foundry_ram() Tile(1)
  Shoot_Tile(union {
    object { Bevel_Box(<0, 0, -0.01>, <1, 1, 0.02>, 0.012) texture { Boilerplate } }
    box {
      <0, 0.02, -0.02>, <1, 0.22, 0>
      pigment { gradient x + y color_map { [0.5 rgb Ochre * 0.8] [0.5 rgb Soot] } scale sqrt(2) / 8 }
    }
    #for (Y, 0.28, 0.94, 0.65) union { Rivets(<0, Y, -0.008>, <1, Y, -0.008>, 6, 0.024) texture { Gunmetal } } #end
    object { Sigil(0.09) scale 0.2 translate <0.5, 0.6, -0.01> texture { Brass } }
  })
#end

// The melt as it falls or runs.
#macro Draw_foundry_fall() Picture(8, 64, 64)
  Flat_Camera(1, 1)
  #local Streaks = function(x, y) { 0.7 * Wrapped(x, y, 9, 2) + 0.35 * Wrapped(x, y, 20, 4) }
  plane {
    z, 0 hollow
    pigment {
      function { 0.99 * Clamp(1.5 * Streaks(x, mod(y + Phase, 1)) - 0.25) }
      color_map {
        [0.1 rgb Srgb(196, 44, 8)] [0.4 rgb Srgb(255, 122, 16)] [0.65 rgb Srgb(255, 190, 48)] [0.9 rgb Srgb(255, 244, 160)]
      }
    }
    finish { emission 1 diffuse 0 ambient 0 }
  }
#end

// Pigs of iron, stacked crosswise and still warm within.
#macro Draw_foundry_ingots() Tile(1)
  Shoot_Tile(union {
    object { Backing(0.02) Glow(Ember * 0.02) }
    #for (Row, 0, 7)
      #local Across = (mod(Row, 2) ? 2 : 6);
      #for (I, 0, Across - 1)
        object {
          Bevel_Box(<0.012, 0.003, Between(-0.04, -0.02)>, <1 / Across - 0.012, 0.122, 0.05>, 0.022)
          translate <I / Across, Row / 8, 0>
          #if (rand(Dice) < 0.15) Jewel(Mix(Blood, Ember, 0.5)) #else Metal(Blue_Slate * Between(0.5, 1), 0.3) #end
        }
      #end
    #end
  })
#end

// Slag that has skinned over.
#macro Draw_foundry_slag() Tile(1)
  Shoot_Tile(union {
    object { Backing(-0.004) Glow(Mix(Blood, Ember, 0.55)) }
    Rubble(3, 3, 0.012, 0.1, Basalt * 0.3, Mix(Basalt, Oxblood, 0.3) * 0.6)
  })
#end

// Small panes, grimy, with the night behind them.
#macro Draw_foundry_window() Tile(1)
  Shoot_Tile(union {
    #for (I, 0, 15)
      box {
        <mod(I, 4), div(I, 4), 0> / 4, <mod(I, 4) + 1, div(I, 4) + 1, 0.1> / 4
        Glow(Mix(Indigo, Holy, pow(rand(Dice), 2) * 0.5 + 0.12))
      }
    #end
    #for (I, 0, 3)
      Strap(x * I / 4, x * I / 4 + y, (I ? 0.035 : 0.12), 0.02) Strap(y * I / 4, y * I / 4 + x, (I ? 0.035 : 0.07), 0.018)
    #end
    texture { Void }
  })
#end
