// The sun's shadow map. Scenery is drawn into a map of its own, which is kept for as long as it is
// right; each frame starts from a copy of that and adds what moves.
#include "state.h"

#include <string.h>

enum { SMALLEST_MAP = 512, LARGEST_MAP = 4096 };

static float snap(float x, float step) {
    return (float)rp_floor(x / step + 0.5f) * step;
}

// The sun's view of a squat cylinder round a point. It moves by whole texels, so edges never crawl.
static rp_projection sun_projection(const rp_shot *shot, rp_vec3 target, float reach, int width,
                                    int *height) {
    const rp_vec3 to_sun = rp_normalize(shot->atmosphere.to_sun);
    const float texel = 2 * reach / (float)width;
    const float slant = rp_abs(to_sun.y) + 0.4f * rp_length(rp_flatten(to_sun));
    *height = 16 * rp_floor(rp_min(slant, 1) * (float)width / 16);

    const rp_projection axes = rp_lens_projection(&(rp_lens){.position = to_sun}, 1);
    rp_vec3 center = rp_scale(axes.forward, rp_dot(target, axes.forward));
    center = rp_add_scaled(center, axes.right, snap(rp_dot(target, axes.right), texel));
    center = rp_add_scaled(center, axes.up, snap(rp_dot(target, axes.up), texel));
    const rp_lens lens = {.position = rp_add_scaled(center, to_sun, 4 * reach),
                          .target = center,
                          .ortho_height = texel * (float)*height,
                          .near_clip = reach / 100,
                          .far_clip = 8 * reach};
    return rp_lens_projection(&lens, (float)width / (float)*height);
}

static void draw_casters(rp_renderer *renderer, const rp_projection *sun, bool still) {
    for (int i = 0; i < renderer->items.count; i++) {
        const rp_item *item = &renderer->items.items[i];
        if (!item->casts_shadow || item->still != still || !rp_projection_sees(sun, item->bounds))
            continue;
        unsigned kept = RP_HAS_SKIN | RP_HAS_EIGHT_WEIGHTS;
        if (item->features & RP_HAS_CUTOUT) kept |= RP_HAS_CUTOUT | RP_HAS_COLOR_MAP;
        if (item->features & RP_HAS_DISSOLVE) kept |= RP_HAS_DISSOLVE | RP_HAS_STYLE;
        rp_entry *entry = RP_GROW(renderer->entries, 1);
        if (!entry) break;
        *entry = (rp_entry){.item = item,
                            .order = item->mesh->vertex_array,
                            .features = (item->features & kept) | RP_HAS_DEPTH_ONLY};
    }
    rp_draw_entries(renderer);
}

// Of all that the scenery's map depends on; 0 if there is no scenery.
static uint64_t hash_scenery(const rp_renderer *renderer, const rp_projection *sun) {
    uint64_t hash = 0;
    for (int i = 0; i < renderer->items.count; i++) {
        const rp_item *item = &renderer->items.items[i];
        if (!item->still || !item->casts_shadow) continue;
        hash = rp_hash(&item->instance.matrix, sizeof(rp_matrix), hash ^ (uintptr_t)item->mesh);
        hash = rp_hash(&item->bounds, sizeof item->bounds, hash); // a skin's pose shows in these
        hash = rp_hash(&item->style.fade, sizeof item->style.fade, hash);
    }
    return hash ? rp_hash(sun->clip, sizeof sun->clip, hash) : 0;
}

void rp_render_shadows(rp_renderer *renderer, const rp_shot *shot) {
    const float reach = shot->shadow_reach > 0 ? shot->shadow_reach : 24;
    const float texels = 2 * reach * renderer->preset.shadow_density;
    int width = 16 * rp_floor(rp_clamp(texels, SMALLEST_MAP, LARGEST_MAP) / 16), height;
    // It lags behind the target, so that the scenery's map lasts.
    if (rp_distance(renderer->shadow_center, shot->lens.target) > reach / 3)
        renderer->shadow_center = shot->lens.target;
    const rp_projection sun = sun_projection(shot, renderer->shadow_center, reach, width, &height);
    memcpy(renderer->block.shadow, sun.clip, sizeof sun.clip);
    renderer->block.to_sun.w = 2 * reach / (float)width;
    rp_upload_shot(renderer);

    rp_bind_texture(RP_UNIT_SHADOW, 0);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1.5f, 2);
    const uint64_t hash = hash_scenery(renderer, &sun);
    if (hash && hash != renderer->still_hash) {
        rp_target_use(&renderer->still_shadow, RP_TARGET_SHADOW, width, height);
        glClear(GL_DEPTH_BUFFER_BIT);
        draw_casters(renderer, &sun, true);
        renderer->still_hash = hash;
    }
    rp_target_use(&renderer->shadow, RP_TARGET_SHADOW, width, height);
    if (hash)
        rp_target_copy(&renderer->still_shadow, &renderer->shadow, GL_DEPTH_BUFFER_BIT);
    else
        glClear(GL_DEPTH_BUFFER_BIT);
    draw_casters(renderer, &sun, false);
    glDisable(GL_POLYGON_OFFSET_FILL);
    rp_bind_texture(RP_UNIT_SHADOW, renderer->shadow.texture);
}
