<!-- The monsters. A sheet has a column for each of eight directions, and a row for each pose: four
     steps, three frames of attack, and pain. A `color` is what places one in a map's image. -->
<game>
  <!-- Imps come in packs. -->
  <image name="imp" file="sprites/imp.png" cells="8,8"/>
  <image name="imp-death" file="sprites/imp-death.png" cells="6,1"/>
  <weapon name="claws" refire="1" delay="0.2"><melee damage="10" range="1"/></weapon>
  <actor name="imp" color="#00c000" controller="chase" health="30" speed="1.2" height="0.6" radius="0.22"
         weapon="claws" score="100" flinch="50" wound="blood" drop="spare-bolts" drop-chance="35">
    <animation name="stand" sprite="imp:8-15" directions="8"/>
    <animation name="walk" sprite="imp:0-31" directions="8" frame-time="0.15"/>
    <animation name="attack" sprite="imp:32-55" directions="8" frame-time="0.13"/>
    <animation name="pain" sprite="imp:56-63" directions="8" frame-time="0.2"/>
    <animation name="die" sprite="imp-death" frame-time="0.1"/>
    <sounds alert="sounds/imp-alert.ogg" attack="sounds/imp-attack.ogg" pain="sounds/imp-pain.ogg"
            death="sounds/imp-death.ogg"/>
  </actor>

  <!-- Demons fill a corridor, and seldom flinch. -->
  <image name="demon" file="sprites/demon.png" cells="8,8"/>
  <image name="demon-death" file="sprites/demon-death.png" cells="6,1"/>
  <weapon name="fists" refire="1" delay="0.25"><melee damage="20" range="1"/></weapon>
  <actor name="demon" color="#ff0000" controller="chase" health="60" speed="0.9" height="0.8" radius="0.3"
         weapon="fists" score="200" flinch="20" mass="2.5" wound="blood">
    <animation name="stand" sprite="demon:8-15" directions="8"/>
    <animation name="walk" sprite="demon:0-31" directions="8" frame-time="0.22"/>
    <animation name="attack" sprite="demon:32-55" directions="8" frame-time="0.16"/>
    <animation name="pain" sprite="demon:56-63" directions="8" frame-time="0.2"/>
    <animation name="die" sprite="demon-death" frame-time="0.1"/>
    <sounds alert="sounds/demon-alert.ogg" attack="sounds/demon-attack.ogg" pain="sounds/demon-pain.ogg"
            death="sounds/demon-death.ogg"/>
  </actor>

  <!-- Skulls are quick, and their glow comes round a corner before they do. -->
  <image name="skull" file="sprites/skull.png" cells="8,8"/>
  <image name="skull-death" file="sprites/skull-death.png" cells="6,1"/>
  <weapon name="teeth" refire="1" delay="0.15"><melee damage="15" range="1"/></weapon>
  <actor name="skull" color="#ff8000" controller="chase" health="20" speed="2.4" height="0.4" radius="0.2"
         weapon="teeth" score="150" moves="fly" z="0.3" mass="0.6" glows="true" corpse="0">
    <animation name="stand" sprite="skull:8-15" directions="8"/>
    <animation name="walk" sprite="skull:0-31" directions="8" frame-time="0.1"/>
    <animation name="attack" sprite="skull:32-55" directions="8" frame-time="0.1"/>
    <animation name="pain" sprite="skull:56-63" directions="8" frame-time="0.2"/>
    <animation name="die" sprite="skull-death" frame-time="0.08"/>
    <light radius="2.5" color="#ff8020" brightness="0.8" flicker="0.3"/>
    <sounds alert="sounds/skull-alert.ogg" attack="sounds/skull-attack.ogg" pain="sounds/skull-pain.ogg"
            death="sounds/skull-death.ogg"/>
  </actor>

  <!-- Warlocks hang back. A fireball flies at where you were, so a step aside is enough. -->
  <image name="warlock" file="sprites/warlock.png" cells="8,8"/>
  <image name="warlock-death" file="sprites/warlock-death.png" cells="6,1"/>
  <weapon name="fire-spell" refire="1.9" delay="0.45">
    <projectile actor="fireball" speed="6" range="14"/>
    <light radius="4" color="#ff8030"/>
  </weapon>
  <actor name="warlock" color="#0040ff" controller="keep-distance" health="50" speed="1.1" height="0.85" radius="0.25"
         weapon="fire-spell" score="300" flinch="35" reaction="0.2~0.9" wound="blood" drop="spare-bolts">
    <ai distance="5"/>
    <animation name="stand" sprite="warlock:8-15" directions="8"/>
    <animation name="walk" sprite="warlock:0-31" directions="8" frame-time="0.2"/>
    <animation name="attack" sprite="warlock:32-55" directions="8" frame-time="0.22" glows="true"/>
    <animation name="pain" sprite="warlock:56-63" directions="8" frame-time="0.2"/>
    <animation name="die" sprite="warlock-death" frame-time="0.1"/>
    <sounds alert="sounds/warlock-alert.ogg" attack="sounds/warlock-attack.ogg" pain="sounds/warlock-pain.ogg"
            death="sounds/warlock-death.ogg"/>
  </actor>
  <actor name="sentry" color="#0080ff" like="warlock" controller="stand" mass="0"/>

  <image name="fireball" file="sprites/fireball.png" cells="4,1"/>
  <image name="impact-fire" file="sprites/impact-fire.png" cells="5,1"/>
  <actor name="fireball" sprite="fireball" frame-time="0.07" height="0.3" radius="0.12" damage="15" push="2" glows="true">
    <animation name="die" sprite="impact-fire" frame-time="0.06"/>
    <light radius="3" color="#ff8030"/>
    <sounds hit="sounds/impact-fire.ogg"/>
  </actor>

  <!-- Only on the hardest skill. -->
  <actor name="extra-imp" color="#008000" like="imp" skill="3"/>
  <actor name="extra-demon" color="#b00000" like="demon" skill="3"/>
  <actor name="extra-skull" color="#c06000" like="skull" skill="3"/>
  <actor name="extra-warlock" color="#0020b0" like="warlock" skill="3"/>

  <!-- An ambush spawns these at its marks: a flame gives half a second's warning, and leaves a monster. -->
  <image name="teleport" file="sprites/teleport.png" cells="5,1"/>
  <actor name="summons" abstract="true" sprite="teleport" frame-time="0.1" height="0.9" glows="true" lifetime="0.5">
    <light radius="3" color="#60a8ff"/>
    <sounds death="sounds/teleport.ogg"/>
  </actor>
  <actor name="summon-imp" like="summons"><trigger on="death"><spawn actor="imp" alert="true"/></trigger></actor>
  <actor name="summon-demon" like="summons"><trigger on="death"><spawn actor="demon" alert="true"/></trigger></actor>
  <actor name="summon-skull" like="summons"><trigger on="death"><spawn actor="skull" alert="true"/></trigger></actor>
  <actor name="summon-warlock" like="summons"><trigger on="death"><spawn actor="warlock" alert="true"/></trigger></actor>
  <actor name="mark-1" color="#ff00f1"/>
  <actor name="mark-2" color="#ff00d2"/>
  <actor name="mark-3" color="#ff00b3"/>
  <actor name="mark-4" color="#ff0094"/>
  <actor name="mark-5" color="#ff0075"/>
  <actor name="mark-6" color="#ff0056"/>

  <!-- The boss is three actors in turn, which share his health. In armour he is slow, and throws fans. -->
  <image name="hexball" file="sprites/hexball.png" cells="4,1"/>
  <actor name="hexball" like="fireball" sprite="hexball" height="0.4">
    <light radius="3" color="#c060ff"/>
  </actor>
  <weapon name="hex-fan" refire="1.8" delay="0.45">
    <projectile actor="hexball" speed="6" range="24"/>
    <projectile actor="hexball" speed="4.5" count="3" spread="20" range="24"/>
    <light radius="6" color="#c060ff"/>
  </weapon>
  <weapon name="great-axe" refire="1.2" delay="0.4"><melee damage="35" range="1.7" push="9"/></weapon>
  <image name="tyrant" file="sprites/tyrant.png" cells="8,8"/>
  <image name="tyrant-death" file="sprites/tyrant-death.png" cells="6,1"/>
  <actor name="tyrant" controller="chase" health="1600,1800,2400,3000" speed="1" height="1.8" radius="0.48" eye="0.9"
         weapon="hex-fan" close-weapon="great-axe" score="5000" flinch="2" mass="0" reaction="1" wound="blood">
    <ai sight="32" distance="1.3"/>
    <animation name="stand" sprite="tyrant:8-15" directions="8"/>
    <animation name="walk" sprite="tyrant:0-31" directions="8" stride="0.3"/>
    <animation name="attack" sprite="tyrant:32-55" directions="8" frame-time="0.24"/>
    <animation name="pain" sprite="tyrant:56-63" directions="8" frame-time="0.2"/>
    <animation name="die" sprite="tyrant-death" frame-time="0.3"/>
    <light radius="4" color="#c080ff" brightness="0.7"/>
    <sounds alert="sounds/tyrant-alert.ogg" attack="sounds/tyrant-attack.ogg" pain="sounds/tyrant-pain.ogg"
            death="sounds/tyrant-death.ogg" step="sounds/tyrant-step.ogg" loud="true"/>
    <trigger on="hurt" below="50"><play sound="sounds/tyrant-change.ogg"/><become actor="tyrant-bursting"/></trigger>
  </actor>

  <!-- At half his health the armour bursts off... -->
  <image name="tyrant-change" file="sprites/tyrant-change.png" cells="4,1"/>
  <actor name="tyrant-bursting" controller="stand" health="1600,1800,2400,3000" height="1.8" radius="0.48" mass="0">
    <state name="stand" sprite="tyrant-change" frame-time="0.4" time="1.6" glows="true" next="stand"/>
    <light radius="9" color="#ff8030" brightness="2"/>
    <trigger on="timer" time="1.5"><become actor="tyrant-unbound"/></trigger>
  </actor>

  <!-- ...and then he runs, spits fire, and sheds skulls. -->
  <weapon name="fire-storm" refire="1.5" delay="0.3">
    <projectile actor="fireball" speed="8" range="24"/>
    <projectile actor="fireball" speed="6.5" count="3" spread="18" range="24"/>
    <light radius="7" color="#ff8030"/>
  </weapon>
  <image name="tyrant-unbound" file="sprites/tyrant-unbound.png" cells="8,8"/>
  <actor name="tyrant-unbound" controller="chase" health="1600,1800,2400,3000" speed="2.2" height="1.8" radius="0.48" eye="0.9"
         weapon="fire-storm" close-weapon="great-axe" score="5000" flinch="0" mass="0" wound="blood">
    <ai sight="32" distance="1.3"/>
    <animation name="stand" sprite="tyrant-unbound:8-15" directions="8"/>
    <animation name="walk" sprite="tyrant-unbound:0-31" directions="8" stride="0.35"/>
    <animation name="attack" sprite="tyrant-unbound:32-55" directions="8" frame-time="0.16"/>
    <animation name="die" sprite="tyrant-death" frame-time="0.3"/>
    <light radius="5" color="#ff8030" flicker="0.3"/>
    <sounds alert="sounds/tyrant-alert.ogg" attack="sounds/tyrant-attack.ogg" pain="sounds/tyrant-pain.ogg"
            death="sounds/tyrant-death.ogg" step="sounds/tyrant-step.ogg" loud="true"/>
    <trigger on="timer" time="5"><spawn actor="skull" count="2" limit="4" alert="true"/></trigger>
  </actor>
</game>
