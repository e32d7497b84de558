<!-- The Descent: a chasm that runs north from the lip, at 12, to the rift's platform, at 2. The way crosses it three times,
     and a seal opens each crossing. Nothing asks for an earlier seal, so a fall leaves nothing behind. -->
<game>
  <script file="descent.lua"/>
  <screen name="after-descent" like="tally" title="The Descent">
    <text at="192,198" align="centre" text="The deepest grave you ever filled. Now, the stairs."/>
  </screen>

  <!-- Whatever is off the path burns, so nobody is left stranded. -->
  <tile name="rift-melt" color="#709f55" floor="lava" frame-time="0.16" glows="true" damage="30" pace="0.5"/>
  <tile name="rift-melt-stream" color="#d7a155" like="rift-melt" floor="firefall" frame-time="0.2"/>
  <tile name="rift-melt-crust" color="#a9e455" like="rift-melt" floor="textures/rock-molten.png" glows="false"/>
  <tile name="crag" abstract="true" floor="textures/rock-molten.png" riser="textures/basalt.png" damage="20"/>
  <tile name="crag-1" color="#252455" like="crag" floor-z="1"/>
  <tile name="crag-2" color="#2c2a55" like="crag" floor-z="2" riser="textures/rock.png"/>
  <tile name="crag-3" color="#363355" like="crag" floor-z="3.5"/>
  <tile name="crag-5" color="#413c55" like="crag" floor-z="5"/>
  <tile name="crag-6" color="#4b4555" like="crag" floor-z="6.5" riser="textures/rock.png"/>
  <tile name="crag-8" color="#564e55" like="crag" floor-z="8"/>
  <tile name="crag-9" color="#605755" like="crag" floor-z="9.5"/>
  <tile name="crag-11" color="#6b6055" like="crag" floor-z="11" riser="textures/rock.png"/>
  <tile name="crag-13" color="#796c55" like="crag" floor-z="13"/>
  <tile name="crag-14" color="#807255" like="crag" floor-z="14"/>
  <tile name="crag-15" color="#8a7b55" like="crag" floor-z="15.5"/>
  <tile name="crag-17" color="#958455" like="crag" floor-z="17" riser="textures/rock.png"/>
  <tile name="crag-19" color="#a39055" like="crag" floor-z="19"/>
  <tile name="crag-21" color="#b19c55" like="crag" floor-z="21"/>
  <tile name="crag-vein" color="#c75055" wall="textures/basalt-veined.png" top="textures/rock-molten.png" top-z="13"
        glows="true"/>
  <tile name="crag-stack" color="#f75755" like="rift-melt-crust" shape="column" radius="0.5"
        wall="textures/basalt.png" top-z="3.5"/>
  <image name="firefall" file="textures/firefall.png" cells="8,1"/>
  <tile name="firefall" color="#ae2555" wall="firefall" frame-time="0.07" top-z="13" glows="true"/>

  <!-- Ledges and caves. -->
  <tile name="rift-shore" color="#b35155" floor="textures/floor-cinders.png" riser="textures/basalt.png" floor-z="2"/>
  <tile name="rift-ledge" color="#a7de55" like="rift-shore" floor-z="9"/>
  <tile name="rift-lip" color="#459155" like="rift-shore" floor-z="12"/>
  <tile name="rift-boulder" color="#43a055" like="rift-ledge" shape="column" radius="0.5" wall="textures/rock.png" top-z="10"/>
  <tile name="rift-adit" color="#b5ab55" like="rift-lip" ceiling="textures/ceiling-beams.png" ceiling-z="13.25" top-z="15.5"/>
  <tile name="rift-tunnel" color="#37b855" like="rift-ledge" ceiling="textures/rock.png" lintel="textures/rock.png"
        ceiling-z="10.5" top-z="14"/>
  <tile name="rift-cave" color="#b21e55" like="rift-tunnel" floor-z="7" ceiling-z="11.5"/>
  <tile name="rift-cave-low" color="#964155" like="rift-cave" ceiling-z="9"/>
  <tile name="rift-cave-brook" color="#727355" like="rift-melt" damage="8" floor-z="6.8" ceiling="textures/rock.png"
        ceiling-z="11.5" top-z="14"/>
  <tile name="rift-cave-pillar" color="#81c355" like="rift-cave" shape="column" radius="0.45" wall="textures/basalt.png"/>
  <tile name="rift-grotto" color="#282555" like="rift-tunnel" floor-z="3.75" ceiling-z="5"/>

  <!-- The miners' works. -->
  <tile name="mine-planks" color="#df2d55" floor="textures/floor-boards.png" thickness="0.1"/>
  <tile name="mine-stage" color="#054955" like="mine-planks" floor-z="1.5"/>
  <tile name="mine-post" color="#351d55" like="mine-planks" shape="column" radius="0.06"
        wall="textures/floor-boards.png" top-z="1.6"/>
  <tile name="mine-trestle" color="#adaa55" like="rift-melt-crust" shape="thin" axis="east-west"
        wall="textures/trestle.png" top-z="4.4"/>
  <tile name="mine-trestle-tall" color="#662c55" like="mine-trestle" top-z="11.9"/>
  <tile name="mine-prop" color="#896855" like="rift-ledge" shape="thin" axis="east-west" wall="textures/trestle.png"
        top-z="10.4"/>
  <tile name="mine-headframe" color="#d15255" like="mine-planks" shape="thin" axis="east-west"
        wall="textures/trestle.png" top-z="5"/>
  <tile name="mine-truss" color="#1d3755" like="mine-headframe" top-z="1"/>
  <tile name="mine-barrier" color="#680455" like="mine-prop" shape="door" axis="north-south" top-z="10" remote="true"
        locked-message="There is nothing beyond it, yet."/>
  <tile name="mine-steps" color="#41b255" floor="textures/floor-boards.png" riser="textures/wood.png" floor-z="9"/>
  <tile name="mine-ladder" color="#874555" like="mine-steps" riser="textures/shaft-ladder.png" ladder="true" floor-z="12"/>
  <tile name="mine-gate" color="#14f555" like="gate" floor="textures/floor-boards.png" ceiling="textures/ceiling-beams.png"
        lintel="textures/basalt.png" floor-z="9" ceiling-z="10" top-z="13" locked-message="It is barred from below."/>

  <!-- Pieces of the abbey, afloat on their roots of rock. -->
  <tile name="isle" color="#be0e55" floor="textures/floor-flags.png" riser="textures/rock.png"
        underside="textures/rock.png" thickness="0.4"/>
  <tile name="isle-paving" color="#65ae55" like="isle" riser="textures/slate.png" thickness="0.5"/>
  <tile name="isle-deep" color="#580155" like="isle" thickness="1.2"/>
  <tile name="isle-root" color="#c57955" like="isle" thickness="2.3"/>
  <tile name="isle-ember" color="#f0ea55" like="isle-deep" floor="textures/rock-molten.png" damage="20"/>
  <tile name="isle-wall" color="#5d2f55" like="isle" wall="textures/slate.png" top-z="2.2" thickness="0.7"/>
  <tile name="isle-stump" color="#932555" like="isle-wall" top-z="0.8"/>
  <tile name="isle-arches" color="#769755" like="isle" shape="thin" axis="east-west" wall="textures/cloister-arch.png" top-z="2"/>
  <tile name="isle-side-arches" color="#9a0355" like="isle-arches" axis="north-south"/>
  <tile name="shore-flags" color="#21b355" like="rift-shore" floor="textures/floor-flags.png"/>
  <tile name="shore-pier" color="#602c55" like="shore-flags" wall="textures/slate.png" top-z="4.4"/>
  <tile name="shore-stump" color="#671255" like="shore-pier" top-z="2.9"/>
  <tile name="shore-arches" color="#e15255" like="shore-flags" shape="thin" axis="north-south"
        wall="textures/cloister-arch.png" top-z="4"/>

  <!-- The buried temple. Its gallery is the second storey. -->
  <tile name="fane-wall" color="#d1e555" wall="textures/purple-ashlar.png" top-z="13"/>
  <tile name="fane-footing" color="#263355" wall="textures/purple-veined.png" top-z="7" glows="true"/>
  <tile name="fane-course" color="#6f8e55" like="fane-wall" top-z="4"/>
  <tile name="fane-window" color="#b02455" wall="textures/purple-window.png" top-z="2" glows="true"/>
  <tile name="fane-tower" color="#f63f55" wall="textures/purple.png" top-z="9"/>
  <tile name="fane-aisle" color="#42dd55" floor="textures/floor-flags.png" riser="textures/purple-ashlar.png" floor-z="4.5"/>
  <tile name="fane-nave" color="#cd1555" like="fane-aisle" floor="textures/floor-marble.png" ceiling="textures/ceiling-purple.png"
        ceiling-z="10.5" top-z="13"/>
  <tile name="fane-pillar" color="#9b3e55" like="fane-nave" shape="column" radius="0.27" wall="textures/fluted-shaft.png"/>
  <tile name="fane-porch-pillar" color="#1b6355" like="fane-aisle" shape="column" radius="0.36"
        wall="textures/fluted-shaft.png" top-z="9"/>
  <tile name="fane-gallery" color="#116f55" like="fane-nave" floor="textures/floor-flags.png"
        riser="textures/purple.png" underside="textures/ceiling-purple.png"
        lintel="textures/purple-ashlar.png" floor-z="0" ceiling-z="2" top-z="6"/>
  <tile name="fane-niche" color="#d44555" like="fane-nave" ceiling-z="5.5"/>
  <tile name="fane-grate" color="#ae1d55" like="fane-niche" shape="door" wall="textures/grate.png" remote="true"
        locked-message="Its chain runs up to the vault."/>

  <!-- The rift's platform. The script raises the bulwarks, and later the fangs in their place, and melts the fault. -->
  <tile name="arena" color="#f2f655" floor="textures/floor-flags.png" riser="textures/purple.png" floor-z="2"/>
  <tile name="arena-inlay" color="#8ed155" like="arena" floor="textures/floor-marble.png"/>
  <tile name="arena-terrace" color="#562d55" like="arena-inlay" floor-z="3"/>
  <tile name="arena-kerb" color="#753d55" like="arena" floor="textures/purple-ashlar.png" floor-z="2.75"/>
  <tile name="arena-merlon" color="#205455" like="arena-kerb" floor-z="4"/>
  <tile name="arena-pillar" color="#61ad55" like="arena-kerb" shape="column" radius="0.42"
        wall="textures/fluted-shaft.png" top-z="6"/>
  <tile name="arena-bulwark" color="#b0a255" like="arena" floor="textures/ceiling-purple.png" riser="textures/purple-sigil.png"/>
  <tile name="arena-fang" color="#f45955" like="arena-inlay" riser="textures/basalt-veined.png"/>
  <tile name="arena-fault" color="#7c4055" like="arena" floor="textures/floor-cinders.png"/>
  <tile name="arena-crack" like="arena" floor="textures/rock-molten.png" glows="true"/>
  <tile name="arena-lava" like="arena" floor="lava" frame-time="0.16" glows="true" damage="6" floor-z="1.9"/>
  <tile name="rift-road-sunk" color="#6c1f55" like="rift-melt"/>
  <tile name="rift-road" like="arena-inlay" floor-z="0"/>

  <counter name="arena-broken" keep="level"/>
  <sound name="descent-quake" file="sounds/explosion.ogg"/>
  <image name="rift-seal" file="sprites/rift-seal.png" cells="4,1"/>
  <image name="rift-tear" file="sprites/rift-tear.png" cells="4,1"/>
  <actor name="rift-seal" sprite="rift-seal" frame-time="0.12" height="0.7" z="0.15" radius="0.45" glows="true">
    <light radius="4" color="#e080ff" brightness="0.8"/>
    <pickup sound="sounds/pickup-key.ogg" always="true"><run lua="descent_break_seal(event)"/></pickup>
  </actor>
  <actor name="seal-lightning" sprite="rift-tear" frame-time="0.08" height="7" width="0.6" z="0.8" glows="true"/>
  <actor name="rift-tear" sprite="rift-tear" frame-time="0.1" height="16" z="7" glows="true"/>
  <actor name="great-rift" like="rift" height="8" radius="1.4"><light radius="18" color="#c070ff" brightness="1.5"/></actor>
  <actor name="rift-blast" like="explosion" height="4"/>
  <!-- The floor and his imps fight for him here, so the Tyrant keeps further off, and throws less often. -->
  <weapon name="slow-hex-fan" like="hex-fan" refire="2.6"/>
  <weapon name="slow-fire-storm" like="fire-storm" refire="2.4"/>
  <actor name="tyrant-enthroned" like="tyrant" controller="stand" weapon="slow-hex-fan"/>
  <actor name="tyrant-loosed" like="tyrant-unbound" weapon="slow-fire-storm"><ai sight="32" distance="4"/></actor>
  <actor name="tyrant-rising" like="tyrant-enthroned" weapon="" close-weapon=""/>
  <actor name="gift-of-potions" like="potion-case" height="0.35" radius="0.45">
    <pickup sound="sounds/pickup-health.ogg"><give what="health" amount="50" below="80"/></pickup>
  </actor>
  <actor name="mercy-mark"/>
  <actor name="gift-of-rockets" like="rockets"><light radius="2" color="#80c0ff"/></actor>
  <actor name="fane-gibbet" sprite="sprites/cage.png" height="2" z="4" radius="0.35" health="10" corpse="0" glows="true">
    <trigger on="death"><spawn actor="explosion"/><open tile="fane-grate"/></trigger>
  </actor>
  <actor name="mine-lantern" like="lantern" height="0.45" z="0.7"><light radius="4" color="#ffc890" brightness="0.5"/></actor>
  <actor name="mine-beacon" like="brazier" height="2.4"><light radius="9" color="#ffa050"/></actor>
  <actor name="fane-fire" like="witchfire"><light radius="6" color="#e8c8ff" brightness="0.9"/></actor>

  <map name="descent" title="The Descent" episode="1" level="5" image="maps/descent.png" pitch="55"
       sky="textures/sky-fire.png" ambient="#807480" fog="#602020" fog-distance="120"
       music="music/crypt.ogg" par="360" tally="after-descent" last="true">
    <storey image="maps/descent-1.png" z="4.5"/>
    <storey image="maps/descent-2.png" z="7"/>
    <storey image="maps/descent-3.png" z="9"/>
    <storey image="maps/descent-4.png" z="12"/>

    <heights area="30,61,3,4" floor-z="10"/>
    <heights area="12,57,3,10" floor-z="11"/>
    <heights area="15,60,1,7" floor-z="11"/>
    <heights area="16,65,1,2" floor-z="11.167"/>
    <heights area="17,65,1,2" floor-z="11.333"/>
    <heights area="18,65,1,2" floor-z="11.5"/>
    <heights area="19,65,1,2" floor-z="11.667"/>
    <heights area="20,65,1,2" floor-z="11.833"/>
    <heights area="12,55,3,2" floor-z="11"/>
    <heights area="7,45,2,2" floor-z="10.5"/>
    <heights area="7,47,2,1" floor-z="10.25"/>
    <heights area="7,48,2,1" floor-z="10"/>
    <heights area="7,49,2,1" floor-z="9.75"/>
    <heights area="7,50,2,1" floor-z="9.5"/>
    <heights area="7,51,2,1" floor-z="9.25"/>
    <heights area="11,42" floor-z="2"/>
    <heights area="20,48,3,1" storey="3" top-z="8"/>
    <heights area="26,48,2,1" storey="3" top-z="10.5"/>
    <heights area="23,50" storey="3" top-z="8.5"/>
    <heights area="17,48,3,3" storey="3" floor-z="4.5"/>
    <heights area="20,48,3,3" storey="3" floor-z="6"/>
    <heights area="23,48,3,3" storey="3" floor-z="7.5"/>
    <heights area="26,48,3,3" storey="3" floor-z="8.5"/>
    <heights area="29,46" storey="3" top-z="3.4"/>
    <heights area="30,46,2,1" storey="3" top-z="3"/>
    <heights area="32,52" storey="3" top-z="1"/>
    <heights area="33,25" storey="4" top-z="6.4"/>
    <heights area="36,25" storey="4" top-z="6.4"/>
    <heights area="33,28" storey="4" top-z="6.4"/>
    <heights area="34,25,2,1" storey="4" top-z="5"/>
    <heights area="33,26,1,2" storey="4" top-z="5"/>
    <heights area="36,26,1,2" storey="4" top-z="5"/>
    <heights area="34,28,2,1" storey="4" top-z="5"/>
    <heights area="36,28" storey="4" top-z="4.3"/>
    <heights area="42,32,2,7" storey="2" ceiling-z="3.5"/>
    <heights area="50,41,2,1" floor-z="7" ceiling-z="8.5"/>
    <heights area="38,34,1,3" ceiling-z="9"/>
    <heights area="53,33,3,5" floor-z="5.25"/>
    <heights area="50,34,1,3" floor-z="4.688"/>
    <heights area="51,34,1,3" floor-z="4.875"/>
    <heights area="52,34,1,3" floor-z="5.063"/>
    <heights area="37,33" top-z="14"/>
    <heights area="37,37" top-z="14"/>
    <heights area="37,29" top-z="11"/>
    <heights area="37,41" top-z="11"/>
    <heights area="13,26,3,3" floor-z="3.25"/>
    <heights area="8,26,1,2" floor-z="2.208"/>
    <heights area="9,26,1,2" floor-z="2.417"/>
    <heights area="10,26,1,2" floor-z="2.625"/>
    <heights area="11,26,1,2" floor-z="2.833"/>
    <heights area="12,26,1,2" floor-z="3.042"/>
    <heights area="7,25" floor-z="2.35"/>
    <heights area="7,24" floor-z="2.7"/>
    <heights area="8,24" floor-z="3.05"/>
    <heights area="8,23" floor-z="3.4"/>
    <heights area="8,22" floor-z="3.75"/>
    <heights area="16,11,2,1" floor-z="2.25"/>
    <heights area="16,12,2,1" floor-z="2.5"/>
    <heights area="16,13,2,1" floor-z="2.75"/>
    <heights area="16,17,2,1" floor-z="2.75"/>
    <heights area="16,18,2,1" floor-z="2.5"/>
    <heights area="16,19,2,1" floor-z="2.25"/>
    <heights area="35,11,2,1" floor-z="2.25"/>
    <heights area="35,12,2,1" floor-z="2.5"/>
    <heights area="35,13,2,1" floor-z="2.75"/>
    <heights area="35,17,2,1" floor-z="2.75"/>
    <heights area="35,18,2,1" floor-z="2.5"/>
    <heights area="35,19,2,1" floor-z="2.25"/>
    <heights area="24,7,5,1" floor-z="2.75"/>
    <heights area="24,8,5,1" floor-z="2.5"/>
    <heights area="24,9,5,1" floor-z="2.25"/>
    <heights area="22,1,2,2" top-z="16"/>
    <heights area="29,1,2,2" top-z="16"/>
    <heights area="19,2,2,3" top-z="12"/>
    <heights area="32,2,2,3" top-z="12"/>
    <heights area="24,2,5,1" top-z="8"/>
    <lift area="11,42" floor-z="9" speed="2.5"/>

    <light at="26.5,16.5" radius="18" color="#ffd8a8" brightness="1.3" z="4"/>
    <light at="26.5,56.5" radius="17" color="#ff7828" brightness="2" z="2"/>
    <light at="26.5,40.5" radius="17" color="#ff7828" brightness="2" z="2"/>
    <light at="12.5,12.5" radius="10" color="#ff7828" brightness="1.6" z="3"/>
    <light at="41.5,16.5" radius="11" color="#ff7828" brightness="1.6" z="3"/>
    <light at="26.5,52.5" radius="15" color="#ffc098" brightness="1" z="11"/>
    <light at="26.5,33.5" radius="19" color="#ffb090" brightness="1" z="11"/>
    <light at="31.5,49.5" storey="3" radius="7" color="#ffd0a0" brightness="0.8" z="1"/>
    <light at="12.5,50.5" radius="11" color="#ffb898" brightness="0.7" z="3"/>
    <light at="6.5,35.5" radius="10" color="#ff9040" brightness="1.5" z="2"/>
    <light at="13.5,31.5" radius="10" color="#ffc090" brightness="0.9" z="1.8"/>
    <light at="11.5,41.5" radius="4" color="#ffc890" brightness="0.9" z="1"/>
    <light at="48.5,52.5" radius="9.5" color="#ff9040" brightness="1.8" z="1.5"/>
    <light at="40.5,35.5" radius="8" color="#ff9040" brightness="1.2" z="1"/>
    <light at="48.5,35.5" radius="9.5" color="#ffe0b0" brightness="1" z="2"/>
    <light at="46.5,50.5" radius="6" color="#ffb070" brightness="0.7" z="2"/>
    <light at="26.5,21.5" radius="9" color="#ffb070" brightness="0.7" z="1.5"/>
    <light at="30.5,32.5" radius="13" color="#ffe0c0" brightness="1.5" z="15"/>
    <light at="22.5,28.5" radius="10" color="#ffe0c0" brightness="1.2" z="14"/>
    <light at="38.5,50.5" radius="6" color="#ffb070" brightness="0.8" z="1"/>

    <spawn actor="hero" at="26.5,62.3" angle="90" storey="4"/>

    <!-- The lip. -->
    <spawn actor="mine-lantern" at="24.7,59.7" storey="4"/>
    <spawn actor="mine-lantern" at="28.3,59.7" storey="4"/>
    <spawn actor="mine-beacon" at="21.5,67.5"/>
    <spawn actor="mine-beacon" at="31.5,67.5"/>
    <spawn actor="brazier" at="12.5,65.5"/>
    <spawn actor="lantern" at="26.5,69.5"/>
    <spawn actor="shotgun" at="24.5,66.5"/>
    <spawn actor="shells" at="25.5,70.5"/>
    <spawn actor="bolts" at="27.5,70.5"/>
    <spawn actor="crates" at="22.5,67.5"/>
    <spawn actor="stake" at="33.5,67.5"/>
    <spawn actor="chest" at="30.5,61.5"/>
    <spawn actor="cuirass" at="31.5,61.5"/>
    <spawn actor="candles" at="32.5,61.5"/>
    <spawn actor="torch" at="12.5,57.5"/>
    <spawn actor="imp" at="13.5,58.5"/>
    <spawn actor="imp" at="12.5,59.5"/>
    <spawn actor="shells" at="14.5,61.5"/>

    <!-- The camp. -->
    <spawn actor="imp" at="10.5,48.5"/>
    <spawn actor="imp" at="14.5,48.5"/>
    <spawn actor="demon" at="12.5,51.5"/>
    <spawn actor="extra-demon" at="9.5,48.5"/>
    <spawn actor="crates" at="10.5,51.5"/>
    <spawn actor="crates" at="13.5,50.5"/>
    <spawn actor="crates" at="15.5,53.5"/>
    <spawn actor="brazier" at="15.5,47.5"/>
    <spawn actor="brazier" at="16.5,52.5"/>
    <spawn actor="lantern" at="12.5,45.5"/>
    <spawn actor="mark-1" at="10.5,45.5"/>
    <spawn actor="mark-1" at="15.5,54.5"/>
    <spawn actor="mark-1" at="9.5,54.5"/>
    <spawn actor="shells" at="14.5,45.5"/>
    <spawn actor="shells" at="12.5,53.5"/>
    <spawn actor="potion-case" at="15.5,45.5"/>
    <spawn actor="coins" at="9.5,45.5"/>
    <spawn actor="bolts" at="6.5,51.5"/>
    <spawn actor="sentry" at="10.5,45.5" storey="3"/>
    <spawn actor="sentry" at="13.5,45.5" storey="3"/>
    <spawn actor="rift-seal" at="15.5,45.5" storey="3"/>
    <spawn actor="seal-lightning" at="15.5,45.5" storey="3"/>
    <spawn actor="bolts" at="11.5,45.5" storey="3"/>
    <spawn actor="shells" at="13.5,45.5" storey="3"/>
    <spawn actor="potion-case" at="14.5,45.5" storey="3"/>
    <spawn actor="sentry" at="32.5,44.5" storey="4"/>

    <!-- The chapel, and the cave. -->
    <spawn actor="candles" at="30.5,47.5" storey="3"/>
    <spawn actor="candles" at="33.5,51.5" storey="3"/>
    <spawn actor="potion" at="31.5,47.5" storey="3"/>
    <spawn actor="potion" at="32.5,47.5" storey="3"/>
    <spawn actor="shells" at="33.5,47.5" storey="3"/>
    <spawn actor="shells" at="31.5,49.5" storey="3"/>
    <spawn actor="idol" at="31.5,51.5" storey="3"/>
    <spawn actor="gallows-tree" at="19.5,22.5" storey="4"/>
    <spawn actor="brazier" at="40.5,47.5"/>
    <spawn actor="brazier" at="40.5,51.5"/>
    <spawn actor="fane-fire" at="49.5,45.5"/>
    <spawn actor="fane-fire" at="52.5,46.5"/>
    <spawn actor="crates" at="39.5,47.5"/>
    <spawn actor="crates" at="37.5,52.5"/>
    <spawn actor="stake" at="36.5,47.5"/>
    <spawn actor="bones" at="42.5,50.5"/>
    <spawn actor="bolts" at="42.5,49.5"/>
    <spawn actor="potion-case" at="41.5,49.5"/>
    <spawn actor="extra-warlock" at="39.5,49.5"/>
    <spawn actor="mark-6" at="50.5,46.5"/>
    <spawn actor="mark-6" at="51.5,51.5"/>
    <spawn actor="mark-6" at="46.5,52.5"/>
    <spawn actor="sentry" at="52.5,47.5"/>
    <spawn actor="mark-2" at="45.5,47.5"/>
    <spawn actor="mark-2" at="52.5,49.5"/>
    <spawn actor="stalagmite" at="46.5,46.5"/>
    <spawn actor="stalagmite" at="52.5,51.5"/>
    <spawn actor="stalagmite" at="45.5,53.5"/>
    <spawn actor="stalagmite" at="53.5,48.5"/>
    <spawn actor="shells" at="50.5,43.5"/>
    <spawn actor="bolts" at="50.5,42.5"/>
    <spawn actor="coins" at="53.5,49.5"/>
    <spawn actor="potion-case" at="50.5,44.5"/>

    <!-- The temple. -->
    <spawn actor="rockets" at="45.5,40.5" storey="2"/>
    <spawn actor="rockets" at="42.5,35.5" storey="2"/>
    <spawn actor="cuirass" at="52.5,30.5" storey="2"/>
    <spawn actor="potion-case" at="40.5,30.5" storey="2"/>
    <spawn actor="shells" at="40.5,40.5" storey="2"/>
    <spawn actor="potion" at="42.5,32.5" storey="2"/>
    <spawn actor="potion" at="42.5,38.5" storey="2"/>
    <spawn actor="bolts" at="52.5,40.5" storey="2"/>
    <spawn actor="mark-4" at="45.5,31.5" storey="2"/>
    <spawn actor="mark-4" at="45.5,39.5" storey="2"/>
    <spawn actor="sentry" at="47.5,31.5" storey="2"/>
    <spawn actor="brazier" at="48.5,30.5" storey="2"/>
    <spawn actor="brazier" at="53.5,40.5" storey="2"/>
    <spawn actor="warlock" at="51.5,33.5"/>
    <spawn actor="warlock" at="46.5,34.5"/>
    <spawn actor="demon" at="47.5,36.5"/>
    <spawn actor="demon" at="45.5,35.5"/>
    <spawn actor="extra-demon" at="40.5,35.5"/>
    <spawn actor="mark-3" at="40.5,30.5"/>
    <spawn actor="mark-3" at="40.5,40.5"/>
    <spawn actor="mark-3" at="52.5,40.5"/>
    <spawn actor="mark-3" at="48.5,30.5"/>
    <spawn actor="launcher" at="53.5,34.5"/>
    <spawn actor="rift-seal" at="54.5,35.5"/>
    <spawn actor="seal-lightning" at="54.5,35.5"/>
    <spawn actor="fane-fire" at="55.5,33.5"/>
    <spawn actor="fane-fire" at="55.5,37.5"/>
    <spawn actor="brazier" at="46.5,30.5"/>
    <spawn actor="brazier" at="46.5,40.5"/>
    <spawn actor="fane-gibbet" at="48.5,35.5"/>
    <spawn actor="chest" at="50.5,28.5"/>
    <spawn actor="rockets" at="50.5,28.5"/>
    <spawn actor="shells" at="53.5,30.5"/>
    <spawn actor="potion-case" at="39.5,40.5"/>
    <spawn actor="bolts" at="39.5,30.5"/>
    <spawn actor="coins" at="55.5,35.5"/>
    <spawn actor="potion" at="36.5,33.5"/>
    <spawn actor="cuirass" at="36.5,37.5"/>

    <!-- The shore. -->
    <spawn actor="sentry" at="14.5,27.5"/>
    <spawn actor="mark-5" at="6.5,33.5"/>
    <spawn actor="mark-5" at="14.5,38.5"/>
    <spawn actor="mark-5" at="10.5,30.5"/>
    <spawn actor="rift-seal" at="15.5,27.5"/>
    <spawn actor="seal-lightning" at="15.5,27.5"/>
    <spawn actor="torch" at="10.5,39.5"/>
    <spawn actor="torch" at="8.5,28.5"/>
    <spawn actor="brazier" at="9.5,32.5"/>
    <spawn actor="brazier" at="13.5,38.5"/>
    <spawn actor="fane-fire" at="17.5,33.5"/>
    <spawn actor="fane-fire" at="16.5,29.5"/>
    <spawn actor="shells" at="5.5,36.5"/>
    <spawn actor="shells" at="16.5,31.5"/>
    <spawn actor="shells" at="15.5,30.5"/>
    <spawn actor="rockets" at="14.5,28.5"/>
    <spawn actor="rockets" at="5.5,32.5"/>
    <spawn actor="potion-case" at="9.5,39.5"/>
    <spawn actor="potion-case" at="14.5,26.5"/>
    <spawn actor="bones" at="9.5,35.5"/>
    <spawn actor="bolts" at="13.5,39.5"/>
    <spawn actor="idol" at="5.5,19.5"/>
    <spawn actor="cuirass" at="6.5,19.5"/>
    <spawn actor="rockets" at="5.5,21.5"/>
    <spawn actor="candles" at="7.5,19.5"/>
    <spawn actor="candles" at="8.5,22.5"/>

    <!-- The platform. -->
    <spawn actor="great-rift" at="26.5,4.5"/>
    <spawn actor="rift-tear" at="26.5,3.5"/>
    <spawn actor="fane-fire" at="22.5,5.5"/>
    <spawn actor="fane-fire" at="30.5,5.5"/>
    <spawn actor="fane-fire" at="24.5,24.5"/>
    <spawn actor="fane-fire" at="28.5,24.5"/>
    <spawn actor="mine-beacon" at="15.5,15.5"/>
    <spawn actor="mine-beacon" at="37.5,15.5"/>
    <spawn actor="cuirass" at="25.5,23.5"/>
    <spawn actor="cuirass" at="27.5,23.5"/>
    <spawn actor="shells" at="24.5,22.5"/>
    <spawn actor="shells" at="28.5,22.5"/>
    <spawn actor="shells" at="16.5,14.5"/>
    <spawn actor="rockets" at="16.5,16.5"/>
    <spawn actor="rockets" at="36.5,16.5"/>
    <spawn actor="rockets" at="25.5,22.5"/>
    <spawn actor="rockets" at="27.5,22.5"/>
    <spawn actor="rockets" at="26.5,21.5"/>
    <spawn actor="mercy-mark" at="24.5,22.5"/>
    <spawn actor="mercy-mark" at="28.5,22.5"/>
    <spawn actor="mercy-mark" at="20.5,20.5"/>
    <spawn actor="mercy-mark" at="32.5,20.5"/>
    <spawn actor="mercy-mark" at="19.5,15.5"/>
    <spawn actor="mercy-mark" at="33.5,15.5"/>

    <message text="The Descent"/>
    <give what="health" amount="40" below="60"/>
    <trigger on="timer" time="4"><message text="Three seals bar the way down."/></trigger>

    <!-- The camp. Its seal brings the paving down out of the sky. -->
    <trigger on="enter" area="7,47,10,7"><spawn actor="summon-imp" marker="mark-1"/></trigger>
    <trigger on="pickup" actor="rift-seal" area="13,44,4,4" storey="3">
      <move area="17,48,12,3" storey="3" floor-z="0" speed="1.6"/>
      <message text="The first seal. The abbey's paving comes down."/>
      <spawn actor="summon-demon" at="9.5,53.5"/>
      <spawn actor="summon-imp" marker="mark-1"/>
      <spawn actor="summon-warlock" at="32.5,47.5" storey="3"/>
      <spawn actor="summon-warlock" at="32.5,51.5" storey="3"/>
    </trigger>
    <trigger on="pickup" actor="rift-seal" area="13,44,4,4" storey="3" delay="5.5"><open tile="mine-barrier"/></trigger>
    <trigger on="enter" area="24,48,2,3" storey="3"><spawn actor="summon-skull" at="38.5,49.5" count="3"/></trigger>

    <!-- The cave, and the temple. Its seal dries the fall of fire across its door. -->
    <trigger on="enter" area="44,47,7,6">
      <spawn actor="summon-demon" marker="mark-2"/>
      <spawn actor="summon-imp" marker="mark-6"/>
    </trigger>
    <trigger on="enter" area="39,30,15,11"><spawn actor="summon-imp" marker="mark-3"/></trigger>
    <trigger on="pickup" actor="rift-seal" area="52,33,4,5">
      <move area="37,34,1,3" top-z="4.5" speed="3"/>
      <message text="The second seal. The fire fails at the west door."/>
      <spawn actor="summon-warlock" marker="mark-4"/>
    </trigger>
    <trigger on="pickup" actor="rift-seal" area="52,33,4,5" delay="3"><change area="37,34,1,3" to="fane-aisle"/></trigger>
    <trigger on="enter" area="27,34,3,3" storey="1"><spawn actor="summon-skull" at="15.5,35.5" storey="1" count="2"/></trigger>

    <!-- The shore. Its seal raises the causeway, and its hoist goes back up to the camp. -->
    <trigger on="enter" area="7,30,9,8">
      <spawn actor="summon-demon" marker="mark-5"/>
      <spawn actor="summon-warlock" at="11.5,26.5" count="2"/>
    </trigger>
    <trigger on="enter" area="11,43"><open area="11,44"/></trigger>
    <trigger on="pickup" actor="rift-seal" area="12,26,4,4">
      <change tile="rift-road-sunk" to="rift-road"/>
      <move tile="rift-road" floor-z="2" speed="0.7"/>
      <message text="The last seal. A road rises from the fire."/>
    </trigger>

    <!-- The Tyrant. The road melts behind the player. He keeps to his plinth until his armour bursts, and the floor with it. -->
    <trigger on="enter" area="15,10,23,11">
      <change tile="rift-road" to="rift-melt"/>
      <move area="25,24,3,1" floor-z="2.75"/>
      <move tile="arena-bulwark" floor-z="4" speed="0.6"/>
      <run lua="cutscene(descent_raise_tyrant)"/>
    </trigger>
    <trigger on="timer" time="8" times="2" if="tyrant-risen" unless="arena-broken">
      <spawn actor="summon-imp" at="26.5,8.5" count="2"/>
    </trigger>
    <trigger on="timer" time="0.1" if="tyrant-risen" when="find('tyrant-bursting') ~= nil">
      <change tile="arena-fault" to="arena-crack"/>
      <move area="25,14,3,3" floor-z="2"/>
      <move tile="arena-bulwark" floor-z="2"/>
      <move tile="arena-fang" floor-z="3.5"/>
      <spawn actor="cuirass" marker="mercy-mark"/>
      <hurt actor="tyrant-bursting" amount="250"/>
      <give what="arena-broken"/>
      <run lua="descent_loose_tyrant()"/>
    </trigger>
    <trigger on="timer" time="2.5" if="arena-broken"><change tile="arena-crack" to="arena-lava"/></trigger>
    <trigger on="timer" time="9" times="0" if="tyrant-risen">
      <spawn actor="gift-of-shells" at="26.5,22.5" limit="1"/>
      <spawn actor="gift-of-rockets" at="26.5,23.5" limit="1"/>
    </trigger>
    <trigger on="timer" time="2" times="0" if="tyrant-risen" when="player().health &lt; 80">
      <run lua="descent_show_mercy()"/>
    </trigger>
    <trigger on="death" actor="tyrant-loosed">
      <change tile="arena-lava" to="arena-fault"/>
      <hurt actor="skull" amount="100"/>
      <hurt actor="imp" amount="100"/>
      <run lua="cutscene(descent_close_rift)"/>
    </trigger>

    <!-- Secrets: under the lip, behind the gibbet's grate, and up the cleft in the shore. -->
    <trigger on="enter" area="30,61,3,4"><give what="secrets"/></trigger>
    <trigger on="enter" area="50,28"><give what="secrets"/></trigger>
    <trigger on="enter" area="5,19,3,3"><give what="secrets"/></trigger>
  </map>
</game>
