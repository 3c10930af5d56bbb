-- The wolf: dark along the back and pale beneath, with a heavy ruff and a war collar.
local look, shapes, body = use "figure/look", use "figure/shapes", use "figure/body"
local rig = (use "skeletons/figures").wolf
local strand, spike, matte = shapes.strand, shapes.spike, look.matte
local dark, grey, pale, gums = rgb "#41434c", rgb "#82838a", rgb "#d6d0c2", rgb "#6e2a2e"
local dye, glow = look.dye(look.red), look.glow "#ffc23a"

-- Countershading: `height` is -1 at the belly and 1 along the spine.
local function shade(height)
    return height > 0 and grey:mix(dark, math.smoothstep(height * 1.1))
        or grey:mix(pale, math.smoothstep(-height * 1.3 - 0.25))
end

local function coat(mesh)
    return mesh:material(matte):paint(function(p)
        local middle = 0.66 + math.max(p.z - 0.3, 0) * 0.5
        return shade((p.y - middle) / 0.17)
    end)
end

local function along_back(p)
    return body.fade(p.z, { { -0.32, "pelvis" }, { -0.08, "spine" }, { 0.18, "chest" }, { 0.30, "chest" },
        { 0.46, "neck" }, { 0.62, "head" } })
end

local barrel = shapes.symmetric { { 0, 1 }, { 0.6, 0.82 }, { 1, 0.25 }, { 0.92, -0.35 }, { 0.5, -0.85 },
    { 0, -1 } }

local function trunk()
    local hide = strand { shape = barrel, axis = { 0, 0, 1 }, smooth = 48,
        { 0, 0.68, -0.53, 0.05, 0.06 }, { 0, 0.67, -0.46, 0.115, 0.11, 0.12 },
        { 0, 0.68, -0.33, 0.13, 0.12, 0.125 }, { 0, 0.69, -0.19, 0.125, 0.11, 0.14 },
        { 0, 0.68, -0.05, 0.15, 0.125, 0.195 }, { 0, 0.67, 0.10, 0.175, 0.15, 0.235 },
        { 0, 0.67, 0.25, 0.165, 0.18, 0.245 }, { 0, 0.70, 0.39, 0.145, 0.16, 0.21 },
        { 0, 0.77, 0.51, 0.115, 0.125, 0.15 }, { 0, 0.82, 0.62, 0.085, 0.08, 0.09 } }
    -- The ruff is three collars of fur, each ending in points that sweep back.
    local rows = { { 0.80, 0.60, 0.135, 0.125, 0.155 }, { 0.735, 0.42, 0.21, 0.2, 0.245 },
        { 0.70, 0.28, 0.225, 0.215, 0.25 } }
    local ruff = shapes.times(#rows, function(i)
        local y, z, width, above, below = table.unpack(rows[i])
        return shapes.sheet { columns = 16, smooth = 25,
            place = function(u, row, column)
                local swell, back, points = table.unpack(row)
                local long = (column + i) % 2 == 1
                local p = shapes.around(u * 180, 0, width, above, below)
                    * (swell + (long and points or -points * 0.7))
                return vec(p.x, y + p.z - back * 0.2,
                    z - back - (long and points or -points * 0.3) - p.z * 0.22)
            end,
            { 0.6, -0.07, 0 }, { 0.93, 0.02, 0.015 }, { 1.0, 0.10, 0.09 }, { 0.6, 0.06, 0 } }
    end)
    local brush = strand { sides = 7, smooth = 40, front = { 0, 1, 0 },
        { 0, 0.745, -0.45, 0.045 }, { 0, 0.71, -0.56, 0.055 }, { 0, 0.63, -0.67, 0.082, 0.088 },
        { 0, 0.52, -0.775, 0.09, 0.098 }, { 0, 0.42, -0.855, 0.06 }, { 0, 0.34, -0.96, 0 } }
    local tufts = merge { spike({ 0, 0.62, -0.62 }, { 0, 0.46, -0.65 }, 0.05),
        spike({ 0, 0.52, -0.73 }, { 0, 0.35, -0.77 }, 0.05),
        spike({ 0, 0.58, -0.77 }, { 0, 0.50, -0.93 }, 0.05),
        spike({ 0.04, 0.53, -0.77 }, { 0.085, 0.39, -0.88 }, 0.045):mirror() }
    local tail = merge { brush, tufts }:material(matte):paint(function(p)
        return shade((p.y - 0.63 - (p.z + 0.67) * 0.95) / 0.15 + 0.3)
            :mix(dark * 0.5, math.smoothstep((-p.z - 0.8) / 0.12))
    end):bind(function(p)
        return body.fade(-p.z, { { 0.47, "pelvis" }, { 0.56, "tail_1" }, { 0.70, "tail_2" },
            { 0.83, "tail_3" } })
    end)
    local bib = merge { spike({ 0, 0.56, 0.40 }, { 0, 0.36, 0.36 }, 0.08),
        spike({ 0, 0.50, 0.12 }, { 0, 0.39, -0.04 }, 0.07),
        spike({ 0, 0.55, -0.02 }, { 0, 0.45, -0.18 }, 0.06),
        spike({ 0, 0.78, 0.12 }, { 0, 0.87, -0.06 }, 0.06) }
    local collar = merge {
        shapes.stack { sides = 10, material = dye, smooth = 45, caps = "none", { -0.04, 0.13, 0.15 },
            { -0.035, 0.172, 0.196 }, { 0.035, 0.16, 0.184 }, { 0.04, 0.11, 0.13 } },
        shapes.times(10, function(i)
            local out = shapes.around(i * 36, 0, 0.16, 0.184)
            return spike(out, out * 1.38, 0.02, look.steel, look.metal)
        end),
    }:turn(70, 0, 0):move(0, 0.745, 0.485)
    return { merge { coat(merge { hide, ruff, bib }), collar }:bind(along_back), tail }
end

local function head()
    local wedge = shapes.symmetric { { 0, 1 }, { 0.62, 0.9 }, { 1, 0.15 }, { 0.85, -0.7 }, { 0.45, -1 },
        { 0, -1 } }
    local skull = strand { shape = wedge, axis = { 0, 0, 1 }, smooth = 35,
        { 0, 0.01, -0.04, 0.075, 0.07 }, { 0, 0.01, 0.04, 0.115, 0.092, 0.095 },
        { 0, 0.012, 0.115, 0.096, 0.082, 0.07 }, { 0, 0.0, 0.165, 0.058, 0.048, 0.046 },
        { 0, -0.008, 0.27, 0.043, 0.036, 0.036 }, { 0, -0.01, 0.30, 0.03, 0.028, 0.026 } }
    skull = skull:material(matte):paint(function(p, normal, centre)
        if normal.y < -0.9 and centre.z > 0.1 then return gums end
        return centre.y < -0.005 and pale or shade(p.y / 0.1 + math.max(p.z - 0.12, 0) * 2)
    end)
    local nose = strand { shape = wedge, axis = { 0, 0, 1 }, material = matte, color = look.shadow * 2,
        smooth = 50,
        { 0, 0.008, 0.278, 0.028, 0.022 }, { 0, 0.006, 0.312, 0.026, 0.02 },
        { 0, 0.006, 0.322, 0.014, 0.01 } }
    local tip, front, outer, back = { 0.096, 0.185, 0.01 }, { 0.028, 0.09, 0.06 }, { 0.112, 0.05, 0.03 },
        { 0.06, 0.07, -0.035 }
    local hollow = { 0.07, 0.09, 0.02 }
    local ear = polygons { material = matte, color = dark, smooth = 0, { outer, back, tip },
        { back, front, tip }, { front, hollow, tip, color = pale * 0.6 },
        { hollow, outer, tip, color = dark * 0.4 }, { front, outer, hollow, color = grey } }
    local socket = polygons { material = matte, color = look.shadow,
        { { 0.036, 0.040, 0.170 }, { 0.066, 0.020, 0.158 }, { 0.088, 0.048, 0.122 },
            { 0.066, 0.068, 0.136 } } }
    local eye = shapes.stud(0.011, look.white, glow):scale(1.9, 0.9, 1):turn(-22, 42, 22)
        :move(0.064, 0.043, 0.148)
    local brow = spike({ 0.04, 0.054, 0.158 }, { 0.108, 0.086, 0.085 }, 0.02, dark, matte)
    local cheek = merge {
        spike({ 0.07, -0.01, 0.07 }, { 0.17, -0.04, -0.04 }, 0.06, grey:mix(pale, 0.5), matte),
        spike({ 0.05, -0.05, 0.06 }, { 0.12, -0.125, -0.03 }, 0.05, pale, matte) }
    local function teeth(y, length, reach)
        return shapes.times(4, function(i)
            local x, z = 0.022 + i * 0.005, reach - i * 0.024
            return spike({ x, y, z }, { x, y + length * (i == 1 and 1 or 0.5), z }, 0.008, look.linen, matte)
        end)
    end
    local jaw = strand { shape = wedge, axis = { 0, 0, 1 }, material = matte, color = pale, smooth = 40,
        { 0, -0.06, 0.04, 0.07, 0.015, 0.045 }, { 0, -0.06, 0.16, 0.048, 0.01, 0.038 },
        { 0, -0.058, 0.275, 0.03, 0.008, 0.024 },
    }:paint(function(_, normal) return normal.y > 0.8 and gums or nil end)
    return merge { skull, nose, merge { ear, socket, eye, brow, cheek, teeth(-0.036, -0.042, 0.29) }:mirror(),
        merge { jaw, teeth(-0.054, 0.028, 0.275):scale(0.8, 1, 1):mirror() }:bind "jaw" }
            :scale(1.2, 1.16, 1.04):on(rig, "head")
end

-- Rows of { x, y, z, width, front, back, joint } run down the leg, with x from the paw's own.
local function leg(paw, rows)
    rows.sides, rows.smooth, rows.material = 7, 60, matte
    local limb = strand(rows):paint(function(p)
        return shade(p.y > 0.5 and math.max(p.y - 0.66, 0) / 0.17 or (p.y - 0.5) / 0.6)
    end)
    local foot = shapes.times(3, function(i)
        local out, reach = i - 2, i == 2 and 0.012 or 0
        return merge {
            strand { sides = 5, material = matte, color = pale * 0.85, smooth = 80, front = { 0, 1, 0 },
                axis = { 0, 0, 1 },
                { out * 0.01, 0.04, -0.04, 0.018, 0.024 }, { out * 0.02, 0.04, 0, 0.026, 0.044, 0.048 },
                { out * 0.033, 0.026, 0.05 + reach, 0.022, 0.03 },
                { out * 0.035, 0.016, 0.072 + reach, 0.013 } },
            spike({ out * 0.035, 0.02, 0.064 + reach }, { out * 0.038, 0, 0.102 + reach }, 0.011, dark * 0.4,
                matte) }
    end)
    local at = rig:at(paw)
    return merge { limb, foot:move(0, 0, at.z):bind(paw) }:move(at.x, 0, 0):mirror()
end

local fore = leg("finger_l", {
    { -0.02, 0.78, 0.30, 0.028, 0.058, joint = { chest = 1, shoulder_l = 1 } },
    { 0, 0.64, 0.315, 0.08, 0.115, 0.125, joint = "shoulder_l" },
    { 0, 0.53, 0.283, 0.074, 0.092, joint = "upper_arm_l" },
    { 0, 0.46, 0.258, 0.064, 0.074, 0.076 },
    { 0, 0.424, 0.243, 0.059, 0.06, 0.08, joint = "elbow_l" },
    { 0, 0.396, 0.24, 0.056, 0.057, 0.078 },
    { 0, 0.36, 0.245, 0.052, 0.058, 0.062, joint = "forearm_l" },
    { 0, 0.30, 0.252, 0.046, 0.052 },
    { 0, 0.19, 0.265, 0.037, 0.04 },
    { 0, 0.14, 0.27, 0.042, 0.046, joint = { forearm_l = 1, hand_l = 1 } },
    { 0, 0.09, 0.283, 0.037, 0.039, joint = "hand_l" },
    { 0, 0.04, 0.298, 0.04, 0.043, joint = { hand_l = 1, finger_l = 2 } },
})

local hind = leg("toe_l", {
    { -0.03, 0.775, -0.39, 0.028, 0.068, joint = { pelvis = 1, hip_l = 1 } },
    { 0, 0.66, -0.39, 0.076, 0.13, 0.125, joint = "hip_l" },
    { 0, 0.55, -0.348, 0.078, 0.112, 0.105, joint = "thigh_l" },
    { 0, 0.475, -0.313, 0.069, 0.092, 0.078 },
    { 0, 0.42, -0.29, 0.06, 0.084, 0.05, joint = "knee_l" },
    { 0, 0.38, -0.326, 0.055, 0.068, 0.05, joint = "shin_l" },
    { 0, 0.325, -0.378, 0.048, 0.056, 0.05 },
    { 0, 0.265, -0.43, 0.036, 0.036, 0.04 },
    { 0, 0.22, -0.47, 0.04, 0.042, 0.054, joint = { shin_l = 1, foot_l = 1 } },
    { 0, 0.15, -0.463, 0.035, 0.038, joint = "foot_l" },
    { 0, 0.04, -0.452, 0.04, 0.043, joint = { foot_l = 1, toe_l = 2 } },
})

model { name = "wolf", skeleton = rig, mesh = body.finish({ trunk(), head(), fore, hind }, 0.85),
    clips = use "clips/wolf" (rig) }
