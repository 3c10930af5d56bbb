// The stock characters' clips, played through the engine's own loader, for checks to measure.
#pragma once

#include "model.h"

#include <jansson.h>

enum { TAKE_MAX_JOINTS = 64 };

// Something long in a hand, as a line along the joint's Y axis.
typedef struct held_item {
    int joint; // or RP_NO_JOINT
    float butt, tip;
    bool drawn_mid_clip; // so that it is in the hand only while it strikes
} held_item;

typedef struct take {
    const char *figure, *name;
    const rp_model *model;
    const rp_matrix *rest;
    // The triangles that each joint moves most, in its own space, or NULL. A shield counts.
    const rp_level *skin[TAKE_MAX_JOINTS];
    const json_t *extras;
    held_item item;
    int ticks, joint_count;
    rp_matrix *joints; // [tick * joint_count + joint], with root motion
} take;

// Every clip of every file in stock/characters. They are loaded once.
const take *all_takes(int *count);
// A copy of one, whose joints a test may spoil. Free them.
take copy_take(const char *figure, const char *name);

rp_matrix *take_joint(const take *t, int tick, int joint);
rp_vec3 take_point(const take *t, int tick, int joint, rp_vec3 point);
// The tick of a mark, or -1.
int take_mark(const take *t, const char *name);
