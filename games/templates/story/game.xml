<!-- This file is the whole game. Change it in the editor or by hand: your comments and layout are kept.
     Lengths are in tiles, and times in seconds. x runs right and y down; angle 0 is east, and 90 north. -->
<game title="My Game">
  <camera fov="70" bob="0.008"/>
  <sounds locked="locked" push="rumble"/>

  <!-- A map's image has a pixel for each tile, whose colour says which tile is there. A map that remembers is found
       as it was left. -->
  <map name="garden" title="The Garden" image="maps/garden.png" sky="sky-day" outside="textures/grass.png"
       ambient="#e4e0dc" music="music-calm" remembers="true">
    <message text="You have come to see the wizard. Walk with {walk}, and ask the gardener."/>
    <spawn actor="hero" at="15.5,21.5" angle="90"/>
    <spawn actor="rosa" at="16.7,17.6"/>
    <spawn actor="well" at="19.5,19.5"/>
    <spawn actor="oak" at="9.5,15.5"/>
    <spawn actor="oak" at="21.5,12.5"/>
    <spawn actor="oak" at="25.5,22.5"/>
    <spawn actor="pine" at="10.5,6.5"/>
    <spawn actor="pine" at="20.5,5.5"/>
    <spawn actor="bush" at="13.5,14.5"/>
    <spawn actor="bush" at="18.5,14.5"/>
    <spawn actor="flowers" at="14.4,14.6"/>
    <spawn actor="flowers" at="14.4,18.5"/>
    <spawn actor="flowers" at="16.6,19.4"/>
    <spawn actor="flowers" at="17.4,15.5"/>

    <!-- The house's roof. An area is x, y, width and height, and a later one wins over an earlier one. -->
    <heights area="13,9,5,4" top-z="1.6"/>
    <heights area="14,10,3,2" top-z="2.15"/>

    <!-- In the house. -->
    <spawn actor="lantern" at="15.5,11.5"/>
    <spawn actor="table" at="13.7,11"/>
    <spawn actor="letter" at="16.5,10.5"/>
    <spawn actor="potted-tree" at="17.5,12.5"/>

    <!-- The lane behind the silver door leads to the other map. With times="0", a trigger fires every time. -->
    <entrance name="lane" at="25.5,16.5" angle="180"/>
    <trigger on="enter" area="27,16" times="0"><go map="hilltop"/></trigger>
  </map>

  <map name="hilltop" title="The Hilltop" image="maps/hilltop.png" sky="sky-dusk" outside="textures/grass.png"
       ambient="#a098b0" music="music-calm" ending="ending">
    <!-- The hill, in three steps. -->
    <heights area="12,10,11,11" floor-z="0.2"/>
    <heights area="13,11,9,9" floor-z="0.4"/>
    <heights area="14,12,7,7" floor-z="0.6" top-z="1.9"/>

    <spawn actor="hero" at="8.5,15.5" angle="0"/>
    <spawn actor="orrin" at="17.5,15.5"/>
    <spawn actor="brazier" at="16.5,14.2"/>
    <spawn actor="brazier" at="16.5,16.8"/>
    <spawn actor="pine" at="11.5,8.5"/>
    <spawn actor="pine" at="10.5,20.5"/>
    <spawn actor="pine" at="24.5,21.5"/>
    <spawn actor="boulder" at="11.2,13.5"/>

    <trigger on="enter" area="5,15" times="0"><go map="garden" entrance="lane"/></trigger>
  </map>

  <!-- "like" copies another definition, so these say only what differs. -->
  <actor name="rosa" like="gardener"><trigger on="use" prompt="talk"><talk conversation="rosa"/></trigger></actor>
  <actor name="orrin" like="wizard"><trigger on="use" prompt="talk"><talk conversation="orrin"/></trigger></actor>

  <!-- A conversation starts at its first line whose conditions hold. A choice leads to the line that it names. -->
  <speaker name="rosa" label="Rosa, the gardener"/>
  <conversation name="rosa" speaker="rosa">
    <line text="Through the silver door, and up the lane. Hurry, before the sun sets!" if="silver-key" next="end"/>
    <line text="The wizard? He has gone up the hill. Only his friends may have the key to the lane.">
      <choice text="I am his friend." next="riddle"/>
      <choice text="What lovely flowers!" next="flowers"/>
      <choice text="Goodbye."/>
    </line>
    <line name="flowers" text="Thank you. They would be lovelier if his cat did not sleep on them."/>
    <line name="riddle" text="Then you will know what his cat is called.">
      <choice text="Biscuit." if="read-letter" next="right"/>
      <choice text="Tiddles?" next="wrong"/>
      <choice text="I have forgotten." next="wrong"/>
    </line>
    <line name="wrong" text="Some friend! Go into the house, and think it over."/>
    <line name="right" text="So she is. Here is the key to the silver door.">
      <give what="silver-key"/>
      <play sound="key"/>
    </line>
  </conversation>

  <speaker name="orrin" label="Orrin, the wizard" color="#a0c0ff"/>
  <conversation name="orrin" speaker="orrin">
    <line text="There you are! The first star is about to come out. Will you wait for it with me?">
      <choice text="Gladly." next="stay"/>
      <choice text="In a moment."/>
    </line>
    <line name="stay" text="Then look up."><end outcome="victorious"/></line>
  </conversation>

  <!-- A counter is a number that the player carries. This one remembers that the letter was read. -->
  <counter name="read-letter" max="1"/>
  <actor name="letter" like="note">
    <trigger on="use" prompt="read">
      <say look="note" text="Gone to look at the stars.\n\nPlease feed Biscuit, and keep her off the flowers."/>
      <give what="read-letter"/>
    </trigger>
  </actor>

  <screen name="ending" font="standard" background="#141430" fade-in="1" fade-out="0.5">
    <text at="160,66" align="centre" font="heading" color="#ffc870" text="The End"/>
    <text at="40,96,240,40" align="centre" color="#c8c8e0" text="One by one the stars came out, and you counted them together."/>
  </screen>

  <!-- What is drawn over the view, on a canvas of 320 by 200. -->
  <hud>
    <picture at="6,175,9,19" anchor="left" image="sprites/silver-key.png" if="silver-key"/>
  </hud>

  <!-- A tile with a wall is solid, and one with no ceiling is open to the sky. -->
  <tile name="timber-frame" color="#8c7860" wall="textures/timber-frame.png" top="textures/roof.png"/>
  <tile name="cottage-window" color="#706858" wall="textures/cottage-window.png" top="textures/roof.png"/>
  <tile name="bookshelf" color="#543828" wall="textures/bookshelf.png" top="textures/planks.png"/>
  <tile name="hedge" color="#2c4824" wall="textures/hedge.png"/>
  <tile name="pillar" color="#a49478" shape="column" wall="textures/pillar.png" radius="0.2"/>
  <tile name="floorboards" color="#906444" floor="textures/planks.png" ceiling="textures/beams.png"
        riser="textures/boards.png" top="textures/roof.png"/>
  <tile name="grass" color="#5c7830" floor="textures/grass.png" riser="textures/earth.png"/>
  <tile name="earth" color="#88603c" floor="textures/earth.png" riser="textures/earth.png"/>
  <tile name="paving" color="#7c6450" floor="textures/flagstones.png" riser="textures/stone.png"/>
  <tile name="cottage" color="#a87048" like="floorboards" lintel="textures/roof.png"/>
  <image name="ripples" file="textures/ripples.png" cells="8,1"/>
  <tile name="water" color="#3f78ac" floor="textures/sand.png" riser="textures/earth.png" floor-z="-0.25"
        surface="ripples" surface-z="-0.06" opacity="0.75" frame-time="0.14" pace="0.7"/>

  <!-- The silver door needs a counter. One with a label is an item, and shows in the inventory. -->
  <tile name="door" color="#604834" shape="door" wall="textures/door.png" jamb="textures/jamb.png" sound="door" prompt="open"/>
  <tile name="silver-door" color="#8890a0" shape="door" wall="textures/silver-door.png" jamb="textures/jamb.png"
        sound="door" key="silver-key" locked-message="This door needs the silver key." prompt="open"/>
  <counter name="silver-key" key="true" max="1" keep="level" color="#c0d0e8" label="Silver key" image="sprites/silver-key.png"/>

  <!-- The player, and the people. -->
  <actor name="hero" controller="player" sprite="sprites/hero.png" height="0.78" health="100" speed="2.6"
         run-speed="4.6" jump="0.45" crouch="0.45">
    <sounds pain="ouch"/>
  </actor>
  <actor name="gardener" sprite="sprites/gardener.png" height="0.8" radius="0.18" solid="true" faction="neutral"/>
  <actor name="wizard" sprite="sprites/wizard.png" height="0.92" radius="0.18" solid="true" faction="neutral"/>

  <!-- Props, and lamps, which are actors with a light. -->
  <actor name="note" sprite="sprites/note.png" height="0.5" radius="0.12" solid="true">
    <trigger on="use" prompt="read"><say look="note" text="Somebody has been here before you."/></trigger>
  </actor>
  <actor name="table" sprite="sprites/table.png" height="0.51" radius="0.3" solid="true"/>
  <actor name="potted-tree" sprite="sprites/potted-tree.png" height="0.73" radius="0.15" solid="true"/>
  <actor name="well" sprite="sprites/well.png" height="0.95" radius="0.35" solid="true"/>
  <actor name="oak" sprite="sprites/oak.png" height="2.2" radius="0.2" solid="true"/>
  <actor name="pine" sprite="sprites/pine.png" height="2.4" radius="0.25" solid="true"/>
  <actor name="bush" sprite="sprites/bush.png" height="0.42" radius="0.25" solid="true"/>
  <actor name="flowers" sprite="sprites/flowers.png" height="0.24"/>
  <actor name="boulder" sprite="sprites/boulder.png" height="0.5" radius="0.33" solid="true"/>
  <image name="lantern" file="sprites/lantern.png" cells="4,1"/>
  <actor name="lantern" sprite="lantern" frame-time="0.15" height="0.34" z="0.66" glows="true">
    <light radius="4.5" color="#ffe0a8" brightness="0.7"/>
  </actor>
  <image name="brazier" file="sprites/brazier.png" cells="4,1"/>
  <actor name="brazier" sprite="brazier" frame-time="0.12" height="0.79" radius="0.15" solid="true" glows="true">
    <light radius="5" color="#ffb060" brightness="0.85" flicker="0.2"/>
  </actor>

  <!-- The skies and the sounds. -->
  <image name="sky-day" file="skies/day.png"/>
  <image name="sky-dusk" file="skies/dusk.png"/>
  <sound name="door" file="sounds/door.wav"/>
  <sound name="locked" file="sounds/locked.wav"/>
  <sound name="rumble" file="sounds/rumble.ogg"/>
  <sound name="key" file="sounds/key.wav"/>
  <sound name="ouch" file="sounds/ouch.ogg"/>
  <sound name="music-calm" file="music/calm.ogg"/>
</game>
