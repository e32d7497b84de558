<!-- The basin's ground, waters and rocks, and those who are at home in them. -->
<game>
  <!-- Dust and rock, from shadow to full sun. art/moonfish-map/land.sh picks among these by the lie of the land. -->
  <image name="slopes" file="textures/slopes.png" cells="6,1"/>
  <image name="scarps" file="textures/scarps.png" cells="6,1"/>
  <tile name="dust-0" color="80,80,81" floor="slopes:0" riser="slopes:0"/>
  <tile name="dust-1" color="104,104,105" floor="slopes:1" riser="slopes:1"/>
  <tile name="dust-2" color="128,128,129" floor="slopes:2" riser="slopes:2"/>
  <tile name="dust-3" color="152,152,153" floor="slopes:3" riser="slopes:3"/>
  <tile name="dust-4" color="176,176,177" floor="slopes:4" riser="slopes:4"/>
  <tile name="dust-5" color="200,200,201" floor="slopes:5" riser="slopes:5"/>
  <tile name="scarp-0" color="80,80,82" floor="slopes:1" riser="scarps:0"/>
  <tile name="scarp-1" color="104,104,106" floor="slopes:2" riser="scarps:1"/>
  <tile name="scarp-2" color="128,128,130" floor="slopes:3" riser="scarps:2"/>
  <tile name="scarp-3" color="152,152,154" floor="slopes:3" riser="scarps:3"/>
  <tile name="scarp-4" color="176,176,178" floor="slopes:4" riser="scarps:4"/>
  <tile name="scarp-5" color="200,200,202" floor="slopes:4" riser="scarps:5"/>
  <tile name="pit" color="152,152,155" like="dust-3" floor="textures/pit.png"/>
  <tile name="gravel" color="152,152,156" like="dust-3" floor="textures/gravel.png"/>
  <tile name="shore" color="152,152,157" floor="textures/gravel.png" riser="textures/bank.png"/>

  <tile name="furrow" color="#484848" like="dust-1"/>
  <tile name="brink" color="#383838" floor="textures/gravel.png" riser="scarps:0"/>
  <tile name="stack" color="#a08870" floor="slopes:4" riser="scarps:1"/>
  <tile name="pillar" color="#585858" shape="column" radius="0.5" wall="scarps:2" top="slopes:4" floor="slopes:2" riser="slopes:2"/>

  <!-- The script takes any colour with no red in it for water at this level. -->
  <tile name="rille" color="#0090d0" terrain="water" floor="textures/bed.png" floor-z="-1.12"
        surface="river" surface-z="-0.55" opacity="0.38" frame-time="0.14"/>
  <tile name="shoal" color="#00e0e0" like="rille" floor-z="-1" surface="shallows"/>
  <tile name="mere" color="#003080" like="rille" floor-z="-1.6" surface="deep" opacity="0.4"/>
  <tile name="stepping-stone" color="#006060" like="rille" shape="column" radius="0.5" wall="scarps:3" top="slopes:4" top-z="-0.1"/>

  <!-- The spring on the peak. Its spillway counts as land, which keeps the Moonfish in. -->
  <image name="waterfall" file="textures/waterfall.png" cells="6,1"/>
  <tile name="tarn" color="#60ffb0" like="rille" floor-z="3.2" surface="spring" surface-z="4.05" opacity="0.3" glows="true"/>
  <tile name="spillway" color="#c0fff0" like="tarn" terrain="land" floor-z="3.95" riser="waterfall" opacity="0.7" frame-time="0.1"/>
  <tile name="cascade" color="#a0ffe0" like="spillway" floor-z="1.9" surface-z="2"/>

  <actor name="crag" sprite="sprites/crag.png" height="2.6" radius="0.45" solid="true"/>
  <actor name="outcrop" color="#603000" sprite="sprites/outcrop.png" height="0.9" body-height="0.6" z="-0.05" radius="0.45" solid="true"/>
  <actor name="block" color="#804000" sprite="sprites/block.png" height="0.6" body-height="0.5" radius="0.28" solid="true"/>
  <actor name="rubble" color="#a05000" sprite="sprites/outcrop.png" height="0.24"/>
  <actor name="summit" color="#c06000" sprite="sprites/outcrop.png" height="1.3" z="-0.3"/>
  <actor name="talus" color="#e07000" sprite="sprites/crag.png" height="2.5" z="-0.3" nearer="0.4"/>
  <actor name="reef" color="#402000" like="block" height="1.05" body-height="0.95"/>
  <actor name="horn" like="crag" height="4.4" width="5.5" body-height="7" z="-0.4" radius="0.7"/>
  <actor name="spray" like="splash" height="0.8" z="0.55">
    <animation name="stand" sprite="splash" frame-time="0.1"/>
  </actor>

  <!-- A jump lasts over two seconds, and at a run it clears ten tiles. -->
  <actor name="moonwalker" like="marine" moves="wade" gravity="2.2" jump="1.35"/>

  <!-- The same fish, seen whole under the surface. -->
  <image name="whole-sprat" file="sprites/whole-sprat.png" cells="8,2"/>
  <image name="whole-perch" file="sprites/whole-perch.png" cells="8,2"/>
  <image name="whole-puffer" file="sprites/whole-puffer.png" cells="8,2"/>
  <image name="whole-eel" file="sprites/whole-eel.png" cells="8,2"/>
  <image name="whole-angler" file="sprites/whole-angler.png" cells="8,2"/>
  <image name="whole-sailfin" file="sprites/whole-sailfin.png" cells="8,2"/>
  <image name="whole-moonfish" file="sprites/whole-moonfish.png" cells="8,2"/>
  <actor name="basin-sprat" like="sprat" height="0.24"><animation name="walk" sprite="whole-sprat"/><fish waters="shoal"/></actor>
  <actor name="basin-perch" like="perch" height="0.42"><animation name="walk" sprite="whole-perch"/><fish waters="rille"/></actor>
  <actor name="basin-puffer" like="puffer" height="0.4"><animation name="walk" sprite="whole-puffer"/><fish waters="shoal"/></actor>
  <actor name="basin-eel" like="eel" height="0.48"><animation name="walk" sprite="whole-eel"/><fish waters="rille"/></actor>
  <actor name="basin-angler" like="angler" height="0.56"><animation name="walk" sprite="whole-angler"/><fish waters="mere"/></actor>
  <actor name="basin-sailfin" like="sailfin" height="0.75"><animation name="walk" sprite="whole-sailfin"/><fish waters="mere"/></actor>
  <actor name="basin-moonfish" like="moonfish" height="0.82"><animation name="walk" sprite="whole-moonfish"/><fish waters="tarn"/></actor>
</game>
