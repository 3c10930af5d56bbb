-- Floors have their tops at y = 0 and tile on a 4 m grid. Stairs climb toward -Z.
local kit, masonry, plants = use "keep/kit", use "keep/masonry", use "keep/foliage"
local piece, solid, times = kit.piece, kit.solid, kit.times
local between, spread, round = kit.between, kit.spread, kit.round

local bed = -0.02 -- the height of the joints
local slate, ochre, moss = rgb "#7c869c", rgb "#d4c0a0", rgb "#86a04a"

local function slab(size) return solid({ size, 0.5, size }, { 0, -0.5, 0 }) end

local function middle_of(corners)
    local sum = vec(0, 0, 0)
    for _, corner in ipairs(corners) do sum = sum + corner / #corners end
    return sum
end

local function flagstone(corners, color)
    local middle = middle_of(corners)
    local inset = times(#corners, function(i)
        return corners[i] + (middle - corners[i]):unit() * between(0.003, 0.014)
    end)
    return kit.own_patch(masonry.face(inset, masonry.shade(color), between(0.015, 0.021), 0.036))
end

-- Split from one side to the opposite one.
local function cracked(corners, color)
    local a, b, c, d = table.unpack(corners)
    local from, to = a:mix(b, between(0.2, 0.45)), d:mix(c, between(0.55, 0.8))
    color = masonry.shade(color)
    return { flagstone({ a, from, to, d }, color), flagstone({ from, b, c, to }, color) }
end

-- Where a stone is gone: earth, what is left of the stone, and grass.
local function hole(corners)
    local function somewhere()
        return corners[1]:mix(corners[2], math.random())
            :mix(corners[4]:mix(corners[3], math.random()), math.random())
    end
    return {
        polygons { corners, material = kit.earth }:move(0, 0.004, 0),
        times(math.random(0, 2), function()
            return masonry.boulder(between(0.07, 0.15)):move(somewhere())
        end),
        times(2, function() return plants.tuft(between(0.12, 0.28), 6):move(somewhere()) end),
    }
end

-- `ruin` is from 0, for a sound floor, to 1.
local function lay(corners, ruin, color)
    local luck = math.random()
    if luck < ruin * ruin * 0.6 then return hole(corners) end
    return {
        luck > 0.94 - ruin * 0.12 and cracked(corners, color) or flagstone(corners, color),
        math.random() < ruin * 0.45 and plants.tuft(between(0.08, 0.2), 5):move(corners[1]) or {},
    }
end

-- Calls `visit` with the corners of each stone of a square, in rows of uneven width.
local function rows(size, visit)
    local stones, lines, cuts = {}, masonry.joints(-size / 2, size / 2, 0.74), nil
    for row = 1, #lines - 1 do
        cuts = masonry.joints(-size / 2, size / 2, 1.05, cuts)
        for i = 1, #cuts - 1 do
            table.insert(stones, visit {
                vec(cuts[i], bed, lines[row]), vec(cuts[i], bed, lines[row + 1]),
                vec(cuts[i + 1], bed, lines[row + 1]), vec(cuts[i + 1], bed, lines[row]),
            })
        end
    end
    return stones
end

local function mossiness(at, growth) return math.smoothstep((kit.patches(at, 4.5) - 1 + growth(at)) * 2.2) end

-- Where few feet go, moss creeps out of the joints and the stone is darker.
local function mossy(stones, growth)
    return merge(stones):tint(function(at, _, middle)
        if middle[2] > 0.015 then return nil end
        local green = mossiness(at, growth)
        local cover = green * (at[2] < bed + 0.003 and 1 or 0.4)
        local polish = 0.3 * math.smoothstep(2.2 - 3 * growth(at))
        return vec(1, 1, 1):mix(moss * 2.2, cover) * (0.5 + 0.2 * kit.patches(at, 5.5) + polish)
    end)
end

-- The soil that shows in the joints.
local function soil(size, growth)
    local faces, count = { material = kit.plain }, size // 2
    for i = 0, count * count - 1 do
        local x, z, y = i % count * 2 - size / 2, i // count * 2 - size / 2, bed + 0.002
        faces[i + 1] = { { x, y, z }, { x, y, z + 2 }, { x + 2, y, z + 2 }, { x + 2, y, z } }
    end
    return polygons(faces):paint(function(at)
        return rgb "#484040":mix(rgb "#587838", mossiness(at, growth))
    end)
end

local function floor(name, ruin)
    local stones = rows(4, function(corners)
        return lay(corners, ruin * 1.6 * kit.patches(middle_of(corners), 2.5))
    end)
    local function growth() return 0.6 + ruin * 0.3 end
    piece {
        name = name, mossy(stones, growth), unshaded = soil(4, growth), on = "nothing", reach = 0.2,
        solid = slab(4),
    }
end
floor("floor", 0.25)
floor("floor_worn", 0.48)
piece { name = "floor_flat", slab(4):material(kit.flagstones), reach = 0, solid = slab(4) }

-- The duelling ring, in a square of 16 m: a star, and circles of stone round it.
local function star(radius)
    local centre = vec(0, bed, 0)
    return times(8, function(i)
        local tip, before, after = round(45 * i, radius, bed), round(45 * i - 22.5, radius * 0.42, bed),
            round(45 * i + 22.5, radius * 0.42, bed)
        return {
            flagstone({ centre, before, tip, after }, i % 2 == 0 and ochre or masonry.dressed),
            flagstone({ after, tip, round(45 * i + 22.5, radius, bed), round(45 * i + 45, radius, bed) },
                slate),
        }
    end)
end

local function wear(at)
    return math.smoothstep((at:length() - 3.5) / 8) * 0.55 * (0.4 + 1.2 * kit.patches(at, 3.5))
end

local function circle(inner, outer, length, color)
    local cuts = masonry.joints(0, 360, math.deg(length / outer))
    local turn = spread(180)
    return times(#cuts - 1, function(i)
        local from, to = cuts[i] + turn, cuts[i + 1] + turn
        local corners = { round(from, inner, bed), round(from, outer, bed), round(to, outer, bed),
            round(to, inner, bed) }
        return lay(corners, wear(middle_of(corners)) * (color and 0.3 or 1), color)
    end)
end

local rim = 5.7
local function outside_rim(corners)
    local furthest = 0
    for _, corner in ipairs(corners) do furthest = math.max(furthest, corner:length()) end
    if furthest < rim + 0.12 then return {} end
    for i, corner in ipairs(corners) do
        local flat = corner * { 1, 0, 1 }
        if flat:length() < rim then corners[i] = flat:unit() * rim + { 0, bed, 0 } end
    end
    return lay(corners, wear(middle_of(corners)))
end

local function growth(at) return 0.2 + at:length() * 0.055 end
piece {
    name = "floor_ring", split = 7, on = "nothing", reach = 0.2, solid = slab(16),
    mossy({
        star(1.5), circle(1.48, 1.8, 0.55, masonry.dressed),
        circle(1.8, 2.45, 0.75), circle(2.45, 3.05, 0.8), circle(3.05, 3.75, 0.9), circle(3.75, 4.35, 0.85),
        circle(4.35, 4.95, 0.9), circle(4.95, 5.25, 0.5, slate), circle(5.25, rim, 1, ochre),
        rows(16, outside_rim),
    }, growth),
    unshaded = soil(16, growth),
}

local riser, tread = 0.2, 0.36

-- Risers are darker than treads, so that steps can be counted even in flat light.
local function trodden(_, facing) return 0.6 + 0.45 * math.max(facing[2], 0) end

-- Its top is one riser above `at`, and it reaches `below` under it.
local function step(width, depth, at, below)
    local cuts = masonry.joints(-width / 2, width / 2, 1.05)
    return times(#cuts - 1, function(i)
        return masonry.ashlar({ cuts[i + 1] - cuts[i], riser + below + spread(0.008), depth + spread(0.02) },
            vec(at) + { (cuts[i] + cuts[i + 1]) / 2, -below, 0 },
            { color = masonry.dressed * 0.8, rise = 0.028, ends = "flat" })
            :tint(trodden)
    end)
end

-- 2 m wide, and 2 m high at its head, z = -1.8. Every other step is as tall as a course beneath.
piece {
    name = "stairs",
    masonry.weather {
        times(10, function(i)
            return step(2, tread + 0.05, { 0, (i - 1) * riser, 1.8 - (i - 0.5) * tread },
                i % 2 == 0 and riser or 0.04)
        end),
        times(4, function(i)
            local width = 3.6 - 2 * i * tread
            return masonry.wall { width = width, depth = 1.96,
                beds = { 2 * (i - 1) * riser - 0.03, 2 * i * riser }, length = 0.7 }
                :move(width / 2 - 1.8, 0, 0):turn(0, -90, 0)
        end),
    },
    solid = times(10, function(i)
        return solid({ 2, i * riser, tread }, { 0, 0, 1.8 - (i - 0.5) * tread })
    end),
}

-- What stairs lead up to: 2 m on every side.
piece {
    name = "landing", solid = solid { 2, 2, 2 },
    masonry.weather {
        masonry.wall { width = 1.9, depth = 1.9, beds = { -0.1, 0.4, 0.8, 1.3, 1.8 }, length = 0.7,
            back = "flat" },
        times(3, function(i) return step(2.05, 0.72, { 0, 2 - riser, (i - 2) * 0.68 }, 0.04) end),
    },
}

-- Half a round platform, three steps high, with its straight side on the X axis.
local function tier(inner, outer, y)
    local cuts = masonry.joints(-90, 90, math.deg(0.95 / outer))
    return times(#cuts - 1, function(i)
        local from, to, top = cuts[i], cuts[i + 1], y + bed
        local color = masonry.dressed * 0.8
        return {
            flagstone({ round(from, inner, top), round(from, outer, top), round(to, outer, top),
                round(to, inner, top) }, color),
            flagstone({ round(from, outer, top), round(from, outer, top - riser - 0.03),
                round(to, outer, top - riser - 0.03), round(to, outer, top) }, color * 0.55),
        }
    end)
end
local radii = { 3.3, 2.85, 2.4 }
piece {
    name = "dais",
    masonry.weather {
        times(3, function(i) return tier(radii[i] - 0.55, radii[i], i * riser) end),
        merge { tier(1, 1.87, 0), tier(0.1, 1.03, 0) }:keep(function(at) return at.y > bed end)
            :move(0, 3 * riser, 0),
    },
    times(3, function(i)
        return lathe { { radii[i] - 0.03, 0 }, { radii[i] - 0.03, i * riser + bed }, { 0, i * riser + bed },
            sides = 10, arc = { -90, 90 }, material = kit.plain, color = "#484040" }
    end),
    solid = times(3, function(i)
        local plan = times(9, function(k)
            return { round(22.5 * (k - 5), radii[i]).x, -round(22.5 * (k - 5), radii[i]).z }
        end)
        plan.depth = riser
        return extrude(plan):turn(-90, 0, 0):move(0, (i - 0.5) * riser, 0)
    end),
}
