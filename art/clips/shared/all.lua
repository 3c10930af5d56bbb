-- Gives a humanoid stance every clip that is not an attack, from the stance's own poses.
return function(stance)
    for _, group in ipairs { "standing", "gaits", "dodges", "defence", "hurt", "falls", "drink" } do
        use("clips/shared/" .. group)(stance)
    end
    return stance
end
