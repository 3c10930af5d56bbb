-- The noises of a siege: powder, a gate's chain, and drums to fight to.
local parts = use "sounds/parts"
local thud, burst = parts.thud, parts.burst

sound {
    name = "powder", db = -2,
    layers {
        { thud(44, 1.3) }, { burst(1800, 0.25, 0.5), db = -4 },
        { noise { seconds = 1.8 }:low({ 0, 1600, 0.4, 260, 1.8, 90 }):decay(0.004):drive(8), db = -1 },
        { parts.grit(2200, 1.2, 160), db = -15, at = 0.25 },
    }:room { seconds = 1.8, wet = 0.35 },
}

sound {
    name = "chain", db = -7,
    parts.yard(layers {
        { grains { seconds = 1.5, rate = 34, length = 0.002 }:ring(parts.body(500, 4200, 16, 0.12)), db = -3 },
        { noise { seconds = 1.5 }:low(170):shape { 0, 0, 0.2, 1, 1.3, 1, 1.5, 0 }, db = -6 },
        { thud(70, 0.5), at = 1.45 },
    }),
}

-- Eight bars in D minor. The first comes round again, for the loop to fade into.
local beat, voices = 0.25, {}
local function bowed(semitones, seconds)
    local hertz = 73.42 * math.pow(2, semitones / 12)
    return layers {
        { tone { seconds = seconds, wave = "saw", rough = 0.004, pitch = hertz } },
        { tone { seconds = seconds, wave = "saw", rough = 0.004, pitch = hertz * 2.006 }, db = -4 },
    }:low(hertz * 7):shape { 0, 0, 0.02, 1, seconds * 0.6, 0.7, seconds, 0 }
end
local low, high = thud(55, 0.5), thud(105, 0.22)
local roots, calls = { 0, 0, -4, -2, 0, 0, 3, 1 }, { 24, 27, 24, 22, 24, 31, 27, 25 }
for bar = 0, 8 do
    local root, notes = roots[bar % 8 + 1], { { bowed(calls[bar % 8 + 1], 8 * beat):shape { 0, 0, 0.5, 1 }, db = -10 } }
    for i, step in ipairs { 0, 0, 12, 0, 0, 7, 0, 0 } do
        local is_strong = i == 2 or i == 5 or i == 7
        table.insert(notes, { bowed(root + step, beat * 0.9), at = (i - 1) * beat, db = -7 })
        table.insert(notes, { is_strong and low or high, at = (i - 1) * beat, db = is_strong and 0 or -11 })
    end
    table.insert(voices, { layers(notes), at = bar * 8 * beat })
end
sound { name = "battle", db = -11, loop = 3, layers(voices):room { seconds = 1, wet = 0.3 } }
