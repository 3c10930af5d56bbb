// The parts of motion matching: what a moment of a clip is like, and which of many is most like
// what is wanted. A move with `matching` uses them by itself; they need no world.
#pragma once

#include <riposte/moves.h>

enum {
    RP_PATH_POINTS = 3,
    RP_PATH_SPACING = 20, // ticks
    RP_FEATURE_COUNT = 27,
    RP_MAX_MATCHED_FRAMES = 1 << 20,
};

// In the space of the character as it stands at that moment.
typedef union rp_features {
    struct {
        float path[RP_PATH_POINTS][2];   // X and Z of where it will be; metres
        float facing[RP_PATH_POINTS][2]; // and of the way that it will face
        rp_vec3 velocities[3];           // of two feet and the hips; metres a second
        rp_vec3 feet[2];
    } parts;
    float values[RP_FEATURE_COUNT];
} rp_features;

// `joints` are two feet and the hips, and `pose` is scratch. Past its end, a clip is taken to go on
// as it was going.
rp_features rp_clip_features(const rp_rig *rig, const rp_clip *clip, float time,
                             const int joints[3], rp_pose *pose);

// Frames, arranged so that a search looks at few of them.
typedef struct rp_motion_index rp_motion_index;

// Copies from 1 to RP_MAX_MATCHED_FRAMES frames. Free it with rp_free.
rp_motion_index *rp_motion_index_create(const rp_features *frames, int count,
                                        rp_feature_weights weights, const rp_allocator *allocator,
                                        rp_error *error);
// Scales features as the index's own are. A cost is the sum, in order, of the squared differences
// between two that are so scaled.
rp_features rp_motion_index_weigh(const rp_motion_index *index, const rp_features *features);

typedef struct rp_found_frame {
    int frame; // of equals, the first; -1 if none is cheap enough
    float cost;
} rp_found_frame;

// The frame that costs least, if that is under `limit`. It is exact, allocates nothing, and may run
// on many threads at once. `wanted` has been weighed.
rp_found_frame rp_motion_index_search(const rp_kernels *kernels, const rp_motion_index *index,
                                      const rp_features *wanted, float limit);
