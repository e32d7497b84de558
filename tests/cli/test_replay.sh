#!/usr/bin/env bash
# `replay` says when keyframes had to correct it, and only then.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"
kept=$(dirname "$0")/../compatibility/1
cp -r "$kept/keep" "$work/keep"

sed -i 's|<counter name="bread"/>|&<counter name="unused"/>|' "$work/keep/game.xml"
expect 0 '^[0-9a-f]{16}$' replay "$work/keep" "$kept/keep.replay" --hash
[[ ! -s $work/err ]] || fail "a harmless edit gave: $(cat "$work/err")"

sed -i 's|controller="player" speed="2"|controller="player" speed="3"|' "$work/keep/game.xml"
expect 0 'warning: .* put back on course [1-9]' replay "$work/keep" "$kept/keep.replay" --hash
expect 1 'keep.replay: the replay does not win the game: .* of the map' check "$work/keep" --proof "$kept/keep.replay"
expect 1 'none.replay' check "$work/keep" --proof "$work/none.replay"
