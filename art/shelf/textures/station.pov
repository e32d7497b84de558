// To go with Moonfish's hull.

#macro Panel(Low, High, Colour)
  object { Bevel_Box(Low, High, 0.008) Plaster(Colour) }
#end

#macro Draw_console() Tile(1)
  Shoot_Wall(union {
    object { Backing(0.02) Cloth(Soot) }
    Panel(<0.004, 0.47, 0>, <0.996, 1, 0.05>, Srgb(196, 198, 200))
    Panel(<0.004, 0, 0>, <0.996, 0.36, 0.05>, Srgb(78, 86, 116))
    Panel(<0, 0.36, -0.01>, <1, 0.47, 0.05>, Srgb(226, 120, 40))
    Panel(<0.1, 0.53, -0.03>, <0.9, 0.92, 0.05>, Srgb(58, 62, 76))
    box { <0.135, 0.565, -0.031>, <0.66, 0.885, 0> Glow(Srgb(8, 44, 52)) }
    #for (I, 0, 120)
      sphere { <0.16 + I / 252, 0.78 + 0.06 * sin(I / 6) * sin(I / 38), -0.031>, 0.005 Glow(Srgb(90, 255, 210)) }
    #end
    #for (I, 0, 9)
      box { <0, 0.585, -0.032>, <0.032, Between(0.61, 0.69), 0> translate x * (0.16 + 0.049 * I) Glow(Azure) }
    #end
    #local Lamps = array[3] { Amber, Emerald, Ruby }
    #for (I, 0, 7)
      cylinder {
        0, -0.036 * z, 0.022 translate <0.735 + 0.09 * mod(I, 2), 0.6 + 0.083 * div(I, 2), 0>
        Glow(Lamps[mod(I * I + div(I, 3), 3)])
      }
    #end
    #for (I, 0, 4)
      Panel(<0.2, 0.09 + 0.042 * I, -0.016>, <0.8, 0.114 + 0.042 * I, 0.02>, Srgb(52, 58, 80))
    #end
  })
#end

#macro Draw_strip_light() Tile(1)
  Shoot_Tile(union {
    object { Backing(0.02) Cloth(Soot) }
    #for (I, 0, 1)
      Panel(<0.004, 0.004 + I / 2, 0>, <0.996, 0.496 + I / 2, 0.05>, Srgb(128, 134, 146))
    #end
    Panel(<0.18, 0.41, -0.02>, <0.82, 0.59, 0.05>, Srgb(70, 74, 86))
    box { <0.21, 0.44, -0.021>, <0.79, 0.56, 0> Glow(Srgb(232, 244, 255)) }
  })
#end
