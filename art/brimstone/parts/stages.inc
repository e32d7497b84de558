// The kinds of picture. A Draw_ macro calls one on its first line, where draw.sh reads the numbers too.
// Sizes are a frame's, in pixels.

#declare Density = 200; // a sprite's pixels to a tile

#macro Count(Frames)
  #declare Phase = Frame / Frames;
  background { rgbt <0, 0, 0, 1> }
#end

// A texture; Shoot_Wall or Shoot_Tile follows.
#macro Tile(Frames)
  Count(Frames)
#end

// The scene brings its own camera and lights.
#macro Picture(Frames, Width, Height)
  Count(Frames)
#end

// An unseen room for metal to mirror.
#macro Mirrored_Room()
  sphere {
    0, 1
    pigment {
      gradient y
      color_map { [0.1 rgb 0.03] [0.45 rgb <0.3, 0.14, 0.07>] [0.52 rgb 0.1] [0.66 rgb <1, 0.92, 0.8>] [1 rgb 0.4] }
      scale 2.02 translate -1.01 * y warp { turbulence 0.25 octaves 2 }
    }
    finish { emission 1 diffuse 0 }
    rotate z * 30 scale 1000 hollow no_image no_shadow
  }
#end

// Harder than the common rig, and with an edge of light on both sides so that a sprite stands out in the dark.
#macro Sprite_Lights()
  Sun(<-0.55, 0.8, -0.75>, <1, 0.92, 0.8> * 1.25)
  Sun(<0.7, 0.35, -0.8>, <0.8, 0.85, 1> * 0.26)
  Sun(<-0.1, -0.35, -1>, <1, 0.65, 0.45> * 0.24)
  Sun(<1, 0.35, 0.6>, <1, 0.7, 0.45> * 1.1)
  Sun(<-1, 0.3, 0.8>, <0.55, 0.65, 1> * 0.6)
  Mirrored_Room()
#end

// Shows Span units from the ground up, and as many to each side as the frame's shape allows.
#macro Stage(Width, Height, Span)
  camera { orthographic location <0, Span / 2, -20> right x * Span * Width / Height up y * Span }
  Sprite_Lights()
#end

// A thing that stands on the origin, in tiles, seen from a little above. The frames are cropped to fit it.
#macro Prop(Frames, Width, Height)
  Count(Frames)
  camera {
    orthographic location <0, Height / Density * 0.4, -20> right x * Width / Density up y * Height / Density
    rotate x * 12
  }
  Sprite_Lights()
#end

// A weapon in hand; the scene brings its own camera and lights.
#macro Overlay(Frames, Width, Height)
  Count(Frames)
#end

// Frames that keep their size. The frame is two units tall.
#macro Strip(Frames, Width, Height)
  Count(Frames)
  Stage(Width, Height, 2)
#end

// A monster: a row for each pose. The frame is two units tall, and Turn_Round fills it.
#macro Figure(Poses, Width, Height)
  Count(Poses)
  Stage(8 * Width, Height, 2)
  #declare Cell = 2 * Width / Height;
#end

#macro Column_At(Direction)
  (x * Cell * (Direction - 3.5))
#end

// Model faces -z. In the third column it faces left, as the engine expects.
#macro Turn_Round(Model)
  #for (Direction, 0, 7)
    object { Model rotate y * 45 * Direction rotate x * -6 translate Column_At(Direction) + y * 0.03 }
  #end
#end
