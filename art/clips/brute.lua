return function(rig)
    local body = (use "motion/humanoid").body(rig, { tempo = 1.4, pace = 0.8, heft = 1.5, girth = 0.38 })
    return use "clips/shared/all" {
        { use "clips/stances/hammer" (body), "hammer_combo", "hammer_heavy", "hammer_throw", "hammer_roar" },
    }
end
