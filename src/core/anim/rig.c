// Checks a rig's def, and bakes it into a block.
#include "anim/rig.h"

#include "base/float_mode.h"
#include "engine/geometry.h"
#include "engine/text.h"

#include <string.h>

static const float largest_value = 1e12f; // Products of three such still fit a float.
static const float least_size = 1e-6f;    // Metres. A lone joint says nothing of its model's size.

const char *rp_transform_fault(rp_transform transform) {
    static const char *const names[RP_PARTS] = {"translation", "rotation", "scale"};
    const rp_channels channels = {transform};
    for (rp_part_kind part = 0; part < RP_PARTS; part++)
        for (int i = 0; i < rp_channel_count(part); i++)
            if (!(rp_abs(channels.values[rp_first_channel(part) + i]) <= largest_value))
                return names[part];
    return NULL;
}

rp_transform rp_transform_tidy(rp_transform transform) {
    const bool unset = rp_quat_dot(transform.rotation, transform.rotation) == 0 &&
                       rp_dot(transform.scale, transform.scale) == 0;
    if (unset) transform.scale = rp_transform_identity.scale;
    transform.rotation = rp_quat_normalize(transform.rotation);
    return transform;
}

void rp_joint_group_set(rp_joint_group *group, int lane, rp_transform transform) {
    const rp_channels channels = {transform};
    for (int i = 0; i < RP_CHANNELS; i++) group->rows[i][lane] = channels.values[i];
}

static rp_matrix place_joint(rp_transform local, int parent, const rp_matrix *placed) {
    const rp_matrix matrix = rp_matrix_from_transform(local);
    return parent == RP_NO_JOINT ? matrix : rp_matrix_mul(&placed[parent], &matrix);
}

void rp_rig_place(const rp_rig *rig, const rp_transform *locals, int count, rp_matrix *placed) {
    for (int i = 0; i < count; i++)
        placed[i] = place_joint(locals[i], rp_rig_parents(rig)[i], placed);
}

static const char *name_of(const rp_joint_def *joint) {
    return rp_or_empty(joint->name);
}

static bool check_joint(const rp_joint_def *joint, int index, rp_error *error) {
    if (joint->parent < RP_NO_JOINT || joint->parent >= index)
        return rp_fail(error, RP_ERROR_INVALID, "parent: %d is not an earlier joint, or -1",
                       joint->parent);
    const char *fault = rp_transform_fault(joint->rest);
    return !fault || rp_fail(error, RP_ERROR_INVALID, "rest %s: not a number within 1e12", fault);
}

static bool check_def(const rp_rig_def *def, rp_error *error) {
    if (def->joint_count < 1 || !def->joints)
        return rp_fail(error, RP_ERROR_INVALID, "joints: a rig needs at least one");
    if (def->joint_count > RP_MAX_JOINTS)
        return rp_fail(error, RP_ERROR_LIMIT, "joints: there are %d, and the limit is %d",
                       def->joint_count, RP_MAX_JOINTS);
    for (int i = 0; i < def->joint_count; i++)
        if (!check_joint(&def->joints[i], i, error))
            return rp_fail_in(error, "joint %d \"%s\"", i, name_of(&def->joints[i]));
    return true;
}

// Where the first row of a joint's matrix is in an array of rp_local_group.
static rp_offset local_offset(int joint) {
    const size_t group = (size_t)joint / RP_GROUP, lane = (size_t)joint % RP_GROUP;
    return (rp_offset)(group * sizeof(rp_local_group) + lane % 4 * sizeof(rp_row) +
                       lane / 4 * sizeof(float[4]));
}

// A counting sort by depth.
static void order_steps(rp_rig *rig) {
    const int16_t *parents = rp_rig_parents(rig);
    rp_place_step *steps = RP_FILL(rp_place_step, rig, rig->steps);
    int16_t depths[RP_MAX_JOINTS], starts[RP_MAX_JOINTS + 1] = {0};
    for (int i = 0; i < rig->joint_count; i++) {
        depths[i] = (int16_t)(parents[i] == RP_NO_JOINT ? 0 : depths[parents[i]] + 1);
        starts[depths[i] + 1]++;
    }
    for (int depth = 1; depth < rig->joint_count; depth++)
        starts[depth] = (int16_t)(starts[depth] + starts[depth - 1]);
    for (int i = 0; i < rig->joint_count; i++)
        steps[starts[depths[i]]++] = (rp_place_step){(int16_t)i, parents[i], local_offset(i)};
}

static rp_rig *copy_def(const rp_rig_def *def, const rp_allocator *allocator, rp_error *error) {
    const int count = def->joint_count;
    size_t size = sizeof(rp_rig), text_size = 0;
    for (int i = 0; i < count; i++) text_size += strlen(name_of(&def->joints[i])) + 1;
    const rp_offset parents = rp_block_reserve(&size, (size_t)count, sizeof(int16_t));
    const rp_offset steps = rp_block_reserve(&size, (size_t)count, sizeof(rp_place_step));
    const rp_offset rest =
        rp_block_reserve(&size, (size_t)rp_group_count(count), sizeof(rp_joint_group));
    const rp_offset names = rp_block_reserve(&size, (size_t)count, sizeof(rp_offset));
    rp_offset text = rp_block_reserve(&size, text_size, 1);
    rp_rig *rig = rp_block_create("RIG ", size, allocator, error);
    if (!rig) return NULL;

    *rig = (rp_rig){rig->block, count, RP_NO_JOINT, 0, parents, steps, rest, names};
    for (int i = 0; i < rp_pad_to_lanes(count); i++)
        rp_joint_group_set(RP_FILL(rp_joint_group, rig, rest) + i / RP_GROUP, i % RP_GROUP,
                           i < count ? rp_transform_tidy(def->joints[i].rest)
                                     : rp_transform_identity);
    for (int i = 0; i < count; i++) {
        const size_t bytes = strlen(name_of(&def->joints[i])) + 1;
        RP_FILL(int16_t, rig, parents)[i] = (int16_t)def->joints[i].parent;
        RP_FILL(rp_offset, rig, names)[i] = text;
        memcpy(RP_FILL(char, rig, text), name_of(&def->joints[i]), bytes);
        text += (rp_offset)bytes;
    }
    order_steps(rig);
    return rig;
}

static bool choose_root(rp_rig *rig, const char *name, rp_error *error) {
    if (!name) return true;
    rig->root = rp_rig_find(rig, name);
    return rig->root != RP_NO_JOINT ||
           rp_fail(error, RP_ERROR_NOT_FOUND, "root_joint: no joint \"%s\"", name);
}

static bool measure_size(rp_rig *rig, const rp_allocator *allocator, rp_error *error) {
    rp_matrix *placed = rp_allocate(allocator, (size_t)rig->joint_count * sizeof *placed, error);
    if (!placed) return false;
    rp_bounds bounds = rp_bounds_empty;
    bool finite = true;
    for (int i = 0; i < rig->joint_count; i++) {
        const rp_joint_def joint = rp_rig_joint(rig, i);
        placed[i] = place_joint(joint.rest, joint.parent, placed);
        finite = finite && rp_is_finite(rp_length(rp_matrix_column(&placed[i], 3)));
        bounds = rp_bounds_add(bounds, rp_matrix_column(&placed[i], 3));
    }
    rp_free(placed);
    const float longest = rp_vec_largest(rp_bounds_size(bounds));
    rig->size = longest > least_size ? longest : 1;
    return finite || rp_fail(error, RP_ERROR_INVALID, "joints: their scales multiply to infinity");
}

rp_rig *rp_rig_create(const rp_rig_def *def, const rp_allocator *allocator, rp_error *error) {
    const rp_float_mode mode = rp_float_mode_enter();
    rp_rig *rig = check_def(def, error) ? copy_def(def, allocator, error) : NULL;
    if (rig && choose_root(rig, def->root_joint, error) && measure_size(rig, allocator, error)) {
        rp_block_seal(&rig->block);
    } else {
        rp_free(rig);
        rig = NULL;
    }
    rp_float_mode_leave(mode);
    return rig;
}

int rp_rig_joint_count(const rp_rig *rig) {
    return rig->joint_count;
}

static const char *joint_name(const rp_rig *rig, int joint) {
    return RP_AT(char, rig, RP_AT(rp_offset, rig, rig->names)[joint]);
}

rp_joint_def rp_rig_joint(const rp_rig *rig, int joint) {
    const rp_joint_group *group = RP_AT(rp_joint_group, rig, rig->rest) + joint / RP_GROUP;
    rp_channels rest;
    for (int i = 0; i < RP_CHANNELS; i++) rest.values[i] = group->rows[i][joint % RP_GROUP];
    return (rp_joint_def){joint_name(rig, joint), rp_rig_parents(rig)[joint], rest.transform};
}

int rp_rig_find(const rp_rig *rig, const char *name) {
    for (int i = 0; name && i < rig->joint_count; i++)
        if (strcmp(joint_name(rig, i), name) == 0) return i;
    return RP_NO_JOINT;
}

int rp_rig_root(const rp_rig *rig) {
    return rig->root;
}
