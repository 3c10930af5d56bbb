-- Exports a box for each bone of a Biped, for "riposte import". It has not been run in 3ds Max.
-- Select the bones, or nothing for every Biped bone, and choose Scripting > Run Script.
(
    -- 3ds Max has Z up.
    fn yUp v = [v.x, v.z, -v.y]

    fn writeVector stream v = format "\"%,%,%\"\n" v.x v.y v.z to:stream

    fn writeBox stream node = (
        local place = node.transform
        local corners = nodeGetBoundingBox node place
        local half = (corners[2] - corners[1]) / 2
        local scaling = [length place.row1, length place.row2, length place.row3]
        format "\"%\"\n" node.name to:stream
        writeVector stream (half * scaling)
        writeVector stream (yUp (((corners[1] + corners[2]) / 2) * place))
        writeVector stream (yUp (normalize place.row1))
        writeVector stream (yUp (normalize place.row2))
        writeVector stream (yUp (normalize place.row3))
    )

    -- The footsteps are a Biped object too, but no bone.
    fn isBipedBone node = (
        classOf node == Biped_Object and classOf node.controller != Footsteps
    )

    local chosen = selection as array
    if chosen.count == 0 do chosen = for node in objects where isBipedBone node collect node

    if chosen.count == 0 then (
        messageBox "Select some bones, or open a scene with a Biped."
    ) else (
        local path = getSaveFileName caption:"Export bone boxes" types:"Text (*.txt)|*.txt|"
        if path != undefined do (
            local stream = createFile path
            for node in chosen do writeBox stream node
            close stream
        )
    )
)
