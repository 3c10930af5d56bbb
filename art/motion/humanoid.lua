-- What the solver needs to know of a humanoid, and the pose from which all of its poses start.
local pose = (use "motion/pose").pose

local humanoid = {}

local function span(rig, from, to) return (rig:at(to) - rig:at(from)):length() end

-- `manner` may set:
--   tempo  multiplies the length of every clip
--   pace   multiplies the speed of every gait
--   heft   multiplies a gait's bob and sway, and above 1 widens it
--   girth  the trunk's radius in metres, on which it rolls and lies
function humanoid.body(rig, manner)
    manner = manner or {}
    local girth = manner.girth or 0.17
    local function limb(name, ends, bends, phase) return { name = name, ends = ends, bends = bends, phase = phase } end
    local function point(joint, up, amount) return { joint = joint, at = { 0, up, 0 }, amount = amount } end
    return {
        skeleton = rig,
        size = math.floor(span(rig, "thigh_l", "foot_l") / 0.85 * 1000 + 0.5) / 1000,
        reach = math.floor(span(rig, "upper_arm_l", "grip_l") / 0.65 * 1000 + 0.5) / 1000,
        tempo = manner.tempo or 1,
        pace = manner.pace or 1,
        heft = manner.heft or 1,
        legs = { limb("l", "toe_l", "forward", 0), limb("r", "toe_r", "forward", 0.5) },
        arms = { limb("l", "grip_l", "back", 0), limb("r", "grip_r", "back", 0.5) },
        pads = { point("pelvis", -0.03, girth * 0.85), point("spine", 0.04, girth * 0.85),
            point("chest", girth * 0.6, girth), point("head", 0.1, 0.14) },
        trails = { point("head", 0.2, 0.8), point("sheath", 0.85, 0.6) },
    }
end

-- Standing straight, with empty hands hanging. It sets every channel that a clip might leave astray.
humanoid.neutral = pose {
    pelvis = { 0, -0.02, 0 }, tilt = { 0, 0, 0 }, hips = { 0, 0, 0 }, chest = { 0, 0, 0 }, head = { 0, 0, 0 },
    foot_l = { 0, 0, 5 }, heel_l = 0, pivot_l = 0, knee_l = 0, free_l = 0, leg_l = { 0.04, -0.72, 0.05 },
    foot_r = { 0, 0, -5 }, heel_r = 0, pivot_r = 0, knee_r = 0, free_r = 0, leg_r = { -0.04, -0.72, 0.05 },
    hand_l = { 0.14, -0.58, 0.1 }, blade_l = { 0, 0.2, 1 }, elbow_l = 0, aim_l = 0, loose_l = 0.7,
    hand_r = { -0.14, -0.58, 0.1 }, blade_r = { 0, 0.2, 1 }, elbow_r = 0, aim_r = 0, loose_r = 0.7,
    edge_l = { 0, 0, 0 }, edge_r = { 0, 0, 0 }, hold_l = 0, hold_r = 0,
}

return humanoid
