-- The campaign: what each place in the keep does, in the order that it is met.
local fires, purse = require "campaign/fires", require "campaign/embers"
require "campaign/tips"
require "campaign/summit"
require "campaign/guide"

on("start", function(reason)
  player:take("carrying")
  if reason == "new" and not saved.has_arrived then
    saved.has_arrived = true
    cutscene("arrival")
  end
end)

-- Not sooner, so that starting a campaign by mistake does not displace a save.
on("enter", "setting_out", function()
  if not saved.fire then fires.kindle("shore") end
end)

for trigger, name in pairs {
  bailey = "THE LOWER BAILEY", cloister = "THE DROWNED CLOISTER", long_wall = "THE LONG WALL",
  powder_yard = "THE POWDER YARD",
} do
  on("enter", trigger, function()
    if not saved[trigger] then announce(name) end
    saved[trigger] = true
  end)
end

-- The key is the player's to keep only once the ambush has been survived.
on("start", function()
  if saved.has_key then switch("key", false) else player:take("postern_key") end
end)

local graves_left = 2

on("use", "key", function()
  player:give("reaching"):give("postern_key")
  switch("key", false)
  cue("pickup", "key")
  announce("POSTERN KEY", 80)
  wait(50)
  open("cloister_gate") -- its second stop is the shut one
  cue("slam", "cloister_gate")
  wait(40)
  summon("south_graves")
  summon("north_graves")
end)

on("spawn", "buried", function(body) body:signal("rise") end)

on("cleared", function(id)
  if id ~= "south_graves" and id ~= "north_graves" then return end
  graves_left = graves_left - 1
  if graves_left > 0 or player.dead then return end
  saved.has_key = true
  save()
  close("cloister_gate")
  cue("chain", "cloister_gate")
end)

on("use", "postern_lock", function()
  if not player:has("postern_key") then return say(nil, "Locked. They buried the gaoler in the cloister, keys and all.") end
  saved.postern_open = true
  player:give("reaching")
  prompt("postern_lock", false)
  cue("latch", "postern_lock")
  open("postern_door")
end)

local chests = {
  postern_chest = function() purse.find(60) end,
  eyrie_chest = function() purse.find(120) end,
  wall_chest = function()
    var.spare_flasks = var.spare_flasks + 1
    player:add("flasks", 1)
    announce("ONE MORE FLASK")
  end,
}
for id, reward in pairs(chests) do
  on("use", id, function()
    reward()
    open(id .. "/lid")
    cue("latch", id)
    cue("embers", id)
  end)
end

on("use", "stair_gate_bars", function() say(nil, "It is raised from somewhere above.") end)

on("use", "lever", function()
  saved.stairs_open = true
  prompt("stair_gate_bars", false)
  open("lever_arm")
  open("stair_gate")
  cue("chain", "lever")
  announce("THE WAY TO THE HEARTH IS OPEN")
end)

on("enter", "court", function()
  if actor("captain") then music("sounds/battle.wav") end
end)

on("death", "captain", function()
  saved.captain_dead = true
  open("court_gate")
  cue("chain", "court_gate")
  music()
  announce("THE WARDEN FALLS")
end)

on("use", "barricade", function() say(nil, "Too stout for a sword. Powder would shift it.") end)

local function lift()
  if player:has("carrying") or not player:has("free") then return false end
  player:signal("lift")
  return true
end

on("use", "kegs", lift)
on("spawn", "keg", function(keg) prompt(keg, "Lift a powder keg") end)
on("use", "keg", function(keg)
  if lift() then keg:remove() end
end)

on("cue", "powder", function(_, _, point)
  blast(point + vec(0, 0.5, 0), 4.5, {impulse = 260, speed = 0})
  if saved.breached or distance(point, "barricade") > 3.6 then return end
  saved.breached = true
  switch("barricade", false)
end)
