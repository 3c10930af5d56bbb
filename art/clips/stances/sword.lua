-- A sword in the right hand, with a shield on the left arm or with that hand empty.
local humanoid = use "motion/humanoid"
local pose = (use "motion/pose").pose
local stance = use "motion/stance"

return function(body, shielded)
    -- The left arm in one of its places: as it carries a shield, or as it is held without one.
    local function left(hand, facing, elbow, empty)
        if not shielded then return pose { hand_l = empty or hand, elbow_l = 10 } end
        return pose { hand_l = hand, shield_l = facing, elbow_l = elbow }
    end
    local off = {
        ready = left({ -0.04, -0.26, 0.36 }, { 0.8, 0, 0.6 }, 15, { 0.16, -0.42, 0.26 }),
        forward = left({ -0.06, -0.16, 0.46 }, { 0.75, 0.1, 0.65 }, 25, { 0.1, -0.1, 0.52 }),
        aside = left({ 0.4, -0.3, 0.1 }, { 0.5, 0.3, -0.8 }, 10, { 0.48, -0.14, 0.14 }),
        side = left({ 0.2, -0.36, 0.2 }, { 1, 0, -0.1 }, 5),
        back = left({ 0.24, -0.38, 0.02 }, { 1, 0.1, -0.3 }, 5, { 0.3, -0.38, -0.14 }),
        wide = left({ 0.46, -0.2, 0.2 }, { 0.6, 0.3, -0.75 }, 10),
    }

    local ready = pose { humanoid.neutral,
        pelvis = { 0, -0.09, 0 }, hips = { 5, -26, 0 }, chest = { 9, -14, 0 }, head = { 4, 0, 0 },
        foot_l = { 0.05, 0.2, 2 }, foot_r = { -0.17, -0.27, -42 },
        hand_r = { -0.14, -0.43, 0.24 }, blade_r = { -0.06, 0.52, 0.85 }, aim_r = 1,
        loose_r = 0.25, loose_l = shielded and 0.45 or 0.8 }
    ready = pose { ready, off.ready }
    -- With no shield to stand behind, it crouches.
    if not shielded then
        ready = pose { ready, by = { pelvis = { 0, -0.05, -0.02 }, hips = { 6, 0, 0 }, chest = { 11, 0, 0 },
            hand_r = { -0.04, 0.06, 0.06 }, blade_r = { -12, 0, 0 } } }
    end

    local braced = pose { ready, pelvis = { 0, -0.16, -0.02 }, hips = { 8, -26, 0 }, chest = { 14, -18, 0 },
        head = { 12, 0, 0 } }
    local guard = shielded
        and pose { braced, hand_l = { -0.28, 0, 0.33 }, shield_l = { 0.1, 0.08, 1 }, elbow_l = 42,
            hand_r = { -0.2, -0.32, 0.16 }, blade_r = { -0.05, 0.6, 0.8 } }
        or pose { braced, chest = { 10, -8, 0 }, hand_r = { -0.06, -0.06, 0.42 }, blade_r = { 0.8, 0.55, 0.2 },
            hand_l = { 0.12, -0.36, 0.22 } }

    return stance(body, {
        prefix = "sword_",
        items = { r = { butt = -0.13, tip = shielded and 0.95 or 0.82 } },
        swings = { r = 0.8, l = shielded and 0.55 or 1.1 },
        off = off,
        ready = ready,
        guard = guard,
        parry = shielded
            and pose { ready, chest = { 2, 22, 0 }, hand_l = { 0.34, 0.1, 0.36 }, shield_l = { 0.8, 0.3, -0.4 },
                elbow_l = 20, hand_r = { -0.26, -0.36, 0.08 }, blade_r = { -0.1, 0.3, 0.95 } }
            or pose { ready, off.side, chest = { 2, -30, 0 }, hand_r = { -0.3, 0.04, 0.4 },
                blade_r = { -0.25, 0.9, 0.35 } },
        carry = pose { ready, chest = { 0, 0, 0 }, head = { 0, 0, 0 },
            left({ 0.08, -0.33, 0.24 }, { 1, 0, 0.25 }, 5),
            hand_r = { -0.16, -0.42, 0.18 }, blade_r = { -0.3, 0.6, 0.75 } },
        flung = pose { off.wide, hand_r = { -0.42, -0.14, 0.26 }, blade_r = { -0.55, 0.7, 0.45 } },
        slack = pose { left({ 0.2, -0.52, 0.16 }, { 1, 0, 0 }, 0),
            hand_r = { -0.2, -0.54, 0.16 }, blade_r = { -0.45, -0.15, 0.88 } },
        tucked = pose { left({ 0.1, -0.1, 0.3 }, { 1, 0, 0.1 }, 0),
            hand_r = { -0.2, -0.2, 0.26 }, blade_r = { -0.95, 0.15, 0.2 } },
        sprawled = pose { left({ 0.44, -0.34, -0.02 }, { 0.3, 0.3, 0.9 }, 0),
            hand_r = { -0.46, -0.32, -0.04 }, blade_r = { -0.9, 0.35, 0.05 } },
    })
end
