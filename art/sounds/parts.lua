-- What the sounds are put together from.
local parts = {}

-- `value`, give or take a share of it.
function parts.about(value, share)
    return value * (1 + (share or 0.1) * (2 * math.random() - 1))
end
local about = parts.about

-- Writes NAME_1.wav to NAME_4.wav. `make` is given a factor for its pitches, so that no two agree.
function parts.variants(name, db, make)
    for i, pitch in ipairs { 1, 0.9, 1.1, 0.955 } do
        sound { make(pitch), name = name .. "_" .. i, db = db }
    end
end

-- The courtyard's walls, for whatever is loud enough to come back from them.
function parts.yard(signal, wet)
    return signal:room { seconds = 0.8, wet = wet or 0.2 }
end

-- A puff of noise round one pitch.
function parts.burst(hertz, seconds, q, attack)
    return noise { seconds = seconds }:band(hertz, q or 0.8):decay(attack)
end

-- The weight of a blow. Its overtones carry it on speakers too small for its pitch.
function parts.thud(hertz, seconds)
    local pitch = { 0, hertz * 2.2, seconds * 0.12, hertz, seconds, hertz * 0.7 }
    return layers {
        { tone { seconds = seconds, pitch = pitch }:decay(0.002):drive(5) },
        { noise { seconds = seconds * 0.7 }:low(hertz * 4):low(hertz * 6):decay(0.002), db = -3 },
    }
end

-- A knock that is over before the highest mode has swung once, so that it sounds them all.
function parts.tap()
    return noise { seconds = 0.0003 }:decay(0)
end

-- Modes scattered between two pitches, as a plate, a plank or a stone has. High ones die sooner.
function parts.body(low, high, count, seconds)
    local modes = {}
    for i = 1, count do
        local hertz = about(low * math.pow(high / low, (i - 1) / (count - 1)), 0.06)
        modes[i] = { hertz, about(seconds, 0.3) * math.sqrt(low / hertz), about(1, 0.6) }
    end
    return modes
end

-- A blade is a free bar, whose modes go as the squares of odd numbers. Each has a twin a few hertz
-- off, and their beating is the shimmer. The hand damps the lowest.
function parts.blade(lowest, seconds)
    local modes = {}
    for odd = 3, 31, 2 do
        local hertz = about(lowest * odd * odd / 9, 0.03)
        if hertz > 14000 then break end
        local life = seconds * math.min(hertz / 1800, math.pow(1800 / hertz, 0.6))
        local gain = about(1, 0.5) * math.min(1, hertz / 1500)
        table.insert(modes, { hertz, life, gain })
        table.insert(modes, { hertz + about(9, 0.6), life * 0.8, gain * 0.5 })
    end
    return modes
end

-- Air, loudest and highest at `peak` seconds, where the thing that moves through it is fastest.
function parts.rush(hertz, seconds, peak, q)
    local sweep = { 0, hertz * 0.45, peak, hertz, seconds, hertz * 0.35 }
    local swell = { 0, 0, peak, 1, seconds, 0 }
    return noise { seconds = seconds }:band(sweep, q):low(hertz * 3):shape(swell):shape(swell)
end

-- Rings of mail shifting.
function parts.mail(seconds, rate)
    return grains { seconds = seconds, rate = { 0, rate, seconds, rate / 6 }, length = 0.001 }
        :shape { 0, 1, seconds, 0 }:ring(parts.body(3200, 9500, 14, 0.06))
end

-- Grit under a sole, or chips of stone landing.
function parts.grit(hertz, seconds, rate)
    return grains { seconds = seconds, rate = { 0, rate, seconds, rate / 8 }, length = 0.005 }
        :band(hertz, 0.7):shape { 0, 1, seconds, 0 }
end

-- A curve that wanders between two values.
function parts.wander(seconds, points, low, high)
    local curve = {}
    for i = 0, points - 1 do
        table.insert(curve, seconds * (i + 0.6 * math.random()) / points)
        table.insert(curve, math.mix(low, high, math.random()))
    end
    return curve
end

return parts
