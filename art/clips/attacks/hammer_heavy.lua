-- The hammer's slow blows: a slam to the ground, a charged spin, and a stamp.
local pose = (use "motion/pose").pose

local function slam(s, held)
    local buried = held({ 50, 6, 0 }, { -0.02, -0.52, 0.2 }, { 0, -0.5, 0.87 })
    s:clip("heavy", { marks = { strike_start = 37, touch = 43, strike_end = 44, cancel = 66 },
        { 0, s.ready },
        { 8, held({ 24, -22, 2 }, { -0.26, -0.38, 0.38 }, { -0.85, 0.45, 0.15 }), pelvis = { -0.03, -0.23, -0.04 } },
        { 16, held({ 0, -20, 0 }, { -0.22, 0.14, 0.44 }, { -0.4, 0.9, -0.15 }), slide_r = 0.1 },
        { 25, held({ -18, -10, 0 }, { -0.08, 0.52, 0.04 }, { -0.06, 0.35, -0.93 }), pelvis = { -0.05, -0.02, -0.1 },
            s.long, hips = { -6, -16, 0 }, head = { 0, 0, 0 }, root = { 0, 0, 0 } },
        { 32, held({ -26, -8, 0 }, { -0.05, 0.54, -0.1 }, { -0.03, -0.12, -1 }), pelvis = { -0.04, 0, -0.05 },
            hips = { -8, -12, 0 } },
        { 37, held({ 2, -2, 0 }, { -0.03, 0.5, 0.3 }, { 0, 0.85, -0.52 }) },
        { 38, step_l = { ticks = 17, lift = 0.26, hang = 0.8, to = { 0.22, 0.7, 18 } } },
        { 40, held({ 26, 4, 0 }, { -0.02, 0.06, 0.58 }, { 0, 0.62, 0.78 }), hips = { 16, -6, 0 } },
        { 43, buried },
        { 43, pelvis = { 0, -0.3, -0.16 }, root = { 0, 0, 0.22 } },
        { 47, held({ 56, 6, 0 }, { -0.02, -0.48, 0.2 }, { 0, -0.27, 0.96 }), pelvis = { 0, -0.38, -0.2 },
            hips = { 32, -6, 0 }, head = { 36, 0, 0 } },
        { 52, buried },
        { 62, held({ 44, 4, 0 }, { -0.02, -0.52, 0.22 }, { 0, -0.52, 0.86 }), pelvis = { 0, -0.31, -0.18 },
            head = { 6, 0, 0 }, root = { 0, 0, 0.24 } },
        { 72, held({ 14, -8, 0 }, { -0.14, -0.42, 0.44 }, { -0.5, -0.2, 0.84 }), pelvis = { 0, -0.2, -0.16 } },
        { 77, s.long, step_r = { ticks = 10 } },
        { 86, step_l = { ticks = 8 } },
        { 88, s.ready, root = { 0, 0, 0.4 } },
    })
end

-- One whole turn on the ball of the left foot, leaning out against the hammer's pull.
local function spin(s, held)
    local coiled = pose { s.ready, held({ 22, -80, 4 }, { -0.46, -0.36, -0.12 }, { -0.2, -0.12, -0.97 }),
        pelvis = { -0.1, -0.24, -0.08 }, hips = { 12, -46, 0 }, head = { 4, -16, 0 }, s.long }
    s:clip("charge", { loop = true, lead = { blade_r = -2 },
        { 0, coiled },
        { 7, by = { pelvis = { 0, -0.012, 0 }, chest = { 1.2, -2, 0 }, blade_r = { 1, 0, 0 } } },
        { 14, by = { pelvis = { -0.004, -0.02, 0 }, chest = { 0.4, -1.2, 0 }, blade_r = { -1, 0, 0 } } },
        { 21, by = { pelvis = { 0, -0.01, 0 }, chest = { 1.4, -2.4, 0 }, blade_r = { 0.8, 0, 0 } } },
        { 28, coiled },
    })
    local flung = held({ -12, -6, 0 }, { -0.1, -0.3, 0.54 }, { -0.45, -0.2, 0.87 })
    s:clip("charged", { marks = { strike_start = 11, strike_end = 32, cancel = 54 },
        { 0, coiled },
        { 5, coiled, by = { chest = { -4, -4, 0 }, hips = { 0, 12, 0 }, pelvis = { 0.04, 0, 0.04 } } },
        { 9, step_l = { ticks = 8, to = { -0.08, 0.3, 14 } } },
        { 11, held({ 6, -36, 2 }, { -0.4, -0.32, 0.32 }, { -0.98, -0.1, -0.1 }), tilt = { 0, 22, 0 }, pivot_l = 10,
            heel_l = 16, root = { 0, 0, 0.28 } },
        { 15, flung, hips = { 0, 4, 0 }, head = { 4, 14, 0 }, pelvis = { 0, -0.15, 0 } },
        { 15, step_r = { ticks = 7, to = { -0.04, 0.76, 50 } } },
        { 15, tilt = { 0, 84, 0 }, pivot_l = 80 },
        { 22, step_r = { ticks = 6.5, to = { 0.72, 0.32, 180 } } },
        { 27, flung, hips = { 0, 4, 0 }, pelvis = { 0.04, -0.15, 0 }, root = { 0, 0, 0.42 } },
        { 28, tilt = { 0, 330, 0 }, pivot_l = 320 },
        { 29, step_r = { ticks = 6.5, to = { 0.06, -0.3, 300 } } },
        { 32, held({ 10, 34, -2 }, { 0.3, -0.34, 0.44 }, { 0.45, -0.12, 0.88 }) },
        { 35, tilt = { 0, 360, 0 }, pivot_l = 360, heel_l = 16 },
        { 37, step_r = { ticks = 7 }, heel_l = 0 },
        { 42, held({ 28, 76, -8 }, { 0.5, -0.38, 0 }, { 0.88, -0.35, -0.3 }), ease = "stop",
            pelvis = { 0.14, -0.26, 0.02 }, hips = { 14, 30, -4 }, head = { 14, 24, 0 } },
        { 45, step_l = { ticks = 7 } },
        { 54, held({ 24, 58, -4 }, { 0.42, -0.38, 0.22 }, { 0.88, -0.1, 0.45 }) },
        { 66, held({ 12, 10, 0 }, { 0, -0.28, 0.52 }, { -0.15, 0.6, 0.78 }), s.long, root = { 0, 0, 0.5 } },
        { 78, s.ready, tilt = { 0, 360, 0 }, pivot_l = 360, by = { foot_r = { 0, 0, 360 } } },
    })
end

local function stomp(s, held)
    s:clip("stomp", { thrust = true, lead = {}, marks = { strike_start = 23, kick = 27, strike_end = 30, cancel = 42 },
        { 0, s.ready },
        { 7, pelvis = { 0.14, -0.16, 0.06 }, free_r = 0, leg_r = { -0.1, -0.7, -0.1 } },
        { 17, held({ -10, 6, -12 }, { -0.2, 0.1, 0.46 }, { -0.85, 0.5, -0.1 }), pelvis = { 0.2, -0.03, 0.1 },
            hips = { -14, 4, -10 }, head = { 16, 0, 0 }, free_r = 1, leg_r = { -0.2, -0.34, 0.34 },
            root = { 0, 0, 0.05 }, step_r = { ticks = 2, to = { -0.16, 0.62, -16 } } },
        { 23, held({ -14, 8, -14 }, { -0.2, 0.18, 0.44 }, { -0.8, 0.58, -0.15 }), pelvis = { 0.17, 0, 0.14 },
            hips = { -18, 6, -12 }, free_r = 1, leg_r = { -0.2, -0.26, 0.38 }, ankle_r = -35 },
        { 27, ease = "in", free_r = 0, ankle_r = 0 },
        { 29, held({ 28, 4, 4 }, { -0.24, -0.34, 0.42 }, { -0.95, 0.25, 0.15 }), pelvis = { -0.04, -0.29, 0.08 },
            hips = { 16, 8, 2 }, head = { 22, 0, 0 }, root = { 0, 0, 0.28 } },
        { 33, held({ 32, 4, 4 }, { -0.24, -0.4, 0.38 }, { -0.98, 0.08, 0.15 }), pelvis = { -0.04, -0.31, 0.08 } },
        { 42, pelvis = { -0.04, -0.2, 0.06 }, head = { 0, 0, 0 } },
        { 50, step_l = { ticks = 10 } },
        { 59, step_r = { ticks = 9 } },
        { 62, s.ready, root = { 0, 0, 0.55 } },
    })
end

return function(s)
    local held = use "motion/two_handed" (s.body)
    slam(s, held)
    spin(s, held)
    stomp(s, held)
end
