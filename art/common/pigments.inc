// The colours and materials of flesh, rock and metal that Brimstone and Moonfish share.

#declare Blood = Srgb(128, 12, 12);
#declare Oxblood = Srgb(116, 48, 40);
#declare Blue_Slate = Srgb(104, 116, 130);
#declare Tarwood = Srgb(118, 80, 50);
#declare Amethyst = Srgb(106, 80, 124);
#declare Basalt = Srgb(82, 72, 72);
#declare Ash = Srgb(132, 120, 110);
#declare Old_Bone = Srgb(222, 204, 164);
#declare Ember = Srgb(255, 112, 20);
#declare Sulphur = Srgb(255, 226, 80);
#declare Witchlight = Srgb(236, 110, 255);
#declare Holy = Srgb(110, 214, 255);
#declare Bile = Srgb(120, 240, 70);
#declare Key_Red = Srgb(255, 44, 36);
#declare Key_Blue = Srgb(50, 130, 255);
#declare Key_Yellow = Srgb(255, 214, 40);

// Mottled, from Dark to Light, in patches of about Size.
#macro Mottle(Dark, Light, Size, Shine)
  texture {
    pigment { wrinkles color_map { [0.25 rgb Dark] [0.7 rgb Light] } scale Size }
    normal { granite 0.16 scale Size * 1.5 }
    finish { specular Shine roughness 0.03 brilliance 1.3 }
  }
#end

// Lit from within, brightest where it faces the camera.
#macro Jewel(Colour)
  texture {
    pigment { slope -z color_map { [0.55 rgb Colour * 0.15] [0.9 rgb Colour * 0.7] [1 rgb Colour + 0.12] } }
    finish { emission 0.7 diffuse 0.5 specular 0.9 roughness 0.01 }
  }
#end

#declare Bone = Mottle(Old_Bone * <0.5, 0.42, 0.3>, Old_Bone, 0.5, 0.12)
#declare Gore = Mottle(Blood * 0.35, Blood * 1.3, 0.2, 0.35)
#declare Void = texture { pigment { rgb Soot * 0.4 } finish { diffuse 0.3 } }
#declare Gunmetal = Metal(Srgb(112, 116, 128), 0.35)
#declare Rust = texture {
  pigment {
    wrinkles color_map { [0.3 rgb Srgb(124, 68, 36)] [0.45 rgb Srgb(74, 62, 58)] [0.7 rgb Srgb(104, 102, 106)] }
    scale <0.07, 0.14, 0.07>
  }
  normal { granite 0.1 scale 0.2 }
  finish { specular 0.3 roughness 0.04 brilliance 1.4 }
}

// Noise that repeats from tile to tile.
#declare Wrapped = function(x, y, Across, Up) {
  (Noise(x * Across, y * Up, 3) * (1 - x) + Noise((x - 1) * Across, y * Up, 3) * x) * (1 - y)
  + (Noise(x * Across, (y - 1) * Up, 3) * (1 - x) + Noise((x - 1) * Across, (y - 1) * Up, 3) * x) * y
}
