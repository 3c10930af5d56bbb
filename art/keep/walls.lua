-- Walls are 4 m long, 4 m high and 0.9 m thick, centred on the X axis, and face +Z.
local kit, masonry = use "keep/kit", use "keep/masonry"
local piece, solid, times, spread = kit.piece, kit.solid, kit.times, kit.spread
local ashlar, weather, dressed = masonry.ashlar, masonry.weather, masonry.dressed

local depth = 0.9
local beds = { -0.1, 0.55, 1, 1.35, 1.85, 2.25, 2.7, 3.05, 3.55, 4 }
local whole = solid { 4, 4, depth }

local function wall(def)
    def.width, def.depth, def.beds, def.back = 4, depth, beds, def.back or "flat"
    local stones = weather(masonry.wall(def))
    if def.openings and def.openings[1].sill < 0 then return stones end
    return { stones, kit.bank(times(7, function(i) return vec((i - 4) * 0.7, 0, depth / 2 - 0.05) end)) }
end

piece { name = "wall", wall {}, solid = whole }
piece { name = "wall_worn", wall {}, solid = whole }

-- Heights at even steps from the left end to the right.
local function ruin(name, heights)
    local outline = { { 2, 0 }, { -2, 0 } }
    for i, height in ipairs(heights) do table.insert(outline,
        { 4 * (i - 1) / (#heights - 1) - 2, height }) end
    outline.depth = depth
    local function top(x)
        local place = math.min((x + 2) / 4 * (#heights - 1), #heights - 1.001)
        local below = math.floor(place)
        return math.mix(heights[below + 1], heights[below + 2], place - below) + 0.2
    end
    piece { name = name, wall { top = top, back = "relief" }, solid = extrude(outline) }
end
ruin("wall_broken", { 4, 3.7, 2.6, 2.1, 1.5 })
ruin("wall_low", { 2, 1.35, 1.3, 1.5, 2.1 })

-- Unseen: it closes the air above a ruined wall to anyone who jumps or is thrown.
model { name = "barrier", { name = "barrier-collision", mesh = whole } }

local function bars(opening, count)
    local crown = masonry.curve(opening, 1)[2]
    local function bar(size, at) return box { size = size, at = at, material = kit.iron } end
    return merge {
        times(count, function(i)
            local x = opening.half * (2 * i / (count + 1) - 1)
            return bar({ 0.045, crown - opening.sill, 0.045 }, { x, (crown + opening.sill) / 2, 0 })
        end),
        times(3, function(i)
            return bar({ 2 * opening.half, 0.06, 0.06 },
                { 0, math.mix(opening.sill, crown, i / 4 - 0.04), 0 })
        end),
    }:move(opening[1], 0, 0)
end

local function sill(opening)
    return ashlar({ 2 * opening.half + 0.7, 0.2, depth + 0.36 }, { opening[1], opening.sill - 0.12, 0 },
        { color = dressed * 0.7, bottom = "flat" })
end

local window = { 0, half = 0.55, sill = 1.35, spring = 2.55 }
piece { name = "wall_window", wall { openings = { window } }, sill(window), bars(window, 3), solid = whole }

-- A hall's great window, whose arch stands alone now that the wall has fallen from round it.
local light = { 0, half = 1.15, sill = 1.35, spring = 2.9 }
local function shoulders(x) return x < 0 and 3.6 or 2.8 end
piece { name = "arcade", wall { openings = { light }, top = shoulders }, sill(light), solid = whole }
local fallen = { 0, half = 1.15, sill = 1.35, spring = 2.9, fallen = 0.8 }
piece {
    name = "arcade_broken", solid = whole,
    wall { openings = { fallen }, top = function(x) return x < 0 and 3.6 or 2.3 end }, sill(fallen),
}

-- A way through, 2.2 m wide and 3.4 m high, which `door` fills.
local way = { 0, half = 1.1, sill = -0.1, spring = 1.85 }
piece {
    name = "arch", wall { openings = { way } },
    solid = { solid({ 0.9, 4, depth }, { 1.55, 0, 0 }):mirror(), solid({ 2.2, 1.1, depth }, { 0, 2.9, 0 }) },
}

local function door_height(x)
    for step = 0, 20 do
        local point = masonry.curve(way, step / 20, 0.15)
        if point[1] <= math.abs(x) then return point[2] end
    end
    return 3.5
end

local function strap(y)
    return {
        extrude { { 1.12, y - 0.07 }, { 1.12, y + 0.07 }, { 0.36, y + 0.045 }, { 0.28, y + 0.11 }, { 0.1, y },
            { 0.28, y - 0.11 }, { 0.36, y - 0.045 }, depth = 0.17, material = kit.iron },
        times(3, function(i)
            return lathe { { 0.035, 0 }, { 0, 0.035 }, sides = 4, caps = "none", material = kit.iron }
                :turn(90, 0, 0):move(0.33 * i - 0.06, y, 0.085)
        end),
    }
end

local handle = loft { sides = 4, size = 0.018, closed = true, material = kit.iron,
    table.unpack(times(8, function(i)
    return { at = vec(0, 0.11, 0):turn { 0, 0, 45 * i } + { 0.24, 1.15, 0.1 } }
end)) }

piece {
    name = "door", solid = solid { 2.2, 3.4, 0.16 },
    times(8, function(i)
        local left, right = (i - 5) * 0.28 + 0.004, (i - 4) * 0.28 - 0.004
        return kit.own_patch(extrude {
            { left, 0.02 }, { right, 0.02 }, { right, door_height(right) }, { left, door_height(left) },
            depth = 0.12 + spread(0.012), bevel = 0.016, material = kit.wood, smooth = 0,
            color = vec(1, 1, 1) * kit.between(0.5, 0.85),
        })
    end),
    extrude { { -1.1, 0.02 }, { -1.1, 2.3 }, { 0, 3.4 }, { 1.1, 2.3 }, { 1.1, 0.02 }, depth = 0.02,
        color = "#181210", material = kit.plain },
    merge { strap(0.55), strap(1.6), strap(2.35), handle }:mirror(),
}

local function ledge()
    local cuts = masonry.joints(-2, 2, 1)
    return times(#cuts - 1, function(i)
        return ashlar({ cuts[i + 1] - cuts[i], 0.26, depth + 0.44 }, { (cuts[i] + cuts[i + 1]) / 2, 0, 0 },
            { color = dressed, top = "flat", ends = "flat", bottom = "flat" })
    end)
end

-- One that is whole still has its capstone.
local function merlon(x, height)
    if height == 0 then return {} end
    if height < 0.8 then return ashlar({ 0.84, height, 0.6 }, { x, 0.24, 0 }, {}) end
    return {
        ashlar({ 0.84, height, 0.6 }, { x, 0.24, 0 }, { top = "none" }),
        ashlar({ 0.92, 0.2, 0.72 }, { x, height + 0.24, spread(0.02) },
            { color = dressed, ends = "flat", bottom = "flat" }),
    }
end

-- Stands on a wall. It is weathered at that height, where no damp reaches.
local function battlement(name, heights)
    local stones = merge {
        ledge(),
        times(4, function(i) return masonry.corbel(0.26):move(i - 2.5, 0, depth / 2 - 0.06) end),
        times(3, function(i) return merlon((i - 2) * 4 / 3, heights[i]) end),
    }
    piece {
        name = name, on = "nothing", solid = solid { 4, 1.3, depth },
            weather(stones:move(0, 4, 0)):move(0, -4, 0),
    }
end
battlement("battlement", { 0.8, 0.82, 0.8 })
battlement("battlement_broken", { 0.8, 0.42, 0 })

-- Covers the joint between two walls. Its collision slopes into them, so that a body slides by.
local function buttress(name, courses)
    local stones, y = {}, -0.1
    for i = 1, courses do
        local height, out = i == 1 and 0.7 or 0.55, i == 1 and 0.52 or i < 5 and 0.42 or 0.26
        local width = (i == 1 and 1.06 or 0.9) + spread(0.03)
        stones[i] = ashlar({ width, height, depth + 0.1 + out }, { spread(0.015), y, out / 2 - 0.05 }, {
            color = (i == 1 or i == 4) and dressed or nil, ends = "flat",
                top = i == courses and "relief" or "flat",
        })
        y = y + height
    end
    local plan = extrude { { -1.4, -0.4 }, { -0.5, -0.92 }, { 0.5, -0.92 }, { 1.4, -0.4 }, { 0.5, 0.45 },
        { -0.5, 0.45 }, depth = y }
    piece { name = name, weather(stones), solid = plan:turn(-90, 0, 0):move(0, y / 2, 0) }
end
buttress("buttress", 7)
buttress("buttress_broken", 4)

-- Between two yards, where both faces are seen.
piece { name = "wall_twin", wall { back = "relief" }, solid = whole }
piece {
    name = "gateway", wall { openings = { way }, back = "relief" },
    solid = { solid({ 0.9, 4, depth }, { 1.55, 0, 0 }):mirror(), solid({ 2.2, 1.1, depth }, { 0, 2.9, 0 }) },
}

-- Fills an arch, and is drawn up into the wall above it.
local function iron(size, at) return box { size = size, at = at, material = kit.iron } end
piece {
    name = "portcullis", reach = 0, solid = solid { 2.2, 3.4, 0.16 },
    times(7, function(i)
        local x = (i - 4) * 0.31
        return { iron({ 0.07, 3.2, 0.07 }, { x, 1.8, 0 }),
            lathe { { 0, 0 }, { 0.06, 0.22 }, sides = 4, material = kit.iron }:move(x, 0, 0) }
    end),
    times(6, function(i) return iron({ 2.3, 0.08, 0.1 }, { 0, 0.52 * i, 0 }) end),
}

-- A square post for a corner, where two walls or two parapets meet.
local function pier(name, width, height)
    local cuts = masonry.joints(-0.1, height - 0.22, 0.62)
    piece {
        name = name, solid = solid { width, height, width },
        weather {
            times(#cuts - 1, function(i)
                return ashlar({ width + spread(0.03), cuts[i + 1] - cuts[i], width + spread(0.03) }, { 0, cuts[i], 0 },
                    { top = "none", back = "relief" })
            end),
            ashlar({ width + 0.16, 0.24, width + 0.16 }, { 0, height - 0.24, 0 },
                { color = dressed, bottom = "flat", back = "relief" }),
        },
    }
end
pier("pier", 1.4, 5.4)
pier("pier_low", 0.9, 1.4)
