<!-- The fish. The less likely the bite, the higher the price, and the harder the pull.

     For each species there is a counter of those in the store and one for the log, the fish that swims, the
     one that a thief carries, the station's offer for it, and the card that shows when it is landed. -->
<game>
  <counter name="catch" keep="life"/>
  <counter name="landed" keep="game"/>
  <image name="portraits" file="sprites/portraits.png" cells="7,1"/>
  <image name="fish-icons" file="sprites/fish-icons.png" cells="7,1"/>

  <actor name="fish" abstract="true" controller="fish" moves="swim" faction="neutral" turn-speed="200" radius="0.1"
         glows="true"/>
  <actor name="loose-fish" abstract="true" height="0.24" radius="0.3" gravity="2" glows="true"/>
  <offer name="sale" abstract="true" price="1" unless="raid"/>
  <screen name="card" abstract="true" background="#00000050" time="3" font="heading" color="#ffffff">
    <sounds open="sounds/catch.ogg"/>
    <picture at="160,40" image="screens/card.png"/>
    <heading at="320,260" align="centre"/>
  </screen>

  <counter name="sprat" keep="life"/>
  <counter name="sprat-log" keep="game"/>
  <image name="sprat" file="sprites/sprat.png" cells="8,2"/>
  <actor name="sprat" like="fish" color="#c0e0ff" height="0.3" speed="0.9">
    <animation name="walk" sprite="sprat" directions="8" frame-time="0.3"/>
    <ai sight="3" roam="5" pause="0.5"/>
    <fish waters="shallows" bite="80" pull="25" stamina="2" window="1.1"/>
    <trigger on="catch">
      <give what="sprat"/><give what="sprat-log"/><give what="score" amount="40"/><show screen="sprat-card"/>
    </trigger>
  </actor>
  <actor name="loose-sprat" like="loose-fish" sprite="fish-icons:0">
    <pickup sound="sounds/pickup.ogg"><give what="sprat"/><give what="catch"/></pickup>
  </actor>
  <offer name="sell-sprat" like="sale" if="sprat" currency="sprat" label="Sell: Silver sprat" about="It fetches 4 credits." image="portraits:0">
    <give what="money" amount="4"/><take what="catch"/><play sound="sounds/sale.ogg"/>
  </offer>
  <screen name="sprat-card" like="card" title="Silver sprat">
    <picture at="192,52" image="portraits:0"/>
    <text at="320,284" align="centre" color="#ffd060" text="4 credits"/>
  </screen>

  <counter name="perch" keep="life"/>
  <counter name="perch-log" keep="game"/>
  <image name="perch" file="sprites/perch.png" cells="8,2"/>
  <actor name="perch" like="fish" color="#ff4040" height="0.36" speed="0.75">
    <animation name="walk" sprite="perch" directions="8" frame-time="0.3"/>
    <ai sight="3" roam="5" pause="0.5"/>
    <fish waters="river" bite="60" pull="50" stamina="3.5" window="0.95"/>
    <trigger on="catch">
      <give what="perch"/><give what="perch-log"/><give what="score" amount="90"/><show screen="perch-card"/>
    </trigger>
  </actor>
  <actor name="loose-perch" like="loose-fish" sprite="fish-icons:1">
    <pickup sound="sounds/pickup.ogg"><give what="perch"/><give what="catch"/></pickup>
  </actor>
  <offer name="sell-perch" like="sale" if="perch" currency="perch" label="Sell: Crater perch" about="It fetches 9 credits." image="portraits:1">
    <give what="money" amount="9"/><take what="catch"/><play sound="sounds/sale.ogg"/>
  </offer>
  <screen name="perch-card" like="card" title="Crater perch">
    <picture at="192,52" image="portraits:1"/>
    <text at="320,284" align="centre" color="#ffd060" text="9 credits"/>
  </screen>

  <counter name="puffer" keep="life"/>
  <counter name="puffer-log" keep="game"/>
  <image name="puffer" file="sprites/puffer.png" cells="8,2"/>
  <actor name="puffer" like="fish" color="#e0e000" height="0.36" speed="0.45">
    <animation name="walk" sprite="puffer" directions="8" frame-time="0.3"/>
    <ai sight="2.5" roam="3" pause="0.5"/>
    <fish waters="shallows" bite="42" pull="70" stamina="4.5" window="0.85"/>
    <trigger on="catch">
      <give what="puffer"/><give what="puffer-log"/><give what="score" amount="170"/><show screen="puffer-card"/>
    </trigger>
  </actor>
  <actor name="loose-puffer" like="loose-fish" sprite="fish-icons:2">
    <pickup sound="sounds/pickup.ogg"><give what="puffer"/><give what="catch"/></pickup>
  </actor>
  <offer name="sell-puffer" like="sale" if="puffer" currency="puffer" label="Sell: Dust puffer" about="It fetches 17 credits." image="portraits:2">
    <give what="money" amount="17"/><take what="catch"/><play sound="sounds/sale.ogg"/>
  </offer>
  <screen name="puffer-card" like="card" title="Dust puffer">
    <picture at="192,52" image="portraits:2"/>
    <text at="320,284" align="centre" color="#ffd060" text="17 credits"/>
  </screen>

  <counter name="eel" keep="life"/>
  <counter name="eel-log" keep="game"/>
  <image name="eel" file="sprites/eel.png" cells="8,2"/>
  <actor name="eel" like="fish" color="#a000c0" height="0.4" speed="1.0">
    <animation name="walk" sprite="eel" directions="8" frame-time="0.3"/>
    <ai sight="2.5" roam="5" pause="0.5"/>
    <fish waters="river" bite="28" pull="100" stamina="6" window="0.75"/>
    <trigger on="catch">
      <give what="eel"/><give what="eel-log"/><give what="score" amount="320"/><show screen="eel-card"/>
    </trigger>
  </actor>
  <actor name="loose-eel" like="loose-fish" sprite="fish-icons:3">
    <pickup sound="sounds/pickup.ogg"><give what="eel"/><give what="catch"/></pickup>
  </actor>
  <offer name="sell-eel" like="sale" if="eel" currency="eel" label="Sell: Rille eel" about="It fetches 32 credits." image="portraits:3">
    <give what="money" amount="32"/><take what="catch"/><play sound="sounds/sale.ogg"/>
  </offer>
  <screen name="eel-card" like="card" title="Rille eel">
    <picture at="192,52" image="portraits:3"/>
    <text at="320,284" align="centre" color="#ffd060" text="32 credits"/>
  </screen>

  <counter name="angler" keep="life"/>
  <counter name="angler-log" keep="game"/>
  <image name="angler" file="sprites/angler.png" cells="8,2"/>
  <actor name="angler" like="fish" color="#800000" height="0.45" speed="0.5">
    <animation name="walk" sprite="angler" directions="8" frame-time="0.3"/>
    <ai sight="3" roam="5" pause="0.5"/>
    <fish waters="deep" bite="16" pull="140" stamina="7.5" window="0.65"/>
    <trigger on="catch">
      <give what="angler"/><give what="angler-log"/><give what="score" amount="580"/><show screen="angler-card"/>
    </trigger>
  </actor>
  <actor name="loose-angler" like="loose-fish" sprite="fish-icons:4">
    <pickup sound="sounds/pickup.ogg"><give what="angler"/><give what="catch"/></pickup>
  </actor>
  <offer name="sell-angler" like="sale" if="angler" currency="angler" label="Sell: Night angler" about="It fetches 58 credits." image="portraits:4">
    <give what="money" amount="58"/><take what="catch"/><play sound="sounds/sale.ogg"/>
  </offer>
  <screen name="angler-card" like="card" title="Night angler">
    <picture at="192,52" image="portraits:4"/>
    <text at="320,284" align="centre" color="#ffd060" text="58 credits"/>
  </screen>

  <counter name="sailfin" keep="life"/>
  <counter name="sailfin-log" keep="game"/>
  <image name="sailfin" file="sprites/sailfin.png" cells="8,2"/>
  <actor name="sailfin" like="fish" color="#4060ff" height="0.5" speed="1.2">
    <animation name="walk" sprite="sailfin" directions="8" frame-time="0.3"/>
    <ai sight="3.5" roam="5" pause="0.5"/>
    <fish waters="deep" bite="9" pull="200" stamina="10" window="0.6"/>
    <trigger on="catch">
      <give what="sailfin"/><give what="sailfin-log"/><give what="score" amount="1000"/><show screen="sailfin-card"/>
    </trigger>
  </actor>
  <actor name="loose-sailfin" like="loose-fish" sprite="fish-icons:5">
    <pickup sound="sounds/pickup.ogg"><give what="sailfin"/><give what="catch"/></pickup>
  </actor>
  <offer name="sell-sailfin" like="sale" if="sailfin" currency="sailfin" label="Sell: Earthshine sailfin" about="It fetches 100 credits." image="portraits:5">
    <give what="money" amount="100"/><take what="catch"/><play sound="sounds/sale.ogg"/>
  </offer>
  <screen name="sailfin-card" like="card" title="Earthshine sailfin">
    <picture at="192,52" image="portraits:5"/>
    <text at="320,284" align="centre" color="#ffd060" text="100 credits"/>
  </screen>

  <counter name="moonfish" keep="life"/>
  <counter name="moonfish-log" keep="game"/>
  <image name="moonfish" file="sprites/moonfish.png" cells="8,2"/>
  <actor name="moonfish" like="fish" color="#ffc080" height="0.66" speed="0.7">
    <animation name="walk" sprite="moonfish" directions="8" frame-time="0.3"/>
    <ai sight="4" roam="5" pause="0.5"/>
    <fish waters="spring" bite="3" pull="340" stamina="16" window="0.5"/>
    <trigger on="catch">
      <give what="moonfish"/><give what="moonfish-log"/><give what="score" amount="5000"/><show screen="moonfish-card"/>
    </trigger>
  </actor>
  <actor name="loose-moonfish" like="loose-fish" sprite="fish-icons:6">
    <pickup sound="sounds/pickup.ogg"><give what="moonfish"/><give what="catch"/></pickup>
  </actor>
  <offer name="sell-moonfish" like="sale" if="moonfish" currency="moonfish" label="Sell: The Moonfish" about="It fetches 500 credits." image="portraits:6">
    <give what="money" amount="500"/><take what="catch"/><play sound="sounds/sale.ogg"/>
  </offer>
  <screen name="moonfish-card" like="card" title="The Moonfish">
    <sounds open="sounds/catch-legend.ogg"/>
    <picture at="192,52" image="portraits:6"/>
    <text at="320,284" align="centre" color="#ffd060" text="500 credits"/>
  </screen>

  <screen name="log" like="sheet" title="Fish Log">
    <picture at="70,74" image="fish-icons:0" if="sprat-log"/>
    <text at="94,82" align="centre" text="?" unless="sprat-log"/>
    <text at="132,74" text="Silver sprat"/>
    <text at="132,94" font="standard" color="#90b8c0" text="The shallows south of the camp. Bites 80 times in 100."/>
    <text at="500,82" align="right" color="#ffd060" text="4 cr"/>
    <number at="570,82" align="right" counter="sprat-log"/>
    <picture at="70,118" image="fish-icons:1" if="perch-log"/>
    <text at="94,126" align="centre" text="?" unless="perch-log"/>
    <text at="132,118" text="Crater perch"/>
    <text at="132,138" font="standard" color="#90b8c0" text="The river round the camp. Bites 60 times in 100."/>
    <text at="500,126" align="right" color="#ffd060" text="9 cr"/>
    <number at="570,126" align="right" counter="perch-log"/>
    <picture at="70,162" image="fish-icons:2" if="puffer-log"/>
    <text at="94,170" align="centre" text="?" unless="puffer-log"/>
    <text at="132,162" text="Dust puffer"/>
    <text at="132,182" font="standard" color="#90b8c0" text="The far end of the shallows. Bites 42 times in 100."/>
    <text at="500,170" align="right" color="#ffd060" text="17 cr"/>
    <number at="570,170" align="right" counter="puffer-log"/>
    <picture at="70,206" image="fish-icons:3" if="eel-log"/>
    <text at="94,214" align="centre" text="?" unless="eel-log"/>
    <text at="132,206" text="Rille eel"/>
    <text at="132,226" font="standard" color="#90b8c0" text="The rivers that leave the ring. Bites 28 times in 100."/>
    <text at="500,214" align="right" color="#ffd060" text="32 cr"/>
    <number at="570,214" align="right" counter="eel-log"/>
    <picture at="70,250" image="fish-icons:4" if="angler-log"/>
    <text at="94,258" align="centre" text="?" unless="angler-log"/>
    <text at="132,250" text="Night angler"/>
    <text at="132,270" font="standard" color="#90b8c0" text="The deep lake, to the south-east. Bites 16 times in 100."/>
    <text at="500,258" align="right" color="#ffd060" text="58 cr"/>
    <number at="570,258" align="right" counter="angler-log"/>
    <picture at="70,294" image="fish-icons:5" if="sailfin-log"/>
    <text at="94,302" align="centre" text="?" unless="sailfin-log"/>
    <text at="132,294" text="Earthshine sailfin"/>
    <text at="132,314" font="standard" color="#90b8c0" text="The deep lake; it needs a strong rod. Bites 9 times in 100."/>
    <text at="500,302" align="right" color="#ffd060" text="100 cr"/>
    <number at="570,302" align="right" counter="sailfin-log"/>
    <picture at="70,338" image="fish-icons:6" if="moonfish-log"/>
    <text at="94,346" align="centre" text="?" unless="moonfish-log"/>
    <text at="132,338" text="The Moonfish"/>
    <text at="132,358" font="standard" color="#90b8c0" text="A legend of the glowing spring. Bites 3 times in 100."/>
    <text at="500,346" align="right" color="#ffd060" text="500 cr"/>
    <number at="570,346" align="right" counter="moonfish-log"/>
  </screen>
</game>
