#include "match.h"

static const float reach = 1.7f; // metres at which it stops closing in, and circles

rp_command rp_stand_in(rp_run *run, uint64_t *luck) {
    const rp_views views = rp_run_views(run);
    rp_view own;
    if (!rp_actor_view(rp_run_world(run), rp_run_player(run), &own)) return (rp_command){0};
    rp_vec3 way = {0};
    float range = 1e9f;
    for (int v = 0; v < views.count; v++) {
        const rp_view *view = &views.items[v];

        const rp_vec3 to = rp_flatten(rp_sub(view->position, own.position));
        if (view->team == own.team || view->dead || view->radius == 0 || rp_length(to) > range)
            continue;
        range = rp_length(to);
        way = rp_normalize(to);
    }
    const rp_vec3 stick = range > reach ? way : rp_scale(rp_yaw_rotate(0.6f, way), 0.4f);
    rp_command command = rp_command_steer(stick, rp_yaw_of(way));
    const rp_rules *rules = rp_run_game(run)->rules;
    const int buttons = rp_rules_count(rules, RP_NAME_BUTTON);
    if (buttons == 0 || rp_random(luck) > (range < 2 * reach ? 0.07f : 0.01f)) return command;
    const int light = rp_rules_find(rules, RP_NAME_BUTTON, "light");
    const int any = (int)(rp_random(luck) * (float)buttons);
    command.pressed =
        (uint16_t)(1 << (light != RP_NO_NAME && rp_random(luck) < 0.6f ? light : any));
    return command;
}
