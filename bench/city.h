// A square city of boxes, for the workloads that cull and draw. At 100,000 it is 2 km across.
#pragma once

#include "render/lens.h"

enum { BENCH_CITY_VIEWS = 8 };

typedef struct bench_city {
    rp_bounds space;
    int count, building_count; // the buildings come first, and are a tenth
    rp_bounds *boxes;
} bench_city;

// Free its boxes with rp_free.
bench_city bench_city_create(int count, uint64_t seed);
// From eye height in a street near the middle, twice as wide as it is tall. The first looks along
// the street x = 0.
rp_lens bench_city_lens(int view);
rp_projection bench_city_view(int view);
// The matrix that carries the cube from -1 to 1 to a box.
rp_matrix bench_box_matrix(rp_bounds box);
