// The great library's furniture.

// Two crowns of candles, on a chain long enough for the nave.
#macro Draw_chandelier() Prop(1, 130, 1220)
  union {
    #for (Tier, 0, 1)
      #local Radius = 0.26 - 0.11 * Tier;
      #local Level = 0.1 + 0.17 * Tier;
      Hoop(Level, Radius, 0.013)
      #for (I, 0.3, 12 - 4 * Tier)
        #local At = vrotate(x * Radius, y * I * 360 / (12 - 4 * Tier)) + y * Level;
        object { Candle(0.045, I / 5) translate At }
        sphere { At - y * 0.025, 0.012 }
        #if (mod(I - 0.3, 2) < 0.5) Taper(At, At * <0.6, 0, 0.6> + y * (Level - 0.14), y * (Level - 0.04), 0.007, 0.007) #end
      #end
    #end
    cone { 0, 0.004, y * 0.07, 0.035 }
    cone { y * 0.07, 0.025, y * 0.5, 0.008 }
    texture { Gold }
  }
  cylinder { y * 0.5, y * 3.6, 0.008 pigment { rgb Ochre * 0.25 } }
#end

#macro Tome(Width, Colour)
  union {
    box { <-Width, 0.005, -0.045>, <Width - 0.004, 0.027, 0.045> pigment { rgb Ivory * 0.7 } }
    union {
      box { <-Width, 0, -0.05>, <Width, 0.006, 0.05> }
      box { <-Width, 0.026, -0.05>, <Width, 0.032, 0.05> }
      cylinder { <-Width, 0.016, -0.05>, <-Width, 0.016, 0.05>, 0.016 }
      Glaze(Colour)
    }
  }
#end

#macro Draw_book_pile() Prop(1, 110, 90)
  #local Leathers = array[4] { Crimson * 0.7, Pine, Walnut, Indigo }
  #for (Pile, -1, 1)
    #for (I, 0, 6 - 3 * abs(Pile) + Pile)
      object {
        Tome(Between(0.055, 0.075), Leathers[int(Between(0, 3.99))]) rotate y * Between(-110, 20)
        translate <Pile * 0.13 + Between(-0.012, 0.012), I * 0.032, -0.05 * abs(Pile)>
      }
    #end
  #end
#end

#macro Draw_lectern() Prop(1, 90, 170)
  union {
    cone { 0, 0.1, y * 0.04, 0.03 } cylinder { 0, y * 0.3, 0.018 } Ellipsoid(y * 0.14, <0.035, 0.05, 0.035>)
    box { <-0.13, -0.08, 0>, <0.13, 0.08, 0.015> rotate x * 35 translate <0, 0.33, -0.03> }
    Wood(Oak * 0.7, y)
  }
  #for (Side, -1, 1, 2)
    union {
      box { <0.003, -0.068, -0.015>, <0.11, 0.07, 0> Glaze(Ivory * 0.8) }
      #for (Line, -2, 2) box { <0.02, -0.003, -0.016>, <0.095, 0.003, 0> translate y * Line * 0.023 Glaze((Line = 2 ? Crimson : Soot)) } #end
      rotate y * 8 scale <Side, 1, 1> rotate x * 35 translate <0, 0.33, -0.03>
    }
  #end
  object { Candle(0.06, 0) scale 1.2 translate <0.11, 0.39, 0.02> }
#end
