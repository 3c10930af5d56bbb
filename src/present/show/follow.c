// Points the camera at the player, by the scheme that is chosen or the cutscene that is playing.
#include "show_parts.h"

#include <riposte/mind.h>

static const float hard_jolt = 9;  // metres a second that kick the view as a hard blow does
static const float least_jolt = 3; // the player's own steering changes its speed by less in a tick
static const float scheme_seconds = 2;

bool rp_show_pick_camera(rp_show *show, const char *name, rp_error *error) {
    return (show->scheme = rp_game_find_camera(rp_run_game(show->run), name, error)) != RP_NO_NAME;
}

rp_camera_def rp_show_camera(const rp_show *show) {
    const rp_game_data *data = &rp_run_game(show->run)->data;
    if (data->cameras.count == 0 || show->scheme < 0) return rp_default_camera();
    return data->cameras.items[show->scheme % data->cameras.count];
}

void rp_show_next_camera(rp_show *show) {
    const int count = rp_run_game(show->run)->data.cameras.count;
    if (count == 0 || show->cinema.number) return;
    show->scheme = (show->scheme + 1) % count;
    show->scheme_seconds = scheme_seconds;
}

void rp_show_skip(rp_show *show) {
    if (!rp_world_cutscene(rp_run_world(show->run)).playing) return;
    rp_run_skip_cutscene(show->run);
    rp_show_cut(show);
    show->cinema = (rp_cinema){.blackout = 1};
}

void rp_show_kick(rp_show *show, rp_vec3 push) {
    rp_camera_kick(&show->camera, rp_scale(push, 1 - show->comfort.less_shake));
}

void rp_show_feel_forces(rp_show *show) {
    const rp_view *hero = rp_show_view(show, rp_run_player(show->run));
    if (!hero) return;
    const rp_events events = rp_run_events(show->run);
    for (const rp_event *e = events.items; e && e < events.items + events.count; e++)
        if (e->kind == RP_EVENT_HIT && rp_same_actor(e->other, hero->id))
            rp_show_kick(show,
                         rp_scale(rp_normalize(e->direction), rp_min(0.4f + e->damage / 30, 1.3f)));
    // A move's own lunges and a hit-stop are no outside force, nor is a step up a stair.
    const bool coasts = hero->move_ticks == 0 && hero->stop == 0 && hero->move == show->felt.move;
    rp_vec3 jolt = rp_scale(rp_flatten(rp_sub(hero->velocity, show->felt.velocity)), coasts);
    if (hero->grounded && show->felt.falling) jolt.y = rp_min(show->felt.velocity.y, 0);
    if (rp_length(jolt) > least_jolt)
        rp_show_kick(show, rp_scale(jolt, 1 / rp_max(hard_jolt, rp_length(jolt) / 1.3f)));
    show->felt =
        (struct rp_felt){hero->velocity, hero->stop ? RP_NO_NAME : hero->move, !hero->grounded};
}

// The nearest enemy, living for choice: for a spectator, while the player has no target.
static const rp_view *nearest_foe(const rp_show *show, const rp_view *hero) {
    const rp_views views = rp_run_views(show->run);
    const rp_view *nearest = NULL;
    float least = 30; // metres
    for (int i = 0; i < views.count; i++) {
        const rp_view *view = &views.items[i];
        const float range = rp_distance(view->position, hero->position) + (view->dead ? 20.0f : 0);
        if (view->team == hero->team || view->radius == 0 || range > least) continue;
        least = range;
        nearest = view;
    }
    return nearest;
}

// Where its eyes are drawn, from its feet. They ride the body, so that a lunge cannot swallow them,
// but do not turn with the head, which would be sickening.
static rp_vec3 eyes_of(rp_show *show, const rp_view *hero, float fraction) {
    const rp_ik_def *ik = &rp_show_character(show, hero)->look.ik;
    if (!ik->joints.has_eyes) return rp_vec(0, 0.92f * hero->height, 0);
    const rp_matrix placed =
        rp_ik_pose(&rp_show_memory(show, hero)->ik, show->run, hero, fraction, show->pose);
    const rp_vec3 joint = rp_matrix_point(&placed, rp_joint_origin(show->pose, ik->joints.eyes));
    return rp_add_scaled(rp_sub(joint, rp_view_feet(hero, fraction)),
                         rp_yaw_rotate(show->camera.yaw, ik->eyes.at), hero->scale);
}

// A bot that is making its way through a level is seen from behind, as a player would see it.
static bool is_on_its_way(const rp_show *show, const rp_view *hero) {
    rp_mind_view mind;
    if (!hero || hero->dead || hero->locked) return false;
    return rp_view_has(rp_run_game(show->run)->rules, hero, "climbing") ||
           (rp_actor_mind(rp_run_world(show->run), hero->id, &mind) && mind.route != RP_NO_NAME);
}

static rp_subject subject_of(rp_show *show, const rp_view *hero, float fraction, bool spectator) {
    if (!hero) return (rp_subject){.position = show->camera.anchor, .height = 1.8f};
    const rp_view *foe =
        (hero->locked && !hero->dead) || spectator ? rp_show_view(show, hero->target) : NULL;
    if (!foe && spectator && !rp_show_camera(show).first_person) foe = nearest_foe(show, hero);
    return (rp_subject){.position = rp_ragdolls_follow(&show->ragdolls, hero->id, fraction,
                                                       rp_view_feet(hero, fraction)),
                        .yaw = hero->yaw,
                        .height = hero->height,
                        .is_dead = hero->dead,
                        .has_foe = foe != NULL,
                        .foe_position = rp_view_feet(foe ? foe : hero, fraction),
                        .foe_height = foe ? foe->height : 0,
                        .swing = spectator ? RP_SPECTATOR_SWING : 0,
                        .eyes = eyes_of(show, hero, fraction)};
}

void rp_show_follow(rp_show *show, float fraction, float seconds, bool spectator) {
    rp_camera *camera = &show->camera;
    const rp_view *hero = rp_show_view(show, rp_run_player(show->run));
    rp_camera_def def = rp_show_camera(show);
    const bool trails = spectator && !def.first_person && is_on_its_way(show, hero);
    const rp_subject subject = subject_of(show, hero, fraction, spectator && !trails);
    // A body that is dead or limp is watched from outside.
    def.first_person &=
        hero && !hero->dead && !rp_view_has(rp_run_game(show->run)->rules, hero, "limp");
    if (spectator && def.first_person && !subject.has_foe && camera->placed)
        rp_camera_settle(camera, subject.yaw, seconds);
    if (trails) rp_camera_settle(camera, subject.yaw, seconds / 3);
    show->eyes = rp_add(subject.position, subject.eyes);
    rp_cinema_begin(&show->cinema, camera, show->run, subject.yaw, fraction, seconds);
    rp_camera_follow(camera, &def, &subject, rp_run_world(show->run), seconds);
    rp_cinema_shoot(&show->cinema, camera, show->run, fraction);
    show->seconds += seconds;
    show->scheme_seconds = rp_max(show->scheme_seconds - seconds, 0);
    // At the eye, the fight would sound far off; at the fighter, it would jump from ear to ear.
    rp_audio_listen(
        show->audio,
        rp_add_scaled(camera->eye, camera->forward, (1 - camera->inside) * camera->focus / 2),
        camera->forward);
}
