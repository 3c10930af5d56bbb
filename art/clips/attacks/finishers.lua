-- Running a foe through from the front and from behind, with a sword or a katana. The other halves
-- are in victim.lua.
local pose = (use "motion/pose").pose
local kick = use "motion/kick"
local paired = use "clips/paired"

-- The arms and chest at each stage of a thrust.
local function stages(s)
    if s.off then
        local function arm(off, chest, hand, blade)
            return pose { off, chest = chest, hand_r = hand, blade_r = blade }
        end
        return arm(s.off.aside, { -2, -72, 4 }, { -0.3, -0.26, -0.26 }, { 0, 0.14, 1 }),
            arm(s.off.back, { 22, 22, -2 }, { 0.12, -0.24, 0.36 }, { 0.05, 0.14, 1 }),
            arm(s.off.back, { 10, 30, -6 }, { 0.1, -0.2, 0.42 }, { 0, 0.28, 0.96 }),
            arm(s.off.aside, { -10, -62, 6 }, { -0.44, -0.22, -0.24 }, { -0.3, 0.1, 0.95 })
    end
    local held = use "motion/two_handed" (s.body)
    return held({ 4, -62, 2 }, { -0.34, -0.3, 0.02 }, { 0.14, 0.1, 1 }),
        held({ 24, -4, 0 }, { -0.05, -0.24, 0.42 }, { 0.04, 0.14, 1 }),
        held({ 12, 4, -4 }, { -0.05, -0.2, 0.48 }, { 0, 0.28, 0.96 }),
        held({ -10, -66, 4 }, { -0.4, -0.22, -0.02 }, { -0.2, 0.1, 1 })
end

-- The keys up to the wrench of the blade; `parting` gives those in which it comes out.
local function finisher(s, pair, parting)
    local drawn_back, sunk, wrenched, torn_out = stages(s)
    local impact, pull = pair.marks.impact, pair.marks.pull
    local lead = s.ready.foot_r[2] > s.ready.foot_l[2] and "r" or "l"
    local lunge, yaw = pair.gap - 0.88, s.ready.hips.y
    return parting(s, pull, lunge, lead, pair.half { thrust = true, marks = { cancel = 96 }, lead = { hips = 1.5 },
        { 0, s.ready },
        { impact - 8, loose_r = 0, twirl_r = 1 },
        { pull + 4, loose_r = 0, twirl_r = 1 },
        { pull + 24, twirl_r = 0 },
        { impact - 11, drawn_back, pelvis = { -0.03, -0.12, -0.2 }, hips = { -2, yaw - 24, 0 } },
        { impact - 6, drawn_back, pelvis = { -0.03, -0.18, -0.2 }, root = { 0, 0, 0 }, by = { chest = { 5, -4, 0 } } },
        { impact + 0.5, sunk, pelvis = { 0, -0.23, 0.02 }, hips = { 14, yaw / 2 + 12, 0 }, root = { 0, 0, lunge } },
        { impact, ["step_" .. lead] = { ticks = 11, lift = 0.14, by = { 0, lunge + 0.14, 0 } } },
        { impact + 5, sunk, pelvis = { 0, -0.27, 0.08 }, head = { 12, 0, 0 }, by = { chest = { 4, 2, 0 } } },
        { impact + 13, sunk, pelvis = { 0, -0.28, 0.07 } },
        { impact + 19, wrenched, pelvis = { 0, -0.13, 0.1 }, head = { -4, 0, 0 } },
        { pull - 3, wrenched, root = { 0, 0, lunge } },
        { pull + 6, torn_out, head = { 8, -4, 0 } },
        { pull + 22, torn_out, head = { 18, 0, 0 }, by = { chest = { 22, 26, 0 }, blade_r = { 10, -40, 0 } } },
        { pair.ticks - 10, s.ready, by = { head = { 14, 0, 0 }, blade_r = { 14, 0, 0 } } },
        { pair.ticks, s.ready },
    })
end

local function boot_off(_, pull, lunge, lead, clip)
    if lead == "r" then table.insert(clip, { pull - 15, step_l = { ticks = 9, to = { 0.06, lunge, 24 } } }) end
    table.insert(clip, { pull, pelvis = { 0.08, -0.07, -0.02 } })
    table.insert(clip, { pull + 22, pelvis = { 0, -0.17, 0.04 }, root = { 0, 0, lunge + 0.1 } })
    return kick(pull, { -0.1, lunge + 0.3, -12 }, clip)
end

local function step_off(s, pull, _, lead, clip)
    table.insert(clip, { pull - 4, pelvis = { 0, -0.16, 0.08 }, hips = { 8, s.ready.hips.y / 2 + 12, 0 } })
    table.insert(clip, { pull + 6, pelvis = { -0.03, -0.17, -0.16 }, hips = { -2, s.ready.hips.y - 18, 0 } })
    table.insert(clip, { pull + 11, ["step_" .. lead] = { ticks = 11 }, root = { 0, 0, 0 } })
    return clip
end

return function(s)
    s:clip("execute", finisher(s, paired.execute, boot_off))
    s:clip("backstab", finisher(s, paired.backstab, step_off))
end
