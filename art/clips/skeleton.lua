return function(rig)
    local body = (use "motion/humanoid").body(rig, { tempo = 0.8, heft = 0.75, girth = 0.14 })
    local clips = use "clips/shared/all" {
        { use "clips/stances/sword" (body, false), "sword_combo", "sword_heavy", "victim" },
    }
    -- The ladder moves are timed for the usual tempo.
    local ladder = use "clips/climbing" ((use "motion/humanoid").body(rig, { heft = 0.75, girth = 0.14 }), true)
    return table.move(ladder, 1, #ladder, #clips + 1, clips)
end
