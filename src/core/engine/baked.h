// Checks for baked bytes that come from a file. A block's hash finds accidents; these also find
// bytes that were made to pass it. What they accept is safe to query, though it may be nonsense.
// The bytes must be aligned as rp_allocate does.
#pragma once

#include <riposte/anim.h>

// Whether they are an rp_rig.
bool rp_rig_is_sound(const void *bytes, size_t size);
// Whether they are an rp_clip for a rig with as many joints as this one.
bool rp_clip_is_sound(const void *bytes, size_t size, const rp_rig *rig);
// Whether they are an rp_level.
bool rp_level_is_sound(const void *bytes, size_t size);
// The bytes that an rp_octree takes. A copy of them is the same tree.
size_t rp_octree_size(int capacity);
// Whether they are an rp_octree of this capacity that may be visited. It must not be changed.
bool rp_octree_is_sound(const void *bytes, size_t size, int capacity);

// What such checks are made of.

static inline bool rp_is_index(int index, int count) {
    return index >= 0 && index < count;
}

// Whether each is 0 or 1. To read any other byte as a bool is undefined.
static inline bool rp_are_flags(const bool *flags, int count) {
    for (int i = 0; i < count; i++)
        if (((const uint8_t *)flags)[i] > 1) return false;
    return true;
}
