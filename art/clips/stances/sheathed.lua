-- The katana in its sheath: the left hand steadies the sheath's mouth, and the right is empty.
local humanoid = use "motion/humanoid"
local pose = (use "motion/pose").pose
local stance = use "motion/stance"

return function(body)
    local ready = pose { humanoid.neutral,
        pelvis = { 0, -0.045, 0 }, hips = { 2, 18, 0 }, chest = { 5, 16, 0 }, head = { 3, 0, 0 },
        foot_r = { -0.04, 0.16, -4 }, foot_l = { 0.12, -0.2, 32 },
        hand_r = { -0.08, -0.52, 0.22 }, elbow_r = 10,
        hand_l = { 0.04, -0.44, 0.06 }, blade_l = { 0, 0.4, 0.9 }, hold_l = 1, hold_at_l = { 0, 0.06, 0 } }
    local function apart(left, right) return pose { hold_l = 0, hand_l = left, hand_r = right } end

    return stance(body, {
        prefix = "sheathed_",
        items = { l = { on = "sheath", reversed = true } },
        swings = { r = 1.25, l = 0 },
        ready = ready,
        guard = pose { ready, pelvis = { 0, -0.14, -0.02 }, hips = { 8, 26, 0 }, chest = { 15, 28, 0 },
            head = { 14, 0, 0 }, hand_r = { 0.26, 0.1, 0.28 }, elbow_r = 35 },
        parry = pose { ready, chest = { 2, -14, 3 }, hand_r = { -0.3, 0.16, 0.36 }, elbow_r = 10 },
        carry = pose { ready, chest = { 0, 0, 0 }, head = { 0, 0, 0 }, hand_r = { -0.06, -0.36, 0.2 } },
        flung = apart({ 0.42, -0.18, 0.28 }, { -0.42, -0.14, 0.26 }),
        slack = apart({ 0.18, -0.52, 0.2 }, { -0.14, -0.56, 0.18 }),
        tucked = pose { hand_r = { -0.02, -0.06, 0.34 } },
        sprawled = apart({ 0.44, -0.36, -0.04 }, { -0.46, -0.34, -0.04 }),
    })
end
