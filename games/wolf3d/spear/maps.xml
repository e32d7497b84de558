<!-- Spear of Destiny's floors. -->
<game>
  <map name="level" abstract="true" floor="#717171"/>

  <map name="floor1" like="level" plan="map_0" ceiling="#044000" music="song_xtiptoe" par="90"/>
  <map name="floor2" like="level" plan="map_1" ceiling="#404000" music="song_xfunkie" par="210"
       edition="spear-full"/>
  <map name="floor2" like="level" plan="map_1" ceiling="#404000" music="song_xfunkie" par="210" last="true"
       ending="demo-ending" edition="spear-demo"/>
  <map name="floor3" like="level" plan="map_2" ceiling="#383838" music="song_xdeath" par="165"/>
  <map name="floor4" like="level" plan="map_3" ceiling="#382c14" music="song_xgetyou" par="210"
       secret="floor19"/>
  <map name="floor5" like="level" plan="map_4" ceiling="#28200c" music="song_ultimate" bonus="15000"
       tally="trans-tally"/>
  <map name="floor6" like="level" plan="map_5" ceiling="#4c0000" music="song_dungeon" par="270"/>
  <map name="floor7" like="level" plan="map_6" ceiling="#004040" music="song_goingaft" par="195"/>
  <map name="floor8" like="level" plan="map_7" ceiling="#00004c" music="song_pow" par="165"/>
  <map name="floor9" like="level" plan="map_8" ceiling="#340059" music="song_twelfth" par="285"/>
  <map name="floor10" like="level" plan="map_9" ceiling="#004040" music="song_ultimate" bonus="15000"
       tally="wilhelm-tally"/>
  <map name="floor11" like="level" plan="map_10" ceiling="#383838" music="song_nazi_omi" par="390"/>
  <map name="floor12" like="level" plan="map_11" ceiling="#382c14" music="song_getthem" par="270"
       secret="floor20"/>
  <map name="floor13" like="level" plan="map_12" ceiling="#28200c" music="song_suspense" par="165"/>
  <map name="floor14" like="level" plan="map_13" ceiling="#382c14" music="song_searchn" par="270"/>
  <map name="floor15" like="level" plan="map_14" ceiling="#28200c" music="song_zerohour" par="360"/>
  <map name="floor16" like="level" plan="map_15" ceiling="#382c14" music="song_ultimate" bonus="15000"
       tally="ubermutant-tally"/>
  <map name="floor17" like="level" plan="map_16" ceiling="#006565" music="song_xputit" par="360"/>
  <map name="floor18" like="level" plan="map_17" ceiling="#483818" music="song_ultimate" bonus="15000"
       tally="knight-tally"/>
  <map name="floor19" like="level" plan="map_18" ceiling="#4c0000" music="song_xjaznazi" bonus="15000"
       tally="tunnel-tally" next="floor5" odd-cries="always"/>
  <map name="floor20" like="level" plan="map_19" ceiling="#383838" music="song_xfunkie" bonus="15000"
       tally="castle-tally" next="floor13" odd-cries="always"/>
  <map name="floor21" like="level" plan="map_20" ceiling="#483818" music="song_xevil" level="18"
       ending="collapse">
    <give what="gold-key"/>
  </map>
</game>
