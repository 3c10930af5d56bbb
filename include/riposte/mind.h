// What a brain is doing and what it knows, for debug views and tests.
#pragma once

#include "world.h"

enum { RP_MAX_BRANCH = 16, RP_MAX_CORNERS_AHEAD = 4 };

typedef struct rp_mind_view {
    int brain; // an RP_NAME_BRAIN
    // The running choices from the root down, each an RP_NAME_CHOICE or RP_NO_NAME.
    int depth, branch[RP_MAX_BRANCH];
    int age, ticks;    // of the last of them
    float sight, cone; // metres, and degrees from edge to edge
    int lost;          // ticks since it saw or heard an enemy, or -1 if it has none in mind
    rp_vec3 memory;    // where that was
    bool has_turn;     // it is one of those who may attack its target
    int route, point;  // that it is making for; RP_NO_NAME with no route, or at its end
    int corner_count;  // of its path; their heights are its own
    rp_vec3 corners[RP_MAX_CORNERS_AHEAD];
} rp_mind_view;

// False, and a zeroed view, if the actor is gone or has no brain.
RP_API bool rp_actor_mind(const rp_world *world, rp_actor_id id, rp_mind_view *view);
