// The view of brains: what each is running, what it can see, and where it is going.
#include "debug.h"

#include <riposte/mind.h>

enum { ARC_STEPS = 24 };
static const float fan_metres = 3; // at which a cone is drawn, so that a crowd's can be told apart
static const float reach = 30;     // metres round the player
static const rp_vec3 lift = {0, 0.06f, 0};
static const rp_vec3 calm = {0.2f, 2, 0.3f}, wary = {3, 2.2f, 0.1f}, hostile = {3, 0.15f, 0.1f};
static const rp_vec3 path_color = {2, 2, 2}, route_color = {1.4f, 0.3f, 2.5f};

static void list_cone(rp_renderer *renderer, const rp_view *view, const rp_mind_view *mind) {
    const rp_vec3 feet = rp_add(view->position, lift), color = mind->lost < 0 ? calm : wary;
    rp_vec3 last = feet;
    for (int i = 0; i <= ARC_STEPS; i++) {
        const float yaw = view->yaw + mind->cone * RP_DEGREES * ((float)i / ARC_STEPS - 0.5f);
        const rp_vec3 rim =
            rp_add(feet, rp_yaw_rotate(yaw, rp_vec(0, 0, rp_min(mind->sight, fan_metres))));
        if (i > 0 || mind->cone < 360) rp_draw_line(renderer, last, rim, color);
        last = rim;
    }
    if (mind->cone < 360) rp_draw_line(renderer, last, feet, color);
}

static void list_route(rp_renderer *renderer, const rp_route_def *route) {
    for (int i = 0; i + route->once < route->points.count; i++)
        rp_draw_arrow(renderer, rp_add(route->points.items[i].at, lift),
                      rp_add(route->points.items[(i + 1) % route->points.count].at, lift),
                      route_color);
}

static void list_mind(rp_show *show, const rp_view *view, const rp_mind_view *mind) {
    rp_renderer *renderer = show->renderer;
    rp_vec3 from = rp_add(view->position, lift);
    if (view->target.generation)
        rp_draw_arrow(renderer, rp_add(view->position, rp_vec(0, 0.9f * view->height, 0)),
                      view->target_point, mind->has_turn ? hostile : wary);
    else
        list_cone(renderer, view, mind);
    if (mind->lost > 0) rp_draw_sphere(renderer, mind->memory, 0.3f, wary);
    for (int i = 0; i < mind->corner_count; i++) {
        rp_draw_line(renderer, from, rp_add(mind->corners[i], lift), path_color);
        from = rp_add(mind->corners[i], lift);
    }
    if (mind->route != RP_NO_NAME)
        list_route(renderer, &rp_run_stage(show->run)->scene.routes.items[mind->route]);
}

void rp_debug_list_minds(rp_show *show) {
    const rp_views views = rp_run_views(show->run);
    for (const rp_view *view = views.items; view && view < views.items + views.count; view++) {
        rp_mind_view mind;
        if (rp_distance(view->position, show->camera.anchor) < reach &&
            rp_actor_mind(rp_run_world(show->run), view->id, &mind) && mind.ticks > 0)
            list_mind(show, view, &mind);
    }
}

bool rp_debug_describe_mind(const rp_show *show, const rp_view *view, char lines[3][128]) {
    const rp_rules *rules = rp_run_game(show->run)->rules;
    rp_mind_view mind;
    if (!rp_actor_mind(rp_run_world(show->run), view->id, &mind) || mind.ticks == 0) return false;
    SDL_snprintf(lines[0], sizeof lines[0], "%s  %d/%d",
                 rp_rules_name(rules, RP_NAME_BRAIN, mind.brain), mind.age, mind.ticks);
    lines[1][0] = '\0';
    for (int i = 1; i < mind.depth; i++) {
        const char *name = rp_rules_name(rules, RP_NAME_CHOICE, mind.branch[i]);
        if (i > 1) SDL_strlcat(lines[1], " > ", sizeof lines[1]);
        SDL_strlcat(lines[1], *name ? name : "?", sizeof lines[1]);
    }
    if (mind.lost > 0)
        SDL_snprintf(lines[2], sizeof lines[2], "no enemy for %d ticks", mind.lost);
    else
        SDL_strlcpy(lines[2],
                    mind.lost < 0   ? "unaware"
                    : mind.has_turn ? "has a turn"
                                    : "has no turn",
                    sizeof lines[2]);
    return true;
}
