-- The skeleton soldier: bare bones under a kettle hat, with what is left of his kit.
local look, shapes, body = use "figure/look", use "figure/shapes", use "figure/body"
local rig = (use "skeletons/figures").skeleton
local stack, strand = shapes.stack, shapes.strand
local bone, metal, matte = look.bone, look.metal, look.matte
local weights, dye, glow = body.weights(rig), look.dye(look.violet), look.glow "#59f0c8"

local function rusted(mesh)
    return mesh:paint(function(p)
        local patch = math.sin(p.x * 61 + p.z * 23) + math.sin(p.z * 53 - p.y * 41)
        return (look.iron * 2.2):mix(look.rust, math.smoothstep(patch * 0.5 + 0.25))
    end)
end

local function grimy(cloth, hem, clean) return body.dim(cloth, 0.35, hem, clean) end

local function skull()
    local cranium = stack { sides = 10, material = matte, color = bone, smooth = 55,
        { 0.012, 0.05, 0.04, 0.05 }, { 0.058, 0.082, 0.05, 0.090 }, { 0.13, 0.084, 0.06, 0.098 },
        { 0.18, 0.06, 0.05, 0.07 } }
    -- The left half of the face, with the socket and the nose sunk into it.
    local brow, brow_out, temple = { 0, 0.118, 0.106 }, { 0.066, 0.134, 0.090 }, { 0.084, 0.125, 0.03 }
    local bridge, inner, corner = { 0, 0.086, 0.108 }, { 0.013, 0.104, 0.103 }, { 0.072, 0.112, 0.082 }
    local top, under, tear = { 0.052, 0.121, 0.096 }, { 0.060, 0.068, 0.090 }, { 0.020, 0.074, 0.100 }
    local cheek, ear = { 0.080, 0.052, 0.074 }, { 0.080, 0.066, 0.0 }
    local nostril, spine_of_nose = { 0.017, 0.042, 0.103 }, { 0, 0.048, 0.107 }
    local hollow, gum, gum_out, gum_back = { 0.046, 0.040, 0.082 }, { 0, 0.020, 0.108 },
        { 0.032, 0.020, 0.094 }, { 0.046, 0.020, 0.04 }
    local pit, sinus = { 0.038, 0.094, 0.066 }, { 0, 0.06, 0.08 }
    local function dark(face) face.color = look.shadow; return face end
    local face = polygons { material = matte, color = bone, smooth = 32,
        { brow, brow_out, { 0.05, 0.175, 0.06 }, { 0, 0.175, 0.08 } },
        { brow_out, temple, { 0.05, 0.175, 0.06 } },
        { brow, inner, top, brow_out }, { top, corner, brow_out }, { brow, bridge, tear, inner },
        { corner, cheek, ear, temple }, { corner, temple, brow_out }, { corner, under, cheek },
        { bridge, nostril, tear }, { tear, nostril, hollow, under }, { under, hollow, cheek },
        { spine_of_nose, gum, gum_out, nostril }, { nostril, gum_out, hollow },
        { hollow, gum_out, gum_back, color = bone * 0.7 },
        { hollow, gum_back, ear, cheek, color = bone * 0.4 },
        dark { inner, tear, pit }, dark { tear, under, pit }, dark { under, corner, pit },
            dark { corner, top, pit },
        dark { top, inner, pit }, dark { bridge, sinus, nostril }, dark { nostril, sinus, spine_of_nose },
    }
    local eye = shapes.stud(0.013, look.white, glow, 6):move(0.039, 0.094, 0.083)
    local function teeth(y, length, depth)
        return shapes.times(3, function(i)
            return stack { sides = 4, twist = 45, material = matte, color = bone * 1.15, smooth = 0,
                caps = "last",
                { y, 0.0095, 0.008 }, { y + length, 0.008, 0.005 } }:move(0, 0, 0.036)
                    :turn(0, i * 25 - 12.5, 0):move(0, 0, depth)
        end)
    end
    local jaw = strand { sides = 4, material = matte, color = bone * 0.9, smooth = 50, front = { 1, 0, 0 },
        caps = "first",
        { 0.070, 0.060, 0.0, 0.012, 0.007 }, { 0.060, -0.008, 0.012, 0.020, 0.010 },
        { 0.034, -0.032, 0.082, 0.020, 0.011 },
        { 0, -0.036, 0.098, 0.022, 0.012, axis = { -1, 0, 0 } } }
    local throat = stack { sides = 6, material = matte, color = look.shadow, { -0.03, 0.03, 0.05, z = 0.03 },
        { 0.04, 0.04, 0.05, z = 0.03 } }
    local hat = rusted(stack { sides = 12, material = metal, smooth = 36,
        { 0.018, 0.085, 0.09 }, { -0.022, 0.168, 0.182 }, { -0.012, 0.172, 0.186 }, { 0.030, 0.104, 0.116 },
        { 0.056, 0.101, 0.113 }, { 0.058, 0.095, 0.107 }, { 0.105, 0.070, 0.080 }, { 0.142, 0 },
    }:jitter(0.004)):turn(-11, 0, 5):move(0, 0.142, 0.004)
    return merge { cranium, throat, hat,
        merge { face, eye, jaw, teeth(0.022, -0.02, 0.064), teeth(-0.022, 0.017, 0.060) }:mirror() }
        :scale(1.1):move(0, -0.015, 0):on(rig, "head")
end

local function ribcage()
    -- Rows: height at the spine, half width, depth of the front, how far short of the midline it ends.
    local rows = { { 1.435, 0.095, 0.075, 0.01 }, { 1.385, 0.135, 0.105, 0.01 }, { 1.33, 0.155, 0.125, 0.01 },
        { 1.275, 0.158, 0.13, 0.03 }, { 1.22, 0.145, 0.118, 0.065 } }
    local ribs = shapes.times(#rows, function(i)
        local y, width, front, gap = table.unpack(rows[i])
        return strand { sides = 4, front = { 0, 1, 0 }, material = matte, color = bone, smooth = 95,
            caps = "last",
            { 0.01, y, -0.085, 0.009, 0.013 }, { width * 0.62, y + 0.004, -0.098, 0.009, 0.016 },
            { width, y - 0.02, -0.02, 0.009, 0.018 }, { width * 0.88, y - 0.048, front * 0.6, 0.009, 0.018 },
            { width * 0.5, y - 0.052, front * 0.95, 0.008, 0.015 }, { gap, y - 0.025, front, 0.007, 0.011 } }
    end)
    local blade = extrude { depth = 0.014, bevel = 0.007, material = matte, color = bone * 0.9,
        { 0.045, 1.43 }, { 0.165, 1.435 }, { 0.125, 1.36 }, { 0.07, 1.29 } }:turn(0, -14, 0)
            :move(0, 0, -0.118)
    local collar = strand { sides = 4, front = { 0, 1, 0 }, material = matte, color = bone, smooth = 95,
        { 0.01, 1.425, 0.08, 0.013 }, { 0.09, 1.445, 0.06, 0.012 }, { 0.18, 1.45, 0, 0.016 } }
    local breastbone = strand { sides = 4, material = matte, color = bone, smooth = 50,
        { 0, 1.43, 0.076, 0.03, 0.012 }, { 0, 1.36, 0.11, 0.022, 0.012 }, { 0, 1.30, 0.13, 0.026, 0.012 },
        { 0, 1.24, 0.134, 0 } }
    -- A dark core lets the ribs read from far off, whatever is behind them.
    local hollow = stack { sides = 6, material = matte, color = look.shadow * 3, smooth = 90,
        { 1.19, 0.05, 0.03, z = -0.02 }, { 1.25, 0.125, 0.09, 0.07 }, { 1.35, 0.115, 0.08, 0.07 },
        { 1.44, 0.05, 0.04 } }
    return merge { merge { ribs, blade, collar }:mirror(), breastbone, hollow }:bind "chest"
end

local function backbone()
    local function column(from, to, count, place)
        local def = { sides = 5, twist = 180, material = matte, smooth = 40, caps = "none" }
        for i = 0, count * 2 do
            local y, radius = math.mix(from, to, (i // 2 + i % 2 * 0.72) / count),
                i % 2 == 0 and 0.021 or 0.034
            def[i + 1] = { y, radius, radius * 1.1, z = place(y), color = bone * (i % 2 == 0 and 1 or 0.3) }
        end
        return stack(def)
    end
    local back = column(0.99, 1.45, 9, function(y) return -0.06 + 0.028 * math.sin((y - 0.99) * 13) end)
    local neck = column(1.45, 1.60, 3, function(y) return (y - 1.52) * 0.55 end)
    local wing = stack { sides = 4, arc = { 25, 165 }, material = matte, color = bone, smooth = 60,
        { 0.90, 0.06, 0.06 }, { 0.97, 0.092, 0.065 }, { 1.055, 0.142, 0.075, 0.095 },
            { 1.075, 0.135, 0.05, 0.08 } }:thicken(0.016)
    return { back:bind(weights.torso), neck:bind(weights.neck), wing:mirror():bind "pelvis" }
end

-- A long bone down from the origin, with a knuckle at each end.
local function long_bone(length, shaft, top, bottom)
    return stack { sides = 6, material = matte, color = bone, smooth = 62,
        { top * 0.75, top * 0.55 }, { 0, top }, { -top * 2.4, shaft * 1.1 },
        { -length + bottom * 2.8, shaft }, { -length + bottom * 0.8, bottom * 1.15, bottom },
        { -length + bottom * 0.1, bottom * 0.7 } }
end

local function pair_of_bones(length, radius)
    return shapes.times(2, function(i)
        local side, girth = i * 2 - 3, radius * (i == 1 and 1 or 0.72)
        return stack { sides = 5, material = matte, color = bone, smooth = 80,
            { 0, girth * 1.7, x = side * radius * 0.6 }, { -length * 0.22, girth, x = side * radius * 1.25 },
            { -length * 0.75, girth * 0.85, x = side * radius * 1.15 },
            { -length, girth * 1.4, x = side * radius * 0.6 } }
    end)
end

local function knuckle(radius)
    return lathe { sides = 5, material = matte, color = bone * 0.8, smooth = 80,
        { 0, -radius }, { radius, -radius * 0.45 }, { radius, radius * 0.45 }, { 0, radius } }
end

local function limbs()
    local toes = shapes.times(4, function(i)
        local x = (i - 2.5) * 0.026
        return strand { sides = 4, material = matte, color = bone, smooth = 95, caps = "last",
            front = { 0, 1, 0.3 },
            { x * 0.6, 0.055, 0.045, 0.016 }, { x, 0.026, 0.125 - i * 0.003, 0.012 },
            { x * 1.05, 0.022, 0.145 - i * 0.004, 0.019 }, { x * 1.1, 0.012, 0.215 - i * 0.013, 0.012 } }
    end)
    local heel = body.shoe { material = matte, color = bone, { -0.062, 0.022, 0.045 },
        { -0.02, 0.033, 0.098 }, { 0.025, 0.038, 0.096 },
        { 0.07, 0.044, 0.062 } }:paint(bone * 0.9):warp(function(p)
        return p + vec(0, p.y < 0.04 and math.max(p.z + 0.02, 0) * 0.3 or 0, 0)
    end)
    return merge {
        long_bone(0.31, 0.021, 0.043, 0.034):on(rig, "upper_arm_l"), knuckle(0.028):on(rig, "elbow_l"),
        pair_of_bones(0.275, 0.017):turn(0, 90, 0):on(rig, "forearm_l"),
        body.fist { color = bone, material = matte, thin = 0.72 }:on(rig, "hand_l"),
        long_bone(0.43, 0.026, 0.044, 0.044):on(rig, "thigh_l"),
            knuckle(0.036):move(0, 0, 0.012):on(rig, "knee_l"),
        pair_of_bones(0.41, 0.020):on(rig, "shin_l"),
        merge { toes, heel }:bind(weights.foot):move(0.09, 0, 0),
    }:mirror()
end

local function kit()
    local pauldron = rusted(merge {
        stack { sides = 8, material = metal, smooth = 40, { 0.078, 0 }, { 0.056, 0.06 }, { 0.0, 0.088 },
            { -0.04, 0.098 } },
        stack { sides = 5, arc = { -15, 195 }, material = metal, smooth = 45, { -0.02, 0.075 },
            { -0.10, 0.082 } }:thicken(0.008),
    }:move(0.012, 0, 0):jitter(0.004)):on(rig, "shoulder_l")
    local function guard(top, bottom, wide, narrow)
        return rusted(stack { sides = 6, material = metal, smooth = 45,
            { top, wide }, { top - 0.02, wide * 0.92 }, { bottom + 0.02, narrow }, { bottom, narrow * 1.12 } }
                :jitter(0.003))
    end
    local keel = { { -1, -0.3 }, { -0.8, 0.55 }, { 0, 1.15 }, { 0.8, 0.55 }, { 1, -0.3 } }
    local greave = merge {
        rusted(stack { shape = keel, open = true, material = metal, smooth = 35,
            { -0.045, 0.056 }, { -0.14, 0.064 }, { -0.27, 0.047 }, { -0.33, 0.052 },
        }:warp(function(p) return p + vec(0, p.y > -0.05 and p.z * 0.9 or 0, 0) end):jitter(0.003)
            :thicken(0.006)),
        shapes.times(2, function(i)
            return stack { sides = 5, material = matte, color = look.leather, smooth = 75,
                { -i * 0.13, 0.064 - i * 0.008, 0.034 }, { -i * 0.13 - 0.026, 0.064 - i * 0.008, 0.034 } }
        end),
    }
    local scarf = stack { sides = 12, material = dye, smooth = 50, caps = "none", color = look.white * 0.8,
        { 1.52, 0.04, z = 0.005 }, { 1.515, 0.088, z = 0.005 }, { 1.475, 0.105, 0.11, color = look.white },
        { 1.45, 0.13, 0.115, 0.135 } }:warp(function(p) return p - vec(0, math.max(p.z, 0) * 0.3, 0) end)
    local tatters = shapes.sheet { columns = 6, material = dye, smooth = 30,
        place = function(u, row, column)
            local y, width, depth, torn = table.unpack(row)
            return { u * width + torn * 0.2, y + torn * ({ 0.5, -0.6, 0.7, -1, 0.3, -0.3, 0.9 })[column + 1],
                -depth + u * u * 0.04 - column % 2 * 0.012 }
        end,
        { 1.48, 0.09, 0.10, 0 }, { 1.41, 0.125, 0.155, 0 }, { 1.28, 0.135, 0.172, 0.01 },
        { 1.15, 0.135, 0.185, 0.02 }, { 1.0, 0.125, 0.205, 0.11 } }
    local skirt = body.skirt { material = dye, folds = 0.3, rags = 0.07, columns = 8,
        { 1.0, 0.135, 0.095, 0.10, 0 }, { 0.93, 0.165, 0.108, 0.118, 2 }, { 0.83, 0.175, 0.11, 0.122, 5 },
        { 0.73, 0.18, 0.11, 0.125, 9 } }
    local belt = merge { body.belt(0, 0.045, 0.148, 0.108, 0.112, look.leather),
        body.buckle(0.028, look.rust * 1.5):move(0, 0, 0.112) }
    return { pauldron, guard(-0.11, -0.255, 0.052, 0.036):on(rig, "forearm_r"),
        greave:on(rig, "shin_l"):mirror(), scarf:bind "chest",
        grimy(body.lined(tatters), 0.9, 1.4):bind(weights.cape),
        grimy(body.apron(rig, { material = dye, { 0, 0.05 }, { 0.2, 0.06 }, { 0.36, 0.045, -0.08 } }), 0.58,
            0.95),
        grimy(skirt, 0.66, 0.98):bind(weights.skirt):mirror(),
            belt:turn(0, 0, -5):move(0, 1.0, 0):bind "pelvis" }
end

model { name = "skeleton", skeleton = rig, clips = use "clips/skeleton" (rig),
    mesh = body.finish({ skull(), ribcage(), backbone(), limbs(), kit() }, 1.75) }
