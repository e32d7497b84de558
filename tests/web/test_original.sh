#!/usr/bin/env bash
# The original's data may go in a pack for oneself, but by no route in a page.
# shellcheck source=../cli/common.sh
source "$(dirname "$0")/../cli/common.sh"
require_test_data
cd "$work"

for edition in shareware spear-demo; do
  expect 0 'your own use only' export "$wolf/$edition" -o own.pack
  for game in "$wolf/$edition" own.pack; do
    expect 1 'may not be published' export "$game" -o own.html
    [[ ! -e own.html ]] || fail "a page was written from $game"
    expect 0 '' replay "$game" builtin-0 --trace --shot 300 --size 320x200 -o "$(basename "$game").png"
    mv out "$(basename "$game").trace"
  done
  for kind in png trace; do
    cmp -s "$edition.$kind" "own.pack.$kind" || fail "the pack of $edition gives another $kind"
  done
done
