-- Water muffles everything, so these are darker than the keep's sounds.
local parts = use "sounds/parts"
local thud, burst = parts.thud, parts.burst

-- A bubble rings higher as it rises.
local function bubble(hertz, seconds)
    return tone { seconds = seconds, pitch = { 0, hertz, seconds, hertz * 2.2 } }:decay(0.003)
end

local function bubbles(count, seconds)
    local all = {}
    for i = 1, count do
        all[i] = { bubble(parts.about(520, 0.5), 0.08), at = seconds * math.random(), db = -9 * math.random() }
    end
    return layers(all)
end

local function blast(hertz, seconds)
    return layers {
        { thud(hertz, seconds * 0.7) },
        { noise { seconds = seconds }:low({ 0, 2200, seconds * 0.3, 380, seconds, 120 }):decay(0.004):drive(8), db = -1 },
        { bubbles(12, seconds * 0.6), at = 0.15, db = -17 },
    }
end

sound { name = "drop", db = -9, layers { { bubble(170, 0.2) }, { burst(2400, 0.3, 0.6, 0.01), db = -7 } } }
sound { name = "launch", db = -17, layers { { parts.rush(700, 0.45, 0.08, 1.5) }, { thud(120, 0.12), db = -4 } } }
sound { name = "splash", db = -16, layers { { burst(2800, 0.45, 0.5, 0.02) }, { bubbles(3, 0.2), db = -8 } } }
sound { name = "pop", db = -8, layers { { bubble(330, 0.16) }, { bubbles(6, 0.25), at = 0.05, db = -5 } } }
sound { name = "sting", db = -12, tone { seconds = 0.35, wave = "saw", rough = 0.2, pitch = { 0, 240, 0.35, 110 } }:high(500):decay(0.005) }
sound { name = "blast", db = -5, blast(62, 1) }
sound { name = "big_blast", db = -2, blast(44, 2) }
sound { name = "sonar", db = -7, tone { seconds = 0.7, pitch = 1320 }:decay(0.004):room { seconds = 1.8, wet = 0.7 } }
sound { name = "surf", db = -19, loop = 1,
    noise { seconds = 8 }:low({ 0, 350, 2, 1300, 4, 400, 5.6, 1000, 8, 350 }):shape { 0, 0.4, 2, 1, 4, 0.4, 5.6, 0.8, 8, 0.4 } }

-- Eight bars in A minor: a plucked bass under a tune of pings. The first bar comes round again, for
-- as long as the loop takes to fade its end into its start.
local beat = 0.25
local function hertz(semitones) return 110 * math.pow(2, semitones / 12) end
local played = {}
local function note(semitones, is_bass)
    local key = semitones * 2 + (is_bass and 1 or 0)
    played[key] = played[key] or (is_bass
        and tone { seconds = 0.5, wave = "saw", pitch = hertz(semitones) }:low({ 0, 1100, 0.2, 220 }, 1.2):decay(0.004)
        or tone { seconds = 1.1, pitch = hertz(semitones + 24) }:decay(0.006):drive(3))
    return played[key]
end

local roots = { 0, 0, -4, -2, 0, 0, -7, -5 }
local tune = { { 0, 3, 7 }, { 5, 3, 2 }, { 0, 3, 8 }, { 7, 5, 2 }, { 0, 7, 12 }, { 10, 7, 3 }, { 5, 8, 5 }, { 7, 2, -1 } }
local bars = {}
for bar = 0, 8 do
    local notes = {}
    for i, step in ipairs { 0, 0, 12, 0, 0, 7, 12, 7 } do
        notes[i] = { note(roots[bar % 8 + 1] + step - 12, true), at = (i - 1) * beat, db = i % 3 == 1 and 0 or -5 }
    end
    for i, semitones in ipairs(tune[bar % 8 + 1]) do
        notes[#notes + 1] = { note(semitones), at = 3 * (i - 1) * beat, db = -7 }
    end
    bars[bar + 1] = { layers(notes), at = 8 * beat * bar }
end
sound { name = "theme", db = -13, loop = 6 * beat + 1.1, layers(bars) }
