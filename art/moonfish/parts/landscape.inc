// The Moon's rock and water, and the Earth and stars above them.

// The height of a crater at a distance of R radii from its middle.
#declare Crater = function(R) {
    select(R - 2.2, 0.42 * exp(-pow((R - 1) * 3.2, 2)) - 0.8 * pow(max(0, 1 - R * R), 0.9), 0) }

// The colour of the Moon, from 0 in shadow to 1 in full sun.
#macro Daylight(Share)
  (Mix(Srgb(70, 73, 84), Srgb(226, 223, 216), pow(Share, 1.55)))
#end

// A faceted boulder, about one unit in radius.
#macro Boulder(Faces)
  intersection {
    #for (Face, 0, Faces - 1)
      #local Up = 1 - 2 * (Face + 0.5) / Faces;
      plane { vrotate(<sqrt(1 - Up * Up), Up, 0>, y * (137.5 * Face + Between(-20, 20))), Between(0.68, 0.92) }
    #end
    sphere { 0, 1.1 }
    bounded_by { sphere { 0, 1.1 } }
  }
#end

#declare Boulders = array[4]
#for (I, 0, 3)
  #declare Boulders[I] = Boulder(16)
#end

#macro Rock(At, Size, Colour)
  object {
    Boulders[int(Between(0, 3.99))] rotate <rand(Dice), rand(Dice), rand(Dice)> * 360
    Moon_Rock(Colour * Between(0.75, 1.1), 0.5) scale Size translate At
  }
#end

// A six-sided crystal that grows from the origin.
#macro Crystal(Length, Colour)
  intersection {
    #for (Face, 0, 5)
      plane { x, 0.13 rotate y * 60 * Face }
      plane { vnormalize(<1, 0.6, 0>), 0 translate y rotate y * 60 * Face }
    #end
    plane { -y, 0.1 }
    bounded_by { box { <-0.16, -0.1, -0.16>, <0.16, 1, 0.16> } }
    pigment {
      gradient y color_map { [0.1 rgb Colour * 0.12] [0.65 rgb Colour * 0.7] [1 rgb Colour + 0.3] } scale 1.11
      translate y * -0.1
    }
    finish { emission 0.5 diffuse 0.8 brilliance 2 specular 0.5 }
    rotate y * Between(0, 60) scale Length
  }
#end

// The bright net that ripples make, from 0 to 1. It repeats from tile to tile, and as T goes from 0 to 1.
#declare Wave = function(Turns) { sin(2 * pi * Turns) }
#declare Swell = function(x, y, T) {
  Wave(2 * x + y + T) + Wave(x - 3 * y + T + 0.3) + 0.8 * Wave(-3 * x - 2 * y + T + 0.7) + 0.5 * Wave(5 * x - y - T)
  + 0.4 * Wave(x + 6 * y - T + 0.2)
}
#declare Caustic = function(x, y, T) {
  exp(-2.4 * abs(Swell(x + 0.035 * Wave(3 * y + T), y + 0.035 * Wave(2 * x - T + 0.4), T)))
  * (0.66 + 0.34 * Wave(x + 2 * y - T))
}

// Of radius 1, with Africa towards -z.
#macro Earth(Sunward)
  #local Shapes = array[17] { // longitude, latitude and radius
    <0, 20, 14>, <22, 17, 15>, <24, -5, 13>, <25, -22, 10>, <42, 7, 6>, <47, 23, 8>, <47, -20, 3>, <-4, 41, 4>,
    <14, 50, 7>, <42, 54, 14>, <72, 42, 19>, <78, 17, 6>, <16, 64, 5>, <-55, -8, 15>, <-64, -32, 9>, <-85, 45, 17>,
        <-42, 72, 7>
  }
  #local Land = function {
    #for (I, 0, 16)
      #local P = vrotate(vrotate(-z, x * Shapes[I].y), y * -Shapes[I].x);
      #local Px = P.x; #local Py = P.y; #local Pz = P.z; #local Reach = pow(radians(Shapes[I].z), 2);
      exp(-(pow(x - Px, 2) + pow(y - Py, 2) + pow(z - Pz, 2)) / Reach) +
    #end
    0.7 * (Rough(7 * x, 7 * y, 7 * z) - 0.5)
  }
  #local Soil = pigment {
    function { 0.99 * Clamp(abs(y - 0.03) + 0.3 * (Rough(9 * x, 9 * y, 9 * z) - 0.5)) }
    color_map {
      [0.1 rgb Pine] [0.27 rgb Sandstone] [0.48 rgb Ochre] [0.66 rgb Moss * 0.7] [0.85 rgb Pine] [0.93 rgb 1]
    }
  }
  light_group {
    Sun(Sunward, 1.5)
    sphere {
      0, 1
      texture {
        pigment {
          function { 0.99 * Clamp(Land(x, y, z)) }
          pigment_map { [0.2 rgb Srgb(16, 62, 156)] [0.4 rgb Srgb(30, 116, 190)] [0.43 Soil] }
        }
        finish { ambient 0.025 brilliance 0.8 }
      }
      texture {
        pigment { bozo turbulence 0.9 omega 0.62 color_map { [0.52 rgbt 1] [0.75 rgb 1] } scale <0.36, 0.17, 0.36> }
        finish { ambient 0.015 brilliance 0.8 }
      }
      rotate <-12, 4, -14>
    }
    sphere {
      0, 1.025 no_shadow
      pigment {
        slope -z color_map { [0.5 rgb Azure transmit 0.5] [0.61 rgb Azure transmit 0.3] [0.8 rgb Azure transmit 1] }
      }
      finish { ambient 0.03 brilliance 0.4 }
    }
  }
#end

// Stars on the rectangle from the origin to <Width, Height>, where a pixel is Pixel wide.
#macro Stars(Number, Width, Height, Pixel)
  union {
    #for (Star_Number, 1, Number)
      #local Might = pow(rand(Dice), 6);
      disc {
        <Between(0.001, 0.999) * Width, Between(0.01, 0.985) * Height, 0>, z, Pixel * (0.6 + 0.9 * Might)
        pigment { rgb (<0.7, 0.8, 1> + <0.3, 0.05, -0.35> * rand(Dice)) * (0.05 + 0.2 * rand(Dice) + Might) }
        finish { emission 1 diffuse 0 ambient 0 }
      }
    #end
    no_shadow
  }
#end

#declare Galaxy_Colours = color_map {
  [0 rgb Srgb(2, 3, 9)] [0.3 rgb Srgb(10, 13, 32)] [0.6 rgb Srgb(32, 32, 66)] [1 rgb Srgb(96, 88, 124)]
}
#declare Ridged = function(x, y, z) {
  1 - abs(2 * Noise(x, y, z) - 1) + 0.4 * (1 - abs(2 * Noise(2.3 * x, 2.3 * y, 2.3 * z + 5) - 1))
  + 0.2 * Noise(5.5 * x, 5.5 * y, 5.5 * z) + 0.07 * Noise(14 * x, 14 * y, 14 * z)
}
