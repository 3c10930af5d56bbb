-- Returns held(chest, grip, blade): a pose of the chest and of a weapon in both hands. `grip` is
-- the right hand's place from between the shoulders, which is where two arms swing about.
local pose = (use "motion/pose").pose

return function(body)
    local shoulder = vec(body.skeleton:at("upper_arm_r").x / body.reach, 0, 0)
    return function(chest, grip, blade)
        return pose { chest = chest, hand_r = vec(grip) - shoulder:turn(chest), blade_r = blade }
    end
end
