-- Ladders, cliffs and low walls, with empty hands, for any stance. The root is the body's capsule,
-- which stands off the wall and rounds the edge; hands, feet and pelvis are placed in true metres
-- from where it starts. templates/traversal.json repeats the distances and ticks.
local humanoid = use "motion/humanoid"
local pose = (use "motion/pose").pose
local stance = use "motion/stance"

local rung, ladder_z = 0.3, 0.42
local hang_y, wall_z = 1.95, 0.37
local sides = { l = 1, r = -1 }

local gripping = pose { humanoid.neutral, pin_l = 1, pin_r = 1, aim_l = 0.6, aim_r = 0.6, loose_l = 0, loose_r = 0,
    blade_l = { -1, 0.15, 0 }, blade_r = { 1, 0.15, 0 }, elbow_l = 15, elbow_r = 15, knee_l = 18, knee_r = 18,
    hand_l = { 0.1, -0.3, 0.4 }, hand_r = { -0.1, -0.3, 0.4 } }
local standing = pose { humanoid.neutral, pin_l = 0, pin_r = 0, chest = { 6, 0, 0 },
    hand_l = { 0.1, -0.48, 0.24 }, hand_r = { -0.1, -0.48, 0.24 }, blade_l = { -0.5, 0.4, 0.7 }, blade_r = { 0.5, 0.4, 0.7 } }

-- A clip's keys, with ways to add to them. `at` holds where each hand and foot is.
local Keys = {}
Keys.__index = Keys

local function keys(body, first, at)
    local made = setmetatable({ body = body, at = {}, list = { { 0, first } } }, Keys)
    for name, place in pairs(at) do made.at[name], made.list[1][name] = vec(place), vec(place) end
    return made
end

function Keys:add(key) table.insert(self.list, key) end

-- Lifts a hand or a foot at one tick and puts it down at another, bowed out by `bow` on the way.
function Keys:move(name, leaves, lands, to, bow)
    if leaves > 0 then self:add { leaves, [name] = self.at[name] } end
    self:add { (leaves + lands) / 2, [name] = self.at[name]:mix(vec(to), 0.5) + bow }
    self:add { lands, [name] = vec(to), ease = "stop" }
    self.at[name] = vec(to)
end

-- Puts the root at one place and the pelvis at another.
function Keys:trunk(tick, root, pelvis, key)
    local rest = self.body.skeleton:at("pelvis") * { 0, 1, 0 }
    key = key or {}
    key[1], key.root, key.pelvis = tick, vec(root) / self.body.size, (vec(pelvis) - root - rest) / self.body.size
    self:add(key)
end

local function on_ladder(body)
    return keys(body, pose { gripping, pelvis = { 0, -0.02, 0.03 }, chest = { 9, 4, -2 }, hips = { 0, -4, 3 }, head = { -18, 0, 0 } }, {
        perch_l = { 0.12, rung + 0.03, ladder_z - 0.02 }, perch_r = { -0.12, 0.03, ladder_z - 0.02 },
        pin_at_l = { 0.17, 5 * rung, ladder_z }, pin_at_r = { -0.17, 6 * rung, ladder_z } })
end

local function hanging(body)
    return keys(body, pose { gripping, pelvis = { 0, -0.05, 0.02 }, chest = { 8, 0, 0 }, head = { -22, 0, 0 } }, {
        perch_l = { 0.17, 0.3, wall_z - 0.1 }, perch_r = { -0.17, 0.18, wall_z - 0.1 },
        pin_at_l = { 0.25, hang_y + 0.02, wall_z }, pin_at_r = { -0.25, hang_y + 0.02, wall_z } })
end

-- From a chest at the edge, at tick `t`, to standing 0.45 m beyond it, 42 ticks later. `back` is
-- how far short of the edge the root climbs.
local function top_out(k, t, edge, back)
    local function from_edge(x, y, z) return vec(x, y, z) + edge end
    k:trunk(t + 8, from_edge(0, -0.6, -back), from_edge(0, 0.04, -0.3), { chest = { 52, 0, 0 }, hips = { 26, 0, 0 }, head = { 10, 0, 0 } })
    k:trunk(t + 17, from_edge(0, -0.08, 0.03 - back), from_edge(0, 0.36, -0.2),
        { chest = { 70, -6, 6 }, hips = { 44, 10, -12 }, head = { 30, 0, 0 } })
    k:trunk(t + 22, from_edge(0, 0, -0.1), from_edge(0, 0.48, -0.04))
    k:trunk(t + 29, from_edge(0, 0, 0.22), from_edge(0, 0.66, 0.2), { chest = { 40, 6, 0 }, hips = { 26, 0, 0 }, head = { 12, 0, 0 } })
    k:trunk(t + 42, from_edge(0, 0, 0.45), from_edge(0, k.body.skeleton:at("pelvis").y - 0.06, 0.42),
        { chest = { 6, 0, 0 }, hips = { 0, 0, 0 }, head = { 0, 0, 0 } })
    k:move("perch_r", t + 7, t + 20, from_edge(-0.22, 0, 0.2), { -0.2, 0.26, -0.16 })
    k:move("perch_l", t + 19, t + 33, from_edge(0.13, 0, 0.62), { 0, 0.42, -0.34 })
    k:add { t + 18, pin_l = 1, pin_r = 1, aim_l = 0.6, aim_r = 0.6, knee_l = 18, knee_r = 18 }
    k:add { t + 30, pin_l = 0, pin_r = 0, aim_l = 0, aim_r = 0, knee_l = 4, knee_r = 4 }
    k:add { t + 42, hand_l = { 0.1, -0.48, 0.24 }, hand_r = { -0.1, -0.48, 0.24 } }
end

local function climb_cycle(k)
    local up, away = vec(0, 2 * rung, 0), vec(0, 0.03, -0.13)
    k:move("perch_r", 0, 14, k.at.perch_r + up, away)
    k:move("pin_at_l", 2, 15, k.at.pin_at_l + up, away)
    k:move("perch_l", 16, 30, k.at.perch_l + up, away)
    k:move("pin_at_r", 18, 31, k.at.pin_at_r + up, away)
    k:add { 8, pelvis = { 0.04, -0.03, 0.05 } }
    k:add { 16, pelvis = { 0, -0.02, 0.03 }, chest = { 9, -4, 2 }, hips = { 0, 4, -3 } }
    k:add { 24, pelvis = { -0.04, -0.03, 0.05 } }
    k:add { 32, pelvis = { 0, -0.02, 0.03 }, chest = { 9, 4, -2 }, hips = { 0, -4, 3 } }
    k:add { 32, ease = "linear", root = up / k.body.size }
end

local function breathe(s, name, k)
    k:add { 50, by = { pelvis = { 0, -0.012, -0.012 }, chest = { -2, 0, 0 }, head = { -5, 10, 0 } } }
    k:add { 100, k.list[1][2] }
    k.list.loop = true
    s:clip(name, k.list)
end

local function ladder(s)
    breathe(s, "ladder_rest", on_ladder(s.body))

    local k = on_ladder(s.body)
    climb_cycle(k)
    s:clip("ladder_climb", k.list)

    k = on_ladder(s.body)
    local edge = vec(0, 2.2, ladder_z + 0.1)
    climb_cycle(k)
    k:move("pin_at_l", 31, 39, edge + { 0.3, 0.04, 0.06 }, { 0, 0.16, -0.04 })
    k:move("pin_at_r", 36, 43, edge + { -0.3, 0.04, 0.06 }, { 0, 0.2, -0.04 })
    k:move("perch_r", 31, 41, k.at.perch_r + { 0, 2 * rung, 0 }, { 0, 0.03, -0.13 })
    k:move("perch_l", 40, 50, k.at.perch_l + { 0, 3 * rung, 0 }, { 0, 0.03, -0.13 })
    top_out(k, 40, edge, edge.z)
    s:clip("ladder_top", k.list)

    local on = on_ladder(s.body)
    k = keys(s.body, standing, { perch_l = { 0.12, 0, 0.16 }, perch_r = { -0.12, 0, 0.1 },
        pin_at_l = on.at.pin_at_l, pin_at_r = on.at.pin_at_r })
    k:move("perch_r", 0, 8, on.at.perch_r, { 0, 0.08, 0 })
    k:move("perch_l", 6, 17, on.at.perch_l, { 0, 0.1, -0.08 })
    k:add { 18, on.list[1][2] }
    s:clip("ladder_on", k.list)

    k = on_ladder(s.body)
    k.list.sharp = 3
    for tick, way in pairs { [3] = 1, [9] = -0.45, [15] = 0.2 } do
        k:add { tick, by = { pelvis = vec(0.03, -0.04, 0.05) * way, chest = vec(-5, 5, 4) * way, head = vec(22, 0, 8) * way } }
    end
    k:add { 24, k.list[1][2] }
    s:clip("shudder", k.list)
end

local function shimmy(s, lead, trail)
    local k, sign = hanging(s.body), sides[lead]
    local along = vec(0.5 * sign, 0, 0)
    k:move("pin_at_" .. lead, 0, 11, k.at["pin_at_" .. lead] + along, { 0, 0.07, -0.04 })
    k:move("perch_" .. lead, 2, 13, k.at["perch_" .. lead] + along, { 0, 0.06, -0.08 })
    k:move("pin_at_" .. trail, 13, 24, k.at["pin_at_" .. trail] + along, { 0, 0.07, -0.04 })
    k:move("perch_" .. trail, 14, 26, k.at["perch_" .. trail] + along, { 0, 0.06, -0.08 })
    k:add { 12, by = { pelvis = { 0, 0.06, 0 }, chest = { 0, 0, -5 * sign }, head = { 8, 35 * sign, 0 } } }
    k:add { 26, k.list[1][2] }
    k:add { 26, ease = "linear", root = along / s.body.size }
    s:clip("shimmy_" .. lead, k.list)
end

-- It gathers itself the other way, flies from tick 11 to 28, and swings in under its hands.
local function hang_leap(s, name, to)
    local k, way = hanging(s.body), to:unit()
    for side, sign in pairs(sides) do
        local late = sign * way.x < 0 and 2 or 0
        k:move("pin_at_" .. side, 13 + late, 26 + late, k.at["pin_at_" .. side] + to, { 0.06 * sign, 0.22, -0.1 })
        k:move("perch_" .. side, 13 + late, 31 + late, k.at["perch_" .. side] + to, { 0, 0.3, -0.12 })
    end
    k:add { 8, by = { pelvis = { -0.2 * way.x, -0.04, -0.1 }, chest = { 10, 0, -10 * way.x }, head = { -14 * way.y, 50 * way.x, 0 } } }
    k:add { 11, root = { 0, 0, 0 } }
    k:add { 19, by = { pelvis = { 0, 0.3, 0.02 }, chest = { -4, 0, -16 * way.x }, hips = { 0, 0, -14 * way.x } } }
    k:add { 28, root = to / s.body.size }
    k:add { 33, by = { pelvis = { 0.14 * way.x, -0.04, 0.02 }, chest = { 4, 0, 12 * way.x }, hips = { 0, 0, 10 * way.x } } }
    k:add { 44, k.list[1][2] }
    s:clip(name, k.list)
end

local function cliff(s)
    breathe(s, "hang", hanging(s.body))
    shimmy(s, "l", "r")
    shimmy(s, "r", "l")
    hang_leap(s, "hang_leap_l", vec(1.6, 0, 0))
    hang_leap(s, "hang_leap_r", vec(-1.6, 0, 0))
    hang_leap(s, "hang_leap_up", vec(0, 1.1, 0))

    local k = hanging(s.body)
    local rest = k.list[1][2]
    k.list[1].by = { pelvis = { 0, 0.14, -0.12 }, chest = { 10, 0, 0 }, perch_l = { 0, 0.1, -0.2 }, perch_r = { 0, 0.05, -0.3 } }
    k:add { 8, rest, by = { pelvis = { 0, -0.04, 0.06 }, chest = { -5, 0, 0 }, head = { 14, 0, 0 } }, perch_l = k.at.perch_l }
    k:add { 11, perch_r = k.at.perch_r }
    k:add { 20, rest }
    s:clip("hang_catch", k.list)

    k = hanging(s.body)
    local edge = vec(0, hang_y, wall_z)
    k:trunk(4, { 0, 0.05, 0 }, { 0, 0.95, -0.04 })
    k:trunk(14, { 0, 0.6, 0 }, { 0, hang_y - 0.5, 0 }, { chest = { 20, 0, 0 }, head = { -10, 0, 0 } })
    k:move("perch_r", 2, 14, { -0.17, 0.95, wall_z - 0.1 }, { 0, 0, -0.1 })
    k:move("perch_l", 9, 24, { 0.15, 1.45, wall_z - 0.1 }, { 0, 0, -0.1 })
    top_out(k, 16, edge, wall_z)
    s:clip("pull_up", k.list)
end

local function walls(s)
    local edge = vec(0, 1, wall_z)
    local k = keys(s.body, pose { gripping, pelvis = { 0, -0.16, 0 }, chest = { 26, 0, 0 } }, {
        perch_l = { 0.12, 0.01, 0.1 }, perch_r = { -0.12, 0.01, 0.05 },
        pin_at_l = edge + { 0.28, 0.04, 0.08 }, pin_at_r = edge + { -0.28, 0.04, 0.08 } })
    k:move("perch_l", 1, 12, { 0.13, 0.55, wall_z - 0.1 }, { 0, 0, -0.08 })
    k:move("perch_r", 0, 6, { -0.14, 0.25, 0 }, { 0, 0, 0 })
    top_out(k, 0, edge, wall_z)
    s:clip("mantle", k.list)

    -- The move supplies the height, so from tick 12 to 22 the floor here is the top of the wall.
    local running = pose { standing, pelvis = { 0, -0.12, 0 }, chest = { 20, 0, 0 }, free_l = 0.3, free_r = 0.3,
        pin_at_l = { 0.3, 0.05, 1.12 } }
    s:clip("vault", {
        { 0, running },
        { 4, free_l = 1, free_r = 1, leg_l = { 0.03, -0.66, -0.1 }, leg_r = { -0.05, -0.5, 0.26 }, pin_l = 0 },
        { 7, root = { 0, 0, 0.45 }, pelvis = { 0, -0.42, 0 }, chest = { 40, 0, 0 }, hand_l = { 0.06, -0.46, 0.4 } },
        { 12, root = { 0, 0, 0.7 }, pelvis = { -0.1, -0.6, 0.1 }, tilt = { 0, 0, -42 }, chest = { 42, -8, -10 }, hips = { -6, 14, -10 },
            pin_l = 1, leg_l = { -0.06, -0.36, 0.26 }, leg_r = { -0.12, -0.46, 0.3 }, hand_r = { -0.46, 0.04, 0.2 }, head = { 0, 0, 25 } },
        { 17, pin_l = 1, pelvis = { -0.12, -0.62, 0.04 }, tilt = { -12, 0, -46 }, chest = { 22, 10, -12 },
            leg_l = { -0.08, -0.42, 0.44 }, leg_r = { -0.1, -0.52, 0.5 } },
        { 22, root = { 0, 0, 1.65 }, pelvis = { -0.06, -0.58, -0.08 }, tilt = { -14, 0, -22 }, hand_l = { 0.34, -0.42, -0.16 } },
        { 24, pin_l = 0 },
        { 27, root = { 0, 0, 1.95 }, pelvis = { 0, -0.34, 0 }, hips = { 0, 0, 0 }, leg_l = { 0.04, -0.62, 0.22 }, leg_r = { -0.05, -0.6, 0 },
            free_l = 1, free_r = 1, step_l = { to = { 0.02, 2.55, 4 }, ticks = 14 }, step_r = { to = { -0.02, 2.3, -6 }, ticks = 14 } },
        { 33, root = { 0, 0, 2.25 }, pelvis = { 0, -0.14, 0 }, tilt = { 0, 0, 0 }, chest = { 18, 0, 0 }, head = { 6, 0, 0 }, free_l = 0, free_r = 0 },
        { 38, pelvis = { 0, -0.26, 0 }, chest = { 28, 0, 0 }, hips = { 16, 0, 0 } },
        { 48, standing, pelvis = { 0, -0.06, 0 }, root = { 0, 0, 2.55 }, foot_l = { 0.02, 0, 4 }, foot_r = { -0.02, -0.25, -6 } },
    })
end

return function(body, only_ladders)
    local s = stance(body, {})
    ladder(s)
    if only_ladders then return s.clips end
    cliff(s)
    walls(s)
    return s.clips
end
