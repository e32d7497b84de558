-- The valves in the watch room, and the two levers on the gallery.

local ORDER = "cross ring tee ring" -- as the white stones show it
local TURNS = 4

map.turned = {}

---@param sign string
---@param valve Event
function turn_valve(sign, valve)
  local keeper = valve.player
  if keeper:has("air") then
    message("The air is up. The levers are on the gallery.")
    return
  end
  table.insert(map.turned, sign)
  keeper:set("gauge", #map.turned)
  sound("valve", valve)
  if #map.turned == TURNS then
    local is_right = table.concat(map.turned, " ") == ORDER
    map.turned = {}
    keeper:set("air", is_right and 1 or 0)
    keeper:set("gauge", 0)
    sound(is_right and "pressure" or "hiss")
    message(is_right and "The needle holds. Overhead, clockwork ticks." or "The air blows off. Wrong order.")
  end
  set_tile(valve, "turning-" .. sign)
  wait(0.3)
  set_tile(valve, "valve-" .. sign)
end

-- Asks before the one thing that cannot be undone.
---@param question string
---@return boolean
local function pulls_lever(question)
  if not player():has("air") then
    say(nil, "The lever swings loose. There is no air behind it; the valves are in the watch room, below.")
    return false
  end
  return ask(nil, question, "Not yet.", "Pull the lever.") == 2
end

function choose_lamp()
  local doubt = player():has("clapper") and "It will drive Davy back into the sea for good."
    or "It will drive the thing off for good, and you will never know what it wanted."
  if pulls_lever("The lamp will see the Ardent safely by. " .. doubt) then
    cutscene(ending_lamp)
    end_story("ending-lamp")
  end
end

function choose_bell()
  if not player():has("clapper") then
    say(nil, "The bell has no clapper. Somebody has unbolted it, and it was not the sea. Elias would know.")
    jot("proof")
  elseif pulls_lever("The bell will call Davy home. The Ardent will have no light, and may well strike.") then
    cutscene(ending_bell)
    end_story("ending-bell")
  end
end
