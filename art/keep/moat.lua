-- The moat's bed and banks, and what stands at its edge. The water lies 0.45 m below the yard.
local kit, masonry = use "keep/kit", use "keep/masonry"
local piece, solid, times, spread = kit.piece, kit.solid, kit.times, kit.spread

local function rod(size, at) return box { size = size, at = at, material = kit.iron } end

-- A kerb and an iron rail, which hide little of the water.
local function railing(width)
    local cuts, posts = masonry.joints(-width / 2, width / 2, 1), math.floor(width / 1.4) + 1
    return {
        times(#cuts - 1, function(i)
            return masonry.ashlar({ cuts[i + 1] - cuts[i], 0.2, 0.6 }, { (cuts[i] + cuts[i + 1]) / 2, -0.08, 0.1 },
                { color = masonry.dressed * 0.7, top = "flat", ends = "flat" })
        end),
        rod({ width, 0.035, 0.035 }, { 0, 0.85, 0.3 }),
        times(posts - 1, function(i)
            return lathe { { 0.025, 0.1 }, { 0.022, 0.92 }, { 0.05, 0.98 }, { 0, 1.14 }, sides = 4, caps = "none",
                material = kit.iron }:move(width * (i / posts - 0.5), 0, 0.3)
        end),
    }
end
piece { name = "railing", railing(4), solid = solid { 4, 1, 0.9 } }

local function water_arch(name, fallen, top)
    local opening = { 0, half = 1.35, sill = -0.1, spring = 2.5, fallen = fallen }
    local beds = { -0.1, 0.55, 1, 1.35, 1.85, 2.25, 2.7, 3.05, 3.55, 4 }
    piece {
        name = name, solid = solid { 4, 4, 0.9 }, railing(2.7),
        masonry.weather(masonry.wall { width = 4, depth = 0.9, beds = beds, back = "flat",
            openings = { opening }, top = top }),
    }
end
water_arch("water_arch", nil, function(x) return x < 0 and 3.6 or 2.8 end)
water_arch("water_arch_broken", 0.8, function(x) return x < 0 and 3.1 or 2.3 end)

piece {
    name = "quay", reach = 0,
    box { size = { 24.5, 2, 24.5 }, at = { 0, -1.1, 0 }, material = kit.masonry }
        :keep(function(_, facing) return facing.y < 0.5 and facing.y > -0.5 end)
        :paint(function(at) return at.y > -1 and "#9a9c9a" or "#20302c" end),
}

-- Four arches of a ruined bridge, along X.
local function span(x)
    local outline = { { 2.5, -2 }, { 2.5, 3.1 }, { -2.5, 3.1 }, { -2.5, -2 }, { -1.8, -2 } }
    for step = 0, 8 do
        table.insert(outline, { -1.8 * math.cos(step * math.pi / 8), 0.1 + 1.8 * math.sin(step * math.pi / 8) })
    end
    table.insert(outline, { 1.8, -2 })
    outline.depth, outline.material, outline.color, outline.smooth = 2.6, kit.masonry, "#8c8c94", 0
    return merge {
        extrude(outline),
        box { size = { 0.8, 5.7 + spread(0.1), 3.3 }, at = { -2.5, 0.8, 0 }, material = kit.masonry, color = "#a09c9c" },
    }:move(x, 0, 0)
end
piece { name = "bridge", reach = 0, times(4, function(i) return span(5 * i - 15) end),
    extrude { { 7.2, -2 }, { 8.2, -2 }, { 8.2, 0.6 }, { 8.8, 1.7 }, { 9.6, 2 }, { 8.9, 2.5 }, { 8.3, 3.1 }, { 7.2, 3.1 },
        depth = 2.7, material = kit.masonry, color = "#8c8c94", smooth = 0 } }
