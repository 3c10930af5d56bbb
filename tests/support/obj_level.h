#pragma once

#include "level_fixture.h"

// Fills the yard from an OBJ file of the corpus.
yard *read_obj(const char *path);
