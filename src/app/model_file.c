#include "model_file.h"

#include "files.h"

#include <stdio.h>
#include <string.h>

#ifdef _WIN32
#define SEPARATORS "/\\"
#else
#define SEPARATORS "/"
#endif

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
    rp_files_clear();
    rp_model *model = rp_files_add(folder, error) ? rp_model_load(file + length, error) : NULL;
    if (!model && !top && error && strstr(error->message, "outside the search path")) {
        const rp_error cause = *error;
        rp_fail(error, cause.code, "%s; --within names a folder above the model's", cause.message);
    }
    return model;
}
