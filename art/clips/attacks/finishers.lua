-- Running a foe through from the front and from behind, with a sword or a katana. The other halves
-- are in victim.lua.
local pose = (use "motion/pose").pose
local paired = use "clips/paired"

-- The arms and chest at each stage of a thrust. The katana stays in both hands until it is torn out.
local function stages(s)
    if s.off then
        local function arm(off, chest, hand, blade) return pose { off, chest = chest, hand_r = hand, blade_r = blade } end
        return arm(s.off.forward, { 2, -72, 4 }, { -0.26, -0.3, -0.22 }, { 0.1, 0.1, 1 }),
            arm(s.off.back, { 22, 22, -2 }, { 0.12, -0.24, 0.36 }, { 0.05, 0.14, 1 }),
            arm(s.off.back, { 10, 30, -6 }, { 0.14, -0.16, 0.42 }, { 0.04, 0.34, 0.94 }),
            arm(s.off.ready, { 0, -62, 6 }, { -0.42, -0.22, -0.24 }, { -0.15, 0.1, 1 })
    end
    local held = use "motion/two_handed" (s.body)
    return held({ 4, -62, 2 }, { -0.34, -0.3, 0.02 }, { 0.14, 0.1, 1 }),
        held({ 24, -4, 0 }, { -0.05, -0.24, 0.42 }, { 0.04, 0.14, 1 }),
        held({ 12, 4, -4 }, { -0.03, -0.16, 0.5 }, { 0.03, 0.34, 0.94 }),
        held({ 0, -66, 4 }, { -0.4, -0.22, -0.02 }, { -0.2, 0.1, 1 })
end

local function finisher(s, pair)
    local drawn_back, sunk, wrenched, torn_out = stages(s)
    local impact, pull = pair.marks.impact, pair.marks.pull
    local lead = s.ready.foot_r[2] > s.ready.foot_l[2] and "r" or "l"
    local lunge = pair.gap - 0.88
    local yaw = s.ready.hips.y
    return pair.half { thrust = true, marks = { cancel = 96 }, lead = { hips = 1.5 },
        { 0, s.ready },
        { impact - 11, drawn_back, pelvis = { -0.03, -0.13, -0.14 }, hips = { 2, yaw - 22, 0 } },
        { impact - 5, drawn_back, pelvis = { -0.03, -0.16, -0.14 }, root = { 0, 0, 0 }, by = { chest = { 3, -4, 0 } } },
        { impact, sunk, pelvis = { 0, -0.21, 0 }, hips = { 12, yaw / 2 + 12, 0 }, root = { 0, 0, lunge },
            ["step_" .. lead] = { ticks = 9, by = { 0, lunge + 0.1, 0 } } },
        { impact + 5, sunk, pelvis = { 0, -0.24, 0.05 }, head = { 12, 0, 0 }, by = { chest = { 3, 2, 0 } } },
        { impact + 13, sunk, pelvis = { 0, -0.25, 0.04 } },
        { impact + 19, wrenched, pelvis = { 0, -0.14, 0.08 }, head = { -4, 0, 0 } },
        { pull - 4, wrenched, pelvis = { 0, -0.16, 0.07 }, hips = { 8, yaw / 2 + 12, 0 }, root = { 0, 0, lunge } },
        { pull + 5, torn_out, pelvis = { -0.03, -0.15, -0.1 }, hips = { 0, yaw - 16, 0 }, head = { 6, -4, 0 } },
        { pull + 10, ["step_" .. lead] = { ticks = 11 }, root = { 0, 0, 0 } },
        { pull + 20, torn_out, pelvis = { -0.02, -0.12, -0.05 }, head = { 18, 0, 0 },
            by = { chest = { 6, 14, 0 }, blade_r = { 18, -25, 0 } } },
        { pair.ticks - 10, s.ready, by = { head = { 14, 0, 0 }, blade_r = { 14, 0, 0 } } },
        { pair.ticks, s.ready },
    }
end

return function(s)
    s:clip("execute", finisher(s, paired.execute))
    s:clip("backstab", finisher(s, paired.backstab))
end
