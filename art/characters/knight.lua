-- The knight: plate over mail, a plumed helm, and a cape that bears the shield's chevron.
local look, shapes, body = use "figure/look", use "figure/shapes", use "figure/body"
local rig = (use "skeletons/figures").knight
local stack, strand, sheet, spike = shapes.stack, shapes.strand, shapes.sheet, shapes.spike
local steel, brass, metal, matte = look.steel, look.brass, look.metal, look.matte
local weights, dye = body.weights(rig), look.dye(look.blue)

local keeled = shapes.symmetric { { 0, 1.08 }, { 0.52, 0.84 }, { 0.9, 0.45 }, { 1, 0 }, { 0.88, -0.52 },
    { 0.5, -0.9 }, { 0, -1 } }

local function helm()
    local skull = stack { shape = keeled, material = metal, color = steel, smooth = 50,
        { 0.0, 0.098, 0.09, 0.108 }, { 0.06, 0.104, 0.10, 0.120 }, { 0.110, 0.104, 0.108, 0.122 },
        { 0.165, 0.088, 0.092, 0.104 }, { 0.203, 0.050, 0.052, 0.060 }, { 0.218, 0 },
    }:paint(function(_, normal, centre)
        if centre.y < 0.1 and normal.z > 0.3 then return look.shadow end
    end)
    local nape = stack { sides = 8, arc = { 62, 298 }, material = metal, color = brass, smooth = 42,
        { 0.118, 0.09, 0.10 }, { 0.112, 0.111, 0.129 }, { 0.088, 0.112, 0.130 },
        { 0.088, 0.104, 0.121, color = steel * 0.8 }, { 0.022, 0.110, 0.130 },
        { 0.024, 0.101, 0.118, color = steel * 0.65 }, { -0.03, 0.116, 0.116, 0.146, color = brass },
        { -0.044, 0.121, 0.12, 0.156 } }
    local comb = strand { sides = 4, material = metal, color = brass, smooth = 50, caps = "none",
        { 0, 0.115, 0.128, 0.011, 0.01 }, { 0, 0.168, 0.102, 0.010, 0.014 },
        { 0, 0.207, 0.055, 0.010, 0.018 }, { 0, 0.222, -0.005, 0.010, 0.02 },
        { 0, 0.204, -0.062, 0.010, 0.016 }, { 0, 0.165, -0.105, 0.010, 0.013 },
        { 0, 0.105, -0.124, 0.011, 0.008 } }
    local prow = { { -1, -0.1 }, { -0.93, 0.42 }, { -0.56, 0.8 }, { 0, 1.12 }, { 0.56, 0.8 }, { 0.93, 0.42 },
        { 1, -0.1 } }
    local visor = stack { shape = prow, open = true, material = metal, color = steel * 1.1, smooth = 38,
        { -0.060, 0.088, 0.108 }, { -0.005, 0.108, 0.134 }, { 0.058, 0.114, 0.146 }, { 0.078, 0.110, 0.128 },
        { 0.078, 0.09, 0.09 },
    }
    local brow = stack { shape = prow, open = true, material = metal, color = brass, smooth = 38,
        { 0.100, 0.09, 0.09 }, { 0.100, 0.113, 0.132 }, { 0.122, 0.111, 0.126, color = steel },
        { 0.160, 0.088, 0.088 },
    }:warp(function(p) return p - vec(0, math.max(p.z - 0.06, 0) * 0.08, 0) end)
    local nasal = strand { sides = 4, material = metal, color = brass, smooth = 0, front = { 0, 0, 1 },
        { 0, -0.064, 0.121, 0.008, 0.006 }, { 0, -0.005, 0.150, 0.010, 0.006 },
        { 0, 0.058, 0.163, 0.012, 0.006 }, { 0, 0.080, 0.146, 0.010, 0.006 },
        { 0, 0.116, 0.141, 0.012, 0.006 },
    }
    local breaths = shapes.times(3, function(i)
        local x, z = 0.010 + i * 0.014, 0.1545 - i * 0.0102
        return polygons { color = look.shadow, material = matte,
            { { x, 0.002, z - 0.008 }, { x + 0.007, 0.002, z - 0.013 }, { x + 0.007, 0.044, z - 0.004 },
                { x, 0.044, z + 0.001 } } }
    end)
    local pivot = shapes.stud(0.024, brass, metal, 6):turn(0, 90, 0):move(0.111, 0.088, -0.004)
    -- Horsehair: one full sweep, which frays into locks.
    local hair = strand { sides = 6, material = dye, smooth = 50, front = { 0, 0, 1 }, caps = "none",
        { 0, 0.20, 0.02, 0.012, 0.04 }, { 0, 0.268, -0.005, 0.038, 0.062, 0.04 },
        { 0, 0.285, -0.09, 0.058, 0.058, 0.045 }, { 0, 0.235, -0.175, 0.064, 0.055, 0.04 },
        { 0, 0.14, -0.215, 0.048, 0.04, 0.03 }, { 0, 0.05, -0.225, 0.022, 0.022 }, { 0, -0.035, -0.26, 0 } }
    local locks = merge {
        spike({ 0.036, 0.215, -0.175 }, { 0.085, 0.06, -0.215 }, 0.03, look.white * 0.8, dye),
        spike({ 0.012, 0.30, -0.10 }, { 0.025, 0.262, -0.265 }, 0.03, look.white, dye),
        spike({ 0.015, 0.24, -0.19 }, { 0.035, 0.125, -0.295 }, 0.03, look.white * 0.9, dye),
    }
    local plume = body.dim(merge { hair, locks:mirror() }, 0.6, 0, 0.3)
    return merge { skull, nape, comb, visor, brow, nasal, breaths:mirror(), pivot:mirror(),
        plume:bind(weights.plume) }:on(rig, "head")
end

local function torso()
    local cuirass = stack { shape = keeled, material = metal, color = steel, smooth = 33, caps = "none",
        { 1.04, 0.150, 0.112, 0.105, color = steel * 0.5 },
        { 1.115, 0.146, 0.110, 0.102 },
        { 1.110, 0.154, 0.120, 0.108, color = steel * 0.7 },
        { 1.185, 0.160, 0.126, 0.110 },
        { 1.178, 0.169, 0.138, 0.116, color = brass },
        { 1.196, 0.172, 0.143, 0.118, color = steel },
        { 1.31, 0.198, 0.172, 0.130 },
        { 1.39, 0.196, 0.150, 0.130 },
        { 1.47, 0.160, 0.105, 0.110 },
        { 1.505, 0.08, 0.07, 0.07 },
    }:warp(function(p) -- the plates' lower edges rise to a point at the breastbone
        local rise = math.max(p.z, 0) * math.max(0, 1 - math.abs(p.x) / 0.16) * 0.4
        return p + vec(0, (p.y > 1.1 and p.y < 1.21) and rise or 0, 0)
    end)
    local belt = body.belt(1.031, 0.053, 0.171, 0.135, 0.126, look.leather)
    local seat = stack { sides = 8, material = matte, color = look.wool, smooth = 70, caps = "first",
        { 0.84, 0.06, 0.06 }, { 0.91, 0.15, 0.10 }, { 1.02, 0.15, 0.105 } }
    local gear = { body.buckle(0.033, brass):move(0, 1.031, 0.139),
        body.pouch(look.tan * 0.8):turn(-8, -42, 0):move(-0.128, 1.02, 0.118) }
    local neck = stack { sides = 8, material = metal, color = look.mail, smooth = 70, caps = "none",
        { 1.49, 0.07 }, { 1.54, 0.066 }, { 1.62, 0.066 } }
    local apron = body.apron(rig, { material = dye,
        { -0.01, 0.062 }, { 0.15, 0.074, -0.05, material = matte, color = look.linen },
        { 0.20, 0.078, -0.05, material = dye, color = look.white * 0.85 },
        { 0.33, 0.084, 0.06, material = matte, color = brass },
        { 0.36, 0.086, 0.062 } })
    return { apron, merge { cuirass, belt, seat }:bind(weights.torso), merge(gear):bind "pelvis",
        neck:bind(weights.neck) }
end

local function cape()
    -- Rows: y, half width, depth of the back, how far the edges curl forward, fold, dip of the middle.
    local cloth = sheet { columns = 8, material = dye, smooth = 28,
        place = function(u, row, column)
            local y, width, depth, curl, fold, dip = table.unpack(row)
            local ridge = column % 2 == 0 and fold or -fold
            return { u * width, y + dip * (math.abs(u) - 0.5), -depth + curl * u * u - ridge }
        end,
        { 1.515, 0.115, 0.095, 0.06, 0, 0 },
        { 1.45, 0.170, 0.150, 0.05, 0.002, 0 },
        { 1.34, 0.200, 0.170, 0.055, 0.006, -0.09 },
        { 1.26, 0.214, 0.176, 0.06, 0.007, -0.14, material = matte, color = look.linen },
        { 1.18, 0.228, 0.196, 0.055, 0.009, -0.15, material = dye, color = look.white },
        { 1.04, 0.250, 0.232, 0.05, 0.013, -0.04 },
        { 0.90, 0.272, 0.272, 0.05, 0.017, 0.07 },
        { 0.79, 0.286, 0.298, 0.055, 0.020, 0.13, material = matte, color = brass },
        { 0.76, 0.290, 0.306, 0.057, 0.021, 0.135 },
    }
    local hanging = body.lined(body.dim(cloth, 0.62, 0.7, 1.3)):bind(weights.cape)
    local cowl = stack { sides = 10, material = dye, smooth = 60, caps = "none", color = look.white * 0.8,
        { 1.43, 0.125, 0.125, 0.135 }, { 1.472, 0.150, 0.146, 0.172, color = look.white },
        { 1.515, 0.122, 0.122, 0.140, color = look.white * 0.85 }, { 1.535, 0.118, 0.120, 0.132 },
        { 1.548, 0.075, 0.075 },
    }:warp(function(p) return p - vec(0, math.max(p.z, 0) * 0.3, 0) end)
    local clasp = shapes.stud(0.028, brass, metal, 6):turn(-25, 30, 0):move(0.085, 1.455, 0.118)
    return { hanging, merge { cowl, clasp:mirror() }:bind "chest" }
end

local function arm()
    local sleeve = stack { sides = 8, material = metal, color = look.mail, smooth = 70, caps = "none",
        { 0.05, 0.03 }, { 0, 0.068 }, { -0.105, 0.063 }, { -0.216, 0.055 }, { -0.30, 0.050 },
        { -0.345, 0.050 }, { -0.345, 0.059, color = steel * 0.65 }, { -0.39, 0.060 }, { -0.52, 0.042 },
    }:bind(weights.arm)
    local couter = merge {
        lathe { sides = 6, material = metal, color = steel, smooth = 30, caps = "none",
            { 0.062, 0.012 }, { 0.048, 0.055 }, { 0, 0.088 } }:turn(-90, 0, 0),
        shapes.stud(0.042, steel, metal, 6):turn(0, 90, 0):move(0.052, 0, -0.005),
    }:move(0, -0.30, 0):bind "elbow_l"
    local function lame(top, radius, joint)
        return stack { sides = 6, arc = { -20, 200 }, material = metal, color = steel * 0.85, smooth = 50,
            joint = joint,
            { top, radius - 0.016 }, { top - 0.062, radius }, { top - 0.062, 0.05 } }
    end
    local pauldron = stack { sides = 10, material = metal, color = steel, smooth = 48, caps = "last",
        joint = "shoulder_l",
        { 0.098, 0, x = 0.012 }, { 0.082, 0.060, 0.066, x = 0.014 }, { 0.036, 0.100, 0.104, x = 0.016 },
        { -0.036, 0.108, 0.114, x = 0.016, color = brass },
        { -0.056, 0.116, 0.122, x = 0.016, color = look.iron },
    }:warp(function(p) return p + vec(0, math.max(0.02 - p.x, 0) * math.max(0.05 - p.y, 0) * 5, 0) end)
    local guard = extrude { depth = 0.012, bevel = 0.006, material = metal, color = brass, smooth = 0,
        { -0.098, -0.03 }, { -0.075, 0.045 }, { 0, 0.072 }, { 0.075, 0.045 }, { 0.098, -0.03 } }
        :turn(0, 90, 0):turn(0, 0, -22):move(-0.012, 0.052, 0):bind "shoulder_l"
    local cuff = stack { sides = 8, material = metal, color = look.iron, smooth = 50, caps = "none",
        joint = "forearm_l",
        { -0.475, 0.045 }, { -0.465, 0.066, color = brass }, { -0.482, 0.061, color = steel },
        { -0.555, 0.040 },
        { -0.58, 0.036, joint = { forearm_l = 1, hand_l = 1 } } }
    local fist = body.fist { color = steel, fingers = look.iron * 1.3, material = metal }
    return merge {
        merge { sleeve, couter, pauldron, guard, cuff,
            lame(-0.04, 0.108, { shoulder_l = 1, upper_arm_l = 1 }),
            lame(-0.09, 0.092, "upper_arm_l") }:on(rig, "upper_arm_l"),
        fist:on(rig, "hand_l"),
    }:mirror()
end

local function leg()
    local shin = shapes.symmetric { { 0, 1.15 }, { 0.72, 0.62 }, { 1, -0.05 }, { 0.7, -0.75 }, { 0, -1 } }
    local limb = stack { shape = shin, material = metal, color = look.mail, smooth = 58, caps = "none",
        { 1.0, 0.06, x = -0.02 }, { 0.94, 0.080, 0.085, 0.10, x = -0.01 },
        { 0.81, 0.092, 0.090, 0.096, color = steel * 0.7 }, { 0.585, 0.078, 0.076 },
        { 0.59, 0.068, 0.066, color = look.mail }, { 0.51, 0.062, 0.060 }, { 0.43, 0.060, 0.056, 0.064 },
        { 0.44, 0.072, 0.066, 0.080, color = brass }, { 0.42, 0.073, 0.065, 0.083, color = steel },
        { 0.34, 0.076, 0.063, 0.092 }, { 0.175, 0.050, 0.049, 0.056, color = steel * 0.6 },
        { 0.108, 0.068, 0.078, 0.074 }, { 0.11, 0.04 },
    }:bind(weights.leg)
    local garter = stack { shape = shin, material = matte, color = look.leather, smooth = 58, caps = "none",
        { 0.285, 0.071, 0.04, 0.086 }, { 0.255, 0.067, 0.04, 0.079 } }:bind "shin_l"
    local poleyn = merge {
        lathe { sides = 6, material = metal, color = steel * 1.1, smooth = 30, caps = "none",
            { 0.082, 0.018 }, { 0.062, 0.078 }, { 0, 0.112 } }:turn(90, 0, 0):scale(1, 1.15, 1),
        shapes.stud(0.052, steel, metal, 5):turn(0, 0, 180):turn(0, 90, 0):move(0.066, 0, 0.004),
    }:move(0, 0.51, 0):bind "knee_l"
    local sabaton = body.shoe { color = steel * 0.85, material = metal,
        { -0.078, 0.036, 0.075, color = steel * 0.35 }, { -0.045, 0.054, 0.12 },
        { 0.035, 0.059, 0.13, color = steel * 0.75 }, { 0.11, 0.066, 0.094 },
        { 0.118, 0.059, 0.078, color = steel }, { 0.175, 0.058, 0.064 }, { 0.24, 0.012, 0.026 },
    }:bind(weights.foot)
    local surcoat = body.skirt { material = dye, folds = 0.16,
        { 1.02, 0.165, 0.126, 0.120, 0 }, { 0.94, 0.198, 0.130, 0.146, 2 }, { 0.83, 0.218, 0.134, 0.158, 4 },
        { 0.69, 0.232, 0.138, 0.166, 6, material = matte, color = brass }, { 0.66, 0.235, 0.139, 0.168, 6 } }
    local function tasset(top, flare, shade, trim)
        return stack { sides = 4, arc = { 48, 132 }, material = metal, color = steel * shade, smooth = 40,
            { top, flare - 0.04, 0.14 }, { top - 0.075, flare, 0.19, color = trim },
            { top - 0.09, flare + 0.004, 0.194 }, { top - 0.085, flare - 0.04, 0.14 } }
    end
    local tassets = { tasset(1.015, 0.224, 0.9):bind { pelvis = 1, hip_l = 1 },
        tasset(0.95, 0.252, 0.75, brass):bind "hip_l" }
    return merge { merge { limb, garter, poleyn, sabaton }:move(0.10, 0, 0), surcoat:bind(weights.skirt),
        tassets }:mirror()
end

model { name = "knight", skeleton = rig, clips = use "clips/knight" (rig),
    mesh = body.finish({ helm(), torso(), cape(), arm(), leg() }, 1.8) }
