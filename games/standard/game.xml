<!-- What every game starts from: fonts, menus and options. A game replaces any of it by using the same
     name; a new `page` alone restyles all the lists. -->
<game>
  <font name="standard" file="font.png">
    <glyphs file="font-more.png" width="10" characters="‘’‚“”„‹›–—−…•€™✓ ←↑→↓◀▲▶▼ŒœŁłĐđı"/>
  </font>
  <font name="heading" file="font-large.png" spacing="0">
    <glyphs file="font-large-more.png" width="16" characters="‘’‚“”„‹›–—−…•€™✓ ←↑→↓◀▲▶▼ŒœŁłĐđı"/>
  </font>
  <hud font="standard"/>

  <screen name="page" abstract="true" kind="menu" canvas="320,200" font="standard" background="#0c0a14e0"
          area="40,42,240,144" spacing="12"
          color="#b8b0a0" selected-color="#ffffff" selected-background="#8a4a20" disabled-color="#605c58">
    <sounds move="move.wav" choose="choose.wav" back="back.wav" refuse="back.wav"/>
    <heading at="160,12" align="centre" font="heading" color="#ffc870"/>
    <box at="36,34,248,1" color="#8a4a20"/>
  </screen>

  <screen name="main" like="page" area="116,48,88,140" spacing="14">
    <item label="Continue" do="resume" shown="playing"/>
    <item label="New game" do="new-game"/>
    <item label="Load" opens="load"/>
    <item label="Save" opens="save" usable="playing"/>
    <item label="Controls" opens="controls"/>
    <item label="View" opens="view"/>
    <item label="Sound" opens="sound"/>
    <item label="Help" opens="help"/>
    <item label="Quit" do="quit"/>
  </screen>

  <screen name="load" like="page" title="Load Game" area="24,45,160,132" preview="196,45,100,75"
          note="196,124,104,54">
    <item do="load"/>
  </screen>
  <screen name="save" like="load" title="Save Game">
    <item do="save"/>
  </screen>

  <screen name="inventory" like="page" title="Inventory" area="24,45,140,132" preview="176,45,120,56" note="176,106,128,72">
    <item do="items"/>
  </screen>
  <screen name="controls" like="page" title="Controls">
    <item label="How to play..." opens="how-to-play"/>
    <item label="Keys and buttons..." opens="bindings"/>
    <item label="Mouse sensitivity" setting="mouse-sensitivity"/>
    <item label="Invert looking" setting="invert"/>
    <item label="Mouse walks" setting="mouse-walks"/>
    <item label="Always run" setting="always-run"/>
    <item label="Gamepad sensitivity" setting="pad-sensitivity"/>
    <item label="Gamepad dead zone" setting="pad-dead-zone"/>
    <item label="Use the modern controls" do="modern-controls"/>
    <item label="Use the controls of 1992" do="original-controls"/>
    <item label="Cheats for testing maps..." opens="cheats"/>
  </screen>
  <screen name="bindings" like="page" title="Keys and Buttons" area="24,45,272,132">
    <item do="bind"/>
  </screen>
  <screen name="how-to-play" like="page" title="How to Play">
    <item do="help"/>
  </screen>
  <screen name="help" like="how-to-play"/>
  <screen name="cheats" like="page" title="Cheats">
    <item do="cheats"/>
    <item label="Go to a map..." opens="maps"/>
  </screen>
  <screen name="maps" like="page" title="Go to a Map">
    <item do="maps"/>
  </screen>

  <screen name="view" like="page" title="View">
    <item label="Full screen" setting="full-screen"/>
    <item label="Vertical sync" setting="vsync"/>
    <item label="Frame cap" setting="frame-cap"/>
    <item label="Resolution" setting="resolution"/>
    <item label="Auto resolution" setting="auto-resolution"/>
    <item label="Smooth distance" setting="smoothing"/>
    <item label="Field of view" setting="fov"/>
    <item label="Rays" setting="rays"/>
    <item label="HUD size" setting="hud-size"/>
    <item label="Minimal HUD" setting="minimal-hud"/>
    <item label="Show kills" setting="show-kills"/>
    <item label="Show secrets" setting="show-secrets"/>
    <item label="Show treasure" setting="show-treasure"/>
    <item label="Show time" setting="show-time"/>
    <item label="Crosshair" setting="crosshair"/>
    <item label="Automap" setting="automap"/>
    <item label="Automap turns" setting="automap-turns"/>
    <item label="Flashes" setting="flashes"/>
    <item label="Bobbing" setting="bobbing"/>
    <item label="Frame time" setting="frame-time"/>
  </screen>

  <screen name="sound" like="page" title="Sound">
    <item label="Effects" setting="effects-volume"/>
    <item label="Music" setting="music-volume"/>
    <item label="Wolfenstein's effects" setting="effects"/>
  </screen>

  <screen name="paused" canvas="320,200" background="#0c0a1480">
    <text at="160,84" align="centre" text="Paused" font="heading" color="#ffc870"/>
  </screen>

  <screen name="death" canvas="320,200" font="standard" background="#500808" fizzle="1" time="3">
    <text at="160,78" align="centre" text="You died" font="heading" color="#ffc870"/>
    <text at="160,104" align="centre" text="{Hold rewind} to take it back."/>
  </screen>

  <screen name="victory" canvas="320,200" font="standard" background="#0c0a14" fade-in="0.5" fade-out="0.3" color="#b8b0a0">
    <heading at="160,66" align="centre" font="heading" color="#ffc870"/>
    <text at="160,96" align="centre" text="You have reached the end."/>
  </screen>

  <screen name="launcher" kind="menu" canvas="480,300" background="#0c0a14" area="28,92,190,182" spacing="14"
          preview="244,90,208,130" note="244,226,208,48" color="#b8b0a0" selected-color="#ffffff"
          selected-background="#8a4a20" disabled-color="#78726c">
    <sounds move="move.wav" choose="choose.wav" back="back.wav" refuse="back.wav"/>
    <picture at="240,14" align="centre" image="logo.png"/>
    <box at="24,78,432,1" color="#8a4a20"/>
    <box at="24,279,432,1" color="#8a4a20"/>
    <text at="240,284" align="centre" color="#78726c" text="To play a game or a map set, drop its folder or zip on this window."/>
    <item do="launch"/>
    <item label="Quit" do="quit"/>
  </screen>
</game>
