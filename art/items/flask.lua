-- A flask of something that glows, held by the neck.
local look, shapes = use "figure/look", use "figure/shapes"
local draught = material { name = "glow", color = "#803808", emissive = "#ff9a28", glow = 1.5,
    roughness = 0.2 }

local bottle = shapes.stack { sides = 8, material = look.metal, color = look.brass, smooth = 50,
    { -0.165, 0.036 }, { -0.15, 0.05, material = draught, color = look.white * 0.6 },
    { -0.115, 0.066, material = look.metal, color = look.brass },
    { -0.10, 0.067, material = draught, color = look.white }, { -0.07, 0.052 },
    { -0.048, 0.024, material = look.matte, color = look.leather },
    { 0.055, 0.017, material = look.metal, color = look.brass }, { 0.075, 0.027 }, { 0.088, 0.026 },
    { 0.088, 0.015, material = look.matte, color = look.tan * 1.4 }, { 0.12, 0.019 } }

model { name = "flask", mesh = bottle }
