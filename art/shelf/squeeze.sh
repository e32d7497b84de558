#!/bin/bash
# squeeze.sh COLOURS FILE.png ARGUMENT... stores the picture that ImageMagick makes from the arguments in few bytes,
# with hard edges and so many colours.
set -euo pipefail

colours=$1 file=$2
shift 2
whole=$(mktemp)
trap 'rm "$whole"' EXIT

convert "$@" +repage -alpha set -channel A -threshold 50% +channel -background black -alpha background "PNG32:$whole"
pngquant --nofs --speed 1 --strip "$colours" - <"$whole" >"$file"
advpng --quiet --recompress -4 "$file"
