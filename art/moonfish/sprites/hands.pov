// What the player holds. The view is 400 pixels tall, and a frame is the middle of its lowest part.
#include "gear.inc"

#macro First_Person(Width, Height)
  camera { location 0 direction <0, (Height - 400) / 800, 1> right x * Width / 400 up y * Height / 400 }
  Moonlight()
#end

#macro Muzzle_Flash(At, Size, Colours, Colour)
  object { Flare(Size, 2.6, Colours) rotate z * 70 * Frame translate At + z * 0.02 }
  Lamp(At + <-0.05, 0.08, -0.12>, Colour * 1.6, 0.25)
#end

// Frames: at rest, firing, kicked back and settling.
#macro Hold(Gun, Muzzle, At, Flash, Colours, Colour)
  #local Kicks = array[4] { 0, 0.5, 1, 0.35 }
  #local Turn = <-3 - 2 * Kicks[Frame] / Muzzle.z, -11, 0>;
  #local Place = At - z * 0.03 * Kicks[Frame];
  union { object { Gun } Glove(<0.1, -0.16, -0.3>) rotate Turn translate Place }
  #if (Frame = 1) Muzzle_Flash(vrotate(Muzzle, Turn) + Place, Flash, Colours, Colour) #end
#end

#macro Left_Hand(Reach)
  object {
    Glove(<0.1, -0.3, -0.4>) scale <-1.15, -1.15, 1.15> rotate x * -90 rotate z * -18 translate <0, 0.045, Reach>
  }
#end

#macro Draw_pistol() Reel(4, 560, 240)
  First_Person(560, 240)
  Hold(Pistol((Frame = 1 | Frame = 2)), Pistol_Muzzle, <0.095, -0.165, 0.39>, 0.11, Holy_Colours, Teal)
#end

#macro Draw_rifle() Reel(4, 560, 240)
  First_Person(560, 240)
  Hold(union { Rifle() Left_Hand(0.27) }, Rifle_Muzzle, <0.12, -0.2, 0.36>, 0.2, Fire_Colours, Lamplight)
#end

#macro Draw_sniper() Reel(4, 560, 240)
  First_Person(560, 240)
  Hold(union { Sniper() Left_Hand(0.32) }, Sniper_Muzzle, <0.13, -0.205, 0.38>, 0.27, Holy_Colours, Azure)
#end

// Frames: at rest, two of winding up, the cast, waiting, three of reeling and two under strain.
#macro Angling(Grade)
  First_Person(640, 400)
  #local Poses = array[10][3] { // the hand; the rod's turn; its tip, from the hand
    { <0.19, -0.2, 0.5>, <54, -16, 0>, <0, 1.3, 0.04> }, { <0.205, -0.17, 0.49>, <36, -4, 0>, <0, 1.05, 0.08> },
    { <0.225, -0.15, 0.47>, <14, 20, 0>, <0.02, 1.05, -0.1> }, { <0.14, -0.19, 0.58>, <72, -8, 0>, <0, 1.3, 0.16> },
    { <0.18, -0.21, 0.52>, <64, -13, 0>, <0, 1.3, 0.06> }, { <0.17, -0.2, 0.5>, <54, -12, 0>, <0, 1.27, 0.2> },
    { <0.172, -0.203, 0.5>, <55, -12, 0>, <0, 1.27, 0.21> }, { <0.168, -0.202, 0.5>, <54, -12, 0>, <0, 1.27, 0.22> },
    { <0.18, -0.18, 0.47>, <36, -4, 0>, <-0.2, 0.95, 0.62> }, { <0.185, -0.176, 0.47>, <34, -2, 0>,
        <-0.26, 0.88, 0.68> }
  }
  #local Hand = Poses[Frame][0] * <1.25, 1.22, 1.12>;
  #local Crank = 120 * Frame;
  union {
    Rod(Grade, Poses[Frame][2], Crank, 1)
    Glove(<0.09, -0.4, -0.03>)
    #if (Frame > 4)
      object {
        Glove(<0.12, -0.14, -0.46>) scale <-0.9, 0.9, 0.9> rotate <-90, 0, -25>
        translate <-0.1, 0.115, -0.04> + vrotate(y * 0.03, x * Crank)
      }
    #end
    rotate Poses[Frame][1] translate Hand
  }
  #local Tip = vrotate(Poses[Frame][2], Poses[Frame][1]) + Hand;
  #debug concat("Tip ", str(Frame, 0, 0), ": ", str(320 + 400 * Tip.x / Tip.z, 0, 0), ",",
      str(200 - 400 * Tip.y / Tip.z, 0, 0), "\n")
  #if (Frame = 0)
    cylinder { Tip, Tip - y * 0.2, 0.0022 Glow(Foam * 0.8) }
    object { Float() scale 0.05 translate Tip - y * 0.24 }
  #end
#end

#macro Draw_rod() Reel(10, 640, 400) Angling(0) #end
#macro Draw_rod_carbon() Reel(10, 640, 400) Angling(1) #end
#macro Draw_rod_gold() Reel(10, 640, 400) Angling(2) #end

// It covers a view up to 2.4 times as wide as it is tall.
#macro Draw_scope() Reel(1, 960, 400)
  Look(960, 400, 2, 0, 0)
  disc { 0, z, 4, 0.93 Glow(0) }
  object { Ring(0, 0.945, 0.04) texture { Carbon } }
  union {
    #for (Arm, 0, 3)
      union {
        box { <0.5, -0.015, 0>, <0.93, 0.015, 0.01> Glow(0) }
        box { <0.05, 0, 0>, <0.5, 0.005, 0.01> Glow(0) }
        #for (Tick, 1, 4) box { <0.1 * Tick, -0.02, -0.1>, <0.1 * Tick + 0.005, 0.025, 0> Glow(Signal) } #end
        rotate z * 90 * Arm
      }
    #end
    Ring(0, 0.895, 0.003) Glow(Teal)
  }
  sphere { 0, 0.011 Glow(Ruby) }
#end
