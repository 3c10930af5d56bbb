-- The wolf standing, turning, dodging and in its gaits.
local pose = (use "motion/pose").pose

local function wave(share) return math.cos(2 * math.pi * share) end

local function idle(s)
    local clip = { loop = true, lead = { bend_tail_1 = -8 },
        { 0, s.ready },
        { 50, by = { head = { 3, 10, 4 }, hips = { 0, -1, 1 }, bend_tail_1 = { 4, 14, 0 } } },
        { 110, by = { head = { -2, -8, -3 }, hips = { 0, 1, -1 }, bend_tail_1 = { 2, -14, 0 } } },
        { 160, s.ready },
    }
    for breath = 0, 3 do
        clip[#clip + 1] = { 40 * breath + 18, by = { pelvis = { 0, 0.008, 0.004 }, chest = { -1.5, 0, 0 },
            bend_jaw = { 9, 0, 0 } } }
        clip[#clip + 1] = { 40 * breath + 40, by = { pelvis = { 0, 0, 0 }, chest = { 0, 0, 0 },
            bend_jaw = { 0, 0, 0 } } }
    end
    s:clip("idle", clip)
end

-- Four beats: each hind foot, then the fore foot of its own side.
local function walks(s)
    local function walk(name, speed, ticks, direction, facing)
        local rump = s.body.skeleton:at("pelvis")
        s:gait(name, s.ready, { speed = speed, ticks = ticks, direction = direction, facing = facing, duty = 0.62,
            lift = 0.09, strike = direction == 180 and 14 or -10, push = direction == 180 and 10 or 32, toe_out = 2,
            width = facing == 0 and -0.02 or 0.035, crouch = 0.06, bob = 0.008, sway = 0.01, lean = 0, rock = 0.6,
            twist = 4, list = 3,
            also = function(share)
                return { pelvis = rump:turn { 0, facing, 0 } - rump, chest = { -2, facing * 0.55, 0 },
                    head = { 2 * wave(2 * share - 0.6), 0, 0 }, bend_tail_1 = { 6, 12 * wave(share - 0.2), 0 } }
            end })
    end
    walk("walk_f", 1.1, 44, 0, 0)
    walk("walk_b", 0.8, 44, 180, 0)
    -- It circles its prey with the body half turned and the head on it.
    walk("walk_l", 1, 42, 90, 52)
    walk("walk_r", 1, 42, -90, -52)
end

local function runs(s)
    -- A trot: diagonal pairs land together.
    s:gait("run_f", s.ready, { speed = 3.4, ticks = 28, duty = 0.36, phases = { fl = 0.5, fr = 0 }, lift = 0.13,
        drive = 0.6, stretch = 0.05, strike = -14, push = 40, toe_out = 0, width = -0.03, ahead = -0.01,
        crouch = 0.07, bob = 0.016, sway = 0.004, lowest = 0.18, lean = 0, rock = 0.8, twist = 3, list = 2,
        also = function(share)
            return { chest = { -3, 0, 0 }, head = { 2 * wave(2 * share - 0.6), 0, 0 }, bend_jaw = { 8, 0, 0 },
                bend_tail_1 = { 20, 8 * wave(share - 0.2), 0 } }
        end })
    -- A rotary gallop: the back stretches as the hind feet leave, and arches as they come forward.
    s:gait("sprint", s.ready, { speed = 7, ticks = 26, duty = 0.19, phases = { r = 0.1, fr = 0.44, fl = 0.55 },
        lift = 0.25, kick = 0.36, drive = 0.85, stretch = 0.14, strike = -14, push = 36, toe_out = 0, width = -0.02,
        crouch = 0.09, bob = 0, sway = 0, lean = 0, rock = 0, twist = 0, list = 0,
        also = function(share)
            local arch, dive = wave(share - 0.88), 6 * wave(share - 0.62)
            return { pelvis = { 0, 0.04 * wave(share - 0.66) + 0.015 * wave(2 * (share - 0.87)), 0.04 * arch },
                hips = { -5 - 17 * arch + dive, 0, 0 }, chest = { 17 * arch + dive, 0, 0 },
                head = { 3 * wave(share - 0.7) - 4, 0, 0 }, bend_neck = { 6 - 8 * arch, 0, 0 },
                bend_head = { 8 * arch - 6, 0, 0 }, bend_jaw = { 14 + 5 * arch, 0, 0 },
                bend_tail_1 = { 34 + 10 * arch, 0, 0 } }
        end })
end

local function turn(s, side)
    local clip = {
        { 0, s.ready },
        { 8, by = { head = { 0, 44 * side, 0 }, chest = { 2, 20 * side, 0 }, hips = { 0, -4 * side, 0 },
            pelvis = { 0, -0.03, 0 }, bend_tail_1 = { 8, -20 * side, 0 } } },
        { 22, by = { head = { 0, 18 * side, 0 }, chest = { 1, 10 * side, 0 }, pelvis = { 0, -0.03, 0 } } },
        { 32, turn = 90 * side },
        { 38, s.ready },
    }
    -- Each paw goes half way round, and then home.
    local inner, outer = side > 0 and "l" or "r", side > 0 and "r" or "l"
    local lands = { ["f" .. inner] = 11, [outer] = 13, ["f" .. outer] = 16, [inner] = 18 }
    local leading = { ["f" .. inner] = true, [outer] = true }
    for _, leg in ipairs(s.body.legs) do
        local rest = s.body.skeleton:at(leg.ends)
        local degrees = side * (leading[leg.name] and 52 or 42)
        local half = rest:turn { 0, degrees, 0 } - rest
        clip[#clip + 1] = { lands[leg.name], ["step_" .. leg.name] = { ticks = 8, to = { half.x, half.z, degrees } } }
        clip[#clip + 1] = { lands[leg.name] + 14, ["step_" .. leg.name] = { ticks = 8 } }
    end
    return clip
end

local function leaps(s)
    s:clip("backstep", { marks = { dodge_start = 2, dodge_end = 14, cancel = 24 },
        { 0, s.ready },
        { 4, pelvis = { 0, -0.13, -0.06 }, hips = { 2, 0, 0 }, chest = { 12, 0, 0 }, root = { 0, 0, -0.06 } },
        { 10, s.neck(20), pelvis = { 0, 0.08, 0 }, hips = { -18, 0, 0 }, chest = { 10, 0, 0 }, head = { 14, 0, 0 },
            bend_jaw = { 22, 0, 0 }, root = { 0, 0, -0.72 } },
        { 16, step_l = { ticks = 11, lift = 0.2 }, step_r = { ticks = 11, lift = 0.2 }, root = { 0, 0, -1.3 } },
        { 18, step_fl = { ticks = 15, lift = 0.3 }, step_fr = { ticks = 15, lift = 0.26 } },
        { 22, pelvis = { 0, -0.14, -0.05 }, hips = { 2, 0, 0 }, chest = { 12, 0, 0 }, root = { 0, 0, -1.5 } },
        { 36, s.ready },
    })
    local aloft = pose { s.ready, s.fore(-0.26, 0.28), s.hind(-0.32, -0.22), hips = { 12, 0, 0 }, chest = { 2, 0, 0 },
        head = { 20, 0, 0 }, bend_tail_1 = { 65, 0, 0 }, bend_jaw = { 16, 0, 0 },
        free_l = 1, free_r = 1, free_fl = 1, free_fr = 1 }
    s:clip("fall", { loop = true, lead = { leg_fl = 5, leg_r = 5, bend_tail_1 = -4 },
        { 0, aloft },
        { 16, s.fore(-0.32, 0.08), s.hind(-0.3, -0.04), by = { tilt = { 3, 0, 4 }, bend_tail_1 = { 10, 14, 0 } } },
        { 32, aloft },
    })
end

return function(s)
    idle(s)
    walks(s)
    runs(s)
    s:clip("turn_l", turn(s, 1))
    s:clip("turn_r", turn(s, -1))
    leaps(s)
end
