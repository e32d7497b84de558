<!-- The keeper's house: the kitchen and the office below, and Davy's room above. -->
<game>
  <actor name="desk" sprite="sprites/desk.png" height="0.5" radius="0.3" solid="true">
    <trigger on="use" prompt="read the log"><play sound="paper"/><talk conversation="log"/></trigger>
  </actor>
  <conversation name="log" look="note">
    <line text="Nov. 8. Fog. Something on the landing at midnight. A seal, likely.\n\nNov. 9. It is not a seal. It has no eyes that I can see. It came to the tick of the clockwork, and stood under the tower till dawn."/>
    <line text="Nov. 10. Stopped the clockwork. God forgive me, put out the light. It has come for me, and I will not have it come to the house.\n\nI shall lock the cave gate after me. The number is the year we lost him. I will not forget that.">
      <run lua="jot('padlock')"/>
    </line>
    <line text="The book falls open of itself, much further back:\n\nFog from dusk. Bell rung all night. D. not home.\n\nThe page before has been cut out, and the date with it."/>
  </conversation>

  <actor name="photograph" sprite="sprites/photograph.png" height="0.52">
    <trigger on="use" prompt="look at the photograph"><talk conversation="photograph"/></trigger>
  </actor>
  <conversation name="photograph" look="note">
    <line text="A boy in a new gansey squints beside a boat, his head on one side. On the back:\n\nDavy, seventeen today, and master of the Wren.\n\nAnd in another ink:\n\nThe month before.">
      <run lua="jot('seventeen')"/>
    </line>
  </conversation>

  <actor name="sea-chest" sprite="sprites/sea-chest.png" height="0.36" radius="0.25" solid="true">
    <trigger on="use" if="page" prompt="open the chest"><message text="Shirts, ironed this week."/></trigger>
    <trigger on="use" unless="page" prompt="open the chest">
      <say text="Shirts, ironed this week. Under them is a page from the log, scorched along one edge. You take it."/>
      <talk conversation="burnt-page"/>
    </trigger>
  </actor>
  <conversation name="burnt-page" look="note">
    <line text="Fog from dusk. Sat down by the stove at nine, for a minute. Woke at five.\n\nBell not rung.\n\nBell not rung.\n\nBell not"><give what="page"/></line>
  </conversation>

  <actor name="table" sprite="sprites/table.png" height="0.42" radius="0.35" solid="true">
    <trigger on="use" prompt="look at the table"><message text="It is laid for three. One plate is far less worn than the others."/></trigger>
  </actor>

  <actor name="marriage-bed" like="bed">
    <trigger on="use" prompt="look at the bed"><say text="It has one pillow. He has not lain down at night for years."/></trigger>
  </actor>

  <map name="house" title="The Keeper's House" image="maps/house.png" remembers="true" ambient="#383848" music="house">
    <storey image="maps/house-upstairs.png" z="1.25"/>
    <entrance name="front-door" at="5.8,5.2" angle="115"/>
    <loop at="2.5,1.2" sound="sounds/fire.ogg" radius="6"/>
    <loop at="5.5,1.2" sound="sounds/clock.ogg" radius="6"/>
    <heights area="6,1,1,4" ceiling-z="2.25"/>
    <heights area="6,1" floor-z="1"/>
    <heights area="6,2" floor-z="0.75"/>
    <heights area="6,3" floor-z="0.5"/>
    <heights area="6,4" floor-z="0.25"/>
    <spawn actor="bed" at="10.2,3.6" storey="1"/>
    <spawn actor="sea-chest" at="9,3.35" storey="1"/>
    <spawn actor="photograph" at="10.6,5.3" storey="1"/>
    <spawn actor="toy-boat" at="8.3,3.9" storey="1"/>
    <spawn actor="candle" at="10.6,4.7" storey="1"/>
    <spawn actor="marriage-bed" at="1.8,3.7" storey="1"/>
    <spawn actor="chair" at="3.5,3.4" storey="1"/>
    <spawn actor="candle" at="5.2,3.2" storey="1"/>
    <spawn actor="keeper" at="5.8,5.2" angle="115"/>
    <spawn actor="agnes" at="3.3,2.3" angle="270"/>
    <spawn actor="oil-lamp" at="3.7,3.1"/>
    <spawn actor="table" at="1.6,4.3"/>
    <spawn actor="chair" at="1.25,3.8"/>
    <spawn actor="chair" at="1.9,3.7"/>
    <spawn actor="chair" at="1.3,4.9"/>
    <spawn actor="oil-lamp" at="1.3,5.6"/>
    <spawn actor="oil-lamp" at="5.25,2.6"/>
    <spawn actor="desk" at="9.5,3.45"/>
    <spawn actor="oil-lamp" at="10.5,3.5"/>
    <spawn actor="chair" at="8.7,3.7"/>
    <spawn actor="crates" at="10.6,5.6"/>
  </map>
</game>
