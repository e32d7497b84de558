# shellcheck shell=bash
# What every sound script shares. A script is run as `SCRIPT NAME FILE.wav` and has one function for each sound, which
# lays down layers; `render` then mixes them to 16-bit mono at 22050 Hz.
set -euo pipefail

layers=$(mktemp -d)
trap 'rm -r "$layers"' EXIT
layer_count=0

# layer START VOLUME EFFECT...: what SoX's effects make, START seconds in. -R makes its noise repeatable.
layer() {
    local start=$1 volume=$2
    shift 2
    layer_count=$((layer_count + 1))
    sox -R -V1 -r 22050 -c 1 -n -b 32 "$layers/$layer_count.wav" "$@" gain -n -12 vol "$volume" pad "$start"
}

# ring START VOLUME SECONDS HERTZ: a sine that dies away.
ring() {
    layer "$1" "$2" synth "$3" sine "$4" fade l 0 "$3" "$3" fade h 0.002
}

# chime START VOLUME SECONDS HERTZ: a small bell, for a whole number of hertz.
chime() {
    ring "$@"
    layer "$1" "$2" synth "$3" sine $(($4 * 2)) synth "$3" sine mix $(($4 * 301 / 100)) \
        fade l 0 "$3" "$3" fade t 0.002 "$3" "$3" synth "$3" sine mix "$4" fade l 0.002 "$3" "$3"
}

# knock START VOLUME SECONDS HERTZ: a blow on wood or stone, for a whole number of hertz.
knock() {
    ring "$1" "$2" "$3" "$4/$(($4 / 2))"
    layer "$1" "$2" synth "$3" pinknoise bandpass $(($4 * 4)) 1q fade l 0 "$3" "$3"
}

# clink START VOLUME SECONDS HERTZ: metal on metal, whose overtones are out of tune; a whole number of hertz.
clink() {
    layer "$1" "$2" synth "$3" sine "$4" synth "$3" sine mix $(($4 * 159 / 100)) \
        synth "$3" sine mix $(($4 * 233 / 100)) fade l 0 "$3" "$3"
    layer "$1" "$2" synth 0.03 whitenoise bandpass "$4" 1q fade l 0 0.03 0.03
}

# render NAME FILE PEAK_DB [EFFECT...]
render() {
    local name=$1 file=$2 peak=$3
    shift 3
    "sound_${name//-/_}"
    layer 0 0 synth 0.01 sine 100 # mixing needs two inputs
    sox -R -V1 -D -m "$layers"/*.wav -b 16 "$file" "$@" highpass 30 reverse fade h 0.01 reverse gain -n "$peak"
}
