// One run of riposte-convert. The program does one job and ends, so a fault ends it at once, and
// memory is left for the system to take back.
#pragma once

#include "arena.h"
#include "glb_file.h"
#include "path_text.h"

#include <assimp/scene.h>

enum { CONVERT_MOST_GIGABYTES = 6 };

typedef struct aiScene ai_scene;
typedef struct aiNode ai_node;
typedef struct aiMesh ai_mesh;
typedef struct aiMaterial ai_material;

typedef struct convert_bytes {
    char *data; // with a zero after it; NULL if there is no such file
    size_t size;
} convert_bytes;

typedef struct convert_node {
    const ai_node *source;
    json_t *json;
    int parent; // earlier than it, or -1
    rp_transform rest;
    rp_matrix world;
    bool animated, moves; // a clip has keys for it; they differ
} convert_node;

// What we keep of a material, whether Assimp or an Ogre script describes it.
typedef struct convert_surface {
    float color[4];
    rp_vec3 emissive;
    float metallic, roughness;
    const char *color_map, *normal_map, *emissive_map; // paths as the file spells them, or NULL
    int wraps[2];                                      // an aiTextureMapMode for each of U and V
    bool two_sided, cut_out, blended;
} convert_surface;

typedef struct convert_mapping {
    const struct aiVector3D *uvs; // or NULL
    struct aiUVTransform tiling;
} convert_mapping;

typedef struct conversion {
    const char *file;   // as the user named it
    const char *name;   // without its folder
    const char *folder; // absolute
    const char *top;    // absolute: it may name any file in here
    bool clips_only;    // the skins stay, and the meshes go
    bool is_ogre, is_skeleton;
    rp_arena arena;
    glb_file glb;

    json_t *nearby;           // paths of the files round the model, listed when first needed
    json_t *images;           // from a file's path to a texture of it, or to null if it is no image
    json_t *bumps;            // from a bump map's path to whether it holds normals
    json_t *obj_tilings;      // from a material's name to its shift in U and V, and its scale
    convert_bytes skeleton;   // Ogre's, once it has been read
    const char *lost_library; // a .mtl file, if none was found
    const ai_scene *scene;
    convert_node *nodes;
    int node_count;
    json_t *node_names; // to indices
    int *materials;     // for each of the scene's, one more than its index; 0 until it is used
    bool has_skin;
} conversion;

// conversion.c

// Each prints "FILE: cause" on standard error.
_Noreturn void convert_fail(const conversion *c, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
void convert_warn(const conversion *c, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
void *convert_array(conversion *c, size_t count, size_t size); // zeroed
char *convert_text(conversion *c, const char *format, ...) __attribute__((format(printf, 2, 3)));
// Text that is not UTF-8 is taken for Latin-1, which older exporters write.
json_t *convert_json_text(const char *text);
// Whether it starts with either of that encoding's byte-order marks.
bool convert_is_utf16(const char *text);
convert_bytes convert_read(conversion *c, const char *path);

// nearby.c: finds the files that a model names, wherever its author had them.

// The file that `wanted` most likely means, or NULL. An image may be of another format.
const char *convert_find(conversion *c, const char *wanted, bool is_image);
// The paths of the files round the model, nearest first.
json_t *convert_nearby(conversion *c);

// The steps. Each is in the file of its name.
void convert_pack_gltf(conversion *c, convert_bytes file);
void convert_read_scene(conversion *c, convert_bytes file);
void convert_nodes(conversion *c);
void convert_clips(conversion *c);
void convert_meshes(conversion *c);

// obj_tilings.c: `library` is the text of a .mtl file.
void convert_note_obj_tilings(conversion *c, const char *library);

// nodes.c: -1 if there is none.
int convert_find_node(const conversion *c, const struct aiString *name);
rp_matrix convert_matrix(const struct aiMatrix4x4 *matrix);
bool convert_is_blenders_fbx(const ai_scene *scene);

static inline rp_vec3 convert_vec(struct aiVector3D v) {
    return rp_vec(v.x, v.y, v.z);
}

// skins.c: `slots` gets each node's place in the skin, or -1. Returns the skin, or -1 if the
// node's meshes have no bones.
int convert_skin(conversion *c, const ai_node *node, int *slots);
// For a file that has clips and no mesh.
void convert_bare_skin(conversion *c);

// materials.c and images.c: each returns an index in the output. A texture that cannot be had is
// warned of, and is -1.
int convert_material(conversion *c, unsigned index);
int convert_texture(conversion *c, const char *wanted, const int wraps[2]);
// OBJ has one word for maps of heights and of normals. This warns of the first kind.
bool convert_bump_holds_normals(conversion *c, const char *wanted);
// The one of a mesh's UV sets that its colour map uses, and how.
convert_mapping convert_mapping_of(const conversion *c, const ai_mesh *mesh);
// Sets the "bufferView" and "mimeType" of a glTF image, or warns and returns false.
bool convert_embed_image(conversion *c, json_t *image, const char *wanted);

// iqm.c: completes the scene that Assimp made of this file.
void convert_iqm_skeleton(conversion *c, convert_bytes file);

// ogre.c: an Ogre file of any version, binary or XML, as the binary that Assimp reads.
convert_bytes convert_ogre_mesh(conversion *c, convert_bytes file);
convert_bytes convert_ogre_skeleton(conversion *c, const char *wanted);
// ogre_materials.c
void convert_ogre_surface(conversion *c, const char *name, convert_surface *surface);
