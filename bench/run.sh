#!/usr/bin/env bash
# Prints the table of docs/performance.md: run.sh BUILD [RUNS]. The rows that need Wolfenstein's
# files take them from RAYCASTLE_TEST_DATA.
set -euo pipefail
here=$(dirname "$0")
if bash "$here/release_1.sh" "$1/release-1"; then # which needs the git history
  RAYCASTLE_RELEASE_1=$(realpath "$1/release-1/build/libraycastle.so")
  export RAYCASTLE_RELEASE_1
fi
printf '| What | Measured | Target |\n|---|--:|--:|\n'
wolf=${RAYCASTLE_TEST_DATA:+$RAYCASTLE_TEST_DATA/wolf3d/shareware}
bash "$here/gains.sh" "$1/raycastle" "$1/release-1" "$wolf" "${2:-1}"
bash "$here/frames.sh" "$1/raycastle" "$wolf" "${2:-1}"
for source in "$here"/*.c; do
  "$1/bench/$(basename "$source" .c)" || (($? == 77))
done
