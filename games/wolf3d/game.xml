<!-- Wolfenstein 3D and Spear of Destiny. All pictures, sounds and maps that these files name come from
     the player's own copy of the game. -->
<game title="Wolfenstein 3D" rules="classic" original="true">
  <camera fov="72.2" pitch="0" behind="0.33984375" near="0.34375" stretch="1.2" side-light="1"/>
  <allow lab="true" cheats="true"/>
  <scoring per-second="500" perfect="10000" life-every="40000" levels="8" first-scores="10000"/>
  <scoring edition="spear" levels="14"/>
  <sounds bump="hitwall" nothing="donothing" locked="noway" open="opendoor" close="closedoor"
          push="pushwall" exit="leveldone" death="playerdeath"/>

  <include file="player.xml"/>
  <include file="enemies.xml"/>
  <include file="pickups.xml"/>
  <include file="scenery.xml"/>
  <include file="tiles.xml"/>
  <include file="hud.xml"/>
  <include file="menus.xml"/>
  <include file="screens.xml"/>

  <include edition="wolf" file="wolf/bosses.xml"/>
  <include edition="wolf" file="wolf/maps.xml"/>
  <include edition="wolf" file="wolf/screens.xml"/>

  <include edition="spear" file="spear/bosses.xml"/>
  <include edition="spear" file="spear/maps.xml"/>
  <include edition="spear" file="spear/screens.xml"/>
</game>
