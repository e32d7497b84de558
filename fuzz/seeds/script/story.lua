local NAMES = {"one", "two", "three"}
game.count = 0
map.seen = {}

function start(event)
  local list = {3, 1.5, 2}
  table.sort(list)
  every(0.1, function()
    game.count = game.count + 1
    map.seen[NAMES[math.random(#NAMES)]] = list
  end)
  wait(0.2)
  for name, kept in pairs(map.seen) do
    print(name:upper():gsub("O", "0"), #kept)
  end
  if ask("cat", "Which?", "This", false, "That") == 1 then
    message(keypad(2) or "none")
  end
  talk("chat", find("cat"))
  event.player:give("score", 2 ^ 3 // 1)
end

function scene()
  camera({4.5, 3.5}, player(), 0.3)
  shake(0.3)
  set_light("lamp", 0.5)
  move_floor({3, 3}, 0.2)
  say(nil, "So.")
  fade_in(0.2)
end

function swallow(event)
  event.player:heal(5)
  wait_until(function() return game.count % 3 == 0 end)
  spawn("cat", event)
end

function prowl(self)
  self.data.steps = (self.data.steps or 0) + 1
  self:walk_to({math.random(1, 4) + 0.5, 3.5})
  self:behave("chase")
end

function purr(self)
  sound("click", self)
end
