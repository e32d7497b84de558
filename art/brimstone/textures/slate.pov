// Blue-grey slate: the crypts.

#macro Slates()
  union {
    object { Backing(-0.003) Stone(Soot * 2) }
    #local Levels = array[8] { 0, 0.2, 0.29, 0.47, 0.55, 0.74, 0.83, 1 }
    #for (I, 0, 6)
      Courses(Levels[I], Levels[I + 1], 1, 2 + mod(I, 2) + mod(I, 3), 0.02, Blue_Slate * 0.5, Blue_Slate * 1.25, 0)
    #end
  }
#end

#macro Draw_slate() Tile(1)
  Shoot_Old_Wall(Slates())
#end

#macro Draw_slate_mossy() Tile(1)
  Shoot_Old_Wall(Slates())
  #for (Tuft, 1, 5200)
    #local X = rand(Dice);
    #local Y = rand(Dice);
    #if (Rough(X * 9, Y * 3, 4) + 1.5 * pow(Y - 0.5, 2) - 1.2 * pow(X - 0.5, 2) + Between(0, 0.1) > 0.68)
      object { Ellipsoid(<X, Y, -0.025>, <0.008, 0.014, 0.012>)
          Cloth(Mix(Mix(Pine, Blue_Slate, 0.2) * 0.5, Moss * 0.55, rand(Dice))) }
    #end
  #end
#end

#macro Draw_slate_secret() Tile(1)
  Shoot_Old_Wall(Slates())
  object { Sigil(0.13) scale 0.055 translate <0.5, 0.645, -0.03> Stone(Blue_Slate * 1.7) }
#end

#macro Draw_slate_switch() Tile(2)
  Shoot_Old_Wall(Slates())
  Lever()
#end

#macro Draw_slate_prisoner() Tile(1)
  Shoot_Old_Wall(Slates())
  object { Hanged_Bones() scale 0.72 translate <0.5, 0.06, -0.07> }
  #for (Side, -1, 1, 2)
    Chain(<0.5 + 0.19 * Side, 0.76, -0.08>, <0.5 + 0.24 * Side, 0.82, -0.06>, <0.5 + 0.3 * Side, 0.92, -0.05>, 5, 0.014)
    sphere { <0.5 + 0.3 * Side, 0.92, -0.03>, 0.03 texture { Rust } }
  #end
#end

#macro Draw_slate_ossuary() Tile(1)
  Shoot_Old_Wall(Slates())
  box { <0.08, 0.14, -0.045>, <0.92, 0.88, 0> texture { Void } }
  #for (Row, 0, 3)
    object { Bevel_Box(<0.05, 0, -0.12>, <0.95, 0.045, 0>, 0.01) Stone(Blue_Slate) translate y * (0.1 + 0.25 * Row) }
  #end
  #for (Row, 0, 2)
    #for (I, 0, 5)
      object {
        Human_Skull Mottle(Old_Bone * 0.3, Old_Bone * Between(0.55, 0.95), 0.6, 0.05) scale 0.088
        rotate <Between(-10, 10), Between(-25, 25), Between(-12, 12)>
            translate <0.165 + 0.134 * I, 0.235 + Row / 4, -0.06>
      }
    #end
  #end
  #for (Side, 0, 1)
    object { Bevel_Box(<0.04, 0.1, -0.11>, <0.095, 0.89, 0>, 0.01) Stone(Blue_Slate) translate x * 0.865 * Side }
  #end
#end

#macro Draw_slate_gargoyle() Tile(1)
  Shoot_Old_Wall(Slates())
  union {
    union { cylinder { z * 0.3, z, 1.6 } Ring(z * 0.3, 1.6, 0.14) Mottle(Blue_Slate * 0.2, Blue_Slate * 0.6, 0.4, 0) }
    object { Horned_Skull Mottle(Blue_Slate * 0.7, Blue_Slate * 1.9, 0.4, 0.05) }
    Eyes(Bile, 0.13)
    scale 0.2 translate <0.5, 0.53, -0.11>
  }
#end
