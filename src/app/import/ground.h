// Questions about the solid shape of a level that is being imported.
#pragma once

#include "marks.h"

// Of what the marks leave solid, once `place` has taken it to metres and Y up. Free it with
// rp_free.
rp_level *rp_ground_create(const rp_marks *marks, const rp_matrix *place, rp_error *error);

// The first ground that can be stood on, from `above` metres over a point to `below` under it.
bool rp_ground_find(const rp_level *level, rp_vec3 point, float above, float below, rp_vec3 *feet);
// Metres to whatever is overhead, or 0 under the open sky.
float rp_ground_ceiling(const rp_level *level, rp_vec3 feet);
// Open, level ground near the middle. False if there is nowhere to stand.
bool rp_ground_find_open(const rp_level *level, rp_vec3 *feet);
// Ground a few strides from `feet` that can be walked to, as near to `yaw` (radians) as may be.
bool rp_ground_find_opposite(const rp_level *level, rp_vec3 feet, float yaw, rp_vec3 *other);

// The rail for a ladder that fills a box: from its foot to the landing behind its top.
typedef struct rp_ladder {
    rp_vec3 foot;
    float yaw;    // radians, as a climber faces
    float height; // metres
} rp_ladder;
bool rp_ground_fit_ladder(const rp_level *level, const rp_box *box, rp_ladder *ladder);
