# shellcheck shell=bash
# What the tests of the program share. Each is run with the program's path.
set -euo pipefail
raycastle=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export HOME=$work/home XDG_CONFIG_HOME=$work/config XDG_DATA_HOME=$work/data

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

require_test_data() {
  if [[ ! -v RAYCASTLE_TEST_DATA ]]; then
    echo "skipped: RAYCASTLE_TEST_DATA is not set"
    exit 77
  fi
  wolf=$RAYCASTLE_TEST_DATA/wolf3d
  [[ -d $wolf ]] || fail "there is no folder $wolf"
}

# expect STATUS PATTERN ARGUMENT...: runs the program, whose output must match the pattern.
expect() {
  local status=0
  "$raycastle" "${@:3}" >"$work/out" 2>"$work/err" || status=$?
  [[ $status == "$1" ]] || fail "${*:3}: status $status, not $1: $(cat "$work/err")"
  [[ -z $2 ]] || grep -qE -- "$2" "$work/out" "$work/err" ||
    fail "${*:3}: nothing matches '$2' in: $(cat "$work/out" "$work/err")"
}
