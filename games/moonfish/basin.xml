<!-- The map of a new game. Every fish landed adds to the scent, and so does time; at 100 basin.lua sends a raid. -->
<game>
  <script file="basin.lua"/>
  <sound name="siren" file="sounds/siren.ogg"/>
  <sound name="rift" file="sounds/rift.ogg"/>

  <map name="basin" title="The Basin" image="maps/basin.png | maps/basin-rocks.png" sky="textures/sky-rim.png"
       outside="slopes:2" outside-z="5" ambient="#c8cad4" pitch="45" music="calm" ending="home" last="true">
    <storey image="maps/basin-decks.png" z="0.45"/>
    <storey image="maps/basin-halibut.png" z="2" thickness="0"/>

    <!-- art/moonfish-map/land.sh makes the relief and the layer of rocks. The three stacks lead up to the peak. -->
    <heights image="maps/basin-relief.png" black="-1" white="9.2"/>
    <heights area="52,35,2,2" floor-z="3.6"/>
    <heights area="57,32,2,2" floor-z="2.6"/>
    <heights area="62,34,2,2" floor-z="1.5"/>
    <heights area="54,35" top-z="3.2"/>
    <heights area="52,37" top-z="1.7"/>
    <heights area="51,35" top-z="2.1"/>
    <heights area="59,32" top-z="2.2"/>
    <heights area="57,34" top-z="1.6"/>
    <heights area="64,35" top-z="1.1"/>
    <heights area="62,33" top-z="0.9"/>

    <!-- The camp, on its island. -->
    <spawn actor="moonwalker" at="30.6,36.2" angle="9"/>
    <spawn actor="station" at="27.9,31.3"/>
    <spawn actor="store" at="26.4,31.3"/>
    <spawn actor="tent" at="26.2,36.4"/>
    <spawn actor="wreck" at="22.8,29.8"/>
    <spawn actor="smoke" at="23.2,29.5"/>
    <spawn actor="flag" at="24.85,36.85" storey="1"/>

    <!-- The script knows the rifts by name. -->
    <spawn name="west" actor="rift" at="13.5,41.5"/>
    <spawn name="north" actor="rift" at="28.5,14.5"/>
    <spawn name="south" actor="rift" at="37.5,55.5"/>

    <!-- The Halibut. -->
    <spawn actor="nose" at="46.8,36"/>
    <spawn actor="smoke" at="44.8,32.3"/>
    <spawn actor="console" at="46.5,24.4"/>
    <spawn actor="locker" at="47.5,24.6"/>

    <!-- The fish that are there at first. -->
    <spawn actor="basin-perch" at="34.5,34.5"/>
    <spawn actor="basin-perch" at="34.5,36.5"/>
    <spawn actor="basin-perch" at="35.5,35.5"/>
    <spawn actor="basin-perch" at="36.5,33.5"/>
    <spawn actor="basin-perch" at="38.5,37.5"/>
    <spawn actor="basin-perch" at="35.5,37.5"/>
    <spawn actor="basin-perch" at="40.5,37.5"/>
    <spawn actor="basin-perch" at="34.5,32.5"/>
    <spawn actor="basin-perch" at="18.5,29.5"/>
    <spawn actor="basin-perch" at="17.5,35.5"/>
    <spawn actor="basin-perch" at="20.5,26.5"/>
    <spawn actor="basin-perch" at="28.5,24.5"/>
    <spawn actor="basin-perch" at="33.5,27.5"/>
    <spawn actor="basin-perch" at="33.5,38.5"/>
    <spawn actor="basin-sprat" at="23.5,41.5"/>
    <spawn actor="basin-sprat" at="25.5,40.5"/>
    <spawn actor="basin-sprat" at="27.5,41.5"/>
    <spawn actor="basin-sprat" at="29.5,42.5"/>
    <spawn actor="basin-sprat" at="26.5,43.5"/>
    <spawn actor="basin-sprat" at="22.5,43.5"/>
    <spawn actor="basin-sprat" at="28.5,40.5"/>
    <spawn actor="basin-sprat" at="24.5,44.5"/>
    <spawn actor="basin-sprat" at="30.5,40.5"/>
    <spawn actor="basin-sprat" at="26.5,45.5"/>
    <spawn actor="basin-puffer" at="24.5,49.5"/>
    <spawn actor="basin-puffer" at="22.5,48.5"/>
    <spawn actor="basin-puffer" at="26.5,48.5"/>
    <spawn actor="basin-eel" at="36.5,35.5"/>
    <spawn actor="basin-eel" at="42.5,39.5"/>
    <spawn actor="basin-eel" at="37.5,17.5"/>
    <spawn actor="basin-eel" at="42.5,16.5"/>
    <spawn actor="basin-eel" at="33.5,21.5"/>
    <spawn actor="basin-angler" at="45.5,47.5"/>
    <spawn actor="basin-angler" at="46.5,44.5"/>
    <spawn actor="basin-angler" at="48.5,49.5"/>
    <spawn actor="basin-angler" at="44.5,47.5"/>
    <spawn actor="basin-sailfin" at="48.5,46.5"/>
    <spawn actor="basin-sailfin" at="46.5,49.5"/>
    <spawn actor="basin-moonfish" at="56.5,43.5"/>

    <!-- Rocks, beside those of basin-rocks.png. -->
    <spawn actor="horn" at="61.3,43.5"/>
    <spawn actor="horn" at="54,47.6"/>
    <spawn actor="horn" at="51.6,40.2"/>
    <spawn actor="horn" at="61.5,38.6"/>
    <spawn actor="horn" at="60,48.6"/>
    <spawn actor="crag" at="59.5,46.5"/>
    <spawn actor="crag" at="59.5,40.2"/>
    <spawn actor="crag" at="51.7,36.8"/>
    <spawn actor="crag" at="52.3,34.5"/>
    <spawn actor="crag" at="54.4,36.9"/>
    <spawn actor="crag" at="52.5,46.5"/>
    <spawn actor="crag" at="56.5,50.5"/>
    <spawn actor="crag" at="64.5,42.5"/>
    <spawn actor="crag" at="14.5,26.5"/>
    <spawn actor="crag" at="46.5,58.5"/>
    <spawn actor="outcrop" at="53.3,41"/>
    <spawn actor="outcrop" at="53.5,45.5"/>
    <spawn actor="outcrop" at="55,47"/>
    <spawn actor="outcrop" at="40.3,31.4"/>
    <spawn actor="outcrop" at="39.4,24.6"/>
    <spawn actor="outcrop" at="56.6,33.2"/>
    <spawn actor="outcrop" at="58.3,31.5"/>
    <spawn actor="outcrop" at="61.6,35.4"/>
    <spawn actor="rubble" at="41.5,30.5"/>
    <spawn actor="rubble" at="39.5,27.5"/>
    <spawn actor="rubble" at="42.5,33.5"/>
    <spawn actor="rubble" at="37.5,31.5"/>
    <spawn actor="rubble" at="41.5,26.5"/>
    <spawn actor="block" at="43.5,32.5"/>
    <spawn actor="block" at="45.5,37.5"/>
    <spawn actor="block" at="33.5,31.5"/>

    <!-- Lamps, plants and the rest. -->
    <spawn actor="spray" at="50.8,43.4"/>
    <spawn actor="spray" at="50.8,44.5"/>
    <spawn actor="crystals" at="41.5,22.5"/>
    <spawn actor="crystals" at="55.5,46.5"/>
    <spawn actor="crystals" at="58.5,39.5"/>
    <spawn actor="crystals" at="43.5,20.5"/>
    <spawn actor="crystals" at="32.5,48.5"/>
    <spawn actor="crystals" at="50.5,39.5"/>
    <spawn actor="crystals" at="14.5,36.5"/>
    <spawn actor="pink-crystals" at="35.5,53.5"/>
    <spawn actor="pink-crystals" at="39.5,57.5"/>
    <spawn actor="pink-crystals" at="30.5,16.5"/>
    <spawn actor="pink-crystals" at="15.5,43.5"/>
    <spawn actor="lamp" at="38.5,32.5"/>
    <spawn actor="lamp" at="38.5,42.5"/>
    <spawn actor="lamp" at="21.5,34.5"/>
    <spawn actor="lantern" at="53.5,35.5"/>
    <spawn actor="lantern" at="58.5,32.5"/>
    <spawn actor="lantern" at="63.5,34.5"/>
    <spawn actor="crates" at="49.5,32.5"/>
    <spawn actor="crates" at="43.5,29.5"/>
    <spawn actor="crates" at="24.5,33.5"/>
    <spawn actor="reeds" at="37.5,32.5"/>
    <spawn actor="reeds" at="35.5,41.5"/>
    <spawn actor="reeds" at="36.5,41.5"/>
    <spawn actor="reeds" at="42.5,35.5"/>
    <spawn actor="reeds" at="33.5,41.5"/>
    <spawn actor="reeds" at="28.5,38.5"/>
    <spawn actor="reeds" at="21.5,38.5"/>
    <spawn actor="reeds" at="33.5,18.5"/>
    <spawn actor="reeds" at="43.5,52.5"/>
    <spawn actor="reeds" at="20.5,46.5"/>
    <spawn actor="amber-reeds" at="37.5,41.5"/>
    <spawn actor="amber-reeds" at="43.5,37.5"/>
    <spawn actor="amber-reeds" at="24.5,38.5"/>
    <spawn actor="amber-reeds" at="31.5,32.5"/>
    <spawn actor="amber-reeds" at="40.5,46.5"/>
    <spawn actor="amber-reeds" at="31.5,23.5"/>

    <!-- The Halibut's side, and her tanks. -->
    <light at="41.5,27.5" radius="9" color="#fff4e0" brightness="0.7" z="2.2"/>
    <light at="46.5,27.5" radius="5" color="#40e0d0" brightness="0.4"/>
    <light at="46.5,31.5" radius="4" color="#40e0d0" brightness="0.4"/>

    <!-- The sun, which is high enough here for bridges and the wreck to cast shadows. -->
    <light at="36,22" z="15" radius="32" brightness="0.4" color="#fff8ec"/>
    <light at="52,34" z="17" radius="32" brightness="0.6" color="#fff8ec"/>
    <light at="14,30" z="13" radius="26" brightness="0.55" color="#fff8ec"/>
    <light at="28,44" z="17" radius="32" brightness="0.35" color="#fff8ec"/>

    <!-- Hints, until the first fish is landed or sold. -->
    <trigger on="timer" time="1" unless="landed"><message text="{Hold fire} to wind up, and let go to cast near a fish."/></trigger>
    <trigger on="splash" unless="landed"><message text="Now wait. It will nibble first; {press fire} when the float goes under."/></trigger>
    <trigger on="bite" unless="landed" times="0"><message text="Now!"/></trigger>
    <trigger on="hook" unless="landed" times="0"><message text="{Hold fire} to reel. Let go before the line gets too tight."/></trigger>
    <trigger on="counter" counter="progress" reaches="100" unless="landed" times="0">
      <message text="It is worn out. Keep reeling, all the way in."/>
    </trigger>
    <trigger on="counter" counter="landed" if="catch" unless="beaten" delay="0.3">
      <message text="Your catch hangs in the store, in the camp. The station beside it buys fish: {press use}."/>
    </trigger>
    <trigger on="counter" counter="landed" reaches="3" unless="beaten" delay="0.3">
      <message text="That freighter may be worth a look. Run and {press jump}: the river is one leap wide."/>
    </trigger>
    <trigger on="start"><run lua="every(2, hint_at_the_way_out)"/></trigger>
    <trigger on="counter" counter="scent" reaches="60" unless="pistol" delay="0.3">
      <message text="Something out there has smelt the fish. The station sells a pistol."/>
    </trigger>
    <trigger on="counter" counter="raid" unless="cells" times="0" delay="3">
      <message text="No gun, or nothing in it? The station lends a pistol in an emergency."/>
    </trigger>
    <trigger on="counter" counter="raid" if="wave" at-least="2" delay="6">
      <message text="Raiders cannot jump. Leap the river to head them off, or shoot from the lookout."/>
    </trigger>

    <!-- The course of the game. -->
    <trigger on="start"><run lua="stock_the_waters()"/></trigger>
    <trigger on="catch" times="0"><give what="catch"/><give what="landed"/></trigger>
    <trigger on="catch" times="0" unless="past-5"><give what="scent" amount="12"/></trigger>
    <trigger on="timer" time="8" times="0" if="landed" unless="past-5"><give what="scent"/></trigger>
    <trigger on="counter" counter="scent" reaches="100" unless="raid" times="0" delay="1"><run lua="raid()"/></trigger>
    <trigger on="theft" times="0"><message text="A thief has your fish! Shoot it down."/><play sound="sounds/theft.ogg"/></trigger>
    <trigger on="getaway" times="0"><message text="A fish is gone through the rift."/><play sound="rift"/></trigger>
    <trigger on="cleared" if="raid" unless="incoming" times="0">
      <set what="raid"/><set what="scent"/><give what="beaten"/><give what="health" amount="30"/><music/>
      <remove actor="acid"/><remove actor="rift-bolt"/>
      <play sound="sounds/all-clear.ogg"/><message text="All quiet. Pick up any dropped fish."/>
      <run lua="next_wave()"/>
    </trigger>
    <trigger on="counter" counter="past-5" delay="2">
      <message text="Fish for as long as you like. To go home, light the beacon at the station."/>
    </trigger>
  </map>
</game>
