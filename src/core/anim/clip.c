// Checks a clip's def and finds the smallest packing of it that stays within its tolerance.
#include "anim/clip.h"

#include "base/float_mode.h"
#include "engine/clip_extent.h"
#include "engine/text.h"

#include <string.h>

static const float default_tolerance = 0.0005f; // of the rig's size

int rp_clip_key_count(float ticks) {
    return 1 - rp_floor(-rp_max(ticks, 0));
}

static bool check_def(const rp_clip_def *def, rp_error *error) {
    if (!def->rig) return rp_fail(error, RP_ERROR_INVALID, "rig: missing");
    if (!(def->ticks >= 0))
        return rp_fail(error, RP_ERROR_INVALID, "ticks: %g is not a length", (double)def->ticks);
    if (def->ticks > RP_MAX_CLIP_TICKS)
        return rp_fail(error, RP_ERROR_LIMIT, "ticks: lasts %g, and the limit is %d",
                       (double)def->ticks, RP_MAX_CLIP_TICKS);
    if (!(def->tolerance >= 0 && rp_is_finite(def->tolerance)))
        return rp_fail(error, RP_ERROR_INVALID, "tolerance: %g is not a distance",
                       (double)def->tolerance);
    if (!def->keys) return rp_fail(error, RP_ERROR_INVALID, "keys: missing");

    const int joint_count = def->rig->joint_count;
    for (int i = 0, count = rp_clip_key_count(def->ticks) * joint_count; i < count; i++) {
        const char *fault = rp_transform_fault(def->keys[i]);
        if (fault)
            return rp_fail(error, RP_ERROR_INVALID,
                           "key %d: joint \"%s\": %s: not a number within 1e12", i / joint_count,
                           rp_rig_joint(def->rig, i % joint_count).name, fault);
    }
    return true;
}

// Gives each rotation the sign nearer the one before, so that sampling need not test it.
static void align_rotations(const rp_clip_source *source) {
    for (int key = 0; key < source->key_count; key++)
        for (int joint = 0; joint < source->rig->joint_count; joint++) {
            const rp_quat before = key ? rp_source_key(source, key - 1)[joint].rotation
                                       : rp_rig_joint(source->rig, joint).rest.rotation;
            rp_quat *q = &rp_source_key(source, key)[joint].rotation;
            if (rp_quat_dot(before, *q) < 0) *q = (rp_quat){-q->x, -q->y, -q->z, -q->w};
        }
}

static bool read_source(rp_clip_source *source, const rp_clip_def *def,
                        const rp_allocator *allocator, rp_error *error) {
    *source = (rp_clip_source){
        .rig = def->rig,
        .name = rp_or_empty(def->name),
        .ticks = def->ticks,
        .tolerance = def->tolerance > 0 ? def->tolerance : default_tolerance * def->rig->size,
        .key_count = rp_clip_key_count(def->ticks),
    };
    const size_t joints = (size_t)def->rig->joint_count, keys = (size_t)source->key_count;
    source->keys = rp_allocate(allocator, keys * joints * sizeof(rp_transform), error);
    source->travel = rp_allocate(allocator, keys * sizeof(rp_travel), error);
    source->placed = rp_allocate(allocator, joints * sizeof(rp_matrix), error);
    if (!source->keys || !source->travel || !source->placed) return false;

    // In place, since passing each key by value takes a fifth of a model's load.
    memcpy(source->keys, def->keys, keys * joints * sizeof(rp_transform));
    for (rp_transform *key = source->keys; key < source->keys + keys * joints; key++) {
        if (rp_quat_dot(key->rotation, key->rotation) == 0)
            *key = rp_transform_tidy(*key);
        else
            key->rotation = rp_quat_normalize(key->rotation);
    }
    rp_extract_travel(source);
    align_rotations(source);
    return true;
}

// A joint carries skin and weapons, so its axes must be right as well as its origin.
static bool joints_agree(const rp_matrix *a, const rp_matrix *b, float metres, float radians) {
    float scale = 0, axis_error = 0;
    for (int axis = 0; axis < 3; axis++) {
        const rp_vec3 wanted = rp_matrix_column(a, axis);
        const rp_vec3 miss = rp_sub(wanted, rp_matrix_column(b, axis));
        scale = rp_max(scale, rp_dot(wanted, wanted));
        axis_error = rp_max(axis_error, rp_dot(miss, miss));
    }
    return rp_distance(rp_matrix_column(a, 3), rp_matrix_column(b, 3)) <= metres &&
           axis_error <= scale * radians * radians;
}

// As for a point half the rig's size from its joint. A tolerance in metres may be meant for a model
// far larger than its few joints, so there the point is at least half a metre out.
static float angle_tolerance(const rp_clip_source *source) {
    return 2 * rp_min(source->tolerance / source->rig->size,
                      rp_max(source->tolerance, default_tolerance));
}

// Rules out most spacings before the work of packing them. Where a joint's own rotation misses by
// three times the tolerance, either it or its parent must miss in model space.
static bool is_too_sparse(const rp_clip_source *source, int spacing) {
    const float allowed = 3 * angle_tolerance(source) / 2; // quaternions hold half angles
    for (int key = 0; key + spacing < source->key_count - 1; key += spacing) {
        const int half = spacing / 2;
        const float t = (float)half / (float)spacing;
        for (int joint = 0; joint < source->rig->joint_count; joint++) {
            const rp_quat a = rp_source_key(source, key)[joint].rotation;
            const rp_quat b = rp_source_key(source, key + spacing)[joint].rotation;
            const rp_quat played = {rp_mix(a.x, b.x, t), rp_mix(a.y, b.y, t), rp_mix(a.z, b.z, t),
                                    rp_mix(a.w, b.w, t)};
            const rp_quat miss = rp_quat_mul(rp_quat_inverse(played),
                                             rp_source_key(source, key + half)[joint].rotation);
            if (rp_length(rp_vec(miss.x, miss.y, miss.z)) > allowed) return true;
        }
    }
    return false;
}

// Plays the clip as a game would, and compares every joint at every tick.
static bool is_faithful(const rp_clip *clip, const rp_clip_source *source, rp_pose *pose) {
    const rp_rig *rig = source->rig;
    const float radians = angle_tolerance(source);
    for (int key = 0; key < source->key_count; key++) {
        rp_pose_blend(pose, rig, &(rp_layer){.clip = clip, .time = (float)key, .weight = 1}, 1);
        rp_rig_place(rig, rp_source_key(source, key), rig->joint_count, source->placed);
        for (int joint = 0; joint < rig->joint_count; joint++) {
            const rp_matrix played = rp_pose_joint(pose, joint);
            if (!joints_agree(&source->placed[joint], &played, source->tolerance, radians))
                return false;
        }
    }
    return true;
}

static rp_clip *compress(const rp_clip_source *source, rp_pose *pose, const rp_allocator *allocator,
                         rp_error *error) {
    static const int spacings[] = {30, 12, 6, 5, 4, 3, 2, 1}; // the key rates that tools export
    for (int i = 0; i < RP_COUNT(spacings); i++) {
        if (spacings[i] > 1 && is_too_sparse(source, spacings[i])) continue;
        rp_clip *clip = rp_pack_clip(source, spacings[i], false, allocator, error);
        if (!clip || is_faithful(clip, source, pose)) return clip;
        rp_free(clip);
    }
    return rp_pack_clip(source, 1, true, allocator, error);
}

rp_clip *rp_clip_create(const rp_clip_def *def, const rp_allocator *allocator, rp_error *error) {
    const rp_float_mode mode = rp_float_mode_enter();
    rp_clip_source source = {0};
    rp_pose *pose = NULL;
    if (check_def(def, error) && read_source(&source, def, allocator, error))
        pose = rp_pose_create(def->rig->joint_count, NULL, allocator, error);
    rp_clip *clip = pose ? compress(&source, pose, allocator, error) : NULL;
    if (clip)
        rp_block_seal(&clip->block);
    else
        rp_fail_in(error, "clip \"%s\"", rp_or_empty(def->name));
    rp_free(pose);
    rp_free(source.keys);
    rp_free(source.travel);
    rp_free(source.placed);
    rp_float_mode_leave(mode);
    return clip;
}

const char *rp_clip_name(const rp_clip *clip) {
    return RP_AT(char, clip, clip->name);
}

float rp_clip_ticks(const rp_clip *clip) {
    return clip->ticks;
}

rp_joint_extent rp_clip_extent(const rp_clip *clip, int joint) {
    return RP_AT(rp_joint_extent, clip, clip->extents)[joint];
}
