#pragma once

#include "world/internal.h"

// The command that the actor's brain gives for this tick; an empty one if it has none.
rp_command rp_think(const rp_context *context, int worker);

// The direction in which to walk to the target: `straight`, unless the navmesh knows better.
rp_vec3 rp_find_way(const rp_context *context, int worker, rp_vec3 straight);
