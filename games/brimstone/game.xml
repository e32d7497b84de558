<!-- Brimstone: two episodes of five levels, each from an abbey's gate down to the rift that the demons came through.
     It is data alone. Each file below has one subject, and any of it can be changed while you play. -->
<game title="Brimstone" picture="screens/title.png" canvas="384,240">
  <include file="weapons.xml"/>
  <include file="monsters.xml"/>
  <include file="pickups.xml"/>
  <include file="scenery.xml"/>
  <include file="tiles.xml"/>
  <include file="hud.xml"/>
  <include file="screens.xml"/>

  <camera fov="64" bob="0.01" side-light="0.85"/>
  <sounds open="sounds/door-open.ogg" close="sounds/door-close.ogg" push="sounds/push.ogg"
          locked="sounds/locked.ogg" exit="sounds/exit.ogg" death="sounds/player-death.ogg"/>

  <!-- The menu offers skills 1, 2 and 3. Skill 3 also has the monsters marked skill="3". -->
  <difficulty damage="35,50,100,140" speed="85,90,100,125" refire="150,130,100,80"/>
  <scoring per-second="10" perfect="1000" life-every="25000" first-scores="5000"/>
  <sound name="battle" file="music/boss.ogg"/>
  <counter name="tyrant-risen" keep="level"/>
  <counter name="lives" start="3" max="9" keep="game"/>
  <counter name="secrets" keep="level" sound="sounds/secret.ogg"/>

  <actor name="hero" controller="player" health="100" speed="2.7" run-speed="4.2" jump="0.4" fall-damage="10" safe-fall="3">
    <sounds pain="sounds/player-pain.ogg"/>
    <!-- Enough light to see what is about to bite. -->
    <light radius="4" color="#ffe0c0" brightness="0.35"/>
  </actor>

  <!-- The levels come last, since saves of release 1 know the tiles and counters above by their order. -->
  <include file="battlements.xml"/>
  <include file="crypts.xml"/>
  <include file="galleries.xml"/>
  <include file="catwalks.xml"/>
  <include file="descent.xml"/>
  <include file="old-abbey.xml"/>
</game>
