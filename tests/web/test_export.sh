#!/usr/bin/env bash
# raycastle export, and packs as games, with no browser.
# shellcheck source=../cli/common.sh
source "$(dirname "$0")/../cli/common.sh"
range=$(realpath "$(dirname "$0")/range")
cd "$work"

same_picture() {
  expect 0 '' shot "$1" --size 160x100 -o a.png "${@:3}"
  expect 0 '' shot "$2" --size 160x100 -o b.png "${@:3}"
  cmp -s a.png b.png || fail "$1 and $2 look different"
}

# Neither where a game is nor when it was saved shows in an export.
cp -r "$range" moved
for kind in pack html; do
  expect 0 '' export "$range" -o "range.$kind"
  expect 0 '' export moved/ -o "moved.$kind"
  expect 0 '' export range.pack -o "again.$kind"
  for copy in moved again; do
    cmp -s "range.$kind" "$copy.$kind" || fail "$copy.$kind differs"
  done
done
rm -r moved
same_picture "$range" moved.pack
expect 0 '1 map, 0 errors' check range.pack
(($(wc -c <range.html) < 835000)) || fail "a small game's page has $(wc -c <range.html) bytes"
! grep -q "<b id" range.html || fail "the title is markup in the page"

# A mod replaces a pack's files and definitions as it does a folder's.
mkdir -p mod/art
convert -size 8x8 xc:blue mod/art/stone.png
echo '<game><camera fov="100"/></game>' >mod/game.xml
expect 0 '' export starter -o starter.PACK
same_picture starter starter.PACK
same_picture starter starter.PACK --mod mod

expect 2 'FILE.html or -o FILE.pack' export starter
expect 2 'FILE.html or -o FILE.pack' export starter -o starter.zip
expect 1 'nowhere/x.html' export starter -o nowhere/x.html
head -c 2000 range.pack >cut.pack
expect 1 'cut.pack: .*damaged or cut short' check cut.pack
expect 1 'not a pack' check range.html

cp -r "$range" faulty
sed -i 's/bang.wav/bong.wav/' faulty/game.xml
expect 1 'game.xml:.*bong.wav' export faulty -o range.html
cmp -s range.html again.html || fail "a failed export harmed the file that was there"

# The lab's room opens in the lab, whatever it is called, and no other game does.
expect 0 '' export lab -o room.pack
expect 0 '' export room.pack -o room.html
grep -q 'data-start="lab"' room.html || fail "the lab's room does not open in the lab"
cp -r "$range" lab
expect 0 '' export lab -o mine.html
cmp -s range.html mine.html || fail "a game's page depends on the name of its folder"

expect 2 'cannot open in the lab' export wolf3d --lab -o wolf.html
expect 0 '' export wolf3d -o wolf.html
grep -q 'data-start="files"' wolf.html || fail "the Wolfenstein page does not ask for files"
expect 0 '' export wolf3d -o wolf.pack
expect 1 'only definitions' check wolf.pack
