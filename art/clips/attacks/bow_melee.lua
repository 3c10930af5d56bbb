-- An archer at close quarters: a backhand and a forehand with the bow, a kick, and a blow from overhead.
local kick = use "motion/kick"

-- The back of the bow leads from `from` to `to`.
local function swipe(from, to, clip)
    clip.thrust, clip.marks.strike_start, clip.marks.strike_end = true, from, to
    for tick, weight in pairs { [from - 4] = 0, [from] = 1, [to] = 1, [to + 5] = 0 } do
        clip[#clip + 1] = { tick, cut_l = weight }
    end
    return clip
end

return function(s)
    local first = s:clip("light1", swipe(15, 20, { marks = { cancel = 26 },
        { 0, s.ready },
        { 9, chest = { 10, -76, 4 }, hips = { 4, -48, 0 }, pelvis = { -0.04, -0.13, -0.08 }, head = { 4, -10, 0 },
            hand_l = { -0.42, 0, 0.14 }, blade_l = { -0.35, 0.8, -0.45 }, root = { 0, 0, 0.02 } },
        { 12, chest = { 10, -74, 4 }, hand_l = { -0.42, 0.02, 0.18 }, blade_l = { -0.45, 0.7, -0.55 } },
        { 15, chest = { 12, -48, 2 }, hand_l = { -0.34, 0, 0.46 }, blade_l = { -0.85, 0.5, 0.1 } },
        { 16, step_l = { ticks = 10 } },
        { 17.5, chest = { 14, -18, 0 }, hips = { 8, -16, 0 }, hand_l = { 0.06, -0.04, 0.62 }, blade_l = { -0.35, 0.5, 0.8 } },
        { 20, chest = { 14, 12, -2 }, hand_l = { 0.46, -0.08, 0.42 }, blade_l = { 0.45, 0.45, 0.78 },
            pelvis = { 0.02, -0.18, 0.03 }, root = { 0, 0, 0.36 }, hand_r = { -0.26, -0.34, 0.1 } },
        { 26, ease = "stop", chest = { 14, 32, -4 }, hips = { 8, -2, 0 }, head = { 4, 6, 0 },
            hand_l = { 0.6, -0.1, 0.1 }, blade_l = { 0.65, 0.6, 0.45 } },
        { 40, step_r = { ticks = 12 }, root = { 0, 0, 0.45 } },
        { 50, s.ready },
    }))
    local second = s:clip("light2", swipe(14, 19, { marks = { cancel = 26 },
        { 0, first.cancel },
        { 8, chest = { -4, 44, -8 }, pelvis = { 0.03, -0.1, 0 }, hand_l = { 0.44, 0.26, -0.04 },
            blade_l = { 0.1, 0.75, -0.62 }, hand_r = { -0.06, -0.2, 0.42 }, root = { 0, 0, 0.04 } },
        { 11, chest = { -2, 42, -8 }, hand_l = { 0.44, 0.28, 0.02 }, blade_l = { 0.1, 0.7, -0.7 } },
        { 12, step_r = { ticks = 10, by = { 0, 0.45, 0 } } },
        { 14, chest = { 8, 12, -6 }, hand_l = { 0.38, 0.2, 0.42 }, blade_l = { 0.5, 0.85, -0.05 } },
        { 16.5, chest = { 16, -22, 0 }, hips = { 8, -30, 0 }, hand_l = { 0, -0.06, 0.62 }, blade_l = { 0.35, 0.5, 0.8 } },
        { 19, chest = { 24, -48, 4 }, hand_l = { -0.22, -0.26, 0.52 }, blade_l = { -0.75, 0.25, 0.6 },
            pelvis = { 0, -0.2, 0.03 }, root = { 0, 0, 0.3 }, step_l = { ticks = 8 }, hand_r = { -0.2, -0.36, -0.2 } },
        { 25, ease = "stop", chest = { 26, -60, 6 }, hips = { 12, -42, 0 }, head = { 8, -8, 0 },
            hand_l = { -0.32, -0.32, 0.44 }, blade_l = { -0.95, 0.05, 0.25 } },
        { 40, step_r = { ticks = 10 }, root = { 0, 0, 0.4 } },
        { 50, s.ready },
    }))
    s:clip("light3", kick(21, { -0.1, 0.7, -20 }, { thrust = true, lead = {},
        marks = { strike_start = 17, kick = 21, strike_end = 23, cancel = 40 },
        { 0, second.cancel },
        { 15, pelvis = { 0.08, -0.04, 0 }, chest = { 12, -16, 0 }, head = { 4, 0, 0 }, root = { 0, 0, 0.26 },
            hand_l = { 0.26, -0.2, 0.38 }, blade_l = { 0.1, 0.9, 0.4 }, hand_r = { -0.1, -0.2, 0.32 } },
        { 22, pelvis = { 0.06, -0.07, 0.06 }, chest = { -20, -8, 0 }, head = { 8, 0, 0 }, root = { 0, 0, 0.44 },
            hand_l = { 0.46, -0.12, 0.26 }, blade_l = { 0.1, 0.95, 0.25 }, hand_r = { -0.36, -0.36, -0.22 } },
        { 29, pelvis = { 0.06, -0.05, 0.02 }, chest = { -10, -8, 0 } },
        { 41, pelvis = { 0, -0.14, 0.02 }, chest = { 14, -14, 0 }, root = { 0, 0, 0.62 } },
        { 51, step_l = { ticks = 11 } },
        { 58, step_r = { ticks = 8 } },
        { 60, s.ready, root = { 0, 0, 0.85 } },
    }))
    s:clip("heavy", swipe(29, 35, { marks = { cancel = 50 },
        { 0, s.ready },
        { 7, pelvis = { 0, -0.16, -0.05 }, chest = { 16, -14, 0 }, hand_l = { 0.24, -0.2, 0.36 }, blade_l = { 0, 0.95, 0.3 } },
        { 18, pelvis = { -0.05, -0.03, -0.15 }, hips = { -6, -10, 0 }, chest = { -16, 26, -4 },
            hand_l = { 0.2, 0.54, -0.02 }, blade_l = { 0, 0.25, -0.97 }, hand_r = { -0.06, -0.04, 0.5 }, root = { 0, 0, 0 } },
        { 25, pelvis = { -0.04, -0.01, -0.12 }, chest = { -20, 28, -4 }, hand_l = { 0.2, 0.55, -0.1 },
            blade_l = { 0, 0, -1 } },
        { 29, chest = { 2, 2, -2 }, hand_l = { 0.12, 0.5, 0.34 }, blade_l = { 0, 0.8, -0.6 } },
        { 31, step_l = { ticks = 16, lift = 0.28, hang = 0.8, to = { 0.02, 0.9, -6 } } },
        { 32, hips = { 14, -36, 0 }, chest = { 24, -28, 0 }, hand_l = { 0, 0.04, 0.63 }, blade_l = { 0, 0.65, 0.75 } },
        { 35, pelvis = { 0, -0.28, 0.02 }, chest = { 40, -42, 2 }, hand_l = { 0.14, -0.42, 0.46 },
            blade_l = { -0.25, -0.05, 0.97 }, hand_r = { -0.26, -0.3, -0.3 }, root = { 0, 0, 0.56 } },
        { 37, step_r = { ticks = 9, lift = 0.04, by = { 0, 0.28, 0 } } },
        { 40, ease = "stop", pelvis = { 0, -0.33, 0.02 }, hips = { 26, -40, 0 }, chest = { 48, -46, 2 },
            head = { 22, -4, 0 }, hand_l = { 0.16, -0.48, 0.38 }, blade_l = { -0.4, -0.15, 0.9 } },
        { 50, pelvis = { 0, -0.27, 0 }, chest = { 38, -42, 0 }, head = { 8, 0, 0 }, root = { 0, 0, 0.62 } },
        { 62, step_r = { ticks = 12 } },
        { 72, s.ready, root = { 0, 0, 0.73 } },
    }))
end
