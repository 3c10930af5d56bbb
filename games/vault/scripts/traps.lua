-- The gauntlet. Every trap warns before it strikes, and is on a team of its own, so it spares nobody.
local neutral = {team = 2}

local function is_near(id) return distance(player, id) < 22 end

-- The beds rise in turn, so there is a wave to follow.
local function raise_spikes(bed)
  if not is_near(bed) then return end
  cue("rattle", bed)
  move(bed .. "/spikes", {by = {0, 0.22, 0}, ticks = 8})
  wait(36)
  cue("spikes", bed)
  move(bed .. "/spikes", {by = {0, 1.15, 0}, ticks = 3})
  spawn("spike_bed", node(bed).position + vec(0, 0.5, 0), neutral)
  wait(26)
  move(bed .. "/spikes", {ticks = 12})
end

local function swing(blade, side)
  move(blade .. "/arm", {turn = {0, 0, 27 * side}, ticks = 70})
  if not is_near(blade) then return end
  after(24, function() cue("swish", blade .. "/edge") end)
  for _ = 1, 23 do
    wait(3)
    local edge = node(blade .. "/edge").position
    if actors{near = vec(edge.x, 0, edge.z), within = 0.9}[1] then return spawn("blade_edge", edge, neutral) end
  end
end

on("start", function()
  every(170, function()
    var.spikes = 170
    for i = 1, 3 do after(38 * (i - 1), function() raise_spikes("spikes " .. i) end) end
  end)
  local side = 1
  every(72, function()
    side = -side
    for i = 1, 3 do after(18 * (i - 1), function() swing("blade " .. i, side) end) end
  end)
end)

for i = 1, 3 do
  local trap, is_lit = "fire " .. i, false
  on("enter", trap .. "/tread", function()
    if is_lit then return end
    is_lit = true
    cue("plate", trap .. "/plate")
    move(trap .. "/plate", {by = {0, -0.05, 0}, ticks = 4})
    cue("smoulder", trap .. "/mouth")
    wait(14)
    spawn("fire_jet", trap .. "/mouth", neutral)
    wait(80)
    move(trap .. "/plate", {ticks = 20})
    is_lit = false
  end)
end
