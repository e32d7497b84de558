<!-- Skarra: the jetty, the house, the cross, the way to the cave, and the tower with its five storeys. -->
<game>
  <conversation name="padlock">
    <line text="A brass padlock, with four numbered wheels." keypad="4">
      <choice text="1898"><give what="gate-open"/><open tile="gate"/><message text="The padlock opens. Steps go down into the dark."/></choice>
    </line>
    <line text="The hasp does not move."/>
  </conversation>

  <actor name="memorial" sprite="sprites/memorial.png" height="1.1" radius="0.22" solid="true">
    <trigger on="use" prompt="read the cross"><talk conversation="memorial"/></trigger>
  </actor>
  <conversation name="memorial" look="note">
    <line text="DAVID CRANE\nBORN ON THIS ROCK 2 MARCH 1881\nLOST IN FOG\n\nThe rest has been chiselled away."><run lua="jot('born')"/></line>
  </conversation>
  <actor name="signpost" sprite="sprites/signpost.png" height="0.8" radius="0.1" solid="true">
    <trigger on="use" prompt="read the sign"><say text="East: the sea cave. West: the cross."/></trigger>
  </actor>

  <actor name="keepers-chair" like="chair">
    <trigger on="use" prompt="look at the chair">
      <say text="The keeper's chair. Nails have been driven up through the seat, so that nobody could doze in it."/>
    </trigger>
  </actor>
  <actor name="stores-list" like="note">
    <trigger on="use" prompt="read the list">
      <say look="note" text="Wanted from the mainland:\n\nWicks, 2 doz.\nLamp glasses, 6.\nBoots, boy's, size 8.\n\nThe last line has been copied onto every list for years, and struck out each time."/>
    </trigger>
  </actor>
  <actor name="letter" like="note">
    <trigger on="use" prompt="read the letter">
      <say look="note" text="Dear Agnes, there is something I\n\nAgnes, about that night\n\nMy dear, you will have wondered why I\n\nThere are forty sheets. None gets further."/>
    </trigger>
  </actor>
  <actor name="instructions" like="note">
    <trigger on="use" prompt="read the card"><talk conversation="instructions"/></trigger>
  </actor>
  <conversation name="instructions" look="note">
    <line text="TO RAISE AIR for the lamp or the bell, give four turns to the valves, in the proper order.\n\nBelow, in a child's pencil:\nDa if you forget AGEN go up to the rail and look at my stones. Left to right like reading.">
      <run lua="jot('stones')"/>
    </line>
  </conversation>

  <image name="lit-lens" file="sprites/lens-lit.png" cells="4,1"/>
  <actor name="lens" sprite="sprites/lens.png" height="2"/>
  <actor name="lit-lens" sprite="lit-lens" frame-time="0.12" height="2" glows="true">
    <light radius="9" color="#ffc878" brightness="1"/>
    <loop sound="sounds/burner.ogg" radius="14"/>
  </actor>
  <image name="beam" file="sprites/beam.png" cells="1,12"/>
  <actor name="beam" sprite="beam" frame-time="0.22" height="14" z="1.3" pivot="0.5,0.5" glows="true"/>
  <actor name="telescope" sprite="sprites/telescope.png" height="0.63" radius="0.12" solid="true">
    <trigger on="use" prompt="look through the telescope"><run lua="cutscene(look_at_stones)"/></trigger>
  </actor>
  <image name="bell" file="sprites/bell.png" cells="4,1"/>
  <actor name="bell" height="1" radius="0.3" solid="true">
    <state name="stand" sprite="bell:0"/>
    <state name="rocking" sprite="bell:1 | bell:2 | bell:3 | bell:2" frame-time="0.3"/>
    <trigger on="use" prompt="ring the bell"><run lua="choose_bell()"/></trigger>
  </actor>

  <map name="island" title="Skarra" image="maps/island.png" remembers="true" last="true" sky="textures/sky.png" outside="sea"
       ambient="#4c5c80" fog="#1c2a38" fog-distance="90">
    <heights image="maps/island-land.png" white="6.375"/>
    <heights area="46,26" top-z="5"/>
    <heights area="7,27" top-z="4.25"/>
    <heights area="12,31,7,1" top-z="4"/>
    <heights area="12,33,7,1" top-z="4"/>
    <heights area="12,32,7,1" top-z="4.75"/>
    <heights area="21,3,15,1" top-z="4.4"/>
    <heights area="21,4,1,14" top-z="4.4"/>
    <heights area="35,4,1,14" top-z="4.4"/>
    <heights area="22,17" top-z="4.4"/>
    <heights area="24,17,4,1" top-z="4.4"/>
    <heights area="29,17,6,1" top-z="4.4"/>
    <heights area="11,39,9,1" top-z="3"/>
    <heights area="11,35,1,5" top-z="2.4"/>
    <heights area="12,39,8,1" top-z="2.4"/>
    <heights area="25,6,7,1" top-z="7.25"/>
    <heights area="25,7,1,6" top-z="7.25"/>
    <heights area="31,7,1,6" top-z="7.25"/>
    <heights area="26,12,5,1" top-z="7.25"/>
    <heights area="26,11" floor-z="4.25"/>
    <heights area="26,10" floor-z="4.5"/>
    <heights area="26,9" floor-z="4.75"/>
    <heights area="26,8" floor-z="5"/>
    <heights area="26,7" floor-z="5.25"/>
    <heights area="27,7" floor-z="5.5"/>
    <heights area="28,7" floor-z="5.75"/>
    <heights area="29,7" floor-z="6"/>
    <heights area="30,7" floor-z="6.25"/>
    <heights area="30,8" floor-z="6.5"/>
    <heights area="30,9" floor-z="6.75"/>
    <heights area="30,10" floor-z="7"/>
    <heights area="30,11" floor-z="7.25"/>
    <heights area="26,11" storey="1" floor-z="0.25"/>
    <heights area="26,10" storey="1" floor-z="0.5"/>
    <heights area="26,9" storey="1" floor-z="0.75"/>
    <heights area="26,8" storey="1" floor-z="1"/>
    <heights area="26,7" storey="1" floor-z="1.25"/>
    <heights area="27,7" storey="1" floor-z="1.5"/>
    <heights area="28,7" storey="1" floor-z="1.75"/>
    <heights area="29,7" storey="1" floor-z="2"/>
    <heights area="30,7" storey="1" floor-z="2.25"/>
    <heights area="30,8" storey="1" floor-z="2.5"/>
    <heights area="30,9" storey="1" floor-z="2.75"/>
    <heights area="30,10" storey="1" floor-z="3"/>
    <heights area="30,11" storey="1" floor-z="3.25"/>
    <heights area="25,9" storey="2" ceiling-z="2" floor-z="1"/>
    <heights area="28,6" storey="2" ceiling-z="3" floor-z="2"/>
    <heights area="26,11" storey="2" floor-z="0.25"/>
    <heights area="26,10" storey="2" floor-z="0.5"/>
    <heights area="26,9" storey="2" floor-z="0.75"/>
    <heights area="26,8" storey="2" floor-z="1"/>
    <heights area="26,7" storey="2" floor-z="1.25"/>
    <heights area="27,7" storey="2" floor-z="1.5"/>
    <heights area="28,7" storey="2" floor-z="1.75"/>
    <heights area="29,7" storey="2" floor-z="2"/>
    <heights area="30,7" storey="2" floor-z="2.25"/>
    <heights area="30,8" storey="2" floor-z="2.5"/>
    <heights area="30,9" storey="2" floor-z="2.75"/>
    <heights area="30,10" storey="2" floor-z="3"/>
    <heights area="30,11" storey="2" floor-z="3.25"/>
    <heights area="26,11" storey="3" floor-z="0.25"/>
    <heights area="26,10" storey="3" floor-z="0.5"/>
    <heights area="26,9" storey="3" floor-z="0.75"/>
    <heights area="26,8" storey="3" floor-z="1"/>
    <heights area="26,7" storey="3" floor-z="1.25"/>
    <heights area="27,7" storey="3" floor-z="1.5"/>
    <heights area="28,7" storey="3" floor-z="1.75"/>
    <heights area="29,7" storey="3" floor-z="2"/>
    <heights area="30,7" storey="3" floor-z="2.25"/>
    <heights area="30,8" storey="3" floor-z="2.5"/>
    <heights area="30,9" storey="3" floor-z="2.75"/>
    <heights area="30,10" storey="3" floor-z="3"/>
    <heights area="30,11" storey="3" floor-z="3.25"/>
    <heights area="26,8,5,3" storey="5" top-z="0.9"/>
    <heights area="27,7,3,1" storey="5" top-z="0.9"/>
    <heights area="27,11,3,1" storey="5" top-z="0.9"/>
    <heights area="26,7" storey="5" top-z="0.5"/>
    <heights area="30,7" storey="5" top-z="0.5"/>
    <heights area="26,11" storey="5" top-z="0.5"/>
    <heights area="30,11" storey="5" top-z="0.5"/>
    <heights area="27,8,3,3" storey="5" top-z="1.9"/>
    <heights area="28,9" storey="5" top-z="3.4"/>
    <storey image="maps/tower-1.png" z="7.5"/>
    <storey image="maps/tower-2.png" z="11"/>
    <storey image="maps/tower-3.png" z="14.5"/>
    <storey image="maps/tower-4.png" z="18"/>
    <storey image="maps/tower-dome.png" z="21.25"/>

    <entrance name="porch" at="15.5,36.6" angle="320"/>
    <entrance name="gate" at="41.2,26.5" angle="180"/>
    <entrance name="hatch" at="9.5,27.5" angle="20"/>
    <spawn name="post" actor="mark" at="28.5,15.5"/>
    <spawn name="echo" actor="mark" at="28.5,15.5"/>
    <spawn name="wake" actor="mark" at="21.5,36.5" angle="80"/>
    <spawn actor="wall-lamp" at="28.5,10.5" storey="3"/>
    <spawn actor="instructions" at="29.6,10.8" storey="3"/>
    <spawn actor="lens" at="28.5,9.5" storey="4"/>
    <spawn actor="telescope" at="29.4,13.15" storey="4"/>
    <spawn actor="bell" at="25,7.5" storey="4"/>
    <spawn actor="wall-lamp" at="28.5,10.5" storey="2"/>
    <spawn actor="keepers-chair" at="28.2,8.8" storey="2"/>
    <spawn actor="bunk" at="29.4,8.6" storey="2"/>
    <spawn actor="oil-lamp" at="27.5,8.5" storey="2"/>
    <spawn actor="crates" at="29.5,9.9" storey="2"/>
    <spawn actor="sea-pinks" at="28.5,12.3" storey="2"/>
    <spawn actor="wall-lamp" at="28.5,10.5" storey="1"/>
    <spawn actor="crates" at="27.5,8.5" storey="1"/>
    <spawn actor="nets" at="27.5,9.5" storey="1"/>
    <spawn actor="storm-lantern" at="28.9,8.4" storey="1"/>
    <spawn actor="barrel" at="29.4,8.5" storey="1"/>
    <spawn actor="coil" at="28.4,8.7" storey="1"/>
    <spawn actor="lobster-pots" at="29.5,9.4" storey="1"/>
    <spawn actor="letter" at="28.5,9.4" storey="1"/>
    <spawn actor="wall-lamp" at="28.5,10.5"/>
    <spawn actor="oil-cans" at="29.4,8.6"/>
    <spawn actor="barrel" at="27.5,8.5"/>
    <spawn actor="oil-cans" at="28.3,8.4"/>
    <spawn actor="stores-list" at="27.6,9.6"/>
    <spawn actor="storm-lantern" at="26.8,11.8"/>
    <spawn actor="keeper" at="21.8,55.2" angle="82"/>
    <spawn actor="tobit" at="22.75,53.4" angle="225"/>
    <spawn actor="boat" at="24.7,54.3" angle="100"/>
    <spawn actor="bollard" at="23.8,55.8"/>
    <spawn actor="bollard" at="23.8,53.2"/>
    <spawn actor="bollard" at="21.2,52.2"/>
    <spawn actor="bollard" at="21.2,49.2"/>
    <spawn actor="bollard" at="22.8,49.2"/>
    <spawn actor="coil" at="21.3,53.4"/>
    <spawn actor="lobster-pots" at="24.3,46.6"/>
    <spawn actor="lobster-pots" at="25.2,47.1"/>
    <spawn actor="nets" at="19.3,46.5"/>
    <spawn actor="lamp-post" at="22.85,41.3"/>
    <spawn actor="lamp-post" at="20.7,46.6"/>
    <spawn actor="storm-lantern" at="24.6,47.4"/>
    <spawn actor="lamp-post" at="22.3,27.3"/>
    <spawn actor="lamp-post" at="40.6,25.2"/>
    <spawn actor="signpost" at="20.6,27.3"/>
    <spawn actor="washing" at="13.5,37.6"/>
    <spawn actor="barrel" at="16.5,35.3"/>
    <spawn actor="bench" at="13.6,35.3"/>
    <spawn actor="memorial" at="8.5,20.5"/>
    <spawn actor="candle" at="8.9,20.9"/>
    <spawn actor="thorn" at="6.5,18.6"/>
    <spawn actor="thorn" at="19.8,29.3"/>
    <spawn actor="thorn" at="39.5,30.5"/>
    <spawn actor="thorn" at="33.4,21.5"/>
    <spawn actor="gull" at="12.5,50.5"/>
    <spawn actor="gull" at="33.5,48.5"/>
    <spawn actor="gull" at="25.5,44.5"/>
    <spawn actor="tuft" at="5.35,22.2"/>
    <spawn actor="tuft" at="4.8,20.8"/>
    <spawn actor="tuft" at="29.6,20.8"/>
    <spawn actor="tuft" at="36.35,42.2"/>
    <spawn actor="tuft" at="11.2,21.35"/>
    <spawn actor="tuft" at="14.8,20.6"/>
    <spawn actor="tuft" at="31.8,34.2"/>
    <spawn actor="tuft" at="22.6,18.6"/>
    <spawn actor="tuft" at="23.8,29.35"/>
    <spawn actor="tuft" at="11.2,18.6"/>
    <spawn actor="tuft" at="42.6,35.6"/>
    <spawn actor="tuft" at="43.6,22.8"/>
    <spawn actor="tuft" at="19.6,20.2"/>
    <spawn actor="tuft" at="37.35,41.8"/>
    <spawn actor="tuft" at="18.6,27.2"/>
    <spawn actor="tuft" at="15.35,21.2"/>
    <spawn actor="tuft" at="31.2,19.8"/>
    <spawn actor="tuft" at="26.6,29.8"/>
    <spawn actor="tuft" at="22.2,19.8"/>
    <spawn actor="tuft" at="31.8,28.8"/>
    <spawn actor="tuft" at="19.8,8.35"/>
    <spawn actor="tuft" at="11.8,24.35"/>
    <spawn actor="tuft" at="29.6,22.6"/>
    <spawn actor="tuft" at="29.6,21.2"/>
    <spawn actor="tuft" at="10.8,20.35"/>
    <spawn actor="tuft" at="29.6,18.8"/>
    <spawn actor="tuft" at="30.6,33.8"/>
    <spawn actor="tuft" at="30.6,23.2"/>
    <spawn actor="tuft" at="8.6,20.8"/>
    <spawn actor="tuft" at="29.6,31.6"/>
    <spawn actor="tuft" at="40.35,33.35"/>
    <spawn actor="tuft" at="3.35,24.6"/>
    <spawn actor="tuft" at="13.2,18.6"/>
    <spawn actor="tuft" at="7.8,20.8"/>
    <spawn actor="tuft" at="34.6,28.8"/>
    <spawn actor="tuft" at="18.35,28.8"/>
    <spawn actor="tuft" at="27.35,28.8"/>
    <spawn actor="tuft" at="30.6,34.6"/>
    <spawn actor="tuft" at="24.35,21.6"/>
    <spawn actor="tuft" at="34.8,31.35"/>
    <spawn actor="tuft" at="20.35,12.8"/>
    <spawn actor="tuft" at="29.2,25.8"/>
    <spawn actor="tuft" at="22.35,30.2"/>
    <spawn actor="tuft" at="34.6,22.2"/>
    <spawn actor="tuft" at="12.35,28.6"/>
    <spawn actor="tuft" at="26.8,41.6"/>
    <spawn actor="sea-pinks" at="22.6,32.35"/>
    <spawn actor="sea-pinks" at="27.2,22.2"/>
    <spawn actor="sea-pinks" at="25.8,2.6"/>
    <spawn actor="sea-pinks" at="17.35,23.6"/>
    <spawn actor="sea-pinks" at="41.6,23.2"/>
    <spawn actor="sea-pinks" at="24.6,42.2"/>
    <spawn actor="sea-pinks" at="13.8,25.8"/>
    <spawn actor="sea-pinks" at="25.8,32.35"/>
    <spawn actor="sea-pinks" at="31.35,20.6"/>
    <spawn actor="sea-pinks" at="29.8,19.35"/>
    <spawn actor="sea-pinks" at="27.6,27.8"/>
    <spawn actor="sea-pinks" at="6.35,19.35"/>
    <spawn actor="sea-pinks" at="39.35,31.8"/>
    <spawn actor="sea-pinks" at="27.35,34.8"/>
    <spawn actor="sea-pinks" at="28.35,31.2"/>
    <spawn actor="sea-pinks" at="14.6,25.35"/>
    <spawn actor="sea-pinks" at="18.35,21.6"/>
    <spawn actor="sea-pinks" at="41.35,33.35"/>
    <spawn actor="sea-pinks" at="32.6,21.8"/>
    <spawn actor="sea-pinks" at="28.2,33.2"/>
    <spawn actor="sea-pinks" at="33.6,24.6"/>
    <spawn actor="sea-pinks" at="29.35,29.8"/>
    <spawn actor="boulder" at="32.2,28.6"/>
    <spawn actor="boulder" at="39.35,41.35"/>
    <spawn actor="boulder" at="21.2,24.6"/>
    <spawn actor="boulder" at="13.2,20.2"/>
    <spawn actor="boulder" at="40.35,31.35"/>
    <spawn actor="boulder" at="38.2,30.35"/>
    <spawn actor="boulder" at="20.6,25.35"/>
    <spawn actor="boulder" at="20.2,6.6"/>
    <spawn actor="boulder" at="36.6,43.6"/>

    <trigger on="start"><run lua="cutscene(opening)"/></trigger>
    <trigger on="counter" counter="torch" delay="1.5"><message text="{Press torch} for the torch. {Press use} to talk, read and open."/></trigger>
    <trigger on="enter" area="44,26" times="0"><go map="cave" entrance="gate"/></trigger>
    <trigger on="return" if="tower-key"><run lua="haunt_island()"/></trigger>
    <trigger on="enter" area="24,37,15,3"><message text="Whitewashed stones, set in the turf. They are too big to make out from here."/></trigger>
    <trigger on="enter" area="24,12,9,2" storey="4"><message text="All Skarra lies below you, and the white stones on its lawn."/></trigger>

    <trigger on="enter" area="28,11"><message text="The stair starts on your left, by the lantern."/></trigger>
    <trigger on="enter" area="21,41,2,1"><message text="{Hold run} to run. {Press notebook} for your notebook, {press map} for the map."/></trigger>

    <light at="28.5,16.5" z="4" radius="14" color="#fff0c8" brightness="1.3" if="lamp-lit"/>
    <light at="28.5,11.5" storey="4" radius="8" color="#90a8e0" brightness="0.7"/>
    <light at="22.5,50.5" radius="26" color="#8098d0" brightness="0.25"/>
    <light at="26.5,30.5" radius="24" color="#8098d0" brightness="0.3"/>
    <light at="34.5,19.5" radius="21.5" color="#a0b4e0" brightness="0.8" z="9"/>
    <light at="17.5,35.5" radius="3" color="#ffb060" brightness="0.7" z="1.8"/>
    <light at="31.5,38.5" radius="14" color="#c0d0f0" brightness="0.55"/>
    <loop at="22,52" sound="sounds/surf.ogg" radius="24"/>
    <loop at="4,20" sound="sounds/surf.ogg" radius="16"/>
    <loop at="28,26" sound="sounds/wind.ogg" radius="30"/>
    <loop at="28.5,9.5" storey="4" sound="sounds/high-wind.ogg" radius="7"/>
    <loop at="28.5,8.5" storey="3" sound="sounds/engine.ogg" radius="8" if="air"/>
  </map>
</game>
