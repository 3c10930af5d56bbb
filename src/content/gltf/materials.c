// Materials, as Phong's terms, and the images and samplers of their textures.
#include "gltf.h"

#include "files.h"
#include "geometry.h"

#include <string.h>

// OpenGL's numbers.
enum { REPEAT = 10497, CLAMP_TO_EDGE = 33071, MIRRORED_REPEAT = 33648 };
enum { NEAREST = 9728, LINEAR };
enum {
    NEAREST_MIPMAP_NEAREST = 9984,
    LINEAR_MIPMAP_NEAREST,
    NEAREST_MIPMAP_LINEAR,
    LINEAR_MIPMAP_LINEAR
};

// The first of each is the default.
static const int wraps[] = {REPEAT, CLAMP_TO_EDGE, MIRRORED_REPEAT, 0};
static const int mag_filters[] = {LINEAR, NEAREST, 0};
static const int min_filters[] = {
    LINEAR_MIPMAP_LINEAR,  NEAREST, LINEAR, NEAREST_MIPMAP_NEAREST, LINEAR_MIPMAP_NEAREST,
    NEAREST_MIPMAP_LINEAR, 0};

#define LEAST_ROUGHNESS 0.15f // a sharper highlight would fall between pixels
#define MOST_EXPONENT 1e4f
#define DIELECTRIC 0.04f // the share of light that glTF has any other surface than metal reflect

typedef struct material_reader {
    gltf *g;
    int *images; // for each of the file's, one more than its place in the model; 0 until it is used
} material_reader;

// Keeps the file that `owner` names. `otherwise` is its name if it has no path.
static rp_image keep_file(gltf *g, json_t *owner, const char *otherwise) {
    char path[RP_PATH_SIZE] = "";
    int stride;
    rp_error missing = {0};
    const gltf_bytes bytes = json_object_get(owner, "bufferView")
                                 ? gltf_read_view(g, owner, &stride)
                                 : gltf_read_uri(g, owner, path, &missing);
    const bool is_shared = *path && g->shared && bytes.data;
    return (rp_image){
        .name = gltf_keep_text(g, *path ? path : otherwise),
        .bytes = is_shared ? (void *)bytes.data : gltf_keep_copy(g, bytes.data, bytes.size),
        .size = bytes.size,
        .fault = missing.code ? gltf_keep_text(g, missing.message) : NULL,
    };
}

// Only images that are drawn are read.
static int use_image(const material_reader *reader, int index) {
    gltf *g = reader->g;
    if (index == RP_NONE || g->failed) return RP_NONE;
    if (reader->images[index]) return reader->images[index] - 1;
    json_t *image = gltf_item(g, GLTF_IMAGES, index);
    g->model->images[g->model->image_count] = keep_file(g, image, gltf_text(g, image, "name", ""));
    reader->images[index] = ++g->model->image_count;
    return reader->images[index] - 1;
}

// Blender writes a material's custom properties as its extras, which may hold anything.
static rp_image read_shader(gltf *g, json_t *material) {
    json_t *path = json_object_get(json_object_get(material, "extras"), "glsl");
    if (!json_is_string(path)) return (rp_image){0};
    json_object_set(material, "uri", path); // so that it is read as an image is
    return keep_file(g, material, "glsl");
}

// A DDS comes last, since it may be of a kind that we cannot decode, such as BC7.
static int read_source(gltf *g, json_t *texture) {
    json_t *owner = gltf_extension(g, texture, "EXT_texture_webp");
    if (!json_object_get(owner, "source")) owner = texture;
    if (!json_object_get(owner, "source")) owner = gltf_extension(g, texture, "MSFT_texture_dds");
    return gltf_index(g, owner, "source", GLTF_IMAGES);
}

static int read_mode(gltf *g, json_t *sampler, const char *key, const int *modes) {
    const int mode = gltf_integer(g, sampler, key, modes[0]);
    while (*modes && *modes != mode) modes++;
    if (!*modes) gltf_fail(g, sampler, key, RP_ERROR_INVALID, "cannot be %d", mode);
    return mode;
}

static void read_uv_transform(gltf *g, json_t *transform, float matrix[2][3]) {
    float offset[2] = {0, 0}, scale[2] = {1, 1};
    gltf_numbers(g, transform, "offset", offset, 2);
    gltf_numbers(g, transform, "scale", scale, 2);
    const float angle = gltf_number(g, transform, "rotation", 0);
    const float sine = rp_sin(angle), cosine = rp_cos(angle);
    const float rows[2][3] = {{cosine * scale[0], sine * scale[1], offset[0]},
                              {-sine * scale[0], cosine * scale[1], offset[1]}};
    memcpy(matrix, rows, sizeof rows);
}

static rp_texture read_texture(const material_reader *reader, json_t *owner, const char *key) {
    gltf *g = reader->g;
    json_t *use = gltf_object(g, owner, key);
    if (use) gltf_require(g, use, "index");
    json_t *texture = gltf_item(g, GLTF_TEXTURES, gltf_index(g, use, "index", GLTF_TEXTURES));
    json_t *sampler = gltf_item(g, GLTF_SAMPLERS, gltf_index(g, texture, "sampler", GLTF_SAMPLERS));
    json_t *transform = gltf_extension(g, use, "KHR_texture_transform");
    rp_texture result = {
        .image = use_image(reader, read_source(g, texture)),
        .uv_set = gltf_integer(g, transform, "texCoord", gltf_integer(g, use, "texCoord", 0)),
        .wrap_s = read_mode(g, sampler, "wrapS", wraps),
        .wrap_t = read_mode(g, sampler, "wrapT", wraps),
        .min_filter = read_mode(g, sampler, "minFilter", min_filters),
        .mag_filter = read_mode(g, sampler, "magFilter", mag_filters),
    };
    if (result.uv_set > 1)
        gltf_fail(g, use, "texCoord", RP_ERROR_UNSUPPORTED, "only UV sets 0 and 1 are read");
    read_uv_transform(g, transform, result.uv_transform);
    return result;
}

// It gives a highlight of the same width.
static float exponent_of(float roughness) {
    const float r = rp_clamp(roughness, LEAST_ROUGHNESS, 1);
    return 2 / (r * r * r * r) - 2;
}

// A colour, or one number for a grey.
static void read_share(gltf *g, json_t *owner, const char *key, rp_vec3 *share) {
    float numbers[3];
    if (json_is_number(json_object_get(owner, key)))
        *share = rp_vec_all(gltf_number(g, owner, key, 0));
    else if (gltf_numbers(g, owner, key, numbers, 3))
        *share = gltf_vec(numbers);
}

// Statements, since their order numbers the images and an initializer's is not fixed.
static void read_metal_and_roughness(const material_reader *reader, json_t *json, rp_material *m) {
    gltf *g = reader->g;
    json_t *pbr = gltf_object(g, json, "pbrMetallicRoughness");
    m->metallic = gltf_number(g, pbr, "metallicFactor", 1);
    m->phong.specular = rp_vec_all(DIELECTRIC);
    m->phong.exponent = exponent_of(gltf_number(g, pbr, "roughnessFactor", 1));
    m->color_map = read_texture(reader, pbr, "baseColorTexture");
    m->gloss_map = read_texture(reader, pbr, "metallicRoughnessTexture");
    m->maps_roughness = true;
    gltf_numbers(g, pbr, "baseColorFactor", m->color, 4);
}

static void read_specular_and_gloss(const material_reader *reader, json_t *json, rp_material *m) {
    gltf *g = reader->g;
    m->phong.specular = rp_vec(1, 1, 1);
    read_share(g, json, "specularFactor", &m->phong.specular);
    m->phong.exponent = exponent_of(1 - gltf_number(g, json, "glossinessFactor", 1));
    m->color_map = read_texture(reader, json, "diffuseTexture");
    m->gloss_map = read_texture(reader, json, "specularGlossinessTexture");
    gltf_numbers(g, json, "diffuseFactor", m->color, 4);
}

static void read_phong(gltf *g, json_t *extras, rp_material *m) {
    read_share(g, extras, "ambient", &m->phong.ambient);
    read_share(g, extras, "diffuse", &m->phong.diffuse);
    read_share(g, extras, "specular", &m->phong.specular);
    if (json_object_get(extras, "specular")) m->metallic = 0; // which would take its place
    m->phong.exponent =
        rp_clamp(gltf_number(g, extras, "exponent", m->phong.exponent), 0, MOST_EXPONENT);
}

// With no `json`, gives glTF's default material.
static rp_material read_material(const material_reader *reader, json_t *json) {
    static const char *const alpha_modes[] = {"OPAQUE", "MASK", "BLEND", NULL};
    gltf *g = reader->g;
    json_t *glossy = gltf_extension(g, json, "KHR_materials_pbrSpecularGlossiness");
    rp_material material = {
        .color = {1, 1, 1, 1},
        .phong = {.ambient = {1, 1, 1}, .diffuse = {1, 1, 1}},
        .normal_scale = gltf_number(g, gltf_object(g, json, "normalTexture"), "scale", 1),
        .alpha_cutoff = gltf_number(g, json, "alphaCutoff", 0.5f),
        .alpha_mode = (rp_alpha_mode)gltf_choice(g, json, "alphaMode", alpha_modes),
        .double_sided = gltf_flag(g, json, "doubleSided"),
        .dyed = !strcmp(gltf_text(g, json, "name", ""), "dye"),
    };
    if (glossy)
        read_specular_and_gloss(reader, glossy, &material);
    else
        read_metal_and_roughness(reader, json, &material);
    read_phong(g, gltf_object(g, json_object_get(json, "extras"), "phong"), &material);
    material.normal_map = read_texture(reader, json, "normalTexture");
    material.emissive_map = read_texture(reader, json, "emissiveTexture");
    material.shader = read_shader(g, json);
    float glow[3] = {0};
    gltf_numbers(g, json, "emissiveFactor", glow, 3);
    json_t *strength = gltf_extension(g, json, "KHR_materials_emissive_strength");
    material.emissive = rp_scale(gltf_vec(glow), gltf_number(g, strength, "emissiveStrength", 1));
    return material;
}

// The default material comes last, and counts once a mesh has used it.
void gltf_read_materials(gltf *g) {
    rp_model *model = g->model;
    const size_t count = gltf_count(g, GLTF_MATERIALS), image_count = gltf_count(g, GLTF_IMAGES);
    const material_reader reader = {g, gltf_scratch(g, image_count, sizeof(int))};
    model->images = gltf_keep(g, image_count, sizeof *model->images);
    model->materials = gltf_keep(g, count + 1, sizeof *model->materials);
    model->material_count = (int)count;
    for (int i = 0; i <= model->material_count && !g->failed; i++)
        model->materials[i] = read_material(&reader, gltf_item(g, GLTF_MATERIALS, i));
}
