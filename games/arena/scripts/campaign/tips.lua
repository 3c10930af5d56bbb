-- Each tip is shown once, when it is first of use.
local ticks = 420
local latest

local function tip(name, text, button)
  saved.tips = saved.tips or {}
  if saved.tips[name] then return end
  saved.tips[name], latest = true, name
  show("tip", {tip = {text = tr(text), keys = button and ui["button." .. button] or ""}})
  after(ticks, function()
    if latest == name then hide("tip") end
  end)
end

for trigger, row in pairs {
  setting_out = {"Lock on to him, and then attack.", "lock"},
  barbican = {"Block his blows or roll through them. Strike as he recovers.", "block"},
  bailey = {"They hear running. Creep up behind one, and attack.", "crouch"},
  hearth_door = {"A rest refills your flasks and buys levels, but the dead rise again.", "interact"},
  long_wall = {"A shield stops arrows. Close in behind it.", "block"},
  court = {"Parry as his blow lands, and then attack to run him through.", "special"},
  cliff_foot = {"Jump to catch the painted holds.", "jump"},
  first_hold = {"Push toward the next hold, and jump.", "jump"},
} do
  on("enter", trigger, function() tip(trigger, row[1], row[2]) end)
end

on("hit", "player", function()
  if player.alive and player:stat("health") < player:max("health") / 2 then tip("flask", "Find room, and drink.", "use") end
end)

on("move", "haul", function() tip("keg", "Heave the keg at the barricade. A roll sets it down.", "light") end)
on("cue", "stoke", function() tip("fire", "Jump the fire, or roll through it.", "jump") end)

on("cue", "beaten", function()
  saved.tips = saved.tips or {}
  saved.tips.beaten = nil -- it is the only way to win, so it is said every time
  tip("beaten", "Stand before him, and finish it.", "light")
end)

on("death", "player", function() hide("tip") end)
for _, move in ipairs{"warm_hands", "heave", "felled"} do on("move", move, function() hide("tip") end) end

on("start", function()
  if saved.lost then tip("lost", "Your embers lie where you fell. Die again, and they are gone.") end
end)
