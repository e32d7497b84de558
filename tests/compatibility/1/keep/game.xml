<!-- A little of everything that a save stores by its place in a list. -->
<game title="Keep">
  <tile name="stone" color="#232323" wall="#888"/>
  <tile name="flags" color="#2e2e2e" floor="#444" ceiling="#222"/>
  <tile name="secret" color="#505050" wall="#898" push="2"/>
  <tile name="gate" color="#444444" shape="door" wall="#840" remote="true"/>
  <tile name="moss" color="#6d6d6d" floor="#262" pace="0.5"/>

  <counter name="coins" start="10"/>
  <counter name="bread"/>
  <counter name="chimes"/>
  <offer name="loaf" label="A loaf" price="2" currency="coins"><give what="bread"/></offer>
  <offer name="medal" label="A medal" price="5" currency="coins"><give what="score" amount="1000"/></offer>

  <weapon name="sling" owned="true" refire="0.5"><hitscan damage="10"/></weapon>
  <weapon name="fist" refire="0.7"><melee damage="3" range="1"/></weapon>
  <actor name="hero" controller="player" speed="2"/>
  <actor name="watchman" controller="patrol" faction="player" weapon="fist" health="60" speed="1"/>
  <actor name="wolf" controller="chase" faction="wild" weapon="fist" health="200" speed="1">
    <ai sight="3" hearing="0"/>
  </actor>
  <actor name="bell" solid="true">
    <trigger on="use" times="1"><give what="coins" amount="3"/></trigger>
    <trigger on="timer" time="2" times="6"><give what="chimes"/></trigger>
    <state name="stand" time="1"/>
    <state time="0.5"/>
    <state time="0.25" next="stand"/>
  </actor>

  <map name="hall" image="hall.png">
    <spawn actor="hero" at="1.5,1.5"/>
    <spawn actor="bell" at="3.5,2.3"/>
    <spawn actor="watchman" at="1.5,5.5"><waypoint at="4.5,5.5"/><waypoint at="1.5,5.5"/></spawn>
    <spawn actor="watchman" at="1.5,7.5">
      <waypoint at="4.5,7.5"/><waypoint at="4.5,8.5"/><waypoint at="1.5,7.5"/>
    </spawn>
    <spawn actor="wolf" at="10.5,7.5"/>
    <spawn actor="watchman" at="10.5,8.5" faction="wild"/>
    <trigger on="enter" area="2,1"><give what="score" amount="100"/><message text="Welcome."/></trigger>
    <trigger on="enter" area="4,1" delay="6"><open tile="gate"/><give what="score" amount="20"/></trigger>
    <trigger on="timer" time="7"><give what="coins"/></trigger>
    <trigger on="counter" counter="chimes" reaches="5"><give what="score" amount="3"/></trigger>
  </map>

  <map name="garden" tiled="garden.tmx"><spawn actor="hero" at="1.5,1.5"/></map>
</game>
