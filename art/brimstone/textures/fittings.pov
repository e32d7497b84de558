// Doors and their jambs, the exit, grates and columns.

#macro Door(Panel)
  union {
    object { Backing(0.02) Cloth(Soot) }
    #for (I, 0, 5)
      object { Bevel_Box(<0.05, 0, 0>, <0.198, 1, 0.05>, 0.007) texture { Panel Elsewhere() } translate x * 0.15 * I }
    #end
    union {
      #for (Side, 0, 1)
        object { Bevel_Box(<0, 0, -0.03>, <0.07, 1, 0.02>, 0.01) translate x * 0.93 * Side }
        Rivets(<0.035 + 0.93 * Side, 0, -0.028>, <0.035 + 0.93 * Side, 1, -0.028>, 8, 0.014)
      #end
      #for (Y, 0.035, 0.97, 0.31)
        Bevel_Box(<0, Y - 0.035, -0.022>, <1, Y + 0.035, 0.02>, 0.01)
        #for (I, 1, 6)
          cone { <I / 7, Y, -0.02>, 0.022, <I / 7, Y, -0.05>, 0 texture { Steel } }
        #end
      #end
      texture { Rust }
    }
  }
#end

#macro Draw_door() Tile(1)
  #local Panel = Wood(Tarwood * 1.05, y)
  Shoot_Old_Wall(Door(Panel))
  union { object { Horned_Skull } Ring(<0, -1.25, -0.6>, 0.62, 0.12) texture { Brass } scale 0.095
      translate <0.5, 0.53, -0.06> }
#end

#macro Locked_Door(Colour)
  #local Panel = texture { Gunmetal }
  Shoot_Old_Wall(Door(Panel))
  #for (X, 0.14, 0.87, 0.72)
    object { Bevel_Box(<X - 0.045, 0.09, -0.055>, <X + 0.045, 0.91, 0>, 0.012) texture { Iron } }
    #for (I, 0, 6)
      object { Rune(I) scale 0.085 translate <X, 0.165 + 0.112 * I, -0.056> Glow(Colour) }
    #end
  #end
  union {
    object { Star(8, 2, 1.35) scale <1, 1, 0.1> translate z * 0.4 Glaze(Colour * 0.6) }
    cylinder { z * 0.2, z, 1.25 texture { Void } }
    object { Ring(z * 0.2, 1.27, 0.1) texture { Steel } }
    object { Human_Skull Glaze(Colour) }
    Eyes(Colour + 0.5, 0.14)
    scale 0.13 translate <0.5, 0.5, -0.11>
  }
#end

#macro Draw_door_red() Tile(1) Locked_Door(Key_Red) #end
#macro Draw_door_blue() Tile(1) Locked_Door(Key_Blue) #end
#macro Draw_door_yellow() Tile(1) Locked_Door(Key_Yellow) #end

#macro Ashlar()
  union { object { Backing(-0.004) Stone(Soot * 2) } Courses(0, 1, 5, 3, 0.02, Basalt, Ash * 0.7, 0) }
#end

#macro Draw_jamb() Tile(1)
  Shoot_Old_Wall(Ashlar())
  box { <0.44, 0, -0.04>, <0.56, 1, 0> texture { Void } }
  #for (X, 0.41, 0.6, 0.18)
    union {
      Bevel_Box(<X - 0.04, -0.1, -0.055>, <X + 0.04, 1.1, 0>, 0.01) Rivets(<X, 0, -0.052>, <X, 1, -0.052>, 8, 0.015)
      texture { Rust }
    }
  #end
#end

// Steps that lead into light, under a sign.
#macro Draw_exit() Tile(1)
  Shoot_Wall(Pierced(Ashlar(), 0.56, 0.76, 0.02, Limestone * 0.7))
  object {
    Lancet(0.56, 0.76, -0.052, 0) translate <0.5, 0.02, 0> finish { emission 1 diffuse 0 }
    pigment { spherical color_map { [0 rgb Pine * 0.1] [0.4 rgb Emerald * 0.5] [0.8 rgb 1] } scale <0.36, 0.5, 1>
              translate <0.5, 0.36, 0> }
  }
  #for (I, 0, 4)
    object {
      Bevel_Box(<0.22 + 0.03 * I, 0, -0.09 + 0.006 * I>, <0.78 - 0.03 * I, 0.08 + 0.055 * I - 0.003 * I * I, 0>, 0.01)
      Stone(Mix(Basalt, Emerald + 0.2, I / 6))
    }
  #end
  object { Bevel_Box(<0.22, 0.78, -0.14>, <0.78, 0.97, 0>, 0.012) texture { Brass } }
  box { <0.24, 0.8, -0.142>, <0.76, 0.95, 0> texture { Void } }
  #local Strokes = array[9][4] {
    {0, 0, 0, 2}, {0, 0, 1.3, 0}, {0, 1, 1, 1}, {0, 2, 1.3, 2}, {2.1, 0, 3.6, 2}, {2.1, 2, 3.6, 0},
    {4.5, 0, 4.5, 2}, {6.1, 0, 6.1, 2}, {5.3, 2, 6.9, 2}
  }
  #for (I, 0, 8)
    object {
      Limb(<Strokes[I][0], Strokes[I][1], 0>, 0.22, <Strokes[I][2], Strokes[I][3], 0>, 0.22)
      scale <0.06, 0.046, 0.05> translate <0.293, 0.829, -0.145> Glow(Bile)
    }
  #end
#end

#macro Draw_grate() Tile(1)
  Shoot_Tile(union {
    #for (I, 0.5, 7)
      cylinder { <I / 7, 0, 0>, <I / 7, 1, 0>, 0.017 }
      #for (Y, 0.3, 0.71, 0.4)
        Ellipsoid(<I / 7, Y, 0>, <0.028, 0.022, 0.028>)
      #end
    #end
    #for (Y, 0.03, 0.98, 0.47)
      box { <0, Y - 0.03, -0.022>, <1, Y + 0.03, 0.02> }
      Rivets(<0, Y, -0.02>, <1, Y, -0.02>, 7, 0.016)
    #end
    texture { Rust }
  })
#end

// Railings with spearheads, open above: for yards.
#macro Draw_railings() Tile(1)
  Shoot_Tile(union {
    #for (I, 0.5, 6)
      #local Top = 0.66 + 0.08 * mod(I - 0.5, 2);
      cylinder { <I / 6, 0, 0>, <I / 6, Top, 0>, 0.013 }
      cone { <I / 6, Top, 0>, 0.032, <I / 6, Top + 0.12, 0>, 0 texture { Brass } }
      Ring(<I / 6 + 1 / 12, 0.5, 0>, 0.06, 0.009)
    #end
    box { <0, 0.57, -0.018>, <1, 0.6, 0.02> }
    box { <0, 0.4, -0.018>, <1, 0.43, 0.02> }
    box { <0, 0.001, -0.03>, <1, 0.1, 0.02> Stone(Ash * 0.6) }
    texture { Gunmetal }
  })
#end

#macro Fluted(Colour, Band)
  union {
    object { Backing(0) Stone(Colour * 0.3) }
    #for (I, 0.5, 8)
      cylinder { <I / 8, 0, 0.015>, <I / 8, 1, 0.015>, 0.056 Stone(Colour * Between(0.85, 1.1)) }
    #end
    box { <0, 0, -0.05>, <1, 0.14, 0> Stone(Colour * 0.8) }
    box { <0, 0.8, -0.05>, <1, 1, 0> Stone(Colour * 0.45) }
    #for (Y, 0.14, 0.81, 0.66)
      cylinder { <0, Y, -0.05>, <1, Y, -0.05>, 0.02 texture { Band } }
    #end
    #for (I, 0.5, 6)
      object { Human_Skull texture { Bone } scale 0.07 translate <I / 6, 0.9, -0.055> }
    #end
  }
#end

#macro Draw_column() Tile(1) Shoot_Old_Wall(Fluted(Ash, Rust)) #end
#macro Draw_column_purple() Tile(1) Shoot_Old_Wall(Fluted(Amethyst, Gold)) #end
