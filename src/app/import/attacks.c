// Chooses the clips of a character's attacks, and what strikes in each.
#include "fighter.h"
#include "name_hints.h"

#include <string.h>

#define CUT_WORDS                                                                                  \
    "attack|slash|slice|stab|chop|swing|cut|thrust|strike|smash|cleave|uppercut|combo|bite|claw|"  \
    "swipe"
#define HEAVY_WORDS "heavy|strong|power|2h|two|spin"
#define PUNCH_WORDS "punch|jab|cross|hook|unarmed"
#define OTHER_WORDS                                                                                \
    "idle|walk|strafe|hit|hurt|react|block|guard|charge|release|enter|dual|spinning|fall|death|"   \
    "bash|air"

// Metres a second, for a height of 1.8 m. A clip that only its motion speaks for must be faster.
#define LEAST_SPEED 2.0f
#define TELLING_SPEED 7.0f
#define CAPTURED_SPEED 4.0f // real people, in long takes, are slower than drawn ones

enum { CUT_WINDUP = 30, CUT_RECOVERY = 36 }; // ticks

typedef enum purpose { LIGHT, HEAVY, SPRINTING, BARE } purpose;

typedef struct candidate {
    rp_import_take *take;
    rp_blow blow;
    purpose purpose;
    float score;
} candidate;

static bool may_strike(const rp_fighter *f, const rp_shape_def *shape, const char *name) {
    if (!f->is_humanoid) return true;
    if (rp_name_hints(name, "kick")) return !strncmp(shape->name, "boot", 4);
    if (rp_name_hints(name, PUNCH_WORDS) || f->is_unarmed) return !strncmp(shape->name, "fist", 4);
    return shape == f->strikers;
}

int rp_find_blows(const rp_fighter *f, const rp_clip *clip, const char *name, rp_blow *blows,
                  int most) {
    int count = 0;
    float strongest = 0;
    for (const rp_shape_def *shape = f->strikers; shape < f->strikers + f->striker_count; shape++) {
        rp_swing swings[RP_COMBO];
        const int found =
            may_strike(f, shape, name) ? rp_find_swings(f->model, clip, shape, swings, most) : 0;
        if (found == 0 || swings[0].speed * swings[0].reach <= strongest) continue;
        strongest = swings[0].speed * swings[0].reach;
        for (count = 0;
             count < found && swings[count].speed * swings[count].reach > 0.5f * strongest; count++)
            blows[count] = (rp_blow){shape, swings[count]};
    }
    return count;
}

json_t *rp_blow_animation(const rp_import_take *take, const rp_swing *swing) {
    json_t *animation = rp_take_animation(take);
    if (take->ticks > RP_LONG_TAKE)
        json_object_update_new(
            animation,
            rp_json_spelt("{'start': %d, 'end': %.0f, 'root': 'hips'}",
                          swing->from > CUT_WINDUP ? swing->from - CUT_WINDUP : 0,
                          rp_min((float)(swing->to + CUT_RECOVERY), take->ticks - 0.5f)));
    return animation;
}

// A long take may hold every clip of a character, and a fall whirls a weapon as fast as a cut does.
static bool ends_upright(const rp_fighter *f, const rp_import_take *take, const rp_swing *swing) {
    const rp_rig *rig = f->model->rig;
    rp_pose *pose = rp_pose_create(rp_rig_joint_count(rig), NULL, NULL, NULL);
    if (!pose) return true;
    const float end = rp_min((float)(swing->to + CUT_RECOVERY), take->ticks);
    rp_pose_blend(pose, rig, &(rp_layer){take->clip, .time = end, .weight = 1}, 1);
    const rp_matrix head = rp_pose_joint(pose, rp_rig_find(rig, "head"));
    rp_free(pose);
    return rp_matrix_column(&head, 3).y > 0.45f * f->height;
}

int rp_take_blows(const rp_fighter *f, const rp_import_take *take, rp_blow blows[RP_COMBO]) {
    const char *name = take->name;
    const bool is_named = rp_name_hints(name, CUT_WORDS "|" PUNCH_WORDS "|kick") ||
                          (rp_name_hints(name, HEAVY_WORDS "|light") &&
                           rp_name_other_words(name, HEAVY_WORDS "|light|sword|root|rm") == 0);
    const bool is_plain_to_see = take->is_vague && f->is_humanoid &&
                                 rp_length(take->study.stride) == 0 &&
                                 rp_length(take->velocity) < 1.5f;
    if (!(is_named || is_plain_to_see) || take->is_used || rp_take_is_aside(take) ||
        rp_name_hints(name, OTHER_WORDS) || (f->is_humanoid && take->head_last < 0.55f))
        return 0;
    const int count =
        rp_find_blows(f, take->clip, name, blows, take->ticks > RP_LONG_TAKE ? RP_COMBO : 1);
    const float size = f->height / RP_STOCK_HEIGHT,
                least = (is_named                         ? LEAST_SPEED
                         : take->ticks > 2 * RP_LONG_TAKE ? CAPTURED_SPEED
                                                          : TELLING_SPEED) *
                        size;
    int kept = 0;
    for (const rp_blow *b = blows; b < blows + count; b++)
        if (b->swing.speed >= least &&
            (is_named || (b->swing.carry > 0.25f * size && ends_upright(f, take, &b->swing))) &&
            b->swing.reach >= (rp_length(b->shape->span) == 0 ? 0.25f
                               : is_named                     ? 0.5f
                                                              : 0.7f) *
                                  size)
            blows[kept++] = *b;
    return kept;
}

static candidate weigh(const rp_fighter *f, rp_import_take *take, rp_blow blow) {
    const char *name = take->name;
    candidate c = {take, blow, LIGHT, 10};
    if (rp_name_hints(name, HEAVY_WORDS "|jump")) c.purpose = HEAVY;
    if (rp_name_hints(name, "run|running|sprint|dash")) c.purpose = SPRINTING;
    if (f->is_humanoid && !f->is_unarmed && blow.shape != f->strikers) c.purpose = BARE;
    c.score -= (float)rp_name_other_words(
        name, CUT_WORDS "|" HEAVY_WORDS "|" PUNCH_WORDS "|root|rm|light|sword|melee|1h|and|shield");
    c.score += (blow.swing.advance > 0.15f ? 0.5f : 0) -
               (rp_name_hints(name, "jump|spin|uppercut") ? 2.0f : 0);
    return c;
}

// Packs have each clip twice: on the spot, and with root motion.
static bool is_twin(const candidate *a, const candidate *b) {
    if (a->take == b->take) return a == b;
    return a->take->ticks == b->take->ticks && a->blow.shape == b->blow.shape &&
           rp_abs((float)(a->blow.swing.from - b->blow.swing.from)) <= 1 &&
           rp_abs(a->blow.swing.reach - b->blow.swing.reach) < 0.05f;
}

static bool cast_best(rp_fighter *f, const char *role, purpose wanted, candidate *list, int count) {
    const candidate *best = NULL;
    for (const candidate *c = list; c < list + count; c++)
        if (c->purpose == wanted && c->score > 0 && (!best || c->score > best->score)) best = c;
    if (!best) return false;
    json_t *animation = rp_blow_animation(best->take, &best->blow.swing);
    if (wanted == SPRINTING && best->blow.swing.advance < 0.3f)
        json_object_set_new(animation, "travel",
                            rp_json_metres(rp_vec(0, 0, rp_min(0.05f * best->take->ticks, 3))));
    rp_cast(f, role, best->take, animation);
    for (candidate *c = list; c < list + count; c++)
        if (is_twin(c, best)) c->score = 0;
    return true;
}

void rp_cast_attacks(rp_fighter *f) {
    candidate *list =
        rp_arena_array(&f->job->arena, (size_t)f->take_count * RP_COMBO, sizeof *list, NULL);
    int count = 0;
    for (rp_import_take *take = f->takes; list && take < f->takes + f->take_count; take++) {
        rp_blow blows[RP_COMBO];
        const int found = rp_take_blows(f, take, blows);
        for (int i = 0; i < found; i++) list[count++] = weigh(f, take, blows[i]);
    }
    for (int i = 1; i <= RP_COMBO; i++) {
        const char *light = rp_import_format(f->job, "light%d", i);
        if (!cast_best(f, light, LIGHT, list, count) && !(f->is_unarmed && i > 1))
            rp_cast_stock(f, light);
        cast_best(f, rp_import_format(f->job, "special%d", i), BARE, list, count);
    }
    if (!cast_best(f, "heavy", HEAVY, list, count) && !cast_best(f, "heavy", LIGHT, list, count))
        rp_cast_stock(f, "heavy");
    if (!cast_best(f, "sprint_attack", SPRINTING, list, count)) rp_cast_stock(f, "sprint_attack");
}
