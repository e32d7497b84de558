<!-- The Battlements: over the causeway, in by the postern, up the walls to the high bridge, and down through the gate.
     The ground holds the moat and the yards. Each storey over it is one course of a tile, from 0 up to 7. -->
<game>
  <screen name="after-battlements" like="tally" title="The Battlements">
    <text at="192,198" align="centre" text="The graves are open. You remember filling them."/>
  </screen>

  <!-- The moat, and the rock that it is cut in. -->
  <tile name="moat" color="#ff6011" floor="lava" frame-time="0.16" floor-z="-2" damage="10" pace="0.7">
    <trigger on="enter"><play sound="sounds/lava.ogg"/></trigger>
  </tile>
  <tile name="moat-fall" color="#ff9011" wall="lava" frame-time="0.16" glows="true" top-z="1.1"/>
  <tile name="bluff" color="#a08011" floor="textures/floor-cinders.png" riser="textures/rock.png"/>
  <tile name="bluff-foot" color="#804011" like="bluff" riser="textures/rock-molten.png" floor-z="-1.3"/>
  <tile name="bluff-low" color="#503011" wall="textures/rock.png" top="textures/floor-cinders.png" top-z="1.2"/>
  <tile name="bluff-high" color="#402811" like="bluff-low" top-z="2.4"/>
  <tile name="bluff-peak" color="#302011" like="bluff-low" top-z="3.3"/>

  <!-- Masonry. -->
  <tile name="footing" color="#404811" wall="textures/ashlar.png" top="textures/floor-flags.png" top-z="0"/>
  <tile name="ashlar" color="#908811" wall="textures/ashlar.png" underside="textures/ceiling-brick.png"/>
  <tile name="merlon" color="#888011" like="ashlar" top-z="0.85"/>
  <tile name="crenel" color="#b0a811" like="ashlar" top-z="0.28"/>
  <tile name="corbels" color="#706811" wall="textures/ashlar-corbels.png" top="textures/ashlar.png" underside="textures/ashlar.png" thickness="0"/>
  <tile name="arrow-slit" color="#ffc011" like="ashlar" wall="textures/ashlar-slit.png">
    <light radius="2.2" color="#ffc070" brightness="0.7"/>
  </tile>
  <image name="ashlar-banner" file="textures/ashlar-banner.png" cells="2,1"/>
  <tile name="banner-head" color="#c02011" wall="ashlar-banner:0"/>
  <tile name="banner-tail" color="#a02011" wall="ashlar-banner:1"/>
  <tile name="abbey-slates" color="#304011" wall="textures/slate.png"/>
  <tile name="gate-shaft" color="#988011" like="column" radius="0.2" top-z="1.75" floor="textures/floor-flags.png"/>

  <!-- The head of a great arch is one picture on six tiles. -->
  <image name="gate-arch" file="textures/gate-arch.png" cells="3,2"/>
  <tile name="gate-arch" abstract="true" glows="true" thickness="0" underside="textures/ashlar.png"/>
  <tile name="gate-arch-1" color="#f0a011" like="gate-arch" wall="gate-arch:0" east="gate-arch:2"/>
  <tile name="gate-arch-2" color="#f0a811" like="gate-arch" wall="gate-arch:1"/>
  <tile name="gate-arch-3" color="#f0b011" like="gate-arch" wall="gate-arch:2" east="gate-arch:0"/>
  <tile name="gate-arch-4" color="#e0a011" like="gate-arch" wall="gate-arch:3" east="gate-arch:5"/>
  <tile name="gate-arch-5" color="#e0a811" like="gate-arch" wall="gate-arch:4"/>
  <tile name="gate-arch-6" color="#e0b011" like="gate-arch" wall="gate-arch:5" east="gate-arch:3"/>
  <!-- It stands on a plate of its own, so that moving its floor raises it. -->
  <tile name="portcullis" color="#60a011" shape="thin" axis="north-south" wall="textures/grate.png" floor="textures/floor-boards.png"
        floor-z="0.05" thickness="0.05" top-z="2"/>
  <tile name="open-gateway" air="true"/>

  <!-- What is walked on. -->
  <tile name="wall-walk" color="#e0d811" floor="textures/floor-flags.png" riser="textures/ashlar.png" underside="textures/ceiling-beams.png"/>
  <tile name="bailey" color="#c0c811" floor="textures/floor-cobbles.png" riser="textures/ashlar.png"/>
  <tile name="causeway" color="#d0d011" like="bailey" riser="textures/ashlar.png" underside="textures/ashlar.png"/>
  <tile name="pedestal" color="#c8b811" like="wall-walk" underside="textures/ashlar.png" floor-z="0.4"/>
  <tile name="tower-boards" color="#c09011" floor="textures/floor-boards.png" riser="textures/wood.png" underside="textures/ceiling-beams.png"/>
  <tile name="balustrade" color="#a8b011" like="causeway" shape="thin" axis="east-west" wall="textures/balustrade.png"
        floor="textures/floor-flags.png" top-z="0.36"/>
  <tile name="cross-balustrade" color="#a8c011" like="balustrade" axis="north-south"/>
  <tile name="causeway-edge" color="#a8a011" like="balustrade" riser="textures/ashlar-corbels.png" thickness="1"/>
  <tile name="toll-gate" color="#00d011" like="gate" axis="east-west" floor="textures/floor-cinders.png" floor-z="-1.4" top-z="-0.25"/>
  <tile name="lych-railings" color="#607011" like="railings" axis="north-south" floor-z="1" top-z="2" riser="textures/slate.png"/>

  <actor name="turret" color="#808811" sprite="sprites/turret.png" height="2.35" radius="0.45" solid="true" glows="true"/>
  <actor name="great-turret" color="#809011" like="turret" height="6" radius="0.9"/>
  <actor name="abbey-spire" color="#809811" sprite="sprites/spire.png" height="12" glows="true"/>
  <actor name="rock-needle" color="#905811" like="stalagmite" height="3.6" radius="0.4"/>
  <!-- Their light is steady, since so many are in view at once. -->
  <actor name="beacon" color="#ffa011" like="brazier"><light radius="5" color="#ffa050" brightness="1.2"/></actor>
  <actor name="gate-torch" color="#ffb011" like="torch"><light radius="4.5" color="#ffb868" brightness="1.1"/></actor>
  <actor name="gate-key" color="#206011" like="blue-key" height="0.9" z="0.4"><light radius="5" color="#60a0ff" brightness="1.6"/></actor>
  <actor name="gibbet" color="#807011" sprite="sprites/cage.png" height="1" z="1.7" radius="0.3" solid="true" health="10" gravity="0" corpse="0" glows="true"/>
  <actor name="gibbet-gold" like="chest"/>

  <!-- An imp that keeps its post and throws embers, which are slower and weaker than a warlock's fire. -->
  <actor name="thrown-ember" like="fireball" height="0.2" damage="7" push="1"/>
  <weapon name="ember-throw" refire="2.4" delay="0.25"><projectile actor="thrown-ember" speed="5" range="16"/></weapon>
  <actor name="wall-imp" color="#40c011" like="imp" controller="stand" health="20" drop="" weapon="ember-throw" close-weapon="claws" mass="0">
    <ai sight="13"/>
    <light radius="2" color="#ff8030"/>
  </actor>
  <!-- One that waits to be found, so that a shot does not bring the whole yard at once. -->
  <actor name="lurking-imp" color="#20a011" like="imp"><ai sight="7" hearing="3"/></actor>
  <actor name="porter" like="warlock" health="120" score="1000"/>
  <actor name="summon-porter" like="summons"><trigger on="death"><spawn actor="porter" alert="true"/></trigger></actor>

  <map name="battlements" title="The Battlements" episode="1" level="1" image="maps/battlements.png" pitch="55"
       sky="textures/sky-fire.png" ambient="#666c94" fog="#481418" fog-distance="110" outside="textures/floor-cinders.png" outside-z="1.2"
       music="music/gate.ogg" par="270" tally="after-battlements">
    <storey image="maps/battlements-1.png" z="0"/>
    <storey image="maps/battlements-2.png" z="1"/>
    <storey image="maps/battlements-3.png" z="2"/>
    <storey image="maps/battlements-4.png" z="3"/>
    <storey image="maps/battlements-5.png" z="4"/>
    <storey image="maps/battlements-6.png" z="5"/>
    <storey image="maps/battlements-7.png" z="6"/>
    <storey image="maps/battlements-8.png" z="7"/>
    <spawn actor="hero" at="5.7,16.55" angle="338"/>

    <!-- The road and the causeway. -->
    <heights area="3,15,3,3" floor-z="1.5"/>
    <heights area="4,18,2,1" floor-z="1.25"/>
    <heights area="4,19,2,1" floor-z="1"/>
    <heights area="4,20,2,1" floor-z="0.75"/>
    <heights area="4,21,2,1" floor-z="0.5"/>
    <heights area="4,22,2,1" floor-z="0.25"/>
    <heights area="6,15,1,6" floor-z="0.75"/>
    <heights area="6,21" floor-z="0.5"/>
    <heights area="6,22" floor-z="0.25"/>
    <heights area="7,15,1,6" top-z="1.11" floor-z="0.75"/>
    <heights area="6,14,2,1" floor-z="1.4"/>
    <heights area="7,21" floor-z="1.15"/>
    <spawn actor="beacon" at="7.5,14.5"/>
    <spawn actor="beacon" at="3.5,15.5"/>
    <spawn actor="beacon" at="7.5,22.5" storey="1"/>
    <spawn actor="beacon" at="7.5,26.5" storey="1"/>
    <spawn actor="beacon" at="11.5,22.5" storey="1"/>
    <spawn actor="beacon" at="11.5,26.5" storey="1"/>
    <spawn actor="beacon" at="15.5,22.5" storey="1"/>
    <spawn actor="beacon" at="15.5,26.5" storey="1"/>
    <spawn actor="beacon" at="19.5,22.5" storey="1"/>
    <spawn actor="beacon" at="19.5,26.5" storey="1"/>
    <spawn actor="beacon" at="25.5,22.5" storey="1"/>
    <spawn actor="beacon" at="25.5,26.5" storey="1"/>
    <spawn actor="bolts" at="6.5,23.5"/>
    <spawn actor="bolts" at="22.5,23.5" storey="1"/>
    <spawn actor="bones" at="3.5,25.6"/>
    <spawn actor="bones" at="13.4,23.4" storey="1"/>
    <spawn actor="bones" at="20.5,25.3" storey="1"/>
    <spawn actor="extra-imp" at="23.5,24.5" storey="1"/>
    <spawn actor="gallows-tree" at="2.5,24.5"/>
    <spawn actor="imp" at="20.5,24.5" storey="1"/>
    <spawn actor="imp" at="23.5,23.5" storey="1"/>
    <spawn actor="stake" at="4.4,26.6"/>
    <spawn actor="stake" at="5.5,26.7"/>
    <light at="4.5,21.5" radius="8" color="#ffb080" brightness="0.9" z="1"/>
    <light at="4.5,25.5" radius="7" color="#ffb080" brightness="0.8" z="1"/>
    <light at="5.5,16.5" radius="6" color="#ffa060" brightness="0.6" z="1"/>
    <light at="18.5,24.5" storey="1" radius="16" color="#80a8ff" brightness="0.85" z="8"/>

    <!-- The moat. -->
    <heights area="16,23,3,3" floor-z="-1.4"/>
    <heights area="16,27,3,2" floor-z="-1.4"/>
    <heights area="12,28" floor-z="-0.233"/>
    <heights area="13,28" floor-z="-0.467"/>
    <heights area="14,28" floor-z="-0.7"/>
    <heights area="15,28" floor-z="-0.933"/>
    <heights area="16,28" floor-z="-1.167"/>
    <heights area="20,14" floor-z="-1.6"/>
    <heights area="19,20" floor-z="-1.6"/>
    <heights area="16,15" floor-z="-1.6"/>
    <heights area="15,14" floor-z="-1.6"/>
    <spawn actor="candles" at="18.5,28.5"/>
    <spawn actor="candles" at="16.5,23.5"/>
    <spawn actor="chest" at="17.5,24.5"/>
    <spawn actor="coins" at="16.5,24.5"/>
    <spawn actor="coins" at="18.5,23.5"/>
    <spawn actor="rock-needle" at="17.5,5.5"/>
    <spawn actor="rock-needle" at="17.5,36.5"/>
    <spawn actor="rock-needle" at="15.5,43.5"/>
    <spawn actor="rock-needle" at="15.5,11.5"/>
    <spawn actor="rock-needle" at="24.5,3.5"/>
    <spawn actor="rock-needle" at="23.5,44.5"/>
    <spawn actor="shells" at="18.5,24.5"/>
    <spawn actor="stalagmite" at="16.5,14.5"/>
    <spawn actor="stalagmite" at="17.3,14.7"/>
    <spawn actor="stalagmite" at="20.5,19.6"/>
    <light at="19.5,11.5" radius="8" color="#ff5810" brightness="1.7"/>
    <light at="18.5,18.5" radius="8" color="#ff5810" brightness="1.7"/>
    <light at="13.5,30.5" radius="8" color="#ff5810" brightness="1.7"/>
    <light at="20.5,30.5" radius="8" color="#ff5810" brightness="1.7"/>
    <light at="23.5,37.5" radius="8" color="#ff5810" brightness="1.7"/>
    <light at="13.5,9.5" radius="8" color="#ff5810" brightness="1.7"/>
    <light at="14.5,40.5" radius="8" color="#ff5810" brightness="1.7"/>
    <light at="33.5,4.5" radius="8" color="#ff5810" brightness="1.7"/>
    <light at="42.5,4.5" radius="8" color="#ff5810" brightness="1.7"/>
    <light at="33.5,45.5" radius="8" color="#ff5810" brightness="1.7"/>
    <light at="42.5,45.5" radius="8" color="#ff5810" brightness="1.7"/>
    <light at="22.5,45.5" radius="8" color="#ff5810" brightness="1.7"/>
    <light at="20.5,18.5" radius="8" color="#ff8838" brightness="1.3" z="3"/>
    <light at="20.5,30.5" radius="8" color="#ff8838" brightness="1.3" z="3"/>
    <light at="13.5,20.5" radius="5" color="#ff5810" brightness="0.9"/>
    <light at="9.5,20.5" radius="6" color="#ff5810" brightness="1.2"/>
    <light at="19.5,3.5" radius="7" color="#ff7020" brightness="1.6"/>
    <light at="12.5,35.5" radius="6" color="#ff7020" brightness="1.4"/>
    <light at="10.5,13.5" radius="7" color="#ff5810" brightness="1.2"/>
    <light at="11.5,31.5" radius="6" color="#ff7020" brightness="1.2" z="2.5"/>

    <!-- The ledge and the guardroom. -->
    <heights area="22,17,2,1" floor-z="-0.75"/>
    <heights area="21,13" floor-z="-1.75"/>
    <heights area="21,14" floor-z="-1.5"/>
    <heights area="21,15" floor-z="-1.25"/>
    <heights area="21,16" floor-z="-1"/>
    <heights area="21,17" floor-z="-0.75"/>
    <heights area="21,18" floor-z="-0.5"/>
    <heights area="21,19" floor-z="-0.25"/>
    <heights area="40,10,2,3" floor-z="0.2"/>
    <spawn actor="barrel" at="35.5,11.4"/>
    <spawn actor="barrel" at="37.5,9.6"/>
    <spawn actor="bolts" at="35.5,12.5"/>
    <spawn actor="coins" at="40.5,13.5"/>
    <spawn actor="crates" at="31.5,9.5"/>
    <spawn actor="crates" at="41.5,13.5"/>
    <spawn actor="extra-imp" at="40.5,9.5"/>
    <spawn actor="gate-torch" at="23.7,20.3"/>
    <spawn actor="gate-torch" at="26.6,12.3"/>
    <spawn actor="gate-torch" at="26.6,14.7"/>
    <spawn actor="lantern" at="29.5,12.6"/>
    <spawn actor="lurking-imp" at="25.5,13.5"/>
    <spawn actor="lurking-imp" at="36.5,9.5"/>
    <spawn actor="lurking-imp" at="37.5,10.5"/>
    <spawn actor="lurking-imp" at="38.5,9.5"/>
    <spawn actor="lurking-imp" at="35.5,10.5"/>
    <spawn actor="potion" at="23.5,14.5"/>
    <spawn actor="potion" at="32.5,9.5"/>
    <spawn actor="potion" at="38.5,13.5"/>
    <spawn actor="shells" at="41.5,9.5"/>
    <spawn actor="shotgun" at="41.5,11.5"/>
    <light at="34.5,11.5" radius="6" color="#ffb070" brightness="0.9"/>
    <light at="38.5,11.5" radius="5" color="#ffb070" brightness="0.7"/>
    <light at="22.5,8.5" radius="8" color="#ff5810" brightness="1.7"/>

    <!-- The bailey, with its stable and cloister. -->
    <heights area="33,38" top-z="1"/>
    <heights area="36,38" top-z="1"/>
    <heights area="39,38" top-z="1"/>
    <heights area="42,38" top-z="1"/>
    <heights area="44,37,2,1" floor-z="2"/>
    <heights area="44,28,2,1" floor-z="0.2"/>
    <heights area="44,29,2,1" floor-z="0.4"/>
    <heights area="44,30,2,1" floor-z="0.6"/>
    <heights area="44,31,2,1" floor-z="0.8"/>
    <heights area="44,32,2,1" floor-z="1"/>
    <heights area="44,33,2,1" floor-z="1.2"/>
    <heights area="44,34,2,1" floor-z="1.4"/>
    <heights area="44,35,2,1" floor-z="1.6"/>
    <heights area="44,36,2,1" floor-z="1.8"/>
    <heights area="42,19" top-z="0.8"/>
    <heights area="43,20" floor-z="0.35"/>
    <heights area="44,20" floor-z="0.7"/>
    <heights area="37,29,3,3" floor-z="0.15"/>
    <heights area="34,34,2,1" floor-z="0.6"/>
    <heights area="40,20" floor-z="0.6"/>
    <spawn actor="barrel" at="35.2,30.4"/>
    <spawn actor="barrel" at="36.8,27.2"/>
    <spawn actor="barrel" at="39.5,33.5"/>
    <spawn actor="barrel" at="42.6,28.6"/>
    <spawn actor="beacon" at="44.4,22.4"/>
    <spawn actor="beacon" at="44.4,26.6"/>
    <spawn actor="beacon" at="34.5,21.5"/>
    <spawn actor="beacon" at="34.5,27.5"/>
    <spawn actor="beacon" at="40.5,27.5"/>
    <spawn actor="bolts" at="35.5,17.5"/>
    <spawn actor="bolts" at="41.5,17.5"/>
    <spawn actor="bones" at="43.5,17.5"/>
    <spawn actor="bones" at="37.4,23.3"/>
    <spawn actor="bones" at="33.6,31.2"/>
    <spawn actor="candles" at="45.5,15.5" storey="2"/>
    <spawn actor="coins" at="37.5,40.5"/>
    <spawn actor="coins" at="38.5,40.5"/>
    <spawn actor="coins" at="45.5,19.5" storey="2"/>
    <spawn actor="crates" at="31.5,40.5"/>
    <spawn actor="crates" at="43.5,40.5"/>
    <spawn actor="crates" at="36.5,19.5"/>
    <spawn actor="crates" at="37.1,19.8"/>
    <spawn actor="crates" at="40.5,21.5"/>
    <spawn actor="crates" at="41.5,33.5"/>
    <spawn actor="crates" at="32.5,16.5"/>
    <spawn actor="cuirass" at="43.5,16.5" storey="2"/>
    <spawn actor="extra-imp" at="42.5,24.5"/>
    <spawn actor="extra-imp" at="36.5,35.5"/>
    <spawn actor="fountain" at="38.5,30.5"/>
    <spawn actor="gallows-tree" at="33.5,18.5"/>
    <spawn actor="gate-torch" at="38.4,15.3"/>
    <spawn actor="gate-torch" at="40.6,15.3"/>
    <spawn actor="gate-torch" at="31.4,36.5"/>
    <spawn actor="gate-torch" at="43.6,35.5"/>
    <spawn actor="gate-torch" at="45.6,30.5"/>
    <spawn actor="gate-torch" at="31.3,33.5"/>
    <spawn actor="idol" at="44.5,15.5" storey="2"/>
    <spawn actor="imp" at="36.5,24.5"/>
    <spawn actor="imp" at="41.5,30.5"/>
    <spawn actor="lantern" at="34.5,39.5"/>
    <spawn actor="lantern" at="40.5,39.5"/>
    <spawn actor="lantern" at="43.5,17.5"/>
    <spawn actor="lurking-imp" at="35.5,39.5"/>
    <spawn actor="lurking-imp" at="40.5,40.5"/>
    <spawn actor="lurking-imp" at="44.5,16.5"/>
    <spawn actor="lurking-imp" at="33.5,32.5"/>
    <spawn actor="potion" at="32.5,19.5"/>
    <spawn actor="potion" at="41.5,35.5"/>
    <spawn actor="potion-case" at="42.5,39.5"/>
    <spawn actor="shells" at="32.5,39.5"/>
    <spawn actor="shells" at="45.5,15.5"/>
    <spawn actor="shells" at="39.5,16.5"/>
    <spawn actor="shells" at="44.5,26.5"/>
    <spawn actor="stake" at="42.5,22.6"/>
    <spawn actor="stake" at="42.5,26.4"/>
    <light at="38.5,24.5" radius="13" color="#ffb898" brightness="0.6" z="3"/>
    <light at="36.5,33.5" radius="10" color="#ffb080" brightness="0.8" z="2"/>
    <light at="37.5,18.5" radius="9" color="#ffb080" brightness="0.7" z="2"/>
    <light at="43.5,32.5" radius="7" color="#ffc090" brightness="0.6" z="2"/>

    <!-- The wall-walks. -->
    <heights area="42,15,1,4" storey="3" top-z="0.25"/>
    <heights area="43,15,1,4" storey="3" top-z="0.5"/>
    <heights area="44,15,1,4" storey="3" top-z="0.75"/>
    <spawn actor="beacon" at="45.5,40.5" storey="3"/>
    <spawn actor="beacon" at="34.5,40.5" storey="3"/>
    <spawn actor="beacon" at="31.5,9.5" storey="3"/>
    <spawn actor="beacon" at="41.5,9.5" storey="3"/>
    <spawn actor="bolts" at="43.5,39.5" storey="3"/>
    <spawn actor="bolts" at="33.5,39.5" storey="3"/>
    <spawn actor="bolts" at="28.5,34.5" storey="3"/>
    <spawn actor="coins" at="30.5,34.5" storey="3"/>
    <spawn actor="demon" at="28.5,41.5" storey="3"/>
    <spawn actor="gate-torch" at="27.3,42.6" storey="3"/>
    <spawn actor="gate-torch" at="29.4,33.3" storey="3"/>
    <spawn actor="gate-torch" at="31.4,39.6" storey="3"/>
    <spawn actor="great-turret" at="27.5,7.5" storey="5"/>
    <spawn actor="great-turret" at="28.5,41.5" storey="5"/>
    <spawn actor="idol" at="27.5,40.5" storey="3"/>
    <spawn actor="potion" at="37.5,40.5" storey="3"/>
    <spawn actor="potion-case" at="29.5,42.5" storey="3"/>
    <spawn actor="shells" at="29.5,36.5" storey="3"/>
    <spawn actor="shells" at="44.5,39.5" storey="3"/>
    <spawn actor="turret" at="45.5,21.5" storey="6"/>
    <spawn actor="turret" at="45.5,27.5" storey="6"/>
    <spawn actor="wall-imp" at="38.5,38.5" storey="3"/>
    <spawn actor="wall-imp" at="34.5,38.5" storey="3"/>
    <spawn actor="wall-imp" at="34.5,14.5" storey="3"/>
    <spawn actor="wall-imp" at="32.5,21.5" storey="3"/>
    <spawn actor="wall-imp" at="32.5,27.5" storey="3"/>
    <light at="42.5,10.5" storey="3" radius="13" color="#ff9860" brightness="1" z="4"/>
    <light at="38.5,39.5" storey="3" radius="7" color="#ffb080" brightness="0.6"/>
    <light at="29.5,36.5" storey="3" radius="6" color="#ffb080" brightness="0.6"/>

    <!-- The gate towers, the winch room and its roof. -->
    <heights area="27,31" storey="4" floor-z="-0.75"/>
    <heights area="26,31" storey="4" floor-z="-0.5"/>
    <heights area="25,31" storey="4" floor-z="-0.25"/>
    <heights area="25,29" storey="4" floor-z="0.25"/>
    <heights area="26,29" storey="4" floor-z="0.5"/>
    <heights area="27,29" storey="4" floor-z="0.75"/>
    <heights area="28,19" storey="6" floor-z="-0.75"/>
    <heights area="27,19" storey="6" floor-z="-0.5"/>
    <heights area="26,19" storey="6" floor-z="-0.25"/>
    <heights area="25,18" storey="6" floor-z="0.25"/>
    <heights area="25,17" storey="6" floor-z="0.5"/>
    <heights area="26,17" storey="6" floor-z="0.75"/>
    <heights area="27,17" storey="6" floor-z="1"/>
    <heights area="28,17" storey="6" floor-z="1.25"/>
    <heights area="29,17" storey="6" floor-z="1.5"/>
    <heights area="29,18" storey="6" floor-z="1.75"/>
    <spawn actor="bolts" at="27.5,26.5" storey="5"/>
    <spawn actor="crates" at="30.5,21.5" storey="3"/>
    <spawn actor="cuirass" at="30.5,24.5" storey="3"/>
    <spawn actor="extra-imp" at="27.5,17.5" storey="5"/>
    <spawn actor="gate-torch" at="29.6,29.4" storey="3"/>
    <spawn actor="gate-torch" at="27.3,27.6" storey="3"/>
    <spawn actor="gate-torch" at="30.6,27.6" storey="3"/>
    <spawn actor="gate-torch" at="30.4,21.3" storey="5"/>
    <spawn actor="gate-torch" at="29.7,30.6" storey="5"/>
    <spawn actor="gate-torch" at="27.5,18.5" storey="5"/>
    <spawn actor="gibbet" at="27.5,24.5" storey="5"/>
    <spawn actor="imp" at="26.5,30.5" storey="3"/>
    <spawn actor="imp" at="26.5,18.5" storey="5"/>
    <spawn actor="potion" at="30.5,27.5" storey="5"/>
    <spawn actor="potion-case" at="27.5,26.5" storey="3"/>
    <spawn actor="shells" at="30.5,25.5" storey="3"/>
    <spawn actor="shells" at="30.5,23.5" storey="3"/>
    <spawn actor="shells" at="28.5,18.5" storey="5"/>
    <light at="28.5,24.5" storey="3" radius="5" color="#ffa860" brightness="1"/>
    <light at="27.5,30.5" storey="3" radius="5" color="#ffb070" brightness="0.7"/>
    <light at="29.5,24.5" storey="5" radius="6" color="#ffb070" brightness="0.7"/>

    <!-- The high bridge. -->
    <spawn actor="beacon" at="24.5,20.5" storey="8"/>
    <spawn actor="beacon" at="24.5,28.5" storey="8"/>
    <spawn actor="bolts" at="26.5,29.5" storey="8"/>
    <spawn actor="coins" at="24.5,16.5" storey="8"/>
    <spawn actor="coins" at="24.5,32.5" storey="8"/>
    <spawn actor="gate-key" at="25.5,24.5" storey="8"/>
    <spawn actor="gate-torch" at="30.3,29.5" storey="8"/>
    <spawn actor="gate-torch" at="27.5,28.4" storey="8"/>
    <spawn actor="potion-case" at="25.5,31.5" storey="8"/>
    <spawn actor="shells" at="28.5,20.5" storey="8"/>
    <spawn actor="turret" at="23.5,15.5" storey="8"/>
    <spawn actor="turret" at="31.5,15.5" storey="8"/>
    <spawn actor="turret" at="23.5,33.5" storey="8"/>
    <spawn actor="turret" at="31.5,33.5" storey="8"/>
    <spawn actor="wall-imp" at="29.5,32.5" storey="8"/>
    <light at="28.5,30.5" storey="8" radius="7" color="#ffb080" brightness="0.7"/>
    <light at="28.5,19.5" storey="8" radius="6" color="#ffb080" brightness="0.7"/>

    <!-- The gateway. -->
    <spawn actor="bones" at="28.5,25.5"/>
    <spawn actor="gate-torch" at="30.6,21.4"/>
    <spawn actor="gate-torch" at="30.6,27.6"/>
    <spawn actor="gate-torch" at="27.4,27.6"/>
    <spawn actor="shells" at="29.5,27.5"/>
    <light at="28.5,24.5" radius="6" color="#ffa040" brightness="1.6"/>

    <!-- The porter's yard and the abbey. -->
    <heights area="60,24,2,1" storey="3" thickness="0"/>
    <heights area="57,17,1,15" floor-z="1"/>
    <heights area="59,17,1,15" floor-z="1"/>
    <heights area="58,18,1,14" floor-z="1"/>
    <heights area="61,17,1,6" floor-z="1"/>
    <heights area="63,17,3,15" floor-z="1"/>
    <heights area="62,18,1,5" floor-z="1"/>
    <heights area="61,24" floor-z="1"/>
    <heights area="61,26,2,6" floor-z="1"/>
    <heights area="53,22,1,5" floor-z="0.2"/>
    <heights area="54,22,1,5" floor-z="0.4"/>
    <heights area="55,22,1,5" floor-z="0.6"/>
    <heights area="56,22,1,5" floor-z="0.8"/>
    <heights area="61,23,2,3" storey="3" top-z="0.4"/>
    <heights area="48,11,17,2" storey="8" top-z="2"/>
    <spawn actor="abbey-spire" at="51.5,5.5" storey="8"/>
    <spawn actor="barrel" at="54.5,21.2"/>
    <spawn actor="extra-demon" at="55.5,28.5"/>
    <spawn actor="gallows-tree" at="52.5,29.5"/>
    <spawn actor="gallows-tree" at="63.5,20.5"/>
    <spawn actor="gate-torch" at="48.3,22.3"/>
    <spawn actor="gate-torch" at="48.3,26.7"/>
    <spawn actor="idol" at="58.5,30.5"/>
    <spawn actor="potion" at="49.5,21.5"/>
    <spawn actor="potion-case" at="49.5,30.5"/>
    <spawn actor="shells" at="49.5,19.5"/>
    <spawn actor="shells" at="49.5,27.5"/>
    <spawn actor="tombstone" at="51.5,20.5"/>
    <spawn actor="tombstone" at="53.5,20.5"/>
    <spawn actor="tombstone" at="55.5,19.5"/>
    <spawn actor="tombstone" at="55.5,29.5"/>
    <spawn actor="tombstone" at="50.5,28.5"/>
    <spawn actor="tombstone" at="62.5,21.5"/>
    <spawn actor="tombstone" at="63.5,27.5"/>
    <spawn actor="tombstone" at="62.5,28.5"/>
    <spawn actor="tombstone" at="64.5,21.5"/>
    <spawn actor="tombstone" at="64.5,29.5"/>
    <spawn actor="tombstone" at="62.5,19.5"/>
    <spawn actor="turret" at="60.5,23.5" storey="4"/>
    <spawn actor="turret" at="60.5,25.5" storey="4"/>
    <spawn actor="turret" at="50.5,16.5" storey="6"/>
    <spawn actor="turret" at="54.5,16.5" storey="6"/>
    <spawn actor="turret" at="58.5,16.5" storey="6"/>
    <spawn actor="turret" at="62.5,16.5" storey="6"/>
    <spawn actor="witchfire" at="59.5,22.5"/>
    <spawn actor="witchfire" at="59.5,26.5"/>
    <light at="63.5,21.5" radius="2.5" color="#98c8ff" brightness="1.2" z="1.5"/>
    <light at="63.5,27.5" radius="2.5" color="#98c8ff" brightness="1.2" z="1.5"/>
    <light at="53.5,24.5" radius="10" color="#a8b4ff" brightness="0.7" z="3"/>
    <light at="50.5,24.5" radius="7" color="#ffa060" brightness="1" z="1.5"/>
    <light at="55.5,19.5" radius="10" color="#d0a0ff" brightness="0.8" z="4"/>

    <message text="The Battlements"/>
    <!-- One control at a time, where it is first needed. -->
    <trigger on="timer" time="2.5"><message text="Walk with {walk}, and look with {look}."/></trigger>
    <trigger on="enter" area="9,22,2,5" storey="1"><message text="{Press fire} to shoot."/></trigger>
    <trigger on="enter" area="21,21,4,7" storey="1"><message text="Shut. A sexton uses the postern: left, along the ledge."/></trigger>
    <trigger on="enter" area="22,18,2,2"><message text="{Press jump} to jump the gap."/></trigger>
    <trigger on="enter" area="24,12,3,4"><message text="{Press use} to open doors."/></trigger>
    <trigger on="enter" area="29,12,2,2"><message text="Barrels of brimstone. Shoot one, from afar."/></trigger>
    <trigger on="enter" area="31,17,11,2"><message text="They are on the walls. Look up with {look}."/></trigger>
    <trigger on="enter" area="43,28,3,3"><message text="{Hold run} to run. {Press map} to see the map."/></trigger>

    <trigger on="enter" area="13,22,2,5" storey="1">
      <spawn actor="summon-imp" at="18.5,23.5" storey="1"/>
      <spawn actor="summon-imp" at="19.5,25.5" storey="1"/>
    </trigger>
    <!-- Something to try the shotgun on. -->
    <trigger on="pickup" actor="shotgun" delay="1">
      <spawn actor="summon-imp" at="33.5,10.5"/>
      <spawn actor="summon-imp" at="33.5,12.5"/>
    </trigger>
    <!-- Now the player has the high ground, and the barrels are below. -->
    <trigger on="enter" area="39,38,2,3" storey="3">
      <message text="Company, down in the yard."/>
      <spawn actor="summon-imp" at="34.5,29.5" count="3"/>
      <spawn actor="summon-imp" at="37.5,27.5" count="2"/>
    </trigger>
    <trigger on="enter" area="27,27,4,1" storey="5">
      <spawn actor="summon-imp" at="28.5,21.5" storey="5" count="2"/>
      <spawn actor="summon-imp" at="30.5,23.5" storey="5"/>
    </trigger>
    <trigger on="enter" area="27,27,4,1" storey="5" delay="5"><message text="Something clinks overhead."/></trigger>
    <trigger on="pickup" actor="gate-key">
      <message text="It fits the winch room. A hatch in the next tower leads down."/>
      <spawn actor="summon-imp" at="26.5,31.5" storey="8" count="2"/>
    </trigger>

    <!-- The winch raises every portcullis. The floor in front of it is their counterweight. -->
    <trigger on="use" area="28,20" storey="3">
      <message text="The gates go up. The floor is their counterweight."/>
      <play sound="sounds/push.ogg"/>
      <music sound="battle"/>
      <move area="27,21,3,2" storey="3" floor-z="-1.75" speed="2.5" damage="50"/>
      <open area="17,26"/>
      <move tile="portcullis" floor-z="1.95" speed="0.4"/>
      <spawn actor="summon-imp" at="22.5,24.5" storey="1" count="3"/>
      <spawn actor="summon-imp" at="34.5,24.5" count="2"/>
      <spawn actor="summon-imp" at="28.5,26.5"/>
    </trigger>
    <trigger on="use" area="28,20" storey="3" delay="5"><change tile="portcullis" to="open-gateway"/></trigger>
    <trigger on="enter" area="49,17,2,15">
      <message text="The porter would like a word. Step aside from his fire."/>
      <spawn actor="summon-porter" at="58.5,24.5"/>
      <spawn actor="summon-demon" at="55.5,24.5"/>
      <spawn actor="summon-imp" at="53.5,18.5"/>
      <spawn actor="summon-imp" at="53.5,30.5" count="2"/>
    </trigger>
    <trigger on="death" actor="porter">
      <open area="60,24" storey="2"/>
      <music/>
      <message text="The graveyard gate opens."/>
    </trigger>

    <!-- Secrets: under the causeway, in the hayloft, and in the gibbet that hangs from the bridge. -->
    <trigger on="enter" area="16,23,3,3"><give what="secrets"/><message text="A secret: the toll that never reached the abbot."/></trigger>
    <trigger on="enter" area="43,15,3,3" storey="2"><give what="secrets"/><message text="A secret: the hayloft."/></trigger>
    <trigger on="death" actor="gibbet">
      <play sound="sounds/impact-blade.ogg"/>
      <spawn actor="gibbet-gold" at="27.5,24.5" storey="5"/>
    </trigger>
    <trigger on="pickup" actor="gibbet-gold"><give what="secrets"/><message text="A secret: he did take it with him."/></trigger>
  </map>
</game>
