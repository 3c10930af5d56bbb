-- Breathing and turning on the spot, in any humanoid stance.
local mirror = (use "motion/pose").mirror

return function(s)
    -- Two breaths to one slow shift of the weight, with the arms a little behind the chest.
    s:clip("idle", { loop = true, lead = { hand_l = -9, hand_r = -12, blade_r = -18, head = -14 },
        { 0, s.ready },
        { 42, by = { chest = { -4.5, 1, 0.5 }, pelvis = { 0.012, 0.02, 0.008 }, head = { -3, 3, 0 },
            hand_l = { 0.008, 0.008, 0 }, hand_r = { -0.008, 0.01, 0 }, blade_r = { -2, -1, 0 } } },
        { 90, by = { chest = { 1.5, 3.5, 1.5 }, pelvis = { 0.032, -0.01, 0.024 }, hips = { 0, 2, 1.5 },
            head = { 1.5, 3, 0 }, hand_l = { 0, -0.01, 0 }, hand_r = { 0, -0.012, 0.01 }, blade_r = { 2, 2, 0 } } },
        { 132, by = { chest = { -4, 0.5, 0 }, pelvis = { 0.012, 0.018, 0.008 }, head = { -2, -3, 0 },
            hand_l = { 0.008, 0.008, 0 }, hand_r = { -0.006, 0.008, 0 }, blade_r = { -1.5, 2, 0 } } },
        { 180, s.ready },
    })

    local turn = {
        { 0, s.ready },
        { 7, by = { head = { 0, 38, 0 }, chest = { 1, 16, 0 }, hips = { 0, 4, 0 }, pelvis = { -0.04, -0.02, 0 } } },
        { 15, step_l = { ticks = 12, lift = 0.06 }, by = { pelvis = { 0.01, -0.005, 0 } } },
        { 19, by = { head = { 0, 12, 0 }, chest = { 2, 10, 0 }, pelvis = { 0.04, -0.03, 0 } } },
        { 28, turn = 90, step_r = { ticks = 13, lift = 0.06 } },
        { 34, s.ready },
    }
    s:clip("turn_l", turn)
    s:clip("turn_r", mirror(turn))
end
