#!/usr/bin/env bash
# An installed tree, after it has been moved: the program, its help, and programs built on it.
source_folder=$(realpath "$(dirname "$0")/../..")
# shellcheck source=installed.sh
source "$(dirname "$0")/installed.sh"

cmake --install "$build" --prefix "$work/first" >/dev/null
prefix=$work/moved
mv first "$prefix"
check_tree "$prefix"
# Only where a path begins: ../src/ and share/raycastle/ do not name a checkout at /src or /raycastle.
begins='((?<![\w.}~])|(?<=-[IL]))'
! grep -rIlP "$begins(\\Q$work\\E|\\Q$source_folder/\\E)" "$prefix" || fail "these files hold a path"

# It takes its games from its own tree, also when it is reached by a link.
cp -r mine "$prefix/share/raycastle/games/added"
ln -s "$raycastle" link
raycastle=$work/link expect 0 '' check added
xmllint --noout --quiet --schema "$prefix/share/raycastle/game.xsd" mine/game.xml

# ---- The manual page and completion ----

page=$(tr -d '\134' <"$prefix/share/man/man6/raycastle.6")
for word in $("$raycastle" --help | awk '/^  [-a-z]/ { print $1 }'); do
  [[ $page == *"fB${word}fR"* ]] || fail "the manual page has no entry for $word"
done

# completes WANTED WORD...
completes() {
  local COMP_WORDS=("$raycastle" "${@:2}") COMP_CWORD=$(($# - 1)) COMPREPLY
  _raycastle "$raycastle" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
  [[ ${COMPREPLY[*]} == "$1" ]] || fail "${*:2} completes to '${COMPREPLY[*]}', not '$1'"
}
# shellcheck source=../../packaging/completion.sh
source "$prefix/share/bash-completion/completions/raycastle"
completes 'export extract' ex
completes starter check sta
completes --play check starter --pl
completes '' shot starter --pl
completes textured bench starter --look t
completes mine play starter --mod mi

# ---- The library ----

examples=$prefix/share/doc/raycastle/examples
read -ra sanitizers <<<"${SANITIZERS-}"
PKG_CONFIG_PATH=$(echo "$prefix"/lib*/pkgconfig)
export PKG_CONFIG_PATH
libraries=$(pkg-config --variable=libdir raycastle)
games=$(pkg-config --variable=gamesdir raycastle)
read -ra shared < <(pkg-config --cflags --libs raycastle)
read -ra static < <(pkg-config --cflags --libs --static raycastle)
[[ $("$raycastle" --version) == *" $(pkg-config --modversion raycastle)" ]] || fail "the versions differ"

cc "${sanitizers[@]}" -o bot "$examples/bot.c" "${shared[@]}" -Wl,-rpath,"$libraries"
raycastle=./bot expect 0 '^and again' "$games" starter
mv out shared.txt
cc "${sanitizers[@]}" -o bot "$examples/bot.c" "${static[@]/#-lraycastle/-l:libraycastle.a}"
raycastle=./bot expect 0 '' "$games" starter
cmp out shared.txt || fail "the static library plays otherwise"

cmake -S "$examples" -B examples -DCMAKE_PREFIX_PATH="$prefix" -DCMAKE_C_FLAGS="${SANITIZERS-}" >/dev/null
cmake --build examples --target picture >/dev/null
raycastle=examples/picture expect 0 '' yard.ppm

cmake -S "$source_folder/tests/packaging/user" -B user -DCMAKE_PREFIX_PATH="$prefix" \
  -DCMAKE_CXX_FLAGS="${SANITIZERS-}" >/dev/null
cmake --build user >/dev/null
raycastle=user/user expect 0 '^Starter 3$'
