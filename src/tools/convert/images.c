// Puts images into the output. Those that glTF has no type for become PNG.
#include "conversion.h"

#include "files.h"
#include "image_size.h"

#include <SDL_image.h>
#include <stdlib.h>
#include <string.h>

typedef struct image_type {
    const char *signature;
    size_t at;
    const char *mime, *extension; // the second is needed to use it
} image_type;

static const image_type types[] = {
    {"\x89PNG", 0, "image/png", NULL},
    {"\xFF\xD8\xFF", 0, "image/jpeg", NULL},
    {"WEBP", 8, "image/webp", "EXT_texture_webp"},
    {"DDS ", 0, "image/vnd-ms.dds", "MSFT_texture_dds"},
};

static const image_type *type_of(convert_bytes bytes) {
    for (const image_type *t = types; bytes.size >= 12 && t < types + RP_COUNT(types); t++)
        if (!memcmp(bytes.data + t->at, t->signature, strlen(t->signature))) return t;
    return NULL;
}

static convert_bytes encode(conversion *c, SDL_Surface *pixels) {
    if (!pixels) return (convert_bytes){0};
    const size_t room = (size_t)pixels->w * (size_t)pixels->h * 5 + 65536;
    convert_bytes png = {0};
    if (room <= RP_MAX_FILE_SIZE) {
        png.data = convert_array(c, room, 1);
        SDL_RWops *stream = SDL_RWFromMem(png.data, (int)room);
        if (IMG_SavePNG_RW(pixels, stream, 0) == 0) png.size = (size_t)SDL_RWtell(stream);
        SDL_RWclose(stream);
    }
    SDL_FreeSurface(pixels);
    return png;
}

// TGA is the one format with no signature.
static convert_bytes make_usable(conversion *c, convert_bytes file) {
    rp_error error = {0};
    if (!rp_image_check_size(file.data, file.size, false, &error) && error.code == RP_ERROR_LIMIT)
        convert_fail(c, "a texture: %s", error.message);
    if (type_of(file) || file.size == 0) return file;
    SDL_Surface *pixels = IMG_Load_RW(SDL_RWFromConstMem(file.data, (int)file.size), 1);
    if (!pixels) pixels = IMG_LoadTyped_RW(SDL_RWFromConstMem(file.data, (int)file.size), 1, "TGA");
    return encode(c, pixels);
}

static const char *name_in(const char *path) {
    const char *name = rp_path_name(path), *backslash = strrchr(name, '\\');
    return backslash ? backslash + 1 : name;
}

// A material names a texture that is inside its file by "*N", or by the path that it once had.
static const struct aiTexture *find_inside(const ai_scene *scene, const char *wanted) {
    const struct aiTexture *found = NULL;
    for (unsigned i = 0; scene && i < scene->mNumTextures; i++) {
        const char *path = scene->mTextures[i]->mFilename.data;
        if (*wanted == '*' ? strtoul(wanted + 1, NULL, 10) == i : !strcmp(path, wanted))
            return scene->mTextures[i];
        if (!SDL_strcasecmp(name_in(path), name_in(wanted))) found = scene->mTextures[i];
    }
    return found;
}

static convert_bytes load_inside(conversion *c, const struct aiTexture *texture) {
    if (texture->mHeight == 0)
        return make_usable(c, (convert_bytes){(char *)texture->pcData, texture->mWidth});
    const int width = (int)texture->mWidth;
    return encode(c,
                  SDL_CreateRGBSurfaceWithFormatFrom(texture->pcData, width, (int)texture->mHeight,
                                                     32, 4 * width, SDL_PIXELFORMAT_BGRA32));
}

// What it gives has a type, or it has warned.
static convert_bytes load(conversion *c, const char *wanted) {
    const struct aiTexture *inside = find_inside(c->scene, wanted);
    const char *path = inside ? NULL : convert_find(c, wanted, true);
    const convert_bytes bytes =
        inside ? load_inside(c, inside) : make_usable(c, convert_read(c, path));
    if (!type_of(bytes))
        convert_warn(c,
                     inside || path ? "the texture %s is not an image that can be read"
                                    : "the texture %s is missing; put it beside the model, or "
                                      "name a folder above both with --within",
                     wanted);
    return bytes;
}

// Heights are grey, and normals lean out of the surface, which is blue.
static bool is_blue(convert_bytes image) {
    SDL_Surface *pixels = IMG_Load_RW(SDL_RWFromConstMem(image.data, (int)image.size), 1);
    SDL_Surface *rgba = pixels ? SDL_ConvertSurfaceFormat(pixels, SDL_PIXELFORMAT_RGBA32, 0) : NULL;
    const int64_t count = rgba ? (int64_t)rgba->w * rgba->h : 0;
    int64_t lead = 0; // of blue over red, in all
    for (int64_t i = 0; i < count; i++) {
        const uint8_t *pixel = (const uint8_t *)rgba->pixels + 4 * i;
        lead += pixel[2] - pixel[0];
    }
    SDL_FreeSurface(rgba);
    SDL_FreeSurface(pixels);
    return lead > 40 * count;
}

bool convert_bump_holds_normals(conversion *c, const char *wanted) {
    if (!json_object_get(c->bumps, wanted)) {
        const convert_bytes bytes = load(c, wanted);
        const bool holds_normals = type_of(bytes) && is_blue(bytes);
        if (type_of(bytes) && !holds_normals)
            convert_warn(c, "the bump map %s is left out, since it is no normal map", wanted);
        json_object_set_new_nocheck(c->bumps, wanted, json_boolean(holds_normals));
    }
    return json_is_true(json_object_get(c->bumps, wanted));
}

static const image_type *embed(conversion *c, json_t *image, const char *wanted) {
    const convert_bytes bytes = load(c, wanted);
    const image_type *type = type_of(bytes);
    if (!type) return NULL;
    json_object_set_new(image, "bufferView",
                        json_integer(glb_add_view(&c->glb, bytes.data, bytes.size)));
    json_object_set_new(image, "mimeType", json_string(type->mime));
    return type;
}

bool convert_embed_image(conversion *c, json_t *image, const char *wanted) {
    return embed(c, image, wanted) != NULL;
}

static void require_extension(conversion *c, const char *name) {
    const json_t *used = json_object_get(c->glb.root, "extensionsUsed");
    for (size_t i = 0; i < json_array_size(used); i++)
        if (!strcmp(json_string_value(json_array_get(used, i)), name)) return;
    glb_add(&c->glb, "extensionsUsed", json_string(name));
    glb_add(&c->glb, "extensionsRequired", json_string(name));
}

static json_t *add_image(conversion *c, const char *wanted) {
    json_t *image = json_object();
    const image_type *type = embed(c, image, wanted);
    if (!type) return json_null();
    json_t *source = json_pack("{si}", "source", glb_add(&c->glb, "images", image));
    if (!type->extension) return source;
    require_extension(c, type->extension);
    return json_pack("{s{so}}", "extensions", type->extension, source);
}

// OpenGL's numbers, which glTF uses.
static int wrap_of(int mode) {
    enum { REPEAT = 10497, CLAMP = 33071, MIRROR = 33648 };
    if (mode == aiTextureMapMode_Clamp || mode == aiTextureMapMode_Decal) return CLAMP;
    return mode == aiTextureMapMode_Mirror ? MIRROR : REPEAT;
}

int convert_texture(conversion *c, const char *wanted, const int wraps[2]) {
    if (!json_object_get(c->images, wanted))
        json_object_set_new_nocheck(c->images, wanted, add_image(c, wanted));
    json_t *texture = json_copy(json_object_get(c->images, wanted));
    if (!json_is_object(texture)) return -1;
    if (wraps[0] != aiTextureMapMode_Wrap || wraps[1] != aiTextureMapMode_Wrap) {
        json_t *sampler =
            json_pack("{sisi}", "wrapS", wrap_of(wraps[0]), "wrapT", wrap_of(wraps[1]));
        json_object_set_new(texture, "sampler",
                            json_integer(glb_add(&c->glb, "samplers", sampler)));
    }
    return glb_add(&c->glb, "textures", texture);
}
