-- The archer: a feathered hood and a mantle over a leather jerkin, with a quiver behind the shoulder.
local look, shapes, body = use "figure/look", use "figure/shapes", use "figure/body"
local arms = use "figure/arms"
local rig = (use "skeletons/figures").archer
local stack, strand, around = shapes.stack, shapes.strand, shapes.around
local leather, tan, metal, matte = look.leather, look.tan, look.metal, look.matte
local cloth = rgb "#6b6558"
local weights, dye = body.weights(rig), look.dye(look.green)

-- A pheasant's barred tail feather, from the origin up +Y and curving back. Its end swings.
local function feather(length)
    local rows = { sides = 4, material = matte, smooth = 0, caps = "none", front = { 0, 0, 1 } }
    for i, width in ipairs { 0.005, 0.022, 0.034, 0.04, 0.04, 0.036, 0.027, 0 } do
        local t = (i - 1) / 7
        rows[i] = { 0, length * t, -length * t * t * 0.3, width * 0.3, width,
            color = i == 7 and look.linen or rgb(i % 2 == 1 and "#6e4526" or "#a8743a"),
            joint = body.fade(t, { { 0.1, "head" }, { 0.3, "plume" } }) }
    end
    return strand(rows)
end

local function head()
    local jaw = shapes.symmetric { { 0, 1.05 }, { 0.6, 0.85 }, { 1, 0.2 }, { 0.8, -0.7 }, { 0, -1 } }
    local face = stack { shape = jaw, material = matte, color = look.skin, smooth = 50, caps = "none",
        { 0.04, 0.074, 0.088 }, { 0.085, 0.076, 0.088, color = look.skin * 0.7 },
        { 0.108, 0.076, 0.086, color = look.skin * 0.5 }, { 0.12, 0.076, 0.094, color = leather * 0.5 },
        { 0.17, 0.06, 0.07 } }
    local mask = stack { shape = jaw, material = matte, color = look.wool * 1.3, smooth = 40, caps = "none",
        { -0.075, 0.05, 0.07, 0.05 }, { -0.02, 0.066, 0.088, 0.07 }, { 0.05, 0.081, 0.102, 0.08 },
        { 0.066, 0.08, 0.096, 0.08 }, { 0.066, 0.06, 0.06 },
    }:warp(function(p) return p + (p.x * p.x < 1e-6 and p.y > 0.03 and p.z > 0 and vec(0, 0.014, 0.012)
        or 0) end)
    local function on_face(x, y) return { x, y, 0.094 - x * 0.385 } end
    local eye = polygons { material = matte,
        { on_face(0.014, 0.090), on_face(0.032, 0.085), on_face(0.046, 0.094), on_face(0.038, 0.100),
            color = look.linen },
        { on_face(0.010, 0.096), on_face(0.046, 0.102), on_face(0.046, 0.112), on_face(0.010, 0.106),
            color = look.shadow } }
    local pupil = polygons { material = matte, color = look.shadow,
        { on_face(0.023, 0.087), on_face(0.034, 0.086), on_face(0.034, 0.100), on_face(0.023, 0.097) } }
            :move(0, 0, 0.001)
    -- The hood is lofted from its opening back to the tip of its tail.
    local outline = shapes.symmetric { { 0, 1.08 }, { 0.55, 0.8 }, { 0.95, 0.25 }, { 1, -0.35 },
        { 0.66, -0.85 }, { 0, -1.05 } }
    local hood = strand { shape = outline, material = dye, smooth = 30, caps = "none", front = { 0, 1, 0 },
        axis = { 0, 0, -1 },
        { 0, 0.05, 0.0, 0.08, 0.11, color = look.white * 0.08 },
        { 0, 0.05, 0.082, 0.090, 0.112, 0.115, axis = { 0, 0.2, -1 }, material = matte,
            color = look.linen * 0.8 },
        { 0, 0.05, 0.086, 0.104, 0.130, 0.128, axis = { 0, 0.24, -1 } },
        { 0, 0.052, 0.066, 0.110, 0.136, 0.134, axis = { 0, 0.22, -1 }, material = dye, color = look.white },
        { 0, 0.06, -0.005, 0.116, 0.146, 0.15 },
        { 0, 0.065, -0.075, 0.098, 0.135, 0.15, color = look.white * 0.85 },
        { 0, 0.085, -0.135, 0.056, 0.092, 0.105 }, { 0, 0.095, -0.195, 0.024, 0.04, axis = { 0, -0.5, -1 } },
        { 0, -0.01, -0.265, 0 },
    }:warp(function(p) -- a peak over the brow, and cheeks cut back so that the face shows in profile
        local near = math.smoothstep((p.z - 0.02) / 0.04)
        return p + vec(0, 0, near * (math.max(p.y - 0.13, 0) * 0.55 - math.max(math.abs(p.x) - 0.06,
            0) * 0.5))
    end)
    local badge = merge { feather(0.38):turn(-14, -45, 0):turn(0, 0, -10),
        feather(0.29):turn(-40, -45, 0):turn(0, 0, -16),
        shapes.stud(0.026, look.brass, metal, 6):turn(0, 90, 0) }:move(0.11, 0.115, -0.01)
    local stitches = shapes.times(5, function(i)
        return box { size = { 0.04, 0.01, 0.009 }, material = matte, color = look.linen * 0.8,
            at = { 0, 0.225 - i * 0.002, 0.075 - i * 0.03 } }
    end)
    return merge { face, mask, merge { eye, pupil }:mirror(), badge, stitches,
        hood:bind(function(p) return weights.plume(p + { 0, 0, 0.04 }) end) }:scale(1.06):on(rig, "head")
end

local function torso()
    local jerkin = stack { sides = 12, material = matte, color = tan, smooth = 50, caps = "first",
        { 0.85, 0.05, 0.05, color = cloth }, { 0.92, 0.135, 0.09 }, { 1.02, 0.138, 0.10, color = leather },
        { 1.10, 0.128, 0.098, 0.09 }, { 1.17, 0.138, 0.108, 0.096 },
        { 1.17, 0.134, 0.103, 0.092, color = tan }, { 1.29, 0.166, 0.130, 0.110 },
        { 1.39, 0.168, 0.112, 0.11 }, { 1.46, 0.11, 0.07 } }
    local laces = shapes.times(3, function(i)
        return box { size = { 0.06, 0.012, 0.012 }, material = metal, color = look.brass,
            at = { 0, 1.055 + i * 0.032, 0.096 + i * 0.003 } }
    end)
    local baldric = body.strap { over = jerkin, centre = { 0, 1.29, 0 }, radius = 0.15, width = 0.04,
        slant = -50, color = leather * 0.7 }
    local mantle = shapes.sheet { columns = 16, material = dye, smooth = 26,
        place = function(u, row, column)
            local y, width, front, back, dip, dags = table.unpack(row)
            local p, point = around(180 - u * 180, y, width, front, back), 1 - column % 2
            local ridge = 1 + point * dip * 0.9
            return vec(p.x * ridge, y - dip * math.abs(p.z) / back - point * dags, p.z * ridge)
        end,
        { 1.56, 0.07, 0.07, 0.07, 0, 0 }, { 1.512, 0.145, 0.10, 0.11, 0.025, 0 },
        { 1.488, 0.218, 0.136, 0.134, 0.075, 0.005 },
        { 1.448, 0.254, 0.148, 0.142, 0.085, 0.04, material = matte, color = look.linen * 0.8 },
        { 1.434, 0.262, 0.150, 0.144, 0.087, 0.046 } }
    local wrap = stack { sides = 9, material = dye, color = look.white * 0.7, smooth = 35, caps = "none",
        { 1.485, 0.10, 0.095, 0.11 }, { 1.52, 0.124, 0.112, 0.134 }, { 1.56, 0.095, 0.06, 0.11 },
    }:warp(function(p) return p - vec(0, math.max(p.z, 0) * 0.2, 0) end)
    mantle = body.lined(body.dim(mantle, 0.65, 1.33, 1.49))
    mantle = merge { mantle, wrap }:bind(function(p)
        return body.mix({ chest = 1 }, { [p.x > 0 and "shoulder_l" or "shoulder_r"] = 1 },
            math.smoothstep((math.abs(p.x) - 0.1) / 0.14))
    end)
    local knife = merge {
        stack { sides = 4, material = matte, color = leather * 0.7, { 0, 0.012, 0.026 },
            { -0.16, 0.01, 0.02 }, { -0.22, 0 } },
        stack { sides = 4, material = metal, color = look.brass, { 0, 0.014, 0.04 }, { 0.014, 0.012, 0.04 },
            { 0.014, 0.012, color = look.bone }, { 0.10, 0.016 } } }:turn(28, 0, 6):move(0.165, 1.0, 0.02)
    local gear = { body.belt(1.015, 0.045, 0.152, 0.116, 0.114, leather * 0.7),
        body.buckle(0.026, look.brass):move(0, 1.015, 0.12),
        knife, body.pouch(tan):turn(-6, -62, 0):move(-0.152, 1.005, 0.066),
            body.pouch(tan):turn(-10, 150, 0):move(0.075, 1.005, -0.125) }
    local apron = body.apron(rig, { material = dye, color = look.white * 0.85, { 0, 0.055 },
        { 0.2, 0.062, 0.06, material = matte, color = tan }, { 0.222, 0.062, 0.062 } })
    return { apron, merge { jerkin, laces, baldric }:bind(weights.torso), mantle, merge(gear):bind "pelvis",
        shapes.stud(0.024, look.brass, metal, 6):turn(-35, 0, 0):move(0, 1.452, 0.12):bind "chest" }
end

local function quiver()
    local case = stack { sides = 7, material = matte, color = leather, smooth = 58,
        { -0.27, 0.03, color = look.brass }, { -0.24, 0.046, 0.04, color = leather * 1.2 },
        { -0.02, 0.054, 0.046, color = tan * 1.3 }, { 0.02, 0.055, 0.047, color = leather * 1.2 },
        { 0.19, 0.06, 0.05, color = tan * 1.3 }, { 0.24, 0.068, 0.058, color = look.shadow },
        { 0.22, 0.05, 0.04 } }
    local arrows = shapes.times(5, function(i)
        local shaft = stack { sides = 3, material = matte, color = look.wood * 1.6, smooth = 130,
            caps = "none", { 0.1, 0.007 }, { 0.42, 0.007 } }
        return merge { shaft, arms.fletching(0.31, 0.425) }:turn(i == 5 and 0 or 6.5, i * 90 + 20, 0)
            :move(0, i % 3 * 0.018, 0)
    end)
    return merge { case, arrows }:turn(-13, 0, 27):move(-0.035, 1.29, -0.178):bind "chest"
end

local function arm()
    local sleeve = stack { sides = 8, material = matte, color = look.linen * 0.72, smooth = 65, caps = "none",
        { 0.03, 0.02, color = leather }, { 0, 0.048 }, { -0.105, 0.057, color = look.linen * 0.72 },
        { -0.20, 0.064 }, { -0.255, 0.06 }, { -0.285, 0.057, 0.048, 0.066 }, { -0.315, 0.056, 0.047, 0.065 },
        { -0.345, 0.058 }, { -0.365, 0.058 }, { -0.385, 0.04 },
    }:bind(weights.arm)
    local bracer = stack { sides = 8, material = matte, color = leather * 0.6, smooth = 50, caps = "none",
        joint = "forearm_l",
        { -0.38, 0.04 }, { -0.37, 0.056 }, { -0.40, 0.053, color = tan },
        { -0.51, 0.040, color = leather * 0.6 }, { -0.54, 0.039 },
        { -0.58, 0.030, joint = { forearm_l = 1, hand_l = 1 } } }
    local function plate(top, radius, joint)
        return stack { sides = 5, arc = { -10, 190 }, material = matte, color = leather * 1.2, smooth = 50,
            joint = joint,
            { top, radius - 0.014 }, { top - 0.06, radius, color = tan * 1.2 },
            { top - 0.072, radius + 0.002 }, { top - 0.072, 0.045 } }
    end
    return merge {
        merge { sleeve, bracer, plate(-0.04, 0.078, { shoulder_l = 1, upper_arm_l = 3 }),
            plate(-0.09, 0.076, "upper_arm_l") }:on(rig, "upper_arm_l"),
        body.fist { color = leather, fingers = look.skin, material = matte, thin = 0.9 }:on(rig, "hand_l"),
    }:mirror()
end

local function leg()
    local limb = stack { sides = 8, material = matte, color = cloth, smooth = 58, caps = "none",
        { 1.0, 0.05, x = -0.02 }, { 0.94, 0.072, 0.07, 0.10, x = -0.01 }, { 0.86, 0.083, 0.088 },
        { 0.66, 0.078, 0.082 }, { 0.57, 0.07, 0.074 }, { 0.529, 0.066, 0.078, 0.058 },
        { 0.491, 0.064, 0.075, 0.056 }, { 0.448, 0.064, 0.068, 0.062, color = tan * 1.15 },
        { 0.45, 0.078, 0.084 }, { 0.365, 0.071, 0.074, 0.084 },
        { 0.365, 0.060, 0.058, 0.074, color = leather }, { 0.20, 0.047, 0.047, 0.054, color = leather * 0.5 },
        { 0.17, 0.046, 0.047, 0.052, color = leather }, { 0.09, 0.05, 0.06, 0.06 },
    }:bind(weights.leg)
        :warp(function(p) return p + vec(0, math.abs(p.y - 0.45) < 0.001 and p.z * 0.4 or 0, 0) end)
    local boot = body.shoe { color = leather, material = matte,
        { -0.072, 0.032, 0.07 }, { -0.04, 0.048, 0.11 }, { 0.04, 0.050, 0.112 }, { 0.10, 0.054, 0.074 },
        { 0.165, 0.048, 0.054 }, { 0.225, 0.012, 0.04 } }:bind(weights.foot)
    local tails = body.skirt { material = dye, folds = 0.1, color = look.white * 0.8,
        { 1.0, 0.146, 0.108, 0.108, 0 }, { 0.94, 0.176, 0.122, 0.13, 5 }, { 0.83, 0.195, 0.132, 0.142, 12 },
        { 0.78, 0.2, 0.135, 0.146, 15, material = matte, color = tan }, { 0.76, 0.202, 0.136, 0.148, 16 },
    }:warp(function(p) return p + vec(0, p.z * math.max(0.9 - p.y, 0) * 3, 0) end)
    return merge { merge { limb, boot }:move(0.09, 0, 0), tails:bind(weights.skirt) }:mirror()
end

model { name = "archer", skeleton = rig, clips = use "clips/archer" (rig),
    mesh = body.finish({ head(), torso(), quiver(), arm(), leg() }, 1.75) }
