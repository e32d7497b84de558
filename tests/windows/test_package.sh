#!/usr/bin/env bash
# What is in the zip, and in an export for Windows.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"

headers() { x86_64-w64-mingw32-objdump -p "$1"; }
has() { grep -qE -- "$1" "$2" || fail "nothing matches '$1' in $2"; }

# check_program FILE SUBSYSTEM TITLE
check_program() {
  local own='advapi32|comdlg32|gdi32|imm32|kernel32|msvcrt|ole32|oleaut32|setupapi|shell32|user32|version|winmm'
  headers "$1" >headers.txt
  has "^Subsystem.*$2" headers.txt
  has 'DLL Name: KERNEL32' headers.txt
  ! grep 'DLL Name' headers.txt | grep -viE " ($own).dll" || fail "$1 needs a DLL that Windows lacks"
  wrestool -x -t group_icon "$1" -o icon.ico
  [[ $(identify -format '%w ' icon.ico) == '16 24 32 48 64 256 ' ]] || fail "$1 lacks an icon"
  wrestool -x -R -t 24 "$1" >manifest.xml
  [[ $(xmllint --xpath 'string(//*[local-name()="dpiAwareness"])' manifest.xml) == PerMonitorV2 ]] ||
    fail "$1 would be blurred on a dense screen"
  wrestool -x -R -t version "$1" | iconv -c -f utf-16le | tr -s '\0' ' ' >version.txt
  grep -qaF "ProductName $3 " version.txt || fail "$1 is not called $3"
  grep -qaF "ProductVersion $("$linux" --version | cut -d ' ' -f 2)" version.txt || fail "$1 has no version"
}

top='Загрузки/ray castle'
mkdir -p "$top"
unzip -q "$package.zip" -d "$top"
check_program "$top/raycastle.exe" CUI raycastle
check_program "$top/Play raycastle.exe" GUI raycastle
for library in SDL Lua Expat libspng zlib minizip Zstandard cJSON utf8proc libogg libvorbis Fonts MinGW; do
  has "^==== $library" "$top/notices.txt"
done

# Exported games go without the editor.
grep -qaF 'Name your game' "$top/raycastle.exe" || fail "the program has no editor"
! grep -qaF 'Name your game' "$top/windows/game.bin" || fail "exported games carry the editor"

# Wine would hide a spill to a stack that is not aligned for it.
x86_64-w64-mingw32-objdump -d "$top/raycastle.exe" | grep ymm >avx.txt
has 'vmovdqu.*\(%rsp\)' avx.txt
! grep -E 'vmov(dqa|aps|apd) .*\(' avx.txt || fail "an AVX register is moved as if aligned"

# Wherever it is unpacked, it makes the same files as on Linux.
exports_alike() {
  wine "$top/raycastle.exe" export "$1" "${@:3}" -o "windows.$2"
  "$linux" export "$1" "${@:3}" -o "linux.$2"
  cmp "windows.$2" "linux.$2" || fail "the export of $1 differs"
}
exports_alike starter html
exports_alike starter pack
"$linux" new mine >/dev/null
convert -size 30x10 xc:red -fill lime -draw 'rectangle 10,0 19,9' mine/cover.png
sed -i 's|title="mine"|title="Страж: \&quot;体力\&quot; 𝄞?" picture="cover.png"|' mine/game.xml
exports_alike mine zip --for windows

unzip -q linux.zip -d game
[[ $(ls game) == $'notices.txt\nСтраж 体力 𝄞.exe' ]] || fail "the export holds $(ls game)"
check_program game/*.exe GUI 'Страж: "体力" 𝄞?'
[[ $(convert 'icon.ico[2]' -format '%k %[hex:p{0,0}]' info:) == '1 00FF00FF' ]] ||
  fail "the icon is not the middle of the game's picture"
cmp game/notices.txt "$top/notices.txt"

# name_for TITLE NAME
name_for() {
  sed -i "s|title=\"[^\"]*\" picture|title=\"$1\" picture|" mine/game.xml
  "$linux" export mine --for windows -o named.zip
  [[ $(unzip -Z1 named.zip | head -n 1) == "$2" ]] || fail "$1 became $(unzip -Z1 named.zip)"
}
name_for 'Con' 'Play Con.exe'
name_for '../..' 'Play.exe'
name_for 'To be continued...' 'To be continued.exe'
