-- What stands in the rooms, and the traps.
local kit, masonry = use "vault/kit", use "keep/masonry"
local piece, solid, slab, bar, times = kit.piece, kit.solid, kit.slab, kit.bar, kit.times
local between, spread, round, iron, stone, gold = kit.between, kit.spread, kit.round, kit.iron, kit.stone, kit.gold
local bone = rgb "#d8cfb0"

local function coffin(grow, depth, y, color)
    local outline = { { -0.32, -1.1 }, { 0.32, -1.1 }, { 0.52, 0.5 }, { 0.36, 1.1 }, { -0.36, 1.1 }, { -0.52, 0.5 } }
    outline.depth, outline.bevel, outline.material, outline.color, outline.smooth = depth, 0.04, stone, color, 0
    return extrude(outline):scale(grow, grow * 0.5 + 0.5, 1):turn(90, 0, 0):move(0, y + depth / 2, 0)
end
piece {
    name = "tomb", reach = 0.3, solid = solid { 1.1, 1, 2.3 },
    coffin(1.15, 0.2, -0.02, "#909090"), coffin(1, 0.65, 0.15, "#a8a8a8"),
    merge {
        coffin(1.14, 0.2, 0.8, "#d0d0c8"),
        bar(0.06, { { 0, 1, -0.85 }, { 0, 1, 0.85 } }, gold, "#807050"), bar(0.05, { { -0.28, 1, 0.45 }, { 0.28, 1, 0.45 } }, gold, "#807050"),
    }:turn(0, 7, 0),
}

piece {
    name = "bones", reach = 0, kit.skull(0.22):turn(-15, 20, 18):move(0.1, 0.01, 0.2),
    times(9, function()
        return lathe { { 0.035, -0.22 }, { 0.016, -0.16 }, { 0.016, 0.16 }, { 0.035, 0.22 }, sides = 4, material = kit.plain,
            color = bone * between(0.6, 1) }:turn(between(78, 98), spread(180), 0):move(spread(0.5), 0.04, spread(0.5))
    end),
}

piece {
    name = "mushrooms", reach = 0,
    times(7, function(i)
        local height = between(0.12, 0.5)
        return merge {
            lathe { { 0.025, 0 }, { 0.015, height }, sides = 4, caps = "none", material = kit.plain, color = "#9cc8c0" },
            lathe { { 0.04 + height * 0.2, height - 0.02 }, { 0.03 + height * 0.1, height + 0.04 }, { 0, height + 0.06 }, sides = 6,
                material = kit.witchlight },
        }:turn(spread(18), 0, spread(18)):move(round(i * 137.5, 0.06 * i))
    end),
}

-- A checkpoint. Its flame stands at {0, 1.15, 0}.
piece {
    name = "font", reach = 0.3, solid = lathe { { 0.45, 0 }, { 0.45, 1.1 }, sides = 8 },
    lathe { { 0.45, 0 }, { 0.42, 0.15 }, { 0.2, 0.3 }, { 0.15, 0.7 }, { 0.46, 0.98 }, { 0.5, 1.12 }, { 0.4, 1.12 }, { 0.36, 1.04 },
        sides = 8, smooth = 0, material = stone, color = masonry.dressed },
    unshaded = lathe { { 0.4, 1.07 }, { 0, 1.08 }, sides = 8, caps = "none", material = kit.witchlight },
}

local function chain(length)
    return times(math.floor(length / 0.2), function(i)
        return extrude { { 0, -0.13 }, { 0.05, -0.07 }, { 0.05, 0.07 }, { 0, 0.13 }, { -0.05, 0.07 }, { -0.05, -0.07 },
            depth = 0.02, material = iron }:turn(0, 90 * i, 0):move(0, 0.1 - 0.2 * i, 0)
    end)
end
piece { name = "chain", reach = 0, chain(2.2) }

-- A caged skull, about its middle.
piece {
    name = "ward", reach = 0, kit.skull(0.5, kit.witchlight):move(0, -0.25, 0),
    times(6, function(i)
        return bar(0.022, { { 0, -0.52, 0.02 }, { 0, -0.36, 0.34 }, { 0, 0.25, 0.4 }, { 0, 0.56, 0.02 } }, kit.witchlight):turn(0, 60 * i + 30, 0)
    end),
}

piece {
    name = "keg", reach = 0.2, solid = lathe { { 0.34, 0 }, { 0.34, 0.8 }, sides = 8 },
    lathe { { 0.27, 0 }, { 0.34, 0.25 }, { 0.34, 0.55 }, { 0.27, 0.8 }, { 0.24, 0.8 }, { 0.24, 0.76 }, sides = 10, smooth = 0,
        material = kit.plain, color = "#a8281a" },
    times(2, function(i)
        return lathe { { 0.33, 0 }, { 0.33, 0.07 }, sides = 10, material = iron }:move(0, i == 1 and 0.12 or 0.61, 0)
    end),
    unshaded = {
        times(3, function(i)
            return polygons { { { 0, 0.26, 0.35 }, { 0.1, 0.36, 0.34 }, { 0, 0.56, 0.35 }, { -0.1, 0.36, 0.34 } }, material = kit.lamplight }
                :turn(0, 120 * i, 0)
        end),
        bar(0.015, { { 0, 0.75, 0 }, { 0.05, 0.8, 0 }, { 0.14, 0.79, 0.03 } }, kit.embers),
    },
}

local function coin(at)
    return lathe { { 0.075, 0 }, { 0, 0.012 }, sides = 6, caps = "none", material = gold, color = vec(1, 1, 1) * between(0.7, 1) }
        :turn(spread(30), 0, spread(30)):move(at)
end
local function heap(out) return 0.75 * math.smoothstep(1 - out / 1.6) end
piece {
    name = "hoard", reach = 0, solid = lathe { { 1.4, 0 }, { 0.2, 0.7 }, sides = 8 },
    lathe { { 1.6, -0.03 }, { 1.2, heap(1.2) }, { 0.8, heap(0.8) }, { 0.4, heap(0.4) }, { 0, 0.75 }, sides = 17, smooth = 0, caps = "none",
        material = gold }:jitter(0.08, 0.05, 0.08):paint(function(_, _, centre) return vec(1, 1, 1) * (0.25 + 0.5 * kit.patches(centre, 0.3)) end),
    times(60, function(i)
        local out = math.sqrt(i / 60) * 1.4
        return coin(round(i * 137.5, out, heap(out) + 0.07))
    end),
    lathe { { 0.1, 0 }, { 0.02, 0.06 }, { 0.02, 0.2 }, { 0.11, 0.28 }, { 0.12, 0.42 }, sides = 6, material = gold }:turn(14, 0, 20):move(0.4, 0.55, 0.3),
}

piece {
    name = "crown", reach = 0,
    lathe { { 0.2, 0 }, { 0.21, 0.1 }, { 0.18, 0.1 }, { 0.18, 0 }, sides = 8, caps = "none", material = gold },
    times(8, function(i)
        return merge {
            lathe { { 0.07, 0.09 }, { 0, i % 2 == 0 and 0.34 or 0.24 }, sides = 4, caps = "none", material = gold }:scale(1, 1, 0.3),
            lathe { { 0, 0.01 }, { 0.03, 0.05 }, { 0, 0.09 }, sides = 4, material = kit.witchlight }:move(0, 0, 0.02),
        }:move(0, 0, 0.195):turn(0, 45 * i, 0)
    end),
}

-- Bars in the ceiling, with the night behind them.
piece {
    name = "grate", reach = 0,
    lathe { { 0, 0 }, { 0.62, 0 }, sides = 10, caps = "none", material = material { name = "moon", color = "#000000", emissive = "#a8d8ff", glow = 3 } },
    lathe { { 0.6, 0 }, { 0.6, -0.12 }, { 0.85, -0.12 }, { 0.9, 0.35 }, sides = 10, caps = "none", material = stone },
    times(8, function(i)
        local x = (i % 4 - 1.5) * 0.27
        return bar(0.03, { { x, -0.05, -0.62 }, { x, -0.05, 0.62 } }):turn(0, i > 4 and 90 or 0, 0)
    end),
}

-- A bed of spikes, 4 m by 2 m, and the holes that they come through.
local function bed(make)
    return times(40, function(i) return make():move((i % 10 - 4.5) * 0.37, 0, ((i - 1) // 10 - 1.5) * 0.46) end)
end
piece {
    name = "spike_holes", reach = 0, slab({ 3.9, 0.03, 2 }, { 0, 0, 0 }, "#ffb090", iron),
    bed(function() return lathe { { 0.1, 0.035 }, { 0, 0.036 }, sides = 6, caps = "none", material = kit.plain, color = "#000000" } end),
}
local steel = material { name = "steel", color = "#c0c7d2", metallic = 0.4, roughness = 0.35 }
local pin = box { size = { 0.05, 0.05, 0.05 } } -- a moving node needs some shape, and these must stop nobody
piece {
    name = "spikes", reach = 0, solid = pin:move(1.95, 0, 0),
    bed(function()
        return lathe { { 0.06, 0 }, { 0.05, 0.8, color = "#b04838" }, { 0, 1.2 }, sides = 4, smooth = 0, caps = "none", material = steel }
    end),
}

-- It hangs from the origin, and its edge is 3.8 m below.
piece {
    name = "pendulum", reach = 0, solid = pin, bar(0.06, { { 0, 0, 0 }, { 0, -3.2, 0 } }),
    extrude { { 0, -3.8 }, { 0.4, -3.7 }, { 0.7, -3.4 }, { 0.78, -2.85 }, { 0.5, -3.15 }, { 0.12, -3.2 }, { 0.1, -2.9 }, { -0.1, -2.9 },
        { -0.12, -3.2 }, { -0.5, -3.15 }, { -0.78, -2.85 }, { -0.7, -3.4 }, { -0.4, -3.7 }, depth = 0.05, bevel = 0.024, smooth = 0, material = steel }
        :paint(function(at) return at.y < -3.5 and "#b05848" or "#ffffff" end),
    extrude { { 0, -3.62 }, { 0.34, -3.54 }, { 0.6, -3.28 }, { 0.14, -3.16 }, { 0.14, -2.85 }, { -0.14, -2.85 }, { -0.14, -3.16 }, { -0.6, -3.28 },
        { -0.34, -3.54 }, depth = 0.14, bevel = 0.03, smooth = 0, material = iron },
}

piece {
    name = "plate", reach = 0, solid = pin:move(0, -0.2, 0),
    box { size = { 1.7, 0.12, 1.5 }, bevel = 0.03, material = stone, color = "#ffd0a0" },
    bar(0.025, { { 0, 0.06, -0.5 }, { 0.45, 0.06, 0 }, { 0, 0.06, 0.5 }, { -0.45, 0.06, 0 }, { 0, 0.06, -0.5 } }, kit.embers),
}

-- A face on a wall, whose mouth is at the origin.
piece {
    name = "spout", reach = 0, kit.skull(0.85, kit.embers):move(0, -0.12, 0.02):tint(0.5),
    lathe { { 0.14, 0 }, { 0.12, 0.42 }, { 0.08, 0.42 }, { 0.08, 0.3, material = kit.embers }, { 0, 0.3 }, sides = 6, caps = "none", material = iron }
        :turn(90, 0, 0),
}
