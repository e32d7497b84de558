// The monsters, built with fish.inc and landscape.inc. Each faces -z, is about one unit tall, and reads this pose:
#declare Step = 0; // radians through the walk
#declare Wind = 0; // 1 when about to strike
#declare Blow = 0; // 1 when striking
#declare Hurt = 0;
#declare Limp = 0; // 1 when dead
#declare Laden = false; // it carries a fish

#declare Gullet = texture { pigment { rgb Srgb(110, 14, 44) } finish { emission 0.3 diffuse 0.3 } }
#declare Fang = texture { pigment { rgb Ivory } finish { emission 0.3 } }
#declare Ichor = texture { pigment { rgb Srgb(150, 230, 40) } finish { emission 0.45 diffuse 0.5 specular 0.6 } }

// Skin that pales from the Back to the Belly.
#macro Hide(Back, Belly, Size)
  texture {
    pigment {
      slope { <0, -1, -0.55> }
      pigment_map {
        [0.58 wrinkles color_map { [0.3 rgb Back * 0.45] [0.62 rgb Back] } scale Size]
        [0.8 wrinkles color_map { [0.3 rgb Belly * 0.7] [0.6 rgb Belly] } scale Size]
      }
    }
    normal { granite 0.14 scale Size * 1.6 }
    finish { specular 0.22 roughness 0.025 brilliance 1.2 }
  }
#end

#macro Slit_Eye(At, Size, Turn, Colour)
  union {
    sphere { 0, 1 pigment { rgb Colour * (1 - 0.85 * Limp) } finish { emission 0.75 diffuse 0.4 specular 0.5 } }
    object { Ellipsoid(z * -0.72, <0.2, 0.66, 0.34>) pigment { rgb 0 } }
    scale Size * <1, 1 - 0.5 * Hurt, 1> rotate y * Turn translate At
  }
#end

// Teeth round the front of a jaw that is Radii.x wide and Radii.z long; Radii.y is their length.
#macro Tooth_Row(Centre, Radii, Number)
  #for (Tooth, -Number, Number)
    #local Root = Centre + <sin(1.5 * Tooth / Number), 0, -cos(1.5 * Tooth / Number)> * Radii;
    cone { Root, abs(Radii.y) * 0.36, Root + y * Radii.y * (1 + 0.35 * mod(abs(Tooth), 2)), 0 texture { Fang } }
  #end
#end

#macro Footfall(Side, Width, Stride)
  <Width * Side, max(0, sin(Step) * Side) * Stride * 0.6, cos(Step) * Side * Stride>
#end

#macro Toes(At, Size)
  #for (Toe, -1, 1)
    #local Knuckle = At + <0.9 * Toe, 0.6, -1.5> * Size;
    Limb(At + y * Size * 0.8, Size * 0.75, Knuckle, Size * 0.55)
    cone { Knuckle, Size * 0.5, Knuckle + <0.4 * Toe, -0.6, -1.5> * Size, 0 texture { Fang } }
  #end
#end

#macro Fingers(At, Size)
  #for (Finger, -1, 1)
    object {
      Claw(At, At + <Finger, 0.7, -1.6> * Size, At + <1.2 * Finger, -1, -2.4> * Size, Size * 0.42) texture { Fang }
    }
  #end
#end

// The thief: a long-eared runner with a whip of a tail.
#macro Snatcher()
  #local Hip = <0, 0.4 + 0.035 * abs(sin(Step)), 0.08>;
  #local Chest = Hip + <0, 0.13 + 0.05 * Wind, -0.17 + 0.1 * (Wind + Hurt) - 0.06 * Blow>;
  #local Neck = Chest + <0, 0.17 - 0.07 * Blow, -0.08 + 0.09 * Hurt - 0.08 * Blow>;
  #local Gape = 10 + 30 * max(Wind, Blow, Hurt);
  #local Hands = array[2]
  union {
    blob {
      threshold 0.5
      Lump(Hip, <0.1, 0.1, 0.12>) Lump(Chest, <0.115, 0.11, 0.11>) Sinew(Chest, Neck, 0.045)
      #for (Side, -1, 1, 2)
        #local Foot = Footfall(Side, 0.13, 0.2);
        #local Knee = Mix(Hip, Foot, 0.35) + <0.1 * Side, 0.03, -0.14>;
        #local Hock = Foot + <0, 0.15, 0.1>;
        Muscle(Hip + x * 0.07 * Side, Knee, 0.062) Sinew(Knee, Hock, 0.027) Sinew(Hock, Foot + y * 0.02, 0.02)
        #local Hand = Chest + (Laden ? <0.2 * Side, 0.42, 0> :
            <(0.2 + 0.1 * (Wind + Hurt) - 0.08 * Blow) * Side, -0.1 + 0.35 * (Wind + Hurt) + 0.08 * Blow,
              -0.17 - 0.17 * Blow - 0.07 * cos(Step) * Side>);
        #local Elbow = Mix(Chest, Hand, 0.5) + <0.13 * Side, -0.05, 0.05>;
        Muscle(Chest + x * 0.08 * Side, Elbow, 0.036) Sinew(Elbow, Hand, 0.021) Lump(Hand, 0.03)
        #local Hands[(Side + 1) / 2] = Hand;
      #end
    }
    #for (Side, -1, 1, 2)
      Toes(Footfall(Side, 0.13, 0.2), 0.028) Fingers(Hands[(Side + 1) / 2], 0.04)
    #end
    #local Tip = <0.22 * cos(Step), 0.72 - 0.3 * Limp, 0.56>;
    Taper(Hip, <0, 0.28, 0.55>, Tip, 0.06, 0.012)
    object { Crystal(0.2, Venom) translate Tip }
    #for (Spike, 0, 3)
      object { Crystal(0.17, Venom) rotate x * 40 translate Mix(Chest, Hip, Spike / 2.5) + y * 0.07 }
    #end
    union {
      blob {
        threshold 0.5
        Lump(y * 0.03, <0.135, 0.1, 0.115>) Lump(<0, -0.015, -0.11>, <0.1, 0.04, 0.09>)
        Muscle(<0.01, 0.075, -0.12>, <0.14, 0.135, -0.05>, 0.022)
            Muscle(<-0.01, 0.075, -0.12>, <-0.14, 0.135, -0.05>, 0.022)
      }
      Tooth_Row(<0, -0.04, -0.1>, <0.095, -0.036, 0.095>, 4)
      object { Ellipsoid(<0, -0.06, -0.04>, <0.085, 0.05, 0.08>) texture { Gullet } }
      union {
        Ellipsoid(<0, -0.02, -0.08>, <0.09, 0.025, 0.11>) Tooth_Row(z * -0.09, <0.08, 0.026, 0.085>, 3) rotate x * -Gape
        translate y * -0.065
      }
      #for (Side, -1, 1, 2)
        Slit_Eye(<0.072 * Side, 0.06, -0.082>, 0.048, -25 * Side, Amber)
        union {
          Ellipsoid(y * 0.14, <0.058, 0.17, 0.018>)
          object { Ellipsoid(<0, 0.14, -0.012>, <0.038, 0.13, 0.014>) pigment { rgb Venom } finish { emission 0.3 } }
          rotate <18 + 8 * sin(Step), 25 * Side, -(48 + 35 * Hurt) * Side> translate <0.1 * Side, 0.07, 0.02>
        }
      #end
      rotate x * 30 * Hurt translate Neck
    }
    #if (Laden)
      #declare Sway = 1.5 * cos(Step);
      object { Perch() scale 0.62 rotate <20, 35, 7 * sin(Step)> translate Chest + <0, 0.49, -0.05> }
    #end
    Hide(Srgb(140, 64, 200), Srgb(232, 190, 226), 0.09)
  }
#end

#macro Pincer(Open)
  union {
    Ellipsoid(0, <0.13, 0.17, 0.2>)
    #for (Jaw, -1, 1, 2)
      union {
        Claw(<0, 0.07, -0.08>, <0, 0.2, -0.3>, <0, 0, -0.46>, 0.085 + 0.015 * Jaw)
        #for (Tooth, 0, 2)
          cone { <0, 0.1, -0.2 - 0.07 * Tooth>, 0.032, <0, 0.01, -0.2 - 0.06 * Tooth>, 0 texture { Fang } }
        #end
        rotate x * Open scale <1, Jaw, 1>
      }
    #end
    #for (Spike, 0, 2)
      cone { <0, 0.13, 0.08 * Spike - 0.06>, 0.04, <0, 0.26, 0.11 * Spike - 0.04>, 0 texture { Fang } }
    #end
  }
#end

// The brute: a crab under a load of black rock.
#macro Crusher()
  #local Rise = 0.02 * cos(2 * Step) + 0.06 * Wind - 0.05 * Blow;
  #declare Dice = seed(5);
  union {
    union {
      Ellipsoid(0, <0.4, 0.22, 0.34>)
      #for (I, 0, 15)
        #local Out = vrotate(vrotate(y, x * 17.5 * sqrt(I)), y * 137.5 * I);
        Rock(Out * <0.36, 0.25, 0.27> + <0, 0.04, 0.05>, Between(0.13, 0.18), Srgb(92, 80, 100))
        #if (mod(I, 2) = 0)
          object { Crystal(0.42 - 0.012 * I, Venom) Along(Out + y * 0.6) translate Out * <0.3, 0.27, 0.24> + z * 0.06 }
        #end
      #end
      object { Ellipsoid(<0, -0.07, -0.29>, <0.16, 0.075 + 0.04 * max(Wind, Hurt), 0.07>) texture { Gullet } }
      Tooth_Row(<0, 0, -0.27>, <0.16, -0.06, 0.1>, 3)
      #for (Side, -1, 1, 2)
        Taper(<0.1 * Side, 0.05, -0.26>, <0.1 * Side, 0.1, -0.36>, <0.14 * Side, 0.16, -0.36>, 0.035, 0.026)
        Slit_Eye(<0.14 * Side, 0.18, -0.37>, 0.058, -12 * Side, Amber)
        Limb(<0.07 * Side, 0.2, -0.41>, 0.018, <0.2 * Side, 0.255, -0.37>, 0.024)
        object {
          Claw(<0.17 * Side, -0.1, -0.28>, <0.2 * Side, -0.2, -0.42>, <0.04 * Side, -0.17, -0.45>, 0.035)
          texture { Fang }
        }
        #local Wrist = <(0.45 - 0.16 * Blow + 0.08 * Hurt) * Side,
            -0.05 + 0.33 * Wind + 0.2 * Hurt - 0.04 * Blow + 0.04 * cos(Step) * Side,
            -0.36 + 0.14 * Wind - 0.08 * Blow>;
        #local Elbow = <0.56 * Side, -0.06 + 0.2 * Wind, -0.1>;
        Limb(<0.3 * Side, -0.04, -0.12>, 0.08, Elbow, 0.065) Limb(Elbow, 0.08, Wrist, 0.07)
        object {
          Pincer(6 + 20 * max(Wind, Hurt) - 8 * Blow) scale 0.85 + 0.1 * Side
          rotate <22 + 45 * Wind - 35 * Blow, 24 * Side, 0> translate Wrist
        }
      #end
      rotate x * (8 + 12 * (Wind + Hurt) - 12 * Blow) translate y * (0.46 + Rise)
    }
    #for (Side, -1, 1, 2)
      #for (Leg, 0, 2)
        #local Gait = Footfall(Side * (1 - 2 * mod(Leg, 2)), 0, 0.11);
        #local Knee = <(0.56 - 0.06 * Leg) * Side, 0.42, 0.2 * Leg> + Gait * 0.6;
        Limb(<0.25 * Side, 0.36 + Rise, 0.1 * Leg>, 0.065, Knee, 0.05)
        Claw(Knee, Knee + <0.14 * Side, -0.12, 0.03>,
            <(0.64 - 0.07 * Leg - 0.3 * Limp) * Side, 0, 0.28 * Leg - 0.05> + Gait, 0.066)
      #end
    #end
    Hide(Srgb(214, 66, 40), Srgb(244, 170, 110), 0.14)
  }
#end

// The flier: one eye between a ray's wings, with trailing stings.
#macro Gazer()
  #local Beat = cos(Step) * (1 - Limp) + Wind - 1.4 * Blow - 0.4 * Limp;
  union {
    blob { threshold 0.5 Lump(0, <0.19, 0.18, 0.2>) Lump(<0, 0.02, 0.2>, <0.12, 0.09, 0.2>) }
    Slit_Eye(<0, 0.02, -0.1>, 0.132, 0, Mix(Signal * 1.3, <1.4, 1.4, 1>, Wind))
    torus { 0.122, 0.028 rotate x * 90 scale <1.05, 0.9 - 0.35 * Hurt, 1> translate <0, 0.02, -0.16> }
    object { Ellipsoid(<0, -0.14, -0.1>, <0.085, 0.04 + 0.04 * Blow, 0.07>) texture { Gullet } }
    Tooth_Row(<0, -0.12, -0.09>, <0.1, -0.05, 0.085>, 3)
    Claw(z * 0.3, <0.12 * sin(Step), -0.1, 0.55>, <0, 0.14, 0.66>, 0.05)
    #for (Side, -1, 1, 2)
      union {
        #local Tip = <0.66 - 0.05 * abs(Beat), 0.1 + 0.22 * min(1.2, Beat), 0.1>;
        #local Edge = <0.4, 0.24 + 0.08 * Beat + 0.07 * sin(Step), -0.16>;
        Claw(<0.12, 0.08, -0.04>, Edge, Tip, 0.05)
        #for (Rib, 0, 7)
          #local Front = Curve(<0.12, 0.08, -0.04>, Edge, Tip, Rib / 7);
          #local Rear = Mix(<0.08, -0.14, 0.36>, Tip, Rib / 7) + <0.02, -0.07, 0.04> * mod(Rib + 1, 2);
          #if (mod(Rib, 2) = 0) Limb(Front, 0.014, Rear, 0.006) #end
          #if (Rib > 0)
            union {
              triangle { Last_Front, Front, Rear } triangle { Last_Front, Last_Rear, Rear }
              pigment { wrinkles color_map { [0.3 rgb Violet * 0.35] [0.7 rgb Venom * 0.7] } scale 0.1 }
                  finish { emission 0.35 }
            }
          #end
          #local Last_Front = Front;
          #local Last_Rear = Rear;
        #end
        object { Claw(<0.09, 0.13, -0.08>, <0.2, 0.26, -0.14>, <0.11, 0.34, -0.2>, 0.035) texture { Fang } }
        #for (Sting, 0, 2)
          #local Swing = sin(Step + 2 * Sting + Side);
          #local Barb = <0.05 + 0.07 * Sting + 0.05 * Swing + 0.2 * Limp, -0.52 + 0.05 * Sting + 0.36 * Limp,
              0.1 + 0.1 * Sting - 0.3 * Blow>;
          Taper(<0.05 + 0.02 * Sting, -0.12, 0.07 * Sting>,
              <0.08 + 0.05 * Sting - 0.09 * Swing, -0.32 + 0.15 * Limp, 0>, Barb, 0.028, 0.009)
          cone { Barb, 0.022, Barb - y * 0.07, 0 texture { Ichor } }
        #end
        scale <Side, 1, 1>
      }
    #end
    Hide(Srgb(130, 176, 50), Srgb(226, 230, 150), 0.09)
    rotate x * (25 * Hurt + 10 * Wind) translate y * (0.6 - 0.03 * Beat)
  }
#end

// The last of them: a shark that has grown a giant's limbs.
#macro Devourer()
  #local Hip = <0, 0.36 + 0.015 * abs(sin(Step)) - 0.04 * Blow, 0.08>;
  #local Chest = Hip + <0.015 * sin(Step), 0.25 - 0.04 * Blow, -0.09 + 0.07 * (Wind + Hurt) - 0.08 * Blow>;
  #local Gape = 20 + 26 * max(Wind, Blow * 0.7, Hurt);
  #local Hands = array[2]
  union {
    blob {
      threshold 0.5
      Lump(Hip, <0.14, 0.13, 0.13>) Lump(Chest, <0.21, 0.18, 0.17>)
      #for (Side, -1, 1, 2)
        #local Foot = Footfall(Side, 0.18, 0.13);
        #local Knee = Mix(Hip, Foot, 0.5) + <0.1 * Side, 0.02, -0.1>;
        Muscle(Hip + x * 0.08 * Side, Knee, 0.088) Muscle(Knee, Foot + <0, 0.04, 0.03>, 0.062)
            Sinew(Knee, Foot + y * 0.05, 0.04)
        #local Shoulder = Chest + <0.23 * Side, 0.05, 0.02>;
        #local Hand = Chest + <(0.38 - 0.18 * Blow + 0.06 * Hurt) * Side, -0.3 + 0.6 * Wind + 0.3 * Hurt + 0.04 * Blow,
            -0.12 - 0.2 * Blow - 0.1 * cos(Step) * Side * (1 - Blow - Wind)>;
        #local Elbow = Mix(Shoulder, Hand, 0.5) + <0.09 * Side, -0.01, 0.06>;
        Lump(Shoulder, 0.095) Muscle(Shoulder, Elbow, 0.068) Muscle(Elbow, Hand, 0.072) Lump(Hand, 0.056)
        #for (Rib, 0, 2)
          Lump(Mix(Chest, Hip, 0.3 + 0.27 * Rib) + <0.045 * Side, 0, -0.135 + 0.012 * Rib>, <0.04, 0.024, 0.03>)
        #end
        #local Hands[(Side + 1) / 2] = Hand;
      #end
    }
    #declare Dice = seed(3);
    #for (Side, -1, 1, 2)
      Toes(Footfall(Side, 0.18, 0.13), 0.042) Fingers(Hands[(Side + 1) / 2], 0.062)
      #for (Spike, 0, 3)
        object {
          Crystal(0.27 - 0.035 * Spike, Venom) rotate <25 * mod(Spike, 2), 0, -(10 + 19 * Spike) * Side>
          translate Chest + <0.23 * Side, 0.09, 0.03>
        }
      #end
    #end
    #local Tail_End = <0.12 * cos(Step), 0.2, 0.54>;
    Taper(Hip, <0, 0.14, 0.32>, Tail_End, 0.11, 0.03)
    Claw(Tail_End, Tail_End + <0, 0.12, 0.02>, Tail_End + <0, 0.26, 0.12>, 0.045)
    Claw(Tail_End, Tail_End + <0, -0.08, 0.02>, Tail_End + <0, -0.15, 0.1>, 0.04)
    object { Claw(0, <0, 0.22, 0.04>, <0, 0.3, 0.24>, 0.13) scale <0.3, 1, 1> translate Chest + <0, 0.14, 0.08> }
    union {
      blob {
        threshold 0.5 Lump(<0, 0.03, 0>, <0.155, 0.11, 0.17>) Lump(<0, 0.045, -0.15>, <0.11, 0.06, 0.13>)
        Lump(<0, 0.065, -0.26>, <0.04, 0.028, 0.05>)
      }
      Tooth_Row(<0, -0.005, -0.1>, <0.135, -0.046, 0.16>, 6)
      object { Ellipsoid(<0, -0.065, -0.07>, <0.125, 0.085, 0.115>) texture { Gullet } }
      union {
        Ellipsoid(<0, -0.03, -0.1>, <0.135, 0.038, 0.17>)
        object { Ellipsoid(<0, -0.005, -0.11>, <0.11, 0.02, 0.135>) texture { Gullet } }
        Tooth_Row(<0, -0.01, -0.11>, <0.12, 0.042, 0.14>, 5)
        rotate x * -Gape translate y * -0.07
      }
      #for (Side, -1, 1, 2)
        Slit_Eye(<0.1 * Side, 0.08, -0.15>, 0.03, -40 * Side, Amber * 1.3)
        Limb(<0.07 * Side, 0.092, -0.19>, 0.012, <0.12 * Side, 0.122, -0.11>, 0.017)
        #for (Gill, 0, 2)
          object { Ellipsoid(<0.153 * Side, 0.03, 0.035 * Gill - 0.03>, <0.012, 0.05, 0.007>) Glow(Venom) }
        #end
      #end
      scale 1.12 rotate x * (6 + 20 * max(Wind, Hurt)) translate Chest + <0, 0.15, -0.08>
    }
    Hide(Srgb(66, 70, 140), Srgb(255, 226, 214), 0.06)
  }
#end
