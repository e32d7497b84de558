#!/bin/bash
# record.sh SCORE FILE.ogg [CHANNELS] has band.awk play each voice, gives it its amplifier and its room, and mixes them.
set -euo pipefail

score=$1 file=$2 channels=${3:-2}
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

declare -A effects=(
    [guitar]="highpass 90 overdrive 34 12 gain -9 equalizer 600 1q -5 treble 5 1800 lowpass 3600 lowpass 4800 channels 2 delay 0 0.014"
    [lead]="overdrive 16 gain -9 treble 5 1500 lowpass 4200 highpass 200 echo 0.8 0.8 320 0.28 channels 2 reverb 50"
    [bass]="overdrive 6 gain -6 lowpass 900 channels 2"
    [organ]="gain -6 channels 2 reverb 70 40"
    [choir]="gain -6 channels 2 reverb 85 40"
    [harpsichord]="gain -6 channels 2 reverb 55"
    [bell]="gain -6 channels 2 reverb 75"
    [drums]="overdrive 4 0 gain -6 channels 2 reverb 30 50 60 100 0 -4"
)

voice=0
while read -r _ instrument decibels pan _; do
    voice=$((voice + 1))
    LC_ALL=C awk -v voice=$voice -f "$(dirname "$0")/band.awk" "$score" >"$work/dry.s16"
    length=$(($(wc -c <"$work/dry.s16") / 2))
    # The end is played before the start, so that its echoes are there when the piece comes round.
    { tail -c 200000 "$work/dry.s16"; cat "$work/dry.s16"; } >"$work/round.s16"
    read -ra chain <<<"${effects[$instrument]}"
    sox -R -V1 -r 22050 -c 1 -L "$work/round.s16" -b 32 "$work/wet.wav" gain -n -3 "${chain[@]}" highpass 28 \
        trim 100000s "${length}s"
    # DECIBELS is the voice's loudness where it is loudest.
    loudness=$(sox "$work/wet.wav" -n stats -w 1 2>&1 | awk '/RMS Pk/ { print $4 }')
    read -r gain left right < <(awk "BEGIN { print $decibels - ($loudness) - 20, sqrt(1 - ($pan)), sqrt(1 + $pan) }")
    sox -R -V1 "$work/wet.wav" "$work/voice$voice.wav" gain "$gain" remix "1v$left" "2v$right"
done < <(grep '^voice' "$score")

sox -R -V1 -m "$work"/voice*.wav -C 0 -c "$channels" "$file" gain -n -2.5
