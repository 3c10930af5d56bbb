-- The brute takes a man by the throat, holds him up and dashes him down, or loses his grip. The
-- other halves are in victim.lua.
local pose = (use "motion/pose").pose
local paired = use "clips/paired"

return function(s)
    local throat = paired.throw.throat
    local apart = pose { hold_l = 0, hand_r = { -0.3, -0.5, 0.1 }, blade_r = { -0.35, -0.2, 0.9 }, slide_r = 0.3,
        aim_l = 1, blade_l = { -0.3, 0.95, 0 } }
    local holding = pose { s.ready, apart, pelvis = { 0, -0.1, -0.08 }, hips = { 0, -26, 0 }, chest = { -6, -36, 4 },
        head = { -12, 0, 0 }, hand_l = { -0.16, 0.14, 0.56 }, pin_l = 1, pin_at_l = throat.lift }
    s:clip("throw", paired.throw.half { marks = { cancel = 138 },
        { 0, s.ready, pin_at_l = throat.seize },
        { 8, hold_l = 0, slide_r = 0.3, chest = { 8, 10, 0 }, hand_l = { 0.22, -0.16, 0.26 },
            pelvis = { 0, -0.12, -0.04 }, pin_l = 0 },
        { 16, holding, pelvis = { 0, -0.2, -0.06 }, hips = { 10, -26, 0 }, chest = { 20, -36, 0 }, head = { 14, 0, 0 },
            pin_at_l = throat.seize },
        { 20, pelvis = { 0, -0.25, -0.07 }, chest = { 18, -34, 0 }, pin_at_l = throat.seize },
        { 34, holding },
        { 52, holding, pin_at_l = throat.shaken, by = { chest = { 3, 4, 0 }, head = { 0, 0, 12 } } },
        { 68, holding, by = { pelvis = { 0, -0.015, 0 }, head = { 0, 0, -8 } } },
        { 84, holding },
        { 94, holding, pelvis = { -0.04, -0.04, -0.08 }, chest = { -18, -26, 10 }, head = { -26, 0, 0 },
            pin_at_l = throat.heaved, root = { 0, 0, 0 } },
        { 101.5, pin_l = 1, pin_at_l = throat.loosed, step_l = { ticks = 12, lift = 0.2 } },
        { 110, apart, pelvis = { 0.02, -0.3, 0.04 }, hips = { 24, -30, 0 }, chest = { 50, -46, -6 },
            head = { 30, 0, 0 },
            hand_l = { -0.12, -0.52, 0.34 }, pin_l = 0, root = { 0, 0, 0.28 } },
        { 122, apart, pelvis = { 0.02, -0.26, 0.02 }, chest = { 40, -38, -4 }, head = { 20, 0, 0 },
            hand_l = { -0.04, -0.52, 0.26 } },
        { 140, step_r = { ticks = 14 } },
        { 141, slide_r = 0.3 },
        { 150, s.ready, aim_l = 0, root = { 0, 0, 0.35 } },
    })
    s:clip("throw_broken", paired.broken.half { marks = { cancel = 58 },
        { 0, holding },
        { 10, holding, root = { 0, 0, 0 } },
        { 16, pelvis = { 0, -0.12, -0.16 }, hips = { -6, -18, 0 }, chest = { -24, -20, -4 }, head = { -34, 18, 0 },
            hand_r = { -0.44, -0.42, 0.06 }, blade_r = { -0.85, -0.4, 0.3 } },
        { 22, pin_l = 0, hand_l = { 0.26, 0.08, 0.46 } },
        { 25, step_r = { ticks = 13 } },
        { 31, chest = { -8, 0, -4 }, head = { -6, 24, 8 }, hand_l = { 0.22, -0.22, 0.38 } },
        { 36, ease = "out", root = { 0, 0, -0.45 } },
        { 40, step_l = { ticks = 14 } },
        { 44, pelvis = { 0, -0.2, -0.04 }, chest = { 22, -8, 0 }, head = { 20, -16, -6 }, hold_l = 0,
            hand_r = { -0.3, -0.5, 0.24 }, blade_r = { -0.75, -0.3, 0.6 } },
        { 56, slide_r = 0.3 },
        { 66, s.ready },
    })
end
