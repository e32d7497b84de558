// An oak barrel with iron hoops.
#include "studio.inc"

Shoot_Sprite()

#declare Height = 0.4;
#declare Girth = function(Level) { 0.165 - 0.95 * pow(Level - Height / 2, 2) }

// A slice of the barrel's outline, standing Proud of the staves.
#macro Band(From, To, Proud)
  cone { y * From, Girth(From) + Proud, y * To, Girth(To) + Proud open }
#end

#declare Body = union {
  #for (I, 0, 15)
    Band(Height * I / 16, Height * (I + 1) / 16, 0)
  #end
}

#for (Stave, 0, 17)
  object {
    Body
    clipped_by { plane { z, 0 rotate y * -8.8 } plane { -z, 0 rotate y * 8.8 } }
    Wood(Oak * Between(0.65, 1.15), y)
    rotate y * 20 * Stave
  }
#end
object { Body scale <0.96, 0.98, 0.96> Cloth(Soot) }
cylinder { y * (Height - 0.02), y * (Height - 0.006), Girth(Height) Wood(Oak, x) }
object { Hoop(Height, Girth(Height) - 0.005, 0.006) Wood(Oak, x) }
cylinder { <0, 0.2, 0>, <0, 0.2, -0.175>, 0.018 rotate y * -10 Wood(Walnut * 0.6, x) }

#declare Hoops = array[4] { 0.03, 0.12, 0.28, 0.37 }
union {
  #for (I, 0, 3)
    Band(Hoops[I] - 0.014, Hoops[I] + 0.014, 0.005)
    #for (Rivet, 0, 9)
      sphere { <Girth(Hoops[I]) + 0.003, Hoops[I], 0>, 0.007 rotate y * 36 * Rivet }
    #end
  #end
  texture { Iron }
}
