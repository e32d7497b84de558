// The camp, and what grows and lies around it.
#include "fish.inc"
#include "landscape.inc"
#include "camp.inc"

#macro Draw_wreck() Standing(1, 800, 520, 160) Wreck() #end
#macro Draw_tent() Standing(1, 420, 300, 200) object { Dome_Tent() rotate y * 14 } #end
#macro Draw_lamp_post() Standing(1, 100, 260, 200) Lamp_Post() Lamp(<0.1, 0.75, -0.2>, Lamplight, 0.3) #end
#macro Draw_lantern() Standing(1, 100, 140, 280)
  Crate(<0.22, 0.16, 0.2>, Olive) Lantern(y * 0.225, 0.06) Lamp(<0, 0.3, -0.2>, Lamplight, 0.2)
#end
#macro Draw_buy_station() Standing(2, 320, 380, 256) Buy_Station(Frame) Lamp(<0, 0.7, -0.5>, Lamplight * 0.8, 0.5) #end
#macro Draw_fish_store() Standing(3, 320, 280, 256) Fish_Store(Frame) #end
#macro Draw_flag() Standing(4, 200, 280, 200) Flag(Phase) #end
#macro Draw_reeds() Standing(4, 180, 180, 256) Reeds(11, 0.5, Foam * 1.2, Phase) #end
#macro Draw_reeds_amber() Standing(4, 180, 140, 256) Reeds(8, 0.34, Lamplight * 1.4, Phase) #end
#macro Draw_crystals() Standing(1, 220, 200, 220) Crystal_Cluster(0.66, Teal) #end
#macro Draw_crystals_pink() Standing(1, 160, 150, 220) Crystal_Cluster(0.44, Venom) #end

#macro Draw_crates() Standing(1, 200, 180, 220)
  object { Crate(<0.36, 0.26, 0.3>, Olive) rotate y * 20 translate x * -0.12 }
  object { Crate(<0.24, 0.18, 0.22>, Signal) rotate y * -14 translate <-0.1, 0.265, 0> }
  union {
    cylinder { 0, y * 0.3, 0.085 } sphere { y * 0.3, 0.085 } Hoop(0.08, 0.085, 0.008) Hoop(0.26, 0.085, 0.008)
    cylinder { 0, y * 0.42, 0.02 texture { Chrome } } Paint(Enamel) translate x * 0.22
  }
#end

#macro Draw_boulder() Standing(1, 240, 200, 200)
  union {
    Rock(y * 0.2, <0.4, 0.42, 0.35>, Silver) Rock(<0.3, 0.05, -0.1>, 0.2, Silver)
        Rock(<-0.36, 0.02, -0.15>, 0.12, Silver)
    clipped_by { plane { -y, 0 } }
  }
#end

#macro Draw_rocks() Standing(1, 160, 80, 220)
  #for (I, 0, 5) Rock(vrotate(<0.045 * I, 0.06 - 0.009 * I, 0>, y * 137.5 * I), 0.12 - 0.016 * I, Silver) #end
#end

#macro Draw_spire() Standing(1, 220, 380, 160)
  #for (I, 0, 11)
    Rock(<0.07 * sin(I / 2) + Between(-0.1, 0.1) * (1 - I / 12), 0.2 + 0.135 * I, 0>,
        <0.34 - 0.022 * I, 0.32 - 0.008 * I, 0.3 - 0.02 * I>, Silver)
  #end
  Rock(<0.33, 0.08, -0.2>, 0.16, Silver) Rock(<-0.33, 0.1, -0.2>, 0.2, Silver)
#end

// A tear in space, whose rim burns and whose inside whirls.
#macro Draw_rift() Standing(6, 200, 280, 180)
  #local Reach = function(x, y) {
    sqrt(pow((x + 0.08 * sin(6 * y)) * (1.35 + 1.1 * y * y), 2) + 1.2 * y * y)
    + 0.42 * (Rough(4 * x + 0.5 * cos(2 * pi * Phase), 5 * y + 0.5 * sin(2 * pi * Phase), 0) - 0.5)
  }
  #local Tear = function {
    select(Reach(x, y) - 0.92,
           0.05 + exp(-pow((Reach(x, y) - 0.74) * 8, 2))
           + 0.5 * Reach(x, y) * pow(0.5 + 0.5 * sin(3 * atan2(y, 2 * x) + 14 * Reach(x, y) + 2 * pi * Phase), 2), 0)
  }
  #local Colours = color_map {
    [0.02 rgbt <0, 0, 0, 1>] [0.02 rgb Srgb(12, 2, 30)] [0.3 rgb Violet * 0.6] [0.7 rgb Venom] [1 rgb <1, 0.85, 1>]
  }
  object { Card(Tear, Colours) scale <0.5, 0.62, 1> translate y * 0.62 }
  #for (I, 0, 7)
    Rock(<(mod(I, 2) - 0.5) * Between(0.66, 0.85), 0.2 + 0.11 * I + 0.02 * sin(2 * pi * Phase + I), -0.1>,
        Between(0.02, 0.045), Dusk)
    object { Crystal(Between(0.14, 0.26), Venom) rotate z * (3.5 - I) * 13 translate <0.06 * (I - 3.5), 0.02, -0.1> }
  #end
#end
