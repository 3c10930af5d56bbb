// Shadow maps: the sun's cascades, and six faces for each of the nearest lamps. Scenery is drawn
// into a map of its own, which is kept for as long as it is right; each frame starts from a copy of
// that and adds what moves.
#include "state.h"

#include <string.h>

enum { SMALLEST_MAP = 512, LARGEST_MAP = 2048 };

// shadow.glsl has these too. A face sees a little past its edge, so that a blur stays inside it.
static const float face_margin = 0.92f, lamp_near_clip = 0.2f;

static const rp_bounds whole_tile = {{-1, -1, -1}, {1, 1, 1}};

static void open_atlas(rp_shadow_atlas *atlas, int columns, int rows, int width, int height) {
    if (atlas->tile_width == width && atlas->tile_height == height) return;
    memset(atlas->tiles, 0, sizeof atlas->tiles);
    atlas->columns = columns;
    atlas->tile_width = width;
    atlas->tile_height = height;
    rp_target_use(&atlas->still, RP_TARGET_SHADOW, columns * width, rows * height);
    rp_target_use(&atlas->whole, RP_TARGET_SHADOW, columns * width, rows * height);
}

static bool casts(const rp_item *item, bool still) {
    return item->casts_shadow && item->still == still;
}

// Its shadow falls no lower than the lowest thing that there is.
static bool may_shade_what_shows(const rp_renderer *renderer, const rp_item *item) {
    const rp_vec3 to_sun = renderer->block.to_sun.v;
    const float lowest = renderer->sight.lowest, blur = 8 * renderer->sight.shadow_texel;
    if (blur == 0 || to_sun.y < 0.05f) return true;
    const rp_bounds own = rp_bounds_grown(item->bounds, blur);
    const rp_vec3 fall = rp_scale(to_sun, rp_min(lowest - own.max.y, 0) / to_sun.y);
    return rp_main_view_may_show(
        renderer, rp_bounds_add(rp_bounds_add(own, rp_add(own.min, fall)), rp_add(own.max, fall)));
}

static void list_casters(rp_renderer *renderer, bool still) {
    for (int i = 0; i < renderer->sight.seen.count; i++) {
        const rp_item *item = &renderer->items.items[renderer->sight.seen.items[i]];
        if (!casts(item, still) || (!still && !may_shade_what_shows(renderer, item))) continue;
        unsigned kept = RP_HAS_SKIN | RP_HAS_EIGHT_WEIGHTS | RP_HAS_MORPHS;
        if (item->features & RP_HAS_CUTOUT) kept |= RP_HAS_CUTOUT | RP_HAS_COLOR_MAP;
        if (item->features & RP_HAS_DISSOLVE) kept |= RP_HAS_DISSOLVE | RP_HAS_STYLE;
        rp_entry *entry = RP_GROW(renderer->entries, 1);
        if (!entry) break;
        const int lod = rp_choose_lod(renderer, item);
        *entry =
            (rp_entry){.item = item,
                       .lod = lod,
                       .order = (uint64_t)item->mesh->vertex_array * RP_MAX_LODS + (uint64_t)lod,
                       .features = (item->features & kept) | RP_HAS_DEPTH_ONLY};
    }
}

// Of all that the scenery's map depends on, in the present view. It is never 0.
static uint64_t hash_scenery(const rp_renderer *renderer) {
    uint64_t hash = rp_hash(renderer->projection.clip, sizeof renderer->projection.clip,
                            renderer->kept.version);
    hash = rp_hash(&renderer->sight.options.lod_error, sizeof(float),
                   hash + renderer->sight.options.off);
    for (int i = 0; i < renderer->sight.seen.count; i++) {
        const rp_item *item = &renderer->items.items[renderer->sight.seen.items[i]];
        if (!casts(item, true)) continue;
        hash = rp_hash(&item->instance.matrix, sizeof(rp_matrix), hash ^ (uintptr_t)item->mesh);
        hash = rp_hash(&item->bounds, sizeof item->bounds, hash); // a skin's pose shows in these
        hash = rp_hash(&item->style.fade, sizeof item->style.fade, hash);
    }
    return hash | 1;
}

// In clip space. Whatever reaches behind a lamp may land anywhere.
static rp_bounds listed_extent(const rp_renderer *renderer) {
    rp_bounds extent = rp_bounds_empty;
    for (int i = 0; i < 8 * renderer->entries.count; i++) {
        const rp_bounds *b = &renderer->entries.items[i / 8].item->bounds;
        const rp_vec3 corner = {(i & 1 ? b->max : b->min).x, (i & 2 ? b->max : b->min).y,
                                (i & 4 ? b->max : b->min).z};
        rp_vec3 spot;
        if (!rp_projection_place(&renderer->projection, corner, &spot)) return whole_tile;
        extent = rp_bounds_add(extent, spot);
    }
    return extent;
}

static int texel_at(float clip, int size) {
    return rp_floor(rp_clamp(clip * 0.5f + 0.5f, 0, 1) * (float)size);
}

// A CPU takes longer to copy a whole map than to draw two fighters into it.
static void mend_tile(const rp_shadow_atlas *atlas, rp_bounds marred, int x, int y) {
    const float margin = 4 / (float)atlas->tile_height;
    const int left = x + texel_at(marred.min.x - margin, atlas->tile_width);
    const int right = x + texel_at(marred.max.x + margin, atlas->tile_width);
    const int bottom = y + texel_at(marred.min.y - margin, atlas->tile_height);
    const int top = y + texel_at(marred.max.y + margin, atlas->tile_height);
    if (left >= right || bottom >= top) return;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, atlas->still.framebuffer);
    glBlitFramebuffer(left, bottom, right, top, left, bottom, right, top, GL_DEPTH_BUFFER_BIT,
                      GL_NEAREST);
}

static void draw_tile(rp_renderer *renderer, rp_shadow_atlas *atlas, int index,
                      const rp_projection *view) {
    rp_shadow_tile *tile = &atlas->tiles[index];
    const int width = atlas->tile_width, height = atlas->tile_height;
    const int x = index % atlas->columns * width, y = index / atlas->columns * height;
    rp_use_view(renderer, view);
    glViewport(x, y, width, height);
    renderer->sight.pixels = (float)height;
    rp_find_seen(renderer, false);
    const uint64_t hash = hash_scenery(renderer);
    if (hash != tile->still_hash) {
        glBindFramebuffer(GL_FRAMEBUFFER, atlas->still.framebuffer);
        glScissor(x, y, width, height);
        glEnable(GL_SCISSOR_TEST);
        glClear(GL_DEPTH_BUFFER_BIT);
        glDisable(GL_SCISSOR_TEST);
        rp_find_seen(renderer, true);
        list_casters(renderer, true);
        rp_draw_entries(renderer);
        *tile = (rp_shadow_tile){renderer->rehearsing ? 0 : hash, whole_tile};
    }
    glBindFramebuffer(GL_FRAMEBUFFER, atlas->whole.framebuffer);
    mend_tile(atlas, tile->marred, x, y);
    list_casters(renderer, false);
    tile->marred = listed_extent(renderer);
    rp_draw_entries(renderer);
}

static float snap(float x, float step) {
    return (float)rp_floor(x / step + 0.5f) * step;
}

// The sun's view of a squat cylinder round a point. It moves by whole texels, so edges never crawl.
static rp_projection sun_view(const rp_shadow_atlas *atlas, rp_vec3 to_sun, rp_vec3 target,
                              float texel, float depth) {
    const rp_projection axes = rp_lens_projection(&(rp_lens){.position = to_sun}, 1);
    rp_vec3 center = rp_scale(axes.forward, rp_dot(target, axes.forward));
    center = rp_add_scaled(center, axes.right, snap(rp_dot(target, axes.right), texel));
    center = rp_add_scaled(center, axes.up, snap(rp_dot(target, axes.up), texel));
    const rp_lens lens = {.position = rp_add_scaled(center, to_sun, depth),
                          .target = center,
                          .ortho_height = texel * (float)atlas->tile_height,
                          .near_clip = depth / 400,
                          .far_clip = 2 * depth};
    return rp_lens_projection(&lens, (float)atlas->tile_width / (float)atlas->tile_height);
}

// Cascades lie one inside another round the lens's target, so turning the lens redraws none.
static void draw_cascades(rp_renderer *renderer, const rp_shot *shot) {
    const rp_preset *preset = &renderer->preset;
    rp_shadow_atlas *atlas = &renderer->sun_shadows;
    const rp_vec3 to_sun = renderer->block.to_sun.v;
    const float reach = shot->shadow_reach > 0 ? shot->shadow_reach : 24;
    const float texels = 2 * reach * preset->reaches[0] * preset->shadow_density;
    const int width = 16 * rp_floor(rp_clamp(texels, SMALLEST_MAP, LARGEST_MAP) / 16);
    const float slant = rp_abs(to_sun.y) + 0.4f * rp_flat_length(to_sun);
    open_atlas(atlas, preset->cascades, 1, width,
               16 * rp_floor(rp_clamp(slant, 0.4f, 1) * (float)width / 16));
    // A mirror, or sunlit air, shows shadows that fall on nothing in sight.
    const bool is_seen_directly = !renderer->rehearsing && !shot->culling.off &&
                                  !(preset->shaft_steps && shot->atmosphere.shafts > 0) &&
                                  (preset->plain || !renderer->waters.count);
    for (int i = 0; i < preset->cascades; i++) {
        const float radius = reach * preset->reaches[i], texel = 2 * radius / (float)width;
        rp_vec3 *center = &renderer->cascade_centers[i];
        // It lags behind the target, so that the scenery's map lasts.
        if (rp_distance(*center, shot->lens.target) > radius / 3) *center = shot->lens.target;
        const rp_projection view =
            sun_view(atlas, to_sun, *center, texel, 4 * rp_max(radius, reach));
        memcpy(renderer->block.cascades[i], view.clip, sizeof view.clip);
        renderer->block.shadow_texels[i] = texel;
        renderer->sight.shadow_texel = is_seen_directly ? texel : 0;
        draw_tile(renderer, atlas, i, &view);
    }
    renderer->sight.shadow_texel = 0;
}

// Faces look along +X, -X, +Y and so on, with the next two axes across and up.
static rp_projection face_view(const rp_lamp *lamp, int face) {
    const float at[] = {lamp->position.x, lamp->position.y, lamp->position.z};
    const float range = lamp->light.range + lamp_near_clip, span = lamp->light.range;
    const float sign = face % 2 ? -1 : 1;
    const float scales[] = {face_margin, face_margin, sign * (range + lamp_near_clip) / span, sign};
    rp_projection view = {0};
    for (int row = 0; row < 4; row++) {
        const int axis = (face / 2 + (row < 2 ? row + 1 : 0)) % 3;
        view.clip[row][axis] = scales[row];
        view.clip[row][3] = -scales[row] * at[axis];
    }
    view.clip[2][3] -= 2 * range * lamp_near_clip / span;
    return view;
}

static bool shines_on_face(const rp_light *light, int face) {
    const float corner_degrees = 55; // from the middle of a face
    const float along[] = {light->direction.x, light->direction.y, light->direction.z};
    return light->cone == 0 || rp_acos(face % 2 ? -along[face / 2] : along[face / 2]) <
                                   (light->cone + corner_degrees) * RP_DEGREES;
}

static void draw_lamp_faces(rp_renderer *renderer) {
    const rp_preset *preset = &renderer->preset;
    rp_shadow_atlas *atlas = &renderer->lamp_shadows;
    open_atlas(atlas, RP_CUBE_FACES, preset->shadow_lamps, preset->lamp_texels,
               preset->lamp_texels);
    for (int i = 0; i < renderer->lamps.count && renderer->lamps.items[i].shadow > 0; i++) {
        const rp_lamp *lamp = &renderer->lamps.items[i];
        for (int face = 0; face < RP_CUBE_FACES; face++) {
            const rp_projection view = face_view(lamp, face);
            if (shines_on_face(&lamp->light, face))
                draw_tile(renderer, atlas, lamp->row * RP_CUBE_FACES + face, &view);
        }
    }
}

void rp_render_shadows(rp_renderer *renderer, const rp_shot *shot) {
    glUseProgram(0); // one that samples the maps may not be left without them
    rp_bind_texture(RP_UNIT_SHADOW, 0);
    rp_bind_texture(RP_UNIT_LAMP_SHADOW, 0);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1.5f, 2);
    if (rp_length(shot->atmosphere.sun) > 0)
        draw_cascades(renderer, shot);
    else if (!renderer->sun_shadows.whole.depth) // underground, shaders still need a map to ask
        open_atlas(&renderer->sun_shadows, 1, 1, 1, 1);
    if (renderer->preset.shadow_lamps) draw_lamp_faces(renderer);
    glDisable(GL_POLYGON_OFFSET_FILL);
    rp_bind_texture(RP_UNIT_SHADOW, renderer->sun_shadows.whole.depth);
    rp_bind_texture(RP_UNIT_LAMP_SHADOW, renderer->lamp_shadows.whole.depth);
}
