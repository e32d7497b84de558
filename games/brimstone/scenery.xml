<!-- Lamps, furniture, and each level's landmark. Walls cast shadows from every <light>. -->
<game>
  <image name="torch" file="sprites/torch.png" cells="6,1"/>
  <actor name="torch" color="#ffc060" sprite="torch" frame-time="0.1" height="0.8" radius="0.1" solid="true" glows="true">
    <light radius="5" color="#ffb868" brightness="1.15" flicker="0.2"/>
  </actor>
  <image name="brazier" file="sprites/brazier.png" cells="6,1"/>
  <actor name="brazier" color="#ffa040" like="torch" sprite="brazier" height="0.72" radius="0.18">
    <light radius="6" color="#ffa050" brightness="1.3" flicker="0.25"/>
  </actor>
  <image name="brazier-purple" file="sprites/brazier-purple.png" cells="6,1"/>
  <actor name="witchfire" color="#d080ff" like="brazier" sprite="brazier-purple">
    <light radius="6" color="#e8c8ff" brightness="1.2" flicker="0.25"/>
  </actor>
  <image name="lantern" file="sprites/lantern.png" cells="4,1"/>
  <actor name="lantern" color="#fff0b0" sprite="lantern" frame-time="0.15" height="0.34" z="0.66" glows="true">
    <light radius="5" color="#ffe0a8" brightness="1.05"/>
  </actor>
  <image name="candles" file="sprites/candles.png" cells="4,1"/>
  <actor name="candles" color="#ffe8d0" sprite="candles" frame-time="0.13" height="0.28" glows="true">
    <light radius="3.5" color="#ffc880" flicker="0.15"/>
  </actor>

  <!-- Light with nothing to be seen at its source. -->
  <actor name="skyglow" color="#ffd0b0"><light radius="11" color="#ffb898" brightness="0.6"/></actor>
  <actor name="moonlight" color="#c0d0ff"><light radius="10" color="#98b4ff" brightness="0.6"/></actor>

  <!-- The delay makes a row of barrels go up one after another. -->
  <actor name="barrel" color="#c04000" sprite="sprites/barrel.png" height="0.5" radius="0.2" solid="true" health="10" corpse="0">
    <animation name="die" sprite="sprites/barrel.png" frame-time="0.15" glows="true"/>
    <blast radius="2.6" damage="100" push="7" delay="0.15"/>
    <sounds death="sounds/explosion.ogg"/>
    <trigger on="death"><spawn actor="explosion"/><spawn actor="burst-barrel"/></trigger>
  </actor>
  <actor name="burst-barrel" sprite="sprites/barrel-burst.png" height="0.2"/>

  <actor name="bones" color="#d8d0b8" sprite="sprites/bones.png" height="0.23"/>
  <actor name="stake" color="#a09070" sprite="sprites/stake.png" height="0.85" radius="0.08" solid="true"/>
  <actor name="cage" color="#807060" sprite="sprites/cage.png" height="0.72" z="0.28"/>
  <actor name="tombstone" color="#90a0a0" sprite="sprites/tombstone.png" height="0.45" radius="0.17" solid="true"/>
  <actor name="stalagmite" color="#905848" sprite="sprites/stalagmite.png" height="0.61" radius="0.18" solid="true"/>
  <actor name="crates" color="#a07840" sprite="sprites/crates.png" height="0.53" radius="0.28" solid="true"/>

  <!-- Under the open sky a landmark may be taller than the walls, and so be seen from afar. -->
  <actor name="gallows-tree" color="#302010" sprite="sprites/landmark-tree.png" height="3.4" radius="0.35" solid="true" glows="true"/>
  <image name="fountain" file="sprites/landmark-fountain.png" cells="4,1"/>
  <actor name="fountain" color="#800020" sprite="fountain" frame-time="0.12" height="1.7" radius="0.7" solid="true">
    <light radius="4.5" color="#ff7060" brightness="0.9"/>
  </actor>
  <image name="organ" file="sprites/landmark-organ.png" cells="4,1"/>
  <actor name="organ" color="#806000" sprite="organ" frame-time="0.2" height="2" radius="0.75" solid="true">
    <light radius="6" color="#ffd890" brightness="1.1"/>
    <!-- Its level watches this counter. -->
    <trigger on="use" times="1"><give what="organ-played"/></trigger>
  </actor>
  <counter name="organ-played" keep="level"/>
  <image name="crucible" file="sprites/landmark-crucible.png" cells="6,1"/>
  <actor name="crucible" color="#ff5000" sprite="crucible" frame-time="0.1" height="2.4" radius="0.8" solid="true" glows="true">
    <light radius="9" color="#ffa050" brightness="1.2" flicker="0.2"/>
  </actor>
  <image name="rift" file="sprites/landmark-rift.png" cells="6,1"/>
  <actor name="rift" color="#8000ff" sprite="rift" frame-time="0.1" height="3.2" radius="1" solid="true" glows="true">
    <light radius="11" color="#c880ff" brightness="1.3" flicker="0.15"/>
  </actor>
</game>
