-- The skeleton's falchion, rusted and bitten along its edge.
local look, arms = use "figure/look", use "figure/arms"
local shapes = use "figure/shapes"

-- Rows: y, where the edge is, where the back is.
local rows = { { 0.085, 0.028, 0.024 }, { 0.26, 0.032, 0.024 }, { 0.285, 0.014, 0.024 },
    { 0.30, 0.034, 0.024 }, { 0.44, 0.044, 0.024 }, { 0.455, 0.018, 0.024 }, { 0.50, 0.048, 0.024 },
    { 0.575, 0.054, 0.025 }, { 0.59, 0.036, 0.026 }, { 0.605, 0.056, 0.027 }, { 0.68, 0.058, 0.036 },
    { 0.75, 0.042, 0.008 }, { 0.82, 0.004, 0.002 } }
local def = { material = look.metal, smooth = 0 }
for i, row in ipairs(rows) do
    local y, edge, back = row[1], row[2] * 1.2, row[3] * 1.2
    local thick, ridge = i == #rows and 0.001 or 0.009, math.min(0.012, edge - 0.004)
    def[i] = { points = { { 0, y, edge }, { thick, y, ridge }, { thick, y, -back }, { -thick, y, -back },
        { -thick, y, ridge } } }
end
local blade = loft(def):paint(function(p, _, centre)
    if centre.z > 0.013 then return look.edge * 0.8 end
    return (look.steel * 0.6):mix(look.rust * 1.6,
        math.smoothstep(0.45 + math.sin(p.y * 27 + p.z * 60) * 0.7))
end)

local guard = arms.plate { depth = 0.026, bevel = 0.007, material = look.metal, color = look.rust, smooth = 0,
    { -0.06, 0.066 }, { 0.06, 0.066 }, { 0.078, 0.03 }, { 0.098, 0.04 }, { 0.075, 0.092 }, { -0.05, 0.092 },
    { -0.078, 0.125 }, { -0.092, 0.105 } }
local pommel = shapes.stack { sides = 5, material = look.metal, color = look.rust, smooth = 0,
    { -0.115, 0.012 }, { -0.095, 0.028 }, { -0.07, 0.015 } }

model { name = "notched_sword",
    mesh = { blade, guard, pommel, arms.grip(-0.072, 0.068, 0.014, 0.017, look.wool, 4) } }
