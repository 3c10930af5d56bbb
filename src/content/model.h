// A model file as CPU data: a baked rig and clips, and the meshes that hang from its joints.
#pragma once

#include "arena.h"
#include "geometry.h"

#include <riposte/anim.h>
#include <riposte/draw.h>

enum { RP_MAX_WEIGHTS = 8, RP_NONE = -1 };

typedef struct rp_vertex {
    rp_vec3 position, normal;
    float tangent[4]; // w is the bitangent's sign, or 0 where the file has no tangents
    float uv[2][2];
    float color[4];                 // linear
    uint16_t bones[RP_MAX_WEIGHTS]; // into the part's skin
    float weights[RP_MAX_WEIGHTS];  // heaviest first; they sum to 1, or are all 0 with no skin
} rp_vertex;

// Keeps the heaviest, in order. They start at zero.
void rp_vertex_add_weight(rp_vertex *vertex, int bone, float weight);

// Still encoded: the renderer decodes it.
typedef struct rp_image {
    char *name; // its path, where it is a file of its own
    void *bytes;
    size_t size;
    // Or NULL. A missing file leaves the image empty and says so here, since a game can run
    // without.
    char *fault;
} rp_image;

typedef struct rp_texture {
    int image; // or RP_NONE
    int uv_set;
    float uv_transform[2][3];
    int wrap_s, wrap_t, min_filter, mag_filter; // OpenGL's numbers, as in glTF; never 0
} rp_texture;

typedef enum rp_alpha_mode { RP_ALPHA_OPAQUE, RP_ALPHA_MASK, RP_ALPHA_BLEND } rp_alpha_mode;

typedef struct rp_material {
    float color[4]; // linear
    rp_vec3 emissive;
    rp_phong phong;
    float metallic; // the share of its colour that tints the highlight, and is not scattered
    float normal_scale, alpha_cutoff;
    rp_alpha_mode alpha_mode;
    bool double_sided;
    bool dyed; // it is named "dye": a team's colour replaces `color`
    rp_texture color_map, normal_map, emissive_map;
    // Specular colour, with gloss in alpha; or, as most glTF files have it, roughness in green and
    // metalness in blue.
    rp_texture gloss_map;
    bool maps_roughness;
    rp_image shader; // its own GLSL; the name is NULL if it has none
} rp_material;

// What a morph target adds to each vertex at a weight of 1. Either may be NULL, for nothing.
typedef struct rp_morph {
    rp_vec3 *positions, *normals;
} rp_morph;

// Triangles of one material, counter-clockwise from outside until a matrix mirrors them.
typedef struct rp_mesh {
    rp_vertex *vertices;
    int vertex_count;
    uint32_t *indices;
    int triangle_count;
    int material;
    rp_bounds bounds;
    rp_morph *morphs;
    int morph_count;
} rp_mesh;

// A vertex of bone i goes to model space by pose(joints[i]) * inverse_binds[i].
typedef struct rp_skin {
    int *joints;
    rp_matrix *inverse_binds;
    int bone_count;
} rp_skin;

// One use of a mesh. With no skin, it goes to model space by pose(joint) * offset.
typedef struct rp_part {
    char *name; // of its node
    int mesh;
    int skin; // or RP_NONE
    int joint;
    rp_matrix offset;
    bool collision;       // its node's name ends in "-collision": it is solid, and never drawn
    bool occluder;        // or in "-occluder": it hides what is behind, and is never drawn
    float *morph_weights; // at rest: one for each morph of its mesh
} rp_part;

static inline bool rp_part_is_drawn(const rp_part *part) {
    return !part->collision && !part->occluder;
}

// How a clip weighs the morphs of the parts that one node makes.
typedef struct rp_morph_track {
    int clip;
    int first_part, part_count;
    float *weights; // weights[key * morph_count + morph], with keys as in rp_clip_def
} rp_morph_track;

typedef struct rp_model {
    // Every model has one. Its space is the file's scene space, and at rest a metre is a metre in
    // every joint, whatever scale the file gives its nodes.
    rp_rig *rig;
    rp_clip **clips;
    rp_mesh *meshes;
    rp_material *materials;
    rp_image *images;
    rp_skin *skins;
    rp_part *parts;
    int clip_count, mesh_count, material_count, image_count, skin_count, part_count;
    rp_bounds bounds; // at rest
    rp_morph_track *morph_tracks;
    int morph_track_count;
    bool *in_skin;  // for each joint: whether a skin names it, as against a parent or a socket
    rp_arena arena; // holds all but the rig and the clips
} rp_model;

// Reads a .gltf or .glb from the search path.
rp_model *rp_model_load(const char *path, rp_error *error);
// The same for a file that is already in memory. Files that it names are looked for beside `path`.
rp_model *rp_model_parse(const char *path, const void *bytes, size_t size, rp_error *error);
// Accepts NULL.
void rp_model_free(rp_model *model);
// NULL if it has none of that name.
const rp_clip *rp_model_find_clip(const rp_model *model, const char *name);

// From each joint's space to the model's, at rest. Free it with rp_free.
rp_matrix *rp_model_rest_pose(const rp_model *model, rp_error *error);
// Writes where a clip puts each joint in the file's scene space, which takes in its root motion.
// `pose` is scratch.
void rp_model_play(const rp_model *model, const rp_clip *clip, float ticks, rp_pose *pose,
                   rp_matrix *joints);
// The weight of one of a part's morphs, under clips of the model that are blended as for a pose.
float rp_model_morph_weight(const rp_model *model, int part, int morph, const rp_layer *layers,
                            int layer_count);
// Where a vertex of a part is in model space, given a matrix for each joint.
rp_vec3 rp_model_place_vertex(const rp_model *model, const rp_part *part, const rp_vertex *vertex,
                              const rp_matrix *pose);
// The longest side of its bounds, in metres.
float rp_model_size(const rp_model *model);
#define RP_CLIP_TOLERANCE 0.0005f // of that size: how far a compressed joint may stray

// Fits a box, in the joint's space, round the skin that each joint moves most. Small bones such
// as fingers share their parent's box. Rigid parts count only in a model with no skin. Both arrays
// have room for every joint; returns how many were written, or -1 if memory runs out.
int rp_model_fit_boxes(const rp_model *model, int *joints, rp_box *boxes);
