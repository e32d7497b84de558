<!-- What can be picked up. A pickup stays where it is while the player has no room for what it gives.
     All of them glow, so that none is missed in the dark. -->
<game>
  <actor name="item" abstract="true" radius="0.3" glows="true"/>

  <actor name="potion" color="#ff80a0" like="item" sprite="sprites/health-small.png" height="0.2">
    <pickup sound="sounds/pickup-health.ogg"><give what="health" amount="10"/></pickup>
  </actor>
  <actor name="potion-case" color="#ff4070" like="item" sprite="sprites/health-large.png" height="0.27">
    <pickup sound="sounds/pickup-health.ogg"><give what="health" amount="30"/></pickup>
  </actor>
  <counter name="armour" max="100" absorbs="50"/>
  <actor name="cuirass" color="#a0c0e0" like="item" sprite="sprites/armour.png" height="0.3">
    <pickup sound="sounds/pickup-armour.ogg">
      <give what="armour" amount="50"/>
      <message text="A cuirass: it takes half of every blow."/>
    </pickup>
  </actor>

  <actor name="bolts" color="#40e0ff" like="item" sprite="sprites/ammo-bolts.png" height="0.19">
    <pickup sound="sounds/pickup-ammo.ogg"><give what="bolts" amount="15"/></pickup>
  </actor>
  <actor name="spare-bolts" like="item" sprite="sprites/ammo-bolts.png" height="0.13" nearer="0.1">
    <pickup sound="sounds/pickup-ammo.ogg"><give what="bolts" amount="4"/></pickup>
  </actor>
  <actor name="shells" color="#e0a040" like="item" sprite="sprites/ammo-shells.png" height="0.16">
    <pickup sound="sounds/pickup-ammo.ogg"><give what="shells" amount="5"/></pickup>
  </actor>
  <actor name="rockets" color="#a0e040" like="item" sprite="sprites/ammo-rockets.png" height="0.28">
    <pickup sound="sounds/pickup-ammo.ogg"><give what="rockets" amount="2"/></pickup>
  </actor>

  <actor name="shotgun" color="#e07010" like="item" sprite="sprites/pickup-shotgun.png" height="0.18" z="0.1">
    <pickup sound="sounds/pickup-weapon.ogg">
      <give what="shotgun"/>
      <give what="shells" amount="6"/>
      <message text="The shotgun (3). Let them come close."/>
    </pickup>
  </actor>
  <actor name="launcher" color="#70b010" like="item" sprite="sprites/pickup-launcher.png" height="0.24" z="0.1">
    <pickup sound="sounds/pickup-weapon.ogg">
      <give what="launcher"/>
      <give what="rockets" amount="3"/>
      <message text="The launcher (4). Do not let them come close."/>
    </pickup>
  </actor>

  <counter name="red-key" key="true" max="1" keep="level" color="#ff3030"/>
  <image name="key-red" file="sprites/key-red.png" cells="4,1"/>
  <actor name="red-key" color="#ff2020" like="item" sprite="key-red" frame-time="0.15" height="0.42" z="0.2">
    <pickup sound="sounds/pickup-key.ogg"><give what="red-key"/><message text="The red key."/></pickup>
    <light radius="2.5" color="#ff3030"/>
  </actor>
  <counter name="blue-key" key="true" max="1" keep="level" color="#4080ff"/>
  <image name="key-blue" file="sprites/key-blue.png" cells="4,1"/>
  <actor name="blue-key" color="#2060ff" like="item" sprite="key-blue" frame-time="0.15" height="0.42" z="0.2">
    <pickup sound="sounds/pickup-key.ogg"><give what="blue-key"/><message text="The blue key."/></pickup>
    <light radius="2.5" color="#4080ff"/>
  </actor>
  <counter name="yellow-key" key="true" max="1" keep="level" color="#ffd820"/>
  <image name="key-yellow" file="sprites/key-yellow.png" cells="4,1"/>
  <actor name="yellow-key" color="#ffff00" like="item" sprite="key-yellow" frame-time="0.15" height="0.42" z="0.2">
    <pickup sound="sounds/pickup-key.ogg"><give what="yellow-key"/><message text="The yellow key."/></pickup>
    <light radius="2.5" color="#ffd820"/>
  </actor>

  <actor name="coins" color="#f0e080" like="item" sprite="sprites/treasure-coins.png" height="0.12">
    <pickup sound="sounds/pickup-treasure.ogg"><give what="treasure"/><give what="score" amount="100"/></pickup>
  </actor>
  <actor name="idol" color="#e0c040" like="item" sprite="sprites/treasure-idol.png" height="0.26">
    <pickup sound="sounds/pickup-treasure.ogg"><give what="treasure"/><give what="score" amount="500"/></pickup>
  </actor>
  <actor name="chest" color="#c0a000" like="item" sprite="sprites/treasure-chest.png" height="0.37">
    <pickup sound="sounds/pickup-treasure.ogg"><give what="treasure"/><give what="score" amount="1000"/></pickup>
  </actor>

  <!-- These keep appearing in a last fight. -->
  <actor name="gift-of-shells" like="shells"><light radius="2" color="#80c0ff"/></actor>
  <actor name="gift-of-health" like="potion"><light radius="2" color="#80c0ff"/></actor>
</game>
