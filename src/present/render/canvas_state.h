// The inside of a canvas, for its own files.
#pragma once

#include "canvas.h"
#include "glyphs.h"
#include "gpu.h"

#include <riposte/math.h>

// One instance of the canvas shader: five attributes of four floats.
typedef struct rp_canvas_quad {
    rp_rect rect;
    rp_color color, end_color;
    union {
        rp_rect atlas;
        struct {
            float radius, outline, blur, gradient;
        };
    };
    float cosine, sine, unused[2];
} rp_canvas_quad;

typedef enum rp_canvas_kind {
    RP_CANVAS_SHAPE,
    RP_CANVAS_GLYPH,
    RP_CANVAS_IMAGE,
    RP_CANVAS_KINDS
} rp_canvas_kind;

enum { RP_CANVAS_BATCH = 512 };

struct rp_canvas {
    rp_target own, screen; // the second is the window's, so it has only a size
    rp_target *target;     // whichever is being drawn in
    rp_glyphs *glyphs;
    GLuint programs[RP_CANVAS_KINDS], vertex_array, buffer;
    rp_canvas_kind kind;
    GLuint image;
    rp_rect clip; // none if it has no width
    int quad_count;
    rp_canvas_quad quads[RP_CANVAS_BATCH];
};

// Quads of one kind wait to be drawn together.
void rp_canvas_add_quad(rp_canvas *canvas, rp_canvas_kind kind, const rp_canvas_quad *added);
// Draws those that wait, and leaves the canvas's target bound.
void rp_canvas_flush(rp_canvas *canvas);
// `part` runs from 0 to 1 across the texture.
void rp_canvas_image_part(rp_canvas *canvas, GLuint texture, rp_rect part, rp_rect rect,
                          rp_color color);
