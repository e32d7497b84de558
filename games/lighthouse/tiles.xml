<!-- What a pixel of a map can be. A floor's `noise` is how far the listener hears a run on it; a walk carries half as far. -->
<game>
  <!-- The island. Its heights are in maps/island-land.png. -->
  <tile name="turf" color="#609060" floor="textures/turf.png" riser="textures/turf.png"
        steps="sounds/step-turf-1.ogg | sounds/step-turf-2.ogg"/>
  <tile name="thrift" color="#80a070" like="turf" floor="textures/turf-thrift.png"/>
  <tile name="cliff-top" color="#487050" like="turf" riser="textures/cliff.png"/>
  <tile name="white-stones" color="#ffffff" like="turf" floor="textures/white-stones.png"/>
  <tile name="gravel" color="#b8b0a0" floor="textures/gravel.png" riser="textures/rock.png" noise="18"
        steps="sounds/step-gravel-1.ogg | sounds/step-gravel-2.ogg"/>
  <tile name="rock" color="#687078" floor="textures/rock.png" riser="textures/cliff.png" noise="4"
        steps="sounds/step-stone-1.ogg | sounds/step-stone-2.ogg"/>
  <tile name="paving" color="#98a0a8" like="rock" floor="textures/paving.png" riser="textures/rock.png" noise="7"/>
  <tile name="beach" color="#a89878" floor="textures/shingle.png" riser="textures/cliff.png" noise="60"
        steps="sounds/step-shingle-1.ogg | sounds/step-shingle-2.ogg"/>
  <tile name="jetty" color="#906840" floor="textures/planks.png" riser="textures/piles.png"
        steps="sounds/step-wood-1.ogg | sounds/step-wood-2.ogg"/>
  <tile name="dyke" color="#505860" wall="textures/drystone.png"/>
  <!-- Nobody walks on water, so nobody can get down onto a skerry and be stranded. -->
  <image name="sea" file="textures/sea.png" cells="8,1"/>
  <image name="surf" file="textures/surf.png" cells="8,1"/>
  <tile name="sea" color="#183858" floor="sea" frame-time="0.22" terrain="water"/>
  <tile name="surf" color="#3868a0" like="sea" floor="surf"/>
  <tile name="skerry" color="#404850" like="rock" terrain="water"/>
  <tile name="tunnel" color="#383c48" like="rock" ceiling="textures/cave-roof.png" lintel="textures/cliff.png" top="textures/rock.png"
        ceiling-z="3" top-z="4.25"/>

  <!-- The house, from outside. -->
  <tile name="house-wall" color="#d8d8c8" wall="textures/limewash.png" top="textures/slates.png" top-z="3.125"/>
  <tile name="house-window" color="#f0c060" like="house-wall" wall="textures/house-window.png">
    <light radius="3" color="#ffa850" brightness="0.6"/>
  </tile>
  <tile name="house-dark-window" color="#a8b0c0" like="house-wall" wall="textures/house-window-dark.png"/>
  <tile name="roof" color="#586080" like="house-wall" north="textures/slates.png" south="textures/slates.png"/>
  <tile name="chimney" color="#884838" shape="column" radius="0.28" wall="textures/chimney.png" floor="textures/slates.png"
        riser="textures/limewash.png" floor-z="4.75" top-z="5.6"/>
  <tile name="porch" color="#308050" like="house-wall" south="textures/house-door.png" top-z="3">
    <trigger on="use" prompt="go into the house"><play sound="door"/><go map="house" entrance="front-door"/></trigger>
  </tile>

  <!-- The tower. Each storey has a flight of thirteen thin steps round three of its walls. -->
  <tile name="tower" color="#e8e8f0" wall="textures/tower-white.png" top-z="3.25"/>
  <tile name="tower-corner" color="#d0d0e0" like="tower" shape="column" radius="0.5" floor="textures/tower-white.png"/>
  <tile name="band-corner" color="#c03020" like="tower-corner" wall="textures/tower-red.png"/>
  <tile name="side" abstract="true" like="tower" wall="textures/tower-inside.png"/>
  <tile name="white-north" color="#e8e0a0" like="side" north="textures/tower-white.png"/>
  <tile name="white-east" color="#e8e0b0" like="side" east="textures/tower-white.png"/>
  <tile name="white-south" color="#e8e0c0" like="side" south="textures/tower-white.png"/>
  <tile name="white-west" color="#e8e0d0" like="side" west="textures/tower-white.png"/>
  <tile name="band-north" color="#c03030" like="side" north="textures/tower-red.png"/>
  <tile name="band-east" color="#c03040" like="side" east="textures/tower-red.png"/>
  <tile name="band-south" color="#c03050" like="side" south="textures/tower-red.png"/>
  <tile name="band-west" color="#c03060" like="side" west="textures/tower-red.png"/>
  <tile name="tower-window" color="#80c0f0" shape="thin" wall="textures/glazing.png" floor="textures/tower-white.png"
        ceiling="textures/tower-white.png" riser="textures/tower-white.png" floor-z="0.4" ceiling-z="1.4" top-z="3.25"/>
  <tile name="tower-door" color="#00a080" shape="door" wall="textures/tower-door.png" jamb="textures/tower-white.png"
        floor="textures/paving.png" ceiling="textures/tower-white.png" lintel="textures/tower-white.png" ceiling-z="5" top-z="7.25"
        key="tower-key" prompt="open" sound="sounds/iron-door.ogg"
        locked-message="Locked. The keeper has the only key."/>
  <tile name="iron-floor" color="#405850" floor="textures/iron-floor.png" riser="textures/iron-riser.png" thickness="0.25"
        steps="sounds/step-iron-1.ogg | sounds/step-iron-2.ogg"/>
  <tile name="railing" color="#c8d8d0" like="iron-floor" shape="thin" wall="textures/railing.png"/>
  <tile name="pier" color="#b8c8c0" like="tower" top-z="0.42"/>
  <tile name="pedestal" color="#d0b050" like="iron-floor" floor-z="0.4" thickness="0.65"/>
  <tile name="glazing" color="#90d8e0" like="railing" wall="textures/glazing.png" floor="textures/tower-red.png" riser="textures/tower-red.png"
        floor-z="0.2" thickness="0.45" top-z="3"/>
  <tile name="lantern-post" color="#60a890" like="iron-floor" shape="column" radius="0.22" wall="textures/tower-white.png" top-z="3"/>
  <tile name="dome" color="#70b8a0" wall="textures/copper.png" underside="textures/tower-white.png" top-z="0.1"/>

  <!-- Its machines. -->
  <image name="gauge" file="textures/gauge.png" cells="5,1"/>
  <image name="valve-ring" file="textures/valve-ring.png" cells="2,1"/>
  <image name="valve-cross" file="textures/valve-cross.png" cells="2,1"/>
  <image name="valve-tee" file="textures/valve-tee.png" cells="2,1"/>
  <image name="lever-lamp" file="textures/lever-lamp.png" cells="2,1"/>
  <image name="lever-bell" file="textures/lever-bell.png" cells="2,1"/>
  <tile name="machine" abstract="true" wall="textures/pipes.png" top="textures/iron-floor.png" underside="textures/iron-floor.png"/>
  <tile name="valve-ring" color="#e0a020" like="machine" south="valve-ring:0">
    <trigger on="use" prompt="turn the ring"><run lua="turn_valve('ring', event)"/></trigger>
  </tile>
  <tile name="valve-cross" color="#e0a040" like="machine" south="valve-cross:0">
    <trigger on="use" prompt="turn the cross"><run lua="turn_valve('cross', event)"/></trigger>
  </tile>
  <tile name="valve-tee" color="#e0a060" like="machine" south="valve-tee:0">
    <trigger on="use" prompt="turn the T"><run lua="turn_valve('tee', event)"/></trigger>
  </tile>
  <tile name="turning-ring" like="machine" south="valve-ring:1"/>
  <tile name="turning-cross" like="machine" south="valve-cross:1"/>
  <tile name="turning-tee" like="machine" south="valve-tee:1"/>
  <tile name="lever-lamp" color="#f0e040" like="machine" south="lever-lamp:0">
    <trigger on="use" prompt="light the lamp"><run lua="choose_lamp()"/></trigger>
  </tile>
  <tile name="lever-bell" color="#f0e080" like="machine" south="lever-bell:0">
    <trigger on="use" prompt="ring the bell"><run lua="choose_bell()"/></trigger>
  </tile>

  <!-- The house, from inside. -->
  <tile name="boards" color="#c8a070" floor="textures/floorboards.png" riser="textures/stair-side.png" ceiling="textures/beams.png"
        steps="sounds/step-wood-1.ogg | sounds/step-wood-2.ogg"/>
  <tile name="rug" color="#b06050" like="boards" floor="textures/rug.png"/>
  <tile name="flagstones" color="#b0a898" like="boards" floor="textures/flagstones.png" steps="sounds/step-stone-1.ogg | sounds/step-stone-2.ogg"/>
  <tile name="wallpaper" color="#806848" wall="textures/wallpaper.png"/>
  <tile name="window" color="#4878b0" wall="textures/inside-window.png"><light radius="3" color="#7090d0" brightness="0.5"/></tile>
  <tile name="dresser" color="#986030" wall="textures/dresser.png"/>
  <tile name="bookshelf" color="#784820" wall="textures/bookshelf.png"/>
  <tile name="chart" color="#c0b080" wall="textures/chart.png"/>
  <tile name="clock" color="#603818" wall="textures/clock.png">
    <trigger on="use" prompt="look at the clock"><message text="Its strike has been tied up with a rag."/></trigger>
  </tile>
  <image name="hearth" file="textures/hearth.png" cells="4,1"/>
  <tile name="hearth" color="#f06020" wall="hearth" frame-time="0.14"><light radius="4.5" color="#ff9848" brightness="0.8" flicker="0.2"/></tile>
  <tile name="room-door" color="#00a0a0" shape="door" wall="textures/inside-door.png" jamb="textures/stair-side.png" prompt="open"/>
  <tile name="front-door" color="#30a050" wall="textures/inside-door.png">
    <trigger on="use" prompt="go out"><play sound="door"/><go map="island" entrance="porch"/></trigger>
  </tile>

  <!-- The cave. -->
  <tile name="basalt" color="#202830" wall="textures/cave-wall.png" top-z="6"/>
  <tile name="glowing-basalt" color="#208060" like="basalt" wall="textures/cave-glow.png">
    <light radius="4.5" color="#50d0b0" brightness="0.6"/>
  </tile>
  <tile name="cave-floor" color="#586068" like="rock" floor="textures/cave-floor.png" riser="textures/cave-wall.png"
        ceiling="textures/cave-roof.png" lintel="textures/cave-wall.png" top-z="6"/>
  <tile name="shingle" color="#988868" like="cave-floor" floor="textures/shingle.png" noise="60"
        steps="sounds/step-shingle-1.ogg | sounds/step-shingle-2.ogg"/>
  <tile name="sand" color="#e0d0a0" like="cave-floor" floor="textures/sand.png" noise="0"
        steps="sounds/step-sand-1.ogg | sounds/step-sand-2.ogg"/>
  <tile name="ladder" color="#b07030" like="cave-floor" riser="textures/ladder.png" ladder="true"/>
  <image name="pool" file="textures/pool.png" cells="8,1"/>
  <tile name="pool" color="#208878" like="cave-floor" floor="textures/kelp.png" floor-z="-0.7" surface="pool" surface-z="-0.12"
        frame-time="0.2" terrain="water"/>
  <tile name="cave-mouth" color="#2878a0" floor="surf" floor-z="-0.12" frame-time="0.22" terrain="water"/>

  <!-- The two ways between the island and the cave. -->
  <tile name="darkness" color="#000008" wall="#000000" top="textures/rock.png" top-z="3"/>
  <tile name="gate" color="#00d0d0" like="tunnel" shape="door" wall="textures/gate.png" remote="true" sound="sounds/gate.ogg">
    <trigger on="use" unless="gate-open" prompt="try the padlock"><talk conversation="padlock"/></trigger>
  </tile>
  <tile name="hatch" color="#a05820" wall="textures/hatch.png">
    <trigger on="use" if="hatch-open" prompt="go down"><play sound="door"/><go map="cave" entrance="hatch"/></trigger>
    <trigger on="use" unless="hatch-open" prompt="open"><play sound="sounds/locked.ogg"/><message text="It is bolted from inside."/></trigger>
  </tile>
  <tile name="hatch-inside" color="#a05840" like="basalt" wall="textures/hatch.png">
    <trigger on="use" prompt="go out"><give what="hatch-open"/><play sound="door"/><go map="island" entrance="hatch"/></trigger>
  </tile>
</game>
