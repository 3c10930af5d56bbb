-- What humanoids share: how skin follows the joints, and hands and feet.
local look, shapes = use "figure/look", use "figure/shapes"
local body = {}

-- Weights that fade from joint to joint as `value` rises through stops of { value, joint }.
function body.fade(value, stops)
    if value <= stops[1][1] then return { [stops[1][2]] = 1 } end
    for i = 2, #stops do
        local low, high = stops[i - 1], stops[i]
        if value < high[1] then
            local t = (value - low[1]) / (high[1] - low[1])
            return low[2] == high[2] and { [low[2]] = 1 } or { [low[2]] = 1 - t, [high[2]] = t }
        end
    end
    return { [stops[#stops][2]] = 1 }
end

function body.mix(a, b, t)
    local mixed = {}
    for joint, share in pairs(a) do mixed[joint] = share * (1 - t) end
    for joint, share in pairs(b) do mixed[joint] = (mixed[joint] or 0) + share * t end
    return mixed
end

-- Functions for `bind`. Limbs are the left ones: an arm is in its upper arm's space, and the rest
-- are in the model's. A limb is rigid up to a loop close to each bend. Two loops on the helper joint,
-- fuller on the outer side, keep a folded elbow or knee round; one alone comes to a point.
function body.weights(rig)
    local function y(joint) return rig:at(joint).y end
    local upper = (rig:at "forearm_l" - rig:at "upper_arm_l"):length()
    local hip, knee, ankle = y "thigh_l", y "shin_l", y "foot_l"
    local thigh = hip - knee
    local weights = {}

    function weights.torso(p)
        return body.fade(p.y, { { y "pelvis" + 0.02, "pelvis" }, { y "spine" + 0.03, "spine" },
            { y "chest" + 0.02, "chest" } })
    end

    function weights.neck(p)
        return body.fade(p.y, { { y "neck" - 0.03, "chest" }, { y "neck" + 0.03, "neck" },
            { y "head" + 0.01, "head" } })
    end

    function weights.arm(p)
        return body.fade(-p.y / upper, { { 0, "shoulder_l" }, { 0.35, "upper_arm_l" },
            { 0.85, "upper_arm_l" }, { 0.95, "elbow_l" }, { 1.05, "elbow_l" }, { 1.15, "forearm_l" } })
    end

    function weights.leg(p)
        return body.fade(p.y, { { ankle, "foot_l" }, { ankle * 1.8, "shin_l" },
            { knee - thigh * 0.14, "shin_l" }, { knee - thigh * 0.045, "knee_l" },
            { knee + thigh * 0.045, "knee_l" }, { knee + thigh * 0.14, "thigh_l" },
            { hip - thigh * 0.18, "thigh_l" }, { hip, "hip_l" }, { hip + thigh * 0.2, "pelvis" } })
    end

    -- The left half of a split skirt. The front rides on the thigh; the back lags behind it.
    function weights.skirt(p)
        local rides = body.fade(p.y, { { hip - thigh * 0.25, "thigh_l" }, { hip, "hip_l" },
            { hip + thigh * 0.16, "pelvis" } })
        return body.mix(rides, { hip_l = 1 },
            math.clamp(-p.z * 2, 0, 0.25) * math.clamp((hip - p.y) * 8, 0, 1))
    end

    function weights.cape(p)
        return body.fade(p.y, { { y "cape_2" - 0.14, "cape_2" }, { y "cape_2" + 0.1, "cape_1" },
            { y "cape_1" - 0.12, "cape_1" }, { y "cape_1" + 0.04, "chest" } })
    end

    -- Whatever trails from the back of the head, in the head's space.
    function weights.plume(p) return body.fade(-p.z, { { 0.11, "head" }, { 0.2, "plume" } }) end

    function weights.foot(p)
        local ball = rig:at("toe_l").z
        return body.fade(p.z, { { ball * 0.75, "foot_l" }, { ball * 1.2, "toe_l" } })
    end

    return weights
end

-- A left fist in its hand's space, closed round a grip that lies along Z, 8 cm below the wrist.
-- `thin` scales the fingers' girth.
function body.fist(def)
    local girth = 0.0135 * (def.thin or 1)
    local palm = shapes.stack { sides = 6, smooth = 65, color = def.color, material = def.material,
        { 0.015, 0.026 * (def.thin or 1), 0.032 * (def.thin or 1) },
        { -0.035, 0.028 * (def.thin or 1), 0.052, x = 0.014 },
        { -0.094, 0.018, 0.056, x = 0.030 },
    }
    local fingers = shapes.times(4, function(i)
        local z, reach = 0.0385 - (i - 1) * 0.0257, i == 4 and 0.004 or 0
        return shapes.strand { sides = 4, twist = 45, front = { 0, 0, 1 }, smooth = 95, caps = "last",
            color = def.fingers or def.color, material = def.material,
            { 0.026, -0.066, z * 0.85, girth * 0.9 },
            { 0.030, -0.108 + reach, z, girth * 1.4 },
            { -0.020, -0.107 + reach, z, girth * 1.25 },
            { -0.028, -0.070, z, girth * 1.05 },
        }
    end)
    local thumb = shapes.strand { sides = 4, twist = 45, smooth = 95, caps = "last",
        color = def.fingers or def.color, material = def.material,
        { 0.002, -0.012, 0.018, girth * 1.7 },
        { -0.022, -0.046, 0.046, girth * 1.4 },
        { -0.040, -0.084, 0.030, girth * 1.05 },
    }
    return merge { palm, fingers, thumb }
end

local instep = shapes.symmetric { { 0, 1 }, { 0.68, 0.8 }, { 1, 0.3 }, { 1, 0.1 }, { 0.94, 0 } }

-- A foot that stands on the origin: rows of { z, width, height, ... } from the heel to the toe.
function body.shoe(def)
    local spec = { shape = instep, axis = { 0, 0, 1 }, smooth = 55, color = def.color,
        material = def.material }
    for i, row in ipairs(def) do
        spec[i] = { at = { 0, 0, row[1] }, size = { row[2], row[3] }, color = row.color }
    end
    return loft(spec):paint(function(_, _, centre)
        if centre.y < 0.006 then return look.leather end
    end)
end

-- Multiplies colour by `least` at the height `low`, fading to no change at `high`.
function body.dim(mesh, least, low, high)
    return mesh:tint(function(p) return math.mix(least, 1, math.smoothstep((p.y - low) / (high - low))) end)
end

-- Cloth with a darker inside.
function body.lined(cloth) return merge { cloth, cloth:flip():tint(0.35) } end

-- The left half of a skirt that is split before and behind: rows of { y, width, front, back, gap },
-- with the gap in degrees. `folds` deepen toward the hem, and `rags` cut it into points.
function body.skirt(def)
    local top, hem, folds, rags = def[1][1], def[#def][1], def.folds or 0, def.rags or 0
    def.columns, def.smooth, def.folds, def.rags = def.columns or 6, 45, nil, nil
    function def.place(u, row, column)
        local y, width, front, back, gap = table.unpack(row)
        local flare = 1 + column % 2 * (top - y) * folds
        local tear = y == hem and (column % 2 == 0 and math.random() * 0.4 + 0.6 or -math.random() * 0.6) or 0
        return shapes.around(90 - u * (90 - gap), y + tear * rags, width * flare, front * flare, back * flare)
    end
    return body.lined(shapes.sheet(def))
end

-- The flap that hangs from the belt between the halves of a skirt: rows of { drop, half width, dip }.
function body.apron(rig, def)
    def.columns, def.smooth = 2, 30
    function def.place(u, row)
        local drop, width, dip = table.unpack(row)
        return { -u * width, -drop - (dip or 0) * (1 - math.abs(u)),
            0.004 + drop * 0.09 - math.abs(u) * width * 0.2 }
    end
    return body.lined(shapes.sheet(def)):on(rig, "apron")
end

-- A belt of this height, round rings of these radii.
function body.belt(y, height, width, front, back, color)
    local inner, half = 0.85, height / 2
    return shapes.stack { sides = 12, material = look.matte, color = color, smooth = 45, caps = "none",
        { y - half, width * inner, front * inner, back * inner },
        { y - half, width * 1.02, front * 1.02, back * 1.02 },
        { y + half, width * 0.98, front * 0.98, back * 0.98 },
        { y + half, width * inner, front * inner, back * inner } }
end

-- A strap round the mesh `over`, slung from one shoulder: a belt about `centre`, tipped by `slant`.
function body.strap(def)
    local half = def.width / 2
    return shapes.stack { sides = 30, caps = "none", material = look.matte, color = def.color, smooth = 50,
        { -half, def.radius }, { half, def.radius } }:turn(0, 0, def.slant):move(def.centre)
        :drape { over = def.over, toward = def.centre, gap = def.width * 0.28 }:thicken(def.width * 0.36)
        :keep(function(at, normal) return normal:dot((at - def.centre):unit()) > -0.6 end)
end

-- A square buckle that faces +Z.
function body.buckle(size, color)
    return merge {
        extrude { depth = size * 0.4, bevel = size * 0.2, color = color, material = look.metal, smooth = 0,
            { -size, -size }, { size, -size }, { size, size }, { -size, size } },
        shapes.stud(size * 0.62, color * 0.3, look.metal):turn(0, 0, 45):scale(1, 1, 0.3)
            :move(0, 0, size * 0.21),
    }
end

-- A pouch that hangs from the origin and faces +Z.
function body.pouch(color)
    return merge {
        shapes.stack { color = color, material = look.matte, smooth = 70,
            shape = shapes.symmetric { { 0.7, 1 }, { 1, 0 }, { 0.8, -1 } },
            { 0.02, 0.042, 0.018, color = color * 1.5 }, { -0.025, 0.052, 0.032 },
            { -0.026, 0.048, 0.027, color = color }, { -0.07, 0.05, 0.028 }, { -0.088, 0.034, 0.014 } },
        shapes.stud(0.011, look.brass, look.metal):move(0, -0.018, 0.03),
    }
end

-- Darkens creases, and lets colour fall off toward the ground so that the eye goes to the head.
function body.finish(parts, height)
    return body.dim(merge(parts):occlude { reach = height * 0.07, strength = 0.6 }, 0.82, 0, height * 0.7)
end

return body
