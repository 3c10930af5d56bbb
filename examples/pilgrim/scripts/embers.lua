-- Embers are won from the dead, dropped where the pilgrim falls, and spent at fires.
local worth = {hollow = 15, gatekeeper = 100}

on("start", function()
  show("purse")
  local lost = saved.lost
  if lost and lost.scene == scene then prompt(spawn("lost_embers", lost.at), "Take back") end
end)

on("death", function(dead)
  if dead ~= player then
    var.embers = var.embers + (worth[dead.character] or 0)
    return
  end
  saved.lost = var.embers > 0 and {scene = scene, at = player.position, embers = var.embers} or nil
  var.embers = 0
  save()
end)

on("use", "lost_embers", function(heap)
  var.embers, saved.lost = var.embers + saved.lost.embers, nil
  heap:remove()
  cue("pickup")
  announce("EMBERS REGAINED")
end)

function pay(price)
  if var.embers < price then return false end
  var.embers = var.embers - price
  return true
end

local gains = {vigour = 15, strength = 3}

function rest(spot)
  checkpoint(spot)
  saved.level = saved.level or 1
  local function values() return {level = saved.level, price = 10 + 10 * saved.level} end
  for widget in form("level_up", values()) do
    if gains[widget] and pay(values().price) then
      var[widget], saved.level = var[widget] + gains[widget], saved.level + 1
      player:fill("health")
      show("level_up", values())
      save()
    end
  end
  respawn() -- refills the flasks, and brings back all who are not kept
end
