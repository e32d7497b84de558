-- The cut scenes, which are all on the island. Each can be skipped, and then does the same without its waits.

local LANTERN = {x = 28.5, y = 9.5, z = 19.5}
local DOORSTEP = {x = 15.5, y = 36.4, z = 2.3}

function opening()
  sound("oars")
  camera({x = 31, y = 66, z = 0.8}, {x = 28.5, y = 9.5, z = 9})
  fade_in(2)
  camera({x = 25.5, y = 58, z = 1.1}, {x = 28.5, y = 9.5, z = 9}, 5)
  camera(player(), find("tobit"), 2)
  say("tobit", "Skarra. And this is as far as I go; somebody has to hold the boat.")
  say("tobit", "There's a lamp in the house, so Agnes is up. Take the torch, and tread softly. Don't ask me why.")
  player():give("torch")
  camera(player(), nil, 1)
end

function look_at_stones()
  camera({x = 31.5, y = 25, z = 15}, {x = 31.5, y = 37.5, z = 2})
  say(nil, "You tip the telescope down at the lawn.")
  jot("stones")
end

function ending_lamp()
  local listener = map.listener
  map.is_spellbound = true
  sound("lever")
  music("ending-lamp")
  camera({x = 27, y = 11.9, z = 18.8}, LANTERN, 1.5)
  sound("ignite")
  player():give("lamp-lit")
  find("lens"):become("lit-lens")
  wait(2.5)
  listener:place(find("post"), 300)
  camera({x = 30, y = 16.6, z = 4.5}, {x = listener.x, y = listener.y, z = 4.8})
  listener:enter("attack")
  wait(1.5)
  say(nil, "It puts up a hand against the light, like a child woken too early.")
  sound("fades")
  fade_out(0.8, "#fff4d8")
  listener:remove()
  fade_in(1.5)
  wait(1)
  spawn("beam", find("lit-lens"))
  camera({x = 30, y = 44, z = 12}, {x = 27, y = 9, z = 12})
  sound("horn")
  camera({x = 33, y = 62, z = 8}, {x = 24, y = 9, z = 10}, 7)
  fade_out(2)
end

---@return boolean
local function toll()
  sound("bell")
  return map.listener.kind ~= "davy"
end

function ending_bell()
  local davy = map.listener
  map.is_spellbound = true
  say(nil, "You bolt the clapper home, and lean on the lever.")
  sound("lever")
  music("ending-bell")
  player():give("bell-rung")
  find("bell"):enter("rocking")
  toll()
  every(4, toll)
  camera({x = 25, y = 9.6, z = 18.6}, find("bell"))
  wait(3)
  fade_out(1)
  local agnes, elias = spawn("agnes", {15.4, 36.6}, 300), spawn("elias", {13.5, 38.5}, 20)
  find("echo"):place({19.5, 37.5})
  davy:become("listener")
  davy:place({19.5, 37.5}, 180)
  camera({x = 17.2, y = 39.6, z = 2.6}, {x = 17.5, y = 37, z = 2.55})
  fade_in(1)
  find("echo"):place({15.9, 37})
  davy:walk_to(find("echo"))
  fade_out(0.6, "#406858")
  davy:become("davy")
  davy:face(agnes)
  fade_in(1.2)
  camera({x = 15.9, y = 38.9, z = 2.6}, DOORSTEP, 2)
  say("agnes", "You're late.")
  say("davy", "I couldn't hear the bell, Mam. I've been rowing and rowing.")
  elias:walk_to({14.9, 37.3})
  davy:face(elias)
  say("elias", "I slept, Davy. I sat down, and I slept.")
  say("davy", "I know, Da. You'd been up three nights. I was going to tell you off about it.")
  say("davy", "I can't stop. The tide's on the turn, and she's heavy for one.")
  camera({x = 15.6, y = 38.2, z = 2.6}, DOORSTEP, 1.5)
  elias:face(agnes)
  say("elias", "He's rowed alone long enough, Agnes.")
  say("agnes", "That's both of you, then.")
  say("elias", "Say the word and I'll stay.")
  wait(1.5)
  say("agnes", "Take your scarf.")
  sound("oars")
  fade_out(3)
end

---@param screen string
function end_story(screen)
  show(screen)
  wait()
  finish("victorious")
end
