// The game's name, written with a broad nib. Sizes are in pixels, and each letter stands on its own origin.

#macro Nib(At)
  disc { 0, z, 1 scale <2.5 + Spread, 0.7 + Spread, 1> rotate z * 20 translate <At.x, At.y, 0> }
#end

#macro Stroke(From, Pull, Push, To)
  #for (T, 0, 1.001, 1 / 80)
    Nib(From * pow(1 - T, 3) + Pull * 3 * T * pow(1 - T, 2) + Push * 3 * T * T * (1 - T) + To * pow(T, 3))
  #end
#end

#macro Bowl(Centre, Radii)
  #for (T, 0, 2 * pi, 0.03) Nib(Centre + Radii * <cos(T), sin(T)>) #end
#end

#macro Rule(Left, Bottom, Right, Top)
  box { <Left - Spread, Bottom - Spread, 0>, <Right + Spread, Top + Spread, 0.01> }
#end

#macro Stem(X, Bottom, Top)
  Rule(X - 2.3, Bottom, X + 2.3, Top)
#end

// A bracketed serif that reaches Before and After a stem, and thins towards Way: 1 is up.
#macro Serif(X, Y, Before, After, Way)
  #for (Up, 0, 4, 0.25)
    #local Share = exp(-max(0, Up - 0.9) * 1.3);
    Rule(X - 2.3 - Before * Share, Y + Way * Up - 0.13, X + 2.3 + After * Share, Y + Way * Up + 0.13)
  #end
#end

// The sloping head of a small letter's stem.
#macro Flag(X, Top)
  #for (T, 0, 1, 0.05) Rule(X - 6.5 + 8.5 * T, Top - 3 - 2.5 * T * T, X - 6.2 + 8.5 * T, Top - 2 + 3 * T) #end
#end

#macro Small_H()
  Stem(6, 0, 45) Flag(6, 46) Serif(6, 0, 3.8, 3.8, 1)
  Stroke(<7, 18>, <12, 27>, <23, 29>, <23, 17>) Stem(23, 0, 17) Serif(23, 0, 3.8, 3.8, 1)
#end

#macro Name(Spread)
  union {
    union {
      Stem(8, 0, 45) Stem(8.8, 0, 45) Serif(8.4, 45, 5.5, 5.5, -1) Serif(8.4, 0, 5.5, 5, 1) Rule(8, -0.1, 32, 1.4)
      #for (Up, 0, 11, 0.25) Rule(31.3 + Up / 5 - 8 * exp(-Up / 2.8), Up, 32.3 + Up / 5, Up + 0.25) #end
    }
    union { Stem(6, 0, 25) Flag(6, 26) Serif(6, 0, 3.8, 3.8, 1) translate x * 37 }
    union {
      Bowl(<12, 17.3>, <7.4, 8.4>) Stroke(<17, 23>, <20, 25>, <22, 25.5>, <24, 24.5>)
      Stroke(<9, 9>, <2, 6>, <3, 2>, <12, 2>) Stroke(<5, 3.4>, <6, 0.4>, <9, 0.6>, <13, 0.8>)
      Stroke(<12, 2>, <28, 2>, <26, -15>, <11, -15>) Stroke(<11, -15>, <0, -15>, <-1, -6>, <7, 0>)
      translate x * 52
    }
    union { Small_H() translate x * 80 }
    union {
      Stem(6, 7, 28) Stroke(<3, 25>, <5, 27>, <6, 29>, <6, 32>) Stroke(<6, 7>, <6, -1>, <11, -1>, <15, 3.5>)
      Rule(0, 24.2, 16, 25.8)
      translate x * 112
    }
    union { Small_H() translate x * 131 }
    union { Bowl(<13, 13>, <10.6, 12.7>) translate x * 163.5 }
    union {
      Stem(6, 9, 25) Flag(6, 26) Stroke(<6, 9>, <6, -3>, <17, -1>, <22, 8>) Stem(23, 0, 25) Flag(23, 26)
      Serif(23, 0, 0, 4, 1)
      translate x * 191
    }
    union {
      Stroke(<15, 21>, <15, 27>, <3.5, 28>, <3.5, 20>) Stroke(<3.5, 20>, <3.5, 13>, <16.5, 14>, <16.5, 6>)
      Stroke(<16.5, 6>, <16.5, -2>, <4, -1>, <3.4, 5>) Rule(16, 18.5, 17.3, 24) Rule(1, 1.5, 2.3, 8)
      translate x * 223
    }
    union {
      Rule(3, 15.6, 22, 17) Stroke(<20.5, 16.5>, <20.5, 29>, <3, 29>, <2.8, 13>)
      Stroke(<2.8, 13>, <2.8, -2>, <16, -3>, <21.5, 5.5>)
      translate x * 245
    }
    // The dot of the i is a lamp.
    union {
      disc { 0, z, 2.9 + Spread }
      object { Star(4, 8.5 + 2 * Spread, 2.1 + Spread) scale <1, 1, 0.01> }
      translate <43, 38.5, 0>
      #if (!Spread) Glow(Srgb(255, 200, 96)) #end
    }
    scale 1.04 translate <8, 18.7, 0>
  }
#end

// A picture's edge is hard, so the letters lie on a border of the night's colour, into which they blend.
#macro Draw_logo() Picture(1, 300, 70)
  Flat_Camera(300, 70)
  object {
    Name(0) finish { emission 1 diffuse 0 ambient 0 }
    pigment { gradient y color_map { [0.1 rgb Srgb(190, 206, 212)] [0.6 rgb Srgb(250, 244, 222)] } scale 71 }
  }
  object { Name(1.1) translate z Glow(Srgb(14, 23, 38)) }
#end
