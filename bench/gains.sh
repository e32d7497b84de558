#!/usr/bin/env bash
# Prints the rows on frames, the first frame and memory that compare with release 1:
# gains.sh PROGRAM RELEASE_1_FOLDER [WOLFENSTEIN_FOLDER [RUNS]].
set -euo pipefail
export LC_ALL=C
raycastle=$1 former=$2 wolf=${3:-} turns=$((${4:-1} + 1))
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# least FIGURE NAME: among the runs that have been added to NAME's file.
least() {
  awk -v figure="$1" '$1 == figure { print $2 }' "$work/$2" | sort -g | sed -n 1p
}

# take_turns ARGUMENT...: both programs run `bench`. Other programs can only add to a run's time.
take_turns() {
  rm -f "$work/before" "$work/now" "$work/avx2"
  for ((turn = 0; turn < turns; turn++)); do
    "$former/build/raycastle" bench "$@" >>"$work/before"
    "$raycastle" bench "$@" >>"$work/now"
    ! grep -q avx512 "$work/now" || "$raycastle" bench "$@" --kernel avx2 >>"$work/avx2"
  done
}

# gain WHAT TARGET FIGURE NAME DECIMALS
gain() {
  [[ -f $work/$4 ]] || return 0
  local before now
  before=$(least "$3" before) now=$(least "$3" "$4")
  printf "| %s | %.2f times as fast (%.$5f ms; it took %.$5f) | %s |\n" \
    "$1" "$(awk "BEGIN { print $before / $now }")" "$now" "$before" "$2"
}

frame_gain() {
  gain "$1: a frame, against release 1" "$2" frame_ms now 3
  gain 'The same with no more than AVX2' '' frame_ms avx2 3
}

if [[ -x $former/build/raycastle ]]; then
  for game in Brimstone Moonfish; do
    take_turns "$former/games/${game,}"
    frame_gain "Release 1's $game" 1.5
    gain 'The first frame' 3 first_frame_ms now 0
    printf '| The most memory | %.0f MB (it took %.0f) | under 64 |\n' \
      "$(least peak_mb now)" "$(least peak_mb before)"
  done
  for look in ${wolf:+textured:1.25 flat:1.1}; do
    take_turns "$wolf" --look "${look%:*}"
    frame_gain "Shareware demos, ${look%:*}" "${look#*:}"
  done
fi

# These are not timed, so they run at once.
games=(Brimstone Moonfish Lighthouse Starter)
for game in "${games[@]}"; do
  "$raycastle" bench "${game,}" >"$work/$game" &
  "$raycastle" export "${game,}" -o "$work/$game.pack" >/dev/null &&
    "$raycastle" bench "$work/$game.pack" >"$work/$game-packed" &
done
wait
for game in "${games[@]}"; do
  files=$(least peak_mb "$game") packed=$(least peak_mb "$game-packed")
  printf '| %s: the most memory; from its pack | %.0f MB; %.0f MB | under 64 |\n' \
    "$game" "${files:?}" "${packed:?}"
done
