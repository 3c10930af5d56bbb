// What the files that import levels and props share.
#pragma once

#include "importing.h"
#include "marks.h"

// seating.c: what takes a file's space to metres and Y up, as the keys of its node in the scene.
typedef struct rp_seating {
    rp_vec3 position, rotation, scale; // the second in degrees
} rp_seating;

rp_seating rp_seating_guess(const rp_marks *marks, const char *file, bool is_level);
rp_matrix rp_seating_matrix(rp_seating seating);

// level.c: adds a level's triggers, ladders and spawns, in metres, to a scene that has its "nodes".
bool rp_furnish_level(rp_importing *job, const rp_marks *marks, const rp_matrix *place,
                      json_t *scene);
