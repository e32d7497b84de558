#!/usr/bin/env bash
# Builds the static site: build.sh PROGRAM FOLDER. Each line of games.txt is a bundled game's name,
# its title, a few words, and the options of `raycastle shot` for its picture. The editor's page
# must have been built, beside the program.
set -euo pipefail
raycastle=$1 site=$2
here=$(dirname "$0")
source=$here/../..
mkdir -p "$site"

cards() {
  while IFS='|' read -r name title about options; do
    read -ra options <<<"$options"
    "$raycastle" export "$name" -o "$site/$name.html"
    "$raycastle" shot "$name" --size 960x540 "${options[@]}" -o "$site/$name.png"
    echo "<a href=\"$name.html\"><img src=\"$name.png\" alt=\"\"><h2>$title</h2><p>$about</p></a>"
  done <"$here/games.txt"
}

"$raycastle" export wolf3d -o "$site/wolfenstein.html"
cp "$here/wolfenstein.svg" "$source/games/standard/logo.png" "$source/docs/pictures/editor.png" \
  "$(dirname "$raycastle")/editor.html" "$site"
for name in brimstone galleries moonfish lighthouse; do
  cp "$source/docs/pictures/$name.png" "$site/view-$name.png"
done
for name in brimstone moonfish lighthouse; do # too large for the editor's page to hold
  cmake -E chdir "$source/games" cmake -E tar cf "$(realpath "$site")/$name.zip" --format=zip "$name"
done
cards | sed '/<!-- games -->/{r /dev/stdin
d}' "$here/index.html" >"$site/index.html"
echo "The site is in $site"
