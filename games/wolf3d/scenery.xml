<!-- Things that only stand there. They go by their codes, since each game draws them differently. -->
<game>
  <actor name="scenery-23" like="item" sprite="stat_0"/>
  <actor name="scenery-24" like="item" sprite="stat_1" solid="true"/>
  <actor name="scenery-25" like="item" sprite="stat_2" solid="true"/>
  <actor name="scenery-26" like="item" sprite="stat_3" solid="true"/>
  <actor name="scenery-27" like="item" sprite="stat_4"/>
  <actor name="scenery-28" like="item" sprite="stat_5" solid="true"/>
  <actor name="scenery-30" like="item" sprite="stat_7" solid="true"/>
  <actor name="scenery-31" like="item" sprite="stat_8" solid="true"/>
  <actor name="scenery-32" like="item" sprite="stat_9"/>
  <actor name="scenery-33" like="item" sprite="stat_10" solid="true"/>
  <actor name="scenery-34" like="item" sprite="stat_11" solid="true"/>
  <actor name="scenery-35" like="item" sprite="stat_12" solid="true"/>
  <actor name="scenery-36" like="item" sprite="stat_13" solid="true"/>
  <actor name="scenery-37" like="item" sprite="stat_14"/>
  <actor name="scenery-38" like="item" sprite="stat_15" edition="wolf"/>
  <actor name="scenery-38" like="item" sprite="stat_15" solid="true" edition="spear"/>
  <actor name="scenery-39" like="item" sprite="stat_16" solid="true"/>
  <actor name="scenery-40" like="item" sprite="stat_17" solid="true"/>
  <actor name="scenery-41" like="item" sprite="stat_18" solid="true"/>
  <actor name="scenery-42" like="item" sprite="stat_19"/>
  <actor name="scenery-45" like="item" sprite="stat_22" solid="true"/>
  <actor name="scenery-46" like="item" sprite="stat_23"/>
  <actor name="scenery-58" like="item" sprite="stat_35" solid="true"/>
  <actor name="scenery-59" like="item" sprite="stat_36" solid="true"/>
  <actor name="scenery-60" like="item" sprite="stat_37" solid="true"/>
  <actor name="scenery-62" like="item" sprite="stat_39" solid="true"/>
  <actor name="scenery-63" like="item" sprite="stat_40" solid="true" edition="wolf"/>
  <actor name="scenery-63" like="item" sprite="stat_40" edition="spear"/>
  <actor name="scenery-64" like="item" sprite="stat_41"/>
  <actor name="scenery-65" like="item" sprite="stat_42"/>
  <actor name="scenery-66" like="item" sprite="stat_43"/>
  <actor name="scenery-67" like="item" sprite="stat_44" edition="wolf"/>
  <actor name="scenery-67" like="item" sprite="stat_44" solid="true" edition="spear"/>
  <actor name="scenery-68" like="item" sprite="stat_45" solid="true"/>
  <actor name="scenery-69" like="item" sprite="stat_46" solid="true"/>
  <actor name="scenery-70" like="item" sprite="stat_47"/>
  <actor name="scenery-71" like="item" sprite="stat_26" edition="wolf"/>
  <actor name="scenery-71" like="item" sprite="stat_48" solid="true" edition="spear"/>
  <actor name="scenery-73" like="item" sprite="stat_50" solid="true" edition="spear"/>

  <object code="23" actor="scenery-23"/>
  <object code="24" actor="scenery-24"/>
  <object code="25" actor="scenery-25"/>
  <object code="26" actor="scenery-26"/>
  <object code="27" actor="scenery-27"/>
  <object code="28" actor="scenery-28"/>
  <object code="30" actor="scenery-30"/>
  <object code="31" actor="scenery-31"/>
  <object code="32" actor="scenery-32"/>
  <object code="33" actor="scenery-33"/>
  <object code="34" actor="scenery-34"/>
  <object code="35" actor="scenery-35"/>
  <object code="36" actor="scenery-36"/>
  <object code="37" actor="scenery-37"/>
  <object code="38" actor="scenery-38"/>
  <object code="39" actor="scenery-39"/>
  <object code="40" actor="scenery-40"/>
  <object code="41" actor="scenery-41"/>
  <object code="42" actor="scenery-42"/>
  <object code="45" actor="scenery-45"/>
  <object code="46" actor="scenery-46"/>
  <object code="58" actor="scenery-58"/>
  <object code="59" actor="scenery-59"/>
  <object code="60" actor="scenery-60"/>
  <object code="62" actor="scenery-62"/>
  <object code="63" actor="scenery-63"/>
  <object code="64" actor="scenery-64"/>
  <object code="65" actor="scenery-65"/>
  <object code="66" actor="scenery-66"/>
  <object code="67" actor="scenery-67"/>
  <object code="68" actor="scenery-68"/>
  <object code="69" actor="scenery-69"/>
  <object code="70" actor="scenery-70"/>
  <object code="71" actor="scenery-71"/>
  <object code="73" actor="scenery-73" edition="spear"/>
  <!-- Left over in the first game's maps. -->
  <object code="72-73" as="nothing" edition="wolf"/>
</game>
