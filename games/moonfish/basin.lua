-- The basin's raids, the restocking of its waters, and one hint.
-- The counter `wave` alone says which raid is next, so that a defeat leads back to the same one.

---@class Party Raiders who come out of a rift together.
---@field after number Seconds since the party before, or since the siren.
---@field rift string The name of the rift's <spawn>.
---@field raiders table<string, integer> How many of each kind.

---@type {warning: string, [integer]: Party}[]
local WAVES = {
  {
    warning = "Raid! Something is coming over the west bridge.",
    {after = 12, rift = "west", raiders = {snatcher = 2}},
    {after = 12, rift = "west", raiders = {snatcher = 3}},
  },
  {
    warning = "Raid! From the north, and one of them is big.",
    {after = 10, rift = "north", raiders = {snatcher = 3}},
    {after = 10, rift = "north", raiders = {crusher = 1}},
    {after = 14, rift = "west", raiders = {snatcher = 3, crusher = 1}},
  },
  {
    warning = "Raid! From the south, over the arch, and some of them fly.",
    {after = 8, rift = "south", raiders = {gazer = 2, snatcher = 2, crusher = 1}},
    {after = 22, rift = "north", raiders = {snatcher = 3}},
    {after = 16, rift = "west", raiders = {gazer = 3, snatcher = 2}},
  },
  {
    warning = "Raid! Over all the bridges.",
    {after = 8, rift = "south", raiders = {snatcher = 3, crusher = 2}},
    {after = 2, rift = "west", raiders = {snatcher = 3}},
    {after = 20, rift = "north", raiders = {gazer = 3, crusher = 1}},
    {after = 25, rift = "west", raiders = {snatcher = 4, gazer = 2, crusher = 1}},
  },
  {
    warning = "The last raid! The ground is shaking.",
    {after = 10, rift = "west", raiders = {snatcher = 4, gazer = 2, crusher = 2}},
    {after = 26, rift = "north", raiders = {snatcher = 4, gazer = 3, crusher = 1}},
    {after = 20, rift = "south", raiders = {devourer = 1, snatcher = 3}},
  },
}

---Every so many seconds a fish comes to each of its homes, until the basin has the most that it holds.
---@type {kind: string, every: number, most: integer, homes: number[][]}[]
local STOCKS = {
  {kind = "basin-sprat", every = 12, most = 12, homes = {{23.5, 42.5}, {28.5, 42.5}}},
  {kind = "basin-perch", every = 15, most = 20, homes = {{18.5, 30.5}, {35.5, 35.5}, {29.5, 25.5}}},
  {kind = "basin-puffer", every = 20, most = 4, homes = {{24.5, 49.5}}},
  {kind = "basin-eel", every = 30, most = 7, homes = {{37.5, 17.5}, {42.5, 39.5}}},
  {kind = "basin-angler", every = 30, most = 5, homes = {{45.5, 48.5}}},
  {kind = "basin-sailfin", every = 45, most = 3, homes = {{48.5, 46.5}}},
  {kind = "basin-moonfish", every = 300, most = 1, homes = {{57.5, 43.5}}},
}

---@param party Party
local function send(party)
  local rift = find(party.rift)
  for kind, count in pairs(party.raiders) do
    for _ = 1, count do
      local raider = spawn(kind, rift)
      if raider then
        raider:alert(player())
      end
    end
  end
  sound("rift")
end

---Sounds the siren and sends the next wave. Until its last party is out, `incoming` keeps the raid from ending.
function raid()
  local marine = player()
  local wave = WAVES[marine:count("wave")]
  marine:set("raid", 1)
  marine:set("incoming", 1)
  music("raid")
  sound("siren")
  message(wave.warning)
  for _, party in ipairs(wave) do
    wait(party.after)
    send(party)
  end
  marine:set("incoming", 0)
end

---After a raid has been beaten: there is another, or the way home is open.
function next_wave()
  local marine = player()
  if marine:count("wave") < #WAVES then
    marine:give("wave")
  else
    marine:give("past-5")
    show("ending")
  end
end

---Starts a timer for each kind of fish.
function stock_the_waters()
  for _, stock in ipairs(STOCKS) do
    every(stock.every, function()
      for _, home in ipairs(stock.homes) do
        if #find_all(stock.kind) < stock.most then
          spawn(stock.kind, home)
        end
      end
    end)
  end
end

---Tells a marine who has fallen in how to get out.
---@return boolean again
function hint_at_the_way_out()
  local is_wading = player().z < -0.9
  if is_wading then
    message("{Press jump} to leap out of the water, onto a bank.")
  end
  return not is_wading
end
