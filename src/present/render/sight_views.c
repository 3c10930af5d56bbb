// Shows what the renderer culls by, for debugging.
#include "sight.h"

static bool outline_node(rp_bounds bounds, void *context) {
    const rp_vec3 half = rp_scale(rp_sub(bounds.max, bounds.min), 0.5f);
    const float size = rp_clamp(rp_length(half) / 30, 0, 1);
    rp_draw_box(context,
                &(rp_box){rp_add(bounds.min, half), {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, half},
                rp_lerp(rp_vec(0.1f, 1, 1), rp_vec(1, 0.2f, 1), size));
    return true;
}

static void skip_items(const int32_t *items, int count, void *context) {
    (void)items;
    (void)count;
    (void)context;
}

void rp_draw_octree(rp_renderer *renderer, rp_vec3 around) {
    const rp_vec3 reach = {60, 60, 60};
    const rp_octree *tree = rp_renderer_octree(renderer);
    if (tree)
        rp_octree_visit_box(rp_kernels_select(0), tree,
                            (rp_bounds){rp_sub(around, reach), rp_add(around, reach)},
                            &(rp_visitor){skip_items, outline_node, renderer});
}

enum { STEP = 2, SHADES = 16 }; // pixels of the buffer to a sample

static int shade_at(const rp_occlusion *buffer, int x, int y) {
    const float nearness = buffer ? rp_occlusion_nearness(buffer, x, y) : 0;
    return nearness > 0 ? 2 + rp_floor((SHADES - 2) / (1 + 0.05f / nearness)) : 0;
}

// Each run of one shade is a rectangle.
void rp_canvas_occlusion(rp_canvas *canvas, const rp_renderer *renderer, rp_rect rect) {
    const rp_occlusion *buffer = rp_renderer_occlusion(renderer);
    const float across = rect.width / RP_OCCLUSION_WIDTH, down = rect.height / RP_OCCLUSION_HEIGHT;
    for (int y = 0; y < RP_OCCLUSION_HEIGHT; y += STEP) {
        for (int x = 0, end = 0; x < RP_OCCLUSION_WIDTH; x = end) {
            const int shade = shade_at(buffer, x, y);
            while (end < RP_OCCLUSION_WIDTH && shade_at(buffer, end, y) == shade) end += STEP;
            const float grey = (float)shade / SHADES;
            rp_canvas_shape(
                canvas, &(rp_shape){.rect = {rect.x + (float)x * across, rect.y + (float)y * down,
                                             (float)(end - x) * across + 1, STEP * down + 1},
                                    .color = {grey, grey, grey, 1}});
        }
    }
}
