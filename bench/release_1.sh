#!/usr/bin/env bash
# Builds release 1 from the git history, for benchmarks to compare with: release_1.sh FOLDER.
set -euo pipefail
commit=4ebf325
[[ -f $1/build/libraycastle.so ]] && exit
mkdir -p "$1"
git -C "$(dirname "$0")/.." archive $commit | tar -x -C "$1"
cmake -S "$1" -B "$1/build" --log-level=WARNING -DRAYCASTLE_WEB=OFF >&2
cmake --build "$1/build" -j "$(nproc)" --target shared >&2
