# shellcheck shell=bash
# The editor's shelf and templates have no problem, the templates can be won, and all of them stay small.
games=$(realpath "$(dirname "$0")/../../games")
# shellcheck source=../cli/common.sh
source "$(dirname "$0")/../cli/common.sh"

expect 0 '4 maps, 0 errors, 0 warnings' check "$games/shelf"
for template in empty shooter story; do
  expect 0 'My Game: . maps?, 0 errors, 0 warnings' check "$games/templates/$template" --play
  grep -q 'The autopilot won the game' "$work/out" "$work/err" || fail "$template was not won"
  (($(wc -c <"$games/templates/$template/cover.png") < 40000)) || fail "the cover of $template is too large"
done

# The editor's page holds files that have the same bytes only once.
distinct_bytes() {
  (cd "$games" && find "$@" -type f -exec cksum {} +) | awk '!seen[$1, $2]++ { sum += $2 } END { print sum }'
}
bytes=$(($(distinct_bytes standard starter shelf templates) - $(distinct_bytes standard starter)))
((bytes < 1300000)) || fail "the shelf and the templates add $bytes bytes"
