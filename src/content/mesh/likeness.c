#include "likeness.h"

// Colour and light vary across a face however flat it is, so the error is at least this share of
// the mean edge.
static const float edge_share = 0.15f;

typedef struct triangle {
    rp_vec3 corners[3];
    rp_vec3 normal; // twice as long as its area
} triangle;

static triangle triangle_at(const rp_mesh_def *mesh, int index) {
    triangle t;
    for (int i = 0; i < 3; i++) t.corners[i] = mesh->vertices[mesh->indices[3 * index + i]];
    t.normal = rp_cross(rp_sub(t.corners[1], t.corners[0]), rp_sub(t.corners[2], t.corners[0]));
    return t;
}

rp_likeness rp_likeness_of(const rp_mesh_def *mesh) {
    rp_likeness made = {0};
    float total = 0, passed = 0;
    uint64_t luck = 1;
    for (int i = 0; i < mesh->triangle_count; i++) total += rp_length(triangle_at(mesh, i).normal);
    for (int i = 0; i < mesh->triangle_count; i++) {
        const triangle t = triangle_at(mesh, i);
        passed += rp_length(t.normal);
        while (made.count < RP_LIKENESS_SAMPLES &&
               passed * RP_LIKENESS_SAMPLES > ((float)made.count + 0.5f) * total) {
            const rp_vec3 on_edge = rp_lerp(t.corners[1], t.corners[2], rp_random(&luck));
            made.points[made.count++] = rp_lerp(t.corners[0], on_edge, rp_sqrt(rp_random(&luck)));
        }
    }
    return made;
}

static float distance_to(const triangle *t, rp_vec3 point) {
    float least = 3e38f;
    bool is_over = true;
    for (int i = 0; i < 3; i++) {
        const rp_vec3 edge = rp_sub(t->corners[(i + 1) % 3], t->corners[i]);
        const rp_vec3 way = rp_sub(point, t->corners[i]);
        const float along = rp_clamp(rp_dot(way, edge) / rp_max(rp_dot(edge, edge), 1e-30f), 0, 1);
        least = rp_min(least, rp_distance(way, rp_scale(edge, along)));
        is_over &= rp_dot(rp_cross(edge, way), t->normal) > 0;
    }
    return is_over ? rp_abs(rp_dot(rp_normalize(t->normal), rp_sub(point, t->corners[0]))) : least;
}

float rp_likeness_error(const rp_likeness *source, const rp_mesh_def *mesh) {
    float gaps[RP_LIKENESS_SAMPLES], edges = 0, squares = 0;
    for (int s = 0; s < source->count; s++) gaps[s] = 1e15f;
    for (int i = 0; i < mesh->triangle_count; i++) {
        const triangle t = triangle_at(mesh, i);
        const float sides[] = {rp_distance(t.corners[0], t.corners[1]),
                               rp_distance(t.corners[0], t.corners[2])};
        edges += sides[0] + sides[1];
        for (int s = 0; s < source->count; s++) {
            const rp_vec3 way = rp_sub(source->points[s], t.corners[0]);
            const float reach = gaps[s] + rp_max(sides[0], sides[1]);
            if (rp_dot(way, way) < reach * reach)
                gaps[s] = rp_min(gaps[s], distance_to(&t, source->points[s]));
        }
    }
    for (int s = 0; s < source->count; s++) squares += gaps[s] * gaps[s];
    return rp_max(2 * rp_sqrt(squares / RP_LIKENESS_SAMPLES),
                  edge_share * edges / (2 * (float)mesh->triangle_count));
}
