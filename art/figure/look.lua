-- The palette and materials of every figure and item. Colour is in the vertices, so a figure needs
-- only a few materials.
local look = {
    steel = rgb "#c0c7d2", edge = rgb "#e6ebf0", iron = rgb "#626875", mail = rgb "#6c7280",
    rust = rgb "#74492f", brass = rgb "#e0aa48",
    leather = rgb "#66422c", tan = rgb "#94683f", wood = rgb "#7a5434", wool = rgb "#524f5a",
    linen = rgb "#e8dfc8", bone = rgb "#ddd2b2", skin = rgb "#d29c78", shadow = rgb "#0c0c10",
    white = vec(1, 1, 1),

    matte = material { name = "matte", roughness = 0.85 },
    metal = material { name = "metal", metallic = 0.45, roughness = 0.45 },
}

-- Cloth that shows allegiance. Its vertices are near white, so that a game can replace the colour.
function look.dye(color) return material { name = "dye", color = color, roughness = 0.9 } end

function look.glow(color)
    return material { name = "glow", color = "#000000", emissive = color, glow = 3 }
end

look.blue, look.red, look.green, look.violet = "#4a7ad0", "#bb4034", "#4f8a4c", "#7d56a0"

return look
