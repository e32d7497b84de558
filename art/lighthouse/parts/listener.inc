// What thirteen years in the sea have made of Davy: drawn out long, in the rags of his gansey, and blind with kelp.
// Poses 0 to 3 are a walk, 4 listens and 5 reaches.
#include "lighthouse/parts/people.inc"

#declare Drowned_Skin = Srgb(160, 184, 170);
#declare Sodden = Gansey_Blue * <0.5, 0.5, 0.4>;
#declare Drowned = Mottle(Drowned_Skin * <0.16, 0.26, 0.26>, Drowned_Skin * 0.85, 16, 0.4)

#macro Barnacles(Centre, Radii, Number)
  #for (Shell, 1, Number)
    #local Way = vnormalize(<rand(Dice), rand(Dice), rand(Dice)> - 0.5);
    #local Size = Between(0.9, 1.9);
    cone {
      Centre + Way * Radii, Size * 1.2, Centre + Way * (Radii + Size * 1.2), Size * 0.6 open Worn(Chalk * 0.45, 0)
    }
  #end
#end

#macro Speck(At, Radius)
  sphere { At, Radius Glow(Phosphor * 1.3) no_shadow }
#end

// Kelp that hangs straight down, with water running off its end.
#macro Hanging_Kelp(From, Out, Length, Width)
  #local To = From + Out - y * Length;
  object { Frond(From, From + Out * 1.3 - y * Length * 0.1, To, Width) Wet_Kelp() }
  #if (rand(Dice) < 0.5) Speck(Mix(From + Out, To, Between(0.3, 0.9)) + Out * 0.2, 0.9) #end
  #if (rand(Dice) < 0.4)
    object { Ellipsoid(To - y * (4 + mod(Between(0, 20) + 5 * Frame, 20)), <0.6, 1.8, 0.6>) Glow(Phosphor * 0.4) }
  #end
#end

// Davy's face, starved and slack-jawed. Weed is plastered over the crown and the eyes.
#macro Listener_Head(Gape)
  Features(0.5, 0.88, 0.8, 1.5, 0, -1, 1)
  Paint_Skin(Drowned_Skin * 1.2, Drowned_Skin * 0.6)
  #local Mouth = function {
    4 * (1 - pow(x / (1.7 + 0.5 * Gape - 0.12 * (y + 7)), 2) - pow((y + 7.2 + 0.6 * Gape) / (0.9 + 0.9 * Gape), 2))
  }
  #local Row_Of_Teeth = function { Clamp(Mouth(x, y, z) - 0.8) * Clamp(6 * (y + 6.85)) * Clamp(1.2 + sin(x * 8)) }
  #local Sockets = function { 2 * Spot(x, y, 3, 0, 2.2, 1.7) }
  Dab(<0, 0, 0>, Mouth) Dab(Chalk * 0.6, Row_Of_Teeth) Dab(<0, 0, 0>, Sockets)
  union {
    Bare_Head(Drowned_Skin * 0.5)
    Hair_Cap(Pine * 0.15)
    #for (Turn, -174, 174, 12)
      #local Grid = array[13][2];
      #local End = (abs(Turn) < 50 ? Between(-1, 2.4) : Between(8, 20));
      #for (I, 0, 12)
        #for (J, 0, 1)
          #local Around = Turn + (J - 0.5) * 19 * min(1, (12.4 - I) / 4) + 3 * sin(I + Turn);
          #local Way = vrotate(vrotate(y, x * -(1 + 12.7 * min(I, 7))), y * Around);
          #local Grid[I][J] = Scalp(Way, 0.7 + 0.5 * J + 0.3 * sin(I * 2 + Turn)) - y * max(0, I - 7) / 5 * (End + 2);
        #end
      #end
      object { Surface(Grid) Wet_Kelp() }
    #end
    #for (Wrap, -1, 1) // the blindfold
      #local Grid = array[25][3];
      #for (I, 0, 24)
        #for (J, 0, 2)
          #local Edge = <0, 0.4 + 0.9 * Wrap + 1.5 * (J - 1) + 0.3 * sin(I * 1.3 + J + Wrap), -8.5 - 0.4 * (J = 1)
              - 0.2 * Wrap>;
          #local Grid[I][J] = vrotate(vrotate(Edge, y * 15 * I) * <1, 1, 1.24>, z * (9 * Wrap - 3));
        #end
      #end
      object { Surface(Grid) Wet_Kelp() }
    #end
    Barnacles(<5.4, -6, -4.5>, 1.2, 4)
    Speck(<-4.4, 3.6, -9.6>, 0.5) Speck(<-2.6, 6.4, -9.4>, 0.4) Speck(<5.6, 2, -8.6>, 0.45)
    scale <1.45, 1.7, 1.45>
  }
#end

#macro Listener_Leg(Pose, Side, Hip)
  #local Foot = Ankle_At(Pose, Side, 34) * <1.5, 1, 1> + z * (Pose = 5 ? 8 + 20 * Side : 8);
  #local Knee = Knee_At(Pose, Side, 34, Hip, 14) * <1.4, 1, 1> + z * (Pose = 5 ? 10 * Side : 0);
  #local Top = <8 * Side, Hip, 24>;
  blob {
    threshold 0.5
    Sinew(Top, Knee, 4.6) Sinew(Knee, Foot, 3.2) Muscle(Knee + z * 3, Mix(Knee, Foot, 0.7), 5)
    Muscle(Foot + <0, -4, 5>, Foot + <3 * Side, -6, -20>, 3.8)
    texture { Drowned }
  }
  #for (Toe, -1.5, 1.5)
    object {
      Limb(Foot + <Toe + 2 * Side, -5, -13>, 1.4, Foot + <2.6 * Toe + 4 * Side, -7.5, -25>, 1) texture { Drowned }
    }
  #end
  #local Hem = Mix(Knee, Foot, 0.3 - 0.15 * Side);
  object { Sleeve(Top, Knee - z * 2, Hem, <9.5, 7.8, 7>, 2.5) Wool(Srgb(58, 68, 68)) }
  #for (Rag, 0, 300, 60)
    #local Edge = Hem + vrotate(x * 6, y * Rag) + y * 4;
    object { Frond(Edge, Edge - y * 8, Edge - y * Between(12, 26), 2.6) Wool(Srgb(58, 68, 68)) }
  #end
  Barnacles(Mix(Knee, Foot, 0.6 + 0.15 * Side), <2.6, 7, 2.6>, 10)
#end

// Fingertips is the way that the hand points.
#macro Listener_Arm(Side, Shoulder, Elbow, Wrist, Fingertips, Curl, Roll)
  blob {
    threshold 0.5
    Sinew(Shoulder, Elbow, 3.4) Sinew(Elbow, Wrist, 2.5) Muscle(Elbow, Mix(Elbow, Wrist, 0.7), 4)
    texture { Drowned }
  }
  object {
    Hand(-Fingertips, <0, 0, 0>, Side, Curl, 6.5, Roll) scale 1.3 translate Wrist Worn(Drowned_Skin * 0.85, 0.4)
  }
  #local Cuff = Mix(Elbow, Wrist, 0.22 + 0.1 * Side);
  object { Sleeve(Shoulder, Elbow, Cuff, <7, 5.6, 6>, 2.5) Wool(Sodden) }
  #for (Rag, 0, 270, 90)
    #local Edge = Cuff + vrotate(x * 4, y * Rag) + y * 2;
    object { Frond(Edge, Edge - y * 8, Edge - y * Between(14, 26), 2.4) Wool(Sodden) }
  #end
  #for (T, 0.1, 0.7, 0.3) Hanging_Kelp(Mix(Elbow, Wrist, T) + y * 2, x * 3 * Side, Between(30, 60), 2.8) #end
  Barnacles(Shoulder + y * 2, 5.5, 14 + 8 * Side)
#end

// Upright, from the hips at y = 0 to the nape at y = 92.
#macro Listener_Trunk()
  #local Ribs = spline { natural_spline -6, <13, 9, 10>, 16, <9, 4, 8>, 36, <14, 11, 11>, 60, <15, 10, 12> }
  #local Rags = spline {
    natural_spline 30, <17, 14, 13>, 50, <18.5, 13, 17>, 68, <22, 12, 20>, 80, <24, 13, 15>, 87, <15, 15, 4>, 92,
        <6, 17, -4>
  }
  object { Garment(Ribs, -6, 60, 0.5, 0.5, 0) texture { Drowned } }
  #for (Y, 22, 40, 4.5)
    torus { 1, 0.1 scale <Ribs(Y).x, 13, Ribs(Y).y + 1> rotate x * -12 translate y * Y texture { Drowned } }
  #end
  object { Garment(Rags, 38, 92, 3, 0.8, 56) Gansey(Sodden, Chalk * 0.42, 52) }
  object { Ellipsoid(0, <16, 9, 12>) Wool(Srgb(58, 68, 68)) }
  Barnacles(<6, 74, 10>, <11, 11, 9>, 50)
  #for (I, 1, 22)
    #local Y = Between(38, 84);
    #local Way = vrotate(x, y * 137 * I);
    Speck(<Way.x * (Rags(Y).x + 1), Y, Way.z * (1 + (Way.z > 0 ? Rags(Y).z : Rags(Y).y))>, Between(0.6, 1.1))
  #end
#end

#macro Listener_Arms(Pose, Root, Stoop)
  #for (Side, -1, 1, 2)
    #local Shoulder = Root + vrotate(<23 * Side, 78, -2>, Stoop);
    #if (Pose = 5)
      #local Wrist = Shoulder + <16 * Side, -24 + 11 * Side, -58>;
      Listener_Arm(Side, Shoulder, Shoulder + <22 * Side, -32, -16>, Wrist, <0.3 * Side, 0.9, -0.2>, 11, 58)
    #elseif (Pose = 4) // held out from its sides, as if to feel the air
      #local Elbow = Shoulder + <13 * Side, -44, 6>;
      Listener_Arm(Side, Shoulder, Elbow, Elbow + <10 * Side, -40, -18>, <0.4 * Side, -1, -0.4>, 8, 70)
    #else
      #local Back = Swing(Pose, Side);
      #local Elbow = Shoulder + vrotate(<12 * Side, -44, 8>, x * -12 * Back);
      #local Forearm = vrotate(<-Side, -42, -16>, x * -20 * Back);
      Listener_Arm(Side, Shoulder, Elbow, Elbow + Forearm, Forearm, 14, 55)
    #end
  #end
#end

#macro Listener(Pose)
  #local Lurch = Swing(Pose, 1);
  #local Hip = 126 - 4 * abs(Lurch) - 6 * (Pose >= 4);
  #local Stoop = <(Pose = 4 ? -12 : -25), -8 * Lurch, (Pose = 4 ? 6 : 4 * Lurch - 3)>;
  #local Root = <0, Hip, 24>;
  #local Nape = Root + vrotate(<0, 88, -9>, Stoop);
  #local Head = Nape + (Pose = 4 ? <-16, 15, -16> : <-2, 9, -23>);
  #local Tilt = (Pose = 4 ? <6, 0, 40> : (Pose = 5 ? <8, 0, -8> : <0, 7 * Lurch, 16>));
  union {
    union { Listener_Trunk() rotate Stoop translate Root }
    object { Limb(Nape, 5.6, Head + vrotate(<0, -8, 4>, Tilt), 4.6) texture { Drowned } }
    object { Listener_Head((Pose = 5 ? 1.4 : (Pose = 4 ? 0.1 : 0.6))) rotate Tilt translate Head }
    #for (Turn, -100, 100, 25)
      #local Out = vrotate(z, y * Turn);
      Hanging_Kelp(Head + vrotate(Out * 12 + y * 5, Tilt), Out * 4, Between(40, 80), 3)
    #end
    #for (Turn, -120, 120, 10) // a mantle of it, down to the knees
      #local Out = vrotate(z, y * Turn);
      #local Top = Root + vrotate(Out * <21, 0, 17> + y * Between(30, 80), Stoop);
      Hanging_Kelp(Top, Out * Between(8, 17), Top.y - Between(35, 105), 4.2)
    #end
    #for (Side, -1, 1, 2) Listener_Leg(Pose, Side, Hip) #end
    Listener_Arms(Pose, Root, Stoop)
  }
#end
