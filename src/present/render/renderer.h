// Draws lit models and effects into a canvas. It knows nothing of worlds: each frame, list what
// there is with rp_draw_*, in any order, then call rp_render. Colours here are linear.
#pragma once

#include "lens.h"
#include "model.h"
#include "scene.h"

typedef enum rp_quality {
    RP_QUALITY_FULL,
    RP_QUALITY_FAST, // for a software driver: fewer pixels and samples, and plainer shading
} rp_quality;

typedef struct rp_renderer rp_renderer;

rp_renderer *rp_renderer_create(rp_quality quality, rp_error *error);
// Frees its visuals too.
void rp_renderer_free(rp_renderer *renderer);

// A model's meshes and textures, on the graphics card.
typedef struct rp_visual rp_visual;

// The model must outlive its drawing. A texture that cannot be decoded is left out and reported on
// standard error under `name`. Fails only for lack of memory.
rp_visual *rp_visual_create(rp_renderer *renderer, const rp_model *model, const char *name,
                            rp_error *error);
// Not between drawing it and rendering.
void rp_visual_free(rp_renderer *renderer, rp_visual *visual);
// The latest fault that drawing went on despite, for showing on screen, or NULL.
const char *rp_renderer_warning(const rp_renderer *renderer);

typedef struct rp_model_draw {
    const rp_visual *visual;
    rp_matrix matrix;
    const rp_matrix *joints; // as rp_pose_read gives them; NULL is the rest pose
    const bool *hidden;      // one for each of the model's parts; NULL hides none
    rp_vec3 dye;             // replaces the colour of materials named "dye"; 0 leaves it
    rp_vec3 flash;           // light added all over, for a hit
    float darken;            // 1 is a black silhouette
    float fade;              // 1 has dissolved away
    float rim;               // 1 outlines it with the sky's light, so that a fighter stands out
    // Scenery: it seldom moves, so the sun's shadow of it is kept until any scenery changes.
    bool still;
    bool no_shadow;
} rp_model_draw;

// Like every rp_draw_*, it copies what it needs.
void rp_draw_model(rp_renderer *renderer, const rp_model_draw *draw);
// The renderer makes it flicker, by the view's time. Lights cast no shadows.
void rp_draw_light(rp_renderer *renderer, rp_vec3 position, rp_light light);

typedef enum rp_sprite_shape {
    RP_SPRITE_GLOW,  // a soft disc
    RP_SPRITE_SPARK, // a hot core with a thin halo
    RP_SPRITE_FLAME, // a tongue of fire that moves by itself, upright, from the bottom edge
    RP_SPRITE_SMOKE, // a ragged puff
    RP_SPRITE_RING,
} rp_sprite_shape;

// A picture that faces the lens. It is not lit.
typedef struct rp_sprite {
    rp_vec3 position; // its centre
    float radius;     // metres
    rp_vec3 stretch;  // from the centre to one end of a streak; 0 is round
    rp_vec3 facing;   // lays it on a surface with this normal, as a mark or a soft shadow
    rp_vec3 color;    // may pass 1
    float alpha;
    rp_sprite_shape shape;
    float seed;   // varies flames and smoke
    bool blended; // covers what is behind it; otherwise it adds light
} rp_sprite;

void rp_draw_sprite(rp_renderer *renderer, const rp_sprite *sprite);

// One cross-section of a ribbon, such as a blade at one moment.
typedef struct rp_ribbon_rung {
    rp_vec3 inner, outer; // it is faint at the inner edge and brightest near the outer
    rp_vec3 color;
    float alpha;
} rp_ribbon_rung;

void rp_draw_ribbon(rp_renderer *renderer, const rp_ribbon_rung *rungs, int count, bool blended);

// Lines for debugging show faintly through whatever hides them.
void rp_draw_line(rp_renderer *renderer, rp_vec3 from, rp_vec3 to, rp_vec3 color);
void rp_draw_box(rp_renderer *renderer, const rp_box *box, rp_vec3 color);

typedef struct rp_shot {
    rp_lens lens;
    rp_atmosphere atmosphere;
    rp_rect rect;       // the part of the canvas to fill; 0 is all of it
    float seconds;      // moves flames, flicker and clouds
    float shadow_reach; // metres round the lens's target in which the sun casts shadows; 0 is 24
    float desaturate;   // 1 is grey
    bool studio;        // a plain backdrop of the horizon's colour, with no glow or vignette
} rp_shot;

typedef struct rp_render_stats {
    int draw_calls, triangles; // shadows included
    int culled_parts;
} rp_render_stats;

// Draws all that was listed since the last call, and forgets it.
rp_render_stats rp_render(rp_renderer *renderer, rp_canvas *canvas, const rp_shot *shot);

// A low, warm sun under a cool sky.
extern const rp_atmosphere rp_dusk;
