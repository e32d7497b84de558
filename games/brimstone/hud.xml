<!-- What lies over the view. Anchors keep it in the corners of a window of any shape. -->
<game>
  <image name="icons" file="screens/icons.png" cells="11,1"/>

  <hud font="standard" color="#ffe0b0" crosshair="true" map="true" hurt-color="#ff3018">
    <!-- Health and armour. -->
    <box at="4,212,98,24" anchor="left" color="#100404a0" light="#80402080" dark="#00000080"/>
    <picture at="7,216,16,16" anchor="left" image="icons:0"/>
    <number at="26,212" anchor="left" counter="health" font="heading"/>
    <bar at="26,230,36,3" anchor="left" counter="health" color="#e03020" light="#ff9070" dark="#381010"/>
    <picture at="66,216,12,12" anchor="left" image="icons:1"/>
    <number at="80,217" anchor="left" counter="armour" color="#b8d0e8"/>
    <bar at="66,230,32,3" anchor="left" counter="armour" color="#6890c0" light="#c0d8f0" dark="#182030"/>

    <picture at="4,194,16,16" anchor="left" image="icons:5" if="red-key"/>
    <picture at="22,194,16,16" anchor="left" image="icons:6" if="blue-key"/>
    <picture at="40,194,16,16" anchor="left" image="icons:7" if="yellow-key"/>

    <!-- Ammunition, for the weapons that the player has. -->
    <picture at="364,220,16,16" anchor="right" image="icons:2"/>
    <number at="362,219" anchor="right" align="right" font="heading" counter="bolts"/>
    <picture at="364,202,16,16" anchor="right" image="icons:3" if="shotgun"/>
    <number at="362,201" anchor="right" align="right" font="heading" counter="shells" if="shotgun"/>
    <picture at="364,184,16,16" anchor="right" image="icons:4" if="launcher"/>
    <number at="362,183" anchor="right" align="right" font="heading" counter="rockets" if="launcher"/>

    <!-- Score and spare lives. -->
    <picture at="4,4,12,12" anchor="left" image="icons:8"/>
    <number at="19,5" anchor="left" counter="score"/>
    <picture at="4,18,12,12" anchor="left" image="icons:9"/>
    <number at="19,19" anchor="left" counter="lives"/>

    <minimal>
      <picture at="4,224,12,12" anchor="left" image="icons:0"/>
      <number at="19,225" anchor="left" counter="health"/>
      <picture at="42,224,12,12" anchor="left" image="icons:1" if="armour"/>
      <number at="57,225" anchor="left" counter="armour" color="#b8d0e8" if="armour"/>
      <picture at="4,210,12,12" anchor="left" image="icons:5" if="red-key"/>
      <picture at="18,210,12,12" anchor="left" image="icons:6" if="blue-key"/>
      <picture at="32,210,12,12" anchor="left" image="icons:7" if="yellow-key"/>
      <picture at="368,224,12,12" anchor="right" image="icons:2"/>
      <number at="366,225" anchor="right" align="right" counter="bolts"/>
      <picture at="368,210,12,12" anchor="right" image="icons:3" if="shotgun"/>
      <number at="366,211" anchor="right" align="right" counter="shells" if="shotgun"/>
      <picture at="368,196,12,12" anchor="right" image="icons:4" if="launcher"/>
      <number at="366,197" anchor="right" align="right" counter="rockets" if="launcher"/>
    </minimal>
  </hud>
</game>
