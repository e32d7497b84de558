// Ironwork and emblems, for walls and things alike. They face -z.

#macro Chain(From, Sag, To, Links, Size)
  union {
    #for (Link, 0, Links - 1)
      #local Here = Curve(From, Sag, To, Link / Links);
      #local Next = Curve(From, Sag, To, (Link + 1) / Links);
      torus {
        Size, Size * 0.4 rotate x * 90 scale <1, vlength(Next - Here) / Size * 0.55, 1> rotate y * 75 * mod(Link, 2)
        Along(Next - Here) translate (Here + Next) / 2
      }
    #end
    texture { Gunmetal }
  }
#end

#macro Rivets(From, To, Number, Radius)
  #for (Rivet, 0, Number - 1)
    sphere { Mix(From, To, (Rivet + 0.5) / Number), Radius }
  #end
#end

// A letter of no alphabet, one unit tall and centred on the origin.
#macro Rune(Number)
  #local Pen = seed(Number * 37 + 5);
  union {
    cylinder { -y / 2, y / 2, 0.07 }
    #for (Stroke, 0, 2)
      #local Root = y * (int(rand(Pen) * 3) - 1) * 0.4;
      #local Tip = <(mod(Stroke, 2) ? -0.33 : 0.33), (int(rand(Pen) * 4) - 1.5) * 0.3, 0>;
      Limb(Root, 0.07, Tip, 0.06)
    #end
  }
#end

// The alchemists' sign for brimstone, a triangle on a cross, inside a ring of radius 1.
#macro Sigil(Line)
  union {
    Ring(0, 1, Line)
    #for (Side, -1, 1, 2)
      Limb(y * 0.85, Line, <0.55 * Side, -0.05, 0>, Line)
    #end
    cylinder { <-0.55, -0.05, 0>, <0.55, -0.05, 0>, Line }
    Limb(y * -0.05, Line, y * -0.85, Line)
    Limb(<-0.36, -0.45, 0>, Line, <0.36, -0.45, 0>, Line)
  }
#end

#macro Rune_Circle(Number, Size)
  union {
    #for (I, 0, Number - 1)
      object { Rune(I) scale Size translate y rotate z * 360 * I / Number }
    #end
  }
#end

// The opening of a pointed arch whose sill is centred on the origin.
#macro Lancet(Width, Height, Front, Back)
  #local Spring = Height - Width * 0.866;
  union {
    box { <-Width / 2, 0, Front>, <Width / 2, Spring + 0.001, Back> }
    intersection {
      cylinder { <-Width / 2, Spring, Front>, <-Width / 2, Spring, Back>, Width }
      cylinder { <Width / 2, Spring, Front - 1>, <Width / 2, Spring, Back + 1>, Width }
      plane { -y, -Spring }
    }
  }
#end

// Its frame of dressed stones, and a sill.
#macro Lancet_Frame(Width, Height, Colour)
  #local Spring = Height - Width * 0.866;
  #local Rise = Spring / 3;
  union {
    #for (Side, -1, 1, 2)
      #for (I, 0, 2)
        object {
          Bevel_Box(<Width / 2, I * Rise, -0.07>, <Width / 2 + 0.06 + 0.02 * mod(I, 2), (I + 1) * Rise, 0>, 0.01)
          scale <Side, 1, 1> Stone(Colour * Between(0.8, 1.1))
        }
      #end
      #for (I, 0, 4)
        object {
          Bevel_Box(<Width, -Width * 0.125, -0.07>, <Width + 0.065, Width * 0.125, 0>, 0.01)
          rotate z * (6 + 12.6 * I) translate <-Width / 2, Spring, 0.001 * (I + Side)>
          scale <Side, 1, 1> Stone(Colour * Between(0.8, 1.1))
        }
      #end
    #end
    object { Bevel_Box(<-Width / 2 - 0.1, -0.05, -0.1>, <Width / 2 + 0.1, 0, 0>, 0.012) Stone(Colour) }
  }
#end
