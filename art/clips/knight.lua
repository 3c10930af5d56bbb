return function(rig)
    local body = (use "motion/humanoid").body(rig)
    local clips = use "clips/shared/all" {
        { use "clips/stances/sword" (body, true), "sword_combo", "sword_heavy", "sword_kick", "finishers", "victim",
            "agility" },
        { use "clips/stances/katana" (body), "katana_combo", "katana_heavy", "katana_steps", "katana_draw",
            "finishers", "victim", "agility" },
        { use "clips/stances/sheathed" (body), "sheathed_cut", "victim", "agility" },
    }
    for _, shared in ipairs { use "clips/climbing" (body), use "clips/hauling" (body) } do
        table.move(shared, 1, #shared, #clips + 1, clips)
    end
    return clips
end
