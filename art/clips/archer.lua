return function(rig)
    local body = (use "motion/humanoid").body(rig, { tempo = 0.95, girth = 0.16 })
    local clips = use "clips/shared/all" {
        { use "clips/stances/bow" (body), "bow_shot", "bow_melee", "victim" },
    }
    -- The ladder moves are timed for the usual tempo.
    local ladder = use "clips/climbing" ((use "motion/humanoid").body(rig, { girth = 0.16 }), true)
    return table.move(ladder, 1, #ladder, #clips + 1, clips)
end
