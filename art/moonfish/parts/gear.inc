// The marine's gloves, guns and tackle, in metres. Whatever is held has its grip on the origin and points along +z.

// Paint that is worn through to the metal in specks and scratches.
#macro Worn(Colour)
  texture {
    pigment {
      wrinkles scale <0.02, 0.02, 0.05>
      color_map { [0.17 rgb Silver] [0.2 rgb Colour * 0.5] [0.4 rgb Colour * 0.85] [0.8 rgb Colour * 1.1] }
    }
    normal { bumps 0.06 scale 0.004 } finish { specular 0.35 roughness 0.03 brilliance 1.3 }
  }
#end

#declare Armour = Worn(Olive)
#declare Leather = Mottle(Srgb(74, 66, 58), Srgb(112, 100, 84), 0.02, 0.12)
#declare Casing = Worn(Srgb(196, 198, 196))
#declare Trim = Worn(Signal)

// A right hand closed round the y axis, with its arm reaching back to Elbow.
#macro Glove(Elbow)
  #local Wrist = <0.028, -0.018, -0.062>;
  union {
    blob {
      threshold 0.5 Lump(<0.03, 0, -0.012>, <0.019, 0.046, 0.042>) Lump(<0.008, 0, -0.038>, <0.028, 0.036, 0.022>)
      Sinew(<0.024, -0.008, -0.03>, Wrist, 0.026)
    }
    #for (Finger, 0, 3)
      #local Joints = array[4] { <0.034, 0, 0.018>, <0.004, 0, 0.037>, <-0.025, 0, 0.02>, <-0.029, 0, -0.004> }
      union {
        #for (Bone, 0, 2) Limb(Joints[Bone], 0.0122, Joints[Bone + 1], 0.0108) #end
        sphere { Joints[0] + x * 0.005, 0.0118 texture { Armour } }
        cylinder { Mix(Joints[1], Joints[2], 0.25), Mix(Joints[1], Joints[2], 0.75), 0.0128 texture { Armour } }
        translate y * (0.033 - 0.023 * Finger)
      }
    #end
    Limb(<0.005, 0.02, -0.04>, 0.019, <-0.021, 0.042, -0.025>, 0.014)
    Limb(<-0.021, 0.042, -0.025>, 0.014, <-0.026, 0.052, 0.008>, 0.0115)
    cylinder { <-0.001, 0.028, -0.037>, <-0.017, 0.039, -0.028>, 0.0185 texture { Armour } }
    object { Bevel_Box(<0.04, -0.032, -0.04>, <0.054, 0.034, 0.008>, 0.006) texture { Armour } }
    union {
      #for (Fold, 0, 2) torus { 0.027, 0.006 translate y * 0.011 * Fold texture { Rubber } } #end
      cylinder { y * 0.03, y * 0.048, 0.038 texture { Trim } }
      cone { y * 0.05, 0.037, y * 0.17, 0.049 } cone { y * 0.18, 0.046, y * vlength(Elbow - Wrist), 0.06 }
      torus { 0.046, 0.007 translate y * 0.175 texture { Carbon } }
      #for (Side, 0, 3)
        union {
          Bevel_Box(<-0.016, 0.07, 0.03>, <0.016, 0.15, 0.05>, 0.005)
          box { <-0.008, 0.085, 0.04>, <0.008, 0.1, 0.051> Glow(Teal * 1.4) } texture { Carbon } rotate y * 90 * Side
        }
      #end
      texture { Armour } Along(Elbow - Wrist) translate Wrist
    }
    texture { Leather }
  }
#end

#macro Slab(Half_Width, Bottom, Top, Back, Front, Finish)
  object {
    Bevel_Box(<-Half_Width, Bottom, Back>, <Half_Width, Top, Front>, min(Half_Width, (Top - Bottom) / 2) * 0.35)
    texture { Finish }
  }
#end

#macro Light_Strip(Half_Width, Height, Back, Front, Colour)
  box { <-Half_Width, Height - 0.0028, Back>, <Half_Width, Height + 0.0028, Front> Glow(Colour * 1.5) }
#end

#macro Screws(Half_Width, Height, Back, Front)
  #for (Along_Gun, Back, Front, 0.04)
    cylinder { <-Half_Width, Height, Along_Gun>, <Half_Width, Height, Along_Gun>, 0.003 texture { Chrome } }
  #end
#end

// A gauge that faces the shooter.
#macro Gauge(Height, Back, Colour)
  Slab(0.016, Height - 0.014, Height + 0.014, Back - 0.004, Back + 0.01, Rubber)
  #for (Bar, 0, 3)
    box {
      0, <0.004, 0.006 + 0.004 * Bar, 0.01> translate <0.006 * Bar - 0.011, Height - 0.009, Back - 0.005>
      Glow(Colour * 1.5)
    }
  #end
#end

#macro Handle()
  object { Bevel_Box(<-0.015, -0.06, -0.022>, <0.015, 0.06, 0.022>, 0.007) rotate x * 12 texture { Rubber } }
  torus { 0.02, 0.003 rotate z * 90 translate <0, 0.035, 0.045> texture { Carbon } }
#end

#macro Sights(Height, Back, Front)
  #for (Side, -1, 1, 2)
    box { <0.004 * Side, Height, Back>, <0.012 * Side, Height + 0.01, Back + 0.008> texture { Carbon } }
    sphere { <0.008 * Side, Height + 0.006, Back>, 0.0024 Glow(Teal * 2) }
  #end
  box { <-0.002, Height - 0.012, Front - 0.012>, <0.002, Height + 0.012, Front> Glow(Signal) }
#end

#declare Pistol_Muzzle = <0, 0.078, 0.2>;
#macro Pistol(Recoil)
  union {
    Handle()
    Slab(0.016, 0.042, 0.068, -0.04, 0.15, Carbon)
    cylinder { <0, 0.078, 0>, Pistol_Muzzle - z * 0.015, 0.011 texture { Chrome } }
    union {
      Slab(0.02, 0.062, 0.1, -0.045, 0.16, Casing) Slab(0.0208, 0.061, 0.101, 0.11, 0.135, Trim)
      Light_Strip(0.0205, 0.08, 0.015, 0.1, Teal)
      #for (Groove, 0, 4) Slab(0.021, 0.066, 0.095, -0.036 + 0.009 * Groove, -0.032 + 0.009 * Groove, Carbon) #end
      Slab(0.011, 0.068, 0.092, -0.048, 0.1, Carbon) Slab(0.007, 0.09, 0.102, -0.03, 0.105, Carbon)
      Sights(0.1, -0.042, 0.155)
      translate z * -0.022 * Recoil
    }
  }
#end

#declare Rifle_Muzzle = <0, 0.085, 0.53>;
#macro Rifle()
  union {
    Handle()
    Slab(0.026, 0.045, 0.118, -0.07, 0.2, Armour) Slab(0.022, 0.052, 0.112, 0.2, 0.39, Casing)
        Slab(0.027, 0.044, 0.119, 0.17, 0.2, Trim)
    Slab(0.016, 0.04, 0.08, -0.24, -0.07, Carbon) Slab(0.02, -0.02, 0.11, -0.27, -0.23, Rubber)
    object {
      Bevel_Box(<-0.015, -0.12, -0.03>, <0.015, 0, 0.03>, 0.006) rotate x * -14 translate <0, 0.055, 0.12>
      texture { Carbon }
    }
    #for (Rail, 0, 16) Slab(0.011, 0.11, 0.126, -0.02 + 0.022 * Rail, -0.007 + 0.022 * Rail, Carbon) #end
    #for (Vent, 0, 5) Slab(0.0228, 0.07, 0.098, 0.22 + 0.027 * Vent, 0.234 + 0.027 * Vent, Rubber) #end
    Slab(0.0275, 0.066, 0.098, -0.02, 0.14, Carbon)
    #for (Cell, 0, 4) Light_Strip(0.0282, 0.082, 0.028 * Cell - 0.008, 0.028 * Cell + 0.012, Amber) #end
    cylinder { <0, 0.085, 0.3>, Rifle_Muzzle, 0.01 texture { Chrome } }
    cylinder { Rifle_Muzzle - z * 0.06, Rifle_Muzzle, 0.017 texture { Carbon } }
    Slab(0.0268, 0.044, 0.119, -0.045, -0.035, Carbon) Slab(0.0268, 0.044, 0.06, -0.04, 0.17, Carbon)
    Screws(0.0275, 0.104, -0.02, 0.15) Screws(0.028, 0.054, -0.02, 0.15) Gauge(0.098, -0.07, Amber)
    Sights(0.125, -0.04, 0.385)
  }
#end

#declare Sniper_Muzzle = <0, 0.075, 0.8>;
#macro Sniper()
  union {
    Handle()
    Slab(0.021, 0.04, 0.1, -0.1, 0.22, Casing) Slab(0.018, 0.04, 0.078, 0.22, 0.44, Carbon)
        Slab(0.022, 0.039, 0.101, 0.16, 0.2, Trim)
    Slab(0.017, 0.03, 0.085, -0.3, -0.1, Carbon) Slab(0.019, -0.035, 0.1, -0.33, -0.28, Rubber)
        Slab(0.014, -0.01, 0.05, 0.08, 0.15, Carbon)
    Slab(0.0218, 0.06, 0.08, -0.05, 0.15, Carbon) Light_Strip(0.0224, 0.07, -0.04, 0.14, Azure)
    Screws(0.022, 0.088, -0.04, 0.14) Slab(0.0218, 0.039, 0.101, -0.075, -0.06, Trim)
    object { Limb(<0, 0.09, -0.02>, 0.004, <-0.04, 0.08, -0.03>, 0.007) texture { Chrome } }
    cylinder { <0, 0.075, 0.2>, Sniper_Muzzle, 0.011 texture { Chrome } }
    #for (Coil, 0, 5) object { Ring(<0, 0.075, 0.46 + 0.04 * Coil>, 0.015, 0.005) Glow(Azure * 1.6) } #end
    Slab(0.019, 0.06, 0.09, 0.73, 0.8, Carbon)
    union {
      cylinder { z * -0.02, z * 0.16, 0.016 } cone { z * 0.15, 0.016, z * 0.2, 0.028 }
          cylinder { z * 0.2, z * 0.25, 0.028 }
      cone { z * -0.06, 0.024, z * -0.01, 0.018 } Ring(z * -0.06, 0.022, 0.004)
      cylinder { <-0.03, 0, 0.07>, <0.03, 0, 0.07>, 0.01 }
          cylinder { z * 0.07, <0, 0.03, 0.07>, 0.011 texture { Trim } }
      Slab(0.008, -0.04, 0, 0, 0.02, Carbon) Slab(0.008, -0.04, 0, 0.12, 0.14, Carbon)
      object { Ellipsoid(z * -0.06, <0.02, 0.02, 0.007>) Jewel(Azure) }
      texture { Carbon } translate y * 0.135
    }
  }
#end

// Rods by Grade: salvaged aerial, carbon and gold. One runs up the y axis from the hand; its tip is pulled to Tip.
#macro Rod(Grade, Tip, Crank, Stoutness)
  #local Shafts = array[3] { Silver * 1.5, Ruby * 0.8, Amber }
  #local Bindings = array[3] { Signal, Ivory, Teal * 1.5 }
  #local Bend = y * vlength(Tip) * 0.72;
  union {
    object { Limb(y * -0.2, 0.017, y * 0.15, 0.015) Mottle(Oak, Sandstone * 1.2, 0.008, 0) }
    cylinder { y * 0.15, y * 0.17, 0.017 texture { Chrome } }
    object { Taper(y * 0.15, Bend, Tip, 0.0095 * Stoutness, 0.0036 * Stoutness) Alloy(Shafts[Grade]) }
    #local Last = <-0.045, 0.11, -0.02>;
    #for (Guide, 1, 5)
      #local At = Curve(y * 0.15, Bend, Tip, Guide / 5);
      cylinder {
        Curve(y * 0.15, Bend, Tip, Guide / 5 - 0.025), At, (0.012 - 0.0011 * Guide) * Stoutness Glaze(Bindings[Grade])
      }
      #local Eye = At - x * (0.024 - 0.0036 * Guide);
      torus { 0.014 - 0.0012 * Guide, 0.0024 translate Eye texture { Chrome } }
      cylinder { Last, Eye, 0.0012 Glow(Foam * 0.8) }
      #local Last = Eye;
    #end
    union {
      cylinder {
        x * -0.02, x * 0.02, 0.027 pigment { gradient x color_map { [0 rgb Teal * 0.5] [1 rgb Foam] } scale 0.005 }
      }
      #for (Side, -1, 1, 2)
        cylinder { x * 0.02 * Side, x * 0.028 * Side, 0.038 Alloy(Shafts[Grade]) }
        torus { 0.036, 0.004 rotate z * 90 translate x * 0.027 * Side texture { Carbon } }
      #end
      union {
        cylinder { 0, x * -0.04, 0.009 } Limb(x * -0.04, 0.006, <-0.04, 0.042, 0>, 0.005)
        object { Limb(<-0.04, 0.042, 0>, 0.007, <-0.068, 0.042, 0>, 0.011) texture { Trim } }
        rotate x * Crank texture { Chrome }
      }
      scale Stoutness translate <-0.012, 0.115, -0.04>
    }
  }
#end

// One unit across.
#macro Float()
  union {
    sphere {
      0, 0.5 pigment { gradient y color_map { [0.56 rgb 1] [0.56 rgb Ruby] } translate y * -0.5 }
      finish { emission 0.35 specular 0.6 }
    }
    cylinder { y * -0.8, y * 1.1, 0.075 Glaze(Ivory) }
    sphere { y * 1.15, 0.18 Jewel(Amber * 1.6) }
  }
#end
