<!-- Lamps and furniture. What can be read or used is in the file of its map. -->
<game>
  <actor name="lamp-post" sprite="sprites/lamp-post.png" height="1.15" radius="0.08" solid="true">
    <light radius="6" color="#ffc078" brightness="1.1" z="1" flicker="0.06"/>
  </actor>
  <actor name="wall-lamp" sprite="sprites/wall-lamp.png" height="0.4" z="2.6" glows="true">
    <light radius="6.5" color="#ffb868" brightness="0.9"/>
  </actor>
  <actor name="oil-lamp" sprite="sprites/oil-lamp.png" height="0.5" glows="true">
    <light radius="4" color="#ffc888" brightness="0.8"/>
  </actor>
  <image name="candle" file="sprites/candle.png" cells="4,1"/>
  <actor name="candle" sprite="candle" frame-time="0.14" height="0.2" glows="true">
    <light radius="3.5" color="#ffc078" brightness="0.9" flicker="0.15"/>
  </actor>
  <image name="storm-lantern" file="sprites/storm-lantern.png" cells="4,1"/>
  <actor name="storm-lantern" sprite="storm-lantern" frame-time="0.14" height="0.2" glows="true">
    <light radius="5" color="#ffc078" brightness="1.1" flicker="0.12"/>
  </actor>
  <actor name="glow-weed" sprite="sprites/glow-weed.png" height="0.25" glows="true">
    <light radius="3" color="#50d0b0" brightness="0.4"/>
  </actor>

  <!-- What is too low to be seen underfoot is not solid, so that nobody is caught on it. -->
  <actor name="furniture" abstract="true" radius="0.2" solid="true"/>
  <image name="boat" file="sprites/boat.png" cells="8,1"/>
  <actor name="boat" height="0.72" moves="swim"><animation name="stand" sprite="boat" directions="8"/></actor>
  <actor name="steamer" sprite="sprites/steamer.png" height="3.5" glows="true" moves="swim"/>
  <image name="washing" file="sprites/washing.png" cells="4,1"/>
  <actor name="washing" sprite="washing" frame-time="0.3" height="0.8"/>
  <image name="gull" file="sprites/gull.png" cells="2,1"/>
  <actor name="gull" sprite="gull" frame-time="2.3" height="0.16"/>
  <actor name="tuft" sprite="sprites/tuft.png" height="0.22"/>
  <actor name="sea-pinks" sprite="sprites/thrift.png" height="0.14"/>
  <actor name="stalactite" sprite="sprites/stalactite.png" height="1.6" z="2"/>
  <actor name="boulder" sprite="sprites/boulder.png" height="0.5"/>
  <actor name="stalagmite" like="furniture" sprite="sprites/stalagmite.png" height="0.8"/>
  <actor name="thorn" like="furniture" sprite="sprites/thorn.png" height="1.4" radius="0.12"/>
  <actor name="bollard" sprite="sprites/bollard.png" height="0.25"/>
  <actor name="bench" sprite="sprites/bench.png" height="0.35"/>
  <actor name="lobster-pots" sprite="sprites/lobster-pots.png" height="0.4"/>
  <actor name="nets" like="furniture" sprite="sprites/nets.png" height="0.7"/>
  <actor name="oil-cans" sprite="sprites/oil-cans.png" height="0.35"/>
  <actor name="barrel" like="furniture" sprite="sprites/barrel.png" height="0.4"/>
  <actor name="crates" like="furniture" sprite="sprites/crates.png" height="0.5"/>
  <actor name="coil" sprite="sprites/coil.png" height="0.12"/>
  <actor name="bunk" like="furniture" sprite="sprites/bunk.png" height="0.75" radius="0.3"/>
  <actor name="bed" like="furniture" sprite="sprites/bed.png" height="0.58" radius="0.35"/>
  <actor name="chair" sprite="sprites/chair.png" height="0.42"/>
  <actor name="toy-boat" sprite="sprites/toy-boat.png" height="0.18"/>
  <actor name="note" sprite="sprites/note.png" height="0.42" glows="true"/>
</game>
