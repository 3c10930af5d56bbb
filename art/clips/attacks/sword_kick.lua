-- A stamping kick at the middle of a guard.
local kick = use "motion/kick"

return function(s)
    local off = s.off
    s:clip("kick", kick(21, { -0.1, 0.72, -14 }, { thrust = true, lead = {},
        marks = { strike_start = 17, kick = 21, strike_end = 23, cancel = 40 },
        { 0, s.ready },
        { 7, pelvis = { 0.06, -0.15, 0.04 }, chest = { 18, -18, 0 }, root = { 0, 0, 0.06 } },
        { 16, off.ready, pelvis = { 0.1, -0.04, 0 }, chest = { 14, -8, 0 }, root = { 0, 0, 0.24 },
            hand_r = { -0.3, -0.3, 0.22 }, blade_r = { -0.4, 0.7, 0.6 } },
        { 22, off.aside, pelvis = { 0.08, -0.08, 0.06 }, chest = { -16, -14, 0 }, head = { 10, 0, 0 },
            root = { 0, 0, 0.42 }, hand_r = { -0.42, -0.38, -0.1 }, blade_r = { -0.7, 0.2, 0.65 } },
        { 29, pelvis = { 0.08, -0.06, 0.02 }, chest = { -8, -10, 0 } },
        { 41, off.ready, pelvis = { 0, -0.15, 0.02 }, chest = { 16, -6, 0 }, root = { 0, 0, 0.62 } },
        { 51, step_l = { ticks = 11 } },
        { 58, step_r = { ticks = 8 } },
        { 60, s.ready, root = { 0, 0, 0.85 } },
    }))
end
