-- The sword's slow blows: overhead, charged from behind the hip, on the run and from the air.
local pose = (use "motion/pose").pose

local function overhead(s)
    local off = s.off
    s:clip("heavy", { marks = { strike_start = 32, strike_end = 38, cancel = 54 },
        { 0, s.ready },
        { 8, pelvis = { -0.04, -0.27, -0.08 }, chest = { 24, -32, 0 }, hand_r = { -0.24, -0.2, 0.26 },
            blade_r = { -0.15, 0.9, 0.4 } },
        { 19, off.forward, pelvis = { -0.08, -0.05, -0.17 }, hips = { -6, -36, 0 }, chest = { -16, -42, -4 },
            head = { 0, -4, 0 }, hand_r = { -0.1, 0.48, -0.02 }, blade_r = { 0.05, 0.3, -0.95 }, root = { 0, 0, 0 } },
        { 27, off.forward, pelvis = { -0.06, -0.01, -0.16 }, hips = { -6, -30, 0 }, chest = { -22, -42, -6 },
            hand_r = { -0.08, 0.48, -0.12 }, blade_r = { 0.05, -0.25, -0.95 }, heel_r = 0, pivot_r = 0 },
        { 32, chest = { 2, -14, -4 }, hand_r = { -0.04, 0.54, 0.26 }, blade_r = { -0.08, 0.75, -0.65 } },
        { 34, step_l = { ticks = 19, lift = 0.34, hang = 0.9, to = { 0.07, 1.05, 2 } } },
        { 35, hips = { 16, 2, 0 }, chest = { 26, 12, -2 }, hand_r = { 0.06, 0.06, 0.62 }, blade_r = { 0, 0.42, 0.9 } },
        { 38, off.back, pelvis = { 0, -0.31, 0.04 }, chest = { 48, 24, 0 }, root = { 0, 0, 0.64 },
            hand_r = { 0.08, -0.44, 0.42 }, blade_r = { 0.06, -0.42, 0.9 }, heel_r = 20, pivot_r = 22 },
        { 41, step_r = { ticks = 9, lift = 0.04, by = { 0, 0.16, 0 } } },
        { 42, ease = "stop", pelvis = { 0, -0.35, 0.02 }, hips = { 36, 10, 0 }, chest = { 60, 30, 0 },
            head = { 26, 4, 0 },
            hand_r = { 0.08, -0.53, 0.28 }, blade_r = { 0.08, -0.5, 0.85 } },
        { 52, off.back, pelvis = { 0, -0.32, 0.01 }, chest = { 50, 24, 0 }, head = { 12, 0, 0 },
            hand_r = { 0.04, -0.52, 0.28 }, blade_r = { 0.06, -0.42, 0.9 }, root = { 0, 0, 0.72 } },
        { 65, step_r = { ticks = 14 }, heel_r = 0, pivot_r = 0 },
        { 67, by = { pelvis = { 0, 0.03, 0.02 }, chest = { -14, 0, 0 }, hips = { -6, 6, 0 },
            hand_r = { 0, -0.05, -0.02 }, blade_r = { 24, 0, 0 } } },
        { 76, s.ready, root = { 0, 0, 0.85 } },
    })
end

local function charge(s)
    local off = s.off
    local coiled = pose { s.ready, off.side, pelvis = { -0.05, -0.22, -0.08 }, hips = { 12, -48, 0 },
        chest = { 20, -78, 4 }, head = { 6, -10, 0 }, hand_r = { -0.16, -0.42, -0.34 },
        blade_r = { -0.5, -0.12, -0.85 } }
    s:clip("charge", { loop = true, lead = { blade_r = -2 },
        { 0, coiled },
        { 8, by = { pelvis = { 0, -0.008, 0 }, chest = { 0.8, -1.5, 0 }, blade_r = { 1.2, 0, 1 } } },
        { 15, by = { pelvis = { 0, -0.012, -0.004 }, chest = { 0.4, -1, 0 }, blade_r = { -0.8, 0, -1 } } },
        { 23, by = { pelvis = { 0, -0.007, 0 }, chest = { 1, -2, 0 }, blade_r = { 1, 0, 0.6 } } },
        { 32, coiled },
    })
    s:clip("charged", { marks = { strike_start = 10, strike_end = 16, cancel = 36 },
        { 0, coiled },
        { 5, hips = { 14, -40, 0 }, chest = { 24, -82, 6 }, pelvis = { -0.02, -0.25, 0 },
            hand_r = { -0.18, -0.42, -0.34 }, blade_r = { -0.35, -0.15, -0.92 }, heel_r = 0, pivot_r = 0 },
        { 10, chest = { 20, -42, 10 }, hand_r = { -0.42, -0.3, 0.26 }, blade_r = { -0.9, -0.15, -0.35 } },
        { 12, step_l = { ticks = 11, lift = 0.14 } },
        { 13, hips = { 8, 4, 0 }, chest = { 10, 4, 6 }, pelvis = { 0, -0.2, 0.04 }, hand_r = { -0.02, -0.14, 0.6 },
            blade_r = { -0.42, 0.08, 0.9 } },
        { 16, off.back, chest = { -4, 42, 0 }, hand_r = { 0.38, 0.12, 0.42 }, blade_r = { 0.75, 0.36, 0.5 },
            root = { 0, 0, 0.76 }, heel_r = 35, pivot_r = 30 },
        { 23, ease = "stop", pelvis = { 0.05, -0.15, 0.02 }, hips = { 8, 24, -4 }, chest = { -4, 64, -12 },
            head = { -4, 12, 0 }, hand_r = { 0.4, 0.26, 0.14 }, blade_r = { 0.6, 0.5, -0.6 } },
        { 17, step_r = { ticks = 9, lift = 0.06, by = { 0, 0.52, 0 } } },
        { 33, off.back, chest = { -4, 50, -2 }, hand_r = { 0.34, 0.24, 0.26 }, blade_r = { 0.65, 0.72, -0.2 },
            root = { 0, 0, 0.84 } },
        { 48, step_r = { ticks = 12 }, root = { 0, 0, 1 } },
        { 46, hand_r = { 0.02, -0.26, 0.38 }, blade_r = { 0.2, 0.8, 0.55 }, heel_r = 0, pivot_r = 0 },
        { 58, s.ready },
    })
end

local function on_the_move(s)
    local off = s.off
    -- Starts on the sprint's left footfall, runs in behind the shield with the sword flung wide, and cuts level.
    s:clip("sprint_attack", { marks = { strike_start = 19, strike_end = 24, cancel = 40 },
        { 0, s.carry, foot_l = { -0.02, 0.2, 3 }, foot_r = { 0.02, -0.6, -3 }, heel_r = 50,
            by = { pelvis = { 0, -0.03, 0 }, hips = { 12, 20, 0 }, chest = { 24, 8, 0 } } },
        { 7, ease = "linear", root = { 0, 0, 0.66 } },
        { 14, step_r = { ticks = 14, lift = 0.28, to = { -0.06, 1.6, -20 } }, heel_r = 0 },
        { 10, off.forward, pelvis = { 0, -0.06, 0 }, hips = { 14, -14, 0 }, chest = { 24, -36, -8 },
            head = { 6, -6, 0 }, hand_r = { -0.58, -0.02, -0.16 }, blade_r = { -0.95, 0.25, 0.1 } },
        { 16, off.forward, hips = { 12, -22, 0 }, chest = { 22, -46, -8 }, hand_r = { -0.56, 0, -0.2 },
            blade_r = { -0.92, 0.2, -0.3 } },
        { 19, chest = { 22, -24, -4 }, hand_r = { -0.52, -0.04, 0.28 }, blade_r = { -0.98, 0.14, 0.05 } },
        { 21.5, hips = { 14, 0, 0 }, chest = { 22, 10, 0 }, hand_r = { -0.02, -0.04, 0.62 },
            blade_r = { -0.28, 0.08, 1 } },
        { 23, step_l = { ticks = 17, lift = 0.24, to = { 0.08, 2.68, 0 } }, root = { 0, 0, 1.95 } },
        { 24, off.back, chest = { 22, 40, 2 }, hand_r = { 0.4, -0.06, 0.42 }, blade_r = { 0.78, 0.08, 0.62 } },
        { 31, off.back, ease = "stop", pelvis = { 0, -0.29, 0.06 }, hips = { 20, 18, 0 }, chest = { 26, 62, 4 },
            head = { 8, 10, 0 }, hand_r = { 0.46, -0.06, 0.14 }, blade_r = { 0.9, 0.16, -0.35 } },
        { 31, root = { 0, 0, 2.18 } },
        { 47, step_r = { ticks = 11 }, root = { 0, 0, 2.3 } },
        { 56, step_l = { ticks = 9 } },
        { 42, off.back, pelvis = { 0, -0.22, 0 }, chest = { 20, 36, 0 }, hand_r = { 0.28, -0.32, 0.32 },
            blade_r = { 0.75, 0.25, 0.6 } },
        { 58, s.ready },
    })
    -- Starts in the air with the point aimed down at the foe, and lands behind the thrust.
    s:clip("jump_attack", { thrust = true, marks = { strike_start = 15, strike_end = 21, touch = 20, cancel = 36 },
        { 0, s.aloft },
        { 10, off.side, hips = { -4, -26, 0 }, chest = { -6, -58, -8 }, head = { 22, -4, 0 },
            hand_r = { -0.32, 0.36, -0.14 }, blade_r = { 0.1, -0.35, 0.92 }, twirl_r = 1,
            leg_l = { 0.08, -0.34, 0.24 }, leg_r = { -0.08, -0.44, -0.28 } },
        { 13, chest = { -8, -60, -8 }, hand_r = { -0.32, 0.38, -0.18 }, blade_r = { 0.12, -0.42, 0.9 }, free_l = 1,
            free_r = 1 },
        { 15, pelvis = { 0, 0, 0 }, chest = { 0, -50, -6 }, hand_r = { -0.28, 0.32, -0.06 },
            blade_r = { 0.12, -0.42, 0.9 } },
        { 20, free_l = 0, free_r = 0 },
        { 20, off.back, chest = { 36, 22, 0 }, hand_r = { 0.08, -0.18, 0.6 }, blade_r = { 0.05, -0.3, 0.95 } },
        { 25, ease = "stop", pelvis = { 0, -0.4, 0.04 }, hips = { 28, -10, 0 }, chest = { 48, 28, 0 },
            head = { 22, 0, 0 }, hand_r = { 0.08, -0.26, 0.57 }, blade_r = { 0.04, -0.3, 0.95 } },
        { 34, off.back, pelvis = { 0, -0.32, -0.02 }, chest = { 40, 16, 0 }, head = { 12, 0, 0 }, twirl_r = 1 },
        { 52, s.ready },
    })
end

return function(s)
    overhead(s)
    charge(s)
    on_the_move(s)
end
