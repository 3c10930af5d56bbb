// ODE's test of whether two boxes touch.
#pragma once

#include <riposte/collide.h>

typedef struct ode_pairs ode_pairs;

// Copies the boxes into ODE's layout. Pair i is boxes 2i and 2i + 1.
RP_API ode_pairs *ode_pairs_create(const rp_box *boxes, int pair_count);
RP_API void ode_pairs_free(ode_pairs *pairs);
RP_API void ode_pairs_test(const ode_pairs *pairs, bool *overlaps);
