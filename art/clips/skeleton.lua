return function(rig)
    local body = (use "motion/humanoid").body(rig, { tempo = 0.8, heft = 0.75, girth = 0.14 })
    return use "clips/shared/all" {
        { use "clips/stances/sword" (body, false), "sword_combo", "sword_heavy", "victim" },
    }
end
