-- The notebook says what is to be done, and keeps the clues. It lives in `game`, so it is saved, and lasts from
-- map to map.

local CLUES = {
  elias = "Elias took the tower key down to the sea cave, and locked its gate behind him.",
  padlock = "The padlock is set to the year that they lost Davy.",
  born = "Davy was born in March 1881.",
  seventeen = "He was lost nine days after he turned seventeen.",
  no_bell = "Tobit was out in that fog too, and heard no bell.",
  agnes_knows = "Agnes saved the burnt page. She has always known.",
  listener = "The thing is blind. Shingle and gravel bring it; sand and turf are quiet. It cannot leave a bell alone.",
  stones = "The white stones on the lawn show the order of the valves, from left to right as seen from the gallery.",
  proof = "Elias is hiding something. A page has been cut from the log: is it still in the house?",
  choice = "The thing is Davy. The lamp will drive him off for good, and the bell will bring him home.",
}

game.noted = {} -- the names of clues, the latest first

---@param clue string
---@return boolean
function has_noted(clue)
  for _, name in ipairs(game.noted) do
    if name == clue then
      return true
    end
  end
  return false
end

---@param clue string
function jot(clue)
  if not has_noted(clue) then
    table.insert(game.noted, 1, clue)
    message("You make a note. {Press notebook} to read it.")
  end
end

---@param keeper Player
---@return string
local function next_task(keeper)
  if keeper:has("air") then
    return keeper:has("clapper") and "Go up to the gallery, and choose." or "Go up to the gallery, and light the lamp."
  elseif keeper:has("tower-key") then
    return "Climb the tower, and raise the air in the watch room."
  elseif keeper:has("gate-open") then
    return "Find Elias, at the far end of the sea cave."
  elseif has_noted("padlock") then
    return "Work out the year, and open the gate on the east side. Try Davy's room, and the cross on the west point."
  elseif has_noted("elias") then
    return "Find the padlock's number. Elias writes everything down in his office."
  end
  return "Find the keeper. There is a light in the house."
end

function read_notebook()
  local lines = {"TO DO: " .. next_task(player())}
  for _, clue in ipairs(game.noted) do
    table.insert(lines, CLUES[clue])
  end
  sound("paper")
  note(table.concat(lines, "\n\n"))
end
