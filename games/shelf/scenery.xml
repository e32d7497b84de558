<!-- Props and lamps. -->
<game>
  <actor name="barrel" sprite="sprites/barrel.png" height="0.43" radius="0.18" solid="true"/>
  <actor name="crates" sprite="sprites/crates.png" height="0.53" radius="0.28" solid="true"/>
  <actor name="table" sprite="sprites/table.png" height="0.51" radius="0.3" solid="true"/>
  <actor name="armour" sprite="sprites/armour.png" height="0.84" radius="0.17" solid="true"/>
  <actor name="potted-tree" sprite="sprites/potted-tree.png" height="0.73" radius="0.15" solid="true"/>
  <actor name="oak" sprite="sprites/oak.png" height="2.2" radius="0.2" solid="true"/>
  <actor name="pine" sprite="sprites/pine.png" height="2.4" radius="0.25" solid="true"/>
  <actor name="bush" sprite="sprites/bush.png" height="0.42" radius="0.25" solid="true"/>
  <actor name="flowers" sprite="sprites/flowers.png" height="0.24"/>
  <actor name="well" sprite="sprites/well.png" height="0.95" radius="0.35" solid="true"/>
  <actor name="boulder" sprite="sprites/boulder.png" height="0.5" radius="0.33" solid="true"/>
  <actor name="tombstone" sprite="sprites/tombstone.png" height="0.45" radius="0.17" solid="true"/>
  <actor name="bones" sprite="sprites/bones.png" height="0.23"/>
  <actor name="cargo" sprite="sprites/cargo.png" height="0.55" radius="0.3" solid="true"/>

  <image name="brazier" file="sprites/brazier.png" cells="4,1"/>
  <actor name="brazier" sprite="brazier" frame-time="0.12" height="0.79" radius="0.15" solid="true" glows="true">
    <light radius="5" color="#ffb060" brightness="0.85" flicker="0.2"/>
  </actor>
  <image name="torch" file="sprites/torch.png" cells="6,1"/>
  <actor name="torch" sprite="torch" frame-time="0.1" height="0.8" radius="0.1" solid="true" glows="true">
    <light radius="4.5" color="#ffb868" brightness="0.8" flicker="0.2"/>
  </actor>
  <actor name="chandelier" sprite="sprites/chandelier.png" height="0.34" z="0.66" glows="true">
    <light radius="5.5" color="#ffe0b0" brightness="0.75"/>
  </actor>
  <image name="lantern" file="sprites/lantern.png" cells="4,1"/>
  <actor name="lantern" sprite="lantern" frame-time="0.15" height="0.34" z="0.66" glows="true">
    <light radius="4.5" color="#ffe0a8" brightness="0.7"/>
  </actor>
  <image name="candles" file="sprites/candles.png" cells="4,1"/>
  <actor name="candles" sprite="candles" frame-time="0.13" height="0.28" glows="true">
    <light radius="3" color="#ffc880" brightness="0.7" flicker="0.15"/>
  </actor>
  <actor name="crystals" sprite="sprites/crystals.png" height="0.6" solid="true" glows="true">
    <light radius="4" color="#40e0d0" brightness="0.7"/>
  </actor>
</game>
