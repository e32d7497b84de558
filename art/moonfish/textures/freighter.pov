// The walls of the Halibut, the freighter that brought the fish.
#include "fish.inc"
#include "landscape.inc"
#include "camp.inc"

#macro Plates(Colour)
  texture { pigment { Colour } finish { specular 0.3 roughness 0.03 } }
  texture {
    pigment { brick rgbt <0, 0, 0, 0.5>, rgbt 1 brick_size <1, 0.333, 9> mortar 0.014 translate <0.25, 0, 4> }
  }
#end

// A hole in her plating, with ribs across it.
#macro Gash()
  union {
    prism {
      0, 0.01, 13, <0, 0.62>, <0.4, 0.66>, <0.5, 0.9>, <0.8, 0.74>, <1.2, 0.96>, <1.7, 0.8>, <1.5, 0.5>, <1.75, 0.16>,
          <1.2, 0.26>, <0.95, 0.04>, <0.7, 0.36>, <0.42, 0.34>, <0, 0.62> rotate x * -90 pigment { rgb Soot * 0.3 }
    }
    #for (Rib, 0.55, 1.5, 0.3)
      cylinder { <Rib, 0.3 - 0.08 * Rib, -0.02>, <Rib + 0.04, 0.84, -0.02>, 0.028 Paint(Signal * 0.7) }
    #end
    no_shadow
  }
#end

// Her side is nine tiles by two, and round. Soot thickens towards the break, at the right.
#macro Draw_flank() Surface(1, 1152, 256)
  union {
    cylinder { <-1, 1, 0>, <10, 1, 0>, 1.02 scale <1, 1, 0.6> }
    Plates(pigment { gradient y color_map { [0.22 rgb Dusk * 1.3] [0.22 rgb Signal] [0.29 rgb Signal] [0.29
        rgb Enamel] } scale 2.1 })
    texture {
      pigment {
        function { Clamp(Rough(1.1 * x, 3 * y, 0) - 0.55 + 0.7 * pow(x / 9, 6) + 0.2 * pow(1 - y / 2, 3)) }
        color_map { [0 rgb Soot transmit 1] [0.5 rgb Soot * 0.4 transmit 0.1] }
      }
    }
  }
  #for (Band, 0.9, 8.2, 7.2)
    torus { 1, 0.07 rotate z * 90 scale <1, 1, 0.6> translate <Band, 1, 0> texture { Carbon } }
  #end
  object {
    Lettering("HALIBUT", 0.44, 0.62, 0.1) scale <1.3, 1, 0.1> translate <4.5, 1.14, -0.63> pigment { rgb Abyss } no_shadow
  }
  object { Gash() translate <7.15, 1.05, -0.66> }
  object { Gash() scale <-0.7, 0.55, 1> translate <1.75, 1.4, -0.66> }
  #for (Port, 1.5, 7.5)
    object { Ring(<Port, 0.8, -0.61>, 0.11, 0.025) texture { Carbon } }
    object { Ellipsoid(<Port, 0.8, -0.6>, <0.11, 0.11, 0.03>) Glow(Mix(Teal, Foam, 0.3)) }
  #end
#end

#macro Panels(Colour)
  object { Backing(0.02) texture { Rubber } }
  #for (Plate, 0, 2)
    object {
      Bevel_Box(<0.006, Plate / 3 + 0.006, 0>, <0.994, Plate / 3 + 0.327, 0.05>, 0.008) Paint(Colour * Between(0.8, 1))
    }
    #for (Rivet, 0.05, 0.96, 0.1)
      sphere { <Rivet, Plate / 3 + 0.035, 0.002>, 0.008 texture { Chrome } }
    #end
  #end
#end

#macro Draw_plating() Surface(1, 128, 128) Panels(Enamel * 0.85) #end

#macro Draw_bulkhead() Surface(1, 128, 128)
  Panels(Dusk * 1.3)
  #for (Rib, 0, 1) object { Bevel_Box(<Rib - 0.07, -1, -0.06>, <Rib + 0.07, 2, 0.1>, 0.02) Paint(Signal * 0.7) } #end
  #for (Pipe, 0.2, 0.3, 0.09) cylinder { <-1, Pipe, -0.01>, <2, Pipe, -0.01>, 0.025 texture { Chrome } } #end
#end

// The hold's tanks, in which a few fish are left.
#macro Draw_tank() Surface(4, 128, 128)
  #declare Sway = sin(2 * pi * Phase);
  Panels(Dusk)
  box {
    <0.1, 0.2, -0.01>, <0.9, 0.86, 0> no_shadow
    pigment {
      function { Clamp(y - 0.2 + 0.3 * Caustic(x, y, Phase)) }
      color_map { [0 rgb Abyss] [0.6 rgb Teal * 0.7] [1 rgb Foam] }
    }
    finish { emission 1 diffuse 0 }
  }
  object { Species(1) scale 0.36 translate <0.4, 0.42 + 0.015 * cos(2 * pi * Phase), -0.1> no_shadow }
  object { Species(0) scale <-0.3, 0.3, 0.3> translate <0.66, 0.68, -0.1> no_shadow }
  #for (Rib, 0, 1) object { Bevel_Box(<Rib - 0.09, -1, -0.06>, <Rib + 0.09, 2, 0.1>, 0.02) texture { Carbon } } #end
#end

#macro Draw_nozzle() Surface(1, 128, 128)
  Panels(Dusk)
  cone { <0.5, 0.5, -0.3>, 0.44, <0.5, 0.5, -0.02>, 0.14 open texture { Carbon } }
  #for (Hoop_Number, 0, 2)
    object { Ring(<0.5, 0.5, -0.3 + 0.1 * Hoop_Number>, 0.44 - 0.11 * Hoop_Number, 0.018) texture { Chrome } }
  #end
  disc { <0.5, 0.5, -0.03>, z, 0.15 Glow(Signal) }
#end

// A fin, three tiles long, that sweeps back to the left.
#macro Draw_fin() Surface(1, 384, 128)
  prism {
    0, 0.05, 5, <0.55, 0>, <0.02, 0.99>, <1.05, 0.99>, <2.98, 0>, <0.55, 0> rotate x * -90
    Plates(pigment { gradient y color_map { [0.3 rgb Enamel] [0.3 rgb Signal] } })
  }
  object { Species(0) scale <-1.1, 1.1, 0.1> translate <1.05, 0.6, -0.1> no_shadow }
#end

// Where she broke: two tiles of plating that is torn off her ribs.
#macro Draw_ribs() Surface(1, 256, 128)
  prism {
    0, 0.05, 13, <0, 0>, <0, 1>, <0.3, 0.8>, <0.22, 0.62>, <0.6, 0.7>, <0.72, 0.38>, <1, 0.46>, <1.1, 0.2>, <1.5, 0.27>,
        <1.6, 0.1>, <1.85, 0.14>, <2, 0>, <0, 0> rotate x * -90 Paint(Dusk)
  }
  #for (Rib, 0, 4)
    object {
      Taper(<0.2 + 0.36 * Rib, 0, -0.08>, <0.16 + 0.36 * Rib, 0.8 - 0.1 * Rib, -0.08>, <0.34 + 0.38 * Rib,
          0.97 - 0.12 * Rib, -0.08>,
        0.04, 0.02) Paint(Signal * 0.6)
    }
  #end
#end
