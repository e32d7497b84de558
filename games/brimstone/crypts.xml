<!-- The Crypts. The ground storey is all below ground: the graveyard is storey 1, and the chapel stands on storey 2.
     The way leads down through a false grave, east under the graveyard, and up a well into the chapel. -->
<game>
  <image name="chapel-stone" file="textures/chapel-stone.png"/>
  <image name="chapel-gable" file="textures/chapel-gable.png" cells="2,1"/>
  <image name="chapel-lancet" file="textures/chapel-lancet.png" cells="2,1"/>
  <image name="chapel-rose" file="textures/chapel-rose.png" cells="4,1"/>

  <!-- Below ground, all reaches up to the underside of the graveyard. -->
  <tile name="crypt-wall" color="#404822" wall="chapel-stone" top-z="3.75"/>
  <tile name="bone-wall" color="#a09022" like="crypt-wall" wall="textures/bone-wall.png"/>
  <tile name="skull-shelves" color="#807022" like="crypt-wall" wall="textures/slate-ossuary.png"/>
  <tile name="crypt-seal" color="#906022" like="crypt-wall" wall="textures/slate-prisoner.png"/>
  <tile name="crypt-passage" color="#c0c022" floor="textures/floor-flags.png" ceiling="textures/ceiling-slate.png" riser="chapel-stone"
        floor-z="1" ceiling-z="2" top-z="3.75"/>
  <tile name="crypt-hall" color="#d0d022" like="crypt-passage" ceiling-z="3.25"/>
  <tile name="crypt-stairwell" color="#d0e022" like="crypt-passage" ceiling-z="6" top-z="6.25" top="chapel-stone"/>
  <tile name="burial-vault" color="#e0c022" like="crypt-passage" floor-z="2" ceiling-z="3.5"/>
  <tile name="crypt-niche" color="#e0a022" like="crypt-passage" lintel="textures/bone-wall.png" floor-z="1.25" ceiling-z="2"/>
  <tile name="crypt-tomb" color="#e0b022" like="crypt-passage" floor="chapel-stone" riser="textures/tomb-side.png" floor-z="1.33"/>
  <tile name="crypt-screen" color="#708022" like="crypt-passage" shape="thin" wall="textures/chapel-arch.png"/>
  <tile name="crypt-door" color="#f0e022" like="yellow-door" axis="north-south" floor="textures/floor-flags.png" ceiling="chapel-stone"
        floor-z="1" ceiling-z="2" top-z="3.75" locked-message="It needs the yellow key, from the grave by the gallows tree."/>
  <tile name="vault-gate" color="#00c022" like="gate" axis="north-south" floor="textures/floor-flags.png" ceiling="chapel-stone"
        floor-z="2" ceiling-z="3" top-z="3.75"/>
  <tile name="bone-pillar" color="#b0a022" like="crypt-hall" shape="column" radius="0.42" wall="textures/bone-wall.png"/>

  <!-- The undercroft's vault steps down from bay to rib to pillar. -->
  <tile name="undercroft-shaft" color="#60f022" floor="textures/floor-cobbles.png" riser="chapel-stone" floor-z="-0.125"
        surface="textures/crypt-water.png" surface-z="0.07" opacity="0.5" pace="0.9"/>
  <tile name="undercroft-bay" color="#30c022" like="undercroft-shaft" ceiling="textures/ceiling-slate.png" ceiling-z="3.25" top-z="3.25"/>
  <tile name="undercroft-rib" color="#30a022" like="undercroft-bay" ceiling="chapel-stone" ceiling-z="2.75"/>
  <tile name="undercroft-pillar" color="#306022" like="undercroft-rib" shape="column" radius="0.3" wall="chapel-stone"
        lintel="textures/tomb-side.png" ceiling-z="2.33"/>
  <tile name="sunken-tomb" color="#80b022" like="undercroft-bay" floor="chapel-stone" riser="textures/tomb-side.png" lintel="chapel-stone" floor-z="0"/>
  <tile name="crypt-lever" color="#40e022" like="slate-lever" top="chapel-stone" becomes="crypt-lever-pulled"/>
  <tile name="crypt-lever-pulled" like="slate-lever-pulled" top="chapel-stone"/>

  <tile name="charnel-pool" color="#90ff22" floor="textures/bone-wall.png" floor-z="-1.5" surface="#50e070" surface-z="-1.35" opacity="0.45" glows="true"/>
  <tile name="charnel-pillar" color="#909022" like="charnel-pool" shape="column" radius="0.24" wall="chapel-stone" top-z="6.75" glows="false"/>
  <tile name="charnel-niche" color="#789022" like="crypt-screen" top-z="2.75"/>
  <tile name="charnel-gallery" color="#c0b022" like="crypt-passage" top-z="2.75"/>
  <tile name="hanging-step" color="#f0d022" floor="textures/floor-flags.png" riser="chapel-stone" thickness="0.35"/>

  <!-- The graveyard. -->
  <tile name="grave-turf" color="#408022" floor="textures/grave-turf.png" riser="textures/floor-cobbles.png"/>
  <tile name="grave-terrace" color="#509022" like="grave-turf" floor-z="1"/>
  <tile name="grave-dell" color="#307022" like="grave-turf" thickness="0.75"/>
  <tile name="grave-bank" color="#384822" wall="textures/slate-mossy.png" top-z="3"/>
  <tile name="false-grave" color="#c08022" floor="textures/floor-bloody.png" riser="textures/tomb-side.png" floor-z="1" thickness="0.2"/>
  <tile name="grave-path" color="#b0b022" floor="textures/floor-flags.png" riser="chapel-stone"/>
  <tile name="grave-railings" color="#607022" like="grave-dell" shape="thin" wall="textures/railings.png"/>
  <tile name="chest-tomb" color="#a0b022" floor="chapel-stone" riser="textures/tomb-side.png" floor-z="0.33"/>
  <tile name="terrace-tomb" color="#a0c022" like="chest-tomb" floor-z="1.33"/>
  <tile name="mausoleum" color="#505822" wall="chapel-stone" top-z="2.25"/>
  <tile name="mausoleum-floor" color="#d0b022" like="grave-path" ceiling="chapel-stone" floor-z="1" ceiling-z="2" top-z="2.25"/>
  <tile name="mausoleum-column" color="#908822" like="mausoleum-floor" shape="column" radius="0.16" wall="chapel-stone"/>
  <tile name="mausoleum-gate" color="#00b022" like="mausoleum-floor" shape="door" wall="textures/grate.png" remote="true"
        locked-message="It is barred on the other side."/>
  <tile name="chapel-window" color="#788822" like="mausoleum-floor" shape="thin" wall="textures/chapel-arch.png"/>
  <tile name="lych-post" color="#704022" like="grave-path" shape="column" radius="0.13" wall="textures/floor-boards.png" floor-z="2" top-z="3.5"/>
  <tile name="lych-roof" color="#805022" floor="textures/floor-boards.png" underside="textures/ceiling-beams.png" floor-z="0.65" thickness="0.15"/>

  <!-- The chapel. -->
  <tile name="chapel-wall" color="#585822" wall="chapel-stone" top-z="3"/>
  <tile name="chapel-course" color="#686822" wall="chapel-stone"/>
  <tile name="chapel-pier" color="#787822" like="grave-path" floor-z="1.75"/>
  <tile name="belfry-louvre" color="#78a822" like="chapel-window" floor-z="0.4" ceiling-z="1.4" top-z="1.6"/>
  <tile name="chapel-pillar" color="#887822" like="grave-path" shape="column" radius="0.3" wall="chapel-stone" top-z="3"/>
  <tile name="chapel-arcade" color="#789822" like="grave-path" shape="thin" wall="textures/chapel-arch.png" axis="east-west" thickness="0.25"/>
  <tile name="chapel-gable-north" color="#986822" like="grave-path" shape="thin" wall="chapel-gable:0" axis="north-south"/>
  <tile name="chapel-gable-south" color="#987822" like="chapel-gable-north" wall="chapel-gable:1"/>
  <tile name="pediment-north" color="#a86822" like="chapel-gable-north" floor-z="-0.75" top-z="0.25"/>
  <tile name="pediment-south" color="#a87822" like="pediment-north" wall="chapel-gable:1"/>
  <tile name="chapel-glass-head" color="#ff9022" wall="chapel-lancet:0" top="chapel-stone" glows="true"/>
  <tile name="chapel-glass" color="#ff8022" like="chapel-glass-head" wall="chapel-lancet:1"/>
  <tile name="chapel-rose-1" color="#ff4022" like="chapel-glass" wall="chapel-rose:0" east="chapel-rose:1"/>
  <tile name="chapel-rose-2" color="#ff4822" like="chapel-glass" wall="chapel-rose:1" east="chapel-rose:0"/>
  <tile name="chapel-rose-3" color="#ff5022" like="chapel-glass" wall="chapel-rose:2" east="chapel-rose:3"/>
  <tile name="chapel-rose-4" color="#ff5822" like="chapel-glass" wall="chapel-rose:3" east="chapel-rose:2"/>
  <tile name="chancel-door" color="#106022" like="blue-door" axis="north-south" floor="textures/floor-marble.png" ceiling="chapel-stone"
        floor-z="0.25" ceiling-z="1.25" top-z="3" locked-message="It needs the blue key, from the belfry."/>
  <tile name="chancel" color="#c09022" like="grave-path" floor="textures/floor-marble.png" floor-z="0.25"/>
  <tile name="chancel-stair" color="#d09022" like="boards" riser="chapel-stone" ceiling-z="3"/>
  <tile name="chancel-shelves" color="#785022" like="bookshelf" top-z="3"/>
  <tile name="chancel-exit" color="#00ff22" like="exit" top-z="3"/>
  <tile name="pediment-north-upstairs" color="#a8682a" like="pediment-north" thickness="0"/>
  <tile name="pediment-south-upstairs" color="#a8782a" like="pediment-south" thickness="0"/>

  <!-- These wait their turn, whatever they hear from other storeys. -->
  <actor name="crypt-imp" like="imp"><ai hearing="3" memory="4" idle="wander" roam="3"/></actor>
  <actor name="crypt-demon" like="demon"><ai hearing="3" memory="4" idle="wander" roam="3"/></actor>
  <actor name="crypt-skull" like="skull"><ai hearing="3" sight="9"/></actor>
  <actor name="crypt-sentry" like="sentry"><ai hearing="3" sight="9" memory="2"/></actor>

  <actor name="grave-cross" like="tombstone" sprite="sprites/grave-cross.png" height="0.62" radius="0.1"/>
  <actor name="grave-angel" like="tombstone" sprite="sprites/grave-angel.png" height="1.25"/>
  <actor name="grave-yew" like="tombstone" sprite="sprites/grave-yew.png" height="3" radius="0.25"/>
  <actor name="great-gallows" like="gallows-tree" height="4.6" glows="false"/>
  <actor name="chapel-spire" sprite="sprites/chapel-spire.png" height="3.6" width="2.2"/>
  <actor name="chapel-pinnacle" sprite="sprites/chapel-spire.png" height="1.7"/>
  <actor name="chapel-bell" sprite="sprites/chapel-bell.png" height="1.1" z="0.9">
    <light radius="5" color="#ffb060" brightness="1.3" z="0"/>
  </actor>
  <actor name="charnel-cage" like="cage" height="1.3" z="6"/>
  <actor name="lych-lantern" like="lantern" z="1.16"><light radius="4" color="#ffb060" brightness="0.6"/></actor>
  <image name="corpse-light" file="sprites/corpse-light.png" cells="4,1"/>
  <actor name="corpse-light" sprite="corpse-light" frame-time="0.12" height="0.3" z="0.3" glows="true">
    <light radius="4" color="#50ff78" brightness="0.9"/>
  </actor>
  <!-- It hangs in the mouth of an open grave, and the moon shines down past it. -->
  <actor name="grave-light" like="corpse-light" height="0.45" z="4.3"><light radius="3" color="#30ff50" brightness="1.7"/></actor>
  <actor name="crypt-candles" like="candles"><light radius="5.5" color="#ffa848" brightness="1.15"/></actor>
  <actor name="grave-moonlight"><light radius="18" color="#88b0ff" brightness="0.7" z="5"/></actor>
  <actor name="high-moonlight"><light radius="30" color="#98b8ff" brightness="1" z="8"/></actor>
  <actor name="moon-shaft"><light radius="3.2" color="#a8c8ff" brightness="1.5" z="1"/></actor>
  <actor name="charnel-glow"><light radius="8" color="#58ff80" brightness="0.55" z="2"/></actor>
  <actor name="grave-goods" like="chest">
    <pickup sound="sounds/pickup-treasure.ogg"><give what="secrets"/><give what="treasure"/><give what="score" amount="1000"/></pickup>
    <light radius="2" color="#ffd060"/>
  </actor>

  <screen name="after-crypts" like="tally" title="The Crypts">
    <text at="192,198" align="centre" text="I buried them deeper than that. Upstairs, a page turns."/>
  </screen>

  <map name="crypts" title="The Crypts" episode="1" level="2" image="maps/crypts.png" pitch="55"
       sky="textures/sky-night.png" outside="textures/grave-turf.png" outside-z="4" ambient="#586078" fog="#181838" fog-distance="110"
       music="music/crypt.ogg" par="270" tally="after-crypts">
    <storey image="maps/crypts-1.png" z="4"/>
    <storey image="maps/crypts-2.png" z="7"/>
    <storey image="maps/crypts-3.png" z="10" thickness="0"/>
    <storey image="maps/crypts-4.png" z="11" thickness="0"/>
    <storey image="maps/crypts-5.png" z="12" thickness="0"/>
    <spawn actor="hero" at="3.6,16" storey="1"/>
    <message text="The Crypts"/>
    <give what="health" amount="40" below="60"/>

    <!-- The graves give up their imps. -->
    <trigger on="enter" area="9,1,15,30" storey="1"><spawn actor="summon-imp" marker="mark-1"/></trigger>

    <!-- The key is bait. Its grave falls into a vault, whose walls then sink. -->
    <trigger on="pickup" actor="yellow-key">
      <play sound="sounds/push.ogg"/>
      <move tile="false-grave" floor-z="-1.8" speed="6" damage="100"/>
      <message text="Not one of mine. Mine hold."/>
    </trigger>
    <trigger on="pickup" actor="yellow-key" delay="1.2"><move tile="crypt-seal" top-z="2" speed="1.5"/></trigger>
    <trigger on="pickup" actor="yellow-key" delay="8"><open tile="vault-gate"/></trigger>
    <trigger on="enter" area="10,3,1,2"><open area="14,5,2,1" storey="1"/></trigger>

    <!-- One flight of tombs leads to the second lever, and the other to the door. -->
    <trigger on="enter" area="9,13,2,6"><message text="Tombs lie under the water. Look for a lever."/></trigger>
    <trigger on="use" area="15,20">
      <play sound="sounds/push.ogg"/>
      <move area="14,12,2,1" floor-z="0.1" speed="0.1"/>
      <move area="14,11,2,1" floor-z="0.325" speed="0.2"/>
      <move area="14,10,2,1" floor-z="0.55" speed="0.3"/>
      <move area="14,9,2,1" floor-z="0.775" speed="0.4"/>
      <spawn actor="summon-skull" marker="mark-2"/>
      <message text="Behind you, the tombs rise."/>
    </trigger>
    <trigger on="use" area="18,5">
      <play sound="sounds/push.ogg"/>
      <move area="18,15,1,2" floor-z="0.1" speed="0.1"/>
      <move area="19,15,1,2" floor-z="0.325" speed="0.2"/>
      <move area="20,15,1,2" floor-z="0.55" speed="0.3"/>
      <move area="21,15,1,2" floor-z="0.775" speed="0.4"/>
      <spawn actor="summon-imp" marker="mark-3"/>
      <message text="More tombs rise, by the yellow door."/>
    </trigger>

    <!-- The head of the well opens the way back to the graveyard, and the belfry's key calls up what is left there. -->
    <trigger on="enter" area="33,19,3,1" storey="1">
      <open area="27,15,1,2" storey="2"/>
      <open area="22,27,2,1" storey="1"/>
      <spawn actor="summon-demon" marker="mark-4"/>
      <spawn actor="summon-warlock" at="42.5,15.5" storey="2"/>
    </trigger>
    <trigger on="pickup" actor="blue-key">
      <spawn actor="summon-imp" marker="mark-5"/>
      <spawn actor="summon-skull" marker="mark-6"/>
      <spawn actor="summon-warlock" at="31.5,21.5" storey="2"/>
      <message text="The parish comes to church."/>
    </trigger>

    <!-- Below ground. -->
    <heights area="16,24,2,2" floor-z="2"/>
    <heights area="12,24,1,2" floor-z="2"/>
    <heights area="8,24,1,2" floor-z="1.2"/>
    <heights area="9,24,1,2" floor-z="1.4"/>
    <heights area="10,24,1,2" floor-z="1.6"/>
    <heights area="11,24,1,2" floor-z="1.8"/>
    <heights area="4,14,3,4" ceiling-z="2.75"/>
    <heights area="11,15,1,2" floor-z="0.775"/>
    <heights area="12,15,1,2" floor-z="0.55"/>
    <heights area="13,15,1,2" floor-z="0.325"/>
    <heights area="14,15,1,2" floor-z="0.1"/>
    <heights area="18,5" top-z="2"/>
    <heights area="21,19" floor-z="-0.35"/>
    <heights area="21,25" floor-z="-0.35"/>
    <heights area="21,20" floor-z="-0.6"/>
    <heights area="21,24" floor-z="-0.6"/>
    <heights area="21,21,1,3" floor-z="-0.85"/>
    <heights area="21,22" ceiling-z="-0.05"/>
    <heights area="21,21" ceiling-z="1.25"/>
    <heights area="21,23,1,3" ceiling-z="1.25"/>
    <heights area="21,26,3,3" ceiling-z="1.25"/>
    <heights area="31,15,2,2" floor-z="1"/>
    <heights area="32,12" floor-z="1.75"/>
    <heights area="32,13" floor-z="1.5"/>
    <heights area="32,14" floor-z="1.25"/>
    <heights area="39,12" floor-z="3.5"/>
    <heights area="33,12" floor-z="2"/>
    <heights area="34,12" floor-z="2.25"/>
    <heights area="35,12" floor-z="2.5"/>
    <heights area="36,12" floor-z="2.75"/>
    <heights area="37,12" floor-z="3"/>
    <heights area="38,12" floor-z="3.25"/>
    <heights area="32,19" floor-z="0.25"/>
    <heights area="32,17" floor-z="0.75"/>
    <heights area="32,18" floor-z="0.5"/>
    <heights area="39,19" floor-z="-1.5"/>
    <heights area="33,19" floor-z="0"/>
    <heights area="34,19" floor-z="-0.25"/>
    <heights area="35,19" floor-z="-0.5"/>
    <heights area="36,19" floor-z="-0.75"/>
    <heights area="37,19" floor-z="-1"/>
    <heights area="38,19" floor-z="-1.25"/>
    <heights area="4,3,2,10" ceiling-z="3.75"/>
    <heights area="4,3,2,3" floor-z="2.75"/>
    <heights area="4,6,2,1" floor-z="2.5"/>
    <heights area="4,7,2,1" floor-z="2.25"/>
    <heights area="4,8,2,1" floor-z="2"/>
    <heights area="4,9,2,1" floor-z="1.75"/>
    <heights area="4,10,2,1" floor-z="1.5"/>
    <heights area="4,11,2,1" floor-z="1.25"/>
    <heights area="14,3,2,2" floor-z="5"/>
    <heights area="6,3,1,2" floor-z="3"/>
    <heights area="7,3,1,2" floor-z="3.25"/>
    <heights area="8,3,1,2" floor-z="3.5"/>
    <heights area="9,3,1,2" floor-z="3.75"/>
    <heights area="10,3,1,2" floor-z="4"/>
    <heights area="11,3,1,2" floor-z="4.25"/>
    <heights area="12,3,1,2" floor-z="4.5"/>
    <heights area="13,3,1,2" floor-z="4.75"/>
    <spawn actor="imp" at="15.5,29.5"/>
    <spawn actor="imp" at="18.5,29.5"/>
    <spawn actor="imp" at="12.5,22.5"/>
    <spawn actor="imp" at="12.5,27.5"/>
    <spawn actor="extra-demon" at="19.5,23.5"/>
    <spawn actor="crypt-candles" at="14.5,23.5"/>
    <spawn actor="crypt-candles" at="19.5,27.5"/>
    <spawn actor="crypt-candles" at="19.5,22.5"/>
    <spawn actor="crypt-candles" at="14.5,26.5"/>
    <spawn actor="crypt-candles" at="7.5,25.5"/>
    <spawn actor="crypt-candles" at="6.5,14.5"/>
    <spawn actor="crypt-candles" at="1.5,24.5"/>
    <spawn actor="crypt-candles" at="1.5,26.5"/>
    <spawn actor="crypt-candles" at="3.5,20.5"/>
    <spawn actor="crypt-candles" at="2.5,14.5"/>
    <spawn actor="crypt-candles" at="2.5,17.5"/>
    <spawn actor="crypt-candles" at="14.5,20.5"/>
    <spawn actor="crypt-candles" at="17.5,6.5"/>
    <spawn actor="crypt-candles" at="12.5,6.5"/>
    <spawn actor="crypt-candles" at="22.5,13.5"/>
    <spawn actor="crypt-candles" at="22.5,18.5"/>
    <spawn actor="crypt-candles" at="26.5,14.5"/>
    <spawn actor="crypt-candles" at="28.5,17.5"/>
    <spawn actor="crypt-candles" at="4.5,8.5"/>
    <spawn actor="crypt-candles" at="32.5,12.5"/>
    <spawn actor="crypt-candles" at="37.5,12.5"/>
    <spawn actor="corpse-light" at="9.5,24.5"/>
    <spawn actor="corpse-light" at="5.5,29.5"/>
    <spawn actor="corpse-light" at="8.5,3.5"/>
    <spawn actor="corpse-light" at="12.5,4.5"/>
    <spawn actor="corpse-light" at="23.5,27.5"/>
    <spawn actor="moon-shaft" at="14.5,13.5"/>
    <spawn actor="moon-shaft" at="15.5,18.5"/>
    <spawn actor="moon-shaft" at="17.5,12.5"/>
    <spawn actor="moon-shaft" at="21.5,18.5"/>
    <spawn actor="moon-shaft" at="20.5,10.5"/>
    <spawn actor="grave-light" at="15,13.5"/>
    <spawn actor="grave-light" at="15,18.5"/>
    <spawn actor="grave-light" at="18,13"/>
    <spawn actor="grave-light" at="20.4,18.5"/>
    <spawn actor="grave-light" at="21,10.5"/>
    <spawn actor="charnel-glow" at="35.5,15.5"/>
    <spawn actor="charnel-glow" at="36.5,16.5"/>
    <spawn actor="charnel-glow" at="37.5,15.5"/>
    <spawn actor="charnel-glow" at="13.5,19.5"/>
    <spawn actor="bones" at="18.5,22.5"/>
    <spawn actor="bones" at="2.5,22.5"/>
    <spawn actor="bones" at="7.5,28.5"/>
    <spawn actor="bones" at="6.5,20.5"/>
    <spawn actor="bones" at="26.5,17.5"/>
    <spawn actor="bones" at="28.5,14.5"/>
    <spawn actor="bones" at="21.5,6.5"/>
    <spawn actor="shells" at="19.5,24.5"/>
    <spawn actor="shells" at="10.5,24.5"/>
    <spawn actor="shells" at="2.5,28.5"/>
    <spawn actor="shells" at="7.5,16.5"/>
    <spawn actor="shells" at="15.5,19.5"/>
    <spawn actor="shells" at="18.5,13.5"/>
    <spawn actor="shells" at="17.5,7.5"/>
    <spawn actor="shells" at="30.5,15.5"/>
    <spawn actor="potion" at="14.5,27.5"/>
    <spawn actor="potion" at="7.5,22.5"/>
    <spawn actor="potion" at="3.5,18.5"/>
    <spawn actor="potion" at="10.5,13.5"/>
    <spawn actor="potion-case" at="11.5,7.5"/>
    <spawn actor="potion-case" at="23.5,14.5"/>
    <spawn actor="potion-case" at="32.5,14.5"/>
    <spawn actor="potion-case" at="39.5,12.5"/>
    <spawn actor="potion-case" at="17.5,14.5"/>
    <spawn actor="bolts" at="15.5,22.5"/>
    <spawn actor="bolts" at="4.5,20.5"/>
    <spawn actor="bolts" at="9.5,15.5"/>
    <spawn actor="bolts" at="15.5,7.5"/>
    <spawn actor="bolts" at="21.5,7.5"/>
    <spawn actor="bolts" at="25.5,15.5"/>
    <spawn actor="cuirass" at="4.5,25.5"/>
    <spawn actor="cuirass" at="37.5,17.5"/>
    <spawn actor="coins" at="21.5,19.5"/>
    <spawn actor="coins" at="21.5,21.5"/>
    <spawn actor="coins" at="22.5,9.5"/>
    <spawn actor="idol" at="34.5,14.5"/>
    <spawn actor="charnel-cage" at="35.5,14.5"/>
    <spawn actor="charnel-cage" at="37.5,17.5"/>
    <spawn actor="grave-goods" at="22.5,28.5"/>
    <spawn actor="demon" at="4.5,23.5"/>
    <spawn actor="demon" at="3.5,26.5"/>
    <spawn actor="crypt-demon" at="17.5,15.5"/>
    <spawn actor="crypt-demon" at="12.5,10.5"/>
    <spawn actor="crypt-demon" at="36.5,14.5"/>
    <spawn actor="skull" at="5.5,28.5"/>
    <spawn actor="skull" at="20.5,10.5"/>
    <spawn actor="crypt-skull" at="14.5,13.5"/>
    <spawn actor="crypt-skull" at="4.5,14.5"/>
    <spawn actor="crypt-skull" at="35.5,17.5"/>
    <spawn actor="crypt-skull" at="37.5,15.5"/>
    <spawn actor="crypt-skull" at="34.5,16.5"/>
    <spawn actor="crypt-imp" at="17.5,19.5"/>
    <spawn actor="crypt-imp" at="12.5,12.5"/>
    <spawn actor="imp" at="29.5,15.5"/>
    <spawn actor="extra-skull" at="5.5,17.5"/>
    <spawn actor="extra-skull" at="36.5,17.5"/>
    <spawn actor="corpse-light" at="21.5,14.5"/>
    <spawn actor="sentry" at="23.5,16.5"/>
    <spawn actor="sentry" at="38.5,12.5"/>
    <spawn actor="mark-2" at="12.5,9.5"/>
    <spawn actor="mark-2" at="21.5,9.5"/>
    <spawn actor="mark-3" at="12.5,19.5"/>
    <spawn actor="mark-3" at="18.5,18.5"/>
    <spawn actor="mark-3" at="21.5,13.5"/>

    <!-- The graveyard. -->
    <heights area="21,23,1,3" storey="1" top-z="2.75"/>
    <heights area="1,11,4,10" storey="1" floor-z="2"/>
    <heights area="5,15,1,2" storey="1" floor-z="1.75"/>
    <heights area="6,15,1,2" storey="1" floor-z="1.5"/>
    <heights area="7,15,1,2" storey="1" floor-z="1.25"/>
    <heights area="8,15,1,2" storey="1" floor-z="1"/>
    <heights area="9,15,1,2" storey="1" floor-z="0.75"/>
    <heights area="10,15,1,2" storey="1" floor-z="0.5"/>
    <heights area="11,15,1,2" storey="1" floor-z="0.25"/>
    <heights area="15,7,2,1" storey="1" floor-z="0.75"/>
    <heights area="15,8,2,1" storey="1" floor-z="0.5"/>
    <heights area="15,9,2,1" storey="1" floor-z="0.25"/>
    <heights area="19,20,2,1" storey="1" floor-z="0.25"/>
    <heights area="19,21,2,1" storey="1" floor-z="0.5"/>
    <heights area="19,22,2,1" storey="1" floor-z="0.75"/>
    <heights area="22,18,2,1" storey="1" floor-z="3"/>
    <heights area="22,19,2,1" storey="1" floor-z="2.778"/>
    <heights area="22,20,2,1" storey="1" floor-z="2.556"/>
    <heights area="22,21,2,1" storey="1" floor-z="2.333"/>
    <heights area="22,22,2,1" storey="1" floor-z="2.111"/>
    <heights area="22,23,2,1" storey="1" floor-z="1.889"/>
    <heights area="22,24,2,1" storey="1" floor-z="1.667"/>
    <heights area="22,25,2,1" storey="1" floor-z="1.444"/>
    <heights area="22,26,2,1" storey="1" floor-z="1.222"/>
    <heights area="23,3" storey="1" top-z="2"/>
    <heights area="23,7" storey="1" top-z="2"/>
    <heights area="23,11" storey="1" top-z="2"/>
    <heights area="19,2" storey="1" floor-z="1.67"/>
    <heights area="17,3" storey="1" floor-z="2"/>
    <heights area="39,13" storey="1" floor-z="-0.25"/>
    <heights area="39,19" storey="1" floor-z="1.25"/>
    <heights area="39,15" storey="1" floor-z="0.25"/>
    <heights area="39,16" storey="1" floor-z="0.5"/>
    <heights area="39,17" storey="1" floor-z="0.75"/>
    <heights area="39,18" storey="1" floor-z="1"/>
    <heights area="33,19" storey="1" floor-z="2.75"/>
    <heights area="34,19" storey="1" floor-z="2.5"/>
    <heights area="35,19" storey="1" floor-z="2.25"/>
    <heights area="36,19" storey="1" floor-z="2"/>
    <heights area="37,19" storey="1" floor-z="1.75"/>
    <heights area="38,19" storey="1" floor-z="1.5"/>
    <heights area="29,14,1,4" storey="1" top-z="3"/>
    <heights area="42,14,1,4" storey="1" top-z="3"/>
    <heights area="34,9,4,1" storey="1" top-z="3"/>
    <spawn actor="corpse-light" at="13.5,6.5" storey="1"/>
    <spawn actor="brazier" at="2.5,11.5" storey="1"/>
    <spawn actor="brazier" at="2.5,20.5" storey="1"/>
    <spawn actor="lych-lantern" at="3.5,14.5" storey="1"/>
    <spawn actor="lych-lantern" at="3.5,17.5" storey="1"/>
    <spawn actor="great-gallows" at="14.5,21.2" storey="1"/>
    <spawn actor="yellow-key" at="17,25" storey="1"/>
    <spawn actor="crypt-candles" at="18.5,23.5" storey="1"/>
    <spawn actor="crypt-candles" at="15.5,26.5" storey="1"/>
    <spawn actor="crypt-candles" at="20.5,7.5" storey="1"/>
    <spawn actor="crypt-candles" at="12.5,8.5" storey="1"/>
    <spawn actor="crypt-candles" at="10.5,27.5" storey="1"/>
    <spawn actor="crypt-candles" at="23.5,15.5" storey="1"/>
    <spawn actor="crypt-candles" at="23.5,26.5" storey="1"/>
    <spawn actor="grave-angel" at="12.5,14.5" storey="1"/>
    <spawn actor="grave-angel" at="12.5,17.5" storey="1"/>
    <spawn actor="grave-angel" at="17.5,27.5" storey="1"/>
    <spawn actor="grave-moonlight" at="8.5,18.5" storey="1"/>
    <spawn actor="grave-moonlight" at="15.5,27.5" storey="1"/>
    <spawn actor="grave-moonlight" at="4.5,7.5" storey="1"/>
    <spawn actor="high-moonlight" at="18.5,16.5" storey="1"/>
    <spawn actor="grave-yew" at="2.5,9.5" storey="1"/>
    <spawn actor="grave-yew" at="2.5,22.5" storey="1"/>
    <spawn actor="grave-yew" at="22.5,2.5" storey="1"/>
    <spawn actor="grave-yew" at="17.5,6.5" storey="1"/>
    <spawn actor="grave-yew" at="7.5,29.5" storey="1"/>
    <spawn actor="grave-yew" at="19.5,29.5" storey="1"/>
    <spawn actor="grave-yew" at="6.5,8.5" storey="1"/>
    <spawn actor="grave-yew" at="22.5,5.5" storey="1"/>
    <spawn actor="grave-yew" at="13.5,30.5" storey="1"/>
    <spawn actor="tombstone" at="7.5,14.5" storey="1"/>
    <spawn actor="tombstone" at="7.5,17.5" storey="1"/>
    <spawn actor="tombstone" at="9.5,13.5" storey="1"/>
    <spawn actor="tombstone" at="10.5,19.5" storey="1"/>
    <spawn actor="tombstone" at="13.5,12.5" storey="1"/>
    <spawn actor="tombstone" at="15.5,11.5" storey="1"/>
    <spawn actor="tombstone" at="16.5,19.5" storey="1"/>
    <spawn actor="tombstone" at="18.5,18.5" storey="1"/>
    <spawn actor="tombstone" at="19.5,10.5" storey="1"/>
    <spawn actor="tombstone" at="21.5,14.5" storey="1"/>
    <spawn actor="tombstone" at="10.5,21.5" storey="1"/>
    <spawn actor="tombstone" at="12.5,22.5" storey="1"/>
    <spawn actor="tombstone" at="17.5,21.5" storey="1"/>
    <spawn actor="tombstone" at="6.5,22.5" storey="1"/>
    <spawn actor="tombstone" at="7.5,25.5" storey="1"/>
    <spawn actor="tombstone" at="10.5,11.5" storey="1"/>
    <spawn actor="tombstone" at="16.5,30.5" storey="1"/>
    <spawn actor="tombstone" at="18.5,27.5" storey="1"/>
    <spawn actor="grave-cross" at="6.5,13.5" storey="1"/>
    <spawn actor="grave-cross" at="8.5,18.5" storey="1"/>
    <spawn actor="grave-cross" at="10.5,13.5" storey="1"/>
    <spawn actor="grave-cross" at="10.5,17.5" storey="1"/>
    <spawn actor="grave-cross" at="14.5,10.5" storey="1"/>
    <spawn actor="grave-cross" at="16.5,11.5" storey="1"/>
    <spawn actor="grave-cross" at="20.5,12.5" storey="1"/>
    <spawn actor="grave-cross" at="18.5,20.5" storey="1"/>
    <spawn actor="grave-cross" at="11.5,20.5" storey="1"/>
    <spawn actor="grave-cross" at="16.5,22.5" storey="1"/>
    <spawn actor="grave-cross" at="8.5,10.5" storey="1"/>
    <spawn actor="grave-cross" at="15.5,28.5" storey="1"/>
    <spawn actor="grave-cross" at="5.5,27.5" storey="1"/>
    <spawn actor="shotgun" at="13,16" storey="1"/>
    <spawn actor="shells" at="11.5,12.5" storey="1"/>
    <spawn actor="shells" at="18.5,21.5" storey="1"/>
    <spawn actor="bolts" at="7.5,15.5" storey="1"/>
    <spawn actor="bolts" at="10.5,16.5" storey="1"/>
    <spawn actor="bolts" at="19.5,15.5" storey="1"/>
    <spawn actor="bolts" at="39.5,17.5" storey="1"/>
    <spawn actor="potion" at="11.5,18.5" storey="1"/>
    <spawn actor="potion" at="17.5,9.5" storey="1"/>
    <spawn actor="potion-case" at="19.5,24.5" storey="1"/>
    <spawn actor="coins" at="2.5,29.5" storey="1"/>
    <spawn actor="coins" at="2.5,2.5" storey="1"/>
    <spawn actor="coins" at="22.5,12.5" storey="1"/>
    <spawn actor="mark-1" at="16.5,10.5" storey="1"/>
    <spawn actor="mark-1" at="19.5,11.5" storey="1"/>
    <spawn actor="mark-1" at="19.5,19.5" storey="1"/>
    <spawn actor="mark-1" at="21.5,15.5" storey="1"/>
    <spawn actor="mark-6" at="17.5,16.5" storey="1"/>
    <spawn actor="mark-6" at="19.5,14.5" storey="1"/>
    <spawn actor="crypt-demon" at="15.5,29.5" storey="1"/>
    <spawn actor="crypt-imp" at="18.5,29.5" storey="1"/>
    <spawn actor="extra-imp" at="18.5,4.5" storey="1"/>
    <spawn actor="extra-imp" at="6.5,27.5" storey="1"/>
    <spawn actor="crypt-sentry" at="35.5,11.5" storey="1"/>
    <spawn actor="crypt-candles" at="36.5,10.5" storey="1"/>
    <spawn actor="crypt-candles" at="30.5,15.5" storey="1"/>
    <spawn actor="crypt-candles" at="41.5,16.5" storey="1"/>
    <spawn actor="crypt-candles" at="39.5,19.5" storey="1"/>

    <!-- The chapel. -->
    <heights area="26,14" storey="2" top-z="1.75"/>
    <heights area="26,17" storey="2" top-z="1.75"/>
    <heights area="27,15,1,2" storey="2" floor-z="0" ceiling-z="1.75" top-z="3"/>
    <heights area="27,13" storey="2" top-z="3"/>
    <heights area="27,18" storey="2" top-z="3"/>
    <heights area="36,8,2,1" storey="2" top-z="3"/>
    <heights area="39,8,2,1" storey="2" top-z="3"/>
    <heights area="35,23,3,1" storey="2" top-z="1.5"/>
    <heights area="27,23,3,1" storey="2" top-z="2.25"/>
    <heights area="32,23" storey="2" top-z="2.25"/>
    <heights area="35,20" storey="2" top-z="1.1"/>
    <heights area="38,20" storey="2" top-z="1.9"/>
    <heights area="30,9,1,2" storey="2" floor-z="2.75"/>
    <heights area="31,9,1,2" storey="2" floor-z="2.521"/>
    <heights area="32,9,1,2" storey="2" floor-z="2.292"/>
    <heights area="33,9,1,2" storey="2" floor-z="2.063"/>
    <heights area="34,9,1,2" storey="2" floor-z="1.833"/>
    <heights area="35,9,1,2" storey="2" floor-z="1.604"/>
    <heights area="36,9,1,2" storey="2" floor-z="1.375"/>
    <heights area="37,9,1,2" storey="2" floor-z="1.146"/>
    <heights area="38,9,1,2" storey="2" floor-z="0.917"/>
    <heights area="39,9,1,2" storey="2" floor-z="0.688"/>
    <heights area="40,9,1,2" storey="2" floor-z="0.458"/>
    <heights area="41,9,1,2" storey="2" floor-z="0.229"/>
    <heights area="51,15,1,2" storey="2" floor-z="2"/>
    <heights area="45,15,1,2" storey="2" floor-z="0.5"/>
    <heights area="46,15,1,2" storey="2" floor-z="0.75"/>
    <heights area="47,15,1,2" storey="2" floor-z="1"/>
    <heights area="48,15,1,2" storey="2" floor-z="1.25"/>
    <heights area="49,15,1,2" storey="2" floor-z="1.5"/>
    <heights area="50,15,1,2" storey="2" floor-z="1.75"/>
    <heights area="20,7" storey="2" floor-z="-0.5"/>
    <heights area="8,3" storey="2" floor-z="-0.5"/>
    <spawn actor="chapel-pinnacle" at="26.5,19.5" storey="2"/>
    <spawn actor="chapel-pinnacle" at="20.5,7.5" storey="2"/>
    <spawn actor="brazier" at="22.5,13.5" storey="2"/>
    <spawn actor="brazier" at="22.5,17.5" storey="2"/>
    <spawn actor="brazier" at="41.5,13.5" storey="2"/>
    <spawn actor="brazier" at="41.5,18.5" storey="2"/>
    <spawn actor="crypt-candles" at="30.5,13.5" storey="2"/>
    <spawn actor="crypt-candles" at="30.5,18.5" storey="2"/>
    <spawn actor="crypt-candles" at="33.5,22.5" storey="2"/>
    <spawn actor="crypt-candles" at="39.5,22.5" storey="2"/>
    <spawn actor="crypt-candles" at="47.5,15.5" storey="2"/>
    <spawn actor="grave-moonlight" at="36.5,21.5" storey="2"/>
    <spawn actor="grave-moonlight" at="30.5,15.5" storey="2"/>
    <spawn actor="grave-moonlight" at="36.5,4.5" storey="2"/>
    <spawn actor="corpse-light" at="32.5,15.5" storey="2"/>
    <spawn actor="corpse-light" at="39.5,16.5" storey="2"/>
    <spawn actor="bones" at="34.5,20.5" storey="2"/>
    <spawn actor="bones" at="36.5,22.5" storey="2"/>
    <spawn actor="bones" at="38.5,21.5" storey="2"/>
    <spawn actor="bones" at="31.5,12.5" storey="2"/>
    <spawn actor="grave-yew" at="27.5,3.5" storey="2"/>
    <spawn actor="grave-yew" at="31.5,5.5" storey="2"/>
    <spawn actor="grave-yew" at="27.5,27.5" storey="2"/>
    <spawn actor="grave-yew" at="33.5,29.5" storey="2"/>
    <spawn actor="grave-yew" at="37.5,26.5" storey="2"/>
    <spawn actor="grave-angel" at="43.5,14.5" storey="2"/>
    <spawn actor="grave-angel" at="43.5,17.5" storey="2"/>
    <spawn actor="tombstone" at="29.5,25.5" storey="2"/>
    <spawn actor="tombstone" at="31.5,27.5" storey="2"/>
    <spawn actor="tombstone" at="35.5,3.5" storey="2"/>
    <spawn actor="crypt-sentry" at="22.5,15.5" storey="2"/>
    <spawn actor="crypt-imp" at="29.5,22.5" storey="2"/>
    <spawn actor="crypt-imp" at="42.5,21.5" storey="2"/>
    <spawn actor="extra-imp" at="29.5,12.5" storey="2"/>
    <spawn actor="mark-4" at="29.5,15.5" storey="2"/>
    <spawn actor="mark-4" at="42.5,19.5" storey="2"/>
    <spawn actor="mark-5" at="25.5,5.5" storey="2"/>
    <spawn actor="mark-5" at="25.5,21.5" storey="2"/>
    <spawn actor="mark-5" at="25.5,17.5" storey="2"/>
    <spawn actor="shells" at="28.5,21.5" storey="2"/>
    <spawn actor="shells" at="42.5,11.5" storey="2"/>
    <spawn actor="potion-case" at="31.5,19.5" storey="2"/>
    <spawn actor="bolts" at="40.5,12.5" storey="2"/>
    <spawn actor="bolts" at="28.5,19.5" storey="2"/>
    <spawn actor="coins" at="25.5,2.5" storey="2"/>
    <spawn actor="coins" at="42.5,29.5" storey="2"/>
    <spawn actor="grave-goods" at="8.5,3.5" storey="2"/>

    <!-- The belfry and the roofs. -->
    <heights area="26,15,1,2" storey="3" floor-z="-1.25"/>
    <heights area="4,15,1,2" storey="3" floor-z="-2.35"/>
    <heights area="26,15,1,2" storey="3" top-z="-0.25"/>
    <heights area="4,15,1,2" storey="3" top-z="-1.35"/>
    <heights area="27,9,2,2" storey="5" floor-z="2"/>
    <heights area="27,14" storey="5" floor-z="1"/>
    <heights area="27,17" storey="5" floor-z="1"/>
    <heights area="44,14" storey="5" floor-z="1"/>
    <heights area="44,17" storey="5" floor-z="1"/>
    <heights area="27,15,1,2" storey="5" floor-z="2"/>
    <heights area="44,15,1,2" storey="5" floor-z="2"/>
    <spawn actor="chapel-bell" at="27.5,10" storey="3"/>
    <spawn actor="blue-key" at="25.6,10" storey="3"/>
    <spawn actor="grave-goods" at="28.5,13.5" storey="3"/>
    <spawn actor="shells" at="28.5,9.5" storey="3"/>
    <spawn actor="bolts" at="27.5,10.5" storey="3"/>
    <spawn actor="potion-case" at="27.5,9.5" storey="3"/>
    <spawn actor="chapel-spire" at="28,10" storey="5"/>
    <spawn actor="chapel-pinnacle" at="26.5,8.5" storey="5"/>
    <spawn actor="chapel-pinnacle" at="26.5,11.5" storey="5"/>
    <spawn actor="chapel-pinnacle" at="29.5,8.5" storey="5"/>
    <spawn actor="chapel-pinnacle" at="29.5,11.5" storey="5"/>
    <spawn actor="chapel-pinnacle" at="27.5,19.5" storey="5"/>
    <spawn actor="chapel-pinnacle" at="27.5,12.5" storey="5"/>
    <spawn actor="chapel-pinnacle" at="44.5,12.5" storey="5"/>
    <spawn actor="chapel-pinnacle" at="44.5,19.5" storey="5"/>
  </map>
</game>
