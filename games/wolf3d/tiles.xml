<!-- Floors, doors and walls by their codes in a map, and the marks that lie on them. -->
<game>
  <tile name="void" code="0"/>
  <tile name="ambush" code="106" role="ambush"/>
  <tile name="floor" code="107-65535" role="area"/>

  <tile name="ns-door" abstract="true" shape="door" axis="north-south" jamb="jamb_light"/>
  <tile name="ew-door" abstract="true" shape="door" axis="east-west" jamb="jamb_dark"/>
  <tile name="door-ns" code="90" like="ns-door" wall="door_dark"/>
  <tile name="door-ew" code="91" like="ew-door" wall="door_light"/>
  <tile name="gold-door-ns" code="92" like="ns-door" wall="locked_door_dark" key="gold-key"/>
  <tile name="gold-door-ew" code="93" like="ew-door" wall="locked_door_light" key="gold-key"/>
  <tile name="silver-door-ns" code="94" like="ns-door" wall="locked_door_dark" key="silver-key"/>
  <tile name="silver-door-ew" code="95" like="ew-door" wall="locked_door_light" key="silver-key"/>
  <tile name="third-door-ns" code="96" like="ns-door" wall="locked_door_dark" key="third-key"/>
  <tile name="third-door-ew" code="97" like="ew-door" wall="locked_door_light" key="third-key"/>
  <tile name="fourth-door-ns" code="98" like="ns-door" wall="locked_door_dark" key="fourth-key"/>
  <tile name="fourth-door-ew" code="99" like="ew-door" wall="locked_door_light" key="fourth-key"/>
  <tile name="lift-door-ns" code="100" like="ns-door" wall="lift_door_dark"/>
  <tile name="lift-door-ew" code="101" like="ew-door" wall="lift_door_light"/>

  <!-- The original ignores bit 64 of a wall's code, except that 64 itself means a moving wall. -->
  <tile name="wall-1" code="1, 65" wall="wall_1_light" dark-side="wall_1_dark"/>
  <tile name="wall-2" code="2, 66" wall="wall_2_light" dark-side="wall_2_dark"/>
  <tile name="wall-3" code="3, 67" wall="wall_3_light" dark-side="wall_3_dark"/>
  <tile name="wall-4" code="4, 68" wall="wall_4_light" dark-side="wall_4_dark"/>
  <tile name="wall-5" code="5, 69" wall="wall_5_light" dark-side="wall_5_dark"/>
  <tile name="wall-6" code="6, 70" wall="wall_6_light" dark-side="wall_6_dark"/>
  <tile name="wall-7" code="7, 71" wall="wall_7_light" dark-side="wall_7_dark"/>
  <tile name="wall-8" code="8, 72" wall="wall_8_light" dark-side="wall_8_dark"/>
  <tile name="wall-9" code="9, 73" wall="wall_9_light" dark-side="wall_9_dark"/>
  <tile name="wall-10" code="10, 74" wall="wall_10_light" dark-side="wall_10_dark"/>
  <tile name="wall-11" code="11, 75" wall="wall_11_light" dark-side="wall_11_dark"/>
  <tile name="wall-12" code="12, 76" wall="wall_12_light" dark-side="wall_12_dark"/>
  <tile name="wall-13" code="13, 77" wall="wall_13_light" dark-side="wall_13_dark"/>
  <tile name="wall-14" code="14, 78" wall="wall_14_light" dark-side="wall_14_dark"/>
  <tile name="wall-15" code="15, 79" wall="wall_15_light" dark-side="wall_15_dark"/>
  <tile name="wall-16" code="16, 80" wall="wall_16_light" dark-side="wall_16_dark"/>
  <tile name="wall-17" code="17, 81" wall="wall_17_light" dark-side="wall_17_dark"/>
  <tile name="wall-18" code="18, 82" wall="wall_18_light" dark-side="wall_18_dark"/>
  <tile name="wall-19" code="19, 83" wall="wall_19_light" dark-side="wall_19_dark"/>
  <tile name="wall-20" code="20, 84" wall="wall_20_light" dark-side="wall_20_dark"/>
  <tile name="wall-21" code="21" wall="wall_21_light" dark-side="wall_21_dark" exit="true" becomes="wall-22"/>
  <tile name="wall-22" code="22, 86" wall="wall_22_light" dark-side="wall_22_dark"/>
  <tile name="wall-23" code="23, 87" wall="wall_23_light" dark-side="wall_23_dark"/>
  <tile name="wall-24" code="24, 88" wall="wall_24_light" dark-side="wall_24_dark"/>
  <tile name="wall-25" code="25, 89" wall="wall_25_light" dark-side="wall_25_dark"/>
  <tile name="wall-26" code="26" wall="wall_26_light" dark-side="wall_26_dark"/>
  <tile name="wall-27" code="27" wall="wall_27_light" dark-side="wall_27_dark"/>
  <tile name="wall-28" code="28" wall="wall_28_light" dark-side="wall_28_dark"/>
  <tile name="wall-29" code="29" wall="wall_29_light" dark-side="wall_29_dark"/>
  <tile name="wall-30" code="30" wall="wall_30_light" dark-side="wall_30_dark"/>
  <tile name="wall-31" code="31" wall="wall_31_light" dark-side="wall_31_dark"/>
  <tile name="wall-32" code="32" wall="wall_32_light" dark-side="wall_32_dark"/>
  <tile name="wall-33" code="33" wall="wall_33_light" dark-side="wall_33_dark"/>
  <tile name="wall-34" code="34" wall="wall_34_light" dark-side="wall_34_dark"/>
  <tile name="wall-35" code="35" wall="wall_35_light" dark-side="wall_35_dark"/>
  <tile name="wall-36" code="36" wall="wall_36_light" dark-side="wall_36_dark"/>
  <tile name="wall-37" code="37" wall="wall_37_light" dark-side="wall_37_dark"/>
  <tile name="wall-38" code="38, 102" wall="wall_38_light" dark-side="wall_38_dark"/>
  <tile name="wall-39" code="39, 103" wall="wall_39_light" dark-side="wall_39_dark"/>
  <tile name="wall-40" code="40, 104" wall="wall_40_light" dark-side="wall_40_dark"/>
  <tile name="wall-41" code="41, 105" wall="wall_41_light" dark-side="wall_41_dark"/>
  <tile name="wall-42" code="42" wall="wall_42_light" dark-side="wall_42_dark"/>
  <tile name="wall-43" code="43" wall="wall_43_light" dark-side="wall_43_dark"/>
  <tile name="wall-44" code="44" wall="wall_44_light" dark-side="wall_44_dark"/>
  <tile name="wall-45" code="45" wall="wall_45_light" dark-side="wall_45_dark"/>
  <tile name="wall-46" code="46" wall="wall_46_light" dark-side="wall_46_dark"/>
  <tile name="wall-47" code="47" wall="wall_47_light" dark-side="wall_47_dark"/>
  <tile name="wall-48" code="48" wall="wall_48_light" dark-side="wall_48_dark"/>
  <tile name="wall-49" code="49" wall="wall_49_light" dark-side="wall_49_dark"/>
  <tile name="wall-50" code="50" wall="wall_50_light" dark-side="wall_50_dark"/>
  <tile name="wall-51" code="51" wall="wall_51_light" dark-side="wall_51_dark"/>
  <tile name="wall-52" code="52" wall="wall_52_light" dark-side="wall_52_dark"/>
  <tile name="wall-53" code="53" wall="wall_53_light" dark-side="wall_53_dark"/>
  <tile name="wall-54" code="54" wall="wall_54_light" dark-side="wall_54_dark"/>
  <tile name="wall-55" code="55" wall="wall_55_light" dark-side="wall_55_dark"/>
  <tile name="wall-56" code="56" wall="wall_56_light" dark-side="wall_56_dark"/>
  <tile name="wall-57" code="57" wall="wall_57_light" dark-side="wall_57_dark"/>
  <tile name="wall-58" code="58" wall="wall_58_light" dark-side="wall_58_dark"/>
  <tile name="wall-59" code="59" wall="wall_59_light" dark-side="wall_59_dark"/>
  <tile name="wall-60" code="60" wall="wall_60_light" dark-side="wall_60_dark"/>
  <tile name="wall-61" code="61" wall="wall_61_light" dark-side="wall_61_dark"/>
  <tile name="wall-62" code="62" wall="wall_62_light" dark-side="wall_62_dark"/>
  <tile name="wall-63" code="63" wall="wall_63_light" dark-side="wall_63_dark"/>
  <tile name="dead-switch" code="85" like="wall-21" exit="false"/>
  <tile name="jammed-wall" code="64" like="wall-1" role="jammed"/>

  <object code="90-97" as="arrow" turn="45"/>
  <object code="98" as="push-wall"/>
  <object code="99" as="exit"/>
</game>
