#!/usr/bin/env bash
# Builds release 1 from the git history, for benchmarks to compare with: release_1.sh FOLDER [web].
# It leaves the program and the library in FOLDER/build, and with `web` its modules for a browser too.
set -euo pipefail
commit=4ebf325
built=$1/build
[[ -f $built/libraycastle.so && -f $built/raycastle && (-z ${2:-} || -f $built/wasm32/web/tour.wasm) ]] && exit
mkdir -p "$1"
git -C "$(dirname "$0")/.." archive $commit | tar -x -C "$1"
cmake -S "$1" -B "$built" --log-level=WARNING -DRAYCASTLE_WEB="${2:+ON}" >&2
cmake --build "$built" -j "$(nproc)" --target shared raycastle ${2:+web_checks} >&2
