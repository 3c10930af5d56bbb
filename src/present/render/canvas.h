// The picture that a frame is drawn into, and flat drawing on it: shapes and text.
// Positions are pixels from the top left, and later drawing covers earlier.
#pragma once

#include "platform/window.h"

// As a colour picker gives it: sRGB from 0 to 1, with alpha 1 opaque.
typedef struct rp_color {
    float r, g, b, a;
} rp_color;

typedef struct rp_rect {
    float x, y, width, height;
} rp_rect;

typedef enum rp_gradient {
    RP_GRADIENT_NONE,
    RP_GRADIENT_DOWN,
    RP_GRADIENT_ACROSS,
    RP_GRADIENT_OUTWARD, // from the centre to the corners
} rp_gradient;

// A rectangle with smooth edges. A square whose radius is half its side is a circle.
typedef struct rp_shape {
    rp_rect rect;
    rp_color color, end_color; // the second is where a gradient ends
    rp_gradient gradient;
    float radius;   // of the corners
    float outline;  // the width of a line just inside the edge; 0 fills the shape
    float blur;     // pixels over which the edge fades, for shadows and glows
    float rotation; // radians, clockwise about the centre
} rp_shape;

typedef enum rp_font { RP_FONT_PLAIN, RP_FONT_BOLD, RP_FONT_TITLE, RP_FONT_COUNT } rp_font;
typedef enum rp_align { RP_ALIGN_LEFT, RP_ALIGN_CENTER, RP_ALIGN_RIGHT } rp_align;

// One line of text.
typedef struct rp_text {
    const char *string; // UTF-8
    float x, y;         // `y` is the middle of the line, and `align` says what `x` is
    float size;         // pixels to the em
    rp_color color;
    rp_font font; // the plain and bold fonts have no serifs; the title font has
    rp_align align;
    float spacing; // pixels added between letters
    bool shadow;
} rp_text;

typedef struct rp_canvas rp_canvas;

// Reads its fonts from the folder `fonts` beside the program.
rp_canvas *rp_canvas_create(rp_error *error);
void rp_canvas_free(rp_canvas *canvas);

// Starts a picture of one colour. Fails only for a size that the driver cannot draw.
bool rp_canvas_begin(rp_canvas *canvas, int width, int height, rp_color color, rp_error *error);
// Draws straight into a window instead, which saves a copy. It cannot be read once it is shown.
void rp_canvas_begin_in(rp_canvas *canvas, const rp_window *window, rp_color color);
// The whole picture.
rp_rect rp_canvas_rect(const rp_canvas *canvas);

// Keeps later flat drawing inside a rectangle. One with no width ends that.
void rp_canvas_clip(rp_canvas *canvas, rp_rect rect);
// An OpenGL texture with premultiplied alpha, tinted.
void rp_canvas_image(rp_canvas *canvas, unsigned texture, rp_rect rect, rp_color color);
// Opaque RGBA bytes, top row first, stretched over `rect`.
void rp_canvas_pixels(rp_canvas *canvas, const uint8_t *pixels, int width, int height,
                      rp_rect rect);
void rp_canvas_shape(rp_canvas *canvas, const rp_shape *shape);
void rp_canvas_circle(rp_canvas *canvas, float x, float y, float radius, rp_color color);
// With round ends.
void rp_canvas_line(rp_canvas *canvas, float x0, float y0, float x1, float y1, float width,
                    rp_color color);
void rp_canvas_text(rp_canvas *canvas, const rp_text *text);
float rp_canvas_text_width(rp_canvas *canvas, const rp_text *text);

// Puts the picture in the window, and swaps.
void rp_canvas_show(rp_canvas *canvas, rp_window *window);
// Copies the picture as RGBA bytes, top row first.
void rp_canvas_read(rp_canvas *canvas, uint8_t *pixels);
// Writes a PNG to a path of the system's, not of the search path.
bool rp_canvas_save(rp_canvas *canvas, const char *path, rp_error *error);

// For drawing into it with OpenGL: finishes the flat drawing so far, and makes `rect` the viewport.
void rp_canvas_target(rp_canvas *canvas, rp_rect rect);
