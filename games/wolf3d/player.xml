<!-- The player, what he carries, and his weapons. -->
<game>
  <actor name="player" edition="wolf" controller="player" health="100" spawns="runner"/>
  <actor name="player" edition="spear" controller="player" health="100" bored-after="30" wince-above="30"/>
  <object code="19-22" actor="player" angle="90" turn="-90"/>

  <counter name="health" max="100" keep="life"/>
  <counter name="lives" start="3" max="9" keep="game" sound="bonus1up"/>
  <counter name="ammo" start="8" max="99" keep="life"/>
  <counter name="gold-key" key="true" max="1" keep="level" color="#ffd820"/>
  <counter name="silver-key" key="true" max="1" keep="level" color="#58e0e8"/>
  <!-- No pickup gives these two, but a map may have their doors. -->
  <counter name="third-key" key="true" max="1" keep="level" color="#e04040"/>
  <counter name="fourth-key" key="true" max="1" keep="level" color="#c060ff"/>

  <weapon name="knife" sprite="knifeready" sound="atkknife" owned="true" keep="life">
    <state sprite="knifeatk1" time="6t"/>
    <state sprite="knifeatk2" time="6t" at-end="stab"/>
    <state sprite="knifeatk3" time="6t"/>
    <state sprite="knifeatk4" time="6t"/>
  </weapon>
  <weapon name="pistol" sprite="pistolready" sound="atkpistol" ammo="ammo" owned="true" keep="life">
    <state sprite="pistolatk1" time="6t"/>
    <state sprite="pistolatk2" time="6t" at-end="fire"/>
    <state sprite="pistolatk3" time="6t"/>
    <state sprite="pistolatk4" time="6t"/>
  </weapon>
  <weapon name="machine-gun" sprite="machinegunready" sound="atkmachinegun" ammo="ammo" keep="life">
    <state sprite="machinegunatk1" time="6t"/>
    <state sprite="machinegunatk2" time="6t" at-end="fire"/>
    <state sprite="machinegunatk3" time="6t" at-end="repeat"/>
    <state sprite="machinegunatk4" time="6t"/>
  </weapon>
  <weapon name="chain-gun" sprite="chainready" sound="atkgatling" ammo="ammo" keep="life" grin="true">
    <state sprite="chainatk1" time="6t"/>
    <state sprite="chainatk2" time="6t" at-end="fire"/>
    <state sprite="chainatk3" time="6t" at-end="fire-and-repeat"/>
    <state sprite="chainatk4" time="6t"/>
  </weapon>
</game>
