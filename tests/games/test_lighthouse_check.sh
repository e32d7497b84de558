# shellcheck shell=bash
# Lighthouse has no problem, and its scripts stay short enough to copy from.
# shellcheck source=../cli/common.sh
source "$(dirname "$0")/../cli/common.sh"

expect 0 '3 maps, 0 errors, 0 warnings' check lighthouse
lines=$(cat "$(dirname "$0")"/../../games/lighthouse/*.lua | wc -l)
((lines < 400)) || fail "its scripts have $lines lines"
