// Views of what the renderer culls with.
#include "debug.h"
#include "render/gpu.h"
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
    const rp_vec3 half = {reach, reach, reach};
    if (tree)
        rp_octree_visit_box(NULL, tree, (rp_bounds){rp_sub(near, half), rp_add(near, half)},
                            &(rp_visitor){skip_items, list_node, renderer});
}

void rp_debug_draw_occlusion(const rp_hud *hud, const rp_show *show) {
    enum { WIDTH = RP_OCCLUSION_WIDTH, HEIGHT = RP_OCCLUSION_HEIGHT };
    const rp_occlusion *buffer = rp_renderer_occlusion(show->renderer);
    uint8_t(*pixels)[3] = rp_allocate(NULL, sizeof *pixels * WIDTH * HEIGHT, NULL);
    if (!pixels) return;
    for (int i = 0; buffer && i < WIDTH * HEIGHT; i++) {
        const float nearness = rp_occlusion_nearness(buffer, i % WIDTH, i / WIDTH);
        const int grey = nearness > 0 ? 40 + rp_floor(215 * nearness / (nearness + 0.1f)) : 0;
        memset(pixels[i], grey, sizeof *pixels);
    }
    GLuint texture;
    glGenTextures(1, &texture);
    rp_bind_texture(RP_UNIT_PICTURE, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, WIDTH, HEIGHT, 0, GL_RGB, GL_UNSIGNED_BYTE, pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    const rp_rect r = hud->rect;
    const float margin = 20 * hud->unit;
    rp_canvas_image(
        hud->canvas, texture,
        (rp_rect){r.x + 0.6f * r.width - margin, r.y + margin, 0.4f * r.width, 0.4f * r.height},
        (rp_color){1, 1, 1, 1});
    glDeleteTextures(1, &texture);
    rp_free(pixels);
}
