-- A great hammer across the body, head up to the right, with the left hand at the butt.
local humanoid = use "motion/humanoid"
local pose = (use "motion/pose").pose
local stance = use "motion/stance"

return function(body)
    local ready = pose { humanoid.neutral,
        pelvis = { 0, -0.08, 0 }, hips = { 4, -18, 0 }, chest = { 10, -12, 0 }, head = { 0, 0, 0 },
        foot_l = { 0.1, 0.14, 14 }, foot_r = { -0.16, -0.2, -36 }, knee_l = 6, knee_r = 6,
        hand_r = { -0.02, -0.32, 0.42 }, blade_r = { -0.8, 0.55, 0.18 }, aim_r = 1, loose_r = 0.35, slide_r = 0,
        hand_l = { -0.18, -0.46, 0.3 }, blade_l = { -0.8, 0.55, 0.18 }, hold_l = 1, hold_at_l = { 0, -0.42, 0 } }
    local function apart(def)
        def.hold_l = 0
        return pose(def)
    end

    return stance(body, {
        prefix = "hammer_",
        items = { r = { butt = -0.55, tip = 1.4, radius = 0.26 }, l = { on = "grip_r" } },
        swings = { r = 0.18, l = 0 },
        ready = ready,
        -- The haft run out through the right fist, so that in a swing the butt clears the belly.
        long = pose { slide_r = 0.32, hold_at_l = { 0, -0.52, 0 } },
        guard = pose { ready, pelvis = { 0, -0.14, -0.02 }, chest = { 12, -4, 0 }, head = { 10, 0, 0 },
            hand_r = { 0.1, -0.02, 0.44 }, blade_r = { -0.96, 0.26, 0.05 } },
        parry = pose { ready, chest = { 0, -28, 3 }, hand_r = { -0.12, 0.08, 0.5 }, blade_r = { -0.72, 0.68, -0.1 } },
        carry = pose { ready, chest = { 0, 0, 0 }, head = { -4, 0, 0 }, hand_r = { 0.06, -0.12, 0.42 },
            blade_r = { -0.85, 0.5, -0.1 } },
        one_handed = pose { hand_r = { -0.2, -0.38, 0.3 }, blade_r = { -0.25, 0.92, 0.25 } },
        flung = apart { hand_l = { 0.44, -0.18, 0.26 }, hand_r = { -0.42, -0.16, 0.3 }, blade_r = { -0.5, 0.85, 0.1 } },
        slack = apart { hand_l = { 0.16, -0.54, 0.2 }, hand_r = { -0.34, -0.42, 0.32 }, blade_r = { -0.05, -0.1, 1 },
            elbow_r = 15 },
        tucked = pose { hand_r = { 0, 0.08, 0.42 }, blade_r = { -1, 0, 0 } },
        sprawled = apart { hand_l = { 0.44, -0.36, -0.04 }, hand_r = { -0.48, -0.3, -0.04 },
            blade_r = { -0.7, 0.7, 0.05 } },
    })
end
