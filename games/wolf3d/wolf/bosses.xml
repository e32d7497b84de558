<!-- Wolfenstein 3D's bosses and ghosts, what they throw, and the hero of the victory run. -->
<game>
  <actor name="hans" like="enemy" health="850,950,1050,1200" score="5000" drop="gold-key" marksman="true">
    <sounds alert="gutentag" attack="bossfire" death="mutti" loud="true"/>
    <state name="stand" sprite="boss_w1" each-step="stand"/>
    <state name="chase" sprite="boss_w1" time="10t" each-step="chase"/>
    <state sprite="boss_w1" time="3t"/>
    <state sprite="boss_w2" time="8t" each-step="chase"/>
    <state sprite="boss_w3" time="10t" each-step="chase"/>
    <state sprite="boss_w3" time="3t"/>
    <state sprite="boss_w4" time="8t" each-step="chase" next="chase"/>
    <state name="attack" sprite="boss_shoot1" time="30t"/>
    <state sprite="boss_shoot2" time="10t" at-end="shoot"/>
    <state sprite="boss_shoot3" time="10t" at-end="shoot"/>
    <state sprite="boss_shoot2" time="10t" at-end="shoot"/>
    <state sprite="boss_shoot3" time="10t" at-end="shoot"/>
    <state sprite="boss_shoot2" time="10t" at-end="shoot"/>
    <state sprite="boss_shoot3" time="10t" at-end="shoot"/>
    <state sprite="boss_shoot1" time="10t" next="chase"/>
    <state name="die" sprite="boss_die1" time="15t" at-end="cry"/>
    <state sprite="boss_die2" time="15t"/>
    <state sprite="boss_die3" time="15t"/>
    <state sprite="boss_dead"/>
  </actor>

  <actor name="schabbs" like="enemy" health="850,950,1550,2400" score="5000" spawns="syringe">
    <sounds alert="schabbsha" death="meingott" loud="true"/>
    <state name="stand" sprite="schabb_w1" each-step="stand"/>
    <state name="chase" sprite="schabb_w1" time="10t" each-step="skirmish"/>
    <state sprite="schabb_w1" time="3t"/>
    <state sprite="schabb_w2" time="8t" each-step="skirmish"/>
    <state sprite="schabb_w3" time="10t" each-step="skirmish"/>
    <state sprite="schabb_w3" time="3t"/>
    <state sprite="schabb_w4" time="8t" each-step="skirmish" next="chase"/>
    <state name="attack" sprite="schabb_shoot1" time="30t"/>
    <state sprite="schabb_shoot2" time="10t" at-end="launch" next="chase"/>
    <state name="replay" sprite="schabb_w1" time="1t"/>
    <state name="die" sprite="schabb_w1" time="10t" at-end="cry"/>
    <state sprite="schabb_w1" time="140t"/>
    <state sprite="schabb_die1" time="10t"/>
    <state sprite="schabb_die2" time="10t"/>
    <state sprite="schabb_die3" time="10t"/>
    <state sprite="schabb_dead" time="20t" at-end="death-cam"/>
  </actor>

  <actor name="fake-hitler" like="enemy" health="200,300,400,500" score="2000" opens-doors="false"
         spawns="flame">
    <sounds alert="tot_hund" death="hitlerha" loud="true"/>
    <state name="stand" sprite="fake_w1" each-step="stand"/>
    <state name="chase" sprite="fake_w1" time="10t" each-step="weave"/>
    <state sprite="fake_w1" time="3t"/>
    <state sprite="fake_w2" time="8t" each-step="weave"/>
    <state sprite="fake_w3" time="10t" each-step="weave"/>
    <state sprite="fake_w3" time="3t"/>
    <state sprite="fake_w4" time="8t" each-step="weave" next="chase"/>
    <state name="attack" sprite="fake_shoot" time="8t" at-end="launch"/>
    <state sprite="fake_shoot" time="8t" at-end="launch"/>
    <state sprite="fake_shoot" time="8t" at-end="launch"/>
    <state sprite="fake_shoot" time="8t" at-end="launch"/>
    <state sprite="fake_shoot" time="8t" at-end="launch"/>
    <state sprite="fake_shoot" time="8t" at-end="launch"/>
    <state sprite="fake_shoot" time="8t" at-end="launch"/>
    <state sprite="fake_shoot" time="8t" at-end="launch"/>
    <state sprite="fake_shoot" time="8t" next="chase"/>
    <state name="die" sprite="fake_die1" time="10t" at-end="cry"/>
    <state sprite="fake_die2" time="10t"/>
    <state sprite="fake_die3" time="10t"/>
    <state sprite="fake_die4" time="10t"/>
    <state sprite="fake_die5" time="10t"/>
    <state sprite="fake_dead"/>
  </actor>

  <actor name="mecha-hitler" like="enemy" health="800,950,1050,1200" score="5000" spawns="hitler">
    <sounds alert="die" attack="bossfire" death="scheist" step="mechstep" loud="true"/>
    <state name="stand" sprite="mecha_w1" each-step="stand"/>
    <state name="chase" sprite="mecha_w1" time="10t" each-step="chase" at-end="stomp"/>
    <state sprite="mecha_w1" time="6t"/>
    <state sprite="mecha_w2" time="8t" each-step="chase"/>
    <state sprite="mecha_w3" time="10t" each-step="chase" at-end="stomp"/>
    <state sprite="mecha_w3" time="6t"/>
    <state sprite="mecha_w4" time="8t" each-step="chase" next="chase"/>
    <state name="attack" sprite="mecha_shoot1" time="30t"/>
    <state sprite="mecha_shoot2" time="10t" at-end="shoot"/>
    <state sprite="mecha_shoot3" time="10t" at-end="shoot"/>
    <state sprite="mecha_shoot2" time="10t" at-end="shoot"/>
    <state sprite="mecha_shoot3" time="10t" at-end="shoot"/>
    <state sprite="mecha_shoot2" time="10t" at-end="shoot" next="chase"/>
    <state name="die" sprite="mecha_die1" time="10t" at-end="cry"/>
    <state sprite="mecha_die2" time="10t"/>
    <state sprite="mecha_die3" time="10t" at-end="emerge"/>
    <state sprite="mecha_dead"/>
  </actor>

  <actor name="hitler" like="enemy" health="500,700,800,900" speed="2.7344" run-speed="2.7344" score="5000">
    <sounds attack="bossfire" death="eva" extra="slurpie" loud="true"/>
    <state name="chase" sprite="hitler_w1" time="6t" each-step="chase"/>
    <state sprite="hitler_w1" time="4t"/>
    <state sprite="hitler_w2" time="2t" each-step="chase"/>
    <state sprite="hitler_w3" time="6t" each-step="chase"/>
    <state sprite="hitler_w3" time="4t"/>
    <state sprite="hitler_w4" time="2t" each-step="chase" next="chase"/>
    <state name="attack" sprite="hitler_shoot1" time="30t"/>
    <state sprite="hitler_shoot2" time="10t" at-end="shoot"/>
    <state sprite="hitler_shoot3" time="10t" at-end="shoot"/>
    <state sprite="hitler_shoot2" time="10t" at-end="shoot"/>
    <state sprite="hitler_shoot3" time="10t" at-end="shoot"/>
    <state sprite="hitler_shoot2" time="10t" at-end="shoot" next="chase"/>
    <state name="replay" sprite="hitler_w1" time="10t"/>
    <state name="die" sprite="hitler_w1" time="1t" at-end="cry"/>
    <state sprite="hitler_w1" time="140t"/>
    <state sprite="hitler_die1" time="10t" at-end="sound"/>
    <state sprite="hitler_die2" time="10t"/>
    <state sprite="hitler_die3" time="10t"/>
    <state sprite="hitler_die4" time="10t"/>
    <state sprite="hitler_die5" time="10t"/>
    <state sprite="hitler_die6" time="10t"/>
    <state sprite="hitler_die7" time="10t"/>
    <state sprite="hitler_dead" time="20t" at-end="death-cam"/>
  </actor>

  <actor name="gretel" like="enemy" health="850,950,1050,1200" score="5000" drop="gold-key">
    <sounds alert="kein" attack="nazifire" death="mein" loud="true"/>
    <state name="stand" sprite="gretel_w1" each-step="stand"/>
    <state name="chase" sprite="gretel_w1" time="10t" each-step="chase"/>
    <state sprite="gretel_w1" time="3t"/>
    <state sprite="gretel_w2" time="8t" each-step="chase"/>
    <state sprite="gretel_w3" time="10t" each-step="chase"/>
    <state sprite="gretel_w3" time="3t"/>
    <state sprite="gretel_w4" time="8t" each-step="chase" next="chase"/>
    <state name="attack" sprite="gretel_shoot1" time="30t"/>
    <state sprite="gretel_shoot2" time="10t" at-end="shoot"/>
    <state sprite="gretel_shoot3" time="10t" at-end="shoot"/>
    <state sprite="gretel_shoot2" time="10t" at-end="shoot"/>
    <state sprite="gretel_shoot3" time="10t" at-end="shoot"/>
    <state sprite="gretel_shoot2" time="10t" at-end="shoot"/>
    <state sprite="gretel_shoot3" time="10t" at-end="shoot"/>
    <state sprite="gretel_shoot1" time="10t" next="chase"/>
    <state name="die" sprite="gretel_die1" time="15t" at-end="cry"/>
    <state sprite="gretel_die2" time="15t"/>
    <state sprite="gretel_die3" time="15t"/>
    <state sprite="gretel_dead"/>
  </actor>

  <actor name="giftmacher" like="enemy" health="850,950,1050,1200" score="5000" spawns="rocket">
    <sounds alert="eine" death="donner" loud="true"/>
    <state name="stand" sprite="gift_w1" each-step="stand"/>
    <state name="chase" sprite="gift_w1" time="10t" each-step="skirmish"/>
    <state sprite="gift_w1" time="3t"/>
    <state sprite="gift_w2" time="8t" each-step="skirmish"/>
    <state sprite="gift_w3" time="10t" each-step="skirmish"/>
    <state sprite="gift_w3" time="3t"/>
    <state sprite="gift_w4" time="8t" each-step="skirmish" next="chase"/>
    <state name="attack" sprite="gift_shoot1" time="30t"/>
    <state sprite="gift_shoot2" time="10t" at-end="launch" next="chase"/>
    <state name="replay" sprite="gift_w1" time="1t"/>
    <state name="die" sprite="gift_w1" time="1t" at-end="cry"/>
    <state sprite="gift_w1" time="140t"/>
    <state sprite="gift_die1" time="10t"/>
    <state sprite="gift_die2" time="10t"/>
    <state sprite="gift_die3" time="10t"/>
    <state sprite="gift_dead" time="20t" at-end="death-cam"/>
  </actor>

  <actor name="fettgesicht" like="enemy" health="850,950,1050,1200" score="5000" spawns="rocket">
    <sounds alert="erlauben" attack="missilefire" death="rose" loud="true"/>
    <state name="stand" sprite="fat_w1" each-step="stand"/>
    <state name="chase" sprite="fat_w1" time="10t" each-step="skirmish"/>
    <state sprite="fat_w1" time="3t"/>
    <state sprite="fat_w2" time="8t" each-step="skirmish"/>
    <state sprite="fat_w3" time="10t" each-step="skirmish"/>
    <state sprite="fat_w3" time="3t"/>
    <state sprite="fat_w4" time="8t" each-step="skirmish" next="chase"/>
    <state name="attack" sprite="fat_shoot1" time="30t"/>
    <state sprite="fat_shoot2" time="10t" at-end="launch"/>
    <state sprite="fat_shoot3" time="10t" at-end="shoot"/>
    <state sprite="fat_shoot4" time="10t" at-end="shoot"/>
    <state sprite="fat_shoot3" time="10t" at-end="shoot"/>
    <state sprite="fat_shoot4" time="10t" at-end="shoot" next="chase"/>
    <state name="replay" sprite="fat_w1" time="1t"/>
    <state name="die" sprite="fat_w1" time="1t" at-end="cry"/>
    <state sprite="fat_w1" time="140t"/>
    <state sprite="fat_die1" time="10t"/>
    <state sprite="fat_die2" time="10t"/>
    <state sprite="fat_die3" time="10t"/>
    <state sprite="fat_dead" time="20t" at-end="death-cam"/>
  </actor>

  <actor name="syringe" like="figure" speed="8.75" damage="20~51" mutates="true">
    <sounds attack="schabbsthrow"/>
    <state name="fly" sprite="hypo1" time="6t" each-step="fly"/>
    <state sprite="hypo2" time="6t" each-step="fly"/>
    <state sprite="hypo3" time="6t" each-step="fly"/>
    <state sprite="hypo4" time="6t" each-step="fly" next="fly"/>
  </actor>

  <actor name="flame" like="figure" speed="4.9219" damage="0~31">
    <sounds attack="flamethrower"/>
    <state name="fly" sprite="fire1" time="6t" at-end="fly"/>
    <state sprite="fire2" time="6t" at-end="fly" next="fly"/>
  </actor>

  <actor name="blinky" like="figure" speed="1.6022" touch-damage="2">
    <state name="chase" sprite="blinky_w1" time="10t" each-step="haunt"/>
    <state sprite="blinky_w2" time="10t" each-step="haunt" next="chase"/>
  </actor>

  <actor name="clyde" like="figure" speed="1.6022" touch-damage="2">
    <state name="chase" sprite="clyde_w1" time="10t" each-step="haunt"/>
    <state sprite="clyde_w2" time="10t" each-step="haunt" next="chase"/>
  </actor>

  <actor name="pinky" like="figure" speed="1.6022" touch-damage="2">
    <state name="chase" sprite="pinky_w1" time="10t" each-step="haunt"/>
    <state sprite="pinky_w2" time="10t" each-step="haunt" next="chase"/>
  </actor>

  <actor name="inky" like="figure" speed="1.6022" touch-damage="2">
    <state name="chase" sprite="inky_w1" time="10t" each-step="haunt"/>
    <state sprite="inky_w2" time="10t" each-step="haunt" next="chase"/>
  </actor>

  <actor name="runner" like="figure" speed="2.1875" opens-doors="true">
    <sounds extra="yeah"/>
    <state name="run" sprite="bj_w1" time="12t" each-step="run"/>
    <state sprite="bj_w1" time="3t"/>
    <state sprite="bj_w2" time="8t" each-step="run"/>
    <state sprite="bj_w3" time="12t" each-step="run"/>
    <state sprite="bj_w3" time="3t"/>
    <state sprite="bj_w4" time="8t" each-step="run" next="run"/>
    <state name="leap" sprite="bj_jump1" time="14t" each-step="leap"/>
    <state sprite="bj_jump2" time="14t" each-step="leap" at-end="shout"/>
    <state sprite="bj_jump3" time="14t" each-step="leap"/>
    <state sprite="bj_jump4" time="300t" at-end="win"/>
  </actor>

  <object code="160" actor="fake-hitler" as="lurk"/>
  <object code="178" actor="mecha-hitler" as="lurk"/>
  <object code="179" actor="fettgesicht" as="lurk"/>
  <object code="196" actor="schabbs" as="lurk"/>
  <object code="197" actor="gretel" as="lurk"/>
  <object code="214" actor="hans" as="lurk"/>
  <object code="215" actor="giftmacher" as="lurk"/>
  <object code="224" actor="blinky" as="haunt"/>
  <object code="225" actor="clyde" as="haunt"/>
  <object code="226" actor="pinky" as="haunt"/>
  <object code="227" actor="inky" as="haunt"/>
</game>
