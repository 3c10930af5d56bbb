-- The poses between the sheathed stance and the katana's. The right hand holds the sheath's joint
-- and slides along it; the left ends on the hilt, and so is pinned to the sheath until then.
local pose = (use "motion/pose").pose

return function(body)
    local rig = body.skeleton
    local sheathed = use "clips/stances/sheathed" (body).ready
    local mouth = rig:at("sheath") - rig:at("pelvis") + { 0.01, -0.025, -0.055 }
    -- Adds the left hand's place to a pose that sets `pelvis` and `hips`, `ahead` metres into the clip.
    local function steadied(p, ahead)
        return pose { p, pin_l = 1, hold_l = 0, aim_l = 1,
            pin_at_l = rig:at("pelvis") + p.pelvis + mouth:turn(p.hips) + { 0, 0, ahead or 0 } }
    end
    -- The sheath is turned edge outward to meet the hand.
    local gripped = pose { sheathed, pelvis = { 0, -0.12, 0 }, hips = { 6, 14, 0 }, chest = { 16, 34, 0 },
        hand_r = { 0.26, -0.38, 0.16 }, blade_r = { 0.5, -0.35, -0.8 }, aim_r = 1, loose_r = 0.25,
        hold_r = 1, hold_at_r = { 0, -0.08, 0 }, bend_sheath = { 22, 70, 0 } }
    return {
        items = { r = { butt = -0.24, tip = 0.9, on = "sheath" }, l = { on = "grip_r" } },
        steadied = steadied,
        sheathed = steadied(pose { sheathed, hold_at_l = { 0, -0.15, 0 }, hold_at_r = { 0, -0.08, 0 },
            blade_r = { 0.85, -0.1, 0.5 }, bend_sheath = { 0, 0, 0 } }),
        gripped = steadied(gripped),
        -- Only the point is still in the sheath.
        clear = steadied(pose { gripped, hips = { 4, 30, 0 }, chest = { 12, 26, 0 }, hand_r = { 0.1, -0.16, 0.56 },
            blade_r = { 0.5, -0.3, -0.8 }, hold_at_r = { 0, -0.72, 0 }, bend_sheath = { 48, 70, 0 } }),
        drawn = pose { use "clips/stances/katana" (body).ready, pin_l = 0, bend_sheath = { 0, 0, 0 } },
    }
end
