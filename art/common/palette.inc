// The colours that all materials are mixed from, as linear vectors so that they can be scaled and blended.

#macro Srgb(Red, Green, Blue)
  #local Colour = srgb <Red, Green, Blue> / 255;
  <Colour.red, Colour.green, Colour.blue>
#end

#macro Mix(From, To, Share)
  (From * (1 - Share) + To * Share)
#end

#declare Soot = Srgb(24, 19, 18);
#declare Mortar = Srgb(88, 74, 60);
#declare Slate = Srgb(134, 127, 120);
#declare Sandstone = Srgb(186, 160, 122);
#declare Limestone = Srgb(198, 182, 152);
#declare Ivory = Srgb(238, 224, 190);
#declare Clay = Srgb(172, 94, 60);
#declare Burnt_Clay = Srgb(122, 66, 52);
#declare Oak = Srgb(160, 110, 64);
#declare Walnut = Srgb(110, 68, 42);
#declare Crimson = Srgb(152, 30, 38);
#declare Ruby = Srgb(240, 44, 58);
#declare Ochre = Srgb(218, 166, 70);
#declare Amber = Srgb(255, 204, 84);
#declare Moss = Srgb(112, 134, 52);
#declare Pine = Srgb(48, 94, 52);
#declare Emerald = Srgb(48, 198, 128);
#declare Indigo = Srgb(44, 60, 112);
#declare Azure = Srgb(72, 152, 236);
#declare Plum = Srgb(100, 52, 100);
