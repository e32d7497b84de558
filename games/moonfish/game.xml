<!-- Moonfish: fish the rivers of the Moon, sell the catch, and defend it from five raids. -->
<game title="Moonfish" canvas="640,400" picture="screens/title.png">
  <camera fov="68" pitch="35" bob="0.012" side-light="0.8"/>

  <include file="marine.xml"/>
  <include file="fish.xml"/>
  <include file="raiders.xml"/>
  <include file="station.xml"/>
  <include file="landscape.xml"/>
  <include file="crater.xml"/>
  <include file="hud.xml"/>
  <include file="screens.xml"/>
</game>
