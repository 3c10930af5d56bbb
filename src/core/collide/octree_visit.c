// Puts the three questions that an octree answers to its one kernel.
#include "collide/collide_kernels.h"

void rp_octree_visit_box(const rp_kernels *kernels, const rp_octree *tree, rp_bounds box,
                         const rp_visitor *visitor) {
    rp_collide_kernels_of(kernels)->visit(
        tree, &(rp_octree_query){.kind = RP_VISIT_BOX, .box = box}, visitor);
}

void rp_octree_visit_ray(const rp_kernels *kernels, const rp_octree *tree, rp_vec3 from, rp_vec3 to,
                         rp_vec3 half, const rp_visitor *visitor) {
    const rp_vec3 way = rp_sub(to, from);
    if (!rp_vec_is_finite(rp_add(way, half))) return;
    const rp_octree_query query = {
        .kind = RP_VISIT_RAY,
        .box = rp_bounds_around(from, rp_vec_abs(half)),
        .per_metre = {rp_per_metre(way.x), rp_per_metre(way.y), rp_per_metre(way.z)}};
    rp_collide_kernels_of(kernels)->visit(tree, &query, visitor);
}

void rp_octree_visit_frustum(const rp_kernels *kernels, const rp_octree *tree,
                             const rp_plane *planes, int count, const rp_visitor *visitor) {
    if (count < 0) count = 0;
    if (count > RP_MAX_PLANES) count = RP_MAX_PLANES;
    const rp_octree_query query = {
        .kind = RP_VISIT_FRUSTUM, .planes = planes, .plane_count = count};
    rp_collide_kernels_of(kernels)->visit(tree, &query, visitor);
}
