<!-- Monsters. The large sheets have four steps from each of eight directions, a row with an attack and pain, and a row
     with a death. -->
<game>
  <!-- It is slow and weak, and roams about. -->
  <image name="slime" file="sprites/slime.png" cells="8,1"/>
  <weapon name="slime-bite" refire="1" delay="0.25"><melee damage="8" range="1"/></weapon>
  <actor name="slime" controller="wander" weapon="slime-bite" health="20" speed="0.9" height="0.69" radius="0.25" score="50">
    <animation name="walk" sprite="slime:0-1" frame-time="0.25"/>
    <animation name="attack" sprite="slime:2-3" frame-time="0.25"/>
    <animation name="pain" sprite="slime:4"/>
    <animation name="die" sprite="slime:5-7"/>
    <sounds alert="growl" attack="growl" death="splat"/>
  </actor>

  <!-- It runs at the player, and claws. -->
  <image name="imp" file="sprites/imp.png" cells="8,6"/>
  <weapon name="imp-claws" refire="1" delay="0.2" sound="swish"><melee damage="10" range="1"/></weapon>
  <actor name="imp" controller="chase" weapon="imp-claws" health="30" speed="1.6" height="0.6" radius="0.22"
         flinch="50" score="100">
    <animation name="stand" sprite="imp:8-15" directions="8"/>
    <animation name="walk" sprite="imp:0-31" directions="8" frame-time="0.13"/>
    <animation name="attack" sprite="imp:32-34" frame-time="0.13"/>
    <animation name="pain" sprite="imp:35" frame-time="0.2"/>
    <animation name="die" sprite="imp:40-45" frame-time="0.1"/>
    <sounds alert="sounds/imp-alert.ogg" death="sounds/imp-death.ogg"/>
  </actor>

  <!-- It is hard to stop, and its blows throw the player back. -->
  <image name="demon" file="sprites/demon.png" cells="8,6"/>
  <weapon name="demon-fists" refire="1.3" delay="0.3" sound="swish"><melee damage="20" range="1.1" push="6"/></weapon>
  <actor name="demon" controller="chase" weapon="demon-fists" health="90" speed="0.9" height="0.8" radius="0.3"
         flinch="20" mass="2.5" score="300">
    <animation name="stand" sprite="demon:8-15" directions="8"/>
    <animation name="walk" sprite="demon:0-31" directions="8" frame-time="0.22"/>
    <animation name="attack" sprite="demon:32-34" frame-time="0.16"/>
    <animation name="pain" sprite="demon:35" frame-time="0.2"/>
    <animation name="die" sprite="demon:40-45" frame-time="0.1"/>
    <sounds alert="sounds/demon-alert.ogg" death="sounds/demon-death.ogg"/>
  </actor>

  <!-- It flies fast, and lights its own way. -->
  <image name="skull" file="sprites/skull.png" cells="8,6"/>
  <weapon name="skull-teeth" refire="1" delay="0.15"><melee damage="12" range="1"/></weapon>
  <actor name="flying-skull" controller="chase" weapon="skull-teeth" health="20" speed="2.4" height="0.4" moves="fly"
         z="0.3" glows="true" corpse="0" score="150">
    <animation name="stand" sprite="skull:8-15" directions="8"/>
    <animation name="walk" sprite="skull:0-31" directions="8" frame-time="0.1"/>
    <animation name="attack" sprite="skull:32-34" frame-time="0.1"/>
    <animation name="pain" sprite="skull:35" frame-time="0.2"/>
    <animation name="die" sprite="skull:40-45" frame-time="0.1"/>
    <sounds alert="sounds/skull-alert.ogg" death="sounds/skull-death.ogg"/>
    <light radius="2.5" color="#ff8020" brightness="0.8" flicker="0.3"/>
  </actor>

  <!-- It hangs back, and throws fire. -->
  <image name="warlock" file="sprites/warlock.png" cells="8,6"/>
  <weapon name="fire-spell" refire="2" delay="0.45" sound="swish"><projectile actor="fireball" speed="6" range="14"/></weapon>
  <actor name="warlock" controller="keep-distance" weapon="fire-spell" health="50" speed="1.1" height="0.85" radius="0.25"
         flinch="35" score="250">
    <animation name="stand" sprite="warlock:8-15" directions="8"/>
    <animation name="walk" sprite="warlock:0-31" directions="8" frame-time="0.2"/>
    <animation name="attack" sprite="warlock:32-34" frame-time="0.22"/>
    <animation name="pain" sprite="warlock:35" frame-time="0.2"/>
    <animation name="die" sprite="warlock:40-45" frame-time="0.1"/>
    <sounds alert="sounds/warlock-alert.ogg" death="sounds/warlock-death.ogg"/>
  </actor>
  <image name="fireball" file="sprites/fireball.png" cells="4,1"/>
  <actor name="fireball" sprite="fireball" frame-time="0.07" height="0.3" radius="0.12" damage="15" glows="true">
    <light radius="3" color="#ff8030"/>
  </actor>
</game>
