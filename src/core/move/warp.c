// A move that an anchor drives plays its root motion in the anchor's frame, and each window with a
// goal spreads what that would miss it by over its own length. The body still goes through the
// controller. To learn whether there is room, the same steps are taken beforehand by a copy.
#include "formulas/formulas.h"
#include "move/move.h"

// Metres.
#define NEAR_ENOUGH 0.12f // by which a wall may hold a body off its goal
#define PRESS 0.01f       // below a goal that it stands at, so that it ends on the ground
#define FARTHEST_GOAL 100.0f
enum { MOST_STEPS = 128 }; // of a rehearsal

static rp_vec3 goal_of(rp_world *world, rp_actor *actor, const rp_window *window) {
    const rp_context context = {.world = world, .self = actor};
    float parts[3];
    for (int i = 0; i < 3; i++)
        parts[i] =
            rp_clamp(rp_evaluate(&context, window->goal[i], 0), -FARTHEST_GOAL, FARTHEST_GOAL);
    const rp_vec3 offset = {parts[0], parts[1] - (window->stands ? PRESS : 0), parts[2]};
    return rp_add(actor->hold.position, rp_yaw_rotate(actor->hold.yaw, offset));
}

// `travel` is the root motion between the two times.
static void step(rp_world *world, rp_actor *actor, rp_interval times, rp_vec3 travel,
                 uint32_t windows) {
    const rp_track *track = &actor->tracks[RP_MAIN_TRACK];
    const float heading = actor->hold.yaw;
    rp_vec3 motion = rp_yaw_rotate(heading, travel);
    for (uint32_t left = windows & rp_main_move(world, actor)->warping; left;) {
        const int w = rp_take_bit(&left);
        const rp_interval span = rp_interval_in(world->rules, track, w);
        const rp_time from = times.from > span.from ? times.from : span.from;
        if (span.to <= from || times.to <= from) continue;
        const rp_window *window = rp_window_in(world->rules, track, w);
        const float share = rp_min((float)(times.to - from) / (float)(span.to - from), 1);
        const rp_vec3 own =
            rp_yaw_rotate(heading, rp_travel_between(world, actor, times.from, span.to));
        const rp_vec3 miss =
            rp_sub(goal_of(world, actor, window), rp_add(actor->walker.position, own));
        motion = rp_add_scaled(motion, miss, share);
        actor->yaw = rp_wrap_angle(actor->yaw +
                                   rp_wrap_angle(heading + window->facing - actor->yaw) * share);
        break; // the next starts from where this one leaves it
    }
    if (rp_dot(motion, motion) < 1e-10f) return;
    if (motion.y != 0) actor->walker.grounded = false; // or it would follow the ground
    rp_walk_actor(world, actor, motion);
}

void rp_follow_anchor(rp_world *world, rp_actor *actor) {
    const rp_plan *plan = rp_plan_of(world, actor);
    const rp_track_plan *main = &plan->tracks[RP_MAIN_TRACK];
    const rp_interval times = {actor->tracks[RP_MAIN_TRACK].time, main->time};
    step(world, actor, times,
         main->looped ? plan->travel.offset : rp_travel_between(world, actor, times.from, times.to),
         main->open);
    actor->velocity = actor->shove = (rp_vec3){0};
    actor->pace = actor->fall_speed = 0;
    actor->peak = actor->walker.position.y;
}

static void cast(const rp_world *world, rp_actor *copy, int move) {
    copy->tracks[RP_MAIN_TRACK] =
        (rp_track){.move = (int16_t)move, .role = rp_role_for(world, copy, move)};
}

static bool stands_at(const rp_world *world, const rp_actor *actor, rp_vec3 goal) {
    const rp_capsule capsule = rp_capsule_of(world, actor);
    rp_walker walker = {.position = goal};
    rp_world_walk(world, &capsule, &walker, (rp_vec3){0});
    return walker.grounded && !walker.blocked &&
           rp_distance(walker.position, goal) < 2 * NEAR_ENOUGH &&
           rp_flat_length(rp_sub(walker.position, goal)) < NEAR_ENOUGH &&
           rp_has_ground(world, &capsule, goal);
}

bool rp_can_stand(rp_world *world, rp_actor *copy, int move) {
    cast(world, copy, move);
    RP_EACH(rp_window, window, world->rules->windows, rp_main_move(world, copy)->windows) {
        if (window->stands && !stands_at(world, copy, goal_of(world, copy, window))) return false;
    }
    return true;
}

static bool meets_goals(rp_world *world, rp_actor *copy, rp_interval times, uint32_t windows) {
    const rp_track *track = &copy->tracks[RP_MAIN_TRACK];
    for (uint32_t left = windows; left;) {
        const int w = rp_take_bit(&left);
        const rp_time end = rp_interval_in(world->rules, track, w).to;
        if (end <= times.from || end > times.to) continue;
        const rp_window *window = rp_window_in(world->rules, track, w);
        rp_vec3 miss = rp_sub(goal_of(world, copy, window), copy->walker.position);
        if (window->stands) miss.y /= 2; // uneven ground
        if (rp_length(miss) > NEAR_ENOUGH) return false;
    }
    return true;
}

bool rp_rehearse(rp_world *world, rp_actor *copy, int move) {
    if (!rp_can_stand(world, copy, move)) return false;
    rp_track *track = &copy->tracks[RP_MAIN_TRACK];
    const rp_time length = rp_role_in(world->rules, track)->length;
    const rp_time stride = length / MOST_STEPS > RP_ONE_TICK ? length / MOST_STEPS : RP_ONE_TICK;
    const uint32_t windows = rp_main_move(world, copy)->warping;
    while (track->time < length) {
        const rp_interval times = {track->time,
                                   length - track->time > stride ? track->time + stride : length};
        step(world, copy, times, rp_travel_between(world, copy, times.from, times.to), windows);
        if (!meets_goals(world, copy, times, windows)) return false;
        track->time = times.to;
    }
    return rp_length(rp_separation(world, copy, (rp_vec3){0})) < NEAR_ENOUGH;
}
