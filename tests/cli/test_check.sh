#!/usr/bin/env bash
# What raycastle check prints about the smallest game, as it stands and with mistakes.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"
mkdir "$work/cellar" "$work/mod"
cd "$work"

cat >cellar/game.xml <<'XML'
<game title="Cellar">
  <tile name="brick" color="#8b0000" wall="brick.png"/>
  <tile name="ground" color="255,255,255" floor="#555555" ceiling="#222222"/>
  <actor name="hero" controller="player" health="100"/>
  <sound name="drip" file="drip.wav"/>
  <map name="cellar" image="cellar.png">
    <spawn actor="hero" at="2.5,2.5" angle="0"/>
  </map>
</game>
XML
convert -size 4x3 xc:white -bordercolor '#8b0000' -border 1 cellar/cellar.png
convert -size 5x7 xc:'#00ff00' cellar/brick.png
sox -n cellar/drip.wav synth 0.1 sine 440

# expect_json STATUS GAME, with the exact text on standard input.
expect_json() {
  expect "$1" '' check "$2" --json
  diff - out || fail "the JSON of $2 differs"
  [[ ! -s err ]] || fail "--json also wrote: $(cat err)"
}

middle_pixel() {
  expect 0 '' shot cellar -o a.png --size 32x20 --at 2.5,2.5,90 "$@"
  convert a.png -format '%[hex:p{16,10}]' info:
}

expect 0 '^Cellar: 1 map, 0 errors, 0 warnings$' check cellar
expect_json 0 cellar <<'JSON'
{
  "title": "Cellar",
  "edition": null,
  "maps": [
    {"name": "cellar", "width": 6, "height": 5, "tiles": {"brick": 18, "ground": 12}, "actors": {"hero": 1}, "finished": null}
  ],
  "problems": [
  ]
}
JSON
expect 0 '"finished": null' check cellar --json --play
expect 0 '^cellar: the autopilot did not play it, since nothing ends it$' check cellar --play
[[ $(middle_pixel) == 00FF00 ]] || fail "the wall is not drawn"
[[ $(middle_pixel --pitch -30) == 555555 ]] || fail "looking down does not show the floor"

# A mod's files and definitions replace the game's.
convert -size 2x2 xc:'#0000ff' mod/BRICK.PNG
[[ $(middle_pixel --mod mod) == 0000FF ]] || fail "the mod's picture is not used"
echo '<game><tile name="brick" color="#8b0000" wall="#ff0000"/></game>' >mod/game.xml
[[ $(middle_pixel --mod mod) == FF0000 ]] || fail "the mod's tile is not used"

# The exit is in reach, but nobody lives to get there.
mkdir doom
cat >doom/game.xml <<'XML'
<game>
  <tile name="brick" color="#8b0000" wall="#ff0000" exit="true"/>
  <tile name="ground" color="#ffffff" damage="1000" pace="0.01"/>
</game>
XML
expect 0 '"finished": null' check cellar --mod doom --json
expect 1 '"finished": false' check cellar --mod doom --json --play
expect 1 '"autopilot": ."seconds": [0-9]*, "damage": 100, "health": 0,' check cellar --mod doom --json --play
expect 1 '^game.xml:6:3: the autopilot did not finish the map "cellar": it died at ' check cellar --mod doom --play

convert cellar/cellar.png -fill '#8a0000' -draw 'point 5,1' cellar/cellar.png
sed -i 's/health="100"/health="\&quot;\\\&#9;é"/' cellar/game.xml
head -c 30 cellar/drip.wav >cut.wav
mv cut.wav cellar/drip.wav
expect 1 '^game.xml:4:42: health=' check cellar
expect 1 '^3 errors, 0 warnings$' check cellar
expect_json 1 cellar <<'JSON'
{
  "title": null,
  "edition": null,
  "maps": [
  ],
  "problems": [
    {"severity": "error", "file": "drip.wav", "line": null, "column": null, "pixel": null, "offset": 12, "message": "the WAV file is cut short, in or before its format"},
    {"severity": "error", "file": "game.xml", "line": 4, "column": 42, "pixel": null, "offset": null, "message": "health=\"\"\\\u0009é\": not one whole number, or 4 of them"},
    {"severity": "error", "file": "cellar.png", "line": null, "column": null, "pixel": [5, 1], "offset": null, "message": "no tile or actor has the colour #8a0000; the nearest is \"brick\" (#8b0000)"}
  ]
}
JSON
# On Windows, every name is in Unicode.
$on_windows || expect 1 '"file": "caf\\ufffd\\ufffd\\ufffd\\ufffd"' check $'caf\xe9\xed\xa0\x80' --json
