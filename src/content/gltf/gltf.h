// The state of one reading of a glTF file, shared by the steps that gltf.c lists.
//
// The first fault sticks. After it every getter still returns something harmless, so a step reads
// all the keys of an object, and checks `failed` only before it follows an index or a pointer.
#pragma once

#include "side_files.h"

#include <jansson.h>

// Far above what a game's model needs. They bound what a small file can make us do.
enum {
    GLTF_MAX_MEMORY = 768 << 20, // bytes, kept and scratch together
    GLTF_MAX_VERTICES = 4000000,
    GLTF_MAX_TRIANGLES = 8000000,
    GLTF_MAX_PARTS = 1000000,
    GLTF_MAX_METRES = 10000000,           // from the origin
    GLTF_MAX_WEIGHT_SETS = 8,             // of four each
    GLTF_MAX_SKINNED_VERTICES = 16000000, // counting each use of a mesh
    GLTF_MAX_CLIPS = 20000,
    GLTF_MAX_KEYS = 16000000, // joints times ticks, over all clips
};

// The arrays at the top of a file, into which indices point.
typedef enum gltf_list {
    GLTF_ACCESSORS,
    GLTF_ANIMATIONS,
    GLTF_BUFFERS,
    GLTF_IMAGES,
    GLTF_MATERIALS,
    GLTF_MESHES,
    GLTF_NODES,
    GLTF_SAMPLERS,
    GLTF_SCENES,
    GLTF_SKINS,
    GLTF_TEXTURES,
    GLTF_VIEWS,
    GLTF_LIST_COUNT,
} gltf_list;

typedef struct gltf_bytes {
    const uint8_t *data;
    size_t size;
} gltf_bytes;

// A decoded accessor: `count` items of `width` finite numbers. On a fault, `data` is NULL.
typedef struct gltf_values {
    const float *data;
    int count, width;
} gltf_values;

// A glTF mesh: each of its primitives that has triangles is one of the model's meshes.
typedef struct gltf_mesh {
    int first, count;
    int morph_count;
    bool has_unweighted; // one of them, which is rigid even under a skin
} gltf_mesh;

typedef struct gltf_node {
    json_t *json;
    const char *name; // or ""
    int parent;       // or RP_NONE, as are the mesh and the skin
    int mesh, skin;
    rp_transform rest;
    rp_matrix local; // as the file gives it, with any shear
    bool in_scene, in_skin, animated, has_children;
    bool moves; // it or an ancestor is in a skin or animated
    bool in_rig;
    int driven_by[4]; // for each gltf_path, one more than the last animation to target it
    int joint;        // its own, or else the one that it hangs from
    rp_vec3 unit;     // the rest scale that its joint's space leaves out
    rp_vec3 own_unit; // the share of that which is not its parent's
    rp_matrix offset; // from its space to the joint's
    int first_part, part_count;
} gltf_node;

typedef enum gltf_path { GLTF_TRANSLATION, GLTF_ROTATION, GLTF_SCALE, GLTF_WEIGHTS } gltf_path;
typedef enum gltf_curve { GLTF_LINEAR, GLTF_STEP, GLTF_CUBICSPLINE } gltf_curve;

typedef struct gltf_channel {
    int node;
    gltf_path path;
    gltf_curve curve;
    const float *ticks; // of each key, rising
    const float *values;
    int key_count, width;
} gltf_channel;

typedef struct gltf_animation {
    gltf_channel *channels;
    int channel_count;
    float ticks;
} gltf_animation;

typedef struct gltf {
    const char *path;
    json_t *root;
    json_t *lists[GLTF_LIST_COUNT];
    gltf_bytes binary;  // the second chunk of a .glb
    bool may_lift;      // since nobody will write `root` out again
    gltf_bytes *lifted; // base64 that `root` has only by number
    int lifted_count;
    rp_model *model;
    rp_side_files *shared; // or NULL, and the model keeps its own
    rp_arena scratch;
    bool failed;
    bool names_files; // so the model depends on more than its own bytes
    rp_error error;

    // One for each item of the matching list. The first four are filled when first needed.
    gltf_bytes *buffers;
    gltf_bytes *unpacked; // views that are compressed
    gltf_values *accessors;
    const float **accessor_ticks;
    gltf_mesh *meshes;
    gltf_node *nodes;
    gltf_animation *animations;

    int *bones_needed; // by each of the model's meshes: 0 if it has no weights
    int *order;        // of the nodes, parents first
    rp_joint_def *joints;
    int joint_count;
} gltf;

static inline rp_vec3 gltf_vec(const float *numbers) {
    return rp_vec(numbers[0], numbers[1], numbers[2]);
}

static inline rp_quat gltf_quat(const float *numbers) {
    return (rp_quat){numbers[0], numbers[1], numbers[2], numbers[3]};
}

static inline rp_matrix gltf_matrix(const float *columns) {
    return rp_matrix_from_columns(gltf_vec(columns), gltf_vec(columns + 4), gltf_vec(columns + 8),
                                  gltf_vec(columns + 12));
}

// faults.c

// Blames `key` of the object or array `owner`, or with a NULL key the owner itself. Returns false.
bool gltf_fail(gltf *g, const json_t *owner, const char *key, rp_status code, const char *format,
               ...) __attribute__((format(printf, 5, 6)));
// The same, for a failure that another call has described.
bool gltf_blame(gltf *g, const json_t *owner, const char *key, const rp_error *cause);

// memory.c

// Zeroed memory that lasts as long as the model, or as the reading. NULL after any fault.
void *gltf_keep(gltf *g, size_t count, size_t size);
void *gltf_scratch(gltf *g, size_t count, size_t size);
void *gltf_keep_copy(gltf *g, const void *bytes, size_t size);
char *gltf_keep_text(gltf *g, const char *text);

// values.c: checked reading of JSON. An `owner` may be NULL, and then has no keys.

void gltf_find_lists(gltf *g);
size_t gltf_count(const gltf *g, gltf_list list);
json_t *gltf_item(const gltf *g, gltf_list list, int index);

// Fails if `owner` lacks the key. Returns `owner`.
json_t *gltf_require(gltf *g, json_t *owner, const char *key);
json_t *gltf_object(gltf *g, json_t *owner, const char *key);
json_t *gltf_array(gltf *g, json_t *owner, const char *key);
// An array that holds only objects.
json_t *gltf_objects(gltf *g, json_t *owner, const char *key);
json_t *gltf_extension(gltf *g, json_t *owner, const char *name);
const char *gltf_text(gltf *g, json_t *owner, const char *key, const char *fallback);
bool gltf_flag(gltf *g, json_t *owner, const char *key);
// Never negative, unless it is the fallback.
int gltf_integer(gltf *g, json_t *owner, const char *key, int fallback);
float gltf_number(gltf *g, json_t *owner, const char *key, float fallback);
// Leaves `numbers` alone, and returns false, without the key.
bool gltf_numbers(gltf *g, json_t *owner, const char *key, float *numbers, int count);
// Which of `names` the text is, or 0 without the key. `names` ends with NULL.
int gltf_choice(gltf *g, json_t *owner, const char *key, const char *const *names);
// A valid index into the list, or RP_NONE.
int gltf_index(gltf *g, json_t *owner, const char *key, gltf_list list);
int gltf_index_at(gltf *g, json_t *array, size_t position, gltf_list list);

// The same getters, for keys that must be there.
json_t *gltf_need_object(gltf *g, json_t *owner, const char *key);
const char *gltf_need_text(gltf *g, json_t *owner, const char *key);
int gltf_need_integer(gltf *g, json_t *owner, const char *key);
int gltf_need_choice(gltf *g, json_t *owner, const char *key, const char *const *names);
int gltf_need_index(gltf *g, json_t *owner, const char *key, gltf_list list);

// Gives `wanted` if it is not among the keys of `taken`, or else "WANTED.INDEX", and adds it to
// them. With no wanted name, it starts from "KINDINDEX".
const char *gltf_unique_name(gltf *g, json_t *taken, const char *wanted, const char *kind,
                             int index);

// gltf.c: parses a .gltf or .glb into `root` and `binary`.
bool gltf_open_container(gltf *g, gltf_bytes file);
// Takes every step, for a caller that wants the file's nodes as well as its model. Set `path`
// first, and close it whatever this returns.
bool gltf_read(gltf *g, gltf_bytes file);
void gltf_close(gltf *g);
// Reads and closes it. The caller owns the model.
rp_model *gltf_take_model(gltf *g, gltf_bytes file, rp_error *error);

// model_check.c: of a model whose arrays are as long as its counts say, and whose parts have
// meshes.
bool gltf_is_sound(const rp_model *model);

// compression.c: the `size` bytes that a view's EXT_meshopt_compression makes of `packed`.
gltf_bytes gltf_unpack(gltf *g, json_t *extension, gltf_bytes packed, size_t size);

// embedded.c

// The JSON with a number in place of each long run of base64, which must outlive `g`.
gltf_bytes gltf_lift_data(gltf *g, gltf_bytes json);
// What a data URI holds, in scratch memory.
gltf_bytes gltf_decode_data(gltf *g, json_t *owner, const char *uri);

// buffers.c

// Writes a URI as a path, which is no longer, into zeroed `text`.
void gltf_decode_percents(const char *uri, char *text);
// What the "uri" of a buffer or an image holds or names, in scratch memory. `path` gets the name
// of the file, or "" for a data URI. With `missing`, it is a side file: one that is not there is no
// fault, and is described in it, and one that is there may be shared.
gltf_bytes gltf_read_uri(gltf *g, json_t *owner, char *path, rp_error *missing);
// The bytes of the view that `owner` names by "bufferView". `stride` gets its "byteStride", or 0.
gltf_bytes gltf_read_view(gltf *g, json_t *owner, int *stride);

// accessors.c

// The accessor that the key names, which has items of `min_width` to `max_width` numbers.
// Without the key, `data` is NULL.
gltf_values gltf_read_accessor(gltf *g, json_t *owner, const char *key, int min_width,
                               int max_width);
// Its "count" alone, or 0 without the key.
int gltf_accessor_count(gltf *g, json_t *owner, const char *key);

// vertices.c

// Fills the vertices and morphs of a mesh whose `vertex_count` is set. Vertex i is item sources[i]
// of the primitive's accessors, or with no `sources` item i. Returns how many bones a skin for it
// must have: 0 if it has no weights.
int gltf_read_vertices(gltf *g, json_t *primitive, const uint32_t *sources, rp_mesh *mesh);

// curves.c: writes the channel's value at each key of a clip, as rp_clip_def spaces them.
void gltf_sample(const gltf_channel *channel, float ticks, float *values);

// rig.c: a node's transform as its joint's, which leaves out the rest scale.
rp_vec3 gltf_joint_translation(const gltf *g, const gltf_node *node, rp_vec3 translation);
rp_vec3 gltf_joint_scale(const gltf_node *node, rp_vec3 scale);

// parts.c
bool gltf_has_rigid_part(const gltf *g, const gltf_node *node);

// The steps, in order. Each is in the file of its name.
void gltf_read_materials(gltf *g);
void gltf_read_meshes(gltf *g);
void gltf_read_nodes(gltf *g);
void gltf_read_animations(gltf *g);
void gltf_choose_joints(gltf *g); // rig.c
void gltf_read_skins(gltf *g);    // parts.c
void gltf_read_parts(gltf *g);
void gltf_measure(gltf *g);
void gltf_bake_clips(gltf *g);
