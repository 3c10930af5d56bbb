// How far a clip stretches a rig.
#pragma once

#include <riposte/anim.h>

// The most metres that `joint` is ever from its parent in this clip, and its largest scale on any
// axis. Along a chain these bound where any blend of clips can put a joint; an additive layer may
// add its own change to that.
typedef struct rp_joint_extent {
    float length, scale;
} rp_joint_extent;

// `joint` is one of the clip's rig. Poses nothing.
rp_joint_extent rp_clip_extent(const rp_clip *clip, int joint);
