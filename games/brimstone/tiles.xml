<!-- What a pixel of a map can be. Each theme has a plain wall, some ornaments, a lever, and a secret
     wall, which a small sigil gives away. -->
<game>
  <tile name="secret" abstract="true" push="2"/>
  <!-- A lever only looks pulled afterwards; what it does is a trigger of its level. -->
  <tile name="lever" abstract="true" sound="sounds/switch.ogg"><light radius="2.2" color="#ffe0c0" brightness="0.7"/></tile>

  <!-- Dark red brick. -->
  <tile name="brick" color="#701810" wall="textures/brick.png"/>
  <tile name="brick-worn" color="#602010" wall="textures/brick-worn.png"/>
  <tile name="brick-bloody" color="#801010" wall="textures/brick-bloody.png"/>
  <tile name="brick-banner" color="#903010" wall="textures/brick-banner.png"/>
  <tile name="brick-niche" color="#984020" wall="textures/brick-niche.png">
    <light radius="2.5" color="#ffc880" brightness="0.7"/>
  </tile>
  <image name="furnace" file="textures/brick-furnace.png" cells="4,1"/>
  <tile name="furnace" color="#b04818" wall="furnace" frame-time="0.12" glows="true">
    <light radius="4" color="#ff8838" brightness="1.1"/>
  </tile>
  <tile name="brick-secret" color="#701860" like="secret" wall="textures/brick-secret.png"/>
  <image name="brick-switch" file="textures/brick-switch.png" cells="2,1"/>
  <tile name="brick-lever" color="#70a010" like="lever" wall="brick-switch:0" becomes="brick-lever-pulled"/>
  <tile name="brick-lever-pulled" like="lever" wall="brick-switch:1"/>

  <!-- Slate. -->
  <tile name="slate" color="#384858" wall="textures/slate.png"/>
  <tile name="slate-mossy" color="#385848" wall="textures/slate-mossy.png"/>
  <tile name="slate-ossuary" color="#586068" wall="textures/slate-ossuary.png"/>
  <tile name="slate-prisoner" color="#485070" wall="textures/slate-prisoner.png"/>
  <tile name="slate-gargoyle" color="#306070" wall="textures/slate-gargoyle.png">
    <light radius="2.5" color="#90ffa0" brightness="0.6"/>
  </tile>
  <tile name="slate-secret" color="#584888" like="secret" wall="textures/slate-secret.png"/>
  <image name="slate-switch" file="textures/slate-switch.png" cells="2,1"/>
  <tile name="slate-lever" color="#38a058" like="lever" wall="slate-switch:0" becomes="slate-lever-pulled"/>
  <tile name="slate-lever-pulled" like="lever" wall="slate-switch:1"/>

  <!-- Wood. -->
  <tile name="wood" color="#604020" wall="textures/wood.png"/>
  <tile name="wood-braced" color="#503818" wall="textures/wood-braced.png"/>
  <tile name="bookshelf" color="#785020" wall="textures/wood-books.png"/>
  <tile name="wood-trophy" color="#886030" wall="textures/wood-trophy.png"/>
  <tile name="wood-secret" color="#804070" like="secret" wall="textures/wood-secret.png"/>
  <image name="wood-switch" file="textures/wood-switch.png" cells="2,1"/>
  <tile name="wood-lever" color="#60a020" like="lever" wall="wood-switch:0" becomes="wood-lever-pulled"/>
  <tile name="wood-lever-pulled" like="lever" wall="wood-switch:1"/>

  <!-- Purple stone. -->
  <tile name="purple" color="#482068" wall="textures/purple.png"/>
  <tile name="purple-sigil" color="#682890" wall="textures/purple-sigil.png"/>
  <tile name="purple-veined" color="#7838a8" wall="textures/purple-veined.png" glows="true">
    <light radius="3" color="#e080ff" brightness="0.7"/>
  </tile>
  <tile name="purple-window" color="#883080" wall="textures/purple-window.png" glows="true">
    <light radius="3.5" color="#ff9870" brightness="0.8"/>
  </tile>
  <tile name="purple-secret" color="#a020a0" like="secret" wall="textures/purple-secret.png"/>
  <image name="purple-switch" file="textures/purple-switch.png" cells="2,1"/>
  <tile name="purple-lever" color="#48a068" like="lever" wall="purple-switch:0" becomes="purple-lever-pulled"/>
  <tile name="purple-lever-pulled" like="lever" wall="purple-switch:1"/>

  <!-- Bare rock. -->
  <tile name="rock" color="#282020" wall="textures/rock.png"/>
  <tile name="rock-molten" color="#482818" wall="textures/rock-molten.png">
    <light radius="2.5" color="#ff7830" brightness="0.7"/>
  </tile>

  <!-- Sight and shots pass between the bars of these. -->
  <tile name="grate" color="#708090" shape="thin" wall="textures/grate.png"/>
  <tile name="railings" color="#607078" shape="thin" wall="textures/railings.png"
        floor="textures/floor-cinders.png"/>
  <tile name="column" color="#887868" shape="column" radius="0.27" wall="textures/column.png"/>
  <tile name="purple-column" color="#8868a8" like="column" wall="textures/column-purple.png"/>

  <tile name="door" color="#00a0a0" shape="door" wall="textures/door.png" jamb="textures/jamb.png"/>
  <tile name="red-door" color="#e04040" like="door" wall="textures/door-red.png" key="red-key"
        locked-message="It needs the red key."/>
  <tile name="blue-door" color="#4060e0" like="door" wall="textures/door-blue.png" key="blue-key"
        locked-message="It needs the blue key."/>
  <tile name="yellow-door" color="#e0d020" like="door" wall="textures/door-yellow.png" key="yellow-key"
        locked-message="It needs the yellow key."/>
  <tile name="gate" color="#00d0d0" like="door" wall="textures/grate.png" remote="true"
        locked-message="It is opened from somewhere else."/>
  <tile name="yard-gate" color="#00e8e8" like="gate" floor="textures/floor-cinders.png"/>
  <tile name="exit" color="#00ff80" wall="textures/exit.png" exit="true" glows="true">
    <light radius="3.5" color="#80ffa0"/>
  </tile>

  <!-- Floors indoors. -->
  <tile name="brick-hall" color="#e8d0c8" floor="textures/floor-flags.png" ceiling="textures/ceiling-brick.png"/>
  <tile name="bloody-hall" color="#e8b0a8" like="brick-hall" floor="textures/floor-bloody.png"/>
  <tile name="crypt" color="#c8d0d8" floor="textures/floor-cobbles.png" ceiling="textures/ceiling-slate.png"/>
  <tile name="paved-crypt" color="#d8dce0" like="crypt" floor="textures/floor-flags.png"/>
  <tile name="boards" color="#e0c8a0" floor="textures/floor-boards.png" ceiling="textures/ceiling-beams.png"/>
  <tile name="inlay" color="#d8c0b8" like="boards" floor="textures/floor-marble.png"/>
  <tile name="temple" color="#d8c8e8" floor="textures/floor-marble.png" ceiling="textures/ceiling-purple.png"/>
  <tile name="cave" color="#b8a098" floor="textures/floor-cinders.png" ceiling="textures/rock.png"/>

  <!-- With no ceiling, the sky shows. -->
  <tile name="paving" color="#f8f0e0" floor="textures/floor-flags.png"/>
  <tile name="cobbles" color="#e0e8e8" floor="textures/floor-cobbles.png"/>
  <tile name="cinders" color="#d0b8b0" floor="textures/floor-cinders.png"/>
  <tile name="terrace" color="#e8e0f8" floor="textures/floor-marble.png"/>

  <!-- Lava burns the player only: monsters are at home in it. -->
  <image name="lava" file="textures/lava.png" cells="8,1"/>
  <tile name="lava" color="#ff6820" floor="lava" frame-time="0.16" glows="true" damage="8" pace="0.7">
    <light radius="2.5" color="#ff7830" brightness="0.3"/>
    <trigger on="enter"><play sound="sounds/lava.ogg"/></trigger>
  </tile>
  <tile name="cave-lava" color="#e85818" like="lava" ceiling="textures/rock.png"/>

  <!-- Where a teleporter leads is a trigger of its level. -->
  <image name="teleporter" file="textures/floor-teleporter.png" cells="4,1"/>
  <tile name="teleporter" color="#80d0ff" floor="teleporter" ceiling="textures/ceiling-purple.png" glows="true">
    <light radius="3" color="#70c0ff" brightness="1.2"/>
    <trigger on="enter"><play sound="sounds/teleport.ogg"/></trigger>
  </tile>
</game>
