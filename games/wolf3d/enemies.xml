<!-- The enemies that both games have, and the codes that place them facing east, north, west and south. -->
<game>
  <actor name="figure" abstract="true" nearer="0.25"/>
  <actor name="enemy" abstract="true" like="figure" speed="0.5469" run-speed="1.6406" opens-doors="true"/>

  <actor name="guard" like="enemy" health="25" reaction="1t~64t" score="100" drop="used-clip">
    <sounds alert="halt" attack="nazifire" death="deathscream1 | deathscream2" odd-death="deathscream6"/>
    <sounds edition="registered spear"
            death="deathscream1 | deathscream2 | deathscream3 | deathscream4 | deathscream5 |
                   deathscream7 | deathscream8 | deathscream9"/>
    <state name="stand" sprite="grd_s" each-step="stand"/>
    <state name="patrol" sprite="grd_w1" time="20t" each-step="patrol"/>
    <state sprite="grd_w1" time="5t"/>
    <state sprite="grd_w2" time="15t" each-step="patrol"/>
    <state sprite="grd_w3" time="20t" each-step="patrol"/>
    <state sprite="grd_w3" time="5t"/>
    <state sprite="grd_w4" time="15t" each-step="patrol" next="patrol"/>
    <state name="chase" sprite="grd_w1" time="10t" each-step="chase"/>
    <state sprite="grd_w1" time="3t"/>
    <state sprite="grd_w2" time="8t" each-step="chase"/>
    <state sprite="grd_w3" time="10t" each-step="chase"/>
    <state sprite="grd_w3" time="3t"/>
    <state sprite="grd_w4" time="8t" each-step="chase" next="chase"/>
    <state name="attack" sprite="grd_shoot1" time="20t"/>
    <state sprite="grd_shoot2" time="20t" at-end="shoot"/>
    <state sprite="grd_shoot3" time="20t" next="chase"/>
    <state name="pain" sprite="grd_pain_1" time="10t" next="chase"/>
    <state name="pain-even" sprite="grd_pain_2" time="10t" next="chase"/>
    <state name="die" sprite="grd_die_1" time="15t" at-end="cry"/>
    <state sprite="grd_die_2" time="15t"/>
    <state sprite="grd_die_3" time="15t"/>
    <state name="dead" sprite="grd_dead"/>
  </actor>

  <actor name="officer" like="enemy" health="50" run-speed="2.7344" reaction="2t" score="400"
         drop="used-clip">
    <sounds alert="spion" attack="nazifire" death="neinsovas" odd-death="deathscream6"/>
    <state name="stand" sprite="ofc_s" each-step="stand"/>
    <state name="patrol" sprite="ofc_w1" time="20t" each-step="patrol"/>
    <state sprite="ofc_w1" time="5t"/>
    <state sprite="ofc_w2" time="15t" each-step="patrol"/>
    <state sprite="ofc_w3" time="20t" each-step="patrol"/>
    <state sprite="ofc_w3" time="5t"/>
    <state sprite="ofc_w4" time="15t" each-step="patrol" next="patrol"/>
    <state name="chase" sprite="ofc_w1" time="10t" each-step="chase"/>
    <state sprite="ofc_w1" time="3t"/>
    <state sprite="ofc_w2" time="8t" each-step="chase"/>
    <state sprite="ofc_w3" time="10t" each-step="chase"/>
    <state sprite="ofc_w3" time="3t"/>
    <state sprite="ofc_w4" time="8t" each-step="chase" next="chase"/>
    <state name="attack" sprite="ofc_shoot1" time="6t"/>
    <state sprite="ofc_shoot2" time="20t" at-end="shoot"/>
    <state sprite="ofc_shoot3" time="10t" next="chase"/>
    <state name="pain" sprite="ofc_pain_1" time="10t" next="chase"/>
    <state name="pain-even" sprite="ofc_pain_2" time="10t" next="chase"/>
    <state name="die" sprite="ofc_die_1" time="11t" at-end="cry"/>
    <state sprite="ofc_die_2" time="11t"/>
    <state sprite="ofc_die_3" time="11t"/>
    <state sprite="ofc_die_4" time="11t"/>
    <state sprite="ofc_dead"/>
  </actor>

  <actor name="ss" like="enemy" health="100" run-speed="2.1875" reaction="1t~43t" score="500"
         drop="used-clip" drop-weapon="machine-gun" marksman="true">
    <sounds alert="schutzad" attack="ssfire" death="leben" odd-death="deathscream6"/>
    <state name="stand" sprite="ss_s" each-step="stand"/>
    <state name="patrol" sprite="ss_w1" time="20t" each-step="patrol"/>
    <state sprite="ss_w1" time="5t"/>
    <state sprite="ss_w2" time="15t" each-step="patrol"/>
    <state sprite="ss_w3" time="20t" each-step="patrol"/>
    <state sprite="ss_w3" time="5t"/>
    <state sprite="ss_w4" time="15t" each-step="patrol" next="patrol"/>
    <state name="chase" sprite="ss_w1" time="10t" each-step="chase"/>
    <state sprite="ss_w1" time="3t"/>
    <state sprite="ss_w2" time="8t" each-step="chase"/>
    <state sprite="ss_w3" time="10t" each-step="chase"/>
    <state sprite="ss_w3" time="3t"/>
    <state sprite="ss_w4" time="8t" each-step="chase" next="chase"/>
    <state name="attack" sprite="ss_shoot1" time="20t"/>
    <state sprite="ss_shoot2" time="20t" at-end="shoot"/>
    <state sprite="ss_shoot3" time="10t"/>
    <state sprite="ss_shoot2" time="10t" at-end="shoot"/>
    <state sprite="ss_shoot3" time="10t"/>
    <state sprite="ss_shoot2" time="10t" at-end="shoot"/>
    <state sprite="ss_shoot3" time="10t"/>
    <state sprite="ss_shoot2" time="10t" at-end="shoot"/>
    <state sprite="ss_shoot3" time="10t" next="chase"/>
    <state name="pain" sprite="ss_pain_1" time="10t" next="chase"/>
    <state name="pain-even" sprite="ss_pain_2" time="10t" next="chase"/>
    <state name="die" sprite="ss_die_1" time="15t" at-end="cry"/>
    <state sprite="ss_die_2" time="15t"/>
    <state sprite="ss_die_3" time="15t"/>
    <state sprite="ss_dead"/>
  </actor>

  <actor name="dog" like="enemy" health="1" speed="1.6022" run-speed="3.2043" reaction="1t~32t" score="200"
         opens-doors="false">
    <sounds alert="dogbark" attack="dogattack" death="dogdeath" odd-death="deathscream6"/>
    <state name="patrol" sprite="dog_w1" time="20t" each-step="patrol"/>
    <state sprite="dog_w1" time="5t"/>
    <state sprite="dog_w2" time="15t" each-step="patrol"/>
    <state sprite="dog_w3" time="20t" each-step="patrol"/>
    <state sprite="dog_w3" time="5t"/>
    <state sprite="dog_w4" time="15t" each-step="patrol" next="patrol"/>
    <state name="chase" sprite="dog_w1" time="10t" each-step="hound"/>
    <state sprite="dog_w1" time="3t"/>
    <state sprite="dog_w2" time="8t" each-step="hound"/>
    <state sprite="dog_w3" time="10t" each-step="hound"/>
    <state sprite="dog_w3" time="3t"/>
    <state sprite="dog_w4" time="8t" each-step="hound" next="chase"/>
    <state name="attack" sprite="dog_jump1" time="10t"/>
    <state sprite="dog_jump2" time="10t" at-end="bite"/>
    <state sprite="dog_jump3" time="10t"/>
    <state sprite="dog_jump1" time="10t"/>
    <state sprite="dog_w1_1" time="10t" next="chase"/>
    <state name="die" sprite="dog_die_1" time="15t" at-end="cry"/>
    <state sprite="dog_die_2" time="15t"/>
    <state sprite="dog_die_3" time="15t"/>
    <state sprite="dog_dead" time="15t"/>
  </actor>

  <actor name="mutant" like="enemy" health="45,55,55,65" reaction="1t~43t" score="700" drop="used-clip">
    <sounds attack="nazifire" death="ahhhg" odd-death="deathscream6"/>
    <state name="stand" sprite="mut_s" each-step="stand"/>
    <state name="patrol" sprite="mut_w1" time="20t" each-step="patrol"/>
    <state sprite="mut_w1" time="5t"/>
    <state sprite="mut_w2" time="15t" each-step="patrol"/>
    <state sprite="mut_w3" time="20t" each-step="patrol"/>
    <state sprite="mut_w3" time="5t"/>
    <state sprite="mut_w4" time="15t" each-step="patrol" next="patrol"/>
    <state name="chase" sprite="mut_w1" time="10t" each-step="chase"/>
    <state sprite="mut_w1" time="3t"/>
    <state sprite="mut_w2" time="8t" each-step="chase"/>
    <state sprite="mut_w3" time="10t" each-step="chase"/>
    <state sprite="mut_w3" time="3t"/>
    <state sprite="mut_w4" time="8t" each-step="chase" next="chase"/>
    <state name="attack" sprite="mut_shoot1" time="6t" at-end="shoot"/>
    <state sprite="mut_shoot2" time="20t"/>
    <state sprite="mut_shoot3" time="10t" at-end="shoot"/>
    <state sprite="mut_shoot4" time="20t" next="chase"/>
    <state name="pain" sprite="mut_pain_1" time="10t" next="chase"/>
    <state name="pain-even" sprite="mut_pain_2" time="10t" next="chase"/>
    <state name="die" sprite="mut_die_1" time="7t" at-end="cry"/>
    <state sprite="mut_die_2" time="7t"/>
    <state sprite="mut_die_3" time="7t"/>
    <state sprite="mut_die_4" time="7t"/>
    <state sprite="mut_dead"/>
  </actor>

  <actor name="rocket" like="figure" speed="8.75" damage="30~61" spawns="smoke">
    <sounds attack="missilefire" hit="missilehit"/>
    <state name="fly" sprite="rocket" time="3t" each-step="fly" at-end="trail" next="fly"/>
    <state name="die" sprite="boom_1" time="6t"/>
    <state sprite="boom_2" time="6t"/>
    <state sprite="boom_3" time="6t" next="gone"/>
  </actor>

  <actor name="smoke" like="figure">
    <state name="drift" sprite="smoke_1" time="3t"/>
    <state sprite="smoke_2" time="3t"/>
    <state sprite="smoke_3" time="3t"/>
    <state sprite="smoke_4" time="3t" next="gone"/>
  </actor>

  <object code="124" actor="guard" as="dead"/>
  <object code="138-141" actor="dog" turn="90" as="patrol"/>
  <object code="174-177" actor="dog" turn="90" as="patrol" skill="2"/>
  <object code="210-213" actor="dog" turn="90" as="patrol" skill="3"/>
  <object code="108-111" actor="guard" turn="90"/>
  <object code="144-147" actor="guard" turn="90" skill="2"/>
  <object code="180-183" actor="guard" turn="90" skill="3"/>
  <object code="112-115" actor="guard" turn="90" as="patrol"/>
  <object code="148-151" actor="guard" turn="90" as="patrol" skill="2"/>
  <object code="184-187" actor="guard" turn="90" as="patrol" skill="3"/>
  <object code="216-219" actor="mutant" turn="90"/>
  <object code="234-237" actor="mutant" turn="90" skill="2"/>
  <object code="252-255" actor="mutant" turn="90" skill="3"/>
  <object code="220-223" actor="mutant" turn="90" as="patrol"/>
  <object code="238-241" actor="mutant" turn="90" as="patrol" skill="2"/>
  <object code="256-259" actor="mutant" turn="90" as="patrol" skill="3"/>
  <object code="116-119" actor="officer" turn="90"/>
  <object code="152-155" actor="officer" turn="90" skill="2"/>
  <object code="188-191" actor="officer" turn="90" skill="3"/>
  <object code="120-123" actor="officer" turn="90" as="patrol"/>
  <object code="156-159" actor="officer" turn="90" as="patrol" skill="2"/>
  <object code="192-195" actor="officer" turn="90" as="patrol" skill="3"/>
  <object code="126-129" actor="ss" turn="90"/>
  <object code="162-165" actor="ss" turn="90" skill="2"/>
  <object code="198-201" actor="ss" turn="90" skill="3"/>
  <object code="130-133" actor="ss" turn="90" as="patrol"/>
  <object code="166-169" actor="ss" turn="90" as="patrol" skill="2"/>
  <object code="202-205" actor="ss" turn="90" as="patrol" skill="3"/>
  <!-- Standing dogs, which the original does not place either. -->
  <object code="134-137, 170-173, 206-209" as="nothing"/>
</game>
