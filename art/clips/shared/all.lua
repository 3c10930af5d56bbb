-- Returns a figure's clips: for each { stance, attack files... }, the shared clips made from that
-- stance's own poses, and then its attacks.
local shared = { "standing", "gaits", "dodges", "defence", "hurt", "falls", "drink" }

return function(sets)
    local clips = {}
    for _, set in ipairs(sets) do
        local stance = set[1]
        for _, group in ipairs(shared) do use("clips/shared/" .. group)(stance) end
        for i = 2, #set do use("clips/attacks/" .. set[i])(stance) end
        table.move(stance.clips, 1, #stance.clips, #clips + 1, clips)
    end
    return clips
end
