-- The one stride model behind every gait. It returns tracks for one cycle, which starts as the
-- left foot lands. Lengths are for a body of size 1, and angles are degrees.
local channels = use "motion/channels"
local steps = use "motion/steps"

local defaults = {
    speed = 1.6, ticks = 56, -- metres a second, and the length of a cycle
    direction = 0,           -- of travel: 90 is to the left
    facing = 0,              -- of the hips and feet; the chest follows a third of the way
    duty = 0.58,             -- the share of a cycle for which a foot is down
    width = 0,               -- added to each foot's distance from the midline
    ahead = 0,               -- of the body, that the middle of a footfall is
    lift = 0.07, kick = 0.4, -- a foot's height, and the share of its swing at which it peaks
    drive = 0.4, stretch = 0, -- late in the swing: the share of its lift left, and how far it reaches out
    strike = -14, push = 35, -- the heel as the foot lands and as it leaves
    toe_out = 6,
    crouch = 0.03, bob = 0.02, sway = 0.02,
    lowest = 0.05,           -- the share of a cycle after a footfall at which the body is lowest
    lean = 3, rock = 1,      -- toward the travel, and how that varies with each step
    twist = 7, list = 3,     -- the hips' yaw and roll
    swing = 12,              -- of the arms
    phases = {},             -- limb to the share of a cycle at which it lands
    also = false,            -- function(share of the cycle) returning further changes by channel
}

local function wave(share) return math.cos(2 * math.pi * share) end

local function along(profile, share)
    local hundredth = math.floor(share * 100)
    return profile[hundredth + 1]:mix(profile[hundredth + 2], share * 100 - hundredth)
end

-- A foot's height and its reach beyond a smooth path over a swing, in hundredths.
local function swing_profile(g)
    local function at(tick, up, out) return { tick = tick, value = { up, out, 0 } } end
    return curve { ticks = 100, at(0, 0, 0), at(8, g.lift * 0.2, 0), at(g.kick * 100, g.lift, g.stretch * 0.15),
        at(76, g.lift * g.drive, g.stretch), at(94, g.lift * g.drive * 0.25, g.stretch * 0.25), at(100, 0, 0) }
end

-- One foot's heel over a cycle, in hundredths.
local function heel_profile(g, leg)
    local down, up = g.duty * 100, (1 - g.duty) * 100
    local function at(tick, degrees) return { tick = tick, value = { degrees, 0, 0 } } end
    return curve { ticks = 100, loop = true, at(0, g.strike), at(down * 0.22, 0), at(down * 0.5, 0),
        at(down, g.push), at(down + up * 0.22, g.push * (leg.fold or 1.45)), at(down + up * 0.85, g.strike - 2),
        at(100, g.strike) }
end

local function add_leg(tracks, body, leg, g)
    local heels, swings, foot, heel, pivot = heel_profile(g, leg), swing_profile(g), {}, {}, {}
    local side = body.skeleton:at(leg.ends).x < 0 and -1 or 1
    local middle = steps.place(body, leg, { side * g.width, g.ahead, 0 }, vec(0, 0, 0), g.facing)
    for i = 1, g.ticks + 1 do
        local cycles = (i - 1) / g.ticks - (g.phases[leg.name] or leg.phase)
        local share = cycles % 1
        local swung = math.max(share - g.duty, 0) / (1 - g.duty)
        local strides = (i - 1) / g.ticks - share + g.duty / 2 + math.smoothstep(swung)
        local swing = along(swings, swung) * body.size
        foot[i] = vec(middle[1], swing[1], middle[2]) + g.stride * strides + g.stride:unit() * swing[2]
        heel[i] = along(heels, share)
        pivot[i] = vec(g.facing + side * g.toe_out, 0, 0)
    end
    tracks["foot_" .. leg.name], tracks["heel_" .. leg.name] = foot, heel
    tracks["pivot_" .. leg.name] = pivot
end

local function trunk_at(g, pose, share)
    local forward = wave(share - g.split)   -- 1 when the left leg leads
    local over = wave(share - g.duty / 2)   -- 1 when the weight is on it
    local dip = wave(2 * (share - g.lowest))
    local way = vec(0, 0, 1):turn { 0, g.direction - g.facing, 0 }
    local lean = vec(way.z, 0, -way.x) * (g.lean + g.rock * wave(2 * (share - g.lowest - 0.06)))
    local twist = g.twist * forward * (way.z < 0 and -1 or 1)
    return {
        pelvis = vec(g.sway * over, -g.crouch - g.bob * dip, 0):turn { 0, g.facing, 0 },
        hips = lean * 0.7 + { 0, g.facing - twist, g.list * over },
        chest = pose.chest + lean + { 0, g.facing / 3 + twist * 1.15, -(g.list * 0.6 + g.roll) * over },
        head = pose.head + lean * 0.25 + { 0, twist * 0.15, 0 },
    }
end

local function swing_arms(values, body, g, pose, share, swings)
    for _, arm in ipairs(body.arms) do
        local back = wave(share - g.split - 0.03 - arm.phase) * (math.abs(g.direction) > 120 and -1 or 1)
        local degrees = g.swing * (swings[arm.name] or 1) * back - g.lean * 0.4 * math.cos(math.rad(g.direction))
        for stem, part in pairs { hand = 1, blade = 0.55, shield = 0.55 } do
            local name = stem .. "_" .. arm.name
            values[name] = pose[name] and pose[name]:turn { degrees * part, 0, 0 }
        end
    end
end

return function(body, def, pose, swings)
    local g = {}
    for key, value in pairs(defaults) do g[key] = def[key] or value end
    for key in pairs(def) do
        if g[key] == nil then error(key .. ": not part of a gait", 0) end
    end
    g.speed = g.speed * body.pace
    g.ticks = 2 * math.floor(g.ticks * body.tempo / 2 + 0.5)
    g.stride = vec(0, 0, g.speed * g.ticks / 60):turn { 0, g.direction, 0 }
    g.split = math.min(g.duty - 0.45, 0) -- when the legs are widest
    -- A heavy body stands wider, and rolls over each foot in turn.
    local bulk = math.max(body.heft - 1, 0)
    g.bob, g.list = g.bob * body.heft, g.list * body.heft
    g.sway, g.width, g.roll = g.sway * body.heft + 0.04 * bulk, g.width + 0.08 * bulk, 6 * bulk

    local tracks = {}
    for i = 1, g.ticks + 1 do
        local share = (i - 1) % g.ticks / g.ticks
        local values = trunk_at(g, pose, share)
        values.root = g.stride * ((i - 1) / g.ticks / body.size)
        swing_arms(values, body, g, pose, share, swings)
        for name, value in pairs(pose) do values[name] = values[name] or value end
        for name, by in pairs(g.also and g.also(share) or {}) do
            values[name] = channels.moved(name, values[name], by)
        end
        for name, value in pairs(values) do
            tracks[name] = tracks[name] or {}
            tracks[name][i] = value
        end
    end
    for _, leg in ipairs(body.legs) do add_leg(tracks, body, leg, g) end
    return tracks, g
end
