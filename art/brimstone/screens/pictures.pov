// Whole screens, of 640 by 400. The top of each is quiet, for a logo or a heading.
#include "heavens.inc"
#include "tyrant.inc"
#include "arms.inc"

#macro Viewpoint(Eye, Target)
  camera { location Eye right x * 1.6 up y direction z * 1.25 look_at Target }
  Mirrored_Room()
#end

// Sets a sky's unit square on the horizon.
#macro Far_Away(Bearing)
  translate x * -Bearing scale <330, 82, 1> translate <0, -3, 90> no_shadow
#end

#macro Boulders(Centre, Spread, Number, Size, Colour)
  #for (I, 1, Number)
    intersection {
      #for (Face, 1, 16)
        plane { vrotate(vrotate(y, x * degrees(acos(1 - (2 * Face - 1) / 16))), y * 137.5 * Face), Between(0.7, 1) }
      #end
      bounded_by { sphere { 0, 1.6 } }
      rotate <Between(0, 360), Between(0, 360), 0> scale Size * Between(0.5, 1)
      translate Centre + <Between(-1, 1), Between(-1, 0), Between(-1, 1)> * Spread
      Mottle(Colour * 0.3, Colour, 0.12, 0.05) normal { wrinkles 0.7 scale 0.1 }
    }
  #end
#end

#macro Draw_title() Picture(1, 640, 400)
  Viewpoint(<0, 0.45, -4.1>, <0, 1.62, 0>)
  union { Burning_Sky() Far_Away(0.315) }
  light_source { <-5, 5, -5> rgb <0.85, 0.85, 1> * 0.9 }
  light_source { <1, -0.2, -4> rgb Ember * 0.4 shadowless }
  light_source { <6, 4, 6> rgb <1, 0.5, 0.2> * 2.5 }
  light_source { <-6, 3, 6> rgb <1, 0.5, 0.2> * 2 }
  plane {
    y, -0.2 finish { Unlit }
    pigment { crackle turbulence 0.4 color_map { [0 rgb Ember] [0.05 rgb Blood] [0.16 rgb Soot * 0.7] } scale 2.2 }
  }
  Boulders(y * -0.25, <1.5, 0.1, 0.6>, 40, 0.4, Basalt)
  #declare Unbound = true;
  Pose(20, 0.05, 2, -8, <12, 32, 50>, <20, 36, 60>, -8, 1)
  object { Body() scale 1.15 rotate y * 8 translate y * 0.05 }
  #for (Side, -1, 1, 2)
    Boulders(<2.5 * Side, -0.15, -0.2>, <0.7, 0.1, 0.5>, 14, 0.4, Basalt)
    union { Brazier(Fire_Colours, Ember) scale 2.3 translate <2 * Side, 0.05, -0.1> }
    union { Bone_Heap(0.17, 0.13, 9) scale 2.2 translate <1.2 * Side, 0, -0.6> }
  #end
  #for (I, 1, 120)
    sphere { <Between(-4, 4), pow(rand(Dice), 2) * 4, Between(-1, 2)>, 0.009 Glow(Mix(Ember, Sulphur, rand(Dice))) }
  #end
#end

#macro Draw_game_over() Picture(1, 640, 400)
  Viewpoint(<0, 0.3, -1.15>, <0, 0.3, 0>)
  plane { z, 5 hollow Glow(Soot * 0.2) }
  object { union { Courses(0, 1, 6, 5, 0.012, Ash * 0.4, Ash * 0.7, 0) } rotate x * 90 scale <2.6, 1, 1.6>
      translate <-1.5, -0.015, -0.5> }
  plane { y, -0.012 texture { Void } }
  object { Pool(0.3) translate <0, 0.004, -0.05> }
  object { Human_Skull texture { Bone } scale 0.125 rotate <8, 24, -10> translate y * 0.125 }
  object { Pistol(0.1) rotate <0, 70, 0> rotate x * 70 scale 0.011 translate <-0.42, 0.03, -0.12> }
  Long_Bone(<0.1, 0.02, -0.12>, <0.36, 0.02, -0.03>, 0.012)
  object { Candle(0.07, 0.3) scale 1.7 translate <0.27, 0, 0.02> }
  light_source { <0.25, 0.22, -0.12> rgb Amber * 2 + Ember fade_distance 0.25 fade_power 2 }
  light_source { <-1, 1, -0.6> rgb Indigo * 1.3 fade_distance 1.3 fade_power 2 }
  #for (Side, -1, 1, 2)
    union {
      Pose(0, 0, 0, 0, <0, 15, 20>, <0, 15, 20>, 0, 0.8)
      Fiend_Head(0.1, Sulphur)
      Horn(<0.5, 0.55, 0>, <2.3, 0.4, 0>, <1.55, 1.6, -0.7>, 0.33, Ivory * 0.5)
      Horn(<-0.5, 0.55, 0>, <-2.3, 0.4, 0>, <-1.55, 1.6, -0.7>, 0.33, Ivory * 0.5)
      blob { threshold 0.5 Trunk_Flesh(0.25) Arm_Flesh(-1, 0.13) Arm_Flesh(1, 0.13) translate <0, -0.8, 0.3> scale 4.4 }
      Mottle(Blood * 0.3, Crimson * 0.7, 0.7, 0.1)
      scale 0.19 rotate <-8, 25 * Side, 5 * Side> translate <0.72 * Side, 0.46, 0.85>
    }
  #end
#end

#macro Draw_ending() Picture(1, 640, 400)
  Viewpoint(<0, 0.6, -2.4>, <0, 0.76, 0>)
  #local Dawn = color_map {
    [0.02 rgb Srgb(40, 66, 130)] [0.25 rgb Srgb(96, 122, 178)] [0.48 rgb Srgb(240, 168, 146)] [0.75 rgb Srgb(255, 236,
        170)]
  }
  union { Sky(Dawn, Srgb(255, 255, 235), Srgb(132, 112, 150), Srgb(62, 66, 96)) Far_Away(0.11) }
  light_source { <-8, 4, -1> rgb <1, 0.82, 0.55> * 1.7 }
  light_source { <3, 5, -5> rgb <0.5, 0.6, 1> * 0.45 }
  plane { y, -1.5 pigment { rgb Indigo * 0.3 } finish { reflection 0.65 } normal { bumps 0.05 scale <1.6, 1, 0.35> } }
  Boulders(<0.5, -0.06, 0>, <1, 0.2, 0.4>, 60, 0.27, Ash)
  Boulders(<-0.8, -0.25, 0>, <1, 0.1, 0.4>, 40, 0.27, Ash)
  union {
    object { Horned_Skull texture { Bone } }
    object { Cleaver() scale 0.075 rotate z * 172 translate <0.4, 3.1, -0.1> }
    scale 0.25 rotate <4, 22, -5> translate <0.62, 0.4, -0.1>
  }
  #for (I, 1, 700)
    #local X = Between(-1.8, 1.8);
    #local Root = <X, min(0.06, 0.04 + X / 6), Between(-0.5, -0.3)>;
    #local Tip = Root + <Between(-0.04, 0.06), Between(0.05, 0.17), 0>;
    cone { Root - y * 0.1, 0.008, Tip, 0.001 Glaze(Mix(Pine, Moss, rand(Dice))) }
    #if (!mod(I, 22)) object { Star(6, 0.018, 0.009) scale <1, 1, 0.002> translate Tip Glow(Ivory) } #end
  #end
#end
