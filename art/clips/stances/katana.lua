-- A katana in both hands, with its point at the foe's throat and the right foot leading.
local humanoid = use "motion/humanoid"
local pose = (use "motion/pose").pose
local stance = use "motion/stance"

return function(body)
    local ready = pose { humanoid.neutral,
        pelvis = { 0, -0.075, 0 }, hips = { 4, 16, 0 }, chest = { 7, 8, 0 }, head = { 4, 0, 0 },
        foot_r = { -0.03, 0.2, -2 }, foot_l = { 0.12, -0.3, 30 }, heel_l = 8,
        hand_r = { 0.17, -0.33, 0.4 }, blade_r = { 0, 0.55, 0.83 }, aim_r = 1, loose_r = 0.25, twirl_r = 0,
        hand_l = { -0.16, -0.42, 0.3 }, blade_l = { 0, 0.55, 0.83 }, hold_l = 1, hold_at_l = { 0, -0.15, 0 } }
    local function apart(def)
        def.hold_l = 0
        return pose(def)
    end

    return stance(body, {
        prefix = "katana_",
        items = { r = { butt = -0.24, tip = 0.9 }, l = { on = "grip_r" } },
        swings = { r = 0.3, l = 1.1 },
        ready = ready,
        guard = pose { ready, pelvis = { 0, -0.13, -0.02 }, chest = { 9, -4, 0 }, head = { 10, 0, 0 },
            hand_r = { 0.1, -0.06, 0.42 }, blade_r = { -0.78, 0.58, 0.2 } },
        parry = pose { ready, chest = { 2, -26, 3 }, hand_r = { -0.08, 0.06, 0.46 }, blade_r = { -0.4, 0.88, 0.25 } },
        carry = apart { ready, chest = { 0, 0, 0 }, head = { 0, 0, 0 }, hand_l = { 0.06, -0.36, 0.2 },
            hand_r = { -0.22, -0.52, 0.02 }, blade_r = { -0.75, -0.3, 0.45 } },
        one_handed = pose { hand_r = { -0.16, -0.48, 0.22 }, blade_r = { -0.3, 0.15, 0.95 } },
        flung = apart { hand_l = { 0.42, -0.18, 0.28 }, hand_r = { -0.42, -0.14, 0.26 },
            blade_r = { -0.55, 0.7, 0.45 } },
        slack = apart { hand_l = { 0.14, -0.54, 0.2 }, hand_r = { -0.24, -0.52, 0.18 },
            blade_r = { -0.3, -0.15, 0.92 } },
        tucked = apart { hand_l = { 0.04, -0.08, 0.34 }, hand_r = { -0.26, -0.2, 0.28 },
            blade_r = { -0.95, 0.15, 0.2 } },
        sprawled = apart { hand_l = { 0.44, -0.36, -0.04 }, hand_r = { -0.46, -0.32, -0.04 },
            blade_r = { -0.9, 0.35, 0.05 } },
    })
end
