-- What rooms are built of, on a grid of 4 m. A wall stands on a square's edge and faces +Z.
local kit, masonry = use "vault/kit", use "keep/masonry"
local piece, solid, slab, times, between, spread = kit.piece, kit.solid, kit.slab, kit.times, kit.between, kit.spread
local weather, dressed, ashlar = masonry.weather, masonry.dressed, masonry.ashlar

local beds, top = { -0.1, 0.75, 1.35, 2.05, 2.6, 3.3, 3.9, 4.6 }, 9.6

local function turned(profile)
    profile.sides, profile.material, profile.smooth, profile.color = 8, kit.stone, 0, masonry.shade(dressed)
    return kit.own_patch(lathe(profile))
end

-- Its capital's top is at `height`, where a vault springs.
local function column(radius, height, caps)
    local drums = math.ceil((height - 1.2) / 1.2)
    local each = (height - 1.2) / drums
    return {
        turned { { radius * 1.45, -0.1 }, { radius * 1.45, 0.5 }, { radius, 0.72 }, caps = "none" },
        times(drums, function(i)
            return turned { { radius, 0 }, { radius, each - 0.05 }, { radius - 0.04, each - 0.02 }, { radius, each }, caps = "none" }
                :move(0, 0.7 + (i - 1) * each, 0)
        end),
        turned { { radius, height - 0.54 }, { radius * 1.12, height - 0.5 }, { radius, height - 0.42 }, { radius * 1.5, height - 0.16 },
            { radius * 1.5, height }, caps = caps or "first" },
    }
end

local function round_solid(radius, height) return lathe { { radius, 0 }, { radius, height }, sides = 8 } end

piece { name = "pillar", reach = 0, weather(column(0.42, 2.6, "both")), solid = round_solid(0.55, 3) }
piece { name = "pillar_tall", reach = 0, weather(column(0.5, 5.6)), solid = round_solid(0.62, 6) }

-- Each wall has the shaft at its left end, so a room's walls cover every joint once.
local function shaft()
    return merge { weather(column(0.3, 2.6, "both")),
        turned { { 0.2, 2.6 }, { 0.2, 5.3 }, { 0.4, 5.6 }, caps = "none" }:tint(0.7) }:move(-2, 0, 0)
end

-- The closed block behind the stones is what hides other rooms from the renderer.
local function backing(depth) return slab({ 4, 4.7, 0.4 }, { 0, -0.1, -depth - 0.2 }, "#303838", kit.stone) end

local function upper(depth, z)
    return { slab({ 4, top - 4.6, depth }, { 0, 4.6, z }), slab({ 4, 0.22, depth + 0.3 }, { 0, 4.55, z }, "#b0b0b0", kit.stone) }
end

local wall_solid = { solid({ 4, top, 0.5 }, { 0, -0.1, -0.2 }), round_solid(0.36, 2.6):move(-2, 0, 0) }

local function courses(def)
    def.width, def.beds, def.length, def.endless = 4, def.beds or beds, def.length or 1.15, true
    return weather(masonry.wall(def))
end

piece { name = "wall", reach = 0, solid = wall_solid,
    courses { depth = 0.1, back = "none" }, shaft(), backing(0), upper(0.4, -0.2) }

-- A tomb in a recess, with what is left of its tenants.
local recess = { 0, half = 0.95, sill = 0.75, spring = 1.5 }
piece {
    name = "wall_tomb", reach = 0, solid = wall_solid,
    courses { depth = 0.5, back = "none", openings = { recess } }:move(0, 0, -0.2), shaft(), backing(0.45), upper(0.4, -0.2),
    slab({ 2.5, 0.12, 0.7 }, { 0, 0.68, -0.14 }, "#b0b0b0", kit.stone),
    times(9, function(i)
        local row = i > 8 and 2 or i > 5 and 1 or 0
        local x = row == 0 and i - 3 or row == 1 and i - 7 or 0
        return kit.skull(0.25):turn(spread(10), spread(30), spread(12)):move(x * 0.29, 0.8 + row * 0.22, -0.16 - row * 0.06)
    end),
}

-- A way through, 2.6 m wide. It takes a wall's place.
local way = { 0, half = 1.3, sill = -0.1, spring = 2 }
piece {
    name = "arch", reach = 0, courses { depth = 0.7, back = "relief", openings = { way } }, shaft(), upper(0.6, 0),
    solid = { solid({ 0.75, top, 0.9 }, { 1.675, -0.1, 0 }):mirror(), solid({ 2.6, top - 3.5, 0.9 }, { 0, 3.4, 0 }) },
}

-- Loose stones that fill an arch, with light in their joints.
piece {
    name = "stopping", reach = 0, solid = solid { 2.7, 3.6, 0.5 },
    masonry.wall { width = 2.9, depth = 0.45, beds = { -0.1, 0.4, 0.8, 1.25, 1.65, 2.1, 2.5, 2.95, 3.4, 3.85 }, length = 0.6,
        back = "flat", color = rgb "#e0b890" }:jitter(0.02),
    kit.bar(0.022, { { -0.5, 3.2, 0.27 }, { -0.1, 2.5, 0.27 }, { -0.35, 2, 0.27 }, { 0.2, 1.5, 0.27 }, { 0, 0.9, 0.27 },
        { 0.5, 0.2, 0.27 } }, kit.lamplight),
    kit.bar(0.016, { { 0.2, 1.5, 0.27 }, { 0.6, 1.75, 0.27 }, { 1, 1.6, 0.27 } }, kit.lamplight),
}

piece {
    name = "portcullis", reach = 0, solid = solid { 2.7, 3.7, 0.14 },
    times(9, function(i)
        return lathe { { 0, 0 }, { 0.045, 0.25 }, { 0.045, 3.8 }, sides = 4, material = kit.iron }:move((i - 5) * 0.3, 0, 0)
    end),
    times(5, function(i) return slab({ 2.7, 0.09, 0.06 }, { 0, i * 0.68 - 0.15, 0 }, "#ffffff", kit.iron) end),
}

local function flagstones()
    local stones, lines, cuts = {}, masonry.joints(-2, 2, 0.95), nil
    for row = 1, #lines - 1 do
        cuts = masonry.joints(-2, 2, 1.15, cuts)
        for i = 1, #cuts - 1 do
            table.insert(stones, kit.own_patch(masonry.face({
                vec(cuts[i], -0.025, lines[row]), vec(cuts[i], -0.025, lines[row + 1]),
                vec(cuts[i + 1], -0.025, lines[row + 1]), vec(cuts[i + 1], -0.025, lines[row]),
            }, masonry.shade() * 0.7, between(0.018, 0.028), 0.04)))
        end
    end
    return stones
end
piece { name = "floor", reach = 0, flagstones(), solid = solid({ 4, 0.5, 4 }, { 0, -0.5, 0 }) }

-- Goes down 1.2 m toward +Z. Its collision is a ramp, so that the eyes do not jolt.
piece {
    name = "steps", reach = 0,
    times(7, function(i)
        local length = (i == 1 or i == 7) and 0.8 or 0.48
        local z = i == 1 and -1.6 or i == 7 and 1.6 or (i - 4) * 0.48
        return times(3, function(k)
            return ashlar({ 1.34, 0.3, length + 0.04 }, { (k - 2) * 1.334, -0.1 - i * 0.2, z },
                { color = dressed * 0.6, ends = "flat" })
        end)
    end),
    solid = extrude { { -2, 0 }, { -2, -1.7 }, { 2, -1.7 }, { 2, -1.2 }, { 1.4, -1.2 }, { -1.4, 0 }, depth = 4 }:turn(0, -90, 0),
}

-- A groined ceiling over one square. It springs from y = 0 and rises 2 m.
local function arc(step) return -2 * math.cos(step * math.pi / 8), 2 * math.sin(step * math.pi / 8) end

local function web()
    local faces = { material = kit.masonry, smooth = 40 }
    for step = 0, 7 do
        local x, y = arc(step)
        local next_x, next_y = arc(step + 1)
        local face = { { x, y, math.abs(x) }, { next_x, next_y, math.abs(next_x) } }
        if step < 7 then table.insert(face, { next_x, next_y, 2 }) end
        if step > 0 then table.insert(face, { x, y, 2 }) end
        faces[step + 1] = face
    end
    return polygons(faces):paint(function(at) return vec(1, 1, 1) * (0.45 + 0.2 * at.y) end)
end

local function rib(size, z_of)
    local rings = times(9, function(i)
        local x, y = arc(i - 1)
        return { at = { x, y, z_of(x) } }
    end)
    rings.size, rings.sides, rings.caps, rings.material, rings.color = size, 4, "none", kit.stone, dressed * 0.62
    return loft(rings)
end

piece {
    name = "ceiling", reach = 0,
    times(4, function(i) return web():turn(0, 90 * i, 0) end),
    times(2, function(i) return merge { rib(0.13, function(x) return x end), rib(0.17, function() return 2 end) }:turn(0, 90 * i, 0) end),
    turned { { 0, 1.72 }, { 0.24, 1.8 }, { 0.3, 1.98 }, caps = "none" },
    solid = polygons { { { -2, 1.8, -2 }, { 2, 1.8, -2 }, { 2, 1.8, 2 }, { -2, 1.8, 2 } } },
}

-- A block to stand things on, with its coping's top at `height`.
local function pier(name, width, heights)
    local height = heights[#heights] + 0.2
    piece {
        name = name, reach = 0, solid = solid { width, height, width },
        weather(times(4, function(i)
            return masonry.wall { width = width - 0.1, depth = 0.1, beds = heights, length = 0.9, back = "none", endless = true }
                :move(0, 0, width / 2 - 0.07):turn(0, 90 * i, 0)
        end)),
        slab({ width - 0.1, height - 0.1, width - 0.1 }, { 0, -0.1, 0 }, "#505858", kit.stone),
        ashlar({ width + 0.2, 0.22, width + 0.2 }, { 0, height - 0.22, 0 }, { color = dressed * 0.7, bottom = "flat", back = "relief" }),
    }
end
pier("pier", 3, { -0.1, 0.7, 1.3, 1.95, 2.6 })
pier("plinth", 1.2, { -0.1, 0.6 })
