// Skeletons, and the sampled clips that a model file carries for one.
#pragma once

#include "bake.h"

#include <riposte/anim.h>

enum { BAKE_MAX_JOINTS = 64, BAKE_MAX_MARKS = 32, BAKE_MAX_OBSTACLES = 4 };

// A joint that hangs, as a cape does. It swings in every clip as if its tip had weight.
typedef struct bake_swing {
    rp_vec3 tip;     // in the joint's space
    float limit;     // radians from rest; 0 if the joint does not swing
    float stiffness; // m/s^2 toward rest, for each metre away from it
    float drag;      // m/s^2 for each m/s through the air: more streams out at a slower run
    int obstacles[BAKE_MAX_OBSTACLES]; // joints that the tip stays in front of, or behind
    int obstacle_count;
    float radius; // metres, of the obstacles' curve: less lets the tip slip round them sooner
} bake_swing;

typedef struct bake_joint {
    const char *name; // interned
    int parent;       // an earlier joint, or RP_NO_JOINT
    rp_frame local;   // at rest, in the parent's space
    rp_frame rest;    // at rest, in the model's space
    // A helper turns by `share` of what its sibling `follows` does, so that skin bound to it keeps
    // its volume in a bend.
    int follows; // or RP_NO_JOINT
    float share;
    bake_swing swing;
} bake_joint;

// Lives until the source has run.
typedef struct bake_skeleton {
    int joint_count;
    bake_joint joints[BAKE_MAX_JOINTS];
} bake_skeleton;

// A fact about a clip, such as the tick of a footfall, for the animation's `extras`.
typedef struct bake_mark {
    const char *name;
    float value;
} bake_mark;

// `model { clips = {...} }` takes a list of these.
typedef struct bake_clip {
    const char *name;
    const bake_skeleton *skeleton;
    int ticks;
    bool loops;
    int mark_count;
    bake_mark marks[BAKE_MAX_MARKS];
    // Each joint in its parent's space, at ticks 0 to `ticks` inclusive:
    // keys[tick * joint_count + joint].
    rp_frame keys[];
} bake_clip;

// A frame that is given in its parent's space, in the space that the parent is given in.
rp_frame bake_compose(rp_frame parent, rp_frame local);

const bake_skeleton *bake_to_skeleton(lua_State *lua, int index);
// NULL if the field is absent.
const bake_skeleton *bake_skeleton_field(bake_table table, const char *key);
// A missing joint is an error in `table` at `key`.
int bake_need_joint(bake_table table, const char *key, const bake_skeleton *skeleton,
                    const char *name);
// "hand_r" for "hand_l" and the reverse, interned; any other name as it is.
const char *bake_mirror_name(lua_State *lua, const char *name);

// Pushes a clip whose every key is the rest pose.
bake_clip *bake_push_clip(lua_State *lua, const bake_skeleton *skeleton, const char *name,
                          int ticks);
rp_frame *bake_key(bake_clip *clip, int tick, int joint);
// Where the keys put a joint in the model's space.
rp_frame bake_placed(bake_clip *clip, int tick, int joint);
// Makes the keys of the joints that follow or swing. `model` does this: clips leave them alone.
void bake_pose_helpers(bake_clip *clip);
