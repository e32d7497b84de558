<!-- The player's weapons, in the order of their number keys, and what they throw. -->
<game>
  <counter name="bolts" start="40" max="200"/>
  <counter name="shells" max="40"/>
  <counter name="rockets" max="20"/>

  <weapon name="in-hand" abstract="true" height="0.52" raise-sound="sounds/weapon-change.ogg"
          empty-sound="sounds/empty.ogg"/>

  <!-- Needs no ammunition, wakes nobody, cuts two at once, and just outreaches a claw. -->
  <image name="cleaver" file="sprites/cleaver.png" cells="6,1"/>
  <weapon name="cleaver" like="in-hand" owned="true" sprite="cleaver:0" attack="cleaver:1-5"
          refire="0.5" delay="0.2" silent="true" sound="sounds/cleaver.ogg">
    <melee damage="20" range="1.4" arc="80" count="2" push="1.5" impact="sparks" hit-sound="sounds/impact-blade.ogg"/>
    <light radius="2" color="#ffb080" brightness="0.4"/>
  </weapon>

  <!-- True at any range, and its bolts light the way they go. -->
  <image name="pistol" file="sprites/pistol.png" cells="4,1"/>
  <weapon name="pistol" like="in-hand" owned="true" sprite="pistol:0" attack="pistol:1-3"
          refire="0.3" ammo="bolts" sound="sounds/pistol.ogg">
    <projectile actor="bolt" speed="16"/>
    <light radius="4" color="#80c0ff"/>
  </weapon>

  <!-- Fells a demon at arm's length, and only stings across a hall. -->
  <image name="shotgun" file="sprites/shotgun.png" cells="6,1"/>
  <weapon name="shotgun" like="in-hand" sprite="shotgun:0" attack="shotgun:1-5"
          refire="0.9" ammo="shells" sound="sounds/shotgun.ogg">
    <hitscan count="9" spread="7" damage="7~9" push="0.5" impact="dust" hit-sound="sounds/impact-flesh.ogg"/>
    <light radius="6" color="#ffd080" brightness="1.4"/>
  </weapon>

  <!-- For crowds. The blast does not ask who fired it. -->
  <image name="launcher" file="sprites/launcher.png" cells="4,1"/>
  <weapon name="launcher" like="in-hand" sprite="launcher:0" attack="launcher:1-3" frame-time="0.14"
          refire="1" ammo="rockets" sound="sounds/launcher.ogg">
    <projectile actor="rocket" speed="11"/>
    <light radius="6" color="#ff9040" brightness="1.4"/>
  </weapon>

  <!-- A projectile plays `die` where it lands. -->
  <image name="bolt" file="sprites/bolt.png" cells="4,1"/>
  <image name="impact-bolt" file="sprites/impact-bolt.png" cells="4,1"/>
  <actor name="bolt" sprite="bolt" frame-time="0.05" height="0.14" radius="0.06" damage="10" push="0.6" glows="true">
    <animation name="die" sprite="impact-bolt" frame-time="0.06"/>
    <light radius="2.5" color="#60a8ff" brightness="0.8"/>
    <sounds hit="sounds/impact-bolt.ogg"/>
  </actor>

  <image name="rocket" file="sprites/rocket.png" cells="8,1"/>
  <actor name="rocket" height="0.16" radius="0.08" damage="30" glows="true">
    <animation name="stand" sprite="rocket" directions="8"/>
    <light radius="3" color="#ff9040"/>
    <blast radius="2.4" damage="90" push="6"/>
    <trigger on="death"><spawn actor="explosion"/></trigger>
    <sounds death="sounds/explosion.ogg"/>
  </actor>

  <!-- An actor that has only `die` is an effect: it plays that, and goes. -->
  <image name="explosion" file="sprites/explosion.png" cells="8,1"/>
  <actor name="explosion" height="1.2" z="-0.15" nearer="0.3" glows="true">
    <animation name="die" sprite="explosion" frame-time="0.07"/>
    <light radius="6" color="#ffa050" brightness="2.2"/>
  </actor>
  <image name="impact-blade" file="sprites/impact-blade.png" cells="4,1"/>
  <actor name="sparks" height="0.3" glows="true"><animation name="die" sprite="impact-blade" frame-time="0.05"/></actor>
  <image name="impact-pellet" file="sprites/impact-pellet.png" cells="4,1"/>
  <actor name="dust" height="0.16" glows="true"><animation name="die" sprite="impact-pellet" frame-time="0.07"/></actor>
  <image name="blood" file="sprites/blood.png" cells="4,1"/>
  <actor name="blood" height="0.17"><animation name="die" sprite="blood" frame-time="0.07"/></actor>
</game>
