-- Round towers, 4.8 m across: a straight wall, bent until its ends meet.
local kit, masonry = use "keep/kit", use "keep/masonry"
local piece, times, round = kit.piece, kit.times, kit.round

local radius, depth = 2.4, 0.7

-- The wall's face ends up `out` metres from the axis.
local function bent(out, def)
    def.width, def.depth, def.endless = 2 * math.pi * out, depth, true
    return masonry.wall(def):warp(function(at) return round(math.deg(at[1] / out), out - depth / 2 + at[3], at[2]) end)
end

local function courses(from, to)
    return masonry.joints(from, to, 0.52)
end

local function core(out, from, to)
    return lathe { { out - 0.12, from }, { out - 0.12, to }, sides = 16, material = kit.plain, color = "#35312f" }
end

local function slit(bearing, y, glass)
    local function stone(size, x, rise)
        return masonry.ashlar(size, { x, rise, 0 }, { color = masonry.dressed, back = "none", hangs = true })
    end
    return merge {
        stone({ 0.26, 1, 0.4 }, -0.27, 0), stone({ 0.26, 1, 0.4 }, 0.27, 0), stone({ 0.9, 0.3, 0.46 }, 0, 1), stone({ 0.9, 0.18, 0.52 }, 0, -0.16),
        box { size = { 0.34, 1.04, 0.26 }, at = { 0, 0.5, 0 }, material = glass, color = "#0c0b0e" },
    }:move(0, y, radius - 0.04):turn(0, bearing, 0)
end

local function drum(height) return lathe { { radius + 0.03, 0 }, { radius + 0.03, height }, sides = 16 } end

local height, crown = 7.4, radius + 0.38
piece {
    name = "tower", solid = drum(height + 1),
    core(radius, -0.1, height), core(crown, height, height + 0.62),
    masonry.weather {
        bent(radius, { beds = courses(-0.1, height), back = "none" }),
        bent(crown, { beds = { height, height + 0.28, height + 0.72 }, back = "none", color = masonry.dressed * 0.85 }),
        times(14, function(i)
            return masonry.ashlar({ 0.3, 0.46, 0.6 }, { 0, height - 0.46, radius + 0.06 },
                { color = masonry.dressed, hangs = true, covered = true, back = "none" }):turn(0, i * 360 / 14, 0)
        end),
        times(10, function(i)
            return masonry.ashlar({ 1.05, i % 4 == 0 and 0.35 or 0.85, 0.5 }, { 0, height + 0.7, crown - 0.3 }):turn(0, i * 36, 0)
        end),
    },
    slit(0, 4.6, kit.lamplight), slit(-55, 2.4, kit.plain), slit(70, 5.2, kit.plain),
}

-- Slates, for a tower that has kept its roof. It sits at the tower's own origin.
piece {
    name = "tower_roof", on = "nothing",
    times(7, function(i)
        local function girth(row) return 2.45 * math.pow(1 - row / 7, 1.25) end
        local y = height + 1 + (i - 1) * 0.62
        return lathe { { girth(i - 1) + 0.1, y - 0.06 }, { i < 7 and girth(i) or 0, y + 0.66 }, sides = 14, caps = "first", material = kit.stone, smooth = 0 }
            :turn(0, i * 13, 0):jitter(0.025):paint(function(_, _, middle) return rgb "#67708c" * (0.6 + 0.6 * kit.patches(middle, 0.4)) end)
    end),
    lathe { { 0.04, height + 5 }, { 0.02, height + 6.6 }, sides = 4, material = kit.iron },
    polygons { { { 0, height + 6.5, 0 }, { 0, height + 6, 0 }, { -1.5, height + 6.15, 0.3 } }, material = kit.sheet, color = "#8e2026" },
}

-- Sheared off on a slant: tallest at the back.
local function shell(x) return 3.9 - 1.9 * math.cos(x / radius + 0.5) + 0.6 * math.sin(x * 1.7) end
piece {
    name = "tower_broken", solid = drum(3),
    core(radius, -0.1, 1.2),
    masonry.weather(bent(radius, { beds = courses(-0.1, 6.5), top = shell })),
}
