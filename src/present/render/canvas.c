// A canvas's picture, and the shapes and images that are drawn on it in batches of quads.
#include "canvas_state.h"

rp_canvas *rp_canvas_create(rp_error *error) {
    rp_canvas *canvas = rp_allocate(NULL, sizeof *canvas, error);
    if (!canvas) return NULL;
    canvas->target = &canvas->own;
    canvas->glyphs = rp_glyphs_create(error);
    canvas->programs[RP_CANVAS_SHAPE] =
        rp_program_create("", (rp_sources){{rp_glsl_canvas}}, error);
    canvas->programs[RP_CANVAS_GLYPH] =
        rp_program_create("#define GLYPH\n", (rp_sources){{rp_glsl_canvas}}, error);
    canvas->programs[RP_CANVAS_IMAGE] =
        rp_program_create("#define GLYPH\n#define IMAGE\n", (rp_sources){{rp_glsl_canvas}}, error);
    if (!canvas->glyphs || !canvas->programs[RP_CANVAS_SHAPE] ||
        !canvas->programs[RP_CANVAS_GLYPH] || !canvas->programs[RP_CANVAS_IMAGE]) {
        rp_canvas_free(canvas);
        return NULL;
    }
    glGenVertexArrays(1, &canvas->vertex_array);
    glGenBuffers(1, &canvas->buffer);
    glBindVertexArray(canvas->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, canvas->buffer);
    for (GLuint i = 0; i < sizeof(rp_canvas_quad) / sizeof(float[4]); i++) {
        rp_float_attribute(i, 4, sizeof(rp_canvas_quad), i * sizeof(float[4]));
        glVertexAttribDivisor(i, 1);
    }
    return canvas;
}

void rp_canvas_free(rp_canvas *canvas) {
    if (!canvas) return;
    rp_target_free(&canvas->own);
    rp_glyphs_free(canvas->glyphs);
    for (int i = 0; i < RP_CANVAS_KINDS; i++) glDeleteProgram(canvas->programs[i]);
    glDeleteVertexArrays(1, &canvas->vertex_array);
    glDeleteBuffers(1, &canvas->buffer);
    rp_free(canvas);
}

static void begin(rp_canvas *canvas, rp_target *target, int width, int height, rp_color color) {
    canvas->quad_count = 0;
    canvas->target = target;
    rp_target_use(target, RP_TARGET_COLOR, width, height);
    glClearColor(color.r, color.g, color.b, 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

bool rp_canvas_begin(rp_canvas *canvas, int width, int height, rp_color color, rp_error *error) {
    GLint largest;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    if (width < 1 || height < 1 || width > largest || height > largest)
        return rp_fail(error, RP_ERROR_LIMIT,
                       "cannot draw a picture of %d by %d pixels: each side must be from 1 to %d",
                       width, height, largest);
    begin(canvas, &canvas->own, width, height, color);
    return true;
}

void rp_canvas_begin_in(rp_canvas *canvas, const rp_window *window, rp_color color) {
    rp_window_size(window, &canvas->screen.width, &canvas->screen.height);
    begin(canvas, &canvas->screen, canvas->screen.width, canvas->screen.height, color);
}

rp_rect rp_canvas_rect(const rp_canvas *canvas) {
    return (rp_rect){0, 0, (float)canvas->target->width, (float)canvas->target->height};
}

void rp_canvas_flush(rp_canvas *canvas) {
    rp_target *target = canvas->target;
    rp_target_use(target, RP_TARGET_COLOR, target->width, target->height);
    if (!canvas->quad_count) return;
    const GLuint program = canvas->programs[canvas->kind];
    glUseProgram(program);
    glUniform2f(glGetUniformLocation(program, "canvas_size"), (float)target->width,
                (float)target->height);
    rp_bind_texture(RP_UNIT_PICTURE, canvas->kind == RP_CANVAS_IMAGE
                                         ? canvas->image
                                         : rp_glyphs_texture(canvas->glyphs));
    glBindVertexArray(canvas->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, canvas->buffer);
    glBufferData(GL_ARRAY_BUFFER, canvas->quad_count * (GLsizeiptr)sizeof(rp_canvas_quad),
                 canvas->quads, GL_STREAM_DRAW);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    const rp_rect clip = canvas->clip;
    if (clip.width > 0) glEnable(GL_SCISSOR_TEST);
    glScissor(rp_floor(clip.x), target->height - rp_floor(clip.y + clip.height),
              rp_floor(clip.width + 1), rp_floor(clip.height));
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, canvas->quad_count);
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_BLEND);
    canvas->quad_count = 0;
}

void rp_canvas_add_quad(rp_canvas *canvas, rp_canvas_kind kind, const rp_canvas_quad *added) {
    if (canvas->quad_count == RP_CANVAS_BATCH || (canvas->quad_count && kind != canvas->kind))
        rp_canvas_flush(canvas);
    canvas->kind = kind;
    canvas->quads[canvas->quad_count++] = *added;
}

void rp_canvas_target(rp_canvas *canvas, rp_rect rect) {
    rp_canvas_flush(canvas);
    glViewport(rp_floor(rect.x), canvas->target->height - rp_floor(rect.y + rect.height),
               rp_floor(rect.width), rp_floor(rect.height));
}

void rp_canvas_clip(rp_canvas *canvas, rp_rect rect) {
    const rp_rect old = canvas->clip;
    if (old.x == rect.x && old.y == rect.y && old.width == rect.width && old.height == rect.height)
        return;
    rp_canvas_flush(canvas);
    canvas->clip = rect;
}

void rp_canvas_image_part(rp_canvas *canvas, GLuint texture, rp_rect part, rp_rect rect,
                          rp_color color) {
    rp_canvas_flush(canvas);
    canvas->image = texture;
    rp_canvas_add_quad(canvas, RP_CANVAS_IMAGE,
                       &(rp_canvas_quad){.rect = rect, .color = color, .atlas = part, .cosine = 1});
    rp_canvas_flush(canvas);
}

void rp_canvas_image(rp_canvas *canvas, unsigned texture, rp_rect rect, rp_color color) {
    rp_canvas_image_part(canvas, texture, (rp_rect){0, 0, 1, 1}, rect, color);
}

void rp_canvas_pixels(rp_canvas *canvas, const uint8_t *pixels, int width, int height,
                      rp_rect rect) {
    const GLuint texture = rp_texture_create(width, height, pixels);
    rp_clamp_texture();
    rp_canvas_image(canvas, texture, rect, (rp_color){1, 1, 1, 1});
    glDeleteTextures(1, &texture);
}

void rp_canvas_shape(rp_canvas *canvas, const rp_shape *shape) {
    const rp_color end = shape->gradient ? shape->end_color : shape->color;
    if (shape->rect.width <= 0 || shape->rect.height <= 0 || (shape->color.a <= 0 && end.a <= 0))
        return;
    rp_canvas_add_quad(canvas, RP_CANVAS_SHAPE,
                       &(rp_canvas_quad){.rect = shape->rect,
                                         .color = shape->color,
                                         .end_color = end,
                                         .radius = shape->radius,
                                         .outline = shape->outline,
                                         .blur = shape->blur,
                                         .gradient = (float)shape->gradient,
                                         .cosine = rp_cos(shape->rotation),
                                         .sine = rp_sin(shape->rotation)});
}

void rp_canvas_circle(rp_canvas *canvas, float x, float y, float radius, rp_color color) {
    rp_canvas_line(canvas, x, y, x, y, 2 * radius, color);
}

void rp_canvas_line(rp_canvas *canvas, float x0, float y0, float x1, float y1, float width,
                    rp_color color) {
    const float length = rp_length(rp_vec(x1 - x0, y1 - y0, 0)) + width;
    const rp_rect rect = {(x0 + x1 - length) / 2, (y0 + y1 - width) / 2, length, width};
    rp_canvas_shape(canvas, &(rp_shape){.rect = rect,
                                        .color = color,
                                        .radius = width / 2,
                                        .rotation = rp_atan2(y1 - y0, x1 - x0)});
}
