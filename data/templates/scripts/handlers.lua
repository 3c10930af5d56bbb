-- Handlers and waits. Each call of a handler is a coroutine with limits of its own, so it may wait,
-- and its failure stops nothing else.
local core = ...
local create, yield, running = coroutine.create, coroutine.yield, coroutine.running
local can_yield = coroutine.isyieldable

local handlers = {} -- by event: a list of {subject, run}
local sources = setmetatable({}, {__mode = "k"}) -- the function that each coroutine began with
local doers = setmetatable({}, {__mode = "k"}) -- and its `player`
local waiting, last_timer = {}, 0 -- coroutines, by the world's nameless timers

-- Each event, and whether it is one of the core's.
local events = {
  start = false, tick = false, timer = false, use = false, death = false, cleared = false,
  press = false, change = false, focus = false, back = false,
  hit = true, wall = true, cue = true, cue_end = true, move = true, input = true, spawn = true,
  remove = true, enter = true, leave = true,
}

function core.fail(message, ...) error(message:format(...), 0) end

function core.expect(value, kind, what)
  if type(value) ~= kind then core.fail("%s must be a %s, not %s", what, kind, type(value)) end
  return value
end

-- Fails on a key that is not among the known ones.
function core.options(given, known)
  for key in pairs(core.expect(given or {}, "table", "the options")) do
    if not known[key] then core.fail('no option "%s"%s', key, core.suggest(tostring(key), known)) end
  end
  return given or {}
end

core.seats = {} -- by the players' actors, from 1

-- Calls a function with `player` as this actor, if it is one of them. So a script that was written
-- for one player gives a guest what the guest has picked up.
function core.as(body, run, ...)
  local before = player
  player = core.seats[body] and body or before
  local first, second = run(...)
  player = before
  return first, second
end

function core.proceed(thread, ...)
  local is_sound, passed_limit = core.as(doers[thread], core.resume, thread, sources[thread], ...)
  if not is_sound then core.close_forms_of(thread) end
  return passed_limit
end

-- True if it passed a limit.
function core.run(run, ...)
  local thread = create(run)
  sources[thread], doers[thread] = run, player
  return core.proceed(thread, ...)
end

-- `names` is the set of subjects that the event is about.
function core.fire(event, names, ...)
  local list, count = handlers[event], 0
  for i = 1, list and #list or 0 do
    local handler = list[i]
    if not handler.stopped and (handler.subject == nil or names[handler.subject]) then
      count = count + 1
      handler.stopped = core.run(handler.run, ...) -- or it would stall every tick
    end
  end
  return count
end

function core.forget_handlers() handlers = {} end

function on(event, subject, run)
  if run == nil then subject, run = nil, subject end
  if events[event] == nil then
    core.fail('no event "%s"%s', event, core.suggest(tostring(event), events))
  end
  core.expect(run, "function", "a handler")
  if subject ~= nil then core.check_subject(event, subject) end
  if events[event] then core.want(event) end
  handlers[event] = handlers[event] or {}
  table.insert(handlers[event], {subject = subject, run = run})
end

function wait(ticks)
  ticks = math.max(math.ceil(core.expect(ticks or 1, "number", "a wait")), 1)
  if not can_yield() then core.fail("a function that sort or gsub calls cannot wait") end
  local timer = 1
  while waiting[timer] do timer = timer + 1 end
  if timer > core.timers then core.fail("%d handlers may wait at once", core.timers) end
  core.order("SET_VARIABLE", nil, core.variables() + timer - 1, ticks)
  waiting[timer], last_timer = running(), math.max(last_timer, timer)
  yield()
end

function wait_until(condition)
  while not condition() do wait(1) end
end

function after(ticks, run)
  core.expect(ticks, "number", "a wait")
  core.expect(run, "function", "a handler")
  core.run(function()
    if ticks > 0 then wait(ticks) end
    run()
  end)
end

function every(ticks, run)
  core.expect(run, "function", "a handler")
  after(ticks, function()
    while run() ~= false do wait(ticks) end
  end)
end

local counting = {} -- the game's timers that were above 0 a tick ago

function core.run_timers()
  local first, timers = core.variables()
  for timer = 1, last_timer do
    local thread = waiting[timer]
    if thread and core.variable(first + timer - 1) == 0 then
      waiting[timer] = nil
      core.proceed(thread)
    end
  end
  for _, name in ipairs(timers) do
    local was_counting = counting[name]
    counting[name] = var[name] > 0
    if was_counting and not counting[name] then core.fire("timer", {[name] = true}, name) end
  end
end

var = setmetatable({}, {
  __index = function(_, name) return core.variable(core.index("variable", name)) end,
  __newindex = function(_, name, value)
    if type(value) == "boolean" then value = value and 1 or 0 end
    core.order("SET_VARIABLE", nil, core.index("variable", name), core.expect(value, "number", name))
    counting[name] = value > 0
  end,
})
