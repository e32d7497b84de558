#!/bin/bash
# logo.sh FONT.png FILE.png sets the name beside the castle, in the heading font at twice its size.
set -euo pipefail

font=$1 file=$2
here=$(dirname "$0")
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# The font's ink without its dark outline, enlarged with smoothed corners.
convert "$font" -background black -flatten -threshold 30% -magnify "$work/ink.png"

pen=67
letters=()
# write TEXT COLOURS adds letters that shade from one colour to another.
write() {
    local i code cell
    for ((i = 0; i < ${#1}; i++)); do
        printf -v code %d "'${1:i:1}"
        cell="$work/ink.png[28x36+$((code % 16 * 28))+$((((code >> 4) - 2) * 36))]"
        letters+=(\( -size 28x36 "gradient:$2" \( "$cell" +repage \)
            -compose CopyOpacity -composite -repage "+$pen+20" \))
        pen=$((pen + 2 + $(convert "$cell" -trim -format %w info:)))
    done
}
write ray '#fff4a0-#f07818'
write castle '#ffffff-#b09c78'

"$here/../common/shoot.sh" picture "$here/logo.pov" "$work/castle.png" 67 56
convert -size "$((pen + 4))x56" xc:none \( "$work/castle.png" -channel A -threshold 50% +channel \) "${letters[@]}" \
    -compose Over -background none -flatten \
    \( +clone -channel A -morphology Dilate Square:1 +channel -fill '#181312' -colorize 100 \) +swap -composite \
    -strip -define png:exclude-chunks=date,time "PNG32:$file"
