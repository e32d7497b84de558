// Things in flight and what they do on arrival. Each is centred in its frame, which is two units tall.
#include "arms.inc"

#macro Orb(Colours)
  #for (I, 0, 6)
    object { Blaze(0.55, 1.15, Colours) rotate z * 38 translate <0.3, 0.05, I / 99> rotate z * 360 * (I + Phase) / 7
        translate y }
  #end
  #local Cut = 9 * Frame;
  #local Heat = function(x, y, z) { 1.3 * (1 - sqrt(x * x + y * y) / 0.9) + 0.9 * (Rough(4 * x, 4 * y, Cut) - 0.6) }
  object { Card(Heat, Colours) scale 0.62 translate <0, 1, -0.1> }
#end

#macro Draw_bolt() Strip(4, 32, 32)
  Orb(Holy_Colours)
#end

#macro Draw_fireball() Strip(4, 56, 56)
  Orb(Fire_Colours)
#end

#macro Draw_hexball() Strip(4, 64, 64)
  Orb(Witch_Colours)
#end

#macro Draw_rocket() Figure(1, 72, 40)
  #local Model = object { Rocket() rotate y * 180 scale 0.11 translate y }
  Turn_Round(Model)
  #for (Direction, 0, 7)
    #local Back = vrotate(z, y * 45 * Direction);
    object { Flare(0.55 + 0.4 * abs(Back.z), 3, Fire_Colours) translate Column_At(Direction) + Back * 1.2 + y }
  #end
#end

#macro Draw_impact_bolt() Strip(4, 56, 56)
  #if (Frame < 3) object { Flare(0.95 - 0.3 * abs(Frame - 0.7), 4, Holy_Colours) translate y } #end
  #local Spark = Glow(Holy * (1.3 - Phase))
  object { Sparks(13, 0.5 + 0.55 * Phase, 0.04, 0.1 * Phase, Spark) translate y - z }
#end

#macro Draw_impact_pellet() Strip(4, 40, 40)
  #if (Frame < 2) object { Flare(0.75 - 0.3 * Frame, 4, Fire_Colours) translate y - z } #end
  #for (I, 1, 3)
    Billow(<Between(-0.4, 0.4) * (0.4 + Phase), 1 + Between(0, 0.6) * Phase, I / 9>, 0.6 - 0.25 * abs(Frame - 1.7), 0)
  #end
  #local Spark = Glow(Mix(Sulphur, Ember, Phase))
  #if (Frame < 3) object { Sparks(7, 0.6 + 0.6 * Phase, 0.04, 0.2 * Phase, Spark) translate y - 2 * z } #end
#end

#macro Draw_impact_blade() Strip(4, 48, 48)
  #local Spark = Glow(Mix(<1, 1, 0.7>, Ember, Phase))
  #if (Frame < 2)
    object { Flare(1, 4, Fire_Colours) scale <1.1, 0.35 - 0.15 * Frame, 1> rotate z * 30 translate y }
  #end
  object { Sparks(11, 0.5 + 0.55 * Phase, 0.035, 0.4 * Phase * Phase, Spark) translate y - z }
#end

#macro Draw_blood() Strip(4, 48, 48)
  #local Wet = texture { pigment { rgb Blood * <1.6, 0.5, 0.5> } finish { emission 0.3 } }
  object { Sparks(15, 0.45 + 0.6 * Phase, 0.065 - 0.03 * Phase, 0.5 * Phase * Phase, Wet) translate y * 1.1 }
  object { Sparks(9, 0.22 + 0.4 * Phase, 0.12 - 0.1 * Phase, 0.8 * Phase * Phase, Wet) translate y * 1.1 }
#end

#macro Burst(Puffs)
  #local Reach = pow(Phase + 0.1, 0.45);
  #for (I, Puffs, 0, -1)
    #local Out = sqrt(I / Puffs);
    Billow(vrotate(x * 0.56 * Reach * Out, z * 137.5 * I) + <0, 0.95 + 0.1 * Phase, I / 50>,
           (0.5 - 0.1 * Out) * Reach * min(1, 2.55 - 2.45 * Phase), max(0, 1.35 - 1.35 * Phase - 0.4 * Out))
  #end
  #if (Phase < 0.3) object { Flare(0.8 + Phase, 4, Fire_Colours) translate <0, 1, 1> } #end
  #local Spark = Glow(Mix(Sulphur, Ember, Phase))
  #if (Phase < 0.7) object { Sparks(16, 0.5 + 0.75 * Phase, 0.014, 0.1 * Phase, Spark) translate y - z } #end
#end

#macro Draw_explosion() Strip(8, 144, 144) Burst(16) #end
#macro Draw_impact_fire() Strip(5, 72, 72) Burst(7) #end

#macro Draw_teleport() Strip(5, 88, 140)
  #local Strength = sin(pi * (Phase + 0.12));
  Blaze(1.3 * Strength, 1 + Strength, Holy_Colours)
  #for (I, 1, 18)
    object { Star(4, 0.06, 0.015) scale <1, 1, 0.1> translate <Between(-0.55, 0.55),
        Between(0.1, 1.3) + 0.7 * Phase, -1> Glow(Holy + 0.4) }
  #end
#end
