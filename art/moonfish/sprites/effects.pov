// The float, what disturbs the water, and what flies through the air.
#include "gear.inc"
#include "landscape.inc"

#declare Spray = texture { pigment { rgb Mix(Teal, Foam, 0.75) } finish { emission 0.6 diffuse 0.5 } }

// A ring on the water, in pieces once Whole falls under 1.
#macro Ripple(Radius, Thickness, Whole)
  #for (Piece, 0, 47)
    #if (mod(Piece * 0.125 + Radius * 9, 1) <= Whole)
      cylinder {
        vrotate(x * Radius, y * 7.5 * Piece), vrotate(x * Radius, y * (7.5 * Piece + 8)), Thickness texture { Spray }
        no_shadow
      }
    #end
  #end
#end

// Frames: two of bobbing, nibbled, pulled under, and in the air.
#macro Draw_float() Reel(5, 72, 56)
  Look(72, 56, 0.2, 0.06, 16)
  #local Heights = array[5] { 0.008, 0.002, -0.014, -0.055, 0.05 }
  #local Leans = array[5] { 4, -5, 24, -14, 35 }
  object { Float() scale 0.07 rotate z * Leans[Frame] translate y * Heights[Frame] clipped_by { plane { -y, 0 } } }
  #if (Frame < 4) Ripple(0.052 + 0.008 * Frame, 0.003, 1) #end
  #if (Frame = 2 | Frame = 3) Ripple(0.07 + 0.016 * Frame, 0.003, 0.7) #end
#end

#macro Draw_ripples() Reel(6, 128, 40)
  Look(128, 40, 0.2, 0, 16)
  #for (Wave_Number, 0, 2)
    #local Radius = 0.06 + 0.048 * Frame - 0.075 * Wave_Number;
    #if (Radius > 0.02) Ripple(Radius, 0.0055 - 0.003 * Phase, 1.3 - 1.2 * Phase) #end
  #end
#end

#macro Draw_splash() Reel(6, 112, 112)
  Look(112, 112, 0.5, 0.18, 14)
  #local Time = (Frame + 1) / 6.3;
  Ripple(0.05 + 0.19 * Time, 0.005, 1.5 - Time)
  Ripple(0.02 + 0.11 * Time, 0.006, 1.6 - Time)
  #for (Drop, 0, 43)
    #local Out = vrotate(x * Between(0.02, 0.2), y * 137.5 * Drop);
    #local Peak = Between(0.6, 1) * (0.42 - 1.5 * vlength(Out));
    #local Trail = max(0, Time - 0.3 + 0.27 * Time);
    object {
      Limb(Out * (0.15 + Trail) + y * 4 * Peak * Trail * (1 - Trail), 0.003,
          Out * (0.15 + Time) + y * 4 * Peak * Time * (1 - Time), 0.01 - 0.005 * Time)
      texture { Spray }
    }
  #end
#end

#macro Bolt(Colours)
  Look(48, 48, 2, 0, 0)
  object { Flare(1, 3, Colours) rotate z * 50 * Frame }
  sphere { 0, 0.26 Glow(1) }
#end

#macro Burst(Colours, Colour)
  Look(64, 64, 2, 0, 0)
  #if (Frame < 3) Flare(0.9 - 0.3 * abs(Frame - 1), 2.4, Colours) #end
  Sparks(13, 0.4 + 0.17 * Frame, 0.04 - 0.006 * Frame, 0.012 * Frame * Frame, Glow(Colour))
#end

#declare Acid_Colours = color_map {
  [0.02 rgbt <0, 0.2, 0, 1>] [0.02 rgb Pine] [0.25 rgb Srgb(130, 220, 30)] [0.7 rgb Srgb(240, 255, 150)]
}

#macro Draw_bolt_pistol() Reel(2, 48, 48) Bolt(Holy_Colours) #end
#macro Draw_bolt_rifle() Reel(2, 48, 48) Bolt(Fire_Colours) #end
#macro Draw_bolt_acid() Reel(2, 48, 48) Bolt(Acid_Colours) #end
#macro Draw_bolt_rift() Reel(2, 48, 48) Bolt(Witch_Colours) #end
#macro Draw_impact_pistol() Reel(4, 64, 64) Burst(Holy_Colours, Foam) #end
#macro Draw_impact_rifle() Reel(4, 64, 64) Burst(Fire_Colours, Amber) #end
#macro Draw_impact_acid() Reel(4, 64, 64) Burst(Acid_Colours, Srgb(150, 230, 40)) #end
#macro Draw_impact_rift() Reel(4, 64, 64) Burst(Witch_Colours, Venom) #end

#macro Draw_impact_dust() Reel(4, 64, 64)
  Look(64, 64, 2, 0, 0)
  #for (Chip, 0, 29)
    Rock(vrotate(x * Between(0.05, 0.33) * (1 + 0.55 * Frame), z * 137.5 * Chip) - y * 0.012 * Frame * Frame,
        Between(0.04, 0.16) * (1 - 0.2 * Frame), Silver * 1.4)
  #end
#end

#macro Draw_smoke() Reel(6, 96, 192)
  Look(96, 192, 2, 1, 0)
  #for (Puff, 0, 6)
    #local Age = (Puff + Phase) / 7;
    #declare Dice = seed(1);
    object {
      Billow(0, 0.2 + 0.28 * sin(pi * Age) - 0.14 * Age, max(0, 0.7 - 2.4 * Age)) rotate z * 400 * Age
      translate <0.1 * sin(7 * Age), 0.16 + 1.75 * Age, Age>
    }
  #end
#end
