-- Drawing, holding and loosing. At full draw the bow's +Z is the figure's, and the arrow lies along
-- the right grip's +Y.
local pose = (use "motion/pose").pose

return function(s)
    local drawn = pose { s.ready, pelvis = { 0, -0.055, -0.02 }, hips = { 2, -56, 0 }, chest = { 0, -80, -3 },
        head = { 2, -12, 6 }, hand_l = { -0.16, 0.13, 0.635 }, blade_l = { -0.16, 1, 0 }, edge_l = { 0, 0, 3 },
        loose_l = 0,
        hand_r = { -0.1, 0.16, 0.29 }, blade_r = { 0, 0, 1 }, twirl_r = 1, elbow_r = 84, loose_r = 0 }
    s:clip("draw", { marks = { nock = 15 },
        { 0, s.ready },
        { 8, chest = { 4, -40, 0 }, hand_r = { -0.14, 0.16, 0.22 }, elbow_r = 30, twirl_r = 0,
            hand_l = { 0, -0.24, 0.46 } },
        { 15, chest = { 6, -48, 0 }, hand_l = { -0.2, 0.02, 0.44 }, blade_l = { -0.4, 0.9, 0.1 }, edge_l = { 0, 0, 2 },
            hand_r = { 0.06, 0.04, 0.52 }, blade_r = { 0, 0, 1 }, twirl_r = 1, elbow_r = 50 },
        { 21, hand_l = { -0.18, 0.16, 0.57 }, hand_r = { -0.02, 0.18, 0.48 } },
        { 34, drawn },
    })
    s:clip("charge", { loop = true,
        { 0, drawn },
        { 12, by = { chest = { -0.5, -0.4, 0 }, hand_r = { -0.004, 0.002, 0 }, hand_l = { 0, 0.003, 0 } } },
        { 26, by = { chest = { -0.2, -0.2, 0.4 }, pelvis = { 0, -0.005, 0 }, hand_l = { 0, -0.002, 0.002 } } },
        { 38, by = { chest = { 0.3, -0.5, 0 }, hand_r = { -0.005, 0, 0 }, hand_l = { 0, 0.002, 0 } } },
        { 50, drawn },
    })
    s:clip("shoot", { sharp = 6, marks = { release = 3, cancel = 22 },
        { 0, drawn },
        { 3, drawn, by = { hand_r = { -0.015, 0, 0 } } },
        { 8, ease = "out", chest = { -4, -88, -6 }, hand_r = { -0.2, 0.14, -0.12 }, elbow_r = 70,
            hand_l = { -0.12, 0.1, 0.66 }, blade_l = { -0.16, 0.95, 0.25 }, pelvis = { 0, -0.08, -0.05 } },
        { 18, chest = { -1, -82, -3 }, hand_r = { -0.24, 0.04, -0.16 }, twirl_r = 0, hand_l = { -0.1, 0.02, 0.62 },
            head = drawn.head },
        { 40, s.ready },
    })
end
