#!/usr/bin/env bash
# shot --lab draws the lab's screen for any game, and the picture follows --rays.
# shellcheck source=../cli/common.sh
source "$(dirname "$0")/../cli/common.sh"

games=(lab starter)
[[ ! -v RAYCASTLE_TEST_DATA ]] || games+=("$RAYCASTLE_TEST_DATA/wolf3d/shareware")
for game in "${games[@]}"; do
  expect 0 '' shot "$game" --rays 8 -o "$work/plain.png"
  expect 0 '' shot "$game" --lab --rays 8 -o "$work/few.png"
  expect 0 '' shot "$game" --lab --rays 8 -o "$work/again.png"
  expect 0 '' shot "$game" --lab --rays 200 -o "$work/many.png"
  cmp -s "$work/few.png" "$work/again.png" || fail "$game: two shots differ"
  ! cmp -s "$work/few.png" "$work/plain.png" || fail "$game: --lab changes nothing"
  ! cmp -s "$work/few.png" "$work/many.png" || fail "$game: --rays changes nothing"
done
