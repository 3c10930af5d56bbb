-- The wolf. Its spine lies along +Z, so a positive pitch of `hips` or `chest` lowers what is ahead of
-- it, and a negative `hips` with a positive `chest` arches the back. Hind legs are l and r.
local pose = (use "motion/pose").pose
local stance = use "motion/stance"

local function body(rig)
    local function point(joint, at, amount) return { joint = joint, at = at, amount = amount } end
    return {
        skeleton = rig, size = 1, reach = 1, tempo = 1, pace = 1, heft = 1,
        legs = {
            { name = "l", ends = "toe_l", bends = "forward", phase = 0, fold = 1.1 },
            { name = "r", ends = "toe_r", bends = "forward", phase = 0.5, fold = 1.1 },
            { name = "fl", ends = "finger_l", bends = "back", phase = 0.25, fold = 2.3 },
            { name = "fr", ends = "finger_r", bends = "back", phase = 0.75, fold = 2.3 },
        },
        arms = {},
        pads = { point("pelvis", { 0, 0, 0 }, 0.15), point("chest", { 0, -0.03, 0 }, 0.19),
            point("head", { 0, 0, 0.1 }, 0.11) },
        trails = { point("tail_1", { 0, -0.09, -0.15 }, 0.7), point("tail_2", { 0, -0.12, -0.13 }, 0.6),
            point("tail_3", { 0, -0.15, -0.16 }, 0.6) },
    }
end

return function(rig)
    local square = { pelvis = { 0, -0.04, 0 }, tilt = { 0, 0, 0 }, hips = { 1, 0, 0 }, chest = { 5, 0, 0 },
        head = { 8, 0, 0 }, bend_neck = { 8, 0, 0 }, bend_head = { -8, 0, 0 }, bend_jaw = { 5, 0, 0 },
        bend_tail_1 = { 0, 0, 0 },
        foot_l = { 0.02, 0.06, 4 }, foot_r = { -0.02, -0.08, -4 }, foot_fl = { 0.02, -0.04, 3 },
        foot_fr = { -0.02, 0.06, -3 } }
    for _, leg in ipairs { "l", "r", "fl", "fr" } do
        square["heel_" .. leg], square["free_" .. leg], square["leg_" .. leg] = 0, 0, { 0, -0.42, -0.04 }
    end
    local s = stance(body(rig), { ready = pose(square) })
    -- Poses of the neck, which dips by `degrees` under a head that keeps its angle, and of pairs of legs.
    function s.neck(degrees) return pose { bend_neck = { degrees, 0, 0 }, bend_head = { -degrees, 0, 0 } } end
    function s.fore(y, z) return pose { leg_fl = { 0.02, y, z - 0.03 }, leg_fr = { -0.02, y + 0.02, z + 0.03 } } end
    function s.hind(y, z) return pose { leg_l = { 0.02, y + 0.02, z + 0.03 }, leg_r = { -0.02, y, z - 0.03 } } end
    for _, group in ipairs { "moving", "attacks", "hurt" } do use("clips/wolf/" .. group)(s) end
    return s.clips
end
