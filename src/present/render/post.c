// From the drawn scene to the canvas: smooth edges, glow, vignette, and stretching to size.
#include "state.h"

static void run_pass(rp_renderer *renderer, rp_post_pass pass, const rp_target *source) {
    rp_bind_texture(RP_UNIT_PICTURE, source->texture);
    rp_fill_viewport(renderer, renderer->post_programs[pass]);
}

// Blurs the brightest parts at ever smaller sizes, then mixes each back into the one before.
static void spread_glow(rp_renderer *renderer) {
    rp_target *levels = renderer->glow;
    for (int i = 0; i < RP_GLOW_LEVELS; i++) {
        const rp_target *source = i ? &levels[i - 1] : &renderer->resolved;
        const int shrink = i ? 2 : 4;
        rp_target_use(&levels[i], RP_TARGET_COLOR, (source->width + shrink - 1) / shrink,
                      (source->height + shrink - 1) / shrink);
        run_pass(renderer, i ? RP_POST_BLUR : RP_POST_BRIGHT, source);
    }
    glEnable(GL_BLEND);
    glBlendColor(0, 0, 0, 0.65f);
    glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
    for (int i = RP_GLOW_LEVELS - 2; i >= 0; i--) {
        rp_target_use(&levels[i], RP_TARGET_COLOR, levels[i].width, levels[i].height);
        run_pass(renderer, RP_POST_BLUR, &levels[i + 1]);
    }
    glDisable(GL_BLEND);
    rp_bind_texture(RP_UNIT_GLOW, levels[0].texture);
}

static void finish(rp_renderer *renderer, const rp_target *source, const rp_shot *shot) {
    const GLuint program = renderer->post_programs[RP_POST_FINISH];
    glUseProgram(program);
    glUniform1f(glGetUniformLocation(program, "desaturate"), shot->desaturate);
    run_pass(renderer, RP_POST_FINISH, source);
}

void rp_render_post(rp_renderer *renderer, rp_canvas *canvas, rp_rect rect, const rp_shot *shot) {
    const rp_target *scene = &renderer->scene;
    rp_target *resolved = &renderer->resolved;
    rp_target_use(resolved, RP_TARGET_COLOR, scene->width, scene->height);
    if (renderer->preset.plain) {
        finish(renderer, scene, shot);
        rp_canvas_target(canvas, rect);
        run_pass(renderer, RP_POST_STRETCH, resolved);
        return;
    }
    rp_target_copy(scene, resolved, GL_COLOR_BUFFER_BIT);
    if (!shot->studio) spread_glow(renderer);
    rp_canvas_target(canvas, rect);
    if (shot->studio)
        run_pass(renderer, RP_POST_STRETCH, resolved);
    else
        finish(renderer, resolved, shot);
}
