#!/bin/bash
# monster.sh SHEET.png DEATH.png FILE.png makes one small sheet of a monster of Brimstone's. It walks in all eight
# directions, but attacks and suffers only from the front.
set -euo pipefail

sheet=$1 death=$2 file=$3
read -r width height < <(identify -format '%[fx:w/8] %[fx:h/8]\n' "$sheet")

"$(dirname "$0")/squeeze.sh" 31 "$file" -background none \
    \( "$sheet" -crop "$((8 * width))x$((4 * height))+0+0" +repage \) \
    \( "$sheet" -crop "${width}x$((4 * height))+0+$((4 * height))" +repage -crop "${width}x$height" +repage +append \) \
    "$death" -append -resize "$((8 * (width * 16 / 25)))x$((6 * (height * 16 / 25)))!" -channel RGB -unsharp 0x0.7+0.4+0 +channel
