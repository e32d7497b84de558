-- A game's scripts define globals for its XML, and `raycastle check` finds the misspelt ones.
std = "lua54"
global = false
max_line_length = 120
