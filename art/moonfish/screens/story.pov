// The title and the story. All but the first picture are set on one bank of a river, which runs away along +z on
// the right.
#include "fish.inc"
#include "landscape.inc"
#include "camp.inc"
#include "gear.inc"
#include "marine.inc"
#include "raiders.inc"

#declare Man_Size = 0.46;
#declare Midstream = function(z) { 2.1 + 1.1 * sin(z * 0.42 - 0.3) * Clamp(z / 4) - 0.1 * z }
#declare Inland = function(x, z) { abs(x - Midstream(z)) - 1.75 + 0.5 * Noise(x * 1.3, 0, z * 1.3) }

// The camera, with the stars behind what it sees and the Earth at Earth_At, which runs from -1 to 1 across the picture.
#macro View(From, To, Earth_At, Earth_Size)
  camera { location From right x * 1.6 direction z * 1.7 look_at To }
  #local Ahead = vnormalize(To - From);
  #local Across = vnormalize(vcross(y, Ahead));
  #local Up = vcross(Ahead, Across);
  union {
    object { Stars(700, 1.6, 1, 1 / 440) translate <-0.8, -0.5, 1.7> scale 1.5 }
    plane {
      z, 2.6 hollow no_shadow
      pigment {
        function { Clamp(exp(-pow((y - 0.45 * x - 0.4) * 4, 2)) * (1 - 0.55 * Ridged(5 * x, 5 * y, 0))) }
        color_map { Galaxy_Colours }
      }
      finish { emission 1 diffuse 0 ambient 0 } clipped_by { sphere { 0, 3.2 } }
    }
    object { Earth(<-1, 0.45, -0.7>) scale Earth_Size translate <0.8, 0.5, 1.7> * <Earth_At.x, Earth_At.y, 1> }
    scale 100 no_shadow
    matrix <Across.x, Across.y, Across.z, Up.x, Up.y, Up.z, Ahead.x, Ahead.y, Ahead.z, From.x, From.y, From.z>
  }
#end

#macro Riverside(Sunlight)
  light_source { <-60, 32, -22> rgb Sunlight parallel point_at 0 }
  light_source { <20, 25, -40> rgb <0.07, 0.1, 0.19> parallel point_at 0 shadowless }
  Lamp(<2.2, 0.25, 1>, Teal * 0.9, 1.5)
  #local Pocks = function(x, z) {
    Crater(sqrt(pow(mod(x + 50, 1.7) - 0.85, 2) + pow(mod(z + 50 + 0.7 * floor((x + 50) / 1.7), 1.9) - 0.95, 2))
           / (0.03 + 0.35 * Noise(floor((x + 50) / 1.7) * 3.3, 0,
               floor((z + 50 + 0.7 * floor((x + 50) / 1.7)) / 1.9) * 3.3)))
  }
  #local Relief = function(x, z) {
    0.46 * Clamp(Inland(x, z) * 1.6 + 0.55) + Clamp(Inland(x, z)) * 0.2 * Pocks(x, z) + 0.08 * Noise(3 * x, 0, 3 * z)
  }
  height_field {
    function 420, 420 { Clamp(Relief(24 * x - 12, 24 * (1 - y) - 4)) } smooth
    scale <24, 0.3, 24> translate <-12, -0.15, -4> Moon_Rock(Silver, 0.13)
  }
  height_field {
    function 360, 80 { Clamp(0.5 * sin(pi * (1 - y) * 0.8) * (0.35 + Noise(5 * x, 3, 0))
        * pow(Ridged(13 * x, 3 * y, 0) / 1.3, 1.5)) } smooth
    scale <80, 5, 20> translate <-40, -0.1, 19> Moon_Rock(Silver * 0.8, 0.8)
  }
  box {
    <-12, -1, -4>, <12, -0.06, 20>
    pigment {
      function { 0.99 * Clamp(0.16 + 0.42 * Caustic(x * 0.8, z * 0.8, 0) + 0.75 * exp(2.6 * (Inland(x, z) + 0.1))) }
      color_map { [0.1 rgb Srgb(4, 84, 116)] [0.4 rgb Srgb(12, 156, 166)] [1 rgb Foam] }
    }
    normal { bumps 0.1 scale <0.25, 1, 0.12> } finish { emission 0.8 diffuse 0.15 reflection 0.3 }
  }
  #declare Dice = seed(8);
  #for (I, 1, 300)
    #local At = <Between(-7, 7), 0, Between(-2, 12)>;
    #if (Inland(At.x, At.z) > 0.1)
      Rock(At, 0.012 + 0.035 * rand(Dice) + 0.02 * max(0, At.z) * pow(rand(Dice), 5), Silver)
    #end
  #end
  #for (I, 0, 9)
    #local Z = 1.6 + I * 0.8;
    #local At = <Midstream(Z) + (mod(I, 2) ? 1.75 : -1.7), -0.03, Z>;
    #if (mod(I, 3) = 1)
      object { Crystal_Cluster(0.5, Teal) translate At } #else object { Reeds(8, 0.42, Foam * 1.3, 0) translate At }
    #end
  #end
#end

#macro Leap(Number, At, Length, Turn)
  #declare Sway = 0.8;
  object { Species(Number) scale Length rotate Turn translate At }
  #local Entry = <At.x + 0.45 * Length * cos(radians(Turn.y)), -0.055, At.z>;
  union {
    #for (Wave_Number, 1, 2) torus { 0.17 * Length * Wave_Number, 0.005 translate Entry } #end
    #for (Drop, 1, 34)
      sphere {
        Mix(Entry, At, Between(0, 0.6)) + <Between(-0.2, 0.2), Between(0, 0.15), 0> * Length, Between(0.003, 0.01)
      }
    #end
    Glow(Foam) no_shadow
  }
#end

#macro Lit_Lantern(At)
  Lantern(At + y * 0.06, 0.06)
  Lamp(At + <0, 0.2, -0.1>, Lamplight * <2.2, 1.7, 1.2>, 0.5)
#end

// Fire that cools to smoke on its way From To.
#macro Plume(From, To, First, Last)
  #for (Puff, 0, 15)
    #local Age = Puff / 15;
    Billow(Mix(From, To, pow(Age, 1.3)) + <Between(-0.4, 0.4), Between(-0.4, 0.4), Age> * Mix(First, Last, Age),
        Mix(First, Last, Age), max(0, 0.95 - 2.6 * Age))
  #end
#end

#macro Draw_title() Still(1, 640, 400)
  View(<0.5, 0.55, -3.25>, <0.8, 0.95, 2>, <0.76, 0.3>, 0.12)
  Riverside(<0.8, 0.82, 0.9>)
  #local Seat = transform { scale Man_Size rotate y * -100 translate <-0.2, 0, -0.2> }
  union { Marine_Fishing() Crate(0.44, Dusk * 1.6) transform { Seat } }
  #local Tip = vrotate(Seated_Tip * Man_Size, y * -100) + <-0.2, 0, -0.2>;
  object { Taper(Tip, <1.05, 0.1, 0.1>, <1.3, 0, 0.2>, 0.002, 0.002) Glow(Foam * 0.7) }
  object { Float() scale 0.05 translate <1.3, -0.05, 0.2> }
  Lit_Lantern(<-0.42, 0, -0.45>)
  object { Wreck() scale 0.75 translate <1.2, 0, 13> }
  Leap(6, <2.15, 0.3, 1.3>, 0.66, <0, 0, -28>)
#end

#macro Draw_story_hit() Still(1, 640, 400)
  View(<0, 0, -9>, 0, <-0.72, 0.6>, 0.07)
  Sun(<-0.6, 0.7, -0.5>, 1.1)
  Sun(<0.2, -1, -0.4>, <0.1, 0.2, 0.25>)
  #local Globe = function { pattern { crackle form <1, 0, 0> } }
  sphere {
    0, 1
    texture {
      pigment { wrinkles color_map { [0.3 rgb Dusk] [0.6 rgb Silver] } scale 0.2 }
      normal {
        function { 0.5 + 0.5 * Crater(Globe(x * 9, y * 9, z * 9) * 3.4) + 0.15
          * Crater(Globe(x * 27, y * 27, z * 27) * 3.6) } 0.25 accuracy 0.002
      }
    }
    texture {
      pigment {
        function { Clamp(abs(Rough(4 * x, 4 * y, 4 * z) - 0.5) * 9) }
        color_map { [0.03 rgb Foam] [0.07 rgb Teal] [0.13 rgb Teal transmit 1] }
      }
      finish { emission 0.8 diffuse 0 }
    }
    scale 20 translate <-4, -21, 22>
  }
  object { Ship(0) rotate <-22, -24, 20> scale 1.05 translate <-0.9, 0.1, 0> }
  Plume(<0.8, 0.8, -0.6>, <4.8, 1.5, 1>, 0.6, 0.9)
  object { Flare(1.35, 3, Fire_Colours) translate <0.45, 0.65, -1.4> }
  object { Sparks(40, 2, 0.014, 0, Glow(Amber)) translate <0.45, 0.65, -1.5> }
  Lamp(<0.4, 0.7, -2>, Signal * 2.5, 1.3)
  #for (Beam, 0, 1)
    cone {
      <0.55 + 0.3 * Beam, 0.8 - 3.7 * Beam, -1.3>, 0.015, <2.3 + 3.4 * Beam, 3.2, 0>, 0.08 Jewel(Venom * 2) no_shadow
    }
  #end
  #for (Shard, 1, 18)
    box {
      0, <0.16, 0.1, 0.01> * Between(0.4, 1.3) rotate <rand(Dice), rand(Dice), rand(Dice)> * 360
      translate <Between(0, 3), Between(-0.6, 2), -1.6> Paint(Enamel)
    }
  #end
#end

#macro Draw_story_crash() Still(1, 640, 400)
  View(<-1.6, 0.55, -2.4>, <-2.9, 0.95, 4>, <-0.72, 0.62>, 0.08)
  Riverside(<0.75, 0.77, 0.85>)
  object { Wreck() translate <-3.2, 0, 3.8> }
  Plume(<-2.9, 0.9, 3.1>, <-0.6, 3.4, 4.5>, 0.33, 0.8)
  Lamp(<-2.7, 0.8, 2.3>, Signal * 3, 1)
  object {
    Marine_Standing(<10, 20, 0>, <-0.45, 0.9, 0>, <0.24, 1.72, -0.04>) scale Man_Size rotate y * 140
    translate <-1.4, 0, 0.5>
  }
  object { Crate(0.22, Signal) rotate <0, 30, 14> translate <-2.9, -0.03, 0.5> }
  object { Crate(0.2, Olive) rotate <12, -20, 0> translate <-2.4, -0.02, 1.3> }
#end

#macro Draw_story_fish() Still(1, 640, 400)
  View(<1.1, 0.42, -2.3>, <1.05, 0.4, 2>, <0.1, 0.68>, 0.08)
  Riverside(<0.95, 0.95, 1>)
  object { Marine_Kneeling(<22, 10, 0>) scale Man_Size rotate y * -62 translate <0.3, -0.02, -0.1> }
  Leap(1, <1.36, 0.44, -0.5>, 0.42, <0, 0, -30>)
  Leap(5, <2.05, 0.66, 0.8>, 0.85, <0, 0, -24>)
  Leap(2, <1.72, 0.1, -0.55>, 0.25, <0, 0, -15>)
  Leap(3, <1.1, 0.2, 1.4>, 0.7, <0, 180, -20>)
  Leap(0, <0.95, 0.12, -0.3>, 0.25, <0, 180, -35>)
  Lamp(<1, 0.6, -1.6>, <0.5, 0.55, 0.55>, 1.5)
#end

#macro Draw_story_guns() Still(1, 640, 400)
  View(<-0.7, 0.5, -2.25>, <-0.15, 0.3, 2>, <0.74, 0.68>, 0.085)
  Riverside(<0.8, 0.82, 0.9>)
  object { Crate(<0.36, 0.17, 0.2>, Olive) rotate y * 8 translate <-0.7, 0, -0.5> }
  object { Rifle() translate z * 0.27 rotate <-58, 80, 0> scale 0.62 translate <-1, 0.03, -0.62> }
  object { Sniper() rotate y * 98 scale 0.56 translate <-0.62, 0.04, -0.72> }
  object { Pistol(0) rotate <0, 0, 68> rotate y * 80 rotate x * -10 scale 0.65 translate <-0.7, 0.2, -0.55> }
  Lit_Lantern(<-0.2, 0, -0.5>)
  Lamp(<-0.6, 0.4, -1.2>, Lamplight * 0.8, 0.6)
  union {
    Marine_Standing(<10, 0, 0>, <-0.42, 1.3, -0.35>, <0.44, 0.88, 0.05>)
    object { Rod(0, <0, 1.3, -0.1>, 0, 1.5) scale 1.5 rotate x * -55 translate <-0.42, 1.3, -0.35> }
    scale Man_Size rotate y * -125 translate <0.25, -0.02, 1.1>
  }
  Leap(1, <2, 0.2, 2.6>, 0.45, <0, 0, -30>)
#end

#macro Draw_defeat() Still(1, 640, 400)
  View(<-1.2, 0.26, -1.9>, <-1.4, 0.42, 2>, <0.78, 0.7>, 0.07)
  Riverside(<0.5, 0.36, 0.52>)
  object { Helmet() scale 0.6 rotate <5, -25, 28> translate <-1.5, 0.085, -0.7> }
  object { Rod(0, <0, 0.8, 0.3>, 0, 1.2) scale 0.6 rotate <0, 0, -86> translate <-1.25, 0.03, -0.85> }
  object { Fish_Store(0) rotate <0, -20, -9> translate <-2.7, -0.03, 2.2> }
  #declare Wind = 1;
  object { Devourer() scale 1.5 rotate y * 14 translate <-1.5, 0, 2.6> }
  #declare Wind = 0;
  object { Gazer() scale 0.6 rotate y * -25 translate <-2.5, 0.75, 1.9> }
  object { Crusher() scale 0.7 rotate y * 30 translate <0.3, 0, 2.6> }
  #declare Laden = true;
  object { Snatcher() scale 0.5 rotate y * 30 translate <-0.98, 0, 0.2> }
  Lamp(<-1.2, 0.7, 0.6>, Venom * 0.55, 1.2)
  Lamp(<-1, 0.4, -1.3>, <0.7, 0.6, 0.7>, 0.8)
#end

#macro Draw_ending() Still(1, 640, 400)
  View(<-0.2, 0.5, -2.75>, <-0.25, 0.68, 2>, <0.66, 0.56>, 0.14)
  Riverside(<0.9, 0.88, 0.88>)
  union {
    Marine_Standing(<8, 0, 0>, <-0.4, 1.02, -0.05>, <0.66, 1.98, -0.15>)
    Hanging_Fish(6, <0.98, 1.72, -0.3>, 1.4)
    cylinder { <0.66, 1.98, -0.15>, <0.98, 1.72, -0.3>, 0.008 Glow(Foam) }
    scale Man_Size rotate y * -6 translate <-0.4, 0, -0.3>
  }
  object { Fish_Store(2) rotate y * -14 translate <-1.3, 0, 0.7> }
  object { Dome_Tent() rotate y * -10 translate <-1.5, 0, 4.6> }
  object { Flag(0) scale 1.25 translate <-2.3, 0, 2.6> }
  Lit_Lantern(<-0.75, 0, -0.35>)
  Lamp(<-0.5, 0.9, -1.5>, Lamplight * 0.8, 1.3)
  Leap(5, <1.5, 0.3, 1.6>, 0.7, <0, 0, -24>)
  Leap(1, <0.9, 0.14, 0.5>, 0.32, <0, 180, -30>)
#end

// The stall on the left, and room for a list on the right.
#macro Draw_shop() Still(1, 640, 400)
  View(<-1.45, 0.58, -3>, <-1.45, 0.58, 2>, <3, 3>, 0.01)
  Riverside(<0.07, 0.08, 0.12>)
  object { Buy_Station(1) rotate y * -14 translate <-2.2, 0, 0> }
  Lamp(<-2.2, 0.7, -0.8>, <1.7, 1.35, 0.95>, 0.8)
#end
