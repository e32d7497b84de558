#!/usr/bin/env bash
# Play in a real window, on an X server of the test's own.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER
# The X and GL libraries keep memory to the end that is none of ours.
export ASAN_OPTIONS=detect_leaks=0 SDL_AUDIODRIVER=none

expect 1 'no display' play starter
expect 1 'no display'

# Seeing whether a recording can be saved must not harm what is there.
ln -s /dev/null "$work/sink"
expect 1 'no display' play starter --record "$work/sink"
[[ -L $work/sink ]] || fail "--record removed what it was to write to"

# The lab's room is the bundled one, whatever the current folder holds.
mkdir "$work/lab"
(cd "$work" && expect 1 'no display' lab)

start_display
saves=$XDG_DATA_HOME/raycastle/saves/starter-dc200bcd

has_a() { compgen -G "$1" >/dev/null; }

# The automatic save is written once the window is open and play has begun.
start() {
  rm -rf "$saves"
  "$raycastle" play "$@" --map 1 2>"$work/err" &
  player=$!
  until_true has_a "$saves/auto*"
  xdotool windowfocus --sync "$(xdotool search --sync --onlyvisible --class raycastle)"
}

# A screenshot is taken after all earlier keys, and after a frame's time has been played.
catch_up() {
  rm -rf "$XDG_DATA_HOME/raycastle/screenshots"
  xdotool key F12
  until_true has_a "$XDG_DATA_HOME/raycastle/screenshots/*.png"
}

stop() {
  kill "-$1" $player
  wait $player || fail "status $? after SIG$1: $(cat "$work/err")"
}

start starter --size 320x200 --record "$work/walk"
xdotool keydown w
for _ in 1 2 3 4 5 6; do catch_up; done
xdotool keyup w mousemove_relative 100 0 key F5
catch_up
stop TERM
has_a "$saves/*quick*" || fail "there is no quick save"
expect 0 '^[0-9a-f]{16}$' replay starter "$work/walk" --hash
expect 0 '^step' replay starter "$work/walk" --trace
awk 'NR == 2 { x = $2 } END { exit !($2 > x + 6554 && $4 > 300) }' "$work/out" ||
  fail "the recording shows no walk and turn: $(tail -1 "$work/out")"

# The lab's room opens in the lab, which Escape closes; in a game it would only open the menu.
"$raycastle" play lab 2>"$work/err" &
player=$!
xdotool windowfocus --sync "$(xdotool search --sync --onlyvisible --class raycastle)"
ends_at_escape() { xdotool key Escape && ! kill -0 $player 2>/dev/null; }
until_true ends_at_escape
wait $player || fail "status $? after the lab: $(cat "$work/err")"

# An edit shows in the running game, and a mistake leaves it running.
cp -rL "$(dirname "$raycastle")/games/starter" "$work/mine"
sed -i 's|title="Starter"|& window="300,200"|' "$work/mine/game.xml"
start "$work/mine"
[[ $(xdotool getwindowfocus getwindowgeometry) == *300x200* ]] || fail "the game's window size is ignored"
sed -i 's/<game /<game nonsense="1" /' "$work/mine/game.xml"
until_true grep -q 'game.xml:[0-9]*:.*nonsense' "$work/err"
sed -i 's/ nonsense="1" title="Starter"/ title="Mended"/' "$work/mine/game.xml"
saved_as_mended() { xdotool key F5 && has_a "$saves/../mended-*/quick*"; }
until_true saved_as_mended
stop INT
