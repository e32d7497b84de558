<!-- A little of everything that the free rules and the screens offer. A tile's or an actor's colour
     is the code of its letter in the map of fixtures.c. -->
<game title="Everything" picture="sheet.png">
  <camera bob="0.01"/><scoring per-second="5" perfect="9" life-every="100" first-scores="10"/>
  <difficulty damage="50"/><sounds bump="click.wav" open="click.wav"/>
  <image name="cells" file="sheet.png" cells="4,4"/>
  <sound name="tune" file="click.wav"/>
  <counter name="key" key="true" max="1" color="#ff0"/><counter name="ammo" start="50"/>
  <tile name="wall" color="35,35,35" wall="sheet.png"/>
  <tile name="floor" color="46,46,46" floor="sheet.png" ceiling="cells:0-1"/>
  <tile name="lawn" color="44,44,44" floor="#0f0"><light radius="2"/>
    <trigger on="enter"><give what="score" amount="60"/></trigger></tile>
  <tile name="door" color="68,68,68" shape="door" wall="sheet.png" jamb="dot.png"/>
  <tile name="locked" color="75,75,75" like="door" key="key" locked-message="Locked."/>
  <tile name="secret" color="80,80,80" wall="#888" push="2"/>
  <tile name="exit" color="69,69,69" wall="#0f0" exit="true" becomes="wall"/>
  <tile name="column" color="79,79,79" shape="column" wall="sheet.png"/>
  <tile name="grate" color="124,124,124" shape="thin" wall="sheet.png"/>
  <tile name="water" color="126,126,126" floor="#00f" terrain="water" pace="0.5"/>
  <tile name="bridge" color="61,61,61" floor="#840" terrain="bridge"/>
  <tile name="lava" color="120,120,120" floor="#f00" damage="1" glows="true"/>
  <weapon name="gun" owned="true" ammo="ammo" refire="0.2" sprite="cells:0" attack="cells:1-2" zoom="2"
          sound="click.wav"><hitscan damage="2~9" count="2" spread="9" push="6" impact="puff"/><light radius="3"/></weapon>
  <weapon name="launcher" owned="true" delay="0.1"><projectile actor="rocket" spread="5" loft="5"/></weapon>
  <weapon name="claws"><melee damage="1~3" push="7"/><state sprite="cells:3" time="0.2"/></weapon>
  <actor name="hero" controller="player" health="300"/>
  <actor name="puff" height="0.1"><animation name="die" sprite="cells:0-2"/></actor>
  <actor name="rocket" sprite="dot.png" speed="7" gravity="1" height="0.1" radius="0.05" damage="4">
    <blast radius="2" damage="20" push="7"/><light radius="2" flicker="0.5"/></actor>
  <actor name="key" color="107,107,107" sprite="cells:5"><pickup><give what="key"/><message text="A key."/></pickup></actor>
  <actor name="imp" color="105,105,105" controller="chase" health="30" height="0.6" drop="key" weapon="claws" score="50">
    <sounds alert="click.wav" step="click.wav"/><ai memory="1" seeks="key"/>
    <animation name="walk" sprite="cells" directions="8" stride="1"/><animation name="pain" sprite="cells:1"/>
    <animation name="die" sprite="cells:2-4"/>
    <trigger on="hurt" below="50" times="1"><become actor="ogre"/></trigger></actor>
  <actor name="ogre" color="71,71,71" like="imp" controller="wander" faction="giant">
    <trigger on="timer" time="1" times="2"><spawn actor="bat"/></trigger></actor>
  <actor name="bat" color="98,98,98" controller="keep-distance" health="9" moves="fly" z="0.5" height="0.3"
         weapon="launcher" close-weapon="claws">
    <state name="stand" sprite="cells:0" time="0.3"/><state sprite="cells:1" time="0.1" next="stand"/></actor>
  <actor name="rat" color="114,114,114" controller="flee" health="9" sprite="dot.png" height="0.2" mass="0.1"/>
  <actor name="barrel" color="111,111,111" health="9" solid="true" sprite="sheet.png" height="0.4">
    <blast radius="2" damage="9" delay="0.3"/><trigger on="use"><show screen="shop"/></trigger></actor>
  <offer name="shells" label="Shells" about="Ten." image="dot.png" price="5" currency="ammo"><give what="ammo" amount="10"/></offer>
  <screen name="shop" kind="menu" title="Shop" cursor="cells:0-1" note="0,0,90,30" preview="0,40,40,40" hud="true">
    <item offer="shells"/><item label="Field" setting="fov"/><item label="Help" opens="help"/><heading at="9,9"/></screen>
  <screen name="help" kind="article" text="story.txt" next="sums"><pages at="9,180"/></screen>
  <screen name="sums" kind="tally" music="tune"><number at="9,9" counter="ammo" step="7"/>
    <number at="9,29" counter="time" format="clock"/></screen>
  <screen name="scores" kind="scores"><column at="9,9" shows="name"/><column at="99,9" shows="episode-level" image="dot.png"/>
    <column at="199,9" shows="score"/></screen>
  <screen name="title" time="2t" fizzle="2t" fade-out="1t" next="show"><picture image="cells"/></screen>
  <screen name="show" kind="demo" next="title"/>
  <hud crosshair="true" map="true" view-height="160"><box at="0,160,320,40" light="#fff"/>
    <picture at="9,170" image="cells" counter="ammo"/><text at="40,170" text="Hi" if="key"/>
    <number at="90,170" counter="score" digits="3"/><bar at="150,170,50,5" counter="health"/></hud>
  <map name="yard" image="map.png" sky="sheet.png" ambient="#888" fog="#111" fog-distance="9" music="tune" par="9" tally="sums">
    <spawn actor="hero" at="1.5,2.5"/>
    <spawn actor="imp" at="6.5,1.5" as="patrol"><waypoint at="6.5,4.5"/><waypoint at="7.5,1.5"/></spawn>
    <light at="2.5,2.5" radius="4"/><give what="ammo"/>
    <trigger on="timer" time="1" times="0"><change area="3,1,1,1" to="door"/><open tile="secret"/><play sound="click.wav"/></trigger>
    <trigger on="enter" area="1,1,4,4" delay="0.5"><open area="5,2,1,1"/><spawn actor="rat" marker="barrel"/><music/></trigger>
    <trigger on="death" times="0" chance="50"><teleport at="7.5,3.5"/><close tile="door" lock="true"/><take what="ammo"/></trigger>
    <trigger on="counter" counter="score" reaches="50"><hurt amount="5" actor="imp"/><remove actor="rat"/><set what="ammo" to="9"/></trigger>
    <trigger on="timer" time="5.7"><end map="next"/></trigger>
  </map>
  <map name="next" image="map.png" ending="help"><spawn actor="hero" at="2.5,2.5"/></map>
</game>
