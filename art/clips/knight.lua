return function(rig)
    local body = (use "motion/humanoid").body(rig)
    return use "clips/shared/all" {
        { use "clips/stances/sword" (body, true), "sword_combo", "sword_heavy" },
        { use "clips/stances/katana" (body) },
        { use "clips/stances/sheathed" (body) },
    }
end
