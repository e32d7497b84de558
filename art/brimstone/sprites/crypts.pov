// What stands in the graveyard and on its chapel.

#declare Weathered = Mottle(Blue_Slate * 0.55, Mix(Blue_Slate, Limestone, 0.4), 0.12, 0)

#macro Draw_grave_cross() Prop(1, 70, 150)
  union {
    Bevel_Box(<-0.13, 0, -0.07>, <0.13, 0.08, 0.07>, 0.015)
    Bevel_Box(<-0.035, 0, -0.03>, <0.035, 0.62, 0.03>, 0.01)
    Bevel_Box(<-0.15, 0.42, -0.03>, <0.15, 0.49, 0.03>, 0.01)
    Ring(y * 0.455, 0.1, 0.016)
    texture { Weathered } rotate <0, -20, -5> scale 0.8
  }
#end

// A hooded angel who hides her face.
#macro Draw_grave_angel() Prop(1, 110, 190)
  union {
    Bevel_Box(<-0.14, 0, -0.1>, <0.14, 0.16, 0.1>, 0.02)
    #for (I, 0, 11)
      object { Limb(<0.08, 0.17, 0>, 0.026, <0.03, 0.53, 0>, 0.024) rotate y * 30 * I }
    #end
    Ellipsoid(y * 0.55, <0.075, 0.06, 0.05>)
    Ellipsoid(<0, 0.635, -0.02>, <0.042, 0.052, 0.045>)
    object { Ellipsoid(<0, 0.625, -0.05>, <0.026, 0.032, 0.02>) texture { Void } }
    #for (Side, -1, 1, 2)
      union {
        Limb(<0.07, 0.56, 0>, 0.022, <0.06, 0.48, -0.06>, 0.022) Limb(<0.06, 0.48, -0.06>, 0.02, <0.01, 0.6, -0.075>, 0.011)
        #for (I, 0, 7)
          Limb(<0.05 + 0.018 * I, 0.58 + 0.026 * I, 0.06>, 0.026, <0.09 + 0.024 * I, 0.28 + 0.04 * I, 0.04>, 0.006)
        #end
        scale <Side, 1, 1>
      }
    #end
    texture { Weathered } scale 0.85
  }
#end

#macro Draw_grave_yew() Prop(1, 80, 180)
  cylinder { 0, y * 0.3, 0.016 pigment { rgb Tarwood * 0.3 } }
  #for (I, 0, 420)
    #local Up = I / 420;
    #local Out = vrotate(x * 0.22 * sqrt(Up + 0.03) * (1 - Up) * Between(0.8, 1.2), y * 137.5 * I);
    cone {
      Out * 0.7 + y * (0.06 + 0.6 * Up), 0.026 - 0.014 * Up, Out * 1.3 + y * (0.14 + 0.6 * Up), 0
      pigment { rgb Pine * (0.5 + 0.25 * mod(I, 3)) }
    }
  #end
#end

// Eight-sided, so that it looks right from anywhere.
#macro Draw_chapel_spire() Prop(1, 80, 230)
  #for (I, 0, 7)
    union {
      triangle { <-0.09, 0, -0.217>, <0.09, 0, -0.217>, y * 1.1 pigment { rgb Blue_Slate * 0.55 } }
      cylinder { <0.09, 0, -0.217>, y * 1.1, 0.008 }
      #for (Up, 0.1, 0.95, 0.12) sphere { Mix(<0.097, 0, -0.235>, y * 1.12, Up), 0.014 } #end
      cone { <0.09, 0, -0.217>, 0.028, <0.09, 0.26, -0.217>, 0 }
      pigment { rgb Mix(Blue_Slate, Limestone, 0.3) * 0.7 } rotate y * 45 * I scale 0.7
    }
  #end
  union { cylinder { y, y * 1.25, 0.008 } cylinder { <-0.045, 1.19, 0>, <0.045, 1.19, 0>, 0.008 } texture { Brass } scale 0.7 }
#end

#macro Draw_chapel_bell() Prop(1, 80, 110)
  Chain(y * 0.27, y * 0.33, y * 0.42, 4, 0.012)
  union {
    cone { y * 0.04, 0.15, y * 0.11, 0.1 } Limb(y * 0.12, 0.1, y * 0.21, 0.08) Hoop(0.04, 0.148, 0.01) Hoop(0.2, 0.082, 0.006)
    sphere { y * 0.01, 0.025 }
    texture { Brass }
  }
#end

#macro Draw_corpse_light() Prop(4, 40, 70)
  #local Colours = color_map {
    [0.12 rgbt <0, 0, 0, 1>] [0.12 rgb Pine] [0.35 rgb Emerald] [0.6 rgb Bile] [0.9 rgb <0.9, 1, 0.8>]
  }
  Blaze(0.16, 0.27, Colours)
#end
