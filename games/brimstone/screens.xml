<!-- Everything round the levels. The engine shows screens by their names: title, main, intro, death,
     game-over and scores. Those not given here, such as the options, are the standard ones. -->
<game>
  <!-- The standard lists are all like `page`, so this restyles them. -->
  <screen name="page" abstract="true" kind="menu" canvas="320,200" font="standard" background="#100404d8"
          area="40,42,240,144" spacing="12"
          color="#d8b898" selected-color="#ffffff" selected-background="#901c10" disabled-color="#705850">
    <sounds move="sounds/menu-move.ogg" choose="sounds/menu-choose.ogg" back="sounds/menu-move.ogg" refuse="sounds/locked.ogg"/>
    <heading at="160,12" align="centre" font="heading" color="#ffb040"/>
    <box at="36,34,248,1" color="#901c10"/>
  </screen>

  <!-- The demo plays behind a background that lets it through. -->
  <screen name="title" canvas="480,300" font="standard" background="#10040440" demos="demos/battlements.replay | demos/catwalks.replay | demos/gatehouse.replay | demos/foundry.replay"
          music="music/title.ogg" fade-in="0.6">
    <picture at="100,8,280,110" image="screens/logo.png"/>
  </screen>

  <screen name="main" kind="menu" font="standard" background="#100404b0"
          demos="demos/battlements.replay | demos/catwalks.replay | demos/gatehouse.replay | demos/foundry.replay"
          area="142,96,100,140" spacing="14" align="centre"
          color="#d8b898" selected-color="#ffffff" selected-background="#901c10" disabled-color="#705850">
    <sounds move="sounds/menu-move.ogg" choose="sounds/menu-choose.ogg" back="sounds/menu-move.ogg" refuse="sounds/locked.ogg"/>
    <picture at="80,4,224,88" image="screens/logo.png"/>
    <item label="Continue" do="resume" shown="playing"/>
    <item label="New game" opens="episodes"/>
    <item label="Load" opens="load"/>
    <item label="Save" opens="save" shown="playing"/>
    <item label="Controls" opens="controls"/>
    <item label="View" opens="view"/>
    <item label="Sound" opens="sound"/>
    <item label="Help" opens="help"/>
    <item label="High scores" opens="scores" shown="idle"/>
    <item label="End game" do="end-game" shown="playing"/>
    <item label="Quit" do="quit"/>
  </screen>

  <screen name="episodes" like="page" title="Which abbey?" area="50,66,220,44" spacing="18" note="50,124,230,36">
    <item label="The Ninth Night" map="battlements" opens="skills" note="Up the walls, under the graves, and down the rift."/>
    <item label="The Old Abbey" map="gatehouse" opens="skills" note="Five more levels, all on one floor."/>
  </screen>

  <screen name="skills" like="page" title="Who goes down?" area="50,66,100,66" spacing="18"
          preview="180,46,100,90" note="50,148,230,36">
    <item label="Pilgrim" skill="1" do="new-game" image="imp:0" note="They are slower, and hurt half as much."/>
    <item label="Sexton" skill="2" do="new-game" image="demon:0" note="A fair fight." default="true"/>
    <item label="Martyr" skill="3" do="new-game" image="tyrant:0" note="More of them, quicker and crueller."/>
  </screen>

  <screen name="plate" abstract="true" font="standard" color="#ffe0b0" fade-in="0.5" fade-out="0.4"/>

  <screen name="intro" like="plate" canvas="480,300">
    <picture at="0,0,480,300" anchor="both" image="screens/title.png"/>
    <box at="0,240,480,52" anchor="both" color="#100404c8"/>
    <text at="240,246" align="centre" text="The monks of Cinder Abbey dug for brimstone, and dug too deep."/>
    <text at="240,260" align="centre" text="For nine nights the sky has burned, and nobody has come out."/>
    <text at="240,274" align="centre" text="You are their sexton. Somebody has to close the hole."/>
  </screen>

  <!-- Each level has a tally like this one, which adds its name and a line of the story. -->
  <screen name="tally" like="plate" kind="tally" music="music/victory.ogg">
    <sounds count="sounds/tally-tick.ogg" counted="sounds/tally-done.ogg" perfect="sounds/secret.ogg"/>
    <picture at="0,0,384,240" anchor="both" image="screens/title.png"/>
    <box at="0,0,384,240" anchor="both" color="#100404c0"/>
    <heading at="192,16" align="centre" font="heading" color="#ffb040"/>
    <box at="72,40,240,1" color="#901c10"/>
    <picture at="96,49,18,18" image="icons:9"/>
    <text at="122,50" font="heading" text="Slain"/>
    <number at="272,50" align="right" font="heading" color="#ffffff" counter="kill-ratio" step="2"/>
    <text at="274,50" font="heading" text="%"/>
    <picture at="96,73,18,18" image="icons:10"/>
    <text at="122,74" font="heading" text="Secrets"/>
    <number at="272,74" align="right" font="heading" color="#ffffff" counter="secret-ratio" step="2"/>
    <text at="274,74" font="heading" text="%"/>
    <picture at="96,97,18,18" image="icons:8"/>
    <text at="122,98" font="heading" text="Treasure"/>
    <number at="272,98" align="right" font="heading" color="#ffffff" counter="treasure-ratio" step="2"/>
    <text at="274,98" font="heading" text="%"/>
    <text at="122,128" text="Time"/>
    <number at="288,128" align="right" color="#ffffff" counter="time" format="clock"/>
    <text at="122,141" text="Par"/>
    <number at="288,141" align="right" color="#ffffff" counter="par" format="clock"/>
    <text at="122,154" text="Bonus"/>
    <number at="288,154" align="right" color="#ffffff" counter="bonus" step="50"/>
    <text at="122,167" text="Score"/>
    <number at="288,167" align="right" color="#ffb040" counter="score"/>
    <box at="72,186,240,1" color="#901c10"/>
  </screen>
  <screen name="after-gatehouse" like="tally" title="The Gatehouse">
    <text at="192,198" align="centre" text="The graves are open, and the tracks lead in among them."/>
  </screen>
  <screen name="after-ossuary" like="tally" title="The Ossuary">
    <text at="192,198" align="centre" text="No monks among these dead. Upstairs, someone is chanting."/>
  </screen>
  <screen name="after-library" like="tally" title="The Library">
    <text at="192,198" align="centre" text="Behind the organ, a hot wind blows up the miners' stair."/>
  </screen>
  <screen name="after-foundry" like="tally" title="The Foundry">
    <text at="192,198" align="centre" text="They were casting armour here. It was not for a man."/>
  </screen>
  <screen name="after-rift" like="tally" title="The Rift">
    <text at="192,198" align="centre" text="The Tyrant falls, and the rift falls in after him."/>
  </screen>

  <screen name="death" font="standard" color="#ffe0b0" background="#400404" fizzle="1" time="3">
    <text at="192,96" align="centre" font="heading" color="#ffb040" text="You died"/>
    <text at="192,124" align="centre" text="{Hold rewind} to take it back."/>
  </screen>

  <screen name="game-over" like="plate" canvas="480,300" music="music/crypt.ogg">
    <picture at="0,0,480,300" anchor="both" image="screens/game-over.png"/>
    <box at="0,244,480,44" anchor="both" color="#100404c8"/>
    <text at="240,250" align="centre" font="heading" color="#ff5030" text="Game over"/>
    <text at="240,273" align="centre" text="There is nobody left to dig the sexton's grave."/>
  </screen>

  <screen name="victory" like="plate" canvas="480,300" fade-in="2" music="music/victory.ogg">
    <picture at="0,0,480,300" anchor="both" image="screens/ending.png"/>
    <box at="0,232,480,60" anchor="both" color="#100818b0"/>
    <text at="240,238" align="centre" text="On the tenth morning the sky is red again, but it is only the dawn."/>
    <text at="240,252" align="centre" text="You fetch your spade. It is a very large hole."/>
    <text at="190,274" align="right" color="#ffb040" text="Time"/>
    <number at="196,274" counter="total-time" format="clock"/>
    <text at="280,274" align="right" color="#ffb040" text="Score"/>
    <number at="286,274" counter="score"/>
  </screen>

  <screen name="scores" like="plate" kind="scores" title="High Scores" spacing="18">
    <picture at="0,0,384,240" anchor="both" image="screens/game-over.png"/>
    <box at="0,0,384,240" anchor="both" color="#100404b0"/>
    <heading at="192,16" align="centre" font="heading" color="#ffb040"/>
    <box at="72,40,240,1" color="#901c10"/>
    <text at="80,50" color="#ffb040" text="Name"/>
    <text at="230,50" align="centre" color="#ffb040" text="Level"/>
    <text at="304,50" align="right" color="#ffb040" text="Score"/>
    <column at="80,70" shows="name"/>
    <column at="230,70" align="centre" shows="level"/>
    <column at="304,70" align="right" shows="score"/>
  </screen>
</game>
