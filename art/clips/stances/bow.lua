-- A bow held low in the left hand, side on to the foe, with the right hand empty.
local humanoid = use "motion/humanoid"
local pose = (use "motion/pose").pose
local stance = use "motion/stance"

return function(body)
    local ready = pose { humanoid.neutral,
        pelvis = { 0, -0.05, 0 }, hips = { 3, -34, 0 }, chest = { 7, -26, 0 }, head = { 3, 0, 0 },
        foot_l = { 0.02, 0.17, -6 }, foot_r = { -0.14, -0.25, -52 },
        hand_l = { 0.13, -0.42, 0.34 }, blade_l = { -0.25, 0.75, 0.6 }, aim_l = 1, loose_l = 0.3,
        hand_r = { -0.1, -0.48, 0.22 }, elbow_r = 10 }

    return stance(body, {
        prefix = "bow_",
        items = { l = { butt = -0.68, tip = 0.68 } },
        swings = { r = 1.2, l = 0.55 },
        ready = ready,
        guard = pose { ready, pelvis = { 0, -0.13, -0.03 }, chest = { 12, -24, 0 }, head = { 14, 0, 0 },
            hand_l = { -0.1, 0.02, 0.42 }, blade_l = { -0.7, 0.7, -0.05 }, hand_r = { 0.04, -0.06, 0.3 } },
        parry = pose { ready, chest = { 2, 14, 0 }, hand_l = { 0.34, 0.06, 0.42 }, blade_l = { 0.15, 0.98, 0 } },
        carry = pose { ready, chest = { 0, 0, 0 }, head = { 0, 0, 0 }, hand_r = { -0.06, -0.36, 0.2 },
            hand_l = { 0.2, -0.44, 0.16 }, blade_l = { 0, 0.55, 0.83 } },
        flung = pose { hand_l = { 0.44, -0.16, 0.28 }, blade_l = { 0.1, 0.95, 0.25 }, hand_r = { -0.42, -0.16, 0.26 } },
        slack = pose { hand_l = { 0.24, -0.52, 0.16 }, blade_l = { 0, 0.2, 1 }, hand_r = { -0.14, -0.56, 0.18 } },
        tucked = pose { hand_l = { 0.04, 0.18, 0.4 }, blade_l = { -1, 0.1, 0 }, hand_r = { -0.02, -0.06, 0.34 } },
        sprawled = pose { hand_l = { 0.52, -0.26, -0.02 }, blade_l = { 0.35, 0.93, 0.05 },
            hand_r = { -0.46, -0.34, -0.04 } },
    })
end
