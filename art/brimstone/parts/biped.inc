// One skeleton and one set of poses for all that walks. The body is two units tall and faces -z.
//
// A monster declares its build (Hip_Height, Hip_Width, Shoulder, Upper_Arm, Forearm, Stoop, Stride) and a macro
// Body(), which reads the pose. The trunk, head and arms are modelled about the hips and placed by Upper_Body().

#macro Pose(Step_, Crouch_, Lean_, Twist_, Left_, Right_, Nod_, Gape_)
  #declare Step = Step_; // degrees through the walk
  #declare Crouch = Crouch_;
  #declare Lean = Lean_;
  #declare Twist = Twist_;
  #declare Arms = array[2] { Left_, Right_ } // degrees: swung forward, held out, bent at the elbow
  #declare Nod = Nod_;
  #declare Gape = Gape_;
#end

// Four steps, three frames of an attack, and pain.
#macro Living_Pose(Number)
  #local Swing = cos(Number * pi / 2);
  #switch (Number)
    #range (0, 3)
      Pose(90 * Number, 0.05 * abs(Swing), 0, -11 * Swing, <8 + 28 * Swing, 24, 55>, <8 - 28 * Swing, 24, 55>, 0, 0.35)
    #break
    #case (4) Pose(0, 0.08, -8, -28, <45, 35, 50>, <55, 78, 95>, -5, 0.8) #break
    #case (5) Pose(180, 0.14, 14, 10, <-15, 40, 60>, <100, 25, 30>, 12, 1) #break
    #case (6) Pose(180, 0.18, 20, 32, <-30, 35, 50>, <55, -22, 35>, 18, 0.6) #break
    #else Pose(30, 0.08, -Stoop - 8, 14, <20, 55, 85>, <35, 40, 100>, 25, 1)
  #end
#end

#macro Elbow(Side)
  #local Arm = Arms[(Side + 1) / 2];
  (Shoulder * <Side, 1, 1> + vrotate(vrotate(-y * Upper_Arm, z * Arm.y * Side), x * Arm.x))
#end

// Places what is modelled hanging down from the origin at the wrist.
#macro At_Wrist(Side)
  #local Arm = Arms[(Side + 1) / 2];
  translate -y * Forearm rotate x * Arm.z rotate z * Arm.y * Side rotate x * Arm.x translate Elbow(Side)
#end

#macro Wrist(Side)
  #local Arm = Arms[(Side + 1) / 2];
  (Elbow(Side) + vrotate(vrotate(vrotate(-y * Forearm, x * Arm.z), z * Arm.y * Side), x * Arm.x))
#end

#macro Upper_Body()
  rotate y * Twist rotate x * -(Stoop + Lean) rotate z * 3 * sin(radians(Step)) translate y * (Hip_Height - Crouch)
#end

#macro At_Neck(Neck)
  rotate x * (Stoop + Nod) rotate y * -Twist * 0.7 translate Neck
#end

#macro Foot(Side)
  <Hip_Width * 1.7 * Side, max(0, sin(radians(Step)) * Side) * Stride * 0.6, cos(radians(Step)) * Side * Stride>
#end

#macro Arm_Flesh(Side, Bulk)
  #local Top = Shoulder * <Side, 1, 1>;
  #local Middle = Elbow(Side);
  #local Hand = Wrist(Side);
  Lump(Top, Bulk * <1.3, 1.25, 1.25>)
  Muscle(Mix(Top, Middle, 0.2) - z * Bulk * 0.35, Middle, Bulk * 0.85)
  Muscle(Top + z * Bulk * 0.4, Middle, Bulk * 0.8)
  Muscle(Middle, Mix(Middle, Hand, 0.75), Bulk * 0.92)
  Sinew(Middle, Hand, Bulk * 0.5)
#end

#macro Trunk_Flesh(Bulk)
  #local Width = Shoulder.x;
  #local Top = Shoulder.y;
  Lump(y * Top * 0.78, <Width * 0.74, Top * 0.38, Bulk>)
  Lump(y * Top * 0.25, <Width * 0.44, Top * 0.4, Bulk * 0.68>)
  Muscle(y * Top * 0.9, <0, Top * 1.3, -0.1>, Bulk * 0.45)
  #for (Side, -1, 1, 2)
    Lump(<Width * 0.39 * Side, Top * 0.82, -Bulk * 0.8>, <Width * 0.34, Top * 0.16, Bulk * 0.38>)
    Muscle(<0.04 * Side, Top * 1.24, 0.04>, <Width * 0.9 * Side, Top * 1.02, 0.04>, Bulk * 0.36)
    Muscle(<Width * 0.62 * Side, Top, Bulk * 0.6>, <Width * 0.2 * Side, Top * 0.25, Bulk * 0.45>, Bulk * 0.46)
    #for (I, 0, 2)
      Lump(<Width * 0.15 * Side, Top * (0.53 - 0.16 * I), -Bulk * (0.76 - 0.05 * I)>,
          <Width * 0.12, Top * 0.055, Bulk * 0.17>)
      Muscle(<Width * (0.4 - 0.02 * I) * Side, Top * (0.55 - 0.11 * I), -Bulk * 0.58>,
             <Width * (0.66 - 0.09 * I) * Side, Top * (0.66 - 0.12 * I), -Bulk * 0.1>, Bulk * 0.1)
    #end
  #end
#end

#macro Knee(Side)
  (Mix(<Hip_Width * Side, Hip_Height - Crouch, 0>, Foot(Side),
      0.4) + <0.07 * Side, Foot(Side).y * 0.3, -0.2 - Crouch * 0.6>)
#end

#macro Hock(Side)
  (Foot(Side) + <0, (Hip_Height - Crouch) * 0.33, 0.17>)
#end

// A beast's legs, which bend back at the hock.
#macro Leg_Flesh(Bulk)
  Lump(y * (Hip_Height - Crouch), <Hip_Width * 1.3, Bulk * 0.9, Bulk * 1.05>)
  #for (Side, -1, 1, 2)
    Muscle(<Hip_Width * Side, Hip_Height - Crouch, 0>, Knee(Side), Bulk)
    Lump(Knee(Side), Bulk * 0.55)
    Muscle(Knee(Side), Hock(Side), Bulk * 0.68)
    Sinew(Hock(Side), Foot(Side) + y * 0.08, Bulk * 0.42)
  #end
#end

#macro Hooves(Size)
  #for (Side, -1, 1, 2)
    #for (Half, -1, 1, 2)
      cone {
        <0.4 * Half, 0, -0.45>, 0.62, <0.25 * Half, 1.2, 0>, 0.42 scale <1, 1, 1.3> * Size translate Foot(Side)
        Glaze(Basalt * 0.5)
      }
    #end
  #end
#end

// Three long fingers and a thumb, hanging from the origin.
#macro Talons(Side, Size)
  union {
    Ellipsoid(y * -0.45, <0.75, 0.8, 0.5>)
    #for (Finger, -1, 2)
      #local Root = (Finger < 2 ? <0.48 * Finger, -0.9, 0> : <-0.55 * Side, -0.3, 0.1>);
      #local Joint = Root + (Finger < 2 ? <0.3 * Finger, -0.7, -0.1> : <-0.5 * Side, -0.3, 0.3>);
      Limb(Root, 0.3, Joint, 0.24)
      object { Claw(Joint, Joint + <0.15 * Finger, -0.7, 0>, Joint + <0, -1.1, 0.6>, 0.22) Glaze(Ivory) }
    #end
    scale Size rotate y * 35 * Side
  }
#end

// A snarling face about two units tall, which takes the texture of its skin.
#macro Fiend_Head(Snout, Eye_Colour)
  union {
    difference {
      blob {
        threshold 0.5
        Lump(<0, 0.25, 0.1>, <0.72, 0.7, 0.8>)
        Lump(<0, -0.2, -0.5 - Snout>, <0.44, 0.2, 0.4>)
        Muscle(<0, 0.2, -0.65>, <0, -0.08, -0.9 - Snout>, 0.12)
        Lump(<0, -0.6 - 0.42 * Gape, -0.42 - Snout>, <0.42, 0.17, 0.44>)
        #for (Side, -1, 1, 2)
          Muscle(<0.04 * Side, 0.22, -0.82>, <0.7 * Side, 0.56, -0.45>, 0.14)
          Muscle(<0.35 * Side, -0.15, -0.6>, <0.78 * Side, 0.05, -0.2>, 0.14)
          Muscle(<0.6 * Side, 0, -0.05>, <0.36 * Side, -0.65 - 0.4 * Gape, -0.25>, 0.19)
        #end
      }
      object { Ellipsoid(<0, -0.42 - 0.2 * Gape, -0.8 - Snout>, <0.42, 0.1 + 0.22 * Gape, 0.6>) Glow(Blood * 0.2) }
      #for (Side, -1, 1, 2)
        sphere {
          0, 1 scale <0.27, 0.17, 0.24> rotate z * 24 * Side translate <0.35 * Side, 0.14, -0.72> texture { Void }
        }
      #end
    }
    #for (Side, -1, 1, 2)
      sphere {
        0, 1 scale <0.2, 0.095, 0.14> rotate z * 24 * Side translate <0.35 * Side, 0.13, -0.65>
        Glow(Eye_Colour * (Dead ? 0.02 : 1.2))
      }
    #end
    object { Teeth(<0, -0.3, -0.52 - Snout>, 0.4, 0.38, -0.2, 2.2) }
    object { Teeth(<0, -0.58 - 0.42 * Gape, -0.48 - Snout>, 0.36, 0.38, 0.17, 1.5) }
  }
#end

// A web of skin between ribs that fan out from Tip.
#macro Wing(Root, Tip, Ribs, Colour)
  union {
    Taper(Root, Mix(Root, Tip, 0.6) - y * 0.12, Tip, 0.05, 0.03)
    object { Claw(Tip, Tip + y * 0.08, Tip + <-0.06, 0.14, 0>, 0.03) Glaze(Ivory) }
    #local Last = dimension_size(Ribs, 1) - 1;
    #for (I, 0, Last)
      Limb(Tip, 0.024, Ribs[I], 0.009)
      #local Next = (I < Last ? Ribs[min(I + 1, Last)] : Root);
      #local Scallop = Mix(Mix(Ribs[I], Next, 0.5), Tip, 0.35);
      #for (T, 0, 0.9, 0.2)
        triangle {
          Tip, Curve(Ribs[I], Scallop, Next, T), Curve(Ribs[I], Scallop, Next, T + 0.2)
          Mottle(Colour * 0.5, Colour, 0.2, 0) finish { emission 0.2 }
        }
      #end
    #end
  }
#end

#macro Pool(Radius)
  blob {
    threshold 0.5
    #local Spill = seed(4);
    #for (I, 0, 13)
      Lump(vrotate(x * Radius * rand(Spill), y * 137 * I) * <1, 0, 0.55>, <0.3, 0.02, 0.2> * Radius)
    #end
    Mottle(Blood * 0.5, Blood * 1.1, 0.3, 0.2)
  }
#end

#declare Dead = false;

#macro Show_Living()
  Living_Pose(Frame)
  #local Model = Body()
  Turn_Round(Model)
#end

// Six frames: struck, reeling, falling on its back in blood, and still. Length is how far the body reaches.
#macro Show_Dying(Length)
  #local Falls = array[6] { 0, 14, 36, 62, 80, 86 }
  #local Fall = Falls[Frame] / 86;
  #declare Dead = (Frame > 3);
  #local Flung = <25 - 35 * Fall, 55 + 25 * sin(Fall * pi), 90 - 65 * Fall>;
  Pose(40, 0.08 + 0.2 * sin(Fall * pi * 0.8), -Stoop - 8 * (1 - Fall), 14, Flung, Flung * <1, 0.8 + Fall, 1>,
      30 - Stoop, 1)
  union {
    union {
      Body()
      #for (Wound, 0, 4 + 3 * Frame)
        sphere { <Between(-0.17, 0.17), Shoulder.y * Between(0.35, 0.85), -Shoulder.x * 0.5>, Between(0.04, 0.08)
                 texture { Gore } Upper_Body() }
      #end
      rotate x * Falls[Frame] translate <0, 0.17 * Fall, -Length / 2 * Fall> rotate y * (15 + 50 * Fall)
    }
    #if (Frame > 2)
      Pool(Length * 0.11 * Frame)
    #end
    rotate x * -(6 + 16 * Fall) translate y * (0.03 + 0.2 * Fall)
  }
  #if (Frame < 4)
    object {
      Sparks(22, 0.3 + 0.17 * Frame, 0.022, 0.04 * Frame * Frame, Gore) translate <0.1, 1.25 - 0.12 * Frame, -2>
    }
  #end
#end
