// The ribbons that striking shapes leave behind, in a fixed pool.
#pragma once

#include "render/renderer.h"

#include <riposte/view.h>

enum {
    RP_MAX_TRAILS = 32,
    RP_TRAIL_TICKS = 9,
    RP_TRAIL_STEPS = 6, // rungs a tick: enough that the fastest swing looks round
    RP_TRAIL_RUNGS = (RP_TRAIL_TICKS + 1) * RP_TRAIL_STEPS,
};

typedef struct rp_trail {
    rp_actor_id actor;
    int shape;
    double time;                          // of the last rung, in ticks
    int count;                            // ever laid
    rp_ribbon_rung rungs[RP_TRAIL_RUNGS]; // a ring
} rp_trail;

// Starts zeroed.
typedef struct rp_trails {
    rp_trail items[RP_MAX_TRAILS];
} rp_trails;

// Lays the rungs of the tick that ended at `time`, from the very poses that the shape swept
// through. `pose` is scratch. With no trail free, it does nothing.
void rp_trails_extend(rp_trails *pool, const rp_rules *rules, const rp_view *view, int shape,
                      rp_vec3 color, rp_pose *pose, double time);
// Fills at most RP_TRAIL_RUNGS, oldest first, with what shows at that time, and returns how many.
int rp_trail_ribbon(const rp_trail *trail, double time, rp_ribbon_rung *rungs);
// Recolours all that an actor has laid.
void rp_trails_tint(rp_trails *pool, rp_actor_id actor, rp_vec3 color);

// Lists the space that a view's shapes swept in its tick, as strongly as `strength`, from 0 to 1.
// `pose` is scratch.
void rp_draw_sweeps(rp_renderer *renderer, const rp_rules *rules, const rp_view *view,
                    rp_pose *pose, float strength);
