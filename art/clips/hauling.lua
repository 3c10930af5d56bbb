-- A load hugged to the chest: standing with it, walking under it, and heaving it away.
local humanoid = use "motion/humanoid"
local pose = (use "motion/pose").pose
local stance = use "motion/stance"

local laden = pose { humanoid.neutral, pelvis = { 0, -0.06, -0.02 }, hips = { 2, 0, 0 }, chest = { -6, 0, 0 },
    head = { 4, 0, 0 }, foot_l = { 0.05, 0, 8 }, foot_r = { -0.05, 0, -8 }, loose_l = 0, loose_r = 0,
    hand_l = { 0.02, -0.3, 0.42 }, hand_r = { -0.02, -0.3, 0.42 }, elbow_l = 35, elbow_r = 35 }

return function(body)
    local s = stance(body, { prefix = "haul_", swings = { l = 0, r = 0 } })
    s:clip("idle", { loop = true, { 0, laden },
        { 45, by = { chest = { -3, 0, 0 }, pelvis = { 0.01, -0.015, 0 } } }, { 90, laden } })
    s:gait("walk", laden, { speed = 1.4, ticks = 52, crouch = 0.07, bob = 0.02, width = 0.05, ahead = -0.03, twist = 3 })
    s:gait("trot", laden, { speed = 2.6, ticks = 36, duty = 0.46, lift = 0.13, crouch = 0.1, bob = 0.025, width = 0.05,
        ahead = -0.06, lean = 5, twist = 4, list = 4 })
    s:clip("heave", { marks = { release = 20 }, { 0, laden },
        { 13, ease = "stop", pelvis = { 0, -0.2, -0.06 }, chest = { 14, 0, 0 },
            hand_l = { 0.02, -0.42, 0.32 }, hand_r = { -0.02, -0.42, 0.32 } },
        { 22, pelvis = { 0, -0.03, 0.05 }, chest = { -8, 0, 0 },
            hand_l = { 0.02, 0.08, 0.58 }, hand_r = { -0.02, 0.08, 0.58 } },
        { 28, ease = "stop", chest = { 2, 0, 0 }, hand_l = { 0.06, 0.14, 0.54 }, hand_r = { -0.06, 0.14, 0.54 } },
        { 44, laden },
    })
    return s.clips
end
