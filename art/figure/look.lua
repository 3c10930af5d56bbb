-- The palette and materials of every figure and item. Colour is in the vertices, so a figure needs
-- only a few materials.
local look = {
    steel = rgb "#aab4c2", edge = rgb "#e6ebf0", iron = rgb "#565c68", mail = rgb "#555b68",
    rust = rgb "#74492f", brass = rgb "#e0aa48",
    leather = rgb "#66422c", tan = rgb "#94683f", wood = rgb "#7a5434", wool = rgb "#45434d",
    linen = rgb "#e8dfc8", bone = rgb "#ddd2b2", skin = rgb "#d29c78", shadow = rgb "#0c0c10",
    white = vec(1, 1, 1),

    matte = material { name = "matte", roughness = 0.85 },
    metal = material { name = "metal", metallic = 0.6, roughness = 0.42 },
}

-- Cloth that shows allegiance. Its vertices are near white, so that a game can replace the colour.
function look.dye(color) return material { name = "dye", color = color, roughness = 0.9 } end

function look.glow(color)
    return material { name = "glow", color = "#000000", emissive = color, glow = 3 }
end

look.blue, look.red, look.green, look.violet = "#3566c4", "#b5352c", "#4f8a4c", "#70468f"

return look
