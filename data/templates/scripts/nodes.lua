-- The scene's nodes: doors, things to use, and spawn regions.
local core = ...
local nodes, spawners, usables = {}, {}, {}
local prompts = {} -- by id or actor: a script's {text, reach}, in place of the scene's

function core.read_nodes()
  nodes, spawners, usables = {}, {}, {}
  for _, written in ipairs(core.nodes()) do
    nodes[written.id] = written
    if written.spawner then table.insert(spawners, written) end
    if written.prompt and not prompts[written.id] then table.insert(usables, written.id) end
  end
  for thing in pairs(prompts) do
    if nodes[thing] or core.is_actor(thing) then table.insert(usables, thing) end
  end
  for _, written in ipairs(spawners) do
    local trigger = written.spawner.trigger
    if trigger and not (nodes[trigger] and nodes[trigger].trigger) then
      core.report(('%s: %s: spawner.trigger: no trigger has the id "%s"%s'):format(written.file, written.id, trigger, core.suggest(trigger, nodes)))
    end
  end
end

function core.node(id)
  return nodes[id] or core.fail('no node has the id "%s"%s', id, core.suggest(tostring(id), nodes))
end

function core.has_node(id) return nodes[id] ~= nil end

function core.collider(id)
  return core.node(id).collider or core.fail('the node "%s" must be "movable"', id)
end

local function keep(id, key, value)
  if nodes[id] and nodes[id].kept then core.keep(id, key, value) end
end

function node(id)
  local position, yaw, on, occupants = core.locate(core.node(id).placement)
  return {position = position, yaw = yaw, on = on, occupants = occupants}
end

function switch(id, is_on)
  core.order("SWITCH_COLLIDER", nil, core.collider(id), is_on and 1 or 0)
  keep(id, "on", not not is_on)
end

local move_options = {by = true, turn = true, ticks = true}

function move(id, options)
  options = core.options(options, move_options)
  local by, turn = core.place(options.by or vec()), core.place(options.turn or vec())
  core.send(core.collider(id), by, turn, options.ticks or 60)
  keep(id, "moved", {by = by, turn = turn})
end

function release(id) core.order("RELEASE_COLLIDER", nil, core.collider(id)) end

local function swing(id, is_open)
  local written = core.node(id)
  if not written.open_by then return switch(id, not is_open) end
  move(id, {
    by = is_open and written.open_by or nil, turn = is_open and written.open_turn or nil,
    ticks = written.open_ticks > 0 and written.open_ticks or nil,
  })
end

function open(id) swing(id, true) end
function close(id) swing(id, false) end

function prompt(thing, text, reach)
  local written = not core.is_actor(thing) and core.node(thing)
  if text then core.expect(text, "string", "a prompt") end
  if not prompts[thing] and not (written and written.prompt) then table.insert(usables, thing) end
  prompts[thing] = {text = text, reach = reach or written and written.prompt and written.reach or 1.5}
  keep(thing, "prompt", text or false)
end

-- Metres from the player's axis, or nil while it is not there to be used.
local function gap_to(thing, body)
  local at, is_on = nil, true
  if nodes[thing] then
    local position, _, on = core.locate(nodes[thing].placement)
    at, is_on = position, on
  else
    at = thing.position
  end
  if not at or not is_on then return nil end
  local feet = body.position
  local seen = (at - feet):turned(-body.look)
  if body.aims and seen.z < 0.7 * math.abs(seen.x) - 0.2 then return nil end -- it is out of the picture
  local rise = math.max(feet.y - at.y, at.y - feet.y - body.height, 0)
  return math.sqrt((at.x - feet.x) ^ 2 + rise ^ 2 + (at.z - feet.z) ^ 2)
end

local offers = {} -- by player

local function nearest_usable(user)
  local body = usables[1] and not select(2, core.now()) and core.view(core.own(user).key)
  local least, offered, text = math.huge, nil, nil
  for i = body and not body.dead and #usables or 0, 1, -1 do
    local thing = usables[i]
    local own, written = prompts[thing], nodes[thing]
    local label = own and own.text or not own and written.prompt
    local gap = label and gap_to(thing, body)
    if gap and thing == core.carried and user == core.carrier then gap = 0 end
    if gap and gap <= (own or written).reach and gap < least then offered, least, text = thing, gap, label end
    if not written and not thing.position then prompts[table.remove(usables, i)] = nil end
  end
  return offered, text
end

function core.find_usable()
  for user, seat in pairs(core.seats) do
    local thing, text = nearest_usable(user)
    offers[user] = thing
    core.offer(seat, text)
  end
end

function use(thing)
  local written = not core.is_actor(thing) and core.node(thing)
  if written and written.once then prompt(thing, false) end
  core.fire("use", written and {[thing] = true} or core.names_of(thing), thing)
end

function core.use_offered()
  local thing = offers[player]
  for user, offered in pairs(offers) do -- or two might use it in one tick
    if offered == thing then offers[user] = nil end
  end
  if nodes[thing] or core.is_actor(thing) then use(thing) end
end

-- A spot on the ground, with as much room as a few tries find.
local function find_spot(id, area, others)
  local region, best, most_room = node(id), nil, -1
  for _ = 1, 4 do
    local spot = region.position + vec((math.random() - 0.5) * area.x, 0, (math.random() - 0.5) * area.z):turned(region.yaw)
    local room = math.huge
    for i = math.max(#others - 7, 1), #others do room = math.min(room, distance(spot, others[i])) end
    if room > most_room then best, most_room = spot, room end
  end
  table.insert(others, best)
  return core.ray(best + vec(0, 1, 0), best - vec(0, 3, 0)) or best, region.yaw
end

local function drop_dead(living)
  for i = #living, 1, -1 do
    if living[i].dead then table.remove(living, i) end
  end
  return #living
end

local function pour(id, plan)
  local living, spots = {}, {}
  for i = 1, plan.count do
    while plan.most > 0 and #living >= plan.most and drop_dead(living) >= plan.most do wait(10) end
    local spot, yaw = find_spot(id, plan.area, spots)
    table.insert(living, spawn(plan.character, spot, {yaw = yaw, team = plan.team, id = id}))
    if plan.every > 0 or i % 64 == 0 then wait(plan.every) end
  end
  while drop_dead(living) > 0 do wait(10) end
  keep(id, "cleared", true)
  core.fire("cleared", {[id] = true}, id)
end

local summon_options = {character = true, count = true, most = true, every = true, team = true}

function summon(id, options)
  local written = core.node(id).spawner or core.fail('the node "%s" has no "spawner"', id)
  local plan = {}
  for key, value in pairs(written) do plan[key] = value end
  for key, value in pairs(core.options(options, summon_options)) do
    plan[key] = core.expect(value, type(written[key]), key)
  end
  core.index("character", plan.character)
  core.run(pour, id, plan)
end

local sprung = {}

function core.spring_spawners(trigger)
  for _, written in ipairs(spawners) do
    if written.spawner.trigger == trigger and not sprung[written.id] then
      sprung[written.id] = true
      summon(written.id)
    end
  end
end

-- Does to a node again what was kept of it. One that has since been edited takes what it can.
function core.restore_node(id, kept)
  local written = nodes[id]
  if not written or not written.kept then return end
  if written.collider and kept.moved then move(id, {by = kept.moved.by, turn = kept.moved.turn, ticks = 0}) end
  if written.collider and kept.on ~= nil then switch(id, kept.on) end
  if kept.prompt ~= nil then prompt(id, kept.prompt) end
  sprung[id] = kept.cleared
end
