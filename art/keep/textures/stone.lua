-- Cut stone, for blocks that are modelled one by one, and masonry and flagstones, for flat faces.
-- All three are 3 m across, and pale, since each block's vertices darken and tint it.
local function ragged(across, amount) return (clouds { across = across, octaves = 3 } - 0.5) * amount end
local right, down = ragged(10, 0.022), ragged(10, 0.022)

-- Broad dabs of a few greys, over flat planes where flakes have come away.
local dabs = strokes { count = 520, length = 0.13, width = 0.05, angle = -20, spread = 35, opacity = 0.6 }
local chisel = strokes { count = 1500, length = 0.04, width = 0.014, angle = 55, spread = 25, opacity = 0.8 }
local seam, plane = cells { across = 9 }
seam, plane = seam:shift(right, down), plane:shift(right, down)
local beds = clouds { across = 6, down = 9, octaves = 4 }
local flakes = (beds:step(0.39, 0.41) + beds:step(0.57, 0.59)) * 0.5
local cracks = seam:step(0.0032, 0.0006) * clouds { across = 7, octaves = 2 }:step(0.6, 0.7)
local pits = clouds { across = 70, octaves = 2 }:step(0.79, 0.86) * clouds { across = 8 }:step(0.45, 0.8)
local lichen = (clouds { across = 5, octaves = 5 } + dabs * 0.15):step(0.72, 0.76)

local height = flakes * 0.45 + plane:blur(0.003) * 0.22 + dabs * 0.3 + chisel * 0.13 - cracks * 0.5 - pits
    * 0.35

-- A painter lightens what stands out and darkens what is sunk, whatever the light.
local function accent(relief, reach) return relief - relief:blur(reach) end

local tone = dabs * 0.46 + flakes * 0.12 + plane * 0.1 + chisel * 0.14 + accent(height, 0.008) * 0.9 + 0.1
local color = tone:ramp { "#77747c", "#a09c9a", "#bcb5aa", "#d0c7b5", "#e6dcc6" }
    :mix("#a9ab80", lichen * 0.45):mix("#5a565c", cracks * 0.55)
local roughness = 0.98 - tone * 0.28

texture { name = "stone", color = color, height = height, depth = 0.0048, roughness = roughness }

local function jointed(name, edge, shade, joint, filling)
    edge, shade = edge:shift(right * 0.5, down * 0.5), shade:shift(right * 0.5, down * 0.5)
    local worn = edge:blur(0.004) - plane * 0.004
    local face, shoulder = worn:step(0.001, 0.004), worn:step(0, 0.016)
    local tint = shade:ramp { "#b4b4bc", "#d6d0c8", "#c4c4c0", "#efe4d2" }
    texture {
        name = name,
        color = (color * tint * (1 + accent(shoulder, 0.014) * 0.5)):mix(filling:ramp(joint), 1 - face),
        height = height * 0.4 + shoulder,
        depth = 0.012,
        roughness = roughness:max(1 - face),
    }
end

local edge, shade = bricks { across = 4, down = 6, uneven = 0.55 }
jointed("masonry", edge, shade, { "#3a373c", "#57524e" }, dabs)
edge, shade = bricks { across = 3, down = 4, uneven = 0.7 }
jointed("flagstones", edge, shade, { "#38332e", "#45402f", "#4d5c30" }, beds)

texture {
    name = "earth",
    color = (dabs * 0.5 + chisel * 0.5):ramp { "#4a4038", "#6b5c4a", "#857459" }
        :mix(chisel:ramp { "#45562c", "#72813e" }, (beds + dabs * 0.3):step(0.6, 0.72)),
    height = dabs * 0.6 + chisel * 0.5,
    depth = 0.008,
    roughness = 1,
}
