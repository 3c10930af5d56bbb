-- A heater shield, bowed round the arm, with a chevron on a dyed field. Its face is toward +Z.
local look, shapes = use "figure/look", use "figure/shapes"
local dye = look.dye(look.blue)

local function bowed(p) return vec(p[1], p[2], p[3] + 0.055 - p[1] * p[1] * 0.6) end

-- The left edge, from the top of the midline to the point.
local edge = { { 0, 0.30 }, { 0.12, 0.275 }, { 0.245, 0.268 }, { 0.248, 0.08 }, { 0.232, -0.07 },
    { 0.19, -0.20 }, { 0.12, -0.315 }, { 0, -0.41 } }

local function point(i) return { edge[i][1], edge[i][2], 0 } end
local high, low = { { 0, 0.17, 0 }, { 0.12, 0.053, 0 } }, { { 0, 0.02, 0 }, { 0.12, -0.12, 0 } }
local face = polygons { material = dye, smooth = 30,
    { point(1), high[1], high[2], point(2) }, { point(2), high[2], point(5), point(4), point(3) },
    { high[1], low[1], low[2], high[2], material = look.matte, color = look.linen },
    { high[2], low[2], point(6), point(5), material = look.matte, color = look.linen },
    { low[1], point(8), point(7), low[2] }, { low[2], point(7), point(6) },
}:mirror()
local boards = face:flip():move(0, 0, -0.016):material(look.matte):paint(function(_, _, centre)
    return look.wood * (math.abs(centre.x) < 0.12 and 1.4 or 1)
end)

local rim = { closed = true, front = { 0, 0, 1 }, material = look.metal, color = look.steel, smooth = 30,
    shape = { { -1, 0.6 }, { 0, 1 }, { 1, 0.6 }, { 1, -1 }, { -1, -1 } } }
for i, p in ipairs(shapes.symmetric(edge)) do rim[i] = { p[1], p[2], -0.006, 0.016, 0.018 } end

local studs = merge {
    shapes.stud(0.022, look.brass, look.metal):move(0.15, 0.185, 0):mirror(),
    shapes.stud(0.03, look.brass, look.metal):scale(1, 1.4, 1):move(0, -0.19, 0),
}

-- The forearm passes through two loops, one toward the elbow and one at the wrist.
local function loop(x, reach)
    return shapes.strand { front = { 1, 0, 0 }, material = look.matte, color = look.tan, smooth = 50,
        shape = { { -1, 1 }, { 1, 1 }, { 1, -1 }, { -1, -1 } }, caps = "none",
        { x, 0.09, 0.03, 0.004, 0.018 }, { x, reach * 0.9, -0.1, 0.004, 0.018 },
        { x, 0, -0.062 - reach, 0.004, 0.018 }, { x, -reach * 0.9, -0.1, 0.004, 0.018 },
        { x, -0.09, 0.03, 0.004, 0.018 } }
end
local strap = { loop(0.07, 0.072), loop(-0.045, 0.062) }

model { name = "shield", mesh = { merge { face, boards, shapes.strand(rim), studs }:warp(bowed), strap } }
