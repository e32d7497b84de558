// The game's name in chiselled strokes. A letter is lines of points on a grid 4 wide and 8 tall.

#declare Hot_Metal = texture {
  pigment {
    gradient y turbulence 0.08
    color_map { [0.1 rgb Ember] [0.3 rgb Srgb(210, 50, 16)] [0.5 rgb Srgb(150, 110, 96)] [0.8 rgb Ivory] }
    scale 16 translate y * -4
  }
  normal { granite 0.25 scale 4 }
  finish { emission 0.12 diffuse 0.95 brilliance 1.5 specular 0.4 roughness 0.04 }
}

// A ridge with pointed ends, on a black border.
#macro Stroke(From, To)
  #local Length = vlength(To - From);
  #local Width = 0.42 + 0.3 * abs(To.y - From.y) / Length;
  #local Ridge = intersection {
    #for (Side, -1, 1, 2)
      plane { vnormalize(<Side, 0, -1.2>), 0 translate x * Side * Width }
      plane { vnormalize(<Side, -0.8, -1.4>), 0 translate x * Side * Width }
      plane { vnormalize(<Side, 0.8, -1.4>), 0 translate <Side * Width, Length, 0> }
    #end
    box { <-2, -3, -2>, <2, Length + 3, 0.38> }
    rotate z * degrees(atan2(From.x - To.x, To.y - From.y)) translate From
  }
  object { Ridge clipped_by { plane { z, 0 } } texture { Hot_Metal } }
  object { Ridge clipped_by { plane { -z, 0 } } Glow(Soot * 0.5) }
#end

#macro Line(Left, Points)
  #for (I, 1, dimension_size(Points, 1) - 1)
    Stroke(<Left + Points[I - 1].x, Points[I - 1].y, 0>, <Left + Points[I].x, Points[I].y, 0>)
  #end
#end

#macro Lettering()
  union {
    Line(0, array[2] { <0, 9.5>, <0, -2.8> })
    Line(0, array[9] { <-1, 9.3>, <2.4, 9.3>, <3.7, 8>, <3.7, 5.8>, <1, 4.2>, <4.2, 2.8>, <4.2, 0.2>, <2.6, -1.2>,
        <0, -1.2> })
    Line(6.6, array[8] { <0, 0>, <0, 8>, <2.2, 8>, <3.4, 6.9>, <3.4, 5>, <1, 3.7>, <3.2, 1.4>, <3.7, -0.6> })
    Line(12.6, array[2] { <0, 0>, <0, 8> })
    Line(15.1, array[5] { <0, 0>, <0, 8>, <2.5, 3.4>, <5, 8>, <5, 0> })
    Line(22.5, array[10] { <3.4, 6.8>, <2.3, 8>, <1.1, 8>, <0, 6.8>, <0, 5.3>, <3.4, 2.8>, <3.4, 1.2>, <2.3, 0>,
        <1.1, 0>, <0, 1.2> })
    Line(27.7, array[2] { <0, 8>, <4, 8> })
    Line(27.7, array[2] { <2, 8>, <2, -0.6> })
    Line(33.3, array[7] { <0, 1.4>, <0, 6.6>, <1.9, 8.1>, <3.8, 6.6>, <3.8, 1.4>, <1.9, -0.1>, <0, 1.4> })
    Line(39.6, array[4] { <0, 0>, <0, 8>, <3.7, 0>, <3.7, 8> })
    Line(45.8, array[2] { <0, 9.5>, <0, -2.8> })
    Line(45.8, array[2] { <0, 9.3>, <3.9, 9.3> })
    Line(45.8, array[2] { <0, 4.2>, <2.8, 4.2> })
    Line(45.8, array[2] { <0, -1.2>, <3.9, -1.2> })
    translate x * -24.4
  }
#end

#macro Draw_logo() Picture(1, 560, 220)
  camera { orthographic location <0, 6.6, -20> right x * 56 up y * 22 }
  Sprite_Lights()
  Lettering()
  #for (I, -7, 7)
    object { Blaze(7, 15.5 - 0.1 * I * I, Fire_Colours) translate <3.1 * I, 2, 5 + mod(I + 8, 2) + I / 99> }
  #end
  union { object { Horned_Skull texture { Bone } } Eyes(Sulphur, 0.12) scale 2.7 translate <0, 12.3, 2> }
#end
