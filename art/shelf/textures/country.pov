// A cottage, its garden and the ground.

#macro Beam(Low, High, Grain)
  object { Bevel_Box(Low, High, 0.008) Wood(Walnut * Between(0.75, 1), Grain) }
#end

#macro Timber_Frame()
  object { Backing(0) Plaster(Ivory * 0.88) }
  Beam(<-0.045, 0.12, -0.03>, <0.045, 1, 0.02>, y)
  Beam(<0, 0.91, -0.034>, <1, 1, 0.02>, x)
  Beam(<0, 0.12, -0.034>, <1, 0.19, 0.02>, x)
  #for (I, 0, 3)
    object { Hewn_Block(I / 4 + 0.1, 0, 0.25, 0.125, 0.02) Stone(Mix(Slate, Sandstone, rand(Dice))) translate -0.02 * z }
  #end
  box { <0, 0, -0.021>, <1, 0.12, 0> Stone(Mortar) }
#end

#macro Draw_timber_frame() Tile(1)
  Shoot_Wall(union {
    Timber_Frame()
    Beam(<0.47, 0.15, -0.026>, <0.53, 0.95, 0.02>, y)
    #for (Side, -1, 1, 2)
      object { Beam(<-0.026, -0.42, -0.02>, <0.026, 0.42, 0.02>, y) rotate z * 29 * Side translate <0.5 + 0.25 * Side, 0.55, 0> }
    #end
  })
#end

#macro Draw_cottage_window() Tile(1)
  Shoot_Wall(union {
    Timber_Frame()
    box {
      <0.32, 0.42, -0.005>, <0.68, 0.8, 0>
      pigment { gradient y color_map { [0.42 rgb Srgb(170, 206, 226)] [0.8 rgb Srgb(52, 84, 132)] } }
      finish { emission 0.5 diffuse 0.4 }
    }
    #for (Side, -1, 1)
      #local Half = (Side ? 0.02 : 0.01);
      Beam(<0.5 + 0.18 * Side - Half, 0.42, -0.024>, <0.5 + 0.18 * Side + Half, 0.8, 0.02>, y)
      Beam(<0.3, 0.61 + 0.19 * Side - Half, -0.026>, <0.7, 0.61 + 0.19 * Side + Half, 0.02>, x)
    #end
    #for (I, 0, 5)
      #local X = (I < 3 ? 0.15 : 0.55) + 0.05 * I;
      object { Bevel_Box(<X, 0.4, -0.02>, <X + 0.05, 0.82, 0.02>, 0.005) Wood(Srgb(62, 124, 108), y) }
    #end
    Beam(<0.27, 0.31, -0.09>, <0.73, 0.39, 0>, x)
    #for (I, 1, 110)
      #local Is_Bloom = (I > 84);
      sphere {
        <Between(0.28, 0.72), Between(0.38, 0.46), (Is_Bloom ? -0.1 : -Between(0.04, 0.09))>, 0.014
        pigment { rgb (Is_Bloom ? Ruby : Mix(Pine, Moss, rand(Dice)) * 1.3) }
      }
    #end
  })
#end

#macro Draw_roof() Tile(1)
  Shoot_Tile(union {
    object { Backing(0.03) Cloth(Burnt_Clay * 0.3) }
    #for (Row, 0, 5)
      #for (I, 0, 5)
        union {
          box { <-0.079, 0, 0>, <0.079, 0.2, 0.012> }
          cylinder { 0.0001 * z, 0.012 * z, 0.079 }
          Plaster(Mix(Burnt_Clay, Clay, Between(0.2, 0.9)))
          rotate x * 8 translate <(I + mod(Row, 2) / 2) / 6, Row / 6, -0.02>
        }
      #end
    #end
  })
#end

#macro Draw_hedge() Tile(1)
  Shoot_Tile(union {
    object { Backing(0.03) Cloth(Pine * 0.3) }
    #for (Leaf, 1, 1500)
      #local X = rand(Dice);
      #local Y = rand(Dice);
      #local Out = Wrapped(X, Y, 5, 5);
      object {
        Ellipsoid(0, <0.017, 0.03, 0.003>)
        rotate <Between(0, 45), Between(-30, 30), Between(-80, 80)>
        translate <X, Y, 0.02 - 0.07 * Out * rand(Dice)>
        pigment { rgb Mix(Pine, Moss, 0.5 * Out * rand(Dice)) * Between(1, 1.6) }
      }
    #end
  })
#end

// Hummocks from Dark to Light, strewn with pebbles. Ripples is how many the wind has left across it.
#macro Ground(Dark, Light, Ripples, Pebbles)
  #local Relief = function {
    0.2 + 0.4 * Wrapped(x, y, 4, 4) + 0.12 * Wrapped(x, y, 15, 15)
    + 0.06 * sin(2 * pi * (Ripples * y + 1.2 * Wrapped(x, y, 3, 2))) * (Ripples > 0)
  }
  Shoot_Tile(union {
    height_field {
      function 200, 200 { Relief(x, y, 0) } smooth rotate x * -90 scale <1, 1, 0.07>
      pigment {
        function { Clamp(0.4 * Wrapped(x, y, 6, 6) + 0.6 * Noise(x * 70, y * 70, 0)) }
        color_map { [0.2 rgb Dark] [0.8 rgb Light] }
      }
    }
    #for (I, 1, Pebbles)
      object {
        Ellipsoid(0, <Between(0.008, 0.022), Between(0.008, 0.014), 0.012>)
        rotate z * Between(0, 180) translate <rand(Dice), rand(Dice), -0.03> Stone(Mix(Light, Slate, rand(Dice)))
      }
    #end
  })
#end

#macro Draw_earth() Tile(1) Ground(Srgb(104, 76, 50), Srgb(146, 112, 76), 0, 70) #end
#macro Draw_sand() Tile(1) Ground(Srgb(204, 174, 120), Srgb(226, 200, 148), 6, 0) #end
#macro Draw_snow() Tile(1) Ground(Srgb(214, 230, 255), Srgb(232, 242, 255), 0, 0) #end
