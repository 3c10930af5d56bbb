// The table of collision kernels for one lane count.
#include "collide/collide_kernels.h"

const rp_collide_kernels RP_WIDE(rp_collide_kernels) = {
    .overlap = RP_WIDE(rp_overlap),
    .first_touch = RP_WIDE(rp_first_touch),
    .contact = RP_WIDE(rp_contact),
    .ray = RP_WIDE(rp_ray),
    .find_ground = RP_WIDE(rp_find_ground),
    .find_obstacle = RP_WIDE(rp_find_obstacle),
    .visit = RP_WIDE(rp_visit),
};
