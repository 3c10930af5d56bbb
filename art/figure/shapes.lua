-- Shorter ways to write the lofts that figures are made of.
local shapes = {}

local function named_keys(from)
    local copy = {}
    for key, value in pairs(from) do
        if type(key) == "string" then copy[key] = value end
    end
    return copy
end

-- A row's numbers from `first` on are radii: one for a circle, then the front's, then the back's.
local function radii(row, first)
    local width, front = row[first], row[first + 1] or row[first]
    return { width, front, row[first + 2] or front }
end

-- Level rings, going up or down: { y, width, front, back, x = 0, z = 0, ... }.
function shapes.stack(def)
    local spec = named_keys(def)
    spec.axis = def.axis or { 0, def[#def][1] > def[1][1] and 1 or -1, 0 }
    for i, row in ipairs(def) do
        local ring = named_keys(row)
        ring.at, ring.size, ring.x, ring.z = { row.x or 0, row[1], row.z or 0 }, radii(row, 2), nil, nil
        spec[i] = ring
    end
    return loft(spec)
end

-- Rings square to a path: { x, y, z, width, front, back, ... }.
function shapes.strand(def)
    local spec = named_keys(def)
    for i, row in ipairs(def) do
        local ring = named_keys(row)
        ring.at, ring.size = { row[1], row[2], row[3] }, radii(row, 4)
        spec[i] = ring
    end
    return loft(spec)
end

-- A sheet through place(u, row) for u from -1 to 1. Seen from its face, with rows going down, u
-- runs to the left. Rows may carry a colour or material for the band below them.
function shapes.sheet(def)
    local spec = named_keys(def)
    spec.open, spec.place, spec.columns = true, nil, nil
    for i, row in ipairs(def) do
        local ring = named_keys(row)
        ring.points = {}
        for column = 0, def.columns do
            ring.points[column + 1] = def.place(2 * column / def.columns - 1, row, column)
        end
        spec[i] = ring
    end
    return loft(spec)
end

-- A whole section from its +X half, listed from the front to the back.
function shapes.symmetric(half)
    local whole = table.move(half, 1, #half, 1, {})
    for i = #half, 1, -1 do
        if half[i][1] ~= 0 then whole[#whole + 1] = { -half[i][1], half[i][2] } end
    end
    return whole
end

-- The point at `degrees` from the front, toward +X, on a ring of these radii.
function shapes.around(degrees, y, width, front, back)
    local s, c = math.sin(math.rad(degrees)), math.cos(math.rad(degrees))
    return vec(s * width, y, c * (c > 0 and front or back or front))
end

-- A cone from a point to its tip.
function shapes.spike(from, to, radius, color, material, sides)
    return loft { sides = sides or 4, caps = "none", color = color, material = material,
        smooth = sides and 80 or 0, { at = from, size = radius }, { at = to, size = 0 } }
end

-- A low pyramid that faces +Z: a rivet, a stud or a gem.
function shapes.stud(radius, color, material, sides)
    return shapes.spike({ 0, 0, 0 }, { 0, 0, radius * 0.6 }, radius, color, material, sides)
end

-- make(i) for i from 1 to count, as one mesh.
function shapes.times(count, make)
    local all = {}
    for i = 1, count do all[i] = make(i) end
    return merge(all)
end

return shapes
