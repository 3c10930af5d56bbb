-- A katana and its sheath. The sheath's origin is its mouth, where the blade begins.
local look, shapes, arms = use "figure/look", use "figure/shapes", use "figure/arms"
local stack, metal, brass = shapes.stack, look.metal, look.brass
local blade_start, lacquer = 0.08, material { name = "lacquer", roughness = 0.3 }

local function curved(p)
    local along = math.max(p.y - blade_start, 0)
    return p - vec(0, 0, along * along * 0.085)
end

local blade = { shape = shapes.symmetric { { 0, 1 }, { 0.7, 0.25 }, { 1, -0.4 }, { 0.5, -1 } },
    material = metal, color = look.steel * 0.7, smooth = 20 }
for i = 0, 6 do blade[i + 1] = { math.mix(blade_start, 0.835, i / 6), 0.009, 0.024 - i * 0.0006 } end
blade[8], blade[9] = { 0.875, 0.006, 0.014, z = -0.005 }, { 0.90, 0, z = -0.017 }
blade = stack(blade):paint(function(_, _, centre) return (centre.z > 0.004 or centre.y > 0.84) and look.edge
    or nil end)

local fittings = stack { sides = 8, material = metal, color = brass, smooth = 30,
    { 0.05, 0.016, 0.02 }, { 0.068, 0.016, 0.02, color = look.iron * 0.6 },
    { 0.068, 0.04, 0.047, color = brass }, { 0.078, 0.04, 0.047, color = look.iron * 0.6 },
    { 0.078, 0.012, 0.028, color = brass }, { 0.108, 0.011, 0.027 } }
local cap = stack { sides = 6, material = metal, color = brass, smooth = 50, { -0.24, 0.011, 0.014 },
    { -0.232, 0.016, 0.02 }, { -0.215, 0.016, 0.02 } }
local diamonds = shapes.times(7, function(i)
    return shapes.stud(0.011, look.linen, look.matte):scale(0.9, 1.2, 0.5):turn(0, 90, 0)
        :move(0.0128, i * 0.037 - 0.23, 0)
end):mirror()

model { name = "katana", mesh = { blade:warp(curved), fittings, cap, diamonds,
    arms.grip(-0.215, 0.05, 0.015, 0.019, look.wool * 0.7, 7) } }

local case = { sides = 8, material = lacquer, smooth = 55,
    { 0.08, 0.016, 0.031, material = metal, color = brass },
    { 0.105, 0.016, 0.031, material = lacquer, color = rgb "#5a1518" } }
for i = 1, 6 do case[i + 2] = { math.mix(0.105, 0.88, i / 6), 0.015, 0.030 - i * 0.0006 } end
case[8].material, case[8].color, case[9], case[10] = metal, brass, { 0.915, 0.015, 0.027 },
    { 0.928, 0.008, 0.017 }
local cord = arms.grip(0.16, 0.26, 0.021, 0.036, look.linen, 5)

model { name = "sheath", mesh = merge { stack(case), cord }:warp(curved):move(0, -blade_start, 0) }
