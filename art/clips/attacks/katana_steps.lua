-- Low quick-steps in eight directions, which keep the point on the foe.
local METRES = 1.7

local function quick_step(s, way)
    -- The right foot stands ahead, and so leads forward as well as to the right.
    local first, second = "step_l", "step_r"
    if way.z * 0.8 > way.x then first, second = second, first end
    local function leaning(degrees, crouch, fold)
        local lean = vec(way.z, 0, -way.x) * degrees
        return { pelvis = vec(0, -crouch, 0), hips = lean * 0.8 + { fold * 0.6, 0, 0 }, chest = lean + { fold, 0, 0 },
            head = lean * 0.2, hand_r = way * (-0.003 * degrees) + { 0, 0.005 * fold, 0 }, blade_r = lean * -0.8 }
    end
    return { marks = { dodge_start = 1, dodge_end = 12, cancel = 18 },
        { 0, s.ready },
        { 3, by = leaning(15, 0.13, 10), root = way * 0.14 },
        { 8, by = leaning(14, 0.07, 12), root = way * 0.9 },
        { 12, [first] = { ticks = 11, lift = 0.11 }, root = way * (METRES - 0.28) },
        { 15, [second] = { ticks = 12, lift = 0.13 } },
        { 16, by = leaning(-7, 0.17, 14) },
        { 20, root = way * METRES },
        { 30, s.ready },
    }
end

return function(s)
    for i, name in ipairs { "f", "fl", "l", "bl", "b", "br", "r", "fr" } do
        s:clip("step_" .. name, quick_step(s, vec(0, 0, 1):turn { 0, 45 * (i - 1), 0 }))
    end
end
