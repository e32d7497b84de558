#!/bin/bash
# The menu sounds: soft and short, since they are heard often.
# shellcheck source-path=SCRIPTDIR source=../common/sound.sh
. "$(dirname "$0")/../common/sound.sh"

sound_move() {
    ring 0 1 0.14 660
    ring 0 0.3 0.05 1320
}

sound_choose() {
    chime 0 0.8 0.25 660
    chime 0.06 1 0.4 990
}

sound_back() {
    chime 0 0.9 0.2 587
    chime 0.06 1 0.3 440
}

render "$1" "$2" -12
