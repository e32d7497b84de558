<!-- What the player can pick up, and the codes that place it. -->
<game>
  <actor name="item" abstract="true" nearer="0.125"/>

  <actor name="dog-food" like="item" sprite="stat_6">
    <pickup sound="health1"><give what="health" amount="4"/></pickup>
  </actor>
  <actor name="food" like="item" sprite="stat_24">
    <pickup sound="health1"><give what="health" amount="10"/></pickup>
  </actor>
  <actor name="first-aid" like="item" sprite="stat_25">
    <pickup sound="health2"><give what="health" amount="25"/></pickup>
  </actor>
  <actor name="gore" like="item" sprite="stat_34">
    <pickup sound="slurpie"><give what="health" amount="1" below="11"/></pickup>
  </actor>
  <actor name="clip" like="item" sprite="stat_26">
    <pickup sound="getammo"><give what="ammo" amount="8"/></pickup>
  </actor>
  <actor name="used-clip" like="item" sprite="stat_26">
    <pickup sound="getammo"><give what="ammo" amount="4"/></pickup>
  </actor>
  <actor name="machine-gun" like="item" sprite="stat_27">
    <pickup sound="getmachine" always="true"><give what="ammo" amount="6"/><give what="machine-gun"/></pickup>
  </actor>
  <actor name="chain-gun" like="item" sprite="stat_28">
    <pickup sound="getgatling" always="true">
      <give what="ammo" amount="6"/>
      <give what="machine-gun"/>
      <give what="chain-gun"/>
    </pickup>
  </actor>
  <actor name="gold-key" like="item" sprite="stat_20">
    <pickup sound="getkey" always="true"><give what="gold-key"/></pickup>
  </actor>
  <actor name="silver-key" like="item" sprite="stat_21">
    <pickup sound="getkey" always="true"><give what="silver-key"/></pickup>
  </actor>
  <actor name="cross" like="item" sprite="stat_29">
    <pickup sound="bonus1"><give what="score" amount="100"/><give what="treasure"/></pickup>
  </actor>
  <actor name="chalice" like="item" sprite="stat_30">
    <pickup sound="bonus2"><give what="score" amount="500"/><give what="treasure"/></pickup>
  </actor>
  <actor name="chest" like="item" sprite="stat_31">
    <pickup sound="bonus3"><give what="score" amount="1000"/><give what="treasure"/></pickup>
  </actor>
  <actor name="crown" like="item" sprite="stat_32">
    <pickup sound="bonus4"><give what="score" amount="5000"/><give what="treasure"/></pickup>
  </actor>
  <actor name="extra-life" like="item" sprite="stat_33">
    <pickup>
      <give what="health" amount="99"/>
      <give what="ammo" amount="25"/>
      <give what="lives"/>
      <give what="treasure"/>
    </pickup>
  </actor>
  <actor name="ammo-box" like="item" sprite="stat_49" edition="spear">
    <pickup sound="getammobox"><give what="ammo" amount="25"/></pickup>
  </actor>
  <actor name="spear" like="item" sprite="stat_51" edition="spear">
    <pickup sound="getspear"><end outcome="warped" map="floor21"/></pickup>
  </actor>
  <actor name="bloody-bones" like="gore" sprite="stat_38"/>

  <object code="29" actor="dog-food"/>
  <object code="43" actor="gold-key"/>
  <object code="44" actor="silver-key"/>
  <object code="47" actor="food"/>
  <object code="48" actor="first-aid"/>
  <object code="49" actor="clip"/>
  <object code="50" actor="machine-gun"/>
  <object code="51" actor="chain-gun"/>
  <object code="52" actor="cross"/>
  <object code="53" actor="chalice"/>
  <object code="54" actor="chest"/>
  <object code="55" actor="crown"/>
  <object code="56" actor="extra-life"/>
  <object code="57" actor="gore"/>
  <object code="61" actor="bloody-bones"/>
  <object code="72" actor="ammo-box" edition="spear"/>
  <object code="74" actor="spear" edition="spear"/>
</game>
