<game>
  <hud color="#e8f8ff" crosshair="true" hurt-color="#ff4040">
    <picture at="10,360,32,32" anchor="left" image="icons:7"/>
    <number at="46,367" anchor="left" font="heading" counter="health"/>
    <picture at="92,360,32,32" anchor="left" image="icons:8"/>
    <number at="128,367" anchor="left" font="heading" counter="money" color="#ffd060"/>
    <picture at="10,324,32,32" anchor="left" image="icons:9"/>
    <number at="46,331" anchor="left" font="heading" counter="catch"/>

    <picture at="10,286,32,32" anchor="left" image="icons:10" unless="past-5"/>
    <text at="46,290" anchor="left" text="Raid" unless="past-5"/>
    <number at="72,290" anchor="left" counter="wave" unless="past-5"/>
    <text at="81,290" anchor="left" text="of 5" unless="past-5"/>
    <text at="106,290" anchor="left" text="is on!" color="#ff6060" if="raid"/>
    <bar at="46,305,70,7" anchor="left" counter="scent" color="#c070e0" dark="#00000090" unless="past-5"/>
    <bar at="46,305,70,7" anchor="left" counter="raid" max="1" color="#ff4040"/>

    <!-- Bait, best first, and ammunition. Each shows once there is some. -->
    <picture at="604,212,26,26" anchor="right" image="icons:2" if="stars"/>
    <number at="600,216" anchor="right" align="right" font="heading" counter="stars" if="stars"/>
    <picture at="604,240,26,26" anchor="right" image="icons:1" if="shrimps"/>
    <number at="600,244" anchor="right" align="right" font="heading" counter="shrimps" if="shrimps"/>
    <picture at="604,268,26,26" anchor="right" image="icons:0"/>
    <number at="600,272" anchor="right" align="right" font="heading" counter="grubs"/>
    <picture at="604,310,26,26" anchor="right" image="icons:5" if="sniper"/>
    <number at="600,314" anchor="right" align="right" font="heading" counter="slugs" if="sniper"/>
    <picture at="604,338,26,26" anchor="right" image="icons:4" if="rifle"/>
    <number at="600,342" anchor="right" align="right" font="heading" counter="rounds" if="rifle"/>
    <picture at="604,366,26,26" anchor="right" image="icons:3" if="pistol"/>
    <number at="600,370" anchor="right" align="right" font="heading" counter="cells" if="pistol"/>

    <!-- Narrow enough to fit between the corners on a phone. -->
    <text at="268,328" align="right" text="Cast" if="power"/>
    <box at="273,327,122,14" color="#000000c0" if="power"/>
    <bar at="274,330,120,8" counter="power" color="#ffffff"/>
    <text at="268,328" align="right" text="Line" if="progress"/>
    <box at="273,327,122,14" color="#000000c0" if="progress"/>
    <box at="364,328,30,12" color="#a0202090" if="progress"/>
    <bar at="274,330,120,8" counter="tension" color="#ffc040" light="#fff0b0" if="progress"/>
    <text at="268,344" align="right" text="Tired" if="progress"/>
    <box at="273,345,122,10" color="#000000c0" if="progress"/>
    <bar at="274,347,120,6" counter="progress" color="#80ff80"/>
  </hud>
</game>
