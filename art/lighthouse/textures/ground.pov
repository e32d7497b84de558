// The island's ground, and what is built on it.
#include "lighthouse/parts/masonry.inc"

#declare Sward = Srgb(104, 132, 100);

// Tufts that the wind has combed one way.
#macro Turf()
  object { Backing(0) Matt(Sward * 0.66) }
  #local Tuft = mesh {
    #for (Blade, -3, 3)
      triangle {
        <Blade * 0.004 - 0.005, 0, 0>, <Blade * 0.004 + 0.005, 0, 0>, <Blade * 0.011, Between(0.04, 0.07), -0.006>
      }
    #end
  }
  #for (I, 0, 899)
    #local X = (mod(I, 30) + rand(Dice)) / 30;
    #local Y = (div(I, 30) + rand(Dice)) / 30;
    #local Dry = Clamp(0.4 + 0.45 * Drift(X, Y, 8, 8, 2) + Between(-0.4, 0.4));
    object {
      Tuft rotate z * (90 * Drift(X, Y, 4, 4, 6) + Between(-55, -15)) translate <X, Y, -Between(0, 0.004)>
      pigment { rgb Mix(Sward * 0.72, Srgb(138, 156, 118), Dry) }
      #if (mod(I, 2)) no_shadow #end
    }
  #end
#end

#macro Pebble(X, Y, Radius, Rise, Colour)
  sphere {
    0, Radius scale <Between(1, 1.3), Between(0.75, 1), 0.45> rotate <Between(-12, 12), 0, Between(0, 180)>
    translate <X, Y, -Rise> Matt(Colour)
  }
#end

#macro Pebbles(Number, Least, Most, Rise, Dark, Light)
  #for (I, 0, Number * Number - 1)
    Pebble((mod(I, Number) + rand(Dice)) / Number, (div(I, Number) + rand(Dice)) / Number, Between(Least, Most),
           Rise * rand(Dice), Mix(Dark, Light, rand(Dice)))
  #end
#end

#macro Sea_Pinks(X, Y, Radius)
  #for (I, 1, 260 * Radius)
    #local At = <X, Y, 0> + vrotate(x * Radius * sqrt(I / 260 / Radius), z * 137.5 * I);
    Pebble(At.x + 0.006, At.y - 0.008, 0.02, 0.004, Srgb(78, 116, 88))
    #if (rand(Dice) < 0.7)
      Pebble(At.x, At.y, 0.011, 0.016, Mix(Srgb(214, 136, 164), Srgb(240, 200, 210), rand(Dice)))
    #end
  #end
#end

#macro Draw_turf() Tile(1)
  Shoot_Calm(union { Turf() })
#end

#macro Draw_turf_thrift() Tile(1)
  Shoot_Calm(union {
    Turf()
    Sea_Pinks(0.26, 0.68, 0.09) Sea_Pinks(0.72, 0.27, 0.07) Sea_Pinks(0.41, 0.8, 0.04) Sea_Pinks(0.84, 0.84, 0.035)
    Pebble(0.6, 0.36, 0.055, 0.004, Whinstone)
    Pebble(0.2, 0.2, 0.03, 0.006, Whinstone * 1.2)
  })
#end

#macro Draw_gravel() Tile(1)
  #local Grit = Srgb(160, 156, 142);
  Shoot_Calm(union {
    object { Backing(0) Matt(Grit * 0.9) }
    Pebbles(28, 0.008, 0.016, 0, Grit * 0.78, Grit * 1.16)
    Pebbles(6, 0.016, 0.024, 0.002, Whinstone * 1.1, Grit * 1.3)
  })
#end

#macro Draw_white_stones() Tile(1)
  Shoot_Calm(union {
    object { Backing(0) Matt(Mix(Sward, Chalk, 0.5)) }
    Pebbles(12, 0.045, 0.06, 0, Chalk, Chalk * 1.1)
    Pebbles(7, 0.05, 0.07, 0.01, Chalk * 1.05, Chalk * 1.2)
  })
#end

#macro Draw_rock() Tile(1)
  Shoot_Calm(union { Outcrop(5, 6, 24, 0.022, 0) })
  #local Damp = function(x, y) { 0.2 + Drift(x, y, 6, 6, 1) + 0.6 * Drift(x, y, 15, 15, 4) }
  Wash(<0.74, 0.8, 0.72>, Damp)
#end

#macro Cliff()
  Outcrop(4, 13, 5, 0.05, 0.14)
#end

#macro Draw_cliff() Tile(1)
  Shoot_Calm(union { Cliff() })
  Rain_Marks(0.8)
#end

#macro Draw_hatch() Tile(1)
  Shoot_Calm(union { Cliff() })
  #for (I, 0, 4)
    object { Slab(0.28 + I * 0.088, -0.1, 0.368 + I * 0.088, 0.8, 0.13) Timber(Driftwood * Between(0.6, 0.8), y) }
  #end
  object { Surround(0.28, -0.2, 0.72, 0.8, 0.05, 0.15) Timber(Driftwood * 0.35, y) }
  union {
    #for (Y, 0.16, 0.7, 0.48) Slab(0.26, Y - 0.018, 0.6, Y + 0.018, 0.14) Round_Plate(<0.61, Y, 0>, 0.028, 0.14) #end
    Ring(<0.655, 0.39, -0.14>, 0.028, 0.008)
    Weathered(Srgb(104, 58, 38))
  }
#end

#macro Draw_sand() Tile(1)
  #local Shore = Srgb(204, 190, 158);
  Shoot_Calm(union {
    object { Backing(0) Matt(Shore) }
    Pebbles(3, 0.005, 0.011, 0, Shore * 0.6, Chalk)
  })
  #local Ripples = function(x, y) {
    0.3 + (0.16 + 0.4 * Drift(x, y, 4, 4, 5)) * sin(2 * pi * (9 * y + 2 * x + 2.4 * Drift(x, y, 4, 3, 1)))
    + 0.25 * Drift(x, y, 60, 60, 2)
  }
  Wash(<0.68, 0.68, 0.7>, Ripples)
#end

#macro Draw_shingle() Tile(1)
  Shoot_Calm(union {
    object { Backing(0) Matt(Whinstone * 0.7) }
    Pebbles(16, 0.024, 0.036, 0.006, Whinstone * 0.9, Srgb(170, 160, 146))
    Pebbles(9, 0.032, 0.05, 0.022, Srgb(134, 144, 156), Srgb(200, 194, 182))
  })
#end

#macro Draw_kelp() Tile(1)
  Shoot_Calm(union {
    object { Backing(0) Matt(Wrack * 0.5) }
    #for (I, 0, 120)
      #local At = <(mod(I, 11) + rand(Dice)) / 11, (div(I, 11) + rand(Dice)) / 11, -Between(0, 0.014)>;
      #local Heading = Between(10, 70);
      #local Bend = Between(0, 6);
      union {
        #for (Step, 1, 13)
          sphere { 0, 1 scale <0.04, 0.008 + 0.017 * sin(pi * Step / 14), 0.005> rotate z * Heading translate At }
          #local Heading = Heading + 16 * sin(Bend + Step * 0.6);
          #local At = At + vrotate(x * 0.022, z * Heading);
        #end
        Enamel(Mix(Wrack * 0.75, Srgb(80, 82, 50), rand(Dice)))
      }
    #end
  })
#end

#macro Draw_planks() Tile(1)
  Shoot_Calm(union {
    object { Backing(-0.003) Matt(Driftwood * 0.42) }
    #for (X, 0, 0.9, 1 / 8)
      box { <X + 0.008, 0, -0.004>, <X + 0.117, 1, 0.01> Timber(Srgb(130, 122, 110) * Between(0.72, 1.14), y) }
      #for (Y, 0.25, 1, 0.5) sphere { <X + 1 / 16, Y, 0>, 0.009 Matt(Srgb(84, 64, 54)) } #end
    #end
    rotate z * 90 translate x
  })
#end

// The side of a step has no holes, so the dark under the jetty is painted in.
#macro Draw_piles() Tile(1)
  Shoot_Calm(union {
    object { Backing(0.1) Glow(Srgb(16, 20, 24)) }
    #for (X, 0.25, 1, 0.5)
      cylinder { <X, 0, 0>, <X, 1, 0>, 0.06 Timber(Driftwood * 0.55, y) }
      cylinder { <X + 0.2, 0, 0.1>, <X + 0.2, 1, 0.1>, 0.04 Glow(Srgb(34, 36, 36)) }
    #end
    #for (Y, 0.5, 1, 0.5)
      box { <0, Y - 0.09, -0.075>, <1, Y, -0.05> Timber(Driftwood * 0.75, x) }
      #for (X, 0.25, 1, 0.5) sphere { <X, Y - 0.045, -0.075>, 0.014 Matt(Srgb(110, 66, 44)) } #end
      #for (Side, -1, 1, 2)
        box {
          <-0.3, -0.018, 0>, <0.3, 0.018, 0.02> Timber(Driftwood * 0.5, x)
          rotate z * 36 * Side translate <0.5, Y - 0.28, Side / 100>
        }
      #end
    #end
  })
#end

#macro Draw_drystone() Tile(1)
  Shoot_Calm(union {
    Dry_Courses(array[10] { 0.13, 0.08, 0.11, 0.07, 0.12, 0.1, 0.07, 0.13, 0.08, 0.11 }, 5, Whinstone * 0.8,
        Srgb(166, 162, 150))
  })
#end

// Flags of several sizes: the left, bottom, width and height of each, in sixths of a tile.
#macro Flags(Dark, Light, Joint)
  #local Plan = array[8] { <0, 0, 3, 2>, <3, -1, 2, 2>, <5, -1, 1, 3>, <3, 1, 2, 2>, <-1, 2, 2, 3>, <1, 2, 2, 3>,
      <3, 3, 2, 2>,
                           <0, 5, 3, 1> }
  #for (I, 0, 7)
    object {
      Hewn_Block(Plan[I].x / 6, Plan[I].y / 6, Plan[I].z / 6, Plan[I].t / 6, 0.011)
      Weathered(Mix(Dark, Light, rand(Dice)))
    }
  #end
  object { Backing(-0.004) Matt(Joint) }
#end

#macro Draw_paving() Tile(1)
  Shoot_Calm(union { Flags(Srgb(146, 152, 156), Srgb(174, 172, 164), Mix(Sward, Whinstone, 0.6) * 0.65) })
#end

#macro Draw_flagstones() Tile(1)
  Shoot_Calm(union { Flags(Srgb(134, 126, 118), Srgb(156, 146, 130), Srgb(104, 96, 88)) })
#end
