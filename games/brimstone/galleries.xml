<!-- The Galleries: a nave of books, with galleries on storeys 1 to 3 and the roof on those above. The way winds up through
     the scriptorium, the chained stacks, the tower and the locked room, to the organ that was in sight from the start. -->
<game>
  <!-- Walls are one storey high. -->
  <tile name="library-wall" color="#a05a33" wall="textures/library-stone.png" top-z="1.5" thickness="0"/>
  <tile name="library-high-wall" color="#a85c33" like="library-wall" top-z="2"/>
  <tile name="library-shelves" color="#705e33" like="library-wall" wall="textures/library-books.png" top="textures/floor-boards.png"/>
  <tile name="library-case" color="#786033" floor="textures/floor-boards.png" riser="textures/library-books.png" floor-z="1"/>
  <tile name="library-stack" color="#746233" like="library-case" floor-z="1.5"/>
  <tile name="library-desk" color="#686433" like="library-case" floor-z="0.27"/>
  <tile name="library-rubble" color="#886633" like="library-wall" top="textures/floor-cobbles.png" top-z="0.35"/>
  <tile name="library-ladder" color="#f06833" like="library-stack" riser="textures/library-ladder.png" ladder="true"/>

  <tile name="library-floor" color="#d06a33" floor="textures/floor-boards.png" riser="textures/library-frieze.png"
        underside="textures/ceiling-beams.png"/>
  <tile name="library-marble" color="#b06c33" like="library-floor" floor="textures/floor-marble.png"/>
  <tile name="library-carpet" color="#e06e33" like="library-floor" floor="textures/library-carpet.png"/>
  <tile name="library-step" color="#c87033" like="library-floor" floor="textures/floor-flags.png"
        underside="textures/library-stone.png" thickness="0.25"/>
  <tile name="miners-stair" color="#587233" like="cave" riser="textures/rock.png" ceiling-z="4.25" top-z="4.5"/>
  <tile name="library-beam" color="#6c7433" like="library-floor" floor-z="0.25" thickness="0.125"/>
  <tile name="library-gap" air="true"/>
  <tile name="library-doorway" color="#d87633" like="library-floor" ceiling="textures/ceiling-beams.png"
        lintel="textures/library-frieze.png" top-z="1.5"/>
  <tile name="library-door" color="#187833" like="library-doorway" shape="door" wall="textures/door.png" jamb="textures/jamb.png"/>
  <tile name="library-gate" color="#107a33" like="library-door" wall="textures/grate.png" remote="true"
        locked-message="It is opened from somewhere else."/>
  <tile name="organ-loft-door" color="#f87c33" like="library-door" wall="textures/door-yellow.png" key="yellow-key"
        locked-message="It needs the yellow key."/>

  <tile name="library-pier" color="#b87e33" like="library-floor" shape="column" radius="0.45" wall="textures/library-pier.png" top-z="1.5"/>
  <tile name="library-newel" color="#988033" like="library-floor" shape="column" radius="0.5" wall="textures/library-frieze.png"
        top="textures/floor-boards.png" top-z="0.3"/>
  <tile name="balustrade-across" color="#408233" like="library-floor" shape="thin" axis="east-west"
        wall="textures/library-arcade.png" top-z="0.3"/>
  <tile name="balustrade-along" color="#488433" like="balustrade-across" axis="north-south"/>
  <tile name="arcade-across" color="#308633" like="balustrade-across" top-z="1.25"/>
  <tile name="arcade-along" color="#388833" like="balustrade-along" top-z="1.25"/>
  <tile name="organ-pipes" color="#ff8a33" like="library-floor" shape="column" radius="0.48" wall="textures/organ-pipes.png" top="#181010"/>
  <tile name="organ-case" color="#e88c33" like="library-wall" wall="textures/organ-pipes.png"/>

  <!-- The vault is the underside of a floor, which is thinner towards the crown. -->
  <tile name="nave-vault" abstract="true" floor="textures/slate.png" floor-z="3" riser="textures/slate.png"
        underside="textures/ceiling-slate.png"/>
  <tile name="nave-rib" abstract="true" like="nave-vault" riser="textures/library-stone.png" underside="textures/library-stone.png"/>
  <tile name="nave-vault-1" color="#504633" like="nave-vault" thickness="4.2"/>
  <tile name="nave-vault-2" color="#504833" like="nave-vault" thickness="2.6"/>
  <tile name="nave-vault-3" color="#504a33" like="nave-vault" thickness="1.7"/>
  <tile name="nave-vault-4" color="#504c33" like="nave-vault" thickness="1.25"/>
  <tile name="nave-vault-5" color="#504e33" like="nave-vault" thickness="1"/>
  <tile name="nave-rib-1" color="#905033" like="nave-rib" thickness="5"/>
  <tile name="nave-rib-2" color="#905233" like="nave-rib" thickness="3.4"/>
  <tile name="nave-rib-3" color="#905433" like="nave-rib" thickness="2.4"/>
  <tile name="nave-rib-4" color="#905633" like="nave-rib" thickness="1.8"/>
  <tile name="nave-rib-5" color="#905833" like="nave-rib" thickness="1.5"/>

  <!-- A window's floor meets its ceiling, so that it shows one picture over another. -->
  <image name="lancet" file="textures/lancet-window.png" cells="1,2"/>
  <tile name="library-glass" abstract="true" floor="textures/ceiling-purple.png" ceiling="textures/ceiling-purple.png"
        floor-z="1" ceiling-z="1" top-z="2" thickness="1" glows="true"/>
  <tile name="library-lancet" color="#808e33" like="library-glass" lintel="lancet:0" riser="lancet:1"/>
  <tile name="library-tall-lancet" color="#849033" like="library-lancet" floor-z="2" ceiling-z="2" top-z="3" thickness="2"/>
  <image name="rose" file="textures/rose-window.png" cells="6,6"/>
  <tile name="rose-top-1" color="#c02233" like="library-glass" lintel="rose:0,0" riser="rose:0,1"/>
  <tile name="rose-top-2" color="#c02433" like="library-glass" lintel="rose:1,0" riser="rose:1,1"/>
  <tile name="rose-top-3" color="#c02633" like="library-glass" lintel="rose:2,0" riser="rose:2,1"/>
  <tile name="rose-top-4" color="#c02833" like="library-glass" lintel="rose:3,0" riser="rose:3,1"/>
  <tile name="rose-top-5" color="#c02a33" like="library-glass" lintel="rose:4,0" riser="rose:4,1"/>
  <tile name="rose-top-6" color="#c02c33" like="library-glass" lintel="rose:5,0" riser="rose:5,1"/>
  <tile name="rose-middle-1" color="#c02e33" like="library-glass" lintel="rose:0,2" riser="rose:0,3"/>
  <tile name="rose-middle-2" color="#c03033" like="library-glass" lintel="rose:1,2" riser="rose:1,3"/>
  <tile name="rose-middle-3" color="#c03233" like="library-glass" lintel="rose:2,2" riser="rose:2,3"/>
  <tile name="rose-middle-4" color="#c03433" like="library-glass" lintel="rose:3,2" riser="rose:3,3"/>
  <tile name="rose-middle-5" color="#c03633" like="library-glass" lintel="rose:4,2" riser="rose:4,3"/>
  <tile name="rose-middle-6" color="#c03833" like="library-glass" lintel="rose:5,2" riser="rose:5,3"/>
  <tile name="rose-foot-1" color="#c03a33" like="library-glass" lintel="rose:0,4" riser="rose:0,5"/>
  <tile name="rose-foot-2" color="#c03c33" like="library-glass" lintel="rose:1,4" riser="rose:1,5"/>
  <tile name="rose-foot-3" color="#c03e33" like="library-glass" lintel="rose:2,4" riser="rose:2,5"/>
  <tile name="rose-foot-4" color="#c04033" like="library-glass" lintel="rose:3,4" riser="rose:3,5"/>
  <tile name="rose-foot-5" color="#c04233" like="library-glass" lintel="rose:4,4" riser="rose:4,5"/>
  <tile name="rose-foot-6" color="#c04433" like="library-glass" lintel="rose:5,4" riser="rose:5,5"/>

  <actor name="chandelier" color="#fc9233" sprite="sprites/chandelier.png" height="8.5" z="2.9" glows="true">
    <light radius="9" color="#ffb868" brightness="0.95" z="0.3"/>
  </actor>
  <actor name="small-chandelier" color="#dc9433" like="chandelier" height="4.9" z="3"/>
  <actor name="gallery-lamp" color="#f49633" like="lantern" z="0.91"><light radius="5" color="#ffc880" brightness="1"/></actor>
  <actor name="hanging-cage" color="#d49833" like="cage" height="0.9" z="0.35"/>
  <actor name="beam-lamp" color="#cc9a33" like="gallery-lamp" z="1.29"/>
  <actor name="lectern" color="#ec9c33" sprite="sprites/lectern.png" height="0.5" radius="0.12" solid="true">
    <light radius="3.5" color="#ffc880" brightness="0.8"/>
  </actor>
  <actor name="book-pile" color="#e49e33" sprite="sprites/book-pile.png" height="0.22"/>

  <!-- Noise carries through the whole library, so these keep to their rooms until the player is near. -->
  <actor name="reading-imp" color="#04a033" like="imp"><ai hearing="5"/></actor>
  <actor name="reading-demon" color="#0ca233" like="demon"><ai hearing="5"/></actor>
  <actor name="reading-skull" color="#14a433" like="skull"><ai hearing="5"/></actor>

  <screen name="after-galleries" like="tally" title="The Galleries">
    <text at="192,198" align="centre" text="The miners' stair is warm underfoot. Somebody is still at work."/>
  </screen>

  <map name="galleries" title="The Galleries" episode="1" level="3" image="maps/galleries.png" pitch="55"
       sky="textures/sky-night.png" ambient="#6c6278" fog="#241440" fog-distance="100"
       music="music/gate.ogg" par="300" tally="after-galleries">
    <storey image="maps/galleries-1.png" z="1.5"/>
    <storey image="maps/galleries-2.png" z="3"/>
    <storey image="maps/galleries-3.png" z="4.5"/>
    <storey image="maps/galleries-4.png" z="6"/>
    <storey image="maps/galleries-5.png" z="8"/>
    <storey image="maps/galleries-6.png" z="10"/>

    <!-- The nave's floor. -->
    <heights area="26,20" top-z="0.7"/>
    <heights area="26,13" top-z="0.7"/>
    <heights area="24,12" top-z="0.2"/>
    <heights area="25,15" top-z="0.2"/>
    <heights area="21,38,2,1" floor-z="-0.75"/>
    <heights area="21,35,2,1" floor-z="-0.188"/>
    <heights area="21,36,2,1" floor-z="-0.375"/>
    <heights area="21,37,2,1" floor-z="-0.563"/>
    <light at="23.5,20.5" radius="12" color="#98a0ff" brightness="1.2" z="9"/>
    <light at="22.5,10.5" radius="12" color="#c098ff" brightness="1.3" z="9"/>
    <light at="22.5,30.5" radius="11" color="#a890ff" brightness="1.1" z="9"/>
    <light at="24.5,14.5" radius="8" color="#90a8ff" brightness="1.3" z="2.5"/>
    <light at="15.5,13.5" radius="5" color="#ffb868" brightness="0.6" z="0.8"/>
    <spawn actor="hero" at="22,32.6" angle="90"/>
    <spawn actor="chandelier" at="19.1,14.5"/>
    <spawn actor="chandelier" at="18.7,22.5"/>
    <spawn actor="chandelier" at="25.3,22.5"/>
    <spawn actor="chandelier" at="19,29"/>
    <spawn actor="chandelier" at="25,29"/>
    <spawn actor="gallery-lamp" at="15,13.5"/>
    <spawn actor="gallery-lamp" at="15,21.5"/>
    <spawn actor="gallery-lamp" at="15,29.5"/>
    <spawn actor="gallery-lamp" at="29,13.5"/>
    <spawn actor="gallery-lamp" at="29,21.5"/>
    <spawn actor="gallery-lamp" at="29,29.5"/>
    <spawn actor="gallery-lamp" at="22,33.9"/>
    <spawn actor="lectern" at="20.3,27.5"/>
    <spawn actor="lectern" at="23.7,24.5"/>
    <spawn actor="lectern" at="20.3,21.5"/>
    <spawn actor="book-pile" at="19.6,25.2"/>
    <spawn actor="book-pile" at="24.4,27.9"/>
    <spawn actor="book-pile" at="24.2,20.3"/>
    <spawn actor="book-pile" at="17.6,19.6"/>
    <spawn actor="book-pile" at="23.9,14.2"/>
    <spawn actor="witchfire" at="18.4,11.2"/>
    <spawn actor="witchfire" at="25.6,11.2"/>
    <spawn actor="torch" at="14.3,12.6"/>
    <spawn actor="torch" at="14.3,14.4"/>
    <spawn actor="shotgun" at="22,29.5"/>
    <spawn actor="shells" at="19.5,22.5"/>
    <spawn actor="bolts" at="19.4,28.5"/>
    <spawn actor="bolts" at="24.5,25.5"/>
    <spawn actor="bolts" at="22,17"/>
    <spawn actor="bolts" at="14.5,15.5"/>
    <spawn actor="potion-case" at="14.5,11.6"/>
    <spawn actor="potion-case" at="29,12.5"/>
    <spawn actor="potion" at="18,25.5"/>
    <spawn actor="potion" at="25.5,22.5"/>
    <spawn actor="potion" at="28.7,21.5"/>
    <spawn actor="coins" at="28.8,10.6"/>
    <spawn actor="coins" at="14.6,33.8"/>
    <spawn actor="coins" at="22,38.4"/>
    <spawn actor="imp" at="17.6,20.3" angle="270"/>
    <spawn actor="imp" at="24.4,19.6" angle="270"/>
    <spawn actor="imp" at="17.6,12.4" angle="270"/>
    <spawn actor="extra-imp" at="28.6,12" angle="180"/>
    <spawn actor="extra-imp" at="15,11" angle="0"/>
    <spawn actor="cuirass" at="25.5,27.5"/>

    <!-- The scriptorium. -->
    <heights area="3,16" floor-z="1.75"/>
    <heights area="12,25,1,2" floor-z="1.5"/>
    <heights area="5,25,1,2" floor-z="0.188"/>
    <heights area="6,25,1,2" floor-z="0.375"/>
    <heights area="7,25,1,2" floor-z="0.563"/>
    <heights area="8,25,1,2" floor-z="0.75"/>
    <heights area="9,25,1,2" floor-z="0.938"/>
    <heights area="10,25,1,2" floor-z="1.125"/>
    <heights area="11,25,1,2" floor-z="1.313"/>
    <light at="3.5,13.5" radius="6" color="#a070ff" brightness="0.9" z="1.2"/>
    <light at="3.5,18.5" radius="6" color="#a070ff" brightness="0.9" z="1.2"/>
    <light at="3.5,23.5" radius="6" color="#a070ff" brightness="0.9" z="1.2"/>
    <light at="7.5,24.5" radius="8" color="#ffb868" brightness="1.2" z="1.6"/>
    <light at="8.5,13.5" radius="6" color="#ffb868" brightness="0.8" z="1.5"/>
    <spawn actor="lectern" at="4.5,18.5"/>
    <spawn actor="lectern" at="11.3,20.5"/>
    <spawn actor="lectern" at="4.5,22.5"/>
    <spawn actor="lectern" at="4.5,14.5"/>
    <spawn actor="lectern" at="11.3,18.5"/>
    <spawn actor="book-pile" at="6.4,19.2"/>
    <spawn actor="book-pile" at="9.5,23.4"/>
    <spawn actor="book-pile" at="11.5,12.5"/>
    <spawn actor="torch" at="3.5,26.4"/>
    <spawn actor="torch" at="12.6,26.7"/>
    <spawn actor="beam-lamp" at="6,16.5"/>
    <spawn actor="beam-lamp" at="10,21.5"/>
    <spawn actor="beam-lamp" at="6,21.5"/>
    <spawn actor="beam-lamp" at="10,16.5"/>
    <spawn actor="shells" at="5.5,19.5"/>
    <spawn actor="shells" at="11.5,14"/>
    <spawn actor="bolts" at="8,13"/>
    <spawn actor="potion" at="3.6,19"/>
    <spawn actor="potion" at="3.6,19.6"/>
    <spawn actor="reading-imp" at="5.5,17.3" angle="0"/>
    <spawn actor="reading-imp" at="9.5,21.4" angle="90"/>
    <spawn actor="reading-imp" at="5.5,21.4" angle="90"/>
    <spawn actor="reading-demon" at="8,23.5" angle="90"/>
    <spawn actor="candles" at="5.5,18.5"/>
    <spawn actor="candles" at="10.4,20.5"/>
    <spawn actor="candles" at="6.4,22.5"/>
    <spawn actor="candles" at="9.5,18.5"/>
    <spawn actor="candles" at="5.5,14.5"/>
    <spawn actor="sentry" at="11.6,26.2" angle="120"/>
    <spawn actor="idol" at="10.5,16.5" storey="1"/>

    <!-- The galleries and the roof. -->
    <heights area="27,12" storey="4" top-z="0.6"/>
    <heights area="17,4,2,1" storey="6" top-z="3"/>
    <heights area="25,4,2,1" storey="6" top-z="3"/>
    <heights area="17,35,10,1" storey="6" top-z="3"/>
    <spawn actor="gallery-lamp" at="15,13.5" storey="1"/>
    <spawn actor="gallery-lamp" at="15,19.5" storey="1"/>
    <spawn actor="gallery-lamp" at="15,25.5" storey="1"/>
    <spawn actor="gallery-lamp" at="15,31.5" storey="1"/>
    <spawn actor="gallery-lamp" at="29,13.5" storey="1"/>
    <spawn actor="gallery-lamp" at="29,19.5" storey="1"/>
    <spawn actor="gallery-lamp" at="29,25.5" storey="1"/>
    <spawn actor="gallery-lamp" at="29,31.5" storey="1"/>
    <spawn actor="gallery-lamp" at="22,33.9" storey="1"/>
    <spawn actor="sentry" at="22,18.2" storey="1" angle="270"/>
    <spawn actor="sentry" at="16.2,13.5" storey="1" angle="300"/>
    <spawn actor="warlock" at="28.6,12.5" storey="1" angle="270"/>
    <spawn actor="reading-imp" at="14.4,10.6" storey="1" angle="270"/>
    <spawn actor="potion-case" at="22,34.3" storey="1"/>
    <spawn actor="potion-case" at="29.3,11" storey="1"/>
    <spawn actor="shells" at="14.5,18.6" storey="1"/>
    <spawn actor="bolts" at="29.4,20.5" storey="1"/>
    <spawn actor="coins" at="29.4,34.3" storey="1"/>
    <spawn actor="torch" at="29.7,12.6" storey="1"/>
    <spawn actor="torch" at="29.7,14.4" storey="1"/>
    <spawn actor="gallery-lamp" at="15,13.5" storey="2"/>
    <spawn actor="gallery-lamp" at="15,21.5" storey="2"/>
    <spawn actor="gallery-lamp" at="15,29.5" storey="2"/>
    <spawn actor="gallery-lamp" at="29,13.5" storey="2"/>
    <spawn actor="gallery-lamp" at="29,21.5" storey="2"/>
    <spawn actor="gallery-lamp" at="29,29.5" storey="2"/>
    <spawn actor="gallery-lamp" at="22,33.9" storey="2"/>
    <spawn actor="reading-imp" at="14.5,33.5" storey="2" angle="0"/>
    <spawn actor="reading-imp" at="29.3,12" storey="2" angle="270"/>
    <spawn actor="sentry" at="27.8,17.5" storey="2" angle="200"/>
    <spawn actor="potion-case" at="29.3,27" storey="2"/>
    <spawn actor="rockets" at="29.3,11.6" storey="2"/>
    <spawn actor="cuirass" at="14.6,17" storey="2"/>
    <spawn actor="coins" at="14.5,34.4" storey="2"/>
    <spawn actor="gallery-lamp" at="15,20.5" storey="3"/>
    <spawn actor="gallery-lamp" at="15,28.5" storey="3"/>
    <spawn actor="gallery-lamp" at="29,20.5" storey="3"/>
    <spawn actor="gallery-lamp" at="29,28.5" storey="3"/>
    <spawn actor="torch" at="14.3,19.5" storey="3"/>
    <spawn actor="torch" at="14.3,21.5" storey="3"/>
    <spawn actor="cuirass" at="29.3,24.4" storey="3"/>
    <spawn actor="rockets" at="28.6,26.6" storey="3"/>
    <spawn actor="rockets" at="22,25.5" storey="3"/>
    <spawn actor="potion" at="29.3,17" storey="3"/>
    <spawn actor="potion" at="28.7,17" storey="3"/>
    <spawn actor="idol" at="29,34" storey="3"/>
    <spawn actor="shells" at="14.6,16.6" storey="3"/>

    <!-- The chained stacks. -->
    <heights area="37,17,1,2" floor-z="0"/>
    <light at="38.5,15.5" radius="7.5" color="#8890ff" brightness="1.3" z="1.8"/>
    <light at="42.5,13.5" radius="3.5" color="#b080ff" brightness="1" z="3"/>
    <light at="35.5,22.5" radius="6" color="#ffb868" brightness="0.8" z="2.4"/>
    <light at="43.5,9.5" radius="2.5" color="#ffd060" brightness="1" z="0.6"/>
    <light at="41.5,21.5" radius="4.5" color="#a070ff" brightness="0.9" z="2.5"/>
    <spawn actor="small-chandelier" at="35.5,12.5"/>
    <spawn actor="small-chandelier" at="40,16.6"/>
    <spawn actor="small-chandelier" at="35.5,18.5"/>
    <spawn actor="lectern" at="33.5,15.5"/>
    <spawn actor="lectern" at="39.5,17.5"/>
    <spawn actor="lectern" at="43.4,20.5"/>
    <spawn actor="lectern" at="36,11.5"/>
    <spawn actor="book-pile" at="35.5,17.5"/>
    <spawn actor="book-pile" at="42.5,14"/>
    <spawn actor="potion" at="39.5,21"/>
    <spawn actor="coins" at="43.4,23.4"/>
    <spawn actor="reading-demon" at="36,17.5" angle="180"/>
    <spawn actor="reading-demon" at="39.8,13.6" angle="180"/>
    <spawn actor="chest" at="43.5,9.5"/>
    <spawn actor="reading-skull" at="43,17" angle="180"/>
    <spawn actor="reading-skull" at="36,9.5" angle="180"/>
    <spawn actor="launcher" at="38,15.5"/>
    <spawn actor="cuirass" at="41.5,15.5"/>
    <spawn actor="potion-case" at="37.6,16.5"/>
    <spawn actor="rockets" at="37.5,14.5"/>
    <spawn actor="rockets" at="37.5,19.5"/>
    <spawn actor="sentry" at="41.5,18.5" storey="1" angle="150"/>
    <spawn actor="sentry" at="39.5,10.5" storey="1" angle="200"/>
    <spawn actor="potion-case" at="31.5,23" storey="1"/>
    <spawn actor="shells" at="31.5,12.5" storey="1"/>
    <spawn actor="bolts" at="41.5,13.5" storey="1"/>
    <spawn actor="torch" at="31.3,14.7" storey="1"/>
    <spawn actor="torch" at="32.7,23.6" storey="1"/>

    <!-- The tower. -->
    <heights area="32,25" floor-z="0.125"/>
    <heights area="33,25" floor-z="0.25"/>
    <heights area="34,25" floor-z="0.375"/>
    <heights area="34,26" floor-z="0.5"/>
    <heights area="34,27" floor-z="0.625"/>
    <heights area="34,28" floor-z="0.75"/>
    <heights area="33,28" floor-z="0.875"/>
    <heights area="32,28" floor-z="1"/>
    <heights area="31,28" floor-z="1.125"/>
    <heights area="31,27" floor-z="1.25"/>
    <heights area="31,26" floor-z="1.375"/>
    <heights area="32,25" storey="1" floor-z="0.125"/>
    <heights area="33,25" storey="1" floor-z="0.25"/>
    <heights area="34,25" storey="1" floor-z="0.375"/>
    <heights area="34,26" storey="1" floor-z="0.5"/>
    <heights area="34,27" storey="1" floor-z="0.625"/>
    <heights area="34,28" storey="1" floor-z="0.75"/>
    <heights area="33,28" storey="1" floor-z="0.875"/>
    <heights area="32,28" storey="1" floor-z="1"/>
    <heights area="31,28" storey="1" floor-z="1.125"/>
    <heights area="31,27" storey="1" floor-z="1.25"/>
    <heights area="31,26" storey="1" floor-z="1.375"/>
    <heights area="32,25" storey="2" floor-z="0.125"/>
    <heights area="33,25" storey="2" floor-z="0.25"/>
    <heights area="34,25" storey="2" floor-z="0.375"/>
    <heights area="34,26" storey="2" floor-z="0.5"/>
    <heights area="34,27" storey="2" floor-z="0.625"/>
    <heights area="34,28" storey="2" floor-z="0.75"/>
    <heights area="33,28" storey="2" floor-z="0.875"/>
    <heights area="32,28" storey="2" floor-z="1"/>
    <heights area="31,28" storey="2" floor-z="1.125"/>
    <heights area="31,27" storey="2" floor-z="1.25"/>
    <heights area="31,26" storey="2" floor-z="1.375"/>
    <light at="32.5,26.5" radius="5" color="#ffb868" brightness="1" z="1"/>
    <spawn actor="small-chandelier" at="33,27"/>
    <spawn actor="reading-imp" at="34.5,28.5" storey="1" angle="90"/>

    <!-- The locked room, over the scriptorium. -->
    <heights area="5,15" storey="2" top-z="4.75"/>
    <heights area="10,15" storey="2" top-z="4.75"/>
    <heights area="5,24" storey="2" top-z="4.75"/>
    <heights area="10,24" storey="2" top-z="4.75"/>
    <heights area="2,17" storey="2" top-z="1.5"/>
    <heights area="2,20" storey="2" top-z="1.5"/>
    <heights area="2,23" storey="2" top-z="1.5"/>
    <heights area="7,11,2,1" storey="2" top-z="1.5"/>
    <heights area="7,27,2,1" storey="2" top-z="1.5"/>
    <heights area="2,18" storey="5" floor-z="-0.25"/>
    <heights area="2,20" storey="5" floor-z="-0.25"/>
    <heights area="2,22" storey="5" floor-z="-0.25"/>
    <light at="7.5,16.5" storey="2" radius="10" color="#d080ff" brightness="1.3" z="2.2"/>
    <light at="8.5,23.5" storey="2" radius="8" color="#ffb868" brightness="1" z="3"/>
    <spawn actor="extra-imp" at="9,17" storey="2" angle="270"/>
    <spawn actor="extra-demon" at="8,22.8" storey="2" angle="90"/>
    <spawn actor="extra-skull" at="4,14" storey="2" angle="0"/>
    <spawn actor="witchfire" at="3.7,12.7" storey="2"/>
    <spawn actor="witchfire" at="3.7,26.3" storey="2"/>
    <spawn actor="witchfire" at="12.3,26.3" storey="2"/>
    <spawn actor="witchfire" at="11.3,12.6" storey="2"/>
    <spawn actor="rockets" at="8,17" storey="2"/>
    <spawn actor="potion-case" at="4,17.5" storey="2"/>
    <spawn actor="shells" at="4,23" storey="2"/>
    <spawn actor="coins" at="9.5,26.4" storey="2"/>
    <spawn actor="bolts" at="11.5,17" storey="2"/>
    <spawn actor="hanging-cage" at="9.5,19.2" storey="2"/>
    <spawn actor="hanging-cage" at="6.5,21.8" storey="2"/>
    <spawn actor="yellow-key" at="4.6,20.5" storey="3"/>
    <spawn actor="candles" at="4.3,19.8" storey="3"/>
    <spawn actor="candles" at="4.3,21.2" storey="3"/>
    <spawn actor="torch" at="11.4,18.4" storey="3"/>
    <spawn actor="torch" at="11.4,22.6" storey="3"/>
    <spawn actor="warlock" at="11.6,22" storey="3" angle="90"/>

    <!-- The organ loft. -->
    <heights area="17,5" storey="2" top-z="6"/>
    <heights area="26,5" storey="2" top-z="6"/>
    <heights area="18,5" storey="2" top-z="4.8"/>
    <heights area="25,5" storey="2" top-z="4.8"/>
    <heights area="19,5" storey="2" top-z="3.8"/>
    <heights area="24,5" storey="2" top-z="3.8"/>
    <heights area="20,5" storey="2" top-z="3"/>
    <heights area="23,5" storey="2" top-z="3"/>
    <heights area="17,6" storey="2" top-z="3.4"/>
    <heights area="26,6" storey="2" top-z="3.4"/>
    <heights area="18,6" storey="2" top-z="2.4"/>
    <heights area="25,6" storey="2" top-z="2.4"/>
    <heights area="19,6" storey="2" top-z="1.6"/>
    <heights area="24,6" storey="2" top-z="1.6"/>
    <light at="22.5,8.5" storey="2" radius="9" color="#ffc078" brightness="0.9" z="3.5"/>
    <spawn actor="organ" at="22,6.9" storey="2" angle="270"/>
    <spawn actor="witchfire" at="17.6,9.5" storey="2"/>
    <spawn actor="witchfire" at="26.4,9.5" storey="2"/>
    <spawn actor="rockets" at="15,5.6" storey="2"/>
    <spawn actor="rockets" at="29,5.6" storey="2"/>
    <spawn actor="potion-case" at="14.6,7" storey="2"/>
    <spawn actor="potion-case" at="29.4,7" storey="2"/>
    <spawn actor="shells" at="15.5,8.5" storey="2"/>
    <spawn actor="shells" at="28.5,8.5" storey="2"/>
    <spawn actor="bolts" at="19,8.5" storey="2"/>
    <spawn actor="potion-case" at="25,7.5" storey="2"/>

    <!-- The miners' stair. -->
    <heights area="20,0,14,1" top-z="4.5"/>
    <heights area="20,1,1,3" top-z="4.5"/>
    <heights area="23,3,11,1" top-z="4.5"/>
    <heights area="21,1,2,3" floor-z="3"/>
    <heights area="31,1,2,2" floor-z="1"/>
    <heights area="23,1,1,2" floor-z="2.778"/>
    <heights area="24,1,1,2" floor-z="2.556"/>
    <heights area="25,1,1,2" floor-z="2.333"/>
    <heights area="26,1,1,2" floor-z="2.111"/>
    <heights area="27,1,1,2" floor-z="1.889"/>
    <heights area="28,1,1,2" floor-z="1.667"/>
    <heights area="29,1,1,2" floor-z="1.444"/>
    <heights area="30,1,1,2" floor-z="1.222"/>
    <heights area="33,1,1,2" top-z="2"/>
    <heights area="32,1,1,2" ceiling-z="2"/>
    <heights area="30,1,2,2" ceiling-z="3"/>
    <heights area="27,1,3,2" ceiling-z="3.6"/>
    <light at="22.5,2.5" radius="5" color="#ff7830" brightness="1.2"/>

    <message text="The Galleries"/>
    <give what="health" amount="40" below="60"/>
    <trigger on="enter" area="14,23,16,2"><message text="They have the high ground. You have the bookcases."/></trigger>

    <!-- The launcher raises a way to the tower, opens that at its foot too, and brings something to try it on. -->
    <trigger on="pickup" actor="launcher">
      <move area="37,17,1,2" floor-z="1.5" speed="2"/>
      <open area="30,25"/>
      <open area="30,24,2,2" storey="1" tile="library-gate"/>
    </trigger>
    <trigger on="pickup" actor="launcher" delay="0.5">
      <message text="The tower's gates rise."/>
      <spawn actor="summon-demon" at="31.8,13.5" storey="1"/>
      <spawn actor="summon-imp" at="31.8,12.5" storey="1" count="3"/>
    </trigger>
    <!-- From the high bridge, the player repays those who shot from the low one. -->
    <trigger on="enter" area="22,24,1,3" storey="3">
      <message text="The choir assembles below. Look down."/>
      <spawn actor="summon-warlock" at="21.1,17.5" storey="1"/>
      <spawn actor="summon-warlock" at="22,17.5" storey="1"/>
      <spawn actor="summon-warlock" at="22.9,17.5" storey="1"/>
    </trigger>

    <!-- The key's gallery falls into the locked room. -->
    <trigger on="pickup" actor="yellow-key">
      <play sound="sounds/explosion.ogg"/>
      <move area="3,19,5,3" storey="3" floor-z="-1.25" speed="4"/>
      <move area="8,19,1,3" storey="3" floor-z="-1.05" speed="3"/>
      <change area="9,19,2,3" storey="3" to="library-gap"/>
      <spawn actor="explosion" at="10,20.5" storey="3"/>
      <message text="The gallery was built for lighter reading."/>
    </trigger>
    <trigger on="pickup" actor="yellow-key" delay="1">
      <spawn actor="summon-demon" at="6.5,13" storey="2"/>
      <spawn actor="summon-demon" at="6.5,26" storey="2"/>
      <spawn actor="summon-imp" at="10.5,13.5" storey="2" count="2"/>
      <spawn actor="summon-warlock" at="11.5,18.6" storey="3"/>
    </trigger>
    <trigger on="pickup" actor="yellow-key" delay="10"><open area="13,13" storey="2"/></trigger>

    <!-- The organ raises a stair from the low bridge to the loft, and calls three waves. -->
    <trigger on="enter" area="14,5,16,5" storey="2"><message text="The organ waits for a player: {press use}."/></trigger>
    <trigger on="counter" counter="organ-played">
      <music sound="battle"/>
      <play sound="sounds/push.ogg"/>
      <message text="All rise."/>
      <move area="20,11,4,1" floor-z="2.75" speed="1"/>
      <move area="20,12,4,1" floor-z="2.5" speed="0.8"/>
      <move area="20,13,4,1" floor-z="2.25" speed="0.65"/>
      <move area="20,14,4,1" floor-z="2" speed="0.55"/>
      <move area="20,15,4,1" floor-z="1.75" speed="0.45"/>
    </trigger>
    <trigger on="timer" time="4" if="organ-played">
      <change area="20,10,4,1" storey="2" to="library-carpet"/>
      <change area="20,16,4,1" storey="1" to="library-carpet"/>
      <spawn actor="summon-imp" at="22,17.5" storey="1" count="5"/>
    </trigger>
    <trigger on="timer" time="10" if="organ-played">
      <spawn actor="summon-demon" at="19,17.5" storey="1"/>
      <spawn actor="summon-demon" at="25,17.5" storey="1"/>
      <spawn actor="summon-skull" at="22,25.5" storey="3" count="3"/>
    </trigger>
    <trigger on="timer" time="19" if="organ-played">
      <message text="Latecomers, by the side doors."/>
      <spawn actor="summon-warlock" at="22,17.5" storey="1" count="2"/>
      <spawn actor="summon-imp" at="14.7,6" storey="2" count="2"/>
      <spawn actor="summon-imp" at="29.3,6" storey="2"/>
    </trigger>
    <trigger on="timer" time="29" if="organ-played">
      <open area="21,4,2,1" storey="2"/>
      <music/>
      <message text="The service is over. A gate rises behind the organ."/>
    </trigger>

    <!-- Secrets: a bookcase to leap to, a beam to climb to, and a well to drop into. -->
    <trigger on="enter" area="25,27,2,1"><give what="secrets"/></trigger>
    <trigger on="enter" area="9,16,3,1" storey="1"><give what="secrets"/></trigger>
    <trigger on="enter" area="43,9"><give what="secrets"/></trigger>
  </map>
</game>
