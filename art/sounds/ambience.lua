-- Loops: wind over the walls, and a fire.
local parts = use "sounds/parts"
local wander = parts.wander

-- Faster air is both louder and higher, so one curve of gusts drives every band.
local seconds = 18
local gusts = wander(seconds, 13, 0.1, 1)
local function gusting(calm, strong)
    local curve = {}
    for i, value in ipairs(gusts) do
        curve[i] = i % 2 == 1 and value or math.mix(calm, strong, value)
    end
    return curve
end
local function air(calm, strong, q, least)
    return noise { seconds = seconds }:band(gusting(calm, strong), q):low(strong * 2):shape(gusting(least, 1))
end
sound {
    name = "wind", db = -19, loop = 2,
    layers {
        { air(80, 150, 0.8, 0.6), db = -3 },
        { air(240, 560, 1.6, 0.3) },
        { air(430, 760, 22, 0), db = -9 },
        { air(690, 1180, 30, 0):shape(wander(seconds, 20, 0, 1)), db = -15 },
        { air(1500, 2800, 0.7, 0.05):shape(wander(seconds, 60, 0.5, 1)), db = -19 },
    },
}

-- The roar of the flame, the hiss of sap, and wood that ticks and snaps.
seconds = 8
sound {
    name = "fire", db = -10, loop = 1,
    layers {
        { noise { seconds = seconds }:low(wander(seconds, 60, 130, 420)):high(50)
            :shape(wander(seconds, 64, 0.45, 1)), db = -6 },
        { noise { seconds = seconds }:band(4200, 0.8):shape(wander(seconds, 50, 0.1, 1)), db = -30 },
        { grains { seconds = seconds, rate = wander(seconds, 30, 5, 70), length = 0.003 }:band(3800, 0.6),
            db = -6 },
        { grains { seconds = seconds, rate = 4, length = 0.016 }:band(wander(seconds, 60, 800, 2600), 1.8) },
    },
}
