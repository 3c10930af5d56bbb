// The renderer's lifetime: its preset, its programs and its buffers.
#include "state.h"

#include <stdio.h>
#include <stdlib.h>

const rp_atmosphere rp_dusk = {.to_sun = {-0.8f, 0.28f, -0.5f},
                               .sun = {1.9f, 0.92f, 0.4f},
                               .zenith = {0.055f, 0.095f, 0.21f},
                               .horizon = {0.8f, 0.33f, 0.14f},
                               .ground = {0.07f, 0.055f, 0.05f},
                               .fog = 0.004f};

static const rp_preset presets[] = {
    [RP_QUALITY_FULL] = {.shadow_density = 106,
                         .cascades = 3,
                         .reaches = {0.4f, 1.2f, 4},
                         .shadow_taps = 12,
                         .shadow_lamps = 4,
                         .lamp_texels = 384,
                         .mirror_shrink = 1,
                         .shaft_steps = 24,
                         .water_cells = 96},
    [RP_QUALITY_MEDIUM] = {.most_pixels = 1920 * 1080,
                           .shadow_density = 56,
                           .cascades = 2,
                           .reaches = {0.5f, 2},
                           .shadow_taps = 6,
                           .shadow_lamps = 2,
                           .lamp_texels = 256,
                           .mirror_shrink = 2,
                           .shaft_steps = 12,
                           .water_cells = 64},
    [RP_QUALITY_FAST] = {.most_pixels = 736 * 414,
                         .shadow_density = 36,
                         .cascades = 1,
                         .reaches = {1},
                         .shadow_taps = 1,
                         .water_cells = 24,
                         .plain = true},
};

rp_quality rp_quality_for(const rp_window *window) {
    const bool is_slow = rp_driver_is_software() && !rp_window_is_headless(window);
    return is_slow ? RP_QUALITY_FAST : RP_QUALITY_FULL;
}

void rp_renderer_warn(rp_renderer *renderer, const rp_error *fault) {
    renderer->warning = *fault;
    fprintf(stderr, "warning: %s\n", fault->message);
}

const char *rp_renderer_warning(const rp_renderer *renderer) {
    return renderer->warning.code ? renderer->warning.message : NULL;
}

GLuint rp_renderer_program(const rp_renderer *renderer, const char *defines, rp_sources sources,
                           rp_error *error) {
    const rp_preset *preset = &renderer->preset;
    char all[1024];
    snprintf(all, sizeof all,
             "%s#define MAX_LIGHTS %d\n#define CASCADES %d\n#define TAPS %d\n"
             "#define SHADOW_LAMPS %d\n#define SHAFT_STEPS %d\n%s",
             preset->plain ? "#define PLAIN\n" : "", RP_DRAW_LIGHTS, preset->cascades,
             preset->shadow_taps, preset->shadow_lamps, preset->shaft_steps, defines);
    rp_sources files = {{rp_glsl_common}};
    for (int i = 1; i < RP_COUNT(files.files); i++) files.files[i] = sources.files[i - 1];
    return rp_program_create(all, files, error);
}

// Compiles some files once for each of the names that they test for, which end with NULL.
static void compile_each(rp_renderer *renderer, GLuint *programs, rp_sources sources,
                         const char *const *names) {
    for (int i = 0; names[i]; i++) {
        char define[64];
        snprintf(define, sizeof define, "#define %s\n", names[i]);
        programs[i] = rp_renderer_program(renderer, define, sources, &renderer->warning);
    }
}

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

static void compile_programs(rp_renderer *r) {
    compile_each(r, r->sky_programs, (rp_sources){{rp_glsl_sky}}, NAMES("SKY", "BACKDROP"));
    compile_each(
        r, r->effect_programs, (rp_sources){{rp_glsl_sprite}},
        NAMES("GLOW", "SPARK", "FLAME", "SMOKE", "BEAM", "RING", "RIBBON", "IMAGE", "LINE"));
    compile_each(r, r->decal_programs, (rp_sources){{rp_glsl_decal}},
                 NAMES("SPLAT", "SCRATCH", "SCORCH", "CRACK", "IMAGE"));
    compile_each(r, r->post_programs, (rp_sources){{rp_glsl_cover, rp_glsl_post}},
                 NAMES("BRIGHT", "BLUR", "FINISH", "STRETCH"));
    compile_each(r, &r->water_program, (rp_sources){{rp_glsl_shadow, rp_glsl_water}},
                 NAMES("WATER"));
    compile_each(r, &r->flare_program, (rp_sources){{rp_glsl_flare}}, NAMES("FLARE"));
    if (r->preset.shaft_steps)
        compile_each(r, &r->shafts_program,
                     (rp_sources){{rp_glsl_shadow, rp_glsl_cover, rp_glsl_shafts}},
                     NAMES("SHAFTS"));
}

rp_renderer *rp_renderer_create(rp_quality quality, rp_error *error) {
    rp_renderer *renderer = rp_allocate(NULL, sizeof *renderer, error);
    if (!renderer) return NULL;
    renderer->preset = presets[quality];
    renderer->sifts = renderer->preset.plain && rp_driver_is_software();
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
    glGenBuffers(1, &renderer->sifted_buffer);
    glGenVertexArrays(1, &renderer->effect_array);
    glGenVertexArrays(1, &renderer->empty_array);
    glGenTextures(1, &renderer->bone_texture);
    renderer->noise_texture = rp_noise_texture();
    return renderer;
}

void rp_renderer_refresh(rp_renderer *renderer) {
    rp_forget_pictures(renderer);
    rp_forget_statues(renderer);
    renderer->warning = (rp_error){0};
}

static void free_gpu_objects(rp_renderer *r) {
    rp_target *targets[] = {&r->scene,
                            &r->resolved,
                            &r->finished,
                            &r->mirror,
                            &r->shafts[0],
                            &r->shafts[1],
                            &r->unseen,
                            &r->sun_shadows.still,
                            &r->sun_shadows.whole,
                            &r->lamp_shadows.still,
                            &r->lamp_shadows.whole};
    const GLuint buffers[] = {r->shot_buffer, r->bone_buffer, r->instance_buffer, r->effect_buffer,
                              r->sifted_buffer};
    for (int i = 0; i < RP_COUNT(targets); i++) rp_target_free(targets[i]);
    for (int i = 0; i < RP_GLOW_LEVELS; i++) rp_target_free(&r->glow[i]);
    glDeleteBuffers(RP_COUNT(buffers), buffers);
    glDeleteVertexArrays(2, (GLuint[]){r->effect_array, r->empty_array});
    glDeleteTextures(2, (GLuint[]){r->bone_texture, r->noise_texture});
    for (int i = 0; i < RP_COUNT(r->sky_programs); i++) glDeleteProgram(r->sky_programs[i]);
    for (int i = 0; i < RP_EFFECT_SHAPES; i++) glDeleteProgram(r->effect_programs[i]);
    for (int i = 0; i < RP_POST_PASSES; i++) glDeleteProgram(r->post_programs[i]);
    for (int i = 0; i < RP_COUNT(r->decal_programs); i++) glDeleteProgram(r->decal_programs[i]);
    for (int i = 0; i < r->mesh_programs.count; i++)
        glDeleteProgram(r->mesh_programs.items[i].program);
    glDeleteProgram(r->water_program);
    glDeleteProgram(r->flare_program);
    glDeleteProgram(r->shafts_program);
}

void rp_renderer_free(rp_renderer *renderer) {
    if (!renderer) return;
    rp_end_seeing(renderer);
    rp_renderer_refresh(renderer);
    while (renderer->visuals) rp_visual_free(renderer, renderer->visuals);
    free_gpu_objects(renderer);
    void *lists[] = {renderer->items.items,           renderer->bones.items,
                     renderer->lamps.items,           renderer->sprites.items,
                     renderer->lines.items,           renderer->quads.items,
                     renderer->entries.items,         renderer->instances.items,
                     renderer->effect_vertices.items, renderer->ribbons.items,
                     renderer->decals.items,          renderer->waters.items,
                     renderer->flares.items,          renderer->pictures.items,
                     renderer->mesh_programs.items,   renderer->statues.items,
                     renderer->sifted.items,          renderer->screen_bones.items,
                     renderer->screen_points.items,   renderer->screen_depths.items};
    for (int i = 0; i < RP_COUNT(lists); i++) free(lists[i]);
    rp_free(renderer);
}
