// Moonfish's colours, light and kinds of picture. A Draw_ macro calls one kind on its first line, where expose.sh
// reads the numbers too: how many frames, and the size of one in pixels.

#declare Silver = Srgb(176, 180, 192);
#declare Dusk = Srgb(92, 98, 120);
#declare Teal = Srgb(24, 196, 190);
#declare Foam = Srgb(190, 255, 240);
#declare Abyss = Srgb(6, 44, 78);
#declare Lamplight = Srgb(255, 200, 110);
#declare Signal = Srgb(240, 116, 30);
#declare Olive = Srgb(104, 122, 74);
#declare Enamel = Srgb(214, 214, 208);
#declare Violet = Srgb(150, 70, 230);
#declare Venom = Srgb(255, 70, 190);

#macro Paint(Colour) // chipped and dusty
  texture {
    pigment {
      wrinkles color_map { [0.2 rgb Colour * 0.45] [0.36 rgb Colour * 0.85] [0.8 rgb Colour * 1.1] } scale 0.11
    }
    finish { specular 0.22 roughness 0.03 brilliance 1.2 }
  }
#end

#macro Moon_Rock(Colour, Size)
  texture {
    pigment { wrinkles color_map { [0.25 rgb Colour * 0.55] [0.75 rgb Colour * 1.1] } scale Size }
    normal { granite 0.3 scale Size * 2 }
  }
#end

#macro Alloy(Colour)
  texture { pigment { rgb Colour } finish { diffuse 0.8 brilliance 1.8 specular 0.7 roughness 0.04 metallic 0.5 } }
#end

#declare Rubber = Paint(Srgb(50, 52, 60))
#declare Chrome = Alloy(Srgb(190, 198, 212))
#declare Carbon = Alloy(Srgb(84, 90, 106))

// A white sun, blue earthshine from behind, and the rivers' glow from below.
#macro Moonlight()
  Sun(<-0.6, 0.8, -0.7>, <1, 0.96, 0.9> * 1.25)
  light_source { <30, 15, -40> rgb <0.2, 0.24, 0.34> parallel point_at 0 shadowless }
  light_source { <0, -30, -40> rgb <0.03, 0.17, 0.17> parallel point_at 0 shadowless }
  Sun(<1, 0.4, 0.7>, <0.35, 0.85, 1> * 0.9)
#end

#macro Lamp(At, Colour, Reach)
  light_source { At rgb Colour fade_distance Reach fade_power 2 shadowless }
#end

#macro Begin(Frames)
  #declare Frame = frame_number - 100;
  #declare Phase = Frame / Frames;
  background { rgbt <0, 0, 0, 1> }
#end

// A texture of 128 pixels a tile, from the origin up and to the right.
#macro Surface(Frames, Width, Height)
  Begin(Frames)
  Flat_Camera(Width / 128, Height / 128)
  Sun(<-0.6, 0.7, -0.62>, <1, 0.97, 0.92> * 1.25)
  light_source { <10, -10, -40> rgb <0.17, 0.2, 0.28> parallel point_at 0 shadowless }
#end

#macro Repeat(Piece)
  #for (Across, -1, 1)
    #for (Up, -1, 1)
      object { Piece translate <Across, Up, 0> }
    #end
  #end
#end

#macro Look(Width, Height, Span, Middle, Tilt)
  camera { orthographic location <0, Middle, -30> right x * Span * Width / Height up y * Span rotate x * Tilt }
  Moonlight()
#end

// A thing on the origin, at Density pixels a tile, cropped to fit.
#macro Standing(Frames, Width, Height, Density)
  Begin(Frames)
  Look(Width, Height, Height / Density, 0.36 * Height / Density, 8)
#end

// As Standing, but in the sun alone, which leaves hard shadows.
#macro Sunlit(Frames, Width, Height, Density)
  Begin(Frames)
  #local Span = Height / Density;
  camera { orthographic location <0, 0.42 * Span, -30> right x * Width / Density up y * Span rotate x * 6 }
  Sun(<-1, 0.6, -0.45>, <1, 0.98, 0.94> * 1.5)
  light_source { <20, 15, -40> rgb <0.13, 0.145, 0.19> parallel point_at 0 shadowless }
#end

// Frames that keep their size. The scene calls Look, or brings its own camera and lights.
#macro Reel(Frames, Width, Height)
  Begin(Frames)
#end

// A row for each pose, Span tiles tall, which Eight_Ways fills.
#macro Turntable(Poses, Width, Height, Span)
  Begin(Poses)
  Look(8 * Width, Height, Span, Span / 2, 0)
  #declare Cell = Span * Width / Height;
#end

// Model faces -z, and is seen Tilt degrees from above. In the third column it faces left, as the engine expects.
#macro Eight_Ways(Model, Tilt, Lift)
  #for (Way, 0, 7)
    object { Model rotate y * 45 * Way rotate x * -Tilt translate <Cell * (Way - 3.5), Lift, 0> }
  #end
#end

// Whole pictures, which bring their own camera and lights.
#macro Panorama(Frames, Width, Height)
  Begin(Frames)
  background { rgb Srgb(2, 3, 9) }
#end

#macro Still(Frames, Width, Height)
  Panorama(Frames, Width, Height)
#end
