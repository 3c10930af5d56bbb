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
  local result = {score = math.floor(score), round = math.floor(round or 0)}
  return core.request("scores", core.expect(name, "string", "a name"), result) or {}
end
