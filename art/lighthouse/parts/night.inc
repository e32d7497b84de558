// The night sky, painted as one brightness for each way of looking. A way is a Bearing, in radians from the moon, and
// a Rise, the tangent of its height. The functions hand on what they have worked out, to work it out only once.

#declare Moon_Rise = 0.3;
#declare Moon_Radius = 0.058;
#declare Mist = Srgb(28, 42, 56);

#declare Billows = function(x, y, z) {
  (Noise(x, y, z) + Noise(2.1 * x, 2.1 * y + 5, 2.1 * z) * 0.52 + Noise(4.4 * x, 4.4 * y, 4.4 * z + 3) * 0.27
   + Noise(9.5 * x, 9.5 * y, 9.5 * z) * 0.14 + Noise(21 * x, 21 * y, 21 * z) * 0.07
   + Noise(44 * x, 44 * y, 44 * z) * 0.03)
  / 2.03 - 0.5
}
#declare From_Moon = function(Bearing, Rise) { sqrt(pow(2 * sin(Bearing / 2), 2) + pow(Rise - Moon_Rise, 2)) }

// Above 0 there is cloud. It flattens towards the horizon, thins overhead, and parts round the moon.
#declare Cloudiness = function(Bearing, Rise) {
  Billows((2.2 + 0.5 / (Rise + 0.2)) * cos(Bearing) + 7, 7.5 * ln(Rise + 0.22) * 0.62 + 3.3,
      (2.2 + 0.5 / (Rise + 0.2)) * sin(Bearing))
  + 0.05 - 0.14 * Rise - 0.6 * Ease((Rise - 0.45) / 0.6)
  - 0.3 * exp(-pow(sin(Bearing / 2) / 0.17, 2) - pow((Rise - Moon_Rise - 0.06 - 0.2 * sin(Bearing)) / 0.1, 2))
}

#declare Clear_Sky = function(Rise, Far) {
  0.1 + 0.26 * exp(-Rise * 2.2) * Ease((1.05 - Rise) * 2)
  + (0.15 * exp(-Far * 2) + 0.36 * exp(-Far * 10)) * Ease((1.05 - Rise) * 2)
}
#declare Mare = function(x, y, Size) { exp(-(x * x + y * y) / (Size * Size)) }
#declare Maria = function(x, y) {
  Mare(x + 0.28, y - 0.5, 0.27) + Mare(x - 0.25, y - 0.44, 0.18) + Mare(x - 0.45, y - 0.1, 0.21)
  + Mare(x - 0.8, y - 0.3, 0.1) + Mare(x - 0.66, y + 0.22, 0.15) + Mare(x + 0.62, y - 0.08, 0.33)
  + Mare(x + 0.22, y + 0.34, 0.2)
}
#declare Moon_Face = function(x, y) {
  0.98 - 0.05 * pow(x * x + y * y, 3) + 0.07 * Billows(x * 6, y * 6, 0)
  - 0.14 * Ease(0.15 + 0.9 * Maria(x, y) + 1.5 * Billows(x * 4, y * 4, 2))
}
#declare Behind_Cloud = function(Bearing, Rise, Far) {
  select(Far - Moon_Radius, Moon_Face(sin(Bearing) / Moon_Radius, (Rise - Moon_Rise) / Moon_Radius),
      Clear_Sky(Rise, Far))
}

// Thin cloud lets the moon through, and so does the side that faces it.
#declare Cloud_Light = function(Thick, Facing, Far) {
  0.17 + 0.07 * exp(-Far * 1.5)
  + (0.34 + 0.32 * exp(-Far * 1.2) + 0.3 * exp(-Far * 4))
  * (0.62 * exp(-Thick * 15) + 0.62 * Ease(0.25 + Facing * 6) * exp(-Thick * 4))
}
#declare Cloud_Moonwards = function(Bearing, Rise, Far) {
  Cloudiness(Bearing - 0.016 * sin(Bearing) / Far,
             Rise + 0.016 * (Moon_Rise + 0.5 * Far * Far - Rise) / (Far + 0.4 * Far * Far))
}
#declare Between_Two = function(First, Second, Share) { First + (Second - First) * Share }
#declare Clouded = function(Bearing, Rise, Far, Thick) {
  select(Thick, Behind_Cloud(Bearing, Rise, Far) + 0.035 * exp(Thick * 14),
         Between_Two(Behind_Cloud(Bearing, Rise, Far) + 0.035,
                     Cloud_Light(Thick, Thick - Cloud_Moonwards(Bearing, Rise, Far), Far), Ease(Thick * 26)))
}

// Mist has the brightness 0.2.
#declare Night = function(Bearing, Rise) {
  Between_Two(0.2, Clouded(Bearing, Rise, From_Moon(Bearing, Rise) + 0.0001, Cloudiness(Bearing, Rise)),
      Ease(Rise / 0.13 - 0.02))
}

#declare Night_Colours = color_map {
  [0 rgb Srgb(6, 10, 20)] [0.1 rgb Srgb(14, 23, 38)] [0.2 rgb Mist] [0.32 rgb Srgb(44, 68, 92)]
  [0.48 rgb Srgb(82, 112, 138)]
  [0.68 rgb Srgb(148, 172, 188)] [0.85 rgb Srgb(208, 218, 216)] [1 rgb Srgb(255, 252, 234)]
}

// How bright a star shows there, from 0 to 1.
#declare Starlight = function(Bearing, Rise) {
  Ease(-Cloudiness(Bearing, Rise) * 12) * Ease(Rise * 5 - 0.3) * Ease(From_Moon(Bearing, Rise) * 3 - 0.4)
}
