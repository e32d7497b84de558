// Windows and doors, which stand in the middle of a tile.

#macro Panes(Low, High)
  texture {
    pigment { gradient y color_map { [0.35 rgb Low] [0.8 rgb High] } }
    finish { emission 1 diffuse 0 ambient 0 }
  }
#end

#declare Lamplit = Panes(Srgb(255, 218, 130), Srgb(240, 156, 58))
#declare Unlit_Glass = Panes(Srgb(20, 28, 38), Srgb(62, 84, 108))
#declare Moonlit = Panes(Srgb(128, 160, 190), Srgb(48, 74, 116))

#macro Sash(Half, Bottom, Top, Across, Up, Glass, Colour)
  object { Patch(0.5 - Half, Bottom, 0.5 + Half, Top, 0.024) texture { Glass } }
  union {
    Surround(0.5 - Half, Bottom, 0.5 + Half, Top, 0.02, 0.04)
    #for (I, 1, Across - 1)
      #local X = 0.5 + Half * (2 * I / Across - 1);
      Slab(X - 0.007, Bottom, X + 0.007, Top, 0.032)
    #end
    #for (I, 1, Up - 1)
      #local Y = Mix(Bottom, Top, I / Up);
      #local Thick = (2 * I = Up ? 0.012 : 0.007);
      Slab(0.5 - Half, Y - Thick, 0.5 + Half, Y + Thick, 0.034)
    #end
    Enamel(Colour)
  }
#end

// Dressed stones up both sides of an opening, long and short by turns, and a lintel.
#macro Dressings(Half, Bottom, Top, Number, Colour)
  #for (I, 0, Number - 1)
    #local Reach = Half + (mod(I, 2) ? 0.055 : 0.09);
    #local Low = Mix(Bottom, Top, I / Number);
    #local High = Mix(Bottom, Top, (I + 1) / Number);
    object { Slab(0.5 - Reach, Low, 0.5 - Half, High, 0.05) Matt(Colour * Between(0.88, 1.05)) }
    object { Slab(0.5 + Half, Low, 0.5 + Reach, High, 0.05) Matt(Colour * Between(0.88, 1.05)) }
  #end
  object { Slab(0.39 - Half, Top, 0.61 + Half, Top + 0.085, 0.054) Matt(Colour) }
#end

#macro Window_Sill(Half, Top, Colour)
  object { Slab(0.5 - Half, Top - 0.04, 0.5 + Half, Top, 0.075) Matt(Colour) }
#end

// A curtain that hangs from Top and is gathered towards X. Side is the way that it spreads.
#macro Curtain(X, Side, Width, Bottom, Top, Rise)
  union {
    #for (Fold, 0, 4)
      #for (Step, 0, 15)
        #local Down = Step / 15;
        #local Spread = (Down < 0.65 ? 1 - 0.62 * pow(Down / 0.65, 2.2) : 0.38 + 0.5 * (Down - 0.65));
        #local Here = <X + Side * Width * Spread * Fold / 4, Mix(Top, Bottom, Down), -Rise>;
        #if (Step) cylinder { Above, Here + (Here - Above) * 0.1, Width / 7 } #end
        #local Above = Here;
      #end
    #end
  }
#end

#macro Panel(Left, Bottom, Right, Top, Rise, Colour)
  object { Patch(Left, Bottom, Right, Top, Rise + 0.001) Matt(Colour * 0.55) }
  object { Surround(Left, Bottom, Right, Top, 0.012, Rise + 0.009) Enamel(Colour * 1.1) }
  object { Slab(Left + 0.012, Bottom + 0.012, Right - 0.012, Top - 0.012, Rise + 0.007) Enamel(Colour * 0.94) }
#end

#macro Panelled_Door(Colour)
  object { Slab(0.27, -0.01, 0.73, 0.86, 0.026) Enamel(Colour) }
  #for (Left, 0.335, 0.54, 0.2)
    Panel(Left, 0.09, Left + 0.13, 0.3, 0.026, Colour)
    Panel(Left, 0.43, Left + 0.13, 0.78, 0.026, Colour)
  #end
  union {
    Slab(0.675, 0.32, 0.715, 0.41, 0.031)
    sphere { <0.695, 0.375, -0.05>, 0.018 }
    texture { Bright_Brass }
  }
#end
