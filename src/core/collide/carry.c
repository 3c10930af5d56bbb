// Moves a level's triangles and refits their tree. So a collider costs once for each tick in which
// it moves, and a ray or a walker that meets it needs no change of space.
#include "collide/level.h"
#include "collide/mesh_tree.h"

#include <string.h>

static rp_bounds carry_pack(rp_triangle_pack *pack, const rp_matrix *matrix) {
    rp_bounds bounds = rp_bounds_empty;
    for (int lane = 0; rp_pack_has_triangle(pack, lane); lane++) {
        rp_vec3 corners[3];
        for (int i = 0; i < 3; i++) {
            corners[i] = rp_matrix_point(matrix, rp_pack_corner(pack, i, lane));
            rp_set_lane(pack->corners[i], lane, corners[i]);
        }
        bounds = rp_bounds_join(bounds, rp_triangle_bounds(corners));
    }
    return bounds;
}

static rp_bounds carry_node(rp_level *level, int index, const rp_matrix *matrix) {
    rp_tree_node *node = RP_FILL(rp_tree_node, level, level->nodes) + index;
    rp_bounds whole = rp_bounds_empty;
    for (int i = 0; rp_node_has_child(node, i); i++) {
        const int32_t child = node->children[i];
        const rp_bounds bounds =
            child < 0 ? carry_pack(RP_FILL(rp_triangle_pack, level, level->packs) + ~child, matrix)
                      : carry_node(level, child, matrix);
        rp_node_set(node, i, bounds);
        whole = rp_bounds_join(whole, bounds);
    }
    return whole;
}

void rp_level_carry(rp_level *copy, const rp_level *level, rp_frame frame) {
    const rp_matrix matrix = rp_frame_matrix(frame);
    memcpy(copy, level, level->instances);
    copy->bounds = carry_node(copy, 0, &matrix);
}
