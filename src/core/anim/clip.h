// A clip's block. Keys are evenly spaced and each holds every moving track, so a sample reads two
// neighbouring runs of bytes and needs no cursor.
#pragma once

#include "anim/rig.h"

enum { RP_PACKED_ONE = 32767 }; // A 16-bit value runs from minus this to this.

typedef enum rp_track_format {
    RP_TRACK_REST,     // nothing stored: it is as in the rig
    RP_TRACK_CONSTANT, // `rows` holds it
    RP_TRACK_PACKED,   // 16 bits in each key; but for rotations, `rows` holds middles, then radii
    RP_TRACK_EXACT,    // floats in each key, where 16 bits would miss the tolerance
} rp_track_format;

// One part of the transforms of one group of joints, through time.
typedef struct rp_clip_track {
    uint16_t format;
    uint16_t key_row; // where it starts in each key, counted in rows of 16-bit values
    rp_offset rows;
} rp_clip_track;

typedef int16_t rp_packed_row[RP_GROUP];

struct rp_clip {
    rp_block block;
    int32_t joint_count;
    float ticks;
    int32_t spacing;   // ticks between keys; the last key is at `ticks`, and so may be nearer
    int32_t key_rows;  // the size of a key
    rp_offset keys;    // rp_packed_row
    rp_offset travel;  // rp_travel from the start, for each tick; 0 if it stays in place
    rp_offset extents; // rp_joint_extent for each joint
    rp_offset name;
    rp_clip_track tracks[][RP_PARTS]; // for each group
};

// How many of the keys at every tick a clip keeps: each `spacing`th, and the last.
static inline int rp_kept_key_count(int key_count, int spacing) {
    return (key_count - 2 + spacing) / spacing + 1;
}

// A time, as a fraction of the way from one key to the next.
typedef struct rp_key_time {
    int key, next;
    float fraction;
} rp_key_time;

static inline rp_key_time rp_key_time_at(float time, float ticks, int spacing) {
    const float held = rp_clamp(time, 0, ticks);
    const int key = (int)held / spacing;
    const float start = (float)(key * spacing), span = rp_min((float)spacing, ticks - start);
    if (span <= 0) return (rp_key_time){key, key, 0};
    return (rp_key_time){key, key + 1, (held - start) / span};
}

// A clip's keys at every tick, checked and tidied, on their way to being compressed.
typedef struct rp_clip_source {
    const rp_rig *rig;
    const char *name;
    float ticks, tolerance;
    int key_count;
    rp_transform *keys; // as in rp_clip_def, with the travel taken out
    rp_travel *travel;  // for each key
    bool travels;
    rp_matrix *placed; // scratch: one for each joint
} rp_clip_source;

static inline rp_transform *rp_source_key(const rp_clip_source *source, int key) {
    return source->keys + (size_t)key * (size_t)source->rig->joint_count;
}

// Moves the root joint's travel from `keys` into `travel`.
void rp_extract_travel(rp_clip_source *source);

// An unsealed clip that keeps every `spacing`th key, in 16 bits unless `exact`.
rp_clip *rp_pack_clip(const rp_clip_source *source, int spacing, bool exact,
                      const rp_allocator *allocator, rp_error *error);
