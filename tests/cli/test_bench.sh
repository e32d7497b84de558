#!/usr/bin/env bash
# The benchmark gives every figure and refuses a wrong call. How fast things are is not tested.
source "$(dirname "$0")/common.sh"

expect 0 '"look": "textured"' bench starter --size 33x21 --look textured --threads 2 --json
for name in frame_ms p99_ms whole_frame_ms reference_ms steps_per_s first_frame_ms peak_mb; do
  grep -qE "^  \"$name\": [0-9.]*[1-9][0-9.]*,?$" "$work/out" || fail "no $name in: $(cat "$work/out")"
done
grep -q '^  "frames": 900,$' "$work/out" || fail "not every fourth step was drawn"

expect 0 '^kernel +reference$' bench starter --size 8x8 --kernel reference
expect 2 'flat or textured' bench starter --look shiny
expect 2 'no kernel "mmx"' bench starter --kernel mmx
expect 1 'nowhere' bench "$work/nowhere"
