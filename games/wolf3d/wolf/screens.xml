<!-- Wolfenstein 3D's own screens: its title, episodes, high scores and texts. -->
<game picture="title">
  <screen name="backdrop" abstract="true" background="#890000" fade-color="#ae0000"
          disabled-color="#710000" selected-background="#890000"/>
  <screen name="title-loop" abstract="true" like="fading" music="song_nazi_nor" on-key="main"/>

  <screen name="title" like="title-loop" time="15" next="credits">
    <picture image="title"/>
  </screen>

  <screen name="episodes" like="menu" area="98,23,212,156" spacing="26" cursor-x="8" icon="40,0"
          disabled-color="#047100">
    <text at="160,2" align="centre" text="Which episode to play?" color="#fff600"/>
    <box at="6,19,309,163" color="#590000" light="#710000" dark="#d60000"/>
    <item label="Episode 1&#10;Escape from Wolfenstein" map="e1m1" image="episode_1" opens="skills"/>
    <item label="Episode 2&#10;Operation: Eisenfaust" map="e2m1" image="episode_2" opens="skills"/>
    <item label="Episode 3&#10;Die, Fuhrer, Die!" map="e3m1" image="episode_3" opens="skills"/>
    <item label="Episode 4&#10;A Dark Secret" map="e4m1" image="episode_4" opens="skills"/>
    <item label="Episode 5&#10;Trail of the Madman" map="e5m1" image="episode_5" opens="skills"/>
    <item label="Episode 6&#10;Confrontation" map="e6m1" image="episode_6" opens="skills"/>
  </screen>

  <screen name="score-table" abstract="true" like="fading" kind="scores" background="#890000"
          font="font_scores" spacing="16">
    <box at="0,10,320,24" anchor="both" color="#000000"/>
    <box at="0,32,320,1" anchor="both" color="#650000"/>
    <picture at="48,0" image="head_scores"/>
    <picture at="32,68" image="label_name"/>
    <picture at="160,68" image="label_level"/>
    <picture at="224,68" image="label_score"/>
    <column at="32,76" shows="name"/>
    <column at="176,76" align="right" shows="level" edition="shareware"/>
    <column at="192,76" align="right" shows="episode-level" edition="registered"/>
    <column at="264,76" align="right" shows="score"/>
  </screen>
  <screen name="scores" like="score-table" music="song_roster"/>

  <screen name="secret-tally" like="flat-bonus">
    <text at="112,32" text="secret floor&#10; completed!"/>
  </screen>

  <screen name="article" abstract="true" like="fading" kind="article" background="#000000"
          font="font_small" color="#000000" palette="palette" area="16,16,288,150" spacing="10">
    <box at="0,0,320,200" color="#dedede"/>
    <picture image="page_top"/>
    <picture at="0,8" image="page_left"/>
    <picture at="312,8" image="page_right"/>
    <picture at="8,176" image="page_bottom"/>
    <pages at="213,183" color="#404000"/>
  </screen>
  <screen name="help" like="article" text="help_text" music="song_corner" edition="help"/>

  <screen name="victory1" like="averages" next="ending1"/>
  <screen name="ending1" like="article" text="end_text_1"/>

  <screen name="victory2" like="averages" next="ending2"/>
  <screen name="ending2" like="article" text="end_text_2"/>

  <screen name="victory3" like="averages" next="ending3"/>
  <screen name="ending3" like="article" text="end_text_3"/>

  <screen name="victory4" like="averages" next="ending4"/>
  <screen name="ending4" like="article" text="end_text_4"/>

  <screen name="victory5" like="averages" next="ending5"/>
  <screen name="ending5" like="article" text="end_text_5"/>

  <screen name="victory6" like="averages" next="ending6"/>
  <screen name="ending6" like="article" text="end_text_6"/>
</game>
