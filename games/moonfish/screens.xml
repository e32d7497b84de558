<!-- The title, the story, defeat and the ending. -->
<game>
  <sound name="title" file="music/title.ogg"/>
  <sound name="ending" file="music/ending.ogg"/>

  <!-- This restyles the engine's own lists of options and saves. -->
  <screen name="page" abstract="true" kind="menu" canvas="320,200" font="standard" background="#04080ce8"
          area="40,42,240,144" spacing="12" color="#a8c4cc" selected-color="#ffffff" selected-background="#187070"
          disabled-color="#506068">
    <sounds move="sounds/nibble.ogg" choose="sounds/switch.ogg" back="sounds/switch.ogg" refuse="sounds/refusal.ogg"/>
    <heading at="160,12" align="centre" font="heading" color="#80f0e0"/>
    <box at="36,34,248,1" color="#187070"/>
  </screen>
  <screen name="menu" abstract="true" kind="menu" font="heading" color="#c8e0e8" selected-color="#ffffff"
          selected-background="#187070" disabled-color="#7c8c94" spacing="24">
    <sounds move="sounds/nibble.ogg" choose="sounds/switch.ogg" back="sounds/switch.ogg" refuse="sounds/refusal.ogg"/>
  </screen>
  <screen name="sheet" abstract="true" background="#04080ce8" font="heading" color="#e8f8ff">
    <heading at="320,30" align="centre" color="#80f0e0"/>
    <box at="60,58,520,1" color="#187070"/>
  </screen>

  <screen name="title" like="menu" music="title" fade-in="0.6" fade-out="0.3" area="260,226,120,168" align="centre">
    <picture image="screens/title.png"/>
    <picture at="20,4" image="screens/logo.png"/>
    <box at="244,216,152,162" color="#04080cb0"/>
    <item label="New game" opens="skills"/>
    <item label="Load" opens="load"/>
    <item label="Controls" opens="controls"/>
    <item label="View" opens="view"/>
    <item label="Sound" opens="sound"/>
    <item label="Quit" do="quit"/>
  </screen>
  <screen name="skills" like="page" title="Raiders" area="110,70,100,60" spacing="16" align="centre">
    <item label="Gentle" skill="1" do="new-game"/>
    <item label="Hungry" skill="2" do="new-game" default="true"/>
    <item label="Ravenous" skill="3" do="new-game"/>
  </screen>
  <screen name="main" like="page" area="116,44,88,143" spacing="13">
    <item label="Continue" do="resume"/>
    <item label="Fish log" opens="log" shown="playing"/>
    <item label="Go home" offer="go-home"/>
    <item label="Load" opens="load"/>
    <item label="Save" opens="save" usable="playing"/>
    <item label="Controls" opens="controls"/>
    <item label="View" opens="view"/>
    <item label="Sound" opens="sound"/>
    <item label="Help" opens="help"/>
    <item label="End game" do="end-game" shown="playing"/>
    <item label="Quit" do="quit"/>
  </screen>

  <screen name="story" abstract="true" font="heading" color="#ffffff" fade-in="0.4" fade-out="0.3"/>
  <screen name="intro" like="story" next="crash">
    <sounds open="sounds/ship-hit.ogg"/>
    <picture image="screens/story-hit.png"/>
    <box at="0,344,640,56" color="#000000b0"/>
    <text at="320,354" align="centre" text="Nine years in the space marines,&#10;and it is a stray shot on the way home that gets him."/>
  </screen>
  <screen name="crash" like="story" next="rivers">
    <sounds open="sounds/ship-crash.ogg"/>
    <picture image="screens/story-crash.png"/>
    <box at="0,344,640,56" color="#000000b0"/>
    <text at="320,354" align="centre" text="He comes down on the Moon.&#10;The radio does not."/>
  </screen>
  <screen name="rivers" like="story" next="guns">
    <sounds open="sounds/splash-big.ogg"/>
    <picture image="screens/story-fish.png"/>
    <box at="0,344,640,56" color="#000000b0"/>
    <text at="320,354" align="centre" text="Nobody had mentioned the rivers.&#10;Nobody had mentioned that they are full of fish."/>
  </screen>
  <screen name="guns" like="story">
    <picture image="screens/story-guns.png"/>
    <box at="0,344,640,56" color="#000000b0"/>
    <text at="320,354" align="centre" text="He has always wanted to be a fisherman.&#10;He lays down his guns. What could he need them for?"/>
  </screen>

  <screen name="death" like="story" background="#000000" fizzle="1" fade-in="0">
    <picture image="screens/defeat.png"/>
    <box at="0,344,640,56" color="#000000b0"/>
    <text at="320,354" align="centre" text="They ate the whole catch. He wakes by the wreck,&#10;with his rod, his purse and a grudge."/>
  </screen>

  <offer name="go-home" label="Light the beacon and go home" if="past-5"><end outcome="victorious"/></offer>
  <screen name="ending" like="menu" music="ending" fade-in="1" fade-out="0.3" area="170,346,300,48" align="centre">
    <picture image="screens/ending.png"/>
    <box at="0,286,640,114" color="#000000b0"/>
    <text at="320,296" align="centre" color="#ffffff" text="The last of them is dead, and the rifts have gone quiet.&#10;The fish are rising again."/>
    <item label="Keep fishing" do="resume"/>
    <item offer="go-home"/>
  </screen>
  <screen name="home" like="log" title="The One That Got Home" fade-in="0.5" fade-out="0.5" background="#04080c"/>
</game>
