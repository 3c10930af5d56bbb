-- What has grown since the keep fell.
local kit, foliage = use "keep/kit", use "keep/foliage"
local piece, times, between, spread = kit.piece, kit.times, kit.between, kit.spread

-- A strip 2 m long, for the foot of a wall.
piece {
    name = "grass", reach = 0,
    times(11, function()
        local x = spread(1)
        return foliage.tuft(between(0.3, 0.6) * (1 - 0.5 * x * x), 8):move(x, -0.04, spread(0.2))
    end),
}

-- Hangs down a wall from its origin, 2 m wide and up to 3 m long.
piece {
    name = "ivy", on = "wall", reach = 0.2,
    times(9, function(strand)
        local x = (strand - 5) * 0.22
        local length, sway = between(1.4, 3.1) * (1 - 0.6 * x * x), spread(3)
        return times(math.floor(length * 13), function(i)
            local down = i / 13
            local fullness = 1 - 0.7 * down / length
            return foliage.leaf(between(0.17, 0.27) * (0.45 + 0.6 * fullness)):move(
                x + 0.1 * math.sin(down * 2.5 + sway) + spread(0.17) * fullness, 0.1 - down,
                0.07 + between(0, 0.16) * fullness)
        end)
    end),
}

local function bough(from, heading, length, girth, forks)
    local bend = from + heading * (length / 2) + vec(spread(1), spread(0.5), spread(1)) * (length * 0.13)
    local tip = from + heading * length
    return {
        loft {
            { at = from, size = girth }, { at = bend, size = girth * 0.76 },
            { at = tip, size = forks > 0 and girth * 0.62 or 0 },
            sides = forks > 2 and 6 or 3, caps = "none", material = kit.plain, color = "#463a36", smooth = 80,
        },
        times(forks == 0 and 0 or forks % 2 == 0 and 3 or 2, function(i)
            local aside = kit.round(forks * 70 + i * (forks % 2 == 0 and 120 or 180) + spread(30),
                between(0.55, 0.95), 0.08)
            return bough(tip - heading * (girth * 0.4), (heading + aside):unit(), length * between(0.58, 0.8),
                girth * 0.58, forks - 1)
        end),
    }
end
piece {
    name = "dead_tree", bough(vec(0, -0.3, 0), vec(0.1, 1, 0):unit(), 3.2, 0.42, 4), reach = 0,
        solid = kit.solid { 0.7, 3, 0.7 },
}
