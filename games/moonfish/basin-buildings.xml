<!-- What is built in the basin: the bridges, and the wreck of the Halibut. -->
<game>
  <!-- On the ground: piers in the water and on land, and the steps up to a deck. -->
  <tile name="pier" color="#00b0b0" like="rille" shape="column" radius="0.14" wall="textures/pier.png" top-z="0.3"/>
  <tile name="stilt" color="#d8d8d8" like="dust-3" shape="column" radius="0.08" wall="textures/pier.png" top-z="1.2"/>
  <tile name="abutment" color="#b09070" floor="textures/walkway.png" riser="textures/bank.png" floor-z="0.3"/>
  <tile name="approach" color="#c0a080" like="abutment" riser="scarps:2" floor-z="0.14"/>
  <tile name="quay" color="#d0b090" like="abutment" floor-z="0.2"/>
  <tile name="porch" color="#a07850" floor="textures/deck.png" riser="textures/girder.png" floor-z="0.26"/>

  <!-- On the first storey. -->
  <image name="bow" file="textures/bow.png" cells="6,1"/>
  <tile name="walkway" color="#e0a060" floor="textures/walkway.png" riser="textures/girder.png" thickness="0.15"/>
  <tile name="railing-east" color="#ff9020" like="walkway" shape="thin" axis="east-west" wall="textures/railing.png" top-z="0.3"/>
  <tile name="railing-north" color="#ff7020" like="railing-east" axis="north-south"/>
  <tile name="bow-0" color="#ff5008" like="railing-north" wall="bow:0" top-z="1"/>
  <tile name="bow-1" color="#ff5018" like="railing-north" wall="bow:1" top-z="1"/>
  <tile name="bow-2" color="#ff5028" like="railing-north" wall="bow:2" top-z="1"/>
  <tile name="bow-3" color="#ff5038" like="railing-north" wall="bow:3" top-z="1"/>
  <tile name="bow-4" color="#ff5048" like="railing-north" wall="bow:4" top-z="1"/>
  <tile name="bow-5" color="#ff5058" like="railing-north" wall="bow:5" top-z="1"/>
  <tile name="lookout" color="#ffc060" like="walkway" floor-z="0.9"/>

  <!-- The Halibut's hold, on the ground. -->
  <image name="flank" file="textures/flank.png" cells="9,2"/>
  <image name="tank" file="textures/tank.png" cells="4,1"/>
  <image name="ribs" file="textures/ribs.png" cells="2,1"/>
  <tile name="hold" color="#706050" floor="textures/deck.png" riser="textures/bulkhead.png" floor-z="1"/>
  <tile name="west-hull" color="#e0d0c0" like="hold" wall="textures/bulkhead.png" west="flank:11" east="tank" frame-time="0.3" top-z="2"/>
  <tile name="east-hull" color="#e0d0b0" like="west-hull" west="tank" east="flank:11"/>
  <tile name="aft-hull" color="#e0d0a0" like="west-hull" west="flank:9" east="flank:9"/>
  <tile name="burnt-hull" color="#e0d090" like="west-hull" west="flank:17" east="textures/bulkhead.png"/>
  <tile name="engine" color="#e0d080" like="aft-hull" north="textures/nozzle.png"/>
  <tile name="ribs-0" color="#a04020" like="hold" shape="thin" axis="north-south" wall="ribs:0"/>
  <tile name="ribs-1" color="#a04030" like="ribs-0" wall="ribs:1" top-z="1.7"/>

  <!-- Her upper half, on the second storey. -->
  <image name="fin" file="textures/fin.png" cells="3,1"/>
  <tile name="upper-hull" color="#f0f0f8" wall="textures/bulkhead.png" top="textures/plating.png" floor-z="0"/>
  <tile name="east-flank" color="#f0f0e8" like="upper-hull" east="flank:0"/>
  <tile name="stern" color="#f0f0d8" like="upper-hull" north="textures/plating.png" top-z="1.15"/>
  <tile name="flank-0" color="#f0f000" like="upper-hull" west="flank:0"/>
  <tile name="flank-1" color="#f0f010" like="upper-hull" west="flank:1"/>
  <tile name="flank-2" color="#f0f020" like="upper-hull" west="flank:2"/>
  <tile name="flank-3" color="#f0f030" like="upper-hull" west="flank:3"/>
  <tile name="flank-4" color="#f0f040" like="upper-hull" west="flank:4"/>
  <tile name="flank-5" color="#f0f050" like="upper-hull" west="flank:5"/>
  <tile name="flank-6" color="#f0f060" like="upper-hull" west="flank:6"/>
  <tile name="flank-7" color="#f0f070" like="upper-hull" west="flank:7"/>
  <tile name="flank-8" color="#f0f080" like="upper-hull" west="flank:8"/>
  <tile name="roof" color="#d0e0f0" floor="textures/plating.png" riser="textures/plating.png" underside="textures/bulkhead.png"
        floor-z="1.15" thickness="0.15"/>
  <tile name="spine" color="#c0d0f0" like="roof" floor-z="1.28"/>
  <tile name="wing" color="#b0c0f0" like="roof" underside="textures/plating.png" riser="textures/girder.png" floor-z="-0.15" thickness="0.1"/>
  <tile name="fin-0" color="#ff4000" like="spine" shape="thin" axis="north-south" wall="fin:0"/>
  <tile name="fin-1" color="#ff4010" like="fin-0" wall="fin:1"/>
  <tile name="fin-2" color="#ff4020" like="fin-0" wall="fin:2"/>

  <actor name="nose" sprite="sprites/nose.png" height="2.3" body-height="1.3" z="-0.1" radius="1.1" solid="true"/>

  <!-- Like all else on the map, it is full again after a defeat. -->
  <counter name="locker-emptied" keep="game"/>
  <actor name="locker" like="crates">
    <trigger on="use" prompt="open the tackle locker" unless="locker-emptied">
      <give what="locker-emptied"/><give what="stars" amount="6"/><play sound="sounds/purchase.ogg"/>
      <message text="Six star lures! They go on the hook first, so cast for something rare."/>
    </trigger>
  </actor>

  <speaker name="skipper" label="Log of the freighter Halibut"/>
  <actor name="console" sprite="sprites/console.png" height="0.7" radius="0.25" solid="true" glows="true">
    <light radius="3" color="#ffb060" brightness="0.6"/>
    <trigger on="use" prompt="read the log">
      <say speaker="skipper" look="note"
           text="Day 1. Down hard, with nine thousand tons of water and a hold full of live fish for Mars. The tanks have burst.\n\nDay 40. We have rivers. The fish like it here.\n\nDay 212. The gold one has got into the spring on the peak. I can get there from our roof: run, leap to the rock with the lantern, and leap again. She has broken every rod but a gold one.\n\nDay 300. Rescued, worse luck. My star lures are in the locker."/>
    </trigger>
  </actor>
</game>
