# shellcheck shell=bash
# What the tests of the program share. Each is run with the program's path.
set -euo pipefail
raycastle=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export HOME=$work/home XDG_CONFIG_HOME=$work/config XDG_DATA_HOME=$work/data

# A program for Windows is run by Wine, through a script with the games beside it.
on_windows=false
if [[ $raycastle == *.exe ]]; then
  # shellcheck disable=SC2034 # for the tests
  on_windows=true
  mkdir "$work/.bin"
  ln -s "$(dirname "$raycastle")"/{games,web} "$work/.bin/"
  printf '#!/usr/bin/env bash\nexec wine %q "$@"\n' "$raycastle" >"$work/.bin/raycastle"
  raycastle=$work/.bin/raycastle
  chmod +x "$raycastle"
fi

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

# until_true COMMAND...: gives it a minute to come true.
until_true() {
  for ((try = 0; try < 600; try++)); do
    "$@" && return
    sleep 0.1
  done
  fail "never came true: $*"
}

# An X server of the test's own, which ends with it. Were it to reset whenever its last client left,
# it would turn away a program that is just starting.
start_display() {
  Xvfb -noreset -displayfd 3 -screen 0 "${DISPLAY_SIZE:-800x600}x24" 3>"$work/display" 2>/dev/null &
  trap 'kill $(jobs -p) 2>/dev/null; rm -rf "$work"' EXIT
  until_true test -s "$work/display"
  DISPLAY=:$(<"$work/display")
  export DISPLAY
}
