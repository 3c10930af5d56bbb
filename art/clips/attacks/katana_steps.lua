-- Low quick-steps in eight directions, which keep the point on the foe.
local METRES = 1.7

local function quick_step(s, way)
    -- The right foot stands ahead, and so leads forward as well as to the right.
    local first, second = "step_l", "step_r"
    if way.z * 0.8 > way.x then first, second = second, first end
    local function leaning(degrees, crouch, fold)
        local lean = vec(way.z, 0, -way.x) * degrees
        return { pelvis = vec(0, -crouch, 0), hips = lean * 0.8 + { fold * 0.6, 0, 0 }, chest = lean + { fold, 0, 0 },
            head = lean * 0.2, hand_r = way * (-0.003 * degrees) + { 0, 0.005 * fold, 0 },
            blade_r = lean * -0.8 - { 0.7 * fold, 0, 0 } }
    end
    return { marks = { dodge_start = 1, dodge_end = 12, cancel = 18 },
        { 0, s.ready },
        { 3, by = leaning(22, 0.17, 10), root = way * 0.14 },
        { 8, by = leaning(22, 0.12, 13), root = way * 0.9 },
        { 11, [first] = { ticks = 10.5, lift = 0.11 } },
        { 12, root = way * (METRES - 0.28) },
        { 17, [second] = { ticks = 14, lift = 0.13 } },
        { 16, by = leaning(-9, 0.23, 16) },
        { 20, root = way * METRES },
        { 30, s.ready },
    }
end

return function(s)
    for i, name in ipairs { "f", "fl", "l", "bl", "b", "br", "r", "fr" } do
        s:clip("step_" .. name, quick_step(s, vec(0, 0, 1):turn { 0, 45 * (i - 1), 0 }))
    end
end
