-- Actors. One that a script spawns is not in the world until a later tick: until then its orders
-- wait, and it reads as it was asked for.
local core = ...
local methods, meta = {}, {}
local inner = setmetatable({}, {__mode = "k"}) -- by actor: its key, and what is known beside its view
local by_key, unborn = {}, {}
local ticks_to_be_born = 60

function core.is_actor(value) return inner[value] ~= nil end

local function make(own)
  local actor = setmetatable({}, meta)
  inner[actor] = own
  return actor
end

function core.actor(key)
  if key and not by_key[key] then
    local view = core.view(key)
    by_key[key] = make{key = key, character = view and view.character}
  end
  return by_key[key]
end

local function own_of(actor)
  return inner[actor] or core.fail("expected an actor, not %s: call its methods with a colon", type(actor))
end

core.own = own_of

local viewed = {
  move = true, position = true, velocity = true, yaw = true, look = true, pitch = true, team = true,
  radius = true, height = true, dead = true, grounded = true, target = true, player = true,
  masked_move = true, phase = true, move_time = true, choice = true, striking = true, locked = true,
}

function meta.__index(actor, name)
  local own = inner[actor]
  if name == "id" or name == "character" then return own[name] end
  if name == "alive" then return actor.dead == false end
  if not viewed[name] then return methods[name] end
  local view = own.asked or core.view(own.key)
  if name == "target" then return view and core.actor(view.target) end
  if view then return view[name] end
  return name == "dead" or nil
end

function meta.__newindex(actor, name, value)
  if viewed[name] or methods[name] then core.fail('an actor\'s "%s" cannot be assigned', name) end
  rawset(actor, name, value)
end

function meta.__tostring(actor) return actor.id or actor.character or "actor" end

local function order(actor, kind, ...)
  local own = own_of(actor)
  if own.orders then table.insert(own.orders, table.pack(kind, ...)) else core.order(kind, own.key, ...) end
  return actor
end

local function stat(actor, name) return core.stat(own_of(actor).key, core.index("stat", name)) end

function methods:stat(name) return (stat(self, name)) end
function methods:max(name) return (select(2, stat(self, name))) end
function methods:set(name, value)
  return order(self, "SET_STAT", core.index("stat", name), core.expect(value, "number", name))
end
function methods:fill(name) return self:set(name, 1e9) end
function methods:add(name, amount)
  if own_of(self).orders then core.fail("its stats cannot be read until it is there: wait(1), or use set") end
  local value, _, bonus = stat(self, name)
  return self:set(name, value - bonus + amount)
end
function methods:has(name)
  core.index("tag", name)
  return core.has(own_of(self).key, name)
end
function methods:ask(formula, other)
  return core.evaluate(own_of(self).key, formula, other and own_of(other).key)
end
function methods:joint(name) return core.joint(own_of(self).key, core.expect(name, "string", "a joint")) end
function methods:give(effect) return order(self, "GIVE", core.index("effect", effect)) end
function methods:take(effect) return order(self, "TAKE", core.index("effect", effect)) end
function methods:go(move) return order(self, "MOVE", core.index("move", move)) end
function methods:pair(move) return order(self, "PAIR", core.index("move", move)) end
function methods:signal(name) return order(self, "SIGNAL", core.index("signal", name)) end
function methods:brain(name) return order(self, "BRAIN", name and core.index("brain", name) or -1) end
function methods:route(name) return order(self, "ROUTE", name and core.route(name) or -1) end
function methods:push(velocity) return order(self, "IMPULSE", nil, nil, core.place(velocity)) end
function methods:remove() return order(self, "REMOVE") end
function methods:teleport(place, yaw)
  yaw = yaw or type(place) == "string" and node(place).yaw or self.yaw
  return order(self, "PLACE", nil, yaw, core.place(place))
end

for name, method in pairs(methods) do
  methods[name] = function(self, ...)
    own_of(self)
    return method(self, ...)
  end
end

local spawn_options = {yaw = true, team = true, velocity = true, id = true}

function spawn(character, place, options)
  options = core.options(options, spawn_options)
  local asked = {
    position = core.place(place), velocity = core.place(options.velocity or vec()), dead = false,
    yaw = options.yaw or type(place) == "string" and node(place).yaw or 0, team = options.team or 1,
  }
  core.order("SPAWN", nil, core.index("character", character), asked.yaw, asked.position, asked.team, asked.velocity)
  local actor = make{id = options.id, character = character, asked = asked, orders = {}, since = core.now()}
  table.insert(unborn, actor)
  return actor
end

-- Finds who asked for an actor that has appeared. It may be gone again already.
function core.notice_birth(key, point)
  local view = core.view(key)
  for i, actor in ipairs(unborn) do
    local own = inner[actor]
    local at, orders = own.asked.position, own.orders
    if (not view or view.character == own.character) and math.abs(at.x - point.x) + math.abs(at.z - point.z) < 1 then
      table.remove(unborn, i)
      own.key, own.asked, own.orders, by_key[key] = key, nil, nil, actor
      for _, given in ipairs(orders) do order(actor, table.unpack(given, 1, given.n)) end
      return
    end
  end
end

function core.give_up_births()
  while unborn[1] and core.now() - inner[unborn[1]].since > ticks_to_be_born do
    local own = inner[table.remove(unborn, 1)]
    own.asked, own.orders = nil, nil
    core.report(('scenes/%s.json: room: a script spawned a "%s", and there was none for it'):format(scene, own.character))
  end
end

function core.forget_actor(key) by_key[key] = nil end

-- The subjects by which a handler may ask for it.
function core.names_of(actor, names)
  names = names or {}
  if actor then
    local own = inner[actor]
    names[actor], names[own.id or actor], names[own.character or actor] = true, true, true
    names.player = names.player or actor == player
  end
  return names
end

local filters = {id = true, character = true, team = true, near = true, within = true, foes = true}

function actors(filter)
  filter = core.options(filter, filters)
  if filter.character then core.index("character", filter.character) end
  local found, all, centre, own_team = {}, {}, filter.near and core.place(filter.near), player.team
  for i, key in ipairs(core.actors()) do all[i] = core.actor(key) end
  table.move(unborn, 1, #unborn, #all + 1, all)
  for _, actor in ipairs(all) do
    if (not filter.id or actor.id == filter.id) and (not filter.character or actor.character == filter.character)
        and (not filter.team or actor.team == filter.team) and (not filter.foes or actor.team ~= own_team)
        and (not centre or distance(actor, centre) <= (filter.within or 5)) then
      found[#found + 1] = actor
    end
  end
  return found
end

function actor(id)
  local first
  for key, known in pairs(by_key) do
    if inner[known].id == id and not known.dead and (not first or key < first) then first = key end
  end
  for _, known in ipairs(first and {} or unborn) do
    if inner[known].id == id then return known end
  end
  return by_key[first]
end
