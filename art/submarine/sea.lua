-- The sky at sunset, the water, the sea bed, what lives there, and the parts of effects.
local pen = use "submarine/pen"
local outline, box, oval, trace = pen.outline, pen.box, pen.oval, pen.trace
local flat, down, out = pen.flat, pen.down, pen.out
local turn = 2 * math.pi

local function island(color, left, width, height)
    return trace(flat(color), 40, function(t)
        return left + width * t, 172 - height * math.sin(math.pi * t) * (0.8 + 0.14 * math.sin(13 * t + left) + 0.06 * math.sin(31 * t))
    end)
end

drawing {
    name = "sky", width = 1020, height = 180,
    box(down("#35508f", "#e8928c", 20, 120), 0, 0, 1020, 180), box(down("#ffd9a0", "#ffd9a0", 95, 165, 0, 1), 0, 95, 1020, 85),
    oval(out("#ffe6b0", "#ffc890", 750, 142, 130, 0.8, 0), 750, 142, 130), oval(flat "#fffbe6", 750, 142, 26),
    island("#cf9aa4", -30, 330, 52), island("#d9a5a4", 850, 220, 36), island("#a87c9c", 110, 150, 34),
    outline(flat "#b98ca4", { 180, 148, 182, 122, 180, 121, 184.5, 113, 189, 121, 187, 122, 189, 148 }),
    oval(flat "#fff2b8", 184.5, 120, 2),
}

local clouds = { name = "clouds", width = 720, height = 70 }
for _, cloud in ipairs { { 110, 40, 75 }, { 340, 22, 48 }, { 560, 52, 92 } } do
    local x, y, reach = table.unpack(cloud)
    clouds[#clouds + 1] = trace(down("#fff0e6", "#f6b4a8", y - 18, y + 4, 0.85, 0.5), 90, function(t)
        return x + reach * (2 * t - 1), y - math.sin(math.pi * t) * reach * (0.13 + 0.09 * math.abs(math.sin(15 * t + x)))
    end, { x + reach * 0.6, y + 3, x - reach * 0.6, y + 3 })
end
drawing(clouds)

drawing {
    name = "water", width = 4, height = 512,
    box(down("#25a9b8", "#0f5f92", 0, 200), 0, 0, 4, 200), box(down("#0f5f92", "#081d48", 200, 490), 0, 200, 4, 312),
}

-- Pointed crests over round troughs. It repeats every 1.
local function wave(t, crests)
    return 7 * math.abs(math.sin(math.pi * t * crests + 0.5 * math.sin(turn * t))) + 2.5 * math.sin(2 * turn * t)
end

drawing {
    name = "swell", width = 360, height = 60,
    trace(down("#2b86ac", "#25a9b8", 14, 58, 1, 0), 180, function(t) return 360 * t, 8 + wave(t, 7) end, { 360, 58, 0, 58 }),
    trace(down("#2b86ac", "#25a9b8", 14, 34), 180, function(t) return 360 * t, 8 + wave(t, 7) end, { 360, 30, 0, 30 }),
}
drawing {
    name = "waves", width = 400, height = 64,
    trace(down("#6fe3dc", "#25a9b8", 8, 62, 0.7, 0), 200, function(t) return 400 * t, 7 + wave(t, 6) end, { 400, 62, 0, 62 }),
    pen.band(flat("#f2fffb", 0.9), 200, function(t) return 400 * t, 7 + wave(t, 6), 0, 1.9 - 0.13 * wave(t, 6) end),
}

local ray = { name = "ray", width = 32, height = 64 }
for i = 1, 8 do
    ray[i] = outline(down("#d8fff0", "#8fe0ff", 0, 62, 0.035, 0), { 16 - 1.2 * i, 1, 16 + 1.2 * i, 1, 16 + 1.9 * i, 63, 16 - 1.9 * i, 63 })
end
drawing(ray)

local function ridge(look, level, height, seed)
    return trace(look, 160, function(t)
        local hills = math.sin(9 * t + seed) + 0.5 * math.sin(23 * t + 2 * seed) + 0.22 * math.sin(61 * t) + 0.08 * math.sin(170 * t)
        return 1020 * t, level - height * hills
    end, { 1020, 179, 0, 179 })
end

local wreck = flat "#0a2450"
local bed = {
    name = "bed", width = 1020, height = 180,
    ridge(down("#0d3c70", "#092352", 20, 130, 0.9, 1), 66, 26, 1),
    outline(wreck, { 640, 128, 630, 84, 668, 94, 674, 80, 700, 86, 700, 102, 762, 112, 754, 134 }),
    pen.line(wreck, 704, 104, 722, 42, 3), pen.line(wreck, 700, 56, 734, 68, 2),
    ridge(flat "#081f48", 116, 11, 4), ridge(down("#133560", "#06142f", 122, 160), 134, 4, 2),
}
for _ = 1, 34 do
    local x, y, size = 1020 * math.random(), 136 + 12 * math.random(), 3 + 9 * math.random()
    bed[#bed + 1] = oval(down("#1b4570", "#071733", y - size * 0.6, y + size * 0.4), x, y, size, size * 0.6)
end
drawing(bed)

local kelp = { name = "kelp", width = 40, height = 128 }
for i, height in ipairs { 120, 84, 100 } do
    kelp[i] = pen.band(down("#15687a", "#092c48", 0, 128), 30, function(t)
        return 20 + (i - 2) * 9 * t + 5 * t * math.sin(11 * t + 2 * i), 127 - height * t, 3.6 * math.sin(math.pi * (0.15 + 0.85 * t)), 0
    end)
end
drawing(kelp)

-- Adds one to a sheet, in the frame that starts at `left`. Its bell beats once as `phase` goes round.
local function jellyfish(sheet, left, phase)
    local x, beat = left + 40, math.sin(phase)
    for i = -2, 2 do
        sheet[#sheet + 1] = pen.band(down("#ffc4f4", "#b07cff", 48, 114, 0.95, 0.35), 16, function(t)
            return x + i * (10 + 2 * beat) + 5 * t * math.sin(8 * t - phase + i), 48 + (62 - 5 * math.abs(i)) * t, 2.6 - 1.7 * t, 0
        end)
    end
    sheet[#sheet + 1] = trace(down("#ffe0fa", "#cf6cf0", 10, 56, 0.95, 0.85), 80, function(t)
        local across = (31 + 4 * beat) * math.cos(turn * t)
        return x + across, 48 + (t < 0.5 and 7 * math.abs(math.sin(5 * math.pi * across / (62 + 8 * beat) + math.pi / 2)) or (35 - 4 * beat) * math.sin(turn * t))
    end)
    sheet[#sheet + 1] = oval(flat("#ffffff", 0.6), x - 11, 27 + 2 * beat, 7, 4)
    sheet[#sheet + 1] = oval(flat("#a040d8", 0.5), x, 41, 14, 6)
    return sheet
end

local swimming = { name = "jellyfish", width = 8 * 80, height = 116 }
for frame = 0, 7 do jellyfish(swimming, 80 * frame, turn * frame / 8) end
drawing(swimming)
drawing(jellyfish({ name = "jellyfish_still", width = 80, height = 116 }, 0, 0))

drawing { name = "bubble", width = 32, height = 32,
    oval(out("#bfefff", "#eaffff", 16, 16, 14, 0, 0.75), 16, 16, 14), oval(flat "#ffffff", 11, 10, 3.5) }
drawing { name = "puff", width = 64, height = 64,
    trace(out("#ffffff", "#c8c8c8", 27, 26, 36), 60, function(t)
        local reach = 25 + 5 * math.abs(math.sin(3.5 * turn * t))
        return 32 + reach * math.cos(turn * t), 32 + reach * math.sin(turn * t)
    end) }
drawing { name = "ring", width = 128, height = 128,
    oval(out("#bfefff", "#eaffff", 64, 64, 62, 0, 0.3), 64, 64, 62),
    pen.band(flat("#ffffff", 0.8), 48, function(t)
        local x, y = math.cos(turn * t), math.sin(turn * t)
        return 64 + 60 * x, 64 + 60 * y, 1.5 * x, 1.5 * y
    end) }
