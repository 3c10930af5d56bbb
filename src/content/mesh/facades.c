// Makes occluder meshes from the triangles of a model's own.
#include "occluders.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_TRIANGLES = 128 };

// Shares of the largest side of the mesh's bounds: for one triangle, and for them all.
static const float least_share = 0.002f, least_total = 0.15f;

typedef struct edge {
    rp_vec3 ends[2];
    int triangle;
} edge;

// By their bytes, which is some order, and the same for the same ends.
static int by_ends(const void *a, const void *b) {
    return memcmp(a, b, offsetof(edge, triangle));
}

// With no memory for it, every edge is a crack.
static void find_neighbours(rp_facade *facade) {
    const size_t count = 3 * (size_t)facade->count;
    edge *edges = rp_allocate(NULL, count * sizeof *edges, NULL);
    if (!edges) return;
    for (size_t i = 0; i < count; i++) {
        const rp_vec3 *corners = facade->triangles[i / 3].corners;
        edges[i] = (edge){{corners[i % 3], corners[(i + 1) % 3]}, (int)(i / 3)};
    }
    qsort(edges, count, sizeof *edges, by_ends);
    for (size_t i = 0; i < count; i++) {
        rp_occluder_triangle *own = &facade->triangles[i / 3];
        const edge back = {{own->corners[(i + 1) % 3], own->corners[i % 3]}, 0};
        const edge *found = bsearch(&back, edges, count, sizeof *edges, by_ends);
        if (found) own->neighbors[i % 3] = found->triangle;
    }
    rp_free(edges);
}

// As long as the triangle's area.
static rp_vec3 normal_of(const rp_mesh *mesh, const uint32_t *corners) {
    const rp_vec3 a = mesh->vertices[corners[0]].position;
    return rp_scale(rp_cross(rp_sub(mesh->vertices[corners[1]].position, a),
                             rp_sub(mesh->vertices[corners[2]].position, a)),
                    0.5f);
}

rp_facade *rp_facade_of(const rp_mesh *mesh, const uint32_t *indices, int triangle_count) {
    rp_facade *facade = rp_allocate(
        NULL, sizeof *facade + (size_t)triangle_count * sizeof *facade->triangles, NULL);
    if (!facade) return NULL;
    for (; facade->count < triangle_count; facade->count++, indices += 3) {
        rp_occluder_triangle *made = &facade->triangles[facade->count];
        for (int i = 0; i < 3; i++) {
            made->corners[i] =
                rp_add(mesh->vertices[indices[i]].position, rp_vec(0, 0, 0)); // no -0
            made->neighbors[i] = RP_NONE;
        }
        const rp_vec3 n = normal_of(mesh, indices);
        facade->areas = // about half of them face away
            rp_add_scaled(facade->areas, rp_vec_abs(n), 0.5f);
    }
    find_neighbours(facade);
    return facade;
}

rp_facade *rp_facade_of_largest(const rp_mesh *mesh, const uint32_t *indices, int triangle_count) {
    const float side = rp_largest_face(mesh->bounds);
    uint32_t largest[MOST_TRIANGLES + 1][3] = {0};
    int count = MOST_TRIANGLES + 1;
    float total = 0, least = least_share * side;
    while (count > MOST_TRIANGLES && least > 0) {
        count = 0;
        total = 0;
        for (int i = 0; i < 3 * triangle_count && count <= MOST_TRIANGLES; i += 3) {
            const float area = rp_length(normal_of(mesh, indices + i));
            if (!(area > least)) continue;
            memcpy(largest[count++], indices + i, sizeof *largest);
            total += area;
        }
        least *= 1.5f;
    }
    return total > least_total * side ? rp_facade_of(mesh, largest[0], count) : NULL;
}
