// Pale ashlar that tiles upwards, and what is set into it: the gatehouse of the first level.

#declare Pale = Srgb(176, 166, 152);
#declare Weather = function { 2.2 * (Wrapped(x, y, 16, 1) * 0.6 + Wrapped(x, y, 4, 2) * 0.5 - 0.5) }

#macro Pale_Wall()
  union { object { Backing(-0.007) Stone(Pale * 0.3) } Courses(0, 1, 6, 3, 0.014, Pale * 0.6, Pale, 0) }
#end

#macro Shoot_Weathered(Wall)
  Shoot_Tile(Wall)
  Stain(Soot, 0.3, Weather)
#end

#macro Draw_ashlar() Tile(1)
  Shoot_Weathered(Pale_Wall())
#end

#macro Draw_ashlar_slit() Tile(1)
  Shoot_Weathered(Pierced(Pale_Wall(), 0.2, 0.68, 0.14, Basalt))
  object {
    Lancet(0.2, 0.68, -0.052, 0) translate <0.5, 0.14, 0> finish { emission 1.3 diffuse 0 }
    pigment { gradient y color_map { [0.15 rgb Sulphur + 0.3] [0.5 rgb Amber] [0.85 rgb Ember] } }
  }
#end

// Three little arches on corbels, which carry a parapet.
#macro Draw_ashlar_corbels() Tile(1)
  Shoot_Weathered(union {
    Pale_Wall()
    #for (I, 0, 2)
      object { Lancet(0.22, 0.62, -0.05, 0) translate <(I + 0.5) / 3, 0.08, 0> pigment { rgb Soot * 1.5 } }
      #for (J, 0, 2)
        object {
          Bevel_Box(<-0.06, 0, -0.07 - 0.03 * J>, <0.06, 0.15, 0>, 0.015) translate <I / 3, 0.02 + 0.15 * J, 0> Plaster(Pale * 0.8)
        }
      #end
    #end
    cylinder { <0, 0.82, -0.05>, <1, 0.82, -0.05>, 0.045 Plaster(Pale) }
  })
#end

// Two tiles long: frame 0 is its head, and frame 1 its tail.
#macro Draw_ashlar_banner() Tile(2)
  Shoot_Weathered(Pale_Wall())
  union {
    #for (I, 0, 79)
      #local X = 0.12 + 0.76 * I / 79;
      cylinder {
        <X, 0.9, -0.06>, <X, -0.55 - abs(X - 0.5), -0.06>, 0.011
        pigment { rgb (abs(abs(I - 39.5) - 34) < 2 ? Ochre : Crimson * (0.8 + 0.3 * sin(I * 0.3))) }
      }
    #end
    object { Sigil(0.08) scale 0.25 translate <0.5, 0.32, -0.08> Glaze(Amber) }
    object { Limb(<0.06, 0.9, -0.08>, 0.025, <0.94, 0.9, -0.08>, 0.025) texture { Brass } }
    translate y * Frame
  }
#end

// A pierced parapet, 0.36 high.
#macro Draw_balustrade() Tile(1)
  Shoot_Tile(union {
    difference {
      box { <0, 0.001, -0.02>, <1, 0.32, 0.02> }
      #for (I, 0.5, 5)
        object { Lancet(0.14, 0.23, -1, 1) translate <I / 5, 0.05, 0> }
      #end
      Stone(Pale * 0.65)
    }
    object { Bevel_Box(<0, 0.3, -0.035>, <1, 0.36, 0.03>, 0.012) Stone(Pale) }
  })
#end

#macro Pane(Inner, Outer)
  texture {
    pigment {
      crackle
      pigment_map { [0.07 rgb Soot] [0.07 crackle solid color_map { [0.33 rgb Inner] [0.33 rgb Outer] [0.7 rgb Outer] [0.7 rgb Outer * 0.55] }] }
      scale 0.13
    }
    finish { emission 1 diffuse 0 }
  }
#end

// The head of the great arch, three tiles by two, with a rose of glass. It is shown at full light, so its stone is dark.
#macro Draw_gate_arch() Strip(1, 288, 192)
  Flat_Camera(3, 2)
  #local Dusk = Pale * <0.5, 0.38, 0.3>;
  #local Shift = 0.5;
  box { <0, 0, 0.1>, <3, 2, 0.2> pigment { rgb Dusk * 0.22 } }
  union {
    intersection {
      cylinder { <-Shift, 0, 0.05>, <-Shift, 0, 0.1>, 1.8 }
      cylinder { <Shift, 0, 0>, <Shift, 0, 0.2>, 1.8 }
      Pane(Ember * 0.7, Blood * 1.3)
    }
    #for (Side, -1, 1, 2)
      union {
        #for (I, 0, 10)
          object {
            Bevel_Box(<1.76, -0.112, -0.05>, <2, 0.112, 0.1>, 0.02) rotate z * (3.4 + 6.85 * I)
            translate <-Shift, 0, 0.002 * Side> pigment { rgb Dusk * Between(0.75, 1.2) }
          }
        #end
        torus { 1.72, 0.04 rotate x * 90 translate -x * Shift clipped_by { plane { -x, 0 } } }
        #for (I, 0, 1)
          #local Tall = 0.42 + 0.3 * I;
          object { Lancet(0.42, Tall + 0.06, -0.01, 0.1) translate <0.3 + 0.6 * I, 0, 0> }
          object { Lancet(0.3, Tall - 0.03, -0.02, 0.1) translate <0.3 + 0.6 * I, 0, 0> Pane(Sulphur, Ember) }
        #end
        object { Horned_Skull scale 0.14 translate <1.2, 1.66, 0> pigment { rgb Dusk } }
        scale <Side, 1, 1>
      }
    #end
    union {
      cylinder { 0, z * 0.1, 0.56 Pane(Sulphur + 0.25, Amber) }
      Ring(0, 0.58, 0.05)
      object { Sigil(0.07) scale 0.4 pigment { rgb Soot } }
      #for (I, 0, 11)
        cylinder { x * 0.4, x * 0.58, 0.018 rotate z * 30 * I pigment { rgb Soot } }
      #end
      translate y
    }
    cylinder { <-1.5, 0.02, -0.06>, <1.5, 0.02, -0.06>, 0.05 }
    pigment { rgb Dusk * 0.8 }
    translate x * 1.5
  }
#end
