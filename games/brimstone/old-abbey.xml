<!-- The second episode: five flat levels. Saves of release 1 know their triggers and spawns by their order, so add only after them.
     Each is two images in maps/, of its tiles and of its actors, and the triggers
     below. An `area` counts pixels from the image's top left. A trigger fires once unless it has
     times="0". Every level holds the weapons that it needs, so any can be played on its own. -->
<game>
  <!-- Teaches one control at a time, at the place where it is first needed. -->
  <map name="gatehouse" title="The Gatehouse" episode="2" level="1" image="maps/gatehouse.png | maps/gatehouse-actors.png"
       sky="textures/sky-fire.png" ambient="#605868" fog="#200a08" fog-distance="30"
       music="music/gate.ogg" par="180" tally="after-gatehouse">
    <spawn actor="hero" at="22.5,38.5" angle="90"/>
    <message text="Walk with {walk}, and look with {look}."/>
    <trigger on="enter" area="19,32,7,2"><message text="{Press use} to open doors. {Press fire} to shoot."/></trigger>
    <trigger on="enter" area="14,26,3,5"><message text="Barrels of brimstone. Shoot one, from afar."/></trigger>
    <trigger on="enter" area="9,22,4,3"><message text="{Hold run} to run. {Press next-weapon} for the cleaver."/></trigger>
    <trigger on="enter" area="14,17,2,3">
      <open area="22,25"/>
      <message text="{Press map} to see the map."/>
    </trigger>
    <trigger on="enter" area="36,25,8,2"><message text="Walls that bear a small sigil can be pushed."/></trigger>

    <!-- Something to try the shotgun on. -->
    <trigger on="pickup" actor="shotgun" delay="1"><spawn actor="summon-imp" marker="mark-1"/></trigger>
    <!-- The key opens a closet, and a short way back to the yard. -->
    <trigger on="pickup" actor="red-key">
      <play sound="sounds/push.ogg"/>
      <open area="43,7,1,5"/>
      <open area="31,16"/>
      <spawn actor="summon-imp" marker="mark-2"/>
    </trigger>
    <trigger on="enter" area="14,13,17,12" if="red-key"><spawn actor="summon-imp" marker="mark-4"/></trigger>
    <trigger on="enter" area="15,3,15,3"><spawn actor="summon-imp" marker="mark-3"/></trigger>
  </map>

  <!-- New: darkness and fog, skulls, and levers. -->
  <map name="ossuary" title="The Ossuary" episode="2" level="2" image="maps/ossuary.png | maps/ossuary-actors.png"
       sky="textures/sky-night.png" ambient="#586078" fog="#182038" fog-distance="19"
       music="music/crypt.ogg" par="270" tally="after-ossuary">
    <spawn actor="hero" at="3.5,40.5" angle="0"/>
    <message text="The Ossuary"/>
    <give what="health" amount="40" below="60"/>
    <!-- The graves give up their imps. -->
    <trigger on="enter" area="7,33,11,11"><spawn actor="summon-imp" marker="mark-6"/></trigger>
    <trigger on="enter" area="14,33,4,11"><spawn actor="summon-imp" marker="mark-1"/></trigger>
    <trigger on="enter" area="23,31,3,1"><spawn actor="summon-skull" marker="mark-4"/></trigger>

    <!-- The prison's lever frees the blue key, and everything else that was locked up. -->
    <trigger on="use" area="1,21">
      <open tile="gate" area="1,16,18,14"/>
      <message text="Every cell opens."/>
    </trigger>
    <trigger on="pickup" actor="blue-key"><spawn actor="summon-skull" marker="mark-5"/></trigger>
    <!-- The charnel house's lever raises the north gate, and puts the candles out. -->
    <trigger on="use" area="40,12">
      <open tile="gate"/>
      <remove actor="votive"/>
      <spawn actor="summon-skull" marker="mark-2" count="2"/>
      <message text="A gate rises by the fountain. Something blows out the candles."/>
    </trigger>
    <trigger on="enter" area="22,15,5,2" if="blue-key">
      <spawn actor="summon-demon" marker="mark-3"/>
    </trigger>
  </map>
  <actor name="votive" color="#ffe0e0" like="candles"/>

  <!-- New: warlocks, the launcher, and a fight behind locked doors. -->
  <map name="library" title="The Library" episode="2" level="3" image="maps/library.png | maps/library-actors.png"
       sky="textures/sky-night.png" ambient="#686068" fog="#140c10" fog-distance="26"
       music="music/gate.ogg" par="330" tally="after-library">
    <spawn actor="hero" at="23.5,37.5" angle="90"/>
    <message text="The Library"/>
    <give what="health" amount="40" below="60"/>
    <trigger on="enter" area="22,32,3,1"><message text="Step aside from a fireball."/></trigger>

    <trigger on="pickup" actor="yellow-key">
      <open area="17,24"/>
      <spawn actor="summon-skull" marker="mark-1"/>
      <spawn actor="summon-demon" marker="mark-2"/>
    </trigger>
    <trigger on="enter" area="26,24,3,5" if="yellow-key"><spawn actor="summon-warlock" marker="mark-3"/></trigger>
    <trigger on="use" area="47,40">
      <open area="37,17"/>
      <open area="27,35"/>
      <message text="A gate rises at the garden's north end."/>
    </trigger>
    <trigger on="pickup" actor="red-key"><spawn actor="summon-skull" marker="mark-4" count="2"/></trigger>

    <!-- Playing the organ locks the door, and calls three waves before the way out opens. -->
    <trigger on="enter" area="18,17,11,3"><message text="The organ waits for a player: {press use}."/></trigger>
    <trigger on="counter" counter="organ-played">
      <close area="23,20" lock="true"/>
      <music sound="battle"/>
      <message text="The congregation arrives."/>
      <spawn actor="summon-imp" marker="mark-5" count="2"/>
    </trigger>
    <trigger on="timer" time="9" if="organ-played">
      <spawn actor="summon-demon" marker="mark-6"/>
      <spawn actor="summon-skull" marker="mark-5"/>
    </trigger>
    <trigger on="timer" time="18" if="organ-played">
      <spawn actor="summon-warlock" marker="mark-6"/>
      <spawn actor="summon-imp" marker="mark-5"/>
    </trigger>
    <trigger on="timer" time="30" if="organ-played">
      <open area="23,20"/>
      <open area="23,4"/>
      <music/>
      <message text="A gate rises behind the organ."/>
    </trigger>
  </map>

  <!-- New: lava, and a map that changes. -->
  <map name="foundry" title="The Foundry" episode="2" level="4" image="maps/foundry.png | maps/foundry-actors.png"
       sky="textures/sky-fire.png" ambient="#685858" fog="#301008" fog-distance="30"
       music="music/forge.ogg" par="330" tally="after-foundry">
    <spawn actor="hero" at="24.5,38.5" angle="90"/>
    <message text="The Foundry"/>
    <give what="health" amount="40" below="60"/>

    <trigger on="use" area="6,5">
      <change area="23,25,3,3" to="cinders"/>
      <open area="13,14"/>
      <spawn actor="summon-skull" marker="mark-1" count="2"/>
      <message text="The west sluice shuts. Part of the lake cools."/>
    </trigger>
    <trigger on="pickup" actor="blue-key"><spawn actor="summon-warlock" marker="mark-3"/></trigger>
    <trigger on="use" area="42,5">
      <change area="23,23,3,2" to="cinders"/>
      <open area="24,28"/>
      <open area="35,14"/>
      <spawn actor="summon-skull" marker="mark-2" count="2"/>
      <spawn actor="summon-warlock" marker="mark-6"/>
      <message text="The east sluice shuts. The lake's south gate rises."/>
    </trigger>
    <trigger on="pickup" actor="red-key">
      <change area="23,15,3,2" to="cinders"/>
      <open area="24,14"/>
      <spawn actor="summon-demon" marker="mark-4"/>
      <spawn actor="summon-warlock" marker="mark-3"/>
      <spawn actor="summon-warlock" marker="mark-5"/>
    </trigger>
  </map>

  <!-- New: teleporters, trials in any order, and the Tyrant. -->
  <map name="rift" title="The Rift" episode="2" level="5" image="maps/rift.png | maps/rift-actors.png"
       sky="textures/sky-fire.png" ambient="#706870" fog="#1c0820" fog-distance="30"
       music="music/crypt.ogg" par="360" tally="after-rift" last="true">
    <spawn actor="hero" at="24.5,37.5" angle="90"/>
    <message text="The Rift"/>
    <give what="health" amount="40" below="60"/>
    <trigger on="enter" area="23,33,3,1"><message text="Three seals, three keys. Step on a blue circle."/></trigger>

    <!-- To the hall of columns, the ring of fire and the maze; and back from each. -->
    <trigger on="enter" area="18,28" times="0"><teleport at="6.5,35.5" angle="90"/></trigger>
    <trigger on="enter" area="30,28" times="0"><teleport at="42.5,34.5" angle="90"/></trigger>
    <trigger on="enter" area="18,31" times="0"><teleport at="17.5,47.5" angle="270"/></trigger>
    <trigger on="enter" area="6,37" times="0"><teleport at="24.5,31.5" angle="90"/></trigger>
    <trigger on="enter" area="42,36" times="0"><teleport at="24.5,31.5" angle="90"/></trigger>
    <trigger on="enter" area="15,47" times="0"><teleport at="24.5,31.5" angle="90"/></trigger>
    <trigger on="enter" area="33,41" times="0"><teleport at="24.5,31.5" angle="90"/></trigger>

    <trigger on="pickup" actor="blue-key">
      <spawn actor="summon-demon" marker="mark-1"/>
      <spawn actor="summon-warlock" marker="mark-2"/>
    </trigger>
    <trigger on="pickup" actor="yellow-key">
      <spawn actor="summon-skull" marker="mark-4" count="2"/>
      <spawn actor="summon-warlock" marker="mark-3"/>
    </trigger>
    <trigger on="pickup" actor="red-key">
      <spawn actor="summon-skull" marker="mark-5"/>
      <spawn actor="summon-demon" marker="mark-6"/>
    </trigger>

    <trigger on="enter" area="12,1,25,17">
      <close area="24,20" lock="true"/>
      <music sound="battle"/>
      <spawn actor="explosion" at="24.5,6.2"/>
      <spawn actor="tyrant" at="24.5,6" angle="270" alert="true"/>
      <give what="tyrant-risen"/>
    </trigger>
    <!-- Whoever slips out under the closing door is fetched back. -->
    <trigger on="enter" area="23,21,3,2" if="tyrant-risen"><teleport at="24.5,17.5" angle="90"/></trigger>
    <!-- Nobody runs dry in the last fight. -->
    <trigger on="timer" time="8" times="0" if="tyrant-risen">
      <spawn actor="gift-of-shells" at="22.5,10.5" limit="1"/>
      <spawn actor="gift-of-health" at="26.5,10.5" limit="1"/>
    </trigger>
    <trigger on="death" actor="tyrant-unbound">
      <hurt actor="skull" amount="100"/>
      <remove actor="fireball"/>
    </trigger>
    <trigger on="death" actor="tyrant-unbound" delay="2.5">
      <spawn actor="explosion" marker="rift"/>
      <play sound="sounds/explosion.ogg"/>
      <remove actor="rift"/>
    </trigger>
    <trigger on="death" actor="tyrant-unbound" delay="4.5"><end/></trigger>
  </map>
</game>
