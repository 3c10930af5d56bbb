-- Ground that nobody laid: earth, turf and rock.
local kit, masonry, plants = use "keep/kit", use "keep/masonry", use "keep/foliage"
local piece, solid, times, between, spread = kit.piece, kit.solid, kit.times, kit.between, kit.spread

local rock, moss = rgb "#8a8c96", rgb "#6c8448"

-- Its edges are all of one colour, so that it tiles however it is turned.
local function field(name, color, patch, tufts, stones)
    local faces = { material = kit.earth }
    for i = 0, 15 do
        local x, z = i % 4 - 2, i // 4 - 2
        faces[i + 1] = { { x, 0, z }, { x, 0, z + 1 }, { x + 1, 0, z + 1 }, { x + 1, 0, z } }
    end
    local function somewhere() return vec(spread(1.9), -0.01, spread(1.9)) end
    piece {
        name = name, reach = 0, solid = solid({ 4, 0.5, 4 }, { 0, -0.5, 0 }),
        polygons(faces):paint(function(at)
            local is_edge = math.max(math.abs(at[1]), math.abs(at[3])) > 1.5
            return color:mix(patch, is_edge and 0.3 or math.smoothstep(kit.patches(at, 1.6) * 1.6 - 0.4))
        end),
        times(tufts, function() return plants.tuft(between(0.14, 0.34), 6):move(somewhere()) end),
        times(stones, function() return masonry.boulder(between(0.06, 0.15)):move(somewhere()) end),
    }
end
field("floor_earth", rgb "#e4dcd0", rgb "#a8c088", 4, 3)
field("floor_turf", rgb "#98d880", rgb "#c8e890", 18, 0)

local function stratified(mesh)
    return mesh:material(kit.stone):smooth(0):paint(function(_, facing, middle)
        local band = 0.55 + 0.5 * kit.patches({ middle[1] * 0.4, middle[2] * 2, middle[3] * 0.4 }, 3)
        return (rock * band):mix(moss * 0.8, math.smoothstep((facing[2] - 0.5) * 3))
    end)
end

-- A stack of rock about 10 m across, whose top is the origin. It goes 16 m down.
piece {
    name = "rock", reach = 0,
    stratified(lathe { { 6.6, -16 }, { 6, -13 }, { 5.9, -10.5 }, { 5.2, -9.8 }, { 5.2, -7 }, { 4.9, -5 }, { 4.3, -4.3 },
        { 4.2, -2 }, { 3.6, -0.6 }, { 2, -0.2 }, { 0, -0.3 }, sides = 11, caps = "none" }:jitter(0.55, 0.35, 0.55)),
}

-- A face 12 m wide and 8 m high, which never stands forward of z = 0, so that it can be climbed.
local across, up = 12, 9
local points = times((across + 1) * (up + 1), function(i)
    local column, row = (i - 1) % (across + 1), (i - 1) // (across + 1)
    local loose = (row == 0 or row == up) and 0 or 1
    return vec(column - 6 + spread(0.35), (row + spread(0.3) * loose) * 7.98 / up,
        -(row % 2 == 0 and between(0, 0.1) or between(0.1, 0.42)) * loose)
end)
local faces = {}
for i = 1, #points - across - 1 do
    if i % (across + 1) ~= 0 then
        table.insert(faces, { points[i], points[i + 1], points[i + across + 2] })
        table.insert(faces, { points[i], points[i + across + 2], points[i + across + 1] })
    end
end
piece { name = "cliff", reach = 0, solid = solid({ 12, 8, 1 }, { 0, 0, -0.5 }), stratified(polygons(faces)) }
