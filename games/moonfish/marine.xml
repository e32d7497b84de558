<!-- The marine, what he carries, his rods and his guns. A defeat costs him only the catch in the store. -->
<game>
  <actor name="marine" controller="player" health="100" speed="2.8" run-speed="4.4" eye="0.62" height="0.7">
    <sounds pain="sounds/player-pain.ogg"/>
  </actor>
  <sounds death="sounds/player-death.ogg"/>

  <counter name="health" max="100" keep="life"/>
  <counter name="score" keep="game"/>
  <counter name="money" max="99999" keep="game"/>
  <counter name="grubs" max="40" keep="game"/>
  <counter name="shrimps" max="40" keep="game"/>
  <counter name="stars" max="30" keep="game"/>
  <counter name="cells" max="200" keep="game"/>
  <counter name="rounds" max="400" keep="game"/>
  <counter name="slugs" max="40" keep="game"/>

  <!-- The rod sets these three for the HUD. -->
  <counter name="power" keep="level"/>
  <counter name="tension" keep="level"/>
  <counter name="progress" keep="level"/>

  <image name="float" file="sprites/float.png" cells="5,1"/>
  <image name="splash" file="sprites/splash.png" cells="6,1"/>
  <image name="ripples" file="sprites/ripples.png" cells="6,1"/>
  <actor name="splash" height="0.42" glows="true" nearer="0.05">
    <animation name="die" sprite="splash" frame-time="0.07"/>
  </actor>
  <actor name="ripples" height="0.16" z="-0.05" glows="true">
    <animation name="die" sprite="ripples" frame-time="0.09"/>
  </actor>

  <actor name="float" height="0.36" pivot="0.5,0.2" glows="true" nearer="0.1">
    <animation name="stand" sprite="float:0-1" frame-time="0.5"/>
    <animation name="pain" sprite="float:2" frame-time="0.25"/>
    <animation name="attack" sprite="float:3" frame-time="60"/>
    <trigger on="splash"><spawn actor="splash"/><play sound="sounds/splash.ogg"/></trigger>
    <trigger on="miss"><message text="That is dry land."/></trigger>
    <trigger on="nibble"><spawn actor="ripples"/><play sound="sounds/nibble.ogg"/></trigger>
    <trigger on="scare"><message text="Too early! Wait until the float goes under."/><play sound="sounds/escape.ogg"/></trigger>
    <trigger on="bite"><spawn actor="splash"/><play sound="sounds/bite.ogg"/></trigger>
    <trigger on="hook"><play sound="sounds/strike.ogg"/></trigger>
    <trigger on="struggle"><spawn actor="splash"/><play sound="sounds/splash-big.ogg"/></trigger>
    <trigger on="snap"><message text="The line snapped! Let go while the fish runs."/><play sound="sounds/snap.ogg"/></trigger>
    <trigger on="escape"><message text="It got away."/><play sound="sounds/escape.ogg"/></trigger>
  </actor>

  <!-- Three rods share the key 1, since buying one gives up the last. -->
  <image name="rod" file="sprites/rod.png" cells="10,1"/>
  <image name="carbon-rod" file="sprites/rod-carbon.png" cells="10,1"/>
  <image name="gold-rod" file="sprites/rod-gold.png" cells="10,1"/>
  <weapon name="rod" key="1" sprite="rod" height="0.9" shift="0.13" owned="true" keep="game" sound="sounds/cast.ogg">
    <rod reach="6" strength="100" power="power" tension="tension" progress="progress"
         reel-sound="sounds/reel.ogg" strain-sound="sounds/strain.ogg">
      <bait uses="stars" float="float" appeal="500"/>
      <bait uses="shrimps" float="float" appeal="250"/>
      <bait uses="grubs" float="float" appeal="150"/>
      <bait float="float"/>
      <pose when="idle" frames="0"/>
      <pose when="winding" frames="1"/>
      <pose when="casting" frames="3" tip="312,187"/>
      <pose when="waiting" frames="4" tip="299,127"/>
      <pose when="reeling" frames="5~7" tip="303,114"/>
      <pose when="straining" frames="8" tip="295,141"/>
    </rod>
  </weapon>
  <weapon name="carbon-rod" like="rod" sprite="carbon-rod" owned="false">
    <rod reach="8" strength="170" reel="1.3"/>
  </weapon>
  <weapon name="gold-rod" like="rod" sprite="gold-rod" owned="false">
    <rod reach="11" strength="280" reel="1.6"/>
  </weapon>

  <image name="pistol-bolt" file="sprites/bolt-pistol.png" cells="2,1"/>
  <image name="rifle-bolt" file="sprites/bolt-rifle.png" cells="2,1"/>
  <image name="pistol-impact" file="sprites/impact-pistol.png" cells="4,1"/>
  <image name="rifle-impact" file="sprites/impact-rifle.png" cells="4,1"/>
  <image name="dust" file="sprites/impact-dust.png" cells="4,1"/>
  <actor name="pistol-bolt" height="0.16" radius="0.06" damage="12" push="1" glows="true">
    <animation name="stand" sprite="pistol-bolt" frame-time="0.05"/>
    <animation name="die" sprite="pistol-impact" frame-time="0.05"/>
    <sounds hit="sounds/impact.ogg"/>
  </actor>
  <actor name="rifle-bolt" height="0.14" radius="0.05" damage="9" push="0.5" glows="true">
    <animation name="stand" sprite="rifle-bolt" frame-time="0.05"/>
    <animation name="die" sprite="rifle-impact" frame-time="0.05"/>
    <sounds hit="sounds/impact.ogg"/>
  </actor>
  <actor name="dust" height="0.3"><animation name="die" sprite="dust" frame-time="0.07"/></actor>

  <image name="pistol" file="sprites/pistol.png" cells="4,1"/>
  <image name="rifle" file="sprites/rifle.png" cells="4,1"/>
  <image name="sniper" file="sprites/sniper.png" cells="4,1"/>
  <weapon name="gun" abstract="true" raise-sound="sounds/switch.ogg" height="0.48" shift="0.1" keep="game" empty-sound="sounds/empty.ogg"/>
  <weapon name="pistol" like="gun" sprite="pistol:0" attack="pistol:1-3" frame-time="0.06" refire="0.32" ammo="cells"
          sound="sounds/pistol.ogg">
    <projectile actor="pistol-bolt" speed="13"/>
    <light radius="3" color="#80e0ff"/>
  </weapon>
  <weapon name="rifle" like="gun" sprite="rifle:0" attack="rifle:1-3" refire="0.11" ammo="rounds" sound="sounds/rifle.ogg">
    <projectile actor="rifle-bolt" speed="19" spread="1.5"/>
    <light radius="3.5" color="#ffc070"/>
  </weapon>
  <weapon name="sniper" like="gun" sprite="sniper:0" attack="sniper:1-3" frame-time="0.1" refire="1.1" ammo="slugs"
          automatic="false" zoom="4" scope="sprites/scope.png" sound="sounds/sniper.ogg">
    <hitscan damage="110" push="3" impact="dust" hit-sound="sounds/impact-flesh.ogg"/>
    <light radius="4" color="#a0c0ff"/>
  </weapon>
</game>
