#!/usr/bin/env bash
# Prints the rows that compare pages with release 1's, or one that says why not: release_1.sh BUILD.
set -euo pipefail
root=$(dirname "$0")/../..

skip() {
  echo "| Pages in Chromium, against release 1's | skipped: $1 | |"
  exit
}

[[ -f $1/web/raycastle.wasm ]] || skip 'this build has no web module'
command -v "${CHROMIUM:-chromium}" >/dev/null || skip 'Chromium is not installed'
[[ -d $root/node_modules/playwright-core ]] || skip 'what drives Chromium is missing; "make node_modules" installs it'
bash "$root/bench/release_1.sh" "$1/release-1" web || skip 'release 1 could not be built'
cmake --build "$1" -j "$(nproc)" --target web_checks >&2
RAYCASTLE_BUILD=$(realpath "$1") node "$root/bench/web/release_1.js" "$1/release-1"
