-- Leaping, landing hard and crouching, with the weapon in hand. The game supplies a leap's flight.
local pose = (use "motion/pose").pose

local function leap(s)
    local striding = pose { s.aloft, hips = { 10, -12, 0 }, chest = { 22, 10, 0 }, head = { 4, 0, 0 } }
    s:clip("leap", {
        { 0, striding, pelvis = { 0, 0.02, 0 }, leg_l = { 0.02, -0.56, 0.24 }, leg_r = { -0.02, -0.68, -0.42 } },
        { 10, chest = { 14, 16, 0 }, leg_l = { 0.03, -0.4, 0.46 }, leg_r = { -0.03, -0.46, -0.62 } },
        { 20, leg_l = { 0.04, -0.5, 0.56 }, leg_r = { -0.04, -0.36, -0.4 } },
        { 32, chest = { 30, 0, 0 }, hips = { 8, 0, 0 }, leg_l = { 0.06, -0.62, 0.36 }, leg_r = { -0.06, -0.54, 0.14 } },
        { 46, s.aloft },
    })
    s:clip("bump", { sharp = 3, marks = { peak = 3 },
        { 0, striding, leg_l = { 0.1, -0.5, 0.2 } },
        { 3, ease = "out", pelvis = { 0, 0, 0.04 }, chest = { -16, -18, 4 }, hips = { -6, -10, 0 }, head = { -28, -30, 0 } },
        { 10, tilt = { -16, 0, 0 }, chest = { 4, -16, 4 }, head = { 22, 0, 0 }, leg_l = { 0.1, -0.58, 0.3 }, leg_r = { -0.1, -0.66, 0.14 } },
        { 28, s.aloft },
    })
end

local function land_heavy(s)
    local yaw = s.ready.hips.y * 0.6
    s:clip("land_heavy", { sharp = 4, marks = { touch = 0, cancel = 32 },
        { 0, s.aloft, free_l = 0, free_r = 0, pelvis = { 0, -0.18, 0 } },
        { 8, ease = "out", pelvis = { 0, -0.54, -0.06 }, hips = { 26, yaw, 0 } },
        { 10, s.slack, chest = { 52, yaw, 4 }, head = { 55, 0, 0 }, by = { hand_r = { -0.18, 0.18, 0.22 }, blade_r = { -14, -16, 0 }, hand_l = { 0.06, 0.14, 0.26 } } },
        { 26, pelvis = { 0, -0.5, -0.05 }, hips = { 26, yaw, 0 }, chest = { 46, yaw, 2 }, head = { 22, 0, 0 } },
        { 46, s.ready, by = { pelvis = { 0, -0.04, 0 }, chest = { 8, 0, 0 } } },
        { 58, s.ready },
    })
end

local function crouch(s)
    local arms = { hand_r = { -0.06, 0.1, 0.12 }, blade_r = { -22, -14, 0 }, hand_l = { 0.04, 0.06, 0.06 } }
    local low = pose { s.ready, pelvis = { 0, -0.5, -0.1 }, hips = { 28, s.ready.hips.y * 0.5, 0 }, head = { 8, 0, 0 },
        by = arms }
    low = pose { low, by = { chest = { 38, -s.ready.chest.y / 2, 0 } } }
    s:clip("crouch", { loop = true,
        { 0, low },
        { 60, by = { pelvis = { 0, -0.012, 0 }, chest = { 2.5, 0, 0 }, head = { 0, 8, 0 } } },
        { 120, low },
    })
    s:gait("crouch_walk", pose { low, by = { chest = { -36, -s.ready.chest.y / 2, 0 } } },
        { speed = 1.5, ticks = 48, crouch = 0.44, bob = 0.012, width = 0.05, ahead = 0.1, lean = 42, lift = 0.06,
            strike = -4, push = 40, toe_out = 10, twist = 8, swing = 5 })
end

return function(s)
    leap(s)
    land_heavy(s)
    crouch(s)
end
