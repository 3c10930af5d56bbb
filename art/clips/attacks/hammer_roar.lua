-- A challenge: he gathers himself, then throws his arms wide and bellows, hammer aloft.
return function(s)
    local wide = (use "motion/pose").pose { hold_l = 0, hand_l = { 0.5, -0.12, 0.2 }, hand_r = { -0.4, 0.26, 0.2 }, blade_r = { -0.2, 0.97, 0.1 } }
    s:clip("roar", { marks = { peak = 30 },
        { 0, s.ready },
        { 14, s.ready, by = { chest = { 20, 0, 0 }, head = { 24, 0, 0 }, pelvis = { 0, -0.12, -0.04 } } },
        { 30, wide, chest = { -16, 0, 0 }, hips = { -2, -10, 0 }, head = { -26, 0, 0 }, pelvis = { 0, -0.07, 0.04 } },
        { 42, chest = { -8, 6, 2 }, head = { -14, 14, 4 }, hand_r = { -0.38, 0.32, 0.22 } },
        { 54, chest = { 2, -4, -2 }, head = { -12, -12, -4 }, pelvis = { 0, -0.13, 0.07 } },
        { 66, wide, chest = { 8, -4, 0 }, head = { -8, 0, 0 } },
        { 92, s.ready },
    })
end
