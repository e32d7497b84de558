// The monsters' sheets. Rows: four steps, winding up, striking and pain; the thief then has four steps with a fish.
#include "fish.inc"
#include "landscape.inc"
#include "raiders.inc"

// More light than the scenery gets, so that they stand out against the black sky.
light_source { <5, 12, -40> rgb <0.4, 0.37, 0.34> parallel point_at 0 shadowless }

#macro Strike_Pose()
  #declare Laden = (Frame > 6);
  #declare Step = pi / 2 * (Laden ? Frame - 7 : (Frame < 4 ? Frame : 0));
  #declare Wind = (Frame = 4);
  #declare Blow = (Frame = 5);
  #declare Hurt = (Frame = 6);
#end

#macro Begin_Dying(Width, Height, Span)
  Look(Width, Height, Span, Span / 2, 0)
  #declare Fall = min(1, pow(Frame / 4, 1.3));
  #declare Hurt = 1 - 0.6 * Fall;
  #declare Limp = Fall;
#end

// The Body turns by Tumble about its Middle, which sinks to Rest above the ground, in a spray and a pool of ichor.
#macro Die(Body, Size, Middle, Tumble, Rest)
  union {
    object {
      Body translate -y * Middle rotate Tumble * Fall translate y * Mix(Middle, Rest, Fall) rotate y * 25
      clipped_by { plane { -y, 0 } }
    }
    #if (Frame > 2)
      blob {
        threshold 0.5
        #for (Drop, 1, 14)
          Lump(vrotate(x * 0.025 * Frame * sqrt(Drop), y * 137.5 * Drop) * <1, 1, 0.7>, <0.1, 0.012, 0.08>)
        #end
        texture { Ichor }
      }
    #end
    rotate x * -(6 + 8 * Fall) translate y * (0.06 + 0.1 * Fall) scale Size
  }
  #if (Frame < 4)
    object {
      Sparks(17, 0.2 + 0.1 * Frame, 0.013, 0.025 * Frame * Frame, Ichor) translate <0, Middle + 0.12, -2> scale Size
    }
  #end
#end

#macro Draw_snatcher() Turntable(11, 128, 128, 0.704)
  Strike_Pose() Eight_Ways(object { Snatcher() scale 0.5 }, 6, 0.02)
#end
#macro Draw_crusher() Turntable(7, 192, 144, 1.1)
  Strike_Pose() Eight_Ways(object { Crusher() scale 0.76 }, 5, 0.05)
#end
#macro Draw_gazer() Turntable(7, 152, 120, 0.7) Strike_Pose() Eight_Ways(object { Gazer() scale 0.62 }, 4, 0.02) #end
#macro Draw_devourer() Turntable(7, 256, 216, 1.8)
  Strike_Pose() Eight_Ways(object { Devourer() scale 1.5 }, 3, 0.05)
#end

#macro Draw_snatcher_death() Reel(6, 128, 128)
  Begin_Dying(128, 128, 0.704) Die(Snatcher(), 0.5, 0.5, <10, -35, 88>, 0.16)
#end
#macro Draw_crusher_death() Reel(6, 192, 144)
  Begin_Dying(192, 144, 1.1) Die(Crusher(), 0.76, 0.46, <0, 0, 172>, 0.36)
#end
#macro Draw_gazer_death() Reel(6, 152, 120) Begin_Dying(152, 120, 0.7) Die(Gazer(), 0.62, 0.6, <62, -30, 20>, 0.14) #end
#macro Draw_devourer_death() Reel(6, 256, 216)
  Begin_Dying(256, 216, 1.8) Die(Devourer(), 1.5, 0.5, <12, 0, 92>, 0.16)
#end
