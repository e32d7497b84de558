#!/bin/bash
# banks.sh GROUND.png BANKS.png paints the layer that gives land at the water's edge its bank.
set -euo pipefail

convert "$1" -depth 8 txt:- | awk -F '[ ,:()]+' '
    function wet(x, y) { return (colour[x, y] ~ /^#(00A0C0|40E0D0|004090|80FFA0)/) }
    NR == 1 { width = $5; height = $6; print "# ImageMagick pixel enumeration: " width "," height ",255,srgba"; next }
    { match($0, /#[0-9A-F]+/); colour[$1, $2] = substr($0, RSTART, RLENGTH) }
    END {
        for (y = 0; y < height; y++) for (x = 0; x < width; x++) {
            sides = wet(x, y - 1) + 2 * wet(x + 1, y) + 4 * wet(x, y + 1) + 8 * wet(x - 1, y)
            is_dust = colour[x, y] ~ /^#(C0C0C8|B0B0B0|A0A0A8|707080|D0C8B0)/
            print x "," y ": " (sides && is_dust ? "(255,255," 16 * sides ",255)" : "(0,0,0,0)")
        }
    }' | convert txt:- -strip -define png:exclude-chunks=date,time "PNG32:$2"
