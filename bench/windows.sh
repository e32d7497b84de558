#!/usr/bin/env bash
# Prints a frame under Wine against one on Linux: windows.sh BUILD [GAME...]. They take turns, and
# each counts with its best run, since Windows has no fine clock that leaves out other programs.
set -euo pipefail
build=$1 games=("${@:2}")
((${#games[@]})) || games=(brimstone moonfish starter ${RAYCASTLE_TEST_DATA:+"$RAYCASTLE_TEST_DATA/wolf3d/shareware"})

frame() { "$@" | awk '$1 == "frame_ms" { printf "%s ", $2 }'; }

printf '| Game | Linux | Wine | Ratio |\n|---|--:|--:|--:|\n'
for game in "${games[@]}"; do
  for _ in 1 2 3; do
    frame "$build/raycastle" bench "$game"
    frame wine "$build/raycastle-windows/raycastle.exe" bench "$game"
    echo
  done | awk -v game="${game##*/}" '
    NR == 1 || $1 < linux { linux = $1 }
    NR == 1 || $2 < wine { wine = $2 }
    END { printf "| %s | %.2f ms | %.2f ms | %.2f |\n", game, linux, wine, wine / linux }'
done
