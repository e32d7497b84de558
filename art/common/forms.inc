// Shapes that many models are built from. Those that give a bare shape go inside `object { ... }` to get a texture.

// A box whose edges are cut off at 45 degrees, Bevel deep.
#macro Bevel_Box(Low, High, Bevel)
  #local Half = (High - Low) / 2;
  intersection {
    box { -Half, Half }
    #local Edges = array[6] { <1, 1, 0>, <1, -1, 0>, <1, 0, 1>, <1, 0, -1>, <0, 1, 1>, <0, 1, -1> }
    #for (I, 0, 5)
      #local Reach = (vdot(Half, Edges[I] * Edges[I]) - Bevel) / sqrt(2);
      plane { vnormalize(Edges[I]), Reach }
      plane { -vnormalize(Edges[I]), Reach }
    #end
    bounded_by { box { -Half * 1.001, Half * 1.001 } }
    translate Low + Half
  }
#end

// The face of a hewn stone, rising from z = 0 towards the camera, with worn edges Wear wide.
#macro Hewn_Block(Left, Bottom, Width, Height, Wear)
  #local Cut = Between(0, 90);
  #local Lean_X = Between(-0.2, 0.2);
  #local Lean_Y = Between(-0.2, 0.2);
  height_field {
    function int(Width * 300), int(Height * 300) {
      Clamp(
        sqrt(Clamp(
          (1.5 * Wear - sqrt(pow(max(0, 1.5 * Wear - min(x, 1 - x) * Width), 2)
                           + pow(max(0, 1.5 * Wear - min(y, 1 - y) * Height), 2))) / Wear
          - 0.7 * pow(Noise(x * Width * 24, y * Height * 24, Cut), 2)))
        * (0.45 + Lean_X * (x - 0.5) + Lean_Y * (y - 0.5)
           + 0.2 * Noise(x * Width * 13, y * Height * 13, Cut + 3)
           + 0.13 * Clamp(9 * Noise(x * Width * 15, y * Height * 24, Cut + 6) - 3.2)
           + 0.05 * Noise(x * Width * 65, y * Height * 65, Cut)))
    }
    smooth
    rotate x * -90
    scale <Width, Height, Wear * 2>
    translate <Left, Bottom, 0>
  }
#end

// What lies behind a tile's pieces and shows in their joints.
#macro Backing(Depth)
  box { <0, 0, Depth>, <1, 1, Depth + 0.01> }
#end

#macro Ellipsoid(Centre, Radii)
  sphere { 0, 1 scale Radii translate Centre }
#end

// A cone with round ends.
#macro Limb(From, From_Radius, To, To_Radius)
  merge {
    cone { From, From_Radius, To, To_Radius }
    sphere { From, From_Radius }
    sphere { To, To_Radius }
  }
#end

// A ring that faces the camera.
#macro Ring(Centre, Radius, Thickness)
  torus { Radius, Thickness rotate x * 90 translate Centre }
#end

// A ring round the y axis.
#macro Hoop(Height, Radius, Thickness)
  torus { Radius, Thickness translate y * Height }
#end

// A star that faces the camera, as a prism from z = -1 to 1.
#macro Star(Points, Outer, Inner)
  prism {
    -1, 1, 2 * Points + 1
    #for (I, 0, 2 * Points)
      #local Angle = mod(I, 2 * Points) * pi / Points;
      , <sin(Angle), cos(Angle)> * (mod(I, 2) ? Inner : Outer)
    #end
    rotate x * -90
  }
#end

// A tongue of fire that stands on the origin. It flickers through one cycle as Phase goes from 0 to 1.
#macro Flame(Width, Height, Phase)
  #local Turn = 2 * pi * Phase;
  polygon {
    5, <-1.5, 0>, <1.5, 0>, <1.5, 1>, <-1.5, 1>, <-1.5, 0>
    pigment {
      function {
        0.99 * Clamp(2.4 * sqrt(y) * pow(1 - y, 1.2) - abs(x - 0.55 * y * sin(7 * y - Turn)))
        * (1 - 0.55 * y)
      }
      color_map {
        [0.01 rgbt <0, 0, 0, 1>] [0.01 rgb Srgb(226, 74, 20)] [0.22 rgb Srgb(255, 150, 32)]
        [0.45 rgb Srgb(255, 218, 84)] [0.75 rgb Srgb(255, 252, 220)]
      }
    }
    finish { emission 1 diffuse 0 ambient 0 }
    scale <Width / 2, Height * (1 + 0.12 * sin(Turn)), 1>
    no_shadow
  }
#end

// A lit candle that stands on the origin.
#macro Candle(Height, Phase)
  union {
    union {
      cylinder { 0, y * Height, 0.012 }
      object { Limb(<0.007, Height - 0.004, -0.009>, 0.005, <0.007, Height * 0.6, -0.01>, 0.004) }
      pigment { rgb Ivory }
      finish { emission 0.25 }
    }
    object { Flame(0.03, 0.068, Phase) translate y * Height }
  }
#end
