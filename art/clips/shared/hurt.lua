-- Reactions to a blow that leaves a humanoid on its feet. Each is named for the side that was hit.
local mirror = (use "motion/pose").mirror

local function scaled(changes, share)
    local made = {}
    for name, by in pairs(changes) do made[name] = vec(by) * share end
    return made
end

-- The body snaps to `jolt`, is shoved by `shove`, catches itself on `first` foot, and sags.
local function reaction(s, r)
    local other = r.first == "l" and "r" or "l"
    return { sharp = 3, marks = { peak = 3, cancel = 22 }, lead = { head = -0.5 },
        { 0, s.ready },
        { 3, ease = "out", by = r.jolt },
        { 11, by = scaled(r.jolt, 0.8) },
        { 10, ["step_" .. r.first] = { ticks = 8 } },
        { 14, ease = "out", root = r.shove },
        { 23, by = r.sag },
        { 22, ["step_" .. other] = { ticks = 10 } },
        { 36, s.ready },
    }
end

local blows = {
    -- High: the head and chest are thrown back.
    front_a = { first = "r", shove = { 0, 0, -0.35 },
        jolt = { pelvis = { 0, -0.03, -0.07 }, hips = { -18, 0, 0 }, chest = { -42, -16, 6 }, head = { -44, -18, 8 },
            hand_r = { -0.14, 0.1, 0 }, hand_l = { 0.16, 0.04, -0.02 }, blade_r = { 12, -20, 0 } },
        sag = { pelvis = { 0, -0.06, -0.02 }, chest = { 8, -4, 0 }, head = { 12, 0, 0 } } },
    -- Low: it folds the body over.
    front_b = { first = "r", shove = { 0, 0, -0.35 },
        jolt = { pelvis = { 0, -0.06, -0.17 }, hips = { 16, 8, 0 }, chest = { 36, 14, -5 }, head = { 38, 8, 0 },
            hand_r = { -0.08, 0.1, 0.06 }, hand_l = { 0.08, 0, -0.04 }, blade_r = { -22, -18, 0 } },
        sag = { pelvis = { 0, -0.08, -0.05 }, chest = { 16, 4, 0 }, head = { 4, 0, 0 } } },
    -- Between the shoulders: the back arches.
    back_a = { first = "l", shove = { 0, 0, 0.35 },
        jolt = { pelvis = { 0, 0, 0.15 }, hips = { 6, 8, 0 }, chest = { -28, 10, 0 }, head = { -42, 0, 0 },
            hand_r = { -0.14, 0.02, -0.14 }, hand_l = { 0.22, 0, -0.16 }, blade_r = { 10, -22, 0 } },
        sag = { pelvis = { 0, -0.07, 0.04 }, chest = { 18, 0, 0 }, head = { 16, 0, 0 } } },
    -- On one shoulder: it pitches the body forward and round.
    back_b = { first = "l", shove = { 0, 0, 0.35 },
        jolt = { pelvis = { 0, -0.07, 0.08 }, hips = { 14, 14, 0 }, chest = { 30, 36, -8 }, head = { 6, 20, 0 },
            hand_r = { -0.12, 0.06, -0.06 }, hand_l = { 0.18, 0, -0.1 }, blade_r = { -20, -25, 0 } },
        sag = { pelvis = { 0, -0.07, 0.03 }, chest = { 14, 8, 0 }, head = { 14, -8, 0 } } },
    -- On the head: the whole body leans away.
    left_a = { first = "r", shove = { -0.32, 0, 0 },
        jolt = { pelvis = { -0.05, -0.01, 0 }, hips = { 0, -6, 9 }, chest = { -10, -22, 27 }, head = { -8, -38, 34 },
            hand_r = { -0.1, 0.06, 0 }, hand_l = { 0.12, 0.06, 0 } },
        sag = { pelvis = { -0.03, -0.06, 0 }, chest = { 8, -4, -3 }, head = { 10, 6, -4 } } },
    -- In the ribs: it folds round the blow.
    left_b = { first = "r", shove = { -0.32, 0, 0 },
        jolt = { pelvis = { -0.15, -0.05, 0 }, hips = { 4, 8, -6 }, chest = { 16, 22, -26 }, head = { 18, 22, -26 },
            hand_r = { -0.1, 0.08, 0 }, hand_l = { 0.06, 0, -0.04 } },
        sag = { pelvis = { -0.04, -0.07, 0 }, chest = { 12, 6, -6 }, head = { 8, 8, 0 } } },
}

return function(s)
    for name, blow in pairs(blows) do
        local clip = reaction(s, blow)
        s:clip("hurt_" .. name, clip)
        if name:find("left") then s:clip("hurt_" .. name:gsub("left", "right"), mirror(clip)) end
    end
    -- Played on top of another move, so the legs and the pelvis stay out of it.
    s:clip("flinch", { sharp = 2, marks = { peak = 2 },
        { 0, s.ready },
        { 2, ease = "out", by = { chest = { -13, -7, 3 }, head = { -18, -9, 4 } } },
        { 9, by = { chest = { 3, 1.5, 0 }, head = { 4, 2, 0 } } },
        { 18, s.ready },
    })
end
