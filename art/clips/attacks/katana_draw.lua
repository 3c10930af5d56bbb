-- Drawing and sheathing. At `swap` the katana in the hand lies exactly where the sheathed one does.
return function(s)
    local d = use "clips/stances/drawing" (s.body)
    s:clip("draw", { items = d.items, marks = { swap = 11, cancel = 34 },
        { 0, d.sheathed },
        { 10, d.gripped },
        { 12, d.gripped },
        { 21, d.clear },
        { 22, step_r = { ticks = 10 } },
        { 26, hold_r = 0, hand_r = { 0.06, -0.06, 0.56 }, blade_r = { 0.85, 0.5, 0.05 }, pin_l = 1 },
        { 32, hand_r = { 0.12, -0.18, 0.48 }, blade_r = { 0.12, 0.85, 0.5 }, chest = { 5, 6, 0 }, hold_l = 0.4 },
        { 34, step_l = { ticks = 10 } },
        { 37, d.drawn, by = { pelvis = { 0, -0.025, 0 }, blade_r = { 6, 0, 0 } } },
        { 44, d.drawn },
    })
    -- A flick to shed the blood, then the point finds the mouth and slides slowly home.
    s:clip("sheathe", { items = d.items, marks = { swap = 52, cancel = 56 },
        { 0, d.drawn, hold_at_r = d.clear.hold_at_r, pin_at_l = d.clear.pin_at_l },
        { 7, chest = { 4, 16, 0 }, hand_r = { 0.12, -0.06, 0.48 }, blade_r = { 0.3, 0.85, 0.4 }, hold_l = 0 },
        { 13, chest = { 12, -12, 2 }, hand_r = { -0.34, -0.42, 0.32 }, blade_r = { -0.55, -0.4, 0.72 },
            pelvis = { 0, -0.12, 0 }, pin_l = 1, aim_l = 1, pin_at_l = d.gripped.pin_at_l, hips = d.gripped.hips },
        { 18, hand_r = { -0.33, -0.42, 0.33 }, blade_r = { -0.52, -0.38, 0.75 }, bend_sheath = { 0, 0, 0 } },
        { 27, hold_r = 0, hand_r = { 0.02, -0.14, 0.58 }, blade_r = { 0.92, 0.1, 0.3 } },
        { 34, d.clear },
        { 46, hold_at_r = { 0, -0.2, 0 }, step_l = { ticks = 12 } },
        { 51, d.gripped },
        { 54, d.gripped },
        { 64, step_r = { ticks = 9 } },
        { 68, d.sheathed },
    })
end
