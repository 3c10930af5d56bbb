-- A blow landing. Each is a crack to mark the instant, a thud for weight, and the stuff it hit.
local parts = use "sounds/parts"
local about, burst, thud, grit = parts.about, parts.burst, parts.thud, parts.grit
local variants, yard, tap, body = parts.variants, parts.yard, parts.tap, parts.body

variants("hit_flesh", -2, function(pitch)
    local wet = grains { seconds = 0.24, rate = { 0, 700, 0.24, 60 }, length = 0.009 }
        :band({ 0, 2300 * pitch, 0.2, 650 * pitch }, 3):shape { 0, 0, 0.02, 1, 0.24, 0 }
    local cut = noise { seconds = 0.17 }:band({ 0, 5200 * pitch, 0.12, 2200 }, 1.6):decay(0.004)
    return yard(layers {
        { thud(82 * pitch, 0.26) },
        { burst(900 * pitch, 0.08, 0.7), db = 0 },
        { cut, db = -6 },
        { wet, db = -5, at = 0.012 },
    }:drive(11), 0.08)
end)

variants("hit_bone", -2, function(pitch)
    local knocks = {
        { tap():ring(body(520 * pitch, 3800 * pitch, 10, 0.07)) },
        { burst(2900 * pitch, 0.03), db = -1 },
        { grit(2300, 0.08, 900), db = -3 },
        { thud(120 * pitch, 0.15), db = -5 },
    }
    for i = 1, 5 do -- the rest of the skeleton rattles
        local knock = tap():ring(body(about(850, 0.35), about(3400, 0.2), 4, 0.05))
        table.insert(knocks, { knock, db = -8 - 3 * i, at = 0.04 * i + about(0.015, 1) })
    end
    return yard(layers(knocks):drive(11), 0.12)
end)

variants("hit_armour", -2, function(pitch)
    return yard(layers {
        { tap():ring(body(340 * pitch, 6500 * pitch, 44, 0.4)) },
        { burst(3200, 0.05, 0.5), db = -2 },
        { thud(95 * pitch, 0.22), db = -3 },
        { parts.mail(0.22, 260), db = -14, at = 0.025 },
    }:drive(11), 0.15)
end)

-- Stone hardly rings: what rings is the blade.
variants("hit_stone", -3, function(pitch)
    return yard(layers {
        { burst(2600 * pitch, 0.06, 0.5) },
        { tap():ring(body(700 * pitch, 5500, 14, 0.04)), db = -1 },
        { tap():ring(parts.blade(290 * pitch, 0.3)), db = -8 },
        { thud(130 * pitch, 0.11), db = -6 },
        { grit(3400, 0.4, 130), db = -15, at = 0.04 },
    }:drive(8))
end)
