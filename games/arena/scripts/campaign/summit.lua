-- The Gatebreaker's two phases, and the beacon that ends the game.
local is_fighting = false

every(60, function() saved.seconds = (saved.seconds or 0) + 1 end)

local function offer_beacon() prompt("beacon_step", "Light the beacon", 1.8) end

on("start", function()
  if saved.gatebreaker_dead then return offer_beacon() end
  local boss = actor("gatebreaker")
  if boss then boss:brain() end -- he waits for his cue
end)

on("enter", "summit", function()
  local boss = actor("gatebreaker")
  if is_fighting or not boss then return end
  is_fighting = true
  open("summit_gate") -- its second stop is the shut one
  cue("slam", "summit_gate")
  music("sounds/battle.wav")
  if not saved.was_challenged then cutscene("challenge") end
  saved.was_challenged = true
  boss:brain("gatebreaker"):give("boss")

  wait_until(function() return boss.dead or boss:stat("health") < boss:max("health") / 2 end)
  wait_until(function() return boss.dead or boss:ask("!paired && !down && grounded") > 0 end)
  if boss.dead or player.dead then return end
  after(166, function() switch("wrath_fires", true) end)
  cutscene("wrath")
  summon("risen_guard")
end)

-- His guard goes when he does, so that nothing spoils the last blow.
on("cue", "beaten", function()
  for _, guard in ipairs(actors{id = "risen_guard"}) do guard:set("health", 0) end
end)

on("death", "gatebreaker", function()
  saved.gatebreaker_dead = true
  music()
  wait(150)
  switch("wrath_fires", false)
  close("summit_gate")
  announce("THE GATEBREAKER FALLS", 200)
  offer_beacon()
end)

on("use", "beacon_step", function()
  prompt("beacon_step", false)
  music("sounds/theme.wav")
  after(50, function()
    cue("kindle", "beacon")
    switch("beacon_fires", true)
  end)
  cutscene("kindling")
  local seconds = saved.seconds or 0
  hide("purse")
  show("reckoning", {time = ("%d:%02d"):format(seconds // 60, seconds % 60), deaths = saved.deaths or 0})
  win()
end)
