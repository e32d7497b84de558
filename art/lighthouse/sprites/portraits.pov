// The faces that are shown beside what people say.
#declare Detail = 1;
#declare Gaze = -0.25;
#include "lighthouse/parts/people.inc"

// Frames the head whose eyes are at Eye_Level, from a little to its right. Key lights it from the left of the picture.
#macro Sitting(Eye_Level, Key, Edge, Ground)
  camera {
    location <0, 0, -150> direction z * 150 right x * 34 up y * 34 aperture 0.01 blur_samples 4 focal_point -z * 8
    rotate y * 17 translate Eye_Level - <0.5, 2.2, 0>
  }
  light_source { <-190, 100, -100> + Eye_Level rgb Key * 1.4 area_light x * 70, y * 70, 3, 3 circular orient }
  light_source { <20, -10, -200> + Eye_Level rgb Mix(Key, Edge, 0.4) * 0.17 shadowless }
  light_source { <170, 50, 110> + Eye_Level rgb Edge * 0.6 }
  plane {
    z, 60
    pigment { spherical color_map { [0 rgb Ground * 0.15] [1 rgb Ground] } scale 42 translate <26, Eye_Level.y, 60> }
    finish { emission 1 diffuse 0 ambient 0 } no_shadow
  }
#end

#declare Lamp = <1, 0.88, 0.72>;
#declare Moon = <0.45, 0.62, 0.95>;

#macro Draw_face_tobit() Picture(1, 96, 96)
  Sitting(<0, 161, -4>, Lamp, Moon, Srgb(38, 54, 72))
  Tobit(<2, 0, -3>)
#end

#macro Draw_face_agnes() Picture(1, 96, 96)
  Sitting(<0, 156, -1.5>, Lamp, Moon * 0.7, Srgb(64, 48, 38))
  Agnes(<0, 0, 2>)
#end

#macro Draw_face_elias() Picture(1, 96, 96)
  Sitting(<0, 166, -3>, Lamp, Phosphor * 0.4, Srgb(34, 52, 54))
  Elias(4, <4, 0, 0>)
#end

#macro Draw_face_davy() Picture(1, 96, 96)
  Sitting(<-1, 158.5, -1.5>, <0.75, 0.92, 0.88>, Phosphor, Srgb(24, 62, 58))
  Davy(4, <-3, 3, 11>)
#end
