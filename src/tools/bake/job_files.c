// Everything a source reads or writes passes through here, and is noted in its job.
#include "job.h"

#include <physfs.h>
#include <png.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

json_t *bake_fingerprint(const void *bytes, size_t size) {
    return json_sprintf("%016" PRIx64, rp_hash(bytes, size, 0));
}

static char *read_file(const char *mount, const char *path, size_t *size) {
    char mounted[1024];
    snprintf(mounted, sizeof mounted, "%s%s", mount, path);
    PHYSFS_File *file = PHYSFS_openRead(mounted);
    if (!file) return NULL;
    const PHYSFS_sint64 length = PHYSFS_fileLength(file);
    *size = (size_t)length;
    char *bytes = length < 0 ? NULL : malloc(*size + 1);
    if (bytes && PHYSFS_readBytes(file, bytes, *size) != length) {
        free(bytes);
        bytes = NULL;
    }
    PHYSFS_close(file);
    return bytes;
}

bool bake_unchanged(const char *mount, json_t *hashes) {
    const char *path = NULL;
    json_t *then = NULL;
    json_object_foreach(hashes, path, then) {
        size_t size = 0;
        char *bytes = read_file(mount, path, &size);
        json_t *now = bytes ? bake_fingerprint(bytes, size) : NULL;
        const bool same = json_equal(now, then);
        json_decref(now);
        free(bytes);
        if (!same) return false;
    }
    return true;
}

static _Noreturn void fail_on(lua_State *lua, const char *path) {
    bake_fail((bake_table){lua, 0, path}, NULL, "%s",
              PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode()));
}

void bake_push_input(lua_State *lua, const char *path) {
    size_t size = 0;
    char *bytes = read_file(BAKE_ART, path, &size);
    if (!bytes) fail_on(lua, path);
    json_object_set_new(bake_job_of(lua)->inputs, path, bake_fingerprint(bytes, size));
    lua_pushlstring(lua, bytes, size);
    free(bytes);
}

static void push_folder_of(lua_State *lua, const char *path) {
    const char *slash = strrchr(path, '/');
    lua_pushlstring(lua, path, slash ? (size_t)(slash - path) + 1 : 0);
}

void bake_write(lua_State *lua, const char *name, const char *extension, const void *bytes,
                size_t size) {
    bake_job *job = bake_job_of(lua);
    push_folder_of(lua, job->source);
    const char *path = lua_pushfstring(lua, "%s%s%s", lua_tostring(lua, -1), name, extension);
    if (json_object_get(job->outputs, path)) luaL_error(lua, "%s: written twice", path);
    push_folder_of(lua, path);
    PHYSFS_File *file = PHYSFS_mkdir(lua_tostring(lua, -1)) ? PHYSFS_openWrite(path) : NULL;
    if (!file) fail_on(lua, path);
    json_object_set_new(job->outputs, path, bake_fingerprint(bytes, size));
    const bool whole = PHYSFS_writeBytes(file, bytes, size) == (PHYSFS_sint64)size;
    if (!PHYSFS_close(file) || !whole) fail_on(lua, path);
    lua_pop(lua, 3);
}

void bake_write_png(lua_State *lua, const char *name, const uint8_t *pixels, int width, int height,
                    int channels) {
    static const png_uint_32 formats[] = {PNG_FORMAT_GRAY, PNG_FORMAT_GA, PNG_FORMAT_RGB,
                                          PNG_FORMAT_RGBA};
    png_image image = {
        .version = PNG_IMAGE_VERSION,
        .width = (png_uint_32)width,
        .height = (png_uint_32)height,
        .format = formats[channels - 1],
        .flags = PNG_IMAGE_FLAG_FAST,
    };
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    void *encoded = lua_newuserdatauv(lua, size, 0);
    if (!png_image_write_to_memory(&image, encoded, &size, false, pixels, 0, NULL))
        luaL_error(lua, "%s.png: %s", name, image.message);
    bake_write(lua, name, ".png", encoded, size);
    lua_pop(lua, 1);
}
