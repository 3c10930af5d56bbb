// Bodies among colliders. Whatever carries or pushes a body does so through the controller, so it
// is never taken through a wall; a body with nowhere to go is crushed instead.
#include "collide/level.h"
#include "collide/stride.h"
#include "state/world.h"

// The level, and the colliders that a body might meet.
typedef struct vicinity {
    rp_near_colliders near;
    const rp_level *levels[1 + RP_MAX_NEAR]; // one place on from `near`
    rp_mover body;
} vicinity;

static void survey(vicinity *v, const rp_world *world, const rp_capsule *capsule,
                   const rp_walker *walker, rp_vec3 motion) {
    const float travel = rp_vec_is_finite(motion) ? rp_length(motion) : 0;
    // Sliding can take a body sideways faster than it falls, and being placed several radii away.
    const float slack =
        capsule->step + 4 * travel + capsule->radius * (walker->settled ? 1.0f : 7.0f);
    const rp_vec3 half = {capsule->radius, capsule->height / 2, capsule->radius};
    rp_find_colliders(world,
                      rp_bounds_around(rp_add(walker->position, rp_vec(0, half.y, 0)),
                                       rp_add(half, rp_vec_all(slack))),
                      false, &v->near);
    v->levels[0] = world->level;
    for (int i = 0; i < v->near.count; i++)
        v->levels[1 + i] = world->colliders.fixtures[v->near.items[i]].placed;
    v->body = rp_mover_of(world->kernels, (rp_surroundings){v->levels, 1 + v->near.count}, capsule);
}

static rp_mover alone_with(const vicinity *v, int i) {
    return (rp_mover){v->body.kernels, {&v->levels[1 + i], 1}, v->body.capsule};
}

static void ignore(vicinity *v, int i) {
    const int last = --v->near.count;
    v->near.items[i] = v->near.items[last];
    v->levels[1 + i] = v->levels[1 + last];
    v->body.around.count--;
}

// Returns one of them plus one, or 0.
static uint16_t ignore_intruders(vicinity *v, rp_vec3 position) {
    uint16_t intruder = 0;
    for (int i = v->near.count - 1; i >= 0; i--) {
        const rp_mover body = alone_with(v, i);
        if (rp_body_is_clear(&body, position)) continue;
        intruder = (uint16_t)(v->near.items[i] + 1);
        ignore(v, i);
    }
    return intruder;
}

// A body may walk out of what is crushing it.
void rp_walk_among_colliders(const rp_world *world, const rp_capsule *capsule, rp_walker *walker,
                             rp_vec3 motion) {
    vicinity v;
    survey(&v, world, capsule, walker, motion);
    if (walker->settled) ignore_intruders(&v, walker->position);
    rp_walk(&v.body, walker, motion);
}

static rp_vec3 carried_by(const rp_collider *collider, rp_vec3 point) {
    const rp_frame before = collider->frame_before;
    const rp_vec3 local = rp_frame_within(before, point);
    return rp_sub(rp_frame_point(collider->frame, local), rp_frame_point(before, local));
}

// As if through the air, since the carrier is no longer where the body stands.
static void carry(const rp_world *world, rp_actor *actor, const rp_capsule *capsule, int carrier) {
    const rp_collider *collider = &world->colliders.states[carrier];
    const rp_vec3 motion = carried_by(collider, actor->walker.position);
    const rp_quat turn =
        rp_quat_mul(collider->frame.rotation, rp_quat_inverse(collider->frame_before.rotation));
    if (!collider->on || rp_dot(motion, motion) + rp_abs(turn.y) < 1e-12f) return;
    actor->yaw = rp_wrap_angle(actor->yaw + rp_quat_to_turn(turn).y);
    vicinity v;
    survey(&v, world, capsule, &actor->walker, motion);
    for (int i = v.near.count - 1; i >= 0; i--)
        if (v.near.items[i] == carrier) ignore(&v, i);
    ignore_intruders(&v, actor->walker.position);
    rp_walker aloft = {.position = actor->walker.position, .settled = true};
    rp_walk(&v.body, &aloft, motion);
    actor->walker.position = aloft.position;
}

static bool is_stirring(const rp_world *world, const vicinity *v, rp_vec3 position) {
    for (int i = 0; i < v->near.count; i++) {
        const rp_vec3 motion = carried_by(&world->colliders.states[v->near.items[i]], position);
        if (rp_dot(motion, motion) > 0) return true;
    }
    return false;
}

// A stride with no motion finds the ground again, and the nearest place that is clear. As it goes
// less than a radius, from a place that is clear of the level, it cannot cross a wall.
static void make_way(const rp_world *world, rp_actor *actor, const rp_capsule *capsule) {
    rp_walker *walker = &actor->walker;
    vicinity v;
    survey(&v, world, capsule, walker, rp_vec(0, 0, 0));
    if (!actor->berth.carrier && !is_stirring(world, &v, walker->position) &&
        (v.near.count == 0 || rp_body_is_clear(&v.body, walker->position)))
        return;
    const rp_walker before = *walker;
    if (!rp_take_stride(&v.body, walker, rp_vec(0, 0, 0), 0.9f * v.body.capsule.radius))
        actor->berth.crusher = ignore_intruders(&v, walker->position);
    walker->blocked = before.blocked;
    if (!before.grounded) walker->grounded = false; // its own move lands it, and says so
}

void rp_ride(const rp_world *world, rp_actor *actor) {
    const rp_capsule own = rp_capsule_of(world, actor), *capsule = &own;
    const rp_vec3 start = actor->walker.position;
    if (capsule->radius == 0) return;
    if (actor->berth.carrier) carry(world, actor, capsule, actor->berth.carrier - 1);
    make_way(world, actor, capsule);
    actor->berth.carried = rp_sub(actor->walker.position, start);
}

// A body that leaves a platform takes its speed along.
void rp_find_carrier(const rp_world *world, rp_actor *actor) {
    const rp_capsule own = rp_capsule_of(world, actor), *capsule = &own;
    const int was = actor->berth.carrier;
    actor->berth.carrier = 0;
    if (was && !actor->walker.grounded) {
        const rp_vec3 step = carried_by(&world->colliders.states[was - 1], actor->walker.position);
        actor->velocity =
            rp_add_scaled(actor->velocity, rp_vec(step.x, rp_max(step.y, 0), step.z), RP_TICK_RATE);
    }
    if (capsule->radius == 0 || !actor->walker.grounded || world->colliders.count == 0) return;
    vicinity v;
    survey(&v, world, capsule, &actor->walker, rp_vec(0, 0, 0));
    for (int i = 0; i < v.near.count && !actor->berth.carrier; i++) {
        const rp_mover body = alone_with(&v, i);
        if (rp_body_is_borne(&body, actor->walker.position))
            actor->berth.carrier = (uint16_t)(v.near.items[i] + 1);
    }
}
