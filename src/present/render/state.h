// The renderer's insides, shared by its passes.
#pragma once

#include "gpu.h"
#include "renderer.h"

// What a variant of the mesh shaders does. The maps are in the order of their texture units.
enum {
    RP_HAS_COLOR_MAP = 1 << RP_UNIT_COLOR,
    RP_HAS_NORMAL_MAP = 1 << RP_UNIT_NORMAL,
    RP_HAS_ROUGHNESS_MAP = 1 << RP_UNIT_ROUGHNESS,
    RP_HAS_EMISSIVE_MAP = 1 << RP_UNIT_EMISSIVE,
    RP_HAS_TANGENTS = 1 << 4,
    RP_HAS_SKIN = 1 << 5,
    RP_HAS_EIGHT_WEIGHTS = 1 << 6,
    RP_HAS_CUTOUT = 1 << 7,
    RP_HAS_DISSOLVE = 1 << 8,
    RP_HAS_STYLE = 1 << 9,
    RP_HAS_GLOSS = 1 << 10,
    RP_HAS_DEPTH_ONLY = 1 << 11,
    RP_HAS_VERTEX_LIGHT = 1 << 12,
    RP_VARIANTS = 1 << 13,
};

enum {
    RP_MAPS = 4,
    RP_FRAME_LIGHTS = 64, // the nearest in sight
    RP_DRAW_LIGHTS = 16,  // of those, the most that reach one draw
    RP_GLOW_LEVELS = 4,
    RP_INSTANCE_ATTRIBUTE = 9, // the first of four
};

// What the presets change.
typedef struct rp_preset {
    int most_pixels;      // the scene is drawn smaller past this, and stretched; 0 is no limit
    float shadow_density; // texels to the metre
    bool plain;           // for a CPU: one sample, one shadow tap, no glow, nearest mipmaps
} rp_preset;

typedef struct rp_gpu_material {
    GLuint textures[RP_MAPS], samplers[RP_MAPS];
    float values[4 + 2 * RP_MAPS][4]; // the mesh shaders' `material`
    unsigned features;
    bool blended, double_sided, dyed;
} rp_gpu_material;

typedef struct rp_gpu_mesh {
    GLuint vertex_array, buffers[2];
    int triangle_count;
    float coarseness; // the length of a typical triangle
    unsigned features;
    const rp_gpu_material *material;
} rp_gpu_mesh;

// Where a skin is in the frame.
typedef struct rp_posed_skin {
    rp_bounds *bone_bounds; // round the vertices that each bone moves, before it does
    int first_bone;         // in the frame's list, for the draw being listed
    rp_bounds bounds;       // likewise, in model space
} rp_posed_skin;

typedef struct rp_gpu_image {
    uint64_t hash;  // of its file
    GLuint texture; // 0 if it could not be decoded
    rp_vec3 mean;   // from 0 to 1
} rp_gpu_image;

struct rp_visual {
    const rp_model *model;
    rp_matrix *rest;
    rp_gpu_image *images;
    rp_gpu_material *materials;
    rp_gpu_mesh *meshes;
    rp_posed_skin *skins;
    int image_count, material_count, mesh_count, skin_count; // for freeing it after its model
    rp_visual *next;
};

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
} rp_instance;

// One part of one model, in this frame.
typedef struct rp_item {
    const rp_gpu_mesh *mesh;
    rp_instance instance;
    rp_style style;
    rp_bounds bounds;
    unsigned features;
    bool mirrored, still, casts_shadow;
} rp_item;

// An item in one pass.
typedef struct rp_entry {
    const rp_item *item;
    uint64_t order, lights; // a bit for each of the frame's lights
    unsigned features;
} rp_entry;

typedef struct rp_lamp {
    rp_vec3 position;
    float range;
    rp_vec3 color;
    float flicker;
    float distance; // from the eye
} rp_lamp;

typedef struct rp_mesh_program {
    GLuint program;
    GLint material, style, lights, light_count;
    bool tried;
} rp_mesh_program;

typedef enum rp_effect_shape {
    RP_EFFECT_RIBBON = RP_SPRITE_RING + 1,
    RP_EFFECT_LINE,
    RP_EFFECT_SHAPES,
} rp_effect_shape;

typedef struct rp_effect_vertex {
    rp_vec3 position;
    float u, v, seed, covers; // u and v run from -1 to 1
    rp_vec3 color;
    float alpha;
} rp_effect_vertex;

typedef struct rp_effect_quad {
    rp_effect_vertex corners[4]; // in the order of a strip
    int shape;
    float distance;
} rp_effect_quad;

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
    float clip[4][4], shadow[4][4];
    struct {
        rp_vec3 v;
        float w;
    } eye, forward, right, up, to_sun, sun, zenith, horizon, ground;
} rp_shot_block;

struct rp_renderer {
    rp_preset preset;
    rp_visual *visuals;
    rp_error warning;

    // Listed for this frame.
    RP_GROWING(rp_item) items;
    RP_GROWING(rp_matrix) bones;
    RP_GROWING(rp_lamp) lamps;
    RP_GROWING(rp_sprite) sprites;
    RP_GROWING(rp_line) lines;
    RP_GROWING(rp_effect_quad) quads;

    // Of the shot being rendered.
    rp_projection projection;
    rp_shot_block block;
    rp_render_stats stats;
    RP_GROWING(rp_entry) entries;
    RP_GROWING(rp_instance) instances;
    RP_GROWING(rp_effect_vertex) effect_vertices;

    rp_target scene, resolved, glow[RP_GLOW_LEVELS], shadow, still_shadow;
    uint64_t still_hash; // of what `still_shadow` holds
    rp_vec3 shadow_center;
    GLuint shot_buffer, bone_buffer, instance_buffer, effect_buffer;
    GLuint bone_texture, noise_texture, effect_array, empty_array;
    GLuint sky_programs[2]; // outdoors, and in the studio
    GLuint effect_programs[RP_EFFECT_SHAPES], post_programs[RP_POST_PASSES];
    rp_mesh_program mesh_programs[RP_VARIANTS];
};

// Reports a fault that drawing goes on despite.
void rp_renderer_warn(rp_renderer *renderer, const rp_error *fault);
// With the preset's defines before `defines`. 0 and a warning on failure.
GLuint rp_renderer_program(rp_renderer *renderer, const char *defines, rp_sources sources);
void rp_upload_shot(rp_renderer *renderer);
// Runs a program on every pixel of the viewport.
void rp_fill_viewport(rp_renderer *renderer, GLuint program);

// Fills in one of a listed visual's images. `name` is the model's, for a warning.
void rp_image_acquire(rp_renderer *renderer, rp_visual *visual, int index, const char *name);
// For a visual that is no longer listed.
void rp_image_release(const rp_renderer *renderer, const rp_gpu_image *image);

// Tiling noise, with four unrelated channels.
GLuint rp_noise_texture(void);

// Keeps the nearest lamps in sight, and flickers them.
void rp_choose_lamps(rp_renderer *renderer, float seconds);
uint64_t rp_lamps_reaching(const rp_renderer *renderer, rp_bounds bounds);

// Sorts the entries, draws them in as few calls as it can, and forgets them.
void rp_draw_entries(rp_renderer *renderer);
void rp_render_shadows(rp_renderer *renderer, const rp_shot *shot);
void rp_render_surfaces(rp_renderer *renderer, bool blended);
void rp_render_effects(rp_renderer *renderer);
void rp_render_post(rp_renderer *renderer, rp_canvas *canvas, rp_rect rect, const rp_shot *shot);
