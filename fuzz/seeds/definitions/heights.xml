<!-- A little of everything that heights offer. Both storeys are the map of fixtures.c. -->
<game title="Heights">
  <counter name="key" key="true"/>
  <tile name="wall" color="35,35,35" wall="sheet.png" top-z="1.2" top="dot.png" ladder="true"/>
  <tile name="floor" color="46,46,46" floor="sheet.png" underside="#222" riser="sheet.png"/>
  <tile name="room" color="44,44,44" floor="#0f0" ceiling="sheet.png" lintel="#333" ceiling-z="0.9" top-z="1.1"/>
  <tile name="door" color="68,68,68" shape="door" wall="sheet.png" jamb="dot.png"/>
  <tile name="hole" color="75,75,75" air="true"/>
  <tile name="secret" color="80,80,80" wall="#888" push="2" top-z="0.6"/>
  <tile name="exit" color="69,69,69" wall="#0f0" exit="true"/>
  <tile name="column" color="79,79,79" shape="column" wall="sheet.png" top-z="0.2"/>
  <tile name="grate" color="124,124,124" shape="thin" wall="sheet.png" thickness="0.1"/>
  <tile name="water" color="126,126,126" floor="#00f" floor-z="-0.3" surface="sheet.png" surface-z="-0.1" opacity="0.4"
        terrain="water"/>
  <tile name="step" color="61,61,61" floor="#840" floor-z="0.2"><light radius="3" z="0.2"/></tile>
  <tile name="gap" color="120,120,120" like="hole"/>
  <weapon name="gun" owned="true" refire="0.2"><projectile actor="rocket" loft="5"/></weapon>
  <weapon name="rifle"><hitscan damage="2"/></weapon>
  <actor name="hero" controller="player" health="300" jump="0.7" crouch="0.3" step="0.3" fall-damage="9" safe-fall="0.5"/>
  <actor name="rocket" sprite="dot.png" speed="7" gravity="1" height="0.1" radius="0.05">
    <blast radius="2" damage="20" push="7"/><light radius="2"/></actor>
  <actor name="key" color="107,107,107" sprite="dot.png" z="0.2"><pickup><give what="key"/></pickup></actor>
  <actor name="imp" color="105,105,105" controller="chase" health="30" sprite="sheet.png" height="0.6" weapon="rifle"
         climbs="true" drop="key"/>
  <actor name="ogre" color="71,71,71" like="imp" controller="wander" gravity="3" body-height="0.8"/>
  <actor name="bat" color="98,98,98" like="imp" moves="fly" z="0.5" height="0.3"/>
  <actor name="rat" color="114,114,114" like="imp" controller="flee"/>
  <actor name="fish" like="imp" moves="swim" height="0.1"/>
  <actor name="barrel" color="111,111,111" health="9" solid="true" sprite="sheet.png" height="0.4"/>
  <map name="yard" image="map.png" sky="sheet.png" outside="sheet.png" outside-z="-0.5" ambient="#888" fog-distance="9">
    <storey image="map.png" z="2" thickness="0.2"/>
    <heights area="1,1" image="dot.png" black="-0.1" white="0.3"/>
    <heights area="2,1,2,2" storey="1" floor-z="0.25" thickness="0.5"/>
    <lift area="1,3" floor-z="0.9" speed="3" wait="0.2"/>
    <spawn actor="hero" at="1.5,2.5"/><spawn actor="fish" at="8.5,2.5"/>
    <spawn actor="imp" at="6.5,1.5" storey="1" as="patrol"><waypoint at="6.5,3.5" storey="1"/></spawn>
    <light at="2.5,2.5" storey="1" radius="4"/>
    <trigger on="start"><move area="1,4,3,1" floor-z="0.3" ceiling-z="0.4" speed="2" repeat="true" damage="3"/></trigger>
    <trigger on="timer" time="1" times="0"><move tile="wall" top-z="0.2" speed="0" wait="0.5"/>
      <change area="3,1" storey="1" to="door"/><open tile="secret"/></trigger>
    <trigger on="timer" time="2"><teleport at="3.5,2.5" storey="1"/><spawn actor="rat" at="1.5,1.5" storey="1"/></trigger>
    <trigger on="enter" area="1,1,4,4" storey="1"><change area="2,2" storey="1" to="hole"/></trigger>
  </map>
</game>
