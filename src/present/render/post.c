// From the drawn scene to the canvas: smooth edges, glow, shafts and stretching to size.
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

// The sunlit air before each pixel, at half size. The blur hides where each ray began its steps.
static void gather_shafts(rp_renderer *renderer, const rp_shot *shot) {
    const int width = (renderer->scene.width + 1) / 2, height = (renderer->scene.height + 1) / 2;
    rp_target *shafts = renderer->shafts;
    if (shot->atmosphere.shafts > 0) {
        rp_target_use(&shafts[0], RP_TARGET_COLOR, width, height);
        rp_fill_viewport(renderer, renderer->shafts_program);
        rp_target_use(&shafts[1], RP_TARGET_COLOR, width, height);
        run_pass(renderer, RP_POST_BLUR, &shafts[0]);
    }
    rp_bind_texture(RP_UNIT_SHAFTS, shot->atmosphere.shafts > 0 ? shafts[1].texture : 0);
}

static void finish(rp_renderer *renderer, const rp_target *source, const rp_shot *shot) {
    const rp_color edge = shot->edge;
    const rp_shader_vec4 values[] = {{{edge.r, edge.g, edge.b}, edge.a},
                                     {{shot->desaturate, shot->blur, 0}, 0}};
    rp_use_program(renderer->post_programs[RP_POST_FINISH], values, RP_COUNT(values));
    run_pass(renderer, RP_POST_FINISH, source);
    rp_bind_texture(RP_UNIT_DEPTH, source->depth);
    rp_render_flares(renderer, &shot->atmosphere);
}

static void aim_at_canvas(rp_renderer *renderer, rp_canvas *canvas, rp_rect rect) {
    if (canvas)
        rp_canvas_target(canvas, rect);
    else
        rp_target_use(&renderer->unseen, RP_TARGET_COLOR, (int)rect.width, (int)rect.height);
}

// A CPU copies a picture far faster than it samples one.
static void stretch(rp_renderer *renderer, const rp_target *source) {
    GLint to[4];
    glGetIntegerv(GL_VIEWPORT, to);
    if (to[2] != source->width || to[3] != source->height || !rp_target_takes_copies()) {
        run_pass(renderer, RP_POST_STRETCH, source);
        return;
    }
    GLint canvas;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &canvas);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, source->framebuffer);
    glBlitFramebuffer(0, 0, to[2], to[3], to[0], to[1], to[0] + to[2], to[1] + to[3],
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)canvas);
}

void rp_render_post(rp_renderer *renderer, rp_canvas *canvas, rp_rect rect, const rp_shot *shot) {
    const rp_target *scene = &renderer->scene, *source = &renderer->resolved;
    const bool plain = renderer->preset.plain;
    if (!plain)
        rp_copy_scene(renderer, GL_COLOR_BUFFER_BIT | (shot->studio ? 0 : GL_DEPTH_BUFFER_BIT));
    if (plain && shot->studio) {
        source = scene;
    } else if (plain) { // it is finished while it is small
        source = &renderer->finished;
        rp_target_use(&renderer->finished, RP_TARGET_COLOR, scene->width, scene->height);
        finish(renderer, scene, shot);
    } else if (!shot->studio) {
        gather_shafts(renderer, shot);
        spread_glow(renderer);
    }
    aim_at_canvas(renderer, canvas, rect);
    if (plain || shot->studio)
        stretch(renderer, source);
    else
        finish(renderer, source, shot);
}
