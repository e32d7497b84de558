<!-- Moonfish: fish the rivers of the Moon, sell the catch, and defend it from five raids. -->
<game title="Moonfish" canvas="640,400" picture="screens/title.png">
  <camera fov="68" pitch="35" bob="0.012" side-light="0.8"/>

  <include file="marine.xml"/>
  <include file="fish.xml"/>
  <include file="raiders.xml"/>
  <include file="station.xml"/>
  <include file="landscape.xml"/>
  <!-- A new game starts on the first map. What the basin adds comes after the crater's, whose order old saves count on. -->
  <include file="basin.xml"/>
  <include file="crater.xml"/>
  <include file="basin-landscape.xml"/>
  <include file="basin-buildings.xml"/>
  <include file="hud.xml"/>
  <include file="screens.xml"/>
</game>
