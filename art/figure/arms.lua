-- The parts that weapons share. A weapon's grip is at the origin, its blade along +Y, its edge to +Z.
local look, shapes = use "figure/look", use "figure/shapes"
local arms = {}

-- A wrapped grip: bands that swell and darken by turns.
function arms.grip(from, to, width, depth, color, bands)
    local def = { sides = 6, material = look.matte, smooth = 70, caps = "none" }
    for i = 0, bands do
        local swell = i % 2 == 0 and 0.93 or 1.05
        def[i + 1] = { math.mix(from, to, i / bands), width * swell, depth * swell,
            color = color * (i % 2 == 0 and 1 or 0.6) }
    end
    return shapes.stack(def)
end

-- A flat piece from an outline of { z, y }, with `depth` across the blade.
function arms.plate(def) return extrude(def):turn(0, -90, 0) end

-- Three vanes that rise from nothing at one height to their full width at another.
function arms.fletching(from, to)
    return shapes.stack { material = look.matte, color = look.linen, smooth = 0, caps = "last",
        shape = { { 0, 1 }, { 0.15, 0.1 }, { 0.87, -0.5 }, { 0, -0.17 }, { -0.87, -0.5 }, { -0.15, 0.1 } },
        { from, 0.004 }, { math.mix(from, to, 0.45), 0.028 }, { to, 0.03 } }
end

return arms
