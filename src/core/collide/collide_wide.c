#include "collide/collide_kernels.h"

const rp_collide_kernels RP_WIDE(rp_collide_kernels) = {
    .overlap = RP_WIDE(rp_overlap),
};
