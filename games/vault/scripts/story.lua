-- The way through: fonts, gates, the crypt's ambush, the king, and the crown.
local function raise(gate)
  cue("gate", gate)
  open(gate)
end

local function drop(gate)
  cue("gate", gate)
  move(gate, {by = {0, -3.2, 0}, ticks = 14})
end

local function hint(text)
  local words = tr(text)
  show("hint", {hint = words})
  after(420, function() if ui.hint == words then hide("hint") end end)
end

local function once(trigger, run)
  local is_done = false
  on("enter", trigger, function()
    if is_done then return end
    is_done = true
    run()
  end)
end

on("start", function(reason, font)
  hide("tally")
  if reason == "respawn" then -- or each try would be poorer than the last
    player:set("flasks", math.max(player:stat("flasks"), 2))
    player:set("bolts", math.max(player:stat("bolts"), 6))
  end
  if bot then player:route(font and font:match("^%a+") or "landing") end
  every(60, function() var.seconds = var.seconds + 1 end)
end)

for _, room in ipairs{"store", "gauntlet", "crypt", "throne"} do
  local font = room .. " font"
  once(font .. "/near", function()
    if bot then player:route(room) end
    if saved[font] then return end
    saved[font] = true
    player:fill("health")
    checkpoint(font .. "/spot")
    cue("kindle", font .. "/fire")
    announce("THE FONT REMEMBERS YOU", 110)
  end)
end

on("spawn", function(risen)
  if risen.character == "drowned" or risen.character == "tomb_guard" then risen:signal("raised") end
end)

on("death", function(dead)
  if dead == player then
    var.deaths = var.deaths + 1
    return save()
  end
  var.slain = var.slain + 1
  if dead.character == "tomb_guard" then
    spawn("spare_flask", dead)
  elseif var.slain % 4 == 0 and dead.position.y < 1 then
    spawn("spare_bolts", dead)
  end
end)

once("landing hint", function() hint("Cut the crates down, or lift one and throw it.") end)

-- The hall's gate is sealed while any ward hangs.
local function count_wards()
  var.wards = #actors{character = "ward"}
  for i = 1, 3 do switch("seal " .. i, i <= var.wards) end
end

once("hall door", function()
  if var.wards == 0 then return end
  announce("THE FLOODED HALL")
  hint("Three wards seal the gate. Look up, and shoot them.")
end)

on("start", count_wards)
on("remove", "ward", function()
  wait(1)
  count_wards()
  if var.wards > 0 then return end
  announce("THE GATE OPENS")
  raise("hall gate")
end)

-- Powder brings the store's wall down at once. So that wasting it traps nobody, a blade does too, in time.
local function breach()
  if var.breached > 0 then return end
  var.breached = 1
  cue("crumble", node("stopping").position + vec(0, 1.7, 0))
  switch("stopping", false)
end

function shake_masonry(at)
  if distance("stopping", at) < 4.5 then breach() end
end

local chips = 0
on("wall", "stopping", function()
  chips = chips + 1
  if chips == 8 then breach() end
end)

once("store door", function()
  if var.breached == 0 then hint("That wall is cracked. Red kegs burst when shot or thrown: stand back.") end
end)

once("gauntlet door", function() announce("THE GAUNTLET") end)

once("crypt middle", function()
  if var.crypt_clear > 0 then return end
  drop("crypt entry")
  announce("THE CRYPT WAKES")
  summon("crypt west")
  wait(90)
  summon("crypt east")
end)

local waves_left = 2
on("cleared", function(id)
  if id == "crypt west" or id == "crypt east" then waves_left = waves_left - 1 else return end
  if waves_left > 0 then return end
  hint("A chop, a parry or a crate will open a shield.")
  summon("crypt guards")
end)

on("cleared", "crypt guards", function()
  var.crypt_clear = 1
  move("crypt entry", {ticks = 90})
  raise("crypt gate")
  announce("THE WAY IS OPEN")
end)

local function offer_crown() prompt("crown", "Take the crown", 2.2) end

once("throne door", function()
  if var.king_dead > 0 then return offer_crown() end
  drop("throne entry")
  local king = spawn("king", "king's place")
  king:signal("raised")
  cue("rise", "king's place")
  announce("THE DROWNED KING", 170)
  music("sounds/theme.wav")
  local has_called = false
  repeat
    wait(4)
    local share = king:stat("health") / king:max("health")
    show("king", {king = share})
    if share < 0.5 and not has_called and king.alive then
      has_called = true
      king:signal("raised")
      summon("court")
    end
  until king.dead
  hide("king")
  music()
  var.king_dead = 1
  for _, courtier in ipairs(actors{id = "court"}) do courtier:set("health", 0) end
  announce("THE KING SLEEPS")
  offer_crown()
end)

on("use", "crown", function()
  prompt("crown", false)
  switch("crown", false)
  cue("kindle", "crown")
  show("tally", {time = ("%d:%02d"):format(var.seconds // 60, var.seconds % 60)})
  win()
end)
