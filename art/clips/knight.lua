return function(rig)
    local body = (use "motion/humanoid").body(rig)
    return use "clips/shared/all" {
        { use "clips/stances/sword" (body, true), "sword_combo", "sword_heavy", "sword_kick", "finishers", "victim" },
        { use "clips/stances/katana" (body), "katana_combo", "katana_heavy", "katana_steps", "katana_draw",
            "finishers", "victim" },
        { use "clips/stances/sheathed" (body), "sheathed_cut", "victim" },
    }
end
