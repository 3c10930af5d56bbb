// Draws a mesh so that it fills only the pixels that it covers whole, with no cracks between its
// triangles. Each triangle that faces the eye stains every pixel that it touches, with its farthest
// depth there. Then the edges where that surface ends rub out every pixel that they touch.
#include "collide/box_math.h"
#include "sight/occlusion_buffer.h"

enum { CUTS = 5, MAX_CORNERS = 2 * (3 + CUTS) }; // twice what exact cuts could make

// Its points are as the buffer's view gives them, until they are put on the screen.
typedef struct polygon {
    rp_vec3 points[MAX_CORNERS];
    bool ends_surface[MAX_CORNERS]; // the edge from that point to the next
    int count;
} polygon;

typedef struct sketcher {
    const rp_sight_kernels *kernels;
    rp_occlusion *buffer;
    rp_matrix to_view;
    rp_vec3 eye;   // in the mesh's space
    float winding; // the sign of the area that a front has on the screen
    float near_clip;
    rp_pixels stained;
} sketcher;

static bool faces(const rp_occluder_triangle *t, rp_vec3 eye) {
    const rp_vec3 *c = t->corners;
    return rp_dot(rp_cross(rp_sub(c[1], c[0]), rp_sub(c[2], c[0])), rp_sub(eye, c[0])) > 0;
}

// Keeps the part where the dot product with `normal` is at least `least`.
static void cut(polygon *p, rp_vec3 normal, float least) {
    bool is_whole = true;
    for (int i = 0; i < p->count; i++) is_whole &= rp_dot(p->points[i], normal) >= least;
    if (is_whole) return;
    const polygon old = *p;
    p->count = 0;
    for (int i = 0; i < old.count && p->count + 2 <= MAX_CORNERS; i++) {
        const rp_vec3 a = old.points[i], b = old.points[(i + 1) % old.count];
        const float from = rp_dot(a, normal) - least, to = rp_dot(b, normal) - least;
        if (from >= 0) {
            p->ends_surface[p->count] = old.ends_surface[i];
            p->points[p->count++] = a;
        }
        if ((from >= 0) == (to >= 0)) continue;
        p->ends_surface[p->count] = from >= 0 || old.ends_surface[i];
        // From the same end for both of an edge's triangles, so that they round alike.
        p->points[p->count++] =
            from >= 0 ? rp_lerp(a, b, from / (from - to)) : rp_lerp(b, a, to / (to - from));
    }
}

// The sides are cut a little beyond the picture, where rubbing out does no harm.
static void put_on_screen(const sketcher *s, polygon *p) {
    const float beyond = 4;
    cut(p, rp_vec(0, 0, 1), s->near_clip);
    cut(p, rp_vec(1, 0, beyond), 0);
    cut(p, rp_vec(0, 1, beyond), 0);
    cut(p, rp_vec(-1, 0, (float)s->buffer->width + beyond), 0);
    cut(p, rp_vec(0, -1, (float)s->buffer->height + beyond), 0);
    for (int i = 0; i < p->count; i++) {
        const rp_vec3 at = p->points[i];
        const float nearness = 1 / rp_max(at.z, s->near_clip);
        p->points[i] = rp_vec(at.x * nearness, at.y * nearness, nearness);
    }
}

// Not negative for a pixel that comes within `margin` of the line, or lies on its left.
static rp_vec3 touching(rp_vec3 from, rp_vec3 to, float margin) {
    const float x = from.y - to.y, y = to.x - from.x, size = rp_abs(x) + rp_abs(y);
    if (size < rp_outline_margin) return rp_vec(1e-6f, 0, 1); // too short to have a direction
    const rp_vec3 edge = {x / size, y / size, 0};
    return rp_vec(rp_abs(edge.x) < 1e-6f ? 1e-6f : edge.x, edge.y,
                  rp_max(edge.x, 0) + rp_max(edge.y, 0) + margin - rp_dot(edge, from));
}

static void stain(sketcher *s, const rp_patch *patch, rp_bounds bounds, float margin, float least) {
    const rp_pixels own = {rp_floor(rp_max(bounds.min.x - margin, 0)),
                           rp_floor(rp_max(bounds.min.y - margin, 0)),
                           rp_floor(rp_min(bounds.max.x + margin, (float)(s->buffer->width - 1))),
                           rp_floor(rp_min(bounds.max.y + margin, (float)(s->buffer->height - 1)))};
    if (own.left > own.right || own.top > own.bottom) return;
    s->kernels->stain(s->buffer, patch, own, least);
    if (own.left < s->stained.left) s->stained.left = own.left;
    if (own.top < s->stained.top) s->stained.top = own.top;
    if (own.right > s->stained.right) s->stained.right = own.right;
    if (own.bottom > s->stained.bottom) s->stained.bottom = own.bottom;
}

// Its nearness on the screen, or 0 if it is too nearly edge-on to tell.
static rp_vec3 plane_of(const rp_vec3 points[3]) {
    const rp_vec3 normal = rp_cross(rp_sub(points[1], points[0]), rp_sub(points[2], points[0]));
    const float height = rp_dot(normal, points[0]);
    const bool is_sure =
        rp_abs(height) > 1e-3f * rp_dot(rp_vec_abs(normal), rp_vec_abs(points[0])) + 1e-20f;
    return is_sure ? rp_least_in_pixel(rp_scale(normal, rp_depth_margin / height)) : rp_vec_all(0);
}

static void sketch(sketcher *s, polygon *p) {
    rp_patch inside = {.faces = {plane_of(p->points)}};
    rp_bounds bounds = rp_bounds_empty;
    put_on_screen(s, p);
    for (int i = 0; i < p->count; i++) {
        const rp_vec3 a = p->points[i], b = p->points[(i + 1) % p->count];
        const float margin = 3 * rp_outline_margin;
        bounds = rp_bounds_add(bounds, a);
        if (inside.edge_count < RP_MAX_OUTLINE)
            inside.edges[inside.edge_count++] = s->winding > 0 ? touching(a, b, rp_outline_margin)
                                                               : touching(b, a, rp_outline_margin);
        if (p->ends_surface[i])
            stain(s, &(rp_patch){{touching(a, b, margin), touching(b, a, margin)}, .edge_count = 2},
                  rp_bounds_add((rp_bounds){a, a}, b), margin, 0);
    }
    if (p->count > 0) stain(s, &inside, bounds, rp_outline_margin, rp_depth_margin * bounds.min.z);
}

void rp_occlusion_add_mesh(const rp_kernels *kernels, rp_occlusion *buffer,
                           const rp_occluder_triangle *triangles, int count,
                           const rp_matrix *matrix, float near_clip) {
    sketcher s = {.kernels = rp_sight_kernels_of(kernels),
                  .buffer = buffer,
                  .to_view = rp_matrix_mul(&buffer->view, matrix),
                  .near_clip = near_clip,
                  .stained = {buffer->width, buffer->height, -1, -1}};
    const float determinant = rp_matrix_determinant(&s.to_view);
    if (!(rp_abs(determinant) > 1e-12f) || !(near_clip > 0)) return;
    const rp_matrix inverse = rp_matrix_inverse(&s.to_view);
    s.eye = rp_matrix_column(&inverse, 3);
    s.winding = -determinant;
    for (int index = 0; index < count; index++) {
        const rp_occluder_triangle *t = &triangles[index];

        if (!faces(t, s.eye)) continue;
        polygon p;
        p.count = 3;
        for (int i = 0; i < 3; i++) {
            const int32_t next = t->neighbors[i];
            p.points[i] = rp_matrix_point(&s.to_view, t->corners[i]);
            p.ends_surface[i] = next < 0 || next >= count || !faces(&triangles[next], s.eye);
        }
        if (rp_vec_is_finite(rp_add(rp_add(p.points[0], p.points[1]), p.points[2]))) sketch(&s, &p);
    }
    if (s.stained.right >= 0) s.kernels->merge(buffer, s.stained);
}
