-- Weathered oak, 1.5 m across, with its grain running down the picture.
local sway = (clouds { across = 5, down = 3, octaves = 2 } - 0.5) * 0.035
local streaks = strokes { count = 700, length = 0.36, width = 0.016, angle = 90, spread = 1.5,
    opacity = 0.75 }:shift(sway, 0)
local rings = clouds { across = 7, down = 2, octaves = 2 }:wave(8)
local splits = strokes { count = 130, length = 0.3, width = 0.006, angle = 90, spread = 1 }:shift(sway, 0)
    :step(0.42, 0.15)
local tone = streaks * 0.6 + rings:step(0.1, 0.6) * 0.2 + clouds { across = 4, down = 2 } * 0.2

texture {
    name = "wood",
    color = tone:ramp { "#483a32", "#6c5745", "#8d775c", "#ad9c80" }:mix("#33231c", splits * 0.8),
    height = tone * 0.5 - splits,
    depth = 0.004,
    roughness = 0.92 - tone * 0.25,
}
