// The weapons, in centimetres, for the player's hands and for the floor. A gun points along +z from its grip.

#declare Blued = Metal(Srgb(92, 98, 116), 0.3)
#declare Silver = Metal(Srgb(160, 164, 176), 0.6)
#declare Stock = texture {
  pigment { wrinkles color_map { [0.25 rgb Walnut * 0.35] [0.75 rgb Oak * 0.75] } scale <0.5, 0.5, 7> }
  finish { specular 0.25 roughness 0.03 }
}

#macro Worn(Finish)
  texture { Finish scale 50 }
#end

#macro Band(At, Radius, Thickness)
  torus { Radius, Thickness rotate x * 90 translate At }
#end

// Stands on the y axis, with its edge towards -x.
#macro Cleaver()
  union {
    #for (I, 0, 11)
      object { Hoop(I * 1.1 - 6, 1.1, 0.65) Glaze(Walnut * 0.5) }
    #end
    union {
      sphere { y * -8, 2.3 }
      Claw(y * 7.5, <-6, 6.5, 0>, <-8, 10.5, 0>, 1.4)
      Claw(y * 7.5, <5, 6.5, 0>, <6.5, 10, 0>, 1.4)
      Worn(Gold)
    }
    object { Human_Skull texture { Bone } scale 2.6 translate <0, 8.3, -0.8> }
    prism { -0.3, 0.3, 10, <-2.4, 8>, <2.4, 8>, <2.4, 26>, <3.8, 28>, <2.6, 29.5>, <3.6, 43>, <-3.4, 35>, <-4, 28>,
        <-2.6, 18>, <-2.4, 8>
            rotate x * -90 Worn(Gunmetal) }
    prism { -0.1, 0.1, 9, <-3.6, 8>, <1, 8>, <3.4, 42>, <3.9, 46>, <-4.6, 36.5>, <-5.8, 28>, <-4, 18>, <-3.7, 12>,
        <-3.6, 8>
            rotate x * -90 Worn(Silver) finish { emission 0.25 } }
    #for (I, 0, 4)
      object { Rune(I + 2) scale 3 translate <0, 14.5 + 4.3 * I, -0.3> Glow(Ember) }
    #end
  }
#end

// Charge, from 0 to 1, lights its chamber.
#macro Pistol(Charge)
  union {
    object { Taper(<0, 4.5, 0.5>, <0, 1, -1.5>, <0, -5, -1.5>, 1.5, 1.9) texture { Stock } }
    superellipsoid { <0.6, 0.6> scale <1.35, 3, 2> translate <0, 6.7, -0.2> Worn(Blued) }
    union { sphere { <-1.3, 5.6, -0.4>, 0.45 } sphere { <-1.2, 8, 0>, 0.35 } Worn(Gold) }
    Bevel_Box(<-0.8, 9, -1>, <0.8, 10.1, 9>, 0.25)
    Bevel_Box(<-1.1, 3.6, 0>, <1.1, 7, 10>, 0.4)
    cylinder { <0, 8.3, 7>, <0, 8.3, 22>, 1.3 }
    cylinder { <0, 6.1, 9>, <0, 6.1, 19>, 0.8 Worn(Blued) }
    cylinder { <0, 7, 1.4>, <0, 7, 7.2>, 2.2 Glow(Holy * (0.25 + Charge)) }
    #for (I, 0, 5)
      cylinder { <1.9, 0, 1.3>, <1.9, 0, 7.3>, 0.78 rotate z * (60 * I + 30) translate y * 7 Worn(Blued) }
    #end
    #for (I, 0, 3)
      object { Band(<0, 8.3, 11 + 2.8 * I>, 1.2, 0.22) Glow(Holy * (0.3 + Charge)) }
    #end
    union {
      Band(<0, 7, 1.4>, 2.35, 0.4) Band(<0, 7, 7.2>, 2.35, 0.4) Band(<0, 8.3, 21.5>, 1.3, 0.45)
      Taper(<0, 7.5, -1.8>, <0, 9.5, -2.4>, <0, 10, -4.2>, 0.6, 0.4)
      torus { 1.9, 0.25 rotate z * 90 translate <0, 2.6, 3.8> }
      box { <-0.2, 9, 19.5>, <0.2, 11, 21> }
      Worn(Brass)
    }
    Worn(Silver)
  }
#end

#macro Shell()
  union {
    cylinder { y * 1.5, y * 6.5, 1.05 Glaze(Crimson * 1.4) }
    union { cylinder { 0, y * 1.8, 1.1 } cylinder { 0, y * 0.3, 1.25 } Worn(Gold) }
  }
#end

// Its barrels drop Open degrees at the hinge.
#macro Shotgun(Open, Loaded)
  union {
    union {
      #for (Side, -1, 1, 2)
        difference { cone { <1.6 * Side, 3, 0>, 1.85, <1.4 * Side, 3, 44>, 1.5 }
                     cylinder { <1.6 * Side, 3, -1>, <1.6 * Side, 3, 6>, 1.15 texture { Void } } }
        union { #for (Z, 9, 43, 17) Band(<1.5 * Side, 3, Z>, 1.62, 0.3) #end Worn(Brass) }
        #if (Loaded) object { Shell() rotate x * 90 translate <1.6 * Side, 3, -2> } #end
      #end
      box { <-0.4, 3, 0>, <0.4, 4.7, 44> Worn(Silver) }
      sphere { <0, 5.2, 43>, 0.5 Worn(Gold) }
      object { Bevel_Box(<-3.4, -1.2, 1>, <3.4, 2.6, 23>, 1.4) texture { Stock } }
      rotate x * Open translate <0, 3, 10> Worn(Blued)
    }
    object { Bevel_Box(<-3.4, 1.5, 3>, <3.4, 7.6, 10>, 1.1) Worn(Gunmetal) }
    #for (Side, -1, 1, 2)
      union {
        Taper(<2.2, 6, 4>, <2.2, 9.4, 4>, <2.2, 9.6, 1.5>, 0.7, 0.4)
        object { Sigil(0.13) scale 1.6 rotate y * 90 translate <3.4, 4.6, 6.5> }
        scale <Side, 1, 1> Worn(Brass)
      }
    #end
    object { Limb(<0, 7.6, 8.5>, 0.8, <0.4, 7.4, 2.5>, 0.5) Worn(Silver) }
    torus { 2, 0.25 rotate z * 90 translate <0, 0.6, 4.5> Worn(Brass) }
    union {
      Limb(<0, 4.5, 3>, 2.5, <0, 1, -6>, 2.1)
      cone { <0, 1, -6>, 2.1, <0, -2, -24>, 5 scale <0.6, 1, 1> }
      texture { Stock }
    }
  }
#end

// Points along +z.
#macro Rocket()
  union {
    cylinder { z * -8, z * 3, 2.2 Worn(Gunmetal) }
    object { Ellipsoid(z * 4, <3, 3, 6>) Glaze(Crimson * 1.3) }
    union { Band(z * 1, 2.5, 0.5) cone { z * 8.5, 1.8, z * 13, 0 } Worn(Gold) }
    #for (I, 0, 3)
      triangle { <2, 0, -2>, <2, 0, -8>, <5, 0, -10> rotate z * (90 * I + 20) Worn(Brass) }
    #end
  }
#end

// A hand cannon with a furnace in its breech and a horned skull at its mouth.
#macro Launcher(Heat)
  union {
    cone { z * -2, 5.6, z * 38, 4.6 }
    sphere { z * -2, 4.9 Glow(Ember * (0.35 + Heat)) }
    #for (I, 0, 5)
      torus { 4.9, 0.85 rotate x * 90 rotate y * 90 rotate z * 30 * I translate z * -2 }
    #end
    #for (I, 0, 3)
      object { Rune(I + 4) scale 3.4 rotate x * 90 translate <0, 5.45 - 0.1 * I, 2 + 4.2 * I> rotate z * 35
          Glow(Ember * (0.7 + Heat)) }
    #end
    union {
      sphere { z * -7.6, 1.7 }
      cone { z * 36, 4.8, z * 45, 7 }
      Band(z * 45, 6.8, 0.9)
      #for (Z, -2, 35, 18)
        cylinder { z * (Z - 1.2), z * (Z + 1.2), 6.1 - Z / 40 }
        #for (I, 0, 11) sphere { <6 - Z / 40, 0, Z>, 0.65 rotate z * 30 * I Worn(Silver) } #end
      #end
      Worn(Brass)
    }
    object { Horned_Skull texture { Bone } scale 3.4 rotate y * 180 translate <0, 6.5, 38> }
    object { Limb(<0, -4, 3>, 1.8, <0, -14, 0>, 1.9) texture { Stock } }
    object { Limb(<-4, -1, 23>, 1.6, <-14, -3, 23>, 1.6) texture { Stock } }
    Worn(Blued)
  }
#end
