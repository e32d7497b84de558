#!/usr/bin/env bash
# What is recorded on Linux ends in the same state on Windows.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"

cp -r "$tests/web/range" scripted
cp "$tests/web/scripted.lua" scripted/logic.lua
sed -i 's|</map>|<spawn actor="drifter" at="3.5,2.5"/><trigger on="start"><run lua="start()"/></trigger>&\
<script file="logic.lua"/><actor name="drifter" controller="lua:drift" speed="2"/>|' scripted/game.xml

for game in starter brimstone moonfish "$build/town" scripted; do
  "$linux" export "$game" -o game.pack
  for seed in 0 1; do
    "$build/runner" record game.pack $seed game.replay
    "$linux" replay "$game" game.replay --hash >linux.txt 2>linux-errors.txt || true
    "$raycastle" replay "$game" game.replay --hash >windows.txt 2>windows-errors.txt || true
    grep -qE '^[0-9a-f]{16}$' linux.txt || fail "$game has no hash: $(cat linux-errors.txt)"
    diff linux.txt windows.txt || fail "$game ends otherwise"
    diff linux-errors.txt windows-errors.txt || fail "$game plays otherwise"
  done
done

# Each C library prints and reads numbers in a way of its own.
cat >scripted/logic.lua <<'LUA'
local numbers = {0, -0.0, 1, 0.1, 0.5, 2.5, -1/3, 255.999, 1e15, 1e-5, 123456789.125, 1e100, 5e-324, 3e-310,
  1.7976931348623157e308, 1/0, -1/0, 0/0}
for _, form in ipairs{"%a", "%A", "%q", "%s", "%e", "%.0e", "%#.0e", "%E", "%f", "%.0f", "%#.0f", "%.40f",
  "%010.2f", "%+f", "% f", "%-9.1f|", "%g", "%#g", "%G", "%.17g", "%.0g", "%012g"} do
  local line = {}
  for i, number in ipairs(numbers) do line[i] = form:format(number * 1.0):sub(1, 60) end
  print(form, table.concat(line, " "))
end
print(("%5d %-5d| %05d %+d %.3d %x %#X %#o %c %5.2s %i"):format(1, 2, -3, 4, 5, -1, 255, 8, 65, "abc", math.mininteger))
for _, text in ipairs{"0x.8p1", "0x1p-1074", "1e-400", "1e400", "2.2250738585072011e-308", "9007199254740993", "1e", "inf"} do
  print(text, tonumber(text))
end
print(5.5 % -2, -1e308 % 3, 1e308 // 0.3, math.fmod(-7, 2.5), math.sqrt(2), math.sqrt(-1), math.ceil(-0.5), ("é"):upper())
print(math.log(8, 2), math.log(10, 2))
function start() end
function drift() end
LUA
"$linux" check scripted >linux.txt 2>&1
"$raycastle" check scripted >windows.txt 2>&1 || true
grep -q '0x1.999999999999ap-4' linux.txt || fail "the script printed nothing: $(cat linux.txt)"
diff linux.txt windows.txt || fail "numbers are written otherwise"
