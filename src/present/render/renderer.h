// Draws lit models and effects into a canvas. It knows nothing of worlds: each frame, list what
// there is with rp_draw_*, in any order, then call rp_render. Colours here are linear.
#pragma once

#include "lens.h"
#include "model.h"
#include "scene.h"

typedef enum rp_quality {
    RP_QUALITY_FULL,
    RP_QUALITY_MEDIUM, // for a laptop: fewer and coarser shadows, and a coarser reflection
    RP_QUALITY_FAST,   // for a software driver: fewer pixels and samples, and plainer shading
    RP_QUALITIES,
} rp_quality;

// The fast one for a window that a CPU draws; otherwise, and for screenshots, the full one.
rp_quality rp_quality_for(const rp_window *window);

rp_renderer *rp_renderer_create(rp_quality quality, rp_error *error);
// Frees its visuals too.
void rp_renderer_free(rp_renderer *renderer);

// A model's meshes and textures, on the graphics card.
typedef struct rp_visual rp_visual;

// The model must outlive its drawing. A texture that cannot be decoded is left out and reported on
// standard error under `name`. Fails only for lack of memory.
rp_visual *rp_visual_create(rp_renderer *renderer, const rp_model *model, const char *name,
                            rp_error *error);
// The same in two parts, so that no frame waits long. The first is most of the work, and any thread
// may do it. Those that are prepared in a row share images: give each the `previous` one, which may
// be NULL, and upload them in that order. Free none until the last is prepared.
rp_visual *rp_visual_prepare(const rp_model *model, const rp_visual *previous, rp_error *error);
// Uploads one more image or mesh. True once it can be drawn.
bool rp_visual_upload(rp_renderer *renderer, rp_visual *visual, const char *name);
// Not between listing and rendering. One that was only prepared needs no renderer.
void rp_visual_free(rp_renderer *renderer, rp_visual *visual);
// Drops the warning, and the files of sprites, decals and statues, which are read again when next
// drawn.
void rp_renderer_refresh(rp_renderer *renderer);

// Draws an image of the search path on the canvas at once, as large as fits inside `rect`.
void rp_paint_image(rp_renderer *renderer, rp_canvas *canvas, const char *path, rp_rect rect,
                    rp_color color);

typedef struct rp_model_draw {
    const rp_visual *visual;
    rp_matrix matrix;
    const rp_matrix *joints; // as rp_pose_read gives them; NULL is the rest pose
    const rp_layer *layers;  // that made the pose; they weigh its morph targets
    int layer_count;
    const bool *hidden; // one for each of the model's parts; NULL hides none
    rp_vec3 dye;        // replaces the colour of materials named "dye"; 0 leaves it
    rp_phong phong;     // in place of that of each material, unless its exponent is 0
    rp_vec3 flash;      // light added all over, for a hit
    float darken;       // 1 is a black silhouette
    float fade;         // 1 has dissolved away
    float rim;          // 1 outlines it with the sky's light, so that a fighter stands out
    // Scenery: it seldom moves, so its shadows are kept from frame to frame. It takes decals.
    bool still;
    bool no_shadow;
} rp_model_draw;

// Like every rp_draw_*, it copies what it needs.
void rp_draw_model(rp_renderer *renderer, const rp_model_draw *draw);
// The renderer makes it flicker, by the shot's time.
void rp_draw_light(rp_renderer *renderer, rp_vec3 position, rp_light light);

// `matrix` places its middle, and turns and scales it; it stays level.
void rp_draw_water(rp_renderer *renderer, const rp_matrix *matrix, const rp_water *water);
// A lens flare, as strong as the point is unhidden.
void rp_draw_flare(rp_renderer *renderer, rp_vec3 position, rp_vec3 color);

typedef struct rp_decal {
    rp_decal_def def;
    rp_vec3 position, normal;
    rp_vec3 along; // the way that its top, or a scratch, runs
    float seed;
    float fade; // 1 is gone
} rp_decal;

void rp_draw_decal(rp_renderer *renderer, const rp_decal *decal);

typedef struct rp_culling {
    bool off;         // draws every model, in sight or not
    int triangles;    // the budget for occluders, where a box is 12; 0 selects 2000
    int least_pixels; // of the occlusion buffer, that a part must show in; 0 selects 1
    float lod_error;  // pixels by which a coarser mesh may stray; 0 selects 0.5, and -1 none
} rp_culling;

typedef struct rp_shot {
    rp_lens lens;
    rp_atmosphere atmosphere;
    rp_rect rect;       // the part of the canvas to fill; 0 is all of it
    float seconds;      // moves flames, flicker and clouds
    float shadow_reach; // metres round the lens's target with sun shadows at any quality; 0 is 24
    float desaturate;   // 1 is grey
    float blur;         // 0 to 1: a smear from the middle outward
    rp_color edge;      // tints the picture's edges, by its alpha
    bool studio; // a plain backdrop of the horizon's colour, with no effects on the whole picture
    rp_culling culling;
} rp_shot;

typedef struct rp_render_stats {
    int draw_calls, triangles; // shadows included
    int culled_parts;          // out of view, or hidden
    int occluders;
} rp_render_stats;

// Draws all that was listed since the last call, and forgets it.
rp_render_stats rp_render(rp_renderer *renderer, rp_canvas *canvas, const rp_shot *shot);

// Draws all that was listed, in sight or not, into a few unseen pixels, and forgets it. A driver
// compiles a shader when it is first drawn with; this makes it do so now, and not in a fight.
void rp_render_rehearsal(rp_renderer *renderer, const rp_atmosphere *atmosphere);

// A low, warm sun under a cool sky.
extern const rp_atmosphere rp_dusk;
