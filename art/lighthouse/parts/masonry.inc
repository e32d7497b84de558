// What Lighthouse's textures are built from: its colours, calm surfaces, stones and walls, and the light on them.
// A piece rises from z = 0 towards the camera, and its Rise is how far.

#declare Chalk = Srgb(232, 230, 220);
#declare Tar = Srgb(34, 34, 36);
#declare Whinstone = Srgb(134, 138, 140);
#declare Buff = Srgb(196, 172, 122);
#declare Beacon_Red = Srgb(168, 58, 46);
#declare Board_Green = Srgb(52, 104, 84);
#declare Driftwood = Srgb(150, 138, 120);
#declare Deal = Srgb(158, 120, 82);
#declare Mahogany = Srgb(104, 62, 42);
#declare Wrack = Srgb(72, 78, 42);
#declare Phosphor = Srgb(120, 255, 190);

#declare Part = function(Value) { Value - floor(Value) }
#declare Ease = function(Value) { pow(Clamp(Value), 2) * (3 - 2 * Clamp(Value)) }

// Noise about 0 that repeats from tile to tile. Unlike Wrapped, it is as strong in the middle as at the edges, so
// that a field of tiles shows no grid.
#declare Blended = function(x, y, Across, Up, Cut) {
  ((Noise(x * Across, y * Up, Cut) * (1 - x) + Noise((x - 1) * Across, y * Up, Cut) * x) * (1 - y)
   + (Noise(x * Across, (y - 1) * Up, Cut) * (1 - x) + Noise((x - 1) * Across, (y - 1) * Up, Cut) * x) * y - 0.5)
  / sqrt((1 - 2 * x * (1 - x)) * (1 - 2 * y * (1 - y)))
}
#declare Drift = function(x, y, Across, Up, Cut) { Blended(Part(x), Part(y), Across, Up, Cut) }

// White light that shows a flat face in its own colour.
#macro Even_Light()
  Flat_Camera(1, 1)
  #for (I, 0, 2)
    Sun(<-0.4, 0.75, -0.8> + vrotate(x * 0.12, z * 120 * I), 0.33)
  #end
  #for (I, 0, 4)
    Sun(vrotate(vrotate(-z, x * 40), z * (72 * I + 20)), 0.125)
  #end
  Mirrored_Room()
#end

// Pieces that overhang the tile come back in on the other side.
#macro Repeated(Pieces)
  #for (Across, -1, 1)
    #for (Up, -1, 1)
      object { Pieces translate <Across, Up, 0> }
    #end
  #end
#end

#macro Shoot_Calm(Pieces)
  Even_Light()
  Repeated(Pieces)
#end

// Multiplies the picture by Colour, as far as the function Cover says.
#macro Wash(Colour, Cover)
  plane {
    z, Between(-2.5, -1.5) hollow no_shadow no_reflection
    pigment { function { 0.999 * Clamp(Cover(x, y)) } color_map { [0 rgbf 1] [1 rgb Colour filter 1] } }
    finish { diffuse 0 ambient 0 }
  }
#end

#macro Rain_Marks(Strength)
  #local Cover = function(x, y) { Strength * (0.2 + Drift(x, y, 20, 2, 3) + 0.6 * Drift(x, y, 5, 3, 8)) }
  Wash(<0.62, 0.64, 0.58>, Cover)
#end

#macro Paint_Coat(Colour, Shine)
  texture {
    pigment { bozo color_map { [0 rgb Colour * 0.92] [1 rgb Colour * 1.06] } scale 0.05 }
    finish { specular Shine roughness 0.03 }
  }
#end

#macro Matt(Colour) Paint_Coat(Colour, 0) #end
#macro Enamel(Colour) Paint_Coat(Colour, 0.25) #end

#macro Weathered(Colour)
  texture {
    pigment {
      wrinkles scale <0.11, 0.07, 0.1>
      color_map {
        [0.2 rgb Colour * 0.74] [0.55 rgb Colour] [0.68 rgb Colour * 1.08] [0.76 rgb Colour * <1.35, 1.35, 1.1>]
      }
    }
    normal { wrinkles 0.35 scale 0.06 }
    Elsewhere()
  }
#end

// Grain is x or y: the way that the fibres run.
#macro Timber(Colour, Grain)
  texture {
    pigment {
      wrinkles color_map { [0.2 rgb Colour * 0.66] [0.75 rgb Colour * 1.2] } scale <0.022, 0.45, 0.05> Elsewhere()
    }
    finish { specular 0.08 roughness 0.05 }
    rotate z * 90 * Grain.x
  }
#end

#declare Bright_Brass = texture {
  pigment { rgb Srgb(214, 168, 84) }
  finish { diffuse 0.62 brilliance 1.8 specular 0.7 roughness 0.04 metallic 0.7 reflection { 0.25 metallic } }
}

#macro Slab(Left, Bottom, Right, Top, Rise)
  Bevel_Box(<Left, Bottom, -Rise>, <Right, Top, 0.03>, min(0.007, (Right - Left) / 3, (Top - Bottom) / 3))
#end

#macro Patch(Left, Bottom, Right, Top, Rise)
  box { <Left, Bottom, -Rise>, <Right, Top, 0.001 - Rise> }
#end

// Four slabs, Width wide, round the outside of a rectangle.
#macro Surround(Left, Bottom, Right, Top, Width, Rise)
  union {
    Slab(Left - Width, Bottom - Width, Left, Top + Width, Rise)
    Slab(Right, Bottom - Width, Right + Width, Top + Width, Rise)
    Slab(Left - Width, Bottom - Width, Right + Width, Bottom, Rise + 0.0002)
    Slab(Left - Width, Top, Right + Width, Top + Width, Rise + 0.0002)
  }
#end

#macro Round_Plate(Centre, Radius, Rise)
  cylinder { <Centre.x, Centre.y, -Rise>, <Centre.x, Centre.y, 0.01>, Radius }
#end

// A block with its corners knocked off. The lower Whole is, from 1, the more is gone.
#macro Broken_Block(Centre, Radii, Whole)
  intersection {
    box { -1, 1 }
    #for (Cut, 1, 16)
      #local Way = vnormalize(<Between(-1, 1), Between(-1, 1), Between(-1.4, 0.2)>);
      plane { Way, (abs(Way.x) + abs(Way.y) + abs(Way.z)) * Between(Whole, 0.5 + Whole / 2) }
    #end
    bounded_by { box { -1.001, 1.001 } }
    scale Radii translate Centre
  }
#end

// Unmortared courses, as thick as the shares in Beds, with about Across stones to each.
#macro Dry_Courses(Beds, Across, Dark, Light)
  #local Bottom = 0;
  #for (Bed, 0, dimension_size(Beds, 1) - 1)
    #local Left = rand(Dice) - 0.5;
    #local Last = Left + 1;
    #while (Left < Last - 0.001)
      #local Length = Between(0.6, 1.4) / Across;
      #if (Last - Left - Length < 0.5 / Across) #local Length = Last - Left; #end
      object {
        Broken_Block(<0, 0, 0>, <Length * 0.55, Beds[Bed] * 0.57, 0.05>, 0.66)
        rotate <Between(-6, 12), Between(-9, 9), Between(-3, 3)>
        translate <Part(Left + Length / 2), Bottom + Beds[Bed] / 2, -Between(0, 0.014)>
        Weathered(Mix(Dark, Light, rand(Dice)))
      }
      #local Left = Left + Length;
    #end
    #local Bottom = Bottom + Beds[Bed];
  #end
  object { Backing(0.012) Matt(Dark * 0.5) }
#end

// Living rock: Across by Up blocks that run into each other, so that no joint shows. Its colour lies in level beds.
#macro Outcrop(Across, Up, Dip, Jut, Beds)
  #for (I, 0, Across * Up - 1)
    #local Y = (div(I, Across) + rand(Dice)) / Up;
    object {
      Broken_Block(<0, 0, 0>, <Between(0.6, 1.15) / Across, Between(0.45, 1.3) / Up, Jut>, 0.58)
      rotate <Between(-60, 260) * Jut, Between(-110, 110) * Jut, Dip + Between(-5, 5)>
      translate <(mod(I, Across) + rand(Dice)) / Across, Y, -Between(0, 0.6) * Jut>
      Weathered(Whinstone * Between(0.84, 0.98) * (1 + Beds * <1.15, 1, 0.75> * sin(4 * pi * Y)))
    }
  #end
  object { Backing(-Jut * 0.3) Weathered(Whinstone * 0.8) }
#end

// Squared blocks in a running bond. Wear is the width of their edges. The joints are nearly flush, since a thin dark
// line would shimmer at a distance.
#macro Bond(Rows, Across, Wear, Dark, Light, Joint)
  #for (Row, 0, Rows - 1)
    #for (I, 0, Across - 1)
      object {
        Hewn_Block((I + 0.25 + mod(Row, 2) / 2) / Across, Row / Rows, 1 / Across, 1 / Rows, Wear)
        Matt(Mix(Dark, Light, rand(Dice)))
      }
    #end
  #end
  object { Backing(-Wear * 0.68) Matt(Joint) }
#end

// The site of a cell, on a grid whose odd rows are shifted and which repeats from tile to tile.
#macro Site(I, J, Number, Jitter)
  #local Chance = seed(mod(I + Number, Number) * 7919 + mod(J + Number, Number) * 104729 + 5);
  #local Unused = rand(Chance) + rand(Chance);
  (<I + mod(J + Number, 2) / 2 + Jitter * (rand(Chance) - 0.5), J + Jitter * (rand(Chance) - 0.5), 0> / Number)
#end

// Stones that fit each other as a honeycomb does, an even Number to a side.
#macro Honeycomb(Number, Jitter, Gap, Tilt, Jut, Dark, Light)
  #for (I, 0, Number - 1)
    #for (J, 0, Number - 1)
      #local Here = Site(I, J, Number, Jitter);
      intersection {
        plane { vnormalize(<Between(-Tilt, Tilt), Between(-Tilt, Tilt), -1>), 0 }
        #for (Near, 0, 8)
          #if (Near != 4)
            #local Way = Site(I + mod(Near, 3) - 1, J + div(Near, 3) - 1, Number, Jitter) - Here;
            plane { vnormalize(Way), vlength(Way) / 2 - Gap }
            plane {
              vnormalize(vnormalize(Way) - 1.6 * z), 0
              translate vnormalize(Way) * (vlength(Way) / 2 - Between(0.012, 0.04))
            }
          #end
        #end
        bounded_by { box { -<1, 1, 0.6> / Number, <1, 1, 1> / Number } }
        translate Here - z * Between(0.02, 0.02 + Jut) Weathered(Mix(Dark, Light, rand(Dice)))
      }
    #end
  #end
  object { Backing(0.005) Matt(Dark * 0.6) }
#end

// Boards that run along y, and each end at a place of their own.
#macro Laid_Boards(Number, Colour)
  object { Backing(0.004) Matt(Colour * 0.3) }
  #for (I, 0, Number - 1)
    #local Butt = mod(I * 3, Number) / Number - 0.45;
    object { Slab(I / Number, Butt, (I + 1) / Number, Butt + 1, 0.004) Timber(Colour * Between(0.84, 1.12), y) }
  #end
#end

// Squares of side Size for each # in the strings of Rows, centred on the origin.
#macro Squares(Rows, Size)
  #local Number = dimension_size(Rows, 1);
  union {
    #for (Row, 0, Number - 1)
      #for (I, 1, strlen(Rows[Row]))
        #if (asc(substr(Rows[Row], I, 1)) = asc("#"))
          box { 0, <1, 1, 0.01> translate <I - 1 - strlen(Rows[Row]) / 2, Number / 2 - Row - 1, 0> }
        #end
      #end
    #end
    scale Size
  }
#end
