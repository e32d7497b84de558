#!/bin/bash
# sounds.sh NAME FILE.ogg: Lighthouse's sounds. Each sets its peak `level`, in decibels, and may name its `room`. One that
# sets `loop` to a number of seconds comes round: what rings past the end is heard at the start.
# Whatever has a pitch is in D minor, like the music.
# shellcheck source-path=SCRIPTDIR source=../common/sound.sh
. "$(dirname "$0")/../common/sound.sh"

throat=$(dirname "$0")/../common/throat.awk

# Seconds of tail, then reverberance, damping, size, width, delay and gain for SoX's reverb.
declare -A rooms=(
    [none]="0"
    [small]="0.15 25 70 40 0 0 -6"
    [tower]="0.5 55 50 70 0 8 -5"
    [cave]="1.2 76 55 100 0 35 -3"
    [sea]="1.2 80 90 100 0 90 -5"
)

# Partials, each as its ratio to the pitch, its strength, the seconds in which it falls to a third, and its beats a second.
# A bell's are the hum, prime, minor third, fifth, nominal and those above. No bell is quite round, so each is two notes.
BRONZE="0.5 0.7 4.2 0.45  1 0.7 3 0.8  1.189 0.8 2.6 1.3  1.506 0.2 1.1 1.9  2 1 2.1 1.1  2.514 0.3 0.7 2.7
    2.662 0.3 0.6 3.4  3.011 0.6 0.8 2.2  4.166 0.45 0.5 4.1  5.433 0.3 0.3 5.3  6.796 0.2 0.2 6.7  8.215 0.13 0.13 8
    9.71 0.09 0.09 9  11.3 0.06 0.06 11"
RUST="0.512 0.4 1.6 1.1  0.985 0.6 1.2 2.3  1.21 0.7 1 3.1  1.57 0.3 0.5 4.3  2 1 0.8 1.7  2.59 0.35 0.3 6
    2.97 0.5 0.35 4.7  4.09 0.35 0.2 9  5.31 0.25 0.12 13  6.63 0.15 0.07 17"
PLATE="1 1 0.12 3  1.59 0.7 0.1 5  2.14 0.6 0.12 7  2.65 0.5 0.08 4  3.5 0.5 0.07 9  4.78 0.4 0.06 11  6.3 0.3 0.04 13
    8.9 0.2 0.03 17"
LATCH="1 1 0.014 0  1.47 0.8 0.012 0  2.09 0.6 0.016 0  2.83 0.5 0.008 0  3.9 0.3 0.005 0"
WOOD="1 1 0.04 0  1.72 0.8 0.03 0  2.61 0.7 0.022 0  3.9 0.5 0.016 0  5.7 0.35 0.01 0  8.3 0.2 0.007 0"
TINE="1 1 0.3 1.2  2 0.08 0.15 0  6.27 0.15 0.04 0"

# What the awk programs below share. Each fills `sample`, and may follow a `curve` of evenly spaced points.
BENCH='
    function chance() { return (state = state * 16807 % 2147483647) / 2147483647 }
    function curve(points, count, share,    at, i) {
        i = int(at = 1 + share * (count - 1))
        return points[i] + (points[i + 1] - points[i]) * (1 - cos(TURN / 2 * (at - i))) / 2
    }
    BEGIN { RATE = 22050; TURN = 6.283185307; total = int(seconds * RATE); state = seed * 48271 % 2147483647; chance() }
    END {
        print "; Sample Rate", RATE
        for (i = 0; i < total || i in sample; i++)
            print 0, sample[i] / 200
    }'

# compute START VOLUME SECONDS PROGRAM [VARIABLE=VALUE...]: a layer from awk, with noise of its own.
compute() {
    layer_count=$((layer_count + 1))
    awk -v seconds="$3" -v seed=$((seed + 7919 * layer_count)) "END { $4 } $BENCH" "${@:5}" /dev/null |
        sox -R -V1 -t dat - -b 32 "$layers/$layer_count.wav" gain -n -12 vol "$2" pad "$1"
}

# strike START VOLUME SECONDS HERTZ PARTIALS
strike() {
    compute "$1" "$2" "$3" '
        count = split(partials, part)
        for (p = 1; p < count; p += 4) {
            step = TURN * hertz * part[p] / RATE; twin = step + TURN * part[p + 3] / RATE
            strength = part[p + 1] * (p % 8 == 1 ? 1 : -1); decay = exp(-1 / (part[p + 2] * RATE))
            lag = (part[p + 3] > 0) * (2 * chance() - 1.5) # so that the pairs do not all swell together
            for (i = 0; i < total && step < 3 && strength ^ 2 > 1e-8; i++)
                sample[i] += (strength *= decay) * (sin(step * i) + 0.55 * sin(twin * i + lag) * (i < 40 ? i / 40 : 1))
        }
        for (i = 0; i < total; i++)
            sample[i] *= 1 - (i / total) ^ 3' hertz="$4" partials="${5//$'\n'/}"
}

# blow START VOLUME SECONDS STRENGTHS HERTZES SHARPNESS: a moving band of noise, which whistles from a sharpness of 20.
blow() {
    compute "$1" "$2" "$3" '
        strength_count = split(strengths, strength); pitch_count = split(pitches, pitch)
        for (i = 0; i < total; i++) {
            if (i % 8 == 0) {
                force = curve(strength, strength_count, i / total)
                turn = TURN / 2 * curve(pitch, pitch_count, i / total) / RATE
                tuning = sin(turn) / cos(turn)
            }
            band = (first + tuning * (chance() - 0.5 - second)) / (1 + tuning * (tuning + 1 / sharpness))
            first = 2 * band - first
            second += 2 * tuning * band
            sample[i] = force * (smooth += (band - smooth) * (turn < 0.25 ? 4 * turn : 1))
        }' strengths="$4" pitches="$5" sharpness="$6"
}

# scatter START VOLUME SECONDS STRENGTHS A_SECOND LOW HIGH CYCLES [RISE]: little things that ring for so many cycles, at
# pitches from LOW to HIGH. Pebbles and sparks keep their pitch; a bubble's rises.
scatter() {
    compute "$1" "$2" "$3" '
        strength_count = split(strengths, strength)
        for (i = 0; i < total; i++)
            sample[i] = 0
        for (at = 0; at < total; at += 1 - int(log(chance()) * RATE / rate)) {
            force = curve(strength, strength_count, at / total) * (0.1 + chance() ^ 4)
            period = RATE / (low * (high / low) ^ chance())
            life = cycles * period
            for (i = 0; i < 6 * life; i++)
                sample[at + i] += force * exp(-i / life) * sin(TURN * i / period * (1 + rise * i / life))
        }' strengths="$4" rate="$5" low="$6" high="$7" cycles="$8" rise="${9:-0}"
}

# voice START VOLUME SECONDS PITCHES VOWELS SIZE RASP [EFFECT...]
voice() {
    layer_count=$((layer_count + 1))
    awk -v seconds="$3" -v pitches="$4" -v vowels="$5" -v size="$6" -v rasp="$7" -f "$throat" |
        sox -R -V1 -t dat - -b 32 "$layers/$layer_count.wav" gain -15 "${@:8}" gain -n -12 vol "$2" pad "$1"
}

# creak START VOLUME SECONDS SLIPS_A_SECOND SIZE: wood or iron that sticks and slips is much like a throat.
creak() { voice "$1" "$2" "$3" "$4" ae "$5" 0.3 highpass 450 highpass 450 lowpass 4000 fade h 0.08; }

# bed VOLUME EFFECT...: steady noise for the whole of a loop, whose ends overlap.
bed() { layer 0 "$1" synth $((loop + 1)) "${@:2}" fade q 1 $((loop + 1)) 1; }

# puff START VOLUME SECONDS HERTZ: a soft blow, or a scuff.
puff() { blow "$1" "$2" "$3" "0 1 0.5 0.25 0.12 0.05 0.02 0" "$4 $4" 0.9; }

click() { strike "$1" "$2" 0.08 "$3" "$LATCH"; puff "$1" "$2" 0.015 3500; }
rap() { strike "$1" "$2" 0.22 "$3" "$WOOD"; }
clang() { strike "$1" "$2" 0.55 "$3" "$PLATE"; }
drip() { scatter "$1" "$2" 0.01 "1 1" 0.01 "$3" "$3" 22 0.07; }

# later START SECONDS: their sum.
later() { awk "BEGIN { print $1 + $2 }"; }

# The island.

# wave START VOLUME SECONDS: it gathers, breaks, runs up the beach, and drags the shingle back.
wave() {
    blow "$1" "$2" "$3" "0 0.15 0.45 1 0.6 0.3 0.12 0.05 0.02 0" "110 150 260 380 300 220 180 150" 0.6
    blow "$1" "$2" "$3" "0 0.01 0.05 0.45 0.6 0.45 0.28 0.17 0.08 0.03 0" "400 500 800 1300 1900 2400 2800 3200" 0.5
    scatter "$1" "$(awk "BEGIN { print $2 * 0.3 }")" "$3" "0 0 0 0 0.2 0.6 1 0.8 0.35 0" 420 1100 5500 3
}

sound_surf() {
    loop=20 level=-11
    bed 0.16 pinknoise highpass 60 lowpass 900
    wave 0 0.75 9
    wave 6.1 0.55 8
    wave 11.6 1 11
}

sound_wind() {
    loop=13 level=-17
    bed 0.4 pinknoise highpass 70 lowpass 350
    blow 0 1 9 "0 0.4 1 0.6 0.8 0.3 0" "220 340 520 400 470 300 220" 2.2
    blow 6.5 0.7 8.5 "0 0.5 0.6 1 0.4 0" "240 330 360 450 310 230" 2.5
    blow 1 0.5 7 "0 1 0.5 0.8 0" "440 590 520 570 430" 60
    blow 0 0.12 9 "0 0.2 1 0.4 0.7 0.1 0" "2000 3000 2000" 0.7
}

sound_high_wind() {
    loop=8 level=-13
    bed 0.6 pinknoise highpass 60 lowpass 260 tremolo 7 35
    blow 0 1 6 "0 0.6 1 0.5 0.7 0" "380 600 850 560 680 400" 2
    blow 4 0.8 5.5 "0 0.7 0.5 1 0" "400 640 540 760 420" 2
    blow 0.3 0.55 5.5 "0 0.6 1 0.4 0.5 0" "700 860 900 780 820 690" 60
    blow 4.3 0.35 5 "0 0.5 0.4 1 0" "1040 1170 1120 1320 1100" 70
}

# stroke START VOLUME: the oars turn in their pins, bite, and come up dripping.
stroke() {
    rap "$1" "$2" 170
    creak "$(later "$1" 0.2)" "$2" 0.6 "38 70 95 60" 1.2
    blow "$(later "$1" 0.1)" "$2" 1.6 "0 0.9 1 0.6 0.25 0.08 0" "900 550 420 700 1200" 1
    scatter "$(later "$1" 0.1)" "$2" 1.9 "0.4 1 0.7 0.3 0.4 0.2 0" 60 350 2400 11 0.05
}

sound_oars() {
    stroke 0 1
    stroke 2 0.8
    stroke 4.1 0.5
    level=-8 room=none
}

# Whistles that make the home chord, across a mile of water.
sound_horn() {
    local hertz
    for hertz in 73.4 110.3 146.5 174.4; do
        voice 0 1 3 "$(later $hertz -5) $hertz $hertz $hertz $hertz $hertz $hertz $hertz $hertz $(later $hertz -2)" \
            oo 1 0.03 lowpass 800 fade h 0.3
    done
    blow 0 0.15 3 "0 1 0.8 0.8 0.7 0" "600 600" 2
    level=-7 room=sea
}

# The bells.

sound_bell() {
    strike 0 1 8 293.7 "$BRONZE"
    puff 0 0.15 0.04 1800
    level=-3 room=none
}

sound_buoy() {
    strike 0 1 3.2 440 "$RUST"
    click 0 0.12 900
    level=-3 room=cave
}

# The cave, and what walks there.

sound_drips() {
    loop=13 level=-10 room=cave
    bed 0.035 pinknoise highpass 50 lowpass 170
    drip 0.4 1 1175; drip 1.9 0.35 1760; drip 2.25 0.2 2090; drip 3.7 0.6 880; drip 4.9 0.85 1190
    drip 6.6 0.3 1570; drip 7.5 0.5 700; drip 7.72 0.25 1400; drip 9.2 0.9 1160; drip 10.9 0.35 1790; drip 11.8 0.4 890
    scatter 0.2 0.07 13 "1 1" 5 1200 3800 14 0.06
}

# gasp START VOLUME SECONDS STRENGTHS FIRST_FORMANTS SECOND_FORMANTS: breath with no voice in it.
gasp() {
    blow "$1" "$2" "$3" "$4" "$5" 6
    blow "$1" "$2" "$3" "$4" "$6" 9
}

sound_breath() {
    loop=8 level=-9 room=tower
    gasp 0.1 0.5 1.5 "0 0.4 0.7 0.6 1 0" "480 640" "1250 1750"
    scatter 0.3 0.4 1.3 "0 0.6 1 0" 45 250 900 4 0.04
    gasp 1.8 0.6 2 "0 1 0.7 0.4 0.15 0" "560 340" "1050 760"
    voice 1.85 0.5 1.6 "44 36 27" ou 1.15 0.8 lowpass 1400 fade h 0.3
    gasp 4.3 0.5 1.4 "0 0.7 0.15 0.9 0.3 1 0" "500 680" "1300 1900"
    scatter 4.4 0.4 1.3 "0 1 0.6 0" 45 250 900 4 0.04
    gasp 5.9 0.55 2 "0 1 0.6 0.4 0.15 0" "540 320" "1000 720"
    voice 6 0.25 1.4 "112 108 88 84" ou 1.05 0.35 lowpass 900 fade h 0.4
    scatter 0.2 0.22 8 "1 1" 11 900 3200 13 0.06
}

# It calls the first two notes of the air, A and F.
sound_listener_hears() {
    gasp 0 0.6 0.7 "0 0.2 0.5 1 0" "450 800" "1100 1900"
    voice 0.45 1 1.4 "175 216 222 220 217 177 174 172 160" oaaou 0.95 0.2 \
        highpass 260 lowpass 3200 tremolo 6.5 30 fade h 0.25
    voice 0.5 0.3 1.35 "86 107 110 109 108 88 86 85 78" oaou 1.25 0.7 lowpass 1500 fade h 0.3
    scatter 0.4 0.2 1.4 "0 1 1 0" 40 300 1100 6 0.05
    level=-5 room=cave
}

sound_listener_grabs() {
    puff 0 1 0.5 90
    gasp 0 0.7 0.5 "0 1 0.8 0.5 0" "600 900" "1500 2300"
    voice 0.03 0.9 1 "190 311 294 270 150" aaeo 0.95 0.65 highpass 200
    voice 0.03 0.6 1.1 "70 104 98 55" aou 1.35 0.9
    scatter 0 0.6 1.4 "1 0.7 0.5 0.3 0" 130 200 1800 8 0.06
    blow 0.4 0.7 1.1 "0 1 0.6 0" "700 200 90" 1.5
    level=-3 room=cave
}

# The same call, which this time falls all the way to D, and then only water.
sound_listener_fades() {
    voice 0 1 2.6 "196 220 221 219 176 175 174 165 148 147 146" aaouu 0.95 0.08 highpass 200 lowpass 2800 tremolo 5.5 25 \
        fade h 0.4 2.6 1.5
    blow 0.3 0.5 3 "0 0.5 1 0.5 0.15 0" "700 1500 2800 4000" 0.8
    scatter 0.8 0.3 2.5 "0.2 1 0.5 0" 50 600 3200 14 0.06
    level=-6 room=sea
}

sound_step_listener() {
    puff 0 1 0.2 110
    puff 0.01 0.6 0.12 1300
    blow 0.1 0.3 0.4 "0 1 0.6 0" "700 1300" 1.5
    scatter 0.02 0.45 0.45 "1 0.5 0.3 0" 70 400 2200 9 0.06
    level=-9 room=tower
}

# The house.

sound_fire() {
    loop=7 level=-12 room=none
    bed 0.22 pinknoise highpass 80 lowpass 320 tremolo 3 30
    bed 0.02 whitenoise bandpass 3500 0.7q
    scatter 0.2 1 7 "1 1" 5 900 4500 1.2
    scatter 0.3 0.3 7 "0.5 1 0.3 0.8 0.4 1 0.5" 45 1800 7000 1
}

sound_clock() {
    loop=4 level=-16
    click 0.3 0.6 1250; rap 0.3 0.8 390
    click 1.32 0.4 980; rap 1.32 0.9 294
    click 2.3 0.55 1270; rap 2.3 0.75 392
    click 3.32 0.45 965; rap 3.32 0.9 292
}

sound_door() {
    click 0 0.6 1100
    click 0.09 0.4 850
    creak 0.15 0.4 0.65 "55 130 210 170 90" 0.9
    rap 0.82 1 82
    puff 0.82 0.5 0.2 160
    click 0.88 0.35 1000
    level=-7
}

sound_locked() {
    click 0 0.7 900; rap 0.01 1 120
    click 0.15 0.5 1050
    click 0.24 0.6 870; rap 0.25 0.8 112
    level=-11
}

sound_paper() {
    blow 0 0.7 0.5 "0 0.5 0.2 1 0.6 0.1 0" "1800 3800 2400" 0.8
    scatter 0 1 0.5 "0.3 0.8 0.2 1 0.3 0" 160 1500 7000 1
    puff 0.38 0.35 0.14 500
    level=-13
}

sound_pickup() {
    puff 0 0.3 0.15 1500
    strike 0.03 0.8 0.8 880 "$TINE"
    strike 0.2 1 0.9 1174.7 "$TINE"
    level=-13
}

sound_torch() {
    click 0 0.5 2100
    click 0.045 1 1500
    rap 0.045 0.3 520
    level=-15 room=none
}

# The tower.

sound_iron_door() {
    click 0 0.7 620; clang 0.1 0.6 190
    creak 0.25 0.6 0.95 "60 110 150 142 80" 1.1
    clang 0.2 0.7 68
    level=-7 room=tower
}

sound_gate() {
    scatter 0 0.7 0.35 "1 1 0.3" 50 1400 4200 45
    clang 0.3 0.7 310
    creak 0.4 0.55 0.85 "380 560 610 590 440" 0.6
    level=-8 room=tower
}

sound_valve() {
    creak 0 0.6 0.3 "260 470 420" 0.6
    clang 0.28 0.8 294
    blow 0.28 0.5 0.5 "0 1 0.5 0.2 0" "2600 3600" 1.5
    level=-10
}

sound_hiss() {
    clang 0 0.5 147
    blow 0.03 1 1.8 "0 1 0.9 0.7 0.55 0.4 0.3 0.2 0.12 0.05 0" "4200 3200 1500" 1
    blow 0.1 0.45 1.6 "0 1 0.7 0.3 0" "1250 900 420" 40
    level=-9
}

sound_pressure() {
    blow 0 0.45 3 "0 0.7 1 0.5 0.3 0.2 0" "700 2200 3200 3200" 1.2
    voice 0.1 0.7 3 "110 190 270 293.7 293.7 293.7 293.7" uu 0.9 0.01 lowpass 1500 fade h 1.2
    voice 1.5 0.4 1.6 "440 440" uu 0.7 0.01 lowpass 1800 fade h 0.4
    clang 0.5 0.25 220; clang 0.95 0.3 262; clang 1.5 0.5 294
    level=-11 room=tower
}

sound_lever() {
    click 0 0.4 800; click 0.09 0.45 860; click 0.17 0.5 920; click 0.24 0.5 980
    clang 0.36 1 147
    rap 0.36 0.7 90
    level=-4 room=tower
}

sound_ignite() {
    scatter 0 0.4 0.15 "1 0.5" 200 2000 7000 1.5
    blow 0.1 1 2.2 "0 1 0.6 0.4 0.3 0.2 0.1 0" "70 240 200 160 150" 1
    blow 0.15 0.5 2.2 "0 0.8 1 0.7 0.5 0.25 0" "400 1400 2000 2200" 0.7
    level=-5
}

sound_engine() {
    loop=3 level=-13
    local beat
    bed 0.06 whitenoise bandpass 3000 0.8q
    bed 0.3 pinknoise bandpass 110 4q
    for beat in 0 1 2; do
        click $beat.1 0.8 $((1400 + 15 * beat)); click $beat.35 0.3 2100
        click $beat.6 0.65 $((1150 - 10 * beat)); click $beat.85 0.3 2050
    done
    clang 0.1 0.45 147; clang 1.6 0.35 110
    puff 0.6 0.35 0.7 2400; puff 2.1 0.3 0.7 2200
}

sound_burner() {
    loop=3 level=-18 room=none
    bed 1 pinknoise bandpass 190 0.9q tremolo 11 20
    bed 0.35 whitenoise bandpass 2200 0.6q
}

# Footsteps are a heel and then a toe. Each takes a pitch in hertz, so that the two feet differ.

turf() {
    puff 0 1 0.13 "$1"
    blow 0.01 0.22 0.24 "0 1 0.4 0.6 0.15 0" "2200 3200" 0.8
    level=-23 room=none
}

gravel() {
    puff 0 0.6 0.1 "$1"
    scatter 0 1 0.26 "0.4 1 0.35 0.8 0.25 0" 900 900 5500 1.8
    level=-19 room=none
}

shingle() {
    puff 0 0.6 0.12 "$1"
    scatter 0 0.9 0.3 "0.6 1 0.5 0.9 0.3 0" 600 500 3500 2.5
    scatter 0.02 1 0.42 "1 0.9 0.5 0.25 0.1" 130 1300 4800 9
    level=-12
}

sand() {
    puff 0 0.7 0.14 "$1"
    blow 0 0.5 0.24 "0 1 0.6 0.5 0" "1100 700" 0.7
    level=-31 room=none
}

wood() {
    rap 0 1 "$1"
    puff 0 0.3 0.04 1100
    rap 0.075 0.4 $(($1 * 4 / 3))
    level=-18
}

stone() {
    puff 0 1 0.07 "$1"
    puff 0 0.7 0.035 $(($1 * 9))
    puff 0.07 0.3 0.09 $(($1 * 13))
    level=-20
}

iron() {
    strike 0 0.8 0.35 "$1" "$PLATE"
    puff 0 1 0.07 130
    click 0.07 0.2 $(($1 * 5))
    level=-18
}

sound_step_turf_1() { turf 120; }
sound_step_turf_2() { turf 145; }
sound_step_gravel_1() { gravel 130; }
sound_step_gravel_2() { gravel 155; }
sound_step_shingle_1() { shingle 140; }
sound_step_shingle_2() { shingle 170; }
sound_step_sand_1() { sand 150; }
sound_step_sand_2() { sand 180; }
sound_step_wood_1() { wood 104; }
sound_step_wood_2() { wood 117; }
sound_step_stone_1() { stone 165; }
sound_step_stone_2() { stone 195; }
sound_step_iron_1() { iron 196; }
sound_step_iron_2() { iron 220; }

# Menus.

sound_menu_move() {
    strike 0 1 0.3 880 "$TINE"
    level=-19
}

sound_menu_choose() {
    strike 0 0.8 0.7 880 "$TINE"
    strike 0.12 1 0.8 587.3 "$TINE"
    level=-13
}

loop='' room=small
read -r seed _ < <(cksum <<<"$1")
render "$1" "$layers/dry.wav" -12
read -r tail reverb <<<"${rooms[$room]}"
# shellcheck disable=SC2086
sox -R -V1 "$layers/dry.wav" -b 32 "$layers/wet.wav" pad 0 "$tail" ${reverb:+reverb $reverb fade h 0 -0 $tail}
if [[ $loop ]]; then
    sox -R -V1 "$layers/wet.wav" "$layers/over.wav" pad 0 $((2 * loop)) trim "$loop"
    sox -R -V1 -m "$layers/wet.wav" "$layers/over.wav" -C 4 "$2" trim 0 "$loop" gain -n "$level"
else
    sox -R -V1 "$layers/wet.wav" -C 3 "$2" gain -n "$level" reverse silence 1 1s -62d fade h 0.03 reverse pad 0.005
fi
