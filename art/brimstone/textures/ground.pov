// Floors, ceilings, bare rock and lava.

#declare Strata = function { 2.5 * (Wrapped(x, y, 7, 30) * 0.6 + Wrapped(x, y, 30, 50) * 0.4 - 0.4) }

#macro Paving(Number, Dark, Light)
  union { object { Backing(-0.004) Stone(Soot * 2) } Courses(0, 1, Number, Number, 0.018, Dark, Light, 0) }
#end

#macro Stones(Across, Up, Gap, Tilt, Dark, Light)
  union { object { Backing(0) Stone(Soot * 2) } Rubble(Across, Up, Gap, Tilt, Dark, Light) }
#end

#macro Draw_floor_flags() Tile(1)
  Shoot_Tile(Paving(3, Ash * 0.45, Ash * 0.8))
#end

#macro Draw_floor_bloody() Tile(1)
  Shoot_Tile(Paving(3, Ash * 0.45, Ash * 0.8))
  Stain(Blood * 0.7, 0.9, Splash)
#end

#macro Draw_floor_cobbles() Tile(1)
  Shoot_Tile(Stones(6, 6, 0.02, 0.08, Blue_Slate * 0.45, Mix(Blue_Slate, Ash, 0.5) * 0.9))
#end

#macro Draw_floor_cinders() Tile(1)
  Shoot_Tile(Stones(5, 5, 0.005, 0.05, Mix(Basalt, Oxblood, 0.2) * 0.8, Mix(Basalt, Clay, 0.15)))
#end

#macro Boards(Colour)
  object { Backing(0.02) Cloth(Soot) }
  #for (I, 0, 5)
    union {
      object { Bevel_Box(<0, 0.002, 0>, <0.996, 0.164, 0.05>, 0.006) Wood(Colour * Between(0.7, 1.2), x) }
      #for (Tip, 0.03, 0.97, 0.935)
        union { Rivets(<Tip, 0, 0.002>, <Tip, 0.166, 0.002>, 2, 0.008) texture { Iron } }
      #end
      translate <mod(I * 0.37, 1), I / 6, 0>
    }
  #end
#end

#macro Draw_floor_boards() Tile(1)
  Shoot_Tile(union { Boards(Mix(Tarwood, Ash, 0.35) * 0.55) })
#end

#macro Chequers()
  union {
    object { Backing(0.004) texture { Brass } }
    #for (I, 0, 3)
      #local Colour = (I = 0 | I = 3 ? Amethyst * 0.75 : Basalt * 0.4);
      object {
        Bevel_Box(<0.005, 0.005, 0>, <0.495, 0.495, 0.05>, 0.004) translate <mod(I, 2), div(I, 2), 0> / 2
        pigment {
          marble turbulence 1.1 color_map { [0 rgb Colour * 0.6] [0.85 rgb Colour] [1 rgb Colour * 1.6 + 0.03] }
          scale 0.4 rotate z * 70 * I Elsewhere()
        }
      }
    #end
  }
#end

#macro Draw_floor_marble() Tile(1)
  Shoot_Tile(Chequers())
#end

#macro Draw_floor_teleporter() Tile(4)
  Shoot_Tile(Paving(3, Ash * 0.45, Ash * 0.8))
  union {
    cylinder { 0, z, 1.2 Mottle(Soot, Indigo * 0.5, 0.3, 0.1) }
    object { Ring(0, 1.22, 0.06) texture { Brass } }
    object { Rune_Circle(16, 0.22) Glow(Holy * (0.7 + 0.3 * cos(2 * pi * Phase))) }
    object { Sigil(0.05) scale 0.76 Glow(Holy * (0.7 - 0.3 * cos(2 * pi * Phase)) + 0.1) }
    scale 0.38 translate <0.5, 0.5, -0.04>
  }
#end

#macro Draw_ceiling_beams() Tile(1)
  Shoot_Tile(union {
    Boards(Tarwood * 0.22)
    object { Bevel_Box(<0.39, 0, -0.07>, <0.61, 1, 0>, 0.002) Wood(Tarwood * 0.4, y) }
    union {
      Bevel_Box(<0.38, 0.45, -0.08>, <0.62, 0.55, 0>, 0.008) Rivets(<0.39, 0.5, -0.08>, <0.61, 0.5, -0.08>, 2, 0.018)
      texture { Rust }
    }
  })
#end

#macro Vault(Web, Rib)
  union {
    object { Backing(-0.004) Stone(Soot * 2) }
    Courses(0, 1, 8, 4, 0.012, Web * 0.6, Web, 0)
    #for (Side, -1, 1, 2)
      #for (I, -3, 2)
        object {
          Bevel_Box(<I * 0.2357, -0.045, -0.06>, <(I + 1) * 0.2357, 0.045, 0>, 0.016) Stone(Rib * Between(0.8, 1.1))
          rotate z * 45 * Side translate <0.5, 0.5, 0.001 * Side>
        }
      #end
    #end
    union { Ring(<0.5, 0.5, -0.06>, 0.08, 0.025) sphere { <0.5, 0.5, -0.05>, 0.05 } texture { Rust } }
  }
#end

#macro Draw_ceiling_brick() Tile(1)
  Shoot_Tile(Vault(Mix(Oxblood, Basalt, 0.5) * 0.6, Ash * 0.45))
#end

#macro Draw_ceiling_slate() Tile(1)
  Shoot_Tile(Vault(Blue_Slate * 0.4, Blue_Slate * 0.65))
#end

#macro Draw_ceiling_purple() Tile(1)
  Shoot_Tile(Vault(Amethyst * 0.35, Amethyst * 0.6))
#end

#macro Cliff()
  Shoot_Tile(object { Stones(5, 4, 0.01, 0.3, Basalt * 0.55, Mix(Basalt, Clay, 0.1) * 1.3) scale <1, 1, 2.4> })
  Stain(Soot, 0.5, Strata)
#end

#macro Draw_rock() Tile(1)
  Cliff()
#end

#macro Draw_rock_molten() Tile(1)
  Cliff()
  box {
    <0, 0, -0.014>, <1, 1, 0>
    pigment {
      function { 0.99 * Clamp(1.5 * Wrapped(x, y, 5, 5) - 0.75 * y) }
      color_map { [0.1 rgb Soot] [0.35 rgb Blood] [0.6 rgb Ember] [1 rgb Sulphur] }
    }
    finish { emission 1 diffuse 0 }
  }
#end

// Plates of crust that sway on the melt. Seam is near 0 within a plate, and higher where two meet.
#macro Draw_lava() Tile(8)
  #local Plates = array[16];
  #for (I, 0, 15)
    #local Plates[I] = <mod(I, 4) + div(I, 4) / 2 + Between(-0.35, 0.35), div(I, 4) + Between(-0.35, 0.35), 0> / 4;
  #end
  #local Pull = function(x, y) { exp(-13 * sqrt(pow(sin(pi * x), 2) + pow(sin(pi * y), 2))) }
  #local Seam = function(x, y) {
    1 - max(0 #for (I, 0, 15) #local X = Plates[I].x; #local Y = Plates[I].y; , Pull(x - X, y - Y) #end)
      / (0 #for (I, 0, 15) #local X = Plates[I].x; #local Y = Plates[I].y; + Pull(x - X, y - Y) #end)
  }
  Flat_Camera(1, 1)
  plane {
    z, 0 hollow
    pigment {
      function {
        0.99 * Clamp(1.25 * sqrt(Seam(x + 0.014 * sin(2 * pi * (2 * y + Phase)) + 0.09 * Wrapped(x, y, 9, 11),
                                 y + 0.014 * cos(2 * pi * (2 * x + Phase)) + 0.09 * Wrapped(x, y, 12, 8)))
                     + 0.3 * Wrapped(x, y, 38, 38) + 0.4 * Wrapped(x, y, 4, 4) - 0.33 + 0.08 * sin(2 * pi * (x + y +
                         Phase)))
      }
      color_map {
        [0.05 rgb Srgb(48, 18, 16)] [0.25 rgb Srgb(118, 24, 12)] [0.48 rgb Srgb(218, 62, 10)] [0.7 rgb Srgb(255, 146,
            24)]
        [0.95 rgb Sulphur]
      }
    }
    finish { emission 1 diffuse 0 ambient 0 }
  }
#end
