#!/usr/bin/env bash
# Prints the table of docs/performance.md: bench.sh PROGRAM [WOLFENSTEIN_FOLDER [RUNS]].
# Each figure is the median of the runs, which take turns so that a busy spell is shared out.
set -euo pipefail
raycastle=$1 wolf=${2:-} runs=${3:-1}
figures=(frame_ms fill_ms frame_to_fill p99_ms whole_frame_ms)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

rows=()
if [[ $wolf ]]; then
  for more in '' '--size 3840x2160' '--kernel sse4'; do
    [[ $more == --kernel* && $(uname -m) != x86_64 ]] ||
      rows+=("wolf --look flat $more" "wolf --look textured $more")
  done
fi
rows+=(starter 'starter --threads 2')

for ((run = 0; run < runs; run++)); do
  for i in "${!rows[@]}"; do
    read -ra words <<<"${rows[i]}"
    [[ ${words[0]} != wolf ]] || words[0]=$wolf
    "$raycastle" bench "${words[@]}" >>"$work/$i"
  done
done

median() {
  awk -v name="$1" '$1 == name { print $2 }' "$2" | sort -g | sed -n "$(((runs + 1) / 2))p"
}

echo "| \`raycastle bench\` |$(printf ' %s |' "${figures[@]}")"
echo "|---|$(printf -- '--:|%.0s' "${figures[@]}")"
for i in "${!rows[@]}"; do
  printf "| \`%s\` |" "${rows[i]% }"
  for figure in "${figures[@]}"; do
    LC_ALL=C printf ' %.2f |' "$(median "$figure" "$work/$i")"
  done
  echo
done
echo
for figure in steps_per_s first_frame_ms peak_mb reference_ms; do
  echo "$figure of the first row: $(median "$figure" "$work/0")"
done
