// The flying skull: orange bone in a mane of fire.

#declare Hot_Bone = Mottle(Srgb(196, 76, 16), Srgb(255, 186, 86), 0.45, 0.2)

#macro Burning_Skull(Gape, Tilt)
  union {
    Skull(Gape, 2)
    Eyes(Sulphur + 0.3, 0.15)
    #for (Side, -1, 1, 2)
      Horn(<0.55 * Side, 0.5, 0>, <1.5 * Side, 0.7, 0.2>, <1.05 * Side, -0.35, -0.55>, 0.24, Ash)
    #end
    texture { Hot_Bone }
    rotate x * Tilt scale 0.63 translate y * 0.82
  }
#end

#macro Draw_skull() Figure(8, 88, 80)
  #local Gapes = array[8] { 4, 10, 16, 10, 24, 38, 0, 32 }
  #local Tilts = array[8] { -4, -2, 0, -2, 14, 4, -16, 28 }
  #local Model = Burning_Skull(Gapes[Frame], Tilts[Frame])
  Turn_Round(Model)
  #declare Phase = mod(Frame, 4) / 4;
  #local Mane = Blaze(2, 1.75, Fire_Colours)
  #local Crest = Blaze(1.1, 1.05, Fire_Colours)
  #for (Direction, 0, 7)
    #local Back = vrotate(z, y * 45 * Direction);
    object { Mane translate Column_At(Direction) + <Back.x * 0.1, 0.25, 0.6> }
    object { Crest translate Column_At(Direction) + <Back.x * 0.4, 0.95, Back.z * 0.5> }
  #end
#end

// It bursts, and its shards fall to the frame's foot.
#macro Draw_skull_death() Strip(6, 88, 80)
  #local Fall = max(0, Frame - 1) / 4;
  #if (Frame < 2)
    object { Burning_Skull(40, 25) }
    object { Flare(0.9 + 0.3 * Frame, 3, Fire_Colours) translate <0, 0.95, 0.6 - 1.2 * Frame> }
  #else
    #local Shards = seed(3);
    #for (I, 0, 17)
      #local Out = vrotate(x * (0.3 + 0.6 * rand(Shards)), z * 20 * I);
      cone {
        0, 0.09, vrotate(y * 0.22, z * 360 * rand(Shards)), 0.02 texture { Bone }
        translate <Out.x, Mix(0.9 + Out.y, 0.1, Fall * Fall), 0>
      }
    #end
    object {
      Skull(0, 2) Mottle(Soot * 2, Srgb(190, 120, 60), 0.5, 0.1)
      scale 0.42 rotate <10, 25, 75 * Fall> translate y * Mix(0.9, 0.28, Fall * Fall)
    }
    #for (I, 1, (5 - Frame) * 3)
      Billow(<Between(-0.5, 0.5), 0.8 + Fall * 0.4 + Between(-0.35, 0.35), -1 - I / 99>,
          0.65 - 0.35 * Fall, 1.1 - 1.3 * Fall)
    #end
  #end
#end
