#include "glyphs.h"

#include "gpu.h"

#include <SDL_ttf.h>
#include <riposte/math.h>

enum {
    FALLBACK = RP_FONT_COUNT, // a face for Chinese
    FACES,
    SLOTS = 4096,
    MEASURING_SIZE = 1024, // pixels to the em: so large that rounding does not move a letter
    LARGEST_DRAWN = 256,   // larger text is stretched
};

typedef struct slot {
    uint64_t key; // 0 is free
    rp_glyph glyph;
} slot;

struct rp_glyphs {
    TTF_Font *drawing[FACES], *measuring[FACES];
    GLuint texture;
    int pen_x, pen_y, row_height; // where the next glyph goes
    int used;
    slot slots[SLOTS];
};

static bool open_fonts(rp_glyphs *glyphs, rp_error *error) {
    static const char *const files[FACES] = {"plain.ttf", "bold.ttf", "title.otf", "fallback.ttc"};
    char *folder = SDL_GetBasePath();
    bool opened = true;
    for (int i = 0; opened && i < FACES; i++) {
        char path[4096];
        SDL_snprintf(path, sizeof path, "%sfonts/%s", folder ? folder : "", files[i]);
        glyphs->drawing[i] = TTF_OpenFont(path, MEASURING_SIZE);
        glyphs->measuring[i] = TTF_OpenFont(path, MEASURING_SIZE);
        opened = glyphs->drawing[i] && glyphs->measuring[i];
        if (opened)
            TTF_SetFontHinting(glyphs->drawing[i], TTF_HINTING_LIGHT);
        else
            rp_fail(error, RP_ERROR_NOT_FOUND, "%s: cannot read this font", path);
    }
    SDL_free(folder);
    return opened;
}

rp_glyphs *rp_glyphs_create(rp_error *error) {
    rp_glyphs *glyphs = rp_allocate(NULL, sizeof *glyphs, error);
    if (!glyphs) return NULL;
    if (TTF_Init() != 0) {
        rp_fail(error, RP_ERROR_SYSTEM, "cannot read fonts: %s", TTF_GetError());
        rp_free(glyphs);
        return NULL;
    }
    if (!open_fonts(glyphs, error)) {
        rp_glyphs_free(glyphs);
        return NULL;
    }
    glyphs->texture = rp_texture_create(RP_ATLAS_SIZE, RP_ATLAS_SIZE, NULL);
    return glyphs;
}

void rp_glyphs_free(rp_glyphs *glyphs) {
    if (!glyphs) return;
    for (int i = 0; i < FACES; i++) {
        TTF_CloseFont(glyphs->drawing[i]);
        TTF_CloseFont(glyphs->measuring[i]);
    }
    TTF_Quit();
    glDeleteTextures(1, &glyphs->texture);
    rp_free(glyphs);
}

unsigned rp_glyphs_texture(const rp_glyphs *glyphs) {
    return glyphs->texture;
}

void rp_glyphs_clear(rp_glyphs *glyphs) {
    memset(glyphs->slots, 0, sizeof glyphs->slots);
    glyphs->pen_x = glyphs->pen_y = glyphs->row_height = glyphs->used = 0;
}

// The plain font has the most letters and signs.
static int font_with(const rp_glyphs *glyphs, rp_font font, uint32_t letter) {
    if (TTF_GlyphIsProvided32(glyphs->measuring[font], letter)) return (int)font;
    return TTF_GlyphIsProvided32(glyphs->measuring[RP_FONT_PLAIN], letter) ? RP_FONT_PLAIN
                                                                           : FALLBACK;
}

float rp_glyphs_advance(rp_glyphs *glyphs, rp_font font, uint32_t letter, uint32_t next) {
    TTF_Font *face = glyphs->measuring[font_with(glyphs, font, letter)];
    int advance = 0;
    TTF_GlyphMetrics32(face, letter, NULL, NULL, NULL, NULL, &advance);
    if (next) advance += TTF_GetFontKerningSizeGlyphs32(face, letter, next);
    return (float)advance / MEASURING_SIZE;
}

// Small text is drawn at its own size. Large text shares a few, so that it can swell cheaply.
static int drawn_size(float size) {
    const int pixels = rp_floor(rp_clamp(size, 4, LARGEST_DRAWN) + 0.5f);
    return pixels <= 40 ? pixels : (pixels + 15) / 16 * 16;
}

// Copies the image in with a clear border, so that neighbours do not bleed into it.
static bool pack(rp_glyphs *glyphs, SDL_Surface *image, rp_rect *atlas) {
    const int width = SDL_min(image->w + 4, RP_ATLAS_SIZE);
    const int height = SDL_min(image->h + 4, RP_ATLAS_SIZE);
    if (glyphs->pen_x + width > RP_ATLAS_SIZE) {
        glyphs->pen_y += glyphs->row_height;
        glyphs->pen_x = glyphs->row_height = 0;
    }
    if (glyphs->pen_y + height > RP_ATLAS_SIZE) return false;
    SDL_Surface *padded =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA32);
    if (!padded) return false;
    SDL_SetSurfaceBlendMode(image, SDL_BLENDMODE_NONE);
    SDL_BlitSurface(image, NULL, padded, &(SDL_Rect){.x = 2, .y = 2});
    rp_bind_texture(RP_UNIT_PICTURE, glyphs->texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, glyphs->pen_x, glyphs->pen_y, width, height, GL_RGBA,
                    GL_UNSIGNED_BYTE, padded->pixels);
    SDL_FreeSurface(padded);
    *atlas = (rp_rect){(float)glyphs->pen_x + 1, (float)glyphs->pen_y + 1, (float)width - 2,
                       (float)height - 2};
    glyphs->pen_x += width;
    glyphs->row_height = SDL_max(glyphs->row_height, height);
    return true;
}

static bool draw_glyph(rp_glyphs *glyphs, TTF_Font *face, int size, uint32_t letter,
                       rp_glyph *glyph) {
    *glyph = (rp_glyph){0};
    TTF_SetFontSize(face, size);
    int left = 0, top = 0, capital = 0;
    TTF_GlyphMetrics32(face, letter, &left, NULL, NULL, &top, NULL);
    TTF_GlyphMetrics32(face, 'H', NULL, NULL, NULL, &capital, NULL);
    SDL_Surface *image = TTF_RenderGlyph32_Blended(face, letter, (SDL_Color){255, 255, 255, 255});
    if (!image) return true; // a letter with no width
    const bool packed = pack(glyphs, image, &glyph->atlas);
    SDL_FreeSurface(image);
    const int above_middle = SDL_max(TTF_FontAscent(face), top) - capital / 2;
    const float em = (float)size;
    glyph->place = (rp_rect){(float)(SDL_min(left, 0) - 1) / em, (float)(-above_middle - 1) / em,
                             glyph->atlas.width / em, glyph->atlas.height / em};
    return packed;
}

const rp_glyph *rp_glyphs_find(rp_glyphs *glyphs, rp_font font, float size, uint32_t letter) {
    const int pixels = drawn_size(size);
    const uint64_t key = (uint64_t)letter << 32 | (uint64_t)font << 16 | (uint64_t)pixels;
    uint64_t index = rp_hash(&key, sizeof key, 0) % SLOTS;
    while (glyphs->slots[index].key && glyphs->slots[index].key != key) index = (index + 1) % SLOTS;
    slot *found = &glyphs->slots[index];
    if (found->key) return &found->glyph;

    TTF_Font *face = glyphs->drawing[font_with(glyphs, font, letter)];
    if (glyphs->used >= SLOTS / 2 || !draw_glyph(glyphs, face, pixels, letter, &found->glyph))
        return NULL;
    found->key = key;
    glyphs->used++;
    return &found->glyph;
}
