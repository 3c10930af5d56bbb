#include "canvas.h"

#include "glyphs.h"
#include "gpu.h"

#include <SDL_image.h>
#include <riposte/math.h>

// One instance of the canvas shader: five attributes of four floats.
typedef struct quad {
    rp_rect rect;
    rp_color color, end_color;
    union {
        rp_rect atlas;
        struct {
            float radius, outline, blur, gradient;
        };
    };
    float cosine, sine, unused[2];
} quad;

typedef enum quad_kind { SHAPE, GLYPH, IMAGE, KIND_COUNT } quad_kind;

enum { BATCH = 512 };

struct rp_canvas {
    rp_target own, screen; // the second is the window's, so it has only a size
    rp_target *target;     // whichever is being drawn in
    rp_glyphs *glyphs;
    GLuint programs[KIND_COUNT], vertex_array, buffer;
    quad_kind kind;
    GLuint image;
    rp_rect clip; // none if it has no width
    int quad_count;
    quad quads[BATCH];
};

rp_canvas *rp_canvas_create(rp_error *error) {
    rp_canvas *canvas = rp_allocate(NULL, sizeof *canvas, error);
    if (!canvas) return NULL;
    canvas->target = &canvas->own;
    canvas->glyphs = rp_glyphs_create(error);
    canvas->programs[SHAPE] = rp_program_create("", (rp_sources){{rp_glsl_canvas}}, error);
    canvas->programs[GLYPH] =
        rp_program_create("#define GLYPH\n", (rp_sources){{rp_glsl_canvas}}, error);
    canvas->programs[IMAGE] =
        rp_program_create("#define GLYPH\n#define IMAGE\n", (rp_sources){{rp_glsl_canvas}}, error);
    if (!canvas->glyphs || !canvas->programs[SHAPE] || !canvas->programs[GLYPH] ||
        !canvas->programs[IMAGE]) {
        rp_canvas_free(canvas);
        return NULL;
    }
    glGenVertexArrays(1, &canvas->vertex_array);
    glGenBuffers(1, &canvas->buffer);
    glBindVertexArray(canvas->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, canvas->buffer);
    for (GLuint i = 0; i < sizeof(quad) / sizeof(float[4]); i++) {
        rp_float_attribute(i, 4, sizeof(quad), i * sizeof(float[4]));
        glVertexAttribDivisor(i, 1);
    }
    return canvas;
}

void rp_canvas_free(rp_canvas *canvas) {
    if (!canvas) return;
    rp_target_free(&canvas->own);
    rp_glyphs_free(canvas->glyphs);
    for (int i = 0; i < KIND_COUNT; i++) glDeleteProgram(canvas->programs[i]);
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

static void flush(rp_canvas *canvas) {
    rp_target *target = canvas->target;
    rp_target_use(target, RP_TARGET_COLOR, target->width, target->height);
    if (!canvas->quad_count) return;
    const GLuint program = canvas->programs[canvas->kind];
    glUseProgram(program);
    glUniform2f(glGetUniformLocation(program, "canvas_size"), (float)target->width,
                (float)target->height);
    rp_bind_texture(RP_UNIT_PICTURE,
                    canvas->kind == IMAGE ? canvas->image : rp_glyphs_texture(canvas->glyphs));
    glBindVertexArray(canvas->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, canvas->buffer);
    glBufferData(GL_ARRAY_BUFFER, canvas->quad_count * (GLsizeiptr)sizeof(quad), canvas->quads,
                 GL_STREAM_DRAW);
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

static void add_quad(rp_canvas *canvas, quad_kind kind, const quad *added) {
    if (canvas->quad_count == BATCH || (canvas->quad_count && kind != canvas->kind)) flush(canvas);
    canvas->kind = kind;
    canvas->quads[canvas->quad_count++] = *added;
}

void rp_canvas_target(rp_canvas *canvas, rp_rect rect) {
    flush(canvas);
    glViewport(rp_floor(rect.x), canvas->target->height - rp_floor(rect.y + rect.height),
               rp_floor(rect.width), rp_floor(rect.height));
}

void rp_canvas_clip(rp_canvas *canvas, rp_rect rect) {
    const rp_rect old = canvas->clip;
    if (old.x == rect.x && old.y == rect.y && old.width == rect.width && old.height == rect.height)
        return;
    flush(canvas);
    canvas->clip = rect;
}

static void draw_image(rp_canvas *canvas, GLuint texture, rp_rect part, rp_rect rect,
                       rp_color color) {
    flush(canvas);
    canvas->image = texture;
    add_quad(canvas, IMAGE, &(quad){.rect = rect, .color = color, .atlas = part, .cosine = 1});
    flush(canvas);
}

void rp_canvas_image(rp_canvas *canvas, unsigned texture, rp_rect rect, rp_color color) {
    draw_image(canvas, texture, (rp_rect){0, 0, 1, 1}, rect, color);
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
    add_quad(canvas, SHAPE,
             &(quad){.rect = shape->rect,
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

// Free them with SDL_free. Bytes that are not UTF-8 are passed over.
static uint32_t *letters_of(const rp_text *text) {
    const char *string = text->string ? text->string : "";
    return (void *)SDL_iconv_string("UTF-32LE", "UTF-8", string, strlen(string) + 1);
}

static float advance(rp_canvas *canvas, const rp_text *text, const uint32_t *letter) {
    return rp_glyphs_advance(canvas->glyphs, text->font, letter[0], letter[1]) * text->size +
           (letter[1] ? text->spacing : 0);
}

static float width_of(rp_canvas *canvas, const rp_text *text, const uint32_t *letters) {
    float width = 0;
    for (; letters && *letters; letters++) width += advance(canvas, text, letters);
    return width;
}

float rp_canvas_text_width(rp_canvas *canvas, const rp_text *text) {
    uint32_t *letters = letters_of(text);
    const float width = width_of(canvas, text, letters);
    SDL_free(letters);
    return width;
}

static void add_letters(rp_canvas *canvas, const rp_text *text, const uint32_t *letters, float x,
                        float y, rp_color color) {
    // Small text is sharpest when its rows are the canvas's.
    const float size = text->size <= 40 ? (float)rp_floor(text->size + 0.5f) : text->size;
    y = (float)rp_floor(y + 0.5f);
    for (; letters && *letters; x += advance(canvas, text, letters++)) {
        const rp_glyph *glyph = rp_glyphs_find(canvas->glyphs, text->font, size, *letters);
        if (!glyph) {
            flush(canvas);
            rp_glyphs_clear(canvas->glyphs);
            glyph = rp_glyphs_find(canvas->glyphs, text->font, size, *letters);
        }
        if (!glyph) continue;
        const rp_rect place = glyph->place;
        const rp_rect rect = {x + place.x * size, y + place.y * size, place.width * size,
                              place.height * size};
        add_quad(canvas, GLYPH,
                 &(quad){.rect = rect, .color = color, .atlas = glyph->atlas, .cosine = 1});
    }
}

void rp_canvas_text(rp_canvas *canvas, const rp_text *text) {
    if (text->color.a <= 0 || text->size <= 0) return;
    uint32_t *letters = letters_of(text);
    const float x = text->x - width_of(canvas, text, letters) * (float)text->align / 2;
    if (text->shadow) {
        const float drop = rp_max(1, text->size / 24);
        add_letters(canvas, text, letters, x + drop / 2, text->y + drop,
                    (rp_color){0, 0, 0, text->color.a * 0.8f});
    }
    add_letters(canvas, text, letters, x, text->y, text->color);
    SDL_free(letters);
}

static void put_in_window(rp_canvas *canvas, const rp_window *window) {
    rp_window_size(window, &canvas->screen.width, &canvas->screen.height);
    glBindFramebuffer(GL_FRAMEBUFFER, canvas->screen.framebuffer);
    if (rp_target_takes_copies()) {
        rp_target_copy(&canvas->own, &canvas->screen, GL_COLOR_BUFFER_BIT);
        return;
    }
    const rp_rect bottom_up = {0, 1, 1, -1};
    rp_canvas_begin_in(canvas, window, (rp_color){0});
    draw_image(canvas, canvas->own.texture, bottom_up, rp_canvas_rect(canvas),
               (rp_color){1, 1, 1, 1});
    canvas->target = &canvas->own;
}

void rp_canvas_show(rp_canvas *canvas, rp_window *window) {
    flush(canvas);
    if (canvas->target == &canvas->own) put_in_window(canvas, window);
    rp_window_swap(window);
}

void rp_canvas_read(rp_canvas *canvas, uint8_t *pixels) {
    flush(canvas);
    const int width = canvas->target->width, height = canvas->target->height;
    for (int row = 0; row < height; row++)
        glReadPixels(0, height - 1 - row, width, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                     pixels + (size_t)row * (size_t)width * 4);
}

bool rp_canvas_save(rp_canvas *canvas, const char *path, rp_error *error) {
    SDL_Surface *image = SDL_CreateRGBSurfaceWithFormat(
        0, canvas->target->width, canvas->target->height, 32, SDL_PIXELFORMAT_RGBA32);
    if (image) rp_canvas_read(canvas, image->pixels);
    const bool saved = image && IMG_SavePNG(image, path) == 0;
    SDL_FreeSurface(image);
    return saved || rp_fail(error, RP_ERROR_SYSTEM, "%s: cannot write: %s", path, SDL_GetError());
}
