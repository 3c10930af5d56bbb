-- Embers are won from the dead, dropped where the player falls, and won back by walking there.
local worth = {buried = 10, risen = 20, bowman = 25, hound = 25, captain = 150, gatebreaker = 500}
local reach = 1.3 -- metres
local purse = {}

function purse.find(count)
  var.embers = var.embers + count
  announce("{count} EMBERS", 120, {count = count})
end

function purse.pay(price)
  if var.embers < price then return false end
  var.embers = var.embers - price
  return true
end

local foothold = player.position -- so that a heap is never left halfway up a wall
every(10, function()
  if player.alive and player.grounded and not player:has("climbing") then foothold = player.position end
end)

on("death", function(dead)
  if dead ~= player then
    var.embers = var.embers + (worth[dead.character] or 0)
    return cue("embers", dead.position)
  end
  saved.lost = var.embers > 0 and {at = foothold, embers = var.embers} or nil
  saved.deaths = (saved.deaths or 0) + 1
  var.embers = 0
  music()
  save()
end)

on("start", function()
  show("purse")
  local lost = saved.lost
  if not lost then return end
  local heap = spawn("lost_embers", lost.at)
  repeat wait(6) until player.alive and distance(player, lost.at) < reach
  var.embers, saved.lost = var.embers + lost.embers, nil
  heap:remove()
  cue("embers", lost.at)
  announce("EMBERS REGAINED")
  save()
end)

return purse
