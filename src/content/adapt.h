// A character's `skeleton` and `animations`: how a model is corrected, and given further clips.
//
// An adapted humanoid has the stock skeleton's joints, with their names, parents and axes, so all
// data that names those works on it. Its other joints keep their own names.
#pragma once

#include "humanoid.h"

#include <riposte/rules.h>

typedef struct rp_socket_def {
    const char *name;
    const char *joint; // by its stock name or its own
    rp_vec3 at;        // metres, in that joint's space once it is adapted
    rp_vec3 rotation;  // degrees
} rp_socket_def;

typedef struct rp_skeleton_def {
    float scale; // metres in one of the model's units; 0 selects 1
    rp_axis up, facing;
    float turn;       // degrees about Y, after those
    bool keep_joints; // it is not to be taken for a humanoid
    rp_aliases bones; // from stock name to the model's joint, over what is recognised
    RP_LIST(rp_socket_def) sockets;
} rp_skeleton_def;

typedef enum rp_root_motion {
    RP_ROOT_AUTO, // the clip's own or, if it has none and its hips go somewhere, theirs
    RP_ROOT_HIPS, // follows the hips' path and heading, and starts under them
    RP_ROOT_PATH, // the same, but never turns
    RP_ROOT_NONE, // as AUTO, and then is thrown away: the clip plays on the spot
    RP_ROOT_POSE, // all motion stays in the pose
} rp_root_motion;

typedef struct rp_animation_def {
    const char *name;         // with a "*", it stands for every clip that `clip` matches
    const rp_model *from;     // NULL selects the character's own clips, and those listed earlier
    const char *clip;         // NULL selects `name`, or the only clip of `from`
    const char *with;         // a second clip there, for the joints that it moves; or NULL
    rp_skeleton_def skeleton; // of `from`
    float start, end;         // ticks of the source; an `end` of 0 is its end
    float speed;              // 0 selects 1
    float turn;               // degrees about Y
    bool mirror, loop;
    float shift; // the tick of the result at which a loop is to begin
    rp_root_motion root;
    rp_vec3 travel;  // metres, added to its root motion
    rp_vec3 tilt;    // degrees by which the whole body comes to lean
    float during[2]; // the ticks over which those happen; zeros select all
} rp_animation_def;

typedef struct rp_adaptation {
    rp_skeleton_def skeleton;
    RP_LIST(rp_animation_def) animations;
} rp_adaptation;

typedef struct rp_adapt_report {
    rp_matrix correction; // from the file's scene space to the adapted model's
    bool is_humanoid;
    char key[256]; // at fault, after a failure: "animations.lunge.clip"
} rp_adapt_report;

// A model that stands on the origin, in metres, Y up and facing +Z, at rest in its bind pose. It
// shares the meshes, materials and images of `model`, which must outlive it. Free it with
// rp_model_free. `report` may be NULL.
rp_model *rp_model_adapt(const rp_model *model, const rp_adaptation *def, rp_adapt_report *report,
                         rp_error *error);

// The same, but takes its clips from a tape that an equal call wrote or, if there is nothing more
// on that to read, writes them to it.
struct rp_tape;
rp_model *rp_model_adapt_taped(const rp_model *model, const rp_adaptation *def,
                               struct rp_tape *tape, rp_adapt_report *report, rp_error *error);

enum { RP_MAX_FOOTFALLS = 64 };

typedef struct rp_footfall {
    int side;     // 0 is the left
    int from, to; // the first and last tick on which the foot is planted
} rp_footfall;

typedef struct rp_clip_study {
    bool loops;       // it ends in the pose in which it began
    rp_travel travel; // its root motion
    // Of a gait that plays on the spot: the `travel` that would hold its planted feet still.
    rp_vec3 stride;
    rp_footfall footfalls[RP_MAX_FOOTFALLS]; // by start; none without "foot_l" and "foot_r"
    int footfall_count;
} rp_clip_study;

// `model` is an adapted or a stock one.
bool rp_study_clip(const rp_model *model, const rp_clip *clip, rp_clip_study *study,
                   rp_error *error);
