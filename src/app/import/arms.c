// What a character strikes with: a weapon that its model holds, one from a file, or its limbs.
#include "fighter.h"
#include "name_hints.h"

#include <string.h>

// Shares of its height that something must reach from a hand to be gear.
#define SEPARATE_REACH 0.13f
#define JOINED_REACH 0.25f // where it is part of the body's own mesh

// What one part has in one hand.
typedef struct handful {
    const char *name; // or NULL for nothing
    int joint;        // that carries its far end
    rp_vec3 far;      // in the model's space
    float reach;
    bool is_all; // of the part
    rp_gear_kind kind;
} handful;

static rp_vec3 grip_of(const rp_fighter *f, const rp_matrix *rest, int side) {
    return rp_matrix_column(&rest[rp_rig_find(f->model->rig, side ? "grip_r" : "grip_l")], 3);
}

static handful find_handful(const rp_fighter *f, const rp_matrix *rest, const rp_part *part,
                            int side) {
    const rp_model *model = f->model;
    const rp_mesh *mesh = &model->meshes[part->mesh];
    const rp_gear_kind named = rp_gear_named(part->name); // a shield may be strapped to the forearm
    const int hand = rp_rig_find(
        model->rig, rp_bone_names[(named ? RP_FOREARM : RP_HAND) + side * RP_SIDE_BONES]);
    const rp_vec3 grip = grip_of(f, rest, side);
    handful found = {.is_all = true};
    for (const rp_vertex *v = mesh->vertices; v < mesh->vertices + mesh->vertex_count; v++) {
        const int joint =
            part->skin == RP_NONE ? part->joint : model->skins[part->skin].joints[v->bones[0]];
        const bool is_in_hand = rp_joint_is_within(model->rig, joint, hand);
        found.is_all &= is_in_hand;
        const rp_vec3 point = is_in_hand ? rp_model_place_vertex(model, part, v, rest) : grip;
        if (rp_distance(point, grip) > found.reach)
            found =
                (handful){part->name, joint, point, rp_distance(point, grip), found.is_all, named};
    }
    if (rp_name_hints(part->name, "hand|glove|gauntlet|finger|fist") && !named) return (handful){0};
    if (found.reach < f->height * (!found.is_all ? JOINED_REACH
                                   : named       ? 0
                                                 : SEPARATE_REACH) ||
        !found.name)
        return (handful){0};
    if (!named)
        found.kind =
            found.is_all && rp_gear_measure(model, part->name, false).kind == RP_GEAR_SHIELD
                ? RP_GEAR_SHIELD
                : RP_GEAR_WEAPON;
    return found;
}

// Of several, the plainest: a weapon for one hand on the right, and a shield on the left.
static int rank_of(const handful *h, int side) {
    if (!h->name) return -1;
    return 4 * (h->kind == (side ? RP_GEAR_WEAPON : RP_GEAR_SHIELD)) +
           2 * (rp_gear_named(h->name) != RP_GEAR_NONE) +
           !rp_name_hints(h->name, "2h|two|great|large");
}

// With `is_replaced`, all that the hand holds is hidden.
static handful choose_handful(rp_fighter *f, const rp_matrix *rest, int side, bool is_replaced) {
    const rp_model *model = f->model;
    handful best = {0};
    json_t *held = json_object(), *value;
    for (int i = 0; i < model->part_count; i++) {
        const handful found = find_handful(f, rest, &model->parts[i], side);
        f->is_held[i] |= found.name && found.is_all;
        if (found.name && found.is_all) json_object_set_new(held, found.name, json_true());
        const bool is_more =
            found.name && best.name && !strcmp(found.name, best.name) && found.reach > best.reach;
        if (!is_replaced && (is_more || rank_of(&found, side) > rank_of(&best, side))) best = found;
    }
    const char *name, *hidden = NULL;
    json_object_foreach(held, name, value) {
        if (best.name && !strcmp(name, best.name)) continue;
        json_t *look = rp_json_at(f->json, "look");
        if (!json_object_get(look, "hide")) json_object_set_new(look, "hide", json_array());
        json_array_append_new(json_object_get(look, "hide"), json_string(name));
        rp_import_list(f->job, &hidden, name);
    }
    if (hidden) rp_import_say(f->job, "hidden", "%s", hidden);
    json_decref(held);
    return best;
}

static void wield(rp_fighter *f, const rp_matrix *rest, const handful *weapon, int side) {
    const rp_matrix to_joint = rp_matrix_inverse(&rest[weapon->joint]);
    const rp_vec3 tip = rp_matrix_point(&to_joint, weapon->far);
    const rp_vec3 base = rp_lerp(rp_matrix_point(&to_joint, grip_of(f, rest, side)), tip, 0.08f);
    const char *joint =
        rp_import_format(f->job, "%s", rp_rig_joint(f->model->rig, weapon->joint).name);
    f->strikers[0] =
        (rp_shape_def){"blade", joint, base, rp_sub(tip, base), .radius = 0.04f * f->height};
    f->is_left_handed = side == 0;
    rp_import_say(f->job, "weapon", "its own %s, %.2f m from the %s hand", weapon->name,
                  weapon->reach, side ? "right" : "left");
}

static bool give(rp_fighter *f, const json_t *source, rp_gear_kind kind) {
    json_t *item = json_deep_copy(source);
    json_object_set_new(rp_json_at(f->json, "look.items"),
                        kind == RP_GEAR_SHIELD ? "shield" : "weapon", item);
    const bool is_held = rp_gear_hold(f->job, item, kind, f->height, f->unit, &f->strikers[0]);
    if (f->climbs) json_object_set_new(item, "if", json_string("!hands_busy"));
    return is_held;
}

static bool give_stock_sword(rp_fighter *f) {
    json_t *sword = json_pack("{s:s}", "model", "items/sword.glb");
    const float unit = f->unit;
    f->unit = 0; // it was not made with the character
    const bool given = give(f, sword, RP_GEAR_WEAPON);
    f->unit = unit;
    json_decref(sword);
    return given;
}

static bool arm(rp_fighter *f, const rp_matrix *rest) {
    const json_t *weapon = json_object_get(f->job->record, "weapon"),
                 *shield = json_object_get(f->job->record, "shield");
    const handful right = choose_handful(f, rest, 1, weapon != NULL),
                  left = choose_handful(f, rest, 0, shield != NULL);
    if (left.kind == RP_GEAR_SHIELD) rp_import_say(f->job, "shield", "its own %s", left.name);
    if (shield && !give(f, shield, RP_GEAR_SHIELD)) return false;
    f->is_unarmed = json_is_false(weapon);
    if (f->is_unarmed)
        f->strikers[0] = (rp_shape_def){"blade", "grip_r", .radius = 0.09f * f->height};
    else if (weapon)
        return give(f, weapon, RP_GEAR_WEAPON);
    else if (right.kind == RP_GEAR_WEAPON || left.kind == RP_GEAR_WEAPON)
        wield(f, rest, right.kind == RP_GEAR_WEAPON ? &right : &left, right.kind == RP_GEAR_WEAPON);
    else
        return give_stock_sword(f);
    return true;
}

bool rp_guess_arms(rp_fighter *f) {
    f->is_held =
        rp_arena_array(&f->job->arena, (size_t)f->model->part_count, sizeof(bool), f->job->error);
    if (!f->is_held) return false;
    if (!f->is_humanoid)
        return !(json_is_object(json_object_get(f->job->record, "weapon")) ||
                 json_object_get(f->job->record, "shield")) ||
               rp_fail(f->job->error, RP_ERROR_INVALID,
                       "%s is no humanoid, so it has no hand to hold that in", f->job->name);
    rp_matrix *rest = rp_model_rest_pose(f->model, f->job->error);
    const bool is_armed = rest && arm(f, rest);
    rp_free(rest);
    f->striker_count = 1;
    if (is_armed)
        json_object_set_new(rp_json_at(f->json, "shapes"), "blade", rp_json_shape(&f->strikers[0]));
    if (!f->is_unarmed)
        json_object_set_new(rp_json_at(f->json, "look"), "trails", json_string("blade"));
    return is_armed;
}

// The ends of its skeleton, from the front back: so the first is most likely its jaws.
static void add_extremities(rp_fighter *f, const rp_matrix *rest) {
    const rp_rig *rig = f->model->rig;
    const int count = rp_rig_joint_count(rig);
    for (float behind = 3e38f; f->striker_count < RP_MAX_STRIKERS; f->striker_count++) {
        int best = RP_NO_JOINT;
        float ahead = -3e38f;
        for (int i = 0; i < count; i++) {
            const float z = rest[i].rows[2][3] + 1e-5f * (float)i; // which tells twins apart
            bool is_end =
                z < behind && z > ahead && (f->model->in_skin[i] || f->model->skin_count == 0);
            for (int j = i + 1; j < count && is_end; j++)
                is_end = rp_rig_joint(rig, j).parent != i || !f->model->in_skin[j];
            if (is_end) best = i, ahead = z;
        }
        if (best == RP_NO_JOINT) return;
        behind = ahead;
        const char *joint = rp_import_format(f->job, "%s", rp_rig_joint(rig, best).name);
        f->strikers[f->striker_count] = (rp_shape_def){
            f->striker_count ? rp_import_format(f->job, "limb%d", f->striker_count) : "jaws", joint,
            .radius = rp_max(0.13f * rp_model_size(f->model), 0.15f)};
    }
}

void rp_add_limbs(rp_fighter *f) {
    static const char *const limbs[][2] = {
        {"fist_r", "grip_r"}, {"fist_l", "grip_l"}, {"boot_r", "toe_r"}, {"boot_l", "toe_l"}};
    for (int i = 0; f->is_humanoid && i < RP_COUNT(limbs); i++)
        f->strikers[f->striker_count++] =
            (rp_shape_def){limbs[i][0], limbs[i][1], .radius = 0.09f * f->height};
    rp_matrix *rest = f->is_humanoid ? NULL : rp_model_rest_pose(f->model, NULL);
    if (rest) add_extremities(f, rest);
    rp_free(rest);
}
