#include "model_file.h"

#include "child.h"
#include "confinement.h"
#include "files.h"
#include "path_text.h"
#include "save/user_files.h"

#include <stdio.h>
#include <string.h>

#ifdef _WIN32
#define SEPARATORS "/\\"
#else
#define SEPARATORS "/"
#endif

enum { CONVERT_SECONDS = 120 };

bool rp_is_model_file(const char *name) {
    return rp_has_suffix(name,
                         RP_GLTF_SUFFIXES " .fbx .dae .zae .bvh .obj .iqm .md5mesh .md5anim "
                                          ".mesh .mesh.xml .skeleton .skeleton.xml .3ds .x .b3d "
                                          ".ms3d .smd .ply .stl .lwo .ase .md2 .md3 .blend");
}

// What the converter said last is why it failed, and the rest are warnings.
static bool pass_on(char *said, bool failed, const char *file, rp_error *error) {
    const char *cause = NULL;
    for (char *line = said, *next; *line; line = next) {
        next = line + strcspn(line, "\n");
        if (*next) *next++ = 0;
        if (strncmp(line, file, strlen(file)) != 0) continue; // a library's chatter
        cause = line;
        if (!failed) fprintf(stderr, "riposte: %s\n", line);
    }
    if (!failed) return true;
    if (cause) return rp_fail(error, RP_ERROR_INVALID, "%s", cause);
    return rp_fail(error, RP_ERROR_SYNTAX, "%s: may be damaged: riposte-convert gave up", file);
}

static char *convert(const char *file, const char *option, const char *value, size_t *size,
                     rp_error *error) {
    char program[RP_PATH_SIZE];
    snprintf(program, sizeof program, "%sriposte-convert", rp_program_folder());
    const char *const arguments[] = {program, file, "-", option, value, NULL};
    rp_child child;
    rp_error fault;
    if (!rp_child_run(&child, arguments, NULL, CONVERT_SECONDS, &fault)) {
        const bool is_ours = fault.code == RP_ERROR_NOT_FOUND || fault.code == RP_ERROR_SYSTEM;
        rp_fail(error, fault.code, "%s: %s%s", file, fault.message,
                is_ours ? "" : "; the file may be damaged, so export it again, as glTF if you can");
        return NULL;
    }
    char *bytes = NULL;
    if (pass_on(child.err, child.status != 0, file, error)) {
        bytes = child.out;
        *size = child.out_size;
        child.out = NULL;
    }
    rp_child_free(&child);
    return bytes;
}

char *rp_model_pack(const char *file, const char *top, size_t *size, rp_error *error) {
    return convert(file, top ? "--within" : NULL, top, size, error);
}

char *rp_model_pack_clips(const char *file, size_t *size, rp_error *error) {
    return convert(file, "--clips-only", NULL, size, error);
}

static rp_model *open_converted(const char *file, const char *name, const char *top,
                                rp_error *error) {
    size_t size;
    char *bytes = rp_model_pack(file, top, &size, error);
    rp_model *model = bytes ? rp_model_parse(name, bytes, size, error) : NULL;
    rp_free(bytes);
    return model;
}

// How much of a system path names the folder, with its last separator.
static int folder_length(const char *file) {
    int length = (int)strlen(file);
    while (length > 0 && !strchr(SEPARATORS, file[length - 1])) length--;
    return length;
}

rp_model *rp_model_open(const char *file, const char *top, rp_error *error) {
    size_t length = (size_t)folder_length(file);
    if (!file[length]) {
        rp_fail(error, RP_ERROR_INVALID, "%s: a folder, not a model file", file);
        return NULL;
    }
    if (!rp_has_suffix(file, RP_GLTF_SUFFIXES))
        return open_converted(file, file + length, top, error);
    if (top) {
        length = strlen(top);
        if (length > 0 && strchr(SEPARATORS, top[length - 1])) length--;
        if (strncmp(file, top, length) != 0 || strspn(file + length++, SEPARATORS) != 1) {
            rp_fail(error, RP_ERROR_INVALID, "%s: does not start with the folder %s", file, top);
            return NULL;
        }
    }
    char folder[RP_PATH_SIZE] = ".";
    if (length > 0) snprintf(folder, sizeof folder, "%.*s", (int)length, file);
    char real[RP_PATH_SIZE]; // the user may name a link, though a model may not
    if (!top && !rp_path_is_confined(folder, file + length, NULL) &&
        rp_system_file_resolve(file, real))
        return rp_model_open(real, NULL, error);
    rp_files_clear();
    rp_model *model = rp_files_add(folder, error) ? rp_model_load(file + length, error) : NULL;
    if (!model && !top && error && strstr(error->message, "outside the search path")) {
        const rp_error cause = *error;
        rp_fail(error, cause.code, "%s; --within names a folder above the model's", cause.message);
    }
    return model;
}
