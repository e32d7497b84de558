#!/usr/bin/env bash
# The examples, as the build makes them with the shared library.
# shellcheck source=../cli/common.sh
source "$(dirname "$0")/../cli/common.sh"
examples=$(dirname "$1")/examples
games=$(dirname "$1")/games

color_at() { convert "$1" -depth 8 -format "%[hex:p{$2}]" info:; }

raycastle=$examples/picture
expect 0 '' "$work/yard.ppm"
[[ $(color_at "$work/yard.ppm" 320,5) == 6F9FD8 ]] || fail "the picture has no sky"
[[ $(color_at "$work/yard.ppm" 320,395) == 4A7A3A ]] || fail "the picture has no grass"
expect 1 'no picture' "$work/nowhere/yard.ppm"

raycastle=$examples/bot
expect 0 '^and again' "$games" starter
[[ $(cut -d : -f 2 "$work/out" | uniq | wc -l) == 2 ]] || fail "the bot stood still: $(<"$work/out")"
expect 1 'nonesuch: there is no such' "$games" nonesuch

# A corridor with a locked door at its end.
mkdir "$work/hall"
cp "$games/starter/sounds/locked.wav" "$work/hall"
convert -size 4x1 xc:white -fill red -draw 'point 3,0' "$work/hall/hall.png"
cat >"$work/hall/game.xml" <<'END'
<game title="Hall">
  <sounds locked="locked.wav"/>
  <counter name="key" key="true"/>
  <tile name="floor" color="#ffffff" floor="#004000"/>
  <tile name="gate" color="#ff0000" wall="#c00000" exit="true" key="key" locked-message="Shut."/>
  <actor name="hero" controller="player"/>
  <map name="hall" image="hall.png"><spawn actor="hero" at="0.5,0.5"/></map>
</game>
END

unset WAYLAND_DISPLAY SDL_VIDEODRIVER
start_display
# The X and GL libraries keep memory to the end that is none of ours.
ASAN_OPTIONS=detect_leaks=0 SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=$work/heard \
  "$examples/window" "$games" "$work/hall" 2>"$work/err" &
player=$!
window=$(timeout 60 xdotool search --sync --onlyvisible --name Hall)
xdotool windowfocus --sync "$window"

shows() { import -window "$window" "$work/seen.png" && [[ $(color_at "$work/seen.png" 320,380) == "$1" ]]; }
is_refused() { xdotool key --delay 100 space && grep -q Shut "$work/err"; }
has_sounded() { (($(tr -d '\0' <"$work/heard" | wc -c) > 1000)); }
until_true shows 004000
xdotool keydown Up
until_true shows 900000
until_true is_refused
until_true has_sounded
xdotool keyup Up key Escape
wait $player || fail "the window ended with status $?: $(<"$work/err")"
