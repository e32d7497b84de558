#!/bin/bash
# Renders a scene into a finished PNG, at 128 pixels a tile.
#   shoot.sh texture SCENE.pov FILE.png
#   shoot.sh sprite SCENE.pov FILE.png FRAMES [ZOOM]   frames side by side; the scene reads Phase, from 0 up to 1
#   shoot.sh picture SCENE.pov FILE.png WIDTH HEIGHT
set -euo pipefail

kind=$1 scene=$2 file=$3
shift 3
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# render WIDTH HEIGHT FILE [OPTION...] renders three times as large and reduces the result.
render() {
    povray "$scene" "+L$(dirname "$0")" "+L$(dirname "$scene")" "+L$(dirname "$scene")/.." \
        "+W$(($1 * 3))" "+H$(($2 * 3))" -A -D +WT1 +FN +O- "${@:4}" >"$work/large.png" 2>"$work/log" ||
        { tail -n 12 "$work/log" >&2; exit 1; }
    convert "$work/large.png" -scale "$1x$2!" "$3"
}

# save ARGUMENT... leaves out all that differs from run to run, such as the date.
save() {
    convert "$@" -strip -define png:exclude-chunks=date,time -define png:compression-level=9 "$file"
}

# crop_box FILE... prints the least box that holds every frame and is centred on the model's axis.
crop_box() {
    convert "$@" -alpha extract -evaluate-sequence max \( +clone -flop \) -evaluate-sequence max -format %@ info:
}

case $kind in
texture)
    render 128 128 "$work/small.png"
    save "$work/small.png" -virtual-pixel tile -unsharp 0x0.7+0.5+0 +dither -colors 256
    ;;
sprite)
    for ((frame = 0; frame < $1; frame++)); do
        name=$(printf '%s/frame%03d.png' "$work" "$frame")
        render $((160 * ${2:-1})) $((160 * ${2:-1})) "$name" +UA "Declare=Phase=0.$(printf %03d $((1000 * frame / $1)))"
        mogrify -channel RGB -unsharp 0x0.7+0.4+0 -channel A -threshold 45% "$name"
    done
    save "$work"/frame*.png -crop "$(crop_box "$work"/frame*.png)" +repage +append -background black -alpha background
    ;;
picture)
    render "$1" "$2" "$work/small.png" +UA
    save "$work/small.png"
    ;;
*)
    echo "shoot.sh: unknown kind '$kind'" >&2
    exit 2
    ;;
esac
