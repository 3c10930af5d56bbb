// How a brain gets round what stands between it and its goal.
#include "ai/brain.h"
#include "formulas/formulas.h"

// A crowd's brains take turns, so a tick's searches are bounded however many there are.
enum { SEARCH_PERIOD = 8, SEARCHES_A_TICK = 16, MAX_VISITS = 2048 };
enum {
    CUT_OFF_LOOKS = 20, // for which it remembers that no path led to its target
    STALL_TICKS = 60,   // on the ground, and as many for each 2 m, before it gives a link up
};
#define HORIZON 500.0f // metres; a corner much farther off would wrap round
#define ARRIVAL 0.3f   // metres from a corner at which it heads for the next
#define LEVEL 0.7f     // metres of height within which it is on the floor of a link's end

// While there are few enough, each may search as soon as its goal changes.
static bool may_search(const rp_world *world, const rp_actor *actor, bool is_new) {
    const uint32_t turns = (world->state->slot_count + SEARCHES_A_TICK - 1u) / SEARCHES_A_TICK;
    return rp_is_due(world, actor, is_new || turns > SEARCH_PERIOD ? turns : SEARCH_PERIOD);
}

static int list_kinds(const rp_context *context, uint32_t kinds[RP_MAX_CROSSINGS]) {
    const rp_rules *rules = context->world->rules;
    int count = 0;
    RP_EACH(rp_crossing, crossing, rules->crossings,
            rp_brain_of(context->world, context->self)->crossings) {
        if (rp_holds(context, rules->choices.rows[crossing->root].when))
            kinds[count++] = crossing->kind;
    }
    return count;
}

static void keep_corners(rp_way *way, rp_vec3 from, const rp_vec3 *corners, int count) {
    for (int i = 0; i < count; i++) {
        const float distance = rp_flat_length(rp_sub(corners[i], from));
        if (way->count == 0 && distance < ARRIVAL) continue;
        way->whole &= way->count < RP_WAY_CORNERS && distance <= HORIZON;
        if (way->count == RP_WAY_CORNERS) return;
        const rp_place corner = rp_place_of(
            distance > HORIZON ? rp_lerp(from, corners[i], HORIZON / distance) : corners[i]);
        way->corners[way->count][0] = corner.x;
        way->corners[way->count++][1] = corner.z;
    }
}

static void search(const rp_context *context, rp_nav_search *scratch, rp_goal goal) {
    const rp_world *world = context->world;
    rp_actor *actor = context->self;
    rp_vec3 corners[2 * RP_WAY_CORNERS];
    uint32_t kinds[RP_MAX_CROSSINGS];
    rp_nav_barrier doors[RP_MAX_DOORS];
    const rp_nav_query query = {.from = actor->walker.position,
                                .to = goal.point,
                                .max_visits = MAX_VISITS,
                                .kinds = kinds,
                                .kind_count = list_kinds(context, kinds),
                                .barriers = doors,
                                .barrier_count = rp_door_barriers(world, doors)};
    const rp_nav_path path = rp_nav_find_path(scratch, &query, corners, RP_COUNT(corners));
    rp_way *way = &actor->way;
    *way = (rp_way){goal.id, .whole = !path.cut && path.count > 0, .partial = path.partial};
    const bool ends_at_goal = goal.moves && !path.cut && !path.partial && !path.link;
    keep_corners(way, query.from, corners, path.count - ends_at_goal);
    if (path.link && way->whole && !path.partial)
        way->link = (uint16_t)(path.link - rp_navmesh_link(world->navmesh, 0) + 1);
    if (goal.moves) actor->mind.cut_off = path.partial && path.count > 0 ? CUT_OFF_LOOKS : 0;
}

// Its tree gives way to the link's.
static void set_crossing(rp_actor *actor, uint16_t link) {
    actor->mind.crossing = link;
    actor->mind.stalled = actor->mind.choice = actor->mind.ticks = 0;
    actor->way = (rp_way){0};
}

rp_vec3 rp_find_way(const rp_context *context, int worker, rp_goal goal) {
    const rp_world *world = context->world;
    rp_actor *actor = context->self;
    rp_way *way = &actor->way;
    const rp_vec3 here = actor->walker.position;
    const rp_vec3 straight = rp_flat_direction(here, goal.point);
    if (!world->navmesh) return straight;
    if (actor->walker.grounded && may_search(world, actor, way->goal != goal.id))
        search(context, world->workers[worker].search, goal);
    if (way->goal != goal.id) return straight;
    for (; way->next < way->count; way->next++) {
        const rp_vec3 offset = rp_sub(rp_corner_of(way, way->next, here), here);
        if (rp_length(offset) >= ARRIVAL) return rp_normalize(offset);
    }
    if (!way->link) return way->whole && way->partial ? (rp_vec3){0} : straight;
    set_crossing(actor, way->link);
    return (rp_vec3){0};
}

bool rp_way_is_walked(const rp_actor *actor, rp_goal goal) {
    const rp_way *way = &actor->way;
    return way->goal == goal.id && way->whole && !way->link && way->next == way->count;
}

void rp_watch_crossing(const rp_world *world, rp_actor *actor) {
    if (!actor->walker.grounded || actor->hold.held) return;
    const rp_nav_link *link = rp_crossing_of(world, actor);
    const rp_vec3 along = rp_sub(link->to, link->from);
    const rp_vec3 left = rp_sub(link->to, actor->walker.position);
    const bool is_across =
        rp_abs(left.y) < LEVEL &&
        (rp_abs(along.y) > 2 * LEVEL || rp_dot(left, rp_normalize(rp_flatten(along))) < ARRIVAL);
    const float patience = STALL_TICKS * (1 + rp_flat_length(along) / 2);
    if (is_across || (float)++actor->mind.stalled > rp_min(patience, UINT16_MAX - 1))
        set_crossing(actor, 0);
}
