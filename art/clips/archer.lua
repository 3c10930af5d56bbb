return function(rig)
    local body = (use "motion/humanoid").body(rig, { tempo = 0.95, girth = 0.16 })
    return use "clips/shared/all" {
        { use "clips/stances/bow" (body), "bow_shot", "bow_melee", "victim" },
    }
end
