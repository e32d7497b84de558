<!-- The monsters. All make for the store, take its best fish, and carry that to the nearest rift. With
     nothing left to steal, or when he comes within their `temper`, they go for the marine. -->
<game>
  <difficulty damage="50,60,100,140" speed="85,90,100,115"/>

  <actor name="raider" abstract="true" controller="chase" corpse="20">
    <ai sight="24"/>
    <steals from="store" to="rift">
      <loot actor="loose-moonfish"/>
      <loot actor="loose-sailfin"/>
      <loot actor="loose-angler"/>
      <loot actor="loose-eel"/>
      <loot actor="loose-puffer"/>
      <loot actor="loose-perch"/>
      <loot actor="loose-sprat"/>
    </steals>
  </actor>

  <weapon name="nip" refire="0.9" delay="0.3"><melee damage="6" range="1"/></weapon>
  <image name="snatcher" file="sprites/snatcher.png" cells="8,11"/>
  <image name="snatcher-death" file="sprites/snatcher-death.png" cells="6,1"/>
  <actor name="snatcher" like="raider" health="24" speed="2.1" height="0.66" radius="0.24" weapon="nip" score="50">
    <animation name="walk" sprite="snatcher:0-31" directions="8" frame-time="0.13"/>
    <animation name="attack" sprite="snatcher:32-47" directions="8" frame-time="0.3"/>
    <animation name="pain" sprite="snatcher:48-55" directions="8"/>
    <animation name="die" sprite="snatcher-death" frame-time="0.11"/>
    <sounds alert="sounds/snatcher-alert.ogg" attack="sounds/snatcher-attack.ogg" pain="sounds/snatcher-pain.ogg"
            death="sounds/snatcher-death.ogg"/>
  </actor>

  <weapon name="pincers" refire="1.4" delay="0.4"><melee damage="22" range="1.4" push="6"/></weapon>
  <image name="crusher" file="sprites/crusher.png" cells="8,7"/>
  <image name="crusher-death" file="sprites/crusher-death.png" cells="6,1"/>
  <actor name="crusher" like="raider" health="150" speed="1.05" height="1.1" body-height="0.9" radius="0.42"
         mass="5" flinch="15" weapon="pincers" score="200">
    <animation name="walk" sprite="crusher:0-31" directions="8" frame-time="0.13"/>
    <animation name="attack" sprite="crusher:32-47" directions="8" frame-time="0.3"/>
    <animation name="pain" sprite="crusher:48-55" directions="8"/>
    <animation name="die" sprite="crusher-death" frame-time="0.11"/>
    <sounds alert="sounds/crusher-alert.ogg" attack="sounds/crusher-attack.ogg" pain="sounds/crusher-pain.ogg"
            death="sounds/crusher-death.ogg"/>
    <ai distance="1.1"/>
    <steals temper="5"/>
  </actor>

  <image name="acid" file="sprites/bolt-acid.png" cells="2,1"/>
  <image name="acid-impact" file="sprites/impact-acid.png" cells="4,1"/>
  <actor name="acid" height="0.22" radius="0.08" damage="9" glows="true">
    <animation name="stand" sprite="acid" frame-time="0.08"/>
    <animation name="die" sprite="acid-impact" frame-time="0.06"/>
    <sounds hit="sounds/acid.ogg"/>
  </actor>
  <weapon name="spit" refire="2.2" delay="0.35"><projectile actor="acid" speed="5.5" range="9"/></weapon>
  <image name="gazer" file="sprites/gazer.png" cells="8,7"/>
  <image name="gazer-death" file="sprites/gazer-death.png" cells="6,1"/>
  <actor name="gazer" like="raider" controller="keep-distance" moves="fly" z="0.35" health="45" speed="1.4" height="0.7"
         radius="0.3" flinch="50" weapon="spit" score="120">
    <animation name="walk" sprite="gazer:0-31" directions="8" frame-time="0.13"/>
    <animation name="attack" sprite="gazer:32-47" directions="8" frame-time="0.3"/>
    <animation name="pain" sprite="gazer:48-55" directions="8"/>
    <animation name="die" sprite="gazer-death" frame-time="0.11"/>
    <sounds alert="sounds/gazer-alert.ogg" attack="sounds/gazer-attack.ogg" pain="sounds/gazer-pain.ogg"
            death="sounds/gazer-death.ogg"/>
    <ai distance="5"/>
    <steals temper="6"/>
  </actor>

  <image name="rift-bolt" file="sprites/bolt-rift.png" cells="2,1"/>
  <image name="rift-impact" file="sprites/impact-rift.png" cells="4,1"/>
  <actor name="rift-bolt" height="0.34" radius="0.1" damage="14" glows="true">
    <animation name="stand" sprite="rift-bolt" frame-time="0.08"/>
    <animation name="die" sprite="rift-impact" frame-time="0.06"/>
    <sounds hit="sounds/acid.ogg"/>
  </actor>
  <weapon name="volley" refire="2.6" delay="0.4"><projectile actor="rift-bolt" speed="6" count="4" spread="12" range="12"/></weapon>
  <weapon name="maw" refire="1.5" delay="0.4"><melee damage="35" range="1.7" push="9"/></weapon>
  <image name="devourer" file="sprites/devourer.png" cells="8,7"/>
  <image name="devourer-death" file="sprites/devourer-death.png" cells="6,1"/>
  <actor name="devourer" like="raider" health="900" speed="1.15" height="1.8" body-height="1.6" radius="0.46" mass="0"
         flinch="0" weapon="volley" close-weapon="maw" score="2000" corpse="120">
    <animation name="walk" sprite="devourer:0-31" directions="8" frame-time="0.13"/>
    <animation name="attack" sprite="devourer:32-47" directions="8" frame-time="0.3"/>
    <animation name="pain" sprite="devourer:48-55" directions="8"/>
    <animation name="die" sprite="devourer-death" frame-time="0.11"/>
    <sounds alert="sounds/devourer-alert.ogg" attack="sounds/devourer-attack.ogg" pain="sounds/devourer-pain.ogg"
            death="sounds/devourer-death.ogg"/>
    <ai distance="1.3"/>
    <steals temper="12"/>
  </actor>
</game>
