-- The one skeleton of every humanoid. Returns a function from proportions to a skeleton.
--
-- With the arms hanging straight down, palms inward and thumbs forward, every joint would have
-- the model's axes: limbs run along -Y, and elbows and knees hinge about X. The rest pose differs
-- from that only in the upper arms, which are raised sideways by `spread`.

-- Metres, for a figure of 1.8 m.
local standard = {
    ankle = 0.09, shin = 0.42, thigh = 0.43, foot = 0.14, -- foot: from the ankle to the ball
    hips = 0.10, shoulders = 0.20,                        -- from the midline
    waist = 0.12, ribs = 0.17, chest = 0.23, neck = 0.09, -- from pelvis to head, bone by bone
    stoop = 0,                                            -- how far the head is carried forward
    upper_arm = 0.30, forearm = 0.27, palm = 0.08,        -- palm: from the wrist to the grip
    girth = 0.05,                                         -- of the forearm, under a shield
    back = 0.15, belly = 0.135,                           -- from the spine to where cloth hangs
    spread = 40,                                          -- degrees
}

return function(proportions)
    local p = setmetatable(proportions or {}, { __index = standard })
    for key in pairs(p) do
        if not standard[key] then error("humanoid: " .. key .. ": unknown proportion", 2) end
    end
    local function pair(name, parent, at, turn)
        return { name = name, parent = parent, at = at, turn = turn, both = true }
    end
    return skeleton {
        { name = "root" },
        { name = "pelvis", parent = "root", at = { 0, p.ankle + p.shin + p.thigh + 0.05, 0 } },
        { name = "spine", parent = "pelvis", at = { 0, p.waist, 0 } },
        { name = "chest", parent = "spine", at = { 0, p.ribs, 0 } },
        { name = "neck", parent = "chest", at = { 0, p.chest, p.stoop * 0.6 } },
        { name = "head", parent = "neck", at = { 0, p.neck, p.stoop * 0.4 } },

        pair("clavicle_l", "chest", { 0.04, p.chest * 0.72, 0 }),
        pair("upper_arm_l", "clavicle_l", { p.shoulders - 0.04, 0, 0 }, { 0, 0, p.spread }),
        pair("forearm_l", "upper_arm_l", { 0, -p.upper_arm, 0 }),
        pair("hand_l", "forearm_l", { 0, -p.forearm, 0 }),
        pair("thigh_l", "pelvis", { p.hips, -0.05, 0 }),
        pair("shin_l", "thigh_l", { 0, -p.thigh, 0 }),
        pair("foot_l", "shin_l", { 0, -p.shin, 0 }),
        pair("toe_l", "foot_l", { 0, 0.02 - p.ankle, p.foot }),

        -- A held item's +Y leaves the fist past the thumb, and its +Z faces the knuckles' way.
        pair("grip_l", "hand_l", { 0, -p.palm, 0 }, { 90, 0, 0 }),
        -- A shield's face (+Z) looks out from the forearm, and its top (+Y) is on the thumb's side.
        { name = "shield_l", parent = "forearm_l", at = { p.girth, -p.forearm * 0.7, 0 },
          turn = { 0, 90, 90 } },
        -- The mouth of a sheath on the left hip: the blade runs back and down, edge up.
        { name = "sheath", parent = "pelvis", at = { p.hips + 0.11, 0.03, 0.10 },
          turn = { -115, -12, 0 } },

        { name = "shoulder_l", follows = "upper_arm_l", both = true },
        { name = "elbow_l", follows = "forearm_l", both = true },
        { name = "hip_l", follows = "thigh_l", both = true },
        { name = "knee_l", follows = "shin_l", both = true },

        { name = "cape_1", parent = "chest", at = { 0, p.chest * 0.65, -p.back },
          swings = { tip = { 0, -0.36, -0.05 }, limit = 48, stiffness = 20, drag = 1.8,
              clears = { "spine" } } },
        { name = "cape_2", parent = "cape_1", at = { 0, -0.33, -0.045 },
          swings = { tip = { 0, -0.34, -0.08 }, limit = 45, stiffness = 12, drag = 4,
              clears = { "pelvis" } } },
        { name = "plume", parent = "head", at = { 0, 0.2, -0.14 },
          swings = { tip = { 0, -0.2, -0.08 }, limit = 50, stiffness = 70, drag = 3, clears = { "head" } } },
        { name = "apron", parent = "pelvis", at = { 0, 0.01, p.belly },
          swings = { tip = { 0, -p.thigh * 0.8, 0.025 }, limit = 110, stiffness = 30, radius = p.hips * 0.45,
              clears = { "thigh_l", "thigh_r", "pelvis" } } },
    }
end
