// A character's size, skeleton, capsule and hurtboxes.
#include "fighter.h"
#include "name_hints.h"

#define LOW_BACK 1.1f // metres, below which a cut at a man's chest passes over

// The file's units are metres, centimetres, inches or millimetres if one makes it a likely size.
static float scale_for(float size, float least, float most, const char **units) {
    static const float scales[] = {1, 0.01f, 0.0254f, 0.001f};
    static const char *const names[] = {"metres", "centimetres", "inches", "millimetres"};
    for (int i = 0; i < RP_COUNT(scales); i++) {
        *units = names[i];
        if (size * scales[i] >= least && size * scales[i] <= most) return scales[i];
    }
    *units = "no likely unit";
    return RP_STOCK_HEIGHT / size;
}

static json_t *bones_of(const rp_model *model, const rp_humanoid *humanoid) {
    json_t *bones = json_object();
    for (int i = 0; i < RP_BONES; i++)
        if (humanoid->joints[i] != RP_NO_JOINT)
            json_object_set_new(bones, rp_bone_names[i],
                                json_string(rp_rig_joint(model->rig, humanoid->joints[i]).name));
    return bones;
}

// Toward its head, or away from its tail. Without such names it is left as it is.
static rp_axis facing_of_beast(const rp_model *model) {
    rp_matrix *rest = rp_model_rest_pose(model, NULL);
    const rp_vec3 middle = rp_bounds_center(model->bounds);
    rp_vec3 ahead = {0};
    for (int i = 0; rest && i < rp_rig_joint_count(model->rig); i++) {
        const char *name = rp_rig_joint(model->rig, i).name;
        const int sign = rp_name_hints(name, "head|jaw|neck|snout") - rp_name_hints(name, "tail");
        if (model->in_skin[i])
            ahead =
                rp_add_scaled(ahead, rp_sub(rp_matrix_column(&rest[i], 3), middle), (float)sign);
    }
    rp_free(rest);
    if (rp_flat_length(ahead) < 0.2f * rp_model_size(model)) return RP_AXIS_AUTO;
    if (rp_abs(ahead.x) > rp_abs(ahead.z)) return ahead.x > 0 ? RP_PLUS_X : RP_MINUS_X;
    return ahead.z > 0 ? RP_PLUS_Z : RP_MINUS_Z;
}

void rp_guess_skeleton(rp_fighter *f) {
    rp_humanoid humanoid;
    rp_error why;
    const bool is_humanoid = rp_humanoid_find(f->base, &humanoid, &why);
    const rp_bounds bounds = f->base->bounds;
    const float height = rp_max(is_humanoid ? humanoid.height : bounds.max.y - bounds.min.y, 1e-6f);
    const float asked = (float)json_number_value(json_object_get(f->job->record, "height"));
    const char *units;
    float scale = is_humanoid
                      ? scale_for(height, 1.4f, 2.15f, &units)
                      : scale_for(rp_max(rp_model_size(f->base), 1e-6f), 0.9f, 3.5f, &units);
    if (asked > 0) scale = asked / height;
    json_t *skeleton = rp_json_at(f->json, "skeleton");
    json_object_update_new(
        skeleton,
        rp_json_spelt("{'scale': %.4g, 'up': '%s', 'facing': '%s'}", scale,
                      rp_axis_words[is_humanoid ? humanoid.up : RP_AXIS_AUTO],
                      rp_axis_words[is_humanoid ? humanoid.facing : facing_of_beast(f->base)]));
    if (is_humanoid) {
        json_object_set_new(skeleton, "bones", bones_of(f->base, &humanoid));
        rp_import_say(f->job, "skeleton", "a humanoid of %d joints, %s up and facing %s",
                      rp_rig_joint_count(f->base->rig), rp_axis_words[humanoid.up],
                      rp_axis_words[humanoid.facing]);
    } else {
        rp_import_say(f->job, "skeleton", "%d joints, %s", rp_rig_joint_count(f->base->rig),
                      why.message);
    }
    rp_import_say(f->job, "height", "%.2f m, from %.4g in the file (%s)", height * scale, height,
                  asked > 0 ? "as asked" : units);
}

json_t *rp_json_hurtbox(const rp_box *box) {
    const rp_vec3 *axes = box->axes;
    const rp_quat turn = rp_quat_from_axes(axes[0], axes[1], rp_cross(axes[0], axes[1]));
    const rp_vec3 size = rp_scale(box->half, 2);
    const float least = 0.001f;
    return json_pack(
        "{s:o, s:o, s:o*}", "size",
        rp_json_metres(rp_vec(rp_max(size.x, least), rp_max(size.y, least), rp_max(size.z, least))),
        "at", rp_json_metres(box->center), "rotation",
        rp_quat_angle(turn, rp_quat_identity) > 0.001f ? rp_json_degrees(turn) : NULL);
}

// The engine fits boxes to all the skin, so one on a skinned weapon has to be turned off by name.
static bool fit_hurtboxes(rp_fighter *f) {
    rp_arena *arena = &f->job->arena;
    const size_t count = (size_t)rp_rig_joint_count(f->model->rig);
    int *joints = rp_arena_array(arena, count, sizeof *joints, f->job->error);
    rp_box *boxes = rp_arena_array(arena, count, sizeof *boxes, f->job->error);
    rp_model bare = *f->model;
    bare.parts = rp_arena_array(arena, (size_t)bare.part_count, sizeof *bare.parts, f->job->error);
    if (!joints || !boxes || !bare.parts) return false;
    bool holds_skin = false;
    bare.part_count = 0;
    for (int i = 0; i < f->model->part_count; i++) {
        if (!f->is_held[i]) bare.parts[bare.part_count++] = f->model->parts[i];
        holds_skin |= f->is_held[i] && f->model->parts[i].skin != RP_NONE;
    }
    json_t *hurtboxes = rp_json_at(f->json, "hurtboxes");
    for (int i = holds_skin ? rp_model_fit_boxes(f->model, joints, boxes) : 0; i-- > 0;)
        json_object_set_new(hurtboxes, rp_rig_joint(bare.rig, joints[i]).name,
                            json_pack("{s:b}", "off", true));
    const int fitted = rp_model_fit_boxes(&bare, joints, boxes);
    if (fitted < 0) return rp_fail(f->job->error, RP_ERROR_MEMORY, "out of memory for hurtboxes");
    for (int i = 0; i < fitted && fitted < RP_MAX_HURTBOXES; i++)
        json_object_set_new(hurtboxes, rp_rig_joint(bare.rig, joints[i]).name,
                            rp_json_hurtbox(&boxes[i]));
    rp_import_say(f->job, "hurtboxes", "%d, fitted to the skin",
                  fitted < RP_MAX_HURTBOXES ? fitted : RP_MAX_HURTBOXES);
    return true;
}

static json_t *humanoid_keys(const rp_fighter *f) {
    return rp_json_spelt(
        "{'body': {'radius': %.2f, 'height': %.2f},"
        " 'regions': {'head': {'joints': {'head': 1}},"
        "  'guard_arms': {'joints': {'clavicle_l': 1, 'clavicle_r': 1}}},"
        " 'look': {'ik': {'legs': {'ankles': ['foot_l', 'foot_r'], 'if': ['!dead', '!down']},"
        "  'gaze': {'joints': {'chest': 0.25, 'neck': 0.3, 'head': 0.45}, 'if': 'free'},"
        "  'hands': {'hand_l': {'palm': 'grip_l'}, 'hand_r': {'palm': 'grip_r'}}}}}",
        0.35f * f->height / RP_STOCK_HEIGHT, f->height);
}

static json_t *beast_keys(const rp_fighter *f) {
    const rp_bounds b = f->model->bounds;
    const float length = b.max.z - b.min.z, height = rp_max(f->height, 0.1f);
    const float radius =
        rp_clamp(0.5f * rp_min(b.max.x - b.min.x, length), 0.25f, rp_max(0.25f, height / 2));
    json_t *keys =
        rp_json_spelt("{'body': {'radius': %.2f, 'height': %.2f}, 'lock_points': [[0, %.2f, 0]]}",
                      radius, rp_max(height, 2 * radius), 0.7f * height);
    if (b.max.z > 1.5f * radius)
        json_object_set_new(json_object_get(keys, "body"), "more",
                            rp_json_spelt("[{'at': [0, 0, %.2f]}]", b.max.z - radius));
    if (height < LOW_BACK)
        json_object_set_new(
            rp_json_at(keys, "hurtboxes"), "root",
            rp_json_spelt("{'size': [%.2f, %.2f, %.2f], 'at': [0, %.2f, %.2f],"
                          " 'note': 'Catches cuts that were made for a taller foe.'}",
                          radius, LOW_BACK - 0.7f * height, 0.5f * length + 0.01f,
                          (LOW_BACK + 0.7f * height) / 2, 0.6f * b.max.z + 0.4f * b.min.z));
    return keys;
}

bool rp_guess_body(rp_fighter *f) {
    json_t *keys = f->is_humanoid ? humanoid_keys(f) : beast_keys(f);
    json_object_update_recursive(f->json, keys);
    json_decref(keys);
    return fit_hurtboxes(f);
}
