-- The notebook says what is to be done, and keeps the clues. It lives in `game`, so it is saved, and lasts from
-- map to map.

-- A clue is struck out once the keeper has what it `leads_to`.
local CLUES = {
  elias = {"Elias took the tower key down to the sea cave, and locked its gate behind him.", leads_to = "tower-key"},
  padlock = {"The padlock is set to the year that they lost Davy.", leads_to = "gate-open"},
  born = {"Davy was born in March 1881.", leads_to = "gate-open"},
  seventeen = {"He was lost soon after he turned seventeen.", leads_to = "gate-open"},
  no_bell = {"Tobit was out in that fog too, and heard no bell.", leads_to = "clapper"},
  proof = {"Elias is hiding something about the bell. Is there proof of it in the house?", leads_to = "page"},
  agnes_knows = {"Agnes saved the burnt page. She has always known.", leads_to = "clapper"},
  listener = {"The thing is blind, and goes to whatever it hears."},
  stones = {"The white stones show the order of the valves, from left to right, from the gallery.", leads_to = "air"},
  choice = {"The thing is Davy. The lamp will save the steamer; the bell will bring him home."},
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
---@return boolean
local function is_open(clue)
  local goal = CLUES[clue].leads_to
  return not (goal and player():has(goal))
end

---@param clue string
function jot(clue)
  if is_open(clue) and not has_noted(clue) then
    table.insert(game.noted, 1, clue)
    message("That goes in your notebook.")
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
    return "Work out the year, and open the gate on the east side."
      .. (has_noted("seventeen") and "" or " Look in Davy's room.")
      .. (has_noted("born") and "" or " Find his cross.")
  elseif has_noted("elias") then
    return "Find the padlock's number. Elias writes everything down in his office."
  end
  return "Find the keeper. There is a light in the house."
end

function read_notebook()
  local lines = {"TO DO: " .. next_task(player())}
  for _, clue in ipairs(game.noted) do
    if is_open(clue) then
      table.insert(lines, CLUES[clue][1])
    end
  end
  sound("paper")
  note(table.concat(lines, "\n\n"))
end
