-- What people have left in the keep.
local kit, masonry = use "keep/kit", use "keep/masonry"
local piece, solid, times, spread, round = kit.piece, kit.solid, kit.times, kit.spread, kit.round
local wood, iron = kit.wood, kit.iron
local gold = material { name = "gold", color = "#d9a845", metallic = 0.7, roughness = 0.35, emissive = "#8a5010" }

local function beam(size, at, color) return box { size = size, at = at, material = wood, color = color or "#909090" } end
local function bar(size, at) return box { size = size, at = at, material = iron } end

-- A sword in a heap of embers. Its flame stands at {0, 0.2, 0}.
piece {
    name = "bonfire", reach = 0.3, solid = lathe { { 0.55, 0 }, { 0.55, 1.2 }, sides = 8 },
    kit.bank_round(0.6, 9), times(9, function(i) return masonry.boulder(0.32):move(round(40 * i, 0.66)) end),
    times(6, function(i) return beam({ 0.1, 0.1, 0.7 }, { 0, 0, 0.3 }, "#383030"):turn(32, 60 * i, 0):move(0, 0.38, 0) end),
    merge {
        extrude { { 0, 0 }, { 0.05, 0.2 }, { 0.06, 1.1 }, { -0.06, 1.1 }, { -0.05, 0.2 }, depth = 0.025, material = iron },
        bar({ 0.46, 0.06, 0.06 }, { 0, 1.12, 0 }), beam({ 0.05, 0.28, 0.05 }, { 0, 1.28, 0 }),
        box { size = { 0.09, 0.09, 0.07 }, at = { 0, 1.45, 0 }, material = gold },
    }:turn(4, 0, 7),
    unshaded = lathe { { 0.5, 0.02 }, { 0.3, 0.14 }, { 0, 0.2 }, sides = 8, caps = "none", material = kit.embers },
}

-- The lid's origin is its hinge, which goes at {0, 0.5, -0.33}.
piece {
    name = "chest", reach = 0.2, solid = solid { 1.1, 0.8, 0.66 },
    beam({ 1.1, 0.5, 0.66 }, { 0, 0.25, 0 }), bar({ 0.1, 0.51, 0.69 }, { 0.36, 0.25, 0 }):mirror(),
    box { size = { 0.16, 0.2, 0.05 }, at = { 0, 0.38, 0.34 }, material = gold },
    box { size = { 0.96, 0.02, 0.52 }, at = { 0, 0.5, 0 }, material = kit.plain, color = "#181210" },
}
local function vault(length, grow, material)
    return extrude { { -0.33 - grow, 0 }, { 0.33 + grow, 0 }, { 0.27 + grow, 0.18 + grow }, { 0, 0.28 + grow },
        { -0.27 - grow, 0.18 + grow }, depth = length, material = material, color = "#a0a0a0" }:turn(0, 90, 0)
end
piece {
    name = "chest_lid", reach = 0, solid = solid({ 1.1, 0.2, 0.66 }, { 0, 0, 0.33 }),
    merge { vault(1.1, 0, wood), vault(0.1, 0.015, iron):move(0.36, 0, 0):mirror() }:move(0, 0, 0.33),
}

-- Its origin is its middle. It is 0.56 m tall, and painted as a warning.
local function hoop(y, radius) return lathe { { radius, y - 0.025 }, { radius, y + 0.025 }, sides = 10, material = iron } end
piece {
    name = "keg", reach = 0,
    lathe { { 0.18, -0.28 }, { 0.225, -0.1 }, { 0.225, 0.1 }, { 0.18, 0.28 }, sides = 10, material = wood, color = "#b0b0b0" },
    lathe { { 0.231, -0.1 }, { 0.231, 0.1 }, sides = 10, caps = "none", material = kit.plain, color = "#b02420" },
    hoop(-0.19, 0.215), hoop(0.19, 0.215),
    box { size = { 0.02, 0.14, 0.02 }, at = { 0, 0.34, 0 }, material = kit.plain, color = "#d8c8a0" },
}

piece {
    name = "key", reach = 0,
    times(6, function(i) return box { size = { 0.12, 0.035, 0.035 }, at = { 0, 0.085, 0 }, material = gold }:turn(0, 0, 60 * i):move(0, 0.42, 0) end),
    box { size = { 0.035, 0.34, 0.035 }, at = { 0, 0.17, 0 }, material = gold },
    times(2, function(i) return box { size = { 0.1, 0.035, 0.03 }, at = { 0.06, 0.07 * i - 0.05, 0 }, material = gold } end),
}

-- The handle's origin is its pivot, which goes 0.6 m above the stand's.
piece {
    name = "lever_stand", reach = 0.2, solid = solid { 0.7, 0.7, 0.7 },
    masonry.weather(masonry.ashlar({ 0.7, 0.5, 0.7 }, { 0, -0.05, 0 }, { back = "relief" })),
    lathe { { 0.26, -0.09 }, { 0.26, 0.09 }, sides = 10, material = iron }:turn(0, 0, 90):move(0, 0.55, 0),
}
piece {
    name = "lever", reach = 0, solid = solid { 0.08, 0.9, 0.08 },
    bar({ 0.06, 0.8, 0.06 }, { 0, 0.4, 0 }), lathe { { 0.05, 0.7 }, { 0.06, 1 }, sides = 6, material = gold },
}

local function stripe(i)
    return lathe { { 1.75, 0 }, { 1.6, 1.7 }, { 1.75, 1.6 }, { 0.7, 2.5 }, { 0, 3.5 }, sides = 1, arc = { -15, 15 }, caps = "none",
        material = kit.sheet, smooth = 0, color = i % 2 == 0 and "#84202a" or "#b8ac94" }:turn(0, 30 * i, 0)
end
piece {
    name = "tent", reach = 0.4, solid = lathe { { 1.7, 0 }, { 1.7, 2.6 }, sides = 8 }, times(12, stripe),
    extrude { { -0.42, 0 }, { 0.42, 0 }, { 0, 1.6 }, depth = 0.02, material = kit.plain, color = "#141014" }
        :turn(-5, 0, 0):move(0, 0, 1.72),
    beam({ 0.06, 0.8, 0.06 }, { 0, 3.7, 0 }), kit.bank_round(1.6, 10),
}

piece {
    name = "well", reach = 0.4, solid = lathe { { 1.1, 0 }, { 1.1, 2.2 }, sides = 8 }, kit.bank_round(1, 9),
    masonry.weather(times(16, function(i)
        return masonry.ashlar({ 0.8, 0.45, 0.34 }, { 0, (i - 1) // 8 * 0.45 - 0.05, 0.88 }, { ends = "flat" })
            :turn(0, 45 * i + (i - 1) // 8 * 22, 0)
    end)),
    lathe { { 0.85, 0.4 }, { 0, 0.4 }, sides = 8, caps = "none", material = kit.plain, color = "#080c10" },
    beam({ 0.15, 2.1, 0.15 }, { 0.9, 1.7, 0 }):mirror(), beam({ 2, 0.14, 0.14 }, { 0, 1.9, 0 }),
    beam({ 0.03, 0.6, 0.03 }, { 0, 1.6, 0 }), lathe { { 0.13, 1.05 }, { 0.17, 1.33 }, sides = 7, material = wood },
    times(12, function(i)
        return beam({ 0.38, 0.05, 1.15 }, { (i % 6 - 2.5) * 0.4, spread(0.01), 0.55 }, "#707070")
            :turn(34, i > 6 and 180 or 0, 0):move(0, 2.95, 0)
    end),
}

local function grave(name, outline)
    outline.depth, outline.bevel, outline.material, outline.color, outline.smooth = 0.18, 0.025, kit.stone, masonry.dressed, 0
    piece {
        name = name, reach = 0.3, solid = solid { 0.6, 1.1, 0.25 }, masonry.weather(extrude(outline):turn(spread(7), 0, spread(6))),
        lathe { { 0.5, -0.02 }, { 0.3, 0.1 }, { 0, 0.13 }, sides = 7, caps = "none", material = kit.earth, color = "#a0a0a0" }
            :scale(1, 1, 1.9):move(0, 0, 1),
    }
end
grave("grave", { { -0.32, -0.1 }, { 0.32, -0.1 }, { 0.34, 0.8 }, { 0.2, 1.02 }, { 0, 1.12 }, { -0.2, 1.02 }, { -0.34, 0.8 } })
grave("grave_sword", { { -0.13, -0.1 }, { 0.13, -0.1 }, { 0.11, 0.82 }, { 0.4, 0.78 }, { 0.4, 1 }, { 0.07, 0.98 }, { 0.07, 1.28 },
    { 0.12, 1.38 }, { 0, 1.48 }, { -0.12, 1.38 }, { -0.07, 1.28 }, { -0.07, 0.98 }, { -0.4, 1 }, { -0.4, 0.78 }, { -0.11, 0.82 } })

-- Planks nailed across an arch, with a mark that shows what will shift them.
piece {
    name = "barricade", reach = 0.25, solid = solid { 2.4, 3.4, 0.3 },
    times(7, function(i) return beam({ 0.3, 3.3, 0.08 }, { (i - 4) * 0.32, 1.65, spread(0.02) }, "#686868") end),
    times(4, function(i) return beam({ 0.26, 2.5, 0.08 }, { 0, 0, 0.1 + 0.01 * i }):turn(0, 0, 90 + spread(14)):move(0, 0.7 * i - 0.2, 0) end),
    times(2, function(i)
        return box { size = { 0.2, 2.2, 0.04 }, material = kit.plain, color = "#b02420" }:turn(0, 0, 80 * i - 120):move(0, 1.6, 0.2 + 0.01 * i)
    end),
}
