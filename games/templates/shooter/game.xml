<!-- This file is the whole game. Change it in the editor or by hand: your comments and layout are kept.
     Lengths are in tiles, and times in seconds. x runs right and y down; angle 0 is east, and 90 north. -->
<game title="My Game">
  <camera fov="70" bob="0.008"/>
  <sounds locked="locked" push="rumble" exit="fanfare"/>

  <!-- A map's image has a pixel for each tile, whose colour says which tile is there. Lamps add to the ambient light. -->
  <map name="level-1" title="The Keep" image="maps/level-1.png" sky="sky-dusk" outside="textures/grass.png"
       ambient="#9890a8" music="music-danger">
    <message text="Find the gold key and the exit. {Press use} to open doors, and {press fire} to shoot."/>

    <!-- An area is x, y, width and height. Steps lead down into the hall, and up to the key. -->
    <heights area="13,19,5,5" floor-z="-0.2"/>
    <heights area="14,20,3,3" floor-z="-0.4"/>
    <heights area="12,7,7,4" floor-z="0.2"/>
    <heights area="13,7,5,3" floor-z="0.4"/>
    <heights area="14,7,3,2" floor-z="0.6"/>
    <heights area="11,6,9,1" top-z="2"/>

    <!-- The guardroom. -->
    <spawn actor="hero" at="5.5,21.5" angle="0"/>
    <spawn actor="lantern" at="8,21.5"/>
    <spawn actor="barrel" at="9.4,19.6"/>
    <spawn actor="crates" at="9.3,23.3"/>
    <spawn actor="potion" at="8.5,19.5"/>

    <!-- The hall. -->
    <spawn actor="chandelier" at="12.5,21.5"/>
    <spawn actor="brazier" at="16.6,20.4"/>
    <spawn actor="brazier" at="16.6,22.6"/>
    <spawn actor="torch" at="19.5,20.5"/>
    <spawn actor="torch" at="19.5,22.5"/>
    <spawn actor="slime" at="14.5,20.5" angle="180"/>
    <spawn actor="imp" at="18.5,22.5" angle="180"/>
    <spawn actor="shotgun" at="15.5,21.5"/>
    <spawn actor="shells" at="11.5,17.5"/>

    <!-- The courtyard. -->
    <spawn actor="gold-key" at="15.5,7.8"/>
    <spawn actor="brazier" at="13.4,8.5"/>
    <spawn actor="brazier" at="17.5,8.5"/>
    <spawn actor="warlock" at="14.5,9.5" angle="270"/>
    <spawn actor="patrolling-imp" at="12.5,12.5" angle="0">
      <waypoint at="18.5,12.5"/>
      <waypoint at="12.5,12.5"/>
    </spawn>
    <spawn actor="potion" at="10.5,7.5"/>
    <spawn actor="shells" at="20.5,7.5"/>

    <!-- The crypt, behind the gold door. -->
    <spawn actor="demon" at="25.5,21.5" angle="180"/>
    <spawn actor="torch" at="26.5,20.5"/>
    <spawn actor="torch" at="26.5,22.5"/>
    <spawn actor="bones" at="23.5,19.6"/>
    <spawn actor="chest" at="23.5,23.4"/>

    <!-- A trigger runs its effects when something happens. -->
    <trigger on="pickup" actor="gold-key">
      <play sound="teleport"/>
      <spawn actor="imp" at="15.5,13.5" alert="true"/>
    </trigger>
  </map>

  <!-- What is drawn over the view, on a canvas of 320 by 200. -->
  <hud crosshair="true" hurt-color="#ff3018">
    <bar at="6,187,60,7" anchor="left" counter="health" color="#e03040" dark="#301018"/>
    <number at="72,186" anchor="left" counter="health"/>
    <picture at="6,164,9,19" anchor="left" image="sprites/gold-key.png" if="gold-key"/>
    <picture at="18,164,9,19" anchor="left" image="sprites/silver-key.png" if="silver-key"/>
    <picture at="30,164,9,19" anchor="left" image="sprites/red-key.png" if="red-key"/>
    <picture at="300,184,14,11" anchor="right" image="sprites/shells.png" if="shells"/>
    <number at="296,186" anchor="right" align="right" counter="shells" if="shells"/>
    <number at="6,4" anchor="left" counter="score" color="#ffe0a0" if="score"/>
  </hud>

  <!-- A tile with a wall is solid, and one with no ceiling is open to the sky. -->
  <tile name="stone" color="#70604c" wall="textures/stone.png"/>
  <tile name="mossy-stone" color="#645c40" wall="textures/mossy-stone.png"/>
  <tile name="banner" color="#78503c" wall="textures/banner.png" top="textures/stone.png"/>
  <tile name="stained-glass" color="#645c4c" wall="textures/stained-glass.png" top="textures/stone.png"/>
  <tile name="slate" color="#40444c" wall="textures/slate.png"/>
  <tile name="gargoyle" color="#303844" wall="textures/gargoyle.png" top="textures/slate.png"/>
  <tile name="pillar" color="#a49478" shape="column" wall="textures/pillar.png" radius="0.2"/>
  <tile name="grass" color="#5c7830" floor="textures/grass.png" riser="textures/earth.png"/>
  <tile name="paving" color="#7c6450" floor="textures/flagstones.png" riser="textures/stone.png"/>
  <tile name="hall" color="#806c58" floor="textures/flagstones.png" ceiling="textures/beams.png"
        riser="textures/stone.png" top="textures/roof.png"/>
  <tile name="carpet" color="#7c2824" floor="textures/carpet.png" ceiling="textures/vault.png"
        riser="textures/stone.png" top="textures/roof.png"/>
  <tile name="floorboards" color="#906444" floor="textures/planks.png" ceiling="textures/beams.png"
        riser="textures/boards.png" top="textures/roof.png"/>
  <tile name="dungeon" color="#585858" floor="textures/cobbles.png" ceiling="textures/slate-vault.png"
        riser="textures/slate.png" top="textures/slate.png"/>

  <!-- Using an exit leads to the next map, or wins the game after the last. -->
  <tile name="door" color="#604834" shape="door" wall="textures/door.png" jamb="textures/jamb.png" sound="door" prompt="open"/>
  <tile name="gold-door" color="#b08030" shape="door" wall="textures/gold-door.png" jamb="textures/jamb.png"
        sound="door" key="gold-key" locked-message="This door needs the gold key." prompt="open"/>
  <tile name="exit" color="#60b070" wall="textures/exit.png" top="textures/stone.png" exit="true" prompt="leave"/>

  <!-- The player, and two weapons. An <image> cuts a sheet into cells, which count from 0. -->
  <actor name="hero" controller="player" sprite="sprites/hero.png" height="0.78" health="100" speed="2.6"
         run-speed="4.6" jump="0.45" crouch="0.45">
    <sounds pain="ouch"/>
  </actor>
  <image name="wand" file="sprites/wand.png" cells="3,1"/>
  <weapon name="wand" owned="true" sprite="wand:0" attack="wand:1-2" height="0.5" shift="0.25" refire="0.4" sound="zap">
    <projectile actor="spark" speed="14"/>
  </weapon>
  <image name="spark" file="sprites/spark.png" cells="4,1"/>
  <actor name="spark" sprite="spark" frame-time="0.05" height="0.12" radius="0.06" damage="10" glows="true">
    <light radius="2.5" color="#60a8ff" brightness="0.8"/>
  </actor>
  <image name="shotgun" file="sprites/shotgun.png" cells="6,1"/>
  <weapon name="shotgun" sprite="shotgun:0" attack="shotgun:1-5" height="0.52" refire="0.9" ammo="shells" sound="gunshot">
    <hitscan count="8" spread="7" damage="7~9" push="0.5"/>
    <light radius="6" color="#ffd080" brightness="1.4"/>
  </weapon>

  <!-- Monsters. A controller says how one moves, and its weapon how it fights. -->
  <image name="slime" file="sprites/slime.png" cells="8,1"/>
  <weapon name="slime-bite" refire="1" delay="0.25"><melee damage="8" range="1"/></weapon>
  <actor name="slime" controller="wander" weapon="slime-bite" health="20" speed="0.9" height="0.69" radius="0.25" score="50">
    <animation name="walk" sprite="slime:0-1" frame-time="0.25"/>
    <animation name="attack" sprite="slime:2-3" frame-time="0.25"/>
    <animation name="pain" sprite="slime:4"/>
    <animation name="die" sprite="slime:5-7"/>
    <sounds alert="growl" attack="growl" death="splat"/>
  </actor>

  <image name="imp" file="sprites/imp.png" cells="8,6"/>
  <weapon name="imp-claws" refire="1" delay="0.2" sound="swish"><melee damage="10" range="1"/></weapon>
  <actor name="imp" controller="chase" weapon="imp-claws" health="30" speed="1.6" height="0.6" radius="0.22"
         flinch="50" score="100">
    <animation name="stand" sprite="imp:8-15" directions="8"/>
    <animation name="walk" sprite="imp:0-31" directions="8" frame-time="0.13"/>
    <animation name="attack" sprite="imp:32-34" frame-time="0.13"/>
    <animation name="pain" sprite="imp:35" frame-time="0.2"/>
    <animation name="die" sprite="imp:40-45" frame-time="0.1"/>
    <sounds alert="sounds/imp-alert.ogg" death="sounds/imp-death.ogg"/>
  </actor>
  <!-- "like" copies another definition, so this says only what differs. -->
  <actor name="patrolling-imp" like="imp" controller="patrol"/>

  <image name="demon" file="sprites/demon.png" cells="8,6"/>
  <weapon name="demon-fists" refire="1.3" delay="0.3" sound="swish"><melee damage="20" range="1.1" push="6"/></weapon>
  <actor name="demon" controller="chase" weapon="demon-fists" health="90" speed="0.9" height="0.8" radius="0.3"
         flinch="20" mass="2.5" score="300">
    <animation name="stand" sprite="demon:8-15" directions="8"/>
    <animation name="walk" sprite="demon:0-31" directions="8" frame-time="0.22"/>
    <animation name="attack" sprite="demon:32-34" frame-time="0.16"/>
    <animation name="pain" sprite="demon:35" frame-time="0.2"/>
    <animation name="die" sprite="demon:40-45" frame-time="0.1"/>
    <sounds alert="sounds/demon-alert.ogg" death="sounds/demon-death.ogg"/>
  </actor>

  <image name="warlock" file="sprites/warlock.png" cells="8,6"/>
  <weapon name="fire-spell" refire="2" delay="0.45" sound="swish"><projectile actor="fireball" speed="6" range="14"/></weapon>
  <actor name="warlock" controller="keep-distance" weapon="fire-spell" health="50" speed="1.1" height="0.85" radius="0.25"
         flinch="35" score="250">
    <animation name="stand" sprite="warlock:8-15" directions="8"/>
    <animation name="walk" sprite="warlock:0-31" directions="8" frame-time="0.2"/>
    <animation name="attack" sprite="warlock:32-34" frame-time="0.22"/>
    <animation name="pain" sprite="warlock:35" frame-time="0.2"/>
    <animation name="die" sprite="warlock:40-45" frame-time="0.1"/>
    <sounds alert="sounds/warlock-alert.ogg" death="sounds/warlock-death.ogg"/>
  </actor>
  <image name="fireball" file="sprites/fireball.png" cells="4,1"/>
  <actor name="fireball" sprite="fireball" frame-time="0.07" height="0.3" radius="0.12" damage="15" glows="true">
    <light radius="3" color="#ff8030"/>
  </actor>

  <!-- Things to pick up. A counter is a number that the player carries. -->
  <counter name="gold-key" key="true" max="1" keep="level" color="#ffc000" label="Gold key" image="sprites/gold-key.png"/>
  <counter name="silver-key" key="true" max="1" keep="level" color="#c0d0e8" label="Silver key" image="sprites/silver-key.png"/>
  <counter name="red-key" key="true" max="1" keep="level" color="#ff3030" label="Red key" image="sprites/red-key.png"/>
  <counter name="shells" max="40"/>
  <actor name="gold-key" sprite="sprites/gold-key.png" height="0.3" z="0.15" glows="true">
    <pickup sound="key"><give what="gold-key"/><message text="You found the gold key."/></pickup>
  </actor>
  <actor name="shotgun" sprite="sprites/shotgun-item.png" height="0.18" z="0.1">
    <pickup sound="pickup"><give what="shotgun"/><give what="shells" amount="8"/><message text="You found a shotgun."/></pickup>
  </actor>
  <actor name="shells" sprite="sprites/shells.png" height="0.16">
    <pickup sound="pickup"><give what="shells" amount="6"/></pickup>
  </actor>
  <actor name="potion" sprite="sprites/potion.png" height="0.23">
    <pickup sound="pickup"><give what="health" amount="20" below="100"/></pickup>
  </actor>
  <actor name="chest" sprite="sprites/chest.png" height="0.37">
    <pickup sound="coins"><give what="treasure"/><give what="score" amount="1000"/></pickup>
  </actor>

  <!-- Props, and lamps, which are actors with a light. -->
  <actor name="barrel" sprite="sprites/barrel.png" height="0.43" radius="0.18" solid="true"/>
  <actor name="crates" sprite="sprites/crates.png" height="0.53" radius="0.28" solid="true"/>
  <actor name="bones" sprite="sprites/bones.png" height="0.23"/>
  <actor name="chandelier" sprite="sprites/chandelier.png" height="0.34" z="0.66" glows="true">
    <light radius="5.5" color="#ffe0b0" brightness="0.75"/>
  </actor>
  <image name="lantern" file="sprites/lantern.png" cells="4,1"/>
  <actor name="lantern" sprite="lantern" frame-time="0.15" height="0.34" z="0.66" glows="true">
    <light radius="4.5" color="#ffe0a8" brightness="0.7"/>
  </actor>
  <image name="torch" file="sprites/torch.png" cells="6,1"/>
  <actor name="torch" sprite="torch" frame-time="0.1" height="0.8" radius="0.1" solid="true" glows="true">
    <light radius="4.5" color="#ffb868" brightness="0.8" flicker="0.2"/>
  </actor>
  <image name="brazier" file="sprites/brazier.png" cells="4,1"/>
  <actor name="brazier" sprite="brazier" frame-time="0.12" height="0.79" radius="0.15" solid="true" glows="true">
    <light radius="5" color="#ffb060" brightness="0.85" flicker="0.2"/>
  </actor>

  <!-- The sky and the sounds. -->
  <image name="sky-dusk" file="skies/dusk.png"/>
  <sound name="door" file="sounds/door.wav"/>
  <sound name="locked" file="sounds/locked.wav"/>
  <sound name="rumble" file="sounds/rumble.ogg"/>
  <sound name="fanfare" file="sounds/fanfare.ogg"/>
  <sound name="teleport" file="sounds/teleport.ogg"/>
  <sound name="pickup" file="sounds/pickup.wav"/>
  <sound name="coins" file="sounds/coins.wav"/>
  <sound name="key" file="sounds/key.wav"/>
  <sound name="zap" file="sounds/zap.wav"/>
  <sound name="gunshot" file="sounds/gunshot.ogg"/>
  <sound name="swish" file="sounds/swish.ogg"/>
  <sound name="ouch" file="sounds/ouch.ogg"/>
  <sound name="growl" file="sounds/growl.wav"/>
  <sound name="splat" file="sounds/splat.wav"/>
  <sound name="music-danger" file="music/danger.ogg"/>
</game>
