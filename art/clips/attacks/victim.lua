-- A man's halves of the paired moves, in any stance. Those that end on the floor end as `getup` starts.
local pose = (use "motion/pose").pose
local paired = use "clips/paired"

local function joined(keys, more) return table.move(more, 1, #more, #keys + 1, keys) end

-- The keys from the back's meeting the floor at `tick`, `z` along, through its `slide`, to the end.
local function landing(s, tick, z, slide, last)
    return {
        { tick, tilt = { -86, 0, 0 }, hips = { -18, 0, 0 }, chest = { 14, 0, 0 }, head = { 34, 0, 0 },
            free_l = 1, free_r = 1, root = { 0, 0, z } },
        { tick + 6, s.sprawled, pelvis = { 0, -0.78, 0 }, tilt = { -96, 0, 0 }, hips = { -26, 0, 0 },
            chest = { 6, 0, 0 },
            head = { 14, 0, 0 }, leg_l = { 0.1, -0.64, 0.28 }, leg_r = { -0.1, -0.7, 0.2 } },
        { tick + 14, root = { 0, 0, z - slide } },
        { tick + 18, s.lying, by = { head = { 10, -8, 0 }, chest = { 3, 0, 0 } } },
        { last, s.lying },
    }
end

local function executed(s)
    local reeling = pose { s.ready, s.slack, pelvis = { 0, -0.2, -0.05 }, hips = { 16, -10, 0 }, chest = { 32, -4, 0 },
        head = { 34, 0, 0 } }
    -- The arms stay wide, so that what they hold is clear of the killer.
    local spread = pose { s.flung, by = { hand_l = { 0.02, -0.2, -0.22 }, hand_r = { -0.02, -0.2, -0.22 },
        blade_r = { 0, -40, 20 } } }
    s:clip("executed", paired.execute.half(joined({ marks = { touch = 84, lying = 106 },
        { 0, reeling },
        { 18, pelvis = { 0, -0.1, -0.02 }, hips = { 4, -8, 0 }, chest = { 4, 0, 0 }, head = { -4, 0, 0 } },
        { 25, s.slack, pelvis = { 0, -0.09, -0.02 }, hips = { 2, -8, 0 }, chest = { 0, 0, 0 }, head = { -6, 0, 0 } },
        { 28, ease = "out", pelvis = { 0, -0.08, -0.17 }, hips = { 14, -4, 0 }, chest = { 28, 0, -10 },
            head = { 34, 0, -16 } },
        { 32, spread },
        { 39, pelvis = { 0, -0.11, -0.14 }, chest = { 24, 2, -8 }, head = { 26, 0, -12 }, heel_l = 0, heel_r = 0 },
        { 45, spread, pelvis = { 0, 0.02, -0.12 }, hips = { 8, -4, 0 }, chest = { 8, 0, 4 }, head = { -36, 0, 6 },
            heel_l = 26, heel_r = 26 },
        { 55, spread, chest = { 16, 0, 4 }, head = { 6, 8, 10 } },
        { 56, pelvis = { 0, -0.03, -0.11 }, hips = { 8, -4, 0 }, tilt = { 0, 0, 0 }, root = { 0, 0, 0 } },
        { 60, pelvis = { 0, -0.1, -0.26 }, root = { 0, 0, -0.14 }, hips = { 16, 0, 0 }, chest = { 36, 6, 0 },
            head = { 44, 0, 0 },
            heel_l = 0, heel_r = 0 },
        { 64, step_l = { ticks = 8, lift = 0.06, to = { 0.08, -0.3, 10 } } },
        { 68, step_r = { ticks = 11, to = { -0.1, -0.56, -20 } } },
        { 70, root = { 0, 0, -0.52 }, free_l = 0 },
        { 73, s.flung, pelvis = { 0, -0.26, -0.1 }, tilt = { -30, 0, 0 }, hips = { 0, 0, 0 }, chest = { 26, 0, 0 },
            head = { 24, 0, 0 }, free_r = 0 },
        { 80, leg_l = { 0.1, -0.62, 0.2 }, leg_r = { -0.1, -0.66, 0.05 } },
        { 84, ease = "in", pelvis = s.lying.pelvis + { 0, 0.04, 0 } },
    }, landing(s, 84, -1, 0.2, paired.execute.ticks))))
end

-- He arches on the blade, totters off it, and his legs go from under him.
local function backstabbed(s)
    s:clip("backstabbed", paired.backstab.half { marks = { touch = 88, lying = 108 },
        { 0, s.ready },
        { 19, s.ready, by = { head = { 0, 12, 0 }, chest = { -3, 6, 0 } } },
        { 23, ease = "out", pelvis = { 0, -0.06, 0.14 }, hips = { 4, -4, 0 }, chest = { -26, 0, 0 },
            head = { -40, 0, 0 } },
        { 26, s.flung },
        { 33, pelvis = { 0, -0.1, 0.12 }, chest = { -18, 4, 0 }, head = { -26, 10, 0 }, heel_l = 0, heel_r = 0 },
        { 39, s.flung, pelvis = { 0, 0, 0.16 }, chest = { -30, 0, 4 }, head = { -52, 0, 6 }, heel_l = 24, heel_r = 24,
            by = { hand_l = { 0.06, 0.06, -0.12 }, hand_r = { -0.06, 0.06, -0.12 } } },
        { 50, pelvis = { 0, -0.02, 0.14 }, chest = { -22, 0, 4 }, head = { -34, 6, 8 }, root = { 0, 0, 0 } },
        { 61, s.slack, step_r = { ticks = 10, to = { -0.08, 0.66, -10 } }, pelvis = { 0, -0.14, 0.04 },
            chest = { 24, -8, -4 }, head = { 34, 0, 0 }, heel_l = 0, heel_r = 0 },
        { 70, step_l = { ticks = 11, to = { 0.08, 0.92, 10 } }, root = { 0, 0, 0.72 }, tilt = { 0, 0, 0 } },
        { 73, s.slack, pelvis = { 0, -0.22, 0 }, hips = { 4, 0, 0 }, chest = { 14, 8, 4 }, head = { 10, 10, 10 } },
        { 82, free_l = 0, free_r = 0 },
        { 85, ease = "in", pelvis = s.lying.pelvis + { 0, 0.06, 0 } },
        { 85, tilt = { -44, 0, 0 }, chest = { 28, 6, 0 }, head = { 46, 6, 0 }, root = { 0, 0, 0.42 } },
        { 87, s.flung, by = { hand_r = { 0.04, -0.12, 0.1 }, hand_l = { -0.04, -0.12, 0.1 } } },
        { 94, free_l = 1, free_r = 1, tilt = { -93, 0, 0 }, hips = { -8, 0, 0 }, chest = { 4, 0, 0 },
            head = { 16, 0, 0 },
            leg_l = { 0.1, -0.62, 0.08 }, leg_r = { -0.1, -0.7, 0.06 } },
        { 100, s.sprawled, chest = { 6, 0, 0 }, head = { 0, 4, 0 }, root = { 0, 0, 0.38 } },
        { paired.backstab.ticks, s.lying },
    })
end

local function thrown(s)
    local rig, throat = s.body.skeleton, paired.throw.throat
    -- The trunk hanging straight from a throat at `place`, swung by `pitch`. He faces the thrower.
    local function hung(place, pitch)
        local neck = (rig:at("neck") - rig:at("pelvis")):turn { pitch, 0, 0 }
        local own = vec(-place.x, place.y, paired.throw.gap - 0.04 - place.z)
        return pose { pelvis = (own - neck - rig:at("pelvis")) / s.body.size, tilt = { pitch, 0, 0 },
            hips = { 0, 0, 0 }, chest = { 0, 0, 0 } }
    end
    -- The hand with no weapon in it claws at the arm.
    local clawing = s.items.l and s.items.l.tip and pose { hand_r = { 0.1, 0.04, 0.3 }, elbow_r = 20,
            hand_l = { 0.34, -0.46, 0 }, blade_l = { 0.3, 0.5, 0.8 } }
        or pose { hand_l = { -0.02, -0.04, 0.36 }, elbow_l = 20, hand_r = { -0.32, -0.5, -0.08 },
            blade_r = { -0.7, -0.55, 0.45 } }
    local dangling = pose { s.ready, s.slack, clawing, hung(throat.lift, -4), head = { -22, 0, 0 }, free_l = 1,
        free_r = 1,
        leg_l = { 0.06, -0.76, 0.1 }, leg_r = { -0.06, -0.7, -0.12 } }
    local left = pose { leg_l = { 0.08, -0.52, 0.24 }, leg_r = { -0.06, -0.74, -0.22 } }
    local right = pose { leg_l = { 0.06, -0.74, -0.2 }, leg_r = { -0.08, -0.5, 0.2 } }

    s:clip("thrown", paired.throw.half(joined({ marks = { touch = 106, lying = 132 },
        { 0, s.ready },
        { 14, s.ready, by = { head = { -14, 0, 0 }, chest = { -6, 0, 0 } } },
        { 17, hung(throat.seize, -4), head = { -26, 0, 0 } },
        { 20, hung(throat.seize, -4), s.flung, free_l = 0, free_r = 0 },
        { 28, free_l = 1, free_r = 1 },
        { 34, dangling },
        { 43, left, head = { -26, 14, 0 } },
        { 52, right, hung(throat.shaken, 3), head = { -18, -12, 0 } },
        { 60, left },
        { 68, right, hung(throat.lift, -7), head = { -28, 10, 0 } },
        { 76, left },
        { 84, dangling },
        { 94, hung(throat.heaved, -14), s.flung, head = { -10, 0, 0 }, root = { 0, 0, 0 }, right },
        { 101.5, pelvis = { 0, 0.02, 0 }, tilt = { -68, 0, 0 }, head = { 12, 0, 0 }, root = { 0, 0, -0.06 }, left },
        { 106, ease = "linear", pelvis = s.lying.pelvis + { 0, 0.1, 0 } },
    }, landing(s, 106, -0.7, 0.6, paired.throw.ticks))))

    -- Both boots in the thrower's chest.
    s:clip("break_free", paired.broken.half { marks = { cancel = 44 },
        { 0, dangling },
        { 10, hung(throat.lift, -22), hips = { -24, 0, 0 }, chest = { 14, 0, 0 },
            leg_l = { 0.08, -0.44, 0.3 }, leg_r = { -0.08, -0.46, 0.28 }, root = { 0, 0, 0 } },
        { 6, leg_l = { 0.08, -0.34, 0.22 }, leg_r = { -0.08, -0.36, 0.2 } },
        { 14, leg_l = { 0.06, -0.6, 0.52 }, leg_r = { -0.06, -0.64, 0.48 }, hips = { -20, 0, 0 } },
        { 16, s.flung, pelvis = { 0, 0.62, 0 }, tilt = { -24, 0, 0 }, chest = { 20, 0, 0 }, head = { 26, 0, 0 },
            root = { 0, 0, -0.34 } },
        { 20, leg_l = { 0.08, -0.62, 0.2 }, leg_r = { -0.08, -0.64, 0.05 } },
        { 19, free_l = 1, free_r = 1, step_l = { ticks = 6 }, step_r = { ticks = 6 } },
        { 26, free_l = 0, free_r = 0, pelvis = { 0, -0.14, 0 }, tilt = { 0, 0, 0 }, root = { 0, 0, -0.9 } },
        { 32, s.slack, pelvis = { 0, -0.38, -0.06 }, hips = { 24, s.ready.hips.y, 0 }, chest = { 42, 0, 0 },
            head = { 30, 0, 0 }, root = { 0, 0, -1 }, by = { hand_r = { 0, 0.12, 0.14 }, blade_r = { -35, 0, 0 } } },
        { 50, s.ready, by = { pelvis = { 0, -0.05, 0 }, chest = { 10, 0, 0 } } },
        { 66, s.ready },
    })
end

return function(s)
    executed(s)
    backstabbed(s)
    thrown(s)
end
