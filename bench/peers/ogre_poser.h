// Ogre's skeletal animation, on a copy of a rig and its clips.
#pragma once

#include <riposte/anim.h>

// Poses any number of characters, one after another. Ogre's entities each own a skeleton, but one
// that they all share stays in the cache and is quicker, and is what an rp_pose is to us.
typedef struct ogre_poser ogre_poser;

// Two clips, by the order in which they were added, and how much of the second to take.
typedef struct ogre_blend {
    int clips[2];
    float times[2]; // ticks
    float weight;
} ogre_blend;

// The rig must outlive it.
RP_API ogre_poser *ogre_poser_create(const rp_rig *rig);
RP_API void ogre_poser_free(ogre_poser *poser);
// Keeps every second key, which is 30 a second.
RP_API void ogre_poser_add_keys(ogre_poser *poser, const rp_clip_def *def);
// The same, with keys sampled from a baked clip.
RP_API void ogre_poser_add_clip(ogre_poser *poser, const rp_clip *clip);
// Writes every joint's matrix in model space.
RP_API void ogre_poser_pose(ogre_poser *poser, const ogre_blend *blend, rp_matrix *joints);
