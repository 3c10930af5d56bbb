-- Vectors, and the things that may stand for a place.
local core = ...
-- The metatable is out of reach, or a script could give it a __gc, which no limit on time stops.
local vector, methods = core.vector, {}
vector.__index, vector.__metatable = methods, false

function vec(x, y, z) return setmetatable({x = x or 0, y = y or 0, z = z or 0}, vector) end

-- A vector, a list of three numbers, an actor or a node's id.
function core.place(place)
  if type(place) == "string" then return node(place).position end
  core.expect(place, "table", "a place")
  if core.is_actor(place) then return place.position or core.fail("that actor is gone") end
  if type(place.x or place[1]) ~= "number" then core.fail("a place must have three numbers") end
  return vec(place.x or place[1], place.y or place[2], place.z or place[3])
end

local place = core.place

function vector.__add(a, b)
  a, b = place(a), place(b)
  return vec(a.x + b.x, a.y + b.y, a.z + b.z)
end

function vector.__mul(a, b)
  if type(a) == "number" then a, b = b, a end
  return vec(a.x * b, a.y * b, a.z * b)
end

function vector.__sub(a, b) return a + place(b) * -1 end
function vector.__unm(a) return a * -1 end
function vector.__div(a, b) return a * (1 / b) end
function vector.__tostring(a) return ("(%.2f, %.2f, %.2f)"):format(a.x, a.y, a.z) end
function methods.length(a) return math.sqrt(a.x * a.x + a.y * a.y + a.z * a.z) end
function methods.unit(a) return a / math.max(a:length(), 1e-6) end
function methods.yaw(a) return math.deg(math.atan(a.x, a.z)) end

function methods.turned(a, yaw)
  local sine, cosine = math.sin(math.rad(yaw)), math.cos(math.rad(yaw))
  return vec(a.x * cosine + a.z * sine, a.y, a.z * cosine - a.x * sine)
end

function methods.tipped(a, pitch)
  local sine, cosine = math.sin(math.rad(pitch)), math.cos(math.rad(pitch))
  return vec(a.x, a.y * cosine - a.z * sine, a.z * cosine + a.y * sine)
end

function distance(a, b) return (place(a) - place(b)):length() end
function ray(from, to) return core.ray(place(from), place(to)) end
