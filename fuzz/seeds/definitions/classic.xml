<!-- The classic rules on a game's own map and pictures. -->
<game title="Classic" rules="classic">
  <camera fov="72" pitch="0" behind="0.34" near="0.34"/>
  <image name="cells" file="sheet.png" cells="4,4"/>
  <counter name="key" key="true" max="1"/><counter name="ammo" start="50"/>
  <tile name="wall" color="35,35,35" wall="sheet.png"/>
  <tile name="floor" color="46,46,46"/><tile name="lawn" color="44,44,44" role="ambush"/>
  <tile name="door" color="68,68,68" shape="door" wall="sheet.png"/>
  <tile name="locked" color="75,75,75" like="door" key="key"/>
  <tile name="secret" color="80,80,80" wall="#888" push="2"/>
  <tile name="exit" color="69,69,69" wall="#0f0" exit="true" becomes="wall"/>
  <tile name="column" color="79,79,79" wall="dot.png"/><tile name="grate" color="124,124,124"/>
  <tile name="water" color="126,126,126"/><tile name="bridge" color="61,61,61"/><tile name="lava" color="120,120,120"/>
  <weapon name="knife" sprite="cells:0" owned="true"><state time="6t" at-end="stab"/></weapon>
  <weapon name="gun" sprite="cells:0" ammo="ammo" owned="true">
    <state sprite="cells:1" time="6t" at-end="fire"/><state time="6t" at-end="fire-and-repeat"/><state time="6t"/></weapon>
  <actor name="hero" controller="player" health="300" spawns="rat"/>
  <actor name="key" color="107,107,107" sprite="cells:5"><pickup><give what="key"/></pickup></actor>
  <actor name="barrel" color="111,111,111" solid="true" sprite="sheet.png"/>
  <actor name="guard" color="105,105,105" health="25" speed="0.5" run-speed="1.6" drop="key" spawns="rat" score="100">
    <sounds alert="click.wav"/>
    <state name="stand" sprite="cells:0-7" each-step="stand"/>
    <state name="patrol" time="20t" each-step="patrol" next="patrol"/>
    <state name="chase" sprite="cells:1" time="10t" each-step="chase" next="chase"/>
    <state name="attack" time="20t" at-end="shoot" next="chase"/>
    <state name="pain" time="10t" next="chase"/>
    <state name="die" time="15t" at-end="cry"/><state name="dead"/></actor>
  <actor name="bat" color="98,98,98" like="guard"/><actor name="ogre" color="71,71,71" like="guard"/>
  <actor name="rat" color="114,114,114" damage="1~9" spawns="barrel"><state sprite="cells:2" time="3t" each-step="stand"/></actor>
  <map name="yard" image="map.png">
    <spawn actor="hero" at="1.5,2.5"/><spawn actor="guard" at="3.5,2.5" angle="180" as="patrol"/>
    <spawn actor="guard" at="3.5,4.5" angle="90"/>
  </map>
</game>
