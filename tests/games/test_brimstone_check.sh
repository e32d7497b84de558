# shellcheck shell=bash
# Brimstone has no problem, the autopilot finishes every level, and the game stays small.
# shellcheck source=../cli/common.sh
source "$(dirname "$0")/../cli/common.sh"

expect 0 '5 maps, 0 errors, 0 warnings' check brimstone --play
[[ $(cat "$work/out" "$work/err" | grep -c 'the autopilot finished it') == 5 ]] || fail "a level was not finished"

bytes=$(find "$(dirname "$0")/../../games/brimstone" -type f -exec cat {} + | wc -c)
((bytes < 6000000)) || fail "the game takes $bytes bytes"
