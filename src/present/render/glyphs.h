// Letters, drawn once at each size into one texture.
#pragma once

#include "canvas.h"

enum { RP_ATLAS_SIZE = 1024 };

typedef struct rp_glyph {
    rp_rect atlas; // its pixels
    rp_rect place; // in ems, from the pen on the middle of the line
} rp_glyph;

typedef struct rp_glyphs rp_glyphs;

rp_glyphs *rp_glyphs_create(rp_error *error);
void rp_glyphs_free(rp_glyphs *glyphs);
unsigned rp_glyphs_texture(const rp_glyphs *glyphs);

// Ems from the pen before `letter` to the pen before `next`, which is 0 at the end of a line.
float rp_glyphs_advance(rp_glyphs *glyphs, rp_font font, uint32_t letter, uint32_t next);
// NULL if the texture is full: draw what refers to it, then clear it.
const rp_glyph *rp_glyphs_find(rp_glyphs *glyphs, rp_font font, float size, uint32_t letter);
void rp_glyphs_clear(rp_glyphs *glyphs);
