-- What goes beyond one node or actor: cutscenes, scenes, saves and the outcome.
local core = ...

function now() return (core.now()) end

function cutscene(name)
  core.order("CUTSCENE", nil, core.cutscene(name))
  repeat wait(1) until select(2, core.now()) ~= name
end

function cue(name, place)
  core.request("cue", core.expect(name, "string", "a cue"), place and core.place(place))
end

function music(path)
  core.request("music", path)
  core.has_music = path ~= nil
end

function travel(to, arrive)
  core.request("travel", core.expect(to, "string", "a scene"), arrive and core.expect(arrive, "string", "an id"))
end

function checkpoint(id)
  if id then core.node(id) end
  core.request("checkpoint", id)
end

function save() core.request("save") end
function respawn() core.request("respawn") end
function win() core.request("outcome", nil, true) end
function lose() core.request("outcome", nil, false) end
function scores() return core.request("scores") or {} end

function add_score(name, score, round)
  local result = {score = score or false, round = round or 0}
  for key, number in pairs(result) do
    if not (math.abs(core.expect(number, "number", "a " .. key)) <= 1e9) then core.fail("a %s must be within a billion of 0", key) end
    result[key] = math.floor(number)
  end
  return core.request("scores", core.expect(name, "string", "a name"), result) or {}
end
