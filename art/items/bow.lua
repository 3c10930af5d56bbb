-- A recurved bow, which shoots toward +Z, and its arrow, which has its nock at the origin.
local look, shapes, arms = use "figure/look", use "figure/shapes", use "figure/arms"
local stack, matte = shapes.stack, look.matte

local limb = shapes.strand { sides = 5, material = matte, color = look.brass, smooth = 80,
    { 0, 0.065, 0, 0.02, 0.022 }, { 0, 0.095, 0.006, 0.021, 0.021, color = look.wood * 1.3 },
    { 0, 0.2, 0.012, 0.025, 0.015 }, { 0, 0.33, -0.02, 0.024, 0.013 },
    { 0, 0.45, -0.085, 0.02, 0.012, color = look.leather * 0.6 },
    { 0, 0.48, -0.105, 0.019, 0.013, color = look.wood * 1.3 },
    { 0, 0.56, -0.153, 0.015, 0.012, color = look.bone }, { 0, 0.63, -0.162, 0.012, 0.012 },
    { 0, 0.69, -0.125, 0 } }
local stave = merge { limb, limb:scale(1, -1, 1), arms.grip(-0.068, 0.068, 0.017, 0.02, look.leather, 4) }

-- `flex` bends the limbs back, and `draw` is how far behind the grip the string's middle is.
local function bow(name, flex, draw)
    local function bent(p) return p - vec(0, p.y * math.abs(p.y) * 0.24, p.y * p.y * 0.33) * flex end
    local tip = bent(vec(0, 0.625, -0.172))
    local cord = stack { sides = 3, material = matte, color = look.linen, smooth = 130,
        { -tip.y, 0.004, z = tip.z }, { 0, 0.004, z = -draw }, { tip.y, 0.004, z = tip.z } }
    model { name = name, mesh = { stave:warp(bent), cord } }
end

bow("bow", 0, 0.172)
bow("bow_drawn", 1, 0.68)

local shaft = stack { sides = 5, material = matte, color = look.wood * 1.8, smooth = 80, { 0, 0.007 },
    { 0.70, 0.007 } }
local point = stack { sides = 4, material = look.metal, color = look.steel, smooth = 0, { 0.705, 0.004 },
    { 0.69, 0.007, 0.026 }, { 0.78, 0 } }

model { name = "arrow", mesh = { shaft, point, arms.fletching(0.15, 0.025) } }
