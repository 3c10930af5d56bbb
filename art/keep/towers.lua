-- Round towers, 4.8 m across, and turrets of 2 m. Each is a straight wall, bent until its ends meet.
local kit, masonry = use "keep/kit", use "keep/masonry"
local piece, times, round = kit.piece, kit.times, kit.round

-- The wall's face ends up `out` metres from the axis.
local function bent(out, def)
    def.width, def.depth, def.endless, def.back = 2 * math.pi * out, 0.6, true, def.back or "none"
    def.length = math.min(1.15, out * 0.7)
    return masonry.wall(def):warp(function(at)
        return round(math.deg(at[1] / out), out - 0.3 + at[3], at[2])
    end)
end

-- Fills the chinks that bending opens between courses, and is paved on top.
local function core(out, from, to)
    return {
        lathe { { out - 0.17, from }, { out - 0.17, to }, sides = 14, caps = "first", material = kit.plain,
            color = "#2e2d30" },
        lathe { { out - 0.17, to }, { 0, to }, sides = 14, caps = "none", material = kit.flagstones,
            color = "#c0c4c8" },
    }
end

local function courses(height) return masonry.joints(-0.1, height, 0.58) end
local function drum(out, height) return lathe { { out + 0.03, 0 }, { out + 0.03, height }, sides = 16 } end

local function slit(out, bearing, y, glass)
    local function pointed(half, height, depth)
        return { { -half, 0 }, { half, 0 }, { half, height - half * 1.2 }, { 0, height },
            { -half, height - half * 1.2 }, depth = depth, smooth = 0 }
    end
    local frame, pane = pointed(0.34, 1.4, 0.4), pointed(0.13, 0.95, 0.41)
    frame.bevel, frame.material, frame.color = 0.04, kit.stone, masonry.dressed * 0.55
    pane.material, pane.color = glass, "#0c0b0e"
    return merge { extrude(frame), extrude(pane):move(0, 0.18, 0) }:move(0, y, out - 0.09):turn(0, bearing, 0)
end

-- A shaft whose head juts out on corbels.
local function shaft(out, height, jut)
    local corbels = math.floor(out * 5 + 3)
    return {
        kit.bank_round(out - 0.1, corbels), core(out, -0.1, height), core(out + jut, height, height + 0.6),
        masonry.weather {
            bent(out, { beds = courses(height) }),
            bent(out + jut, { beds = { height, height + 0.62 }, color = masonry.dressed * 0.85 }),
            times(corbels, function(i)
                return masonry.corbel(jut):move(0, height, out - 0.08):turn(0, i * 360 / corbels, 0)
            end),
        },
    }
end

local function merlons(out, y, count, width)
    return masonry.weather(times(count, function(i)
        return masonry.ashlar({ width, i % 4 == 0 and 0.3 or 0.75, 0.42 }, { 0, y, out - 0.26 },
            { ends = "flat" }):turn(0, i * 360 / count, 0)
    end))
end

local function roof(out, y, height, rows)
    local function girth(row) return row < rows and out * math.pow(1 - row / rows, 1.2) or 0 end
    return {
        times(rows, function(i)
            return lathe { { girth(i - 1) + 0.07, (i - 1.1) * height / rows },
                { girth(i), i * height / rows },
                sides = 12, caps = i == 1 and "first" or "none", material = kit.stone, smooth = 0 }
                    :turn(0, i * 15, 0):jitter(0.02):move(0, y, 0)
                :paint(function(_, _, middle)
                    return rgb "#5c6c90" * (0.6 + 0.7 * kit.patches(middle, 0.4))
                end)
        end),
        lathe { { 0.035, y + height - 0.2 }, { 0.015, y + height + 0.9 }, sides = 4, material = kit.iron },
        polygons { { { 0, 0.85, 0 }, { 0, 0.5, 0 }, { 0.5, 0.56, 0.1 }, { 0.5, 0.76, 0.1 } },
            { { 0.5, 0.76, 0.1 }, { 0.5, 0.56, 0.1 }, { 1.15, 0.58, -0.05 } },
            material = kit.sheet, color = "#962228" }:move(0, y + height, 0),
    }
end

piece {
    name = "tower", solid = drum(2.4, 7.4), shaft(2.4, 6.4, 0.38), merlons(2.78, 7, 10, 1.05),
    slit(2.4, -8, 4.1, kit.lamplight), slit(2.4, 60, 4.6, kit.plain),
}
piece { name = "tower_roof", on = "nothing", roof(2.4, 7.3, 4.6, 7) } -- placed at the tower's own origin

piece {
    name = "turret", solid = drum(1, 6), shaft(1, 5.3, 0.24), roof(1.42, 5.92, 2, 5),
        slit(1, 0, 3.4, kit.lamplight),
}
piece {
    name = "turret_open", solid = drum(1, 6), shaft(1, 5.3, 0.24), merlons(1.24, 5.9, 6, 0.7),
        slit(1, 0, 3.4, kit.plain),
}

-- Sheared off on a slant: tallest at the back.
local function shell(x) return 3.9 - 2.1 * math.cos(x / 2.4 + 0.3) + 0.4 * math.sin(x * 1.7) end
piece {
    name = "tower_broken", solid = drum(2.4, 3), core(2.4, -0.1, 1.2), kit.bank_round(2.3, 14),
    masonry.weather(bent(2.4, { beds = courses(6.5), top = shell, back = "relief" })),
}
