// Lays a clip's keys out as a block, at one key rate and precision.
#include "anim/clip.h"
#include "engine/clip_extent.h"
#include "engine/geometry.h"

#include <string.h>

// Exporters leave noise in channels that do not move. This much of a rotation or scale is noise.
static const float noise = 1e-5f;
// Joints. Of a translation, noise is what would stay within the tolerance if each of them had it.
static const float longest_chain = 100;

typedef struct packing {
    const rp_clip_source *source;
    int spacing, key_count;
    bool exact;
} packing;

typedef struct group_range {
    rp_joint_group low, high;
} group_range;

static const rp_transform *kept_key(const packing *p, int key) {
    const int last = p->source->key_count - 1, tick = key * p->spacing;
    return rp_source_key(p->source, tick < last ? tick : last);
}

static rp_joint_group read_group(const packing *p, int key, int group) {
    const rp_transform *joints = kept_key(p, key);
    rp_joint_group values;
    for (int lane = 0; lane < RP_GROUP; lane++) {
        const int joint = group * RP_GROUP + lane;
        rp_joint_group_set(&values, lane,
                           joint < p->source->rig->joint_count ? joints[joint]
                                                               : rp_transform_identity);
    }
    return values;
}

static void measure_range(const packing *p, int group, group_range *range) {
    range->low = range->high = read_group(p, 0, group);
    for (int key = 1; key < p->key_count; key++) {
        const rp_joint_group values = read_group(p, key, group);
        for (int i = 0; i < RP_CHANNELS; i++)
            for (int lane = 0; lane < RP_GROUP; lane++) {
                range->low.rows[i][lane] = rp_min(range->low.rows[i][lane], values.rows[i][lane]);
                range->high.rows[i][lane] = rp_max(range->high.rows[i][lane], values.rows[i][lane]);
            }
    }
}

static float noise_of(const packing *p, rp_part_kind part) {
    return part == RP_TRANSLATION ? p->source->tolerance / longest_chain : noise;
}

static bool parts_match(const packing *p, const rp_joint_group *a, const rp_joint_group *b,
                        rp_part_kind part) {
    const float allowed = p->exact ? 0 : noise_of(p, part);
    for (int i = rp_first_channel(part), end = i + rp_channel_count(part); i < end; i++)
        for (int lane = 0; lane < RP_GROUP; lane++)
            if (rp_abs(a->rows[i][lane] - b->rows[i][lane]) > allowed) return false;
    return true;
}

static rp_track_format choose_format(const packing *p, const group_range *range, int group,
                                     rp_part_kind part) {
    if (!parts_match(p, &range->low, &range->high, part))
        return p->exact ? RP_TRACK_EXACT : RP_TRACK_PACKED;
    const rp_rig *rig = p->source->rig;
    const rp_joint_group *rest = RP_AT(rp_joint_group, rig, rig->rest) + group;
    return parts_match(p, &range->low, rest, part) ? RP_TRACK_REST : RP_TRACK_CONSTANT;
}

// Finds a track room in the block and in each key.
static rp_clip_track reserve_track(rp_track_format format, rp_part_kind part, size_t *size,
                                   int32_t *key_rows) {
    const int width = rp_channel_count(part);
    rp_clip_track track = {.format = (uint16_t)format, .key_row = (uint16_t)*key_rows};
    if (format == RP_TRACK_CONSTANT)
        track.rows = rp_block_reserve(size, (size_t)width, sizeof(rp_row));
    if (format == RP_TRACK_PACKED && part != RP_ROTATION)
        track.rows = rp_block_reserve(size, 2 * (size_t)width, sizeof(rp_row));
    if (format == RP_TRACK_PACKED) *key_rows += width;
    if (format == RP_TRACK_EXACT) *key_rows += 2 * width;
    return track;
}

static void write_rows(rp_clip *clip, rp_clip_track track, rp_part_kind part,
                       const group_range *range) {
    if (!track.rows) return;
    rp_row *rows = RP_FILL(rp_row, clip, track.rows);
    const int first = rp_first_channel(part), width = rp_channel_count(part);
    for (int i = 0; i < width; i++)
        for (int lane = 0; lane < RP_GROUP; lane++) {
            const float low = range->low.rows[first + i][lane];
            const float radius = (range->high.rows[first + i][lane] - low) / 2;
            rows[i][lane] = low + radius;
            if (track.format == RP_TRACK_PACKED) rows[width + i][lane] = radius;
        }
}

static void write_key(rp_clip *clip, rp_clip_track track, rp_part_kind part, int key,
                      const rp_joint_group *values) {
    rp_packed_row *out =
        RP_FILL(rp_packed_row, clip, clip->keys) + key * clip->key_rows + track.key_row;
    const rp_row *in = values->rows + rp_first_channel(part);
    const int width = rp_channel_count(part);
    if (track.format == RP_TRACK_EXACT) memcpy(out, in, (size_t)width * sizeof *in);
    if (track.format != RP_TRACK_PACKED) return;

    const rp_row *rows = RP_AT(rp_row, clip, track.rows);
    for (int i = 0; i < width; i++)
        for (int lane = 0; lane < RP_GROUP; lane++) {
            const float middle = track.rows ? rows[i][lane] : 0;
            const float radius = track.rows ? rows[width + i][lane] : 1;
            const float unit = radius > 0 ? rp_clamp((in[i][lane] - middle) / radius, -1, 1) : 0;
            out[i][lane] = (int16_t)rp_floor(unit * RP_PACKED_ONE + 0.5f);
        }
}

static void write_group(rp_clip *clip, const packing *p, int group, const group_range *range) {
    for (rp_part_kind part = 0; part < RP_PARTS; part++)
        write_rows(clip, clip->tracks[group][part], part, range);
    for (int key = 0; key < p->key_count; key++) {
        const rp_joint_group values = read_group(p, key, group);
        for (rp_part_kind part = 0; part < RP_PARTS; part++)
            write_key(clip, clip->tracks[group][part], part, key, &values);
    }
}

// Only the keys that are kept count, since samples lie between them.
static void write_extents(rp_clip *clip, const packing *p) {
    const float slack = 1.0001f; // covers rounding to 16 bits
    rp_joint_extent *extents = RP_FILL(rp_joint_extent, clip, clip->extents);
    for (int key = 0; key < p->key_count; key++)
        for (int joint = 0; joint < clip->joint_count; joint++) {
            const rp_transform *t = kept_key(p, key) + joint;
            const float scale = rp_vec_longest(t->scale);
            extents[joint].length =
                rp_max(extents[joint].length, slack * rp_length(t->translation));
            extents[joint].scale = rp_max(extents[joint].scale, slack * scale);
        }
}

static rp_clip *build(const packing *p, const group_range *ranges, const rp_allocator *allocator,
                      rp_error *error) {
    const rp_clip_source *source = p->source;
    rp_clip head = {
        .joint_count = source->rig->joint_count, .ticks = source->ticks, .spacing = p->spacing};
    const int groups = rp_group_count(head.joint_count);
    rp_clip_track tracks[RP_MAX_JOINTS / RP_GROUP][RP_PARTS];
    const size_t track_bytes = (size_t)groups * sizeof tracks[0];
    const size_t travel_bytes = (size_t)source->key_count * sizeof(rp_travel);
    const size_t name_bytes = strlen(source->name) + 1;

    size_t size = sizeof head + track_bytes;
    for (int group = 0; group < groups; group++)
        for (rp_part_kind part = 0; part < RP_PARTS; part++)
            tracks[group][part] = reserve_track(choose_format(p, &ranges[group], group, part), part,
                                                &size, &head.key_rows);
    head.keys = rp_block_reserve(&size, (size_t)p->key_count * (size_t)head.key_rows,
                                 sizeof(rp_packed_row));
    if (source->travels) head.travel = rp_block_reserve(&size, travel_bytes, 1);
    head.extents = rp_block_reserve(&size, (size_t)head.joint_count, sizeof(rp_joint_extent));
    head.name = rp_block_reserve(&size, name_bytes, 1);
    rp_clip *clip = rp_block_create("CLIP", size, allocator, error);
    if (!clip) return NULL;

    head.block = clip->block;
    *clip = head;
    memcpy(clip->tracks, tracks, track_bytes);
    memcpy(RP_FILL(char, clip, head.name), source->name, name_bytes);
    if (head.travel) memcpy(RP_FILL(char, clip, head.travel), source->travel, travel_bytes);
    for (int group = 0; group < groups; group++) write_group(clip, p, group, &ranges[group]);
    write_extents(clip, p);
    return clip;
}

rp_clip *rp_pack_clip(const rp_clip_source *source, int spacing, bool exact,
                      const rp_allocator *allocator, rp_error *error) {
    const packing p = {source, spacing, rp_kept_key_count(source->key_count, spacing), exact};
    const int groups = rp_group_count(source->rig->joint_count);
    group_range *ranges = rp_allocate(allocator, (size_t)groups * sizeof *ranges, error);
    if (!ranges) return NULL;
    for (int group = 0; group < groups; group++) measure_range(&p, group, &ranges[group]);
    rp_clip *clip = build(&p, ranges, allocator, error);
    rp_free(ranges);
    return clip;
}
