-- Each figure's skeleton, for its mesh and its clips alike.
local humanoid = use "skeletons/humanoid"

return {
    knight = humanoid { girth = 0.06 },
    archer = humanoid { hips = 0.09, shoulders = 0.18, chest = 0.21, ribs = 0.16, girth = 0.04,
        belly = 0.115 },
    skeleton = humanoid { hips = 0.09, shoulders = 0.18, ribs = 0.16, chest = 0.21, stoop = 0.04,
        upper_arm = 0.31, forearm = 0.28, girth = 0.03, belly = 0.105 },
    -- 2.5 m, with short legs, long arms and a head sunk between the shoulders.
    brute = humanoid { ankle = 0.13, shin = 0.48, thigh = 0.50, foot = 0.20, hips = 0.18,
        shoulders = 0.42, waist = 0.20, ribs = 0.30, chest = 0.42, neck = 0.08, stoop = 0.16,
        upper_arm = 0.48, forearm = 0.45, palm = 0.14, girth = 0.11, belly = 0.30 },
    wolf = use "skeletons/wolf",
}
