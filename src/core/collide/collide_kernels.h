// The collision kernels. Each is defined by a *_wide.c of this folder, once for each lane count.
#pragma once

#include <riposte/collide.h>

#include "base/kernels.h"

typedef void rp_overlap_kernel(const rp_box_pack *a, const rp_box_pack *b, int pack_count,
                               uint16_t *overlaps);

struct rp_collide_kernels {
    rp_overlap_kernel *overlap;
};

#ifdef RP_LANES
#include "math/wide.h"

rp_overlap_kernel RP_WIDE(rp_overlap);
#endif
