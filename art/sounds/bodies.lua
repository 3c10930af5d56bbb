-- Fighters moving, falling, drinking and growling.
local parts = use "sounds/parts"
local about, burst, thud, grit = parts.about, parts.burst, parts.thud, parts.grit
local variants, mail, rush, wander = parts.variants, parts.mail, parts.rush, parts.wander

-- The heel, and then the ball of the foot.
variants("step", -11, function(pitch)
    return layers {
        { burst(190 * pitch, 0.09, 1.2, 0.002) },
        { burst(1100 * pitch, 0.04), db = -7 },
        { burst(520 * pitch, 0.07, 0.8, 0.004), db = -8, at = about(0.045, 0.25) },
        { grit(3200 * pitch, 0.13, 700), db = -14, at = 0.004 },
        { mail(0.1, 120), db = -25, at = 0.03 },
    }
end)

variants("step_heavy", -7, function(pitch)
    return parts.yard(layers {
        { thud(56 * pitch, 0.3) },
        { burst(420 * pitch, 0.1), db = -5 },
        { burst(240 * pitch, 0.12, 0.8, 0.006), db = -7, at = about(0.07, 0.2) },
        { grit(2000 * pitch, 0.22, 600), db = -15, at = 0.005 },
        { mail(0.16, 120), db = -26, at = 0.04 },
    }, 0.12)
end)

-- Cloth, then shoulder, back and feet.
variants("roll", -9, function(pitch)
    return layers {
        { rush(800 * pitch, 0.3, 0.11, 0.9), db = -6 },
        { thud(88 * pitch, 0.18), db = -1, at = about(0.16) },
        { burst(200 * pitch, 0.2, 0.8, 0.02), db = -3, at = about(0.28) },
        { grit(2100, 0.42, 1400), db = -12, at = 0.16 },
        { mail(0.42, 220), db = -15, at = 0.15 },
        { burst(260 * pitch, 0.09, 0.9, 0.003), db = -5, at = about(0.5, 0.05) },
    }
end)

-- The trunk, then the limbs, and gear that clatters.
variants("fall", -4, function(pitch)
    return parts.yard(layers {
        { thud(64 * pitch, 0.36) },
        { burst(560 * pitch, 0.13), db = -4 },
        { thud(95 * pitch, 0.18), db = -7, at = about(0.15, 0.2) },
        { parts.tap():ring(parts.body(520 * pitch, 4800, 18, 0.18)), db = -13, at = about(0.05, 0.4) },
        { parts.tap():ring(parts.body(760 * pitch, 5200, 12, 0.14)), db = -18, at = about(0.24, 0.2) },
        { mail(0.36, 240), db = -18 },
        { grit(2400, 0.35, 500), db = -18 },
    }:drive(3), 0.12)
end)

-- A cork, then gulps. A bubble's pitch rises as it nears the surface.
variants("drink", -10, function(pitch)
    local function bubble(hertz, seconds)
        return tone { seconds = seconds, pitch = { 0, hertz, seconds * 0.7, hertz * 2 } }:decay(0.005)
    end
    local sounds = { { bubble(620 * pitch, 0.05), db = -3 }, { burst(1900, 0.02), db = -10 } }
    for gulp = 1, 3 do
        local at = 0.23 * gulp + about(0.02, 1)
        table.insert(sounds, { bubble((150 + 18 * gulp) * pitch, 0.17), at = at })
        table.insert(sounds, { burst(900, 0.05, 3, 0.004), db = -15, at = at - 0.02 })
        for _ = 1, 3 do
            table.insert(sounds, { bubble(about(700, 0.5), 0.06), db = -13, at = at + about(0.08, 0.8) })
        end
    end
    return layers(sounds)
end)

-- Slack vocal folds that flap unevenly, through a throat that opens and closes.
variants("growl", -7, function(pitch)
    local length = about(0.95, 0.15)
    local function arc(ends, middle)
        return { 0, ends * pitch, length * 0.35, middle * pitch, length, ends * pitch * 0.85 }
    end
    local folds = layers {
        { tone { seconds = length, wave = "saw", rough = 0.22, pitch = arc(62, 92) } },
        { tone { seconds = length, wave = "saw", rough = 0.3, pitch = arc(27, 38) }, db = -3 },
        { noise { seconds = length }, db = -15 },
    }:shape(wander(length, 44, 0.35, 1))
    return layers {
        { folds:band(arc(330, 560), 4) },
        { folds:band(arc(850, 1250), 6), db = -4 },
        { folds:band(arc(2200, 2500), 7), db = -12 },
        { folds:low(180), db = -5 },
    }:drive(8):low(4500):shape { 0, 0, 0.1, 0.8, length * 0.4, 1, length, 0 }
end)
