// Clothed bodies, and how they walk. A grown man is 178 cm tall.
#include "lighthouse/parts/modelling.inc"

// Cloth round a trunk. At each height, Cut gives half its width and how far it reaches forwards and backwards.
// Its folds are Low deep at the hem and High deep at the top, and the hem is torn by up to Ragged.
#macro Garment(Cut, Hem, Top, Low, High, Ragged)
  #local Grid = array[29][57];
  #for (I, 0, 28)
    #local Share = I / 28;
    #for (J, 0, 56)
      #local X = sin(J * pi / 28);
      #local Z = cos(J * pi / 28);
      #local Y = Hem + (Top - Hem) * Share;
      #local Size = Cut(Y);
      #local Fold = (Low + (High - Low) * Share) * 2 * (Noise(X * 3.6 + Y / 70, Y / 45, Z * 3.6) - 0.5);
      #local Tear = Ragged * Noise(X * 6, Z * 6, 4) * pow(1 - Share, 3);
      #local Grid[I][J] = <X * (Size.x + Fold), Y - Tear, (Size.z - Size.y) / 2 + Z * ((Size.y + Size.z) / 2 + Fold)>;
    #end
  #end
  Surface(Grid)
#end

// A sleeve or a trouser leg, creased at its joint. Radii are those at the three points.
#macro Sleeve(From, Joint, To, Radii, Crease)
  #local Path = spline {
    linear_spline -1, From * 3 - Joint * 2, 0, From, 0.5, Joint, 1, To, 2, To * 3 - Joint * 2
  }
  #local Girth = spline { natural_spline 0, Radii.x * x, 0.5, Radii.y * x, 1, Radii.z * x }
  #local Aside = vnormalize(vcross(Joint - From, To - Joint));
  #local Grid = array[27][13];
  #for (I, 0, 26)
    #local T = max(0, I - 2) / 24;
    #local Way = vnormalize(Path(T + 0.08) - Path(T - 0.08));
    #local Middle = (Path(T - 0.06) + Path(T) + Path(T + 0.06)) / 3 - Way * Radii.x * max(0, 2 - I) * 0.42;
    #local Radius = Girth(T).x * (I > 1 ? 1 : 0.05 + 0.75 * I);
    #local Deep = Crease * (0.6 + exp(-30 * pow(T - 0.5, 2)) + pow(T, 6)) * min(1, T * 4);
    #for (J, 0, 12)
      #local X = cos(J * pi / 6);
      #local Grid[I][J] = Middle + vaxis_rotate(Aside, Way, 30 * J)
                                   * (Radius + Deep * (Noise(X, sin(J * pi / 6), T * 11 + X + Radii.x) - 0.5));
    #end
  #end
  Surface(Grid)
#end

// At the end of a forearm. Fingers is the length of a finger's bones, and each joint bends by Curl degrees. The palm
// faces the body until Roll turns it.
#macro Hand(Elbow, Wrist, Side, Curl, Fingers, Roll)
  union {
    blob { threshold 0.5 Lump(y * 5, <1.9, 5, 4>) Sinew(-y * 3, y * 2, 2.2) }
    #for (Finger, -1.5, 1.5)
      #local Here = <0, 8.5, 1.9 * Finger>;
      #for (Bone_, 1, 3)
        #local Next = Here + vrotate(vrotate(y, z * Side * Curl * Bone_), x * Finger * Fingers * 1.4)
                             * Fingers * (1.1 - 0.1 * abs(Finger));
        Limb(Here, 1.2 - 0.1 * Bone_, Next, 1.1 - 0.1 * Bone_)
        #local Here = Next;
      #end
    #end
    Taper(<0, 2, -2>, <-1.5 * Side, 5, -5.5>, <-2.5 * Side, 6.5 + Fingers, -4.5>, 1.5, 0.9)
    rotate y * Roll * Side
    #local Y = vnormalize(Wrist - Elbow);
    #local Z = vnormalize(vcross(x + z * 0.45 * Side, Y)) * -1;
    #local X = vcross(Z, Y);
    matrix <X.x, X.y, X.z, Y.x, Y.y, Y.z, Z.x, Z.y, Z.z, Wrist.x, Wrist.y, Wrist.z>
  }
#end

// Elbow and Wrist are given as for the arm on the right of the picture.
#macro Arm(Side, Shoulder, Elbow, Wrist, Radii, Stuff, Skin, Curl)
  #local Mirror = <Side, 1, 1>;
  object { Sleeve(Shoulder * Mirror, Elbow * Mirror, Wrist * Mirror, Radii, 1.5) texture { Stuff } }
  object { Hand(Elbow * Mirror, Wrist * Mirror, Side, Curl, 2.8, 0) pigment { rgb Skin } }
#end

#macro Boot(Ankle, Side, Tip)
  blob {
    threshold 0.5
    Lump(<0, -4.5, -9>, <4.8, 3.8, 10>) Lump(<0, -3.5, 1>, <4.4, 5, 5.5>) Sinew(-2 * z, y * 7, 4.3)
    Worn(Tar * 1.1, 0.25) rotate <Tip, -12 * Side, 0> translate Ankle
  }
#end

// Steps 0 to 3 are a walk, and any other stands. Swing is 1 when that side's foot is ahead.
#macro Swing(Step, Side)
  (Step > 3 ? 0 : Side * cos(Step * pi / 2))
#end

#macro Raised(Step, Side)
  (Step > 3 ? 0 : max(0, -Side * sin(Step * pi / 2)))
#end

#macro Ankle_At(Step, Side, Stride)
  #local Ahead = Swing(Step, Side);
  #local Up = Raised(Step, Side);
  <(Step > 3 ? 11 : 8.5) * Side, 8.5 + 11 * Up + 4 * max(0, -Ahead), 2 - Stride * Ahead + 12 * Up>
#end

#macro Knee_At(Step, Side, Stride, Hip, Bend)
  #local Foot = Ankle_At(Step, Side, Stride);
  <9.5 * Side, (Hip + Foot.y) / 2, Foot.z / 2 - Bend - 3 * abs(Swing(Step, Side)) - 17 * Raised(Step, Side)>
#end

// Sea boots come up to the knee.
#macro Legs(Step, Hip, Stuff, Sea_Boots)
  #for (Side, -1, 1, 2)
    #local Foot = Ankle_At(Step, Side, 25);
    #local Knee = Knee_At(Step, Side, 25, Hip, 2.5);
    object { Sleeve(<7.5 * Side, Hip, 0>, Knee, Foot + y * 2, <8.8, 7, (Sea_Boots ? 4 : 6)>, 1.6) texture { Stuff } }
    Boot(Foot, Side, (Swing(Step, Side) > 0.5 ? 10 : 22 * Swing(Step, Side)) - 28 * Raised(Step, Side))
    #if (Sea_Boots)
      cone { Foot, 5.2, Mix(Foot, Knee, 0.85), 7.8 Worn(Tar * 1.1, 0.25) }
      cone { Mix(Foot, Knee, 0.78), 8.2, Mix(Foot, Knee, 0.94), 8.2 Worn(Chalk * 0.55, 0) }
    #end
  #end
#end

#macro Swinging_Arms(Step, Shoulder, Radii, Stuff, Skin)
  #for (Side, -1, 1, 2)
    #local Back = Swing(Step, Side);
    #local Elbow = Shoulder + vrotate(<5, -29, 2>, x * -17 * Back);
    Arm(Side, Shoulder, Elbow, Elbow + vrotate(<0.5, -25, -6>, x * -24 * Back), Radii, Stuff, Skin, 22)
  #end
#end

// Leans the upper body forwards from the hips, and lowers it at the full stretch of a step.
#macro Carried(Step, Hip, Lean)
  translate -y * Hip rotate <-Lean, -4 * Swing(Step, 1), 0> translate y * (Hip - 2.5 * abs(Swing(Step, 1)))
#end

#macro Wool(Colour)
  texture {
    pigment { wrinkles color_map { [0.2 rgb Colour * 0.82] [0.8 rgb Colour * 1.15] } scale 5 }
    finish { brilliance 0.8 }
  }
#end

// Davy's jersey: ribbed, with a band of pale diamonds round the chest at the height Band.
#macro Gansey(Colour, Pale, Band)
  texture {
    pigment {
      function {
        0.1 + 0.07 * sin(3.4 * x) + 0.8 * max(
          Clamp(3 * (3.3 - abs(y - Band) - abs(mod(abs(x) + 3.6, 7.2) - 3.6))),
              Clamp(4 * (0.7 - abs(abs(y - Band) - 5.2))))
      }
      color_map { [0 rgb Colour * 0.65] [0.2 rgb Colour * 1.2] [0.9 rgb Pale] }
    }
    finish { brilliance 0.8 }
  }
#end
