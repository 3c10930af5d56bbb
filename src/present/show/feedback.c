// Plays the rows of the game's feedback table that match an event.
#include "show_parts.h"

#include <string.h>

// An event in the table's terms. Outside the world, it has no actor.
typedef struct happening {
    rp_occasion occasion;
    const char *cue, *blow, *surface; // NULL or empty for none
    const rp_view *actor, *victim;
    bool is_placed, involves_player;
    rp_impact impact;
} happening;

// Whether it is one of the plain names, if there are any, and none of those that start with "!".
static bool allows(rp_names names, const char *name) {
    if (!name || !*name) name = "none";
    bool any_wanted = false, wanted = false;
    for (int i = 0; i < names.count; i++) {
        const bool negated = names.items[i][0] == '!';
        const bool same = !strcmp(names.items[i] + negated, name);
        if (negated && same) return false;
        any_wanted |= !negated;
        wanted |= same;
    }
    return wanted || !any_wanted;
}

static void play_sound(rp_show *show, const rp_feedback_def *row, const happening *h, rp_vec3 at) {
    int variant = (int)(rp_random(&show->luck) * (float)row->sounds.count);
    if (row->sounds.items[variant] == show->last_sound) variant++;
    show->last_sound = row->sounds.items[variant % row->sounds.count];
    const float detune = h->is_placed ? rp_mix(0.95f, 1.05f, rp_random(&show->luck)) : 1;
    rp_audio_play(show->audio, &(rp_sound){.path = show->last_sound,
                                           .position = at,
                                           .everywhere = !h->is_placed,
                                           .volume = row->volume,
                                           .pitch = row->pitch * detune});
}

static void play_row(rp_show *show, const rp_feedback_def *row, const happening *h) {
    rp_impact impact = h->impact;
    if (h->actor)
        impact.point =
            rp_add_scaled(impact.point, rp_yaw_rotate(h->actor->yaw, row->at), h->actor->scale);
    if (row->sounds.count > 0) play_sound(show, row, h, impact.point);
    for (int i = 0; i < row->particles.count; i++)
        rp_particles_throw(&show->particles, &row->particles.items[i], &impact);
    const rp_view *lit = h->victim ? h->victim : h->actor;
    rp_actor_memory *memory = lit ? rp_show_remember(show, lit) : NULL;
    if (memory && rp_length(row->flash) > rp_length(memory->flash)) memory->flash = row->flash;
    const float range = rp_distance(impact.point, show->camera.anchor);
    rp_camera_shake(&show->camera,
                    row->shake * (h->involves_player ? 1 : 0.7f * (1 - rp_smoothstep(range / 10))));
    if (h->involves_player) show->rumble = rp_max(show->rumble, row->rumble);
}

static void play_rows(rp_show *show, const happening *h) {
    const rp_game_data *data = &rp_run_game(show->run)->data;
    for (int i = 0; i < data->feedback.count; i++) {
        const rp_feedback_def *row = &data->feedback.items[i];
        if (row->on == h->occasion && allows(row->cue, h->cue) && allows(row->blow, h->blow) &&
            allows(row->surface, h->surface))
            play_row(show, row, h);
    }
}

void rp_show_announce(rp_show *show, rp_occasion occasion, const char *cue) {
    play_rows(show, &(happening){.occasion = occasion,
                                 .cue = cue,
                                 .involves_player = true,
                                 .impact = {.point = show->camera.anchor,
                                            .floor = show->camera.anchor.y,
                                            .time = show->time}});
}

void rp_show_feel(rp_show *show, const rp_event *event) {
    const bool is_hit = event->kind == RP_EVENT_HIT, is_cue = event->kind == RP_EVENT_CUE;
    if (!is_hit && !is_cue && event->kind != RP_EVENT_WALL) return;
    const rp_rules *rules = rp_run_game(show->run)->rules;
    const rp_actor_id player = rp_run_player(show->run);
    happening h = {
        .occasion = is_hit   ? RP_OCCASION_HIT
                    : is_cue ? RP_OCCASION_CUE
                             : RP_OCCASION_WALL,
        .cue = rp_rules_name(rules, RP_NAME_CUE, event->cue),
        .blow = rp_rules_name(rules, RP_NAME_CUE, event->blow),
        .actor = rp_show_view(show, event->actor),
        .victim = is_hit ? rp_show_view(show, event->other) : NULL,
        .is_placed = true,
        .involves_player =
            rp_same_actor(event->actor, player) || (is_hit && rp_same_actor(event->other, player)),
        // Frames of this tick are drawn from its start, and the sparks must come with the sound.
        .impact = {event->point, rp_normalize(event->direction), event->point.y, show->time - 1}};
    const rp_view *body = h.victim ? h.victim : h.actor;
    if (body) h.surface = rp_show_character(show, body)->look.surface;
    if (body) h.impact.floor = body->position.y;
    if (h.actor && rp_length(h.impact.direction) == 0)
        h.impact.direction = rp_yaw_rotate(h.actor->yaw, rp_vec(0, 0, 1));
    // The point is in a hurtbox, where the victim's own skin would hide the sparks.
    if (h.victim)
        h.impact.point =
            rp_add_scaled(h.impact.point, rp_normalize(rp_sub(show->camera.eye, h.impact.point)),
                          0.6f * h.victim->radius);
    rp_actor_memory *memory = h.victim ? rp_show_remember(show, h.victim) : NULL;
    if (memory && event->stop > 0) memory->shudder = rp_normalize(rp_flatten(h.impact.direction));
    play_rows(show, &h);
}
