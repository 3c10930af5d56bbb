#include "ragdolls.h"

enum {
    REACTION_TICKS = 40, // in which another hit counts as a second
    SHUDDER_TICKS = 30,  // that a hit's physics shows for
    BUCKLING_TICKS = 10, // of a death's clip, which give the fall its way
    RISING_TICKS = 20,   // over which a body that is no longer limp returns to its clip
    SETTLING_TICKS = 45, // over which a watcher turns from the feet to the body
};

static void release(rp_slack *slack) {
    rp_ragdoll_free(slack->doll);
    *slack = (rp_slack){0};
}

void rp_ragdolls_clear(rp_ragdolls *dolls) {
    for (int i = 0; i < RP_MAX_RAGDOLLS; i++) release(&dolls->slacks[i]);
}

static int place_of(const rp_ragdolls *dolls, rp_actor_id actor) {
    for (int i = 0; i < RP_MAX_RAGDOLLS; i++)
        if (rp_same_actor(dolls->slacks[i].actor, actor)) return i;
    return RP_NONE;
}

// NULL if there is no room.
static rp_slack *admit(rp_ragdolls *dolls, rp_actor_id actor) {
    int place = place_of(dolls, actor);
    if (place != RP_NONE) return &dolls->slacks[place];
    place = place_of(dolls, (rp_actor_id){0});
    if (place == RP_NONE) return NULL;
    dolls->slacks[place] = (rp_slack){.actor = actor, .since_hit = REACTION_TICKS};
    return &dolls->slacks[place];
}

static bool embody(rp_slack *slack, rp_run *run, const rp_view *view, rp_pose *pose) {
    const rp_game *game = rp_run_game(run);
    if (!slack->doll)
        slack->doll = rp_ragdoll_create(&(rp_ragdoll_def){
            rp_run_world(run), &game->data.characters.items[view->character].def.figure, view,
            game->gravity, pose});
    return slack->doll != NULL;
}

// Whether a clip of a death, which was made for an open floor, would fit here.
static bool has_room_to_lie(const rp_world *world, const rp_view *view) {
    const rp_filter solid = {.layers = RP_STOPS_BODIES};
    const rp_vec3 up = {0, 0.25f, 0}, knee = rp_add(view->position, up);
    for (int i = 0; i < 8; i++) {
        const rp_vec3 end =
            rp_add(knee, rp_yaw_rotate((float)i * RP_PI / 4, rp_vec(0, 0, 0.7f * view->height)));
        rp_level_hit hit;
        if (rp_world_cast_ray(world, knee, end, solid, &hit) ||
            !rp_world_cast_ray(world, end, rp_add_scaled(end, up, -2), solid, &hit) ||
            rp_abs(hit.point.y - view->position.y) > 0.1f)
            return false;
    }
    return true;
}

static bool goes_limp(rp_run *run, const rp_view *view) {
    if (view->radius == 0 || view->stop > 0) return false;
    if (rp_view_has(rp_run_game(run)->rules, view, "limp")) return true;
    if (!view->dead || view->move_time < 3) return false;
    return !view->grounded ||
           (view->move_time >= BUCKLING_TICKS && view->move_time < 3 * BUCKLING_TICKS &&
            !has_room_to_lie(rp_run_world(run), view));
}

static void advance(rp_slack *slack, rp_run *run) {
    rp_view view;
    const bool exists = rp_actor_view(rp_run_world(run), slack->actor, &view);
    if (!exists || (!slack->limp && slack->weight == 0 && slack->since_hit >= REACTION_TICKS)) {
        release(slack);
        return;
    }
    slack->weight_before = slack->weight;
    slack->since_hit += view.stop == 0 && slack->since_hit < REACTION_TICKS;
    if (!slack->doll) return;
    if (slack->limp && !view.dead && !rp_view_has(rp_run_game(run)->rules, &view, "limp"))
        *slack = (rp_slack){view.id,     slack->doll,        .rising = true,
                            .weight = 1, .weight_before = 1, .since_hit = REACTION_TICKS};
    slack->limp_ticks = slack->limp ? slack->limp_ticks + (slack->limp_ticks < SETTLING_TICKS) : 0;
    const float shudder =
        slack->peak * rp_smoothstep((float)(SHUDDER_TICKS - slack->since_hit) / 12);
    slack->weight = slack->limp ? rp_min(slack->weight + 0.34f, 1)
                                : rp_max(shudder, slack->weight - 1.0f / RISING_TICKS);
    const bool rests = rp_ragdoll_is_calm(slack->doll) && rp_length(view.velocity) == 0;
    if (view.stop > 0 || slack->rising || (slack->limp && rests))
        rp_ragdoll_hold(slack->doll);
    else if (slack->limp)
        rp_ragdoll_fall(slack->doll);
    else
        rp_ragdoll_follow(slack->doll, &view);
}

// A first hit that starts a reaction is left to that reaction's clip.
static void feel_hit(rp_ragdolls *dolls, rp_run *run, const rp_event *hit, rp_pose *pose) {
    rp_view view;
    if (hit->damage <= 0 || !rp_actor_view(rp_run_world(run), hit->other, &view) ||
        view.radius == 0)
        return;
    rp_slack *slack = admit(dolls, view.id);
    if (!slack || slack->rising) return;
    const bool shows =
        slack->limp || (!view.dead && (view.move_time > 0 || slack->since_hit < REACTION_TICKS));
    slack->since_hit = 0;
    if (!shows || !embody(slack, run, &view, pose)) return;
    const float share =
        view.stat_count > 0 && view.stats[0].max > 0 ? hit->damage / view.stats[0].max : 0;
    slack->peak = rp_clamp(0.15f + share, 0.1f, 0.3f);
    rp_ragdoll_strike(slack->doll, hit->joint, hit->point,
                      rp_scale(hit->direction, slack->limp ? 1.5f : 7));
}

void rp_ragdolls_tick(rp_ragdolls *dolls, rp_run *run, rp_pose *pose) {
    for (int i = 0; i < RP_MAX_RAGDOLLS; i++)
        if (dolls->slacks[i].actor.generation) advance(&dolls->slacks[i], run);
    const rp_views views = rp_run_views(run);
    for (int v = 0; v < views.count; v++) {
        const rp_view *view = &views.items[v];

        rp_slack *slack = goes_limp(run, view) ? admit(dolls, view->id) : NULL;
        if (!slack || slack->limp) continue;
        rp_ragdoll_free(slack->doll); // one on muscles has not kept out of walls
        slack->doll = NULL;
        slack->rising = false;
        slack->limp = embody(slack, run, view, pose);
    }
    const rp_events events = rp_run_events(run);
    for (int i = 0; i < events.count; i++)
        if (events.items[i].kind == RP_EVENT_HIT) feel_hit(dolls, run, &events.items[i], pose);
}

float rp_ragdolls_blend(const rp_ragdolls *dolls, rp_actor_id actor, float fraction,
                        const rp_matrix *model, rp_matrix *joints) {
    const int place = place_of(dolls, actor);
    if (place == RP_NONE || !dolls->slacks[place].doll) return 0;
    const rp_slack *slack = &dolls->slacks[place];
    const float weight = rp_mix(slack->weight_before, slack->weight, fraction);
    if (weight > 0) rp_ragdoll_blend(slack->doll, fraction, weight, model, joints);
    return weight;
}

rp_vec3 rp_ragdolls_follow(const rp_ragdolls *dolls, rp_actor_id actor, float fraction,
                           rp_vec3 feet) {
    const int place = place_of(dolls, actor);
    if (place == RP_NONE || !dolls->slacks[place].limp) return feet;
    const rp_slack *slack = &dolls->slacks[place];
    const rp_vec3 under = rp_sub(rp_ragdoll_position(slack->doll, fraction), rp_vec(0, 0.2f, 0));
    return rp_lerp(feet, under,
                   rp_smoothstep(((float)slack->limp_ticks + fraction) / SETTLING_TICKS));
}
