#!/usr/bin/env bash
# Windows with real keys: saves that cross to Linux and back, live edits, the launcher and an export.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"
export SDL_AUDIODRIVER=none
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$work"' EXIT

windows_home=$(winepath -u "$(wine cmd /c 'echo %APPDATA%' | tr -d '\r')")/raycastle
linux_home=$XDG_DATA_HOME/raycastle
rm -rf "$windows_home"

has_a() { compgen -G "$1" >/dev/null; }

# start HOME TITLE COMMAND...
start() {
  home=$1
  "${@:3}" 2>"$work/err" &
  player=$!
  window=$(timeout 100 xdotool search --sync --onlyvisible --name "^$2\$" | head -n 1)
  xdotool windowfocus --sync "$window"
  catch_up
}

# A screenshot is taken after all earlier keys. A window may miss keys as it gets the focus.
takes_a_screenshot() { xdotool key F12 && sleep 0.2 && has_a "$home/screenshots/*.png"; }
catch_up() {
  rm -rf "$home/screenshots"
  until_true takes_a_screenshot
}

is_gone() { ! kill -0 "$player" 2>/dev/null; }
stop() {
  kill -INT "$player"
  wait "$player" || fail "status $?: $(cat "$work/err")"
}

# Saves, and sets `x` to where the player is on the lane.
save() {
  rm -f "$home"/saves/lane-*/quick.save
  xdotool key F5
  until_true has_a "$home/saves/lane-*/quick.save"
  x=$("$build/runner" save lane.pack "$home"/saves/lane-*/quick.save | sed -E 's/\{"x": ([0-9.]+).*/\1/')
}

has_stopped() {
  local before=$x
  catch_up && save && [[ $x == "$before" ]]
}

walk() {
  xdotool keydown w sleep 0.3
  catch_up
  xdotool keyup w
  until_true has_stopped
}

load() {
  xdotool key F9
  catch_up
  save
}

# hand_over FROM TO
hand_over() {
  mkdir -p "$2"
  cp -r "$1/saves" "$2/"
}

cp -r "$tests/web/range" 'моя lane'
sed -i 's/<game title="[^"]*"/<game title="Lane"/' 'моя lane/game.xml'
"$linux" export 'моя lane' -o lane.pack
play=(play 'моя lane' --map 1 --size 320x200)

start "$windows_home" Lane "$raycastle" "${play[@]}"
save
first=$x
walk
[[ $x != "$first" ]] || fail "W does not walk"
saved=$x
xdotool keydown s sleep 0.3 keyup s
load
[[ $x == "$saved" ]] || fail "saved at $saved, but loaded at $x"

# An edit shows in the running game, and a mistake leaves it running.
sed -i 's/<game /<game nonsense="1" /' 'моя lane/game.xml'
until_true grep -q 'game.xml:[0-9]*:.*nonsense' "$work/err"
sed -i 's/ nonsense="1"//; s/#8b0000"\/>/#0000ff"\/>/' 'моя lane/game.xml'
shows_blue() { catch_up && convert "$home"/screenshots/*.png -format %c histogram:info: | grep -qE '\( *0, *0, *[12][0-9][0-9]'; }
until_true shows_blue
stop

hand_over "$windows_home" "$linux_home"
start "$linux_home" Lane "$linux" "${play[@]}"
load
[[ $x == "$saved" ]] || fail "saved on Windows at $saved, but loaded on Linux at $x"
walk
[[ $x != "$saved" ]] || fail "the player has not moved on"
saved=$x
stop

# The export starts at the game's own title, from which the save of Linux loads.
hand_over "$linux_home" "$windows_home"
"$linux" export 'моя lane' --for windows -o lane.zip
unzip -q lane.zip
start "$windows_home" Lane wine Lane.exe
load
[[ $x == "$saved" ]] || fail "saved on Linux at $saved, but loaded on Windows at $x"
kill "$player"
until_true is_gone

# The launcher lists the last game first.
start "$windows_home" raycastle wine start /wait /unix "$package/Play raycastle.exe"
xdotool key Return
until_true xdotool search --onlyvisible --name '^Lane$'
wine taskkill /f /im 'Play raycastle.exe'
until_true is_gone

# Started from inside the zip, it has no games and no terminal, and says so in a box.
cp "$package/Play raycastle.exe" .
wine start /wait /unix 'Play raycastle.exe' &
player=$!
xdotool windowfocus --sync "$(timeout 100 xdotool search --sync --onlyvisible --name '^raycastle$' | head -n 1)"
closes_at_enter() { xdotool key Return && is_gone; }
until_true closes_at_enter
! wait "$player" || fail "it ran without its games"
