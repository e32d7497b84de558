// The fish as they swim, as portraits and as loot.
#include "fish.inc"

// Length tiles long, with its spine at the surface: what is below is only a shadow, and a wake spreads behind.
#macro Swimming(Number, Length, Beam, Lift)
  #declare Sway = 2 * Frame - 1;
  #local Swimmer = union {
    object { Species(Number) clipped_by { plane { -y, 0.04 } } }
    object { Ellipsoid(<-0.05, -0.05, 0>, <0.45, 0.02 + 0.22 * Beam, Beam + 0.05>) Glow(Srgb(4, 66, 96)) }
    #for (Side, -1, 1, 2)
      Taper(<-0.53, -0.03, 0>, <-0.5, -0.03, (Beam + 0.07) * Side>, <-0.05, -0.03, (Beam + 0.12 + 0.03 * Frame) * Side>,
          0.011, 0.004)
      Taper(<0.05 + 0.08 * Frame, -0.03, (Beam + 0.05) * Side>, <0.2, -0.03, (Beam + 0.12) * Side>,
          <0.42, -0.03, (Beam + 0.16) * Side>, 0.008, 0.003)
    #end
    Glow(Foam) no_shadow rotate y * -90 scale Length
  }
  Eight_Ways(Swimmer, 16, Lift)
#end

#macro Draw_sprat() Turntable(2, 80, 40, 0.2) Swimming(0, 0.34, 0.04, 0.075) #end
#macro Draw_perch() Turntable(2, 96, 56, 0.28) Swimming(1, 0.42, 0.07, 0.095) #end
#macro Draw_puffer() Turntable(2, 96, 56, 0.28) Swimming(2, 0.38, 0.22, 0.1) #end
#macro Draw_eel() Turntable(2, 168, 64, 0.32) Swimming(3, 0.7, 0.02, 0.135) #end
#macro Draw_angler() Turntable(2, 120, 76, 0.38) Swimming(4, 0.52, 0.14, 0.125) #end
#macro Draw_sailfin() Turntable(2, 176, 88, 0.44) Swimming(5, 0.78, 0.04, 0.155) #end
#macro Draw_moonfish() Turntable(2, 208, 132, 0.66) Swimming(6, 0.86, 0.08, 0.19) #end

// The whole fish, for water that one can see into. It is one unit long, and Lift puts its lowest fin on the edge.
#macro Submerged(Number, Lift)
  #declare Sway = 2 * Frame - 1;
  Eight_Ways(object { Species(Number) rotate y * -90 }, 10, Lift)
#end

#macro Draw_whole_sprat() Turntable(2, 72, 26, 0.4) Submerged(0, 0.18) #end
#macro Draw_whole_perch() Turntable(2, 90, 52, 0.64) Submerged(1, 0.31) #end
#macro Draw_whole_puffer() Turntable(2, 72, 50, 0.78) Submerged(2, 0.39) #end
#macro Draw_whole_eel() Turntable(2, 124, 50, 0.5) Submerged(3, 0.22) #end
#macro Draw_whole_angler() Turntable(2, 88, 56, 0.72) Submerged(4, 0.28) #end
#macro Draw_whole_sailfin() Turntable(2, 128, 64, 0.6) Submerged(5, 0.23) #end
#macro Draw_whole_moonfish() Turntable(2, 112, 100, 1) Submerged(6, 0.5) #end

#macro Draw_portraits() Reel(7, 256, 192)
  Look(256, 192, 0.97, 0, 0)
  #local Sizes = array[7] { 0.95, 1.1, 1.1, 1.05, 1.08, 1.1, 0.98 }
  object { Species(Frame) scale Sizes[Frame] translate y * (Frame = 4 | Frame = 5 ? -0.06 : 0) }
#end

#macro Draw_fish_icons() Reel(7, 48, 36)
  Look(48, 36, 0.9, 0.02, 0)
  Species(Frame)
#end

// A perch that flaps, as a thief carries it or leaves it on the ground.
#macro Draw_fish_carried() Standing(2, 96, 80, 200)
  #declare Sway = 3 * Frame - 1.5;
  object { Perch() rotate <35, 0, 24 * Frame - 12> scale 0.36 translate y * 0.11 }
#end
