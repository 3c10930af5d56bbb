-- A foot stays where it is put, and gets anywhere else by a step.
-- Places are {x, z, yaw}: of the ball of the foot, in the space where the clip starts.
local steps = {}

local step_keys = { tick = true, to = true, by = true, ticks = true, lift = true, hang = true }

local function ground(place) return vec(place[1], 0, place[2]) end

local function rest_of(body, leg) return body.skeleton:at(leg.ends) * { 1, 0, 1 } end

-- Where a pose's `foot` is when the root has travelled and turned.
function steps.place(body, leg, foot, root, turn)
    local at = root + (rest_of(body, leg) + ground(foot) * body.size):turn { 0, turn, 0 }
    return vec(at.x, at.z, foot[3] + turn)
end

-- The reverse.
function steps.foot(body, leg, place, root, turn)
    local at = ((ground(place) - root):turn { 0, -turn, 0 } - rest_of(body, leg)) / body.size
    return vec(at.x, at.z, place[3] - turn)
end

local function landing(body, leg, step, from, home)
    if step.to then return steps.place(body, leg, step.to, vec(0, 0, 0), 0) end
    if step.by then return from + vec(step.by) * { body.size, body.size, 1 } end
    return home
end

local function plan(body, leg, written, start, home, clip)
    local planned, from, free_at = {}, start, 0
    local function add(step)
        for key in pairs(step) do
            if not step_keys[key] then error("step_" .. leg.name .. ": " .. key .. ": not part of a step", 0) end
        end
        local to = landing(body, leg, step, from, home)
        local metres = ground(to - from):length() / body.size
        local ticks = (step.ticks or 7 + 8 * metres) * clip.tempo
        local leaves = math.max(step.tick - ticks, free_at)
        if leaves >= step.tick then error("step_" .. leg.name .. ": no time for it", 0) end
        local lift = (step.lift or math.min(0.03 + 0.08 * metres, 0.12)) * body.size
        planned[#planned + 1] = { from = from, to = to, leaves = leaves, lands = step.tick, lift = lift,
            hang = step.hang or 0 }
        from, free_at = to, step.tick
    end
    table.sort(written, function(a, b) return a.tick < b.tick end)
    for _, step in ipairs(written) do add(step) end
    -- A foot that the keys leave astray steps home by itself, each in its turn.
    if ((home - from) * { 1, 1, 0.002 }):length() > 0.001 then
        add { tick = clip.ticks - clip.strays * 7 * clip.tempo - 1 }
        clip.strays = clip.strays + 1
    end
    return planned
end

-- Degrees of heel: it peels off the floor, and on a step forward it lands first.
local function roll(step, share, size)
    local travel = ground(step.to - step.from):turn { 0, -step.from[3], 0 } / size
    local vigour = math.min(travel:length() * 2, 1)
    local forward = math.clamp(travel.z * 3, 0, 1)
    local wave = math.sin(2 * math.pi * share)
    return vigour * math.mix(20 * math.sin(math.pi * share), wave * (wave > 0 and 24 or 14), forward)
end

-- Writes a leg's `foot` track, and adds to its `pivot` and `heel`. Returns its place at each tick.
function steps.walk(body, leg, written, start, home, clip, tracks)
    local perch = tracks["perch_" .. leg.name]
    local planned = perch and {} or plan(body, leg, written, start, home, clip)
    local foot, pivot, heel, places = {}, {}, {}, {}
    local pivots, heels = tracks["pivot_" .. leg.name] or {}, tracks["heel_" .. leg.name] or {}
    for i = 1, clip.ticks + 1 do
        local place, height, rolled = start, 0, 0
        for _, step in ipairs(planned) do
            local share = (i - 1 - step.leaves) / (step.lands - step.leaves)
            if share >= 1 then
                place = step.to
            elseif share > 0 then
                place = step.from:mix(step.to, math.smoothstep(math.mix(share, share * share, step.hang)))
                height, rolled = step.lift * math.sin(math.pi * share), roll(step, share, body.size)
            end
        end
        places[i], foot[i] = place, perch and perch[i] or vec(place[1], height, place[2])
        pivot[i] = vec(place[3], 0, 0) + (pivots[i] or 0)
        heel[i] = vec(rolled, 0, 0) + (heels[i] or 0)
    end
    tracks["foot_" .. leg.name], tracks["pivot_" .. leg.name] = foot, pivot
    tracks["heel_" .. leg.name] = heel
    return places
end

return steps
