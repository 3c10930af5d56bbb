-- The keep's kit in colder, wetter stone. Its masonry and props then lay these materials.
local kit = use "keep/kit"

local function mapped(name, tile, color, roughness, metallic)
    local maps = "../keep/textures/" .. name
    return material {
        name = name, tile = tile, color = color, roughness = roughness, metallic = metallic,
        color_map = maps .. "_color.png", normal_map = maps .. "_normal.png", roughness_map = maps .. "_gloss.png",
    }
end
kit.stone, kit.masonry = mapped("stone", 3, "#c4d6d4", 0.7), mapped("masonry", 3, "#a4b8b8", 0.8)
kit.wood, kit.iron = mapped("wood", 1.5, "#ffffff", 1), mapped("metal", 1, "#ffffff", 1, 0.7)
kit.gold = material { name = "gold", color = "#ffc850", metallic = 0.35, roughness = 0.35, emissive = "#2a1802" }
kit.witchlight = material { name = "witchlight", color = "#000000", emissive = "#48ffc0", glow = 2.2 }

function kit.slab(size, at, color, material)
    return kit.solid(size, at):material(material or kit.masonry):paint(color or "#c0c0c0")
end

-- A bar of square section through some points.
function kit.bar(size, points, material, color)
    local rings = kit.times(#points, function(i) return { at = points[i] } end)
    rings.size, rings.sides, rings.material, rings.color, rings.smooth = size, 4, material or kit.iron, color, 50
    rings.front = { 0.3, 0.8, 0.5 } -- along no bar
    return loft(rings)
end

-- It looks toward +Z, and rests on the origin.
function kit.skull(size, eyes)
    local bone, dark = rgb "#d8cfb0", rgb "#0c0c10"
    local socket = polygons { { { 0.1, 0.42, 0.47 }, { 0.33, 0.46, 0.39 }, { 0.31, 0.66, 0.39 }, { 0.09, 0.6, 0.48 } },
        material = eyes or kit.plain, color = dark }
    return merge {
        lathe { { 0.26, 0 }, { 0.3, 0.28 }, { 0.47, 0.45 }, { 0.48, 0.75 }, { 0.3, 0.98 }, { 0, 1.04 }, sides = 6,
            smooth = 60, material = kit.plain, color = bone },
        socket:mirror():move(0, 0, 0.02),
        polygons { { { -0.06, 0.28, 0.36 }, { 0.06, 0.28, 0.36 }, { 0, 0.42, 0.47 } }, material = kit.plain, color = dark },
    }:scale(size)
end

return kit
