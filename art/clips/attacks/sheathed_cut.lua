-- The draw is the cut: a crouch with the hand on the hilt, then one rising sweep to the right.
local pose = (use "motion/pose").pose

return function(s)
    local d = use "clips/stances/drawing" (s.body)
    local coiled = pose { d.gripped, pelvis = { 0.02, -0.27, -0.02 }, hips = { 14, 30, 0 }, chest = { 32, 56, -4 },
        head = { 8, 6, 0 } }
    s:clip("cut", { items = d.items, lead = {}, marks = { swap = 14, strike_start = 21, strike_end = 26, cancel = 42 },
        { 0, d.sheathed },
        { 10, d.steadied(coiled), root = { 0, 0, 0 } },
        { 14, d.steadied(pose { coiled, by = { pelvis = { 0, -0.02, 0.03 }, chest = { 2, 3, 0 } } }, 0.06),
            root = { 0, 0, 0.06 } },
        { 20, d.steadied(pose { d.clear, pelvis = { 0, -0.24, 0.02 }, by = { chest = { 10, 8, 0 } } }, 0.45),
            root = { 0, 0, 0.45 } },
        { 23.5, hold_r = 0 },
        { 22.5, hand_r = { 0.04, -0.12, 0.6 }, blade_r = { 0.98, -0.05, 0.15 } },
        { 23, step_r = { ticks = 10, lift = 0.1, to = { -0.05, 1.25, -2 } } },
        { 24.5, hand_r = { -0.2, -0.04, 0.6 }, blade_r = { 0, 0.14, 1 } },
        { 26.5, chest = { 18, -8, 2 }, hand_r = { -0.5, 0.06, 0.38 }, blade_r = { -0.78, 0.28, 0.55 } },
        { 27, step_l = { ticks = 10, lift = 0.05, to = { 0.12, 0.25, 30 } } },
        { 31, d.steadied(pose { pelvis = { 0, -0.31, 0.04 }, hips = { 14, 22, 0 } }, 0.85), ease = "stop",
            root = { 0, 0, 0.85 }, chest = { 18, -26, 4 }, head = { 4, 0, 0 }, hand_r = { -0.61, 0.12, 0.1 },
            blade_r = { -0.94, 0.32, 0 }, bend_sheath = { 10, 30, 0 } },
        { 42, d.steadied(pose { pelvis = { 0, -0.28, 0.03 }, hips = { 12, 22, 0 } }, 0.86), root = { 0, 0, 0.86 },
            chest = { 16, -20, 3 }, hand_r = { -0.58, 0.04, 0.18 }, blade_r = { -0.9, 0.35, 0.2 } },
        { 55, step_l = { ticks = 12 } },
        { 57, d.drawn, by = { pelvis = { 0, -0.03, 0 }, blade_r = { -10, -10, 0 } } },
        { 66, d.drawn, root = { 0, 0, 1.05 } },
    })
end
