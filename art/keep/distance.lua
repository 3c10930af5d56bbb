-- What lies beyond the walls. It is seen through haze, so it is all outline.
local kit = use "keep/kit"
local piece, times, between, spread, round = kit.piece, kit.times, kit.between, kit.spread, kit.round

local rock, turf = rgb "#4c4c56", rgb "#36442f"

-- Rings of {radius, height}, from the outside in, made craggy by `rough` of their radius.
local function mound(profile, sides, rough)
    profile.sides, profile.caps, profile.material, profile.smooth = sides, "none", kit.plain, 0
    return lathe(profile):warp(function(at)
        local reach = (at * { 1, 0, 1 }):length() * rough * math.min(math.abs(at.y), 1)
        return at + { spread(reach), spread(reach * 0.6), spread(reach) }
    end):paint(function(_, facing) return rock:mix(turf, math.smoothstep((facing.y - 0.55) * 4)) end)
end

-- A hilltop that is hollow for a moat, out to 55 m.
piece {
    name = "crag", reach = 0, split = 24,
    mound({ { 130, -34 }, { 85, -16 }, { 67, -1.5 }, { 61, 0.6 }, { 57, 0.1 }, { 50, -1.3 }, { 12, -1.9 } }, 24, 0.02),
}

local function pine(height)
    return times(4, function(i)
        local foot = height * (0.2 * i - 0.1)
        return lathe { { height * (0.27 - 0.05 * i), foot }, { 0, foot + height * (0.42 - 0.03 * i) },
            sides = 6, caps = "none", material = kit.plain, color = rgb "#2c4034" * between(0.7, 1.2),
            smooth = 0 }
            :jitter(height * 0.018):turn(0, spread(180), 0)
    end)
end
piece {
    name = "pines", reach = 0,
    times(6, function(i)
        return merge(pine(between(6.5, 11) - i * 0.4)):move(round(i * 137.5, 1.9 * math.sqrt(i - 1), -1))
    end),
}

local far_stone = rgb "#585a66"
local function mass(size, at)
    return kit.solid(size, at):material(kit.plain):paint(far_stone * between(0.8, 1.1))
end

local function turret(x, z, radius, height, roofed)
    return merge {
        lathe { { radius * 1.15, -6 }, { radius, height - 1.6 }, { radius * 1.25, height - 0.9 },
            { radius * 1.25, height },
            sides = 8, caps = "last", material = kit.plain, color = far_stone, smooth = 0 },
        roofed and lathe { { radius * 1.45, height }, { radius * 0.55, height + radius * 1.5 },
            { 0, height + radius * 3.6 },
            sides = 8, material = kit.plain, color = "#2a3048", smooth = 0 }
        or times(6, function(i)
            return mass({ radius * 0.7, 0.9, 0.5 }, { 0, height, radius * 1.05 }):turn(0, 60 * i, 0)
        end),
        box { size = { 0.35, 0.9, 0.4 }, at = { 0, height - 3.2, radius * 0.92 }, material = kit.lamplight }
            :turn(0, 22.5, 0),
    }:move(x, 0, z)
end

local function rampart(from, to, z, height, depth)
    return {
        mass({ to - from, height + 6, depth }, { (from + to) / 2, -6, z }),
        times(math.floor((to - from) / 1.7), function(i)
            return mass({ 0.95, 0.9, 0.5 }, { from + i * 1.7 - 0.8, height, z + depth / 2 - 0.25 })
        end),
    }
end

-- Each of these stands on its own hill, whose top is the origin, and faces +Z.
local function hill(radius)
    local profile = { { 5, -45 }, { 2.7, -19 }, { 1.7, -12 }, { 1.4, -4.5 }, { 0.85, -1.5 }, { 0, 0 } }
    local rings = times(#profile, function(i) return { radius * profile[i][1], profile[i][2] } end)
    return mound(rings, 12, 0.11):warp(function(at) -- spurs and gullies run down it
        local spur = 1 + 0.3 * math.sin(5 * math.atan(at.x, at.z) + radius) * math.smoothstep(-at.y / 14)
        return at * { spur, 1, spur }
    end)
end
piece {
    name = "far_castle", reach = 0, hill(17),
    rampart(-13, 13, 4, 4, 2), rampart(-5, 4, -2, 11, 7),
    times(3, function(i)
        return box { size = { 0.5, 1.4, 0.2 }, at = { i * 1.6 - 3.6, 8, 1.5 }, material = kit.lamplight }
    end),
    turret(-13, 4, 1.8, 7.5, true), turret(13, 4, 1.9, 7), turret(4.5, 1, 1.6, 15, true),
    turret(-5.5, 1, 2, 13.5), turret(0, -3, 1.3, 19, true),
}
piece {
    name = "far_tower", reach = 0, hill(7), turret(0, 0, 2.1, 13), turret(2.4, 0.5, 0.9, 15.5, true),
    rampart(-7, 0, 0, 3, 2),
}
piece { name = "gatehouse", reach = 0, turret(0, 0, 2.2, 8.5, true), turret(-2.6, 1.2, 1.2, 6.2) }
piece {
    name = "far_hill", reach = 0, hill(12), times(9, function(i)
        return merge(pine(between(6, 10))):move(round(i * 137.5, 5.4 * math.sqrt(i), -1.2 - 0.5 * i))
    end),
}
