// What thirteen years in the sea have made of Davy: drawn out long, in the rags of his gansey, and blind with kelp.
// Poses 0 to 3 are a walk, 4 listens and 5 reaches.
#include "lighthouse/parts/people.inc"

#declare Drowned_Skin = Srgb(160, 184, 170);
#declare Drowned = Mottle(Drowned_Skin * <0.3, 0.38, 0.36>, Drowned_Skin, 9, 0.4)

#macro Barnacles(Centre, Radii, Number)
  #for (Shell, 1, Number)
    #local Way = vnormalize(<rand(Dice), rand(Dice), rand(Dice)> - 0.5);
    #local Size = Between(0.9, 1.9);
    cone { Centre + Way * Radii, Size * 1.2, Centre + Way * (Radii + Size * 1.2), Size * 0.6 open Worn(Chalk * 0.75, 0) }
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
  Paint_Skin(Drowned_Skin * 1.35, Drowned_Skin * 0.6)
  #local Mouth = function { 4 * (1 - pow(x / (1.7 + 0.5 * Gape - 0.12 * (y + 7)), 2) - pow((y + 7.2 + 0.6 * Gape) / (0.9 + 0.9 * Gape), 2)) }
  #local Row_Of_Teeth = function { Clamp(Mouth(x, y, z) - 0.8) * Clamp(6 * (y + 6.85)) * Clamp(1.2 + sin(x * 8)) }
  #local Sockets = function { 2 * Spot(x, y, 3, 0, 2.2, 1.7) }
  Dab(<0, 0, 0>, Mouth) Dab(Chalk * 0.6, Row_Of_Teeth) Dab(<0, 0, 0>, Sockets)
  union {
    Bare_Head(Drowned_Skin)
    Hair_Cap(Pine * 0.15)
    #for (Turn, -174, 174, 12)
      #local Grid = array[13][2];
      #local End = (abs(Turn) < 40 ? Between(0.5, 4) : Between(6, 17));
      #for (I, 0, 12)
        #for (J, 0, 1)
          #local Around = Turn + (J - 0.5) * 19 * min(1, (12.4 - I) / 4) + 3 * sin(I + Turn);
          #local Way = vrotate(vrotate(y, x * -(1 + 12.7 * min(I, 7))), y * Around);
          #local Grid[I][J] = Scalp(Way, 0.7 + 0.5 * J + 0.3 * sin(I * 2 + Turn)) - y * max(0, I - 7) / 5 * (End + 2);
        #end
      #end
      object { Surface(Grid) Wet_Kelp() }
    #end
    Barnacles(<5, 7.5, -2>, 3.4, 12)
    Speck(<-3, 0.4, -10.9>, 0.55) Speck(<3.2, 0, -10.9>, 0.55)
    scale <1.25, 1.45, 1.25>
  }
#end

#macro Listener_Leg(Pose, Side, Hip)
  #local Foot = Ankle_At(Pose, Side, 34) * <1.5, 1, 1> + z * (Pose = 5 ? 8 + 20 * Side : 8);
  #local Knee = Knee_At(Pose, Side, 34, Hip, 14) + z * (Pose = 5 ? 10 * Side : 0);
  #local Top = <8 * Side, Hip, 18>;
  blob {
    threshold 0.5
    Sinew(Top, Knee, 4.6) Lump(Knee, 5.4) Sinew(Knee, Foot, 2.8) Muscle(Knee + z * 3, Mix(Knee, Foot, 0.6), 4.2)
    Lump(Foot, 3.8) Muscle(Foot + <0, -4, 5>, Foot + <3 * Side, -6, -20>, 3.8)
    texture { Drowned }
  }
  #for (Toe, -1.5, 1.5)
    object { Limb(Foot + <Toe + 2 * Side, -5, -13>, 1.4, Foot + <2.6 * Toe + 4 * Side, -7.5, -25>, 1) texture { Drowned } }
  #end
  #local Hem = (Side > 0 ? Mix(Top, Knee, 0.85) : Mix(Knee, Foot, 0.2));
  object { Sleeve(Top, Mix(Top, Knee, (Side > 0 ? 0.5 : 0.95)) - z * 2, Hem, <9.5, 7.6, 6.4>, 2.5) Wool(Srgb(58, 68, 68)) }
  #for (Rag, 0, 300, 60)
    #local Edge = Hem + vrotate(x * 6, y * Rag) + y * 4;
    object { Frond(Edge, Edge - y * 8, Edge - y * Between(12, 26), 2.6) Wool(Srgb(58, 68, 68)) }
  #end
  Barnacles(Mix(Knee, Foot, 0.6 + 0.15 * Side), <2.6, 7, 2.6>, 10)
#end

#macro Listener_Arm(Side, Shoulder, Elbow, Wrist, Curl)
  blob {
    threshold 0.5
    Sinew(Shoulder, Elbow, 3.2) Lump(Elbow, 4) Sinew(Elbow, Wrist, 2.2) Muscle(Elbow, Mix(Elbow, Wrist, 0.6), 3.4)
    texture { Drowned }
  }
  object { Hand(Elbow, Wrist, Side, Curl, 6.5) translate -Wrist scale 1.25 translate Wrist texture { Drowned } }
  #local Cuff = Mix(Shoulder, Elbow, 0.8 + 0.15 * Side);
  object { Sleeve(Shoulder, Mix(Shoulder, Cuff, 0.5) + x * Side, Cuff, <7, 5.4, 5.4>, 2.5) Wool(Gansey_Blue * 0.5) }
  #for (Rag, 0, 270, 90)
    #local Edge = Cuff + vrotate(x * 4, y * Rag) + y * 2;
    object { Frond(Edge, Edge - y * 8, Edge - y * Between(14, 26), 2.4) Wool(Gansey_Blue * 0.5) }
  #end
  #for (T, 0.1, 0.7, 0.3) Hanging_Kelp(Mix(Elbow, Wrist, T) + y * 2, x * 3 * Side, Between(18, 40), 2) #end
  Barnacles(Shoulder + y * 2, 5.5, 14 + 8 * Side)
#end

// Upright, from the hips at y = 0 to the nape at y = 92.
#macro Listener_Trunk()
  #local Ribs = spline { natural_spline -6, <13, 9, 10>, 16, <9, 4, 8>, 36, <14, 11, 11>, 60, <15, 10, 12> }
  #local Rags = spline {
    natural_spline 30, <17, 14, 13>, 50, <18.5, 13, 17>, 68, <21, 12, 17>, 80, <22, 13, 11>, 87, <15, 15, 4>, 92, <6, 17, -4>
  }
  object { Garment(Ribs, -6, 60, 0.5, 0.5, 0) texture { Drowned } }
  #for (Y, 22, 40, 4.5) torus { 1, 0.1 scale <Ribs(Y).x, 13, Ribs(Y).y + 1> rotate x * -12 translate y * Y texture { Drowned } } #end
  object { Garment(Rags, 38, 92, 2.5, 0.6, 30) Gansey(Gansey_Blue * 0.5, Chalk * 0.55, 60) }
  object { Ellipsoid(0, <16, 9, 12>) Wool(Srgb(58, 68, 68)) }
  Barnacles(<4, 72, 9>, <10, 11, 8>, 40)
  #for (I, 1, 22)
    #local Y = Between(38, 84);
    #local Way = vrotate(x, y * 137 * I);
    Speck(<Way.x * (Rags(Y).x + 1), Y, Way.z * (1 + (Way.z > 0 ? Rags(Y).z : Rags(Y).y))>, Between(0.6, 1.1))
  #end
#end

#macro Listener(Pose)
  #local Lurch = Swing(Pose, 1);
  #local Hip = 122 - 4 * abs(Lurch) - 8 * (Pose = 5);
  #local Stoop = <(Pose = 4 ? -8 : -22), -8 * Lurch, (Pose = 4 ? 7 : 4 * Lurch - 3)>;
  #local Root = <0, Hip, 18>;
  #local Nape = Root + vrotate(<0, 88, -9>, Stoop);
  #local Head = Nape + (Pose = 4 ? <-11, 17, -13> : <0, 9, -20>);
  #local Tilt = (Pose = 4 ? <10, 10, 42> : (Pose = 5 ? <12, 0, -8> : <2, 7 * Lurch, 14>));
  union {
    union { Listener_Trunk() rotate Stoop translate Root }
    object { Limb(Nape, 5.2, Head + vrotate(<0, -6, 3>, Tilt), 4.2) texture { Drowned } }
    object { Listener_Head((Pose = 5 ? 1.3 : (Pose = 4 ? 0.1 : 0.6))) rotate Tilt translate Head }
    #for (Turn, -100, 100, 25)
      Hanging_Kelp(Head + vrotate(vrotate(<0, 5, 10>, y * Turn), Tilt), vrotate(z * 3, y * Turn), Between(34, 66), 2.4)
    #end
    #for (Turn, -110, 110, 22)
      #local Out = vrotate(z, y * Turn);
      Hanging_Kelp(Root + vrotate(Out * <19, 0, 16> + y * Between(40, 76), Stoop), Out * 9, Between(50, 100), 3)
    #end
    #for (Side, -1, 1, 2)
      Listener_Leg(Pose, Side, Hip)
      #local Shoulder = Root + vrotate(<21 * Side, 78, -2>, Stoop);
      #if (Pose = 5)
        Listener_Arm(Side, Shoulder, Shoulder + <20 * Side, -22, -30>, Shoulder + <22 * Side, -6 + 9 * Side, -62>, 20)
      #elseif (Pose = 4 & Side = 1) // cupped to the ear
        Listener_Arm(Side, Shoulder, Shoulder + <30, -26, -18>, Head + <22, -6, -4>, 14)
      #else
        #local Elbow = Shoulder + vrotate(<10 * Side, -46, 6>, x * -12 * Side * Lurch);
        Listener_Arm(Side, Shoulder, Elbow, Elbow + vrotate(<0, -46, -12>, x * -18 * Side * Lurch), 12)
      #end
    #end
  }
#end
