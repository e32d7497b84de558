<!-- Spear of Destiny's own screens: its title, high scores, bosses' tallies and endings. -->
<game title="Spear of Destiny" picture="title_bottom">
  <screen name="backdrop" abstract="true" background="#000040" fade-color="#0000ce"
          disabled-color="#000071" selected-background="#000099">
    <picture image="menu_backdrop"/>
  </screen>
  <screen name="title-loop" abstract="true" like="fading" music="song_xtower2" on-key="main"/>

  <screen name="title" like="title-loop" time="15" next="credits">
    <picture image="title_top"/>
    <picture at="0,80" image="title_bottom"/>
  </screen>

  <screen name="score-table" abstract="true" like="backdrop" kind="scores" font="font_large"
          color="#c2c2c2" spacing="16" fade-in="30t" fade-out="30t" fade-color="#000000">
    <picture image="head_scores"/>
    <column at="16,76" shows="name"/>
    <column at="194,76" align="right" shows="level" image="won_spear" edition="spear-full"/>
    <column at="194,76" align="right" shows="level" edition="spear-demo"/>
    <column at="292,76" align="right" shows="score"/>
  </screen>
  <screen name="scores" like="score-table" music="song_xaward"/>

  <screen name="trans-tally" like="flat-bonus">
    <text at="112,32" text="trans&#10;grosse&#10;defeated!"/>
  </screen>
  <screen name="wilhelm-tally" like="flat-bonus">
    <text at="112,32" text="barnacle&#10;wilhelm&#10;defeated!"/>
  </screen>
  <screen name="ubermutant-tally" like="flat-bonus">
    <text at="112,32" text="ubermutant&#10;defeated!"/>
  </screen>
  <screen name="knight-tally" like="flat-bonus">
    <text at="112,32" text="death&#10;knight&#10;defeated!"/>
  </screen>
  <screen name="tunnel-tally" like="flat-bonus">
    <text at="104,32" text="secret tunnel&#10;    area&#10;  completed!"/>
  </screen>
  <screen name="castle-tally" like="flat-bonus">
    <text at="104,32" text="secret castle&#10;    area&#10;  completed!"/>
  </screen>

  <screen name="demo-ending" like="interlude" font="font_large" color="#000000">
    <sounds open="bonus1up"/>
    <box at="24,50,273,50" color="#8d8d8d" light="#c2c2c2" dark="#000000"/>
    <text at="160,55" align="centre"
          text="That is the end of the demo.&#10;The Spear itself lies deeper,&#10;in the full game."/>
  </screen>

  <screen name="falling" abstract="true" background="#004040" music="song_xtheend" on-key="victory"/>
  <screen name="collapse" like="falling" fade-in="30t" fade-color="#004444" time="140t" next="collapse2">
    <picture at="120,44" image="collapse_1"/>
  </screen>
  <screen name="collapse2" like="falling" time="105t" next="collapse3">
    <picture at="120,44" image="collapse_2"/>
  </screen>
  <screen name="collapse3" like="falling" time="105t" next="collapse4">
    <picture at="120,44" image="collapse_3"/>
  </screen>
  <screen name="collapse4" like="falling" time="210t" next="victory">
    <picture at="120,44" image="collapse_4"/>
  </screen>
  <screen name="victory" like="averages" next="ending1"/>

  <screen name="ending1" like="fading" next="ending3"><picture image="ending_1"/></screen>
  <screen name="speech" abstract="true" font="font_small" color="#be7948" time="10">
    <picture image="ending_3"/>
  </screen>
  <screen name="ending3" like="speech" fade-in="30t" next="ending3b">
    <text at="160,180" align="centre" text="You went in alone, and came out with the Spear.&#10;No report will ever do that justice."/>
  </screen>
  <screen name="ending3b" like="speech" fade-out="30t" next="ending4">
    <text at="160,180" align="centre" text="Thank you, soldier.&#10;Now go and get some rest."/>
  </screen>
  <screen name="ending4" like="fading" next="ending5"><picture image="ending_4"/></screen>
  <screen name="ending5" like="fading" next="ending6"><picture image="ending_5"/></screen>
  <screen name="ending6" like="fading" next="ending7"><picture image="ending_6"/></screen>
  <screen name="ending7" like="fading" next="ending8"><picture image="ending_7"/></screen>
  <screen name="ending8" like="fading" next="ending9"><picture image="ending_8"/></screen>
  <screen name="ending9" like="fading" next="ending2"><picture image="ending_9"/></screen>
  <screen name="ending2" like="fading"><picture image="ending_2"/></screen>
</game>
