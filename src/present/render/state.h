// The renderer's insides, shared by its passes.
#pragma once

#include "extents.h"
#include "seeing.h"
#include "visual.h"

enum {
    RP_FRAME_LIGHTS = 64, // the nearest in sight
    RP_DRAW_LIGHTS = 48,  // of those, the most that reach one draw
    RP_MAX_CASCADES = 3,
    RP_MAX_SHADOW_LAMPS = 4,
    RP_CUBE_FACES = 6,
    RP_GLOW_LEVELS = 4,
};

typedef struct rp_shader_vec4 {
    rp_vec3 v;
    float w;
} rp_shader_vec4;

// What the presets change.
typedef struct rp_preset {
    int most_pixels;      // the scene is drawn smaller past this, and stretched; 0 is no limit
    float shadow_density; // texels to the metre in the nearest cascade
    int cascades;
    float reaches[RP_MAX_CASCADES]; // of each, in the shot's shadow reaches
    int shadow_taps;
    int shadow_lamps, lamp_texels; // how many cast shadows, and the side of each face
    int mirror_shrink;             // water's reflection is so many times smaller than the scene
    int shaft_steps;               // samples of the sunlit air along each line of sight
    int water_cells;               // each way, in the grid that waves lift
    // For a CPU: one sample, nearest mipmaps, no normal maps or glow, and water that mirrors only
    // the sky.
    bool plain;
} rp_preset;

// The mesh shaders' `style`.
typedef struct rp_style {
    rp_vec3 dye;
    float darken;
    rp_vec3 flash;
    float rim;
    float fade, unused[3];
} rp_style;

typedef struct rp_instance {
    rp_matrix matrix;
    float first_bone;
    // The morphs that are on it: rows of the frame's bones, each of which is an index and a weight.
    float first_morph, morphs_used, morphs_in_mesh;
} rp_instance;

// One part of one model, in this frame.
typedef struct rp_item {
    const rp_gpu_mesh *mesh;
    rp_instance instance;
    rp_style style;
    rp_phong phong; // unless its exponent is 0
    rp_bounds bounds;
    int bone_count;
    float skin_scale; // from its mesh to its model
    unsigned features;
    bool mirrored, still, casts_shadow;
} rp_item;

// Whether it fills every pixel of its triangles. A material's own GLSL may discard some.
static inline bool rp_is_opaque(const rp_item *item) {
    return !item->mesh->material->blended &&
           !(item->features & (RP_HAS_CUTOUT | RP_HAS_DISSOLVE | RP_HAS_OWN_SHADER));
}

// An item in one pass.
typedef struct rp_entry {
    const rp_item *item;
    uint64_t order, lights; // a bit for each of the frame's lights
    unsigned features;
    int lod;
    bool is_sifted;
    rp_lod sifted; // what is left of it, in the renderer's list
} rp_entry;

typedef struct rp_lamp {
    rp_light light;
    rp_vec3 position;
    float rank;   // the lowest come first
    float shadow; // how dark its shadows are: 0 if it casts none
    int row;      // of its tiles, if it does
} rp_lamp;

typedef struct rp_mesh_program {
    GLuint program;
    GLint material, style, lights, light_count;
    uint64_t key; // of its features and own shader
} rp_mesh_program;

typedef enum rp_effect_shape {
    RP_EFFECT_RIBBON = RP_SPRITE_RING + 1,
    RP_EFFECT_IMAGE,
    RP_EFFECT_LINE,
    RP_EFFECT_SHAPES,
} rp_effect_shape;

typedef struct rp_effect_vertex {
    rp_vec3 position;
    float u, v, seed, covers; // u and v run from -1 to 1, or from 0 to 1 across an image
    rp_vec3 color;
    float alpha;
} rp_effect_vertex;

typedef struct rp_effect_quad {
    rp_effect_vertex corners[4]; // in the order of a strip
    int shape;
    GLuint texture;
    bool crisp;
    int order; // in which it was listed
    float distance;
} rp_effect_quad;

typedef struct rp_listed_sprite {
    rp_sprite sprite;
    rp_gpu_image image;
} rp_listed_sprite;

typedef struct rp_listed_decal {
    rp_decal decal;
    GLuint texture;
} rp_listed_decal;

// The water shader's `values`, and what it covers.
typedef struct rp_sheet_of_water {
    rp_shader_vec4 center, across, along,
        color;       // with its roundness, waves, wavelength and clarity
    float island[2]; // its share of each size
    rp_bounds bounds;
} rp_sheet_of_water;

typedef struct rp_flare {
    rp_vec3 position, color;
} rp_flare;

// One view's part of a shadow map.
typedef struct rp_shadow_tile {
    uint64_t still_hash; // of the scenery drawn there; 0 if it has never been drawn
    rp_bounds marred;    // in clip space: where the whole map may differ from that
} rp_shadow_tile;

// Shadow maps side by side. `still` holds the scenery alone.
typedef struct rp_shadow_atlas {
    rp_target still, whole;
    rp_shadow_tile tiles[RP_MAX_SHADOW_LAMPS * RP_CUBE_FACES];
    int columns, tile_width, tile_height;
} rp_shadow_atlas;

typedef struct rp_line {
    rp_vec3 from, to, color;
} rp_line;

typedef enum rp_post_pass {
    RP_POST_BRIGHT,
    RP_POST_BLUR,
    RP_POST_FINISH,
    RP_POST_STRETCH,
    RP_POST_PASSES,
} rp_post_pass;

// The block `shot` of the shaders.
typedef struct rp_shot_block {
    float clip[4][4], world[4][4], cascades[RP_MAX_CASCADES][4][4];
    rp_shader_vec4 eye, forward, right, up, to_sun, sun, zenith, horizon, ground;
    float shadow_texels[4]; // metres, in each cascade
} rp_shot_block;

// A model that the renderer has read for itself. Both are NULL if it could not.
typedef struct rp_read_model {
    uint64_t hash; // of its path
    rp_model *model;
    rp_visual *visual;
} rp_read_model;

struct rp_renderer {
    rp_preset preset;
    bool sifts;
    rp_visual *visuals;
    RP_GROWING(rp_gpu_image) pictures; // of sprites and decals, with the hashes of their paths
    RP_GROWING(rp_read_model) statues;
    rp_error warning;

    // Listed for this frame.
    rp_kept kept;
    RP_GROWING(rp_item) items;
    RP_GROWING(rp_matrix) bones;
    RP_GROWING(rp_lamp) lamps;
    RP_GROWING(rp_listed_sprite) sprites;
    RP_GROWING(rp_listed_decal) decals;
    RP_GROWING(rp_sheet_of_water) waters;
    RP_GROWING(rp_flare) flares;
    RP_GROWING(rp_line) lines;
    RP_GROWING(rp_effect_quad) ribbons;

    // Of the shot being rendered.
    rp_projection projection;
    rp_seeing sight;
    rp_shot_block block;
    rp_render_stats stats;
    bool rehearsing;
    RP_GROWING(rp_effect_quad) quads;
    RP_GROWING(rp_entry) entries;
    RP_GROWING(rp_instance) instances;
    RP_GROWING(uint32_t) sifted;
    RP_GROWING(rp_to_screen) screen_bones;
    RP_GROWING(rp_four) screen_points;
    RP_GROWING(float) screen_depths;
    RP_GROWING(rp_effect_vertex) effect_vertices;

    rp_target scene, resolved, finished, glow[RP_GLOW_LEVELS], mirror, shafts[2], unseen;
    rp_shadow_atlas sun_shadows, lamp_shadows;
    rp_vec3 cascade_centers[RP_MAX_CASCADES];
    rp_vec3 shadow_lamps[RP_MAX_SHADOW_LAMPS]; // where the lamp of each row of tiles last was
    GLuint shot_buffer, bone_buffer, instance_buffer, effect_buffer, sifted_buffer;
    GLuint bone_texture, noise_texture, effect_array, empty_array;
    GLuint sky_programs[2]; // outdoors, and in the studio
    GLuint effect_programs[RP_EFFECT_SHAPES], post_programs[RP_POST_PASSES];
    GLuint decal_programs[RP_DECAL_SHAPES + 1]; // the last is for an image
    GLuint water_program, flare_program, shafts_program;
    RP_GROWING(rp_mesh_program) mesh_programs;
};

// Reports a fault that drawing goes on despite.
void rp_renderer_warn(rp_renderer *renderer, const rp_error *fault);
// With the preset's defines before `defines`, and common.glsl before the sources. 0 on failure.
GLuint rp_renderer_program(const rp_renderer *renderer, const char *defines, rp_sources sources,
                           rp_error *error);
// Draws from this view from now on.
void rp_use_view(rp_renderer *renderer, const rp_projection *view);
// Whether the present view may show any of it. A rehearsal shows everything.
bool rp_in_view(const rp_renderer *renderer, rp_bounds bounds);
// Copies the scene so far to where shaders read it as `picture` and `depth_map`.
void rp_copy_scene(rp_renderer *renderer, GLbitfield buffers);
// Uses the program, and sets its array of vectors `values`.
void rp_use_program(GLuint program, const rp_shader_vec4 *values, int count);
// Runs a program on every pixel of the viewport.
void rp_fill_viewport(rp_renderer *renderer, GLuint program);

// For a visual that is not yet listed. It decodes those images that none before it has.
void rp_images_decode(rp_visual *visual);
// Fills in one of a listed visual's images. `name` is the model's, for a warning.
void rp_image_acquire(rp_renderer *renderer, rp_visual *visual, int index, const char *name);
// For a visual that is no longer listed.
void rp_image_release(const rp_renderer *renderer, const rp_gpu_image *image);

// A sprite's or decal's, read when first asked for. One that cannot be used has no texture.
rp_gpu_image rp_picture_find(rp_renderer *renderer, const char *path);
void rp_forget_pictures(rp_renderer *renderer);

// Frees the models of statues.
void rp_forget_statues(rp_renderer *renderer);

// Tiling noise, with four unrelated channels.
GLuint rp_noise_texture(void);

// Keeps the nearest lamps in sight, and flickers them. Those that cast shadows come first.
void rp_choose_lamps(rp_renderer *renderer, const rp_shot *shot);
uint64_t rp_lamps_reaching(const rp_renderer *renderer, rp_bounds bounds);

// The program for those features, compiled if need be, or NULL.
const rp_mesh_program *rp_variant(rp_renderer *renderer, unsigned features,
                                  const rp_gpu_material *material);
// Takes on a material's own GLSL, or warns and leaves it be.
void rp_adopt_shader(rp_renderer *renderer, rp_gpu_material *material, const rp_image *shader);
// Lists the morphs that the draw puts on one part, and widens the item's bounds to suit.
void rp_weigh_morphs(rp_renderer *renderer, const rp_model_draw *draw, int part, rp_item *item);

// The coarsest level that will do in the present view.
int rp_choose_lod(const rp_renderer *renderer, const rp_item *item);
bool rp_draws_backs(const rp_renderer *renderer, const rp_entry *entry);
// For the present view and viewport.
void rp_sift_entries(rp_renderer *renderer, rp_entry *entries, int count);
// Sorts the entries, draws them in as few calls as it can, and forgets them.
void rp_draw_entries(rp_renderer *renderer);

enum { RP_STILL = 1, RP_MOVING = 2, RP_BLENDED = 4 }; // the first two are opaque

void rp_render_shadows(rp_renderer *renderer, const rp_shot *shot);
// Of the items that rp_find_seen last found.
void rp_render_surfaces(rp_renderer *renderer, unsigned kinds);
// Keeps the decals that are in sight, and says whether there are any.
bool rp_choose_decals(rp_renderer *renderer);
void rp_render_decals(rp_renderer *renderer);
// Likewise, with the nearest last.
bool rp_choose_waters(rp_renderer *renderer);
void rp_render_water(rp_renderer *renderer, bool mirrored);
void rp_render_effects(rp_renderer *renderer);
void rp_render_flares(const rp_renderer *renderer, const rp_atmosphere *air);
// With no canvas, the picture goes nowhere.
void rp_render_post(rp_renderer *renderer, rp_canvas *canvas, rp_rect rect, const rp_shot *shot);
