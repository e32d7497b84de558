-- The Descent: its seals, and the platform that changes as the Tyrant does.

local PIT = {25, 14, 3, 3}
local PIT_MIDDLE = {26.5, 15.5}
local RIFT = {26.5, 4.5, z = 7}

---@param event Event
function descent_break_seal(event)
  find("seal-lightning", event):remove()
  sound("descent-quake")
  shake(2.5, 0.6)
end

function descent_raise_tyrant()
  music("battle")
  move_floor(PIT, 0, 2)
  shake(4, 0.7)
  camera({25, 20, z = 2.7}, {26.5, 15.5, z = 3.2}, 1.2)
  move_floor(PIT, 0, 0)
  local tyrant = spawn("tyrant-rising", PIT_MIDDLE, 270)
  sound("descent-quake")
  move_floor(PIT, 2.75, 1.2)
  camera({26.3, 19.5, z = 2.9}, {26.5, 15.5, z = 3.9}, 2.6)
  camera(player(), nil, 0.6)
  tyrant:become("tyrant-enthroned")
  tyrant:alert(player())
  player():give("tyrant-risen")
end

-- Leaves a case of potions at each mark that has none.
function descent_show_mercy()
  for _, mark in ipairs(find_all("mercy-mark")) do
    if #find_all("gift-of-potions", mark) == 0 then
      spawn("gift-of-potions", mark)
    end
  end
end

function descent_loose_tyrant()
  local tyrant = find("tyrant-bursting")
  shake(3)
  descent_show_mercy()
  wait_until(function() return tyrant.kind ~= "tyrant-bursting" end)
  tyrant:become("tyrant-loosed")
end

function descent_close_rift()
  shake(6)
  wait(2)
  camera({26.5, 21, z = 4}, RIFT, 1.2)
  for blast = 1, 8 do
    spawn("rift-blast", {RIFT[1] + math.random(-2, 2), RIFT[2] + 1, z = 2 + blast * 0.7})
    sound("descent-quake")
    wait(0.2)
  end
  fade_out(0.2, "#ffffff")
  find("great-rift"):remove()
  find("rift-tear"):remove()
  fade_in(1)
  wait(1)
  finish()
end
