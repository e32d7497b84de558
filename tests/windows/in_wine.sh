#!/usr/bin/env bash
# in_wine.sh BUILD COMMAND... runs a command with a Wine and an X server of the build's own, and ends
# both afterwards.
set -euo pipefail
WINEPREFIX=$(realpath "$1")/mingw/wine
# Wine would offer to download its Mono and Gecko, and make entries in the user's menus.
export WINEPREFIX WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml=;winemenubuilder.exe=' LC_ALL=C.UTF-8
unset WAYLAND_DISPLAY

mkdir -p "$WINEPREFIX"
: >"$WINEPREFIX/display"
Xvfb -noreset -displayfd 3 -screen 0 1600x1000x24 3>"$WINEPREFIX/display" 2>/dev/null &
display=$!
trap 'wineserver --kill || true; kill $display' EXIT
until [[ -s $WINEPREFIX/display ]]; do kill -0 $display && sleep 0.1; done
DISPLAY=:$(<"$WINEPREFIX/display")
export DISPLAY

# Wine's own processes start here, so that they keep no test's output open.
wineserver --persistent
wine wineboot >"$WINEPREFIX/boot.log" 2>&1
"${@:2}"
