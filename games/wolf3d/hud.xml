<!-- The status bar, and the minimal HUD that leaves the whole window to the view. -->
<game>
  <hud view-height="160" border="#004040" font="font_small"
       demo-label="demo" replay-label="deathcam">
    <picture at="0,160" image="status_bar"/>
    <box at="0,160,320,1" anchor="both" color="#007171"/>
    <number at="16,176" counter="level" digits="2" font="font_digits"/>
    <number at="48,176" counter="score" digits="6" font="font_digits"/>
    <number at="112,176" counter="lives" digits="1" font="font_digits"/>
    <picture at="136,164" counter="face"
             image="face_0_0 | face_0_1 | face_0_2 | face_1_0 | face_1_1 | face_1_2 |
                    face_2_0 | face_2_1 | face_2_2 | face_3_0 | face_3_1 | face_3_2 |
                    face_4_0 | face_4_1 | face_4_2 | face_5_0 | face_5_1 | face_5_2 |
                    face_6_0 | face_6_1 | face_6_2 | face_dead | face_grin | face_mutant |
                    face_ouch | face_bored_1 | face_bored_2"/>
    <number at="168,176" counter="health" digits="3" font="font_digits"/>
    <number at="216,176" counter="ammo" digits="2" font="font_digits"/>
    <picture at="240,164" counter="gold-key" image="key_none | key_gold"/>
    <picture at="240,180" counter="silver-key" image="key_none | key_silver"/>
    <picture at="256,168" counter="weapon" image="weapon_0 | weapon_1 | weapon_2 | weapon_3"/>

    <!-- The icons are sprites of pickups, which lie at the foot of a square of 64. -->
    <minimal>
      <picture at="-16,133" anchor="left" image="stat_25"/>
      <number at="33,184" anchor="left" counter="health" font="font_large"/>
      <picture at="-16,116" anchor="left" image="stat_20" if="gold-key"/>
      <picture at="8,116" anchor="left" image="stat_21" if="silver-key"/>
      <picture at="276,133" anchor="right" image="stat_26"/>
      <number at="298,184" anchor="right" align="right" counter="ammo" font="font_large"/>
      <text at="4,3" anchor="left" text="Lives"/>
      <number at="40,3" anchor="left" counter="lives"/>
    </minimal>
  </hud>
</game>
