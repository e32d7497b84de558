<!-- A town of three storeys, for benchmarks and tests. The build copies it to build/town, with Starter's pictures. -->
<game title="Town">
  <camera fov="70"/>
  <tile name="street" color="#100001" floor="art/flagstones.png" riser="art/stone.png"/>
  <tile name="yard" color="#100002" floor="art/grass.png"/>
  <tile name="pond" color="#100003" floor="art/flagstones.png" floor-z="-0.25" surface="#2a5a88" surface-z="-0.08"/>
  <tile name="ground-room" color="#100004" floor="art/flagstones.png" ceiling="art/vault.png" ceiling-z="1.25"/>
  <tile name="ground-wall" color="#100005" wall="art/stone.png" top-z="1.25"/>
  <tile name="ground-window" color="#100006" like="ground-room" riser="art/stone.png" floor-z="0.4" ceiling-z="1" top-z="1.25"/>
  <tile name="town-door" color="#100007" shape="door" wall="art/door.png" jamb="art/jamb.png" floor="art/planks.png"
        ceiling="art/beams.png" riser="art/brick.png" top-z="1.25"/>
  <tile name="pillar" color="#100008" shape="column" wall="art/stone.png" radius="0.2" top-z="1.25"/>
  <tile name="upper-room" color="#100009" floor="art/planks.png" ceiling="art/beams.png" ceiling-z="1.25" top="art/wood.png"/>
  <tile name="upper-wall" color="#10000a" wall="art/brick.png" top-z="1.25"/>
  <tile name="upper-window" color="#10000b" like="upper-room" riser="art/brick.png" floor-z="0.4" ceiling-z="1" top-z="1.25"/>
  <tile name="bridge" color="#10000c" floor="art/planks.png" riser="art/wood.png"/>
  <tile name="parapet" color="#10000d" wall="art/brick.png" top-z="0.3"/>
  <tile name="step-1" color="#100011" like="street" floor-z="0.25"/>
  <tile name="step-2" color="#100012" like="street" floor-z="0.5"/>
  <tile name="step-3" color="#100013" like="street" floor-z="0.75"/>
  <tile name="step-4" color="#100014" like="street" floor-z="1"/>
  <tile name="step-5" color="#100015" like="street" floor-z="1.25"/>
  <tile name="step-6" color="#100016" like="street" floor-z="1.5"/>

  <image name="flames" file="art/lamp.png" cells="4,1"/>
  <actor name="lamp" color="#ff8000" sprite="flames" frame-time="0.12" height="0.79" radius="0.15" solid="true" glows="true">
    <light radius="5" color="#ffb060" brightness="0.85" flicker="0.2"/>
  </actor>
  <actor name="chandelier" color="#ffff80" sprite="art/chandelier.png" height="0.34" z="0.9" glows="true">
    <light radius="5.5" color="#ffe0b0" brightness="0.75"/>
  </actor>
  <actor name="barrel" color="#804000" sprite="art/barrel.png" height="0.43" radius="0.18" solid="true"/>
  <actor name="plant" color="#008000" sprite="art/plant.png" height="0.73" radius="0.15" solid="true"/>
  <actor name="armour" color="#8080c0" sprite="art/armour.png" height="0.84" radius="0.17" solid="true"/>
  <actor name="table" color="#c08040" sprite="art/table.png" height="0.51" radius="0.3" solid="true"/>

  <actor name="runner" controller="player" health="1000000" jump="0.5" crouch="0.4"/>
  <weapon name="claws" refire="1"><melee damage="1"/></weapon>
  <actor name="rogue" controller="chase" health="30" speed="2" weapon="claws" sprite="art/armour.png" height="0.8"/>

  <map name="town" image="0-tile.png | 0-actor.png" sky="art/sky.png" outside="art/grass.png"
       ambient="#706880" fog="#140c18" fog-distance="60">
    <storey image="1-tile.png | 1-actor.png" z="1.5"/>
    <storey image="2-tile.png | 2-actor.png" z="3"/>
    <spawn actor="runner" at="32.5,35.5" angle="0"/>
    <spawn actor="rogue" at="23.5,38.5" storey="2"/>
    <spawn actor="rogue" at="39.5,38.5" storey="1"/>
    <spawn actor="rogue" at="40.5,33.5"/>
    <lift area="28,43" floor-z="3"/>
  </map>
</game>
