// Reads a model that the command line names by a path of the system's.
#pragma once

#include "model.h"

// Makes the search path the model's own folder, so that a download cannot name the user's other
// files, or else `top`, a folder above it that the user has named.
rp_model *rp_model_open(const char *file, const char *top, rp_error *error);
