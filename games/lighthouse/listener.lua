-- The listener is blind. It walks to where it last heard something, waits there, and goes back to its post.
-- Each map that it haunts has three marks: its "post", the "echo" that it makes for, and where its catch will "wake".

local PATIENCE = 5 -- seconds that it waits
local TOLLS = 12 -- of the buoy, once it has been rocked

map.heard_at = -PATIENCE
map.is_spellbound = false

---@param self Actor
local function calm(self)
  if self.kind ~= "listener" then
    self:become("listener")
  end
end

-- Its controller. It follows the echo wherever that is put, even in the middle of a walk.
---@param self Actor
function hunt(self)
  local echo = find("echo")
  if distance(self, echo) > 1 then
    self:walk_to(echo)
    map.heard_at = time()
  elseif not map.is_spellbound and time() > map.heard_at + PATIENCE then
    echo:place(find("post"))
    calm(self)
  end
end

---@param self Actor
---@param source Actor
function hear(self, source)
  if map.is_spellbound then
    return
  end
  if self.kind == "listener" then
    self:become("hurrying-listener")
    sound("hears", self)
    message("It has heard you, and is coming to that spot. Creep away.")
  end
  map.heard_at = time()
  find("echo"):place(source)
end

---@return boolean
function is_dangerous()
  return not map.is_spellbound
end

-- Being caught costs nothing but the way back.
---@param self Actor
---@param keeper Player
function catch(self, keeper)
  map.is_spellbound = true
  cutscene(function()
    find("echo"):place(self)
    calm(self)
    wait()
    self:face(keeper)
    self:enter("attack")
    sound("grabs")
    shake(1.2)
    camera(keeper, {x = self.x, y = self.y, z = self.z + 0.75}, 0.3)
    wait(0.6)
    fade_out(0.6, "#04140e")
    say(nil, "Cold fingers go over your face, feature by feature. You are not who it hoped for.")
    say(nil, "You come round some way off, soaked to the skin.")
    find("echo"):place(find("post"))
    self:place(find("post"))
    keeper:place(find("wake"), find("wake").angle)
    camera(keeper)
    fade_in(1.5)
  end)
  map.is_spellbound = false
  jot("listener")
end

-- While the buoy tolls, the listener stands before it and notices nothing else.
---@param buoy Actor
function rock_buoy(buoy)
  map.is_spellbound = true
  find("echo"):place(find("shore"))
  calm(map.listener)
  buoy:enter("rocking")
  message("The buoy begins to toll. Across the cave, something lifts its head.")
  for _ = 1, TOLLS do
    sound("buoy", buoy)
    wait(2.5)
  end
  buoy:enter("stand")
  message("The buoy is still again.")
  map.is_spellbound = false
end

function first_sight()
  camera({x = 27.4, y = 10.8, z = 0.7}, {x = map.listener.x, y = map.listener.y, z = 0.65}, 4)
  say(nil, "Something stands in the only way through, with its head on one side. Beyond it, a lantern is burning.")
  message("{Hold crouch} to creep without a sound.")
end

-- Once the keeper has the key, the listener leaves the cave and waits under the tower.
function leave_cave()
  map.listener:remove()
end

function haunt_island()
  local listener, steamer = spawn("listener", find("post"), 270), spawn("steamer", {2.5, 2.5})
  music("unease")
  cutscene(function()
    camera({x = 16, y = 21, z = 5}, steamer)
    sound("horn")
    fade_in(1)
    say(nil, "The Ardent, early, and heading for the reef.")
    camera({x = 27.6, y = 17.8, z = 4.6}, {x = listener.x, y = listener.y, z = 4.8}, 3)
    say(nil, "And something has come up out of the sea ahead of you.")
    message("Gravel and flagstones carry. Keep to the grass, or {hold crouch}.")
  end)
end
