// The renderer's lifetime, and the order of a frame's passes.
#include "state.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const rp_atmosphere rp_dusk = {.to_sun = {-0.8f, 0.28f, -0.5f},
                               .sun = {1.9f, 0.92f, 0.4f},
                               .zenith = {0.055f, 0.095f, 0.21f},
                               .horizon = {0.8f, 0.33f, 0.14f},
                               .ground = {0.07f, 0.055f, 0.05f},
                               .fog = 0.004f};

static const rp_preset presets[] = {
    [RP_QUALITY_FULL] = {.shadow_density = 80},
    [RP_QUALITY_FAST] = {.most_pixels = 768 * 432, .shadow_density = 36, .plain = true},
};

void rp_renderer_warn(rp_renderer *renderer, const rp_error *fault) {
    renderer->warning = *fault;
    fprintf(stderr, "warning: %s\n", fault->message);
}

const char *rp_renderer_warning(const rp_renderer *renderer) {
    return renderer->warning.code ? renderer->warning.message : NULL;
}

GLuint rp_renderer_program(rp_renderer *renderer, const char *defines, rp_sources sources) {
    char all[512];
    snprintf(all, sizeof all, "%s#define MAX_LIGHTS %d\n%s",
             renderer->preset.plain ? "#define PLAIN\n" : "", RP_DRAW_LIGHTS, defines);
    rp_error fault;
    const GLuint program = rp_program_create(all, sources, &fault);
    if (!program) rp_renderer_warn(renderer, &fault);
    return program;
}

// Compiles a file once for each of some names that it tests for.
static void compile_each(rp_renderer *renderer, const char *source, const char *const *names,
                         int count, GLuint *programs) {
    for (int i = 0; i < count; i++) {
        char define[64];
        snprintf(define, sizeof define, "#define %s\n", names[i]);
        programs[i] = rp_renderer_program(renderer, define, (rp_sources){{source}});
    }
}

static void compile_programs(rp_renderer *renderer) {
    static const char *const skies[] = {"SKY", "BACKDROP"};
    static const char *const shapes[RP_EFFECT_SHAPES] = {"GLOW", "SPARK",  "FLAME", "SMOKE",
                                                         "RING", "RIBBON", "LINE"};
    static const char *const passes[RP_POST_PASSES] = {"BRIGHT", "BLUR", "FINISH", "STRETCH"};
    compile_each(renderer, rp_glsl_sky, skies, RP_COUNT(skies), renderer->sky_programs);
    compile_each(renderer, rp_glsl_sprite, shapes, RP_EFFECT_SHAPES, renderer->effect_programs);
    compile_each(renderer, rp_glsl_post, passes, RP_POST_PASSES, renderer->post_programs);
}

rp_renderer *rp_renderer_create(rp_quality quality, rp_error *error) {
    rp_renderer *renderer = rp_allocate(NULL, sizeof *renderer, error);
    if (!renderer) return NULL;
    renderer->preset = presets[quality];
    compile_programs(renderer);
    if (renderer->warning.code) {
        rp_fail(error, renderer->warning.code, "%s", renderer->warning.message);
        rp_renderer_free(renderer);
        return NULL;
    }
    glGenBuffers(1, &renderer->shot_buffer);
    glGenBuffers(1, &renderer->bone_buffer);
    glGenBuffers(1, &renderer->instance_buffer);
    glGenBuffers(1, &renderer->effect_buffer);
    glGenVertexArrays(1, &renderer->effect_array);
    glGenVertexArrays(1, &renderer->empty_array);
    glGenTextures(1, &renderer->bone_texture);
    renderer->noise_texture = rp_noise_texture();
    return renderer;
}

static void free_gpu_objects(rp_renderer *r) {
    rp_target *targets[] = {&r->scene, &r->resolved, &r->shadow, &r->still_shadow};
    const GLuint buffers[] = {r->shot_buffer, r->bone_buffer, r->instance_buffer, r->effect_buffer};
    for (int i = 0; i < RP_COUNT(targets); i++) rp_target_free(targets[i]);
    for (int i = 0; i < RP_GLOW_LEVELS; i++) rp_target_free(&r->glow[i]);
    glDeleteBuffers(RP_COUNT(buffers), buffers);
    glDeleteVertexArrays(2, (GLuint[]){r->effect_array, r->empty_array});
    glDeleteTextures(2, (GLuint[]){r->bone_texture, r->noise_texture});
    for (int i = 0; i < RP_COUNT(r->sky_programs); i++) glDeleteProgram(r->sky_programs[i]);
    for (int i = 0; i < RP_EFFECT_SHAPES; i++) glDeleteProgram(r->effect_programs[i]);
    for (int i = 0; i < RP_POST_PASSES; i++) glDeleteProgram(r->post_programs[i]);
    for (int i = 0; i < RP_VARIANTS; i++) glDeleteProgram(r->mesh_programs[i].program);
}

void rp_renderer_free(rp_renderer *renderer) {
    if (!renderer) return;
    while (renderer->visuals) rp_visual_free(renderer, renderer->visuals);
    free_gpu_objects(renderer);
    void *lists[] = {
        renderer->items.items,   renderer->bones.items,     renderer->lamps.items,
        renderer->sprites.items, renderer->lines.items,     renderer->quads.items,
        renderer->entries.items, renderer->instances.items, renderer->effect_vertices.items};
    for (int i = 0; i < RP_COUNT(lists); i++) free(lists[i]);
    rp_free(renderer);
}

void rp_upload_shot(rp_renderer *renderer) {
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, renderer->shot_buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof renderer->block, &renderer->block, GL_STREAM_DRAW);
}

void rp_fill_viewport(rp_renderer *renderer, GLuint program) {
    glUseProgram(program);
    glBindVertexArray(renderer->empty_array);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

static rp_shot_block describe_shot(const rp_shot *shot, const rp_projection *view) {
    const rp_atmosphere *air = &shot->atmosphere;
    // With no perspective, every point is lit as if seen from far behind the lens.
    const float retreat = view->perspective ? 0 : 20 * view->half_height;
    const float spread = view->perspective ? 1 : 0;
    rp_shot_block block = {
        .eye = {rp_add_scaled(view->eye, view->forward, -retreat), shot->seconds},
        .forward = {view->forward, 0},
        .right = {rp_scale(view->right, view->half_width * spread), 0},
        .up = {rp_scale(view->up, view->half_height * spread), 0},
        .to_sun = {rp_normalize(air->to_sun), 0},
        .sun = {air->sun, 0},
        .zenith = {air->zenith, 0},
        .horizon = {air->horizon, air->fog},
        .ground = {air->ground, shot->studio ? 0 : 1}};
    memcpy(block.clip, view->clip, sizeof block.clip);
    return block;
}

static void bind_shared_textures(rp_renderer *renderer) {
    rp_bind_texture(RP_UNIT_NOISE, renderer->noise_texture);
    if (!renderer->bones.count) return;
    glBindBuffer(GL_TEXTURE_BUFFER, renderer->bone_buffer);
    glBufferData(GL_TEXTURE_BUFFER, renderer->bones.count * (GLsizeiptr)sizeof(rp_matrix),
                 renderer->bones.items, GL_STREAM_DRAW);
    glActiveTexture(GL_TEXTURE0 + RP_UNIT_BONES);
    glBindTexture(GL_TEXTURE_BUFFER, renderer->bone_texture);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, renderer->bone_buffer);
}

static void begin_scene(rp_renderer *renderer, rp_rect rect) {
    const float most = (float)renderer->preset.most_pixels;
    const float scale = most > 0 ? rp_min(1, rp_sqrt(most / (rect.width * rect.height))) : 1;
    rp_target_use(&renderer->scene,
                  renderer->preset.plain ? RP_TARGET_COLOR_AND_DEPTH : RP_TARGET_MULTISAMPLED,
                  rp_floor(rp_max(1, rect.width * scale + 0.01f)),
                  rp_floor(rp_max(1, rect.height * scale + 0.01f)));
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

static void render_see_through(rp_renderer *renderer) {
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    rp_render_surfaces(renderer, true);
    rp_render_effects(renderer);
    glDisable(GL_BLEND);
}

static void forget_lists(rp_renderer *renderer) {
    renderer->items.count = renderer->bones.count = renderer->lamps.count = 0;
    renderer->sprites.count = renderer->lines.count = renderer->quads.count = 0;
}

rp_render_stats rp_render(rp_renderer *renderer, rp_canvas *canvas, const rp_shot *shot) {
    const rp_rect rect =
        shot->rect.width >= 1 && shot->rect.height >= 1 ? shot->rect : rp_canvas_rect(canvas);
    renderer->stats = (rp_render_stats){0};
    renderer->projection = rp_lens_projection(&shot->lens, rect.width / rect.height);
    renderer->block = describe_shot(shot, &renderer->projection);
    rp_choose_lamps(renderer, shot->seconds);
    bind_shared_textures(renderer);

    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    rp_render_shadows(renderer, shot);
    begin_scene(renderer, rect);
    rp_render_surfaces(renderer, false);
    glDepthMask(GL_FALSE);
    rp_fill_viewport(renderer, renderer->sky_programs[shot->studio]);
    render_see_through(renderer);
    glDepthMask(GL_TRUE);
    glDisable(GL_DEPTH_TEST);

    rp_render_post(renderer, canvas, rect, shot);
    forget_lists(renderer);
    return renderer->stats;
}
