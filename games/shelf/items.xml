<!-- What can be picked up or read, and the player's weapons. -->
<game>
  <counter name="gold-key" key="true" max="1" keep="level" color="#ffc000" label="Gold key" image="sprites/gold-key.png"/>
  <actor name="gold-key" sprite="sprites/gold-key.png" height="0.3" z="0.15" glows="true">
    <pickup sound="key"><give what="gold-key"/><message text="You found the gold key."/></pickup>
  </actor>
  <counter name="silver-key" key="true" max="1" keep="level" color="#c0d0e8" label="Silver key" image="sprites/silver-key.png"/>
  <actor name="silver-key" sprite="sprites/silver-key.png" height="0.3" z="0.15" glows="true">
    <pickup sound="key"><give what="silver-key"/><message text="You found the silver key."/></pickup>
  </actor>
  <counter name="red-key" key="true" max="1" keep="level" color="#ff3030" label="Red key" image="sprites/red-key.png"/>
  <actor name="red-key" sprite="sprites/red-key.png" height="0.3" z="0.15" glows="true">
    <pickup sound="key"><give what="red-key"/><message text="You found the red key."/></pickup>
  </actor>

  <actor name="potion" sprite="sprites/potion.png" height="0.23">
    <pickup sound="pickup"><give what="health" amount="20" below="100"/></pickup>
  </actor>
  <actor name="potion-case" sprite="sprites/potion-case.png" height="0.27">
    <pickup sound="pickup"><give what="health" amount="50" below="100"/></pickup>
  </actor>

  <actor name="coins" sprite="sprites/coins.png" height="0.12">
    <pickup sound="coins"><give what="treasure"/><give what="score" amount="50"/></pickup>
  </actor>
  <image name="gem" file="sprites/gem.png" cells="4,1"/>
  <actor name="gem" sprite="gem" frame-time="0.15" height="0.19" z="0.1" glows="true">
    <pickup sound="coins"><give what="treasure"/><give what="score" amount="100"/></pickup>
  </actor>
  <actor name="chalice" sprite="sprites/chalice.png" height="0.24">
    <pickup sound="coins"><give what="treasure"/><give what="score" amount="500"/></pickup>
  </actor>
  <actor name="chest" sprite="sprites/chest.png" height="0.37">
    <pickup sound="coins"><give what="treasure"/><give what="score" amount="1000"/></pickup>
  </actor>

  <actor name="note" sprite="sprites/note.png" height="0.5" radius="0.12" solid="true">
    <trigger on="use" prompt="read"><say look="note" text="Somebody has been here before you."/></trigger>
  </actor>

  <!-- The player starts with the wand, which needs no ammunition. -->
  <image name="wand" file="sprites/wand.png" cells="3,1"/>
  <weapon name="wand" owned="true" sprite="wand:0" attack="wand:1-2" height="0.5" shift="0.25" refire="0.4" sound="zap">
    <projectile actor="spark" speed="14"/>
  </weapon>
  <image name="spark" file="sprites/spark.png" cells="4,1"/>
  <actor name="spark" sprite="spark" frame-time="0.05" height="0.12" radius="0.06" damage="10" glows="true">
    <light radius="2.5" color="#60a8ff" brightness="0.8"/>
  </actor>

  <image name="sword" file="sprites/sword.png" cells="6,1"/>
  <weapon name="sword" sprite="sword:0" attack="sword:1-5" height="0.52" refire="0.5" delay="0.2" silent="true" sound="swish">
    <melee damage="25" range="1.4" count="2" push="1.5"/>
  </weapon>
  <actor name="sword" sprite="sprites/sword-item.png" height="0.14" z="0.1">
    <pickup sound="pickup"><give what="sword"/><message text="You found a sword."/></pickup>
  </actor>

  <counter name="shells" max="40"/>
  <image name="shotgun" file="sprites/shotgun.png" cells="6,1"/>
  <weapon name="shotgun" sprite="shotgun:0" attack="shotgun:1-5" height="0.52" refire="0.9" ammo="shells" sound="gunshot">
    <hitscan count="8" spread="7" damage="7~9" push="0.5"/>
    <light radius="6" color="#ffd080" brightness="1.4"/>
  </weapon>
  <actor name="shotgun" sprite="sprites/shotgun-item.png" height="0.18" z="0.1">
    <pickup sound="pickup"><give what="shotgun"/><give what="shells" amount="8"/><message text="You found a shotgun."/></pickup>
  </actor>
  <actor name="shells" sprite="sprites/shells.png" height="0.16">
    <pickup sound="pickup"><give what="shells" amount="6"/></pickup>
  </actor>
</game>
