-- The wolf's bites: a snap from full height, a tear that comes up from the floor, and rearing at the
-- chest; its growl; and the pounce.
local pose = (use "motion/pose").pose

local function jaw(degrees) return pose { bend_jaw = { degrees, 0, 0 } } end

local function bites(s)
    local first = s:clip("light1", { lead = {}, marks = { strike_start = 16, strike_end = 22, cancel = 28 },
        { 0, s.ready },
        { 11, s.neck(-42), jaw(22), pelvis = { 0, -0.06, -0.21 }, hips = { -5, 0, 0 }, chest = { -2, 0, 0 },
            head = { 28, 0, 0 }, bend_tail_1 = { -24, 0, 0 } },
        { 15, s.neck(-34), jaw(38), pelvis = { 0, -0.09, -0.18 }, head = { 14, 0, 0 }, root = { 0, 0, 0.02 } },
        { 19, jaw(50), head = { -4, 0, 10 } },
        { 21, s.neck(20), pelvis = { 0, -0.08, 0.1 }, hips = { 4, 0, 0 }, chest = { 6, 0, 0 }, root = { 0, 0, 0.42 },
            step_fr = { ticks = 10, lift = 0.13, hang = 0.5 } },
        { 22, jaw(0), head = { 8, 0, 14 }, step_fl = { ticks = 10, lift = 0.13, hang = 0.5 } },
        { 26, step_r = { ticks = 10 }, pelvis = { 0, -0.1, 0.08 }, chest = { 8, 0, 0 } },
        { 28, step_l = { ticks = 11 } },
        { 30, jaw(0), head = { 16, -8, 4 }, root = { 0, 0, 0.5 } },
        { 46, s.ready },
    })
    local second = s:clip("light2", { lead = {}, marks = { strike_start = 15, strike_end = 21, cancel = 30 },
        { 0, first.cancel },
        { 9, s.neck(34), jaw(26), pelvis = { -0.03, -0.02, -0.1 }, hips = { 16, 6, 0 }, chest = { 24, 14, -8 },
            head = { 30, 16, -24 }, bend_tail_1 = { 10, -30, 0 } },
        { 13, s.neck(34), jaw(42), pelvis = { -0.03, -0.03, -0.1 }, hips = { 16, 6, 0 }, chest = { 24, 16, -8 },
            head = { 24, 16, -30 }, root = { 0, 0, 0.03 } },
        { 18, jaw(50) },
        { 20, s.neck(4), step_fr = { ticks = 10, lift = 0.12, hang = 0.5 }, pelvis = { 0.02, -0.07, 0.08 },
            hips = { 0, -2, 0 }, chest = { 0, -10, 8 }, root = { 0, 0, 0.38 } },
        { 21, jaw(0), head = { 0, -22, -38 }, step_fl = { ticks = 10, lift = 0.12, hang = 0.5 } },
        { 26, step_l = { ticks = 10 } },
        { 26, step_r = { ticks = 11 }, head = { 12, -44, -8 }, chest = { 8, -22, 8 }, hips = { 0, -6, 0 },
            bend_tail_1 = { 20, 26, 0 }, root = { 0, 0, 0.45 } },
        { 33, jaw(0), head = { 14, 12, 6 }, chest = { 8, 2, 0 }, pelvis = { 0, -0.1, -0.03 } },
        { 48, s.ready },
    })
    s:clip("light3", { lead = {}, marks = { strike_start = 19, strike_end = 26, cancel = 44 },
        { 0, second.cancel },
        { 11, s.neck(-6), jaw(24), pelvis = { 0, -0.24, -0.1 }, hips = { -16, 0, 0 }, chest = { -6, 0, 0 },
            head = { -32, 0, 0 }, bend_tail_1 = { 40, 0, 0 }, free_fl = 0, free_fr = 0 },
        { 18, s.fore(-0.28, 0.08), jaw(40), pelvis = { 0, -0.22, -0.04 }, hips = { -28, 0, 0 }, chest = { -20, 0, 0 },
            head = { -30, 0, 0 }, free_fl = 1, free_fr = 1, root = { 0, 0, 0.04 } },
        { 23, jaw(52), head = { -16, 0, 8 } },
        { 25, s.fore(-0.3, 0.24), s.neck(16), pelvis = { 0, -0.02, 0.08 }, hips = { -36, 0, 0 }, chest = { -24, 0, 0 },
            root = { 0, 0, 0.52 } },
        { 26, jaw(0), head = { 14, 0, 12 } },
        { 29, free_fl = 1, free_fr = 1, step_fl = { ticks = 4 }, step_fr = { ticks = 4 } },
        { 31, step_r = { ticks = 13, lift = 0.14 } },
        { 33, step_l = { ticks = 14, lift = 0.14 } },
        { 37, free_fl = 0, free_fr = 0, hips = { 2, 0, 0 }, chest = { 6, 0, 0 }, root = { 0, 0, 0.8 } },
        { 41, jaw(0), pelvis = { 0, -0.11, 0.02 }, chest = { 14, 0, 0 }, head = { 26, 16, 10 } },
        { 47, head = { 18, -16, -10 } },
        { 60, s.ready },
    })
end

local function pounce(s)
    local crouched = pose { s.ready, s.neck(22), jaw(22), pelvis = { 0, -0.17, -0.12 }, hips = { 6, 0, 0 },
        chest = { 14, 0, 0 }, head = { -2, 0, 0 }, bend_tail_1 = { 72, 0, 0 } }
    s:clip("charge", { loop = true,
        { 0, crouched },
        { 6, by = { bend_jaw = { 6, 0, 0 }, head = { -2, 1, 2 } } },
        { 12, by = { bend_jaw = { 1, 0, 0 }, pelvis = { 0.012, -0.008, 0 }, hips = { 0, -2, 3 },
            bend_tail_1 = { 0, 12, 0 } } },
        { 18, by = { bend_jaw = { 8, 0, 0 }, head = { -3, -1, -2 } } },
        { 25, by = { bend_jaw = { 2, 0, 0 }, pelvis = { -0.012, -0.008, 0 }, hips = { 0, 2, -3 },
            bend_tail_1 = { 0, -12, 0 } } },
        { 30, by = { bend_jaw = { 6, 0, 0 } } },
        { 36, crouched },
    })
    s:clip("heavy", { lead = {}, marks = { takeoff = 27, strike_start = 27, strike_end = 42, touch = 44, cancel = 60 },
        { 0, s.ready },
        { 12, crouched },
        { 19, crouched, pelvis = { 0, -0.27, -0.16 }, hips = { -6, 0, 0 }, chest = { 12, 0, 0 }, root = { 0, 0, 0 } },
        { 26, s.fore(-0.28, 0.02), pelvis = { 0, -0.16, -0.02 }, hips = { -19, 0, 0 }, chest = { -12, 0, 0 },
            root = { 0, 0, 0.2 } },
        { 24, free_l = 0, free_r = 0 },
        { 31, free_l = 1, free_r = 1 },
        { 29, free_fl = 1, free_fr = 1, s.hind(-0.36, -0.3) },
        { 34, s.fore(-0.18, 0.38), s.hind(-0.28, -0.36), s.neck(10), jaw(52), pelvis = { 0, 0.34, 0 },
            hips = { -8, 0, 0 }, chest = { -16, 0, 0 }, head = { -6, 0, 0 }, root = { 0, 0, 1.3 } },
        { 37, jaw(52), free_fl = 1, free_fr = 1, step_fl = { ticks = 4 }, step_fr = { ticks = 4 } },
        { 41, jaw(0), head = { 22, 0, 0 } },
        { 44, s.fore(-0.34, 0.26), pelvis = { 0, 0.1, 0 }, hips = { 18, 0, 0 }, chest = { 18, 0, 0 },
            root = { 0, 0, 2.5 } },
        { 46, free_fl = 0, free_fr = 0 },
        { 44, s.hind(-0.32, 0), free_l = 1, free_r = 1, step_l = { ticks = 4 }, step_r = { ticks = 4 } },
        { 51, free_l = 0, free_r = 0, root = { 0, 0, 2.7 } },
        { 53, jaw(0), s.neck(20), pelvis = { 0, -0.17, 0.05 }, hips = { -4, 0, 0 }, chest = { 16, 0, 0 },
            head = { 22, 0, 0 } },
        { 74, s.ready },
    })
end

return function(s)
    bites(s)
    pounce(s)
end
