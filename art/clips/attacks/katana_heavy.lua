-- The katana's slow blows: overhead, a charged thrust, a launcher, on the run and from the air.
local pose = (use "motion/pose").pose

local function overhead(s, held)
    s:clip("heavy", { marks = { strike_start = 28, strike_end = 33, cancel = 48 },
        { 0, s.ready },
        { 6, held({ 12, 6, 0 }, { 0, -0.2, 0.44 }, { 0, 0.8, 0.6 }), pelvis = { 0, -0.16, -0.04 } },
        { 16, held({ -10, -4, 0 }, { -0.03, 0.47, 0.14 }, { 0, 0.6, -0.8 }), pelvis = { 0.03, -0.04, -0.14 },
            hips = { -4, 8, 0 }, head = { 4, 0, 0 }, root = { 0, 0, 0 } },
        { 24, held({ -17, -6, 0 }, { -0.03, 0.5, 0.02 }, { 0, 0.05, -1 }), pelvis = { 0.03, -0.02, -0.1 },
            hips = { -4, 10, 0 } },
        { 28, held({ 4, 2, 0 }, { -0.02, 0.42, 0.36 }, { 0, 0.92, -0.38 }) },
        { 30, step_r = { ticks = 15, lift = 0.24, hang = 0.8, to = { -0.03, 1.15, -2 } } },
        { 30.5, held({ 22, 8, 0 }, { 0, 0, 0.58 }, { 0, 0.4, 0.92 }), hips = { 14, 22, 0 } },
        { 33, held({ 38, 10, 0 }, { 0, -0.42, 0.4 }, { 0, -0.3, 0.95 }), pelvis = { 0, -0.31, 0.02 },
            root = { 0, 0, 0.7 } },
        { 36, step_l = { ticks = 10, lift = 0.04, by = { 0, 0.3, 0 } } },
        { 37, held({ 46, 12, 0 }, { 0, -0.5, 0.3 }, { 0, -0.42, 0.9 }), ease = "stop", pelvis = { 0, -0.37, 0.02 },
            hips = { 26, 24, 0 }, head = { 18, 0, 0 } },
        { 48, held({ 36, 10, 0 }, { 0, -0.46, 0.33 }, { 0, -0.28, 0.95 }), pelvis = { 0, -0.32, 0 },
            head = { 6, 0, 0 }, root = { 0, 0, 0.8 } },
        { 61, step_l = { ticks = 12 } },
        { 70, s.ready, root = { 0, 0, 0.95 } },
    })
end

-- The blade lies level beside the head, with its point on the foe.
local function charge(s, held)
    local coiled = pose { s.ready, held({ 6, -52, 0 }, { -0.3, 0.08, 0.14 }, { 0.12, -0.04, 1 }),
        pelvis = { 0.02, -0.23, -0.12 }, hips = { 8, -14, 0 }, head = { 6, -6, 0 }, elbow_r = 50, loose_r = 0,
        twirl_r = 1 }
    s:clip("charge", { loop = true, lead = { blade_r = -2 },
        { 0, coiled },
        { 9, by = { pelvis = { 0, -0.008, 0 }, chest = { 0.6, -1.2, 0 }, blade_r = { 0.8, 0, 0 } } },
        { 17, by = { pelvis = { 0, -0.013, -0.005 }, chest = { 0.3, -0.8, 0 }, blade_r = { -0.6, 0.5, 0 } } },
        { 25, by = { pelvis = { 0, -0.007, 0 }, chest = { 0.8, -1.4, 0 }, blade_r = { 0.6, 0, 0 } } },
        { 34, coiled },
    })
    s:clip("charged", { thrust = true, marks = { strike_start = 8, strike_end = 15, cancel = 36 },
        { 0, coiled },
        { 4, held({ 14, -58, 0 }, { -0.3, 0.06, 0.1 }, { 0.1, 0, 1 }), pelvis = { 0.02, -0.27, -0.06 },
            root = { 0, 0, 0.05 } },
        { 8, held({ 22, -44, 0 }, { -0.26, -0.02, 0.22 }, { 0.1, 0.02, 1 }), pelvis = { 0, -0.2, 0 },
            root = { 0, 0, 0.42 } },
        { 10.5, held({ 26, -16, 0 }, { -0.14, -0.08, 0.42 }, { 0.05, 0.04, 1 }) },
        { 13, held({ 30, 14, 0 }, { -0.02, -0.08, 0.6 }, { 0, 0.06, 1 }), hips = { 20, 26, 0 }, head = { 4, 0, 0 },
            elbow_r = 20, root = { 0, 0, 1.34 } },
        { 14, step_r = { ticks = 12, lift = 0.16, to = { -0.03, 2.08, -2 } } },
        { 18, step_l = { ticks = 12, lift = 0.14, to = { 0.12, 0.95, 30 } } },
        { 21, held({ 36, 20, 0 }, { 0, -0.06, 0.62 }, { 0, 0.04, 1 }), ease = "stop", pelvis = { 0, -0.35, 0.06 },
            hips = { 24, 30, 0 }, root = { 0, 0, 1.66 } },
        { 33, held({ 30, 18, 0 }, { 0, -0.06, 0.58 }, { 0, 0.06, 1 }), pelvis = { 0, -0.31, 0.02 },
            loose_r = 0, twirl_r = 1, root = { 0, 0, 1.68 } },
        { 49, step_l = { ticks = 13 } },
        { 58, s.ready, root = { 0, 0, 1.88 } },
    })
end

local function uppercut(s, held)
    s:clip("uppercut", { marks = { strike_start = 19, strike_end = 24, cancel = 34 },
        { 0, s.ready },
        { 6, held({ 20, -24, 4 }, { -0.22, -0.4, 0.32 }, { -0.75, -0.05, 0.65 }), twirl_r = 1 },
        { 12, held({ 36, -62, 10 }, { -0.33, -0.4, 0.06 }, { -0.6, -0.22, -0.76 }), pelvis = { 0, -0.36, -0.06 },
            hips = { 22, -18, 0 }, head = { 4, -8, 0 }, root = { 0, 0, 0.04 } },
        { 15, held({ 38, -60, 10 }, { -0.29, -0.42, 0.12 }, { -0.58, -0.24, -0.76 }), pelvis = { 0, -0.38, -0.02 } },
        { 18, step_r = { ticks = 10 } },
        { 19, held({ 24, -30, 10 }, { -0.14, -0.42, 0.28 }, { -0.88, -0.32, 0.35 }), heel_r = 0, heel_l = 8 },
        { 21.5, held({ 4, 0, 4 }, { -0.04, -0.14, 0.52 }, { -0.1, 0.16, 1 }), hips = { 2, 18, 0 } },
        { 24, held({ -14, 16, 0 }, { 0.14, 0.28, 0.38 }, { 0.45, 0.85, 0.25 }), root = { 0, 0, 0.42 } },
        { 28, step_l = { ticks = 8, lift = 0.08 } },
        { 29, held({ -22, 24, -2 }, { 0.18, 0.44, 0.16 }, { 0.4, 0.78, -0.48 }), ease = "stop",
            pelvis = { 0, 0.03, 0.06 }, hips = { -8, 24, 0 }, head = { -26, 0, 0 }, heel_r = 26, heel_l = 34 },
        { 37, held({ -12, 18, 0 }, { 0.1, 0.36, 0.26 }, { 0.1, 0.97, -0.2 }), head = { -16, 0, 0 },
            root = { 0, 0, 0.5 } },
        { 46, twirl_r = 1, pelvis = { 0, -0.12, 0 }, heel_r = 0 },
        { 56, s.ready },
    })
end

local function on_the_move(s, held)
    -- Starts on the sprint's left footfall, gathers the blade at the left hip, and cuts level in passing.
    s:clip("sprint_attack", { marks = { strike_start = 16, strike_end = 21, cancel = 38 },
        { 0, s.carry, foot_l = { -0.02, 0.2, 3 }, foot_r = { 0.02, -0.6, -3 }, heel_r = 50,
            by = { pelvis = { 0, -0.03, 0 }, hips = { 12, -10, 0 }, chest = { 24, 0, 0 } } },
        { 7, ease = "linear", root = { 0, 0, 0.66 } },
        { 5, held({ 24, 20, 0 }, { 0.06, -0.3, 0.4 }, { 0.3, 0.35, 0.9 }), twirl_r = 1 },
        { 11, held({ 26, 58, 14 }, { 0.38, -0.28, 0.12 }, { 0.92, 0, -0.35 }), hold_l = 1, hips = { 24, 24, 4 },
            head = { 6, 8, 0 }, pelvis = { 0, -0.18, 0 } },
        { 11, step_r = { ticks = 11, lift = 0.22, to = { -0.02, 1.35, -4 } }, heel_r = 0 },
        { 13, held({ 26, 60, 16 }, { 0.4, -0.27, 0.1 }, { 0.85, 0, -0.5 }) },
        { 16, held({ 32, 36, 12 }, { 0.36, -0.22, 0.36 }, { 0.98, 0.06, 0.1 }) },
        { 18.5, held({ 34, 0, 0 }, { 0.02, -0.16, 0.58 }, { 0.1, 0.1, 1 }), hips = { 24, -4, 0 } },
        { 19, step_l = { ticks = 14, lift = 0.2, to = { 0.12, 2.2, 24 } } },
        { 20, root = { 0, 0, 1.9 } },
        { 21, held({ 28, -38, -6 }, { -0.32, -0.2, 0.42 }, { -0.82, 0.16, 0.55 }) },
        { 29, step_r = { ticks = 11, lift = 0.14, to = { -0.05, 2.95, -2 } } },
        { 52, step_r = { ticks = 9 } },
        { 30, held({ 22, -66, -6 }, { -0.42, -0.22, 0.12 }, { -0.95, 0.12, -0.25 }), ease = "stop",
            pelvis = { 0, -0.3, 0.14 }, hips = { 16, -14, 0 }, head = { 6, -12, 0 } },
        { 32, root = { 0, 0, 2.5 } },
        { 42, held({ 16, -34, 3 }, { -0.28, -0.24, 0.3 }, { -0.8, 0.4, 0.42 }), pelvis = { 0, -0.2, 0.02 },
            twirl_r = 1 },
        { 56, s.ready },
    })
    -- Starts in the air with one hand high and the point hanging, and lands behind the thrust.
    s:clip("jump_attack", { thrust = true, marks = { strike_start = 14, strike_end = 20, touch = 19, cancel = 34 },
        { 0, s.aloft },
        { 11, hips = { -4, -18, 0 }, chest = { -8, -54, -8 }, head = { 22, -4, 0 }, hand_l = { 0.06, -0.1, 0.56 },
            hand_r = { -0.34, 0.46, -0.1 }, blade_r = { 0.05, -0.58, 0.8 }, twirl_r = 1,
            leg_r = { -0.08, -0.38, 0.22 }, leg_l = { 0.08, -0.5, -0.32 } },
        { 12, free_l = 1, free_r = 1 },
        { 14, pelvis = { 0, 0, 0 }, chest = { -4, -50, -6 }, hand_l = { 0.14, -0.14, 0.5 },
            hand_r = { -0.3, 0.44, -0.06 }, blade_r = { 0.1, -0.55, 0.82 } },
        { 19, free_l = 0, free_r = 0 },
        { 18.5, chest = { 34, 24, 0 }, hand_l = { 0.4, -0.26, -0.1 }, hand_r = { 0.08, -0.16, 0.6 },
            blade_r = { 0.04, -0.32, 0.95 } },
        { 24, ease = "stop", pelvis = { 0, -0.4, 0.02 }, hips = { 26, 20, 0 }, chest = { 46, 34, 0 },
            head = { 22, 0, 0 }, hand_l = { 0.44, -0.2, -0.26 }, hand_r = { 0.08, -0.26, 0.57 },
            blade_r = { 0, -0.3, 0.95 } },
        { 33, pelvis = { 0, -0.32, -0.03 }, chest = { 38, 22, 0 }, head = { 8, 0, 0 }, hand_l = { 0.3, -0.4, 0 },
            hold_l = 0, twirl_r = 1 },
        { 50, s.ready },
    })
end

return function(s)
    local held = use "motion/two_handed" (s.body)
    overhead(s, held)
    charge(s, held)
    uppercut(s, held)
    on_the_move(s, held)
end
