// Local avoidance. A walker finds the body that it would meet soonest, and aims to pass it at a
// tangent. Two who meet head on both keep right, so they need not agree on anything.
#include "ai/brain.h"

enum { PERIOD = 4 };      // ticks for which it keeps to a swerve
#define RANGE 3.0f        // metres ahead
#define BERTH 0.2f        // metres that it leaves between bodies
#define MOST_SWERVE 75.0f // degrees
#define LEAST_PACE 1.5f   // metres a second that one who is setting out expects to reach
#define STEP_AHEAD 0.8f   // metres at which it tries the ground
#define OFF_THE_MESH 0.5f // metres along the ground
#define OTHER_FLOOR 1.0f  // metres up or down
#define NOT_CLOSING 1e-4f // the square of a speed, in metres a second
#define KEEP_RIGHT 0.05f  // its pace times the metres to its right that still count as dead ahead

bool rp_leaves_mesh(const rp_world *world, const rp_actor *actor, rp_vec3 stick) {
    if (!world->navmesh || rp_flat_is_zero(stick)) return false;
    const rp_vec3 here = actor->walker.position;
    const rp_vec3 there = rp_add_scaled(here, rp_normalize(stick), STEP_AHEAD);
    const rp_vec3 off = rp_sub(rp_navmesh_nearest(world->navmesh, there).point, there);
    if (rp_flat_length(off) < OFF_THE_MESH && rp_abs(off.y) < OTHER_FLOOR) return false;
    // The mesh knows nothing of where a raft or a lift may go.
    return !actor->berth.carrier;
}

typedef struct meeting {
    float seconds;
    rp_vec3 toward;
    float room;   // metres between their centres as they pass
    bool on_left; // as things stand, it would go by on that side
} meeting;

static void consider(const rp_world *world, const rp_actor *actor, rp_vec3 velocity,
                     const rp_spot *spot, meeting *soonest) {
    const rp_vec3 apart = rp_sub(spot->position, actor->walker.position);
    const rp_vec3 toward = rp_flatten(apart);
    if (rp_dot(toward, velocity) <= 0 || rp_dot(apart, apart) > RANGE * RANGE) return;
    const rp_vec3 closing = rp_sub(velocity, rp_flatten(rp_actor_at(world, spot->slot)->velocity));
    const float seconds = rp_dot(toward, closing) / rp_max(rp_dot(closing, closing), NOT_CLOSING);
    if (seconds <= 0 || seconds >= soonest->seconds) return;
    const rp_vec3 miss = rp_add_scaled(toward, closing, -seconds);
    const float room = rp_character_of(world, actor)->capsule.radius + BERTH +
                       world->rules->characters.rows[spot->character].capsule.radius;
    if (rp_dot(miss, miss) < room * room)
        *soonest = (meeting){seconds, toward, room, rp_cross(velocity, miss).y > -KEEP_RIGHT};
}

// Radians from `way` to the tangent on one side: 1 is the left.
static float tangent(const meeting *m, rp_vec3 way, float side) {
    const float distance = rp_length(m->toward);
    const float wide = RP_PI / 2 - rp_acos(m->room / rp_max(distance, m->room));
    const float angle = rp_wrap_angle(rp_yaw_of(m->toward) - rp_yaw_of(way)) + side * wide;
    return side * rp_clamp(side * angle, 0, MOST_SWERVE * RP_DEGREES);
}

static float choose_swerve(const rp_world *world, const rp_actor *actor, const rp_actor *sought,
                           rp_vec3 way) {
    const rp_vec3 here = actor->walker.position;
    const float pace = rp_max(actor->pace, LEAST_PACE);
    const float range = sought ? rp_min(rp_distance(sought->walker.position, here), RANGE) : RANGE;
    meeting soonest = {.seconds = range / pace};
    rp_nearby nearby = rp_grid_near(&world->grid, rp_add_scaled(here, way, range / 2), range / 2);
    for (const rp_spot *spot; (spot = rp_nearby_next(&nearby));)
        if (spot->solid && spot->slot != actor->id.slot &&
            !(sought && spot->slot == sought->id.slot))
            consider(world, actor, rp_scale(way, pace), spot, &soonest);
    if (soonest.room == 0) return 0;
    const float side = soonest.on_left ? -1 : 1;
    const float usual = tangent(&soonest, way, side);
    if (!rp_leaves_mesh(world, actor, rp_yaw_rotate(usual, way))) return usual;
    const float other = tangent(&soonest, way, -side);
    return rp_leaves_mesh(world, actor, rp_yaw_rotate(other, way)) ? 0 : other;
}

rp_vec3 rp_avoid(const rp_world *world, rp_actor *actor, const rp_actor *sought, rp_vec3 stick) {
    rp_mind *mind = &actor->mind;
    if (rp_flat_is_zero(stick)) return stick;
    if (mind->age == 0) mind->swerve = 0;
    if (rp_is_due(world, actor, PERIOD))
        mind->swerve = (int8_t)rp_floor(
            choose_swerve(world, actor, sought, rp_normalize(stick)) / RP_DEGREES + 0.5f);
    return mind->swerve ? rp_yaw_rotate((float)mind->swerve * RP_DEGREES, stick) : stick;
}
