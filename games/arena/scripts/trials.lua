-- The arena's single fights, as a menu.
local scenes = {"ronin", "skeletons", "archer", "wolf", "entrance", "melee", "crates", "course"}

local function choose()
  local names = {}
  for i, name in ipairs(scenes) do names[i] = tr("scene." .. name) end
  for _, row in form("trials", {trials = names}) do return travel(scenes[row]) end
end

on("start", choose)
on("use", "ring", choose)
