#include "tyrant.inc"

#macro Draw_tyrant() Figure(8, 264, 200)
  #declare Unbound = false;
  Show_Living()
#end

#macro Draw_tyrant_unbound() Figure(8, 264, 200)
  #declare Unbound = true;
  Show_Living()
#end

// His armour bursts off.
#macro Draw_tyrant_change() Strip(4, 264, 200)
  #declare Unbound = (Frame > 1);
  Pose(45, 0.2 - 0.06 * Frame, 20 - 10 * Frame, 0, <30, 20 + 20 * Frame, 90>, <30, 20 + 20 * Frame, 90>, 15, 1)
  object { Body() rotate x * -6 translate y * 0.03 }
  #for (I, 1, 3 + 7 * sin((Frame + 0.3) * pi / 3.4))
    Billow(<Between(-0.2, 0.2) * (2 + Frame), Between(0.4, 1.5), -2 - I / 99>, Between(0.25, 0.45), 1 - 0.2 * Frame)
  #end
  object { Sparks(14, 0.4 + 0.2 * Frame, 0.04, 0, Armour) translate <0, 1, -3> }
#end

#macro Draw_tyrant_death() Strip(6, 264, 200)
  #declare Unbound = true;
  Show_Dying(1.8)
  #for (I, 1, (Frame < 5) * 5)
    Billow(<Between(-0.7, 0.7), Between(0.8, 1.6) - 0.12 * Frame, -3 - I / 99>, Between(0.15, 0.35), 1 - 0.24 * Frame)
  #end
#end
