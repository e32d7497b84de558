#!/usr/bin/env bash
# Paths as Windows and its users write them.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"

drive=Z:${work//\//\\}
expect 0 '' new 'Мои игры\体力 château'
[[ -f 'Мои игры/体力 château/game.xml' ]] || fail "the game is elsewhere"
for path in "$drive\\Мои игры\\体力 château" "$drive/МОИ ИГРЫ/体力 château/" ".\\Мои игры\\体力 château\\" \
  "\\\\?\\$drive\\Мои игры\\体力 château" 'Мои игры\体力 château"'; do
  expect 0 '^体力 château: 1 map, 0 errors' check "$path"
done
expect 0 '' shot starter --size 8x8 -o "$drive\\Мои игры\\вид.png"
[[ -s 'Мои игры/вид.png' ]] || fail "there is no picture"
expect 0 '' shot starter --size 8x8 -o NUL
expect 1 '^Q:/game: there is no such folder' check 'Q:\game'
expect 1 '^Q:: cannot make the folder' new 'Q:\my\game'
expect 1 'cannot write it' shot starter --size 8x8 -o 'what?.png'
! grep -q $'\r' "$work/err" || fail "lines end otherwise than on Linux"

# Beyond the 260 characters that Windows allows a plain path.
long=$(printf 'a folder with a long name %d/' {1..12})game
expect 0 '' new "$long" --from starter
expect 0 '0 errors' check "$long"
expect 0 '' export "$long" -o "$long/game.pack"

(cd 'Мои игры' && zip -qr ../мой.zip .)
expect 0 '' new 'from a zip' --from "$drive\\мой.zip"
expect 0 '^体力 château: 1 map, 0 errors' check 'from a zip'
