// Plays the rows of the game's feedback table that match an event.
#include "show_parts.h"

#include <string.h>

// An event in the table's terms. Outside the world, it has no actor.
typedef struct happening {
    rp_occasion occasion;
    const char *cue, *blow, *surface, *ground; // NULL or empty for none
    const rp_view *actor, *victim;
    bool is_placed, involves_player;
    rp_player_part player;
    float damage;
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
                                           .pitch = row->pitch * detune,
                                           .family = row,
                                           .voices = row->voices,
                                           .cause = h->impact.cause});
}

static void throw_particles(rp_show *show, rp_burst_def burst, const rp_impact *impact) {
    const bool is_flash = burst.shape == RP_PARTICLE_GLOW || burst.shape == RP_PARTICLE_LIGHT ||
                          burst.shape == RP_PARTICLE_RING;
    if (is_flash) burst.alpha *= 1 - show->comfort.less_flash;
    rp_particles_throw(&show->particles, &burst, impact);
}

static bool tint_trail(rp_show *show, rp_trail_def trail, const rp_view *actor) {
    rp_actor_memory *memory = actor && trail.ticks > 0 ? rp_show_remember(show, actor) : NULL;
    if (!memory) return false;
    memory->trail = trail;
    rp_trails_tint(&show->trails, actor->id, trail.color);
    return true;
}

static bool flash(rp_show *show, rp_vec3 light, const rp_view *lit) {
    light = rp_scale(light, 1 - show->comfort.less_flash);
    rp_actor_memory *memory = lit && rp_length(light) > 0 ? rp_show_remember(show, lit) : NULL;
    if (memory && rp_length(light) > rp_length(memory->flash)) memory->flash = light;
    return memory != NULL;
}

static bool shake(rp_show *show, float strength, const happening *h) {
    const float range = rp_distance(h->impact.point, show->camera.anchor);
    strength *= h->involves_player ? 1 : 0.7f * (1 - rp_smoothstep(range / 10));
    strength *= 1 - show->comfort.less_shake;
    rp_camera_shake(&show->camera, strength);
    return strength > 0;
}

static bool affect_screen(rp_show *show, rp_screen_def def, const happening *h) {
    if (def.ticks == 0 || !h->involves_player) return false;
    def.edge *= 1 - show->comfort.less_flash;
    def.desaturate *= 1 - show->comfort.less_flash;
    def.blur *= 1 - show->comfort.less_shake;
    RP_AFTERMATH_ADD(&show->aftermath, screens, screen_count) =
        (rp_screen_effect){def, h->impact.time, h->impact.cause};
    return true;
}

static bool meets_level(const rp_show *show, rp_vec3 from, rp_vec3 way, rp_level_hit *hit) {
    const rp_level *level = rp_run_level(show->run);
    return level && rp_level_cast_ray(NULL, level, from, rp_add(from, way), (rp_filter){0}, hit);
}

// On the wall that was struck, or one close behind a victim; otherwise on the ground.
static bool leave_mark(rp_show *show, const rp_mark_def *def, const happening *h, rp_vec3 point) {
    if (def->decal.radius == 0) return false;
    const rp_vec3 way = h->impact.direction;
    rp_level_hit hit;
    bool found = false;
    if (h->occasion == RP_OCCASION_WALL) // whose direction is out of the wall
        found = meets_level(show, rp_add_scaled(point, way, 0.3f), rp_scale(way, -0.6f), &hit);
    if (h->occasion == RP_OCCASION_HIT) {
        found = meets_level(show, point, rp_scale(way, 1.2f), &hit);
        point = rp_add_scaled(point, rp_flatten(way), rp_mix(0.2f, 1, rp_random(&show->luck)));
    }
    if (!found && !meets_level(show, rp_add(point, rp_vec(0, 0.4f, 0)), rp_vec(0, -4, 0), &hit))
        return false;
    const rp_vec3 askew = {0, 2 * rp_random(&show->luck) - 1, 0};
    rp_decal decal = {.def = def->decal,
                      .position = hit.point,
                      .normal = hit.normal,
                      .along = rp_add(rp_add(way, askew), rp_cross(rp_vec(0, 1, 0), hit.normal))};
    decal.seed = 100 * rp_random(&show->luck);
    RP_AFTERMATH_ADD(&show->aftermath, marks, mark_count) =
        (rp_mark){decal, h->impact.time, h->impact.time + def->ticks, h->impact.cause};
    return true;
}

static unsigned play_row(rp_show *show, const rp_feedback_def *row, const happening *h) {
    rp_impact impact = h->impact;
    if (h->actor)
        impact.point =
            rp_add_scaled(impact.point, rp_yaw_rotate(h->actor->yaw, row->at), h->actor->scale);
    unsigned felt = (row->sounds.count > 0 ? RP_FELT_SOUND : 0) |
                    (row->particles.count > 0 ? RP_FELT_PARTICLES : 0) |
                    (row->rumble > 0 && h->involves_player ? RP_FELT_RUMBLE : 0);
    if (felt & RP_FELT_SOUND) play_sound(show, row, h, impact.point);
    if (felt & RP_FELT_RUMBLE) show->rumble = rp_max(show->rumble, row->rumble);
    for (int i = 0; i < row->particles.count; i++)
        throw_particles(show, row->particles.items[i], &impact);
    if (tint_trail(show, row->trail, h->actor)) felt |= RP_FELT_TRAIL;
    if (flash(show, row->flash, h->victim ? h->victim : h->actor)) felt |= RP_FELT_FLASH;
    if (shake(show, row->shake, h)) felt |= RP_FELT_SHAKE;
    if (affect_screen(show, row->screen, h)) felt |= RP_FELT_SCREEN;
    if (leave_mark(show, &row->mark, h, impact.point)) felt |= RP_FELT_MARK;
    return felt;
}

static bool matches(const rp_feedback_def *row, const happening *h) {
    return row->on == h->occasion && (row->player == RP_PLAYER_ANY || row->player == h->player) &&
           allows(row->cue, h->cue) && allows(row->blow, h->blow) &&
           allows(row->surface, h->surface) && allows(row->ground, h->ground);
}

static unsigned play_rows(rp_show *show, const happening *h) {
    const rp_game_data *data = &rp_run_game(show->run)->data;
    rp_number_def number = {0};
    unsigned felt = 0;
    for (int i = 0; i < data->feedback.count; i++) {
        const rp_feedback_def *row = &data->feedback.items[i];
        if (!matches(row, h)) continue;
        felt |= play_row(show, row, h);
        if (row->number.size > number.size) number = row->number;
    }
    if (number.size == 0 || h->damage <= 0 || !h->involves_player) return felt;
    RP_AFTERMATH_ADD(&show->aftermath, numbers, number_count) =
        (rp_damage_number){number, h->impact.point, h->damage, h->impact.time, h->impact.cause};
    return felt | RP_FELT_NUMBER;
}

void rp_show_announce(rp_show *show, rp_occasion occasion, const char *cue) {
    play_rows(show, &(happening){.occasion = occasion,
                                 .cue = cue,
                                 .involves_player = true,
                                 .impact = {.point = show->camera.anchor,
                                            .floor = show->camera.anchor.y,
                                            .time = show->time}});
}

// A flash, a shake or a rumble is left to die away, which takes a few ticks.
void rp_show_withdraw(rp_show *show, uint64_t event) {
    rp_audio_withdraw(show->audio, event);
    rp_particles_withdraw(&show->particles, event);
    rp_aftermath_withdraw(&show->aftermath, event);
}

void rp_show_cue(rp_show *show, const char *cue, rp_vec3 point) {
    play_rows(show, &(happening){.occasion = RP_OCCASION_CUE,
                                 .cue = cue,
                                 .is_placed = true,
                                 .impact = {.point = point, .floor = point.y, .time = show->time}});
}

unsigned rp_show_feel(rp_show *show, const rp_event *event) {
    const bool is_hit = event->kind == RP_EVENT_HIT, is_cue = event->kind == RP_EVENT_CUE;
    if (!is_hit && !is_cue && event->kind != RP_EVENT_WALL) return 0;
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
        .player = rp_same_actor(event->actor, player)             ? RP_PLAYER_ACTOR
                  : is_hit && rp_same_actor(event->other, player) ? RP_PLAYER_VICTIM
                                                                  : RP_PLAYER_ANY,
        .damage = is_hit ? event->damage : 0,
        // Frames of this tick are drawn from its start, and the sparks must come with the sound.
        .impact = {event->point, rp_normalize(event->direction), event->point.y, show->time - 1,
                   event->id}};
    h.involves_player = h.player != RP_PLAYER_ANY;
    const rp_view *body = h.victim ? h.victim : h.actor;
    if (body) h.surface = rp_show_character(show, body)->look.surface;
    const rp_names materials = rp_run_stage(show->run)->materials;
    const char *material =
        event->material < materials.count ? materials.items[event->material] : NULL;
    if (is_cue) h.ground = material;
    if (event->kind == RP_EVENT_WALL) h.surface = material;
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
    return play_rows(show, &h);
}
