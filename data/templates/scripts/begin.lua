-- Puts back what was kept, runs the game's files, and turns the core's events into theirs.
local core = ...
local opening, running = core.opening, coroutine.running
local memory = opening.memory or {}
local scenes = memory.scenes or {} -- by scene and id: what is kept of nodes and spawns
local kept = scenes[opening.scene] or {}
local cast_ids, is_scenes_file = {player = true}, false

scene, bot, players = opening.scene, opening.unattended, {}
for seat, key in ipairs(opening.players) do
  players[seat] = core.actor(key)
  core.seats[players[seat]] = seat
end
player = players[1]
coroutine, _G = nil, nil
math.randomseed(opening.seed)

-- Comparisons that are made in C would not count against a handler's time.
local sort = table.sort
function table.sort(list, before)
  sort(list, function(a, b)
    if before then return before(a, b) end
    return a < b
  end)
end

-- A game's globals lie over the library's, so that it cannot break them by reusing a name.
local library = _ENV
local globals = {saved = memory.saved or {}, answers = opening.answers}
local assigned = {}
core.globals = setmetatable(globals, {
  __metatable = false,
  __newindex = function(_, name, value)
    assigned[name] = true
    rawset(globals, name, value)
  end,
  __index = function(_, name)
    local value = library[name]
    if value ~= nil or assigned[name] then return value end
    local hint = core.suggest(tostring(name), library)
    core.fail('unknown name "%s"%s', name, hint ~= "" and hint or core.suggest(tostring(name), globals))
  end,
})

function core.keep(id, key, value)
  kept[id] = kept[id] or {}
  kept[id][key], scenes[opening.scene] = value, kept
  if core.has_begun then save() end
end

function core.memory() return {saved = rawget(globals, "saved") or {}, scenes = scenes} end

local modules, loaders = {}, {} -- by name: what it returned, and the handler that is loading it

function require(name)
  if modules[core.expect(name, "string", "a module's name")] ~= nil then return modules[name] end
  if loaders[name] == running() then core.fail('"%s" requires itself', name) end
  local chunk, fault = core.load(name:find("/", 1, true) and name or name:gsub("%.", "/"), globals)
  if not chunk then core.fail("%s", fault) end
  loaders[name] = running()
  local _ <close> = setmetatable({}, {__close = function() loaders[name] = nil end})
  local module = chunk(name)
  modules[name] = module == nil or module
  return modules[name]
end

function core.run_files()
  local games, scenes_own = core.files()
  local names, chunks = table.move(scenes_own, 1, #scenes_own, #games + 1, {table.unpack(games)}), {}
  local is_sound = true
  for i, name in ipairs(names) do
    local is_found, chunk, fault = pcall(core.load, name, globals)
    chunks[i] = is_found and chunk
    if not chunks[i] then
      is_sound = false
      core.report(fault or chunk)
    end
  end
  if not is_sound and core.has_begun then return end
  core.forget_handlers()
  modules, core.has_begun = {}, true
  for i = 1, #names do
    is_scenes_file = i > #games
    if chunks[i] then core.run(chunks[i]) end
  end
  is_scenes_file = false
end

function core.start() core.fire("start", {[opening.reason] = true}, opening.reason, opening.checkpoint) end

local name_kinds = {move = "move", input = "signal", timer = "variable", cue = "cue", cue_end = "cue"}
local about_nodes = {enter = true, leave = true, cleared = true, wall = true}
local about_widgets = {press = true, change = true, focus = true}
local reasons = {new = true, respawn = true, continue = true, arrive = true}

-- The game's own files run in every scene, so they may name what this one lacks.
function core.check_subject(event, subject)
  if core.is_actor(subject) then return end
  core.expect(subject, "string", "a subject")
  if name_kinds[event] then core.index(name_kinds[event], subject) end
  if about_widgets[event] then core.widget(subject) end
  if event == "back" then core.request("is_open", subject) end -- which fails for no such form
  if event == "start" and not reasons[subject] then core.fail('no reason "%s"%s', subject, core.suggest(subject, reasons)) end
  if not is_scenes_file then return end
  if about_nodes[event] then core.node(subject) end
  if event == "use" and not cast_ids[subject] and not pcall(core.index, "character", subject) then core.node(subject) end
end

local function mourn(body)
  local own = core.own(body)
  if own.kept_as and body ~= player then core.keep(own.kept_as, "gone", true) end
  own.kept_as = nil
end

local takers = {}

function takers.hit(body, name, point, maker, other, damage)
  local victim, attacker = core.actor(other), maker and core.view(maker) and core.actor(maker) or body
  core.own(victim).struck_by = attacker
  core.fire("hit", core.names_of(victim), victim, attacker, damage, name, point)
end

function takers.death(body)
  mourn(body)
  core.fire("death", core.names_of(body), body, core.own(body).struck_by)
end

function takers.spawn(body) core.fire("spawn", core.names_of(body), body) end

function takers.remove(body, _, point)
  local own = core.own(body)
  mourn(body)
  if not own.never_there then core.fire("remove", core.names_of(body), body, point) end
  core.forget_actor(own.key)
end

function takers.enter(body, id)
  if not id then return end
  if body == player or body.player then core.spring_spawners(id) end
  core.as(body, core.fire, "enter", {[id] = true}, body, id)
end

function takers.leave(body, id, point)
  if id then core.as(body, core.fire, "leave", {[id] = true}, body, id, point) end
end

function takers.input(body, name)
  if not core.seats[body] then return end
  if name == "interact" then core.as(body, core.use_offered) end
  core.as(body, core.fire, "input", {[name] = true}, body, name)
end

function core.event(kind, key, name, point, maker, ...)
  local body = core.actor(key)
  if takers[kind] then return takers[kind](body, name, point, maker, ...) end
  if name then core.fire(kind, {[name] = true}, body, name, point) end
end

local no_names = {}

function core.step()
  core.give_up_births()
  core.run_timers()
  core.fire("tick", no_names)
  core.hold_carried()
  core.find_usable()
end

local function restore()
  local seen = {}
  for _, member in ipairs(opening) do
    local body = core.actor(member.key)
    local own = core.own(body)
    if member.id then
      seen[member.id], cast_ids[member.id] = (seen[member.id] or 0) + 1, true
      own.id, own.kept_as = member.id, member.kept and member.id .. "#" .. seen[member.id] or nil
    end
    if own.kept_as and kept[own.kept_as] and body ~= player then
      own.kept_as, own.never_there = nil, true
      body:remove()
    end
  end
  local ids = {}
  for id in pairs(kept) do table.insert(ids, id) end
  table.sort(ids)
  for _, id in ipairs(ids) do core.restore_node(id, kept[id]) end
end

for _, kind in ipairs{"hit", "input", "spawn", "remove", "enter"} do core.want(kind) end
core.read_nodes()
core.run(restore)
