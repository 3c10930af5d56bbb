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

// From end to end of a shape, at a fraction of the view's tick. False if it has no such shape.
static bool place_rung(const rp_rules *rules, const rp_view *view, int shape, float fraction,
                       rp_pose *pose, rp_ribbon_rung *rung) {
    rp_placed_shape placed;
    rp_view_pose(rules, view, fraction, pose);
    if (!rp_view_shape(rules, view, fraction, pose, shape, &placed)) return false;
    const rp_vec3 half = rp_scale(placed.box.axes[1], placed.box.half.y + placed.radius);
    rung->inner = rp_sub(placed.box.center, half);
    rung->outer = rp_add(placed.box.center, half);
    return true;
}

void rp_trails_extend(rp_trails *pool, const rp_rules *rules, const rp_view *view, int shape,
                      rp_vec3 color, rp_pose *pose, double time) {
    rp_trail *trail = find(pool, view->id, shape, time);
    if (!trail) return;
    for (int step = trail->count > 0; step <= RP_TRAIL_STEPS; step++) {
        rp_ribbon_rung rung = {.color = color};
        if (!place_rung(rules, view, shape, (float)step / RP_TRAIL_STEPS, pose, &rung)) return;
        trail->rungs[trail->count++ % RP_TRAIL_RUNGS] = rung;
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

static void draw_sweep(rp_renderer *renderer, const rp_rules *rules, const rp_view *view,
                       rp_pose *pose, int shape, float strength) {
    enum { STEPS = 4 }; // parts that a tick is drawn in
    const rp_vec3 red = {1.6f, 0.06f, 0.04f}, line = rp_scale(red, 0.4f + 1.2f * strength);
    rp_ribbon_rung rungs[STEPS + 1];
    for (int step = 0; step <= STEPS; step++) {
        rungs[step] = (rp_ribbon_rung){.color = red, .alpha = 0.5f * strength};
        if (!place_rung(rules, view, shape, (float)step / STEPS, pose, &rungs[step])) return;
        if (step % STEPS == 0) rp_draw_line(renderer, rungs[step].inner, rungs[step].outer, line);
        if (step == 0) continue;
        rp_draw_line(renderer, rungs[step - 1].inner, rungs[step].inner, line);
        rp_draw_line(renderer, rungs[step - 1].outer, rungs[step].outer, line);
    }
    rp_draw_ribbon(renderer, rungs, STEPS + 1, true);
}

void rp_draw_sweeps(rp_renderer *renderer, const rp_rules *rules, const rp_view *view,
                    rp_pose *pose, float strength) {
    for (int shape = 0; shape < RP_MAX_SHAPES; shape++)
        if (view->striking >> shape & 1) draw_sweep(renderer, rules, view, pose, shape, strength);
}
