-- Turns a clip's keys into a value for each channel at each tick.
local channels = use "motion/channels"
local poses = use "motion/pose"

local not_channels = { by = true, ease = true }

-- Adds a key's channels to `lists`. `base` is what `by` changes when the key names no pose.
local function gather(key, tick, base, lists)
    local values, written = {}, {}
    for i = 2, #key do
        if not poses.is_pose(key[i]) then error("expected a pose after the tick", 0) end
        for name, value in pairs(key[i]) do values[name] = value end
    end
    for name, value in pairs(key) do
        if type(name) == "string" and not not_channels[name] then
            local _, stem = channels.kind(name)
            values[name], written[name] = stem == "step" and value or channels.value(name, value), true
        end
    end
    for name, by in pairs(key.by or {}) do
        values[name] = channels.moved(name, values[name] or base[name], by)
    end
    for name, value in pairs(values) do
        lists[name] = lists[name] or {}
        table.insert(lists[name], { tick = tick, value = value, ease = key.ease, written = written[name] })
    end
    return values
end

-- In order of time; of two keys at one tick, the later written wins.
local function ordered(list)
    table.sort(list, function(a, b) return a.tick < b.tick end)
    local kept = {}
    for i, key in ipairs(list) do
        if not list[i + 1] or list[i + 1].tick > key.tick then kept[#kept + 1] = key end
    end
    return kept
end

local function between(track, tick)
    local whole = math.floor(tick)
    return track[whole + 1]:mix(track[whole + 2] or track[whole + 1], tick - whole)
end

local function sample(name, list, clip, chest)
    local kind = channels.kind(name)
    local def = { name = name, ticks = clip.ticks, loop = clip.loop, arc = kind.arc }
    if list[1].tick > 0 and not kind.arc then def[1] = { tick = 0, value = { 0, 0, 0 } } end
    local early = (clip.lead[name] or 0) * clip.tempo
    for _, key in ipairs(list) do
        local value = key.value
        if kind.carried and key.written then value = channels.onto_chest(value, between(chest, key.tick)) end
        -- The lead tapers to nothing at the clip's ends, and so keeps the keys in order.
        local room = math.min(key.tick, clip.ticks - key.tick) / 2
        def[#def + 1] = { tick = key.tick - math.clamp(early, -room, room), value = value, ease = key.ease }
    end
    return curve(def)
end

-- Returns the tracks, and the keys of the feet and their steps, which are not curves.
return function(def, clip)
    local lists, base = {}, {}
    for i, key in ipairs(def) do
        if type(key) ~= "table" or type(key[1]) ~= "number" then
            error("key " .. i .. ": expected { tick, ... }", 0)
        end
        local values = gather(key, clip.time(key[1]), base, lists)
        if i == 1 then base = values end
    end
    if def[1][1] ~= 0 or not lists.chest then error("its first key needs tick 0 and a whole pose", 0) end

    local tracks, feet = { chest = sample("chest", ordered(lists.chest), clip) }, {}
    for name, list in pairs(lists) do
        local _, stem = channels.kind(name)
        if stem == "foot" or stem == "step" then
            feet[name] = ordered(list)
        elseif name ~= "chest" then
            tracks[name] = sample(name, ordered(list), clip, tracks.chest)
        end
    end
    return tracks, feet
end
