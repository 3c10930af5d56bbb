-- Weapons in the air, and meeting each other.
local parts = use "sounds/parts"
local about, burst, thud, rush = parts.about, parts.burst, parts.thud, parts.rush
local variants, yard, tap, body, blade = parts.variants, parts.yard, parts.tap, parts.body, parts.blade

-- A rod sheds eddies at a fifth of its speed over its thickness: thin and fast is high.
local function whoosh(name, db, hertz, seconds, weight)
    variants(name, db, function(pitch)
        local length = about(seconds)
        local peak = length * about(0.36)
        return layers {
            { rush(hertz * pitch, length, peak, 2.2) },
            { rush(hertz * pitch * 1.5, length, peak, 12), db = -7 },
            { rush(hertz * pitch * 3.2, length * 0.8, peak, 1), db = -14 },
            { rush(hertz * pitch * 0.36, length * 1.15, peak * 1.1, 1.5), db = weight },
        }
    end)
end
whoosh("whoosh_light", -11, 1500, 0.26, -14)
whoosh("whoosh_medium", -10, 850, 0.36, -7)
whoosh("whoosh_heavy", -7, 400, 0.55, -1)

-- One edge sliding along another.
local function scrape(from, to, seconds, modes)
    local rub = grains { seconds = seconds, rate = 2500, length = 0.002 }
        :band({ 0, from, seconds, to }, 2.5):shape { 0, 0, seconds * 0.25, 1, seconds, 0 }
    return layers { { rub }, { rub:ring(modes), db = -1 } }
end

variants("clash", -2, function(pitch)
    return yard(layers {
        { tap():ring(blade(205 * pitch, 0.75)) },
        { tap():ring(blade(262 * pitch, 0.55)), db = -2, at = 0.002 },
        { tap():ring(body(900, 9000, 40, 0.2)), db = -1 },
        { burst(4200, 0.05, 0.5), db = 0 },
        { scrape(5200, 2800, 0.14, blade(230, 0.3)), db = -14, at = 0.01 },
        { thud(170 * pitch, 0.1), db = -8 },
    }:drive(8))
end)

-- Higher, purer and longer than a clash: the one sound that a player listens for.
variants("parry", -1, function(pitch)
    local bell = 2150 * math.sqrt(pitch)
    return yard(layers {
        { tap():ring(blade(390 * pitch, 1.2)), db = -2 },
        { tap():ring { { bell, 1.6, 1 }, { bell + 6, 1.4, 0.5 }, { bell * 1.5, 1.2, 0.6 },
            { bell * 2.01, 1, 0.5 } } },
        { tap():ring(body(1800, 12000, 30, 0.14)), db = -1 },
        { burst(6000, 0.04, 0.5), db = 1 },
        { scrape(3200, 8500, 0.24, blade(410, 0.5)), db = -10, at = 0.012 },
        { thud(140, 0.14), db = -7 },
    }:drive(5), 0.3)
end)

-- Planks with an iron rim, and an arm behind them.
variants("block", -3, function(pitch)
    return yard(layers {
        { tap():ring(body(170 * pitch, 1500 * pitch, 16, 0.2)) },
        { thud(105 * pitch, 0.2), db = -3 },
        { burst(1900, 0.05, 0.6), db = -3 },
        { tap():ring(body(950 * pitch, 5200, 14, 0.32)), db = -9 },
        { parts.mail(0.14, 160), db = -21, at = 0.03 },
    }:drive(10), 0.15)
end)

variants("bow_shot", -5, function(pitch)
    local cord = tone { seconds = 0.34, wave = "saw", pitch = { 0, 190 * pitch, 0.05, 128 * pitch } }
    return layers {
        { cord:low({ 0, 3200, 0.09, 420 }, 1.5):decay(), db = -2 },
        { tap():ring(body(260 * pitch, 1900, 8, 0.07)) },
        { burst(3000, 0.02), db = -5 },
        { rush(3300 * pitch, 0.3, 0.05, 4), db = -9, at = 0.01 },
    }
end)

variants("draw", -11, function(pitch)
    local length = about(0.36)
    return layers {
        { tap():ring(body(700, 3600, 8, 0.04)), db = -6 },
        { scrape(1900 * pitch, 6500 * pitch, length, blade(300 * pitch, 0.25)), at = 0.02 },
        { tap():ring(blade(300 * pitch, 0.9)):high(1800), db = -6, at = length * 0.8 },
    }
end)

variants("sheathe", -8, function(pitch)
    local length = about(0.34)
    return layers {
        { scrape(4800 * pitch, 1500 * pitch, length, blade(300 * pitch, 0.1)), db = -6 },
        { tap():ring(body(520 * pitch, 5200, 14, 0.09)), at = length * 0.88 },
        { thud(190 * pitch, 0.07), db = -7, at = length * 0.88 },
    }
end)
