#include "placed_routes.h"
#include "def_checks.h"
#include "naming.h"

#include "loading.h"

#include <string.h>

static void check_spawn(rp_stage *stage, const char *route, const char *path, int index) {
    rp_suggestion suggestion = {.given = route};
    if (RP_FIND_NAMED(stage->scene.routes, &suggestion) != RP_NO_NAME) return;
    rp_bundle_fault(stage->bundle, RP_ERROR_NOT_FOUND, path,
                    rp_bundle_format(stage->bundle, "spawns[%d].route", index), "no route \"%s\"%s",
                    route, rp_suggestion_text(&suggestion));
}

static void add_route(rp_stage *stage, const rp_rules *rules, const rp_route_def *route,
                      const char *path) {
    const char *key = rp_bundle_format(stage->bundle, "routes.%s", route->name);
    rp_error error;
    if (rules && !rp_route_check(rules, route, &error))
        rp_bundle_fault(stage->bundle, error.code, path, key, "%s", error.message);
    for (int i = 0; i < stage->scene.routes.count; i++)
        if (!strcmp(stage->scene.routes.items[i].name, route->name))
            rp_bundle_fault(stage->bundle, RP_ERROR_INVALID, path, key,
                            "an included scene has a route of that name");
    RP_APPEND(stage->bundle, stage->scene.routes, route);
}

void rp_place_routes(rp_stage *stage, const rp_rules *rules, const rp_scene *read,
                     const char *path) {
    for (int i = 0; i < read->routes.count; i++)
        add_route(stage, rules, &read->routes.items[i], path);
    for (int i = 0; i < read->spawns.count; i++)
        if (read->spawns.items[i].route) check_spawn(stage, read->spawns.items[i].route, path, i);
}

void rp_audit_routes(rp_stage *stage, const char *path) {
    const float slack = 1.2f; // metres
    for (int r = 0; stage->navmesh && r < stage->scene.routes.count; r++) {
        const rp_route_def *route = &stage->scene.routes.items[r];
        for (int i = 0; i < route->points.count; i++) {
            const rp_waypoint_def *point = &route->points.items[i];
            const rp_vec3 floor = rp_navmesh_nearest(stage->navmesh, point->at).point;
            if (point->direct || rp_distance(floor, point->at) <= slack) continue;
            const char *key =
                rp_bundle_format(stage->bundle, "routes.%s.points[%d].at", route->name, i);
            const char *cause = rp_bundle_format(stage->bundle,
                                                 "is off the navmesh, so no brain gets there; the "
                                                 "nearest floor is at [%.1f, %.1f, %.1f]",
                                                 (double)floor.x, (double)floor.y, (double)floor.z);
            rp_bundle_report(
                stage->bundle,
                (rp_data_fault){.harmless = true, .file = path, .key = key, .cause = cause});
        }
    }
}
