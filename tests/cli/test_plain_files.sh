#!/usr/bin/env bash
# Follows docs/plain-files.md in an empty folder, and checks the game at the end of each step.
#
# On that page an xml block goes into game.xml, or into the file that it names; a diff block changes
# game.xml; an sh or console block is run; and a picture with a title is that map, 16 times as large.
# With REMAKE_PICTURES=1, each "shot" comment also draws its picture again.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"
docs=$(realpath "$(dirname "$0")/../../docs")
cd "$work"
shopt -u patsub_replacement 2>/dev/null || true

replace() {
  local xml
  xml=$(cat mygame/game.xml)
  [[ $xml == *"$1"* ]] || fail "game.xml has no $1"
  printf '%s\n' "${xml/"$1"/"$2"}" >mygame/game.xml
}

run_commands() {
  local words
  while read -ra words; do
    # There is no window here, so the same call draws a picture instead.
    [[ ${words[1]} != play ]] || words=(raycastle shot "${words[@]:2}" -o view.png --size 32x20)
    expect 0 '' "${words[@]:1}"
  done <block
}

compare_output() {
  local words line
  read -ra words <block
  "$raycastle" "${words[@]:2}" >out 2>&1 || true
  while read -r line; do
    grep -qxF -- "$line" out || fail "${words[*]} did not print '$line' but: $(cat out)"
  done < <(tail -n +2 block)
}

follow_block() {
  case $1 in
  xml) replace '</game>' "$(cat block)"$'\n</game>' ;;
  xml\ *) cp block "mygame/${1#xml }" ;;
  diff) replace "$(sed -n 's/^-//p' block)" "$(sed -n 's/^+//p' block)" ;;
  sh) run_commands ;;
  console) compare_output ;;
  *) fail "a block of the unknown kind '$1'" ;;
  esac
}

take_shot() {
  expect 0 '' shot mygame --size 480x270 -o view.png "${@:2}"
  [[ ! -v REMAKE_PICTURES ]] || convert view.png +dither -colors 128 -strip \
    -define png:exclude-chunks=date,time "$docs/pictures/$1"
}

steps=0 kind=
end_step() {
  [[ ! -d mygame ]] || {
    expect 0 '0 errors, 0 warnings' check mygame
    xmllint --noout --quiet --schema mygame/game.xsd mygame/game.xml
    steps=$((steps + 1))
  }
}

picture='^!\[.*\]\(([^ ]*)( "(.*)")?\)$'
while IFS= read -r -u 3 line; do
  if [[ $kind && $line == '```' ]]; then
    follow_block "$kind"
    kind=
  elif [[ $kind ]]; then
    printf '%s\n' "$line" >>block
  elif [[ $line == '```'* ]]; then
    kind=${line:3}
    : >block
  elif [[ $line =~ $picture ]]; then
    [[ -f $docs/${BASH_REMATCH[1]} ]] || fail "there is no ${BASH_REMATCH[1]}"
    [[ -z ${BASH_REMATCH[3]} ]] || convert "$docs/${BASH_REMATCH[1]}" -sample 6.25% "mygame/${BASH_REMATCH[3]}"
  elif [[ $line == '<!-- shot '* ]]; then
    read -ra words <<<"${line:10:-4}"
    take_shot "${words[@]}"
  elif [[ $line == '## '* ]]; then
    end_step
  fi
done 3<"$docs/plain-files.md"
end_step
((steps == $(grep -c '^## ' "$docs/plain-files.md"))) || fail "only $steps steps were checked"
