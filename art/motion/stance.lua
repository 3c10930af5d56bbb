-- stance(body, def) collects the clips of one way of standing armed. See docs/art/motion.md.
local channels = use "motion/channels"
local poses = use "motion/pose"
local sample_keys = use "motion/keys"
local steps = use "motion/steps"
local stride = use "motion/stride"

local Stance = {}
Stance.__index = Stance

local options = { loop = true, marks = true, lead = true, sharp = true, items = true, thrust = true, cut = true }
-- Ticks by which each part of the body runs ahead of the keys in a blow.
local whip = { hips = 1.5, pelvis = 0.5, chest = 0.5, head = -1 }

local function copy(from, into)
    into = into or {}
    for key, value in pairs(from) do into[key] = value end
    return into
end

local function round(x) return math.floor(x + 0.5) end

-- Ticks up to `sharp` keep their timing on any body, as the snap of a hit must.
local function timing(def, tempo)
    local sharp, last = def.sharp or 0, 0
    local function stretch(tick) return tick <= sharp and tick or sharp + (tick - sharp) * tempo end
    for _, key in ipairs(def) do last = math.max(last, type(key) == "table" and key[1] or 0) end
    local ticks = round(stretch(last))
    local marks = def.marks or {}
    return {
        ticks = ticks, last = last, tempo = tempo, loop = def.loop, strays = 0,
        lead = def.lead or marks.strike_start and whip or {},
        time = function(tick) return tick == last and ticks or math.min(stretch(tick), ticks) end,
    }
end

local function turn_edge_into_cut(tracks, marks, ticks, hand, sign)
    local track = {}
    for tick = 0, ticks do
        local weight = math.smoothstep((tick - marks.strike_start + 3) / 3)
            * math.smoothstep((marks.strike_end + 3 - tick) / 3)
        track[tick + 1] = vec(sign * weight, 0, 0)
    end
    tracks["cut_" .. hand] = track
end

local function root_at(body, tracks, i)
    return tracks.root and tracks.root[i] * body.size or vec(0, 0, 0), tracks.turn and tracks.turn[i].x or 0
end

local function place_feet(body, tracks, feet, clip)
    local places = {}
    for _, leg in ipairs(body.legs) do
        local keys, written = feet["foot_" .. leg.name], {}
        if not keys then error("foot_" .. leg.name .. ": missing from the first key", 0) end
        for i, key in ipairs(feet["step_" .. leg.name] or {}) do written[i] = copy(key.value, { tick = key.tick }) end
        local start = steps.place(body, leg, keys[1].value, root_at(body, tracks, 1))
        local home = steps.place(body, leg, keys[#keys].value, root_at(body, tracks, clip.ticks + 1))
        places[leg.name] = steps.walk(body, leg, written, start, home, clip, tracks)
    end
    return places
end

local function solve(stance, name, tracks, ticks, loop, marks, items)
    local scaled, listed = {}, {}
    for channel, track in pairs(tracks) do
        local scale = stance.body[channels.kind(channel).scale or ""] or 1
        scaled[channel] = scale == 1 and track or {}
        for i = 1, scale == 1 and 0 or #track do scaled[channel][i] = track[i] * scale end
    end
    for mark, value in pairs(marks) do listed[#listed + 1] = { name = mark, value = value } end
    table.insert(stance.clips, solve_clip { name = name, body = stance.body, ticks = ticks, loop = loop,
        marks = listed, items = copy(items or {}, copy(stance.items)), tracks = scaled })
end

local function expect_parts(body, tracks)
    local limbs = {}
    for _, group in ipairs { body.legs, body.arms } do
        for _, limb in ipairs(group) do limbs[limb.name] = true end
    end
    for name in pairs(tracks) do
        local _, stem, limb = channels.kind(name)
        if limb and not limbs[limb] then error(name .. ": the body has no such limb", 0) end
        if stem == "bend" then body.skeleton:at(name:sub(6)) end
    end
end

local function make_clip(stance, name, def)
    for key in pairs(def) do
        if type(key) == "string" and not options[key] then error(key .. ": not an option of a clip", 0) end
    end
    local body, marks = stance.body, {}
    local clip = timing(def, body.tempo)
    for mark, tick in pairs(def.marks or {}) do
        if tick < 0 or tick > clip.last then error(mark .. ": outside the clip", 0) end
        marks[mark] = round(clip.time(tick))
    end
    local keyed, feet = sample_keys(def, clip)
    expect_parts(body, copy(feet, copy(keyed)))
    local tracks = copy(keyed)
    local places = place_feet(body, tracks, feet, clip)
    if marks.strike_start and marks.strike_end and not def.thrust then
        for hand, sign in pairs(def.cut or { r = 1 }) do turn_edge_into_cut(tracks, marks, clip.ticks, hand, sign) end
    end
    solve(stance, name, tracks, clip.ticks, def.loop, marks, def.items)

    local at = {}
    for mark, tick in pairs(copy(marks, { last = clip.ticks })) do
        local values = {}
        for channel, track in pairs(keyed) do values[channel] = track[tick + 1] end
        for _, leg in ipairs(body.legs) do
            values["foot_" .. leg.name] =
                steps.foot(body, leg, places[leg.name][tick + 1], root_at(body, tracks, tick + 1))
        end
        values.root, values.turn = nil, nil
        at[mark] = poses.adopt(values)
    end
    return at
end

local function make_gait(stance, name, pose, def)
    local tracks, gait = stride(stance.body, def, pose, stance.swings or {})
    solve(stance, name, tracks, gait.ticks, true, { speed = gait.speed, step_l = 0, step_r = gait.ticks / 2 })
end

local function named(make, stance, name, ...)
    name = stance.prefix .. name
    local worked, result = pcall(make, stance, name, ...)
    if not worked then error(name .. ": " .. (result:match(name .. ": (.*)") or result), 3) end
    return result
end

-- Adds a clip. Returns its pose at each of its marks, and at `last`, for other clips to start from.
function Stance:clip(name, def)
    local at = named(make_clip, self, name, def)
    return at
end

-- Adds a loop from the stride model, with the arms and chest of `pose`.
function Stance:gait(name, pose, def) named(make_gait, self, name, pose, def) end

return function(body, def)
    return setmetatable(copy(def, { body = body, clips = {}, prefix = "", items = {} }), Stance)
end
