#!/usr/bin/env bash
# The original's files on the command line: editions, mods, damage, and extracting.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"
require_test_data
cd "$work"

fresh_copy() {
  rm -rf game
  mkdir game
  cp "$wolf"/shareware/*.WL1 game
  chmod u+w game/*
}

# expect_one STATUS PATTERN ARGUMENT...: the same as expect, with just one message.
expect_one() {
  expect "$@"
  (($(wc -l <err) == 1)) || fail "${*:3}: not one message: $(cat err)"
}

# overwrite FILE OFFSET COUNT BYTE
overwrite() {
  head -c "$3" /dev/zero | tr '\0' "$4" | dd of="$1" bs=1 seek="$2" conv=notrunc status=none
}

for edition in shareware shareware-1.0 shareware-1.1 shareware-1.2; do
  expect 0 '10 maps, 0 errors, 0 warnings' check "$wolf/$edition"
done
expect 0 'warning: the autopilot has played nothing' check "$wolf/shareware" --play
expect 0 '"name": "e1m1", "width": 64, "height": 64, .*"guard": ' check "$wolf/shareware" --json

fresh_copy
cp "$wolf"/spear-demo/*.[Ss][Dd][Mm] game
expect 0 'shareware 1.4\): 10 maps' check game
expect 0 'Spear of Destiny demo\): 2 maps, 0 errors, 0 warnings' check game --edition SDM
expect_one 1 'no edition "wl6" here, only wl1 .*sdm' check game --edition wl6

for file in AUDIOHED AUDIOT GAMEMAPS MAPHEAD VGADICT VGAGRAPH VGAHEAD VSWAP; do
  fresh_copy
  truncate -s 5 "game/$file.WL1"
  expect_one 1 "^$file.WL1: .*(cut short|damaged)" shot game -o a.png
  rm "game/$file.WL1"
  expect_one 1 "^$file.WL1: this file is missing .*recognised as shareware 1.[24]" check game
done
fresh_copy
overwrite game/GAMEMAPS.WL1 20 400 '\247'
expect_one 1 '^GAMEMAPS.WL1: offset [0-9]+: map 1 is damaged' check game
expect 1 '"file": "GAMEMAPS.WL1", .*"offset": [0-9]+' check game --json

# Without the pages of the first wall and the first piece of scenery.
fresh_copy
overwrite game/VSWAP.WL1 6 8 '\0'
overwrite game/VSWAP.WL1 $((6 + 4 * 108)) 4 '\0'
expect 0 '^GAMEMAPS.WL1: warning: the map "e1m1" has wall-1 at [0-9]+,[0-9]+ .*, scenery-23 at [0-9]+,[0-9]+.* no picture in VSWAP.WL1;' \
  shot game -o a.png --size 32x20
(($(wc -l <err) == $(cut -d '"' -f 2 err | sort -u | wc -l))) || fail "a map has several warnings: $(cat err)"

# Files of two releases, in the game's folder and from a mod.
fresh_copy
cp -f "$wolf/shareware-1.2/VGAGRAPH.WL1" game
expect_one 1 '^VGAGRAPH.WL1: .*from shareware 1.2.* does not fit VGAHEAD.WL1 .from shareware 1.4' shot game -o a.png
mkdir half
cp "$wolf/shareware-1.1/GAMEMAPS.WL1" half
expect_one 1 '^half/GAMEMAPS.WL1: .*the mod lacks its own MAPHEAD' shot "$wolf/shareware" --mod half -o a.png

mkdir rules maps
cp "$wolf"/shareware-1.0/MAP{HEAD,TEMP}.WL1 maps
expect 0 'modified\): 10 maps, 0 errors, 0 warnings' check "$wolf/shareware" --mod maps
echo '<game><object code="19-22" as="nothing"/></game>' >rules/game.xml
expect_one 1 '^maps/MAPTEMP.WL1: the map "e1m2" has no player start' \
  shot "$wolf/shareware" --mod maps --mod rules --map 2 -o a.png

expect 0 '^Extracting: 100%' extract "$wolf/spear-demo" -o "new/spear files"
expect 2 'not empty; --force' extract "$wolf/spear-demo" -o new
cd "new/spear files"
[[ $(identify -format '%wx%h ' walls/wall_1_light.png sprites/grd_s_1.png pictures/status_bar.png \
  maps/map_0.png maps/map_1_things.png) == '64x64 64x64 320x40 64x64 64x64 ' ]] || fail "wrong pictures"
[[ $(soxi -r effects/digitised/opendoor.wav) == 7042 ]] || fail "wrong rate"
for sound in effects/{adlib,speaker}/getkey.wav music/song_xtiptoe.wav; do
  [[ $(sox "$sound" -n stat 2>&1) =~ Maximum\ amplitude:\ +0\.0?[1-9] ]] || fail "$sound is silent"
done
xmllint --noout game.xml
cd "$work"
expect 0 '' check "$wolf/spear-demo" --json
mv out plain.json
expect 0 '' check "$wolf/spear-demo" --json --mod "new/spear files"
cmp out plain.json || fail "the extracted definitions are another game"
