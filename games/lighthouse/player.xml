<!-- The relief keeper, and what they carry. Nothing can be dropped or used up, so nothing can be lost. -->
<game>
  <actor name="keeper" controller="player" health="100" speed="2.2" run-speed="3.6" eye="0.62" height="0.7" crouch="0.45">
    <light radius="10" cone="56" brightness="0.5" color="#ffe8c0" if="torch-on"/>
  </actor>

  <counter name="torch-on" max="1"/>
  <action name="torch" label="Torch" keys="f pad-up" if="torch"><toggle what="torch-on"/><play sound="sounds/torch.ogg"/></action>

  <counter name="notebook" start="1" label="Notebook" image="sprites/item-notebook.png" about="What is to be done, and what you have learnt.">
    <use><run lua="read_notebook()"/></use>
  </counter>
  <action name="notebook" label="Notebook" keys="n"><run lua="read_notebook()"/></action>

  <counter name="torch" max="1" label="Electric torch" image="sprites/item-torch.png" about="Property of the Lighthouse Board.">
    <use><toggle what="torch-on"/><play sound="sounds/torch.ogg"/></use>
  </counter>
  <counter name="page" max="1" label="Burnt page" image="sprites/item-page.png" about="Cut from the log. Elias should see it."
           sound="sounds/pickup.ogg">
    <use><talk conversation="burnt-page"/></use>
  </counter>
  <counter name="tower-key" key="true" max="1" label="Tower key" image="sprites/item-key.png" about="Worn bright by twenty-six years of nights."
           sound="sounds/pickup.ogg"/>
  <counter name="clapper" max="1" label="Clapper" image="sprites/item-clapper.png" about="The tongue of the fog bell."
           sound="sounds/pickup.ogg"/>

  <!-- What has happened, for conversations, lights and sounds to ask about. -->
  <counter name="met-agnes" max="1"/>
  <counter name="met-elias" max="1"/>
  <counter name="gate-open" max="1"/>
  <counter name="hatch-open" max="1"/>
  <counter name="gauge" max="4"/>
  <counter name="air" max="1"/>
  <counter name="lamp-lit" max="1"/>
  <counter name="bell-rung" max="1"/>

  <hud font="standard" color="#e8e0c8">
    <picture at="440,250" anchor="right" image="sprites/torch-hand.png" if="torch-on"/>
    <picture at="24,300,76,76" anchor="left" image="gauge" counter="gauge" if="gauge"/>
  </hud>
</game>
