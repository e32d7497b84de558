#!/usr/bin/env bash
# A stranger's game cannot reach the player's own files through a symbolic link.
# shellcheck source=../cli/common.sh
source "$(dirname "$0")/../cli/common.sh"
games=$(realpath "$(dirname "$0")/../../games")
refusal="symbolic link leads out of the game's folder"
cd "$work"

cp -r "$games/starter" game
mkdir game-private
cp game/art/key.png game-private/

# The folder itself may be a link, and may have links that stay inside it.
ln -s game shortcut
mv game/art/gem.png game/jewel.png
ln -s ../jewel.png game/art/gem.png
expect 0 '' check shortcut
expect 0 '' new copy --from shortcut

ln -s ../game-private/key.png game/unused.png
expect 1 "unused.png: .*$refusal" new second-copy --from game
[[ ! -e second-copy/unused.png ]] || fail "the private file was copied"

ln -sf ../../game-private/key.png game/art/key.png
expect 1 "^art/key.png: .*$refusal" check game

mv copy/sounds game-private/
ln -s ../game-private/sounds copy/sounds
expect 1 "^sounds/.*$refusal" check copy

mkdir -p mod/art
ln -s ../../game-private/key.png mod/art/key.png
expect 1 "$refusal" check starter --mod mod

# Wolfenstein's files are never exported, and shops and players do link them.
if [[ -v RAYCASTLE_TEST_DATA ]]; then
  mkdir linked
  ln -s "$RAYCASTLE_TEST_DATA"/wolf3d/shareware/* linked/
  expect 0 '' shot linked --size 64x40 -o linked.png
fi
