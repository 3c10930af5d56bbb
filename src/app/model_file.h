// Reads a model that the command line names by a path of the system's.
#pragma once

#include "model.h"

// Any format but glTF goes through rp_model_pack.
// For glTF it makes the search path the model's own folder, so that a download cannot name the
// user's other files, or else `top`, a folder above it that the user has named.
rp_model *rp_model_open(const char *file, const char *top, rp_error *error);

// A model in any format as the bytes of one .glb that needs no other file. Free it with rp_free.
// riposte-convert makes it in a process of its own, whose warnings go to standard error.
char *rp_model_pack(const char *file, const char *top, size_t *size, rp_error *error);
// The same for its skeleton and clips alone, though a glTF file stays whole.
char *rp_model_pack_clips(const char *file, size_t *size, rp_error *error);

// Whether the name ends as a model's does.
bool rp_is_model_file(const char *name);
