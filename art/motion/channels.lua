-- What a pose can set. A channel's name is a stem and, for a limb's, the limb: "hand_r".
--   scale    the measure of the body by which its metres are multiplied
--   carried  it is written in the figure's axes, and then rides on the chest
--   arc      it swings round from key to key instead of cutting across
--   number   it is written as one number
--   mirror   what each part is multiplied by when left and right are exchanged
local place, angles, same = { -1, 1, 1 }, { 1, -1, -1 }, { 1, 1, 1 }
local direction = { carried = true, arc = true, unit = true, mirror = place }
local plain, yaw = { number = true, mirror = same }, { number = true, mirror = place }

local whole = {
    root = { scale = "size", mirror = place },
    pelvis = { scale = "size", mirror = place },
    turn = yaw,
    tilt = { mirror = angles },
    hips = { mirror = angles },
    chest = { mirror = angles },
    head = { mirror = angles },
}

local of_limb = {
    foot = { mirror = { -1, 1, -1 } },
    step = {},
    leg = { scale = "size", arc = true, mirror = place },
    pivot = yaw,
    heel = plain, knee = plain, free = plain, ankle = plain,
    hand = { scale = "reach", carried = true, arc = true, mirror = place },
    blade = direction,
    shield = direction,
    edge = { carried = true, mirror = place },
    hold_at = { mirror = place },
    pin_at = { mirror = place },
    perch = { mirror = place },
    elbow = plain, aim = plain, loose = plain, cut = plain, hold = plain, pin = plain,
    slide = plain, twirl = plain,
}

local channels = {}

-- Returns the channel's kind, its stem and its limb, or nothing if there is no such channel.
function channels.kind(name)
    if whole[name] then return whole[name], name end
    if name:sub(1, 5) == "bend_" then return whole.tilt, "bend" end
    local stem, limb = name:match("^(.*)_(%a?[lr])$")
    if of_limb[stem] then return of_limb[stem], stem, limb end
end

-- Every value is held as a vec; a number is its x.
function channels.value(name, written)
    local kind = channels.kind(name)
    if not kind then error(name .. ": no such channel", 0) end
    if kind.number and type(written) == "number" then return vec(written, 0, 0) end
    if type(written) ~= "table" or #written ~= 3 then
        error(name .. (kind.number and ": expected a number" or ": expected a list of three"), 0)
    end
    return kind.unit and vec(written):unit() or vec(written)
end

-- Directions are turned by {pitch, yaw, roll}; anything else is added to.
function channels.moved(name, value, by)
    if channels.kind(name) and channels.kind(name).unit then return value and value:turn(by) end
    return channels.value(name, by) + (value or 0)
end

-- From the figure's axes into those of a chest at {pitch, yaw, roll}.
function channels.onto_chest(value, chest)
    return value:turn { 0, -chest[2], 0 }:turn { -chest[1], 0, 0 }:turn { 0, 0, -chest[3] }
end

return channels
