-- What the two halves of each paired move agree on. `gap` is the metres between the roots as they
-- start. Every tick is `sharp`, so that no figure's tempo can put them out of step.
local paired = {
    execute = { gap = 1.2, ticks = 112, marks = { impact = 26, pull = 58 } },
    backstab = { gap = 1, ticks = 112, marks = { impact = 20, pull = 52 } },
    throw = { gap = 1.3, ticks = 150, marks = { seize = 16, lift = 34, hold_end = 84, impact = 106 } },
    -- Starts from the throw's pose at `lift`.
    broken = { gap = 1.3, ticks = 66, marks = { impact = 10, touch = 26 } },
}

-- Where the victim's throat is, in metres from where the thrower starts.
paired.throw.throat = {
    seize = vec(0, 1.42, 1.26), lift = vec(0.04, 2.14, 1.2), shaken = vec(0.08, 2.2, 1.12),
    heaved = vec(0.1, 2.5, 0.98), loosed = vec(0, 1.26, 1.7),
}

for _, pair in pairs(paired) do
    -- Makes `keys` one half, with any marks of its own added.
    function pair.half(keys)
        keys.sharp, keys.marks = pair.ticks, keys.marks or {}
        for name, tick in pairs(pair.marks) do keys.marks[name] = tick end
        return keys
    end
end

return paired
