<!-- Walls, floors and doors. A tile's colour is near that of its picture, so that a map's image looks like the map. -->
<game>
  <!-- A castle. -->
  <tile name="stone" color="#70604c" wall="textures/stone.png"/>
  <tile name="mossy-stone" color="#645c40" wall="textures/mossy-stone.png"/>
  <tile name="banner" color="#78503c" wall="textures/banner.png" top="textures/stone.png"/>
  <tile name="stained-glass" color="#645c4c" wall="textures/stained-glass.png" top="textures/stone.png"/>
  <tile name="brick" color="#704830" wall="textures/brick.png"/>

  <!-- Houses. -->
  <tile name="timber-frame" color="#8c7860" wall="textures/timber-frame.png" top="textures/roof.png"/>
  <tile name="cottage-window" color="#706858" wall="textures/cottage-window.png" top="textures/roof.png"/>
  <tile name="panelling" color="#5c402c" wall="textures/panelling.png" top="textures/planks.png"/>
  <tile name="bookshelf" color="#543828" wall="textures/bookshelf.png" top="textures/planks.png"/>
  <tile name="boards" color="#483428" wall="textures/boards.png"/>

  <!-- A dungeon. -->
  <tile name="slate" color="#40444c" wall="textures/slate.png"/>
  <tile name="mossy-slate" color="#384040" wall="textures/mossy-slate.png"/>
  <tile name="gargoyle" color="#303844" wall="textures/gargoyle.png" top="textures/slate.png"/>
  <tile name="skulls" color="#444440" wall="textures/skulls.png" top="textures/slate.png"/>

  <!-- The open air, and caves. -->
  <tile name="hedge" color="#2c4824" wall="textures/hedge.png"/>
  <tile name="cliff" color="#747880" wall="textures/cliff.png"/>
  <tile name="rock" color="#342824" wall="textures/rock.png"/>
  <tile name="molten-rock" color="#402820" wall="textures/molten-rock.png"/>

  <!-- A ship or a station. -->
  <tile name="hull" color="#746c6c" wall="textures/hull.png" top="textures/deck.png"/>
  <tile name="porthole" color="#80706c" wall="textures/porthole.png" top="textures/deck.png"/>
  <tile name="console" color="#505050" wall="textures/console.png" top="textures/deck.png"/>

  <!-- Floors indoors. The riser is the side of a raised floor, and the top is the roof as seen from above. -->
  <tile name="hall" color="#806c58" floor="textures/flagstones.png" ceiling="textures/beams.png"
        riser="textures/stone.png" top="textures/roof.png"/>
  <tile name="carpet" color="#7c2824" floor="textures/carpet.png" ceiling="textures/vault.png"
        riser="textures/stone.png" top="textures/roof.png"/>
  <tile name="floorboards" color="#906444" floor="textures/planks.png" ceiling="textures/beams.png"
        riser="textures/boards.png" top="textures/roof.png"/>
  <tile name="marble" color="#949474" floor="textures/marble.png" ceiling="textures/vault.png"
        riser="textures/stone.png" top="textures/roof.png"/>
  <tile name="dungeon" color="#585858" floor="textures/cobbles.png" ceiling="textures/slate-vault.png"
        riser="textures/slate.png" top="textures/slate.png"/>
  <tile name="cave" color="#584038" floor="textures/cinders.png" ceiling="textures/rock.png" riser="textures/rock.png"/>
  <tile name="metal-floor" color="#847874" floor="textures/deck.png" ceiling="textures/strip-light.png"
        riser="textures/deck.png" top="textures/deck.png"/>

  <!-- With no ceiling, the sky shows. -->
  <tile name="grass" color="#5c7830" floor="textures/grass.png" riser="textures/earth.png"/>
  <tile name="earth" color="#88603c" floor="textures/earth.png" riser="textures/earth.png"/>
  <tile name="paving" color="#7c6450" floor="textures/flagstones.png" riser="textures/stone.png"/>
  <tile name="cobbles" color="#4c4848" floor="textures/cobbles.png" riser="textures/slate.png"/>
  <tile name="decking" color="#946c4c" floor="textures/planks.png" riser="textures/boards.png"/>
  <tile name="sand" color="#eccc8c" floor="textures/sand.png" riser="textures/sand.png"/>
  <tile name="snow" color="#f8fcfc" floor="textures/snow.png" riser="textures/cliff.png"/>
  <image name="ripples" file="textures/ripples.png" cells="8,1"/>
  <tile name="water" color="#3f78ac" floor="textures/sand.png" riser="textures/earth.png" floor-z="-0.25"
        surface="ripples" surface-z="-0.06" opacity="0.75" frame-time="0.14" pace="0.7"/>
  <image name="lava" file="textures/lava.png" cells="8,1"/>
  <tile name="lava" color="#c86018" floor="lava" riser="textures/rock.png" frame-time="0.16" glows="true" damage="8" pace="0.7"/>

  <!-- Doors. -->
  <tile name="door" color="#604834" shape="door" wall="textures/door.png" jamb="textures/jamb.png" sound="door" prompt="open"/>
  <tile name="gold-door" color="#b08030" shape="door" wall="textures/gold-door.png" jamb="textures/jamb.png"
        sound="door" key="gold-key" locked-message="This door needs the gold key." prompt="open"/>
  <tile name="silver-door" color="#8890a0" shape="door" wall="textures/silver-door.png" jamb="textures/jamb.png"
        sound="door" key="silver-key" locked-message="This door needs the silver key." prompt="open"/>
  <tile name="red-door" color="#a03028" shape="door" wall="textures/red-door.png" jamb="textures/jamb.png"
        sound="door" key="red-key" locked-message="This door needs the red key." prompt="open"/>
  <!-- Only a trigger opens a gate. -->
  <tile name="gate" color="#5c5050" shape="door" wall="textures/gate.png" jamb="textures/jamb.png" sound="door"
        remote="true" locked-message="This gate opens from somewhere else." prompt="open"/>
  <!-- What a switch does is a trigger of its map. -->
  <image name="switch" file="textures/switch.png" cells="2,1"/>
  <tile name="switch" color="#6c5444" wall="switch:0" top="textures/stone.png" sound="switch" becomes="thrown-switch"/>
  <tile name="thrown-switch" wall="switch:1" top="textures/stone.png"/>
  <tile name="exit" color="#60b070" wall="textures/exit.png" top="textures/stone.png" exit="true" prompt="leave"/>
  <tile name="secret-wall" color="#745c40" wall="textures/secret-wall.png" top="textures/stone.png" push="2"/>

  <!-- Sight and shots pass these. -->
  <tile name="bars" color="#584c44" shape="thin" wall="textures/bars.png"/>
  <tile name="railing" color="#805838" shape="thin" wall="textures/railing.png"/>
  <tile name="window" color="#7898b0" shape="thin" wall="textures/window.png"/>

  <tile name="pillar" color="#a49478" shape="column" wall="textures/pillar.png" radius="0.2"/>
  <!-- A ledge that is climbed by walking against it. -->
  <tile name="ladder" color="#8c7054" floor="textures/flagstones.png" riser="textures/ladder.png" floor-z="1" ladder="true"/>
</game>
