-- Clips for the knight that are made to be seen from his eyes: a sword in the right hand and a crossbow
-- in the left. His trunk stays still, so that the view does.
local humanoid, stance, pose = use "motion/humanoid", use "motion/stance", (use "motion/pose").pose
local rig = (use "skeletons/figures").knight

local ready = pose { humanoid.neutral, pelvis = { 0, -0.05, 0 }, foot_l = { 0.02, 0.1, 4 }, foot_r = { -0.02, -0.1, -10 },
    hand_r = { -0.13, -0.08, 0.47 }, blade_r = { -0.02, 0.8, 0.6 }, aim_r = 1, loose_r = 0,
    hand_l = { 0.05, -0.115, 0.46 }, blade_l = { 0.04, 1, -0.04 }, edge_l = { -0.12, 0.04, 1 }, aim_l = 1, loose_l = 0 }
local low_l = pose { hand_l = { 0.12, -0.34, 0.36 }, blade_l = { 0.2, 0.8, 0.55 }, edge_l = { 0, -0.55, 0.8 } }
local low_r = pose { hand_r = { -0.18, -0.42, 0.3 }, blade_r = { -0.4, 0.3, 0.85 } }
local guard = pose { ready, low_l, hand_r = { -0.08, 0.04, 0.45 }, blade_r = { 0.95, 0.25, 0.15 } }

local s = stance(humanoid.body(rig), { prefix = "held_", items = { r = { butt = -0.13, tip = 0.95 } }, swings = { r = 0.3, l = 0.3 }, ready = ready })

s:clip("idle", { loop = true, { 0, ready },
    { 70, by = { hand_l = { 0, 0.006, 0 }, hand_r = { 0.003, 0.008, 0 }, blade_r = { -1.5, 0, 0 } } }, { 150, ready } })

for name, direction in pairs { f = 0, l = 90, b = 180, r = -90 } do
    s:gait("run_" .. name, ready, { speed = 4.2, ticks = 42, direction = direction, duty = 0.28, lift = 0.16, crouch = 0.09,
        bob = 0.012, sway = 0.006, lean = 0, rock = 0.8, twist = 1.5, list = 0, swing = 6 })
end

local still = {} -- no part of the trunk leads these blows
s:clip("cut", { lead = still, marks = { strike_start = 9, strike_end = 15 }, { 0, ready },
    { 7, low_l, hand_r = { -0.24, 0.2, 0.34 }, blade_r = { -0.6, 0.78, -0.05 } },
    { 11, hand_r = { 0.04, 0.12, 0.58 }, blade_r = { -0.3, 0.42, 0.85 } },
    { 15, hand_r = { 0.38, -0.06, 0.46 }, blade_r = { 0.75, -0.12, 0.62 } },
    { 20, low_l, ease = "stop", hand_r = { 0.42, -0.16, 0.36 }, blade_r = { 0.92, -0.2, 0.25 } },
    { 28, hand_r = { 0.1, -0.18, 0.44 }, blade_r = { 0.4, 0.5, 0.75 } },
    { 38, ready } })
s:clip("backhand", { lead = still, marks = { strike_start = 8, strike_end = 14 },
    { 0, pose { ready, low_l, hand_r = { 0.42, -0.16, 0.36 }, blade_r = { 0.92, -0.2, 0.25 } } },
    { 6, hand_r = { 0.42, 0.08, 0.36 }, blade_r = { 0.9, 0.35, 0.1 } },
    { 10.5, hand_r = { 0.16, 0.04, 0.58 }, blade_r = { 0.3, 0.16, 0.94 } },
    { 14, hand_r = { -0.26, 0, 0.52 }, blade_r = { -0.7, 0.08, 0.7 } },
    { 19, low_l, ease = "stop", hand_r = { -0.38, -0.06, 0.38 }, blade_r = { -0.92, 0.2, 0.3 } },
    { 36, ready } })
s:clip("chop", { lead = still, marks = { strike_start = 20, strike_end = 26 }, { 0, ready },
    { 11, low_l, hand_r = { -0.06, 0.34, 0.38 }, blade_r = { 0.05, 0.95, -0.25 } },
    { 17, hand_r = { -0.02, 0.42, 0.32 }, blade_r = { 0.05, 0.75, -0.65 } },
    { 22, hand_r = { 0.1, 0.2, 0.58 }, blade_r = { 0.05, 0.68, 0.72 } },
    { 26, hand_r = { 0.18, -0.16, 0.56 }, blade_r = { 0.1, -0.1, 1 } },
    { 34, low_l, ease = "stop", hand_r = { 0.18, -0.28, 0.48 }, blade_r = { 0.12, -0.25, 0.95 } },
    { 52, ready } })
s:clip("guard", { loop = true, { 0, guard }, { 40, by = { hand_r = { 0, 0.006, 0 } } }, { 80, guard } })
s:clip("shoot", { { 0, ready },
    { 3, ease = "out", hand_l = { 0.03, -0.07, 0.37 }, blade_l = { 0.04, 0.95, -0.3 }, edge_l = { -0.12, 0.3, 0.95 } },
    { 14, ready }, { 28, low_l }, { 40, low_l, by = { hand_l = { 0, -0.06, -0.04 } } }, { 54, ready } })
s:clip("drink", { { 0, ready }, { 10, low_l },
    { 22, hand_l = { -0.06, 0, 0.38 }, blade_l = { -0.1, 1, 0 }, edge_l = { -0.4, 0, 1 } },
    { 34, hand_l = { -0.14, 0.1, 0.28 }, blade_l = { -0.4, 0.35, -0.8 }, edge_l = { -0.4, 0.9, 0.3 } },
    { 42, hand_l = { -0.14, 0.12, 0.27 }, blade_l = { -0.4, 0.2, -0.85 }, edge_l = { -0.4, 0.9, 0.2 } },
    { 56, low_l }, { 66, ready } })

local bearing = pose { ready, hand_l = { 0.1, -0.1, 0.58 }, hand_r = { -0.1, -0.1, 0.58 }, blade_l = { -0.3, 1, 0 }, blade_r = { 0.3, 1, 0 } }
s:clip("bear", { loop = true, { 0, bearing }, { 40, by = { hand_r = { 0, 0.006, 0 } } }, { 80, bearing } })
s:clip("heave", { { 0, bearing }, { 5, ease = "out", hand_l = { 0, 0.1, 0.62 }, hand_r = { 0, 0.1, 0.62 } },
    { 16, low_l, low_r }, { 28, ready } })

model { name = "hands", skeleton = rig, clips = s.clips, mesh = box { size = { 0.2, 0.2, 0.2 } }:on(rig, "pelvis") }
