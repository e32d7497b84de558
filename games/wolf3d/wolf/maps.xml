<!-- Wolfenstein 3D's six episodes. Maps that an edition lacks are simply not offered. -->
<game>
  <map name="level" abstract="true" floor="#717171"/>

  <map name="episode1" abstract="true" like="level" episode="1" secret="e1m10" ending="victory1"/>
  <map name="e1m1" like="episode1" plan="map_0" level="1" ceiling="#383838" music="song_getthem" par="90"/>
  <map name="e1m2" like="episode1" plan="map_1" level="2" ceiling="#383838" music="song_searchn" par="120"/>
  <map name="e1m3" like="episode1" plan="map_2" level="3" ceiling="#383838" music="song_pow" par="120"/>
  <map name="e1m4" like="episode1" plan="map_3" level="4" ceiling="#383838" music="song_suspense" par="210"/>
  <map name="e1m5" like="episode1" plan="map_4" level="5" ceiling="#383838" music="song_getthem" par="180"/>
  <map name="e1m6" like="episode1" plan="map_5" level="6" ceiling="#383838" music="song_searchn" par="180"/>
  <map name="e1m7" like="episode1" plan="map_6" level="7" ceiling="#383838" music="song_pow" par="150"/>
  <map name="e1m8" like="episode1" plan="map_7" level="8" ceiling="#383838" music="song_suspense" par="150"/>
  <map name="e1m9" like="episode1" plan="map_8" level="9" ceiling="#383838" music="song_warmarch"
       next="e1m10" bonus="15000" tally="secret-tally"/>
  <map name="secret1" abstract="true" like="episode1" edition="shareware"/>
  <map name="secret1" abstract="true" like="episode1" edition="registered" odd-cries="always"/>
  <map name="e1m10" like="secret1" plan="map_9" level="10" ceiling="#400040" music="song_corner"
       bonus="15000" tally="secret-tally" next="e1m2" secret="e1m2"/>

  <map name="episode2" abstract="true" like="level" episode="2" secret="e2m10" ending="victory2"/>
  <map name="e2m1" like="episode2" plan="map_10" level="1" ceiling="#595500" music="song_nazi_omi" par="90"/>
  <map name="e2m2" like="episode2" plan="map_11" level="2" ceiling="#595500" music="song_pregnant" par="210"/>
  <map name="e2m3" like="episode2" plan="map_12" level="3" ceiling="#595500" music="song_goingaft" par="180"/>
  <map name="e2m4" like="episode2" plan="map_13" level="4" ceiling="#383838" music="song_headache" par="120"/>
  <map name="e2m5" like="episode2" plan="map_14" level="5" ceiling="#4040ff" music="song_nazi_omi" par="240"/>
  <map name="e2m6" like="episode2" plan="map_15" level="6" ceiling="#595500" music="song_pregnant" par="360"/>
  <map name="e2m7" like="episode2" plan="map_16" level="7" ceiling="#383838" music="song_headache" par="60"/>
  <map name="e2m8" like="episode2" plan="map_17" level="8" ceiling="#590000" music="song_goingaft" par="180"/>
  <map name="e2m9" like="episode2" plan="map_18" level="9" ceiling="#383838" music="song_warmarch"
       next="e2m10" bonus="15000" tally="secret-tally"/>
  <map name="e2m10" like="episode2" plan="map_19" level="10" ceiling="#4040ff" music="song_dungeon"
       bonus="15000" tally="secret-tally" next="e2m2" secret="e2m2" odd-cries="live"/>

  <map name="episode3" abstract="true" like="level" episode="3" secret="e3m10" ending="victory3"/>
  <map name="e3m1" like="episode3" plan="map_20" level="1" ceiling="#383838" music="song_introcw3" par="90"/>
  <map name="e3m2" like="episode3" plan="map_21" level="2" ceiling="#383838" music="song_nazi_rap" par="90"/>
  <map name="e3m3" like="episode3" plan="map_22" level="3" ceiling="#383838" music="song_twelfth" par="150"/>
  <map name="e3m4" like="episode3" plan="map_23" level="4" ceiling="#383838" music="song_zerohour" par="150"/>
  <map name="e3m5" like="episode3" plan="map_24" level="5" ceiling="#383838" music="song_introcw3" par="210"/>
  <map name="e3m6" like="episode3" plan="map_25" level="6" ceiling="#590000" music="song_nazi_rap" par="150"/>
  <map name="e3m7" like="episode3" plan="map_26" level="7" ceiling="#403018" music="song_twelfth" par="120"/>
  <map name="e3m8" like="episode3" plan="map_27" level="8" ceiling="#383838" music="song_zerohour" par="360"/>
  <map name="e3m9" like="episode3" plan="map_28" level="9" ceiling="#383838" music="song_ultimate"
       next="e3m10" bonus="15000" tally="secret-tally"/>
  <map name="e3m10" like="episode3" plan="map_29" level="10" ceiling="#000099" music="song_pacman"
       bonus="15000" tally="secret-tally" next="e3m8" secret="e3m8" odd-cries="live"/>

  <map name="episode4" abstract="true" like="level" episode="4" secret="e4m10" ending="victory4"/>
  <map name="e4m1" like="episode4" plan="map_30" level="1" ceiling="#383838" music="song_getthem" par="120"/>
  <map name="e4m2" like="episode4" plan="map_31" level="2" ceiling="#000059" music="song_searchn" par="120"/>
  <map name="e4m3" like="episode4" plan="map_32" level="3" ceiling="#590000" music="song_pow" par="90"/>
  <map name="e4m4" like="episode4" plan="map_33" level="4" ceiling="#403018" music="song_suspense" par="60"/>
  <map name="e4m5" like="episode4" plan="map_34" level="5" ceiling="#403018" music="song_getthem" par="270"/>
  <map name="e4m6" like="episode4" plan="map_35" level="6" ceiling="#000059" music="song_searchn" par="210"/>
  <map name="e4m7" like="episode4" plan="map_36" level="7" ceiling="#590000" music="song_pow" par="120"/>
  <map name="e4m8" like="episode4" plan="map_37" level="8" ceiling="#716d00" music="song_suspense" par="270"/>
  <map name="e4m9" like="episode4" plan="map_38" level="9" ceiling="#383838" music="song_warmarch"
       next="e4m10" bonus="15000" tally="secret-tally"/>
  <map name="e4m10" like="episode4" plan="map_39" level="10" ceiling="#403018" music="song_corner"
       bonus="15000" tally="secret-tally" next="e4m4" secret="e4m4" odd-cries="live"/>

  <map name="episode5" abstract="true" like="level" episode="5" secret="e5m10" ending="victory5"/>
  <map name="e5m1" like="episode5" plan="map_40" level="1" ceiling="#007171" music="song_nazi_omi" par="150"/>
  <map name="e5m2" like="episode5" plan="map_41" level="2" ceiling="#383838" music="song_pregnant" par="90"/>
  <map name="e5m3" like="episode5" plan="map_42" level="3" ceiling="#590000" music="song_goingaft" par="150"/>
  <map name="e5m4" like="episode5" plan="map_43" level="4" ceiling="#590000" music="song_headache" par="150"/>
  <map name="e5m5" like="episode5" plan="map_44" level="5" ceiling="#403018" music="song_nazi_omi" par="240"/>
  <map name="e5m6" like="episode5" plan="map_45" level="6" ceiling="#81502c" music="song_pregnant" par="180"/>
  <map name="e5m7" like="episode5" plan="map_46" level="7" ceiling="#383838" music="song_headache" par="270"/>
  <map name="e5m8" like="episode5" plan="map_47" level="8" ceiling="#383838" music="song_goingaft" par="210"/>
  <map name="e5m9" like="episode5" plan="map_48" level="9" ceiling="#383838" music="song_warmarch"
       next="e5m10" bonus="15000" tally="secret-tally"/>
  <map name="e5m10" like="episode5" plan="map_49" level="10" ceiling="#590000" music="song_dungeon"
       bonus="15000" tally="secret-tally" next="e5m6" secret="e5m6" odd-cries="live"/>

  <map name="episode6" abstract="true" like="level" episode="6" secret="e6m10" ending="victory6"/>
  <map name="e6m1" like="episode6" plan="map_50" level="1" ceiling="#383838" music="song_introcw3" par="390"/>
  <map name="e6m2" like="episode6" plan="map_51" level="2" ceiling="#383838" music="song_nazi_rap" par="240"/>
  <map name="e6m3" like="episode6" plan="map_52" level="3" ceiling="#383838" music="song_twelfth" par="270"/>
  <map name="e6m4" like="episode6" plan="map_53" level="4" ceiling="#383838" music="song_zerohour" par="360"/>
  <map name="e6m5" like="episode6" plan="map_54" level="5" ceiling="#403018" music="song_introcw3" par="300"/>
  <map name="e6m6" like="episode6" plan="map_55" level="6" ceiling="#403018" music="song_nazi_rap" par="330"/>
  <map name="e6m7" like="episode6" plan="map_56" level="7" ceiling="#007171" music="song_twelfth" par="330"/>
  <map name="e6m8" like="episode6" plan="map_57" level="8" ceiling="#403018" music="song_zerohour" par="510"/>
  <map name="e6m9" like="episode6" plan="map_58" level="9" ceiling="#403018" music="song_ultimate"
       next="e6m10" bonus="15000" tally="secret-tally"/>
  <map name="e6m10" like="episode6" plan="map_59" level="10" ceiling="#403018" music="song_funkyou"
       bonus="15000" tally="secret-tally" next="e6m4" secret="e6m4" odd-cries="live"/>
</game>
