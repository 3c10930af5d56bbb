// What can be measured of a clip. Each function returns the worst instance of one kind of flaw.
#pragma once

#include "takes.h"

typedef struct flaw {
    float amount; // 0 if there is none
    int tick, joint;
} flaw;

// Metres that a heel or the ball of a foot travels during one touch of the floor.
flaw foot_slide(const take *t);
// Metres that either is under the floor.
flaw foot_depth(const take *t);
// Metres between where a joint starts and ends a loop, seen from the root.
flaw loop_gap(const take *t);
// Degrees that a knee or an elbow is bent backward or sideways.
flaw wrong_bend(const take *t);
// Degrees by which a joint's turn in one tick stands out from its turns in the ticks on both sides.
flaw joint_pop(const take *t);
// Metres by which one shin is nearer to the other than their thickness allows.
flaw tangled_shins(const take *t);
// Degrees that a hand is turned against its forearm, bend and twist together.
flaw wrist_strain(const take *t);
// Ticks in which the held item cuts its owner's skin or shield.
flaw self_cut(const take *t);
// Metres that an end of the held item is under the floor.
flaw item_depth(const take *t);
// Metres a tick by which the tip is faster outside the strike's marks than between them.
flaw early_speed(const take *t);
// Degrees between the edge and the tip's path where a cut is fastest.
flaw flat_cut(const take *t);
