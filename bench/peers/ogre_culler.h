// Ogre's octree scene manager, with a node for each box.
#pragma once

#include <riposte/draw.h>

typedef struct ogre_culler ogre_culler;

RP_API ogre_culler *ogre_culler_create(rp_bounds space, const rp_bounds *boxes, int count,
                                       rp_error *error);
RP_API void ogre_culler_free(ogre_culler *culler);
// Writes the numbers of those in a picture twice as wide as it is tall, and returns how many.
RP_API int ogre_culler_find(ogre_culler *culler, const rp_lens *lens, int32_t *found);
