// The foundry's chains and lamps, and the fangs and horns of its furnace.

#macro Draw_foundry_chain() Prop(1, 12, 640)
  Chain(<0, 0, 0>, y * 1.4, y * 2.8, 70, 0.014)
#end

// A miner's lamp on a post.
#macro Draw_foundry_lamp() Prop(1, 50, 200)
  union {
    cylinder { 0, y * 0.6, 0.011 }
    cone { 0, 0.045, y * 0.07, 0.011 }
    cone { y * 0.56, 0.011, y * 0.61, 0.055 }
    cone { y * 0.75, 0.075, y * 0.81, 0.008 }
    #for (I, 0, 3) cylinder { <0.05, 0.6, 0>, <0.06, 0.76, 0>, 0.005 rotate y * (45 + 90 * I) } #end
    texture { Iron }
  }
  cone {
    y * 0.61, 0.044, y * 0.75, 0.054
    pigment { spherical color_map { [0 rgb Key_Blue] [0.35 rgb Holy] [0.7 rgb 1] } scale 0.085 translate <0, 0.68, -0.045> }
    finish { emission 1 diffuse 0 }
  }
#end

#macro Draw_foundry_fang() Prop(1, 50, 130)
  cone { 0, 0.004, y * 0.5, 0.11 texture { Iron } }
#end

#macro Draw_foundry_tusk() Prop(1, 50, 130)
  cone { 0, 0.11, y * 0.5, 0.004 texture { Iron } }
#end

// Side is 1 for the horn on the right.
#macro Furnace_Horn(Side)
  union {
    #for (I, 0, 15)
      cone {
        Curve(<-0.2, 0.1, 0>, <0.42, 0.1, 0>, <0.16, 0.85, 0>, I / 16), 0.125 * (1 - I / 16.5)
        Curve(<-0.2, 0.1, 0>, <0.42, 0.1, 0>, <0.16, 0.85, 0>, (I + 1.3) / 16), 0.115 * (1 - (I + 1) / 16)
        texture { #if (mod(I, 4) = 1) Brass #else Gunmetal #end }
      }
    #end
    scale <Side, 1, 1>
  }
#end

#macro Draw_foundry_horn_left() Prop(1, 150, 210) Furnace_Horn(-1) #end
#macro Draw_foundry_horn_right() Prop(1, 150, 210) Furnace_Horn(1) #end
