-- Walking, running and sprinting, in any humanoid stance.
local pose = (use "motion/pose").pose

local function varied(gait, changes)
    for key, value in pairs(gait) do changes[key] = changes[key] or value end
    return changes
end

local walk = { speed = 1.6, ticks = 56, crouch = 0.03, bob = 0.016, width = 0.01, ahead = -0.05 }
local run = { speed = 4.2, ticks = 40, duty = 0.32, lift = 0.28, kick = 0.33, drive = 0.72, stretch = 0.19,
    strike = -10, push = 52,
    width = -0.02, ahead = -0.17, toe_out = 3, crouch = 0.085, bob = 0.052, sway = 0.012, lowest = 0.13,
    lean = 27, rock = 3, twist = 15, list = 4, swing = 44 }

return function(s)
    local walking = s.walking or pose { s.ready, by = { chest = { -3, -s.ready.chest.y / 2, 0 } } }
    s:gait("walk_f", walking, walk)
    s:gait("walk_b", walking, varied(walk, { speed = 1.25, ticks = 52, direction = 180, strike = 24, push = -6,
        lean = -2, ahead = -0.06, width = 0.03, crouch = 0.06, swing = 8 }))
    s:gait("run_f", s.carry, run)
    s:gait("run_b", walking, varied(run, { speed = 3, ticks = 36, direction = 180, duty = 0.38, strike = 28,
        push = 4, lift = 0.14, kick = 0.5, drive = 0.7, stretch = 0.04, lean = -3, ahead = -0.04, width = 0.02,
        crouch = 0.09, bob = 0.028,
        twist = 8, swing = 14 }))
    for side, sign in pairs { l = 1, r = -1 } do
        s:gait("walk_" .. side, walking, varied(walk, { speed = 1.3, ticks = 52, direction = 90 * sign,
            facing = 52 * sign, width = 0.04, strike = -4, push = 26, crouch = 0.06, twist = 5, swing = 7 }))
        s:gait("run_" .. side, walking, varied(run, { speed = 3.5, ticks = 38, direction = 90 * sign,
            facing = 66 * sign, duty = 0.33, width = 0.01, lift = 0.2, drive = 0.6, stretch = 0.08, push = 42,
            ahead = -0.14, lean = 12,
            crouch = 0.1, bob = 0.034, twist = 8, swing = 14 }))
    end
    s:gait("sprint", s.dash or s.carry, varied(run, { speed = 6.3, ticks = 34, duty = 0.24, lift = 0.44, drive = 0.78,
        stretch = 0.2,
        strike = 4, push = 58, ahead = -0.24, crouch = 0.085, bob = 0.034, lowest = 0.11, lean = 34, twist = 16,
        swing = 52 }))
end
