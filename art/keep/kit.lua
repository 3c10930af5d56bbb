-- What every piece of the keep shares: materials, chance, and the way a piece is written.
local kit = {}

local function mapped(name, tile, metallic)
    local maps = "textures/" .. name
    return material {
        name = name, tile = tile, metallic = metallic,
        color_map = maps .. "_color.png", normal_map = maps .. "_normal.png",
        roughness_map = maps .. "_gloss.png",
    }
end
kit.stone, kit.masonry, kit.flagstones = mapped("stone", 3), mapped("masonry", 3), mapped("flagstones", 3)
kit.earth, kit.wood, kit.iron = mapped("earth", 3), mapped("wood", 1.5), mapped("metal", 1, 0.7)
kit.plain = material { name = "plain" }
kit.sheet = material { name = "sheet", two_sided = true } -- cloth and leaves
kit.embers = material { name = "embers", color = "#200a04", emissive = "#ff5a14", glow = 2 }
kit.lamplight = material { name = "lamplight", color = "#000000", emissive = "#ff8a2a", glow = 1.3 }

function kit.between(low, high) return math.mix(low, high, math.random()) end
function kit.spread(reach) return kit.between(-reach, reach) end
function kit.pick(list) return list[math.random(#list)] end

-- Wanders smoothly between about 0 and 1, in patches some `size` metres across.
function kit.patches(at, size)
    local x, y, z = at[1] * 3 / size, at[2] * 3 / size, at[3] * 3 / size
    return 0.5 + 0.3 * math.sin(x + 1.7 * math.sin(0.8 * z + y) + 1)
        + 0.2 * math.sin(1.3 * z - y + 1.3 * math.sin(1.1 * x))
end

-- A list of make(1) to make(count).
function kit.times(count, make)
    local list = {}
    for i = 1, count do list[#list + 1] = make(i) end
    return list
end

-- The point `radius` from the Y axis, so many degrees round from +Z toward +X.
function kit.round(degrees, radius, y)
    return vec(math.sin(math.rad(degrees)) * radius, y or 0, math.cos(math.rad(degrees)) * radius)
end

-- Gives the mesh a part of its maps that its neighbours do not have.
function kit.own_patch(mesh)
    local away = vec(kit.spread(1.5), kit.spread(1.5), kit.spread(1.5))
    return mesh:move(away):project():move(-away)
end

-- A box that stands on the ground, or at `at`.
function kit.solid(size, at)
    return box { size = size, at = vec(at or { 0, 0, 0 }) + { 0, size[2] / 2, 0 } }
end

-- Earth that has gathered at the foot of something, along a line with the open floor on its right,
-- seen from above. It is darkest inside, which also seats the thing on the floor.
function kit.bank(line)
    local faces, inner, outer = { material = kit.earth, smooth = 80 }, {}, {}
    for i, point in ipairs(line) do
        local out = (line[math.min(i + 1, #line)] - line[math.max(i - 1, 1)]):cross { 0, 1, 0 }:unit()
        inner[i] = point + { 0, kit.between(0.05, 0.12), 0 }
        outer[i] = point + out * kit.between(0.3, 0.65) - { 0, 0.03, 0 }
        if i > 1 and (point - line[1]):length() < 0.001 then inner[i], outer[i] = inner[1], outer[1] end
        if i > 1 then faces[i - 1] = { inner[i - 1], outer[i - 1], outer[i], inner[i] } end
    end
    return polygons(faces):paint(function(at) return at.y > 0 and "#606468" or "#b8bcc0" end)
end

-- The same, all round something.
function kit.bank_round(radius, sides)
    return kit.bank(kit.times(sides + 1, function(i) return kit.round(i * 360 / sides, radius) end))
end

local ground = polygons { { { -30, -0.06, -30 }, { -30, -0.06, 30 }, { 30, -0.06, 30 }, { 30, -0.06, -30 } } }
local wall = polygons { { { -30, -30, -0.03 }, { 30, -30, -0.03 }, { 30, 30, -0.03 }, { -30, 30, -0.03 } } }
local supports = { ground = ground, wall = wall, nothing = {} }

-- A lamp costs every pixel of each node that it reaches, so a wide floor is written as nine:
-- a middle of `size` metres, and what lies round it.
local function ninths(mesh, name, size)
    local function third(x) return x < -size / 2 and 0 or x < size / 2 and 1 or 2 end
    local nodes = {}
    for i = 1, 9 do
        local part = mesh:keep(function(at) return third(at[1]) + 3 * third(at[3]) == i - 1 end)
        if part:triangles() > 0 then nodes[#nodes + 1] = { name = name .. "_" .. i, mesh = part } end
    end
    return nodes
end

-- Writes NAME.glb. `on` is what it will rest against, which shades it; `solid` is its collision.
function kit.piece(def)
    local mesh = merge { table.unpack(def) }
    if def.reach ~= 0 then
        mesh = mesh:occlude { reach = def.reach or 0.7, strength = 0.75, by = supports[def.on or "ground"] }
    end
    mesh = merge { mesh, def.unshaded }
    local nodes = def.split and ninths(mesh, def.name, def.split) or { mesh = mesh }
    if def.solid then table.insert(nodes, { name = def.name .. "-collision", mesh = def.solid }) end
    nodes.name = def.name
    model(nodes)
end

return kit
