// Tarred timber and iron: the cloister's halls and library.

#macro Beam(Low, High, Grain)
  object { Bevel_Box(Low, High, 0.012) Wood(Tarwood * Between(0.4, 0.5), Grain) }
#end

#macro Timbers()
  union {
    object { Backing(0.02) Cloth(Soot) }
    #for (I, 0, 5)
      object {
        Bevel_Box(<-0.081, 0, 0>, <0.081, 1, 0.05>, 0.008) Wood(Tarwood * Between(0.55, 1.25), y)
        translate x * (I + 0.5) / 6
      }
    #end
    Beam(<0, 0, -0.035>, <1, 0.11, 0.02>, x)
    Beam(<0, 0.89, -0.035>, <1, 1, 0.02>, x)
    Beam(<-0.055, 0.11, -0.028>, <0.055, 0.89, 0.02>, y)
    union {
      object { Bevel_Box(<0, 0.27, -0.036>, <1, 0.325, 0>, 0.006) }
      Rivets(<0, 0.297, -0.034>, <1, 0.297, -0.034>, 6, 0.015)
      Rivets(<0, 0.945, -0.032>, <1, 0.945, -0.032>, 4, 0.018)
      Rivets(<0, 0.055, -0.032>, <1, 0.055, -0.032>, 4, 0.018)
      texture { Rust }
    }
  }
#end

#macro Draw_wood() Tile(1)
  Shoot_Old_Wall(Timbers())
#end

#macro Draw_wood_braced() Tile(1)
  Shoot_Old_Wall(Timbers())
  #for (Side, -1, 1, 2)
    object { Beam(<-0.52, -0.04, -0.024>, <0.52, 0.04, 0>, x) rotate z * 32 * Side translate <0.5, 0.61, Side * 0.002> }
  #end
  union { Bevel_Box(<-0.07, -0.07, -0.036>, <0.07, 0.07, 0>, 0.01) sphere { z * -0.03, 0.03 }
          rotate z * 45 translate <0.5, 0.61, 0> texture { Rust } }
#end

#macro Draw_wood_secret() Tile(1)
  Shoot_Old_Wall(Timbers())
  object { Sigil(0.13) scale 0.055 translate <0.583, 0.56, 0> Stone(Tarwood * 0.4) }
#end

#macro Draw_wood_switch() Tile(2)
  Shoot_Old_Wall(Timbers())
  Lever()
#end

#macro Draw_wood_trophy() Tile(1)
  Shoot_Old_Wall(Timbers())
  #for (Side, -1, 1, 2)
    union {
      cone { y * -0.22, 0.03, y * 0.44, 0.008 scale <1, 1, 0.4> texture { Steel } }
      union { Limb(<-0.07, -0.22, 0>, 0.012, <0.07, -0.22, 0>, 0.012) Limb(y * -0.22, 0.012, y * -0.33, 0.017)
          texture { Brass } }
      rotate z * 128 * Side translate <0.5, 0.56, -0.05>
    }
  #end
  object { Lancet(0.3, 0.4, -0.075, 0) rotate z * 180 translate <0.5, 0.73, 0> Cloth(Crimson * 0.6) }
  object { Horned_Skull texture { Bone } scale 0.125 translate <0.5, 0.58, -0.12> }
#end

#macro Draw_wood_books() Tile(1)
  Shoot_Old_Wall(Timbers())
  box { <0.055, 0.11, -0.04>, <0.945, 0.89, 0> texture { Void } }
  #local Leathers = array[5] { Crimson * 0.7, Pine * 0.8, Oak * 0.7, Plum * 0.8, Basalt }
  #for (Row, 0, 2)
    #local Shelf = 0.13 + 0.255 * Row;
    Beam(<0.05, Shelf - 0.035, -0.09>, <0.95, Shelf, 0>, x)
    #local Gap = 0.25 + 0.24 * mod(Row + 1, 3);
    #local X = 0.085;
    #while (X < 0.93)
      #local Radius = Between(0.018, 0.028);
      #local Top = Shelf + Between(0.14, 0.205);
      #if (abs(X - Gap) > 0.09)
        union {
          cylinder { y * Shelf, y * Top, Radius Stone(Leathers[int(Between(0, 4.99))] * Between(0.7, 1.4)) }
          union { Hoop(Shelf + 0.03, Radius - 0.003, 0.005) Hoop(Top - 0.03, Radius - 0.003, 0.005) Cloth(Ochre * 0.7) }
          translate <X, 0, -0.055>
        }
      #end
      #local X = X + 2 * Radius + 0.002;
    #end
    #if (Row = 1)
      object { Human_Skull texture { Bone } scale 0.075 translate <Gap, Shelf + 0.075, -0.07> }
    #else
      union { sphere { y * 0.05, 0.05 } cylinder { 0, y * 0.15, 0.016 } Jewel((Row ? Bile * 0.6 : Ruby * 0.6))
              translate <Gap, Shelf, -0.07> }
    #end
  #end
#end
