#include "side_files.h"

#include "files.h"

#include <string.h>

typedef struct rp_side_file {
    struct rp_side_file *next;
    char *bytes;
    size_t size;
    uint64_t stamp;
    int holders;
    char path[];
} rp_side_file;

const rp_image *rp_model_side_file(const rp_model *model, int index) {
    if (index < model->image_count) return &model->images[index];
    index -= model->image_count;
    return index < model->material_count ? &model->materials[index].shader : NULL;
}

static rp_side_file *add(rp_side_files *files, const char *path, uint64_t stamp, rp_error *error) {
    const size_t path_size = strlen(path) + 1;
    rp_side_file *file = rp_allocate(NULL, sizeof *file + path_size, error);
    if (!file) return NULL;
    file->bytes = rp_file_read(path, &file->size, error);
    if (!file->bytes) {
        rp_free(file);
        return NULL;
    }
    memcpy(file->path, path, path_size);
    file->stamp = stamp;
    file->next = files->first;
    return files->first = file;
}

void *rp_side_files_read(rp_side_files *files, const char *path, size_t *size, rp_error *error) {
    const uint64_t stamp = rp_file_stamp(path);
    rp_side_file *file = files->first;
    while (file && (file->stamp != stamp || strcmp(file->path, path) != 0)) file = file->next;
    if (!file) file = add(files, path, stamp, error);
    if (!file) return NULL;
    *size = file->size;
    return file->bytes;
}

void rp_side_files_hold(rp_side_files *files, const rp_model *model, int change) {
    for (int i = 0; rp_model_side_file(model, i); i++)
        for (rp_side_file *file = files->first; file; file = file->next)
            if (file->bytes == rp_model_side_file(model, i)->bytes) file->holders += change;
}

void rp_side_files_sweep(rp_side_files *files) {
    for (rp_side_file **link = &files->first; *link;) {
        rp_side_file *file = *link;
        if (file->holders > 0) {
            link = &file->next;
            continue;
        }
        *link = file->next;
        rp_free(file->bytes);
        rp_free(file);
    }
}
