#include "base/kernels.h"
#include "math/wide.h"

struct rp_collide_kernels {
    int lanes;
};

const rp_collide_kernels RP_WIDE(rp_collide_kernels) = {RP_LANES};
