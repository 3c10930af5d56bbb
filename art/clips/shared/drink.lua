-- A swig from a flask in the left hand. Only the upper body moves, so it can be played on a walk.
local pose = (use "motion/pose").pose

return function(s)
    local free = pose { hold_l = 0, aim_l = 1, loose_l = 0.1, edge_l = { 0, 0, 0 },
        shield_l = s.ready.shield_l and { 1, 0.1, 0.25 } }
    local aside = s.one_handed or pose {}
    -- The mouth, from the left shoulder, in the lengths that hands are keyed in.
    local rig = s.body.skeleton
    local mouth = (rig:at("head", { 0, 0.03, 0.12 * s.body.size }) - rig:at("upper_arm_l")) / s.body.reach
    local function at_lips(offset, flask) return pose { hand_l = mouth + offset, blade_l = flask, elbow_l = 0 } end
    local yaw = s.ready.chest.y
    s:clip("drink", { marks = { take = 12, swallow = 44, stow = 70, cancel = 72 },
        { 0, s.ready },
        { 12, free, aside, pose { hand_l = { 0.08, -0.48, 0.1 }, blade_l = { 0, 0.6, 0.8 } },
            by = { head = { 14, 12, 0 }, chest = { 3, 6, -2 } } },
        { 22, pose { hand_l = { -0.06, -0.1, 0.36 }, blade_l = { -0.2, 1, 0 } } },
        { 31, at_lips({ 0.11, -0.04, 0.08 }, { -0.65, 0.45, -0.6 }), head = { -10, yaw + 22, 0 },
            by = { chest = { -9, 0, 0 } } },
        { 44, at_lips({ 0.12, 0.07, 0.05 }, { -0.7, -0.2, -0.7 }), head = { -36, yaw + 26, 0 },
            by = { chest = { -18, 0, 0 } } },
        { 51, at_lips({ 0.12, 0.08, 0.04 }, { -0.7, -0.28, -0.66 }), head = { -39, yaw + 26, 0 },
            by = { chest = { -19, 0, 0 } } },
        { 61, pose { hand_l = { -0.02, -0.16, 0.36 }, blade_l = { -0.2, 1, 0.1 } }, by = { head = { 8, 0, 0 },
            chest = { 2, 2, 0 } } },
        { 70, free, aside, pose { hand_l = { 0.08, -0.46, 0.14 }, blade_l = { 0, 0.6, 0.8 }, elbow_l = 0 } },
        { 84, s.ready },
    })
end
