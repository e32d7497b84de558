#!/usr/bin/env bash
# Prints the rows on the first frame and on memory: start.sh PROGRAM RELEASE_1_FOLDER [RUNS].
set -euo pipefail
export LC_ALL=C
raycastle=$1 former=$2 turns=$((${3:-1} + 1))
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# least FIGURE NAME: among the runs that have been added to NAME's file.
least() {
  awk -v figure="$1" '$1 == figure { print $2 }' "$work/$2" | sort -g | sed -n 1p
}

# Both programs take turns on release 1's own games. Other programs can only add to a run's time.
for game in Brimstone Moonfish; do
  [[ -x $former/build/raycastle ]] || break
  for ((turn = 0; turn < turns; turn++)); do
    "$former/build/raycastle" bench "$former/games/${game,}" >>"$work/$game-then"
    "$raycastle" bench "$former/games/${game,}" >>"$work/$game-now"
  done
  then=$(least first_frame_ms "$game-then") now=$(least first_frame_ms "$game-now")
  printf "| Release 1's %s: the first frame | %.2f times as fast (%.0f ms; it took %.0f) | 3 |\n" \
    "$game" "$(awk "BEGIN { print $then / $now }")" "$now" "$then"
  printf '| The most memory | %.0f MB (it took %.0f) | under 64 |\n' \
    "$(least peak_mb "$game-now")" "$(least peak_mb "$game-then")"
done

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
