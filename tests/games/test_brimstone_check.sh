# shellcheck shell=bash
# Brimstone has no problem, and the autopilot finishes every level.
# shellcheck source=../cli/common.sh
source "$(dirname "$0")/../cli/common.sh"

expect 0 '10 maps, 0 errors, 0 warnings' check brimstone --play
[[ $(cat "$work/out" "$work/err" | grep -c 'the autopilot finished it') == 10 ]] || fail "a level was not finished"
