<!-- The Catwalks: the foundry. Its storeys are two tiles apart, and catwalks cross the lake on the first three.
     The way goes down to the casting floor in the west, over to the hammers in the east, in under the furnace's
     jaw, up behind its eyes, and along the highest catwalk to the cage. -->
<game>
  <!-- Walls are a storey high. -->
  <tile name="foundry-brick" color="#403044" wall="textures/foundry-brick.png" top-z="2"/>
  <tile name="foundry-plate" color="#606044" wall="textures/foundry-plate.png" top-z="2"/>
  <tile name="foundry-window" color="#20a044" wall="textures/foundry-window.png" top-z="2" glows="true"/>
  <tile name="foundry-oven" color="#b05044" like="furnace" top="textures/foundry-plate.png" top-z="1"/>
  <tile name="foundry-ingots" color="#a09044" wall="textures/foundry-ingots.png" top-z="0.75"/>
  <tile name="foundry-kerb" color="#686844" like="foundry-iron" floor-z="0.5"/>
  <tile name="foundry-jaw" color="#585844" like="foundry-iron" floor-z="1.25"/>

  <!-- Floors, and the stones that hang from the storey above. -->
  <tile name="foundry-flags" color="#c0b044" floor="textures/floor-flags.png" riser="textures/foundry-brick.png"
        underside="textures/foundry-brick.png"/>
  <tile name="foundry-pit" color="#908044" like="foundry-flags" floor="textures/floor-cinders.png" floor-z="-1.5"/>
  <tile name="foundry-iron" color="#b0b044" floor="textures/foundry-plate.png" riser="textures/foundry-plate.png"/>
  <tile name="foundry-haunch" color="#504044" like="foundry-flags" floor="textures/foundry-brick.png" floor-z="1.75" thickness="0.75"/>
  <tile name="foundry-lip" color="#707044" like="foundry-iron" floor-z="1.75" thickness="0.75"/>
  <tile name="foundry-eye" color="#f0d044" like="foundry-iron" ceiling="textures/foundry-plate.png" top-z="2"/>
  <tile name="foundry-door" color="#00a044" like="door" floor="textures/foundry-plate.png" ceiling="textures/foundry-plate.png"
        lintel="textures/foundry-plate.png" top-z="2"/>
  <tile name="foundry-blue-door" color="#406044" like="blue-door" floor="textures/foundry-plate.png"
        ceiling="textures/foundry-plate.png" lintel="textures/foundry-brick.png" top-z="2"/>

  <!-- Ironwork. What has no floor of its own stands in the melt. -->
  <tile name="catwalk" color="#e0e044" floor="textures/foundry-deck.png" riser="textures/foundry-girder.png" thickness="0.25"/>
  <tile name="catwalk-rail" color="#80e044" like="catwalk" shape="thin" axis="east-west" wall="textures/foundry-rail.png" top-z="0.3"/>
  <tile name="catwalk-side-rail" color="#60e044" like="catwalk-rail" axis="north-south"/>
  <tile name="catwalk-bollard" color="#40c044" like="catwalk" shape="column" radius="0.11" wall="textures/foundry-ram.png" top-z="0.3"/>
  <tile name="foundry-truss" color="#409044" like="catwalk-rail" wall="textures/foundry-lattice.png" floor="textures/foundry-plate.png" top-z="2"/>
  <tile name="foundry-screen" color="#308044" like="foundry-truss" axis="north-south" top-z="1"/>
  <tile name="catwalk-gate" color="#00f044" like="foundry-screen" shape="door" wall="textures/grate.png" remote="true"
        locked-message="It opens when the foreman's key is lifted."/>
  <tile name="foundry-trestle" color="#804044" shape="thin" axis="east-west" wall="textures/foundry-lattice.png" top-z="6"/>
  <tile name="foundry-pipe" color="#905044" shape="column" radius="0.36" wall="textures/foundry-plate.png" top-z="12"/>
  <tile name="foundry-gate" color="#00d044" like="foundry-door" wall="textures/grate.png" remote="true"
        locked-message="It is opened from above."/>
  <tile name="foundry-flue-bars" color="#709044" like="foundry-pit" shape="thin" axis="east-west" wall="textures/grate.png" top-z="-0.5"/>
  <tile name="foundry-flue-gate" color="#00e044" like="foundry-flue-bars" shape="door" remote="true" locked-message="Not yet."/>
  <tile name="foundry-anvil" color="#a03044" floor="textures/foundry-slag.png"/>
  <tile name="foundry-lift" color="#ffe044" floor="textures/foundry-deck.png" riser="textures/foundry-ram.png" sound="sounds/push.ogg"/>
  <!-- A hammer is a thick floor that hangs in the air, and its rod is a column that stands on it. -->
  <tile name="hammer" color="#ffb044" floor="textures/foundry-plate.png" riser="textures/foundry-ram.png" floor-z="1" thickness="1"
        sound="sounds/door-close.ogg"/>
  <tile name="hammer-rod" color="#ffa044" like="hammer" shape="column" radius="0.14" wall="textures/foundry-plate.png" top-z="8"/>

  <!-- The cage's floor and roof are on two storeys, and move together. -->
  <tile name="shaft-cage" color="#20e044" like="catwalk" floor-z="1.5"/>
  <tile name="shaft-cage-bars" color="#20d044" like="shaft-cage" shape="thin" wall="textures/grate.png" axis="east-west" top-z="2.5"/>
  <tile name="shaft-cage-side" color="#20c044" like="shaft-cage-bars" axis="north-south"/>
  <tile name="shaft-cage-gate" color="#20f044" like="shaft-cage-bars" shape="door" remote="true" locked-message="The winch is still running."/>
  <tile name="shaft-cage-post" color="#20b044" like="shaft-cage" shape="column" radius="0.13" wall="textures/foundry-plate.png" top-z="2.5"/>
  <tile name="shaft-cage-roof" color="#10e044" like="catwalk" floor="textures/foundry-plate.png" floor-z="0.76"/>
  <tile name="shaft-cage-cable" color="#10d044" like="shaft-cage-roof" shape="column" radius="0.09" wall="textures/foundry-girder.png" top-z="24"/>
  <tile name="foundry-shaft" color="#101044" floor="#000000" riser="textures/foundry-brick.png" floor-z="-14" damage="1000"/>

  <!-- The melt lies a step below the quays. A few large lights stand in for all of it. -->
  <image name="foundry-fall" file="textures/foundry-fall.png" cells="8,1"/>
  <tile name="melt" color="#ff6044" floor="lava" frame-time="0.16" floor-z="-0.25" glows="true" damage="8" pace="0.7"/>
  <tile name="melt-stream" color="#ff9044" like="melt" floor="foundry-fall" frame-time="0.2"/>
  <tile name="melt-slag" color="#802044" like="melt" floor="textures/foundry-slag.png" floor-z="-0.18" glows="false" damage="4"/>
  <tile name="melt-fall" color="#ffc044" like="melt" floor="foundry-fall" riser="foundry-fall" frame-time="0.09" floor-z="1"
        underside="textures/foundry-plate.png"/>
  <tile name="melt-curtain" color="#ffd044" wall="foundry-fall" frame-time="0.09" top-z="2" glows="true" underside="textures/foundry-plate.png"/>
  <tile name="foundry-mould" color="#c07044" like="foundry-iron" riser="textures/foundry-girder.png" floor-z="-0.25"/>

  <actor name="melt-glow" color="#ff7044"><light radius="13" color="#ff6c24" brightness="0.8" z="2.2"/></actor>
  <actor name="high-glow" color="#ff7844"><light radius="9" color="#ff7030" brightness="0.7" z="2.5"/></actor>
  <actor name="face-glow" color="#ff7c44"><light radius="9" color="#ff6830" brightness="0.6" z="8"/></actor>
  <actor name="wall-glow" color="#ff7e44"><light radius="8" color="#ff7838" brightness="0.7" z="4.8"/></actor>
  <actor name="melt-gleam" color="#ff8044"><light radius="5.5" color="#ff7830" brightness="1.05" z="0.8"/></actor>
  <actor name="window-glow" color="#60a044"><light radius="10" color="#6c9cff" brightness="0.8" z="1"/></actor>
  <actor name="shaft-glow" color="#60b044"><light radius="5" color="#58a8ff" brightness="1.7" z="0.6"/></actor>
  <actor name="miners-lamp" color="#60c044" sprite="sprites/foundry-lamp.png" height="0.8" glows="true">
    <light radius="4.5" color="#4c94ff" brightness="1.1" z="0.7"/>
  </actor>
  <actor name="foundry-chain" color="#707144" sprite="sprites/foundry-chain.png" height="5.75" billboard="upright"/>
  <actor name="furnace-fang" color="#717044" sprite="sprites/foundry-fang.png" height="1.3" z="0.75" billboard="upright"/>
  <actor name="furnace-tusk" color="#727044" sprite="sprites/foundry-tusk.png" height="1.1" billboard="upright"/>
  <actor name="furnace-horn-west" color="#737044" sprite="sprites/foundry-horn-left.png" height="4.4" z="1.6" glows="true"/>
  <actor name="furnace-horn-east" color="#747044" like="furnace-horn-west" sprite="sprites/foundry-horn-right.png"/>

  <!-- In this din they notice only what is near, and a fall from a catwalk kills them. -->
  <actor name="foundry-imp" color="#00c044" like="imp" fall-damage="100" safe-fall="1.5"><ai sight="7" hearing="4"/></actor>
  <actor name="foundry-demon" color="#ff0044" like="demon" fall-damage="100" safe-fall="1.5"><ai sight="9" hearing="4"/></actor>
  <actor name="foundry-warlock" color="#004044" like="warlock" fall-damage="100" safe-fall="1.5"><ai distance="5" sight="10" hearing="4"/></actor>
  <actor name="foundry-sentry" color="#008044" like="sentry"><ai sight="11" hearing="4"/></actor>
  <actor name="foundry-extra-imp" color="#009044" like="foundry-imp" skill="3"/>
  <actor name="foundry-extra-sentry" color="#002044" like="foundry-sentry" skill="3"/>
  <counter name="cage-lowered" keep="level"/>

  <screen name="after-catwalks" like="tally" title="The Catwalks">
    <text at="192,198" align="centre" text="The cage was built to go down. Nobody asked about up."/>
  </screen>

  <map name="catwalks" title="The Catwalks" episode="1" level="4" image="maps/catwalks.png" pitch="55"
       ambient="#585464" fog="#401810" fog-distance="130" music="music/forge.ogg" par="270" tally="after-catwalks">
    <storey image="maps/catwalks-1.png" z="2"/>
    <storey image="maps/catwalks-2.png" z="4"/>
    <storey image="maps/catwalks-3.png" z="6"/>
    <storey image="maps/catwalks-4.png" z="8"/>
    <storey image="maps/catwalks-5.png" z="10"/>
    <storey image="maps/catwalks-6.png" z="12"/>
    <spawn actor="hero" at="23.5,35.95" angle="90" storey="2"/>
    <message text="The Catwalks"/>
    <give what="health" amount="40" below="60"/>

    <!-- Down to the crucible, up the furnace's flue, and a short way back to the winch. -->
    <lift area="17,24" floor-z="0" speed="1.8" wait="1.2"/>
    <lift area="22,1,3,2" floor-z="6" speed="2.2" wait="1.5"/>
    <lift area="30,41,2,2" floor-z="6" speed="1.5" wait="1.5"/>

    <!-- With the key, the player holds the gallery against the floor below. -->
    <trigger on="pickup" actor="blue-key" delay="1">
      <open area="12,28" storey="1"/>
      <spawn actor="summon-imp" marker="mark-1"/>
      <spawn actor="summon-warlock" at="11.5,25.5"/>
      <spawn actor="foundry-sentry" at="32.5,32.5" storey="1"/>
    </trigger>
    <trigger on="enter" area="19,28,2,1" storey="1" if="blue-key">
      <spawn actor="summon-skull" at="23.5,23.5" count="2"/>
    </trigger>

    <!-- The hammers, each a beat behind the last. -->
    <trigger on="start"><move area="35,28,3,1" storey="2" floor-z="-0.95" speed="3.5" repeat="true" wait="1.1" damage="15"/></trigger>
    <trigger on="start" delay="1.1"><move area="35,24,3,1" storey="2" floor-z="-0.95" speed="3.5" repeat="true" wait="1.1" damage="15"/></trigger>
    <trigger on="start" delay="2.2"><move area="35,20,3,1" storey="2" floor-z="-0.95" speed="3.5" repeat="true" wait="1.1" damage="15"/></trigger>

    <!-- The sluice stops the middle fall, which hid the tap hole, and raises moulds that lead there. -->
    <trigger on="use" area="31,15" storey="1">
      <play sound="sounds/push.ogg"/>
      <change area="23,14" storey="1" to="foundry-jaw"/>
      <move area="23,15" floor-z="-0.25" speed="1.5"/>
      <change area="28,17,2,2" to="foundry-mould"/>
      <change area="25,17,2,2" to="foundry-mould"/>
      <change area="22,16,2,3" to="foundry-mould"/>
      <move tile="foundry-mould" floor-z="0" speed="0.15"/>
      <open area="23,13"/>
      <message text="The furnace holds its tongue. Moulds rise from the lake."/>
    </trigger>
    <trigger on="use" area="31,15" storey="1" delay="2.3"><change area="23,15" to="foundry-iron"/></trigger>
    <trigger on="use" area="31,15" storey="1" delay="3"><spawn actor="summon-skull" marker="mark-2"/></trigger>

    <!-- The ash pit. Its gate opens by the clock, so that the fight always ends. -->
    <trigger on="enter" area="19,4,9,7" delay="0.8">
      <spawn actor="summon-imp" marker="mark-3"/>
      <message text="The ash pit. Something rakes it."/>
    </trigger>
    <trigger on="enter" area="19,4,9,7" delay="6"><spawn actor="summon-demon" marker="mark-4"/></trigger>
    <trigger on="enter" area="19,4,9,7" delay="12"><open area="23,3"/><message text="The flue's gate opens."/></trigger>

    <!-- The high catwalk's guard turns out while the player is in the furnace's head. -->
    <trigger on="enter" area="22,3,3,1" storey="3">
      <spawn actor="foundry-imp" at="16.5,22.5" storey="3" count="3"/>
      <spawn actor="foundry-demon" at="15.5,25.5" storey="3"/>
      <spawn actor="foundry-imp" at="17.5,35.5" storey="3" count="2"/>
      <spawn actor="foundry-demon" at="29.5,37.5" storey="3"/>
    </trigger>

    <!-- The winch takes twelve seconds, and is heard by all. -->
    <trigger on="enter" area="27,33,7,7" storey="3"><open area="30,40" storey="2"/></trigger>
    <trigger on="use" area="32,36" storey="3">
      <play sound="sounds/push.ogg"/>
      <music sound="battle"/>
      <move area="27,22,3,3" storey="3" floor-z="0" speed="0.125"/>
      <move area="27,22,3,3" storey="4" floor-z="-0.74" speed="0.125"/>
      <spawn actor="summon-warlock" marker="mark-5"/>
      <message text="The cage comes down, in its own time."/>
    </trigger>
    <trigger on="use" area="32,36" storey="3" delay="5"><spawn actor="summon-skull" marker="mark-6"/></trigger>
    <trigger on="use" area="32,36" storey="3" delay="12">
      <open area="28,24" storey="3"/>
      <give what="cage-lowered"/>
      <music/>
    </trigger>
    <trigger on="enter" area="28,23" storey="3" if="cage-lowered">
      <close area="28,24" storey="3" lock="true"/>
      <play sound="sounds/push.ogg"/>
      <move area="27,22,3,3" storey="3" floor-z="-12" speed="1.6"/>
      <move area="27,22,3,3" storey="4" floor-z="-12.74" speed="1.6"/>
    </trigger>
    <trigger on="enter" area="28,23" storey="3" if="cage-lowered" delay="5"><end/></trigger>

    <!-- Secrets: under the south gallery, on top of the last hammer, and out through an eye. -->
    <trigger on="enter" area="29,38,4,3" storey="1"><give what="secrets"/><message text="A secret: the paymaster's nook."/></trigger>
    <trigger on="enter" area="38,19,3,3" storey="2"><give what="secrets"/><message text="A secret: the oiler's loft."/></trigger>
    <trigger on="enter" area="20,14,7,1" storey="3"><give what="secrets"/><message text="A secret: right under its nose."/></trigger>

    <!-- Steps, pistons, falls and the eyes. -->
    <heights area="21,15" floor-z="3"/>
    <heights area="23,15" floor-z="3"/>
    <heights area="25,15" floor-z="3"/>
    <heights area="22,1,3,2" floor-z="-1.5"/>
    <heights area="19,6,1,3" floor-z="-1.75"/>
    <heights area="27,6,1,3" floor-z="-1.75"/>
    <heights area="17,24" floor-z="4"/>
    <heights area="2,11,2,3" floor-z="2"/>
    <heights area="4,11,1,2" floor-z="1.75"/>
    <heights area="5,11,1,2" floor-z="1.5"/>
    <heights area="6,11,1,2" floor-z="1.25"/>
    <heights area="7,11,1,2" floor-z="1"/>
    <heights area="8,11,1,2" floor-z="0.75"/>
    <heights area="9,11,1,2" floor-z="0.5"/>
    <heights area="10,11,1,2" floor-z="0.25"/>
    <heights area="30,41,2,2" floor-z="4"/>
    <heights area="20,6,1,3" floor-z="-1.65"/>
    <heights area="26,6,1,3" floor-z="-1.65"/>
    <heights area="22,6,3,3" floor-z="-1.5"/>
    <heights area="20,4" floor-z="-1.75"/>
    <heights area="26,4" floor-z="-1.75"/>
    <heights area="20,10,2,1" floor-z="-1.75"/>
    <heights area="25,10,2,1" floor-z="-1.75"/>
    <heights area="38,18" storey="1" top-z="0.25"/>
    <heights area="38,19" storey="1" top-z="0.5"/>
    <heights area="22,41,3,1" storey="2" floor-z="0.2"/>
    <heights area="22,42,3,1" storey="2" floor-z="0.4"/>
    <heights area="22,43,3,1" storey="2" floor-z="0.6"/>
    <heights area="38,19,3,3" storey="2" floor-z="1"/>
    <heights area="21,13" storey="3" ceiling-z="1.25" floor-z="0.35"/>
    <heights area="25,13" storey="3" ceiling-z="1.25" floor-z="0.35"/>
    <heights area="20,13" storey="3" ceiling-z="1.55" floor-z="0.5"/>
    <heights area="26,13" storey="3" ceiling-z="1.55" floor-z="0.5"/>
    <heights area="19,13" storey="3" ceiling-z="1.75" floor-z="0.8"/>
    <heights area="27,13" storey="3" ceiling-z="1.75" floor-z="0.8"/>

    <!-- Light. -->
    <spawn actor="window-glow" at="12.5,16.5" storey="3"/>
    <spawn actor="window-glow" at="34.5,16.5" storey="3"/>
    <spawn actor="window-glow" at="12.5,24.5" storey="3"/>
    <spawn actor="window-glow" at="34.5,24.5" storey="3"/>
    <spawn actor="window-glow" at="12.5,32.5" storey="3"/>
    <spawn actor="window-glow" at="34.5,32.5" storey="3"/>
    <spawn actor="melt-gleam" at="20.5,7.5"/>
    <spawn actor="melt-gleam" at="26.5,7.5"/>
    <spawn actor="miners-lamp" at="22.2,4.2"/>
    <spawn actor="miners-lamp" at="24.8,4.2"/>
    <spawn actor="melt-gleam" at="20.5,12.5" storey="3"/>
    <spawn actor="melt-gleam" at="26.5,12.5" storey="3"/>
    <spawn actor="melt-gleam" at="23.5,6.5" storey="3"/>
    <spawn actor="miners-lamp" at="19.25,11.3" storey="3"/>
    <spawn actor="miners-lamp" at="18.3,37.6" storey="2"/>
    <spawn actor="miners-lamp" at="16.7,25.2" storey="2"/>
    <spawn actor="miners-lamp" at="14.2,23.15"/>
    <spawn actor="melt-gleam" at="5.5,20.5"/>
    <spawn actor="melt-gleam" at="10.5,20.5"/>
    <spawn actor="melt-gleam" at="5.5,32.5"/>
    <spawn actor="melt-gleam" at="10.5,32.5"/>
    <spawn actor="window-glow" at="3.5,16.5" storey="1"/>
    <spawn actor="window-glow" at="3.5,28.5" storey="1"/>
    <spawn actor="melt-glow" at="8.5,26.5"/>
    <spawn actor="miners-lamp" at="11.7,13.3"/>
    <spawn actor="miners-lamp" at="2.3,11.3"/>
    <spawn actor="melt-gleam" at="8.5,14.5"/>
    <spawn actor="miners-lamp" at="4.5,28.9" storey="1"/>
    <spawn actor="miners-lamp" at="21.9,28.1" storey="1"/>
    <spawn actor="miners-lamp" at="33.7,31.3" storey="1"/>
    <spawn actor="miners-lamp" at="33.7,33.7" storey="1"/>
    <spawn actor="melt-gleam" at="38.5,16.5" storey="1"/>
    <spawn actor="melt-gleam" at="38.5,22.5" storey="1"/>
    <spawn actor="melt-gleam" at="38.5,26.5" storey="1"/>
    <spawn actor="melt-gleam" at="38.5,31.5" storey="1"/>
    <spawn actor="shaft-glow" at="39.5,20.5" storey="2"/>
    <spawn actor="miners-lamp" at="32.3,15.2" storey="1"/>
    <spawn actor="miners-lamp" at="35.2,17.8" storey="1"/>
    <spawn actor="miners-lamp" at="37.8,15.2" storey="1"/>
    <spawn actor="melt-gleam" at="23.5,12.5" storey="1"/>
    <spawn actor="melt-gleam" at="36.5,28.5" storey="1"/>
    <spawn actor="melt-gleam" at="36.5,24.5" storey="1"/>
    <spawn actor="melt-gleam" at="36.5,20.5" storey="1"/>
    <spawn actor="window-glow" at="38.5,21.5" storey="2"/>
    <spawn actor="miners-lamp" at="23.15,12.5"/>
    <spawn actor="miners-lamp" at="15.1,14.5" storey="3"/>
    <spawn actor="miners-lamp" at="15.1,35.9" storey="3"/>
    <spawn actor="miners-lamp" at="32.5,35.4" storey="3"/>
    <spawn actor="miners-lamp" at="29.1,25.3" storey="3"/>
    <spawn actor="shaft-glow" at="28.5,23.5" storey="3"/>
    <spawn actor="miners-lamp" at="26.5,21.5"/>
    <spawn actor="miners-lamp" at="30.5,21.5"/>
    <spawn actor="miners-lamp" at="26.5,25.5"/>
    <spawn actor="miners-lamp" at="30.5,25.5"/>
    <spawn actor="melt-glow" at="23.5,18.5"/>
    <spawn actor="melt-glow" at="16.5,16.5"/>
    <spawn actor="melt-glow" at="30.5,16.5"/>
    <spawn actor="melt-glow" at="15.5,27.5"/>
    <spawn actor="melt-glow" at="23.5,26.5"/>
    <spawn actor="melt-glow" at="31.5,27.5"/>
    <spawn actor="melt-glow" at="19.5,34.5"/>
    <spawn actor="melt-glow" at="28.5,34.5"/>
    <spawn actor="face-glow" at="20.5,17.5"/>
    <spawn actor="face-glow" at="26.5,17.5"/>
    <spawn actor="high-glow" at="28.5,32.5" storey="1"/>
    <spawn actor="melt-gleam" at="23.5,7.5"/>
    <spawn actor="window-glow" at="23.5,4.5"/>
    <spawn actor="miners-lamp" at="21.7,37.9" storey="2"/>
    <spawn actor="miners-lamp" at="25.3,37.9" storey="2"/>
    <spawn actor="window-glow" at="23.5,35.5" storey="3"/>
    <spawn actor="wall-glow" at="15.5,33.5"/>
    <spawn actor="wall-glow" at="15.5,24.5"/>
    <spawn actor="wall-glow" at="31.5,24.5"/>
    <spawn actor="wall-glow" at="31.5,33.5"/>
    <spawn actor="wall-glow" at="8.5,16.5"/>
    <spawn actor="wall-glow" at="9.5,34.5"/>
    <spawn actor="window-glow" at="23.5,7.5" storey="3"/>

    <!-- Scenery. -->
    <spawn actor="furnace-tusk" at="20.5,14.7" storey="1"/>
    <spawn actor="furnace-tusk" at="26.5,14.7" storey="1"/>
    <spawn actor="furnace-tusk" at="22.5,14.7" storey="1"/>
    <spawn actor="furnace-tusk" at="24.5,14.7" storey="1"/>
    <spawn actor="furnace-fang" at="21.5,14.8" storey="1"/>
    <spawn actor="furnace-fang" at="23.5,13.9" storey="1"/>
    <spawn actor="furnace-fang" at="25.5,14.8" storey="1"/>
    <spawn actor="furnace-horn-west" at="17.1,13.6" storey="3"/>
    <spawn actor="furnace-horn-east" at="29.9,13.6" storey="3"/>
    <spawn actor="barrel" at="26.5,5.5"/>
    <spawn actor="bones" at="22.5,7.5"/>
    <spawn actor="bones" at="25.5,8.5"/>
    <spawn actor="bones" at="23.5,42.5" storey="2"/>
    <spawn actor="barrel" at="18.15,29" storey="2"/>
    <spawn actor="crucible" at="19.5,20.5"/>
    <spawn actor="barrel" at="6.5,24.5"/>
    <spawn actor="barrel" at="8.5,16.5"/>
    <spawn actor="barrel" at="10.5,34.5"/>
    <spawn actor="crates" at="3.5,37.5"/>
    <spawn actor="crates" at="11.5,37.5"/>
    <spawn actor="foundry-chain" at="37.9,30.5" storey="1"/>
    <spawn actor="foundry-chain" at="35.2,26.5" storey="1"/>
    <spawn actor="foundry-chain" at="37.9,22.5" storey="1"/>
    <spawn actor="foundry-chain" at="35.2,18.5" storey="1"/>
    <spawn actor="foundry-chain" at="15.95,17.5" storey="3"/>
    <spawn actor="foundry-chain" at="17.9,21.1" storey="3"/>
    <spawn actor="foundry-chain" at="17.9,23.9" storey="3"/>
    <spawn actor="foundry-chain" at="15.95,28.5" storey="3"/>
    <spawn actor="foundry-chain" at="17.9,34.1" storey="3"/>
    <spawn actor="foundry-chain" at="28.05,26.5" storey="3"/>
    <spawn actor="foundry-chain" at="28.05,31.5" storey="3"/>
    <spawn actor="barrel" at="17.5,22.5" storey="3"/>
    <spawn actor="barrel" at="16.5,34.5" storey="3"/>
    <spawn actor="crates" at="30.5,35.5" storey="3"/>
    <spawn actor="foundry-chain" at="18.8,25.1" storey="2"/>
    <spawn actor="foundry-chain" at="21.1,36.9" storey="2"/>
    <spawn actor="foundry-chain" at="25.9,36.9" storey="2"/>

    <!-- Monsters, and the marks of ambushes. -->
    <spawn actor="mark-3" at="21.5,4.5"/>
    <spawn actor="mark-3" at="25.5,4.5"/>
    <spawn actor="mark-3" at="20.5,9.5"/>
    <spawn actor="mark-3" at="26.5,9.5"/>
    <spawn actor="mark-4" at="22.5,4.5"/>
    <spawn actor="mark-4" at="24.5,4.5"/>
    <spawn actor="foundry-warlock" at="23.5,11.5" storey="3"/>
    <spawn actor="foundry-imp" at="20.5,5.5" storey="3"/>
    <spawn actor="foundry-imp" at="26.5,5.5" storey="3"/>
    <spawn actor="foundry-extra-sentry" at="31.5,13.5" storey="3"/>
    <spawn actor="foundry-imp" at="17.7,28.4" storey="2"/>
    <spawn actor="foundry-imp" at="17.3,27.7" storey="2"/>
    <spawn actor="foundry-imp" at="17.7,26.8" storey="2"/>
    <spawn actor="foundry-imp" at="17.5,25.5" storey="2"/>
    <spawn actor="foundry-extra-imp" at="17.3,26.2" storey="2"/>
    <spawn actor="foundry-imp" at="16.5,19.5"/>
    <spawn actor="foundry-imp" at="17.5,19.5"/>
    <spawn actor="foundry-sentry" at="4.7,21.5" storey="1"/>
    <spawn actor="foundry-sentry" at="4.7,16.5" storey="1"/>
    <spawn actor="foundry-warlock" at="2.5,35.5" storey="1"/>
    <spawn actor="foundry-extra-sentry" at="4.7,31.5" storey="1"/>
    <spawn actor="foundry-demon" at="3.6,24.5"/>
    <spawn actor="foundry-demon" at="7.5,15.5"/>
    <spawn actor="foundry-imp" at="5.5,17.5"/>
    <spawn actor="foundry-imp" at="3.5,28.5"/>
    <spawn actor="foundry-imp" at="3.5,29.5"/>
    <spawn actor="foundry-extra-imp" at="6.5,16.5"/>
    <spawn actor="foundry-extra-imp" at="3.5,23.5"/>
    <spawn actor="mark-1" at="10.5,35.5"/>
    <spawn actor="mark-1" at="9.5,34.5"/>
    <spawn actor="mark-1" at="10.5,29.5"/>
    <spawn actor="mark-1" at="11.5,30.5"/>
    <spawn actor="foundry-demon" at="36.5,26.5" storey="1"/>
    <spawn actor="foundry-demon" at="36.5,22.5" storey="1"/>
    <spawn actor="foundry-demon" at="37.5,17.5" storey="1"/>
    <spawn actor="foundry-imp" at="39.5,25.5" storey="1"/>
    <spawn actor="foundry-imp" at="39.5,22.5" storey="1"/>
    <spawn actor="foundry-imp" at="36.5,16.5" storey="1"/>
    <spawn actor="foundry-extra-imp" at="35.5,18.5" storey="1"/>
    <spawn actor="mark-2" at="21.5,13.5" storey="1"/>
    <spawn actor="mark-2" at="23.5,12.5" storey="1"/>
    <spawn actor="mark-2" at="25.5,13.5" storey="1"/>
    <spawn actor="mark-5" at="23.5,36.5" storey="2"/>
    <spawn actor="mark-5" at="17.5,30.5" storey="2"/>
    <spawn actor="mark-6" at="28.5,27.5" storey="3"/>
    <spawn actor="mark-6" at="20.5,35.5" storey="3"/>
    <spawn actor="mark-6" at="28.5,29.5" storey="3"/>

    <!-- Supplies and treasure. -->
    <spawn actor="shells" at="23.5,8.5"/>
    <spawn actor="shells" at="22.5,10.5"/>
    <spawn actor="potion-case" at="24.5,10.5"/>
    <spawn actor="launcher" at="23.5,9.5" storey="3"/>
    <spawn actor="rockets" at="23.5,12.5" storey="3"/>
    <spawn actor="potion-case" at="20.5,8.5" storey="3"/>
    <spawn actor="shells" at="26.5,8.5" storey="3"/>
    <spawn actor="idol" at="22.5,14.5" storey="3"/>
    <spawn actor="idol" at="24.5,14.5" storey="3"/>
    <spawn actor="cuirass" at="31.5,12.5" storey="3"/>
    <spawn actor="coins" at="32.5,13.5" storey="3"/>
    <spawn actor="coins" at="30.5,13.5" storey="3"/>
    <spawn actor="shotgun" at="22.5,37.5" storey="2"/>
    <spawn actor="shells" at="18.5,38.5" storey="2"/>
    <spawn actor="witchfire" at="22.5,43.5" storey="2"/>
    <spawn actor="witchfire" at="24.5,43.5" storey="2"/>
    <spawn actor="bolts" at="17.5,35.5" storey="2"/>
    <spawn actor="coins" at="30.5,35.5" storey="1"/>
    <spawn actor="coins" at="31.5,36.5" storey="1"/>
    <spawn actor="chest" at="31.5,40.5" storey="1"/>
    <spawn actor="cuirass" at="29.5,40.5" storey="1"/>
    <spawn actor="candles" at="32.5,40.5" storey="1"/>
    <spawn actor="coins" at="20.5,22.5"/>
    <spawn actor="potion" at="20.5,23.5"/>
    <spawn actor="potion" at="19.5,23.5"/>
    <spawn actor="blue-key" at="5.5,36.5" storey="1"/>
    <spawn actor="chest" at="4.5,36.5"/>
    <spawn actor="shells" at="10.5,24.5"/>
    <spawn actor="shells" at="10.5,16.5"/>
    <spawn actor="potion" at="3.5,24.5"/>
    <spawn actor="potion" at="3.5,27.5"/>
    <spawn actor="coins" at="3.5,22.5"/>
    <spawn actor="coins" at="3.5,33.5"/>
    <spawn actor="shells" at="2.5,19.5" storey="1"/>
    <spawn actor="shells" at="3.5,36.5" storey="1"/>
    <spawn actor="bolts" at="2.5,31.5" storey="1"/>
    <spawn actor="potion-case" at="2.5,37.5" storey="1"/>
    <spawn actor="cuirass" at="2.5,15.5" storey="1"/>
    <spawn actor="shells" at="31.5,31.5" storey="1"/>
    <spawn actor="rockets" at="40.5,19.5" storey="2"/>
    <spawn actor="rockets" at="40.5,20.5" storey="2"/>
    <spawn actor="chest" at="39.5,21.5" storey="2"/>
    <spawn actor="idol" at="38.5,19.5" storey="2"/>
    <spawn actor="potion-case" at="39.5,33.5" storey="1"/>
    <spawn actor="potion-case" at="39.5,15.5" storey="1"/>
    <spawn actor="shells" at="38.5,30.5" storey="1"/>
    <spawn actor="shells" at="39.5,27.5" storey="1"/>
    <spawn actor="shells" at="35.5,15.5" storey="1"/>
    <spawn actor="bolts" at="39.5,23.5" storey="1"/>
    <spawn actor="potion" at="23.5,12.5"/>
    <spawn actor="potion-case" at="33.5,39.5" storey="3"/>
    <spawn actor="rockets" at="29.5,39.5" storey="3"/>
    <spawn actor="shells" at="17.5,23.5" storey="3"/>
    <spawn actor="shells" at="28.5,38.5" storey="3"/>
    <spawn actor="potion" at="17.5,21.5" storey="3"/>
    <spawn actor="bolts" at="16.5,22.5"/>
    <spawn actor="bolts" at="23.5,5.5" storey="3"/>
    <spawn actor="potion" at="35.5,32.5" storey="1"/>
    <spawn actor="potion" at="36.5,26.5" storey="1"/>
    <spawn actor="potion" at="36.5,22.5" storey="1"/>
    <spawn actor="potion-case" at="31.5,18.5"/>
    <spawn actor="shells" at="17.5,31.5" storey="2"/>
    <spawn actor="coins" at="17.5,26.5" storey="2"/>
    <spawn actor="bolts" at="2.5,24.5" storey="1"/>
    <spawn actor="bolts" at="33.5,16.5" storey="1"/>
    <spawn actor="bolts" at="32.5,31.5" storey="1"/>
    <spawn actor="bolts" at="24.5,8.5"/>
    <spawn actor="bolts" at="8.5,22.5"/>
    <spawn actor="bolts" at="16.5,22.5" storey="3"/>
    <spawn actor="bolts" at="31.5,38.5" storey="3"/>
    <spawn actor="potion-case" at="15.5,33.5" storey="3"/>
    <spawn actor="potion-case" at="23.5,4.5" storey="3"/>
  </map>
</game>
