#!/usr/bin/env bash
# With 1 GB of address space, a cut or damaged file gives a picture or a message, never a signal.
# shellcheck source=../cli/common.sh
source "$(dirname "$0")/../cli/common.sh"
games=$(realpath "$(dirname "$0")/../../games")
cd "$work"
if grep -q __asan_init "$raycastle"; then
  echo "skipped: AddressSanitizer needs far more address space"
  exit 77
fi
ulimit -v 1048576
ulimit -t 60
RANDOM=1
refusals=0

survive() {
  local status=0
  rm -f shot.png
  (ulimit -t 5 && exec "$raycastle" "${@:2}" --size 64x40 -o shot.png) 2>err || status=$?
  [[ $status == 0 && -s shot.png || $status == 1 && -s err ]] || fail "$1: status $status: $(cat err)"
  ((refusals += status)) || true
}

# harm FILE ARGUMENT...: runs the program with the file cut, and with some of its bytes replaced.
harm() {
  local file=$1 size at
  size=$(stat -c %s "$file")
  cp "$file" whole
  for at in 0 17 $((size / 2)) $((size - 1)); do
    head -c "$at" whole >"$file"
    survive "$file cut at $at" "${@:2}"
  done
  for at in 4 16 22 40 $((RANDOM % size)) $((RANDOM * RANDOM % size)); do
    cp whole "$file"
    printf '\377\377\377\177' | dd of="$file" bs=1 seek="$at" conv=notrunc status=none
    survive "$file damaged at $at" "${@:2}"
  done
  cp whole "$file"
}

cp -r "$games/starter" game
cp "$(find "$games" -name '*.ogg' | sort | head -n 1)" game/sounds/push.wav
for file in game.xml castle.png art/stone.png sounds/key.wav sounds/push.wav; do
  harm "game/$file" shot game
done

if [[ -v RAYCASTLE_TEST_DATA ]]; then
  cp -rL --no-preserve=mode "$RAYCASTLE_TEST_DATA/wolf3d/shareware" wolf
  for file in wolf/*.[wW][lL]1; do
    harm "$file" shot wolf
  done
fi
((refusals > 20)) || fail "only $refusals files were refused"
