-- The knight's arming sword.
local look, shapes, arms = use "figure/look", use "figure/shapes", use "figure/arms"

local fullered = shapes.symmetric { { 0, 1 }, { 1, 0.42 }, { 0.55, 0 }, { 1, -0.42 }, { 0, -1 } }
local ridged = shapes.symmetric { { 0, 1 }, { 0.8, 0.42 }, { 1, 0 }, { 0.8, -0.42 }, { 0, -1 } }

local blade = shapes.stack { shape = fullered, material = look.metal, color = look.steel * 0.6, smooth = 0,
    { 0.09, 0.013, 0.047 }, { 0.16, 0.013, 0.042 }, { 0.66, 0.011, 0.037 },
    { 0.72, 0.011, 0.036, shape = ridged }, { 0.84, 0.010, 0.033 }, { 0.95, 0 },
}:paint(function(_, _, centre)
    if math.abs(centre.z) > 0.018 or centre.y > 0.84 then return look.edge end
end)

local guard = arms.plate { depth = 0.04, bevel = 0.009, material = look.metal, color = look.brass, smooth = 0,
    table.unpack(shapes.symmetric { { 0, 0.125 }, { 0.03, 0.098 }, { 0.085, 0.098 }, { 0.118, 0.122 },
        { 0.130, 0.092 }, { 0.09, 0.072 }, { 0.025, 0.064 } }) }

local pommel = lathe { sides = 8, material = look.metal, color = look.brass, smooth = 0,
    { 0.016, -0.017 }, { 0.031, -0.008 }, { 0.031, 0.008 }, { 0.016, 0.017 } }:turn(0, 0, 90)
        :move(0, -0.10, 0)

model { name = "sword", mesh = { blade, guard, pommel,
    arms.grip(-0.075, 0.068, 0.015, 0.018, look.leather, 6) } }
