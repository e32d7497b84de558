// Regolith, the shores, and what is built to walk on.
#include "landscape.inc"

// One tile of dust, pocked by Craters of up to Widest in radius, with Stones lying on it.
#macro Regolith(Colour, Craters, Widest, Stones)
  union {
    height_field {
      function 200, 200 {
        0.5 + 0.03 * Wrapped(x, y, 5, 5) + 0.014 * Wrapped(x, y, 17, 17) + 0.007 * Noise(55 * x, 55 * y, 0)
        #for (I, 1, Craters)
          #local R = Widest / pow(I, 0.65);
          #local X = Between(1.6 * R, 1 - 1.6 * R);
          #local Y = Between(1.6 * R, 1 - 1.6 * R);
          + 0.26 * R * Crater(sqrt(pow(x - X, 2) + pow(y - Y, 2)) / R)
        #end
      }
      smooth translate y * -0.525 rotate x * -90 scale <1.002, 1.002, 1>
      pigment {
        function { Clamp(0.45 * Wrapped(x, y, 6, 6) + 0.55 * Noise(70 * x, 70 * y, 0)) }
        color_map { [0.2 rgb Colour * 0.68] [0.7 rgb Colour * 1.1] [0.8 rgb Colour * 1.5] }
      }
    }
    #for (I, 1, Stones)
      Rock(<rand(Dice), rand(Dice), 0>, 0.006 + 0.028 * pow(rand(Dice), 4), Colour * 1.1)
    #end
  }
#end

#macro Draw_regolith() Surface(1, 128, 128) Repeat(Regolith(Silver, 7, 0.04, 12)) #end
#macro Draw_regolith_crater() Surface(1, 128, 128) Repeat(Regolith(Silver, 2, 0.2, 18)) #end
#macro Draw_regolith_stony() Surface(1, 128, 128) Repeat(Regolith(Silver, 4, 0.07, 130)) #end
#macro Draw_regolith_dark() Surface(1, 128, 128) Repeat(Regolith(Mix(Dusk, Silver, 0.3), 12, 0.09, 40)) #end

// From a slope in shadow to one that faces the sun.
#macro Draw_slopes() Surface(6, 128, 128)
  #declare Dice = seed(Frame + 3);
  Repeat(Regolith(Daylight(Frame / 5), 9, 0.06, 26))
#end

#macro Draw_pit() Surface(1, 128, 128) #declare Dice = seed(21); Repeat(Regolith(Daylight(0.6), 4, 0.24, 20)) #end
#macro Draw_gravel() Surface(1, 128, 128) Repeat(Regolith(Daylight(0.6), 3, 0.07, 110)) #end

// A river's bed: rippled sand and pebbles.
#macro Draw_bed() Surface(1, 128, 128)
  Repeat(Regolith(Srgb(50, 112, 134), 0, 0, 0))
  #local Pebbles = union {
    #for (I, 1, 46)
      object {
        Ellipsoid(0, <1.3, 1, 0.7> * (0.012 + 0.05 * pow(rand(Dice), 3))) rotate z * 77 * I
        translate <rand(Dice), rand(Dice), 0> pigment { rgb Srgb(96, 150, 164) * Between(0.2, 1.9) }
      }
    #end
  }
  Repeat(Pebbles)
#end

#macro Draw_regolith_tracks() Surface(1, 128, 128)
  Repeat(Regolith(Silver, 3, 0.03, 8))
  #for (Step, 0, 3)
    #for (Tread, -3, 3)
      #local Half = 0.045 - 0.0015 * Tread * Tread;
      box {
        <-Half, 0.024 * Tread - 0.007, -0.012>, <Half, 0.024 * Tread + 0.007, 0.02> pigment { rgb Dusk * 1.3 } no_shadow
        rotate z * (8 - 16 * mod(Step, 2)) translate <0.4 + 0.2 * mod(Step, 2), 0.125 + Step / 4, 0>
      }
    #end
  #end
#end

#macro Draw_shore() Surface(1, 128, 128)
  Repeat(Regolith(Mix(Silver, Teal, 0.25) * 0.62, 2, 0.03, 90))
  #for (I, 1, 26)
    sphere { <rand(Dice), rand(Dice), -0.005>, Between(0.004, 0.009) Glow(Mix(Teal, Foam, rand(Dice))) }
  #end
#end

// From 0 in a tile's middle to 1 at a wet edge, along one axis. Towards a dry side the water draws back to the
// corner, where it meets the next tile's whichever way the shore turns.
#declare Wetness = function(Out, Low, High, Sideways, Low_Side, High_Side) {
  max(0, High * (2 * Out - 1), Low * (1 - 2 * Out))
  * (1 - 0.24 * select(Sideways - 0.5, 1 - Low_Side, 1 - High_Side) * pow(sin(pi * (Sideways - 0.5)), 4))
}

// Land whose edges lie under water. A cell's number adds 1 for water to the north, 2 east, 4 south and 8 west.
#macro Draw_banks() Surface(1, 512, 512)
  #local Dust = Regolith(Silver, 7, 0.04, 12)
  #for (Number, 0, 15)
    #local North = mod(Number, 2);
    #local East = mod(div(Number, 2), 2);
    #local South = mod(div(Number, 4), 2);
    #local West = div(Number, 8);
    union {
      object { Dust }
      polygon {
        5, <0, 0>, <1, 0>, <1, 1>, <0, 1>, <0, 0>
        pigment {
          function {
            0.99 * Clamp(sqrt(pow(Wetness(y, South, North, x, West, East), 2)
                              + pow(Wetness(x, West, East, y, South, North), 2))
                         + 0.16 * (Wrapped(x, y, 4, 4) - 0.5) + 0.06 * (Wrapped(x, y, 19, 19) - 0.5))
          }
          color_map {
            [0.3 rgb Abyss transmit 1] [0.62 rgb Srgb(30, 84, 100) transmit 0.4]
                [0.7 rgb Srgb(24, 110, 120) transmit 0.25]
            [0.73 rgb Foam] [0.78 rgb Srgb(70, 206, 196) transmit 0.1] [1 rgb Srgb(36, 178, 182)]
          }
        }
        finish { emission 1 diffuse 0 ambient 0 } no_shadow translate z * -0.1
      }
      translate <mod(Number, 4), 3 - div(Number, 4), 0>
    }
  #end
#end

#macro Draw_deck() Surface(1, 128, 128)
  object { Backing(0.02) texture { Rubber } }
  #for (Plate, 0, 3)
    union {
      Bevel_Box(<0.008, 0.008, 0>, <0.492, 0.492, 0.05>, 0.008)
      #for (I, 0, 35)
        sphere {
          0, 1 scale <0.026, 0.008, 0.007> rotate z * (45 + 90 * mod(I + div(I, 6), 2))
          translate <0.09 + 0.064 * mod(I, 6), 0.09 + 0.064 * div(I, 6), 0>
        }
      #end
      #for (I, 0, 3)
        sphere { <0.04 + 0.42 * mod(I, 2), 0.04 + 0.42 * div(I, 2), 0.003>, 0.013 Paint(Signal) }
      #end
      translate <mod(Plate, 2), div(Plate, 2), 0> / 2
      Paint(Srgb(150, 138, 122) * Between(0.8, 1.1))
    }
  #end
#end

// Planks from old cargo crates, with the river glinting between them. They lie across the way that one walks.
#macro Planks(Turn)
  union {
    object { Backing(0.04) Glow(Teal * 0.45) }
    #for (I, 0, 5)
      union {
        object {
          Bevel_Box(<Between(0, 0.02), -0.075, 0>, <Between(0.98, 1), 0.075, 0.03>, 0.007)
          Wood(Mix(Oak, Sandstone, Between(0.1, 0.9)), x)
        }
        #for (Bolt, 0, 3)
          sphere { <0.12 + 0.76 * mod(Bolt, 2), 0.07 * div(Bolt, 2) - 0.035, 0.003>, 0.012 texture { Carbon } }
        #end
        rotate z * Between(-0.5, 0.5) translate y * (I + 0.5) / 6
      }
    #end
    #for (Beam, 0.12, 0.9, 0.76)
      box { <Beam - 0.05, 0, 0.02>, <Beam + 0.05, 1, 0.035> texture { Rubber } }
    #end
    translate <-0.5, -0.5, 0> rotate z * Turn translate <0.5, 0.5, 0>
  }
#end

#macro Draw_bridge_north_south() Surface(1, 128, 128) Planks(0) #end
#macro Draw_bridge_east_west() Surface(1, 128, 128) Planks(90) #end
