-- All that could differ between machines goes into `game`, and so into the hash.
game.sums = {}

local function mix(x)
  local bag = {}
  for i = 1, 30 do
    bag[("%.17g"):format(math.sin(x * i) ^ 2 * math.exp(i / 7))] = math.log(i + x) / math.atan(i, x)
    bag[i * 7 % 31 + x] = math.sqrt(i) % 0.3 + math.tan(x + i) + math.acos(1 / i) + math.log(i, 10)
  end
  local list = {}
  for key, value in pairs(bag) do
    list[#list + 1] = {key = tostring(key), rank = math.floor(value) % 3}
  end
  for i = 1, 140 do -- enough for Lua's sort to choose its pivots at random
    list[#list + 1] = {key = tostring(i / 3), rank = i * i % 5}
  end
  table.sort(list, function(a, b) return a.rank < b.rank end)
  local sum = 0
  for i, entry in ipairs(list) do
    sum = (sum * 31 + i * tonumber(entry.key)) % 1e9
  end
  return ("%a %s %s %s"):format(sum, 0 / 0, tostring({}), "é" < "z")
end

function start()
  every(0.5, function()
    game.sums[#game.sums % 20 + 1] = mix(player().x + math.random())
  end)
  after(2, function()
    local hoard = {}
    for i = 1, 1e9 do -- it is stopped at the same point everywhere
      hoard[i] = {i}
      game.reached = #hoard
    end
  end)
end

function drift(self)
  self:walk_to({math.random(1, 5) + 0.5, math.random(1, 3) + 0.5})
  self.data.away = distance(self, player()) ^ 1.5
  wait(self.data.away % 1)
end
