#!/bin/bash
# The starter game's sounds.
# shellcheck source-path=SCRIPTDIR source=../common/sound.sh
. "$(dirname "$0")/../common/sound.sh"

# roll START SECONDS CREAK_HERTZ: a heavy door on its runners.
roll() {
    layer "$1" 0.7 synth "$2" brownnoise lowpass 380 tremolo 17 55 fade h 0.12 "$2" 0.25
    layer "$1" 0.2 synth "$2" pinknoise bandpass 900 1.5q tremolo 23 60 fade h 0.15 "$2" 0.3
    layer "$1" 0.25 synth "$2" sawtooth "$3" bandpass 620 5q bandpass 700 2q fade h 0.25 "$2" 0.35
}

sound_door_open() {
    clink 0 0.35 0.12 1150
    knock 0.04 0.6 0.2 150
    roll 0.08 0.8 38:74
}

sound_door_close() {
    roll 0 0.62 66:40
    knock 0.52 1 0.45 110
    clink 0.58 0.25 0.14 980
}

sound_push() {
    knock 0 0.7 0.4 90
    layer 0 1 synth 3.3 brownnoise lowpass 170 tremolo 6.3 35 fade h 0.2 3.3 0.25
    layer 0 0.6 synth 3.3 pinknoise bandpass 420 1q overdrive 20 lowpass 1800 \
        tremolo 13 45 tremolo 29 40 tremolo 2.3 25 fade h 0.25 3.3 0.3
    layer 0.1 0.12 synth 3.1 whitenoise bandpass 2300 1q tremolo 37 80 tremolo 5.1 60 fade h 0.3 3.1 0.4
    knock 3.05 1 0.45 80
}

sound_pickup() {
    chime 0 0.7 0.3 784
    chime 0.06 0.8 0.35 988
    chime 0.12 1 0.55 1319
}

sound_key() {
    clink 0 0.5 0.15 2600
    clink 0.05 0.4 0.2 3100
    chime 0.08 0.8 0.5 587
    chime 0.17 0.8 0.5 880
    chime 0.26 0.9 0.6 1175
    chime 0.35 1 0.7 1480
}

sound_locked() {
    clink 0 0.6 0.1 820
    knock 0.01 0.8 0.18 140
    clink 0.13 0.5 0.12 730
    knock 0.14 1 0.3 120
}

render "$1" "$2" -4 reverb 30 60 45
