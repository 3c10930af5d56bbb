// A small headless picture to draw into and look at, and a square card to draw.
#pragma once

#include "render/renderer.h"
#include "test.h"

enum { STUDIO_SIZE = 64 };

// A metre either way from the origin, facing +Z. It is matt and grey.
typedef struct card {
    rp_model model;
    rp_vertex vertices[4];
    uint32_t indices[6];
    rp_mesh mesh;
    rp_material material;
    rp_part part;
    rp_skin skin;
    rp_image image;
    uint8_t png[512];
    rp_visual *visual;
} card;

// The lens is 4 m across with no perspective, and looks down -Z: a metre is 16 pixels. The sun
// shines from behind it, and the backdrop is black.
typedef struct studio {
    rp_window *window;
    rp_canvas *canvas;
    rp_renderer *renderer;
    rp_shot shot;
    rp_render_stats stats;
    card cards[3];
    uint8_t pixels[STUDIO_SIZE][STUDIO_SIZE][4];
} studio;

// Repeats what follows at the highest quality and the lowest.
#define STUDIO_EXTREMES(name)                                                                      \
    for (rp_quality name = RP_QUALITY_FULL; (name) < RP_QUALITIES; (name) += RP_QUALITY_FAST)

// The program's one studio, as good as new. Its canvas is black.
studio *studio_begin(rp_quality quality);
// Uploads a card as it now is, the first time that it is drawn.
void studio_draw(studio *s, card *c, rp_model_draw draw);
// Renders, and reads the pixels.
void studio_shoot(studio *s);
void studio_read(studio *s);

// The colour, from 0 to 255, where the lens shows (x, y).
rp_vec3 studio_color(const studio *s, float x, float y);
float studio_grey(const studio *s, float x, float y);

rp_matrix placed(float x, float y, float z, float scale);
// Gives the card an image of two pixels, left and right, and returns a map that uses it.
rp_texture card_image(card *c, const uint8_t left[4], const uint8_t right[4]);
// Writes a PNG of RGBA pixels, top row first, where the search path finds it by that name.
void studio_write_image(const char *name, const uint8_t *pixels, int width, int height);
// The mean of every pixel's every channel.
float studio_mean(const studio *s);
// A card that lies level at that height.
void studio_draw_floor(studio *s, card *c, float height, float scale);
