-- Rigid bodies: pushes, blasts, and a prop in the player's hands.
local core = ...

local function prop_of(id)
  return core.node(id).mass > 0 and core.collider(id) or core.fail('the node "%s" is no "prop"', id)
end

function push(id, impulse, point)
  core.push(prop_of(id), core.place(impulse), point and core.place(point) or core.prop(prop_of(id)))
end

function launch(id, velocity, spin)
  core.prop(prop_of(id), core.place(velocity), spin and core.place(spin))
end

function kick(direction) core.request("kick", nil, core.place(direction)) end

local blast_options = {impulse = true, speed = true, damage = true, signal = true, cue = true}

function blast(place, radius, options)
  options = core.options(options, blast_options)
  local centre = core.place(place)
  core.blast(centre, radius, options.impulse or 300)
  if options.cue then cue(options.cue, centre) end
  for _, body in ipairs(actors{near = centre, within = 3 * radius}) do
    local middle = body.position + vec(0, (body.height or 0) / 2, 0)
    local away, share = (middle - centre):unit(), 1 - distance(middle, centre) / radius
    if body == player then kick(away * (1.3 * (share + 2) / 3)) end
    if share > 0 and body.height and not core.ray(centre + away * 0.1, middle) then
      body:push((away + vec(0, 0.4, 0)) * ((options.speed or 7) * share))
      if options.signal then body:signal(options.signal) end
      if options.damage then body:add("health", -options.damage * share) end
    end
  end
end

local held_at
local stiffness, top_speed, longest_reach = 14, 12, 2.5 -- a second, metres a second, metres

function carry(id, at)
  prop_of(id)
  core.carried, core.carrier, held_at = id, player, core.place(at or vec(0, 1.1, 1.3))
end

function carried() return core.carried end

function throw(speed, rise)
  local id = core.carried
  core.carried = nil
  if id and speed then launch(id, vec(0, rise or speed / 4, speed):tipped(player.pitch or 0):turned(core.carrier.look or 0)) end
  return id
end

-- It is pulled, not placed, so walls still stop it.
function core.hold_carried()
  if not core.carried then return end
  local carrier = core.carrier
  if carrier.dead or not core.has_node(core.carried) then return throw() end
  local lag = carrier.position + held_at:turned(carrier.look) - core.prop(prop_of(core.carried))
  if lag:length() > longest_reach then return throw() end
  launch(core.carried, lag:unit() * math.min(lag:length() * stiffness, top_speed) + carrier.velocity)
end

function props()
  local ids = {}
  for _, written in ipairs(core.nodes()) do
    if written.mass > 0 then table.insert(ids, written.id) end
  end
  return ids
end
