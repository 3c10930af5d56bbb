// Turns boxes into patches of the screen. A line of sight meets a box if it passes through each
// face that is turned to the eye before it passes through any other. For each such pair of faces
// that is a straight edge on the screen, so a box is drawn whole: with no clipping, and with no
// cracks between its faces.
#include "sight/occlusion_buffer.h"

static void empty(rp_occlusion *buffer) {
    float *floors = RP_FILL(float, buffer, buffer->floors);
    for (int i = 0; i < buffer->columns * buffer->height / RP_TILE_HEIGHT; i++)
        floors[i] = rp_untouched;
}

static bool is_side(int pixels) {
    return pixels > 0 && pixels <= RP_MAX_OCCLUSION_SIDE && pixels % RP_MAX_LANES == 0;
}

rp_occlusion *rp_occlusion_create(int width, int height, const rp_allocator *allocator,
                                  rp_error *error) {
    if (!is_side(width) || !is_side(height)) {
        rp_fail(error, RP_ERROR_INVALID, "each side must be a multiple of %d up to %d, not %d x %d",
                RP_MAX_LANES, RP_MAX_OCCLUSION_SIDE, width, height);
        return NULL;
    }
    rp_occlusion head = {.width = width, .height = height, .columns = width / RP_TILE_WIDTH};
    const size_t tiles = (size_t)(head.columns * height / RP_TILE_HEIGHT);
    size_t size = sizeof head;
    head.tiles = rp_block_reserve(&size, tiles, sizeof(rp_depth_tile));
    head.floors = rp_block_reserve(&size, tiles + RP_MAX_LANES, sizeof(float));
    head.sketch = rp_block_reserve(&size, tiles, sizeof(rp_depth_tile));
    rp_occlusion *buffer = rp_allocate(allocator, size, error);
    if (!buffer) return NULL;
    *buffer = head;
    for (int i = 0; i < width * height; i++) RP_FILL(float, buffer, head.sketch)[i] = rp_blank;
    empty(buffer);
    return buffer;
}

static void look(rp_occlusion *buffer, const rp_sight *sight) {
    const rp_vec3 rows[] = {
        rp_scale(rp_add_scaled(sight->forward, sight->right, 1 / sight->half_width),
                 (float)buffer->width / 2),
        rp_scale(rp_add_scaled(sight->forward, sight->up, -1 / sight->half_height),
                 (float)buffer->height / 2),
        sight->forward};
    for (int i = 0; i < 3; i++) {
        float *row = buffer->view.rows[i];
        row[0] = rows[i].x;
        row[1] = rows[i].y;
        row[2] = rows[i].z;
        row[3] = -rp_dot(rows[i], sight->eye);
    }
}

static rp_vec3 edge_of(rp_vec3 function) {
    const float size = rp_abs(function.x) + rp_abs(function.y) + 1e-6f * rp_abs(function.z);
    rp_vec3 edge = rp_least_in_pixel(rp_scale(function, 1 / rp_max(size, 1e-30f)));
    if (rp_abs(edge.x) < 1e-6f) edge.x = 1e-6f;
    edge.z -= rp_outline_margin;
    return edge;
}

// A face's plane, in the space where the box is the cube from -1 to 1.
typedef struct face {
    float height;     // of the eye above it
    rp_vec3 approach; // how much of that a pixel's line of sight loses with each metre ahead
} face;

// `box` goes from that space to the view's. False if it hides nothing.
static bool make_patch(const rp_matrix *box, rp_patch *patch) {
    const float *ahead = box->rows[2];
    const float reach = rp_abs(ahead[0]) + rp_abs(ahead[1]) + rp_abs(ahead[2]);
    if (!(rp_abs(rp_matrix_determinant(box)) > 1e-12f) || !(ahead[3] + reach > 0)) return false;
    const rp_matrix inverse = rp_matrix_inverse(box);
    face faces[6];
    for (int i = 0; i < 6; i++) {
        const float *row = inverse.rows[i / 2], side = i % 2 ? 1 : -1;
        faces[i] = (face){side * row[3] - 1, rp_scale(rp_vec(row[0], row[1], row[2]), -side)};
        if (!rp_vec_is_finite(rp_scale(faces[i].approach, faces[i].height))) return false;
    }
    int fronts = 0;
    patch->edge_count = 0;
    patch->nearest = 1 / rp_max(ahead[3] - reach, 1e-6f);
    for (const face *front = faces; front < faces + 6; front++) {
        if (front->height <= 0) continue;
        patch->faces[fronts++] =
            rp_least_in_pixel(rp_scale(front->approach, rp_depth_margin / front->height));
        for (const face *back = faces; back < faces + 6; back++)
            if (back->height <= 0)
                patch->edges[patch->edge_count++] = edge_of(rp_add_scaled(
                    rp_scale(back->approach, front->height), front->approach, -back->height));
    }
    for (int i = fronts; fronts > 0 && i < 3; i++) patch->faces[i] = patch->faces[0];
    return fronts > 0;
}

void rp_occlusion_draw(const rp_kernels *kernels, rp_occlusion *buffer, const rp_sight *sight,
                       const rp_matrix *occluders, int count) {
    const rp_sight_kernels *wide = rp_sight_kernels_of(kernels);
    empty(buffer);
    look(buffer, sight);
    for (int i = 0; i < count; i++) {
        const rp_matrix box = rp_matrix_mul(&buffer->view, &occluders[i]);
        rp_patch patch;
        if (make_patch(&box, &patch)) wide->fill(buffer, &patch);
    }
}

void rp_occlusion_test(const rp_kernels *kernels, const rp_occlusion *buffer,
                       const rp_bounds *bounds, int count, int least_pixels, bool *visible) {
    rp_sight_kernels_of(kernels)->test(buffer, bounds, count, least_pixels > 0 ? least_pixels : 1,
                                       visible);
}

float rp_occlusion_nearness(const rp_occlusion *buffer, int x, int y) {
    if (x < 0 || y < 0 || x >= buffer->width || y >= buffer->height) return 0;
    const int tile = y / RP_TILE_HEIGHT * buffer->columns + x / RP_TILE_WIDTH;
    if (RP_AT(float, buffer, buffer->floors)[tile] < 0) return 0;
    return RP_AT(rp_depth_tile, buffer, buffer->tiles)[tile]
        .rows[y % RP_TILE_HEIGHT][x % RP_TILE_WIDTH];
}
