// Dark red brick on a basalt plinth: the gatehouse and the foundry.

#macro Bricks(Missing)
  union {
    object { Backing(-0.004) Stone(Mortar * 0.7) }
    Courses(0, 0.14, 1, 3, 0.024, Basalt, Ash * 0.7, 0)
    Courses(0.14, 0.92, 9, 5, 0.013, Mix(Oxblood, Basalt, 0.4) * 0.5, Mix(Oxblood, Clay, 0.18), Missing)
    Courses(0.92, 1, 1, 8, 0.02, Basalt, Ash * 0.7, 0)
  }
#end

#macro Draw_brick() Tile(1)
  Shoot_Old_Wall(Bricks(0))
#end

#macro Draw_brick_worn() Tile(1)
  Shoot_Old_Wall(Bricks(0.22))
#end

#macro Draw_brick_bloody() Tile(1)
  Shoot_Old_Wall(Bricks(0))
  #local Drips = function { max(Splash(x, y * 1.5 - 0.42, 0),
                                9 * (Noise(x * 34, y, 5) - 0.35 - abs(x - 0.5) * 1.1 - 0.6 * abs(y - 0.55))) }
  Stain(Blood * 0.45, 0.9, Drips)
#end

#macro Draw_brick_secret() Tile(1)
  Shoot_Old_Wall(Bricks(0))
  object { Sigil(0.13) scale 0.055 translate <0.5, 0.53, -0.02> Stone(Mix(Oxblood, Ash, 0.6)) }
#end

#macro Draw_brick_switch() Tile(2)
  Shoot_Old_Wall(Bricks(0))
  Lever()
#end

#macro Draw_brick_niche() Tile(1)
  Shoot_Old_Wall(Pierced(Bricks(0), 0.42, 0.58, 0.24, Ash))
  object { Human_Skull texture { Bone } scale 0.1 rotate y * 12 translate <0.5, 0.345, -0.1> }
  #for (Side, -1, 1, 2)
    object { Candle(0.1 + 0.025 * Side, 0.2 * Side) scale 1.5 translate <0.5 + 0.14 * Side, 0.24, -0.1> }
    Firelight(<0.5 + 0.12 * Side, 0.48, -0.1>, Ember * 5, 0.07)
  #end
#end

#macro Draw_brick_furnace() Tile(4)
  Shoot_Old_Wall(Pierced(Bricks(0), 0.5, 0.64, 0.18, Ash * 0.7))
  object {
    Lancet(0.5, 0.64, -0.052, 0) translate <0.5, 0.18, 0>
    pigment { gradient y color_map { [0.15 rgb Ember] [0.5 rgb Blood * 0.6] [0.8 rgb Soot] } } finish { emission 0.8 }
  }
  #for (I, -1, 1)
    object { Blaze(0.3, 0.55 - 0.14 * abs(I), Fire_Colours) translate <0.5 + 0.11 * I, 0.16, -0.06 + 0.002 * I> }
  #end
  union {
    #for (I, -2, 2)
      cylinder { <0.5 + 0.085 * I, 0.18, -0.075>, <0.5 + 0.085 * I, 0.82 - 0.03 * I * I, -0.075>, 0.012 }
    #end
    box { <0.25, 0.44, -0.09>, <0.75, 0.47, -0.07> }
    texture { Iron }
  }
  Firelight(<0.5, 0.35, -0.25>, Ember * 1.6, 0.25)
#end

#macro Draw_brick_banner() Tile(1)
  Shoot_Old_Wall(Bricks(0))
  #for (I, 0, 47)
    #local X = 0.27 + 0.46 * I / 47;
    cylinder {
      <X, 0.87, -0.04 + 0.012 * sin(I * 0.55)>, <X, 0.14 + 0.5 * abs(X - 0.5) + 0.1 * pow(rand(Dice), 3), -0.05>, 0.011
      #if (abs(abs(I - 23.5) - 20) < 1) Cloth(Ochre * 0.7) #else Cloth(Soot * (2.6 + 1.3 * sin(I * 0.55))) #end
    }
  #end
  object { Sigil(0.075) scale 0.15 translate <0.5, 0.58, -0.065> texture { Gold } }
  object { Limb(<0.22, 0.87, -0.06>, 0.018, <0.78, 0.87, -0.06>, 0.018) texture { Brass } }
#end
