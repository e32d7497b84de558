// The tower, outside and in, and its machines.
#include "lighthouse/parts/masonry.inc"
#include "lighthouse/parts/joinery.inc"

#declare Pixel = 1 / 128; // signs are laid out in whole pixels, to stay sharp

#macro Ashlar(Colour)
  Shoot_Calm(union { Bond(6, 3, 0.007, Colour * 0.95, Colour * 1.07, Colour * 0.8) })
  Rain_Marks(0.4)
  #local Salt = function(x, y) { 1.6 * Drift(x, y, 14, 18, 5) + 0.9 * Drift(x, y, 36, 40, 2) - 0.15 }
  Wash(<0.8, 0.8, 0.77>, Salt)
#end

#macro White_Brick()
  #local Limed = Srgb(222, 216, 200);
  Shoot_Calm(union { Bond(14, 6, 0.006, Limed * 0.93, Limed * 1.03, Limed * 0.78) })
#end

#macro Draw_tower_white() Tile(1)
  Ashlar(Chalk)
#end

#macro Draw_tower_red() Tile(1)
  Ashlar(Beacon_Red)
#end

#macro Draw_tower_door() Tile(1)
  Ashlar(Chalk)
  #for (I, 0, 5)
    object {
      Slab(0.27 + I * 0.46 / 6, -0.01, 0.27 + (I + 1) * 0.46 / 6, 0.86, 0.026) Enamel(Beacon_Red * Between(0.62, 0.78))
    }
  #end
  #for (Y, 0.16, 0.8, 0.54)
    union { Slab(0.27, Y - 0.016, 0.62, Y + 0.016, 0.034) Round_Plate(<0.63, Y, 0>, 0.026, 0.034) Enamel(Tar) }
    #for (X, 0.31, 0.64, 0.08) sphere { <X, Y, -0.033>, 0.007 Enamel(Whinstone) } #end
  #end
  union { Slab(0.64, 0.33, 0.71, 0.46, 0.032) Ring(<0.675, 0.42, -0.045>, 0.024, 0.007) texture { Bright_Brass } }
  object { Patch(0.668, 0.345, 0.683, 0.378, 0.034) Matt(Tar) }
  Dressings(0.23, 0, 0.86, 7, Buff)
  object { Slab(0.45, 0.85, 0.55, 0.975, 0.07) Matt(Buff * 1.1) }
  object { Star(8, 0.04, 0.018) scale <1, 1, 0.005> translate <0.5, 0.912, -0.075> Matt(Tar) }
  object { Slab(0.25, -0.02, 0.75, 0.025, 0.07) Matt(Whinstone) }
#end

#macro Draw_tower_inside() Tile(1)
  White_Brick()
#end

#macro Draw_iron_floor() Tile(1)
  #local Cast = Srgb(116, 126, 124);
  Shoot_Calm(union {
    object { Backing(0) Matt(Cast * 0.62) }
    union {
      #for (I, 0, 15)
        union {
          Ring(<0, 0, 0>, 0.112, 0.015) sphere { 0, 0.028 } sphere { <0.125, 0.125, 0>, 0.03 }
          #for (Foil, 0, 3) object { Ring(<0.058, 0, 0>, 0.043, 0.012) rotate z * 90 * Foil } #end
          scale <1, 1, 0.3> translate <mod(I, 4) + 0.5, div(I, 4) + 0.5, 0> / 4
        }
      #end
      Surround(0.024, 0.024, 0.976, 0.976, 0.024, 0.012)
      Enamel(Cast)
    }
  })
#end

// It repeats every quarter of a tile, since most steps show no more.
#macro Draw_iron_riser() Tile(1)
  Shoot_Calm(union {
    object { Backing(0) Enamel(Board_Green * 0.5) }
    #for (Y, 0.25, 1, 0.25)
      box { <0, Y - 0.018, -0.014>, <1, Y, 0> texture { Bright_Brass } }
      union {
        box { <0, Y - 0.05, -0.01>, <1, Y, 0> } box { <0, Y - 0.25, -0.01>, <1, Y - 0.222, 0> }
        #for (X, 0.125, 1, 0.25)
          #for (Side, -1, 1, 2)
            object { Slab(-0.16, -0.013, 0.16, 0.013, 0.007) rotate z * 35 * Side translate <X, Y - 0.136, 0> }
          #end
        #end
        Enamel(Board_Green * 1.3)
      }
      #for (X, 0.125, 1, 0.25) sphere { <X, Y - 0.136, 0>, 0.016 texture { Bright_Brass } } #end
    #end
  })
#end

#macro Draw_copper() Tile(1)
  #local Verdigris = Srgb(116, 164, 148);
  Shoot_Calm(union {
    #for (I, 0, 7)
      #local Bottom = div(I, 4) / 2 + mod(I, 2) / 4;
      object { Slab(mod(I, 4) / 4, Bottom, mod(I, 4) / 4 + 0.25, Bottom + 0.5, 0) Matt(Verdigris * Between(0.88, 1.1)) }
    #end
    #for (X, 0.25, 1, 0.25) cylinder { <X, 0, -0.004>, <X, 1, -0.004>, 0.014 Matt(Verdigris * 1.15) } #end
  })
  Rain_Marks(1.4)
#end

#macro Pipe(From, To, Radius)
  cylinder { From, To, Radius texture { Bright_Brass } }
#end

// A pair of flanges across a pipe that runs along Way.
#macro Coupling(At, Way, Radius)
  Pipe(At - Way * 0.016, At - Way * 0.002, Radius * 1.5) Pipe(At + Way * 0.002, At + Way * 0.016, Radius * 1.5)
#end

#macro Main_Pipe()
  Pipe(<-1, 0.11, -0.04>, <2, 0.11, -0.04>, 0.028)
  Coupling(<0.12, 0.11, -0.04>, x, 0.028) Coupling(<0.88, 0.11, -0.04>, x, 0.028)
  Pipe(<0.5, 0.11, -0.04>, <0.5, 0.36, -0.04>, 0.026)
  sphere { <0.5, 0.11, -0.04>, 0.044 texture { Bright_Brass } }
#end

#macro Sign(Rows, Size, Y, Half_Width, Half_Height)
  object { Slab(0.5 - Half_Width, Y - Half_Height, 0.5 + Half_Width, Y + Half_Height, 0.024) Matt(Tar * 0.6) }
  object {
    Surround(0.5 - Half_Width, Y - Half_Height, 0.5 + Half_Width, Y + Half_Height, 0.014, 0.028) texture {
      Bright_Brass
    }
  }
  object { Squares(Rows, Size * Pixel) translate <0.5, Y, -0.026> Glow(Chalk * 1.1) }
#end

#macro Valve(Rows)
  White_Brick()
  Main_Pipe()
  Sign(Rows, 12, 95 * Pixel, 25 * Pixel, 25 * Pixel)
  Pipe(<0.5, 0.33, -0.04>, <0.5, 0.33, -0.125>, 0.026)
  sphere { <0.5, 0.33, -0.04>, 0.055 texture { Bright_Brass } }
  union {
    union {
      Ring(<0, 0, 0>, 0.14, 0.019)
      #for (Spoke, 0, 3) cylinder { 0, x * 0.14, 0.013 rotate z * 90 * Spoke } #end
      Enamel(Srgb(204, 46, 36))
    }
    sphere { <0, 0.14, -0.02>, 0.03 texture { Bright_Brass } }
    rotate z * -135 * Frame translate <0.5, 0.33, -0.1>
  }
#end

#macro Draw_valve_ring() Tile(2)
  Valve(array[3] { "###", "#.#", "###" })
#end

#macro Draw_valve_cross() Tile(2)
  Valve(array[3] { ".#.", "###", ".#." })
#end

#macro Draw_valve_tee() Tile(2)
  Valve(array[3] { "###", ".#.", ".#." })
#end

#macro Draw_gauge() Tile(5)
  White_Brick()
  Main_Pipe()
  Coupling(<0.5, 0.25, -0.04>, y, 0.026)
  union {
    object { Ring(<0, 0, -0.05>, 0.275, 0.03) texture { Bright_Brass } }
    object { Round_Plate(<0, 0, 0>, 0.27, 0.06) Matt(Srgb(244, 236, 212)) }
    #for (Degrees, -120, -84, 2)
      object { Patch(-0.006, 0.17, 0.006, 0.228, 0.062) rotate z * Degrees Matt(Srgb(60, 150, 100)) }
    #end
    #for (Mark, -8, 8)
      #local Half = (mod(Mark, 4) ? 0.004 : 0.009);
      object { Patch(-Half, 0.23 - 8 * Half, Half, 0.23, 0.064) rotate z * 15 * Mark Matt(Tar) }
    #end
    cone {
      -0.06 * y, 0.02, 0.21 * y, 0.005 scale <1, 1, 0.2> rotate z * (120 - 60 * Frame)
      translate -0.07 * z Matt(Beacon_Red * 0.8)
    }
    sphere { -0.065 * z, 0.026 texture { Bright_Brass } }
    translate <0.5, 0.61, 0>
  }
#end

#macro Throw_Lever(Word, Colour)
  White_Brick()
  Main_Pipe()
  Sign(Word, 3, 103.5 * Pixel, 41 * Pixel, 16 * Pixel)
  object { Slab(0.39, 0.2, 0.61, 0.63, 0.07) Enamel(Board_Green) }
  object { Surround(0.48, 0.26, 0.52, 0.57, 0.018, 0.078) texture { Bright_Brass } }
  object { Patch(0.48, 0.26, 0.52, 0.57, 0.072) Matt(Tar * 0.3) }
  #local Grip = <0.5, 0.415 + (Frame ? -0.17 : 0.17), -0.13>;
  cylinder { <0.5, 0.415, -0.08>, Grip, 0.016 Enamel(Srgb(196, 200, 206)) }
  Pipe(<0.45, 0.415, -0.08>, <0.55, 0.415, -0.08>, 0.03)
  object { Limb(Grip - 0.075 * x, 0.028, Grip + 0.075 * x, 0.028) Enamel(Colour) }
#end

#macro Draw_lever_lamp() Tile(2)
  Throw_Lever(array[7] {
    "#......###..#...#.####..",
    "#.....#...#.##.##.#...#.",
    "#.....#...#.#.#.#.#...#.",
    "#.....#####.#.#.#.####..",
    "#.....#...#.#...#.#.....",
    "#.....#...#.#...#.#.....",
    "#####.#...#.#...#.#....."
  }, Srgb(204, 46, 36))
#end

#macro Draw_lever_bell() Tile(2)
  Throw_Lever(array[7] {
    "####..#####.#.....#.....",
    "#...#.#.....#.....#.....",
    "#...#.#.....#.....#.....",
    "####..####..#.....#.....",
    "#...#.#.....#.....#.....",
    "#...#.#.....#.....#.....",
    "####..#####.#####.#####."
  }, Srgb(204, 46, 36))
#end

#macro Draw_pipes() Tile(1)
  White_Brick()
  Pipe(<0.3, -1, -0.05>, <0.3, 2, -0.05>, 0.045) Coupling(<0.3, 0.3, -0.05>, y, 0.045)
  Pipe(<0.72, -1, -0.04>, <0.72, 2, -0.04>, 0.026) Coupling(<0.72, 0.55, -0.04>, y, 0.026)
  cylinder { <0.5, -1, -0.04>, <0.5, 2, -0.04>, 0.034 Enamel(Board_Green) } Coupling(<0.5, 0.14, -0.04>, y, 0.034)
  object { Slab(0.2, 0.78, 0.8, 0.815, 0.1) Enamel(Tar * 2) }
  #for (X, 0.4, 0.7, 0.22) sphere { <X, 0.797, -0.1>, 0.011 texture { Bright_Brass } } #end
#end
