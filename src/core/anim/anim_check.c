// Checks the bytes of a rig or a clip that cannot be trusted.
#include "engine/baked.h"

#include "anim/clip.h"
#include "base/block_check.h"
#include "engine/clip_extent.h"

#include <string.h>

static const float largest = 1e13f; // a transform's parts are within a tenth of this

static bool holds_floats(const rp_block *block, rp_offset start, int count, size_t item_size) {
    return rp_block_holds(block->size, start, count, item_size) &&
           rp_floats_are_within(RP_AT(char, block, start), (size_t)count * item_size, largest);
}

static bool holds_text(const rp_block *block, rp_offset start) {
    return start < block->size && memchr(RP_AT(char, block, start), 0, block->size - start);
}

static bool is_packed_track(const rp_clip *clip, rp_clip_track track, rp_part_kind part) {
    const int width = rp_channel_count(part);
    if (track.key_row + width > clip->key_rows) return false;
    if (part == RP_ROTATION) return !track.rows;
    return holds_floats(&clip->block, track.rows, 2 * width, sizeof(rp_row));
}

static bool is_exact_track(const rp_clip *clip, rp_clip_track track, int width, int key_count) {
    if (track.rows || track.key_row + 2 * width > clip->key_rows) return false;
    const rp_packed_row *rows = RP_AT(rp_packed_row, clip, clip->keys) + track.key_row;
    for (int key = 0; key < key_count; key++, rows += clip->key_rows)
        if (!rp_floats_are_within(rows, (size_t)width * sizeof(rp_row), largest)) return false;
    return true;
}

static bool is_track(const rp_clip *clip, rp_clip_track track, rp_part_kind part, int key_count) {
    const int width = rp_channel_count(part);
    if (track.key_row > clip->key_rows) return false;
    switch (track.format) {
    case RP_TRACK_REST: return !track.rows;
    case RP_TRACK_CONSTANT: return holds_floats(&clip->block, track.rows, width, sizeof(rp_row));
    case RP_TRACK_PACKED: return is_packed_track(clip, track, part);
    case RP_TRACK_EXACT: return is_exact_track(clip, track, width, key_count);
    default: return false;
    }
}

bool rp_clip_is_sound(const void *bytes, size_t size, const rp_rig *rig) {
    const rp_clip *clip = bytes;
    const int groups = rp_group_count(rig->joint_count);
    if (!rp_block_is_whole(bytes, size, "CLIP",
                           sizeof *clip + (size_t)groups * sizeof clip->tracks[0]) ||
        clip->joint_count != rig->joint_count ||
        !(clip->ticks >= 0 && clip->ticks <= RP_MAX_CLIP_TICKS) || clip->spacing < 1 ||
        clip->spacing > RP_MAX_CLIP_TICKS)
        return false;
    const int ticks = rp_clip_key_count(clip->ticks);
    const int keys = rp_kept_key_count(ticks, clip->spacing);
    if (!rp_block_holds(size, clip->keys, (int64_t)keys * clip->key_rows, sizeof(rp_packed_row)) ||
        (clip->travel && !holds_floats(&clip->block, clip->travel, ticks, sizeof(rp_travel))) ||
        !holds_floats(&clip->block, clip->extents, clip->joint_count, sizeof(rp_joint_extent)) ||
        !holds_text(&clip->block, clip->name))
        return false;
    for (int group = 0; group < groups; group++)
        for (rp_part_kind part = 0; part < RP_PARTS; part++)
            if (!is_track(clip, clip->tracks[group][part], part, keys)) return false;
    return true;
}

static bool is_step(const rp_rig *rig, rp_place_step step) {
    const size_t locals = (size_t)rp_group_count(rig->joint_count) * sizeof(rp_local_group);
    const size_t span = offsetof(rp_local_group, rows[2]) + sizeof(float[4]); // of one matrix
    return step.joint >= 0 && step.joint < rig->joint_count &&
           step.parent == rp_rig_parents(rig)[step.joint] && step.local % sizeof(float[4]) == 0 &&
           step.local <= locals - span;
}

static bool is_joint(const rp_rig *rig, int joint) {
    const int parent = rp_rig_parents(rig)[joint];
    return parent >= RP_NO_JOINT && parent < joint &&
           holds_text(&rig->block, RP_AT(rp_offset, rig, rig->names)[joint]) &&
           is_step(rig, RP_AT(rp_place_step, rig, rig->steps)[joint]);
}

bool rp_rig_is_sound(const void *bytes, size_t size) {
    const rp_rig *rig = bytes;
    if (!rp_block_is_whole(bytes, size, "RIG ", sizeof *rig)) return false;
    const int count = rig->joint_count;
    bool is_sound =
        count >= 1 && count <= RP_MAX_JOINTS && rig->root >= RP_NO_JOINT && rig->root < count &&
        rig->size > 0 && rp_is_finite(rig->size) &&
        rp_block_holds(size, rig->parents, count, sizeof(int16_t)) &&
        rp_block_holds(size, rig->steps, count, sizeof(rp_place_step)) &&
        rp_block_holds(size, rig->names, count, sizeof(rp_offset)) &&
        holds_floats(&rig->block, rig->rest, rp_group_count(count), sizeof(rp_joint_group));
    for (int i = 0; is_sound && i < count; i++) is_sound = is_joint(rig, i);
    return is_sound;
}
