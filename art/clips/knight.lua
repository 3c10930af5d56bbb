local body_of = (use "motion/humanoid").body
local shared = use "clips/shared/all"

return function(rig)
    local sword = shared((use "clips/stances/sword")(body_of(rig), true))
    use "clips/attacks/sword_combo" (sword)
    use "clips/attacks/sword_heavy" (sword)
    return sword.clips
end
