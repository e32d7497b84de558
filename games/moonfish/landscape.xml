<!-- What the colours of maps/ground.png, banks.png and things.png stand for. -->
<game>
  <tile name="regolith" color="#c0c0c8" floor="textures/regolith.png"/>
  <tile name="stones" color="#b0b0b0" floor="textures/regolith-stony.png"/>
  <tile name="craters" color="#a0a0a8" floor="textures/regolith-crater.png"/>
  <tile name="scorched" color="#707080" floor="textures/regolith-dark.png"/>
  <tile name="tracks" color="#d0c8b0" floor="textures/regolith-tracks.png"/>
  <tile name="deck" color="#806040" floor="textures/deck.png"/>

  <!-- Land at the water's edge. The number adds 1 for water to the north, 2 east, 4 south and 8 west. -->
  <image name="banks" file="textures/banks.png" cells="4,4"/>
  <tile name="bank-1" color="255,255,16" floor="banks:1"/>
  <tile name="bank-2" color="255,255,32" floor="banks:2"/>
  <tile name="bank-3" color="255,255,48" floor="banks:3"/>
  <tile name="bank-4" color="255,255,64" floor="banks:4"/>
  <tile name="bank-5" color="255,255,80" floor="banks:5"/>
  <tile name="bank-6" color="255,255,96" floor="banks:6"/>
  <tile name="bank-7" color="255,255,112" floor="banks:7"/>
  <tile name="bank-8" color="255,255,128" floor="banks:8"/>
  <tile name="bank-9" color="255,255,144" floor="banks:9"/>
  <tile name="bank-10" color="255,255,160" floor="banks:10"/>
  <tile name="bank-11" color="255,255,176" floor="banks:11"/>
  <tile name="bank-12" color="255,255,192" floor="banks:12"/>
  <tile name="bank-13" color="255,255,208" floor="banks:13"/>
  <tile name="bank-14" color="255,255,224" floor="banks:14"/>
  <tile name="bank-15" color="255,255,240" floor="banks:15"/>

  <image name="shallows" file="textures/water-shallow.png" cells="8,1"/>
  <image name="river" file="textures/water-river.png" cells="8,1"/>
  <image name="deep" file="textures/water-deep.png" cells="8,1"/>
  <image name="spring" file="textures/water-glowing.png" cells="8,1"/>
  <tile name="river" color="#00a0c0" floor="river" terrain="water" frame-time="0.14"/>
  <tile name="shallows" color="#40e0d0" like="river" floor="shallows"/>
  <tile name="deep" color="#004090" like="river" floor="deep"/>
  <tile name="spring" color="#80ffa0" like="river" floor="spring" glows="true"/>

  <!-- Walkers cross a bridge, and fish pass beneath it and its rails. -->
  <tile name="bridge-east" color="#c08040" floor="textures/bridge-east-west.png" terrain="bridge"/>
  <tile name="bridge-north" color="#d09040" floor="textures/bridge-north-south.png" terrain="bridge"/>
  <tile name="rail-east" color="#ff8000" like="bridge-east" shape="thin" axis="east-west" wall="textures/rail.png"/>
  <tile name="rail-north" color="#ff6000" like="bridge-north" shape="thin" axis="north-south" wall="textures/rail.png"/>

  <tile name="cliff" color="#404048" wall="textures/cliff.png"/>
  <tile name="crystal-cliff" color="#406060" wall="textures/cliff-crystals.png"/>
  <tile name="torn-hull" color="#805040" shape="thin" axis="north-south" wall="textures/hull-torn.png" floor="textures/regolith.png"/>

  <actor name="boulder" color="#606060" sprite="sprites/boulder.png" height="0.64" radius="0.4" solid="true"/>
  <actor name="rocks" color="#909090" sprite="sprites/rocks.png" height="0.23"/>
  <actor name="spire" color="#303030" sprite="sprites/spire.png" height="2" radius="0.35" solid="true"/>
  <actor name="crystals" color="#00ffff" sprite="sprites/crystals.png" height="0.74" solid="true" glows="true">
    <light radius="3" color="#40e0d0" brightness="0.6"/>
  </actor>
  <actor name="pink-crystals" color="#ff80ff" like="crystals" sprite="sprites/crystals-pink.png" height="0.5">
    <light color="#ff60d0"/>
  </actor>
  <image name="reeds" file="sprites/reeds.png" cells="4,1"/>
  <image name="amber-reeds" file="sprites/reeds-amber.png" cells="4,1"/>
  <actor name="reeds" color="#008040" sprite="reeds" frame-time="0.35" height="0.52"/>
  <actor name="amber-reeds" color="#a0a000" like="reeds" sprite="amber-reeds" height="0.37"/>
  <actor name="lamp" color="#fff080" sprite="sprites/lamp-post.png" height="0.96" radius="0.08" glows="true">
    <light radius="4.5" color="#ffc070" brightness="0.6"/>
  </actor>
  <actor name="lantern" color="#ffe000" like="lamp" sprite="sprites/lantern.png" height="0.34"/>
  <actor name="crates" color="#607020" sprite="sprites/crates.png" height="0.5" radius="0.3" solid="true"/>

  <actor name="wreck" sprite="sprites/wreck.png" height="2.3" radius="1.2" solid="true"/>
  <image name="smoke" file="sprites/smoke.png" cells="6,1"/>
  <actor name="smoke" sprite="smoke" frame-time="0.12" height="1.8" z="1.1" glows="true">
    <light radius="4" color="#ff8040" brightness="0.7" flicker="0.3"/>
  </actor>
  <image name="flag" file="sprites/flag.png" cells="4,1"/>
  <actor name="flag" sprite="flag" frame-time="0.2" height="1.1" radius="0.05"/>
  <actor name="tent" sprite="sprites/tent.png" height="1.13" radius="0.8" solid="true">
    <trigger on="use"><show screen="log"/></trigger>
  </actor>

  <!-- The catch hangs here until it is sold. -->
  <image name="rack" file="sprites/fish-store.png" cells="3,1"/>
  <actor name="store" sprite="rack:0 | rack:1 | rack:1 | rack:1 | rack:2" counter="catch" height="0.88" radius="0.45" solid="true"/>

  <image name="rift" file="sprites/rift.png" cells="6,1"/>
  <actor name="rift" sprite="rift" frame-time="0.1" height="1.5" glows="true">
    <light radius="5" color="#e040ff" brightness="0.6"/>
  </actor>
</game>
