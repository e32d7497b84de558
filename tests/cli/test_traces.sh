#!/usr/bin/env bash
# Every recorded demo gives its trace, byte for byte.
source "$(dirname "$0")/common.sh"
require_test_data
cd "$wolf/replays"

compare() {
  expect 0 '' replay "${@:2}" --trace
  cmp "$work/out" "$1" || failures=$((failures + 1))
  rows=$((rows + 1))
}

rows=0 failures=0
while IFS=$'\t' read -r trace demo data maps skill tics; do
  arguments=("$wolf/$data" "$demo" --skill "$skill" --tics "$tics")
  [[ $maps == - ]] || arguments+=(--mod "$wolf/$maps")
  compare "$trace" "${arguments[@]}"
  [[ $trace == */* ]] || compare "$trace" "${arguments[@]}" --mod maptemp
done < <(tail -n +2 manifest.tsv)

echo "$((rows - failures)) of $rows traces match"
((rows >= 61 && failures == 0))
