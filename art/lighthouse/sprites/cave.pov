// What lies in the sea cave.
#include "lighthouse/parts/daylight.inc"
#include "lighthouse/parts/boats.inc"

#macro Rocking(Degrees)
  #local Leans = array[4] { 0, 1, 0.3, -1 }
  rotate z * Degrees * Leans[Frame]
#end

#macro Draw_buoy() Prop(4, 190, 260)
  union {
    Turned(array[5] { <40, 0>, <64, 20>, <66, 46>, <58, 58>, <20, 66> })
    Hoop(46, 66, 3.5)
    #for (Turn, 0, 350, 12) sphere { <65, 34, 0>, 1.8 rotate y * Turn } #end
    #for (Turn, 35, 305, 90)
      union {
        cylinder { <54, 56, 0>, <20, 212, 0>, 3.4 }
        cylinder { <54, 58, 0>, <0, 108, 43>, 1.6 }
        rotate y * Turn
      }
    #end
    Hoop(108, 43, 2.4) Hoop(200, 23, 2.4)
    Turned(array[5] { <24, 210>, <22, 215>, <3, 222>, <2.5, 240>, <2, 241> })
    cone { y * 240, 19, y * 272, 0.5 }
    union {
      Turned(array[7] { <25, -58>, <23, -53>, <17, -40>, <14, -18>, <10, -11>, <2, -9>, <2, 0> })
      sphere { -y * 61, 4.5 }
      Mottle(Srgb(70, 116, 100), Srgb(176, 146, 84), 22, 0.4) Rocking(-17) translate y * 200
    }
    #for (Turn, 0, 180, 13)
      #local Top = vrotate(<68, 48, 0>, y * Turn);
      object { Frond(Top, Top - y * 15, Top * <0.95, Between(0.05, 0.5), 0.95>, 4) Wet_Kelp() }
    #end
    Mottle(Srgb(70, 46, 38), Srgb(160, 74, 48), 26, 0.15)
    translate -y * 30 Rocking(8) translate y * 30 Placed(0)
  }
#end

#macro Draw_wreck() Prop(1, 350, 150)
  union {
    Wrecked_Boat()
    union {
      Board(<-40, -4, 0>, <40, 19, 2>, Tar * 1.5, x)
      object { Capitals("WREN") scale <17, 15, 10> pigment { rgb Chalk } finish { emission 0.2 } }
      rotate <0, -68, 0> rotate x * 4 translate <54, 40, -135>
    }
    rotate z * -12 translate -y * 20 Placed(80) // sunk in the sand, which the frame cuts off
  }
#end

#macro Dripstone(At, Radius, Tall)
  #local Grid = array[17][31];
  #for (I, 0, 16)
    #for (J, 0, 30)
      #local Way = vrotate(z, y * 22.5 * I);
      #local Swell = 0.7 + 0.6 * Noise(Way.x * 1.4 + At.x, J / 3.5, Way.z * 1.4);
      #local Grid[I][J] = At + Way * Radius * Swell * (0.6 * pow(1 - J / 30, 0.7) + 0.4 * pow(1 - J / 30, 5))
                          + y * Tall * J / 30;
    #end
  #end
  object { Surface(Grid) scale <1, 0.25, 1> Mottle(Srgb(62, 74, 78), Srgb(140, 152, 144), 14, 0.4) scale <1, 4, 1> }
#end

#macro Draw_stalactite() Strip(1, 80, 110)
  union {
    Dripstone(0, 22, 135) Dripstone(<-24, 0, -6>, 16, 76) Dripstone(<23, 0, -8>, 14, 94) Dripstone(<6, 0, -20>, 10, 44)
    scale <1, -1, 1> * 2 / 137 translate y * 2
  }
#end

#macro Draw_stalagmite() Prop(1, 110, 130)
  union {
    Dripstone(0, 32, 130) Dripstone(<-30, 0, -8>, 22, 62) Dripstone(<28, 0, -6>, 22, 84) Dripstone(<6, 0, -26>, 14, 30)
    Placed(0)
  }
#end

#macro Draw_glow_weed() Prop(1, 90, 80)
  union {
    #for (Stem, 1, 22)
      #local Root = vrotate(x * 3.5 * sqrt(Stem), y * 137 * Stem);
      #local Tip = Root * 2.3 + y * Between(24, 68);
      #local Bend = <Root.x + Between(-12, 12), Tip.y * 0.6, Root.z>;
      object {
        Frond(Root, Bend, Tip, 3)
        pigment {
          gradient y color_map { [0 rgb Pine * 0.3] [0.5 rgb Phosphor * 0.2] [1 rgb Phosphor * 0.8] } scale Tip.y + 1
        }
        finish { emission 0.8 diffuse 0.3 }
      }
      sphere { Tip, 1.7 Glow(Phosphor + 0.2) }
    #end
    Placed(0)
  }
#end

#macro Draw_storm_lantern() Prop(4, 50, 80)
  object { Storm_Lantern(1 + 0.16 * sin(2 * pi * Phase + 0.6)) Placed(0) scale 1.8 }
#end
