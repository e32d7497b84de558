#!/bin/bash
# sounds.sh NAME FILE.ogg: Moonfish's sounds. One may set its peak `level`, in decibels, and may ask to stay `dry`.
# shellcheck source-path=SCRIPTDIR source=../common/sound.sh
. "$(dirname "$0")/../common/sound.sh"

throat=$(dirname "$0")/../common/throat.awk

# voice START VOLUME SECONDS PITCHES VOWELS SIZE RASP [EFFECT...]
voice() {
    awk -v seconds="$3" -v pitches="$4" -v vowels="$5" -v size="$6" -v rasp="$7" -f "$throat" |
        sox -R -V1 -t dat - -b 32 "$layers/voice-$1-$3.wav" gain -15 treble 9 1400 "${@:8}" \
            gain -n -12 vol "$2" pad "$1"
}

# burst START VOLUME SECONDS HERTZ: a band of noise that dies away.
burst() {
    layer "$1" "$2" synth "$3" whitenoise bandpass "$4" 0.8q fade t 0.002 "$3" "$3" fade t 0 "$3" "$3"
}

# swish START VOLUME SECONDS HERTZ: a band of noise that swells and fades.
swish() {
    layer "$1" "$2" synth "$3" whitenoise bandpass "$4" 2.5q fade h "$3" fade t 0 "$3" "$3"
}

# bubble START VOLUME HERTZ: its pitch rises as it bursts.
bubble() {
    layer "$1" "$2" synth 0.075 sine "$3/$(($3 * 21 / 10))" fade t 0.004 0.075 0.07
}

# each MILLISECONDS COUNT GAP COMMAND VOLUME HERTZ: an uneven run of a command that takes START VOLUME HERTZ.
each() {
    local i at
    for ((i = 0; i < $2; i++)); do
        at=$(($1 + i * $3 + i * i * 7 % 5 * $3 / 9))
        "$4" "$((at / 1000)).$(printf %03d $((at % 1000)))" "$5" $(($6 + i * i * 5 % 7 * $6 / 8))
    done
}

tick() { clink "$1" "$2" 0.035 "$3"; }
coin() { clink "$1" "$2" 0.35 "$3"; }
pebble() { knock "$1" "$2" 0.14 "$3"; }

# zap START VOLUME SECONDS SWEEP: write the sweep as 900-200, since SoX garbles a sawtooth that falls as 900/200.
zap() {
    layer "$1" "$2" synth "$3" sawtooth "$4" lowpass 4500 fade t 0.001 "$3" "$3" fade t 0 "$3" "$3"
}

# rumble START VOLUME SECONDS HERTZ
rumble() {
    layer "$1" "$2" synth "$3" pinknoise lowpass "$4" gain -n -3 overdrive 10 fade t 0.003 "$3" "$3" fade t 0 "$3" "$3"
    ring "$1" "$2" "$3" 105/35
}

# water START VOLUME SECONDS BUBBLES
water() {
    bubble "$1" "$2" 190
    layer "$1" "$2" synth "$3" whitenoise bandpass 2100 0.6q tremolo 27 45 tremolo 11 30 fade t 0.02 "$3" "$3" fade t 0 "$3" "$3"
    each 90 "$4" 55 bubble 0.22 620
}

# fanfare VOLUME GAP_MILLISECONDS HERTZ...
fanfare() {
    local at=0 hertz
    for hertz in "${@:3}"; do
        chime "$((at / 1000)).$(printf %03d $((at % 1000)))" "$1" 1.3 "$hertz"
        at=$((at + $2))
    done
}

# Fishing.
sound_wind_up() { swish 0 0.6 0.4 700; each 0 6 55 tick 0.5 1500; level=-12; }

sound_cast() {
    swish 0 1 0.22 900
    swish 0.05 0.8 0.22 2200
    zap 0.12 0.1 0.7 1900-900
    each 130 18 26 tick 0.12 2600
    level=-7
}

sound_splash() { water 0 1 0.45 5; level=-6; }
sound_splash_big() { water 0 1 0.9 11; rumble 0 0.5 0.35 500; burst 0.22 0.5 0.6 1400; }
sound_nibble() { bubble 0 1 520; bubble 0.1 0.6 700; level=-9; }
sound_bite() { bubble 0 1 150; water 0.03 0.7 0.35 3; chime 0.02 0.8 0.4 1568; chime 0.11 0.9 0.6 2093; }

sound_strike() {
    swish 0 1 0.13 1700
    layer 0.09 0.8 synth 0.4 sawtooth 310-340 lowpass 2000 fade l 0.002 0.4 0.39
    level=-5
}

sound_reel() {
    each 0 10 40 tick 1 1700
    layer 0 0.2 synth 0.4 sawtooth 150 bandpass 900 2q tremolo 5 50 fade t 0.01
    level=-12 dry=1
}

sound_strain() {
    layer 0 1 synth 0.6 sawtooth 48:85 bandpass 1100 6q fade h 0.08 0.6 0.12
    layer 0 0.3 synth 0.6 triangle 880:1180 tremolo 21 60 fade h 0.2 0.6 0.1
    level=-8 dry=1
}

sound_snap() {
    burst 0 1 0.05 3500
    layer 0.005 0.9 synth 0.6 sawtooth 900-220 lowpass 3000 tremolo 28 70 fade t 0 0.6 0.6 fade t 0 0.6 0.6
    swish 0.03 0.4 0.25 2600
}

sound_escape() { water 0 0.6 0.3 3; chime 0.1 0.6 0.6 494; chime 0.3 0.6 0.9 370; level=-8; }
sound_catch() { water 0 0.5 0.4 4; fanfare 0.7 95 587 784 880 988 1175; }

sound_catch_legend() {
    water 0 0.6 0.8 8
    fanfare 0.7 130 392 587 784 880 988 1175 988 1175 1568
    chime 1.04 0.7 2.5 784
    chime 1.04 0.6 2.5 494
}

sound_store() { knock 0 1 0.2 140; each 20 6 35 tick 0.3 2300; bubble 0.02 0.4 260; level=-7; }
sound_pickup() { bubble 0 0.8 400; fanfare 0.7 70 880 1319; level=-7; }

# The buy station.
sound_shop() { zap 0 0.7 0.12 660:880; zap 0.11 0.7 0.12 990:740; zap 0.22 0.8 0.3 880:1480; level=-9; }
sound_sale() { each 0 7 48 coin 0.5 2500; chime 0.3 1 1 2093; chime 0.3 0.7 1 2637; level=-5; }

sound_purchase() {
    knock 0 0.8 0.15 180
    clink 0.06 0.5 0.1 1300
    chime 0.13 0.9 0.5 1047
    chime 0.23 1 0.9 1568
    level=-5
}

sound_refusal() {
    layer 0 1 synth 0.13 square 175 lowpass 1300 fade h 0.01 0.13 0.02
    layer 0.17 1 synth 0.28 square 131 lowpass 1100 fade h 0.01 0.28 0.08
    level=-11
}

sound_heal() { swish 0 0.5 0.4 4200; layer 0.05 0.8 synth 0.6 sine 440/880 tremolo 14 50 fade h 0.1 0.6 0.4; level=-8; }

# Guns.
sound_pistol() { burst 0 0.9 0.09 2400; zap 0 1 0.24 1900-170; ring 0 1 0.2 190/60; }
sound_rifle() { burst 0 1 0.1 1700; zap 0 0.6 0.11 1200-130; rumble 0 0.9 0.18 1100; tick 0.06 0.2 2100; level=-4; }

sound_sniper() {
    burst 0 1 0.14 3200
    rumble 0 1 1.1 1300
    zap 0 0.6 0.6 3400-90
    clink 0.7 0.25 0.1 1250
    clink 0.86 0.3 0.12 950
    level=-2
}

sound_scope() { tick 0 1 1900; layer 0.02 0.4 synth 0.16 triangle 500/1300 fade h 0.02 0.16 0.05; level=-13; }
sound_empty() { tick 0 1 1400; tick 0.07 0.6 1050; level=-10; }
sound_switch() { swish 0 0.4 0.15 1100; clink 0.1 0.8 0.08 1200; knock 0.17 1 0.1 210; level=-10; }
sound_impact() { burst 0 1 0.15 2600; each 0 3 45 pebble 0.5 320; level=-9; }
sound_impact_flesh() { knock 0 1 0.16 130; burst 0 0.6 0.12 900; bubble 0.03 0.4 240; level=-6; }

# Raiders.
chirp() { voice "$1" "$2" 0.11 "$3 $(($3 * 3 / 2)) $3" ie 0.62 0.3; }
sound_snatcher_alert() { each 0 4 110 chirp 1 620; level=-6; }
sound_snatcher_attack() { voice 0 1 0.25 "700 950 500" ea 0.6 0.8; tick 0.2 0.9 1300; level=-6; }
sound_snatcher_pain() { voice 0 1 0.2 "900 1300 800" ii 0.6 0.3; level=-6; }
sound_snatcher_death() { voice 0 1 0.7 "1000 1250 700 260" ieau 0.62 0.5; knock 0.55 0.6 0.15 150; level=-5; }
sound_crusher_alert() { voice 0 1 0.9 "55 78 50" uou 1.6 0.9; each 100 9 70 pebble 0.5 380; }
sound_crusher_attack() { swish 0 0.6 0.25 600; clink 0.2 0.8 0.12 620; rumble 0.21 1 0.4 800; }
sound_crusher_pain() { knock 0 0.9 0.1 420; voice 0 1 0.35 "110 130 70" ao 1.5 0.9; level=-5; }
sound_crusher_death() { voice 0 1 1.1 "110 90 32" aou 1.6 1; rumble 0.55 0.9 0.8 600; each 550 9 75 pebble 0.5 240; }
sound_gazer_alert() { voice 0 1 0.8 "300 520 440 600" uiui 0.9 0.1 tremolo 13 80; level=-6; }
sound_gazer_attack() { bubble 0 1 210; burst 0.04 0.9 0.3 2800; voice 0 0.6 0.2 "260 480" ui 0.9 0.9; level=-5; }
sound_gazer_pain() { voice 0 1 0.3 "620 760 420" ie 0.85 0.4 tremolo 24 70; level=-6; }
sound_gazer_death() { voice 0 1 0.9 "760 600 110" ieou 0.9 0.4 tremolo 17 80; water 0.6 0.6 0.3 0; level=-5; }

sound_acid() {
    layer 0 1 synth 0.5 whitenoise highpass 3000 tremolo 41 60 fade t 0.005 0.5 0.5
    each 0 5 60 bubble 0.6 480
    level=-8
}

sound_devourer_alert() {
    voice 0 1 1.9 "48 88 80 42" oaau 1.9 0.9
    voice 0.05 0.6 1.7 "100 170 150 70" oaao 1.3 1
    level=-2
}

sound_devourer_attack() { voice 0 1 0.5 "70 120 60" oa 1.7 1; clink 0.4 0.7 0.1 540; rumble 0.4 1 0.6 700; level=-2; }
sound_devourer_pain() { voice 0 1 0.55 "120 140 66" aeo 1.7 0.8; }

sound_devourer_death() {
    voice 0 1 2.4 "110 150 90 60 26" aaouu 1.9 0.9
    rumble 1.7 1 1.5 450
    each 1750 10 90 coin 0.1 1900
    level=-2
}

sound_theft() { swish 0 0.7 0.15 2000; each 120 5 120 chirp 0.9 520; zap 0 0.4 0.5 990-330; }

sound_rift() {
    layer 0 1 synth 1.3 sawtooth 45-190 flanger 2 6 70 90 3 lowpass 1800 fade h 0.7 1.3 0.3
    swish 0.2 0.6 1 3000
    rumble 0.95 0.8 0.6 500
    level=-5
}

sound_siren() {
    local start
    for start in 0 1.1 2.2; do
        layer "$start" 1 synth 0.75 sawtooth 330-660 lowpass 2200 fade h 0.06 0.75 0.03
        layer "$start" 0.5 synth 0.75 square 392/784 lowpass 1800 fade h 0.06 0.75 0.03
        layer "$start" 1 synth 0.42 sawtooth 660-370 lowpass 2200 fade h 0.03 0.42 0.15 pad 0.72
    done
    level=-7
}

sound_all_clear() { fanfare 0.8 170 523 659 784 1047; chime 0.51 0.6 2 523; level=-5; }

# The marine and his story.
sound_player_pain() { knock 0 0.8 0.14 120; voice 0.01 1 0.26 "150 165 105" ou 1 0.35 bandpass 1000 0.5q; level=-5; }

sound_player_death() {
    voice 0 1 1.1 "170 190 120 70" aaou 1 0.45 bandpass 1000 0.5q
    rumble 0.9 0.7 0.4 500
    layer 1.2 0.15 synth 1.2 sine 988 fade h 0.01 1.2 0.6
}

sound_ship_hit() {
    zap 0 0.6 0.4 2600-200
    rumble 0.25 1 2 1500
    each 400 6 110 coin 0.15 900
    layer 0.9 0.2 synth 1.6 square 880 lowpass 2000 tremolo 3 100 fade h 0.05 1.6 0.4
    level=-2
}

sound_ship_crash() {
    layer 0 0.4 synth 1.2 sawtooth 900-160 lowpass 2500 fade h 0.5 1.2 0.05
    swish 0 0.6 1.6 800
    rumble 1.1 1 2.4 900
    each 1250 12 120 pebble 0.35 170
    each 1300 5 260 coin 0.15 620
    level=-2
}

level=-3 dry=''
render "$1" "$layers/dry.wav" -6
if [[ $dry ]]; then room=(); else room=(pad 0 0.25 reverb 35 60 70 100 0 -4); fi
sox -R -V1 "$layers/dry.wav" -C 0 "$2" "${room[@]}" gain -n "$level"
