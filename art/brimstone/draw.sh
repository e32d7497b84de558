#!/bin/bash
# draw.sh SCENE.pov FILE.png renders the scene's macro Draw_FILE, whose first call says what kind of picture it is:
# one of those in parts/stages.inc. Every frame is rendered alone, with its number in Frame.
set -euo pipefail

scene=$1 file=$2
here=$(dirname "$0")
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

name=$(basename "$file" .png)
macro=Draw_${name//-/_}
read -r kind frames width height < <(sed -n "s/^#macro $macro() *\([^)]*\)).*/\1/p" "$scene" | tr '(,' '  ')
printf '#include "%s"\n' studio.inc workshop.inc "$scene" >"$work/scene.pov"
echo "$macro()" >>"$work/scene.pov"

# render WIDTH HEIGHT ZOOM renders ZOOM times as large and reduces the result. ONLY picks frames, for a preview.
render() {
    local frame
    for frame in ${ONLY:-$(seq 0 $((frames - 1)))}; do
        povray "$work/scene.pov" "+L$here/../common" "+L$here/parts" "+L$here" "Declare=Frame=$frame" \
            "+W$(($1 * $3))" "+H$(($2 * $3))" -A -D +UA +WT1 +FN +O- >"$work/large.png" 2>"$work/log" ||
            { grep -B 2 -A 2 Error "$work/log" >&2; exit 1; }
        convert "$work/large.png" -scale "$1x$2!" "$(printf '%s/frame%02d.png' "$work" "$frame")"
    done
}

# save COLOURS ARGUMENT... sharpens the frames, joins them as the arguments say and reduces them to one palette.
save() {
    local colours=$1
    shift
    convert "$work"/frame*.png -channel RGB -unsharp 0x0.7+0.5+0 -channel A -threshold 45% +channel \
        "$@" +repage -background black -alpha background "PNG32:$work/sheet.png"
    pngquant --nofs --speed 1 --strip "$colours" --force --output "$file" "$work/sheet.png"
    advpng --quiet --recompress -3 "$file"
}

# The least box that holds every frame and is centred on the model's axis.
crop_box() {
    convert "$work"/frame*.png -alpha extract -threshold 45% -evaluate-sequence max \( +clone -flop \) \
        -evaluate-sequence max -bordercolor black -border 1 -trim -format '%wx%h+%[fx:page.x-1]+%[fx:page.y-1]' info:
}

case $kind in
Tile) render 128 128 3 && save 64 +append ;;
Figure) render $((8 * width)) "$height" 2 && save 48 -append ;;
Strip) render "$width" "$height" 3 && save 64 +append ;;
Overlay) render "$width" "$height" 2 && save 96 +append ;;
Prop) render "$width" "$height" 3 && save 96 -crop "$(crop_box)" +repage +append ;;
Picture) render "$width" "$height" 2 && save 160 +append ;;
*)
    echo "draw.sh: $scene has no $macro of a known kind" >&2
    exit 2
    ;;
esac
