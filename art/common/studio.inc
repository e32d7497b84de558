// The light rig and the cameras; every scene includes this first. One unit is one tile, x is right, y is up, and the
// camera looks along +z.
#version 3.7;
global_settings { assumed_gamma 1 max_trace_level 10 }
#default { finish { ambient 0.03 diffuse 0.85 } }

#include "palette.inc"
#include "materials.inc"
#include "forms.inc"

#macro Sun(From, Colour)
  light_source { vnormalize(From) * 50 rgb Colour parallel point_at 0 }
#end

// A warm key light from the upper left, and a dome of weak ones that leaves only the crevices dark.
#macro Light_Rig()
  #for (I, 0, 2)
    Sun(<-0.5, 0.75, -0.8> + vrotate(x * 0.07, z * 120 * I), <1, 0.92, 0.78> * 0.36)
  #end
  #for (I, 0, 8)
    Sun(vrotate(vrotate(-z, x * (25 + 17 * mod(I, 3))), z * 40 * I), <0.92, 0.94, 1> * 0.06)
  #end
  // An unseen room for metal to mirror.
  sphere {
    0, 1
    pigment {
      gradient y
      color_map { [0 rgb 0.04] [0.42 rgb <0.2, 0.13, 0.08>] [0.52 rgb 0.12] [0.62 rgb <1, 0.92, 0.8>] [1 rgb 0.6] }
      scale 2.02 translate -1.01 * y
      warp { turbulence 0.25 octaves 2 }
    }
    finish { emission 1 diffuse 0 }
    rotate z * 35 scale 100 hollow no_image no_shadow
  }
#end

// Looks straight at the rectangle from the origin to <Width, Height>.
#macro Flat_Camera(Width, Height)
  camera { orthographic location <Width / 2, Height / 2, -3> right x * Width up y * Height }
#end

// A floor or a ceiling: Tile fills the unit square and faces -z. Its neighbours make shadows and overhangs wrap.
#macro Shoot_Tile(Tile)
  Flat_Camera(1, 1)
  Light_Rig()
  #for (Across, -1, 1)
    #for (Up, -1, 1)
      object { Tile translate <Across, Up, 0> }
    #end
  #end
#end

// A wall also darkens where it meets the floor and the ceiling.
#macro Shoot_Wall(Tile)
  Shoot_Tile(Tile)
  plane {
    z, -2
    pigment {
      gradient y
      color_map {
        [0 rgb 0 transmit 0.45] [0.05 rgb 0 transmit 0.75] [0.22 rgb 0 transmit 1]
        [0.75 rgb 0 transmit 1] [0.94 rgb 0 transmit 0.72] [1 rgb 0 transmit 0.45]
      }
    }
    no_shadow no_reflection hollow
  }
#end

// For a model that stands on the origin, seen level from a player's eye. The view is 1.25 tiles square, and a light
// from behind picks out the edge.
#macro Shoot_Sprite()
  camera { location <0, 0.5, -3> direction z * 3 right x * 1.25 up y * 1.25 }
  background { rgbt <0, 0, 0, 1> }
  Light_Rig()
  Sun(<1, 0.3, 0.5>, <1, 0.75, 0.5> * 0.6)
#end
