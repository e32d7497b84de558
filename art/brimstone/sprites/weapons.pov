// The weapons in the player's hands, in centimetres from the eye. A frame is the lower 0.6 of the view.
#include "arms.inc"

#declare Skin = texture {
  pigment { wrinkles color_map { [0.2 rgb Srgb(158, 102, 72)] [0.8 rgb Srgb(200, 144, 106)] } scale 3 }
  normal { wrinkles 0.12 scale 0.6 }
  finish { specular 0.08 roughness 0.06 brilliance 1.3 }
}
#declare Leather = Mottle(Srgb(48, 32, 26), Srgb(98, 66, 46), 2.5, 0.14)

#macro First_Person()
  camera { location 0 direction <0, -1 / 3, 1.45> right x * 480 / 216 up y }
  light_source { <-240, 360, -140> rgb <1, 0.92, 0.8> * 1.2 }
  light_source { <120, 80, -400> rgb <0.8, 0.85, 1> * 0.22 shadowless }
  light_source { <-400, -80, -80> rgb <1, 0.65, 0.45> * 0.25 }
  light_source { <400, 240, 280> rgb <1, 0.7, 0.45> * 0.8 }
  Mirrored_Room()
#end

// A right hand in a fingerless glove, closed round the y axis on something Grip thick. Its arm runs towards Arm.
#macro Fist(Grip, Arm)
  #local Cuff = <1.6, -0.6, -6.2>;
  #local Way = vnormalize(Arm);
  union {
    #for (Finger, 0, 3)
      #local Y = 3.1 - 2.1 * Finger;
      #local Girth = 1.08 - 0.05 * abs(Finger - 1);
      #local Knuckle = <Grip + 1.5, Y, 1.6>;
      #local Middle = <0.8, Y - 0.2, Grip + 2.2>;
      #local Last = <-Grip - 0.5, Y - 0.4, Grip + 0.8>;
      #local Tip = <-Grip - 0.9, Y - 0.5, 0.2 + 0.25 * Finger>;
      union { Limb(Knuckle, Girth, Middle, Girth * 1.05) Limb(Middle, Girth, Last, Girth * 0.97)
              Limb(Last, Girth * 0.92, Tip, Girth * 0.85) texture { Skin } }
      object { Ellipsoid(Tip + <-0.62, 0, 0.1>, <0.36, 0.55, 0.7>) Glaze(Srgb(214, 170, 146)) }
      object { Limb(Knuckle, 1.3, Mix(Knuckle, Middle, 0.45), 1.2) texture { Leather } }
      sphere { Knuckle + <1, 0, 0.2>, 0.62 Worn(Silver) }
    #end
    #local Thumb = <-Grip - 0.9, 3.7, -1.5>;
    union { Limb(Thumb, 1.25, Thumb + <-0.4, 0.3, 2.4>, 1.15) Limb(Thumb + <-0.4, 0.3, 2.4>,
        1.1, Thumb + <0, -0.3, 4.4>, 0.95)
            texture { Skin } }
    blob {
      threshold 0.5
      Lump(<Grip + 1.2, 0, -1.6>, <1.6, 4.2, 3.9>)
      Lump(<0.8, -1.4, -4>, <2.5, 2.8, 2.2>)
      Muscle(<0.6, 0.5, -5>, Thumb + z * 0.6, 1.8)
      Muscle(<Grip + 1, 3.2, 0>, <0, 3, -3.6>, 1.2)
      Sinew(Cuff, Cuff + Way * 2, 2.5)
      texture { Leather }
    }
    union {
      cone { y * 1, 2.8, y * 5, 3.1 texture { Skin } }
      cone { y * 4, 3.4, y * 16, 4.5 texture { Leather } }
      #for (I, 0, 2)
        object { Hoop(4.3 + 4 * I, 3.35 + 0.37 * I, 0.45) Worn(Gunmetal) }
        #for (Stud, 0, 7) sphere { <3.5 + 0.37 * I, 6.3 + 4 * I, 0>, 0.5 rotate y * 45 * Stud Worn(Brass) } #end
      #end
      cone { y * 15, 5, y * 45, 6.5 Mottle(Pine * 0.15, Pine * 0.5, 3, 0) }
      Along(Way) translate Cuff
    }
  }
#end

#macro Muzzle_Flash(At, Radius, Colours, Colour)
  object { Flare(Radius, 3.2, Colours) translate At }
  Firelight(At + <-4, 9, -14>, Colour * 3, 16)
#end

#macro Smoke(At, Radius)
  #for (I, 0, 2)
    Billow(At + <Between(-0.5, 0.5), I * 0.8, I * 0.1> * Radius, Radius * (1 - 0.2 * I), 0)
  #end
#end

// At rest, drawn back, three frames of the cut, and coming back.
#macro Draw_cleaver() Overlay(6, 480, 216)
  First_Person()
  #local Places = array[6] { <15, -23, 50>, <25, -23, 54>, <17, -20, 52>, <5, -19.5, 48>, <-7, -19, 46>, <9, -28, 48> }
  #local Turns = array[6] { <42, 0, 10>, <40, 0, -4>, <40, 0, 34>, <36, 0, 62>, <36, 0, 82>, <42, 0, 30> }
  #local Turn = Turns[Frame];
  #local Arm = vrotate(vrotate(vrotate(<0.2 + Turn.z / 110, -0.8, -0.4>, z * -Turn.z), x * -Turn.x), y * 25);
  #local Held = union { object { Cleaver() scale 0.8 } object { Fist(1.4, Arm) rotate y * -25 } }
  object { Held rotate Turns[Frame] translate Places[Frame] }
  #if (Frame = 2 | Frame = 3)
    #for (I, 0, 2)
      object {
        Claw(<2, 33 - 5 * I, 1>, <9, 33 - 5 * I, 1>, <20 - 4 * I, 25 - 3 * I, 1>, 0.4)
        rotate Turns[Frame] translate Places[Frame] Glow(Mix(Sulphur, Ember, I / 2))
      }
    #end
  #end
#end

// At rest, firing, recoiling and settling.
#macro Draw_pistol() Overlay(4, 480, 216)
  First_Person()
  #local Kicks = array[4] { 0, 3, 15, 6 }
  #local Charges = array[4] { 0.5, 1.2, 0, 0.2 }
  #local Kick = Kicks[Frame];
  union {
    Pistol(Charges[Frame])
    Fist(1.6, <0.35, -0.4, -1>)
    rotate <-3 - Kick, -14, 0> translate <10, -17.5, 41 - Kick / 5>
  }
  #if (Frame = 1)
    Muzzle_Flash(<4.2, -6.6, 66>, 12, Holy_Colours, Holy)
  #end
#end

// At rest, firing, recoiling, breaking open, loaded and closing.
#macro Draw_shotgun() Overlay(6, 480, 216)
  First_Person()
  #local Kicks = array[6] { 0, 2, 8, 19, 22, 7 }
  #local Opens = array[6] { 0, 0, 0, 30, 34, 8 }
  #local Kick = Kicks[Frame];
  #local Open = Opens[Frame];
  union {
    Shotgun(Open, (Frame = 4))
    object { Fist(2, <0.3, -0.5, -1>) rotate x * 35 translate z * -3 }
    object {
      Fist(2.2, <0.8, -0.75, -0.3>) matrix <0, -1, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0> // a left hand, palm up
      scale <1.3, 1.1, 1.1> rotate z * -18 translate <0.3, -0.5, 13>
      rotate x * Open translate <0, 3, 10>
    }
    #if (Frame = 3)
      #for (Side, -1, 1, 2) object { Shell() rotate <50, 0, 30 * Side> translate <3 * Side, 10 + Side, 5> } #end
    #end
    rotate <-3 - Kick, -9 - Open / 2, Open / 3> translate <7.5, -17.5 - Open / 12, 25 + Open / 3 - (Frame = 2) * 3>
  }
  #if (Frame = 1)
    Muzzle_Flash(<-1.5, -8, 82>, 20, Fire_Colours, Amber)
  #elseif (Frame = 2)
    Smoke(<-3, -5, 86>, 4)
  #end
#end

// At rest, firing, recoiling and settling.
#macro Draw_launcher() Overlay(4, 480, 216)
  First_Person()
  #local Kicks = array[4] { 0, 2, 7, 3 }
  #local Heats = array[4] { 0.3, 1.5, 0.8, 0 }
  #local Kick = Kicks[Frame];
  union {
    Launcher(Heats[Frame])
    object { Fist(1.8, <0.3, -0.4, -1>) translate <0, -10, 1> }
    object { Fist(1.6, <-0.75, -0.45, -1>) scale <-1.1, 1.1, 1.1> rotate z * -80 translate <-10.5, -2.2, 23> }
    rotate <-3 - Kick, -12, 0> translate <14, -19, 41 - Kick>
  }
  #if (Frame = 1)
    Muzzle_Flash(<3, -11, 92>, 27, Fire_Colours, Ember)
  #elseif (Frame > 1)
    Smoke(<3, 4 * Frame - 12, 92>, 12 - 2.4 * Frame)
  #end
#end
