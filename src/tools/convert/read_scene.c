// Runs Assimp. It reads only through us, so it finds misplaced files and can open no others.
#include "conversion.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <string.h>

typedef struct source {
    conversion *c;
    const char *name; // what Assimp knows the model by
    convert_bytes model;
    bool has_library;
} source;

typedef struct stream {
    struct aiFile file; // first, since Assimp hands it back
    convert_bytes bytes;
    size_t at;
} stream;

static size_t read_stream(struct aiFile *file, char *buffer, size_t size, size_t count) {
    stream *s = (stream *)file;
    const size_t left = size ? (s->bytes.size - s->at) / size : 0;
    if (count > left) count = left;
    memcpy(buffer, s->bytes.data + s->at, count * size);
    s->at += count * size;
    return count;
}

static size_t tell_stream(struct aiFile *file) {
    return ((stream *)file)->at;
}

static size_t size_stream(struct aiFile *file) {
    return ((stream *)file)->bytes.size;
}

static enum aiReturn seek_stream(struct aiFile *file, size_t offset, enum aiOrigin origin) {
    stream *s = (stream *)file;
    const size_t start = origin == aiOrigin_SET   ? 0
                         : origin == aiOrigin_CUR ? s->at
                                                  : s->bytes.size;
    if (start + offset > s->bytes.size) return aiReturn_FAILURE;
    s->at = start + offset;
    return aiReturn_SUCCESS;
}

// Assimp drops the name of an Ogre material whose script it cannot find, and reads few real
// scripts. So it is given an empty one, and ogre_materials.c looks the name up.
static convert_bytes make_material(conversion *c, const char *path) {
    const int length = (int)(strlen(path) - strlen(".material"));
    char *script = convert_text(c, "material %.*s\n{\n}\n", length, path);
    return (convert_bytes){script, strlen(script)};
}

// Assimp's MD5 reader loses the line after a header or a brace, unless that line is blank.
static convert_bytes space_lines(conversion *c, convert_bytes text) {
    convert_bytes spaced = {convert_array(c, 2 * text.size + 1, 1), 0};
    for (size_t i = 0; i < text.size; i++) {
        if (text.data[i] != '\r') spaced.data[spaced.size++] = text.data[i];
        if (text.data[i] == '\n') spaced.data[spaced.size++] = '\n';
    }
    return spaced;
}

static convert_bytes tidy(conversion *c, const char *path, convert_bytes file) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    if (!file.data) return file;
    if (!strncmp(file.data, byte_order_mark, 3))
        file = (convert_bytes){file.data + 3, file.size - 3};
    const bool is_md5 = rp_has_suffix(path, ".md5mesh .md5anim");
    return is_md5 ? space_lines(c, file) : file;
}

static convert_bytes fetch(const source *from, const char *path) {
    conversion *c = from->c;
    if (!strcmp(path, from->name)) return from->model;
    if (c->is_ogre && rp_has_suffix(path, ".material")) return make_material(c, path);
    if (c->is_ogre) return convert_ogre_skeleton(c, path);
    return tidy(c, path, convert_read(c, convert_find(c, path, false)));
}

static struct aiFile *open_stream(struct aiFileIO *io, const char *path, const char *mode) {
    source *from = (source *)(void *)io->UserData;
    const convert_bytes bytes = *mode == 'r' ? fetch(from, path) : (convert_bytes){0};
    if (rp_has_suffix(path, ".mtl")) {
        from->has_library |= bytes.data != NULL;
        if (bytes.data) convert_note_obj_tilings(from->c, bytes.data);
        if (!from->c->lost_library) from->c->lost_library = convert_text(from->c, "%s", path);
    }
    if (!bytes.data) return NULL;
    stream *s = convert_array(from->c, 1, sizeof *s);
    s->bytes = bytes;
    s->file = (struct aiFile){.ReadProc = read_stream,
                              .TellProc = tell_stream,
                              .FileSizeProc = size_stream,
                              .SeekProc = seek_stream};
    return &s->file;
}

static void close_stream(struct aiFileIO *io, struct aiFile *file) {
    (void)io;
    (void)file;
}

static source prepare(conversion *c, convert_bytes file) {
    c->is_skeleton = rp_has_suffix(c->name, ".skeleton .skeleton.xml");
    c->is_ogre = c->is_skeleton || rp_has_suffix(c->name, ".mesh .mesh.xml");
    if (rp_has_suffix(c->name, ".material .mtl"))
        convert_fail(c, "holds only materials; name the model that uses them");
    if (c->is_ogre) return (source){c, "model.mesh", convert_ogre_mesh(c, file), false};
    return (source){c, c->name, tidy(c, c->name, file), false};
}

void convert_read_scene(conversion *c, convert_bytes file) {
    source from = prepare(c, file);
    struct aiFileIO io = {open_stream, close_stream, (char *)&from};
    struct aiPropertyStore *options = aiCreatePropertyStore();
    aiSetImportPropertyInteger(options, AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, 0);
    aiSetImportPropertyInteger(options, AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, 1);
    aiSetImportPropertyFloat(options, AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, 40);
    // Its own welding ignores bone weights, and its checks refuse files that we can use.
    unsigned steps = aiProcess_Triangulate | aiProcess_GenSmoothNormals | aiProcess_GenUVCoords;
    // It tiles a texture from the middle, where these two formats tile from the corner.
    if (!rp_has_suffix(c->name, ".fbx .dae")) steps |= aiProcess_TransformUVCoords;
    c->scene = aiImportFileExWithProperties(from.name, steps, &io, options);
    aiReleasePropertyStore(options);
    if (from.has_library) c->lost_library = NULL;
    if (c->lost_library) convert_warn(c, "its materials, %s, are missing", c->lost_library);
    if (c->scene && c->scene->mRootNode) {
        if (!strcmp(file.data, "INTERQUAKEMODEL")) convert_iqm_skeleton(c, file);
        return;
    }
    const char *cause = aiGetErrorString();
    if (convert_is_utf16(file.data)) convert_fail(c, "the text is UTF-16; save it as UTF-8");
    if (strstr(cause, "No suitable reader")) convert_fail(c, "not a model in any known format");
    if (strstr(cause, "bad_alloc"))
        convert_fail(c,
                     "reading it would take more than the %d GB of memory that are allowed, or "
                     "than there is; the file may be damaged",
                     CONVERT_MOST_GIGABYTES);
    convert_fail(c, "cannot be read: %s", cause);
}
