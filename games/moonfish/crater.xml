<!-- The flat map of release 1. Nothing leads here: it stays, unchanged, for the saves that were made on it.
     Every fish landed adds to the scent, and so does time; at 100 a raid begins. Counters alone say which raid is
     next, so that a defeat leads back to the same one. The basin uses these counters and this music too. -->
<game>
  <counter name="scent" max="100" keep="level"/>
  <counter name="raid" max="1" keep="level"/>
  <counter name="incoming" max="1" keep="level"/>
  <counter name="wave" start="1" keep="game"/>
  <counter name="beaten" keep="game"/>
  <counter name="past-1" keep="game"/>
  <counter name="past-2" keep="game"/>
  <counter name="past-3" keep="game"/>
  <counter name="past-4" keep="game"/>
  <counter name="past-5" keep="game"/>

  <sound name="calm" file="music/calm.ogg"/>
  <sound name="raid" file="music/raid.ogg"/>

  <map name="crater" title="The Crater" image="maps/ground.png | maps/banks.png | maps/things.png" sky="textures/sky.png"
       ambient="#a8aec8" fog="#060810" fog-distance="70" music="calm" ending="home">
    <spawn actor="marine" at="25.6,21.6" angle="-8"/>
    <spawn actor="station" at="30.5,19.5"/>
    <spawn actor="store" at="28.6,19.5"/>
    <spawn actor="tent" at="24.5,23.5"/>
    <spawn actor="flag" at="25.8,25.4"/>
    <spawn actor="wreck" at="23.5,17.9"/>
    <spawn actor="smoke" at="23.9,17.5"/>
    <spawn actor="rift" at="6.5,30.5"/>
    <spawn actor="rift" at="30.5,4.5"/>
    <spawn actor="rift" at="51.5,17.5"/>

    <!-- Hints, until the first fish is landed or sold. -->
    <trigger on="timer" time="1" unless="landed"><message text="Walk to the water. {Hold fire} to wind up, and let go to cast near a fish."/></trigger>
    <trigger on="splash" unless="landed"><message text="Now wait. It will nibble first; {press fire} when the float goes under."/></trigger>
    <trigger on="bite" unless="landed" times="0"><message text="Now!"/></trigger>
    <trigger on="hook" unless="landed" times="0"><message text="{Hold fire} to reel. Let go before the line gets too tight."/></trigger>
    <trigger on="counter" counter="progress" reaches="100" unless="landed" times="0">
      <message text="It is worn out. Keep reeling, all the way in."/>
    </trigger>
    <trigger on="counter" counter="landed" if="catch" unless="beaten" delay="0.3">
      <message text="Your catch hangs in the store. The station beside it buys fish: walk up and {press use}."/>
    </trigger>
    <trigger on="counter" counter="scent" reaches="60" unless="pistol" delay="0.3">
      <message text="Something out there has smelt the fish. The station sells a pistol."/>
    </trigger>
    <trigger on="counter" counter="raid" unless="cells" times="0" delay="3">
      <message text="No gun, or nothing in it? The station lends a pistol in an emergency."/>
    </trigger>

    <!-- The rivers fill up again. -->
    <trigger on="timer" time="12" times="0">
      <spawn actor="sprat" at="24.5,29.5" limit="9"/>
      <spawn actor="sprat" at="29.5,30.5" limit="9"/>
    </trigger>
    <trigger on="timer" time="15" times="0">
      <spawn actor="perch" at="18.5,17.5" limit="14"/>
      <spawn actor="perch" at="35.5,24.5" limit="14"/>
      <spawn actor="perch" at="31.5,14.5" limit="14"/>
    </trigger>
    <trigger on="timer" time="20" times="0">
      <spawn actor="puffer" at="23.5,35.5" limit="4"/>
    </trigger>
    <trigger on="timer" time="30" times="0">
      <spawn actor="eel" at="15.5,11.5" limit="7"/>
      <spawn actor="eel" at="42.5,9.5" limit="7"/>
    </trigger>
    <trigger on="timer" time="30" times="0">
      <spawn actor="angler" at="38.5,36.5" limit="5"/>
    </trigger>
    <trigger on="timer" time="45" times="0">
      <spawn actor="sailfin" at="47.5,34.5" limit="3"/>
    </trigger>
    <trigger on="timer" time="300" times="0">
      <spawn actor="moonfish" at="6.5,9.5" limit="1"/>
    </trigger>

    <trigger on="catch" times="0"><give what="catch"/><give what="landed"/></trigger>
    <trigger on="catch" times="0" unless="past-5"><give what="scent" amount="12"/></trigger>
    <trigger on="timer" time="8" times="0" if="landed" unless="past-5"><give what="scent"/></trigger>
    <trigger on="counter" counter="scent" reaches="100" unless="raid" times="0" delay="1">
      <set what="raid" to="1"/><set what="incoming" to="1"/><music sound="raid"/><play sound="sounds/siren.ogg"/>
    </trigger>
    <trigger on="theft" times="0"><message text="A thief has your fish! Shoot it down."/><play sound="sounds/theft.ogg"/></trigger>
    <trigger on="getaway" times="0"><message text="A fish is gone through the rift."/><play sound="sounds/rift.ogg"/></trigger>
    <trigger on="cleared" if="raid" unless="incoming" times="0">
      <set what="raid"/><set what="scent"/><give what="beaten"/><give what="health" amount="30"/><music/>
      <remove actor="acid"/><remove actor="rift-bolt"/>
      <play sound="sounds/all-clear.ogg"/><message text="All quiet. Pick up any dropped fish."/>
    </trigger>

    <trigger on="counter" counter="raid" if="wave" at-least="1" unless="past-1"><message text="Raid! Something is coming over the west bridge."/></trigger>
    <trigger on="counter" counter="raid" if="wave" at-least="1" unless="past-1" delay="12">
      <spawn actor="snatcher" count="2" at="6.5,30.5" alert="true"/>
      <play sound="sounds/rift.ogg"/>
    </trigger>
    <trigger on="counter" counter="raid" if="wave" at-least="1" unless="past-1" delay="24">
      <spawn actor="snatcher" count="3" at="6.5,30.5" alert="true"/>
      <play sound="sounds/rift.ogg"/><set what="incoming"/>
    </trigger>
    <trigger on="counter" counter="beaten" reaches="1" unless="past-1"><set what="past-1" to="1"/><give what="wave"/></trigger>

    <trigger on="counter" counter="raid" if="wave" at-least="2" unless="past-2"><message text="Raid! From the north, and one of them is big."/></trigger>
    <trigger on="counter" counter="raid" if="wave" at-least="2" unless="past-2" delay="10">
      <spawn actor="snatcher" count="3" at="30.5,4.5" alert="true"/>
      <play sound="sounds/rift.ogg"/>
    </trigger>
    <trigger on="counter" counter="raid" if="wave" at-least="2" unless="past-2" delay="20">
      <spawn actor="crusher" at="30.5,4.5" alert="true"/>
      <play sound="sounds/rift.ogg"/>
    </trigger>
    <trigger on="counter" counter="raid" if="wave" at-least="2" unless="past-2" delay="34">
      <spawn actor="snatcher" count="3" at="6.5,30.5" alert="true"/>
      <spawn actor="crusher" at="30.5,4.5" alert="true"/>
      <play sound="sounds/rift.ogg"/><set what="incoming"/>
    </trigger>
    <trigger on="counter" counter="beaten" reaches="2" unless="past-2"><set what="past-2" to="1"/><give what="wave"/></trigger>

    <trigger on="counter" counter="raid" if="wave" at-least="3" unless="past-3"><message text="Raid! From the east, and some of them fly."/></trigger>
    <trigger on="counter" counter="raid" if="wave" at-least="3" unless="past-3" delay="10">
      <spawn actor="gazer" count="2" at="51.5,17.5" alert="true"/>
      <spawn actor="snatcher" count="2" at="51.5,17.5" alert="true"/>
      <play sound="sounds/rift.ogg"/>
    </trigger>
    <trigger on="counter" counter="raid" if="wave" at-least="3" unless="past-3" delay="26">
      <spawn actor="crusher" at="51.5,17.5" alert="true"/>
      <spawn actor="snatcher" count="3" at="30.5,4.5" alert="true"/>
      <play sound="sounds/rift.ogg"/>
    </trigger>
    <trigger on="counter" counter="raid" if="wave" at-least="3" unless="past-3" delay="44">
      <spawn actor="gazer" count="3" at="30.5,4.5" alert="true"/>
      <spawn actor="snatcher" count="2" at="6.5,30.5" alert="true"/>
      <play sound="sounds/rift.ogg"/><set what="incoming"/>
    </trigger>
    <trigger on="counter" counter="beaten" reaches="3" unless="past-3"><set what="past-3" to="1"/><give what="wave"/></trigger>

    <trigger on="counter" counter="raid" if="wave" at-least="4" unless="past-4"><message text="Raid! Over all three bridges."/></trigger>
    <trigger on="counter" counter="raid" if="wave" at-least="4" unless="past-4" delay="10">
      <spawn actor="snatcher" count="3" at="6.5,30.5" alert="true"/>
      <spawn actor="snatcher" count="3" at="51.5,17.5" alert="true"/>
      <spawn actor="crusher" at="30.5,4.5" alert="true"/>
      <play sound="sounds/rift.ogg"/>
    </trigger>
    <trigger on="counter" counter="raid" if="wave" at-least="4" unless="past-4" delay="30">
      <spawn actor="gazer" count="3" at="6.5,30.5" alert="true"/>
      <spawn actor="crusher" count="2" at="51.5,17.5" alert="true"/>
      <play sound="sounds/rift.ogg"/>
    </trigger>
    <trigger on="counter" counter="raid" if="wave" at-least="4" unless="past-4" delay="55">
      <spawn actor="snatcher" count="4" at="30.5,4.5" alert="true"/>
      <spawn actor="gazer" count="2" at="51.5,17.5" alert="true"/>
      <spawn actor="crusher" at="6.5,30.5" alert="true"/>
      <play sound="sounds/rift.ogg"/><set what="incoming"/>
    </trigger>
    <trigger on="counter" counter="beaten" reaches="4" unless="past-4"><set what="past-4" to="1"/><give what="wave"/></trigger>

    <trigger on="counter" counter="raid" if="wave" at-least="5" unless="past-5"><message text="The last raid! The ground is shaking."/></trigger>
    <trigger on="counter" counter="raid" if="wave" at-least="5" unless="past-5" delay="10">
      <spawn actor="snatcher" count="4" at="51.5,17.5" alert="true"/>
      <spawn actor="gazer" count="2" at="30.5,4.5" alert="true"/>
      <spawn actor="crusher" count="2" at="6.5,30.5" alert="true"/>
      <play sound="sounds/rift.ogg"/>
    </trigger>
    <trigger on="counter" counter="raid" if="wave" at-least="5" unless="past-5" delay="36">
      <spawn actor="gazer" count="3" at="51.5,17.5" alert="true"/>
      <spawn actor="snatcher" count="4" at="6.5,30.5" alert="true"/>
      <spawn actor="crusher" at="30.5,4.5" alert="true"/>
      <play sound="sounds/rift.ogg"/>
    </trigger>
    <trigger on="counter" counter="raid" if="wave" at-least="5" unless="past-5" delay="65">
      <spawn actor="devourer" at="30.5,4.5" alert="true"/>
      <spawn actor="snatcher" count="3" at="51.5,17.5" alert="true"/>
      <play sound="sounds/rift.ogg"/><set what="incoming"/>
    </trigger>
    <trigger on="counter" counter="beaten" reaches="5" unless="past-5"><set what="past-5" to="1"/><show screen="ending"/></trigger>
    <trigger name="way-home" on="counter" counter="past-5" delay="2">
      <message text="Fish for as long as you like. To go home, light the beacon at the station."/>
    </trigger>
  </map>
</game>
