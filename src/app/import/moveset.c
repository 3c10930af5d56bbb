// Writes a character's moves round its clips, and a brain to use them.
#include "fighter.h"

#include <string.h>

#define STOCK_RADIUS 0.35f // metres, of the foe that distances are chosen for
#define USUAL_GAP 1.4f     // between bodies, that a blow is slid to cover if it can be
#define STOCK_RUN 4.2f     // metres a second

// How far ahead of its centre its body stops a foe.
static float front_of(const rp_fighter *f) {
    return f->is_humanoid ? STOCK_RADIUS * f->height / RP_STOCK_HEIGHT
                          : rp_max(f->model->bounds.max.z, 0.25f);
}

// A wind-up is hurried to what a player will wait for, and the swing plays as it was made.
static json_t *phases_of(const rp_swing *s, bool is_heavy, int *recovery) {
    const float windup =
        rp_clamp((float)(s->from - s->begin), is_heavy ? 26 : 14, is_heavy ? 34 : 20);
    *recovery = rp_floor(rp_clamp((float)(s->end - s->to), is_heavy ? 32 : 24, is_heavy ? 44 : 36));
    json_t *phases = rp_json_spelt(
        "[{'name': 'windup', 'ticks': %.0f, 'clip_to': %d, 'speed': 'tempo'},"
        " {'name': 'strike', 'ticks': %.0f, 'clip_to': %d},"
        " {'name': 'recover', 'ticks': %d, 'clip_to': %d}]",
        windup, s->from, rp_clamp((float)(s->to - s->from), 4, 9), s->to, *recovery, s->end);
    if (s->begin > 0)
        json_object_set_new(json_array_get(phases, 0), "clip_from", json_integer(s->begin));
    return phases;
}

json_t *rp_attack_move(const rp_fighter *f, const char *clip, const rp_blow *blow, bool is_heavy,
                       const char *button, const char *next) {
    const rp_swing *swing = &blow->swing;
    const bool is_edged = rp_length(blow->shape->span) > 0;
    const float touching = front_of(f) + STOCK_RADIUS, reach = swing->reach + blow->shape->radius;
    const float gap = rp_max(0.72f * reach, touching + 0.02f);
    const float slide = rp_clamp(touching + USUAL_GAP - gap - swing->advance, 0.6f, 1.4f);
    const int damage = is_heavy ? 18 : next ? 8 : 12;
    int recovery;
    json_t *phases = phases_of(swing, is_heavy, &recovery);
    json_t *effects = rp_json_spelt(
        "{'damage': {'%s': %d}, 'traits': {'force': %d}, 'stop': %d, 'push': %.1f, 'cue': '%s'}",
        is_edged         ? "slash"
        : f->is_humanoid ? "blunt"
                         : "pierce",
        damage, 2 * damage + (is_heavy ? 6 : 0),
        is_heavy ? 6
        : next   ? 3
                 : 5,
        next ? 0.1f : 0.9f,
        !is_edged ? "blunt"
        : next    ? "light"
                  : "heavy");
    json_t *hit = json_pack("{s:s}", "shape", blow->shape->name);
    json_object_update_new(hit, effects);
    const float margin =
        rp_clamp(rp_max(gap + 0.15f - reach, swing->aside > 0 ? swing->aside + 0.1f : 0), 0, 1);
    if (margin > 0) json_object_set_new(hit, "margin", rp_json_rounded(margin, 100));
    json_t *windows = rp_json_spelt(
        "[{'to': 'recover', 'turn': 10, 'face': 'other', 'anchor': {'gap': %.2f, 'max_slide': "
        "%.2f}},"
        " {'from': 'strike-4', 'to': 'recover', 'cue': 'whoosh_%s'%s}, {'in': 'strike'},"
        " {'from': 'recover+%d', 'tags': ['cancels']}, {'from': 'recover+%d', 'tags': ['free']}]",
        gap, slide, is_heavy ? "heavy" : "light", is_heavy ? ", 'tags': ['armoured']" : "",
        next ? 5 : recovery / 2, recovery * 3 / 4);
    json_object_set_new(json_array_get(windows, 2), "hit", hit);
    if (next)
        json_object_set_new(json_array_get(windows, 3), "links",
                            json_pack("[{s:s, s:s}]", "on", button, "go", next));
    return json_pack("{s:s, s:{s:i}, s:o, s:o}", "clip", clip, "cost", "stamina",
                     is_heavy ? 26 : 14, "phases", phases, "windows", windows);
}

static const char *add_move(rp_fighter *f, const char *role, json_t *move) {
    const char *name = rp_import_format(f->job, "%s_%s", f->job->name, role);
    json_object_set_new(f->moves, name, move);
    return name;
}

static void fill_slot(rp_fighter *f, const char *slot, const char *move) {
    if (move) json_object_set_new(rp_json_at(f->json, "set"), slot, json_string(move));
}

// The name of the clip that a role was made from, or NULL if the user and the guess left it out.
static const char *source_of(const rp_fighter *f, const char *role) {
    for (int i = 0; i < f->adaptation.animations.count; i++) {
        const rp_animation_def *def = &f->adaptation.animations.items[i];
        if (!strcmp(def->name, role)) return def->clip ? def->clip : role;
    }
    return NULL;
}

// Returns the move's name or, if there can be none, `next`.
static const char *add_attack(rp_fighter *f, const char *role, const char *button,
                              const char *next) {
    const char *source = source_of(f, role);
    rp_blow blow;
    if (!source || !rp_find_blows(f, rp_model_find_clip(f->model, role), source, &blow, 1)) {
        json_object_del(f->moves, rp_import_format(f->job, "%s_%s", f->job->name, role));
        if (source)
            rp_import_say(f->job, "warning",
                          "%s: nothing in %s passes in front of it, so it is no move", role,
                          source);
        return next;
    }
    json_object_set_new(rp_json_at(f->json, "shapes"), blow.shape->name, rp_json_shape(blow.shape));
    return add_move(f, role, rp_attack_move(f, role, &blow, !strcmp(role, "heavy"), button, next));
}

static void add_combo(rp_fighter *f, const char *button) {
    const char *next = NULL;
    for (int i = 1; i <= RP_COMBO; i++) // they are made last first, and should be read in order
        add_move(f, rp_import_format(f->job, "%s%d", button, i), json_null());
    for (int i = RP_COMBO; i > 0; i--)
        next = add_attack(f, rp_import_format(f->job, "%s%d", button, i), button, next);
    fill_slot(f, button, next);
}

// A beast with no attack of its own throws itself at its foe.
static void add_lunge(rp_fighter *f, const char *slot, bool is_heavy) {
    if (json_object_get(rp_json_at(f->json, "set"), slot)) return;
    const rp_shape_def front = {"lunge", "root",
                                rp_vec(0, rp_clamp(0.7f * f->height, 0.4f, 1.2f), front_of(f)),
                                .radius = 0.3f};
    const rp_blow blow = {&front,
                          {.from = 1, .to = 9, .end = 10, .reach = front.at.z, .advance = 1}};
    json_t *move = rp_attack_move(f, "run_f", &blow, is_heavy, NULL, NULL),
           *phases = json_object_get(move, "phases");
    const char *leap = source_of(f, "run_f") ? "run_f" : source_of(f, "walk_f") ? "walk_f" : NULL;
    json_object_del(move, "clip");
    for (size_t i = 0; i < json_array_size(phases); i++) {
        json_t *phase = json_array_get(phases, i);
        const char *clip = i == 1 ? leap : source_of(f, "idle") ? "idle" : NULL;
        json_object_del(phase, "clip_to");
        if (!clip) continue;
        const float ticks =
            rp_min(rp_clip_ticks(rp_model_find_clip(f->model, clip)), i == 1 ? 16 : 24);
        json_object_update_new(phase,
                               json_pack("{s:s, s:o}", "clip", clip, "clip_to",
                                         rp_json_rounded(rp_max((float)rp_floor(ticks), 1), 1)));
    }
    json_array_append_new(json_object_get(move, "windows"),
                          rp_json_spelt("{'in': 'windup', 'velocity': [0, 0, -0.6]}"));
    json_array_append_new(
        json_object_get(move, "windows"),
        rp_json_spelt("{'in': 'strike', 'velocity': [0, 0, %d]}", is_heavy ? 6 : 3));
    json_object_set_new(rp_json_at(f->json, "shapes"), front.name, rp_json_shape(&front));
    fill_slot(f, slot, add_move(f, is_heavy ? "charge" : "lunge", move));
}

// Metres a second, or 0 if it has no such clip.
static float speed_of(const rp_fighter *f, const char *role) {
    const rp_clip *clip = source_of(f, role) ? rp_model_find_clip(f->model, role) : NULL;
    const float ticks = clip ? rp_max(rp_clip_ticks(clip), 1) : 1;
    return clip ? rp_length(rp_clip_travel(clip, 0, ticks).offset) * RP_TICK_RATE / ticks : 0;
}

// It goes a little faster than its run was made to, but no faster than the stock cast.
static void add_footwork(rp_fighter *f) {
    static const char *const gaits[][4] = {
        {"walk_f", "walk_l", "walk_b", "walk_r"}, {"run_f", "run_l", "run_b", "run_r"}, {"sprint"}};
    json_t *list = json_array();
    float slower = 0.01f;
    for (int i = 0; i < RP_COUNT(gaits); i++) {
        if (speed_of(f, gaits[i][0]) < 1.05f * slower) continue;
        slower = speed_of(f, gaits[i][0]);
        bool is_all_round = true;
        json_t *clips = json_array();
        for (int j = 1; j < 4; j++) is_all_round &= gaits[i][j] && speed_of(f, gaits[i][j]) > 0.02f;
        for (int j = 0; j < (is_all_round ? 4 : 1); j++)
            json_array_append_new(clips, json_string(gaits[i][j]));
        json_array_append_new(list, json_pack("{s:o}", "clips", clips));
    }
    const float run = rp_clamp(1.4f * speed_of(f, "run_f"), 3.2f, STOCK_RUN);
    json_t *move = rp_json_spelt("{'extends': 'ready', 'speed': '(%.1f + %.1f * sprinting - %.1f * "
                                 "(locked && !sprinting)) / (1 + 1.5 * slowed)'}",
                                 run, run / 2, run / 5);
    json_object_set_new(move, "gaits", list);
    if (!source_of(f, "idle")) json_object_set_new(move, "clip", json_null());
    fill_slot(f, "ready", add_move(f, "ready", move));
}

static void add_brain(rp_fighter *f) {
    json_t *brain = json_pack("{s:s}", "extends", f->is_humanoid ? "duellist" : "beast");
    if (json_object_get(rp_json_at(f->json, "set"), "special"))
        json_object_set_new(
            brain, "choices",
            rp_json_spelt(
                "[{'name': 'brawl', 'if': ['free', 'gap < range.special', 'stamina > 40', "
                "'!other.down'],"
                " 'press': ['special', 'special', 'special', 'special'], 'every': 14, 'ticks': "
                "80}]"));
    json_object_set_new(f->brains, rp_import_format(f->job, "%s_brain", f->job->name), brain);
    json_object_set_new(f->json, "brain",
                        json_string(rp_import_format(f->job, "%s_brain", f->job->name)));
}

void rp_guess_moves(rp_fighter *f) {
    add_footwork(f);
    add_combo(f, "light");
    fill_slot(f, "heavy", add_attack(f, "heavy", NULL, NULL));
    fill_slot(f, "sprint_attack", add_attack(f, "sprint_attack", NULL, NULL));
    add_combo(f, "special");
    add_lunge(f, "light", false);
    add_lunge(f, "heavy", true);
    add_brain(f);
    if (f->is_humanoid && !json_object_get(rp_json_at(f->json, "set"), "special"))
        fill_slot(f, "special", "parry");
    if (!source_of(f, "death1")) fill_slot(f, "die", "die_lying");
}
