<!-- This file is the whole game. Change it in the editor or by hand: your comments and layout are kept.
     Lengths are in tiles, and times in seconds. x runs right and y down; angle 0 is east, and 90 north. -->
<game title="My Game">
  <camera fov="70" bob="0.008"/>
  <sounds locked="locked" push="rumble" exit="fanfare"/>

  <!-- A map's image has a pixel for each tile, whose colour says which tile is there. Lamps add to the ambient light. -->
  <map name="level-1" title="Level 1" image="maps/level-1.png" sky="sky-day" outside="textures/grass.png" ambient="#d0ccd0">
    <!-- This gives the map heights, so that the player can jump. -->
    <heights/>
    <spawn actor="hero" at="13.5,15.5" angle="0"/>
    <spawn actor="chandelier" at="16.5,15.5"/>
  </map>

  <!-- What is drawn over the view, on a canvas of 320 by 200. -->
  <hud crosshair="true" hurt-color="#ff3018">
    <bar at="6,187,60,7" anchor="left" counter="health" color="#e03040" dark="#301018"/>
    <number at="72,186" anchor="left" counter="health"/>
    <picture at="6,164,9,19" anchor="left" image="sprites/gold-key.png" if="gold-key"/>
    <picture at="18,164,9,19" anchor="left" image="sprites/silver-key.png" if="silver-key"/>
    <picture at="30,164,9,19" anchor="left" image="sprites/red-key.png" if="red-key"/>
    <picture at="300,184,14,11" anchor="right" image="sprites/shells.png" if="shells"/>
    <number at="296,186" anchor="right" align="right" counter="shells" if="shells"/>
    <number at="6,4" anchor="left" counter="score" color="#ffe0a0" if="score"/>
  </hud>

  <!-- A tile with a wall is solid, and one with no ceiling is open to the sky. Using an exit leads to the next map,
       or wins the game after the last. -->
  <tile name="grass" color="#5c7830" floor="textures/grass.png" riser="textures/earth.png"/>
  <tile name="hall" color="#806c58" floor="textures/flagstones.png" ceiling="textures/beams.png"
        riser="textures/stone.png" top="textures/roof.png"/>
  <tile name="stone" color="#70604c" wall="textures/stone.png"/>
  <tile name="exit" color="#60b070" wall="textures/exit.png" top="textures/stone.png" exit="true" prompt="leave"/>

  <!-- The player, and a weapon. An <image> cuts a sheet into cells, which count from 0. -->
  <actor name="hero" controller="player" sprite="sprites/hero.png" height="0.78" health="100" speed="2.6"
         run-speed="4.6" jump="0.45" crouch="0.45">
    <sounds pain="ouch"/>
  </actor>
  <image name="wand" file="sprites/wand.png" cells="3,1"/>
  <weapon name="wand" owned="true" sprite="wand:0" attack="wand:1-2" height="0.5" shift="0.25" refire="0.4" sound="zap">
    <projectile actor="spark" speed="14"/>
  </weapon>
  <image name="spark" file="sprites/spark.png" cells="4,1"/>
  <actor name="spark" sprite="spark" frame-time="0.05" height="0.12" radius="0.06" damage="10" glows="true">
    <light radius="2.5" color="#60a8ff" brightness="0.8"/>
  </actor>

  <!-- A lamp is an actor with a light. -->
  <actor name="chandelier" sprite="sprites/chandelier.png" height="0.34" z="0.66" glows="true">
    <light radius="5.5" color="#ffe0b0" brightness="0.75"/>
  </actor>

  <!-- A counter is a number that the player carries. The HUD shows these. -->
  <counter name="gold-key" key="true" max="1" keep="level" color="#ffc000" label="Gold key" image="sprites/gold-key.png"/>
  <counter name="silver-key" key="true" max="1" keep="level" color="#c0d0e8" label="Silver key" image="sprites/silver-key.png"/>
  <counter name="red-key" key="true" max="1" keep="level" color="#ff3030" label="Red key" image="sprites/red-key.png"/>
  <counter name="shells" max="40"/>

  <!-- The sky and the sounds. -->
  <image name="sky-day" file="skies/day.png"/>
  <sound name="locked" file="sounds/locked.wav"/>
  <sound name="rumble" file="sounds/rumble.ogg"/>
  <sound name="fanfare" file="sounds/fanfare.ogg"/>
  <sound name="zap" file="sounds/zap.wav"/>
  <sound name="ouch" file="sounds/ouch.ogg"/>
</game>
