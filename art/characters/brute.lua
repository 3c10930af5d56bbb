-- The brute: a hill of bare muscle, with a horned helm sunk between his shoulders.
local look, shapes, body = use "figure/look", use "figure/shapes", use "figure/body"
local rig = (use "skeletons/figures").brute
local stack, strand, spike = shapes.stack, shapes.strand, shapes.spike
local leather, metal, matte = look.leather, look.metal, look.matte
local hide, iron, fur = rgb "#a98a78", look.iron * 1.25, rgb "#4a403a"
local weights, dye, glow = body.weights(rig), look.dye(look.red), look.glow "#ff7a2a"

local function helm()
    local outline = shapes.symmetric { { 0, 1.12 }, { 0.62, 0.82 }, { 1, 0.25 }, { 0.95, -0.4 },
        { 0.5, -0.9 }, { 0, -1 } }
    local shell = stack { shape = outline, material = metal, color = iron, smooth = 40,
        { -0.06, 0.135, 0.10, 0.14 }, { 0.115, 0.14, 0.115, 0.145 },
        { 0.115, 0.156, 0.166, 0.158, color = look.brass * 0.6 },
        { 0.155, 0.152, 0.158, 0.155, color = iron }, { 0.235, 0.112, 0.115 }, { 0.285, 0 },
    }:paint(function(_, normal, centre)
        if centre.y < 0.11 and normal.z > 0.2 then return look.shadow end
    end):warp(function(p) -- the brow dips into a scowl
        local brow = p.y > 0.1 and p.y < 0.2
        return p - vec(0, brow and math.max(p.z - 0.1, 0) * 0.4 or 0, 0)
    end)
    local jaw = stack { sides = 6, arc = { -100, 100 }, material = metal, color = iron * 0.8, smooth = 20,
        { -0.125, 0.10, 0.15 }, { -0.05, 0.152, 0.195 }, { 0.045, 0.158, 0.185 } }:thicken(0.025)
    local bars = shapes.times(5, function(i)
        local base = shapes.around((i - 3) * 33.3, -0.06, 0.154, 0.197)
        return spike(base, base * vec(1.04, 0, 0.98) + vec(0, i % 2 == 1 and 0.17 or 0.11, 0), 0.022,
            look.steel * 0.8, metal)
    end)
    local eye = shapes.stud(0.02, look.white, glow):scale(1.5, 0.8, 1):turn(0, 22, 14)
        :move(0.055, 0.072, 0.112)
    local horn = strand { sides = 6, material = metal, color = look.brass * 0.6, smooth = 65, caps = "none",
        { 0.11, 0.16, 0, 0.066 }, { 0.175, 0.172, 0, 0.062, material = matte, color = look.bone * 0.6 },
        { 0.27, 0.20, 0.015, 0.052, color = look.bone * 0.85 },
        { 0.335, 0.28, 0.06, 0.038, color = look.bone }, { 0.33, 0.37, 0.12, 0.022 },
        { 0.275, 0.44, 0.18, 0 } }
    return merge { shell, jaw, bars, merge { eye, horn }:mirror() }:move(0, 0.02, 0.05):on(rig, "head")
end

local function bare_torso()
    -- Grooves down the breastbone and the spine.
    local trunk = shapes.symmetric { { 0, 0.93 }, { 0.3, 1 }, { 0.68, 0.82 }, { 0.97, 0.32 }, { 1, -0.25 },
        { 0.72, -0.8 }, { 0.28, -1 }, { 0, -0.88 } }
    local belly = shapes.symmetric { { 0, 1.02 }, { 0.36, 0.94 }, { 0.72, 0.7 }, { 0.97, 0.28 }, { 1, -0.25 },
        { 0.72, -0.8 }, { 0.28, -1 }, { 0, -0.9 } }
    return stack { shape = belly, material = matte, color = look.wool, smooth = 44,
        { 0.96, 0.12, 0.1 }, { 1.06, 0.28, 0.2, 0.21 }, { 1.29, 0.29, 0.25, 0.19, color = hide },
        { 1.345, 0.335, 0.355, 0.21 }, { 1.46, 0.325, 0.375, 0.205 }, { 1.59, 0.35, 0.32, 0.245 },
        { 1.67, 0.39, 0.27, 0.285, shape = trunk }, { 1.72, 0.42, 0.335, 0.30 }, { 1.85, 0.47, 0.345, 0.335 },
        { 1.99, 0.49, 0.265, 0.32 }, { 2.11, 0.41, 0.19, 0.255 }, { 2.21, 0.19, 0.14, 0.15, z = 0.02 },
        { 2.23, 0.05, z = 0.04 },
    }:warp(function(p) -- the chest's lower edge curves up into the armpits
        if p.y < 1.6 or p.y > 1.8 or p.z <= 0 then return p end
        return p + vec(0, p.x * p.x * 0.55 - math.min(math.abs(p.x), 0.1) * 0.35, 0)
    end)
end

-- Over the shoulders, in two ragged layers.
local function pelt()
    return shapes.times(2, function(layer)
        local drop, shade = (layer - 1) * 0.13, layer == 1 and 1.5 or 0.9
        return shapes.sheet { columns = 16, material = matte, color = fur * shade, smooth = 20,
            place = function(u, row, column)
                local y, width, depth, rags = table.unpack(row)
                local long = (column + layer) % 2 * (0.7 + math.random() * 0.5)
                local p = shapes.around(180 - u * 128, y, width + drop * 0.75 + long * rags * 0.4, 0.30,
                    depth + drop * 0.4 + long * rags * 0.3)
                local hang = (drop + long * rags) * (1 - math.abs(u) * 0.65)
                return p - vec(0, hang + (2.26 - y) * math.abs(p.z) * 1.6, 0)
            end,
            { 2.2, 0.1, -0.02, 0 }, { 2.27, 0.24, 0.22, 0.01 }, { 2.17, 0.36, 0.33, 0.12 },
            { 2.16, 0.25, 0.2, 0 } }
    end)
end

local function torso()
    local flesh = bare_torso()
    local harness = body.strap { over = flesh, centre = { 0, 1.78, 0 }, radius = 0.4, width = 0.095,
        slant = 46, color = leather * 0.8 }
    local boss = lathe { sides = 8, material = metal, color = iron, smooth = 30, caps = "none",
        { 0.085, -0.03 }, { 0.085, 0.012 }, { 0.06, 0.024 }, { 0.03, 0.02 }, { 0, 0.055 } }:turn(90, 0, 0)
    local plate = merge { boss:scale(2.1, 1.75, 1.4), shapes.times(6, function(i)
        return shapes.stud(0.018, look.brass, metal)
            :move(shapes.around(i * 60, 0, 0.15, 0.125):turn { 90, 0, 0 } + { 0, 0, 0.026 })
    end) }
    local studs = shapes.times(7, function(i)
        local angle = i * 30 + 60
        return shapes.stud(0.028, look.steel * 0.7, metal):turn(0, angle, 0)
            :move(shapes.around(angle, 1.22, 0.35, 0.315, 0.25))
    end)
    local apron = body.apron(rig, { material = dye, color = look.white * 0.6, { 0, 0.13 },
        { 0.34, 0.135, 0.08, material = matte, color = look.bone * 0.8 }, { 0.40, 0.13, 0.08 } })
    local scars = shapes.times(3, function(i)
        return shapes.sheet { columns = 1, material = matte, color = hide * vec(0.72, 0.42, 0.42),
            smooth = 60,
            place = function(u, row)
                local up, width = table.unpack(row)
                return { -u * width + up * 0.5 + i * 0.055 - 0.31, 1.87 + up - i * 0.012, 0.3 }
            end,
            { 0.1, 0 }, { 0.05, 0.011 }, { 0, 0.013 }, { -0.05, 0.011 }, { -0.1, 0 } }
    end):drape { over = flesh, toward = { 0, 1.8, 0 }, gap = 0.008 }
    return { apron, merge { flesh, scars, body.lined(pelt()), harness,
        boss:turn(-2, 0, 0):move(0, 1.78, 0.345), boss:turn(0, 180, 0):move(0, 1.78, -0.305) }:bind(weights.torso),
        merge { body.belt(1.22, 0.17, 0.35, 0.315, 0.25, leather), studs,
            plate:turn(10, 0, 0):move(0, 1.24, 0.335) }:bind "pelvis" }
end

local function arm()
    local flesh = stack { sides = 8, material = matte, color = hide, smooth = 55, caps = "none",
        -- The first two rings lie in the trunk and stay with it, so that the shoulder grows out of the chest.
        { 0.18, 0.19, 0.2, 0.2, x = -0.21, axis = { 0.77, -0.64, 0 }, joint = "chest" },
        { 0.08, 0.205, 0.23, 0.235, x = -0.085, axis = { 0.6, -0.8, 0 }, joint = { chest = 3, shoulder_l = 2 } },
        { -0.02, 0.188, 0.205, 0.215, axis = { 0.2, -1, 0 }, joint = "shoulder_l" },
        { -0.15, 0.142, 0.15, x = 0.012, axis = { 0, -1, 0 }, joint = { shoulder_l = 1, upper_arm_l = 8 } },
        { -0.19, 0.125, 0.14, joint = "upper_arm_l" }, { -0.29, 0.132, 0.165, 0.15 }, { -0.405, 0.11, 0.12 },
        { -0.457, 0.104, 0.098, 0.12, joint = "elbow_l" }, { -0.503, 0.106, 0.098, 0.12 },
        { -0.555, 0.122, 0.12, joint = "forearm_l" }, { -0.61, 0.132, 0.13 }, { -0.70, 0.115 },
    }
    local bracer = stack { sides = 8, material = metal, color = iron * 1.3, smooth = 38, caps = "none",
        joint = "forearm_l",
        { -0.66, 0.11 }, { -0.655, 0.146 }, { -0.70, 0.142, material = matte, color = leather },
        { -0.705, 0.13 }, { -0.85, 0.098 }, { -0.852, 0.11, material = metal, color = iron * 1.3 },
        { -0.895, 0.104 }, { -0.895, 0.08, material = matte, color = hide },
        { -0.96, 0.066, joint = { forearm_l = 1, hand_l = 1 } } }
    local spikes = shapes.times(3, function(i)
        local out = shapes.around(i * 45, 0, 1, 1)
        return spike(out * 0.105 + { 0, -0.775, 0 }, out * 0.19 + { 0, -0.775, 0 }, 0.032, look.steel * 0.7,
            metal)
    end):bind "forearm_l"
    return merge { merge { flesh, bracer, spikes }:on(rig, "upper_arm_l"),
        body.fist { color = hide, material = matte, thin = 1.12 }:scale(1.95, 1.8, 2.0):on(rig, "hand_l") }
            :mirror()
end

local function pauldron()
    local dome = stack { sides = 8, material = metal, color = iron, smooth = 30, caps = "last",
        joint = "shoulder_l",
        { 0.22, 0 }, { 0.18, 0.14 }, { 0.08, 0.225 }, { -0.04, 0.245, color = look.brass * 0.6 },
        { -0.085, 0.265, color = look.shadow },
    }:warp(function(p) return p + vec(0.02, math.max(-p.x, 0) * math.max(0.1 - p.y, 0) * 2.5, 0) end)
    local lame = stack { sides = 5, arc = { -20, 200 }, material = metal, color = iron * 0.8, smooth = 30,
        joint = { shoulder_l = 1, upper_arm_l = 2 },
        { -0.04, 0.19 }, { -0.20, 0.215 }, { -0.20, 0.12 } }
    local spikes = shapes.times(3, function(i)
        local out = vec(0.75, 0.66, (i - 2) * 0.62):unit()
        return spike(out * 0.21, out * (i == 2 and 0.47 or 0.39), 0.05, look.bone, matte, 5)
    end):bind "shoulder_l"
    local band = stack { sides = 8, material = dye, smooth = 55, caps = "none", joint = "upper_arm_l",
        { -0.15, 0.13 }, { -0.165, 0.152, 0.162 }, { -0.235, 0.145, 0.168 }, { -0.25, 0.12 } }
    return { merge { dome, lame, spikes }:on(rig, "upper_arm_l"), band:on(rig, "upper_arm_l"):reflect() }
end

local function leg()
    local limb = stack { sides = 8, material = matte, color = look.wool, smooth = 58, caps = "none",
        { 1.2, 0.1, x = -0.04 }, { 1.11, 0.15, 0.15, 0.205, x = -0.02 }, { 1.02, 0.168, 0.182 },
        { 0.80, 0.162, 0.172 }, { 0.68, 0.142, 0.148 }, { 0.61, 0.124, 0.138, 0.112 },
        { 0.54, 0.12, 0.12, 0.128 }, { 0.50, 0.12, 0.12, 0.135, color = leather },
        { 0.36, 0.13, 0.12, 0.145, color = leather * 0.5 }, { 0.31, 0.122, 0.115, 0.135, color = leather },
        { 0.23, 0.104, 0.104, 0.11 }, { 0.12, 0.108, 0.12, 0.115 } }
    local ruff = stack { sides = 12, material = matte, color = fur * 2.2, smooth = 0, caps = "none",
        { 0.54, 0.11 }, { 0.51, 0.155, 0.15, 0.168 }, { 0.41, 0.168, 0.16, 0.185, color = fur * 0.4 },
        { 0.44, 0.11 },
    }:warp(function(p)
        local ragged = 0.035 * math.cos(math.atan(p.x / 0.168, p.z / 0.172) * 6)
        return p + vec(0, p.y < 0.42 and ragged or 0, 0)
    end)
    local knee = lathe { sides = 6, material = metal, color = iron, smooth = 30, caps = "none",
        { 0.118, 0.06 }, { 0.095, 0.15 }, { 0.03, 0.175 }, { 0, 0.24 } }:turn(90, 0, 0):move(0, 0.62, 0)
            :bind "knee_l"
    local boot = body.shoe { color = leather, material = matte,
        { -0.135, 0.07, 0.12 }, { -0.08, 0.108, 0.18 }, { 0.07, 0.115, 0.19 }, { 0.16, 0.122, 0.135 },
        { 0.16, 0.13, 0.148, color = iron * 1.2 }, { 0.26, 0.12, 0.12 }, { 0.33, 0.07, 0.065 } }
            :bind(weights.foot)
    local kilt = body.skirt { material = dye, folds = 0.2, rags = 0.05, columns = 8,
        { 1.17, 0.335, 0.29, 0.235, 0 }, { 1.09, 0.368, 0.275, 0.262, 1 }, { 0.98, 0.385, 0.265, 0.275, 3 },
        { 0.78, 0.39, 0.25, 0.28, 7 } }
    return merge { merge { merge { limb, ruff }:bind(weights.leg), knee, boot }:move(0.18, 0, 0),
        kilt:bind(weights.skirt) }:mirror()
end

model { name = "brute", skeleton = rig, clips = use "clips/brute" (rig),
    mesh = body.finish({ helm(), torso(), arm(), pauldron(), leg() }, 2.5) }
