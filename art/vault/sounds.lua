-- Water, machinery and powder, in a place that echoes.
local parts = use "sounds/parts"
local about, burst, thud, tap, body = parts.about, parts.burst, parts.thud, parts.tap, parts.body

local function cave(signal, wet) return signal:room { seconds = 1.3, wet = wet or 0.3 } end

local function bubble(hertz, seconds)
    return tone { seconds = seconds, pitch = { 0, hertz, seconds, hertz * 1.9 } }:decay(0.002)
end

parts.variants("splash", -17, function(pitch)
    local all = { { noise { seconds = 0.4 }:band({ 0, 700 * pitch, 0.1, 2400 * pitch, 0.4, 1400 }, 0.9):decay(0.04) } }
    for i = 1, 5 do all[i + 1] = { bubble(about(700 * pitch, 0.5), 0.07), at = 0.03 + 0.25 * math.random(), db = -9 } end
    return layers(all)
end)

sound { name = "crossbow", db = -4, cave(layers {
    { tap():ring(body(900, 4200, 8, 0.05)), db = -4 }, { thud(120, 0.16), at = 0.012 },
    { tone { seconds = 0.25, pitch = { 0, 260, 0.25, 190 }, wave = "saw" }:low(1400):decay(0.002), at = 0.012, db = -7 },
    { parts.rush(3000, 0.2, 0.04, 1.2), db = -9 } }, 0.2) }

local function ratchet(count, apart, low)
    local clicks = {}
    for i = 1, count do clicks[i] = { tap():ring(body(about(low), low * 5, 6, 0.05)), at = (i - 1) * apart, db = -4 * math.random() } end
    return layers(clicks)
end
sound { name = "span", db = -15, ratchet(5, 0.055, 1100) }
sound { name = "rattle", db = -9, ratchet(9, 0.06, 520) }
sound { name = "plate", db = -5, cave(layers { { thud(90, 0.2) }, { ratchet(2, 0.09, 700), db = -2 } }) }
sound { name = "spikes", db = -6, cave(layers { { thud(80, 0.2) }, { burst(4000, 0.14, 0.7, 0.02):ring(parts.blade(420, 0.5)), db = -2 } }) }
sound { name = "gate", db = -5, layers {
    { noise { seconds = 1.7 }:low(160):shape { 0, 0, 0.2, 1, 1.4, 1, 1.7, 0 } }, { ratchet(16, 0.09, 300), db = -4 },
    { thud(55, 0.5), at = 1.45 } } }
sound { name = "flame", db = -6, noise { seconds = 1.3 }:low({ 0, 300, 0.15, 1500, 1.3, 400 }):shape { 0, 0, 0.1, 1, 0.8, 0.8, 1.3, 0 }:drive(6) }
sound { name = "blast", db = -1, cave(layers {
    { thud(42, 1.1) }, { noise { seconds = 1.2 }:low({ 0, 6000, 0.2, 900, 1.2, 150 }):decay(0.002):drive(10) },
    { parts.grit(1800, 1.3, 160), at = 0.25, db = -16 } }, 0.35) }
sound { name = "ward", db = -5, cave(layers { { tap():ring(body(520, 6200, 12, 1.1)) }, { parts.grit(5000, 0.5, 300), db = -6 } }) }

local drips = { { noise { seconds = 10 }:low(parts.wander(10, 8, 70, 150)):low(200), db = -7 } }
for i = 1, 15 do drips[i + 1] = { bubble(about(1100, 0.45), 0.06), at = (i - math.random()) * 0.6, db = -14 * math.random() } end
sound { name = "drips", db = -17, loop = 2, cave(layers(drips), 0.6) }

-- A drone in D minor, under a slow bell.
local function swell(hertz, db)
    return { tone { seconds = 14, pitch = hertz, wave = "saw", rough = 0.004 }:low(hertz * 3):shape(parts.wander(14, 5, 0.2, 1)), db = db }
end
local dirge = { swell(73.42, 0), swell(110, -5), swell(174.61, -10) }
for i, hertz in ipairs { 293.66, 349.23, 329.63, 220 } do
    dirge[#dirge + 1] = { tap():ring { { hertz, 3.5, 1 }, { hertz * 2, 2.2, 0.5 }, { hertz * 2.4, 1.4, 0.3 } }, at = 3 * i - 2.5, db = -5 }
end
sound { name = "dirge", db = -14, loop = 2, layers(dirge):shape { 0, 1, 14, 1 } }
