// Fire and smoke, painted on shapes that face the camera. All of it loops as Phase goes from 0 to 1.

#declare Fire_Colours = color_map {
  [0.02 rgbt <0.3, 0, 0, 1>] [0.02 rgb Srgb(170, 30, 10)] [0.16 rgb Srgb(238, 84, 14)] [0.38 rgb Srgb(255, 164, 32)]
  [0.62 rgb Srgb(255, 228, 100)] [0.9 rgb Srgb(255, 254, 228)]
}
#declare Holy_Colours = color_map {
  [0.02 rgbt <0, 0, 0.3, 1>] [0.02 rgb Srgb(30, 70, 200)] [0.25 rgb Srgb(60, 160, 255)] [0.5 rgb Srgb(160, 232, 255)]
  [0.8 rgb 1]
}
#declare Witch_Colours = color_map {
  [0.02 rgbt <0.1, 0, 0.3, 1>] [0.02 rgb Srgb(84, 20, 150)] [0.25 rgb Srgb(176, 54, 236)]
  [0.55 rgb Srgb(248, 150, 255)] [0.9 rgb 1]
}

#declare Rough = function(x, y, z) {
  (Noise(x, y, z) + Noise(2.1 * x, 2.1 * y, z + 7) / 2 + Noise(4.6 * x, 4.6 * y, z + 13) / 4) / 1.75
}

#macro Card(Heat, Colours)
  polygon {
    5, <-1, -1>, <1, -1>, <1, 1>, <-1, 1>, <-1, -1>
    pigment { function { 0.99 * Clamp(Heat(x, y, 0)) } color_map { Colours } }
    finish { emission 1 diffuse 0 ambient 0 }
    no_shadow
  }
#end

// Tongues of flame that stand on the origin.
#macro Blaze(Width, Height, Colours)
  #local Cut = Between(0, 50);
  #local Rising = function(x, y) {
    Rough(x * 3.6, y * 1.9 - Phase * 3, Cut) * (1 - Phase) + Rough(x * 3.6, y * 1.9 - Phase * 3 + 3, Cut) * Phase
  }
  #local Heat = function(x, y, z) {
    min(0.95 - 0.5 * (y + 1) - x * x * (1.3 + 0.8 * (y + 1)) + (1.1 + 0.7 * (y + 1)) * (Rising(x, y) - 0.55),
        2.4 * (y + 1) - 2.5 * x * x, 0.9 * (1 - y) - 0.4 * abs(x))
  }
  object { Card(Heat, Colours) translate y scale <Width / 1.6, Height / 2, 1> }
#end

// A burst of light round the origin: ragged where Rays is low, a star where it is high.
#macro Flare(Radius, Rays, Colours)
  #local Cut = Between(0, 50);
  #local Far = function(x, y) { sqrt(x * x + y * y) + 0.001 }
  #local Heat = function(x, y, z) {
    1.25 - 1.25 * Far(x, y) / (0.3 + 0.75 * pow(Noise(Rays * x / Far(x, y), Rays * y / Far(x, y), Cut), 1.5))
    + 0.5 * (Rough(5 * x, 5 * y, Cut) - 0.6)
  }
  object { Card(Heat, Colours) scale Radius }
#end

// A ball of flame that turns to smoke as Heat falls from 1 to 0.
#macro Billow(Centre, Radius, Heat)
  #local Cut = Between(0, 50);
  #local Swirl = function(x, y) {
    sqrt(max(0, 1 - x * x - y * y)) * 1.1 + 1.5 * (Rough(2.6 * x, 2.6 * y, Cut) - 0.5) - 0.42
  }
  #local Cloud = function(x, y, z) {
    select(min(Swirl(x, y) - 0.1, 1 - x * x - y * y), 0, 0.03 + Swirl(x, y) * (0.2 + 0.8 * Heat) + 0.25 * Heat * Heat)
  }
  #local Colours = color_map {
    [0.02 rgbt <0, 0, 0, 1>] [0.02 rgb Srgb(40, 32, 32)] [0.2 rgb Srgb(100, 84, 78)] [0.3 rgb Srgb(176, 40, 12)]
    [0.46 rgb Srgb(250, 116, 18)] [0.7 rgb Srgb(255, 210, 70)] [0.98 rgb Srgb(255, 252, 220)]
  }
  object { Card(Cloud, Colours) scale Radius translate Centre }
#end

// Streaks that fly out from the origin; the same ones in every frame.
#macro Sparks(Number, Reach, Size, Fall, Paint)
  #local Scatter = seed(Number);
  union {
    #for (I, 1, Number)
      #local Tip = vrotate(x * Reach * (0.4 + 0.6 * rand(Scatter)), z * 360 * (I + rand(Scatter)) / Number);
      Limb(Tip * 0.78 - y * Fall * 0.7, Size * 0.3, Tip - y * Fall, Size * (0.5 + rand(Scatter)))
    #end
    texture { Paint } no_shadow
  }
#end

#macro Firelight(At, Colour, Reach)
  light_source { At rgb Colour fade_distance Reach fade_power 2 shadowless }
#end
