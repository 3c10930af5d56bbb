// The images and shaders that models name. The pieces of a kit all name the same few, so those that
// are loaded together read each once, and share its bytes.
#pragma once

#include "model.h"

// Zeroed, it is empty.
typedef struct rp_side_files {
    struct rp_side_file *first;
} rp_side_files;

// A model's images, and then its materials' shaders. NULL after the last.
const rp_image *rp_model_side_file(const rp_model *model, int index);

// As rp_model_load, but the bytes of the files that it names stay in `files`.
rp_model *rp_model_load_sharing(const char *path, rp_side_files *files, rp_error *error);
// For a model that is being loaded. The bytes last until the next sweep, unless a model holds them.
void *rp_side_files_read(rp_side_files *files, const char *path, size_t *size, rp_error *error);
// `change` is 1 to hold what a model uses, and -1 to let go of it.
void rp_side_files_hold(rp_side_files *files, const rp_model *model, int change);
// Frees those that no model holds.
void rp_side_files_sweep(rp_side_files *files);
