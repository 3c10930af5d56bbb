-- The wolf: dark along the back and pale beneath, with a heavy ruff and a war collar.
local look, shapes, body = use "figure/look", use "figure/shapes", use "figure/body"
local rig = (use "skeletons/figures").wolf
local strand, spike, matte = shapes.strand, shapes.spike, look.matte
local dark, grey, pale, gums = rgb "#41434c", rgb "#82838a", rgb "#d6d0c2", rgb "#6e2a2e"
local dye, glow = look.dye(look.red), look.glow "#ffc23a"

-- Countershading, face by face.
local function coat(mesh)
    return mesh:material(matte):paint(function(_, normal)
        return normal.y > 0.2 and grey:mix(dark, math.smoothstep((normal.y - 0.2) / 0.6))
            or grey:mix(pale, math.smoothstep(-normal.y / 0.7))
    end)
end

local function along_back(p)
    return body.fade(p.z, { { -0.32, "pelvis" }, { -0.08, "spine" }, { 0.18, "chest" }, { 0.30, "chest" },
        { 0.46, "neck" }, { 0.62, "head" } })
end

local barrel = shapes.symmetric { { 0, 1 }, { 0.6, 0.82 }, { 1, 0.25 }, { 0.92, -0.35 }, { 0.5, -0.85 }, { 0, -1 } }

local function trunk()
    local hide = strand { shape = barrel, axis = { 0, 0, 1 }, smooth = 48,
        { 0, 0.68, -0.53, 0.05, 0.06 }, { 0, 0.67, -0.46, 0.115, 0.11, 0.12 }, { 0, 0.68, -0.33, 0.13, 0.12, 0.125 },
        { 0, 0.69, -0.19, 0.112, 0.105, 0.115 }, { 0, 0.68, -0.05, 0.135, 0.12, 0.17 }, { 0, 0.67, 0.10, 0.16, 0.15, 0.235 },
        { 0, 0.67, 0.25, 0.165, 0.18, 0.245 }, { 0, 0.70, 0.39, 0.145, 0.16, 0.21 }, { 0, 0.77, 0.51, 0.115, 0.125, 0.15 },
        { 0, 0.82, 0.62, 0.085, 0.08, 0.09 } }
    -- The ruff is three collars of fur, each ending in points that sweep back.
    local rows = { { 0.80, 0.60, 0.135, 0.125, 0.155 }, { 0.745, 0.44, 0.19, 0.19, 0.245 }, { 0.70, 0.30, 0.205, 0.21, 0.25 } }
    local ruff = shapes.times(#rows, function(i)
        local y, z, width, above, below = table.unpack(rows[i])
        return shapes.sheet { columns = 16, smooth = 25,
            place = function(u, row, column)
                local swell, back, points = table.unpack(row)
                local long = (column + i) % 2 == 1
                local p = shapes.around(u * 180, 0, width, above, below) * (swell + (long and points or -points * 0.7))
                return vec(p.x, y + p.z - back * 0.2, z - back - (long and points or -points * 0.3) - p.z * 0.22)
            end,
            { 0.6, -0.07, 0 }, { 0.93, 0.02, 0.015 }, { 1.0, 0.10, 0.09 }, { 0.6, 0.06, 0 } }
    end)
    local tail = strand { sides = 7, smooth = 45, front = { 0, 1, 0 },
        { 0, 0.745, -0.45, 0.04 }, { 0, 0.71, -0.56, 0.048 }, { 0, 0.64, -0.66, 0.072, 0.08 }, { 0, 0.60, -0.70, 0.062 },
        { 0, 0.52, -0.78, 0.078, 0.088 }, { 0, 0.48, -0.81, 0.06 }, { 0, 0.42, -0.86, 0.055 }, { 0, 0.33, -0.96, 0 } }
    tail = coat(tail):paint(function(_, _, centre) return centre.z < -0.85 and dark * 0.6 or nil end):bind(function(p)
        return body.fade(-p.z, { { 0.47, "pelvis" }, { 0.56, "tail_1" }, { 0.70, "tail_2" }, { 0.83, "tail_3" } })
    end)
    local collar = merge {
        shapes.stack { sides = 10, material = dye, smooth = 45, caps = "none", { -0.04, 0.13, 0.15 }, { -0.035, 0.172, 0.196 },
            { 0.035, 0.16, 0.184 }, { 0.04, 0.11, 0.13 } },
        shapes.times(10, function(i)
            local out = shapes.around(i * 36, 0, 0.16, 0.184)
            return spike(out, out * 1.38, 0.02, look.steel, look.metal)
        end),
    }:turn(70, 0, 0):move(0, 0.745, 0.475)
    return { merge { coat(merge { hide, ruff }), collar }:bind(along_back), tail }
end

local function head()
    local wedge = shapes.symmetric { { 0, 1 }, { 0.62, 0.9 }, { 1, 0.15 }, { 0.85, -0.7 }, { 0.45, -1 }, { 0, -1 } }
    local skull = strand { shape = wedge, axis = { 0, 0, 1 }, smooth = 35,
        { 0, 0.01, -0.04, 0.075, 0.07 }, { 0, 0.01, 0.04, 0.115, 0.092, 0.095 }, { 0, 0.012, 0.115, 0.096, 0.082, 0.07 },
        { 0, 0.0, 0.165, 0.058, 0.048, 0.046 }, { 0, -0.008, 0.27, 0.043, 0.036, 0.036 }, { 0, -0.01, 0.30, 0.03, 0.028, 0.026 } }
    skull = coat(skull):paint(function(_, normal, centre)
        if normal.y < -0.9 and centre.z > 0.1 then return gums end
        if centre.y < -0.005 then return pale end
    end)
    local nose = strand { shape = wedge, axis = { 0, 0, 1 }, material = matte, color = look.shadow * 2, smooth = 50,
        { 0, 0.008, 0.278, 0.028, 0.022 }, { 0, 0.006, 0.312, 0.026, 0.02 }, { 0, 0.006, 0.322, 0.014, 0.01 } }
    local tip, front, outer, back = { 0.098, 0.215, 0.005 }, { 0.028, 0.09, 0.06 }, { 0.112, 0.05, 0.03 }, { 0.06, 0.07, -0.035 }
    local hollow = { 0.07, 0.09, 0.02 }
    local ear = polygons { material = matte, color = dark, smooth = 0, { outer, back, tip }, { back, front, tip },
        { front, hollow, tip, color = pale * 0.6 }, { hollow, outer, tip, color = gums }, { front, outer, hollow, color = grey } }
    local socket = polygons { material = matte, color = look.shadow,
        { { 0.036, 0.040, 0.170 }, { 0.066, 0.020, 0.158 }, { 0.088, 0.048, 0.122 }, { 0.066, 0.068, 0.136 } } }
    local eye = shapes.stud(0.011, look.white, glow):scale(1.9, 0.9, 1):turn(-22, 42, 22):move(0.064, 0.043, 0.148)
    local cheek = coat(merge { spike({ 0.07, -0.02, 0.07 }, { 0.175, -0.06, -0.04 }, 0.055), spike({ 0.05, -0.05, 0.06 }, { 0.12, -0.135, -0.03 }, 0.05) })
        :paint(pale)
    local function teeth(y, length, reach)
        return shapes.times(4, function(i)
            local x, z = 0.022 + i * 0.005, reach - i * 0.024
            return spike({ x, y, z }, { x, y + length * (i == 1 and 1 or 0.5), z }, 0.008, look.linen, matte)
        end)
    end
    local jaw = strand { shape = wedge, axis = { 0, 0, 1 }, material = matte, color = pale, smooth = 40,
        { 0, -0.06, 0.04, 0.07, 0.015, 0.045 }, { 0, -0.06, 0.16, 0.046, 0.01, 0.028 }, { 0, -0.058, 0.275, 0.028, 0.008, 0.016 },
    }:paint(function(_, normal) return normal.y > 0.8 and gums or nil end)
    return merge { skull, nose, merge { ear, socket, eye, cheek, teeth(-0.036, -0.042, 0.29) }:mirror(),
        merge { jaw, teeth(-0.054, 0.028, 0.275):scale(0.8, 1, 1):mirror() }:bind "jaw" }:on(rig, "head")
end

-- `joints` are those of the leg from the top down, then the helpers at its first two bends.
local function leg(rows, trunk_joint, upper, lower, wrist, paw, top_helper, bend_helper)
    local function y(joint) return rig:at(joint).y end
    rows.sides, rows.smooth, rows.material, rows.color = 7, 60, matte, grey
    local limb = shapes.stack(rows):paint(function(p)
        return p.y > 0.5 and grey:mix(dark, math.smoothstep((p.y - 0.58) / 0.25)) or grey:mix(pale, math.smoothstep((0.42 - p.y) / 0.35))
    end):bind(function(p)
        return body.fade(p.y, { { y(paw) + 0.01, paw }, { y(paw) + 0.05, wrist }, { y(wrist) - 0.04, wrist }, { y(wrist) + 0.04, lower },
            { y(lower) - 0.08, lower }, { y(lower), bend_helper }, { y(lower) + 0.08, upper }, { y(upper) - 0.1, upper },
            { y(upper), top_helper }, { y(upper) + 0.12, trunk_joint } })
    end)
    local foot = body.shoe { color = pale, material = matte,
        { -0.045, 0.025, 0.04 }, { -0.015, 0.043, 0.07 }, { 0.04, 0.05, 0.056 }, { 0.072, 0.036, 0.03 } }
    local claws = shapes.times(3, function(i)
        return spike({ (i - 2) * 0.024, 0.016, 0.062 }, { (i - 2) * 0.03, 0, 0.1 }, 0.011, dark * 0.4, matte)
    end)
    local at = rig:at(paw)
    return merge { limb, merge { foot, claws }:move(0, 0, at.z):bind(paw) }:move(at.x, 0, 0):mirror()
end

local fore = leg({
    { 0.78, 0.02, 0.05, x = -0.02, z = 0.29 }, { 0.64, 0.072, 0.11, 0.12, z = 0.31 }, { 0.51, 0.064, 0.085, z = 0.275 },
    { 0.41, 0.048, 0.06, 0.072, z = 0.245 }, { 0.33, 0.04, 0.047, z = 0.25 }, { 0.18, 0.029, 0.032, z = 0.266 },
    { 0.14, 0.034, 0.038, z = 0.27 }, { 0.09, 0.029, 0.031, z = 0.283 }, { 0.04, 0.033, 0.036, z = 0.298 },
}, "chest", "upper_arm_l", "forearm_l", "hand_l", "finger_l", "shoulder_l", "elbow_l")

local hind = leg({
    { 0.775, 0.02, 0.06, x = -0.03, z = -0.38 }, { 0.66, 0.068, 0.125, 0.12, z = -0.385 }, { 0.53, 0.068, 0.115, 0.125, z = -0.345 },
    { 0.42, 0.05, 0.075, 0.10, z = -0.315 }, { 0.33, 0.038, 0.055, 0.06, z = -0.375 }, { 0.26, 0.028, 0.036, 0.045, z = -0.44 },
    { 0.22, 0.031, 0.036, 0.046, z = -0.47 }, { 0.16, 0.027, 0.03, z = -0.465 }, { 0.04, 0.032, 0.035, z = -0.452 },
}, "pelvis", "thigh_l", "shin_l", "foot_l", "toe_l", "hip_l", "knee_l")

model { name = "wolf", skeleton = rig, mesh = body.finish({ trunk(), head(), fore, hind }, 0.85) }
