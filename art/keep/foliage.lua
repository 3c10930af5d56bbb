-- Blades and leaves, for the plants and for whatever they grow out of.
local kit = use "keep/kit"
local between, spread = kit.between, kit.spread
local foliage = {}

local root, tips = rgb "#56703a", { rgb "#a4bc60", rgb "#8cb058", rgb "#c4c478" }

function foliage.tuft(height, blades)
    local faces, tip = { material = kit.sheet, smooth = 0 }, kit.pick(tips)
    for i = 1, blades do
        local bearing, tall = 360 * i / blades + spread(30), height * between(0.55, 1.1)
        local foot, across = kit.round(bearing, height * between(0.05, 0.3)),
            kit.round(bearing + 90 + spread(40), 0.012 + height * 0.04)
        faces[i] = { foot - across, foot + across,
            foot + kit.round(bearing, tall * between(0.2, 0.75), tall) }
    end
    return polygons(faces):paint(function(at) return root:mix(tip, at[2] / height) end)
end

local greens = { rgb "#3f5c2e", rgb "#4f7036", rgb "#64843c", rgb "#35502c", rgb "#7c8c3c" }

-- Hangs point down, facing +Z, creased along its rib.
function foliage.leaf(size)
    local stalk, point = { 0, size * 0.4, 0 }, { 0, -size * 0.65, 0 }
    return polygons {
        { stalk, { -size * 0.5, size * 0.2, size * 0.12 }, point },
        { stalk, point, { size * 0.5, size * 0.2, size * 0.12 } },
        material = kit.sheet, color = kit.pick(greens), smooth = 90,
    }:turn(between(-45, -5), spread(30), spread(50))
end

return foliage
