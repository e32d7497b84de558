// Ways of laying stone over the unit square, and what time does to it.

// Rows of blocks, each a little darker or lighter, between the heights Bottom and Top.
#macro Courses(Bottom, Top, Rows, Across, Wear, Dark, Light, Missing)
  #local Rise = (Top - Bottom) / Rows;
  #for (Row, 0, Rows - 1)
    #local First = (mod(Row, 2) / 2 + Between(0.1, 0.3)) / Across;
    #local Left = First;
    #for (I, 1, Across)
      #local Right = First + (I + (I < Across) * Between(-0.2, 0.2)) / Across;
      #local Block = object {
        Hewn_Block(Left, Bottom + Row * Rise, Right - Left - 0.004, Rise - 0.004, Wear)
        Stone(Mix(Dark, Light, rand(Dice)))
      }
      object { Block translate z * Wear * 3 * (rand(Dice) < Missing & Right < 1) }
      #local Left = Right;
    #end
  #end
#end

// Many-sided stones, one round each point of a shaken grid. Tilt says how uneven their faces are.
#macro Rubble(Across, Up, Gap, Tilt, Dark, Light)
  #local Shake = array[Across][Up];
  #for (I, 0, Across * Up - 1)
    #local Shake[mod(I, Across)][div(I, Across)] = <Between(-0.36, 0.36), Between(-0.36, 0.36), 0>;
  #end
  #local Pitch = <1 / Across, 1 / Up, 0>;
  #for (I, 0, Across - 1)
    #for (J, 0, Up - 1)
      intersection {
        #for (Near, 0, 8)
          #if (Near != 4)
            #local Step = <mod(Near, 3) - 1, div(Near, 3) - 1, 0>;
            #local Way = Step + Shake[mod(I + Step.x + Across, Across)][mod(J + Step.y + Up, Up)] - Shake[I][J];
            #local Out = vnormalize(Way);
            plane { vnormalize(Out - z * 0.9), 0 translate Out * (vlength(Way) / 2 - Gap) }
            plane { vnormalize(Out - z * 3), 0 translate Out * (vlength(Way) / 2 - Between(0.1, 0.25)) - z * 0.1 }
          #end
        #end
        plane { vnormalize(<Between(-Tilt, Tilt), Between(-Tilt, Tilt), -1>), 0.12 + Tilt * 0.2 }
        box { <-1.2, -1.2, -1>, <1.2, 1.2, 0> }
        translate <I + 0.5, J + 0.5, 0> + Shake[I][J]
        scale Pitch + z * 0.18
        Stone(Mix(Dark, Light, rand(Dice))) normal { wrinkles 0.55 scale 0.045 }
      }
    #end
  #end
#end

// A film over the whole picture: Colour, as thick as the function Cover says.
#macro Stain(Colour, Most, Cover)
  #local Layer = Between(0, 0.1);
  plane {
    z, -1 - Layer hollow
    pigment {
      function { 0.99 * Clamp(Cover(x, y, 0)) }
      color_map { [0 rgb Colour transmit 1] [1 rgb Colour transmit 1 - Most] }
    }
    finish { emission 0.6 diffuse 0 ambient 0 }
    no_shadow no_reflection
  }
#end

#declare Runs = function { 2.6 * (Wrapped(x, y, 22, 2) * 0.6 + Wrapped(x, y, 5, 3) * 0.5 + 0.22 * y - 0.62) }
#declare Splash = function {
  14 * (0.5 * Rough(x * 9, y * 9, 2) + 0.2 * Noise(x * 40, y * 40, 1) - sqrt(pow(x - 0.5, 2) + pow(y - 0.5, 2)) - 0.08)
}

// A wall with soot run down it.
#macro Shoot_Old_Wall(Wall)
  Shoot_Wall(Wall)
  Stain(Soot, 0.6, Runs)
#end

// The wall with a pointed opening 0.07 deep, framed in Colour.
#macro Pierced(Wall, Width, Height, Sill, Colour)
  union {
    object { Wall }
    union {
      object { Lancet(Width, Height, -0.05, 0) Stone(Basalt * 0.22) }
      object { Lancet_Frame(Width, Height, Colour) translate z * -0.04 }
      translate <0.5, Sill, 0>
    }
  }
#end

// A lever on a plate: up under a red lamp in frame 0, down over a green one in frame 1.
#macro Lever()
  #local Way = 1 - 2 * Frame;
  union {
    object { Bevel_Box(<-0.15, -0.25, -0.02>, <0.15, 0.25, 0.05>, 0.015) texture { Brass } }
    object { Bevel_Box(<-0.12, -0.22, -0.028>, <0.12, 0.22, 0>, 0.006) texture { Iron } }
    #for (Side, -1, 1, 2)
      union { Rivets(<0.095 * Side, -0.24, -0.028>, <0.095 * Side, 0.24, -0.028>, 4, 0.011) texture { Steel } }
      sphere {
        <0, 0.3 * Side, -0.01>, 0.042
        #if (Side = Way) Jewel((Frame ? Bile : Key_Red)) #else Glaze(Soot) #end
      }
      object { Ring(<0, 0.3 * Side, -0.02>, 0.046, 0.012) texture { Brass } }
    #end
    box { <-0.024, -0.17, -0.03>, <0.024, 0.17, 0> texture { Void } }
    cylinder { <-0.055, 0, -0.03>, <0.055, 0, -0.03>, 0.034 texture { Steel } }
    cylinder { z * -0.03, <0, 0.13 * Way, -0.1>, 0.016 texture { Steel } }
    object { Human_Skull texture { Bone } scale 0.066 translate <0, 0.14 * Way, -0.12> }
    translate <0.5, 0.5, -0.04>
  }
  #local Lamp = (Frame ? Bile : Key_Red);
  Firelight(<0.5, 0.5 + 0.3 * Way, -0.12>, Lamp * 1.5, 0.08)
#end
