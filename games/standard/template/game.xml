<!-- This file is the whole game. Save it, or any picture, while the game runs, and the change shows at once.
     "raycastle check" points at mistakes. Lengths are in tiles, and times in seconds. -->
<game title="My Game">
  <camera fov="70"/>
  <sounds open="sounds/door.wav" close="sounds/door.wav"/>

  <!-- The map is a picture with one pixel for each tile. A pixel's colour says which tile or actor is there;
       colors.gpl has these colours as a palette for your image editor. -->
  <map name="cellar" image="cellar.png" fog="#140c18" fog-distance="16">
    <message text="Find the key and the stairs. Walk with {walk}, {press use} to open, and {press fire} to shoot."/>
  </map>

  <!-- A tile with a wall is solid. -->
  <tile name="brick" color="#8b0000" wall="art/brick.png"/>
  <tile name="stone" color="#606060" wall="art/stone.png"/>
  <tile name="ground" color="#ffffff" floor="art/flagstones.png" ceiling="art/beams.png"/>
  <tile name="door" color="#00c0c0" shape="door" wall="art/door.png" jamb="art/jamb.png"/>
  <!-- "like" copies another definition, so this says only what differs. -->
  <tile name="gold-door" color="#ff8000" like="door" wall="art/door-gold.png" key="gold-key"
        locked-message="This door needs the gold key."/>
  <!-- Using an exit leads to the next map, or wins the game after the last. -->
  <tile name="stairs" color="#ff00ff" wall="art/exit.png" exit="true"/>

  <!-- The player, who starts out facing east, and a weapon. An <image> cuts a sheet into cells, counted from 0. -->
  <actor name="hero" color="#0000ff" controller="player" health="100"/>
  <image name="wand" file="art/wand.png" cells="3,1"/>
  <weapon name="wand" owned="true" sprite="wand:0" attack="wand:1-2" height="0.5" shift="0.25"
          refire="0.4" sound="sounds/zap.wav">
    <projectile actor="spark" speed="12"/>
  </weapon>
  <actor name="spark" sprite="art/spark.png" height="0.08" radius="0.05" damage="10" glows="true"/>

  <!-- A monster. Its controller makes it chase the player. -->
  <image name="slime" file="art/slime.png" cells="8,1"/>
  <weapon name="bite" refire="1" delay="0.25"><melee damage="10" range="1"/></weapon>
  <actor name="slime" color="#00ff00" controller="chase" weapon="bite" health="30" speed="1.2"
         height="0.69" radius="0.25" score="100">
    <animation name="walk" sprite="slime:0-1" frame-time="0.25"/>
    <animation name="attack" sprite="slime:2-3" frame-time="0.25"/>
    <animation name="pain" sprite="slime:4"/>
    <animation name="die" sprite="slime:5-7"/>
    <sounds alert="sounds/growl.wav" attack="sounds/growl.wav" death="sounds/splat.wav"/>
  </actor>

  <!-- Things to pick up. A counter is a number that the player carries. -->
  <counter name="gold-key" key="true" max="1" keep="level" color="#ffc000"/>
  <actor name="key" color="#ffff00" sprite="art/key.png" height="0.3" z="0.15" glows="true">
    <pickup sound="sounds/pickup.wav">
      <give what="gold-key"/>
      <message text="You found the gold key."/>
    </pickup>
  </actor>
  <actor name="potion" color="#ff8080" sprite="art/potion.png" height="0.23">
    <pickup sound="sounds/pickup.wav"><give what="health" amount="25" below="100"/></pickup>
  </actor>

  <!-- What is drawn over the view, on a canvas of 320 by 200. -->
  <hud>
    <bar at="6,187,60,7" anchor="left" counter="health" color="#e03040" dark="#301018"/>
    <number at="72,186" anchor="left" counter="health"/>
    <number at="314,186" anchor="right" align="right" counter="score"/>
    <picture at="304,162,9,19" anchor="right" image="art/key.png" if="gold-key"/>
  </hud>
</game>
