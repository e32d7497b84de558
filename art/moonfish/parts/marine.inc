// The marine, built with gear.inc, in metres and facing -z.

#macro Helmet()
  union {
    Ellipsoid(0, <0.175, 0.18, 0.19>)
    sphere {
      0, 1 scale <0.148, 0.112, 0.15> translate <0, 0.005, -0.062>
      pigment {
        slope { <-0.4, 1, -0.3> } color_map { [0.3 rgb Signal * 0.25] [0.62 rgb Ochre * 0.8] [0.9 rgb Amber * 1.2] }
      }
      finish { emission 0.45 diffuse 0.4 specular 1 roughness 0.004 }
    }
    object { Bevel_Box(<-0.07, -0.17, -0.19>, <0.07, -0.09, 0>, 0.025) texture { Carbon } }
    torus { 0.165, 0.03 rotate z * 90 scale <1, 1, 1.05> clipped_by { plane { -y, -0.09 } } texture { Trim } }
    cylinder { x * -0.195, x * 0.195, 0.06 texture { Carbon } }
    cylinder { x * -0.2, x * 0.2, 0.025 Glow(Teal * 1.5) }
    texture { Armour }
  }
#end

#macro Armoured_Limb(From, To, Radius)
  object { Limb(From, Radius * 0.82, To, Radius * 0.7) texture { Rubber } }
  Limb(Mix(From, To, 0.3), Radius * 1.08, Mix(From, To, 0.72), Radius * 0.95)
  cylinder { Mix(From, To, 0.68), Mix(From, To, 0.8), Radius * 1.02 texture { Carbon } }
#end

// Hands, Knees and Feet are arrays of two points: his right, then his left. The head turns by Glance.
#macro Marine(Hip, Lean, Glance, Hands, Knees, Feet)
  union {
    union {
      object { Ellipsoid(y * 0.14, <0.18, 0.22, 0.14>) texture { Rubber } }
      Bevel_Box(<-0.25, 0.24, -0.19>, <0.25, 0.62, 0.16>, 0.09)
      object { Bevel_Box(<-0.1, 0.35, -0.21>, <0.1, 0.5, 0>, 0.02) texture { Carbon } }
      box { <-0.07, 0.43, -0.213>, <0.07, 0.46, 0> Glow(Teal * 1.5) }
      torus { 0.17, 0.04 scale <1.1, 1, 0.85> translate y * 0.05 texture { Carbon } }
      #for (Pouch, 0, 5)
        object { Bevel_Box(<-0.045, -0.03, 0.14>, <0.045, 0.1, 0.215>, 0.015) rotate y * (60 * Pouch + 30) }
      #end
      object { Bevel_Box(<-0.2, 0.18, 0.14>, <0.2, 0.66, 0.33>, 0.045) texture { Casing } }
      box { <-0.025, 0.28, 0.3>, <0.025, 0.56, 0.335> Glow(Teal * 1.5) }
      #for (Side, -1, 1, 2)
        object { Limb(<0.12 * Side, 0.26, 0.33>, 0.06, <0.12 * Side, 0.54, 0.33>, 0.06) texture { Trim } }
      #end
      cylinder { <0.16, 0.6, 0.25>, <0.17, 1.05, 0.27>, 0.007 texture { Chrome } }
      torus { 0.14, 0.04 translate y * 0.63 texture { Carbon } }
      object { Helmet() rotate Glance translate <0, 0.79, -0.02> }
      rotate x * -Lean translate Hip
    }
    #for (I, 0, 1)
      #local Side = 2 * I - 1;
      #local Shoulder = Hip + vrotate(<0.31 * Side, 0.52, 0>, x * -Lean);
      #local Elbow = Mix(Shoulder, Hands[I], 0.5) + <0.1 * Side, -0.09, 0.07>;
      Ellipsoid(Shoulder + y * 0.02, <0.145, 0.13, 0.15>)
      torus { 0.135, 0.022 rotate z * -22 * Side translate Shoulder texture { Trim } }
      Armoured_Limb(Shoulder, Elbow, 0.085) Armoured_Limb(Elbow, Hands[I], 0.08)
      object { Bevel_Box(<-0.06, -0.06, -0.06>, <0.06, 0.06, 0.06>, 0.035) translate Hands[I] texture { Leather } }
      Armoured_Limb(Hip + <0.11 * Side, -0.04, 0>, Knees[I], 0.12) Armoured_Limb(Knees[I], Feet[I] + y * 0.1, 0.105)
      sphere { Knees[I] - z * 0.04, 0.088 texture { Casing } }
      object { Bevel_Box(<-0.09, 0, -0.21>, <0.09, 0.15, 0.1>, 0.04) translate Feet[I] texture { Carbon } }
    #end
    texture { Armour }
  }
#end

#macro Pair(Right, Left)
  array[2] { Right, Left }
#end

#macro Marine_Standing(Glance, Right_Hand, Left_Hand)
  Marine(y * 0.92, 0, Glance, Pair(Right_Hand, Left_Hand), Pair(<-0.18, 0.5, -0.08>, <0.18, 0.5, -0.02>),
      Pair(<-0.22, 0, -0.06>, <0.22, 0, 0.08>))
#end

#macro Marine_Kneeling(Glance)
  Marine(y * 0.55, 20, Glance, Pair(<-0.3, 0.64, -0.45>, <0.55, 0.9, -0.5>),
      Pair(<-0.18, 0.52, -0.44>, <0.16, 0.1, -0.1>), Pair(<-0.2, 0, -0.42>, <0.16, 0, 0.4>))
#end

// Seated on a crate, with a rod whose tip is at Seated_Tip.
#declare Seated_Tip = <0, 0.82, -0.5> + vrotate(<0, 1.35, -0.14>, x * -48) * 1.7;
#macro Marine_Fishing()
  union {
    Marine(y * 0.56, 6, <6, 0, 0>, Pair(<-0.05, 0.72, -0.38>, <0.04, 0.86, -0.53>),
        Pair(<-0.2, 0.56, -0.46>, <0.2, 0.54, -0.46>), Pair(<-0.2, 0, -0.5>, <0.22, 0, -0.66>))
    object { Rod(0, <0, 1.35, -0.14>, 0, 1.3) scale 1.7 rotate x * -48 translate <0, 0.82, -0.5> }
  }
#end
