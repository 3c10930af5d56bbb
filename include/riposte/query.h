// Questions about what is solid in a world: its level and its colliders, as the last tick left
// them. None allocates, and one with a NaN in it finds nothing.
#pragma once

#include "world.h"

// Colliders are numbered from 0 up to this.
RP_API int rp_world_collider_count(const rp_world *world);
// The collider of that name, or RP_NO_COLLIDER.
RP_API int rp_world_find_collider(const rp_world *world, const char *name);
// One that is out of range is off.
RP_API rp_collider_view rp_world_collider(const rp_world *world, int collider);

// Each finds the first surface on the way. Of two as near, the level wins, then the lower collider.
RP_API bool rp_world_cast_ray(const rp_world *world, rp_vec3 from, rp_vec3 to, rp_filter filter,
                              rp_level_hit *hit);
// Likewise, for a shape that moves by `motion` metres.
RP_API bool rp_world_cast_shape(const rp_world *world, const rp_solid *shape, rp_vec3 motion,
                                rp_filter filter, rp_level_hit *hit);

// Lists one touch for each instance that the shape meets: the level's, then each collider's, in
// order. Returns how many there are, of which the first `capacity` are written.
RP_API int rp_world_overlap(const rp_world *world, const rp_solid *shape, rp_filter filter,
                            rp_level_hit *touches, int capacity);
