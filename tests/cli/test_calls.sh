#!/usr/bin/env bash
# Help, wrong calls and exit statuses.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"
cd "$work"

expect 0 '^raycastle [0-9]+\.[0-9]+\.[0-9]+$' --version
for command in play lab edit export replay shot check bench new extract; do
  expect 0 "^  $command " --help
  expect 0 "^  $command " "$command" -h
  expect 2 'has no option --nonsense' "$command" starter --nonsense
  [[ ! -s out ]] || fail "$command wrote a message to standard output"
done

expect 2 'usage: raycastle check GAME' check
expect 2 'unexpected "more"' check starter more
expect 2 'check has no option --map' check starter --map 1
expect 2 '--json takes no value' check starter --json=yes
expect 2 '--mod takes DIR' check starter --mod
read -ra mods <<<"$(printf -- '--mod . %.0s' {1..33})"
expect 2 'at most 32 mods' check starter "${mods[@]}"
expect 1 '^--json: there is no such folder' check -- --json
expect 2 'shot needs -o' shot starter
expect 2 'or --for windows -o FILE.zip' export starter -o a.zip
expect 2 'needs -o FILE.zip' export starter --for windows -o a.exe
expect 2 'takes web or windows' export starter --for amiga -o a.zip
expect 2 "needs the player's own files" export wolf3d --for windows -o a.zip
expect 2 'extract needs -o' extract starter
for size in 0x10 10 10x 1.5x2 99999x1; do
  expect 2 '--size takes WxH' shot starter -o a.png --size "$size"
done
expect 2 '--skill takes N from 0 to 3' shot starter -o a.png --skill 4
expect 2 '--at takes X,Y,DEG' shot starter -o a.png --at 1,2
expect 2 'outside the map' shot starter -o a.png --at 999,2,0
expect 2 'has no map "nowhere"' shot starter -o a.png --map nowhere
expect 2 'has no map "0"' shot starter -o a.png --map 0
[[ ! -e a.png ]] || fail "a wrong call wrote a picture"

# Under the keep's bridge and on it.
for z in '' ,1.2 ,1.5; do
  expect 0 '' shot starter --map keep --at "16.5,8.5,270$z" --size 32x20 -o "at$z.png"
done
cmp -s at.png at,1.2.png || fail '--at did not take the floor below its height'
! cmp -s at.png at,1.5.png || fail '--at did not take the bridge'

expect 1 'nowhere: there is no such folder or bundled game' check nowhere
expect 1 'nowhere: there is no such folder' check starter --mod nowhere
expect 1 'nowhere/a.png: cannot write it' shot starter -o nowhere/a.png --size 8x8
expect 1 'only definitions' check wolf3d
expect 1 'no original files' extract starter -o unpacked
mkdir empty
expect 1 'empty: the folder holds neither' check empty

# A path wins over a bundled name.
mkdir starter
echo '<game/>' >starter/game.xml
expect 1 'the game has no <map>' check starter
