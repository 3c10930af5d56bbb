// Sprites, ribbons and lines, seen through a lens with or without perspective. Each frame, list
// what there is with rp_draw_*, in any order; each call copies what it needs. Colours are linear.
#pragma once

#include "collide.h"

typedef struct rp_lens {
    rp_vec3 position, target; // with +Y up
    float roll;               // degrees
    float fov;                // degrees from the picture's top to its bottom; 0 selects 50
    float ortho_height;       // metres from top to bottom with no perspective, in place of `fov`
    float near_clip;          // metres; 0 selects 0.1
    float far_clip;           // metres; 0 selects 500
} rp_lens;

typedef struct rp_renderer rp_renderer;

// The latest fault that drawing went on despite, such as a missing image, or NULL.
RP_API const char *rp_renderer_warning(const rp_renderer *renderer);

// How a surface answers light, by Blinn and Phong's model. The first two multiply its colour.
typedef struct rp_phong {
    rp_vec3 ambient;  // under the light of the sky and the ground
    rp_vec3 diffuse;  // under the sun and lamps
    rp_vec3 specular; // the share of light in its highlight: 0.04 for paint, up to 1 for a mirror
    float exponent;   // a larger one gathers the same light into a smaller highlight
} rp_phong;

// A glTF file, lit and at rest.
typedef struct rp_statue {
    const char *model; // a path on the search path; it is read when first drawn
    rp_matrix matrix;
    rp_phong phong; // in place of that of each of its materials, unless the exponent is 0
} rp_statue;

// Copies it, for the next picture.
RP_API void rp_draw_statue(rp_renderer *renderer, const rp_statue *statue);

typedef enum rp_sprite_shape {
    RP_SPRITE_GLOW,  // a soft disc
    RP_SPRITE_SPARK, // a hot core with a thin halo
    RP_SPRITE_FLAME, // a tongue of fire that moves by itself, upright, from the bottom edge
    RP_SPRITE_SMOKE, // a ragged puff
    RP_SPRITE_BEAM,  // a dusty shaft of light, which dies away along `stretch`
    RP_SPRITE_RING,
} rp_sprite_shape;

// A picture that faces the lens. It is not lit.
typedef struct rp_sprite {
    rp_vec3 position; // its centre
    float radius;     // metres: half its width
    float height;     // metres; 0 is round, or keeps an image's proportions
    rp_vec3 stretch;  // from the centre toward its top; it grows into a streak if this is longer
    rp_vec3 facing;   // lays it on a surface with this normal
    bool upright;     // it turns only about `stretch`, or else Y, as a tree would
    rp_vec3 color;    // may pass 1; white leaves an image as it is
    float alpha;
    bool blended; // covers what is behind it; otherwise it adds light

    rp_sprite_shape shape;
    float seed; // varies flames and smoke

    const char *image; // a path on the search path, in place of `shape`
    // The image is a sheet of so many frames, counted along each row from the top left. 0 is 1.
    int columns, rows, frame;
    bool crisp; // its pixels stay square however large it is drawn
} rp_sprite;

// Copies it, for the next picture.
RP_API void rp_draw_sprite(rp_renderer *renderer, const rp_sprite *sprite);

// One cross-section of a ribbon, such as a blade at one moment.
typedef struct rp_ribbon_rung {
    rp_vec3 inner, outer; // it is faint at the inner edge and brightest near the outer
    rp_vec3 color;
    float alpha;
} rp_ribbon_rung;

// Joins the rungs in order. Unless `blended`, it adds light.
RP_API void rp_draw_ribbon(rp_renderer *renderer, const rp_ribbon_rung *rungs, int count,
                           bool blended);

// Lines for debugging show faintly through whatever hides them.
RP_API void rp_draw_line(rp_renderer *renderer, rp_vec3 from, rp_vec3 to, rp_vec3 color);
// Its edges, as such lines.
RP_API void rp_draw_box(rp_renderer *renderer, const rp_box *box, rp_vec3 color);
RP_API void rp_draw_bounds(rp_renderer *renderer, rp_bounds bounds, rp_vec3 color);
RP_API void rp_draw_sphere(rp_renderer *renderer, rp_vec3 center, float radius, rp_vec3 color);
RP_API void rp_draw_arrow(rp_renderer *renderer, rp_vec3 from, rp_vec3 to, rp_vec3 color);

// A window with a renderer, for a program that draws without running a game. There is one at a
// time.
typedef struct rp_easel rp_easel;

typedef struct rp_easel_def {
    const char *title;
    const char *folder; // where images are looked for, before the stock art; may be NULL
    int width, height;  // 0 selects 1280 by 720
    bool headless;      // needs no display; see the picture with rp_easel_save
    rp_vec3 to_sun;     // which lights statues, as the backdrop does; 0 is overhead
    bool beside;        // `folder` is named from where the program is
} rp_easel_def;

// Opens the window. Free it with rp_easel_free, and use it on one thread.
RP_API rp_easel *rp_easel_create(const rp_easel_def *def, rp_error *error);
// Accepts NULL.
RP_API void rp_easel_free(rp_easel *easel);
// Ask each frame: a change of quality in the settings replaces it.
RP_API rp_renderer *rp_easel_renderer(rp_easel *easel);
// Shows what was listed, and any warning, and forgets it. `seconds` moves flames. False once the
// user has closed the window.
RP_API bool rp_easel_show(rp_easel *easel, const rp_lens *lens, rp_vec3 backdrop, float seconds);
// Writes the picture last shown as a PNG.
RP_API bool rp_easel_save(rp_easel *easel, const char *path, rp_error *error);
