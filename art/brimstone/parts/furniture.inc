// Things that stand both in the levels and on the screens.

#macro Fire_Bowl(Radius, Colours, Colour)
  union {
    object { Ellipsoid(0, <1, 0.6, 1>) clipped_by { plane { y, 0 } } }
    object { Hoop(0, 1, 0.09) texture { Brass } }
    #for (I, 0, 9)
      object { Claw(<0.8, -0.35, 0>, <1.35, -0.1, 0>, <1.15, 0.55, 0>, 0.11) rotate y * 36 * (I + 0.5) }
    #end
    object { Ellipsoid(0, <0.9, 0.2, 0.9>) Glow(Colour * 0.7) }
    object { Blaze(2.3, 3, Colours) translate <0, -0.3, -0.4> }
    texture { Iron scale 8 } scale Radius
  }
#end

#macro Brazier(Colours, Colour)
  object { Fire_Bowl(0.125, Colours, Colour) translate y * 0.4 }
  union {
    #for (Leg, 0, 2)
      union {
        Taper(<0.08, 0.35, 0>, <-0.03, 0.2, 0>, <0.13, 0.02, 0>, 0.014, 0.016)
        Ellipsoid(<0.14, 0.014, 0>, <0.03, 0.016, 0.022>)
        rotate y * (120 * Leg - 90)
      }
    #end
    texture { Iron }
  }
  object { Human_Skull texture { Bone } scale 0.05 translate <0, 0.22, -0.04> }
  Firelight(<0, 0.42, -0.3>, Colour * 1.5, 0.3)
#end

#macro Bone_Heap(Radius, Height, Skulls)
  cone { 0, Radius * 0.85, y * Height * 0.9, 0.02 Mottle(Soot, Old_Bone * 0.2, 0.03, 0) }
  #for (I, 0, Skulls - 1)
    #local Out = sqrt(I / Skulls);
    #local At = vrotate(x * Radius * Out, y * mod(I * 68.75, 180)) + y * (Height * (1 - Out) + 0.045);
    object {
      Human_Skull Mottle(Old_Bone * 0.35, Old_Bone * Between(0.6, 1), 0.6, 0.1) scale 0.056
      rotate <Between(-10, 25), Between(-40, 40), Between(-25, 25)> translate At
    }
    #if (mod(I, 2))
      Long_Bone(At + <Between(-0.1, 0), -0.04, -0.05>, At + <Between(0.05, 0.12), Between(-0.04, 0.04), 0>, 0.008)
    #end
  #end
#end

#macro Cuirass()
  union {
    Ellipsoid(y * 0.17, <0.095, 0.095, 0.07>)
    cone { y * 0.06, 0.062, y * 0.15, 0.088 scale <1, 1, 0.72> }
    #for (I, 0, 2)
      union { cone { y * 0.025, 0.062, 0, 0.074 } object { Hoop(0, 0.073, 0.004) texture { Gold } }
              scale <1 + 0.09 * I, 1, 0.75> translate y * (0.046 - 0.02 * I) }
      #for (Side, -1, 1, 2)
        union {
          object { Ellipsoid(0, <0.05, 0.038, 0.05>) clipped_by { plane { -y, 0 } } }
          object { Hoop(0, 0.049, 0.004) texture { Gold } }
          rotate z * -(25 + 15 * I) translate <0.095 + 0.012 * I, 0.225 - 0.022 * I, 0> scale <Side, 1, 1>
        }
      #end
    #end
    object { Hoop(0.258, 0.036, 0.009) texture { Gold } }
    object { Star(4, 0.05, 0.016) scale <1, 1, 0.01> translate <0, 0.17, -0.068> texture { Gold } }
    sphere { <0, 0.17, -0.074>, 0.013 Jewel(Holy) }
    Metal(Srgb(150, 176, 214), 0.45)
  }
#end
