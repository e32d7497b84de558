// The people of the rock, and the listener. A walker's rows are four steps and then standing.
#include "lighthouse/parts/daylight.inc"
#include "lighthouse/parts/listener.inc"

#declare Level = <4, 0, 0>; // makes up for the stage's view from above

#macro Draw_tobit() Figure(1, 186, 296)
  Show_Round(Tobit(Level), 0.74)
#end

#macro Draw_agnes() Figure(1, 110, 280)
  Show_Round(Agnes(Level), 0.71)
#end

#macro Draw_elias_sitting() Figure(1, 186, 180)
  Show_Round(object { Elias_Sitting() translate y * 4 }, 0.45)
#end

#macro Draw_elias() Figure(5, 130, 244)
  Show_Round(Elias(Frame, Level), 0.74)
#end

#macro Draw_davy() Figure(5, 130, 244)
  Sun(<-1, 0.2, 0.5>, Phosphor * 0.9)
  Sun(<1, 0.2, 0.5>, Phosphor * 0.9)
  light_source { <0, -20, -50> rgb Phosphor * 0.25 parallel point_at 0 shadowless }
  Show_Round(Davy(Frame, <4, 0, 7>), 0.74)
#end

// After its four steps it listens, and then it reaches.
#macro Draw_listener() Figure(6, 260, 280)
  Sun(<-1, 0.1, 0.6>, Phosphor * 0.6)
  Show_Round(Listener(Frame), 1)
#end
