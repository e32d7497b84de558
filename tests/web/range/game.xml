<!-- The tests' own game: a lane to walk east along, a gun that counts its shots, and a title that tries to be markup. -->
<game title="Range &lt;/script&gt;&lt;/title&gt;&lt;b id='bold'&gt; &amp;amp; {{pack}} é">
  <tile name="brick" color="#8b0000" wall="#8b0000"/>
  <tile name="stripe" color="#ffff00" wall="#e0d040"/>
  <counter name="bullets" start="50"/>
  <weapon name="gun" refire="0.2" ammo="bullets" owned="true" sound="bang.wav"><hitscan damage="1"/></weapon>
  <actor name="hero" controller="player" health="100" jump="0.5" crouch="0.4"/>
  <map name="lane" tiled="lane.tmx"><spawn actor="hero" at="1.5,2.5"/></map>
</game>
