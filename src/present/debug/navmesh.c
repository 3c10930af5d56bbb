// The view of where brains may walk.
#include "debug.h"

// Its rim is orange, the sides that can be crossed are blue, and links are green.
void rp_list_navmesh(rp_renderer *renderer, const rp_navmesh *mesh, rp_vec3 near, float reach) {
    const rp_vec3 lift = {0, 0.03f, 0};
    for (int i = 0; mesh && i < rp_navmesh_polygon_count(mesh); i++) {
        const rp_nav_polygon *polygon = rp_navmesh_polygon(mesh, i);
        for (int side = 0; side < polygon->sides; side++) {
            const rp_vec3 a = polygon->corners[side];
            const rp_vec3 b = polygon->corners[(side + 1) % polygon->sides];
            const bool is_rim = polygon->neighbors[side] == RP_NO_POLYGON;
            if (polygon->neighbors[side] < i && rp_distance(a, near) < reach)
                rp_draw_line(renderer, rp_add(a, lift), rp_add(b, lift),
                             is_rim ? rp_vec(3, 1, 0.1f) : rp_vec(0.1f, 0.7f, 3));
        }
    }
    for (int i = 0; mesh && i < rp_navmesh_link_count(mesh); i++) {
        const rp_nav_link *link = rp_navmesh_link(mesh, i);
        if (rp_distance(link->from, near) < reach)
            rp_draw_arrow(renderer, rp_add(link->from, lift), rp_add(link->to, lift),
                          rp_vec(0.2f, 3, 0.4f));
    }
}
