-- Crates and kegs: lifting, throwing and blowing up. A keg is any prop whose id ends in "keg" or "keg N".
local loads = {}
local spent = {}

function is_keg(id) return id:find("keg[ _%d]*$") ~= nil end

local function put_down(speed)
  local id = throw(speed, speed and 2.2)
  player:take("laden")
  if id and not spent[id] then prompt(id, "Lift", 1.9) end
  return id
end

function explode(keg)
  if spent[keg] then return end
  spent[keg] = true
  if carried() == keg then put_down() end
  local at = node(keg).position + vec(0, 0.45, 0)
  switch(keg, false)
  wait(1) -- until it is gone, it would shield everything from its own blast
  local health = player:stat("health")
  blast(at, 5, {impulse = 260, speed = 9, damage = 110, signal = "blasted", cue = "blast"})
  player:set("health", health - 0.3 * (health - player:stat("health"))) -- powder is kinder to its user
  for _, id in ipairs(loads) do
    if is_keg(id) and distance(id, at) < 3.2 then after(9, function() explode(id) end) end
  end
  shake_masonry(at)
end

-- A thrown keg goes off at whatever first checks its flight.
local function follow_flight(keg)
  wait(3)
  local before, pace = node(keg).position, 0
  repeat
    wait(1)
    local at, fastest = node(keg).position, pace
    pace, before = distance(at, before), at
  until spent[keg] or pace <= 0.8 * fastest
  explode(keg)
end

for _, id in ipairs(props()) do
  table.insert(loads, id)
  prompt(id, "Lift", 1.9)
  on("use", id, function()
    if carried() then return put_down() end
    carry(id, vec(0, 0.95, 1.35))
    player:give("laden")
    prompt(id, "Drop", 1.9)
  end)
  on("wall", id, function(striker) -- his own sword only knocks a keg about
    if is_keg(id) and striker ~= player then explode(id) end
  end)
end

on("move", "heave", function()
  local id = put_down(13)
  if id and is_keg(id) then follow_flight(id) end
end)

-- A wall may have knocked it out of his hands.
local held
on("tick", function()
  if held and not carried() then
    player:take("laden")
    prompt(held, "Lift", 1.9)
  end
  held = carried()
end)
