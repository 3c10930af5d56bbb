-- Resting at a fire, and the levels that embers buy there.
local purse = require "campaign/embers"
local fires = {}

local gains = {vigour = 15, endurance = 12, strength = 0.12}
local danger = 12 -- metres, within which a foe that hunts the player forbids a rest

local function price() return 20 + 20 * var.level end

local function figures(refused)
  return {
    price = price(), refused = refused or false,
    health = 120 + var.vigour, stamina = 100 + var.endurance, damage = math.floor(100.5 + 100 * var.strength),
  }
end

local function is_hunted()
  for _, foe in ipairs(actors{foes = true, near = player, within = danger}) do
    if foe.target == player then return true end
  end
end

local function level_up()
  for widget in form("level_up", figures()) do
    if gains[widget] then
      local is_paid = purse.pay(price())
      if is_paid then
        var[widget], var.level = var[widget] + gains[widget], var.level + 1
        cue("kindle", player.position)
        save()
      end
      show("level_up", figures(not is_paid))
    end
  end
end

function fires.kindle(id)
  saved.fire = id
  checkpoint(id .. "_side")
end

local is_resting = false

local function rest(id)
  if is_resting or not player:has("free") then return end
  if is_hunted() then return announce("NOT WITH FOES NEAR", 90) end
  is_resting = true
  player:signal("rest")
  cue("kindle", id)
  fires.kindle(id)
  wait(40)
  level_up()
  respawn() -- refills the player, and brings back every foe who is not kept
end

for _, id in ipairs{"shore", "hearth", "eyrie"} do on("use", id, rest) end

return fires
