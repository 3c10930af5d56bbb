// The order of a frame's passes.
#include "state.h"

static rp_shot_block describe_air(const rp_shot *shot) {
    const rp_atmosphere *air = &shot->atmosphere;
    return (rp_shot_block){.eye.w = shot->seconds,
                           .to_sun = {rp_normalize(air->to_sun), air->shafts},
                           .sun = {air->sun, 0},
                           .zenith = {air->zenith, 0},
                           .horizon = {air->horizon, air->fog},
                           .ground = {air->ground, shot->studio ? 0 : 1}};
}

static void bind_shared_textures(rp_renderer *renderer) {
    rp_bind_texture(RP_UNIT_NOISE, renderer->noise_texture);
    if (renderer->bones.count)
        rp_fill_vector_texture(RP_UNIT_BONES, renderer->bone_texture, renderer->bone_buffer,
                               renderer->bones.items,
                               (size_t)renderer->bones.count * sizeof(rp_matrix), GL_STREAM_DRAW);
}

static void begin_picture(rp_target *target, rp_target_kind kind, float width, float height) {
    rp_target_use(target, kind, rp_floor(rp_max(1, width + 0.01f)),
                  rp_floor(rp_max(1, height + 0.01f)));
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

// Decals go on between the scenery and what moves, so that nobody who walks over one is marked.
static void render_solids(rp_renderer *renderer, const rp_shot *shot, bool with_decals) {
    rp_render_surfaces(renderer, with_decals ? RP_STILL : RP_STILL | RP_MOVING);
    if (with_decals) {
        rp_render_decals(renderer);
        rp_render_surfaces(renderer, RP_MOVING);
    }
    glDepthMask(GL_FALSE);
    rp_fill_viewport(renderer, renderer->sky_programs[shot->studio]);
    glDepthMask(GL_TRUE);
}

static void render_see_through(rp_renderer *renderer) {
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    rp_render_surfaces(renderer, RP_BLENDED);
    rp_render_effects(renderer);
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
}

// The world as the nearest water mirrors it. False if there is no such picture.
static bool render_mirror(rp_renderer *renderer, const rp_shot *shot, float width, float height) {
    const rp_projection view = renderer->projection;
    const float level = renderer->waters.items[renderer->waters.count - 1].center.v.y;
    const float shrink = (float)renderer->preset.mirror_shrink;
    if (shrink == 0 || view.eye.y <= level) return false;
    const rp_projection mirrored = rp_projection_mirrored(&view, level);
    rp_use_view(renderer, &mirrored);
    begin_picture(&renderer->mirror, RP_TARGET_COLOR_AND_DEPTH, width / shrink, height / shrink);
    renderer->sight.pixels = height / shrink;
    rp_find_seen(renderer, true);
    render_solids(renderer, shot, false);
    render_see_through(renderer);
    rp_use_view(renderer, &view);
    return true;
}

// The share of the picture's sides at which the scene is drawn. One that is a little over a half or
// a third becomes just that, so that every pixel is stretched alike.
static float scale_of(const rp_renderer *renderer, rp_rect rect) {
    const float most = (float)renderer->preset.most_pixels;
    const float share = most > 0 ? rp_sqrt(most / (rect.width * rect.height)) : 1;
    if (share >= 1) return 1;
    const float even = 1 / (float)-rp_floor(-1 / share);
    return even > 0.86f * share ? even : share;
}

static void render_scene(rp_renderer *renderer, const rp_shot *shot, rp_rect rect) {
    const float scale = scale_of(renderer, rect);
    const float width = rect.width * scale, height = rect.height * scale;
    const bool has_water = rp_choose_waters(renderer);
    const bool mirrored = has_water && render_mirror(renderer, shot, width, height);
    begin_picture(&renderer->scene,
                  renderer->preset.plain ? RP_TARGET_COLOR_AND_DEPTH : RP_TARGET_MULTISAMPLED,
                  width, height);
    renderer->sight.pixels = height;
    renderer->sight.is_main_view = true;
    rp_find_seen(renderer, true);
    renderer->stats.culled_parts = renderer->items.count - renderer->sight.seen.count;
    render_solids(renderer, shot, rp_choose_decals(renderer));
    if (has_water) rp_render_water(renderer, mirrored);
    render_see_through(renderer);
}

static void forget_lists(rp_renderer *renderer) {
    renderer->items.count = renderer->kept.items;
    renderer->bones.count = renderer->kept.bones;
    renderer->lamps.count = 0;
    renderer->sprites.count = renderer->lines.count = renderer->ribbons.count = 0;
    renderer->decals.count = renderer->waters.count = renderer->flares.count = 0;
}

rp_render_stats rp_render(rp_renderer *renderer, rp_canvas *canvas, const rp_shot *shot) {
    const rp_rect rect =
        shot->rect.width >= 1 && shot->rect.height >= 1 ? shot->rect : rp_canvas_rect(canvas);
    const rp_projection view = rp_lens_projection(&shot->lens, rect.width / rect.height);
    renderer->stats = (rp_render_stats){0};
    renderer->projection = view;
    renderer->block = describe_air(shot);
    rp_begin_seeing(renderer, shot, rect.height * scale_of(renderer, rect));
    rp_choose_lamps(renderer, shot);
    bind_shared_textures(renderer);

    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    rp_render_shadows(renderer, shot);
    glFlush(); // so that they are drawn while the scene is being listed
    rp_use_view(renderer, &view);
    render_scene(renderer, shot, rect);
    glDisable(GL_DEPTH_TEST);

    rp_render_post(renderer, canvas, rect, shot);
    forget_lists(renderer);
    return renderer->stats;
}
