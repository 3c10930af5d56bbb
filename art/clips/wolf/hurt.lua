-- The wolf being hit, thrown down, getting up and dying.
local poses = use "motion/pose"
local pose = poses.pose

local function reactions(s)
    local function reaction(shove, jolt)
        jolt.bend_jaw, jolt.bend_tail_1 = { 32, 0, 0 }, { -10, 0, 0 }
        return { sharp = 3, marks = { peak = 3, cancel = 20 },
            { 0, s.ready },
            { 3.5, ease = "out", by = jolt },
            { 9, step_fl = { ticks = 7 }, step_r = { ticks = 7 } },
            { 14, ease = "out", root = shove, step_fr = { ticks = 8 }, step_l = { ticks = 8 } },
            { 20, by = { pelvis = { 0, -0.06, 0 }, chest = { 6, 0, 0 }, hips = { 0, 0, 0 }, head = { 12, 0, 0 },
                bend_tail_1 = { -20, 0, 0 } } },
            { 32, s.ready },
        }
    end
    s:clip("hurt_front_a", reaction({ 0, 0, -0.3 },
        { pelvis = { 0, -0.12, -0.1 }, hips = { -14, 0, 0 }, chest = { -4, 10, 0 }, head = { -42, 24, 14 } }))
    s:clip("hurt_back_a", reaction({ 0, 0, 0.3 },
        { pelvis = { 0, -0.12, 0.06 }, hips = { -15, 0, 0 }, chest = { 0, 0, 0 }, head = { -38, 0, 0 } }))
    local left = reaction({ -0.28, 0, 0 },
        { pelvis = { -0.04, -0.06, 0 }, hips = { 0, -18, 12 }, chest = { 0, 24, 14 }, head = { -18, 48, 10 } })
    s:clip("hurt_left_a", left)
    s:clip("hurt_right_a", poses.mirror(left))
    -- Played on top of another move, so the legs and the trunk stay out of it.
    s:clip("flinch", { sharp = 2, marks = { peak = 2 },
        { 0, s.ready },
        { 2, ease = "out", by = { head = { -24, 26, 14 }, bend_neck = { -8, 6, 0 }, bend_jaw = { 20, 0, 0 },
            bend_tail_1 = { -16, 0, 0 } } },
        { 10, by = { head = { 5, -5, -3 } } },
        { 18, s.ready },
    })
end

return function(s)
    reactions(s)
    -- On its right side. The pelvis is keyed lower than it can go, so that it rests on the floor.
    local lying = pose { s.ready, pelvis = { 0, -0.62, 0 }, tilt = { 0, 0, 86 }, hips = { -8, 0, 0 },
        chest = { 10, 0, 0 },
        head = { 14, -14, 0 }, bend_jaw = { 14, 0, 0 }, free_l = 1, free_r = 1, free_fl = 1, free_fr = 1,
        leg_l = { -0.07, -0.4, 0.06 }, leg_r = { 0, -0.42, -0.14 }, leg_fl = { -0.17, -0.4, -0.06 },
        leg_fr = { 0, -0.42, 0.16 } }
    local planted = pose { free_l = 0, free_r = 0, free_fl = 0, free_fr = 0 }
    local loose = pose { free_l = 1, free_r = 1, free_fl = 1, free_fr = 1 }
    local kicking = pose { lying, s.fore(-0.34, 0.12), s.hind(-0.34, -0.06), tilt = { 0, 0, 112 } }

    s:clip("knockdown", { sharp = 3, marks = { peak = 3, touch = 17, lying = 40 },
        { 0, s.ready },
        { 3, ease = "out", pelvis = { 0, -0.09, -0.04 }, hips = { -7, 0, 0 }, chest = { -2, 0, 0 },
            head = { -36, 14, 0 }, bend_jaw = { 36, 0, 0 } },
        { 8, loose },
        { 9, pelvis = { 0, 0.02, 0 }, tilt = { -14, 0, 42 } },
        { 17, ease = "in", pelvis = lying.pelvis + { 0, 0.05, 0 } },
        { 17, tilt = { 0, 0, 90 }, head = { -10, 22, 0 }, root = { 0, 0, -1 } },
        { 23, kicking, pelvis = { 0, -0.5, 0 } },
        { 32, root = { 0, 0, -1.3 } },
        { 35, lying, by = { head = { 0, 14, 0 } } },
        { 46, lying },
    })
    s:clip("getup", { marks = { cancel = 38 },
        { 0, lying },
        { 10, loose, s.fore(-0.28, 0.16), s.hind(-0.32, -0.06), tilt = { 0, 0, 58 }, head = { -10, 26, -22 },
            pelvis = { 0, -0.46, 0 } },
        { 21, planted, tilt = { 0, 0, 6 }, pelvis = { 0, -0.25, 0.03 }, hips = { -12, 0, 0 }, chest = { -4, 0, 0 },
            head = { 0, 0, 0 } },
        { 30, s.ready, by = { head = { 10, 14, 22 }, chest = { 2, 0, 8 } } },
        { 36, by = { head = { 8, -12, -20 }, chest = { 2, 0, -7 } } },
        { 46, s.ready },
    })
    -- Rears with a yelp, and goes over sideways.
    s:clip("death1", { sharp = 3, marks = { peak = 3, touch = 30, lying = 62 },
        { 0, s.ready },
        { 3, ease = "out", pelvis = { 0, -0.14, -0.08 }, hips = { -16, 0, 0 }, chest = { -10, 0, 0 },
            head = { -44, 10, 0 }, bend_jaw = { 42, 0, 0 } },
        { 13, s.fore(-0.3, 0.08), free_fl = 1, free_fr = 1, free_l = 0, free_r = 0, pelvis = { 0, -0.14, -0.06 },
            hips = { -34, 0, 0 }, chest = { -34, 10, 0 }, head = { -56, 22, 0 }, tilt = { 0, 0, 10 } },
        { 30, ease = "in", pelvis = lying.pelvis + { 0, 0.05, 0 } },
        { 30, loose, tilt = { 0, 0, 88 }, hips = { -10, 0, 0 }, chest = { -8, 6, 0 }, head = { -24, 24, 0 },
            root = { -0.4, 0, -0.2 } },
        { 36, kicking, root = { -0.46, 0, -0.22 } },
        { 48, lying },
        { 56, lying, by = { leg_l = { 0.02, 0.06, 0.1 }, head = { -6, 8, 0 } } },
        { 76, lying, by = { head = { -16, 0, 0 } } },
    })
    -- The forelegs fold, the haunches follow, and it rolls slowly over.
    s:clip("death2", { sharp = 3, marks = { peak = 3, touch = 44, lying = 74 },
        { 0, s.ready },
        { 3, ease = "out", pelvis = { 0, -0.08, -0.08 }, hips = { -12, 0, 0 }, chest = { 22, -10, 0 },
            head = { 30, -22, 0 }, bend_jaw = { 34, 0, 0 } },
        { 16, bend_tail_1 = { -25, 0, 0 }, pelvis = { 0.04, -0.08, -0.02 }, hips = { -2, 0, -6 },
            chest = { 10, 6, -6 }, head = { 20, 12, 10 } },
        { 30, pelvis = { 0, -0.13, -0.06 }, hips = { 18, 0, 4 }, chest = { 20, 0, 6 }, head = { 12, 0, 0 } },
        { 40, planted },
        { 44, s.fore(-0.28, 0.14), s.hind(-0.32, -0.06), pelvis = { -0.1, -0.28, 0 }, tilt = { 0, 0, 24 },
            hips = { -4, 0, 0 }, chest = { 8, 0, 0 }, head = { 2, 0, 0 }, root = { 0, 0, 0 } },
        { 62, lying, root = { -0.22, 0, 0 }, by = { head = { -10, 26, 0 }, tilt = { 0, 0, 6 } } },
        { 84, lying },
    })
end
