// The castle's emblem: a keep between two towers, one unit wide, standing on the origin and deep in z.

#macro Emblem_Tower(Middle, Height)
  box { <Middle - 0.11, 0, -9>, <Middle + 0.11, Height, 9> }
  difference {
    box { <Middle - 0.16, Height - 0.12, -9>, <Middle + 0.16, Height + 0.1, 9> }
    box { <Middle - 0.05, Height, -10>, <Middle + 0.05, 2, 10> }
  }
#end

#declare Emblem = difference {
  union {
    box { <-0.48, 0, -9>, <0.48, 0.1, 9> }
    box { <-0.4, 0, -9>, <0.4, 0.45, 9> }
    Emblem_Tower(-0.36, 0.7)
    Emblem_Tower(0, 1.05)
    Emblem_Tower(0.36, 0.7)
  }
  box { <-0.12, -1, -10>, <0.12, 0.2, 10> }
  cylinder { <0, 0.2, -10>, <0, 0.2, 10>, 0.12 }
  box { <-0.035, 0.62, -10>, <0.035, 0.82, 10> }
}
