<!-- Lighthouse: a ghost story of a quarter of an hour. The XML says what things are and what people say, and four
     short scripts say what happens. Each file has one subject. Play it before you read them, since they give it all away. -->
<game title="Lighthouse" picture="screens/title.png" canvas="640,400">
  <include file="player.xml"/>
  <include file="tiles.xml"/>
  <include file="scenery.xml"/>
  <include file="people.xml"/>
  <include file="island.xml"/>
  <include file="house.xml"/>
  <include file="cave.xml"/>
  <include file="screens.xml"/>

  <script file="notebook.lua"/>
  <script file="listener.lua"/>
  <script file="tower.lua"/>
  <script file="scenes.lua"/>

  <camera fov="70" pitch="55" bob="0.008" side-light="0.8"/>
  <sounds open="sounds/door.ogg" locked="sounds/locked.ogg"/>

  <!-- The sounds that scripts play. -->
  <sound name="paper" file="sounds/paper.ogg"/>
  <sound name="hears" file="sounds/listener-hears.ogg"/>
  <sound name="grabs" file="sounds/listener-grabs.ogg"/>
  <sound name="fades" file="sounds/listener-fades.ogg"/>
  <sound name="buoy" file="sounds/buoy.ogg"/>
  <sound name="bell" file="sounds/bell.ogg"/>
  <sound name="horn" file="sounds/horn.ogg"/>
  <sound name="oars" file="sounds/oars.ogg"/>
  <sound name="door" file="sounds/door.ogg"/>
  <sound name="valve" file="sounds/valve.ogg"/>
  <sound name="hiss" file="sounds/hiss.ogg"/>
  <sound name="pressure" file="sounds/pressure.ogg"/>
  <sound name="lever" file="sounds/lever.ogg"/>
  <sound name="ignite" file="sounds/ignite.ogg"/>

  <!-- Music stays under the footsteps and the breathing. -->
  <sound name="house" file="music/house.ogg" volume="0.25"/>
  <sound name="unease" file="music/unease.ogg" volume="0.2"/>
  <sound name="ending-lamp" file="music/ending-lamp.ogg" volume="0.6"/>
  <sound name="ending-bell" file="music/ending-bell.ogg" volume="0.6"/>
</game>
