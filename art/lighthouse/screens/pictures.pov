// The title and the two endings, in metres. An ending's words cover the lowest quarter of its picture.
#include "lighthouse/parts/boats.inc"
#include "lighthouse/parts/people.inc"
#include "lighthouse/parts/night.inc"
#include "lighthouse/parts/skarra.inc"

#declare Focal = 700; // in pixels
#declare Unlit = finish { emission 1 diffuse 0 ambient 0 }

// A level camera, Eye above the sea, with the horizon on the given row.
#macro Look_Out(Eye, Row)
  #declare Eye_Height = Eye;
  #declare Horizon = Row;
  camera { location y * Eye direction <0, Row - 200, Focal> right x * 640 up y * 400 }
#end

// The point that shows at a pixel, Depth away.
#macro Seen_At(X, Y, Depth)
  (<X - 320, Horizon - Y, Focal> * Depth / Focal + y * Eye_Height)
#end

// The point of the sea that shows at a pixel.
#macro Afloat(X, Y)
  Seen_At(X, Y, Eye_Height * Focal / (Y - Horizon))
#end

#macro Far_Light(From, Colour)
  light_source { vnormalize(From) * 9000 rgb Colour }
#end

#macro Soft_Light(From, Colour)
  #for (I, 0, 3) light_source { (vnormalize(From) + vrotate(x * 0.5, z * (90 * I + 45))) * 9000 rgb Colour / 4 } #end
#end

// Paint is a pigment in which x is the tangent of the bearing from Column, and y that of the height.
#macro Backdrop(Paint, Column)
  plane {
    z, 0 hollow no_shadow pigment { Paint scale 20000 } finish { Unlit } translate Seen_At(Column, Horizon, 20000)
  }
#end

#macro Night_Sky(Column, Zoom, Dimming)
  #local Sky = function(x, y) { Night(max(-3, min(3, x * Zoom)), y * Zoom) * (1 - Dimming * Ease(-3 * x - 0.15)) }
  #local Paint = pigment { function { 0.999 * Clamp(Sky(x, y)) } color_map { Night_Colours } }
  Backdrop(Paint, Column)
  #for (I, 1, 420)
    #local X = Between(0, 640);
    #local Y = Between(0, Horizon);
    #local Seen = Starlight((X - Column) * Zoom / Focal, (Horizon - Y) * Zoom / Focal) * pow(rand(Dice), 3);
    #if (Seen > 0.12) sphere { Seen_At(X, Y, 14000), 11 Glow(Mix(Mist * 2, <0.8, 0.85, 1>, Seen)) no_shadow } #end
  #end
#end

// Foam gathers round an island that stands at Shore.
#macro Sea(Colour, Chop, Glitter, Shore)
  #local Shore_X = Shore.x;
  #local Shore_Z = Shore.z;
  #local Water = texture {
    pigment { rgb Colour }
    normal {
      average normal_map {
        [1 bumps Chop scale <9, 4, 4>] [1 bumps Chop scale <2.2, 1, 1.1>] [1 bumps Chop * 0.7 scale <0.6, 0.3, 0.3>]
      }
    }
    finish { ambient 0 emission 0.6 diffuse 0.3 reflection { 0.1, 0.8 falloff 4 } specular Glitter roughness 0.003 }
  }
  plane {
    y, 0 hollow
    texture {
      function { 0.999 * Clamp(3.2 * Inland(x - Shore_X, z - Shore_Z) + 1.1 + 5 * Billows(x / 2, 0, z / 4)) }
      texture_map { [0.1 Water] [1 pigment { rgb 0.9 } finish { ambient 0 }] }
    }
  }
#end

// A sheet across the view, Depth away. Strength is a function of the pixel, and picks among the Colours.
#macro Veil(Strength, Colours, Depth)
  plane {
    z, 0 hollow no_shadow no_reflection finish { Unlit }
    pigment { function { 0.999 * Clamp(Strength(x, -y)) } color_map { Colours } }
    scale Depth / Focal translate Seen_At(0, 0, Depth)
  }
#end

// A veil that adds light and hides nothing.
#macro Radiance(Strength, Colour, Depth)
  Veil(Strength, color_map { [0 rgb 0 transmit 0.99] [1 rgb Colour * 100 transmit 0.99] }, Depth)
#end

#macro Sea_Mist(Colour, Reach, Height)
  fog { fog_type 2 rgb Colour distance Reach fog_offset 0 fog_alt Height }
#end

// Somebody on a thwart, in centimetres, too far off to have a face.
#macro Sitter(Z, Lean, Paint)
  union {
    Ellipsoid(y * 22, <23, 30, 19>) Ellipsoid(y * 44, <26, 17, 17>) Ellipsoid(y * 73, <10, 12, 11>)
    cylinder { y * 78, y * 84, 11.5 }
    #for (Side, -1, 1, 2) Taper(<23 * Side, 50, 0>, <32 * Side, 24, 14>, <20 * Side, 30, 46>, 7.5, 5) #end
    rotate x * Lean translate <0, 48, Z> texture { Paint }
  }
#end

#macro Under_Oars(Passenger)
  union {
    Rowing_Boat()
    Sitter(-20, -14, Worn(Navy, 0))
    object { Sitter(0, 8, Passenger) rotate y * 180 translate z * 150 }
    #for (Side, -1, 1, 2) cylinder { <20 * Side, 80, 20>, <250 * Side, 10, -30>, 3.5 pigment { rgb Deal } } #end
    translate y * -26 scale 0.01
  }
#end

#macro Draw_title() Picture(1, 640, 400)
  Look_Out(4.5, 282)
  Night_Sky(392, 1.5, 0.3)
  #local Shore = Seen_At(496, Horizon, 146) * <1, 0, 1>;
  Far_Light(Seen_At(392, 142, 9000), <0.8, 0.85, 0.85>)
  light_source { <-9000, 4000, 5000> rgb <0.3, 0.44, 0.6> }
  Soft_Light(<-0.3, 0.7, -1>, <0.035, 0.065, 0.12>)
  object { Skarra(texture { pigment { rgbt <0.1, 0.16, 0.22, 0.7> } }) translate Shore }
  Sea(Srgb(16, 36, 50), 0.5, 0.7, Shore)
  Sea_Mist(Srgb(50, 74, 98), 520, 3.5)
  union {
    Under_Oars(Worn(Tar, 0))
    object { Storm_Lantern(1.6) scale 0.013 translate <0, 0.55, -1.75> }
    light_source { <0, 0.95, -1.6> rgb Lamplight * 3 fade_distance 0.7 fade_power 2 }
    rotate y * -122 translate Afloat(384, 358)
  }
  #local Window = function(x, y) { 0.3 * exp(-sqrt(pow(x - 561, 2) + pow(y - 223, 2)) / 6) }
  Radiance(Window, <1, 0.5, 0.14>, 100)
#end

#macro Draw_ending_lamp() Picture(1, 640, 400)
  Look_Out(6, 250)
  Night_Sky(-420, 1.3, 0)
  #local Shore = Seen_At(500, Horizon, 165) * <1, 0, 1>;
  #local Lamp_Row = Horizon - (Lamp_Height - Eye_Height) * Focal / 165;
  light_source { <-9000, 4000, 3000> rgb <0.3, 0.32, 0.34> }
  Soft_Light(<-0.3, 0.7, -1>, <0.05, 0.08, 0.13>)
  object { Skarra(Glow(<1.6, 1.2, 0.6>)) translate Shore }
  Sea(Srgb(12, 30, 42), 0.22, 0, Shore)
  Sea_Mist(Srgb(52, 74, 96), 700, 5)
  object { Steamer() rotate y * 16 translate Afloat(168, 268) - 0.7 * y }
  #local Smoke = function(x, y) {
    Ease((x - 150) / 8) * exp((154 - x) / 130 - pow((y - 210 + 2.6 * sqrt(abs(x - 152))) / (3 + abs(x - 150) / 9), 2))
    * (0.9 + 2 * Billows(x / 14, y / 10, 1))
  }
  Veil(Smoke, color_map { [0 rgbt <0, 0, 0, 1>] [1 rgbt <0.004, 0.006, 0.01, 0.1>] }, 125)
  #local Fog = function(x, y) { 1 + 1.7 * Billows(x / 130, y / 42, 4) }
  #local Ray = function(Out, Aside) {
    0.9 * exp(-pow(Aside / (5 + 0.07 * Out), 4)) + 0.07 * exp(-pow(Aside / (7 + 0.15 * Out), 2))
  }
  #local Halo = function(Far) { 0.7 * exp(-Far / 8) + 0.07 * exp(-Far / 30) }
  #local Beam = function(x, y) {
    Fog(x, y) * Ray(abs(x - 500), y - Lamp_Row + 0.07 * (x - 500)) * Ease(abs(x - 500) / 16)
    / (1 + abs(x - 500) / (12 + 110 * (x < 500)))
    + Halo(sqrt(pow(x - 500, 2) + pow(y - Lamp_Row, 2)))
  }
  Radiance(Beam, <1.25, 1.08, 0.7>, 120)
  #local Banks = function(x, y) { exp(-pow((y - 244) / 34, 2)) * (0.5 + 2 * Billows(x / 150, y / 20, 9)) }
  Radiance(Banks, <0.025, 0.038, 0.052>, 110)
#end

#macro Dawn_Sky(Column)
  #local Sunward = function(x, y) { exp(-sqrt(x * x / 5 + pow(y - 0.012, 2)) * 7) }
  #local Thick = function(x, y) { Cloudiness(1.7 * x + 2.6, 1.6 * y + 0.02) + 0.03 - 0.25 * exp(-y * 24) }
  #local Clear = pigment {
    function {
      select(sqrt(x * x + pow(y - 0.008, 2)) - 0.021, 0.999, 0.95 * Clamp(0.56 * exp(-y * 5) + 0.46 * Sunward(x, y)))
    }
    color_map {
      [0.08 rgb Srgb(104, 138, 166)] [0.26 rgb Srgb(172, 190, 194)] [0.46 rgb Srgb(222, 206, 190)]
      [0.68 rgb Srgb(246, 208, 162)]
      [0.95 rgb Srgb(255, 232, 174)] [1 rgb <1.6, 1.4, 1>]
    }
  }
  #local Cloud = pigment {
    function {
      0.999 * Clamp(0.25 + 0.45 * Sunward(x, y) + 3.5 * (Thick(x, y) - Thick(x, y - 0.007))
          + 0.3 * exp(-Thick(x, y) * 14))
    }
    color_map {
      [0.1 rgb Srgb(116, 124, 150)] [0.4 rgb Srgb(156, 152, 166)] [0.65 rgb Srgb(226, 186, 166)]
      [1 rgb Srgb(255, 228, 178)]
    }
  }
  #local Paint = pigment { function { 0.999 * Ease(Thick(x, y) * 14) } pigment_map { [0 Clear] [1 Cloud] } }
  Backdrop(Paint, Column)
#end

#macro Gull(At, Bank)
  union {
    #for (Side, -1, 1, 2) Taper(<0, 0, 0>, <0.2 * Side, 0.24, 0>, <0.6 * Side, 0.06, 0>, 0.04, 0.008) #end
    rotate z * Bank translate At pigment { rgb 0.25 }
  }
#end

#macro Draw_ending_bell() Picture(1, 640, 400)
  Look_Out(3.2, 176)
  Dawn_Sky(410)
  Far_Light(Seen_At(410, 120, 9000), <1.6, 1.05, 0.55>)
  Soft_Light(<0.2, 1, -0.5>, <0.3, 0.34, 0.46>)
  Sea(Srgb(62, 96, 112), 0.16, 0.55, -z * 900)
  Sea_Mist(Srgb(240, 208, 176), 1100, 4)
  object { Under_Oars(Worn(Mix(Phosphor, 1, 0.5), 0)) rotate y * -116 translate Afloat(404, 208) }
  #local Rocks = union {
    #for (I, -18, 8)
      #for (J, 0, 24)
        #local X = I * 0.3;
        #local Z = 4.6 + (J + mod(I + 18, 2) / 2) * 0.345;
        #local Top = 1.9 - 0.75 * max(0, X + 1.5) - 0.55 * max(0, Z - 9) - 0.2 * max(0, 8 - Z)
        + 0.6 * (Noise(X * 1.3, 1, Z) - 0.5);
        #if (Top > -0.05) Basalt_Column(X, Top + Between(-0.07, 0.07), Z, 0.205) #end
      #end
    #end
  }
  object { Rocks }
  #local Stand = trace(Rocks, <-1.8, 9, 8.7>, -y);
  object { Agnes(<0, 0, 0>) scale 0.01 rotate y * 232 translate Stand - 0.03 * y }
  Gull(Seen_At(268, 74, 30), 14) Gull(Seen_At(304, 96, 44), -10) Gull(Seen_At(536, 112, 60), 6)
#end
