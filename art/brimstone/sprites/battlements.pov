// The skyline of the first level. Both are round, so they look right from every side. They are shown at full light for the
// sake of their windows, so their stone is dark.

#declare Dusk = Srgb(124, 110, 122);

#macro Drum(Bottom, Top, Radius, Course)
  #for (Y, Bottom, Top - Course / 2, Course)
    #for (I, 0, 11)
      object {
        Bevel_Box(<-0.27 * Radius, 0, -Radius>, <0.27 * Radius, Course, 0>, Course / 12)
        rotate y * (30 * I + 15 * mod(int(Y / Course + 0.5), 2)) translate y * Y
        pigment { rgb Dusk * Between(0.42, 0.68) }
      }
    #end
  #end
#end

#macro Slated_Cone(Bottom, Top, Radius, Rows)
  #for (I, 0, Rows - 1)
    #local Wide = Radius * pow(1 - I / Rows, 1.15);
    cone {
      y * Mix(Bottom, Top, I / Rows), Wide, y * Mix(Bottom, Top, (I + 1) / Rows), max(0, Wide - 1.3 * Radius / Rows)
      pigment { rgb Blue_Slate * Between(0.14, 0.24) } finish { specular 0.06 }
    }
  #end
#end

#macro Lit_Window(Width, Height, Sill, Radius, Bearing)
  union {
    object { Lancet(Width * 1.5, Height + Width * 0.4, -0.004, 0.02) pigment { rgb Soot } }
    object { Lancet(Width, Height, -0.008, 0.02) Glow(Amber * 1.3) }
    translate <0, Sill, -Radius * 1.04> rotate y * Bearing
  }
#end

#macro Draw_turret() Strip(1, 96, 256)
  Drum(0, 0.6, 0.26, 0.1)
  Drum(0.6, 0.7, 0.3, 0.1)
  Lit_Window(0.07, 0.27, 0.22, 0.26, 0)
  Slated_Cone(0.7, 1.72, 0.36, 14)
  cylinder { y * 1.6, y * 1.99, 0.009 texture { Brass } }
  #for (I, 0, 39)
    #local Wave = <0.009 * I, 1.9 + 0.02 * sin(I / 5), 0>;
    cylinder { Wave - y * 0.0018 * (41 - I), Wave + y * 0.0018 * (41 - I), 0.007 Glow(Ochre * (0.8 + 0.25 * cos(I / 5))) }
  #end
#end

#macro Draw_spire() Strip(1, 80, 320)
  Drum(0, 0.36, 0.19, 0.04)
  Drum(0.36, 0.4, 0.215, 0.04)
  Drum(0.4, 0.68, 0.14, 0.04)
  #for (I, -1, 1)
    Lit_Window(0.04, 0.2, 0.08, 0.19, 36 * I)
    Lit_Window(0.03, 0.16, 0.46, 0.14, 40 * I)
  #end
  #for (Side, -1, 1, 2)
    union { Drum(0, 0.52, 0.035, 0.04) Slated_Cone(0.52, 0.82, 0.045, 5) translate x * 0.2 * Side }
  #end
  Slated_Cone(0.68, 1.9, 0.165, 24)
  union { cylinder { y * 1.75, y * 1.99, 0.006 } cylinder { <-0.04, 1.94, 0>, <0.04, 1.94, 0>, 0.006 } Glow(Ochre) }
#end
