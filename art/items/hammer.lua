-- The brute's maul: a block of iron on a banded pole.
local look, shapes, arms = use "figure/look", use "figure/shapes", use "figure/arms"
local stack, metal, iron = shapes.stack, look.metal, look.iron * 1.25

local haft = stack { sides = 7, material = look.matte, color = look.wood, smooth = 60, caps = "none",
    { -0.5, 0.034 }, { 0.3, 0.033 }, { 0.7, 0.037 }, { 1.1, 0.044 } }
local function ferrule(y, radius, length)
    return stack { sides = 7, material = metal, color = iron, smooth = 30,
        { y - length, radius * 0.8 }, { y - length * 0.6, radius }, { y + length * 0.6, radius },
        { y + length, radius * 0.8 } }
end

local chamfered = shapes.symmetric { { 0.6, 1 }, { 1, 0.6 }, { 1, -0.6 }, { 0.6, -1 } }
local half = stack { shape = chamfered, material = metal, color = iron, smooth = 0, caps = "last",
    { 0, 0.165, color = look.brass * 0.6 }, { 0.06, 0.165 }, { 0.075, 0.135, color = iron * 0.7 },
    { 0.19, 0.145, color = iron }, { 0.225, 0.182 }, { 0.295, 0.182, color = look.steel * 0.8 },
    { 0.32, 0.15, color = iron * 1.5 } }
local teeth = shapes.times(4, function(i)
    local base = shapes.around(i * 90 + 45, 0.32, 0.095, 0.095)
    return shapes.spike(base, base + { 0, 0.04, 0 }, 0.06, look.steel * 0.8, metal)
end)
local face = merge { half, teeth }:turn(90, 0, 0)
local head = merge { face, face:turn(0, 180, 0),
    shapes.stud(0.055, look.steel * 0.7, metal):turn(0, 90, 0):move(0.165, 0, 0):mirror(),
    shapes.spike({ 0, 0.16, 0 }, { 0, 0.27, 0 }, 0.06, look.steel * 0.7, metal) }:move(0, 1.25, 0)

local pole = merge { haft, ferrule(1.03, 0.066, 0.08), ferrule(0.8, 0.05, 0.03), ferrule(-0.5, 0.058, 0.05),
    arms.grip(-0.42, 0.16, 0.038, 0.038, look.leather, 12) }
model { name = "hammer", mesh = { pole, head } }

local red_hot = material { name = "glow", color = "#401008", emissive = "#ff4a10", glow = 2 }
local function is_hot(at) return math.abs(at.z) > 0.07 and math.abs(at.z) < 0.22 end
model { name = "hammer_burning",
    mesh = { pole, head:keep(is_hot):material(red_hot), head:keep(function(at) return not is_hot(at) end) } }
