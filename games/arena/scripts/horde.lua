-- Three waves. The garrison is made up to strength before each.
local garrison = 80
local waves = {
  {title = "THE FIRST WAVE", north = {thrall = 150}, west = {}},
  {title = "THE SECOND WAVE", north = {thrall = 150}, west = {war_hound = 16}},
  {title = "THE LAST WAVE", north = {thrall = 150, siege_brute = 3}, west = {thrall = 40}},
}

local function count_heads()
  var.foes, var.friends = #actors{foes = true}, #actors{character = "levy"}
end

local function send(wave)
  for _, region in ipairs{"north", "west"} do
    for _, character in ipairs{"thrall", "war_hound", "siege_brute"} do
      if wave[region][character] then summon(region, {character = character, count = wave[region][character]}) end
    end
  end
end

on("spawn", "thrall", function(body) body:signal("rise") end)

on("death", function(dead, killer)
  if killer ~= player or dead.team == player.team then return end
  var.kills = var.kills + 1
  if player.alive then player:add("health", 5) end
end)

on("start", function()
  show("muster")
  every(30, count_heads)
  for number, wave in ipairs(waves) do
    var.wave = number
    announce(wave.title)
    local lost = garrison - #actors{character = "levy"}
    if lost > 0 then summon("reserves", {count = lost}) end
    wait(number == 1 and 60 or 240)
    send(wave)
    repeat wait(60) until var.foes == 0
    player:add("flasks", 1)
  end
  win()
end)
