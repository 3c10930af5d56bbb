-- Rolling, stepping back and jumping, in any humanoid stance. The game supplies a jump's height.
local poses = use "motion/pose"
local pose = poses.pose

local square = pose { hips = { 0, 0, 0 } }
local ball = pose { hips = { -18, 0, 0 }, chest = { 48, 0, 0 }, head = { 88, 0, 0 },
    leg_l = { 0.07, -0.36, 0.14 }, leg_r = { -0.07, -0.4, 0.1 } }

local function roll(s)
    s:clip("roll", { marks = { dodge_start = 2, dodge_end = 26, touch = 13, cancel = 36 },
        { 0, s.ready },
        { 4, pelvis = { 0, -0.2, 0.06 }, tilt = { 22, 0, 0 }, hips = { 8, -10, 0 }, chest = { 26, -6, 0 },
            head = { 0, 0, 0 }, root = { 0, 0, 0.18 } },
        { 3, free_r = 0 },
        { 4, free_l = 0 },
        { 9, s.tucked, square, pelvis = { 0, -0.2, 0 }, tilt = { 76, 0, 4 }, chest = { 30, 0, 0 },
            head = { 40, 0, 0 }, free_r = 1, leg_l = { 0.05, -0.78, 0.14 }, leg_r = { -0.05, -0.8, -0.08 } },
        { 9, free_l = 1 },
        { 14, ball, pelvis = { 0, -0.5, 0 }, tilt = { 146, 0, 10 }, root = { 0, 0, 1.35 },
            leg_l = { 0.08, -0.62, 0.3 }, leg_r = { -0.08, -0.72, 0.02 } },
        { 19, ball, pelvis = { 0, -0.8, 0 }, tilt = { 240, 0, 6 }, leg_r = { -0.09, -0.6, 0.16 } },
        { 23, free_l = 1, free_r = 1, step_l = { ticks = 4 }, step_r = { ticks = 4, to = { -0.1, 2.74, -20 } } },
        { 24, ball, s.tucked, pelvis = { 0, -0.76, 0 }, tilt = { 325, 0, 0 }, root = { 0, 0, 2.38 } },
        { 29, free_r = 0 },
        { 29, pelvis = { 0, -0.56, 0 }, tilt = { 360, 0, 0 }, hips = { 22, -6, 0 }, chest = { 50, -4, 0 },
            head = { 35, 0, 0 }, root = { 0, 0, 2.72 } },
        { 32, free_l = 0 },
        { 37, s.ready, tilt = { 360, 0, 0 }, by = { pelvis = { 0, -0.21, 0.01 }, chest = { 22, 4, 0 },
            hips = { 10, 8, 0 }, hand_r = { 0, 0.18, 0.08 } }, root = { 0, 0, 2.96 } },
        { 45, step_r = { ticks = 9 } },
        { 48, s.ready, tilt = { 360, 0, 0 }, root = { 0, 0, 3 } },
    })
end

local function backstep(s)
    s:clip("backstep", { marks = { dodge_start = 2, dodge_end = 12, cancel = 22 },
        { 0, s.ready },
        { 3, by = { pelvis = { 0, -0.11, -0.05 }, chest = { 14, 0, 0 } }, root = { 0, 0, -0.06 } },
        { 9, by = { pelvis = { 0, 0.07, -0.06 }, chest = { 20, -10, 0 }, hips = { 18, 0, 0 },
            hand_r = { -0.08, 0.16, 0.08 }, hand_l = { 0.08, 0.14, 0.06 }, blade_r = { -18, -12, 0 } },
            root = { 0, 0, -0.72 } },
        { 14, step_r = { ticks = 12, lift = 0.2 }, heel_r = 18, root = { 0, 0, -1.2 } },
        { 18, step_l = { ticks = 15, lift = 0.24 } },
        { 19, by = { pelvis = { 0, -0.19, -0.08 }, chest = { 22, -6, 0 }, hips = { 16, 0, 0 },
            hand_r = { -0.04, 0.1, 0.08 }, blade_r = { -10, 0, 0 } }, heel_r = 0 },
        { 22, root = { 0, 0, -1.4 } },
        { 34, s.ready },
    })
end

local function jump(s)
    local aloft = pose { s.ready, s.flung, pelvis = { 0, 0, 0 }, hips = { 4, -14, -3 }, chest = { 10, -14, 4 },
        head = { 12, 0, 0 }, free_l = 1, free_r = 1, leg_l = { 0.06, -0.62, 0.2 }, leg_r = { -0.07, -0.7, -0.14 },
        by = { hand_r = { 0, -0.14, -0.06 }, blade_r = { 16, 18, 0 }, hand_l = { -0.16, 0, 0.12 },
            shield_l = { 0, -40, 0 } } }
    s.aloft = aloft
    s:clip("jump", { marks = { takeoff = 4 },
        { 0, s.ready },
        { 2, by = { pelvis = { 0, -0.08, 0 }, chest = { 10, 0, 0 } } },
        { 3, free_l = 0, free_r = 0 },
        { 7, by = { pelvis = { 0, 0.1, 0 }, chest = { -14, 4, 0 }, head = { -14, 0, 0 } },
            leg_l = { 0.03, -0.7, 0.12 }, leg_r = { -0.04, -0.8, -0.24 } },
        { 10, free_l = 1, free_r = 1 },
        { 16, aloft, leg_l = { 0.06, -0.42, 0.26 }, leg_r = { -0.06, -0.58, -0.2 }, by = { chest = { 6, 0, 0 } } },
        { 28, aloft },
    })
    s:clip("fall", { loop = true, lead = { leg_r = 4, hand_l = -4, blade_r = -4 },
        { 0, aloft },
        { 20, by = { leg_l = { 0.02, -0.08, -0.14 }, leg_r = { -0.02, 0.08, 0.12 }, chest = { -4, 5, 2 },
            hand_l = { 0, 0.1, -0.04 }, hand_r = { 0, 0.07, 0.03 }, blade_r = { -6, 0, 0 } } },
        { 40, aloft },
    })
    s:clip("land", { sharp = 3, marks = { touch = 0, cancel = 10 },
        { 0, aloft, free_l = 0, free_r = 0, pelvis = { 0, -0.1, 0 } },
        { 6, ease = "out", pelvis = { 0, -0.34, -0.03 }, hips = { 22, s.ready.hips.y * 0.7, 0 } },
        { 8, chest = { 34, s.ready.chest.y * 0.7, 0 }, head = { 20, 0, 0 }, by = { hand_r = { 0.02, 0.12, 0.14 },
            hand_l = { -0.08, 0, 0.1 } } },
        { 17, s.ready, by = { pelvis = { 0, -0.02, 0 }, chest = { 4, 0, 0 } } },
        { 26, s.ready },
    })
end

return function(s)
    roll(s)
    backstep(s)
    jump(s)
end
