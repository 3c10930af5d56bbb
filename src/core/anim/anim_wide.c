#include "base/kernels.h"
#include "math/wide.h"

struct rp_anim_kernels {
    int lanes;
};

const rp_anim_kernels RP_WIDE(rp_anim_kernels) = {RP_LANES};
