// Purple stone under a gilded frieze: the sanctum.

#macro Purple_Wall(Gap)
  union {
    object { Backing(0) Stone(Soot * 1.5) }
    Rubble(4, 5, Gap, 0.16, Amethyst * <0.5, 0.5, 0.6>, Amethyst * 1.3)
    #for (I, 0, 1)
      object { Bevel_Box(<0, 0, -0.055>, <1, 0.1, 0>, 0.012) Stone(Amethyst * 0.35) translate y * 0.9 * I }
      cylinder { <0, 0.1 + 0.8 * I, -0.05>, <1, 0.1 + 0.8 * I, -0.05>, 0.009 texture { Brass } }
    #end
    #for (I, 0, 9)
      object { Rune(I) scale 0.06 translate <(I + 0.5) / 10, 0.948, -0.056> texture { Gold } }
    #end
  }
#end

#macro Draw_purple() Tile(1)
  Shoot_Old_Wall(Purple_Wall(0.015))
#end

#macro Draw_purple_veined() Tile(1)
  Shoot_Old_Wall(Purple_Wall(0.015))
  box {
    <0, 0.1, -0.007>, <1, 0.9, 0>
    pigment { spherical color_map { [0 rgb Soot] [0.3 rgb Witchlight * 0.6] [0.8 rgb Witchlight + 0.3] }
              scale 0.52 translate <0.5, 0.5, 0> }
    finish { emission 1 diffuse 0 }
  }
  Firelight(<0.5, 0.5, -0.15>, Witchlight, 0.2)
#end

#macro Draw_purple_secret() Tile(1)
  Shoot_Old_Wall(Purple_Wall(0.015))
  object { Sigil(0.13) scale 0.055 translate <0.6, 0.52, -0.034> Stone(Amethyst * 2) }
#end

#macro Draw_purple_switch() Tile(2)
  Shoot_Old_Wall(Purple_Wall(0.015))
  Lever()
#end

#macro Draw_purple_sigil() Tile(1)
  Shoot_Old_Wall(Purple_Wall(0.015))
  union {
    cylinder { 0, z, 1.3 Mottle(Soot, Amethyst * 0.25, 0.3, 0.1) }
    object { Ring(0, 1.3, 0.07) texture { Brass } }
    union { Rune_Circle(16, 0.26) object { Sigil(0.055) scale 0.72 } Glow(Witchlight) }
    scale 0.26 translate <0.5, 0.5, -0.055>
  }
#end

#macro Draw_purple_window() Tile(1)
  Shoot_Old_Wall(Pierced(Purple_Wall(0.015), 0.42, 0.66, 0.18, Amethyst * 0.9))
  #local Pane = function { pattern { crackle solid scale 0.06 } }
  #local Lead = function { pattern { crackle scale 0.06 } }
  #local Glass = pigment {
    function { 0.99 * Clamp(1.05 - 2.7 * sqrt(pow(x - 0.5, 2) * 2 + pow(y - 0.52, 2)) + 0.4 * Pane(x, y, 0)) }
    color_map { [0.1 rgb Indigo] [0.35 rgb Plum * 2] [0.6 rgb Ruby] [0.8 rgb Ember] [1 rgb Sulphur] }
  }
  object {
    Lancet(0.42, 0.66, -0.055, 0) translate <0.5, 0.18, 0>
    pigment { function { Clamp(Lead(x, y, 0)) } pigment_map { [0.09 rgb 0.005] [0.11 Glass] } }
    finish { emission 0.9 diffuse 0.1 }
  }
  object { Horned_Skull texture { Iron } scale 0.1 translate <0.5, 0.49, -0.07> }
  object { Eyes(Sulphur, 0.14) scale 0.1 translate <0.5, 0.49, -0.07> }
#end
