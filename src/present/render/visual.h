// A model as the renderer keeps it: its images, materials, meshes and skins.
#pragma once

#include "lods.h"
#include "occluders.h"
#include "renderer.h"
#include "sieve.h"
#include "textures.h"

// What a variant of the mesh shaders does. The maps are in the order of their texture units.
enum {
    RP_HAS_COLOR_MAP = 1 << RP_UNIT_COLOR,
    RP_HAS_NORMAL_MAP = 1 << RP_UNIT_NORMAL,
    RP_HAS_GLOSS_MAP = 1 << RP_UNIT_GLOSS,
    RP_HAS_EMISSIVE_MAP = 1 << RP_UNIT_EMISSIVE,
    RP_HAS_TANGENTS = 1 << 4,
    RP_HAS_SKIN = 1 << 5,
    RP_HAS_EIGHT_WEIGHTS = 1 << 6,
    RP_HAS_CUTOUT = 1 << 7,
    RP_HAS_DISSOLVE = 1 << 8,
    RP_HAS_STYLE = 1 << 9,
    RP_HAS_GLOSS = 1 << 10,
    RP_HAS_DEPTH_ONLY = 1 << 11,
    RP_HAS_NO_FOG = 1 << 12,
    RP_HAS_MORPHS = 1 << 13,
    RP_HAS_OWN_SHADER = 1 << 14,
    RP_HAS_NO_LAMPS = 1 << 15,
    RP_FEATURES = 16,
};

enum {
    RP_MAPS = 4,
    RP_INSTANCE_ATTRIBUTE = 9, // the first of four
};

// The mesh shaders' `material`.
typedef struct rp_material_values {
    float color[4];
    rp_vec3 emissive;
    float alpha_cutoff, metallic, exponent, normal_scale, least_alpha;
    rp_vec3 specular;
    float spare;
    rp_vec3 ambient;
    float maps_roughness;
    rp_vec3 diffuse;
    float unused;
    float uv_rows[RP_MAPS][2][4];
} rp_material_values;

typedef struct rp_gpu_material {
    GLuint textures[RP_MAPS], samplers[RP_MAPS];
    rp_material_values values;
    unsigned features;
    const rp_image *shader; // with RP_HAS_OWN_SHADER
    uint64_t shader_hash;
    bool blended, double_sided, dyed;
} rp_gpu_material;

typedef struct rp_gpu_mesh {
    GLuint vertex_array, buffers[2];
    GLuint morph_buffer, morph_texture; // for each vertex and morph, a position and a normal
    float morph_reach;                  // the farthest that any one morph moves a vertex
    rp_lods lods;
    int depth_offset; // triangles from each level to its copy for shadows
    rp_occluder occluders[RP_MESH_OCCLUDERS];
    int occluder_count;
    rp_sieve *sieves[RP_MAX_LODS];     // of each level, or NULL
    rp_facade *facades[RP_MAX_LODS];   // of each level, or NULL
    uint32_t *indices, *depth_indices; // until they are uploaded; either may be NULL
    rp_bounds bounds;
    unsigned features;
    const rp_gpu_material *material;
} rp_gpu_mesh;

// Where a skin is in the frame.
typedef struct rp_posed_skin {
    rp_bounds *bone_bounds; // round the vertices that each bone moves, before it does
    int first_bone;         // in the frame's list, for the draw being listed
    rp_bounds bounds;       // likewise, in model space
} rp_posed_skin;

struct rp_visual {
    const rp_model *model;
    const rp_visual *before; // while it is prepared: the last that was
    rp_matrix *rest;
    rp_gpu_image *images;
    rp_gpu_material *materials;
    rp_gpu_mesh *meshes;
    rp_posed_skin *skins;
    int image_count, material_count, mesh_count, skin_count; // for freeing it after its model
    int uploaded; // of its images, and then its materials and its meshes
    rp_visual *next;
};

rp_gpu_material rp_make_material(const rp_material *material, const rp_gpu_image *images,
                                 bool plain);
void rp_set_phong(rp_material_values *values, const rp_phong *phong);

// The part of the work that any thread may do.
void rp_gpu_mesh_prepare(const rp_mesh *mesh, const rp_material *material, rp_gpu_mesh *made);
void rp_gpu_mesh_upload(const rp_mesh *mesh, const rp_gpu_material *material, bool sifts,
                        rp_gpu_mesh *made);
void rp_upload_morphs(const rp_mesh *mesh, rp_gpu_mesh *made);
// The first frees what is on the graphics card, and the second the rest.
void rp_gpu_mesh_withdraw(const rp_gpu_mesh *mesh);
void rp_gpu_mesh_free(rp_gpu_mesh *mesh);
