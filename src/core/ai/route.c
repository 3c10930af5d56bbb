// How a brain gets round what stands between it and its target.
#include "ai/brain.h"

// A crowd's brains take turns, so a tick's searches are bounded however many there are.
enum { SEARCH_PERIOD = 8, SEARCHES_A_TICK = 16, MAX_VISITS = 1024 };
enum { UNITS_A_METRE = 32 };
#define HORIZON 500.0f // metres; a corner much farther off would wrap round
#define ARRIVAL 0.3f   // metres from a corner at which it heads for the next

static bool is_due(const rp_world *world, const rp_actor *actor) {
    const uint32_t turns = (world->state->slot_count + SEARCHES_A_TICK - 1u) / SEARCHES_A_TICK;
    return (world->state->tick + actor->id.slot) %
               (turns > SEARCH_PERIOD ? turns : SEARCH_PERIOD) ==
           0;
}

static uint16_t pack(float metres) {
    return (uint16_t)rp_floor(metres * UNITS_A_METRE + 0.5f);
}

static rp_vec3 offset_to(const rp_actor *actor, const uint16_t corner[2]) {
    const rp_vec3 at = actor->walker.position;
    return rp_scale(rp_vec((int16_t)(corner[0] - pack(at.x)), 0, (int16_t)(corner[1] - pack(at.z))),
                    1.0f / UNITS_A_METRE);
}

// The path's end is left out: from the last turn it makes for the target as it then stands.
static void search(const rp_context *context, rp_nav_search *scratch) {
    rp_actor *actor = context->self;
    rp_vec3 corners[2 * RP_ROUTE_CORNERS];
    const rp_nav_query query = {actor->walker.position, context->other->walker.position,
                                .max_visits = MAX_VISITS};
    const rp_nav_path path = rp_nav_find_path(scratch, &query, corners, RP_COUNT(corners));
    rp_route *route = &actor->route;
    *route = (rp_route){.target = context->other->id.generation};
    for (int i = 0; i < path.count - !path.cut && route->count < RP_ROUTE_CORNERS; i++) {
        const float distance = rp_length(rp_flatten(rp_sub(corners[i], query.from)));
        if (route->count == 0 && distance < ARRIVAL) continue;
        const rp_vec3 corner =
            distance > HORIZON ? rp_lerp(query.from, corners[i], HORIZON / distance) : corners[i];
        route->corners[route->count][0] = pack(corner.x);
        route->corners[route->count++][1] = pack(corner.z);
    }
}

rp_vec3 rp_find_way(const rp_context *context, int worker, rp_vec3 straight) {
    const rp_world *world = context->world;
    rp_actor *actor = context->self;
    rp_route *route = &actor->route;
    if (!world->navmesh || !context->other) return straight;
    if (is_due(world, actor)) search(context, world->workers[worker].search);
    if (route->target != context->other->id.generation) return straight;
    for (; route->next < route->count; route->next++) {
        const rp_vec3 offset = offset_to(actor, route->corners[route->next]);
        if (rp_length(offset) >= ARRIVAL) return rp_normalize(offset);
    }
    return straight;
}
