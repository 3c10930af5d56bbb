-- Stones, modelled one by one, and the courses and arches that they are laid in.
local kit = use "keep/kit"
local between, spread = kit.between, kit.spread
local masonry = {}

local quarry = { rgb "#b6bac0", rgb "#aab1bb", rgb "#c6c0b6", rgb "#9aa4b3", rgb "#b4b6b4", rgb "#949ca6" }
local moss = rgb "#7f9450"
masonry.dressed = rgb "#dedbd4" -- the finer stone of arches, copings and steps

function masonry.shade(color)
    return (color or kit.pick(quarry)) * between(0.8, 1.08)
end

-- A stone's face, raised over a polygon by `rise`, with bevels round it and some corners chipped.
function masonry.face(base, color, rise, bevel)
    local count, middle = #base, vec(0, 0, 0)
    for _, point in ipairs(base) do middle = middle + point / count end
    local normal = (base[1] - middle):cross(base[2] - middle):unit()
    local tilt = vec(spread(1), spread(1), spread(1)) * (rise * 0.3 / (base[1] - middle):length())
    local function raised(point) return point + normal * (rise + tilt:dot(point - middle)) end

    local feet, first, last, top = {}, {}, {}, {}
    for i, corner in ipairs(base) do
        local back, on = base[(i - 2) % count + 1] - corner, base[i % count + 1] - corner
        local room = math.min(back:length(), on:length())
        back, on = back:unit(), on:unit()
        local inset = math.min(bevel / math.max(back:cross(on):length(), 0.6), room * 0.22)
        local point = corner + back * (inset * between(0.6, 1.4)) + on * (inset * between(0.6, 1.4))
        local chip = room > 0.28 and math.random() < 0.17 and math.min(room * 0.3, 0.17)
        feet[i] = corner - (back + on) * 0.004 -- neighbours overlap, so no light shows between them
        first[i] = raised(chip and point + back * (chip * between(0.3, 1)) or point)
        last[i] = chip and raised(point + on * (chip * between(0.3, 1))) or first[i]
        table.insert(top, first[i])
        if chip then table.insert(top, last[i]) end
    end

    local faces = { top, material = kit.stone, smooth = 0 }
    for i = 1, count do
        local after = i % count + 1
        table.insert(faces, { feet[i], feet[after], first[after], last[i] })
        if first[i] ~= last[i] then table.insert(faces, { feet[i], last[i], first[i] }) end
    end
    -- Edges are rubbed pale, and joints hold dirt.
    local worn, joint = color * 1.18, color * 0.3
    return polygons(faces):paint(function(at, facing)
        if (at - middle):dot(normal) < rise * 0.1 then return joint end
        return facing:dot(normal) > 0.98 and color or worn
    end)
end

-- A stone through a wall, from a counter-clockwise outline of {x, y}. `side(point)` says what the
-- side that looks onto that point needs, and `back` the same: "relief", "flat" or "none".
function masonry.block(outline, def)
    local color, rise = masonry.shade(def.color), def.rise or 0.04
    local half, front, back = def.depth / 2 - rise, {}, {}
    for i, point in ipairs(outline) do
        front[i], back[#outline + 1 - i] = vec(point[1], point[2], half), vec(point[1], point[2], -half)
    end
    local function flat(corners) return polygons { corners, material = kit.stone, color = color * 0.9 } end
    local proud = math.random() < 0.14 and between(1.6, 2.3) or between(0.7, 1.2)
    local faces = { masonry.face(front, color, rise * proud, rise * 1.1) }
    for i, from in ipairs(front) do
        local to = front[i % #front + 1]
        local out, through = (to - from):cross { 0, 0, 1 }:unit() * 0.05, vec(0, 0, -2 * half)
        local corners = { to, from, from + through, to + through }
        local near, far = def.side(from:mix(to, 0.1) + out), def.side(from:mix(to, 0.9) + out)
        if near == "relief" or far == "relief" then
            table.insert(faces, masonry.face(corners, color, rise * 0.8, rise))
        elseif near == "flat" or far == "flat" then
            table.insert(faces, flat(corners))
        end
    end
    if def.back ~= "none" then
        table.insert(faces, def.back == "flat" and flat(back) or masonry.face(back, color, rise, rise * 1.1))
    end
    return kit.own_patch(merge(faces))
end

function masonry.rectangle(left, bottom, right, top)
    return { { left, bottom }, { right, bottom }, { right, top }, { left, top } }
end

-- A squared stone that stands at `at`. `def` may say what its top, ends, bottom and back need.
function masonry.ashlar(size, at, def)
    local rise, top, ends = def.rise or 0.035, def.top or "relief", def.ends or "relief"
    local half = size[1] / 2 - (ends == "relief" and rise or 0)
    local height = size[2] - (top == "relief" and rise or 0)
    return masonry.block(masonry.rectangle(-half, 0, half, height), {
        depth = size[3], color = def.color, rise = rise, back = def.back or "flat",
        side = function(point)
            return point.y < 0 and (def.bottom or "none") or point.y > height and top or ends
        end,
    }):move(at)
end

-- A bracket under y = 0, which juts toward +Z.
function masonry.corbel(jut)
    return extrude { { 0.1, 0.01 }, { 0.1, -jut * 2 }, { -jut, -0.17 }, { -jut, 0.01 }, depth = 0.26,
        smooth = 0, material = kit.stone, color = masonry.shade(masonry.dressed) }:turn(0, 90, 0)
end

-- Cuts a span into lengths near `length`, keeping clear of the joints of the course below.
function masonry.joints(from, to, length, below)
    local best, widest
    for _ = 1, 6 do
        local cuts, clear = { from }, math.huge
        while to - cuts[#cuts] > length * 1.45 do
            local cut = math.min(cuts[#cuts] + length * between(0.6, 1.4), to - length * 0.5)
            for _, other in ipairs(below or {}) do clear = math.min(clear, math.abs(cut - other)) end
            table.insert(cuts, cut)
        end
        table.insert(cuts, to)
        if not best or clear > widest then best, widest = cuts, clear end
    end
    return best
end

-- An opening is {x, half, sill, spring}: a pointed arch of two arcs, each centred past the middle.
local ring = 0.4 -- metres from an arch's inner curve to its outer
local function overshoot(opening) return opening.half * 0.45 end

-- Half the width of the gap that the courses leave at a height. The arch's stones cover its edge.
local function gap(opening, y)
    local radius, above = opening.half + overshoot(opening) + ring * 0.3, math.max(y - opening.spring, 0)
    return math.max(math.sqrt(math.max(radius * radius - above * above, 0)) - overshoot(opening), 0)
end

-- The inner curve of an opening's right half, or one `out` metres beyond, at a share of its length.
function masonry.curve(opening, share, out)
    local radius = opening.half + overshoot(opening) + (out or 0)
    local angle = share * math.acos(overshoot(opening) / radius)
    return { radius * math.cos(angle) - overshoot(opening), opening.spring + radius * math.sin(angle) }
end

local function half_arch(opening, def, reach)
    local stones, half, count = {}, opening.half, opening.half > 0.7 and 5 or 3
    local function lay(outline, side)
        table.insert(stones, masonry.block(outline,
            { depth = def.depth + 0.2, color = masonry.dressed, back = def.back, side = side }))
    end
    local jambs = math.ceil((opening.spring - opening.sill) / 0.55)
    for i = 1, jambs do
        local bottom = math.mix(opening.sill, opening.spring, (i - 1) / jambs)
        local top = math.mix(opening.sill, opening.spring, i / jambs)
        lay(masonry.rectangle(half, bottom, half + (i % 2 == 1 and 0.48 or 0.32), top),
            function(point) return point.x < half and "relief" or "flat" end)
    end
    for i = 1, math.floor(count * reach + 0.01) do
        local from, to, out = (i - 1) / count, i / count, ring + spread(0.04)
        lay({
            masonry.curve(opening, from), masonry.curve(opening, from, out),
            masonry.curve(opening, to, out), masonry.curve(opening, to),
        }, function(point)
            local reach = vec(point.x + overshoot(opening), point.y - opening.spring, 0):length()
            return reach < half + overshoot(opening) and "relief" or "flat"
        end)
    end
    return merge(stones)
end

-- `opening.fallen` is the share of its right half that has come down.
local function arch(opening, def)
    return merge { half_arch(opening, def, 1 - (opening.fallen or 0)), half_arch(opening, def, 1):reflect() }
        :move(opening[1], 0, 0)
end

-- The stretches of a course between openings: for each end, its x at the bottom and at the top.
local function spans(def, bottom, top)
    local list, left = {}, { -def.width / 2, -def.width / 2 }
    for _, opening in ipairs(def.openings or {}) do
        local low, high = gap(opening, bottom), gap(opening, top)
        if bottom >= opening.sill - 0.01 and low > 0.1 then
            table.insert(list, { left, { opening[1] - low, opening[1] - high } })
            left = { opening[1] + low, opening[1] + high }
        end
    end
    table.insert(list, { left, { def.width / 2, def.width / 2 } })
    return list
end

local function lay_out(def)
    local stones, below = {}, {}
    for course = 1, #def.beds - 1 do
        local bottom, top, joints = def.beds[course], def.beds[course + 1], {}
        for _, span in ipairs(spans(def, bottom, top)) do
            local cuts = masonry.joints(span[1][1], span[2][1], def.length or 0.52 + top - bottom, below)
            for i = 1, #cuts - 1 do
                local left, right = cuts[i], cuts[i + 1]
                if right - left > 0.02 and (not def.top or top <= def.top((left + right) / 2)) then
                    table.insert(stones, {
                        { left, bottom }, { right, bottom },
                        { i == #cuts - 1 and span[2][2] or right, top },
                        { i == 1 and span[1][2] or left, top },
                    })
                end
                table.insert(joints, right)
            end
        end
        below = joints
    end
    return stones
end

-- A wall along X, facing +Z: {width, depth, beds (the heights between courses), length (of a stone),
-- top (its height at x, if ruined), openings, back, endless}.
function masonry.wall(def)
    local outlines, stones = lay_out(def), {}
    local function side(point)
        local x, y = point[1], point[2]
        if math.abs(x) > def.width / 2 then return def.endless and "none" or "flat" end
        if y < def.beds[1] or y > def.beds[#def.beds] and not def.top then
            return y < 0 and "none" or "flat"
        end
        for _, opening in ipairs(def.openings or {}) do
            if y > opening.sill and math.abs(x - opening[1]) < gap(opening, y) then return "flat" end
        end
        for _, stone in ipairs(outlines) do
            if y >= stone[1][2] and y <= stone[3][2] and x >= stone[4][1] and x <= stone[3][1] then
                return "none"
            end
        end
        return "relief"
    end
    for i, outline in ipairs(outlines) do
        stones[i] = masonry.block(outline,
            { depth = def.depth, back = def.back, side = side, color = def.color })
    end
    for _, opening in ipairs(def.openings or {}) do table.insert(stones, arch(opening, def)) end
    return merge(stones)
end

-- Damp climbs from the ground, rain streaks the faces, and moss takes whatever looks up.
function masonry.weather(mesh)
    return merge { mesh }:tint(function(at, facing)
        local patch = kit.patches(at, 2.2)
        local damp = math.smoothstep((0.5 + 1.3 * patch - at[2]) / 1.4)
        local green = math.clamp((damp + math.max(facing[2], 0) * 0.5) * (patch - 0.4) * 1.3, 0, 0.7)
        local streak = kit.patches({ at[1] * 3, at[2] * 0.3, at[3] * 3 }, 2.5)
        return vec(1, 1, 1):mix(moss * 1.9, green) * ((1 - 0.2 * damp) * (0.56 + 0.3 * streak))
    end)
end

-- A loose stone about `size` across, lying on the ground.
function masonry.boulder(size)
    local stone = size > 0.3
        and box { size = { size * between(1, 1.5), size * 0.62, size * 0.85 }, bevel = size * 0.08 }
            :jitter(size * 0.045)
        or box { size = { size * 1.3, size * 0.6, size } }:jitter(size * 0.24)
    return kit.own_patch(stone:material(kit.stone):smooth(0):paint(masonry.shade()))
        :turn(spread(18), spread(180), spread(18)):move(0, size * 0.22, 0)
end

return masonry
