-- Hammered iron, 1 m across, rusting in its dents.
local edge, shade = cells { across = 12 }
local dents = edge:step(0.04, -0.01):blur(0.004)
local dabs = strokes { count = 420, length = 0.12, width = 0.04, opacity = 0.6 }
local scratches = strokes { count = 60, length = 0.14, width = 0.005 }:step(0.55, 0.9)
local rust = (clouds { across = 4, octaves = 5 } + dabs * 0.25 - dents * 0.06):step(0.62, 0.76)
local tone = dabs * 0.45 + shade * 0.15 + dents * 0.2 + scratches * 0.4

texture {
    name = "metal",
    color = tone:ramp { "#3c3f48", "#62666f", "#9a9da3" }
        :mix(dabs:ramp { "#4f3226", "#8a5533" }, rust * 0.85),
    height = dents * 0.6 + rust * 0.15 - scratches * 0.1,
    depth = 0.005,
    roughness = (0.6 - tone * 0.25):mix(0.92, rust),
    metallic = 1 - rust,
}
