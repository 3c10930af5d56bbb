-- Being thrown down, getting up and dying, in any humanoid stance.
local pose = (use "motion/pose").pose

-- Lower than any trunk can go, so that the body rests on the floor.
local FLOOR = -0.9

local function thrown(s, lying)
    local flying = pose { s.ready, s.flung, pelvis = { 0, -0.1, 0 }, tilt = { -62, 0, 0 }, hips = { -8, 0, 0 },
        chest = { 12, 0, 0 }, head = { 28, 0, 0 }, free_l = 1, free_r = 1,
        leg_l = { 0.1, -0.6, 0.3 }, leg_r = { -0.1, -0.72, 0.08 },
        by = { hand_r = { 0.06, 0.2, 0.04 }, hand_l = { -0.04, -0.14, 0.06 } } }
    s:clip("launched", { sharp = 3, marks = { peak = 3 },
        { 0, s.ready },
        { 9, s.flung },
        { 3, ease = "out", hips = { -6, s.ready.hips.y / 2, 0 }, chest = { -30, 0, 0 },
            head = { -48, 0, 0 }, leg_l = { 0.05, -0.8, -0.05 }, leg_r = { -0.06, -0.78, -0.2 } },
        { 6, pelvis = { 0, 0.04, -0.03 } },
        { 8, free_l = 1, free_r = 1, tilt = { -30, 0, 0 } },
        { 12, chest = { -18, 6, 0 }, head = { -25, 0, 0 } },
        { 26, flying },
    })
    s:clip("tumble", { loop = true, lead = { leg_r = 4, hand_l = -4, head = -4, blade_r = -4 },
        { 0, flying },
        { 13, by = { tilt = { -7, 5, 8 }, leg_l = { 0, -0.1, -0.12 }, leg_r = { 0, 0.1, 0.12 },
            hand_l = { 0, 0.14, 0.04 }, hand_r = { 0, -0.04, 0.08 }, head = { -10, 10, 0 } } },
        { 27, by = { tilt = { -4, -5, -7 }, leg_l = { 0, -0.1, -0.2 }, leg_r = { 0, 0.16, 0.26 },
            hand_l = { 0, -0.04, 0.08 }, hand_r = { 0, 0.14, 0 }, blade_r = { -12, 0, 0 }, head = { -4, -10, 0 } } },
        { 40, flying },
    })
    s:clip("knockdown", { sharp = 3, marks = { peak = 3, touch = 19, lying = 44 },
        { 0, s.ready },
        { 3, ease = "out", pelvis = { 0, -0.12, -0.02 }, hips = { -8, s.ready.hips.y / 2, 0 }, chest = { -30, 4, 0 },
            head = { -30, 0, 0 } },
        { 0.5, free_l = 0, free_r = 0 },
        { 7, free_l = 1, free_r = 1 },
        { 10, flying, pelvis = { 0, -0.2, 0 }, tilt = { -52, 0, 0 } },
        { 19, ease = "in", pelvis = { 0, FLOOR + 0.04, 0 } },
        { 19, tilt = { -88, 0, 0 }, hips = { -22, 0, 0 }, chest = { 14, 0, 0 }, head = { 35, 0, 0 } },
        { 25, s.sprawled, pelvis = { 0, -0.76, 0 }, tilt = { -98, 0, 0 }, hips = { -30, 0, 0 }, chest = { 6, 0, 0 },
            head = { 4, 0, 0 }, leg_l = { 0.16, -0.5, 0.3 }, leg_r = { -0.12, -0.76, 0.12 } },
        { 3, root = { 0, 0, -0.12 } },
        { 19, root = { 0, 0, -1.1 } },
        { 34, root = { 0, 0, -1.4 } },
        { 37, lying, by = { head = { 12, -8, 0 }, chest = { 3, 0, 0 } } },
        { 50, lying },
    })
end

local function getup(s, lying)
    s:clip("getup", { marks = { cancel = 50 },
        { 0, lying },
        { 12, s.slack, tilt = { -58, 0, 0 }, chest = { 42, 14, 0 }, head = { 62, 0, 0 }, pelvis = { 0, FLOOR, 0 },
            leg_l = { 0.08, -0.48, 0.3 }, leg_r = { -0.08, -0.46, 0.2 }, by = { hand_l = { 0.1, 0.06, -0.36 } } },
        { 13, free_l = 1, free_r = 1, step_l = { ticks = 4, to = { 0.08, 0.36, 14 } },
            step_r = { ticks = 4, to = { -0.14, 0.22, -25 } } },
        { 22, free_l = 0, free_r = 0, tilt = { -16, 0, -8 }, hips = { 0, -8, 0 }, chest = { 52, 12, 0 },
            head = { 40, 0, 0 }, pelvis = { 0.04, -0.72, -0.05 } },
        { 33, s.slack, tilt = { 0, 0, 0 }, pelvis = { 0, -0.46, 0 }, hips = { 30, -16, 0 }, chest = { 52, -6, 0 },
            head = { 22, 0, 0 }, root = { 0, 0, 0.24 }, by = { hand_r = { 0, 0.14, 0.2 }, hand_l = { -0.04, 0.1, 0.18 },
                blade_r = { -35, 0, 0 } } },
        { 48, s.ready, root = { 0, 0, 0.3 }, by = { pelvis = { 0, -0.04, 0.03 }, chest = { 10, 0, 0 },
            hand_r = { -0.04, 0.08, 0.08 } } },
        { 46, step_l = { ticks = 10 } },
        { 56, step_r = { ticks = 10 } },
        { 60, s.ready },
    })
end

local function deaths(s, lying)
    -- Staggers back, the legs give, and it goes down on its back.
    s:clip("death1", { sharp = 3, marks = { peak = 3, touch = 46, lying = 76 },
        { 0, s.ready },
        { 9, s.flung },
        { 3, ease = "out", pelvis = { 0, -0.05, -0.06 }, hips = { -8, -20, 0 }, chest = { -30, -24, 6 },
            head = { -42, -16, 6 } },
        { 14, step_r = { ticks = 11, to = { -0.12, -0.55, -24 } }, chest = { -20, -12, 2 }, head = { -34, 0, 0 } },
        { 26, step_l = { ticks = 12, to = { 0.06, -0.4, 16 } }, root = { 0, 0, -0.5 } },
        { 27, s.slack, pelvis = { 0, -0.16, -0.04 }, tilt = { -4, 0, 0 }, hips = { 2, -4, 0 }, chest = { 10, 10, -6 },
            head = { 18, 10, -10 } },
        { 44, free_l = 0, free_r = 0 },
        { 46, ease = "in", pelvis = { 0, FLOOR + 0.05, 0 } },
        { 46, tilt = { -42, 0, 0 }, chest = { 28, 6, -4 }, head = { 48, 6, 0 }, root = { 0, 0, -0.98 } },
        { 48, s.flung, by = { hand_r = { 0.04, -0.12, 0.1 }, hand_l = { -0.04, -0.12, 0.1 } } },
        { 56, free_l = 1, free_r = 1, tilt = { -94, 0, 0 }, hips = { -12, 0, 0 }, chest = { 4, 0, 0 },
            head = { 16, 0, 0 }, leg_l = { 0.1, -0.62, 0.14 }, leg_r = { -0.1, -0.7, 0.12 } },
        { 62, s.sprawled, root = { 0, 0, -1.1 }, chest = { 7, 0, 0 }, head = { 0, 10, 0 } },
        { 70, lying, by = { head = { 4, 10, 0 } } },
        { 92, lying, leg_l = { 0.2, -0.78, -0.03 }, knee_l = 50, by = { head = { -4, 42, 0 } } },
    })

    -- Folds, drops to its knees, sways, and falls on its face.
    local kneeling = pose { pelvis = { 0, -0.49, 0.24 }, hips = { 4, -4, 0 }, heel_l = 62, heel_r = 62 }
    local prone = pose { s.ready, s.sprawled, pelvis = { 0, FLOOR, 0 }, tilt = { 88, 0, 0 }, hips = { 0, 6, 0 },
        chest = { 2, 0, 0 }, head = { -6, 62, 0 }, free_l = 1, free_r = 1, knee_l = 55, knee_r = 15,
        bend_sheath = { -56, 0, 0 },
        leg_l = { 0.16, -0.76, -0.02 }, leg_r = { -0.08, -0.83, -0.02 }, by = { hand_r = { 0, 0.14, 0.12 },
            hand_l = { 0, 0.1, 0.1 } } }
    s:clip("death2", { sharp = 3, marks = { peak = 3, kneel = 34, touch = 74, lying = 90 },
        { 0, s.ready },
        { 3, ease = "out", by = { pelvis = { 0, -0.04, -0.14 }, hips = { 14, 8, 0 }, chest = { 34, 14, 0 },
            head = { 36, 0, 0 }, hand_r = { -0.1, 0.14, 0.08 }, blade_r = { -20, -5, 0 } } },
        { 18, step_l = { ticks = 11, to = { 0.04, -0.22, 4 } }, pelvis = { 0, -0.14, -0.16 }, chest = { 30, 6, 4 },
            head = { 20, 0, 0 }, heel_l = 0, heel_r = 0 },
        { 27, step_r = { ticks = 9, to = { -0.08, -0.26, -10 } } },
        { 34, kneeling, ease = "in" },
        { 34, s.slack, chest = { 12, 0, 0 }, head = { 0, 0, 0 } },
        { 40, chest = { 26, 2, 0 }, head = { 44, 0, 0 } },
        { 54, s.slack, kneeling, tilt = { 4, 0, 0 }, chest = { 6, -5, 4 }, head = { -12, -8, 8 }, root = { 0, 0, 0 } },
        { 62, bend_sheath = { 0, 0, 0 } },
        { 66, free_l = 0, free_r = 0, leg_l = { 0.08, -0.66, -0.3 }, leg_r = { -0.06, -0.66, -0.3 } },
        { 74, ease = "in", tilt = { 86, 0, 0 }, pelvis = { 0, FLOOR + 0.05, 0 } },
        { 74, s.sprawled, chest = { -8, 0, 0 }, head = { -24, 30, 0 }, root = { 0, 0, 0.56 } },
        { 80, prone, root = { 0, 0, 0.62 }, by = { chest = { -6, 0, 0 }, leg_l = { 0, 0.08, -0.14 },
            leg_r = { 0, 0.05, -0.16 } } },
        { 96, prone },
    })
end

return function(s)
    local lying = pose { s.ready, s.sprawled, pelvis = { 0, FLOOR, 0 }, tilt = { -90, 0, 0 }, hips = { 0, 0, 0 },
        chest = { 2, 0, 0 }, head = { 4, 14, 0 }, free_l = 1, free_r = 1, knee_l = 14, knee_r = 18,
        leg_l = { 0.12, -0.68, -0.04 }, leg_r = { -0.14, -0.81, -0.04 } }
    s.lying = lying
    thrown(s, lying)
    getup(s, lying)
    deaths(s, lying)
end
