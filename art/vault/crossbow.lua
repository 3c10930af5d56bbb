-- A crossbow for one hand, which shoots toward +Z; its bolt, which lies along +Z; and a case of them.
local look, shapes, arms = use "figure/look", use "figure/shapes", use "figure/arms"
local strand, matte, metal = shapes.strand, look.matte, look.metal
local rail = 0.105 -- the height of the bolt

local bolt = merge {
    shapes.stack { sides = 5, material = matte, color = look.wood * 2, smooth = 80, { 0, 0.006 }, { 0.27, 0.006 } },
    shapes.stack { sides = 4, material = metal, color = look.edge, smooth = 0, { 0.26, 0.005 }, { 0.28, 0.014 }, { 0.33, 0 } },
    arms.fletching(0.08, 0.01):scale(0.55, 1, 0.55):paint "#c03828",
}:turn(90, 0, 0)

local function band(z) return box { size = { 0.044, 0.046, 0.016 }, at = { 0, 0.078, z }, bevel = 0.004, material = metal, color = look.brass } end

local stock = merge {
    arms.plate { depth = 0.036, bevel = 0.006, material = matte, color = look.wood, smooth = 0,
        { -0.07, 0.062 }, { -0.02, 0.05 }, { 0.1, 0.052 }, { 0.33, 0.066 }, { 0.33, 0.097 }, { -0.05, 0.097 } },
    arms.grip(-0.07, 0.06, 0.016, 0.02, look.leather, 4), band(0.12), band(0.3), band(-0.035),
    box { size = { 0.012, 0.004, 0.33 }, at = { 0, 0.098, 0.16 }, material = metal, color = look.iron },
    box { size = { 0.02, 0.022, 0.02 }, at = { 0, 0.106, 0.015 }, bevel = 0.004, material = metal, color = look.brass },
    strand { sides = 4, material = metal, color = look.iron, { 0.014, 0.08, 0.33, 0.005 }, { 0.04, 0.08, 0.37, 0.005 },
        { 0.03, 0.08, 0.405, 0.005 }, { 0, 0.08, 0.41, 0.005 } }:mirror(),
}

-- `tip` is where the prod's ends are along Z, and `nut` the string's middle.
local function crossbow(name, span, tip, nut, load)
    local prod = strand { sides = 4, material = metal, color = look.steel * 0.7, smooth = 50, front = { 0, 1, 0 },
        { 0, 0.088, 0.3, 0.008, 0.016 }, { span * 0.45, 0.092, math.mix(0.3, tip, 0.22), 0.007, 0.014 },
        { span * 0.85, 0.1, math.mix(0.3, tip, 0.8), 0.006, 0.01, color = look.brass }, { span, rail, tip, 0.007, 0.008 } }
    local cord = strand { sides = 3, material = matte, color = look.linen, smooth = 130, { span, rail, tip, 0.003 }, { 0, rail, nut, 0.003 } }
    model { name = name, mesh = { stock, merge { prod, cord }:mirror(), load } }
end
crossbow("crossbow", 0.185, 0.19, 0.03, bolt:move(0, rail + 0.002, 0.035))
crossbow("crossbow_spent", 0.21, 0.25, 0.245, {})

model { name = "bolt", mesh = bolt }
model { name = "bolts", mesh = {
    lathe { { 0.06, 0 }, { 0.075, 0.2, color = look.brass }, { 0.08, 0.23 }, sides = 7, material = matte, color = look.tan },
    shapes.times(5, function(i) return bolt:turn(98, 0, 0):move(0, 0.37, 0.045):turn(0, 72 * i, 0) end),
} }
