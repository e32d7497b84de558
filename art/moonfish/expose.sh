#!/bin/bash
# expose.sh SCENE.pov FILE.png renders the scene's macro Draw_FILE, whose first call names a kind of picture from
# parts/sets.inc. ONLY="0 4" picks frames and ZOOM=1 drops the smoothing, for a preview.
set -euo pipefail

scene=$1 file=$2
here=$(dirname "$0")
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

macro=Draw_$(basename "$file" .png | tr - _)
read -r kind frames width height _ < <(sed -n "s/^#macro $macro() *//p" "$scene" | tr '(,)' ' ')
printf '#include "%s"\n' studio.inc pigments.inc anatomy.inc fire.inc sets.inc "$scene" >"$work/scene.pov"
echo "$macro()" >>"$work/scene.pov"

# expose WIDTH ZOOM [OPTION...]: one run of POV-Ray makes all frames, as an animation.
expose() {
    local zoom=${ZOOM:-$2} range
    for range in ${ONLY:-0:$((frames - 1))}; do
        povray "$work/scene.pov" "+L$here/../common" "+L$here/parts" \
            "+W$(($1 * zoom))" "+H$((height * zoom))" \
            +KFI100 +KFF199 "+SF$((100 + ${range%:*}))" "+EF$((100 + ${range#*:}))" \
            -A -D +UA +WT1 +FN "+O$work/frame" "${@:3}" 2>"$work/log" ||
            { grep -B 3 -A 2 Error "$work/log" >&2; exit 1; }
    done
    mogrify -scale "$1x$height!" "$work"/frame*.png
}

# develop COLOURS ARGUMENT...
develop() {
    convert "$work"/frame*.png "${@:2}" +repage -background black -alpha background PNG32:- |
        pngquant --nofs --speed 3 --strip "$1" - >"$file"
}

# The least box that holds every frame and is centred on the model's axis.
crop_box() {
    convert "$work"/frame*.png -alpha extract -threshold 45% -evaluate-sequence max \( +clone -flop \) \
        -evaluate-sequence max -bordercolor black -border 1 -trim -format '%wx%h+%[fx:page.x-1]+%[fx:page.y-1]' info:
}

crisp=(-channel RGB -unsharp 0x0.7+0.5+0 -channel A -threshold 45% +channel)
bloom=(-alpha off \( +clone -level "55%,100%" -scale 25% -blur 0x2.5 -resize 400% \) -compose screen -composite)

case $kind in
Surface) expose "$width" 2 && develop 40 -virtual-pixel tile "${crisp[@]}" +append ;;
Turntable) expose $((8 * width)) 2 && develop 44 "${crisp[@]}" -append ;;
Reel) expose "$width" 2 && develop $((width > 400 ? 64 : 160)) "${crisp[@]}" +append ;;
Standing | Sunlit) expose "$width" 2 && develop 96 "${crisp[@]}" -crop "$(crop_box)" +repage +append ;;
Panorama) expose "$width" 1 +A0.15 +R2 && develop 120 -alpha off ;;
Still) expose "$width" 1 +A0.1 +R2 && develop 255 "${bloom[@]}" ;;
*)
    echo "expose.sh: $scene has no $macro of a known kind" >&2
    exit 2
    ;;
esac
