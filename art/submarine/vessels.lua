-- The warship, the submarines and their weapons, at about 80 pixels to the metre.
local pen = use "submarine/pen"
local outline, box, oval, line = pen.outline, pen.box, pen.oval, pen.line
local flat, stain, down = pen.flat, pen.stain, pen.down

local dark, glass = flat "#232c40", flat "#ffe08a"
local ship = {
    name = "ship", width = 296, height = 160,
    line(dark, 160, 70, 157, 8, 3), line(dark, 143, 26, 173, 26, 2.5), line(dark, 148, 38, 169, 38, 2.5),
    line(flat("#232c40", 0.6), 158, 14, 282, 84, 1), line(flat("#232c40", 0.6), 157, 14, 14, 78, 1),
    outline(flat "#e8402f", { 156, 8, 134, 13, 156, 20 }), line(dark, 14, 100, 14, 76, 2),
    outline(down("#7d8ba3", "#4c5972", 48, 90), { 104, 90, 101, 52, 123, 48, 131, 90 }),
    outline(dark, { 101, 52, 123, 48, 124, 55, 101.5, 59 }),
    outline(flat "#e8402f", { 102, 63, 125, 59, 126, 64, 102.5, 68 }),
    line(dark, 232, 84, 268, 73, 4), line(dark, 58, 90, 30, 81, 4),
    outline(down("#aab5c8", "#5c6a84", 76, 98), { 212, 98, 214, 79, 234, 77, 243, 86, 243, 98 }),
    outline(down("#aab5c8", "#5c6a84", 84, 102), { 50, 102, 51, 90, 58, 84, 76, 85, 78, 102 }),
    outline(down("#e6ebf2", "#8e9bb2", 46, 84), { 142, 84, 146, 50, 186, 50, 193, 56, 188, 66, 192, 84 }),
    outline(down("#c8d1df", "#73819b", 76, 102), { 84, 102, 89, 79, 198, 76, 205, 102 }),
    outline(dark, { 158, 55, 190, 55, 187, 63, 158, 63 }), oval(flat "#f2f5fa", 174, 45, 6),
    outline(down("#6d7c97", "#2c3650", 90, 122), { 8, 99, 150, 99, 230, 95, 292, 84, 266, 124, 252, 144, 40, 144, 14, 126 }),
    outline(stain "#f4ecdd", { 0, 99, 150, 99, 230, 95, 292, 84, 292, 87, 230, 98.5, 150, 102.5, 0, 102.5 }),
    box(stain "#b3322b", 0, 121, 296, 30), box(stain "#151b2b", 0, 118, 296, 4),
}
for i = 0, 3 do ship[#ship + 1] = box(glass, 160 + 7 * i, 56.5, 5, 5) end
for i = 0, 7 do ship[#ship + 1] = oval(glass, 100 + 13 * i, 89, 2.2) end
drawing(ship)

-- Its bow is to the left. It is drawn 224 by 112 and then enlarged, by `long` and `tall`.
local function submarine(name, long, tall, light, shade, trim, portholes, extras)
    local function hull(t)
        local fullness = math.sqrt(math.max(0, 1 - math.pow(math.max(0, 1 - t / 0.2), 2)))
        return 4 + 204 * t, 72, 0, 26 * fullness * (1 - 0.84 * math.smoothstep((t - 0.55) / 0.53))
    end
    local shapes = {
        outline(flat(shade), { 176, 72, 192, 42, 204, 42, 202, 72, 204, 102, 192, 102 }),
        box(flat "#c9a45a", 204, 70, 12, 4), oval(flat "#e8c878", 215, 72, 3, 15),
        line(flat "#b9c6d6", 98, 24, 98, 7, 3), line(flat "#b9c6d6", 99.5, 8, 89, 8, 4),
        outline(down(light, shade, 18, 70), { 78, 52, 83, 24, 88, 20, 116, 20, 121, 25, 130, 52 }),
        box(flat(trim), 82, 28, 40, 5),
        pen.band(down(light, shade, 52, 100), 50, hull),
        box(stain(trim), 24, 44, 7, 60), box(stain(trim), 160, 50, 5, 50),
        oval(stain("#ffffff", 0.35), 84, 53, 62, 2.5), oval(stain("#061226", 0.3), 100, 101, 120, 15),
        table.unpack(extras),
    }
    for i = 1, portholes do
        local x, size = math.mix(34, 158, i / (portholes + 1)), 3.5 + 12 / portholes
        shapes[#shapes + 1] = oval(flat "#1c2238", x, 72, size * tall / long, size)
        shapes[#shapes + 1] = oval(flat "#c8f6ff", x, 72, 0.68 * size * tall / long, 0.68 * size)
    end
    for _, shape in ipairs(shapes) do
        for _, point in ipairs(shape) do point[1], point[2] = point[1] * long, point[2] * tall end
        if shape.fade then shape.fade.from[2], shape.fade.to[2] = shape.fade.from[2] * tall, shape.fade.to[2] * tall end
    end
    shapes.name, shapes.width, shapes.height = name, math.floor(224 * long), math.floor(112 * tall)
    drawing(shapes)
end

submarine("submarine", 1, 1, "#ffd452", "#c9701e", "#8a3d1c", 3, {})
submarine("big_submarine", 2, 1.7, "#e0574a", "#5c1730", "#2a1024", 7, {
    box(flat "#2a1024", 60, 42, 11, 7), box(flat "#2a1024", 136, 44, 11, 8),
    outline(stain "#1a0a18", { 2, 76, 38, 78, 26, 91, 6, 88 }),
    outline(stain "#fff6e6", { 5, 76, 9, 84, 12, 77, 16, 85, 19, 77, 23, 85, 26, 78, 30, 84, 34, 78 }),
    outline(flat "#ffe45e", { 13, 68, 23, 61, 22, 69 }),
})

local function missile(name, body, nose, fins)
    drawing {
        name = name, width = 40, height = 96,
        outline(down("#fff3b0", nose, 74, 95, 1, 0.2), { 15, 74, 25, 74, 20, 95 }),
        outline(flat(nose), { 20, 44, 20 + fins, 68, 20 + fins, 79, 20, 72, 20 - fins, 79, 20 - fins, 68 }),
        pen.band(flat(body), 20, function(t) return 20, 6 + 68 * t, 8 * math.sqrt(math.min(1, t / 0.3)), 0 end),
        box(stain(nose), 0, 0, 40, 24), box(stain("#101830", 0.25), 22, 0, 20, 76), box(stain "#232c40", 12, 30, 16, 3),
    }
end
missile("missile", "#f6f3ea", "#ff5a2a", 15)
missile("homing_missile", "#ffd9f2", "#ff2fa0", 18)

local mine = { name = "mine", width = 76, height = 76 }
for i = 1, 8 do
    local x, y = 38 + 32 * math.cos(i * math.pi / 4), 38 + 32 * math.sin(i * math.pi / 4)
    mine[2 * i - 1], mine[2 * i] = line(flat "#c3ccd9", 38, 38, x, y, 4), oval(flat "#ff6a4a", x, y, 3.5)
end
mine[#mine + 1] = oval(pen.out("#707b92", "#12151f", 31, 30, 30), 38, 38, 24)
mine[#mine + 1] = oval(flat "#ff4030", 38, 38, 6)
drawing(mine)

drawing {
    name = "charge", width = 52, height = 52,
    outline(down("#ffffff", "#7f93a8", 14, 42), { 6, 14, 10, 11, 42, 11, 46, 14, 46, 38, 42, 41, 10, 41, 6, 38 }),
    box(stain "#1d2a44", 13, 0, 4, 52), box(stain "#1d2a44", 35, 0, 4, 52), box(stain "#39d98a", 22, 0, 8, 52),
}
