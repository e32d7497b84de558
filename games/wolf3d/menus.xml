<!-- The menus that both games have. Each game has a `backdrop` of its own. -->
<game>
  <screen name="menu" abstract="true" like="backdrop" kind="menu" music="song_wonderin" font="font_large"
          color="#8d8d8d" selected-color="#c2c2c2" spacing="13" cursor="cursor_1 | cursor_2"
          fade-in="10t" fade-out="10t">
    <sounds move="movegun2" choose="shoot" back="escpressed" refuse="noway"/>
  </screen>

  <screen name="banded" abstract="true" like="menu">
    <box at="0,10,320,24" anchor="both" color="#000000"/>
    <box at="0,32,320,1" anchor="both" color="#650000" edition="wolf"/>
    <box at="0,32,320,1" anchor="both" color="#000071" edition="spear"/>
  </screen>

  <screen name="main" like="banded" area="100,55,140,130" cursor-x="72">
    <picture at="80,0" image="head_options"/>
    <box at="68,52,179,137" color="#590000" light="#710000" dark="#d60000" edition="wolf"/>
    <box at="68,52,179,124" color="#000059" light="#000071" dark="#0000d6" edition="spear"/>
    <item label="New Game" opens="episodes" edition="wolf"/>
    <item label="New Game" opens="skills" edition="spear"/>
    <item label="Sound" opens="sound"/>
    <item label="Control" opens="controls"/>
    <item label="Load Game" opens="load"/>
    <item label="Save Game" opens="save" usable="playing"/>
    <item label="Change View" opens="view"/>
    <item label="Read This!" opens="help" color="#b6ae00" selected-color="#fff600" edition="help"/>
    <item label="View Scores" opens="scores" shown="idle"/>
    <item label="End Game" do="end-game" shown="playing"/>
    <item label="Back to Demo" do="resume" shown="idle"/>
    <item label="Back to Game" do="resume" shown="playing" color="#b6ae00" selected-color="#fff600"/>
    <item label="Quit" do="quit"/>
  </screen>

  <screen name="skills" like="menu" area="74,100,196,52" cursor-x="48" preview="232,107">
    <text at="70,68" text="How tough are you?" color="#fff600" edition="wolf"/>
    <picture at="64,68" image="head_skill" edition="spear"/>
    <box at="45,90,226,68" color="#590000" light="#710000" dark="#d60000" edition="wolf"/>
    <box at="45,90,226,68" color="#000059" light="#000071" dark="#0000d6" edition="spear"/>
    <item label="Can I play, Daddy?" skill="0" image="skill_1" do="new-game"/>
    <item label="Don't hurt me." skill="1" image="skill_2" do="new-game"/>
    <item label="Bring 'em on!" skill="2" image="skill_3" do="new-game" default="true"/>
    <item label="I am Death incarnate!" skill="3" image="skill_4" do="new-game"/>
  </screen>

  <!-- The engine's own lists of options, keys and saves take their look from this. -->
  <screen name="page" abstract="true" like="banded" font="font_small" area="24,45,272,132" spacing="11"
          cursor="" selected-color="#ffffff">
    <heading at="160,15" align="centre" font="font_large" color="#fff600"/>
    <box at="16,40,289,141" color="#590000" light="#710000" dark="#d60000" edition="wolf"/>
    <box at="16,40,289,141" color="#000059" light="#000071" dark="#0000d6" edition="spear"/>
  </screen>
</game>
