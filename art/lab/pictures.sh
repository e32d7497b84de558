#!/usr/bin/env bash
# Takes the pictures of docs/how-it-works.md from the lab, by following its tour in a window:
#   xvfb-run art/lab/pictures.sh build/raycastle docs/pictures
set -euo pipefail
raycastle=$1
out=$2
work=$(mktemp -d)
export SDL_AUDIODRIVER=dummy XDG_CONFIG_HOME=$work XDG_DATA_HOME=$work
"$raycastle" lab --size 960x720 &
lab=$!
trap 'kill $lab; rm -rf "$work"' EXIT
window=$(xdotool search --sync --onlyvisible --pid $lab)
xdotool windowfocus --sync "$window" mousemove --window "$window" 2 2 sleep 1

press() { xdotool key --delay 120 "$@" sleep 0.3; }
take() { import -window "$window" -crop "$2" +repage "$work/$1.png"; }
# keep NAME PART...: the parts side by side.
keep() {
  local parts=("${@:2}")
  parts=("${parts[@]/#/$work/}")
  convert "${parts[@]/%/.png}" -background "#0d1017" -gravity center +append +dither -colors 255 -strip -define png:exclude-chunks=date,time \
    "PNG8:$out/lab-$1.png"
}
map=476x306+4+104
picture=476x370+480+104

take screen 960x720+0+0 && keep screen screen
press t n n
take a $map && press m && take b $map && keep march a b
press n period period period
take a $map && take b 412x214+544+481 && keep dda a b
press n n
take a $picture && press f && take b $picture && keep fisheye a b
press n
take a $picture && press g && take b $picture && keep plane a b
press n n n
take a $picture && press z && take b $picture && keep sprites a b
press n period period period period period period period
take a $picture && keep heights a
press n t r 1 2 3 4
xdotool mousemove --window "$window" 363 187 click 1 sleep 1 mousemove --window "$window" 2 2
xdotool keydown ctrl sleep 0.2 keyup ctrl sleep 3 && press p 7
take a 476x432+4+42
press 1 2 3 5 7 && take b 476x432+4+42 && keep think a b
