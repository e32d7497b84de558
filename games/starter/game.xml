<!-- A few rooms of a castle, and then its keep: in each, find the gold key and the way out. The first map is castle.png,
     with castle-things.png over it, one pixel a tile; the colours below say what each pixel is. The keep has such
     a pair of images for each of its three storeys. -->
<game title="Starter">
  <camera fov="70" bob="0.008"/>
  <sounds open="sounds/door-open.wav" close="sounds/door-close.wav" push="sounds/push.wav"
          locked="sounds/locked.wav" exit="sounds/door-open.wav"/>

  <!-- Walls. -->
  <tile name="stone" color="#606060" wall="art/stone.png"/>
  <tile name="mossy-stone" color="#406040" wall="art/stone-moss.png"/>
  <tile name="banner" color="#c02020" wall="art/stone-banner.png"/>
  <tile name="window" color="#4060e0" wall="art/stone-window.png"/>
  <tile name="brick" color="#904030" wall="art/brick.png"/>
  <tile name="panelling" color="#604020" wall="art/wood.png"/>
  <tile name="bookshelf" color="#a06020" wall="art/bookshelf.png"/>
  <tile name="secret" color="#ff00ff" wall="art/stone-secret.png" push="2"/>

  <!-- Doors. -->
  <tile name="door" color="#00c0c0" shape="door" wall="art/door.png" jamb="art/jamb.png"/>
  <tile name="gold-door" color="#ffc000" like="door" wall="art/door-gold.png" key="gold-key"
        locked-message="This door needs the gold key."/>
  <tile name="gate" color="#00ff00" wall="art/door.png" exit="true"/>

  <!-- Floors. One with no ceiling is open to the sky. -->
  <tile name="hall" color="#ffffff" floor="art/flagstones.png" ceiling="art/vault.png"/>
  <tile name="carpet" color="#ffc0c0" floor="art/carpet.png" ceiling="art/vault.png"/>
  <tile name="study" color="#e0c8a0" floor="art/planks.png" ceiling="art/beams.png"/>
  <tile name="lawn" color="#b0e0b0" floor="art/grass.png"/>
  <tile name="path" color="#d0d0d0" floor="art/flagstones.png"/>

  <!-- Tiles with heights, for the keep. Heights are in tiles, and count from the level of the storey. -->
  <tile name="lower-wall" color="#505058" like="stone" top-z="1.25"/>
  <tile name="upper-wall" color="#a05040" like="brick" top-z="1.5" top="art/flagstones.png"/>
  <tile name="parapet" color="#787880" like="stone" top-z="0.2" top="art/flagstones.png"/>
  <tile name="merlon" color="#686870" like="parapet" top-z="0.6"/>
  <tile name="pillar" color="#9090a0" shape="column" wall="art/stone.png" radius="0.15" top-z="1.25"/>
  <tile name="lower-door" color="#00a0a0" like="door" floor="art/flagstones.png" ceiling="art/beams.png"
        lintel="art/stone.png" top-z="1.25"/>
  <tile name="lower-gold-door" color="#e0a000" like="lower-door" wall="art/door-gold.png" key="gold-key"
        locked-message="This door needs the gold key."/>
  <tile name="upper-door" color="#008080" like="lower-door" floor="art/planks.png" riser="art/brick.png"
        lintel="art/brick.png" top="art/flagstones.png" top-z="1.5"/>
  <tile name="open-window" color="#80a0ff" floor="art/planks.png" ceiling="art/planks.png" riser="art/brick.png"
        top="art/flagstones.png" floor-z="0.35" ceiling-z="0.95" top-z="1.5"/>
  <tile name="great-hall" color="#f0f0ff" like="hall" ceiling-z="2.75" top-z="3" top="art/planks.png"/>
  <tile name="undercroft" color="#e0e0f0" like="hall" ceiling="art/beams.png" ceiling-z="1.25"/>
  <tile name="strongroom" color="#e8d0b0" like="study" ceiling-z="1.25"/>
  <tile name="balcony" color="#d8b080" floor="art/planks.png" ceiling="art/vault.png" top="art/planks.png"
        ceiling-z="1.25" top-z="1.5"/>
  <tile name="railing" color="#705030" shape="thin" wall="art/wood.png" top-z="0.4"/>
  <tile name="deck" color="#c8a070" floor="art/planks.png"/>
  <tile name="lift" color="#ffe060" floor="art/platform.png" riser="art/planks.png"/>
  <tile name="terrace" color="#b8b8b8" like="path" riser="art/stone.png" floor-z="1"/>
  <tile name="ladder" color="#b08040" like="terrace" riser="art/ladder.png" ladder="true"/>
  <tile name="step-1" color="#ffb0b0" like="great-hall" floor="art/carpet.png" riser="art/wood.png" floor-z="0.25"/>
  <tile name="step-2" color="#ffa0a0" like="step-1" floor-z="0.5"/>
  <tile name="step-3" color="#ff9090" like="step-1" floor-z="0.75"/>
  <tile name="step-4" color="#ff8080" like="step-1" floor-z="1"/>
  <tile name="step-5" color="#ff7070" like="step-1" floor-z="1.25"/>
  <image name="ripples" file="art/water.png" cells="8,1"/>
  <tile name="pool" color="#2080ff" like="path" riser="art/stone.png" floor-z="-0.4" surface="ripples" surface-z="-0.08"
        frame-time="0.14" pace="0.7"/>
  <tile name="shallows" color="#60b0ff" like="pool" floor-z="-0.2"/>

  <actor name="hero" controller="player" health="100" speed="2.6" run-speed="4.6" jump="0.45" crouch="0.45"/>

  <!-- Scenery. -->
  <image name="flames" file="art/lamp.png" cells="4,1"/>
  <actor name="lamp" color="#ff8000" sprite="flames" frame-time="0.12" height="0.79" radius="0.15"
         solid="true" glows="true">
    <light radius="5" color="#ffb060" brightness="0.85" flicker="0.2"/>
  </actor>
  <actor name="chandelier" color="#ffff80" sprite="art/chandelier.png" height="0.34" z="0.66" glows="true">
    <light radius="5.5" color="#ffe0b0" brightness="0.75"/>
  </actor>
  <actor name="high-chandelier" color="#ffffb0" like="chandelier" z="0.91"/>
  <actor name="barrel" color="#804000" sprite="art/barrel.png" height="0.43" radius="0.18" solid="true"/>
  <actor name="plant" color="#008000" sprite="art/plant.png" height="0.73" radius="0.15" solid="true"/>
  <actor name="armour" color="#8080c0" sprite="art/armour.png" height="0.84" radius="0.17" solid="true"/>
  <actor name="table" color="#c08040" sprite="art/table.png" height="0.51" radius="0.3" solid="true"/>

  <!-- Pickups. -->
  <counter name="gold-key" key="true" max="1" keep="level" color="#ffc000"/>
  <actor name="key" color="#ffff00" sprite="art/key.png" height="0.3" z="0.15" glows="true">
    <pickup sound="sounds/key.wav">
      <give what="gold-key"/>
      <message text="You found the gold key."/>
    </pickup>
  </actor>
  <image name="glints" file="art/gem.png" cells="4,1"/>
  <actor name="gem" color="#00ffff" sprite="glints" frame-time="0.15" height="0.19" z="0.1" glows="true">
    <pickup sound="sounds/pickup.wav"><give what="score" amount="100"/><give what="treasure"/></pickup>
  </actor>
  <actor name="chalice" color="#c0c000" sprite="art/chalice.png" height="0.24">
    <pickup sound="sounds/pickup.wav"><give what="score" amount="500"/><give what="treasure"/></pickup>
  </actor>
  <actor name="potion" color="#ff0080" sprite="art/potion.png" height="0.23">
    <pickup sound="sounds/pickup.wav"><give what="score" amount="50"/><give what="treasure"/></pickup>
  </actor>

  <hud color="#ffe0a0">
    <text at="6,186" anchor="left" text="Score"/>
    <number at="36,186" anchor="left" counter="score" color="#ffffff"/>
    <picture at="304,176,9,19" anchor="right" image="art/key.png" if="gold-key"/>
  </hud>

  <map name="castle" title="The Castle" image="castle.png | castle-things.png" sky="art/sky.png"
       ambient="#706880" fog="#140c18" fog-distance="22">
    <spawn actor="hero" at="2.5,10.5" angle="0"/>
    <message text="Walk with {walk}, turn with {look}, and {press use} to open doors."/>
  </map>

  <map name="keep" title="The Keep" image="keep-0.png | keep-0-things.png" sky="art/sky.png" outside="art/grass.png"
       ambient="#8c84a0" fog="#402c48" fog-distance="70">
    <storey image="keep-1.png | keep-1-things.png" z="1.5"/>
    <storey image="keep-2.png | keep-2-things.png" z="3"/>
    <!-- The lift is one tile of the tower's floor, under a hole in the roof. -->
    <lift area="15,14" storey="1" floor-z="1.5" wait="1.5"/>
    <spawn actor="hero" at="2.5,8.5" angle="0"/>
    <message text="The key is on top of the tower."/>
  </map>
</game>
