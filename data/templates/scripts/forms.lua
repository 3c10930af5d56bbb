-- Forms, their values, and dialogue.
local core = ...
local yield, running = coroutine.yield, coroutine.running
local shown, owners, listeners = {}, {}, {} -- by form: true, and the coroutines that use and await it
local written = {} -- what a script with no screen reads back

local function set(name, value)
  written[core.expect(name, "string", "a value's name")] = value
  if type(value) ~= "table" or type(value[1]) == "string" then return core.request("set", name, value) end
  for key, item in pairs(value) do set(name .. "." .. (math.type(key) and key - 1 or key), item) end
  if value[1] or not next(value) then core.request("set", name, #value) end
end

ui = setmetatable({}, {
  __newindex = function(_, name, value) set(name, value) end,
  __index = function(_, name)
    if type(written[name]) == "table" then return written[name] end
    return core.request("get", name) or written[name] or 0
  end,
})

function tr(text, values)
  text = core.request("translate", core.expect(text, "string", "a text")) or text
  return values and (text:gsub("{([%w_.]+)}", values)) or text
end

function show(name, values)
  for key, value in pairs(values or {}) do set(key, value) end
  core.request("show", core.expect(name, "string", "a form's name"), true)
  shown[name] = true
end

function hide(name)
  core.request("show", core.expect(name, "string", "a form's name"), false)
  shown[name] = nil
end

local function leave(name)
  owners[name], listeners[name] = nil, nil
  hide(name)
end

function core.close_forms_of(thread)
  for name, owner in pairs(owners) do
    if owner == thread then leave(name) end
  end
end

function core.finish()
  for name in pairs(shown) do hide(name) end
  if core.has_music then music() end
end

function core.answer(kind, name, widget, row)
  local listener = listeners[name]
  local heard = core.fire(kind, {[kind == "back" and name or widget] = true}, widget, row, name)
  if listener and (kind == "press" or kind == "back") then
    listeners[name] = nil
    core.proceed(listener, kind == "press" and widget or nil, row)
  elseif kind == "back" and heard == 0 and shown[name] then
    hide(name)
  end
end

local function claim(name, values)
  while owners[name] and owners[name] ~= running() do wait(1) end
  if shown.announcement then hide("announcement") end -- its timer may be about to stand still
  show(name, values)
  owners[name] = running()
end

local function await(name)
  listeners[name] = running()
  return yield()
end

local function next_answer() return table.remove(core.globals.answers, 1) end

function form(name, values)
  claim(name, values)
  local function next_press()
    if not bot then
      if core.request("is_open", name) then return await(name) end
      return nil
    end
    local widget, row = (next_answer() or "back"):match("^([^ ]*) ?(%d*)$")
    if widget ~= "back" then return widget, tonumber(row) or 1 end
  end
  return next_press, nil, nil, setmetatable({}, {__close = function() leave(name) end})
end

local function converse(speaker, text, choices, values)
  local labels = {}
  for i, choice in ipairs(choices) do labels[i] = tr(choice, values) end
  claim("dialogue", {dialogue = {speaker = tr(speaker or ""), text = tr(text, values), choices = labels, choice = 0}})
  local widget, row
  if not bot then widget, row = await("dialogue") end
  leave("dialogue")
  return widget and row or #choices
end

function say(speaker, text, values) converse(speaker, text, {"Continue"}, values) end

function ask(speaker, text, choices, values)
  if #core.expect(choices, "table", "the choices") == 0 then core.fail("there must be a choice") end
  local row, answer = converse(speaker, text, choices, values), bot and next_answer()
  if not answer then return row, choices[row] end
  for i, choice in ipairs(choices) do
    if choice == answer then return i, choice end
  end
  core.fail('the answer "%s" is none of the choices', answer)
end

local announcements = 0

function announce(text, ticks, values)
  announcements = announcements + 1
  local own = announcements
  show("announcement", {announcement = tr(text, values)})
  after(ticks or 150, function()
    if own == announcements then hide("announcement") end
  end)
end
