<!-- What lies over the view. Anchors keep it in the corners of a window of any shape. -->
<game>
  <image name="icons" file="screens/icons.png" cells="11,1"/>

  <hud font="standard" color="#ffe0b0" crosshair="true" map="true" hurt-color="#ff3018">
    <!-- Health and armour. -->
    <box at="6,266,110,28" anchor="left" color="#100404a0" light="#80402080" dark="#00000080"/>
    <picture at="9,270,20,20" anchor="left" image="icons:0"/>
    <number at="32,269" anchor="left" counter="health" font="heading"/>
    <picture at="76,270,14,14" anchor="left" image="icons:1"/>
    <number at="92,273" anchor="left" counter="armour" color="#b8d0e8"/>
    <bar at="32,287,40,3" anchor="left" counter="health" color="#e03020" light="#ff9070" dark="#381010"/>
    <bar at="77,287,34,3" anchor="left" counter="armour" color="#6890c0" light="#c0d8f0" dark="#182030"/>

    <picture at="6,244,20,20" anchor="left" image="icons:5" if="red-key"/>
    <picture at="28,244,20,20" anchor="left" image="icons:6" if="blue-key"/>
    <picture at="50,244,20,20" anchor="left" image="icons:7" if="yellow-key"/>

    <!-- Ammunition. -->
    <box at="364,266,110,28" anchor="right" color="#100404a0" light="#80402080" dark="#00000080"/>
    <picture at="367,272,16,16" anchor="right" image="icons:2"/>
    <number at="384,276" anchor="right" counter="bolts"/>
    <picture at="407,272,16,16" anchor="right" image="icons:3" if="shotgun"/>
    <number at="424,276" anchor="right" counter="shells" if="shotgun"/>
    <picture at="441,272,16,16" anchor="right" image="icons:4" if="launcher"/>
    <number at="458,276" anchor="right" counter="rockets" if="launcher"/>

    <!-- Score and spare lives. -->
    <picture at="6,6,14,14" anchor="left" image="icons:8"/>
    <number at="23,9" anchor="left" counter="score"/>
    <picture at="6,22,14,14" anchor="left" image="icons:9"/>
    <number at="23,25" anchor="left" counter="lives"/>
  </hud>
</game>
