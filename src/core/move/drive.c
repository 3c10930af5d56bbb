// Movement drives animation: the stick and root motion are only requests to the controller, and
// the gait follows what really happened.
#include "formulas/formulas.h"
#include "move/move.h"

#define SHOVE_RATE 0.22f     // of the pushback that is left, each tick
#define TERMINAL_SPEED 55.0f // metres a second

rp_vec3 rp_approach(rp_vec3 from, rp_vec3 to, float most) {
    const float distance = rp_distance(from, to);
    return distance <= most ? to : rp_lerp(from, to, most / distance);
}

void rp_change_drive(const rp_world *world, rp_actor *actor, const rp_move *next) {
    const int move = actor->tracks[RP_MAIN_TRACK].move;
    if (move == RP_NO_NAME) return;
    const rp_move *last = &world->rules->moves.rows[move];
    const bool is_aloft = !actor->walker.grounded || actor->velocity.y > 0;
    if (is_aloft && last->drive != RP_DRIVE_ANCHOR && next->drive != RP_DRIVE_ANCHOR) return;
    if (rp_follows_root(next))
        actor->velocity = (rp_vec3){0};
    else if (rp_follows_root(last)) // a roll runs on into a run
        actor->velocity = rp_scale(rp_own_travel(actor), RP_TICK_RATE);
    else
        return;
    actor->pace = rp_length(actor->velocity);
}

rp_vec3 rp_stick_velocity(rp_world *world, rp_actor *actor, const rp_move *move) {
    const float speed = rp_run_formula(&(rp_context){.world = world, .self = actor}, move->speed);
    return rp_scale(rp_stick_of(actor),
                    rp_clamp(speed, 0, TERMINAL_SPEED) * rp_character_of(world, actor)->scale);
}

// The stick pulls the velocity toward it; on the ground, every other drive lets it run down.
static void accelerate(rp_world *world, rp_actor *actor, const rp_move *move, float seconds) {
    rp_vec3 wanted = {0};
    if (move->drive == RP_DRIVE_STICK)
        wanted = rp_stick_velocity(world, actor, move);
    else if (!actor->walker.grounded || actor->velocity.y > 0)
        return;
    const float most = move->acceleration * seconds;
    const rp_vec3 flat = rp_approach(rp_flatten(actor->velocity), wanted, most);
    actor->velocity = rp_vec(flat.x, actor->velocity.y, flat.z);
    actor->pace += rp_clamp(rp_length(wanted) - actor->pace, -most, most);
}

static rp_vec3 take_shove(rp_actor *actor, float ticks) {
    const bool is_nearly_done = rp_dot(actor->shove, actor->shove) < 1e-5f;
    const rp_vec3 part = is_nearly_done ? actor->shove : rp_scale(actor->shove, SHOVE_RATE * ticks);
    actor->shove = rp_sub(actor->shove, part);
    return part;
}

// A long body's further capsules feel their way out from its centre, and hold it off what they
// meet.
static void keep_ends_clear(const rp_world *world, rp_actor *actor, const rp_character *character) {
    for (int i = 1; i < character->bulks.count; i++) {
        const rp_bulk_def *bulk = &world->rules->bulks.rows[character->bulks.first + i];
        const rp_vec3 offset = rp_yaw_rotate(actor->yaw, rp_flatten(bulk->at));
        const rp_vec3 from =
            rp_add(actor->walker.position, rp_vec(0, character->capsule.height * 0.6f, 0));
        const rp_vec3 feeler = rp_add_scaled(offset, rp_normalize(offset), bulk->radius);
        rp_level_hit wall;
        if (!rp_blow_ray(world, from, rp_add(from, feeler), &wall) ||
            wall.normal.y > character->capsule.slope_cosine)
            continue;
        const float depth = -rp_dot(feeler, wall.normal) * (1 - wall.fraction);
        const bool was_blocked = actor->walker.blocked;
        const rp_capsule capsule = rp_capsule_of(world, actor);
        rp_world_walk(world, &capsule, &actor->walker, rp_scale(rp_flatten(wall.normal), depth));
        actor->walker.blocked = was_blocked;
    }
}

static void walk(const rp_world *world, rp_actor *actor, rp_vec3 motion, float seconds) {
    const rp_character *character = rp_character_of(world, actor);
    const rp_walker before = actor->walker;
    motion = rp_add(motion, rp_separation(world, actor, motion));
    rp_walk_actor(world, actor, motion);
    if (rp_tags_have(&actor->tags, RP_TAG_SURE_FOOTED) && before.grounded && motion.y <= 0)
        rp_keep_footing(world, actor, &before);
    keep_ends_clear(world, actor, character);

    const rp_walker *after = &actor->walker;
    const rp_vec3 moved = rp_sub(after->position, before.position);
    if (!before.grounded || !after->grounded) actor->fall_speed = -actor->velocity.y;
    actor->peak = rp_max(before.grounded ? before.position.y : actor->peak, after->position.y);
    if (after->grounded || after->bumped) actor->velocity.y = 0;
    if (after->blocked && !after->grounded) { // in the air, a wall takes the speed that it stops
        const rp_vec3 left = rp_scale(rp_flatten(moved), 1 / seconds);
        if (rp_length(left) < rp_flat_length(actor->velocity))
            actor->velocity = rp_vec(left.x, actor->velocity.y, left.z);
    }
    actor->facts =
        (uint8_t)((after->grounded && !before.grounded) << RP_FACT_LAND |
                  (before.grounded && !after->grounded && motion.y <= 0) << RP_FACT_FALL |
                  (after->blocked && !before.blocked) << RP_FACT_BLOCKED);
}

// The speed that the legs should show: the stick's pace, less what the world took away. A reversal
// passes through no speed at all, but the legs keep running.
static float effort_of(const rp_actor *actor, rp_vec3 moved, float seconds) {
    const float asked = rp_flat_length(actor->velocity) * seconds;
    return asked > 1e-3f ? actor->pace * rp_min(rp_length(moved) / asked, 1) : actor->pace;
}

static void travel(rp_world *world, rp_actor *actor, const rp_move *move) {
    const rp_plan *plan = rp_plan_of(world, actor);
    const float ticks = rp_time_ticks(plan->rate), seconds = ticks / RP_TICK_RATE;
    const rp_steering steering = rp_steer(world, actor);
    rp_vec3 motion = rp_add(steering.slide, take_shove(actor, ticks));
    if (move->drive == RP_DRIVE_ROOT)
        motion = rp_add(motion, rp_yaw_rotate(actor->yaw, rp_flatten(plan->travel.offset)));
    actor->yaw = rp_wrap_angle(actor->yaw + plan->travel.yaw);
    accelerate(world, actor, move, seconds);
    if (!actor->walker.grounded || actor->velocity.y > 0)
        actor->velocity.y = rp_clamp(actor->velocity.y - world->rules->settings.gravity *
                                                             (1 - steering.lift) * seconds,
                                     -TERMINAL_SPEED, TERMINAL_SPEED);
    motion = rp_add_scaled(motion, actor->velocity, seconds);
    if (rp_length(rp_add(actor->walker.position, motion)) > RP_EDGE_OF_WORLD) return;

    if (rp_character_of(world, actor)->capsule.radius == 0) {
        actor->walker.position = rp_add(actor->walker.position, motion);
        return;
    }
    walk(world, actor, motion, seconds);
    const rp_vec3 moved = rp_own_travel(actor);
    if (rp_advance_stride(world, actor, moved, effort_of(actor, moved, seconds)) &&
        actor->walker.grounded)
        actor->facts |= 1 << RP_FACT_STEP;
}

void rp_move_actor(rp_world *world, rp_actor *actor) {
    const rp_plan *plan = rp_plan_of(world, actor);
    const rp_move *move = rp_main_move(world, actor);
    actor->motion.position_before = actor->walker.position;
    actor->motion.yaw_before = actor->yaw;
    actor->motion.stride_before = actor->motion.stride;
    actor->berth.carried = (rp_vec3){0};
    actor->berth.crusher = 0;
    if (world->colliders.count && move->drive != RP_DRIVE_ANCHOR) rp_ride(world, actor);
    if (plan->rate == 0) return;

    const bool fits = (!move->stooping && actor->stoop == 0) || rp_fit_height(world, actor);
    if (move->drive == RP_DRIVE_ANCHOR && actor->hold.held)
        rp_follow_anchor(world, actor);
    else
        travel(world, actor, move);
    if (!fits) actor->facts |= 1 << RP_FACT_NO_HEADROOM;
    if (actor->walker.grounded)
        actor->air_time = 0;
    else if (actor->air_time < UINT16_MAX)
        actor->air_time++;
}
