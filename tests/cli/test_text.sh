#!/usr/bin/env bash
# What check says of text and of a font's further glyphs, and what a page pays for its glyphs.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"
mkdir "$work/game"
cd "$work"
convert -size 4x3 xc:white -bordercolor red -border 1 game/map.png
convert -size 128x168 xc:white game/font.png
convert -size 16x12 xc:white game/two.png

# Each argument is a line, from line 2 on.
write_game() {
  printf '%s\n' '<game title="Text">' "$@" '<tile name="wall" color="#f00" wall="#888"/>
    <tile name="floor" color="#fff"/><actor name="hero" controller="player"/>
    <map name="a" image="map.png"><spawn actor="hero" at="2.5,2.5"/></map></game>' >game/game.xml
}

# shellcheck disable=SC1112 # the curly quotes are what is tested
write_game '<screen name="a" title="It’s “locked” – wait… œ € Zażółć Найди ключ Ελληνικά 体力 한국어"><heading/></screen>'
expect 0 '0 errors, 0 warnings' check game

write_game '<screen name="a">' '<text text="Well done 😀"/></screen>'
expect 0 'game.xml:3:.*U\+1F600.* cannot be drawn' check game
write_game '<screen name="a" title="שלום"><heading/></screen>' '<screen name="b" title="नमस्ते"><heading/></screen>'
expect 0 'game.xml:2:.*right to left' check game
expect 0 'game.xml:3:.*joins its letters' check game
expect 0 '2 warnings' check game

printf 'Ключ\n\nمفتاح\n\x93quoted\x94\n' >game/story.txt
write_game '<screen name="a" kind="article" text="story.txt"/>'
expect 0 'story.txt:3:.*right to left' check game
expect 0 'story.txt:4:.*save the file as UTF-8' check game

# A glyph counts only in the font that has it.
with_glyphs() {
  write_game "<font name='own' file='font.png'><glyphs file='two.png' $1/></font>" \
    "<screen name='a' font='own'><text text='😀'/>" "${2-}</screen>"
}
with_glyphs 'characters="🗝 😀"'
expect 0 '0 errors, 0 warnings' check game
with_glyphs 'characters="🗝 😀"' '<text font="standard" text="😀"/>'
expect 0 'game.xml:4:.*cannot be drawn' check game
with_glyphs 'characters="ж😀я"'
expect 1 "game.xml:2:.*more characters than the image's 2 cells" check game
with_glyphs 'characters="😀😀"'
expect 1 'game.xml:2:.*two glyphs for 😀' check game
with_glyphs 'characters="z&#x307;"'
expect 1 'game.xml:2:.*accent apart' check game
with_glyphs 'characters="😀" width="5"'
expect 1 'game.xml:2:.*does not divide into cells of 5x12' check game

# The page's module is built only with the page.
web=$(dirname "$raycastle")/web
[[ -f $web/raycastle.wasm ]] || exit 77

as_in_a_page() {
  gzip -9 <"$1" | base64 -w 120 | wc -c
}

write_game
expect 0 '' export game -o latin.html
expect 0 '' export game -o latin.pack
rest=$(($(as_in_a_page latin.pack) + $(as_in_a_page "$web/raycastle.wasm") + $(wc -c <"$web/page.html")))
glyphs=$(($(wc -c <latin.html) - rest))
echo "glyphs and notices take $glyphs bytes of a Latin game's page"
((glyphs > 20000 && glyphs < 70000)) || fail "they should leave room for their code within 100 KB"
grep -q 'Bitstream' latin.html || fail "the page lacks the notice of its letters"
! grep -q 'Apache License' latin.html || fail "the page has a notice that it does not need"

write_game '<screen name="a" title="体力"/>'
expect 0 '' export game -o japanese.html
grep -q 'Apache License' japanese.html || fail "the page lacks the notice of its ideographs"
(($(wc -c <japanese.html) < $(wc -c <latin.html) + 15000)) || fail "the page has unused ideographs"
