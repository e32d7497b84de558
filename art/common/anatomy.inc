// Flesh and bone. Lump, Sinew and Muscle go inside `blob { threshold 0.5 ... }`, and their sizes are the skin's.

#macro Lump(Centre, Radii)
  sphere { 0, 1.3, 3 scale Radii translate Centre }
#end

#macro Hollow(Centre, Radii)
  sphere { 0, 1.3, -6 scale Radii translate Centre }
#end

#macro Sinew(From, To, Radius)
  cylinder { From, To, Radius * 1.3, 3 }
#end

// Turns the y axis along Way.
#macro Along(Way)
  #local Y = vnormalize(Way);
  #local X = vnormalize(vcross(Y, <0.011, 0.017, 1>));
  #local Z = vcross(X, Y);
  matrix <X.x, X.y, X.z, Y.x, Y.y, Y.z, Z.x, Z.y, Z.z, 0, 0, 0>
#end

#macro Muscle(From, To, Radius)
  sphere { 0, 1.3, 3 scale <Radius, vlength(To - From) * 0.55, Radius> Along(To - From) translate (From + To) / 2 }
#end

#macro Curve(From, Bend, To, T)
  (From * (1 - T) * (1 - T) + Bend * 2 * T * (1 - T) + To * T * T)
#end

// A curved taper, from one radius to another.
#macro Taper(From, Bend, To, First, Last)
  union {
    #for (Piece, 0, 7)
      #local Here = Curve(From, Bend, To, Piece / 8);
      #local Radius = Mix(First, Last, Piece / 8);
      sphere { Here, Radius }
      cone { Here, Radius, Curve(From, Bend, To, (Piece + 1) / 8), Mix(First, Last, (Piece + 1) / 8) }
    #end
  }
#end

#macro Claw(From, Bend, To, Radius)
  Taper(From, Bend, To, Radius, Radius * 0.1)
#end

// Ridged, and paler towards its tip.
#macro Horn(From, Bend, To, Radius, Colour)
  union {
    #for (Piece, 0, 39)
      #local T = Piece / 40;
      sphere {
        Curve(From, Bend, To, T), Radius * (1.04 - T * sqrt(T)) * (1 + 0.07 * sin(Piece * 1.6))
        Glaze(Colour * Mix(<0.25, 0.17, 0.1>, 1, min(1, T * 1.8)))
      }
    #end
  }
#end

// A row of teeth round the front of a jaw, with a fang near each end. A negative Length points down.
#macro Teeth(Centre, Width, Depth, Length, Fang)
  union {
    #for (Tooth, -3.5, 3.5)
      #local Root = Centre + <Width * sin(Tooth * 0.36), 0, -Depth * cos(Tooth * 0.36)>;
      cone { Root, Width * 0.2, Root + y * Length * (abs(Tooth) = 2.5 ? Fang : 1), Width * 0.05 }
    #end
    pigment { rgb Ivory } finish { emission 0.15 }
  }
#end

// About two units tall, centred on the eyes. The jaw drops Gape degrees, and fangs are Fang times as long as teeth.
#macro Skull(Gape, Fang)
  union {
    difference {
      blob {
        threshold 0.5
        Lump(<0, 0.28, 0.12>, <0.7, 0.66, 0.84>)
        Lump(<0, -0.36, -0.38>, <0.37, 0.27, 0.36>)
        #for (Side, -1, 1, 2)
          Muscle(<0.03 * Side, 0.08, -0.72>, <0.62 * Side, 0.3, -0.48>, 0.11)
          Muscle(<0.3 * Side, -0.3, -0.6>, <0.68 * Side, -0.14, -0.15>, 0.14)
          Sinew(<0.58 * Side, -0.18, -0.4>, <0.58 * Side, 0.2, -0.42>, 0.07)
          Hollow(<0.84 * Side, 0.1, -0.12>, <0.17, 0.25, 0.25>)
        #end
      }
      #for (Side, -1, 1, 2)
        sphere {
          0, 1 scale <0.23, 0.18, 0.42> rotate z * 20 * Side translate <0.31 * Side, -0.03, -0.66> texture { Void }
        }
        sphere {
          0, 1 scale <0.06, 0.13, 0.3> rotate z * 20 * Side translate <0.045 * Side, -0.29, -0.72> texture { Void }
        }
      #end
    }
    object { Teeth(<0, -0.53, -0.36>, 0.34, 0.35, -0.19, Fang) }
    object { Ellipsoid(<0, -0.55, -0.12>, <0.33, 0.28, 0.36>) texture { Void } }
    union {
      #for (Side, -1, 1, 2)
        Taper(<0.52 * Side, 0, 0>, <0.5 * Side, -0.5, -0.05>, <0.36 * Side, -0.56, -0.36>, 0.08, 0.13)
        Taper(<0.36 * Side, -0.56, -0.36>, <0.26 * Side, -0.62, -0.64>, <-0.03 * Side, -0.63, -0.64>, 0.13, 0.13)
      #end
      object { Teeth(<0, -0.56, -0.33>, 0.32, 0.35, 0.17, 1 + (Fang - 1) / 2) }
      rotate x * -Gape translate y * -0.26
    }
  }
#end

#declare Human_Skull = object { Skull(0, 1) }

#macro Eyes(Colour, Radius)
  union {
    #for (Side, -1, 1, 2)
      sphere { 0, Radius scale <1.25, 0.62, 0.8> rotate z * 24 * Side translate <0.3 * Side, -0.04, -0.55> }
    #end
    Glow(Colour)
  }
#end

// Bare, so that it can be of bone, stone or metal.
#declare Horned_Skull = union {
  Skull(14, 1.9)
  #for (Side, -1, 1, 2)
    Claw(<0.5 * Side, 0.55, 0>, <1.7 * Side, 0.6, -0.1>, <1.15 * Side, 1.75, -0.3>, 0.28)
  #end
}

#macro Long_Bone(From, To, Radius)
  union {
    cylinder { From, To, Radius }
    #local Aside = vnormalize(vcross(To - From, z)) * Radius * 0.8;
    #for (Side, -1, 1, 2)
      sphere { From + Aside * Side, Radius * 1.35 }
      sphere { To + Aside * Side, Radius * 1.35 }
    #end
    texture { Bone scale 0.1 }
  }
#end

// A skeleton one unit tall that hangs by its wrists.
#macro Hanged_Bones()
  union {
    object { Human_Skull texture { Bone } scale 0.085 rotate <-12, 10, 16> translate <-0.015, 0.82, -0.04> }
    #for (I, 0, 11)
      sphere { y * (0.44 + 0.026 * I), 0.016 }
    #end
    #for (Side, -1, 1, 2)
      #for (Rib, 0, 4)
        #local Y = 0.71 - 0.036 * Rib;
        Taper(<0, Y, -0.04>, <(0.17 - 0.012 * pow(Rib - 2, 2)) * Side, Y - 0.04, -0.04>, <0.03 * Side, Y, 0.02>,
            0.009, 0.009)
      #end
      Long_Bone(<0.01 * Side, 0.735, -0.02>, <0.11 * Side, 0.75, 0>, 0.008)
      Long_Bone(<0.11 * Side, 0.75, 0>, <0.22 * Side, 0.84, 0>, 0.011)
      Long_Bone(<0.22 * Side, 0.84, 0>, <0.265 * Side, 0.98, 0>, 0.009)
      Ellipsoid(<0.045 * Side, 0.44, 0>, <0.04, 0.04, 0.02>)
      Long_Bone(<0.06 * Side, 0.41, 0>, <0.075 * Side, 0.23, -0.02>, 0.013)
      Long_Bone(<0.075 * Side, 0.22, -0.02>, <0.045 * Side, 0.05, 0>, 0.011)
      Limb(<0.045 * Side, 0.05, 0>, 0.012, <0.07 * Side, 0, -0.04>, 0.016)
    #end
    texture { Bone scale 0.1 }
  }
#end
