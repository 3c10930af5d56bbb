// Measures a line of text, and draws it as a quad for each letter.
#include "canvas_state.h"

#include <SDL_stdinc.h>
#include <string.h>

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
            rp_canvas_flush(canvas);
            rp_glyphs_clear(canvas->glyphs);
            glyph = rp_glyphs_find(canvas->glyphs, text->font, size, *letters);
        }
        if (!glyph) continue;
        const rp_rect place = glyph->place;
        const rp_rect rect = {x + place.x * size, y + place.y * size, place.width * size,
                              place.height * size};
        rp_canvas_add_quad(
            canvas, RP_CANVAS_GLYPH,
            &(rp_canvas_quad){.rect = rect, .color = color, .atlas = glyph->atlas, .cosine = 1});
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
