// Statements in Lua that would take for ever, or all the memory there is. They may spawn a `dummy`.
#pragma once

static const char *const hogs[] = {
    "while true do end",
    "while true do pcall(function() while true do end end) end",
    "xpcall(function() while true do end end, function() while true do end end)",
    "local x <close> = setmetatable({}, {__close = function() while true do end end})",
    "local function f() return f() end f()",
    "local s = 'x' while true do s = s .. s end",
    "local s = ('x'):rep(1e10)",
    "local s = (''):rep(1e18)",
    "local t = {} for i = 1, 1e9 do t[i] = {} end",
    "local t = {} for i = 1, 1e9 do t[i] = tostring(i) end",
    "('a'):rep(5000):find('.-.-.-.-.-b')",
    "('a'):rep(40):match(('a?'):rep(40) .. ('a'):rep(40) .. 'b')",
    "('('):rep(1e6):find('%b()')",
    "('a'):rep(1e6):find('[' .. ('b'):rep(1e6) .. 'a]*c')",
    "('a'):rep(1e6):gsub('.', ('b'):rep(1e6))",
    "table.move({}, 1, 1e15, 2)",
    "table.concat(setmetatable({}, {__index = type}), '', 1, 1e15)",
    "table.insert(setmetatable({}, {__len = function() return 1e15 end}), 1, 0)",
    "local a, b = ('x'):rep(1e6), ('x'):rep(1e6) while a == b and a <= b do end",
    "local function f(...) while true do select('#', ...) end end f(('x'):rep(20000):byte(1, "
    "-1))",
    "local t = {} setmetatable(t, {__call = t}) t()",
    "local t = {} for i = 1, 65536 do t[-i] = i end for i = 1, 1e9 do t[-i] = nil; t[-i - "
    "65536] = i end",
    "while true do spawn('dummy', {3, 2}) end",
    "for i = 1, 9000 do spawn('key', {3, 2}) end while true do player():place({3, 2}) end",
    "for i = 1, 9000 do spawn('key', {3, 1}) end while true do ray({0.5, 1.5}, 0) end",
    "while true do print('x') end",
};
