-- Masses too large to lay stone by stone: their courses are in the map.
local kit, masonry = use "keep/kit", use "keep/masonry"
local piece, solid, times, between = kit.piece, kit.solid, kit.times, kit.between

local grey, pale, slate = rgb "#a8a8ae", masonry.dressed * 0.62, rgb "#56648a"

local function mass(size, at, color)
    return solid(size, at):material(kit.masonry):paint(color or grey)
end

local function trim(size, at) return solid(size, at):material(kit.stone):paint(pale) end

local function window(half, height, glass)
    local function pointed(across, up, depth, material, color)
        return extrude { { -across, 0 }, { across, 0 }, { across, up - across * 1.2 }, { 0, up },
            { -across, up - across * 1.2 }, depth = depth, smooth = 0, material = material, color = color }
    end
    return merge {
        pointed(half + 0.22, height + 0.5, 0.24, kit.stone, pale):move(0, -0.2, 0),
        pointed(half, height, 0.26, glass or kit.lamplight, "#0c0b0e"),
        solid({ 0.07, height - 0.1, 0.3 }):material(kit.iron),
        solid({ 2 * half, 0.07, 0.3 }, { 0, height * 0.55, 0 }):material(kit.iron),
    }
end

-- Holds up 4 m of a yard's edge. Its top is the origin, and its face is 0.5 m toward +Z.
piece {
    name = "footing", reach = 0,
    mass({ 4, 3.96, 1 }, { 0, -4, 0 }):tint(function(at) return at.y < -2 and 0.62 or 0.9 end),
    trim({ 4.02, 0.26, 1.24 }, { 0, -0.3, 0 }),
    extrude { { -0.5, -4 }, { 1.15, -4 }, { 1.05, -1.4 }, { 0.7, -0.7 }, { 0.7, -0.32 }, { -0.5, -0.32 }, depth = 1.1,
        material = kit.masonry, color = grey * 0.85, smooth = 0 }:turn(0, -90, 0):move(2, 0, 0),
}

-- Under a tower that stands out from a raised yard. It goes 16 m down, and lines the tower, whose
-- stones part when it is drawn coarser from afar.
piece {
    name = "tower_base", reach = 0,
    lathe { { 3.6, -16 }, { 2.9, -3 }, { 2.9, -0.3 }, { 2.28, 0 }, { 2.28, 6.45 }, { 2.62, 6.45 }, { 2.62, 6.95 },
        sides = 16, caps = "none", material = kit.masonry, color = grey * 0.8 },
}

-- A pitched roof whose ridge runs along Z, in rows of slates that overlap.
local function roof(half, length, rise, rows)
    local faces = { material = kit.stone, smooth = 0 }
    for row = 1, rows do
        local cuts = masonry.joints(-length / 2, length / 2, 1.5)
        local low, high = (row - 1) / rows, row / rows
        for i = 1, #cuts - 1 do
            local x, y = half * (1 - low), rise * low + between(0.08, 0.14)
            local color = slate * between(0.65, 1.2)
            table.insert(faces, { { x, y, cuts[i + 1] }, { x, y, cuts[i] }, { half * (1 - high), rise * high, cuts[i] },
                { half * (1 - high), rise * high, cuts[i + 1] }, color = color })
        end
    end
    return merge {
        polygons(faces):mirror(),
        extrude { { -half, -0.1 }, { half, -0.1 }, { 0, rise - 0.1 }, depth = length - 0.04, material = kit.wood,
            color = "#404040" },
    }
end

piece {
    name = "hall", reach = 0, solid = solid { 7, 7.5, 14 },
    extrude { { -3.5, -4 }, { 3.5, -4 }, { 3.5, 7.5 }, { 0, 11.9 }, { -3.5, 7.5 }, depth = 14, material = kit.masonry,
        color = grey, smooth = 0 },
    roof(4, 13.4, 4.9, 6):move(0, 7.15, 0), trim({ 7.2, 0.25, 14.2 }, { 0, 4.6, 0 }),
    mass({ 1.1, 4.5, 1.4 }, { 1.6, 9, 3 }), trim({ 1.35, 0.25, 1.65 }, { 1.6, 13.5, 3 }),
    times(2, function(side)
        return merge {
            window(0.65, 2.9):move(0, 6.2, 7),
            times(3, function(i)
                return window(0.35, 1.4, i == side and kit.plain or nil):move((i - 2) * 4.2, 5.3, 3.5):turn(0, 90, 0)
            end),
            times(4, function(i) return mass({ 0.7, 10.6, 0.8 }, { 3.6, -4, (i - 2.5) * 4.3 }, grey * 0.85) end),
        }:turn(0, 180 * side, 0)
    end),
}

local function corner_tower(radius, height)
    return merge {
        lathe { { radius * 1.2, -16 }, { radius * 1.2, 1 }, { radius, 3 }, { radius, height - 2.4 },
            { radius * 1.22, height - 1.6 }, { radius * 1.22, height }, sides = 12, material = kit.masonry, color = grey },
        times(5, function(i)
            local function girth(row) return radius * 1.42 * math.pow(1.001 - row / 5, 1.25) end
            return lathe { { girth(i - 1) + 0.1, i * 1.3 - 1.4 }, { girth(i), i * 1.3 }, sides = 12, smooth = 0,
                material = kit.stone, color = slate * between(0.75, 1.1) }:turn(0, 15 * i, 0):move(0, height, 0)
        end),
        times(3, function(i) return window(0.18, 1.1):move(0, height - 4.6 * i, radius - 0.05) end),
    }
end

local function crown(width, y)
    local count = math.floor(width / 1.6)
    return {
        mass({ width + 1, 1.3, width + 1 }, { 0, y, 0 }),
        times(4, function(side)
            return merge(times(count, function(i)
                local x = (i - (count + 1) / 2) * (width + 0.6) / count
                return { trim({ 1, 1, 0.5 }, { x, y + 1.3, width / 2 + 0.25 }), masonry.corbel(0.5):move(x, y, width / 2) }
            end)):turn(0, 90 * side, 0)
        end),
    }
end

-- The great tower, 14 m square. It goes 16 m down, and the bowl on its roof is at y = 27.
piece {
    name = "donjon", reach = 0, solid = solid { 14, 18, 14 },
    mass({ 14, 33, 14 }, { 0, -16, 0 }), crown(14, 17), mass({ 7, 6, 7 }, { 0, 18, 0 }), crown(7, 23.5),
    trim({ 14.3, 0.3, 14.3 }, { 0, 6.5, 0 }), trim({ 14.3, 0.3, 14.3 }, { 0, 12.2, 0 }),
    lathe { { 1, 24.8 }, { 0.6, 26 }, { 2, 27 }, { 2.2, 27.5 }, { 0, 27.2 }, sides = 10, material = kit.iron },
    times(4, function(side)
        return merge {
            window(0.9, 3.8):move(0, 7.6, 7), window(0.4, 1.8):move(0, 20.2, 3.5),
            times(3, function(i)
                return window(0.35, 1.7, i == side and kit.plain or nil):move((i - 2) * 2.8, 13.4, 7)
            end),
            corner_tower(1.9, side % 2 == 0 and 21 or 19.5):move(7, 0, 7),
        }:turn(0, 90 * side, 0)
    end),
}
