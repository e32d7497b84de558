// How Lighthouse's sprites are staged: as Brimstone's, but in a soft, neutral light that the game can tint.
#include "lighthouse/parts/modelling.inc"

#undef Sprite_Lights
#macro Sprite_Lights()
  Sun(<-0.7, 0.7, -0.8>, <1, 0.96, 0.9> * 0.55)
  Sun(<-0.55, 0.55, -0.9>, <1, 0.96, 0.9> * 0.5)
  Sun(<0.8, 0.3, -0.7>, <0.85, 0.9, 1> * 0.24)
  Sun(<0.05, -0.1, -1>, 0.16)
  Sun(<1, 0.6, 0.7>, <0.7, 0.82, 1> * 0.8)
  Mirrored_Room()
#end

// Ends a model: turns it by Angle degrees and brings it from centimetres to tiles.
#macro Placed(Angle)
  rotate y * Angle scale Centimetre
#end

// Fills a Figure's row with a model in centimetres. The frame is Tall tiles high.
#macro Show_Round(Person, Tall)
  #local Model = object { Person scale Centimetre * 2 / Tall }
  Turn_Round(Model)
#end
