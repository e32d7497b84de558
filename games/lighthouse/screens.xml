<!-- The title, the menus and the two endings. Conversations take their colours from `page`, by way of `controls`. -->
<game>
  <screen name="page" abstract="true" kind="menu" canvas="320,200" font="standard" background="#0a121ae8"
          area="40,42,240,144" spacing="12" color="#c8d0d0" selected-color="#fff4d8" selected-background="#2c5058" disabled-color="#586870">
    <sounds move="sounds/menu-move.ogg" choose="sounds/menu-choose.ogg" back="sounds/menu-move.ogg" refuse="sounds/locked.ogg"/>
    <heading at="160,12" align="centre" font="heading" color="#e8c880"/>
    <box at="36,34,248,1" color="#2c5058"/>
  </screen>

  <screen name="title" kind="menu" font="heading" music="music/title.ogg" fade-in="1.2" fade-out="0.8" area="52,170,130,170" spacing="26"
          color="#c8d0d0" selected-color="#fff4d8" selected-background="#2c5058c0">
    <sounds move="sounds/menu-move.ogg" choose="sounds/menu-choose.ogg" back="sounds/menu-move.ogg"/>
    <picture image="screens/title.png"/>
    <picture at="36,64" image="screens/logo.png"/>
    <item label="Begin" do="new-game"/>
    <item label="Load" opens="load"/>
    <item label="Controls" opens="controls"/>
    <item label="View" opens="view"/>
    <item label="Sound" opens="sound"/>
    <item label="Quit" do="quit"/>
  </screen>

  <screen name="intro" canvas="320,200" font="standard" background="#060a10" color="#302820" fade-in="0.8" fade-out="0.8">
    <box at="34,34,252,124" color="#d8ccac"/>
    <text at="160,42" align="centre" color="#802820" text="POST OFFICE TELEGRAPHS, 13 NOVEMBER"/>
    <box at="44,56,232,1" color="#802820"/>
    <text at="46,64,228,90" text="TO RELIEF KEEPER. SKARRA LIGHT DARK THREE NIGHTS. NO WORD FROM KEEPER CRANE. MAIL STEAMER ARDENT PASSES REEF TONIGHT WITH SIXTY ABOARD. PROCEED AT ONCE AND SHOW THE LIGHT."/>
    <text at="274,140" align="right" text="LIGHTHOUSE BOARD"/>
  </screen>

  <screen name="ending" abstract="true" canvas="480,300" font="standard" color="#f0e8d0" fade-in="2" fade-out="1.5"/>
  <screen name="ending-lamp" like="ending">
    <picture at="0,0,480,300" anchor="both" image="screens/ending-lamp.png"/>
    <box at="0,222,480,70" anchor="both" color="#060a10c0"/>
    <text at="30,228,420,42" align="centre" unless="clapper"
          text="The Ardent passed Skarra at ten to three, and nobody aboard woke. The Board commended you. Elias Crane kept the light for nine years more, and nothing ever came up from the sea again."/>
    <text at="30,228,420,42" align="centre" if="clapper"
          text="The Ardent passed Skarra at ten to three, and nobody aboard woke. The Board commended you. Elias Crane went home and told his wife, and rang the bell every night after, fog or no fog. Nothing came."/>
    <text at="240,274" align="centre" color="#e8c880" text="Agnes still lays three places."/>
  </screen>
  <screen name="ending-bell" like="ending">
    <picture at="0,0,480,300" anchor="both" image="screens/ending-bell.png"/>
    <box at="0,222,480,70" anchor="both" color="#060a10c0"/>
    <text at="30,228,420,42" align="centre"
          text="The Ardent struck at ten to three. Her boats shipped their oars in the fog, and listened, and rowed to the bell. Fifty-nine came ashore. The Board dismissed you. You often think about the sixtieth."/>
    <text at="240,274" align="centre" color="#e8c880" text="In the morning Agnes laid one place, and ate well."/>
  </screen>

  <screen name="victory" canvas="480,300" font="standard" background="#060a10" color="#8898a0" fade-in="1" fade-out="1">
    <picture at="240,100" align="centre" image="screens/logo.png"/>
    <text at="240,190" align="centre" text="The night can end by the lamp, or by the bell."/>
  </screen>
</game>
