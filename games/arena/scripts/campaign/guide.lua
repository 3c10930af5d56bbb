-- Leads a bot through the keep. Its next leg follows from what has been done, so a death loses no thread.
if not bot or #answers > 0 then return end

local function is_on_the_cliff()
  local at = player.position
  return at.y < 11.9 and at.z > 44.8 and (at.x > 20.5 or player:has("climbing"))
end

local function leg()
  if saved.gatebreaker_dead then return "to_the_beacon" end
  if saved.fire == "eyrie" then return "to_the_summit" end
  if saved.breached then
    return player.position.y > 11.9 and "to_the_eyrie" or is_on_the_cliff() and "up_the_cliff" or "to_the_cliff"
  end
  local is_spent = saved.stairs_open and var.embers > 150 and not player:has("carrying")
  if saved.fire ~= "hearth" or is_spent and player.position.x < 8 then return "to_the_hearth" end
  if saved.captain_dead then return "to_the_kegs" end
  if saved.stairs_open then return "to_the_court" end
  if saved.postern_open then return "to_the_lever" end
  if saved.has_key then return "to_the_postern" end
  return player:has("postern_key") and "among_the_graves" or "to_the_key"
end

local current

every(10, function()
  if player.dead then return false end
  local wanted = leg()
  if wanted == current and player:ask("mind.route") > 0 then return end
  if wanted == "up_the_cliff" or current == "up_the_cliff" then player:brain(wanted == "up_the_cliff" and "cragsman" or "wayfarer") end
  current = wanted
  player:route(wanted)
end)

-- It offers for more levels than it can afford.
on("move", "warm_hands", function()
  for level = var.level, var.level + 8 do table.insert(answers, level % 2 == 0 and "vigour" or "strength") end
end)
