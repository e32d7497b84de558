#!/usr/bin/env bash
# The editor in a real window, on an X server of the test's own.
# shellcheck source=../cli/common.sh
source "$(dirname "$0")/../cli/common.sh"
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER
# The X and GL libraries keep memory to the end that is none of ours.
export ASAN_OPTIONS=detect_leaks=0 SDL_AUDIODRIVER=none
mkdir -p "$HOME/letters"

expect 1 'no display' edit
expect 1 'no display' edit "$work/new"
[[ ! -e $work/new ]] || fail "a folder was made for nothing"
expect 1 'holds no game.xml' edit "$HOME"
expect 1 "Wolfenstein's own files" edit wolf3d
expect 2 'no option' edit starter --map 1

DISPLAY_SIZE=1280x720 start_display

# SDL may make its window twice, so it is looked for afresh.
is_titled() {
  window=$(xdotool search --onlyvisible --name "^$1\$" 2>/dev/null) && xdotool windowfocus "$window"
}

start() {
  "$raycastle" "$@" 2>"$work/err" &
  editor=$!
}

stop() {
  kill $editor
  wait $editor || fail "status $? at the end: $(cat "$work/err")"
}

point() { xdotool mousemove --window "$window" -- "$1" "$2"; }

# Of the game's files, with their names.
digest() { (cd "$game" && find . -type f -exec sha256sum {} + | sort | sha256sum); }
is_as() { [[ $(digest) == "$1" ]]; }
differs_from() { ! is_as "$1"; }

# A card, a title and Enter make a game.
start edit --size 760x560
until_true is_titled 'raycastle editor'
sleep 1 # for its first frame, which lays it out
point 130 190
xdotool click 1 sleep 1 type 'Tiny Keep'
xdotool key Return
until_true is_titled 'Tiny Keep - raycastle editor'
game="$HOME/raycastle-games/Tiny Keep"
until_true test -f "$game/game.xml"
expect 0 '' check "$game"
fresh=$(digest)

# A stroke is stored by itself, although its button is let go outside the window.
xdotool key b
point 130 120
xdotool mousedown 1
point 200 130
point -15 130
xdotool mouseup 1
until_true differs_from "$fresh"
xdotool key ctrl+z
until_true is_as "$fresh"

# An edit from outside is taken up, and can be undone. The end stores that at once.
sed -i 's/Tiny Keep/Renamed/' "$game/game.xml"
until_true is_titled 'Renamed - raycastle editor'
xdotool key ctrl+z
until_true is_titled 'Tiny Keep - raycastle editor'
stop
is_as "$fresh" || fail "the last step was not stored"

# A room is built, is there when the game is opened again, and is published as `export` would.
start edit "$game" --size 1280x720
until_true is_titled 'Tiny Keep - raycastle editor'
sleep 1
xdotool key o
point 351 228
xdotool mousedown 1
point 470 352
xdotool mouseup 1
until_true differs_from "$fresh"
stop
built=$(digest)
start edit "$game" --size 1280x720
until_true is_titled 'Tiny Keep - raycastle editor'
sleep 1
point 1232 23
xdotool click 1
page="$HOME/raycastle-games/published/Tiny Keep.html"
until_true test -f "$page"
stop
is_as "$built" || fail "opening and publishing changed the game"
expect 0 '' export "$game" -o "$work/exported.html"
cmp "$page" "$work/exported.html"

# The launcher opens the editor, which leads back to it.
start --size 760x560
until_true is_titled raycastle
sleep 1
until_true is_titled raycastle
xdotool key Up Up Up Up Return
until_true is_titled 'raycastle editor'
sleep 0.5
point 690 59
xdotool click 1
until_true is_titled raycastle
stop
