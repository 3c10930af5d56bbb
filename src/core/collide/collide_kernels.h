// The collision kernels. Each is defined by a *_wide.c of this folder, once for each lane count.
#pragma once

#include "base/kernels.h"
#include "collide/arc.h"
#include "collide/box_math.h"
#include "collide/octree.h"
#include "collide/probe.h"

typedef void rp_overlap_kernel(const rp_box_pack *a, const rp_box_pack *b, int pack_count,
                               uint16_t *overlaps);
// If the sweep touches the box before the fraction `*before`, lowers that to when it does.
typedef bool rp_first_touch_kernel(const rp_arc *arc, const rp_box *box, float *before);
typedef rp_nearest rp_contact_kernel(const rp_arc *arc, const rp_box *box, float fraction);
typedef bool rp_ray_kernel(const rp_level *level, rp_vec3 from, rp_vec3 to, uint16_t layers,
                           rp_level_hit *hit);
// Takes no notice of the height of the probe's feet.
typedef rp_ground rp_find_ground_kernel(const rp_probe *probe, const rp_ground_limits *limits);
typedef rp_obstacle rp_find_obstacle_kernel(const rp_probe *probe);
typedef void rp_visit_kernel(const rp_octree *tree, const rp_octree_query *query,
                             const rp_visitor *visitor);

typedef struct rp_collide_kernels {
    rp_overlap_kernel *overlap;
    rp_first_touch_kernel *first_touch;
    rp_contact_kernel *contact;
    rp_ray_kernel *ray;
    rp_find_ground_kernel *find_ground;
    rp_find_obstacle_kernel *find_obstacle;
    rp_visit_kernel *visit;
} rp_collide_kernels;

RP_KERNEL_FAMILY(rp_collide_kernels)

#ifdef RP_LANES
#include "math/wide.h"

rp_overlap_kernel RP_WIDE(rp_overlap);
rp_first_touch_kernel RP_WIDE(rp_first_touch);
rp_contact_kernel RP_WIDE(rp_contact);
rp_ray_kernel RP_WIDE(rp_ray);
rp_find_ground_kernel RP_WIDE(rp_find_ground);
rp_find_obstacle_kernel RP_WIDE(rp_find_obstacle);
rp_visit_kernel RP_WIDE(rp_visit);
#endif
