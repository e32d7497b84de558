// For the shop and the HUD.
#include "gear.inc"
#include "fish.inc"
#include "landscape.inc"
#include "raiders.inc"

#macro Hook()
  union {
    Ring(<0.1, 0.42, 0>, 0.045, 0.016)
    Taper(<0.1, 0.38, 0>, <0.1, 0, 0>, <0.12, -0.22, 0>, 0.02, 0.02)
        Taper(<0.12, -0.22, 0>, <0.1, -0.44, 0>, <-0.08, -0.44, 0>, 0.02, 0.02)
    Taper(<-0.08, -0.44, 0>, <-0.27, -0.42, 0>, <-0.24, -0.2, 0>, 0.02, 0.018)
        cone { <-0.23, -0.23, 0>, 0.045, <-0.23, -0.06, 0>, 0 }
    texture { Chrome }
  }
#end

#macro Grub()
  union {
    Hook()
    #for (I, 0, 17)
      sphere {
        <0.1 + 0.19 * sin(I / 2.3), 0.27 - 0.03 * I, -0.08 * cos(I / 2.3)>, 0.078 - 0.0005 * pow(I - 8, 2)
        Glaze(Srgb(246, 150, 150) * (0.75 + 0.25 * mod(I, 2)))
      }
    #end
  }
#end

#macro Shrimp()
  union {
    Hook()
    #for (I, 0, 7)
      union {
        object { Ellipsoid(y * 0.2, <0.08, 0.115 - 0.01 * I, 0.1>) Jewel(Teal * 1.5) }
        cone { y * 0.14, 0.014, <-0.03, 0.02, 0>, 0.006 Glow(Foam) }
        rotate z * (40 - 26 * I) translate <0.08, 0.03, -0.1>
      }
    #end
    cone { <-0.06, 0.18, -0.1>, 0.11, <-0.33, 0.1, -0.1>, 0.02 Jewel(Teal * 1.5) }
    sphere { <-0.17, 0.19, -0.2>, 0.032 Glaze(0) }
    cone { <0.2, -0.14, -0.1>, 0.03, <0.04, -0.24, -0.1>, 0.09 Jewel(Foam) }
    #for (I, 0, 1)
      object { Claw(<-0.28, 0.13, 0>, <-0.55, 0.4, 0>, <-0.1 - 0.15 * I, 0.36 + 0.1 * I, 0>, 0.014) Glow(Foam) }
    #end
  }
#end

#macro Star_Lure()
  union {
    Hook()
    #for (I, 0, 4)
      cone {
        0, 0.14, y * 0.33, 0 scale <1, 1, 0.5> rotate z * (72 * I + 8) translate <0.1, 0.08, -0.1> pigment { rgb Amber }
        finish { emission 0.25 specular 0.8 }
      }
      object {
        Claw(<0.1, 0, 0.05>, <0.15 + 0.05 * I, -0.2, 0.05>, <0.17 + 0.07 * I, -0.46 + 0.05 * I, 0.05>, 0.04) Glow(Venom)
      }
    #end
    sphere { <0.1, 0.08, -0.15>, 0.075 Jewel(Ruby) }
  }
#end

#macro Rounds(Number, Length, Colour)
  union {
    #for (I, 0, Number - 1)
      union {
        cylinder { y * -0.5, y * 0.12, 0.1 Alloy(Amber * 0.8) } Hoop(-0.47, 0.095, 0.02) Hoop(0.12, 0.09, 0.02)
        object { Ellipsoid(y * 0.14, <0.088, 0.34, 0.088>) Jewel(Colour) }
        texture { Chrome } scale <1, Length, 1> translate x * 0.23 * (I - (Number - 1) / 2)
      }
    #end
    rotate <-12, 0, -10>
  }
#end

#macro First_Aid()
  union {
    object { Bevel_Box(<-0.42, -0.33, -0.14>, <0.42, 0.27, 0.14>, 0.06) Glaze(Enamel * 1.2) }
    object { Ring(y * 0.27, 0.13, 0.03) texture { Carbon } }
    union {
      box { <-0.2, -0.1, -0.16>, <0.2, 0.04, 0> } box { <-0.07, -0.23, -0.16>, <0.07, 0.17, 0> } Glaze(Emerald * 0.7)
    }
    rotate <-10, 18, 0>
  }
#end

#macro Heart()
  union {
    #for (Side, -1, 1, 2) Limb(<0.19 * Side, 0.15, 0>, 0.25, y * -0.38, 0.03) #end
    scale <1, 1, 0.5> pigment { rgb Ruby } finish { emission 0.2 specular 0.7 roughness 0.02 }
  }
#end

#macro Coin()
  union {
    cylinder { 0, z * 0.08, 0.4 pigment { rgb Ochre * 0.7 } } Ring(0, 0.4, 0.04)
    difference { cylinder { z * -0.04, z * 0.01, 0.27 } cylinder { <0.13, 0.06, -1>, <0.13, 0.06, 1>, 0.22 } }
    pigment { rgb Amber } finish { emission 0.2 specular 0.6 } rotate y * 20
  }
#end

#macro Draw_icons() Reel(14, 64, 64)
  Look(64, 64, 1.02, 0, 0)
  #switch (Frame)
    #case (0) Grub() #break
    #case (1) Shrimp() #break
    #case (2) Star_Lure() #break
    #case (3) Rounds(3, 0.6, Teal) #break
    #case (4) Rounds(4, 0.8, Signal) #break
    #case (5) Rounds(2, 0.97, Azure) #break
    #case (6) First_Aid() #break
    #case (7) Heart() #break
    #case (8) Coin() #break
    #case (9) object { Perch() scale 0.98 rotate z * -25 translate y * -0.04 } #break
    #case (10) object { Gazer() translate y * -0.58 scale 0.82 } #break
    #case (11) object { Float() scale 0.44 translate y * -0.1 rotate z * -25 } #break
    #case (12) Hook() #break
    #else object { Moonfish() scale 0.86 translate x * -0.03 }
  #end
#end

// Three rods, then the pistol, the rifle and the sniper rifle.
#macro Draw_wares() Reel(6, 160, 64)
  Look(160, 64, 0.4, 0, 0)
  #switch (Frame)
    #range (0, 2) object { Rod(Frame, <0, 0.75, 0.16>, 40, 1.7) rotate y * 70 rotate z * -70
        translate <-0.28, -0.08, 0> } #break
    #case (3) object { Pistol(0) translate <0, -0.024, -0.07> rotate y * 84 scale 2.1 } #break
    #case (4) object { Rifle() translate <0, -0.05, -0.13> rotate y * 86 scale 1.2 } #break
    #else object { Sniper() translate <0, -0.05, -0.235> rotate y * 88 scale <0.87, 1.15, 1> }
  #end
#end
