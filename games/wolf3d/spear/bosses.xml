<!-- Spear of Destiny's bosses and spectres, and what they throw. -->
<game>
  <actor name="spectre" like="enemy" health="5,10,15,25" speed="0" run-speed="0.8545" score="200"
         opens-doors="false" touch-damage="2">
    <sounds alert="ghostsight" death="ghostfade" loud="true"/>
    <state name="stand" sprite="spectre_w1" time="10t" each-step="stand"/>
    <state sprite="spectre_w2" time="10t" each-step="stand"/>
    <state sprite="spectre_w3" time="10t" each-step="stand"/>
    <state sprite="spectre_w4" time="10t" each-step="stand" next="stand"/>
    <state name="chase" sprite="spectre_w1" time="10t" each-step="haunt"/>
    <state sprite="spectre_w2" time="10t" each-step="haunt"/>
    <state sprite="spectre_w3" time="10t" each-step="haunt"/>
    <state sprite="spectre_w4" time="10t" each-step="haunt" next="chase"/>
    <state name="die" sprite="spectre_f1" time="10t"/>
    <state sprite="spectre_f2" time="10t"/>
    <state sprite="spectre_f3" time="10t"/>
    <state sprite="spectre_f4" time="300t"/>
    <state sprite="spectre_f4" time="10t" at-end="revive"/>
  </actor>

  <actor name="angel" like="enemy" health="1450,1550,1650,2000" speed="0" score="5000" spawns="spark">
    <sounds alert="angelsight" death="angeldeath" step="slurpie" extra="angeltired" loud="true"/>
    <state name="stand" sprite="angel_w1" each-step="stand"/>
    <state name="chase" sprite="angel_w1" time="10t" each-step="skirmish"/>
    <state sprite="angel_w1" time="3t"/>
    <state sprite="angel_w2" time="8t" each-step="skirmish"/>
    <state sprite="angel_w3" time="10t" each-step="skirmish"/>
    <state sprite="angel_w3" time="3t"/>
    <state sprite="angel_w4" time="8t" each-step="skirmish" next="chase"/>
    <state name="attack" sprite="angel_shoot1" time="10t" at-end="begin-volley"/>
    <state name="volley" sprite="angel_shoot2" time="20t" at-end="launch"/>
    <state sprite="angel_shoot1" time="10t" at-end="continue-volley" next="volley"/>
    <state name="tired" sprite="angel_tired1" time="40t" at-end="sound"/>
    <state sprite="angel_tired2" time="40t"/>
    <state sprite="angel_tired1" time="40t" at-end="sound"/>
    <state sprite="angel_tired2" time="40t"/>
    <state sprite="angel_tired1" time="40t" at-end="sound"/>
    <state sprite="angel_tired2" time="40t"/>
    <state sprite="angel_tired1" time="40t" at-end="sound" next="chase"/>
    <state name="die" sprite="angel_w1" time="1t" at-end="cry"/>
    <state sprite="angel_w1" time="105t"/>
    <state sprite="angel_die1" time="10t" at-end="stomp"/>
    <state sprite="angel_die2" time="10t"/>
    <state sprite="angel_die3" time="10t"/>
    <state sprite="angel_die4" time="10t"/>
    <state sprite="angel_die5" time="10t"/>
    <state sprite="angel_die6" time="10t"/>
    <state sprite="angel_die7" time="10t"/>
    <state sprite="angel_dead" time="130t" at-end="win"/>
  </actor>

  <actor name="trans" like="enemy" health="850,950,1050,1200" speed="0" score="5000" drop="gold-key">
    <sounds alert="transsight" attack="nazifire" death="transdeath" loud="true"/>
    <state name="stand" sprite="trans_w1" each-step="stand"/>
    <state name="chase" sprite="trans_w1" time="10t" each-step="chase"/>
    <state sprite="trans_w1" time="3t"/>
    <state sprite="trans_w2" time="8t" each-step="chase"/>
    <state sprite="trans_w3" time="10t" each-step="chase"/>
    <state sprite="trans_w3" time="3t"/>
    <state sprite="trans_w4" time="8t" each-step="chase" next="chase"/>
    <state name="attack" sprite="trans_shoot1" time="30t"/>
    <state sprite="trans_shoot2" time="10t" at-end="shoot"/>
    <state sprite="trans_shoot3" time="10t" at-end="shoot"/>
    <state sprite="trans_shoot2" time="10t" at-end="shoot"/>
    <state sprite="trans_shoot3" time="10t" at-end="shoot"/>
    <state sprite="trans_shoot2" time="10t" at-end="shoot"/>
    <state sprite="trans_shoot3" time="10t" at-end="shoot"/>
    <state sprite="trans_shoot1" time="10t" next="chase"/>
    <state name="die" sprite="trans_w1" time="1t" at-end="cry"/>
    <state sprite="trans_w1" time="105t"/>
    <state sprite="trans_die1" time="15t"/>
    <state sprite="trans_die2" time="15t"/>
    <state sprite="trans_die3" time="15t"/>
    <state sprite="trans_dead"/>
  </actor>

  <actor name="ubermutant" like="enemy" health="1050,1150,1250,1400" speed="0" run-speed="3.2043"
         score="5000" drop="gold-key">
    <sounds attack="nazifire" death="uberdeath" loud="true"/>
    <state name="stand" sprite="uber_w1" each-step="stand"/>
    <state name="chase" sprite="uber_w1" time="10t" each-step="chase"/>
    <state sprite="uber_w1" time="3t"/>
    <state sprite="uber_w2" time="8t" each-step="chase"/>
    <state sprite="uber_w3" time="10t" each-step="chase"/>
    <state sprite="uber_w3" time="3t"/>
    <state sprite="uber_w4" time="8t" each-step="chase" next="chase"/>
    <state name="attack" sprite="uber_shoot1" time="30t"/>
    <state sprite="uber_shoot2" time="12t" at-end="shoot-and-maul"/>
    <state sprite="uber_shoot3" time="12t" at-end="shoot-and-maul"/>
    <state sprite="uber_shoot4" time="12t" at-end="shoot-and-maul"/>
    <state sprite="uber_shoot3" time="12t" at-end="shoot-and-maul"/>
    <state sprite="uber_shoot2" time="12t" at-end="shoot-and-maul"/>
    <state sprite="uber_shoot1" time="12t" next="chase"/>
    <state name="die" sprite="uber_w1" time="1t" at-end="cry"/>
    <state sprite="uber_w1" time="70t"/>
    <state sprite="uber_die1" time="15t"/>
    <state sprite="uber_die2" time="15t"/>
    <state sprite="uber_die3" time="15t"/>
    <state sprite="uber_die4" time="15t"/>
    <state sprite="uber_dead"/>
  </actor>

  <actor name="wilhelm" like="enemy" health="950,1050,1150,1300" speed="0" run-speed="2.1875" score="5000"
         drop="gold-key" spawns="rocket">
    <sounds alert="wilhelmsight" attack="nazifire" death="wilhelmdeath" loud="true"/>
    <state name="stand" sprite="will_w1" each-step="stand"/>
    <state name="chase" sprite="will_w1" time="10t" each-step="skirmish"/>
    <state sprite="will_w1" time="3t"/>
    <state sprite="will_w2" time="8t" each-step="skirmish"/>
    <state sprite="will_w3" time="10t" each-step="skirmish"/>
    <state sprite="will_w3" time="3t"/>
    <state sprite="will_w4" time="8t" each-step="skirmish" next="chase"/>
    <state name="attack" sprite="will_shoot1" time="30t"/>
    <state sprite="will_shoot2" time="10t" at-end="launch"/>
    <state sprite="will_shoot3" time="10t" at-end="shoot"/>
    <state sprite="will_shoot4" time="10t" at-end="shoot"/>
    <state sprite="will_shoot3" time="10t" at-end="shoot"/>
    <state sprite="will_shoot4" time="10t" at-end="shoot" next="chase"/>
    <state name="die" sprite="will_w1" time="1t" at-end="cry"/>
    <state sprite="will_w1" time="70t"/>
    <state sprite="will_die1" time="10t"/>
    <state sprite="will_die2" time="10t"/>
    <state sprite="will_die3" time="10t"/>
    <state sprite="will_dead" time="20t"/>
  </actor>

  <actor name="death-knight" like="enemy" health="1250,1350,1450,1600" speed="0" run-speed="2.1875"
         score="5000" drop="gold-key" spawns="heavy-rocket">
    <sounds alert="knightsight" attack="nazifire" death="knightdeath" loud="true"/>
    <state name="stand" sprite="death_w1" each-step="stand"/>
    <state name="chase" sprite="death_w1" time="10t" each-step="skirmish"/>
    <state sprite="death_w1" time="3t"/>
    <state sprite="death_w2" time="8t" each-step="skirmish"/>
    <state sprite="death_w3" time="10t" each-step="skirmish"/>
    <state sprite="death_w3" time="3t"/>
    <state sprite="death_w4" time="8t" each-step="skirmish" next="chase"/>
    <state name="attack" sprite="death_shoot1" time="30t"/>
    <state sprite="death_shoot2" time="10t" at-end="shoot-and-launch" aim="-4"/>
    <state sprite="death_shoot4" time="10t" at-end="shoot"/>
    <state sprite="death_shoot3" time="10t" at-end="shoot-and-launch" aim="4"/>
    <state sprite="death_shoot4" time="10t" at-end="shoot" next="chase"/>
    <state name="die" sprite="death_w1" time="1t" at-end="cry"/>
    <state sprite="death_w1" time="105t"/>
    <state sprite="death_die1" time="10t"/>
    <state sprite="death_die2" time="10t"/>
    <state sprite="death_die3" time="10t"/>
    <state sprite="death_die4" time="10t"/>
    <state sprite="death_die5" time="10t"/>
    <state sprite="death_die6" time="10t"/>
    <state sprite="death_dead"/>
  </actor>

  <actor name="heavy-rocket" like="figure" speed="8.75" damage="30~61" spawns="heavy-smoke">
    <sounds attack="knightmissile" hit="missilehit"/>
    <state name="fly" sprite="hrocket" time="3t" each-step="fly" at-end="trail" next="fly"/>
    <state name="die" sprite="hboom_1" time="6t"/>
    <state sprite="hboom_2" time="6t"/>
    <state sprite="hboom_3" time="6t" next="gone"/>
  </actor>

  <actor name="heavy-smoke" like="figure">
    <state name="drift" sprite="hsmoke_1" time="3t"/>
    <state sprite="hsmoke_2" time="3t"/>
    <state sprite="hsmoke_3" time="3t"/>
    <state sprite="hsmoke_4" time="3t" next="gone"/>
  </actor>

  <actor name="spark" like="figure" speed="8.75" damage="30~61">
    <sounds attack="angelfire"/>
    <state name="fly" sprite="spark1" time="6t" each-step="fly"/>
    <state sprite="spark2" time="6t" each-step="fly"/>
    <state sprite="spark3" time="6t" each-step="fly"/>
    <state sprite="spark4" time="6t" each-step="fly" next="fly"/>
  </actor>

  <object code="106" actor="spectre" as="lurk"/>
  <object code="107" actor="angel" as="lurk"/>
  <object code="125" actor="trans" as="lurk"/>
  <object code="142" actor="ubermutant" as="lurk"/>
  <object code="143" actor="wilhelm" as="lurk"/>
  <object code="161" actor="death-knight" as="lurk"/>
</game>
