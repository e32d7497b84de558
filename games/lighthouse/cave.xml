<!-- The sea cave. The listener's post is the one way through to Elias, so it has to be drawn off: by the buoy, or by
     stamping on the shingle and creeping round. -->
<game>
  <actor name="warning" like="note">
    <trigger on="use" prompt="read the note"><play sound="paper"/><talk conversation="warning"/></trigger>
  </actor>
  <conversation name="warning" look="note">
    <line text="Agnes, if it is you, go back.\n\nIt is blind, but it hears everything. Loose stones bring it. Sand and grass are safe.\n\nIt will leave anything for the sound of that old buoy. I do not know why.">
      <run lua="jot('listener')"/>
    </line>
  </conversation>

  <image name="buoy" file="sprites/buoy.png" cells="4,1"/>
  <actor name="buoy" height="1.2" radius="0.4">
    <state name="stand" sprite="buoy:0"/>
    <state name="rocking" sprite="buoy:1 | buoy:2 | buoy:3 | buoy:2" frame-time="0.4"/>
    <trigger on="use" unless="tower-key" when="is_dangerous()" prompt="rock the buoy"><run lua="rock_buoy(event.actor)"/></trigger>
  </actor>

  <actor name="wreck" sprite="sprites/wreck.png" height="0.4" radius="0.5">
    <trigger on="use" prompt="look at the wreck">
      <say text="What is left of the Wren. There is nothing of her to hold water, and yet somebody has been baling her out."/>
    </trigger>
  </actor>

  <map name="cave" title="The Sea Cave" image="maps/cave.png" remembers="true" sky="textures/sky.png" outside="sea" outside-z="-0.12"
       ambient="#34444c" fog="#08161a" fog-distance="44" music="unease">
    <heights image="maps/cave-roof.png" sets="ceiling" white="6.375"/>
    <heights area="10,10" floor-z="0.25"/>
    <heights area="15,12" floor-z="0.25"/>
    <heights area="14,15" floor-z="0.25"/>
    <heights area="20,6" floor-z="0.5"/>
    <heights area="10,9" floor-z="0.5"/>
    <heights area="16,14" floor-z="0.5"/>
    <heights area="24,16" floor-z="0.6"/>
    <heights area="22,7" floor-z="0.7"/>
    <heights area="10,8" floor-z="0.75"/>
    <heights area="21,6" floor-z="0.8"/>
    <heights area="17,12" floor-z="0.9"/>
    <heights area="10,7" floor-z="1"/>
    <heights area="26,15" floor-z="1.1"/>
    <heights area="9,3,4,4" floor-z="1.25"/>
    <heights area="8,4" floor-z="1.25"/>
    <heights area="23,7" floor-z="1.3"/>
    <heights area="36,3,2,4" floor-z="1.5"/>
    <heights area="7,4" floor-z="1.5"/>
    <heights area="34,4,2,3" floor-z="1.5"/>
    <heights area="38,4,1,3" floor-z="1.5"/>
    <heights area="34,3,2,1" floor-z="1.75"/>
    <heights area="38,3" floor-z="1.75"/>
    <heights area="6,4" floor-z="1.75"/>
    <heights area="39,3" floor-z="2"/>
    <heights area="5,4" floor-z="2"/>
    <heights area="4,4" floor-z="2.25"/>
    <heights area="1,4,3,1" floor-z="2.5"/>
    <heights area="0,4" top-z="6"/>
    <entrance name="gate" at="3.5,4.5" angle="0"/>
    <entrance name="hatch" at="38.5,3.5" angle="200"/>
    <spawn name="post" actor="mark" at="30.5,11.5"/>
    <spawn name="echo" actor="mark" at="30.5,11.5"/>
    <spawn name="wake" actor="mark" at="10.5,4.5" angle="320"/>
    <spawn name="shore" actor="mark" at="18.5,19.5"/>
    <spawn actor="keeper" at="3.5,4.5" angle="0"/>
    <spawn actor="warning" at="11.4,4.7"/>
    <spawn actor="storm-lantern" at="11.9,4.3"/>
    <spawn actor="storm-lantern" at="5.5,4.15"/>
    <spawn actor="listener" at="30.5,11.5" angle="180"/>
    <spawn actor="buoy" at="17.4,20.6"/>
    <spawn actor="wreck" at="37.4,10.6"/>
    <spawn actor="elias-sitting" at="35.5,3.75" angle="290"/>
    <spawn actor="storm-lantern" at="35.1,3.8"/>
    <spawn actor="storm-lantern" at="35.6,7.4"/>
    <spawn actor="storm-lantern" at="34.4,11.5"/>
    <spawn actor="storm-lantern" at="39.2,3.2"/>
    <spawn actor="glow-weed" at="28.3,10.3"/>
    <spawn actor="glow-weed" at="28.3,12.6"/>
    <spawn actor="crates" at="34.4,3.4"/>
    <spawn actor="coil" at="37.4,3.4"/>
    <spawn actor="stalagmite" at="12.6,9.4"/>
    <spawn actor="stalagmite" at="19.5,7.4"/>
    <spawn actor="stalagmite" at="26.4,18.3"/>
    <spawn actor="stalagmite" at="27.5,13.6"/>
    <spawn actor="stalagmite" at="13.4,16.4"/>
    <spawn actor="stalagmite" at="9.4,6.5"/>
    <spawn actor="stalagmite" at="20.6,13.4"/>
    <spawn actor="glow-weed" at="10.3,12.5"/>
    <spawn actor="glow-weed" at="10.4,15.6"/>
    <spawn actor="glow-weed" at="11.3,18.6"/>
    <spawn actor="glow-weed" at="13.4,20.7"/>
    <spawn actor="glow-weed" at="15.8,21.6"/>
    <spawn actor="glow-weed" at="18.9,19.8"/>
    <spawn actor="glow-weed" at="23.5,19.3"/>
    <spawn actor="glow-weed" at="27.2,19.2"/>
    <spawn actor="glow-weed" at="36.6,12.3"/>
    <spawn actor="stalactite" at="13.5,8.5"/>
    <spawn actor="stalactite" at="26.5,9.5"/>
    <spawn actor="stalactite" at="12.5,14.5"/>
    <spawn actor="stalactite" at="27.5,16.5"/>
    <spawn actor="stalactite" at="14.5,19.5"/>
    <spawn actor="stalactite" at="20.5,21.5"/>
    <spawn actor="stalactite" at="35.5,9.5"/>
    <spawn actor="stalactite" at="24.5,8.5"/>

    <trigger on="enter" area="1,4" times="0"><go map="island" entrance="gate"/></trigger>
    <trigger on="enter" area="10,3,1,4" unless="tower-key"><run lua="cutscene(first_sight)"/></trigger>
    <trigger on="enter" area="35,7,3,1"><message text="Walk into the ladder to climb it."/></trigger>
    <trigger on="counter" counter="tower-key"><run lua="leave_cave()"/></trigger>

    <loop at="20,12" sound="sounds/drips.ogg" radius="26"/>
    <loop at="22,28" sound="sounds/surf.ogg" radius="14"/>
    <light at="23.5,25.5" radius="16" color="#7898d8" brightness="1.1"/>
  </map>
</game>
