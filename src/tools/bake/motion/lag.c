// Overlap and follow-through: what is carried swings on after its carrier stops.
#include "solver.h"

enum { FADE_TICKS = 12, WARM_UP_LAPS = 4 };

// Radians a tick for a figure of 1.8 m, about three swings a second. Larger figures swing slower.
static const float swing_rate = 0.33f;
static const float damping = 0.42f; // 1 would settle with no overshoot

// Counts only the carrier's own motion, so that a keyed gesture stays as sharp as it was keyed.
static rp_vec3 acceleration(const motion_solver *solver, int joint, rp_vec3 point, int tick) {
    if (tick == 0 && !solver->clip->loops) return rp_vec(0, 0, 0);
    const int arrival = tick == 0 ? solver->clip->ticks : tick;
    const int ticks[] = {tick + 1, tick, arrival, arrival - 1};
    rp_vec3 at[4];
    for (int i = 0; i < 4; i++)
        at[i] = rp_frame_point(bake_placed(solver->clip, ticks[i], joint), point);
    return rp_sub(rp_sub(at[0], at[1]), rp_sub(at[2], at[3]));
}

rp_vec3 *motion_lag(const motion_solver *solver, int joint, const rp_vec3 *points) {
    const int ticks = solver->clip->ticks;
    const bool loops = solver->clip->loops;
    rp_vec3 *pushes = motion_per_key(solver, sizeof *pushes);
    for (int tick = 0; tick < ticks; tick++)
        pushes[tick] = acceleration(solver, joint, points[tick], tick);

    const float rate = swing_rate / rp_sqrt(rp_max(solver->size, 0.25f));
    const float most = 0.25f * solver->size; // metres
    rp_vec3 *lag = motion_per_key(solver, sizeof *lag);
    rp_vec3 offset = {0}, velocity = {0};
    for (int step = 0; step < (loops ? WARM_UP_LAPS : 1) * ticks; step++) {
        const int tick = step % ticks;
        velocity = rp_sub(rp_scale(velocity, 1 - 2 * damping * rate), pushes[tick]);
        velocity = rp_add_scaled(velocity, offset, -rate * rate);
        offset = rp_add(offset, velocity);
        const float fade = loops ? 1 : rp_smoothstep((float)(ticks - tick - 1) / FADE_TICKS);
        lag[tick + 1] = rp_scale(offset, fade * most / (most + rp_length(offset)));
    }
    if (loops) lag[0] = lag[ticks];
    return lag;
}

// What would go through the floor splays out to its own side instead, which never flips it.
static rp_vec3 splay(const motion_solver *solver, int joint, int tick, rp_vec3 arm) {
    const bake_joint *own = &solver->clip->skeleton->joints[joint];
    const float length = rp_length(arm), margin = 0.04f * solver->size;
    const float depth = margin - bake_placed(solver->clip, tick, joint).position.y - arm.y;
    const float y = rp_min(arm.y + motion_soft_positive(depth, 2 * margin), length);
    const rp_quat parent = bake_placed(solver->clip, tick, own->parent).rotation;
    const rp_vec3 outward = rp_vec(own->rest.position.x < 0 ? -1 : 1, 0, 0);
    const rp_vec3 side = rp_normalize(rp_flatten(rp_rotate(parent, outward)));
    const float out = rp_dot(arm, side), wider = rp_max(out * out + arm.y * arm.y - y * y, 0);
    return rp_add_scaled(rp_vec(arm.x, y, arm.z), side, rp_sqrt(wider) - rp_abs(out));
}

void motion_solve_trails(const motion_solver *solver) {
    rp_vec3 *points = motion_per_key(solver, sizeof *points);
    for (int i = 0; i < solver->trail_count; i++) {
        const motion_point *trail = &solver->trails[i];
        for (int tick = 0; tick < solver->count; tick++) points[tick] = trail->at;
        const rp_vec3 *lag = motion_lag(solver, trail->joint, points);
        for (int tick = 0; tick < solver->count; tick++) {
            const rp_quat keyed = bake_placed(solver->clip, tick, trail->joint).rotation;
            const rp_vec3 arm = rp_rotate(keyed, trail->at);
            const rp_vec3 bent =
                splay(solver, trail->joint, tick, rp_add_scaled(arm, lag[tick], trail->amount));
            const rp_quat swing = rp_quat_between(rp_normalize(arm), rp_normalize(bent));
            motion_orient(solver, tick, trail->joint, rp_quat_mul(swing, keyed));
        }
    }
}
