-- pose { base, ..., channel = value, by = { channel = change } } makes a pose from others.
-- mirror(x) exchanges left and right in a pose, or in what a key or a clip writes out itself.
local channels = use "motion/channels"

local Pose = {}

local function is_pose(value) return getmetatable(value) == Pose end

local function pose(def)
    local made = {}
    for _, base in ipairs(def) do
        if not is_pose(base) then error("pose: its list items must be poses", 2) end
        for name, value in pairs(base) do made[name] = value end
    end
    if def.chest then made.chest = vec(def.chest) end
    for name, written in pairs(def) do
        if type(name) == "string" and name ~= "by" then
            local value = channels.value(name, written)
            local carried = channels.kind(name).carried and made.chest
            made[name] = carried and channels.onto_chest(value, made.chest) or value
        end
    end
    for name, by in pairs(def.by or {}) do made[name] = channels.moved(name, made[name], by) end
    return setmetatable(made, Pose)
end

local function twin(name)
    return (name:gsub("(_%a?)([lr])$", function(limb, side)
        return limb .. (side == "l" and "r" or "l")
    end))
end

local function mirror_step(step)
    local flipped = { ticks = step.ticks, lift = step.lift, hang = step.hang }
    for _, way in ipairs { "to", "by" } do
        flipped[way] = step[way] and vec(step[way]) * { -1, 1, -1 }
    end
    return flipped
end

local function mirror(def, changes)
    local made = {}
    for name, value in pairs(def) do
        local kind, stem
        if type(name) == "string" then kind, stem = channels.kind(name) end
        if stem == "step" then
            made[twin(name)] = mirror_step(value)
        elseif kind and type(value) == "number" then
            made[twin(name)] = value * kind.mirror[1]
        elseif kind then
            made[twin(name)] = vec(value) * (changes and kind.unit and { 1, -1, -1 } or kind.mirror)
        elseif type(value) == "table" and not is_pose(value) and (name == "by" or type(name) == "number") then
            made[name] = mirror(value, name == "by")
        else
            made[name] = value
        end
    end
    return setmetatable(made, getmetatable(def))
end

return {
    pose = pose,
    mirror = mirror,
    is_pose = is_pose,
    -- For values that are already as a pose holds them.
    adopt = function(values) return setmetatable(values, Pose) end,
}
