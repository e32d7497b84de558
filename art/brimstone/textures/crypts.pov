// The graveyard, its chapel and the crypts beneath. The walls tile upwards, and what is seen from afar is small.

#declare Pale = Mix(Blue_Slate, Limestone, 0.3);

#macro Chapel_Stone(Colour)
  union { object { Backing(-0.004) Stone(Colour * 0.15) } Courses(0, 1, 4, 2, 0.014, Colour * 0.65, Colour, 0) }
#end

#macro Draw_chapel_stone() Tile(1)
  Shoot_Tile(Chapel_Stone(Pale))
#end

// For a piece that must not come back in on the other side.
#macro Shoot_Alone(Piece)
  Flat_Camera(1, 1)
  Light_Rig()
  object { Piece }
#end

// The two slopes of a gable.
#macro Draw_chapel_gable() Picture(2, 64, 64)
  Shoot_Alone(union {
    box { <-1, -1, 0>, <1, 0, 0.1> Stone(Pale * 0.7) }
    #for (I, -4, 3)
      object { Bevel_Box(<I * 0.177, -0.12, -0.06>, <(I + 1) * 0.177, 0, 0>, 0.012) Stone(Pale * Between(0.8, 1.1)) }
    #end
    box { <-1, -0.17, -0.02>, <1, 0, 0> Stone(Pale * 0.6) }
    rotate z * (45 - 90 * Frame) translate <0.5, 0.5, 0>
  })
#end

// An open arch of two lights.
#macro Draw_chapel_arch() Tile(1)
  Shoot_Alone(union {
    difference { box { <-0.5, 0, 0>, <0.5, 1, 0.01> } object { Lancet(0.76, 0.94, -1, 1) translate y * -0.001 } }
    Lancet_Frame(0.76, 0.94, Pale)
    cylinder { 0, y * 0.42, 0.018 }
    Ring(y * 0.7, 0.125, 0.018)
    #for (Side, -1, 1, 2)
      object { Ring(<0.19 * Side, 0.4, 0>, 0.19, 0.018) clipped_by { plane { -y, -0.4 } } }
    #end
    Stone(Pale * 0.75) translate x / 2
  })
#end

// Leaded glass, from yellow where the function Reach is 0 to blue where it is 1.
#macro Leaded(Reach)
  #local Pane = function { pattern { crackle solid scale 0.09 } }
  #local Lead = function { pattern { crackle scale 0.09 } }
  #local Glass = pigment {
    function { 0.99 * floor(7 * Clamp(0.85 - Reach(x, y) + 0.35 * Pane(x, y, 0))) / 7 }
    color_map { [0 rgb Azure * 0.5] [0.15 rgb Plum * 2] [0.3 rgb Ruby] [0.55 rgb Ember] [0.85 rgb Sulphur] }
  }
  pigment { function { Clamp(Lead(x, y, 0)) } pigment_map { [0.05 rgb 0.03] [0.05 Glass] } }
  finish { emission 1 diffuse 0 }
#end

// Windows glow, stone and all, so theirs is painted as the moon shows it.
#declare Moonlit = texture { pigment { rgb Pale * <0.2, 0.24, 0.36> } finish { emission 1 diffuse 0 } }

// Two tiles by two, from the upper left.
#macro Draw_chapel_rose() Picture(4, 80, 80)
  #local Reach = function(x, y) { 0.85 * sqrt(x * x + y * y) }
  Shoot_Alone(union {
    box { <-1, -1, 0.01>, <1, 1, 0.1> }
    disc { 0, z, 0.92 Leaded(Reach) }
    object { Ring(0, 0.94, 0.055) Glow(Pale * 0.08) }
    Ring(0, 0.24, 0.03)
    object { Sigil(0.07) scale 0.2 }
    #for (I, 0, 11)
      union { cylinder { y * 0.24, y * 0.66, 0.02 } object { Ring(y * 0.71, 0.18, 0.024) rotate z * 15 } rotate z * 30 * I }
    #end
    #for (I, 0, 3)
      object { Ring(<0.85, 0.85, 0>, 0.07, 0.035) Glow(Azure * 0.5) rotate z * 90 * I }
    #end
    texture { Moonlit } translate <1 - mod(Frame, 2), div(Frame, 2), 0>
  })
#end

// Two tiles tall, from the top.
#macro Draw_chapel_lancet() Picture(2, 80, 80)
  #local Reach = function(x, y) { 1.5 * abs(x) + 0.35 * abs(y - 0.9) }
  Shoot_Alone(union {
    box { <-1, -1, 0.01>, <1, 3, 0.1> }
    object { Lancet(0.84, 1.95, 0, 0.1) Glow(Pale * 0.08) }
    object { Lancet(0.62, 1.7, -0.002, 0) Leaded(Reach) translate y * 0.1 }
    cylinder { 0, y * 1.3, 0.022 }
    Ring(y * 1.47, 0.17, 0.022)
    texture { Moonlit } translate <0.5, Frame - 1, 0>
  })
#end

// Three bands of blind arches, so that a tomb may be a third of a tile high.
#macro Draw_tomb_side() Picture(1, 120, 120)
  #local Band = union {
    difference {
      box { 0, <1, 1 / 3, 0.1> }
      #for (I, 0.5, 6) object { Lancet(0.115, 0.2, -1, 0.03) translate <I / 6, 0.05, 0> Stone(Pale * 0.3) } #end
    }
    object { Bevel_Box(<-0.1, 0.28, -0.03>, <1.1, 1 / 3, 0>, 0.01) }
    #for (I, 0.5, 6) object { Human_Skull scale 0.04 translate <I / 6, 0.11, 0> texture { Bone } } #end
    Stone(Pale * 0.85)
  }
  Shoot_Alone(union { #for (I, 0, 3) object { Band translate y * I / 3 } #end })
#end

// Rows of skulls between the stacked ends of long bones.
#macro Draw_bone_wall() Tile(1)
  Shoot_Tile(union {
    object { Backing(0.03) texture { Void } }
    #for (Row, 0, 1)
      #for (I, 0, 5)
        object {
          Human_Skull Mottle(Old_Bone * 0.25, Old_Bone * Between(0.45, 0.8), 0.6, 0.05) scale 0.1
          rotate <Between(-8, 8), Between(-22, 22), Between(-10, 10)> translate <(I + Row / 2) / 6, 0.37 + Row / 2, 0>
        }
      #end
      #for (I, 0, 39)
        union {
          sphere { x * -0.018, 0.028 } sphere { x * 0.018, 0.028 }
          pigment { rgb Old_Bone * <1, 0.9, 0.75> * Between(0.14, 0.36) } rotate z * Between(-35, 35)
          translate <(mod(I, 10) + div(I, 10) / 2) / 10, 0.03 + div(I, 10) * 0.062 + Row / 2, Between(-0.02, 0.01)>
        }
      #end
    #end
  })
#end

#macro Draw_grave_turf() Picture(1, 72, 72)
  Shoot_Tile(union {
    object { Backing(0) pigment { rgb Mix(Pine, Basalt, 0.5) * 0.7 } }
    #for (Blade, 1, 1500)
      #local At = <rand(Dice), rand(Dice), 0>;
      cone {
        At, 0.011, At + <Between(-0.05, 0.05), Between(-0.05, 0.05), -0.02>, 0.002
        pigment { rgb Mix(Mix(Pine, Basalt, 0.4) * 0.7, Mix(Moss, Blue_Slate, 0.65) * 0.6, int(4 * Wrapped(At.x, At.y, 5, 5) + rand(Dice)) / 5) }
      }
    #end
  })
#end

#macro Draw_crypt_water() Picture(1, 64, 64)
  Flat_Camera(1, 1)
  plane {
    z, 0 hollow finish { emission 1 diffuse 0 }
    pigment {
      function { 0.99 * floor(5 * Clamp(1 - 6 * abs(Wrapped(x, y, 5, 7) - 0.5))) / 5 }
      color_map { [0 rgb Srgb(30, 104, 104)] [0.6 rgb Srgb(44, 128, 122)] [1 rgb Srgb(70, 156, 146)] }
    }
  }
#end
