#!/bin/bash
# The sounds of the game that `raycastle new` writes.
# shellcheck source=../common/sound.sh
source "$(dirname "$0")/../common/sound.sh"

sound_zap() {
    layer 0 1 synth 0.25 sawtooth 1500/180 lowpass 3000 fade l 0.003 0.25 0.25
    chime 0 0.5 0.25 1760
}

sound_growl() {
    layer 0 1 synth 0.4 sawtooth 70/110 tremolo 22 80 lowpass 700 fade h 0.05 0.4 0.15
}

sound_splat() {
    layer 0 1 synth 0.35 pinknoise bandpass 700 1q tremolo 27 80 fade l 0.003 0.35 0.35
    ring 0 0.8 0.3 320/60
}

sound_door() {
    knock 0 1 0.15 150
    layer 0.05 0.5 synth 0.6 brownnoise bandpass 260 1q tremolo 16 50 fade h 0.1 0.6 0.2
}

sound_pickup() {
    chime 0 0.8 0.2 880
    chime 0.07 1 0.3 1319
}

render "$1" "$2" -5
