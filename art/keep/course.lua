-- Things to climb, vault and crawl under, and signs that say how.
local kit, masonry = use "keep/kit", use "keep/masonry"
local piece, solid, times = kit.piece, kit.solid, kit.times
local ashlar, weather, dressed = masonry.ashlar, masonry.weather, masonry.dressed

local coping = 0.25 -- metres: the height of the pale stones along an edge that can be climbed

local function coping_stones(width, depth, at)
    local cuts = masonry.joints(-width / 2, width / 2, 1.1)
    return times(#cuts - 1, function(i)
        return ashlar({ cuts[i + 1] - cuts[i], coping, depth }, vec(at) + { (cuts[i] + cuts[i + 1]) / 2, -coping, 0 },
            { color = dressed, rise = 0.025, ends = "flat" })
    end)
end

-- 4 m square, with a paved top.
local function block(name, beds)
    local height = beds[#beds] + coping
    local top = height - 0.015
    piece {
        name = name, solid = solid { 4, height, 4 },
        weather(times(4, function(side)
            return merge {
                masonry.wall { width = 3.94, depth = 0.4, beds = beds, length = 1.05, back = "none" }:move(0, 0, 1.79),
                merge(coping_stones(3.5, 0.5, { 0.25, height, 1.77 })),
            }:turn(0, 90 * side, 0)
        end)),
        unshaded = polygons { { { -1.6, top, -1.6 }, { -1.6, top, 1.6 }, { 1.6, top, 1.6 }, { 1.6, top, -1.6 } },
            material = kit.flagstones },
    }
end
block("bastion", { -0.1, 0.6, 1.15, 1.75, 2.25, 2.8, 3.25, 3.75 })
block("terrace", { -0.1, 0.55, 1.05 })

piece {
    name = "parapet", solid = solid { 4, 1, 0.5 },
    weather { masonry.wall { width = 4, depth = 0.46, beds = { -0.1, 0.4, 0.75 }, length = 0.75, back = "relief" },
        coping_stones(4, 0.56, { 0, 1, 0 }) },
}

-- A wall 2 m thick, with a way through that is 1.8 m wide and 1.45 m high.
local lintel = 1.45
piece {
    name = "culvert",
    weather {
        times(2, function(i)
            return masonry.wall { width = 1.1, depth = 2, beds = { -0.1, 0.5, 1, lintel }, length = 0.6, back = "relief" }
                :move(2.9 * i - 4.35, 0, 0)
        end),
        ashlar({ 2.8, 0.45, 2.1 }, { 0, lintel, 0 }, { color = dressed, bottom = "flat", back = "relief" }),
        times(2, function(i) return ashlar({ 0.62, 0.45, 2 }, { 3.4 * i - 5.1, lintel, 0 }, { back = "relief" }) end),
        masonry.wall { width = 4, depth = 2, beds = { lintel + 0.44, 2.4, 2.95, 3.5, 4 }, back = "relief" },
    },
    solid = { solid({ 1.1, lintel, 2 }, { -1.45, 0, 0 }), solid({ 1.1, lintel, 2 }, { 1.45, 0, 0 }),
        solid({ 4, 4 - lintel, 2 }, { 0, lintel, 0 }) },
}

-- A beam 2.4 m long, whose top is at y = 0, painted to catch the eye.
piece {
    name = "handhold", on = "wall", reach = 0.15,
    box { size = { 2.4, 0.09, 0.16 }, at = { 0, -0.045, 0.05 }, bevel = 0.015, material = kit.plain, color = "#d9b25a" },
    times(3, function(i) return masonry.corbel(0.1):move(i - 2, -0.09, 0.02) end),
}

-- 2.4 m square, with its top at y = 0.
piece {
    name = "raft", on = "nothing", reach = 0.2, solid = solid({ 2.4, 0.3, 2.4 }, { 0, -0.3, 0 }),
    times(6, function(i)
        return kit.own_patch(box { size = { 2.4, 0.1, 0.39 }, at = { 0, -0.05, 0.4 * i - 1.4 }, bevel = 0.015, material = kit.wood })
    end),
    times(2, function(i)
        return { box { size = { 0.22, 0.24, 2.4 }, at = { 1.8 * i - 2.7, -0.2, 0 }, material = kit.wood },
            box { size = { 0.1, 0.03, 2.42 }, at = { 1.8 * i - 2.7, 0, 0 }, material = kit.iron } }
    end),
}

piece {
    name = "plate", reach = 0.1,
    box { size = { 1.6, 0.08, 1.6 }, bevel = 0.03, material = kit.iron },
    lathe { { 0.55, 0.04 }, { 0.5, 0.06 }, { 0, 0.06 }, sides = 12, material = kit.plain, color = "#d9b25a" },
}

-- Each letter is some strokes through points of a grid 3 wide and 5 high, as "xy".
local letters = {
    A = "00 03 14 23 20,02 22", B = "02 12 23 14 04 00 10 21 12", C = "24 14 03 01 10 20", D = "00 04 14 23 21 10 00",
    E = "24 04 00 20,02 12", G = "24 14 03 01 10 20 22 12", H = "00 04,20 24,02 22", I = "10 14,00 20,04 24",
    J = "24 21 10 01", L = "04 00 20", M = "00 04 12 24 20", N = "00 04 20 24", O = "10 01 03 14 23 21 10",
    P = "00 04 14 23 12 02", R = "00 04 14 23 12 02,12 20", S = "24 14 03 21 10 00", T = "10 14,04 24",
    K = "00 04,24 02 20", U = "04 01 10 21 24", ["+"] = "11 13,02 22", ["<"] = "24 02 20", [" "] = "",
}

local function lettering(text, y)
    local unit, pen, strokes = 0.045, 0.018, { material = kit.lamplight }
    for i = 1, #text do
        local corner = vec((i - 1 - #text / 2) * 3.3 * unit + 0.6 * unit, y - 2 * unit, 0.075)
        for line in letters[text:sub(i, i)]:gmatch("[^,]+") do
            local from
            for x, up in line:gmatch("(%d)(%d)") do
                local to = corner + vec(tonumber(x), tonumber(up), 0) * unit
                if from then
                    local along = (to - from):unit() * pen
                    local out = vec(-along.y, along.x, 0)
                    table.insert(strokes, { from - along * 0.6 - out, to + along * 0.6 - out, to + along * 0.6 + out, from - along * 0.6 + out })
                end
                from = to
            end
        end
    end
    return polygons(strokes)
end

-- They name the buttons, not their keys, which a player may change.
for _, sign in ipairs {
    { "jump", "JUMP" }, { "crouch", "CROUCH" }, { "plate", "STEP ON", "THE PLATE" }, { "ladder", "CLIMB" },
    { "leap", "SPRINT", "+ JUMP" }, { "ride", "RIDE" }, { "cliff", "JUMP", "< + JUMP" }, { "drop", "DROP" },
    { "left", "<<<" }, { "take", "TAKE" }, { "lock", "LOCK ON" },
} do
    local lines, width = #sign - 1, 0.3 + 0.15 * math.max(#sign[2], #(sign[3] or ""))
    piece {
        name = "sign_" .. sign[1], reach = 0.15,
        box { size = { 0.1, 1.9, 0.1 }, at = { 0, 0.95, -0.03 }, bevel = 0.01, material = kit.wood },
        times(lines, function(i)
            return kit.own_patch(box { size = { width, 0.3, 0.05 }, at = { 0, 1.96 - 0.31 * i, 0.045 }, bevel = 0.01,
                material = kit.wood, color = "#707070" })
        end),
        unshaded = times(lines, function(i) return lettering(sign[i + 1], 1.96 - 0.31 * i) end),
    }
end
