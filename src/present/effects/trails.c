#include "trails.h"

// The one that was laid up to the tick before, or else a fresh one.
static rp_trail *find(rp_trails *pool, rp_actor_id actor, int shape, double time) {
    rp_trail *spare = NULL;
    for (rp_trail *trail = pool->items; trail < pool->items + RP_MAX_TRAILS; trail++) {
        if (rp_same_actor(trail->actor, actor) && trail->shape == shape && trail->time == time - 1)
            return trail;
        if (trail->count == 0 || time - trail->time > RP_TRAIL_TICKS) spare = trail;
    }
    if (spare) *spare = (rp_trail){.actor = actor, .shape = shape};
    return spare;
}

void rp_trails_extend(rp_trails *pool, const rp_rules *rules, const rp_view *view, int shape,
                      rp_vec3 color, rp_pose *pose, double time) {
    rp_trail *trail = find(pool, view->id, shape, time);
    if (!trail) return;
    for (int step = trail->count > 0; step <= RP_TRAIL_STEPS; step++) {
        const float fraction = (float)step / RP_TRAIL_STEPS;
        rp_placed_shape placed;
        rp_view_pose(rules, view, fraction, pose);
        if (!rp_view_shape(rules, view, fraction, pose, shape, &placed)) return;
        const rp_box *box = &placed.box;
        const rp_vec3 half = rp_scale(box->axes[1], box->half.y + placed.radius);
        trail->rungs[trail->count++ % RP_TRAIL_RUNGS] =
            (rp_ribbon_rung){rp_sub(box->center, half), rp_add(box->center, half), color, 0};
    }
    trail->time = time;
}

int rp_trail_ribbon(const rp_trail *trail, double time, rp_ribbon_rung *rungs) {
    int count = 0;
    for (int i = trail->count > RP_TRAIL_RUNGS ? trail->count - RP_TRAIL_RUNGS : 0;
         i < trail->count; i++) {
        const float age =
            (float)(time - trail->time) + (float)(trail->count - 1 - i) / RP_TRAIL_STEPS;
        if (age < 0 || age > RP_TRAIL_TICKS) continue;
        const float left = 1 - age / RP_TRAIL_TICKS;
        rungs[count] = trail->rungs[i % RP_TRAIL_RUNGS];
        // It also fades in from where the strike began, so that it has no hard edge there.
        rungs[count++].alpha = 0.8f * left * left * rp_smoothstep((float)i / RP_TRAIL_STEPS);
    }
    return count;
}

void rp_trails_tint(rp_trails *pool, rp_actor_id actor, rp_vec3 color) {
    for (rp_trail *trail = pool->items; trail < pool->items + RP_MAX_TRAILS; trail++)
        for (int i = 0; i < RP_TRAIL_RUNGS && rp_same_actor(trail->actor, actor); i++)
            trail->rungs[i].color = color;
}
