// Things that grow or stand about. Trees are modelled at half their size.

#macro Any_Way()
  vnormalize(<Between(-1, 1), Between(-1, 1), Between(-1, 1)>)
#end

// A ball of leaves, which are paler on top.
#macro Foliage(Centre, Radius, Leaves)
  sphere { Centre, Radius * 0.8 Cloth(Pine * 0.5) }
  #for (Leaf, 1, Leaves)
    #local Way = Any_Way();
    object {
      Ellipsoid(0, <0.013, 0.022, 0.003>)
      rotate <Between(10, 60), Between(-40, 40), Between(-70, 70)>
      translate Centre + Way * <1.08, 0.88, 1> * Radius * Between(0.8, 1.05)
      pigment { rgb Mix(Pine, Moss * 1.4, Between(0.25, 0.55) + 0.3 * Way.y) * 1.25 }
    }
  #end
#end

#macro Draw_oak() Prop(1, 200, 260)
  #local Fork = <0.01, 0.36, 0>;
  union {
    Taper(0, <-0.02, 0.2, 0>, Fork, 0.055, 0.038)
    cone { -0.01 * y, 0.095, y * 0.08, 0.045 }
    #for (Side, -1, 1)
      Taper(Fork, Fork + <0.12 * Side, 0.08, 0>, <0.24 * Side, 0.66, 0>, 0.032, 0.014)
    #end
    Wood(Walnut, y) clipped_by { plane { -y, 0 } }
  }
  Foliage(<0, 0.86, 0.05>, 0.22, 900)
  #for (I, 0, 6)
    Foliage(<0, 0.72, 0> + vrotate(<0.25, 0, 0>, z * (51 * I + 12)) * <1.1, 0.7, 1> - z * Between(0, 0.14), Between(0.13, 0.17), 520)
  #end
  Foliage(<0.02, 0.72, -0.16>, 0.16, 520)
#end

#macro Draw_pine() Prop(1, 140, 270)
  cone { 0, 0.04, y, 0.008 Wood(Walnut, y) }
  #for (Tier, 0, 7)
    #local Foot = 0.2 + 0.115 * Tier;
    #local Reach = 0.3 - 0.034 * Tier;
    cone { y * (Foot + 0.02), Reach * 0.7, y * (Foot + 0.18), 0 Cloth(Pine * 0.5) }
    #for (Twig, 1, 260 - 28 * Tier)
      #local Out = Between(0.5, 1);
      cone {
        <Reach * (Out - 0.4), Foot + 0.17 * (1.35 - Out), 0>, 0.012, <Reach * Out, Foot + 0.17 * (1 - Out), 0>, 0.003
        rotate y * Between(0, 360) pigment { rgb Mix(Pine, Moss, 0.25 * rand(Dice)) * (0.3 + Out) }
      }
    #end
  #end
#end

#macro Draw_bush() Prop(1, 130, 110)
  Foliage(<0, 0.22, 0.03>, 0.17, 600)
  Foliage(<-0.13, 0.12, -0.03>, 0.125, 400)
  Foliage(<0.13, 0.125, -0.04>, 0.13, 400)
  #for (I, 1, 16)
    sphere { <0, 0.22, -0.2> + vrotate(x * 0.045 * sqrt(I), z * 137.5 * I) * <1, 0.55, 1>, 0.01 Glaze(Ruby) }
  #end
#end

#macro Draw_flowers() Prop(1, 100, 70)
  #local Petals = array[3] { Ruby, Ivory, Witchlight }
  #for (Blade, 1, 50)
    #local Stalk = <Between(-0.1, 0.1), 0, Between(-0.03, 0.03)>;
    cone { Stalk, 0.007, Stalk * 1.6 + y * Between(0.05, 0.13), 0.002 pigment { rgb Mix(Pine, Moss, rand(Dice)) * 1.4 } }
  #end
  #for (I, 0, 10)
    #local Bloom = <0.032 * (I - 5), 0.11 + 0.024 * mod(I * 3, 5), -0.04>;
    cylinder { Bloom * <0.6, 0, 0>, Bloom, 0.0035 pigment { rgb Moss } }
    sphere { Bloom - z * 0.006, 0.008 pigment { rgb Amber } }
    #for (Petal, 1, 5)
      sphere { Bloom + vrotate(x * 0.014, z * 72 * Petal), 0.009 pigment { rgb Petals[mod(I, 3)] } }
    #end
  #end
#end

#macro Draw_well() Prop(1, 160, 250)
  cylinder { 0, y * 0.27, 0.25 Cloth(Soot) }
  #for (Row, 0, 2)
    #for (I, 0, 11)
      object {
        Bevel_Box(<-0.072, 0, -0.29>, <0.072, 0.098, -0.21>, 0.012) Stone(Mix(Slate, Sandstone, Between(0.3, 1)))
        rotate y * (30 * I + 15 * Row) translate y * Row * 0.1
      }
    #end
  #end
  #for (Side, -1, 1, 2)
    object { Bevel_Box(<-0.02, 0.28, -0.02>, <0.02, 0.74, 0.02>, 0.005) Wood(Walnut, y) translate x * 0.245 * Side }
  #end
  cylinder { <-0.3, 0.58, 0>, <0.3, 0.58, 0>, 0.018 Wood(Oak, x) }
  cylinder { <-0.05, 0.58, 0>, <0.05, 0.58, 0>, 0.028 Cloth(Sandstone) }
  cylinder { y * 0.58, y * 0.45, 0.005 Cloth(Sandstone) }
  cone { y * 0.37, 0.04, y * 0.45, 0.052 Wood(Oak, y) }
  #for (Row, 0, 3)
    #for (I, -4, 4)
      object {
        Bevel_Box(<-0.037, 0, 0>, <0.037, 0.085, 0.012>, 0.004) Plaster(Mix(Burnt_Clay, Clay, Between(0.3, 1)))
        rotate x * 48 translate <0.075 * I, 0.7 + 0.05 * Row, -0.2 + 0.045 * Row>
      }
    #end
  #end
#end

// A sheet of paper on a stand.
#macro Draw_note() Prop(1, 70, 130)
  union {
    cone { 0, 0.075, y * 0.03, 0.02 }
    cylinder { 0, y * 0.38, 0.014 }
    Ellipsoid(y * 0.15, <0.024, 0.04, 0.024>)
    Wood(Walnut, y)
  }
  union {
    object { Bevel_Box(<-0.1, -0.1, 0>, <0.1, 0.11, 0.014>, 0.004) Wood(Walnut, x) }
    box { <-0.072, -0.085, -0.002>, <0.072, 0.1, 0> Plaster(Ivory) }
    #for (Line, 0, 5)
      box { <-0.054, 0, -0.003>, <Between(0.02, 0.056), 0.006, 0> translate y * (0.072 - 0.021 * Line) Cloth(Walnut * 0.5) }
    #end
    cylinder { <0.04, -0.062, -0.005>, <0.04, -0.062, 0>, 0.013 Glaze(Crimson) }
    rotate x * 35 translate <0, 0.4, -0.03>
  }
#end

#macro Key(Paint, Gem, Lobes)
  union {
    Limb(y * 0.012, 0.012, y * 0.17, 0.013)
    Hoop(0.155, 0.015, 0.008)
    #for (Lobe, 1, Lobes)
      Ring(y * 0.228 + vrotate(-y * 0.036, z * 360 / Lobes * Lobe), 0.025, 0.0095)
    #end
    object { Bevel_Box(<0, 0.018, -0.009>, <0.062, 0.042, 0.009>, 0.005) }
    object { Bevel_Box(<0, 0.064, -0.009>, <0.062, 0.088, 0.009>, 0.005) }
    texture { Paint }
  }
  sphere { <0, 0.228, -0.008>, 0.02 Glaze(Gem) }
#end

#macro Draw_silver_key() Prop(1, 40, 70) Key(Metal(Srgb(214, 224, 240), 0.3), Azure, 3) #end
#macro Draw_red_key() Prop(1, 40, 70) Key(Glaze(Ruby * 0.8), Amber, 5) #end
