#!/usr/bin/env bash
# Prints the renderer's rows of the table: frames.sh PROGRAM [WOLFENSTEIN_FOLDER [RUNS]].
# Each figure is the median of the runs, which take turns so that a busy spell is shared out.
set -euo pipefail
export LC_ALL=C
raycastle=$1 wolf=${2:-} runs=${3:-1}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# measure NAME ARGUMENT...: a line of NAME's file is one run's figures, as awk assignments.
measure() {
  "$raycastle" bench "${@:2}" | awk '$2 ~ /^[0-9]/ { printf "%s=%s;", $1, $2 } END { print "" }' >>"$work/$1"
}

for ((run = 0; run < runs; run++)); do
  for look in ${wolf:+flat textured}; do
    measure "$look" "$wolf" --look "$look"
    [[ $(uname -m) != x86_64 ]] || measure "$look-sse4" "$wolf" --look "$look" --kernel sse4
    measure "$look-4k" "$wolf" --look "$look" --size 3840x2160
  done
  for game in brimstone moonfish lighthouse; do
    measure "$game" "$game"
    measure "$game-2" "$game" --threads 2
    measure "$game-4k" "$game" --size 3840x2160
  done
  timeout 60 sh -c 'while :; do :; done' &
  measure busy-2 brimstone --threads 2
  kill $!
done

# figure NAME EXPRESSION: its median over the runs.
figure() {
  while read -r run; do
    awk "BEGIN { $run print $2 }"
  done <"$work/$1" | sort -g | sed -n "$(((runs + 1) / 2))p"
}

# row WHAT TARGET NAME FORMAT EXPRESSION...
row() {
  [[ -f $work/$3 ]] || return 0
  local values=()
  for expression in "${@:5}"; do values+=("$(figure "$3" "$expression")"); done
  # shellcheck disable=SC2059
  printf "| %s | $4 | %s |\n" "$1" "${values[@]}" "$2"
}

scene() {
  [[ -f $work/$1 ]] || return 0
  local fills=('%.2f fills (%.2f ms; the fill %.2f)' frame_to_fill frame_ms fill_ms)
  row "**$2**, 1920x1080" "$3" "$1" "${fills[@]}"
  row 'At 3840x2160' "$4" "$1-4k" "${fills[@]}"
  row 'The 99th-percentile frame, against the mean' 2 "$1" '%.2f times' p99_ms/frame_ms
  row 'With the HUD' 1.15 "$1" '%.2f times' whole_frame_ms/frame_ms
  row 'The 128-bit kernel' 2 "$1-sse4" '%.2f times' "frame_ms/$(figure "$1" frame_ms)"
  row 'Two threads' 1.4 "$1-2" '%.2f times as fast' "$(figure "$1" frame_ms)/frame_ms"
  row 'The first frame; the most memory' '' "$1" '%.0f ms; %.0f MB' first_frame_ms peak_mb
}

scene flat 'Shareware demos, flat' 2.5 1.5
scene textured 'Shareware demos, textured and shaded' 4 2
scene brimstone Brimstone 8 ''
scene moonfish Moonfish 8 ''
scene lighthouse Lighthouse 8 ''
row 'Brimstone on two threads while a core is busy, against one' 'about 1' busy-2 \
  '%.2f times as fast' "$(figure brimstone frame_ms)/frame_ms"
row 'Shareware demos, with no window' 100,000 flat '%.0f steps a second' steps_per_s
