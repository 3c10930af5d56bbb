-- Pillars, standing and fallen, and rubble.
local kit, masonry = use "keep/kit", use "keep/masonry"
local piece, solid, times, between, spread = kit.piece, kit.solid, kit.times, kit.between, kit.spread
local ashlar, weather, dressed = masonry.ashlar, masonry.weather, masonry.dressed

local radius, drum_height = 0.34, 0.68

local function turned(profile)
    profile.sides, profile.material, profile.smooth, profile.color = 10, kit.stone, 0, masonry.shade(dressed)
    return kit.own_patch(lathe(profile):jitter(0.008))
end

local function drum()
    return turned { { radius - 0.035, 0 }, { radius, 0.035 }, { radius, drum_height - 0.035 },
        { radius - 0.035, drum_height } }
        :turn(0, spread(5), 0)
end

-- A drum that has sheared off on a slant.
local function stump()
    return turned { { radius - 0.035, 0 }, { radius, 0.035 }, { radius, 0.4 }, { radius * 0.6, 0.44 },
        { 0, 0.42 } }
        :warp(function(at) return at.y > 0.3 and at + { 0, at.x * 0.7 + spread(0.08), 0 } or at end)
end

local function shaft(drums)
    return {
        ashlar({ 1.04, 0.36, 1.04 }, { 0, -0.06, 0 }, { back = "relief" }),
        turned { { 0.45, 0.28 }, { 0.48, 0.36 }, { 0.44, 0.44 }, { 0.37, 0.47 }, { 0.36, 0.55 } },
        times(drums, function(i)
            return drum():move(spread(0.012), 0.55 + (i - 1) * drum_height, spread(0.012))
        end),
    }
end

local function column(height) return lathe { { 0.56, 0 }, { 0.56, height }, sides = 8 } end

piece {
    name = "pillar", solid = column(4), kit.bank_round(0.48, 8),
    weather {
        shaft(4),
        turned { { 0.34, 3.27 }, { 0.4, 3.32 }, { 0.35, 3.38 }, { 0.38, 3.52 }, { 0.52, 3.74 } },
        ashlar({ 1.08, 0.28, 1.08 }, { 0, 3.72, 0 }, { color = dressed, bottom = "flat", back = "relief" }),
    },
}
piece {
    name = "pillar_broken", solid = column(2.3), kit.bank_round(0.48, 8),
        weather { shaft(2), stump():move(0, 0.55 + 2 * drum_height, 0) },
}
piece {
    name = "pillar_fallen", solid = solid { 2.1, 0.62, 0.7 }, kit.bank_round(0.12, 8):scale(2.6, 0.7, 1.1),
    weather {
        merge { drum(), stump():move(0, drum_height, 0) }:turn(0, 6, -90):move(-0.1, 0.25, 0),
        drum():turn(0, -20, -90):move(-1, 0.25, -0.1),
        times(5, function()
            return masonry.boulder(between(0.1, 0.22)):move(between(0.6, 1.4), 0, spread(0.5))
        end),
    },
}

-- A heap low enough to walk over.
local function heap(out) return 0.3 * math.max(1 - out / 1.1, 0) end
piece {
    name = "rubble", reach = 0.45, solid = lathe { { 1.1, 0 }, { 0.3, 0.33 }, sides = 8 },
    lathe { { 1.15, -0.05 }, { 0.6, 0.14 }, { 0, 0.26 }, sides = 9, caps = "none", material = kit.earth }
        :jitter(0.1, 0.02, 0.1),
    times(22, function(i)
        local out = math.sqrt(i / 22) * 1.35 - 0.2
        local size = i < 8 and between(0.36, 0.56) or between(0.1, 0.27)
        return masonry.boulder(size):move(kit.round(i * 137.5, out, heap(out) - 0.04))
    end),
}
piece {
    name = "stones", reach = 0.25,
    times(8, function(i)
        return masonry.boulder(between(0.06, 0.2)):move(kit.round(i * 137.5, between(0.1, 1), -0.01))
    end),
}
