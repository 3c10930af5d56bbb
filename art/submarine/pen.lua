-- Outlines for `drawing`. Each takes a look, such as { color = "#ffffff" }, and gives a shape.
local pen = {}

-- From x, y, x, y...
function pen.outline(look, numbers)
    local shape = {}
    for key, value in pairs(look) do shape[key] = value end
    for i = 1, #numbers, 2 do shape[#shape + 1] = { numbers[i], numbers[i + 1] } end
    return shape
end

-- Through the points that `place` gives from 0 to 1, and then through any `rest`.
function pen.trace(look, steps, place, rest)
    local numbers = {}
    for i = 0, steps do numbers[2 * i + 1], numbers[2 * i + 2] = place(i / steps) end
    for _, number in ipairs(rest or {}) do numbers[#numbers + 1] = number end
    return pen.outline(look, numbers)
end

function pen.box(look, x, y, width, height)
    return pen.outline(look, { x, y, x + width, y, x + width, y + height, x, y + height })
end

function pen.oval(look, x, y, across, down)
    return pen.trace(look, 36, function(t)
        return x + across * math.cos(2 * math.pi * t), y + (down or across) * math.sin(2 * math.pi * t)
    end)
end

function pen.line(look, x, y, to_x, to_y, width)
    local side = vec(y - to_y, to_x - x, 0):unit() * (width / 2)
    return pen.outline(look, { x + side.x, y + side.y, to_x + side.x, to_y + side.y,
        to_x - side.x, to_y - side.y, x - side.x, y - side.y })
end

-- Both edges of a band, from `place`, which gives its middle and half its width and height.
function pen.band(look, steps, place)
    return pen.trace(look, 2 * steps + 1, function(t)
        local side = t < 0.5 and 1 or -1
        local x, y, across, down = place(math.min(t, 1 - t) * (2 * steps + 1) / steps)
        return x + side * across, y + side * down
    end)
end

-- A look that changes from one height to another.
function pen.down(color, to_color, top, bottom, alpha, to_alpha)
    return { color = color, alpha = alpha,
        fade = { from = { 0, top }, to = { 0, bottom }, color = to_color, alpha = to_alpha } }
end

-- A look that changes from a point outward.
function pen.out(color, to_color, x, y, radius, alpha, to_alpha)
    return { color = color, alpha = alpha,
        fade = { from = { x, y }, to = { x + radius, y }, round = true, color = to_color, alpha = to_alpha } }
end

function pen.flat(color, alpha) return { color = color, alpha = alpha } end

-- It marks only what is already painted.
function pen.stain(color, alpha) return { color = color, alpha = alpha, within = true } end

return pen
