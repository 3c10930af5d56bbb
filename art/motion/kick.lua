-- Adds a front kick to a clip's keys. The right foot is out straight at `tick`, and comes down at
-- `lands`, which is written as a step's `to`.
return function(tick, lands, clip)
    local keys = {
        { tick - 15, free_r = 0, leg_r = { -0.04, -0.7, -0.1 }, ankle_r = 0 },
        { tick - 6, free_r = 1, leg_r = { -0.02, -0.42, 0.2 }, hips = { -4, -4, 0 } },
        { tick - 4, leg_r = { 0, -0.28, 0.3 }, ankle_r = -40 },
        { tick, leg_r = { -0.18, -0.2, 0.81 }, hips = { -24, 16, 0 } },
        { tick + 4, leg_r = { -0.18, -0.24, 0.78 }, ankle_r = -40, hips = { -25, 18, 0 } },
        { tick + 10, free_r = 1, leg_r = { -0.08, -0.54, 0.3 }, step_r = { ticks = 6, to = lands } },
        { tick + 19, free_r = 0, ankle_r = 0, hips = { 6, 0, 0 } },
    }
    return table.move(keys, 1, #keys, #clip + 1, clip)
end
