<!-- The title loop and the screens between levels, as far as both games share them. -->
<game>
  <screen name="fading" abstract="true" fade-in="30t" fade-out="30t"/>

  <screen name="start" like="title-loop" background="#20aaff" time="7" next="title" on-key="title">
    <picture at="216,110" image="rating"/>
  </screen>
  <screen name="credits" like="title-loop" time="10" next="title-scores">
    <picture image="credits"/>
  </screen>
  <screen name="title-scores" like="score-table" time="10" next="demo" on-key="main"/>
  <screen name="demo" kind="demo" demos="demo_0 | demo_1 | demo_2 | demo_3" fizzle="41t" fade-out="30t"
          next="title" on-key="main"/>

  <screen name="paused" background="#00000000">
    <picture at="128,64" image="paused"/>
  </screen>

  <screen name="interlude" abstract="true" like="fading" background="#004040" hud="true" font="font_big"/>

  <screen name="loading" like="interlude" time="70t">
    <picture at="48,56" image="get_psyched"/>
    <bar at="53,101,214,2" color="#ff0000" light="#ff9d9d" dark="#000000"/>
  </screen>

  <screen name="death" background="#aa0000" hud="true" fizzle="143t" time="100t"/>

  <screen name="death-cam" like="interlude" fizzle="143t" time="300t" fade-in="0" fade-out="0">
    <text at="0,56" text="Let's see that again!"/>
  </screen>

  <screen name="breather" abstract="true" like="interlude" music="song_endlevel">
    <picture at="0,16" image="breathe_1 | breathe_2" frame-time="36t"/>
  </screen>

  <screen name="tally" like="breather" kind="tally">
    <sounds count="endbonus1" counted="endbonus2" perfect="percent100" none="nobonus"/>
    <text at="112,16" text="floor&#10;completed"/>
    <number at="208,16" counter="level"/>
    <text at="112,56" text="bonus"/>
    <number at="288,56" align="right" counter="bonus" step="500"/>
    <text at="128,80" text="time"/>
    <number at="208,80" counter="time" format="clock"/>
    <text at="144,96" text="par"/>
    <number at="208,96" counter="par" format="clock"/>
    <text at="72,112" text="kill ratio    %"/>
    <number at="296,112" align="right" counter="kill-ratio" step="1"/>
    <text at="40,128" text="secret ratio    %"/>
    <number at="296,128" align="right" counter="secret-ratio" step="1"/>
    <text at="8,144" text="treasure ratio    %"/>
    <number at="296,144" align="right" counter="treasure-ratio" step="1"/>
  </screen>

  <screen name="flat-bonus" abstract="true" like="breather">
    <number at="160,128" align="right" counter="bonus"/>
    <text at="176,128" text="bonus!"/>
  </screen>

  <screen name="averages" abstract="true" like="interlude" music="song_urahero">
    <picture at="8,4" image="hero_wins"/>
    <text at="144,16" text="you win!"/>
    <text at="112,48" text="total time"/>
    <number at="112,64" counter="total-time" format="clock"/>
    <text at="96,96" text="averages"/>
    <text at="112,112" text="kill    %"/>
    <number at="240,112" align="right" counter="kill-average"/>
    <text at="80,128" text="secret    %"/>
    <number at="240,128" align="right" counter="secret-average"/>
    <text at="48,144" text="treasure    %"/>
    <number at="240,144" align="right" counter="treasure-average"/>
  </screen>
</game>
