<!-- The buy station. It buys no fish during a raid, but then lends a pistol to a marine who has run dry.
     After the last raid, it has the beacon that ends the game. -->
<game>
  <image name="icons" file="sprites/icons.png" cells="14,1"/>
  <image name="wares" file="sprites/wares.png" cells="6,1"/>
  <image name="station" file="sprites/buy-station.png" cells="2,1"/>
  <actor name="station" sprite="station" frame-time="0.6" height="1.23" radius="0.45" solid="true">
    <light radius="5" color="#ffc880" brightness="0.5"/>
    <trigger on="use"><show screen="shop"/></trigger>
  </actor>

  <offer name="ware" abstract="true" currency="money"/>
  <offer name="grubs" like="ware" label="5 grubs" price="5" image="icons:0"
         about="Fish are half again as likely to bite.">
    <give what="grubs" amount="5"/><play sound="sounds/purchase.ogg"/>
  </offer>
  <offer name="shrimps" like="ware" label="5 shrimps" price="25" image="icons:1"
         about="Fish are two and a half times as likely to bite.">
    <give what="shrimps" amount="5"/><play sound="sounds/purchase.ogg"/>
  </offer>
  <offer name="stars" like="ware" label="3 star lures" price="50" image="icons:2"
         about="Fish are five times as likely to bite. Your best bait is used first.">
    <give what="stars" amount="3"/><play sound="sounds/purchase.ogg"/>
  </offer>
  <offer name="carbon-rod" like="ware" label="Carbon rod" price="60" image="wares:1" if="rod"
         about="Casts further, reels faster, and holds an eel or an angler.">
    <give what="carbon-rod"/><take what="rod"/><play sound="sounds/purchase.ogg"/>
  </offer>
  <offer name="gold-rod" like="ware" label="Gold rod" price="200" image="wares:2" if="carbon-rod"
         about="The only rod for a sailfin. Perhaps even for a legend.">
    <give what="gold-rod"/><take what="carbon-rod"/><play sound="sounds/purchase.ogg"/>
  </offer>
  <offer name="pistol" like="ware" label="Pistol" price="20" image="wares:3" unless="pistol"
         about="With 40 cells. Its bolts take time to arrive, so aim ahead.">
    <give what="pistol"/><give what="cells" amount="40"/><play sound="sounds/purchase.ogg"/>
  </offer>
  <offer name="rifle" like="ware" label="Rifle" price="130" image="wares:4" unless="rifle"
         about="With 120 rounds. Hold the trigger, and lead the target.">
    <give what="rifle"/><give what="rounds" amount="120"/><play sound="sounds/purchase.ogg"/>
  </offer>
  <offer name="sniper" like="ware" label="Sniper rifle" price="220" image="wares:5" unless="sniper"
         about="With 10 slugs. It hits at once; {hold aim} to raise the scope.">
    <give what="sniper"/><give what="slugs" amount="10"/><play sound="sounds/purchase.ogg"/>
  </offer>
  <offer name="cells" like="ware" label="40 cells" price="6" image="icons:3" if="pistol"
         about="For the pistol.">
    <give what="cells" amount="40"/><play sound="sounds/purchase.ogg"/>
  </offer>
  <offer name="rounds" like="ware" label="80 rounds" price="16" image="icons:4" if="rifle"
         about="For the rifle.">
    <give what="rounds" amount="80"/><play sound="sounds/purchase.ogg"/>
  </offer>
  <offer name="slugs" like="ware" label="8 slugs" price="24" image="icons:5" if="sniper"
         about="For the sniper rifle.">
    <give what="slugs" amount="8"/><play sound="sounds/purchase.ogg"/>
  </offer>
  <offer name="first-aid" like="ware" label="First aid" price="10" image="icons:6"
         about="Mends 40 points of health.">
    <give what="health" amount="40"/><play sound="sounds/purchase.ogg"/>
  </offer>
  <offer name="loan" like="ware" label="Emergency pistol" price="0" image="wares:3" if="raid" unless="cells"
         about="On the house, with 30 cells.">
    <give what="pistol"/><give what="cells" amount="30"/><play sound="sounds/purchase.ogg"/>
  </offer>

  <screen name="shop" like="menu" background="#04080c" area="352,62,260,242" spacing="22" preview="352,316,96,72"
          note="458,322,160,66" note-font="standard">
    <sounds open="sounds/shop.ogg" choose="" refuse="sounds/refusal.ogg"/>
    <picture image="screens/shop.png"/>
    <box at="336,12,294,382" color="#04080cd0"/>
    <box at="10,354,110,40" color="#04080cd0"/>
    <picture at="16,358,32,32" image="icons:8"/>
    <number at="52,365" counter="money" color="#ffd060"/>
    <text at="354,42" font="standard" color="#ff9070" text="No fish bought during a raid" if="raid"/>
    <box at="348,56,268,1" color="#2a8c8c"/>
    <box at="348,310,268,1" color="#2a8c8c"/>
    <item offer="loan"/>
    <item offer="sell-sprat"/>
    <item offer="sell-perch"/>
    <item offer="sell-puffer"/>
    <item offer="sell-eel"/>
    <item offer="sell-angler"/>
    <item offer="sell-sailfin"/>
    <item offer="sell-moonfish"/>
    <item offer="grubs"/>
    <item offer="shrimps"/>
    <item offer="stars"/>
    <item offer="carbon-rod"/>
    <item offer="gold-rod"/>
    <item offer="pistol"/>
    <item offer="rifle"/>
    <item offer="sniper"/>
    <item offer="cells"/>
    <item offer="rounds"/>
    <item offer="slugs"/>
    <item offer="first-aid"/>
    <item offer="go-home" label="Light the beacon" note="A ship will come and take you home. This ends the game."/>
    <item label="Fish log" opens="log" image="icons:9" note="What swims where, and what you have landed."/>
    <item label="Leave" do="resume"/>
  </screen>
</game>
