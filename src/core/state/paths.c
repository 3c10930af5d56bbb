// How colliders move: toward where an order sent them, or round their paths.
#include "state/world.h"

enum { USUAL_TICKS = 60, STALL_TICKS = 30, BACKING_TICKS = 4 };

rp_frame rp_stop_frame(const rp_collider_def *def, int stop) {
    const rp_frame start = {def->start.position, rp_quat_normalize(def->start.rotation)};
    if (def->path.count == 0) return start;
    const rp_stop_def *at = &def->path.items[stop];
    return (rp_frame){rp_frame_point(start, at->position),
                      rp_quat_mul(start.rotation, rp_quat_degrees(at->rotation))};
}

int rp_stop_ticks(const rp_stop_def *stop) {
    return stop->ticks ? stop->ticks : USUAL_TICKS;
}

static bool is_same_turn(rp_quat a, rp_quat b) {
    return a.x == b.x && a.y == b.y && a.z == b.z && a.w == b.w;
}

static rp_frame between(rp_frame a, rp_frame b, float share) {
    if (share >= 1) return b;
    return (rp_frame){rp_lerp(a.position, b.position, share),
                      is_same_turn(a.rotation, b.rotation)
                          ? a.rotation
                          : rp_quat_normalize(rp_slerp(a.rotation, b.rotation, share))};
}

static bool may_leave(const rp_collider_set *colliders, int index) {
    const rp_collider *state = &colliders->states[index];
    const rp_stop_def *stop = &colliders->defs[index].path.items[state->stop];
    if (state->released) return state->time >= rp_stop_ticks(stop);
    if (state->time < rp_stop_ticks(stop) + stop->wait || stop->hold) return false;
    const int awaited = colliders->fixtures[index].awaited[state->stop];
    return awaited == RP_NO_COLLIDER ||
           (colliders->states[awaited].occupants == 0) == (stop->until[0] == '!');
}

static void advance_time(rp_collider_set *colliders, int index) {
    const rp_collider_def *def = &colliders->defs[index];
    rp_collider *state = &colliders->states[index];
    if (state->stall) {
        if (state->stall-- > STALL_TICKS - BACKING_TICKS && state->time > 0) state->time--;
        return;
    }
    if (may_leave(colliders, index)) {
        state->stop = (uint16_t)((state->stop + 1) % def->path.count);
        state->time = 0;
        state->released = false;
    }
    const rp_stop_def *stop = &def->path.items[state->stop];
    if (state->time < rp_stop_ticks(stop) + stop->wait) state->time++;
}

static rp_frame frame_on_path(const rp_collider_def *def, const rp_collider *state) {
    const rp_stop_def *stop = &def->path.items[state->stop];
    const float share = (float)state->time / (float)rp_stop_ticks(stop);
    return between(rp_stop_frame(def, (state->stop + def->path.count - 1) % def->path.count),
                   rp_stop_frame(def, state->stop), stop->steady ? share : rp_smoothstep(share));
}

static void move(rp_collider_set *colliders, int index) {
    const rp_collider_def *def = &colliders->defs[index];
    rp_collider *state = &colliders->states[index];
    state->frame_before = state->frame;
    if (state->sent && state->released) state->sent = state->released = false;
    if (state->sent && state->ticks_left > 0) {
        state->frame = between(state->frame, state->goal, 1 / (float)state->ticks_left--);
    } else if (!state->sent && state->on && def->path.count > 1) {
        advance_time(colliders, index);
        state->frame = frame_on_path(def, state);
    }
}

void rp_move_colliders(rp_world *world) {
    for (int i = 0; i < world->colliders.count; i++) move(&world->colliders, i);
    rp_place_colliders(world);
}

// A body that is still caught once the collider has backed off keeps it backing.
void rp_stall_collider(rp_world *world, int collider) {
    rp_collider *state = &world->colliders.states[collider];
    const rp_collider_def *def = &world->colliders.defs[collider];
    if (def->path.count < 2 || state->sent) return;
    const int ticks = rp_stop_ticks(&def->path.items[state->stop]);
    if (state->time > ticks) state->time = ticks;
    state->stall = STALL_TICKS;
}

rp_collider_view rp_world_collider(const rp_world *world, int collider) {
    if (collider < 0 || collider >= world->colliders.count)
        return (rp_collider_view){.frame.rotation = rp_quat_identity,
                                  .frame_before.rotation = rp_quat_identity};
    const rp_collider *state = &world->colliders.states[collider];
    const rp_frame now = state->frame, before = state->frame_before;
    return (rp_collider_view){
        now,
        before,
        rp_scale(rp_sub(now.position, before.position), RP_TICK_RATE),
        rp_scale(rp_quat_to_turn(rp_quat_mul(now.rotation, rp_quat_inverse(before.rotation))),
                 RP_TICK_RATE),
        state->occupants,
        state->on};
}

rp_frame rp_collider_frame(const rp_collider_view *view, float fraction) {
    return between(view->frame_before, view->frame, fraction);
}

rp_vec3 rp_collider_velocity_at(const rp_collider_view *view, rp_vec3 point) {
    return rp_add(view->velocity, rp_cross(view->spin, rp_sub(point, view->frame.position)));
}
