// Cliffs, the hull and rails. Those with sky in them are for thin walls.
#include "landscape.inc"

// Boulders piled up to Top at the sides, and by Rise more in the middle.
#macro Crag(Top, Rise, Colour)
  #local Pile = union {
    #for (Row, 0, 6)
      #for (I, 0, 4)
        #local X = (I + Between(0.1, 0.9)) / 5;
        #local Y = Row / 6 + Between(-0.05, 0.05);
        #local Size = Between(0.11, 0.18);
        #if (Y + Size < Top + Rise * pow(sin(pi * X), 2))
          Rock(<X, Y, 0.04 * Row + Between(0, 0.06)>, <1.1, 1.15, 0.7> * Size, Colour * (0.6 + 0.5 * Y))
        #end
      #end
    #end
    #for (I, 1, 12)
      Rock(<rand(Dice), Between(0, 0.04), -0.12>, Between(0.025, 0.06), Silver)
    #end
    box { <0, 0, 0.4>, <1, Top - 0.28, 0.41> Moon_Rock(Dusk * 0.6, 0.1) }
  }
  #for (Across, -1, 1)
    object { Pile translate x * Across }
  #end
#end

#macro Draw_cliff() Surface(1, 128, 128) Crag(1.3, 0, Silver) #end
#macro Draw_ridge() Surface(1, 128, 128) Crag(0.8, 0.2, Silver) #end
#macro Draw_ridge_low() Surface(1, 128, 128) Crag(0.5, 0.12, Silver) #end

#macro Draw_cliff_crystals() Surface(1, 128, 128)
  Crag(1.3, 0, Silver)
  #for (I, 0, 8)
    object {
      Crystal(Between(0.16, 0.34), Teal) rotate <-25, 0, 24 * mod(I, 5) - 50>
      translate (I < 5 ? <0.36, 0.14, -0.1> : <0.7, 0.56, 0>)
    }
  #end
  Lamp(<0.4, 0.3, -0.3>, Teal, 0.25)
#end

#macro Plating()
  union {
    object { Backing(0.02) texture { Rubber } }
    #for (Plate, 0, 5)
      #local Low = <mod(Plate, 2) / 2, div(Plate, 2) * 0.4 - 0.1, 0>;
      object {
        Bevel_Box(Low + <0.006, 0.006, 0>, Low + <0.494, 0.394, 0.05>, 0.01)
        Paint((Plate < 2 ? Dusk : Enamel * Between(0.75, 0.95)))
      }
      #for (Rivet, 0, 11)
        sphere { Low + <0.04 + 0.084 * mod(Rivet, 6), 0.035 + 0.33 * div(Rivet, 6), 0.002>, 0.009 texture { Chrome } }
      #end
    #end
    box { <0, 0.36, -0.002>, <1, 0.44, 0> Paint(Signal) }
    box { <0, 0.455, -0.002>, <1, 0.47, 0> Paint(Signal) }
    #for (Slat, 0, 4)
      box { <0.58, 0.08 + 0.035 * Slat, -0.012>, <0.92, 0.096 + 0.035 * Slat, 0> texture { Carbon } }
    #end
  }
#end

#macro Draw_hull() Surface(1, 128, 128) Plating() #end

#macro Draw_hull_porthole() Surface(1, 128, 128)
  Plating()
  object { Ring(<0.5, 0.68, -0.01>, 0.16, 0.03) texture { Carbon } }
  object { Ellipsoid(<0.5, 0.68, 0>, <0.15, 0.15, 0.04>) Jewel(Lamplight) }
  Lamp(<0.5, 0.68, -0.15>, Signal * 0.6, 0.15)
#end

#macro Draw_hull_torn() Surface(1, 128, 128)
  #local Tear = prism {
    -1, 1, 13, <-0.1, 0.7>, <0.06, 0.7>, <0.17, 0.9>, <0.26, 0.74>, <0.34, 0.78>, <0.47, 0.5>, <0.56, 0.63>,
        <0.68, 0.56>,
    <0.8, 0.82>, <0.94, 0.7>, <1.1, 0.7>, <0.5, -3>, <-0.1, 0.7> rotate x * -90
  }
  object { Plating() clipped_by { Tear } }
  #for (Rib, 0, 2)
    object {
      Taper(<0.2 + 0.3 * Rib, 0.3, 0.08>, <0.2 + 0.3 * Rib, 0.9, 0.08>, <0.28 + 0.27 * Rib, 0.97 - 0.04 * Rib, 0.08>,
        0.024, 0.016) texture { Carbon }
    }
  #end
#end

// It stays under the eye, so that one can fish over it.
#macro Draw_rail() Surface(1, 128, 128)
  #for (Post, 0, 2)
    object { Bevel_Box(<Post / 2 - 0.022, 0, -0.03>, <Post / 2 + 0.022, 0.3, 0.03>, 0.008) Wood(Oak, y) }
    #for (Turn, 0, 2)
      torus { 0.028, 0.006 translate <Post / 2, 0.14 + 0.013 * Turn, 0> Cloth(Ivory) }
    #end
  #end
  cylinder { <-1, 0.27, -0.04>, <2, 0.27, -0.04>, 0.016 Paint(Signal) }
  #for (Span, 0, 0.5, 0.5)
    object { Taper(<Span, 0.16, 0>, <Span + 0.25, 0.07, 0>, <Span + 0.5, 0.16, 0>, 0.008, 0.008) Cloth(Ivory) }
  #end
  sphere { <0.5, 0.322, 0>, 0.024 Jewel(Lamplight * 1.4) }
#end
