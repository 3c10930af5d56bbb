// Chooses, by their names and by what they do, the clips for standing, moving and being hit.
#include "fighter.h"
#include "name_hints.h"

#include <string.h>

// These say nothing against a clip, and the first few are to be preferred.
#define ARMED_WORDS "sword|fight|combat|battle|light|1h"
#define PLAIN_WORDS                                                                                \
    ARMED_WORDS "|root|rm|loop|cycle|fwd|forward|a|b|base|lower|and|shield|in|place|standing|"     \
                "melee"
#define BLOW_WORDS "attack|slash|punch|kick|stab"
#define GAIT_WORDS "walk|run|running|jog|jogging|trot|gallop|sprint|strafe|retreat|move"

#define GAIT_SLACK (25 * RP_DEGREES)
#define RUNNING 2.3f // metres a second, for a height of 1.8 m

typedef enum motion { STANDS, HOLDS, STAYS_LOW, ENDS_DOWN, RECOVERS } motion;

typedef struct role {
    const char *name;
    const char *words, *also, *never; // its name must have one of each of the first two
    motion motion;
    float ticks;  // the most that it should last
    float travel; // metres ahead that it should go
} role;

static const role roles[] = {
    {"idle", "idle|stand|breath|survey", NULL, "jump|hurt|block|guard|fall|up|" GAIT_WORDS, STANDS,
     0, 0},
    {"roll", "roll|dodge|evade", NULL, "back|backward|left|right|l|r|45l|45r", RECOVERS, 48, 3},
    {"backstep", "backstep", NULL, NULL, RECOVERS, 34, -1.5f},
    {"backstep", "dodge|evade|hop", "back|backward", NULL, RECOVERS, 34, -1.5f},
    {"jump", "jump", NULL, "idle|loop|land|end|jack|full|down", STAYS_LOW, 36, 0},
    {"fall", "fall", NULL, "back|dead|death|down|land|flat|roll", HOLDS, 0, 0},
    {"fall", "jump", "idle|loop", NULL, HOLDS, 0, 0},
    {"land", "land", NULL, "hard|roll", RECOVERS, 28, 0},
    {"land", "jump", "end", NULL, RECOVERS, 28, 0},
    {"guard", "block|guard|defend", NULL, "hit|parry|blocked|break|react|impact", HOLDS, 0, 0},
    {"guard_hit", "block|guard", "hit|impact|react|blocked", NULL, RECOVERS, 26, 0},
    {"parry", "parry", NULL, NULL, RECOVERS, 42, 0},
    {"parried", "parried", NULL, NULL, RECOVERS, 70, 0},
    {"guard_break", "stun|dizzy|daze", NULL, NULL, RECOVERS, 100, 0},
    {"hurt_front_a", "hit|hurt|damage|react|impact", NULL, "block|guard|idle|back|death", RECOVERS,
     0, 0},
    {"hurt_front_b", "hit|hurt|damage|react|impact", NULL, "block|guard|idle|back|death", RECOVERS,
     0, 0},
    {"death1", "death|die|dying|dead", NULL, NULL, ENDS_DOWN, 0, 0},
    {"death2", "death|die|dying|dead", NULL, NULL, ENDS_DOWN, 0, 0},
};

// What the template's other moves need.
static const char *const stock_roles[] = {
    "turn_l",      "turn_r",       "hurt_back_a",  "hurt_back_b", "hurt_left_a",
    "hurt_left_b", "hurt_right_a", "hurt_right_b", "flinch",      "launched",
    "tumble",      "knockdown",    "getup",        "executed",    "backstabbed",
    "leap",        "bump",         "land_heavy",   "crouch",      "crouch_walk"};
static const char *const climbing_roles[] = {
    "ladder_rest",  "ladder_climb", "ladder_top", "ladder_on",   "shudder",
    "hang",         "shimmy_l",     "shimmy_r",   "hang_leap_l", "hang_leap_r",
    "hang_leap_up", "hang_catch",   "pull_up",    "mantle",      "vault"};
enum { CLIMBERS_STOCK_ROLES = 5 }; // the last of the first list

static bool is_cast(const rp_fighter *f, const char *name) {
    return json_object_get(f->cast, name);
}

void rp_cast(rp_fighter *f, const char *role_name, rp_import_take *take, json_t *animation) {
    json_object_set_new(f->cast, role_name, json_true());
    json_object_set_new(rp_json_at(f->json, "animations"), role_name, animation);
    if (!take) return;
    take->is_used = true;
    rp_import_say(f->job, "clip", "%s is %s", role_name, take->name);
}

static void borrow(rp_fighter *f, const char *name, const char *prefix) {
    if (!f->is_humanoid || is_cast(f, name)) return;
    rp_cast(f, name, NULL,
            json_pack("{s:s, s:s+, s:o*}", "from", RP_STOCK_FIGHTER, "clip", prefix, name, "mirror",
                      f->is_left_handed && *prefix && !strstr(name, "_l") && !strstr(name, "_r")
                          ? json_true()
                          : NULL));
    f->borrowed++;
}

void rp_cast_stock(rp_fighter *f, const char *role_name) {
    borrow(f, role_name, "sword_");
}

// A clip of the legs alone goes with one of the arms alone that starts with the same word.
static const rp_import_take *upper_half_of(const rp_fighter *f, const rp_import_take *take) {
    const rp_import_take *best = NULL;
    size_t most = 2;
    for (const rp_import_take *t = f->takes; t < f->takes + f->take_count; t++) {
        size_t shared = 0;
        while (t->name[shared] && t->name[shared] == take->name[shared]) shared++;
        if (t->legs_rest && !t->arms_rest && !t->listing == !take->listing && shared > most)
            best = t, most = shared;
    }
    return best;
}

static bool is_free(const rp_fighter *f, const rp_import_take *take) {
    return !take->is_used && !rp_take_is_aside(take) && !rp_name_hints(take->name, BLOW_WORDS) &&
           (take->arms_rest ? upper_half_of(f, take) != NULL
                            : !take->legs_rest || !rp_name_hints(take->name, "top|upper"));
}

static json_t *animation_of(const rp_fighter *f, const rp_import_take *take) {
    json_t *animation = rp_take_animation(take);
    if (take->arms_rest)
        json_object_set_new(animation, "with", json_string(upper_half_of(f, take)->clip_name));
    return animation;
}

static float plainness(rp_fighter *f, const rp_import_take *take, const char *words) {
    const char *known = rp_import_format(f->job, "%s|" PLAIN_WORDS, words);
    return 10 - (float)rp_name_other_words(take->name, known) +
           (rp_name_hints(take->name, f->is_unarmed ? "unarmed|fight" : ARMED_WORDS) ? 1.5f : 0) +
           (rp_length(take->study.travel.offset) > 0.1f ? 0.5f : 0) -
           (rp_name_hints(take->name, f->is_left_handed ? "right" : "left") ? 0.25f : 0);
}

static bool moves_so(const rp_fighter *f, const rp_import_take *t, motion wanted) {
    if (!f->is_humanoid) return wanted != STANDS || t->study.loops;
    switch (wanted) {
    case STANDS:
        return t->study.loops && t->head_lowest > 0.75f &&
               t->head_highest - t->head_lowest < 0.1f && rp_length(t->velocity) < 0.1f &&
               t->hands_stray < 0.2f * f->height;
    case HOLDS:
        return t->study.loops && t->head_lowest > 0.6f && t->hands_stray < 0.15f * f->height;
    case STAYS_LOW: return t->head_highest < 1.12f && rp_length(t->study.travel.offset) < 0.2f;
    case ENDS_DOWN: return t->head_first > 0.7f && t->head_last < 0.45f;
    default: return t->head_last > 0.7f;
    }
}

static bool suits(const rp_fighter *f, const rp_import_take *take, const role *r) {
    const bool is_named =
        rp_name_hints(take->name, r->words) && (!r->also || rp_name_hints(take->name, r->also));
    const bool is_plain_to_see =
        take->is_vague && (r->motion == STANDS || (r->motion == ENDS_DOWN && f->is_humanoid));
    return (is_named || is_plain_to_see) && !(r->never && rp_name_hints(take->name, r->never)) &&
           is_free(f, take) && moves_so(f, take, r->motion) &&
           (r->ticks == 0 || take->ticks < 2.5f * r->ticks);
}

static void cast_role(rp_fighter *f, const role *r) {
    rp_import_take *best = NULL;
    for (rp_import_take *t = f->takes; t < f->takes + f->take_count; t++)
        if (suits(f, t, r) && (!best || plainness(f, t, r->words) > plainness(f, best, r->words)))
            best = t;
    if (!best || is_cast(f, r->name) || (!f->is_humanoid && !strcmp(r->name, "guard"))) return;
    json_t *animation = animation_of(f, best);
    if (r->ticks > 0 && best->ticks > 1.1f * r->ticks)
        json_object_set_new(animation, "speed", rp_json_rounded(best->ticks / r->ticks, 100));
    const float travel = r->travel * f->height / RP_STOCK_HEIGHT,
                lacking = travel - best->study.travel.offset.z;
    if (r->travel != 0 && lacking / travel > 0.4f)
        json_object_update_new(animation,
                               rp_json_spelt("{'travel': [0, 0, %.2f], 'during': [0, %.0f]}",
                                             lacking, 0.75f * rp_min(best->ticks, r->ticks)));
    rp_cast(f, r->name, best, animation);
}

// Stock gaits begin as the left foot lands, and last one stride.
static json_t *gait_of(const rp_fighter *f, const rp_import_take *take) {
    int landings[RP_MAX_FOOTFALLS], count = 0;
    for (const rp_footfall *s = take->study.footfalls;
         s < take->study.footfalls + take->study.footfall_count; s++)
        if (s->side == 0 && s->from > 0 && (count == 0 || s->from - landings[count - 1] > 20))
            landings[count++] = s->from;
    json_t *animation = animation_of(f, take);
    float share = 1;
    if (count >= 2 &&
        (!take->study.loops || take->ticks > 1.6f * (float)(landings[1] - landings[0]))) {
        const int *pair = &landings[(count - 1) / 2];
        json_object_update_new(animation,
                               rp_json_spelt("{'start': %d, 'end': %d}", pair[0], pair[1]));
        share = (float)(pair[1] - pair[0]) / take->ticks;
    } else if (count > 0) {
        json_object_set_new(animation, "shift", json_integer(landings[count - 1]));
    }
    json_object_set_new(animation, "loop", json_true());
    if (rp_length(take->study.stride) > 0)
        json_object_set_new(animation, "travel",
                            rp_json_metres(rp_scale(take->study.stride, share)));
    return animation;
}

// 0 walks, 1 runs and 2 sprints; -1 is no gait.
static int pace_of(const rp_fighter *f, const rp_import_take *take) {
    if (!is_free(f, take) || !(take->is_vague || rp_name_hints(take->name, GAIT_WORDS)) ||
        rp_name_hints(take->name, "jump|stop|start|to|hurt|roll|block"))
        return -1;
    if (f->is_humanoid && (take->head_lowest < 0.65f || rp_length(take->velocity) < 0.25f ||
                           rp_abs(take->study.travel.yaw) > 0.5f ||
                           (!take->study.loops && take->study.footfall_count < 4)))
        return -1;
    if (rp_name_hints(take->name, "sprint")) return 2;
    if (rp_name_hints(take->name, "run|running|jog|jogging|gallop")) return 1;
    if (rp_name_hints(take->name, "walk|trot|move")) return 0;
    return rp_length(take->velocity) < 0.25f
               ? -1
               : rp_length(take->velocity) > RUNNING * f->height / RP_STOCK_HEIGHT;
}

static void cast_gait(rp_fighter *f, const char *name, int pace, float heading) {
    rp_import_take *best = NULL;
    for (rp_import_take *t = f->takes; t < f->takes + f->take_count; t++) {
        const float off = rp_length(t->velocity) < 0.25f
                              ? heading
                              : rp_wrap_angle(rp_yaw_of(t->velocity) - heading);
        if (pace_of(f, t) == pace && rp_abs(off) < GAIT_SLACK &&
            (!best || plainness(f, t, GAIT_WORDS) > plainness(f, best, GAIT_WORDS)))
            best = t;
    }
    if (!best) {
        rp_cast_stock(f, name);
        return;
    }
    json_t *animation = gait_of(f, best);
    if (rp_length(best->velocity) < 0.25f) // a beast's feet are not known, so its size must do
        json_object_set_new(
            animation, "travel",
            rp_json_metres(rp_vec(0, 0,
                                  (0.8f + 1.6f * (float)pace) * rp_model_size(f->model) *
                                      best->ticks / RP_TICK_RATE)));
    rp_cast(f, name, best, animation);
}

static float calm_of(rp_fighter *f, const rp_import_take *take) {
    if (rp_name_hints(take->name, roles[0].words)) return 100 + plainness(f, take, roles[0].words);
    return rp_name_hints(take->name, "walk") ? 1.0f : 0;
}

// Tilts the start of a beast's calmest clip, for a reaction that it has no clip for.
static void make_up(rp_fighter *f, const char *name, float ticks, json_t *keys) {
    const rp_import_take *calmest = NULL;
    for (int i = 0; i < f->take_count; i++)
        if (f->takes[i].ticks >= 1 && (!calmest || calm_of(f, &f->takes[i]) > calm_of(f, calmest)))
            calmest = &f->takes[i];
    if (calmest && !is_cast(f, name)) {
        json_t *animation = rp_take_animation(calmest);
        const float end = (float)rp_floor(rp_min(calmest->ticks, ticks));
        json_object_update_new(animation, rp_json_spelt("{'end': %.0f, 'root': 'none'}", end));
        if (end < ticks) json_object_set_new(animation, "speed", rp_json_rounded(end / ticks, 100));
        json_object_update(animation, keys);
        rp_cast(f, name, NULL, animation);
        rp_import_say(f->job, "clip", "%s is made by tilting %s", name, calmest->name);
    }
    json_decref(keys);
}

static void make_up_reactions(rp_fighter *f) {
    static const char recoil[] = "{'tilt': [-12, %d, %d], 'during': [0, 4], 'loop': true}";
    if (!is_cast(f, "hurt_front_a")) {
        make_up(f, "hurt_front_a", 44, rp_json_spelt(recoil, 20, 18));
        make_up(f, "hurt_front_b", 44, rp_json_spelt(recoil, -20, -18));
    }
    make_up(f, "death1", 44, rp_json_spelt("{'tilt': [0, 0, 88], 'during': [2, 24]}"));
}

void rp_cast_roles(rp_fighter *f) {
    for (int i = 0; i < 8; i++)
        cast_gait(f, rp_import_format(f->job, "%s_%c", i < 4 ? "walk" : "run", "flbr"[i % 4]),
                  i / 4, (float)(i % 4) * RP_PI / 2);
    cast_gait(f, "sprint", 2, 0);
    for (int i = 0; i < RP_COUNT(roles); i++) cast_role(f, &roles[i]);
    if (!f->is_humanoid) make_up_reactions(f);
    for (int i = 0; i < RP_COUNT(roles); i++) rp_cast_stock(f, roles[i].name);
    for (int i = 0; i < RP_COUNT(stock_roles) - (f->climbs ? 0 : CLIMBERS_STOCK_ROLES); i++)
        if (!rp_model_find_clip(f->model, stock_roles[i])) rp_cast_stock(f, stock_roles[i]);
    for (int i = 0; f->climbs && i < RP_COUNT(climbing_roles); i++)
        if (!rp_model_find_clip(f->model, climbing_roles[i])) borrow(f, climbing_roles[i], "");

    if (f->borrowed)
        rp_import_say(f->job, "stock", "%d clips are retargeted from %s", f->borrowed,
                      RP_STOCK_FIGHTER);
}
