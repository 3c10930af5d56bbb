// A point behind every triangle of a closed surface is inside it, so a box that is behind them all
// is never larger than its model.
#include "occluders.h"
#include "geometry.h"

#include <meshoptimizer.h>

// A box whose largest face is under this share of the mesh's is not worth a place in the budget.
static const float least_share = 0.04f;

typedef struct piece {
    rp_bounds bounds;
    int first; // triangle, of a chain
} piece;

typedef struct survey {
    const rp_mesh *mesh;
    uint32_t *corners; // the mesh's indices, with one vertex for all that share a place
    uint32_t *leaders; // for each vertex, another of its piece; the chain ends at its head
    int *next;         // for each triangle, another of its piece, or RP_NONE
    piece *pieces;     // at the place of each head
    uint64_t *balance; // for each vertex, 0 if every edge that leaves it also comes back
} survey;

static uint32_t head_of(const survey *s, uint32_t vertex) {
    while (s->leaders[vertex] != vertex)
        vertex = s->leaders[vertex] = s->leaders[s->leaders[vertex]];
    return vertex;
}

static rp_vec3 corner_at(const survey *s, int corner) {
    return s->mesh->vertices[s->corners[corner]].position;
}

static void find_pieces(const survey *s) {
    const int corners = 3 * s->mesh->triangle_count;
    for (int i = 0; i < s->mesh->vertex_count; i++) {
        s->leaders[i] = (uint32_t)i;
        s->pieces[i] = (piece){rp_bounds_empty, RP_NONE};
    }
    for (int i = 0; i < corners; i++) {
        const uint32_t from = s->corners[i], to = s->corners[i - i % 3 + (i + 1) % 3];
        const uint32_t head = head_of(s, to);
        s->leaders[head_of(s, from)] = head;
        s->balance[from] += rp_hash(&to, sizeof to, 0);
        s->balance[to] -= rp_hash(&from, sizeof from, 0);
    }
    for (int i = 0; i < corners; i++) {
        piece *own = &s->pieces[head_of(s, s->corners[i])];
        own->bounds = rp_bounds_add(own->bounds, corner_at(s, i));
        if (i % 3) continue;
        s->next[i / 3] = own->first;
        own->first = i / 3;
    }
}

// False if it has a hole anywhere but in the plane that it stands on.
static bool is_closed(const survey *s, const piece *own, bool *open_below) {
    for (int t = own->first; t != RP_NONE; t = s->next[t]) {
        for (int i = 3 * t; i < 3 * t + 3; i++) {
            if (!s->balance[s->corners[i]]) continue;
            if (corner_at(s, i).y > own->bounds.min.y) return false;
            *open_below = true;
        }
    }
    return true;
}

// How far the box, as a share of `growth`, can grow and stay behind every triangle: at most 1.
static float room(const survey *s, const piece *own, rp_bounds box, rp_bounds growth) {
    float share = 1;
    for (int t = own->first; t != RP_NONE; t = s->next[t]) {
        const rp_vec3 a = corner_at(s, 3 * t);
        const rp_vec3 n = rp_normalize(
            rp_cross(rp_sub(corner_at(s, 3 * t + 1), a), rp_sub(corner_at(s, 3 * t + 2), a)));
        const float gap = rp_dot(n, rp_sub(a, rp_bounds_farthest(box, n)));
        const float rate = rp_dot(n, rp_bounds_farthest(growth, n));
        if (gap < -1e-5f) return -1;
        if (rate > 1e-9f) share = rp_min(share, rp_max(gap, 0) / rate);
    }
    return share;
}

// From the piece's middle, evenly at first, and then along each axis as far as it will go.
static bool inflate(const survey *s, const piece *own, rp_bounds *box) {
    static const rp_vec3 ways[] = {{1, 1, 1}, {1, 0, 0}, {0, 0, 1}, {0, 1, 0}};
    box->min = box->max = rp_bounds_center(own->bounds);
    for (int i = 0; i < RP_COUNT(ways); i++) {
        const rp_bounds growth = {rp_mul(rp_sub(own->bounds.min, box->min), ways[i]),
                                  rp_mul(rp_sub(own->bounds.max, box->max), ways[i])};
        const float share = 0.999f * room(s, own, *box, growth);
        if (share < 0) return false;
        box->min = rp_add_scaled(box->min, growth.min, share);
        box->max = rp_add_scaled(box->max, growth.max, share);
    }
    return box->min.x < box->max.x && box->min.y < box->max.y && box->min.z < box->max.z;
}

float rp_largest_face(rp_bounds bounds) {
    const rp_vec3 size = rp_bounds_size(bounds);
    return rp_max(size.x * size.y, rp_max(size.y * size.z, size.z * size.x));
}

static int keep_largest(const survey *s, rp_occluder *found) {
    const float least = least_share * rp_largest_face(s->mesh->bounds);
    int count = 0;
    for (const piece *own = s->pieces; own < s->pieces + s->mesh->vertex_count; own++) {
        rp_occluder made = {.piece = own->bounds};
        if (own->first == RP_NONE || rp_largest_face(own->bounds) < least ||
            !is_closed(s, own, &made.open_below) || !inflate(s, own, &made.box) ||
            rp_largest_face(made.box) < least)
            continue;
        int at = count;
        for (; at > 0 && rp_largest_face(found[at - 1].box) < rp_largest_face(made.box); at--)
            if (at < RP_MESH_OCCLUDERS) found[at] = found[at - 1];
        if (at < RP_MESH_OCCLUDERS) found[at] = made;
        count += count < RP_MESH_OCCLUDERS;
    }
    return count;
}

int rp_mesh_find_occluders(const rp_mesh *mesh, rp_occluder found[RP_MESH_OCCLUDERS]) {
    const size_t vertices = (size_t)mesh->vertex_count, triangles = (size_t)mesh->triangle_count;
    const survey s = {mesh,
                      rp_allocate(NULL, 3 * triangles * sizeof *s.corners, NULL),
                      rp_allocate(NULL, vertices * sizeof *s.leaders, NULL),
                      rp_allocate(NULL, triangles * sizeof *s.next, NULL),
                      rp_allocate(NULL, vertices * sizeof *s.pieces, NULL),
                      rp_allocate(NULL, vertices * sizeof *s.balance, NULL)};
    int count = 0;
    if (triangles && s.corners && s.leaders && s.next && s.pieces && s.balance) {
        meshopt_generateShadowIndexBuffer(s.corners, mesh->indices, 3 * triangles,
                                          &mesh->vertices->position, vertices, sizeof(rp_vec3),
                                          sizeof(rp_vertex));
        find_pieces(&s);
        count = keep_largest(&s, found);
    }
    void *arrays[] = {s.corners, s.leaders, s.next, s.pieces, s.balance};
    for (int i = 0; i < RP_COUNT(arrays); i++) rp_free(arrays[i]);
    return count;
}

rp_octree *rp_octree_of(const rp_bounds *first, int count, size_t stride) {
    const char *bytes = (const char *)first;
    rp_bounds space = rp_bounds_empty;
    for (size_t i = 0; i < (size_t)count; i++)
        space = rp_bounds_add_placed(space, *(const rp_bounds *)(bytes + i * stride),
                                     &rp_matrix_identity);
    rp_octree *tree = rp_octree_create(space, count, NULL, NULL);
    for (int i = 0; tree && i < count; i++)
        rp_octree_set(tree, i, *(const rp_bounds *)(bytes + (size_t)i * stride));
    return tree;
}
