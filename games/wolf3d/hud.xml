<!-- The status bar. -->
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
  </hud>
</game>
