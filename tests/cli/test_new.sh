#!/usr/bin/env bash
# raycastle new: the game that it writes, its palette, and its schema.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"
games=$(dirname "$raycastle")/games
story=$(realpath "$(dirname "$0")/../../fuzz/seeds/definitions/story.xml")
cd "$work"

title='<Tom & "Jerry">'
if $on_windows; then title="Tom & Jerry's"; fi
game="my games/$title"
expect 0 'raycastle play' new "$game"
expect 0 "^$title: 1 map, 0 errors, 0 warnings$" check "$game"
expect 0 '"actors": \{"hero": 1, "slime": 3, "key": 1' check "$game" --json
expect 0 '"finished": true' check "$game" --json --play
[[ $(head -n 1 "$game/colors.gpl") == 'GIMP Palette' ]] || fail "there is no palette"
grep -q $'^139   0   0\tbrick$' "$game/colors.gpl" || fail "the palette has no brick"

validate() {
  xmllint --noout --quiet --schema "$game/game.xsd" "$@"
}

grep -q '^function wait(seconds) end$' "$game/raycastle.d.lua" || fail "the definitions for Lua have no wait"
validate "$game/game.xml"
validate "$story"
find "$games/" -name '*.xml' -print0 | while IFS= read -rd '' file; do validate "$file"; done
for mistake in 's/health=/helth=/' 's/<tile /<tiel /' 's/"door" wall/"dor" wall/' 's/"player"/"playr"/' \
  's/speed="12"/speed="1,5"/' 's/#8b0000/red/' 's/<give what="gold-key"/<give/'; do
  sed "$mistake" "$game/game.xml" >wrong.xml
  if validate wrong.xml 2>/dev/null; then fail "the schema allows $mistake"; fi
done

echo mine >"$game/game.xml"
echo mine >"$game/notes.txt"
expect 2 'not empty; --force' new "$game"
[[ $(cat "$game/game.xml") == mine ]] || fail "a file was overwritten"
expect 0 '' new "$game" --force
expect 0 '0 errors' check "$game"
[[ -f $game/notes.txt ]] || fail "--force removed a file"
expect 1 'notes.txt: cannot make the folder' new "$game/notes.txt"

expect 0 '' new castle --from starter
expect 0 '' shot castle -o copy.png --size 64x40
expect 0 '' shot starter -o original.png --size 64x40
cmp copy.png original.png || fail "the copy is another game"
grep -q 'SchemaLocation="game.xsd"' castle/game.xml || fail "editors cannot find the schema"
expect 1 'no such folder or bundled game' new other --from nowhere
[[ ! -e other ]] || fail "a failure left a folder behind"

# A game copied onto itself only gets a fresh palette and schema.
sed -i 's|</game>|<tile name="void" color="#010203"/></game>|' castle/game.xml
cp castle/game.xml before.xml
expect 0 '^Kept the game in "castle", and renewed' new castle --from castle --force
cmp before.xml castle/game.xml || fail "game.xml has changed"
grep -q void castle/colors.gpl || fail "the palette is stale"
