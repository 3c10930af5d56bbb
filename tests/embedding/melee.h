// A four-way fight built from C arrays, which uses most of the core's mechanisms.
#pragma once

#include <riposte/core.h>

enum { MELEE_CLIPS = 12, MELEE_HURTBOXES = 5 };

typedef struct melee_figure {
    rp_rig *rig;
    rp_clip *clips[MELEE_CLIPS];
    rp_hurtbox hurtboxes[MELEE_HURTBOXES];
} melee_figure;

bool melee_figure_make(melee_figure *figure, rp_error *error);
// A walled yard with a ramp, a step and pillars.
rp_level *melee_level_make(rp_error *error);
// The shape of its moving parts.
rp_level *melee_plank_make(rp_error *error);
// Characters 0 and 1 are fighters.
rp_rules *melee_rules_make(const melee_figure *figure, rp_error *error);
