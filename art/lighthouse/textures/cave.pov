// The sea cave: basalt columns, and their ends underfoot and overhead.
#include "lighthouse/parts/masonry.inc"

#declare Wet_Basalt = Srgb(104, 118, 120);
#declare Column_Edges = array[6] { 0, 0.22, 0.39, 0.63, 0.79, 1 }

#macro Basalt_Columns()
  object { Backing(0.06) Matt(Wet_Basalt * 0.2) }
  #for (I, 0, 4)
    #local Half = (Column_Edges[I + 1] - Column_Edges[I]) / 2;
    #local Twist = Between(-16, 16);
    #local Joint = rand(Dice);
    #local Tone = Wet_Basalt * Between(0.8, 1.15);
    #local Share = Between(0.3, 0.7);
    #for (Piece, 0, 1)
      #local Length = (Piece ? 1 - Share : Share);
      intersection {
        #for (Face, 0, 5)
          #local Way = vrotate(-z, y * (60 * Face + Twist + Between(-3, 3)));
          plane { Way, Half * 0.92 }
          plane { vnormalize(Way + y), 0 translate Way * (Half - Between(0.01, 0.03)) + y * Length }
          plane { vnormalize(Way - y), 0 translate Way * (Half - Between(0.01, 0.02)) }
        #end
        bounded_by { box { <-0.16, -0.02, -0.16>, <0.16, Length + 0.02, 0.16> } }
        translate <Column_Edges[I] + Half, Joint - floor(Joint), Half * 0.5>
        Weathered(Tone * Between(0.92, 1.08)) finish { specular 0.3 roughness 0.03 }
      }
      #local Joint = Joint + Length;
    #end
  #end
#end

#macro Draw_cave_wall() Tile(1)
  Shoot_Calm(union { Basalt_Columns() })
  Rain_Marks(1.3)
#end

// A strand that wanders down from At, thinning, and may put out others.
#macro Vein(Start, Steps, Lean, Radius)
  #local At = Start;
  #local Bend = Between(0, 6);
  #for (Step, 0, Steps)
    #local Thick = Radius * (1 - 0.6 * Step / Steps) * Between(0.7, 1.25);
    sphere { At, Thick Glow(Mix(Phosphor * <0.1, 0.34, 0.3>, Phosphor, pow(Thick / 0.012, 2))) no_shadow }
    #if (mod(Step, 11) = 5 & Radius > 0.008)
      Vein(At, int(Between(12, 28)), Between(-2, 2), 0.0078)
      light_source { At - 0.04 * z rgb Phosphor * 1.3 fade_distance 0.06 fade_power 3 shadowless }
    #end
    #local At = At + <0.006 * Lean * (1 - Step / Steps) + 0.0025 * sin(Bend + Step * 0.35), -0.007, 0>;
  #end
#end

#macro Draw_cave_glow() Tile(1)
  Shoot_Calm(union { Basalt_Columns() })
  Vein(<0.22, 0.97, -0.1>, 75, 0, 0.011)
  Vein(<0.63, 0.66, -0.1>, 80, 0, 0.012)
  Vein(<0.79, 0.98, -0.1>, 36, 0, 0.009)
  Vein(<0.39, 0.34, -0.1>, 32, 0, 0.009)
  Rain_Marks(1.3)
#end

#macro Draw_ladder() Tile(1)
  Shoot_Calm(union { Basalt_Columns() })
  union {
    Slab(0.335, -1, 0.37, 2, 0.12) Slab(0.63, -1, 0.665, 2, 0.12)
    #for (Y, 1 / 16, 1.2, 1 / 8) cylinder { <0.35, Y, -0.105>, <0.65, Y, -0.105>, 0.014 } #end
    Slab(0.3, 0.48, 0.37, 0.52, 0.11) Slab(0.63, 0.48, 0.7, 0.52, 0.11)
    Weathered(Srgb(176, 116, 72)) finish { specular 0.4 roughness 0.04 }
  }
  Rain_Marks(1.3)
#end

#macro Draw_cave_floor() Tile(1)
  Shoot_Calm(union { Honeycomb(4, 0.3, 0.002, 0.06, 0.02, Wet_Basalt * 0.95, Wet_Basalt * 1.35) })
#end

#macro Draw_cave_roof() Tile(1)
  Shoot_Calm(union { Honeycomb(4, 0.45, 0.001, 0.25, 0.08, Wet_Basalt * 0.6, Wet_Basalt * 0.95) })
#end
