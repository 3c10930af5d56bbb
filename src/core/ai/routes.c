// Checks a world's routes, and lays them out as waypoints that each name the next.
#include "ai/brain.h"
#include "base/block_check.h"
#include "engine/def_checks.h"

#include <string.h>

enum { MAX_WAIT = 60000 }; // ticks

static bool find_buttons(const rp_rules *rules, rp_names names, uint32_t *bits, rp_error *error) {
    for (int i = 0; i < names.count; i++) {
        const int button = rp_rules_resolve(rules, RP_NAME_BUTTON, names.items[i], error);
        if (button == RP_NO_NAME) return false;
        *bits |= 1u << button;
    }
    return true;
}

// Returns how many ops the tests come to, or -1. With no `ops`, it only counts them.
static int compile(const rp_rules *rules, rp_condition tests, rp_op *ops, rp_error *error) {
    int count = 0;
    for (int i = 0; i < tests.count; i++) {
        rp_op test[RP_MAX_LOOSE_OPS];
        const int length = rp_compile_loose(rules, tests.items[i], test, error);
        if (length == 0) return -1;
        if (i > 0 && ops) ops[count] = (rp_op){.kind = RP_OP_REQUIRE};
        count += i > 0;
        if (ops) memcpy(ops + count, test, (size_t)length * sizeof *ops);
        count += length;
    }
    return count;
}

static bool check_point(const rp_rules *rules, const rp_waypoint_def *def, rp_error *error) {
    uint32_t bits = 0;
    if (!(rp_length(def->at) + rp_abs(def->face[0]) + rp_abs(def->face[1]) < RP_EDGE_OF_WORLD))
        return rp_fail(error, RP_ERROR_INVALID, "at: a number is out of range");
    if (def->wait < 0 || def->wait > MAX_WAIT)
        return rp_fail(error, RP_ERROR_INVALID, "wait: must be from 0 to %d", MAX_WAIT);
    if (!find_buttons(rules, def->hold, &bits, error)) return rp_fail_in(error, "hold");
    if (!find_buttons(rules, def->press, &bits, error)) return rp_fail_in(error, "press");
    return compile(rules, def->until, NULL, error) >= 0 || rp_fail_in(error, "until");
}

bool rp_route_check(const rp_rules *rules, const rp_route_def *def, rp_error *error) {
    if (def->points.count < 1 || !def->points.items)
        return rp_fail(error, RP_ERROR_INVALID, "points: a route needs at least one");
    for (int i = 0; i < def->points.count; i++)
        if (!check_point(rules, &def->points.items[i], error))
            return rp_fail_in(error, "points[%d]", i);
    return true;
}

bool rp_check_routes(const rp_world_def *def, rp_error *error) {
    if (!rp_check_array("routes", def->routes.items, def->routes.count, error)) return false;
    int64_t points = 0;
    for (int i = 0; i < def->routes.count; i++) {
        points += def->routes.items[i].points.count;
        if (points > RP_MAX_WAYPOINTS)
            return rp_fail(error, RP_ERROR_LIMIT, "routes: they may have %d points in all",
                           RP_MAX_WAYPOINTS);
        if (!rp_route_check(def->rules, &def->routes.items[i], error))
            return rp_fail_in(error, "routes[%d]", i);
    }
    return true;
}

void rp_measure_routes(rp_world *world, rp_routes routes) {
    world->route_count = routes.count;
    for (int r = 0; r < routes.count; r++) {
        const rp_route_def *route = &routes.items[r];
        world->waypoint_count += route->points.count;
        for (int i = 0; i < route->points.count; i++)
            world->route_op_count +=
                compile(world->rules, route->points.items[i].until, NULL, NULL);
    }
}

static rp_waypoint lay_point(rp_world *world, const rp_waypoint_def *def, int *op_count) {
    rp_waypoint point = {.at = def->at, .direct = def->direct, .wait = def->wait};
    point.faces = def->face[0] != 0 || def->face[1] != 0;
    point.yaw = point.faces ? rp_yaw_of(rp_vec(def->face[0], 0, def->face[1])) : 0;
    find_buttons(world->rules, def->hold, &point.hold, NULL);
    find_buttons(world->rules, def->press, &point.press, NULL);
    point.until =
        (rp_span){*op_count, compile(world->rules, def->until, world->route_ops + *op_count, NULL)};
    *op_count += point.until.count;
    return point;
}

void rp_lay_routes(rp_world *world, rp_routes routes) {
    int count = 0, op_count = 0;
    for (int r = 0; r < routes.count; r++) {
        const rp_route_def *def = &routes.items[r];
        world->routes[r] = (rp_route){rp_hash_text(def->name, 0), {count, def->points.count}};
        for (int i = 0; i < def->points.count; i++, count++) {
            world->waypoints[count] = lay_point(world, &def->points.items[i], &op_count);
            world->waypoints[count].next = count + 2; // the one after, counted from 1
        }
        world->waypoints[count - 1].next = def->once ? 0 : world->routes[r].points.first + 1;
    }
}

uint64_t rp_hash_routes(const rp_world *world) {
    return rp_hash(world->waypoints, (size_t)world->waypoint_count * sizeof *world->waypoints,
                   rp_hash(world->route_ops, (size_t)world->route_op_count * sizeof(rp_op), 0));
}

static int find_route(const rp_world *world, uint64_t name) {
    for (int i = 0; i < world->route_count; i++)
        if (world->routes[i].name == name) return i;
    return RP_NO_NAME;
}

int rp_world_find_route(const rp_world *world, const char *name) {
    return name ? find_route(world, rp_hash_text(name, 0)) : RP_NO_NAME;
}

void rp_give_route(const rp_world *world, rp_actor *actor, int route) {
    if (route < RP_NO_NAME || route >= world->route_count) return;
    actor->mind.waypoint =
        (uint16_t)(route == RP_NO_NAME ? 0 : world->routes[route].points.first + 1);
    actor->mind.waited = 0;
    rp_end_leaf(&actor->mind);
}

int rp_route_with(const rp_world *world, int waypoint) {
    int route = world->route_count - 1;
    while (route >= 0 && world->routes[route].points.first >= waypoint) route--;
    return route;
}

uint16_t rp_translate_waypoint(const rp_world *world, const rp_world *old, int waypoint) {
    if (waypoint == 0) return 0;
    const rp_route *was = &old->routes[rp_route_with(old, waypoint)];
    const int route = find_route(world, was->name), point = waypoint - was->points.first;
    if (route == RP_NO_NAME) return 0;
    const rp_span points = world->routes[route].points;
    return (uint16_t)(points.first + (point <= points.count ? point : 1));
}
