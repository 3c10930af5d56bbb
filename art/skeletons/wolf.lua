-- A wolf, 0.85 m at the withers, standing square. Every joint has the model's axes, and the legs
-- hinge about X: elbows and hocks (foot) point back, wrists (hand) and knees forward.

local function pair(name, parent, at) return { name = name, parent = parent, at = at, both = true } end

return skeleton {
    { name = "root" },
    { name = "pelvis", parent = "root", at = { 0, 0.70, -0.36 } },
    { name = "spine", parent = "pelvis", at = { 0, 0.01, 0.26 } },
    { name = "chest", parent = "spine", at = { 0, -0.01, 0.30 } },
    { name = "neck", parent = "chest", at = { 0, 0.04, 0.18 } },
    { name = "head", parent = "neck", at = { 0, 0.08, 0.22 } },
    { name = "jaw", parent = "head", at = { 0, -0.05, 0.08 } },
    { name = "tail_1", parent = "pelvis", at = { 0, 0.04, -0.13 } },
    { name = "tail_2", parent = "tail_1", at = { 0, -0.09, -0.15 } },
    { name = "tail_3", parent = "tail_2", at = { 0, -0.12, -0.13 } },

    pair("upper_arm_l", "chest", { 0.11, -0.06, 0.13 }),
    pair("forearm_l", "upper_arm_l", { 0, -0.23, -0.09 }),
    pair("hand_l", "forearm_l", { 0, -0.27, 0.03 }),
    pair("finger_l", "hand_l", { 0, -0.11, 0.03 }),
    pair("thigh_l", "pelvis", { 0.10, -0.04, -0.03 }),
    pair("shin_l", "thigh_l", { 0, -0.24, 0.10 }),
    pair("foot_l", "shin_l", { 0, -0.20, -0.18 }),
    pair("toe_l", "foot_l", { 0, -0.19, 0.02 }),

    { name = "shoulder_l", follows = "upper_arm_l", both = true },
    { name = "elbow_l", follows = "forearm_l", both = true },
    { name = "hip_l", follows = "thigh_l", both = true },
    { name = "knee_l", follows = "shin_l", both = true },
}
