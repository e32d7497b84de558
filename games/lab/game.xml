<!-- The ray lab's own room, with one of each thing that a ray can meet. The tour knows the map by
     its name, and where to stand in it. -->
<game title="Ray lab">
  <camera fov="66"/>
  <allow lab="true"/>

  <tile name="floor" color="#ffffff" floor="#6b7280" ceiling="#2f3848"/>
  <tile name="grey-wall" color="#808080" wall="slate.png"/>
  <tile name="red-wall" color="#ff0000" wall="red.png"/>
  <tile name="green-wall" color="#00ff00" wall="green.png"/>
  <tile name="blue-wall" color="#0000ff" wall="blue.png"/>
  <tile name="violet-wall" color="#8000ff" wall="violet.png"/>
  <tile name="push-wall" color="#ff00ff" wall="secret.png" push="2"/>
  <tile name="door" color="#00ffff" shape="door" wall="door.png" jamb="jamb.png"/>
  <tile name="yellow-column" color="#ffff00" shape="column" radius="0.45" wall="column.png"/>

  <weapon name="pointer" owned="true" refire="0.3"><hitscan damage="1"/></weapon>

  <actor name="learner" controller="player" health="100" speed="2.2" run-speed="4.6"/>
  <actor name="tree" sprite="plant.png" height="0.8" radius="0.15" solid="true"/>
  <actor name="barrel" sprite="barrel.png" height="0.43" radius="0.18" solid="true"/>
  <actor name="knight" sprite="armour.png" height="0.84" radius="0.2" controller="chase" health="1000"
         speed="0.9" opens-doors="true">
    <ai idle="patrol" cone="100" sight="7" memory="6" pause="1" distance="1.6"/>
  </actor>

  <map name="ray-lab" title="The lab's room" image="room.png">
    <spawn actor="learner" at="6.5,8.5" angle="36"/>
    <spawn actor="tree" at="11.2,4.9"/>
    <spawn actor="barrel" at="10.4,7.2"/>
    <spawn actor="barrel" at="1.5,1.5"/>
    <spawn actor="knight" at="16.5,5.5" angle="90">
      <waypoint at="16.5,1.5"/>
      <waypoint at="16.5,9.5"/>
    </spawn>
  </map>

  <!-- For the tour's stop on heights. -->
  <tile name="yard" color="#c0c0c0" floor="#6b7280" riser="slate.png"/>
  <tile name="bridge" color="#804000" floor="#8a6a44" riser="red.png"/>
  <map name="ray-lab-yard" title="The lab's yard" image="yard.png" sky="#2f3848">
    <storey image="bridge.png" z="1.5" thickness="0.4"/>
    <heights area="0,0,13,7" top-z="2.5"/>
    <heights area="4,1,1,5" floor-z="0.2"/>
    <heights area="9,1,1,5" floor-z="0.25"/>
    <heights area="10,1,1,5" floor-z="0.5"/>
    <heights area="11,1,1,5" floor-z="0.75"/>
    <spawn actor="learner" at="1.5,3.7"/>
    <spawn actor="tree" at="11.5,4.6"/>
    <spawn actor="barrel" at="6.3,4.6" storey="1"/>
  </map>
</game>
