<!-- A little of all that scripts and stories have. Its script is in ../script. -->
<game title="Story">
  <script file="story.lua"/>
  <tile name="wall" color="35,35,35" wall="sheet.png" top-z="1"/>
  <tile name="floor" color="46,46,46" floor="#444" steps="click.wav" noise="6"/>
  <tile name="door" color="68,68,68" shape="door" wall="#840" prompt="open"/>
  <sound name="click" file="click.wav"/>
  <counter name="lit" max="1" start="1"/>
  <counter name="loaded" start="2" max="2"/>
  <counter name="spare" start="9"/>
  <counter name="crowbar" start="1" label="Crowbar" about="It has {=game.count} dents." image="dot.png"/>
  <counter name="pill" start="2" label="Pill"><use><take what="pill"/><run lua="swallow(event)"/></use></counter>
  <weapon name="gun" owned="true" sprite="sheet.png" ammo="loaded" reserve="spare" reload-time="0.2"><hitscan damage="3"/></weapon>
  <action name="torch" label="Torch" keys="f"><toggle what="lit"/><say text="Click." speaker="cat"/></action>
  <action name="leave" label="Leave" when="game.count > 3"><go map="shed" entrance="door"/></action>
  <speaker name="cat" label="The cat" portrait="sheet.png"/>
  <conversation name="chat" speaker="cat">
    <line text="Well?">
      <choice text="The safe." next="safe" when="game.count > 0"><give what="pill"/></choice>
      <choice text="Nothing."/>
    </line>
    <line name="safe" text="Code" keypad="2"><choice text="42"><open area="5,2"/></choice></line>
  </conversation>
  <actor name="hero" controller="player" health="100"><light radius="4" cone="50" if="lit"/></actor>
  <actor name="cat" color="105,105,105" controller="lua:prowl" health="20" speed="1">
    <state name="idle" sprite="dot.png" time="0.1" at-end="lua:purr" next="idle"/>
    <loop sound="click" radius="5"/>
    <trigger on="use" with="crowbar" prompt="prod"><run lua="event.actor:hurt(1)"/></trigger>
    <trigger on="use" prompt="talk"><talk conversation="chat"/></trigger>
    <trigger on="hear"><run lua="map.heard = event.other"/></trigger>
  </actor>
  <hud><text at="4,4" text="{=game.count}" when="game.count > 0"/></hud>
  <map name="yard" image="rooms.png" remembers="true" ambient="#404040">
    <spawn actor="hero" at="2.5,2.5"/>
    <light name="lamp" at="3.5,3.5" radius="3"/>
    <loop at="1.5,1.5" sound="click" if="lit"/>
    <trigger on="start"><run lua="start(event)"/></trigger>
    <trigger on="timer" time="1"><run lua="cutscene(scene)"/></trigger>
    <trigger on="return"><say look="note" text="Back again."/></trigger>
  </map>
  <map name="shed" image="rooms.png">
    <spawn actor="hero" at="2.5,2.5"/>
    <entrance name="door" at="1.5,1.5" angle="90"/>
    <trigger on="timer" time="0.5"><go map="yard"/></trigger>
  </map>
</game>
