// Views of what the renderer culls with.
#include "debug.h"
#include "geometry.h"
#include "render/sight.h"

static void skip_items(const int32_t *items, int count, void *context) {
    (void)items, (void)count, (void)context;
}

// Small nodes are yellow, and large ones blue.
static bool list_node(rp_bounds bounds, void *renderer) {
    const float size = rp_clamp(rp_distance(bounds.min, bounds.max) / 30, 0, 1);
    rp_draw_bounds(renderer, bounds, rp_lerp(rp_vec(2, 1.6f, 0.1f), rp_vec(0.1f, 0.7f, 3), size));
    return true;
}

void rp_list_octree(rp_renderer *renderer, const rp_octree *tree, rp_vec3 near, float reach) {
    if (tree)
        rp_octree_visit_box(NULL, tree, rp_bounds_around(near, rp_vec_all(reach)),
                            &(rp_visitor){skip_items, list_node, renderer});
}

void rp_debug_draw_occlusion(const rp_hud *hud, const rp_show *show) {
    enum { WIDTH = RP_OCCLUSION_WIDTH, HEIGHT = RP_OCCLUSION_HEIGHT };
    const rp_occlusion *buffer = rp_renderer_occlusion(show->renderer);
    uint8_t(*pixels)[4] = rp_allocate(NULL, sizeof *pixels * WIDTH * HEIGHT, NULL);
    if (!pixels) return;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const float nearness = buffer ? rp_occlusion_nearness(buffer, i % WIDTH, i / WIDTH) : 0;
        const int grey = nearness > 0 ? 40 + rp_floor(215 * nearness / (nearness + 0.1f)) : 0;
        memset(pixels[i], grey, 3);
        pixels[i][3] = UINT8_MAX;
    }
    const rp_rect r = hud->rect;
    const float margin = 20 * hud->unit;
    rp_canvas_pixels(
        hud->canvas, *pixels, WIDTH, HEIGHT,
        (rp_rect){r.x + 0.6f * r.width - margin, r.y + margin, 0.4f * r.width, 0.4f * r.height});
    rp_free(pixels);
}
