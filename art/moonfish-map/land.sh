#!/bin/bash
# land.sh MAP.png RELIEF.png ROCKS.png shapes the basin round what is painted on its map: it writes the land's heights
# and a layer of rocks, and shades the map's bare ground in place.
set -euo pipefail

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

convert "$1" -depth 8 txt:- | awk -F '[ ,:()]+' -v folder="$work" -f "$(dirname "$0")/land.awk"
for layer in map:"$1" relief:"$2" rocks:"$3"; do
    convert "txt:$work/${layer%%:*}" -strip -define png:exclude-chunks=date,time "PNG32:${layer#*:}"
done
