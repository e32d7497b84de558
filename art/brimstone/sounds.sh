#!/bin/bash
# sounds.sh NAME FILE.ogg: Brimstone's sounds. A sound may set its peak `level`, in decibels, to stand apart from the rest.
# shellcheck source-path=SCRIPTDIR source=../common/sound.sh
. "$(dirname "$0")/../common/sound.sh"

# cry START VOLUME SECONDS PITCHES VOWELS SIZE RASP: see common/throat.awk.
cry() {
    layer_count=$((layer_count + 1))
    awk -v seconds="$3" -v pitches="$4" -v vowels="$5" -v size="$6" -v rasp="$7" -f "$(dirname "$0")/../common/throat.awk" |
        sox -R -V1 -t dat - -b 32 "$layers/$layer_count.wav" gain -15 treble 12 1400 gain -n -3 overdrive 10 gain -n -12 vol "$2" pad "$1"
}

# hiss START VOLUME SECONDS HERTZ: noise that strikes and dies away.
hiss() {
    layer "$1" "$2" synth "$3" whitenoise bandpass "$4" 0.7q fade l 0 "$3" "$3"
}

# whoosh START VOLUME SECONDS HERTZ: noise that swells and fades.
whoosh() {
    layer "$1" "$2" synth "$3" pinknoise bandpass "$4" 1.2q flanger 1 4 60 80 2 fade h "$3" fade t 0 "$3" "$3"
}

# boom START VOLUME SECONDS HERTZ: a blast, with little above HERTZ.
boom() {
    layer "$1" "$2" synth "$3" pinknoise lowpass "$4" gain -n -3 fade t 0 "$3" "$3" fade t 0 "$3" "$3" overdrive 18 \
        lowpass $(($4 * 3)) fade q 0 "$3" "$3"
    ring "$1" "$2" "$3" 120/28
}

# squelch START VOLUME SECONDS: something wet.
squelch() {
    layer "$1" "$2" synth "$3" pinknoise bandpass 900 2q tremolo 37 90 phaser 0.8 0.7 3 0.7 2 fade t 0.005 "$3" "$3"
    knock "$1" "$2" 0.2 130
}

# rattle START VOLUME COUNT HERTZ: chain, bones or coins, twenty to the second or so.
rattle() {
    local i
    for ((i = 0; i < $3; i++)); do
        clink "$(awk "BEGIN { print $1 + $i * 0.055 + $i * $i % 5 * 0.006 }")" "$2" 0.14 $(($4 + i * i * 37 % 11 * $4 / 22))
    done
}

# tune START VOLUME GAP HERTZ...: bells, one after another.
tune() {
    local start=$1 volume=$2 gap=$3 hertz
    for hertz in "${@:4}"; do
        chime "$start" "$volume" 2 "$hertz"
        start=$(awk "BEGIN { print $start + $gap }")
    done
}

# grind START SECONDS: stone over stone.
grind() {
    layer "$1" 1 synth "$2" brownnoise lowpass 200 highpass 50 tremolo 7 35 fade h 0.1 "$2" 0.2
    layer "$1" 0.6 synth "$2" pinknoise bandpass 480 1q overdrive 20 lowpass 2000 tremolo 15 45 tremolo 31 40 fade h 0.15 "$2" 0.2
}

sound_imp_alert() { cry 0 1 0.22 "300 520 430" ie 0.8 0.5; cry 0.22 1 0.42 "380 640 560 300" iae 0.8 0.6; }
sound_imp_attack() { cry 0 0.8 0.28 "420 480 280" ea 0.8 0.9; whoosh 0.05 0.8 0.22 2600; }
sound_imp_pain() { cry 0 1 0.24 "560 760 480" ie 0.75 0.4; }
sound_imp_death() { cry 0 1 0.8 "620 700 420 240 120" iaou 0.8 0.7; squelch 0.6 0.7 0.25; }

sound_demon_alert() { cry 0 1 1.1 "60 105 112 90 55" uoaao 1.35 0.8; cry 0.02 0.6 1.05 "41 70 74 38" oao 1.7 1; }
sound_demon_attack() { cry 0 1 0.42 "85 125 70" oa 1.3 1; whoosh 0.1 0.9 0.3 900; }
sound_demon_pain() { cry 0 1 0.35 "135 150 80" ao 1.25 0.7; }
sound_demon_death() { cry 0 1 1.3 "130 140 90 55 30" aaou 1.35 0.9; squelch 0.85 0.6 0.3; knock 0.9 1 0.5 80; }

sound_skull_alert() {
    cry 0 1 0.8 "500 900 1040 880" uai 0.7 0.25
    cry 0 0.6 0.8 "530 950 1110 900" uai 0.65 0.3
    whoosh 0 0.7 0.8 1500
}
sound_skull_attack() {
    whoosh 0 1 0.25 1400
    cry 0 0.5 0.2 "700 980" ai 0.7 0.7
    knock 0.18 1 0.08 620
    knock 0.25 0.8 0.08 540
}
sound_skull_pain() { cry 0 1 0.2 "1100 820" ia 0.65 0.4; knock 0 0.8 0.08 700; }
sound_skull_death() { cry 0 0.7 0.45 "1200 900 350" iau 0.7 0.4; boom 0.1 0.9 0.5 1400; rattle 0.35 0.3 6 620; }

sound_warlock_alert() {
    cry 0 1 0.35 "104 110" oa 1.1 0.25; cry 0.36 1 0.7 "117 117 98" eou 1.1 0.3
    cry 0 0.6 0.35 "147 156" oa 1 0.2; cry 0.36 0.6 0.7 "165 165 139" eou 1 0.2
}
sound_warlock_attack() { cry 0 0.7 0.3 "130 175 150" ea 1.05 0.5; whoosh 0.05 1 0.6 700; boom 0.15 0.5 0.5 600; }
sound_warlock_pain() { cry 0 1 0.3 "200 230 140" ae 1 0.6; }
sound_warlock_death() { cry 0 1 1.2 "240 260 180 80" aaou 1 0.45; whoosh 0.4 0.6 1 2200; rattle 0.8 0.25 5 520; }

sound_tyrant_alert() {
    cry 0 1 0.36 "70 88 66" oa 1.6 0.6; cry 0.38 1 0.34 "66 80 60" oa 1.6 0.6; cry 0.74 1 1.3 "58 84 70 36" oaao 1.7 0.9
    boom 0.7 0.5 1.4 200
}
sound_tyrant_attack() { cry 0 1 0.55 "55 92 50" oa 1.7 1; whoosh 0.1 1 0.55 500; clink 0.05 0.3 0.4 410; }
sound_tyrant_pain() { cry 0 1 0.5 "96 110 52" ao 1.6 0.8; }
sound_tyrant_change() {
    boom 0 1 1.2 900
    rattle 0.1 0.35 9 480
    cry 0.3 1 2 "45 90 150 160 70" uoaae 1.5 1
    cry 0.3 0.6 2 "90 190 310 120" oae 1.1 0.8
}
sound_tyrant_death() {
    cry 0 1 2.8 "140 150 95 110 50 22" aeaou 1.6 0.9
    boom 0.4 0.7 0.9 900; boom 1.2 0.7 0.9 700; boom 2.1 1 1.5 400
}
sound_tyrant_step() { boom 0 1 0.4 160; clink 0.03 0.15 0.2 520; level=-6; }

sound_cleaver() { whoosh 0 1 0.26 1300; whoosh 0.05 0.4 0.2 3800; level=-7; }
sound_pistol() {
    hiss 0 1 0.1 3000
    boom 0 0.8 0.2 1800
    layer 0 0.6 synth 0.4 sawtooth 1900-180 lowpass 4000 fade l 0 0.4 0.4
    ring 0 0.2 0.5 1568
    level=-3
}
sound_shotgun() { hiss 0 1 0.25 2400; boom 0 1 0.35 2600; boom 0 0.9 1.1 700; level=-1.5; }
sound_shotgun_reload() {
    clink 0 0.8 0.1 900
    knock 0.02 0.6 0.1 260
    knock 0.2 0.6 0.07 430
    knock 0.27 0.6 0.07 400
    clink 0.44 1 0.14 1250
    knock 0.44 1 0.12 220
    level=-8
}
sound_launcher() {
    boom 0 1 0.5 450
    layer 0.03 0.6 synth 0.8 pinknoise bandpass 1500 0.8q flanger 0 5 70 80 0.7 fade t 0.05 0.8 0.75
    level=-2
}
sound_empty() { clink 0 1 0.05 1900; knock 0.03 0.6 0.05 500; level=-10; }
sound_weapon_change() { whoosh 0 0.5 0.15 1100; clink 0.12 1 0.09 1400; knock 0.12 0.7 0.08 300; level=-11; }

sound_impact_blade() { clink 0 1 1.2 1750; clink 0 0.5 0.3 2900; knock 0 0.6 0.12 240; level=-6; }
sound_impact_flesh() { squelch 0 1 0.24; hiss 0 0.4 0.08 2000; level=-5; }
sound_impact_bolt() {
    layer 0 0.7 synth 0.22 whitenoise bandpass 4200 2q tremolo 70 90 fade t 0 0.22 0.22
    ring 0 1 0.2 900/200
    level=-9
}
sound_impact_pellet() { hiss 0 1 0.1 2200; knock 0 0.7 0.08 380; ring 0.03 0.2 0.3 3400/1900; level=-11; }
sound_impact_fire() { boom 0 1 0.5 900; hiss 0.02 0.4 0.7 3200; level=-5; }
sound_explosion() { hiss 0 0.8 0.3 1800; boom 0 1 1 1800; boom 0.04 1 2.2 400; rattle 0.45 0.06 7 700; level=-1.5; }

sound_pickup_health() { ring 0 1 0.16 220/520; ring 0.1 1 0.16 260/620; chime 0.2 0.6 0.6 880; level=-7; }
sound_pickup_armour() { rattle 0 0.7 3 640; knock 0.15 1 0.2 170; chime 0.17 0.6 0.7 440; level=-6; }
sound_pickup_ammo() {
    clink 0 0.8 0.08 1500
    knock 0 0.7 0.08 300
    clink 0.09 1 0.12 1150
    knock 0.09 0.8 0.1 240
    level=-8
}
sound_pickup_weapon() {
    sound_pickup_ammo
    tune 0.15 0.7 0.07 294 440 587
    cry 0.15 0.5 0.3 "115 130 95" ea 1 0.4
    level=-4
}
sound_pickup_key() { rattle 0 0.4 2 2400; tune 0.06 1 0.1 587 698 880 1175; level=-5; }
sound_pickup_treasure() { rattle 0 0.7 6 2700; tune 0.08 0.8 0.07 1175 1760; level=-7; }

sound_door_open() { clink 0 0.5 0.2 520; knock 0 0.8 0.25 110; grind 0.08 0.8; rattle 0.1 0.14 12 900; level=-6; }
sound_door_close() { grind 0 0.6; rattle 0 0.12 9 820; boom 0.55 1 0.45 260; clink 0.56 0.4 0.3 390; level=-6; }
sound_locked() { clink 0 0.7 0.12 640; knock 0 0.8 0.15 130; clink 0.15 0.6 0.2 560; knock 0.15 1 0.3 100; level=-6; }
sound_push() { knock 0 0.8 0.4 90; grind 0 3.2; boom 3.05 0.8 0.5 200; level=-5; }
sound_switch() { rattle 0 0.4 3 1100; knock 0.18 1 0.3 140; clink 0.18 0.8 0.3 720; level=-5; }
sound_teleport() {
    layer 0 0.6 synth 0.9 sawtooth 80/1800 lowpass 3500 tremolo 24 70 phaser 0.8 0.7 3 0.7 1.5 fade h 0.1 0.9 0.5
    whoosh 0 1 0.9 2400; tune 0.3 0.5 0.05 880 1245 1760; level=-5
}
sound_lava() {
    layer 0 0.6 synth 0.6 whitenoise highpass 2800 tremolo 43 60 fade t 0.02 0.6 0.5
    ring 0.05 1 0.2 90/240
    ring 0.28 0.8 0.2 120/300
    level=-8
}

sound_player_pain() { cry 0 1 0.26 "165 180 115" au 1 0.3; knock 0 0.6 0.15 110; level=-4; }
sound_player_death() { cry 0 1 1.3 "210 270 230 150 75" aaaou 1 0.35; knock 1 0.9 0.4 90; rattle 1.05 0.2 3 900; }
sound_secret() { tune 0 1 0.11 440 523 659 831 988 1319; level=-6; }
sound_exit() { boom 0 0.6 1 220; clink 0 0.6 4 147; tune 0.1 0.8 0.16 294 440 587 740; level=-4; }
sound_tally_tick() { clink 0 1 0.05 1320; knock 0 0.6 0.04 440; level=-13; }
sound_tally_done() { boom 0 1 0.4 700; chime 0 0.8 0.8 587; chime 0 0.6 0.8 880; level=-6; }
sound_menu_move() { knock 0 1 0.08 420; clink 0 0.3 0.07 1700; level=-12; }
sound_menu_choose() { boom 0 1 0.3 900; clink 0 0.6 0.4 880; level=-8; }

level=-4
render "$1" "$layers/mixed.wav" -1 pad 0 0.25 reverb 35 55 60 reverse silence 1 0.005 -66d reverse
sox -R -V1 "$layers/mixed.wav" -C 1 "$2" gain -n "$level"
