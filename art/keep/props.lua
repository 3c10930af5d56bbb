-- Wood, iron and cloth. What hangs on a wall has its back at z = 0.
local kit = use "keep/kit"
local piece, solid, times, between, spread, round = kit.piece, kit.solid, kit.times, kit.between, kit.spread,
    kit.round
local wood, iron = kit.wood, kit.iron

-- Upright, so that the grain runs along it however it is turned afterwards.
local function plank(width, length, thickness, shade)
    local outline = { { -width / 2, -length / 2 }, { width / 2, -length / 2 }, { width / 2, length / 2 },
        { -width / 2, length / 2 } }
    outline.depth, outline.bevel, outline.material, outline.smooth = thickness, 0.012, wood, 0
    outline.color = vec(1, 1, 1) * (shade or 1) * between(0.75, 1)
    return kit.own_patch(extrude(outline))
end

local function crate_side(braced)
    local function front(mesh) return mesh:keep(function(at) return at.z > 0.001 end) end
    return merge {
        times(3, function(i) return front(plank(0.235, 0.72, 0.04, 0.6)):move((i - 2) * 0.235, 0, 0.38) end),
        times(4, function(i)
            return plank(0.11, 0.79, 0.06):keep(function(at) return at.z > -0.02 end)
                :move(0.395, 0.055, 0.42):turn(0, 0, 90 * i)
        end),
        braced and plank(0.11, 0.98, 0.05):keep(function(at) return at.z > -0.02 end):turn(0, 0, 45)
            :move(0, 0, 0.41) or {},
    }
end
piece {
    name = "crate", reach = 0.25, solid = solid { 0.9, 0.9, 0.9 },
    merge {
        times(4, function(i) return crate_side(true):turn(0, 90 * i, 0) end),
        crate_side(false):turn(-90, 0, 0), crate_side(false):turn(90, 0, 0),
        box { size = { 0.78, 0.78, 0.78 }, material = kit.plain, color = "#20160f" },
    }:move(0, 0.45, 0),
}

local function belly(y) return 0.42 - 0.36 * (y - 0.5) * (y - 0.5) end
local function hoop(y)
    return lathe { { belly(y - 0.055) + 0.012, y - 0.055 }, { belly(y + 0.055) + 0.012, y + 0.055 },
        { belly(y + 0.055) - 0.02, y + 0.06 },
        sides = 10, caps = "none", material = iron }
end
piece {
    name = "barrel", reach = 0.25, solid = lathe { { 0.42, 0 }, { 0.42, 1 }, sides = 8 },
    times(10, function(i)
        local top = 1 + spread(0.012)
        return kit.own_patch(lathe {
            { belly(0), 0 }, { belly(0.3), 0.3 }, { belly(0.7), 0.7 }, { belly(1), top },
            { belly(1) - 0.04, top }, { belly(1) - 0.04, 0.92 },
            sides = 1, arc = { -18, 18 }, material = wood, color = vec(1, 1, 1) * between(0.5, 1),
        }):turn(0, 36 * i + 18, 0)
    end),
    lathe { { 0.31, 0.93 }, { 0, 0.93 }, sides = 10, caps = "none", material = wood, color = "#c0c0c0" },
    hoop(0.2), hoop(0.8),
}

-- 4 m tall, with rungs 0.3 m apart.
piece {
    name = "ladder", reach = 0.2, solid = solid { 0.62, 4, 0.1 },
    plank(0.08, 4, 0.1, 0.45):move(-0.28, 2, 0), plank(0.08, 4, 0.1, 0.45):move(0.28, 2, 0),
    times(13, function(i)
        return kit.own_patch(lathe { { 0.026, -0.35 }, { 0.026, 0.35 }, sides = 5, material = wood,
            color = "#b8b8b8" }):turn(0, 0, 90 + spread(1.5)):move(0, 0.3 * i, 0)
    end),
}

local function rod(size, points)
    local rings = times(#points, function(i) return { at = points[i] } end)
    rings.size, rings.sides, rings.material = size, 4, iron
    return loft(rings)
end

-- Its flame stands at {0, 0.42, 0.3}.
piece {
    name = "torch", on = "wall", reach = 0.15,
    extrude { { 0, -0.3 }, { 0.08, -0.18 }, { 0.08, 0.1 }, { 0, 0.2 }, { -0.08, 0.1 }, { -0.08, -0.18 },
        depth = 0.06, material = iron },
    rod(0.02, { { 0, 0.05, 0 }, { 0, 0.08, 0.2 } }), rod(0.02, { { 0, -0.2, 0 }, { 0, -0.18, 0.12 } }),
    merge {
        lathe { { 0.022, -0.36 }, { 0.042, 0.3 }, sides = 6, material = wood },
        lathe { { 0.045, 0.2 }, { 0.075, 0.27 }, { 0.08, 0.3 }, sides = 6, material = iron },
        lathe { { 0.065, 0.3 }, { 0.07, 0.39 }, { 0, 0.44 }, sides = 6, caps = "none",
            material = kit.embers },
        times(4, function(i)
            return rod(0.012, { round(90 * i, 0.075, 0.28), round(90 * i, 0.11, 0.47) })
        end),
    }:turn(16, 0, 0):move(0, 0.03, 0.19),
}

-- Its flame stands at {0, 1.05, 0}.
piece {
    name = "brazier", reach = 0.3, solid = lathe { { 0.45, 0 }, { 0.45, 1.15 }, sides = 8 },
    lathe { { 0.08, 0.68 }, { 0.3, 0.78 }, { 0.43, 0.98 }, { 0.48, 1 }, { 0.48, 1.05 }, { 0.4, 1.05 },
        { 0.38, 0.98 }, sides = 10, caps = "first", material = iron },
    times(3, function(i)
        return rod(0.035, { { 0, 0, 0.46 }, { 0, 0.08, 0.34 }, { 0, 0.42, 0.14 }, { 0, 0.62, 0.17 },
            { 0, 0.84, 0.34 } }):turn(0, 120 * i, 0)
    end),
    lathe { { 0.18, 0.42 }, { 0.18, 0.5 }, sides = 6, material = iron },
    times(10, function(i)
        return lathe { { 0.035, 0 }, { 0, 0.2 }, sides = 3, caps = "none", material = iron }:turn(14, 0, 0)
            :move(0, 1.04, 0.44):turn(0, 36 * i, 0)
    end),
    times(7, function(i)
        return box { size = { 0.1, 0.09, 0.3 }, material = kit.plain, color = "#1c1614" }:jitter(0.02)
            :turn(22, spread(25), 0):move(0, 1.07, 0.2):turn(0, 51 * i, 0)
    end),
    unshaded = lathe { { 0.39, 1 }, { 0, 1.1 }, sides = 10, caps = "none", material = kit.embers },
}

local function roof_board(i)
    local length = 2.05 - (math.random() < 0.3 and between(0.1, 0.5) or between(0, 0.08))
    return plank(0.3, length, 0.045, 0.42):move(0, -length / 2, spread(0.012)):turn(-62, spread(1), 0)
        :move((i - 6.5) * 0.3, 3.62, 0)
end

-- A lean-to, 3.6 m long and 1.8 m deep, that has lost some of its boards.
local post = merge {
    plank(0.17, 2.7, 0.17, 0.4):move(1.5, 1.35, 1.5),
    plank(0.1, 0.95, 0.1, 0.35):turn(0, 0, 45):move(1.17, 2.3, 1.5),
    plank(0.12, 1.9, 0.12, 0.35):turn(-62, 0, 0):move(1.5, 3.1, 0.8),
}
piece {
    name = "shelter", on = "wall", reach = 0.5,
    post:mirror(), plank(0.17, 3.6, 0.15, 0.35):turn(0, 0, 90):move(0, 2.7, 1.5),
    times(12, function(i) return (i == 4 or i == 9) and {} or roof_board(i) end),
    solid = {
        lathe { { 0.12, 0 }, { 0.12, 2.7 }, sides = 6 }:move(1.5, 0, 1.5):mirror(),
        box { size = { 3.6, 2.05, 0.1 }, at = { 0, -1.02, 0 } }:turn(-62, 0, 0):move(0, 3.62, 0),
    },
}

local function spear(x)
    return merge {
        lathe { { 0.02, 0 }, { 0.02, 1.85 }, sides = 4, caps = "none", material = wood, color = "#a0a0a0" },
        lathe { { 0.015, 1.85 }, { 0.06, 1.95 }, { 0, 2.25 }, sides = 4, caps = "none", material = iron,
            smooth = 0 }:scale(1, 1, 0.3),
    }:turn(-9, 0, spread(3)):move(x, 0, 0.42)
end
piece {
    name = "rack", reach = 0.25, solid = solid({ 1.5, 1.5, 0.5 }, { 0, 0, 0.25 }),
    plank(0.09, 1.5, 0.09, 0.45):move(0.68, 0.75, 0.14):mirror(),
    plank(0.1, 1.6, 0.06, 0.45):turn(0, 0, 90):move(0, 1.3, 0.16),
    plank(0.16, 1.5, 0.06, 0.45):turn(0, 0, 90):move(0, 0.08, 0.47),
    spear(-0.46), spear(-0.22), spear(0.02), spear(0.48),
}

-- Hangs 2.6 m down from a pole at its origin.
local function banner(name, field, tatter)
    local gold, columns = rgb "#d9a845",
        { -0.55, -0.47, -0.42, -0.28, -0.14, 0, 0.14, 0.28, 0.42, 0.47, 0.55 }
    local hems = times(#columns, function(i)
        return 2.15 + math.abs(columns[i]) * 0.8 - between(0, tatter)
    end)
    local cloth = { material = kit.sheet, smooth = 70 }
    for i = 1, #columns - 1 do
        for row = 0, 4 do
            local function at(column, down) return { columns[column], -hems[column] * down / 5, 0 } end
            table.insert(cloth, { at(i, row), at(i, row + 1), at(i + 1, row + 1), at(i + 1, row),
                color = (i == 2 or i == 9) and gold or field })
        end
    end
    -- A sword, point down, laid on in halves that follow the folds.
    local sword = polygons {
        { { 0, -0.3, 0 }, { 0, -0.48, 0 }, { 0.08, -0.39, 0 } },
        { { 0, -0.46, 0 }, { 0, -0.7, 0 }, { 0.035, -0.7, 0 }, { 0.035, -0.46, 0 } },
        { { 0, -0.69, 0 }, { 0, -0.79, 0 }, { 0.14, -0.78, 0 }, { 0.14, -0.7, 0 } },
        { { 0.14, -0.7, 0 }, { 0.14, -0.78, 0 }, { 0.28, -0.85, 0 }, { 0.28, -0.67, 0 } },
        { { 0, -0.78, 0 }, { 0, -1.25, 0 }, { 0.07, -1.25, 0 }, { 0.075, -0.78, 0 } },
        { { 0, -1.25, 0 }, { 0, -1.85, 0 }, { 0.065, -1.65, 0 }, { 0.07, -1.25, 0 } },
        material = kit.sheet, color = gold, smooth = 70,
    }:mirror():move(0, 0, 0.014)
    piece {
        name = name, on = "wall", reach = 0.25,
        merge { polygons(cloth), sword }:warp(function(at)
            return at + { 0.02 * at.y * at.y / 4, 0,
                0.17 + (0.015 - 0.024 * at.y) * math.sin(at.x * 11 + at.y * 0.7) }
        end),
        lathe { { 0, -0.8 }, { 0.06, -0.7 }, { 0.028, -0.64 }, { 0.028, 0.64 }, { 0.06, 0.7 }, { 0, 0.8 },
            sides = 5, material = iron }:turn(0, 0, 90):move(0, 0, 0.17),
        rod(0.02, { { 0.6, 0, -0.02 }, { 0.6, 0, 0.17 } }):mirror(),
    }
end
banner("banner", rgb "#84202a", 0.04)
banner("banner_torn", rgb "#74222a", 0.6)

-- Its top is 0.95 m up.
piece {
    name = "table", reach = 0.25, solid = solid { 1.5, 0.95, 0.72 },
    times(3, function(i) return plank(0.235, 1.5, 0.06):turn(0, 0, 90):turn(90, 0, 0):move(0, 0.92, (i - 2) * 0.24) end),
    times(2, function(i)
        local z = (i - 1.5) * 0.52
        return merge {
            plank(0.1, 0.89, 0.1, 0.45):move(0.62, 0.445, z):mirror(),
            plank(0.12, 1.14, 0.05, 0.45):turn(0, 0, 90):move(0, 0.82, z),
        }
    end),
}
