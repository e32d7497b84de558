// The great library: sandstone, walnut, books and glass. Its storeys are a tile and a half high, so the walls
// repeat in half tiles.

#declare Dressed = Sandstone * <0.62, 0.58, 0.56>;
#declare Lead = Srgb(30, 22, 30);

#macro Draw_library_stone() Tile(1)
  Shoot_Tile(union {
    object { Backing(0) Plaster(Mortar * 0.3) }
    #for (Row, 0, 5)
      #for (I, 0, 2)
        object {
          Bevel_Box(<0.003, 0.003, -0.02>, <0.33, 0.164, 0.02>, 0.009) Plaster(Dressed * Between(0.5, 0.9))
          translate <(I + mod(Row, 3) / 3) / 3, Row / 6, 0>
        }
      #end
    #end
  })
#end

// Clustered shafts. The base comes round again at the top of a storey, as the capital.
#macro Draw_library_pier() Tile(1)
  Shoot_Tile(union {
    object { Backing(0.02) Plaster(Dressed * 0.2) }
    #for (I, 0.5, 3)
      union {
        cylinder { 0, y, 0.125 }
        cylinder { x / 6, x / 6 + y, 0.03 Plaster(Dressed * 0.5) }
        object { Hoop(0.17, 0.125, 0.02) texture { Brass } }
        Hoop(0.11, 0.13, 0.035)
        scale <1, 1, 0.5> translate x * I / 3 Plaster(Dressed)
      }
    #end
    box { <0, 0, -0.09>, <1, 0.07, 0> Plaster(Dressed * 0.7) }
  })
#end

#macro Bookcase()
  #local Leathers = array[7] { Crimson * 0.7, Pine * 0.8, Oak * 0.8, Walnut, Indigo, Ochre * 0.5, Oxblood }
  union {
    object { Backing(0.03) texture { Void } }
    box { <-0.035, 0, -0.07>, <0.035, 1, 0.03> Wood(Walnut, y) }
    #for (Shelf, 0, 0.75, 0.25)
      box { <0, Shelf - 0.02, -0.06>, <1, Shelf + 0.02, 0.03> Wood(Walnut * 1.2, x) }
      #local X = 0.04;
      #while (X < 0.93)
        #local Radius = Between(0.013, 0.022);
        #local Top = Between(0.13, 0.2);
        #local Leather = Leathers[int(Between(0, 6.99))] * Between(0.6, 1.3);
        #local Missing = (rand(Dice) < 0.1);
        #for (Volume, 0, Between(0, 3))
          #if (X < 0.93 & !Missing)
            union {
              cylinder { 0, y * Top, Radius pigment { rgb Leather } }
              cylinder { y * (Top - 0.04), y * (Top - 0.03), Radius + 0.001 pigment { rgb Ochre * 0.8 } }
              translate <X + Radius, Shelf + 0.02, -0.03>
            }
          #end
          #local X = X + 2 * Radius + 0.002;
        #end
      #end
    #end
  }
#end

#macro Draw_library_books() Tile(1)
  Shoot_Tile(Bookcase())
#end

#macro Draw_library_ladder() Tile(1)
  Shoot_Tile(union {
    Bookcase()
    #for (X, 0.32, 0.69, 0.36) box { <X - 0.025, 0, -0.14>, <X + 0.025, 1, -0.11> Glaze(Ochre * 0.8) } #end
    #for (I, 0.5, 6) cylinder { <0.32, I / 6, -0.12>, <0.68, I / 6, -0.12>, 0.018 Glaze(Ochre * 0.8) } #end
  })
#end

// Four bands, each as deep as the edge of a floor.
#macro Draw_library_frieze() Tile(1)
  #local Band = union {
    box { 0, <0.25, 0.25, 0.01> pigment { rgb Walnut * 0.45 } }
    cylinder { y * 0.225, <0.25, 0.225, 0>, 0.025 Glaze(Oak * 0.8) }
    cylinder { y * 0.018, <0.25, 0.018, 0>, 0.018 Glaze(Walnut) }
    #for (I, 0, 3) object { Ring(<0.125, 0.118, 0> + vrotate(x * 0.036, z * 90 * I), 0.028, 0.008) Glaze(Ochre * 0.7) } #end
  }
  Shoot_Tile(union { #for (I, 0, 15) object { Band translate <mod(I, 4), div(I, 4), 0> / 4 } #end })
#end

// A pointed arch over a balustrade. Cut off at 0.3, it is the balustrade alone.
#macro Draw_library_arcade() Tile(1)
  Shoot_Tile(union {
    box { <0, 0.26, -0.04>, <1, 0.305, 0.02> Wood(Walnut * 1.1, x) }
    box { <0, 0.001, -0.04>, <1, 0.03, 0.02> Glaze(Walnut) }
    #for (I, 0, 7)
      union {
        cylinder { 0, y * 0.26, 0.012 } Ellipsoid(y * 0.1, <0.028, 0.055, 0.028>) sphere { y * 0.21, 0.021 }
        translate x * I / 8 Glaze(Walnut * 0.75)
      }
    #end
    #local Opening = object { Lancet(0.88, 1.3, -1, 1) scale <1, 0.5, 1> translate <0.5, 0.3, 0> }
    union {
      cylinder { 0, y * 0.6, 0.042 }
      Bevel_Box(<-0.075, 0.55, -0.06>, <0.075, 0.6, 0.02>, 0.012)
      difference {
        box { <0, 0.6, 0>, <1, 0.999, 0.02> }
        object { Opening }
        #for (X, 0, 1) cylinder { <X, 0.87, -1>, <X, 0.87, 1>, 0.07 } #end
        Plaster(Dressed * 0.6)
      }
      difference {
        object { Lancet(0.99, 1.38, -0.03, 0) scale <1, 0.5, 1> translate <0.5, 0.3, 0> }
        object { Opening } plane { y, 0.6 }
      }
      Ring(y * 0.87, 0.08, 0.016)
      Plaster(Dressed * 1.1)
    }
  })
#end

#macro Draw_library_carpet() Tile(1)
  #local Motif = union {
    box { <-0.5, -0.5, 0>, <0.5, 0.5, 0.01> Cloth(Crimson * 0.36) }
    object { Star(4, 0.5, 0.3) scale <1, 1, 0.001> Cloth(Oak * 0.5) }
    object { Star(4, 0.43, 0.25) scale <1, 1, 0.002> Cloth(Crimson * 0.16) }
    object { Star(8, 0.17, 0.09) scale <1, 1, 0.003> Cloth(Ochre * 0.3) }
    translate <0.5, 0.5, 0>
  }
  Shoot_Tile(union { #for (I, 0, 15) object { Motif translate <mod(I, 4), div(I, 4), 0> scale 1 / 4 } #end })
#end

#macro Draw_organ_pipes() Tile(1)
  Shoot_Tile(union {
    object { Backing(0.1) texture { Void } }
    #for (I, 0.5, 3)
      cylinder { 0, y, 0.15 translate x * I / 3 pigment { rgb Ochre } finish { brilliance 3 specular 1 roughness 0.04 } }
    #end
  })
#end

// A piece of glass in its lead. Shape is about one unit in radius and faces the camera; a higher Layer covers a lower.
#macro Pane(Shape, Size, At, Layer, Colour)
  union {
    object { Shape scale <Size.x + 0.009, Size.y + 0.009, 0.001> Glow(Lead) }
    object { Shape scale <Size.x, Size.y, 0.002> Glow(Colour) }
    translate At - z * Layer * 0.01
  }
#end
#declare Roundel = cylinder { -z, z, 1 }
#declare Lozenge = Star(4, 1, 0.707)
#declare Violet = Srgb(140, 80, 240);

#macro Draw_rose_window() Strip(1, 384, 384)
  union {
    box { <-1, -1, 0.1>, <1, 1, 0.2> Glow(Lead) }
    Pane(Roundel, <0.99, 0.99, 0>, 0, 0, Srgb(150, 116, 96))
    Pane(Roundel, <0.95, 0.95, 0>, 0, 1, Indigo)
    #for (I, 0, 11)
      union {
        Pane(Roundel, <0.125, 0.24, 0>, y * 0.52, 2, (mod(I, 2) ? Violet : Azure * 0.7))
        Pane(Lozenge, <0.075, 0.17, 0>, y * 0.53, 3, Witchlight)
        Pane(Roundel, <0.032, 0.032, 0>, y * 0.55, 4, Sulphur)
        Pane(Lozenge, <0.05, 0.065, 0>, y * 0.86, 3, Holy)
        union {
          Pane(Roundel, <0.125, 0.125, 0>, y * 0.8, 4, Ruby * 0.8)
          #for (J, 0, 3) Pane(Roundel, <0.042, 0.042, 0>, y * 0.8 + vrotate(x * 0.058, z * 90 * J), 5, Amber) #end
          Pane(Lozenge, <0.045, 0.1, 0>, y * 0.3, 5, Ember)
          rotate z * 15
        }
        rotate z * 30 * I
      }
    #end
    Pane(Roundel, <0.22, 0.22, 0>, 0, 7, Amber)
    object { Sigil(0.07) scale 0.17 translate -z * 0.2 Glow(Blood) }
    translate y
  }
  // No two shards are quite alike.
  cylinder {
    y - z * 0.5, y - z * 0.499, 0.94 no_shadow
    pigment { crackle solid scale 0.045 color_map { [0.5 rgbt <0, 0, 0, 1>] [0.5 rgbt <0, 0, 0, 0.75>] } }
    finish { diffuse 0 ambient 0 }
  }
#end

// The head of a tall window, and under it a length that repeats.
#macro Draw_lancet_window() Strip(1, 80, 160)
  difference {
    box { <-1, 0, -0.3>, <1, 2, -0.2> }
    object { Lancet(0.72, 1.74, -1, 1) }
    Glow(Srgb(84, 62, 60))
  }
  difference { box { <-1, 0, -0.4>, <1, 2, -0.3> } object { Lancet(0.84, 1.84, -1, 1) } Glow(Lead * 2) }
  box { <-1, 0, 0.1>, <1, 2, 0.2> Glow(Lead) }
  #for (Row, 0, 16)
    #for (I, -2, 2)
      #local Glass = (mod(Row + 2 * I + 8, 4) < 2 ? Violet : Azure * 0.6) * (1 - 0.4 * mod(Row, 2));
      Pane(Lozenge, <0.076, 0.108, 0>, <(I + mod(Row, 2) / 2) * 0.18, Row / 8, 0>, 0, Glass)
    #end
  #end
  #for (Y, 0.25, 1.25, 0.5)
    Pane(Roundel, <0.17, 0.17, 0>, y * Y, 1, (Y = 0.75 ? Witchlight : Ruby))
    Pane(Lozenge, <0.12, 0.12, 0>, y * Y, 2, Amber)
  #end
#end
