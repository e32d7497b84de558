# shellcheck shell=bash
# What the tests of installed trees share.
# shellcheck source=../cli/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../cli/common.sh"
build=$(dirname "$raycastle")
cd "$work"

# check_tree PREFIX: all is there, and the program plays, draws and exports from it.
check_tree() {
  local file
  for file in include/raycastle.h lib*/libraycastle.{a,so} lib*/pkgconfig/raycastle.pc \
    share/{raycastle/game.xsd,man/man6/raycastle.6,bash-completion/completions/raycastle} \
    share/{applications/raycastle.desktop,icons/hicolor/scalable/apps/raycastle.svg} \
    share/doc/raycastle/{copyright,docs/embedding.md,examples/bot.c}; do
    compgen -G "$1/$file" >/dev/null || fail "$1 has no $file"
  done
  "$build/raycastle" shot brimstone --size 160x100 -o built.png
  raycastle=$1/bin/raycastle
  expect 0 '' shot brimstone --size 160x100 -o installed.png
  cmp built.png installed.png || fail "$raycastle draws another picture"
  expect 0 '' check starter --play
  expect 0 '' new mine --force
  [[ ! -d $build/web ]] || expect 0 '' export mine -o mine.html
}
